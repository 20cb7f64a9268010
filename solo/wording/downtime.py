"""Downtime and advancement."""

PURPOSES = {"project": "for the project"}
GRADED = ("project",)
TELLINGS = {
    "downtime": ("turn", "{what}"),
    "earmarks": ("points", "{actor} banks {amount} Hero Points."),
    "milestone": ("story", "Milestone: {what}"),
}
