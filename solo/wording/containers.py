"""Arrays, upgrades and their limits."""

PURPOSES = {
    "circumstance": "for whether the scene suits a limit",
    "unreliable": "for an Unreliable upgrade",
    "uncontrolled": "for an Uncontrolled upgrade",
}
TELLINGS = {
    "comes on": ("result", "{actor} can use {what}."),
    "goes off": ("result", "{actor} is without {what}."),
    "complicates": ("points", "{actor}'s {what} gives the other side {amount} points."),
    "fixes on": ("result", "{actor}'s {what} will only work on {target} this round."),
}
QUESTIONS = {
    "swap": "{other} is attacking. Switch the array?",
    "second stance": "Which stance do you hold along with it?",
    "variable": "What does the slot hold now?",
}
OPENINGS = ("swap",)
