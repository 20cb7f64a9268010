"""Devices, vehicles and installations."""

PURPOSES = {
    "dampener": "Power Level against the dampener",
    "driving": "Expertise to control the vehicle",
    "purge": "to purge an effect",
    "rough ride": "Prowess to ride out the jolts",
    "self-repair": "to repair itself",
}
GRADED = ("driving", "rough ride")
TELLINGS = {
    "crashes": ("blow", "{actor} crashes."),
    "dampened": ("harm", "{actor}'s powers are dampened."),
    "defends itself": ("result", "{actor} strikes back at {target}."),
    "drops": ("harm", "{actor} drops {what}."),
    "flung": ("result", "{actor} lands {amount} ft away."),
    "hits too": ("result", "The same attack hits {actor}."),
    "out of place": ("result", "{actor} is no use outside."),
    "runs on": ("result", "Out of control, {actor} runs on for {amount} ft."),
    "stalls": ("blow", "{actor} stalls."),
    "takes hold": ("result", "{actor} now has {what}."),
    "thrown out": ("result", "{actor} is out of {what}."),
    "undampened": ("result", "{actor}'s powers are back, for {amount} round(s)."),
}
QUESTIONS = {"weapon break": "The weapon has missed {actor}. Strike at it?"}
