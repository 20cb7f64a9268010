"""The oracle, and free play."""

TELLINGS = {"oracle": ("points", "The oracle is asked: {what} ({odds} odds). It says {answer}.")}
