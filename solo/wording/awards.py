"""Complications, and the points that scenes bring."""

TELLINGS = {
    "complication": (
        "complication",
        "Complication: {what} (Worth {amount} Hero Points when the scene ends.)",
    ),
    "villain points": ("points", "The villains have {amount} Villain Points."),
}
