"""Tasks."""

PURPOSES = {"task": "for the task"}
GRADED = ("task",)
TELLINGS = {"task": ("turn", "{what} Degrees of success still needed: {amount}.")}
VARIANTS = {
    "task over": {"win": ("outcome", "You have done it."), "lose": ("outcome", "The chance has gone.")}
}
