"""Environments and hazards."""

PURPOSES = {
    "difficult movement": "Prowess to struggle along",
    "dodge": "Defense to get clear",
    "hardship": "Resistance",
    "mitigate hazard": "Prowess to roll with it",
    "projection": "Force to get through",
}
TELLINGS = {
    "dodges hazard": ("result", "{actor} gets clear of the {what}."),
    "endures": ("result", "{actor} can bear the {what} for {amount} more round(s)."),
    "environment": ("result", "{what}."),
    "hardship": ("result", "{actor} feels the {what}."),
    "favors": ("result", "{actor} is on home ground: {what}."),
    "flounders": ("result", "{actor} can make no headway."),
    "hazard": ("blow", "{actor} is caught by a hazard: {what}."),
    "hazard arrives": ("blow", "{what}!"),
    "mitigates hazard": ("result", "{actor} takes {amount} off the Force of the {what}."),
}
GRADED = ("difficult movement", "hardship")
QUESTIONS = {
    "divide effects": "Your power is Divisible. Where does its next effect go?",
    "favored": "You are on home ground. Which bonus, until your next turn?",
}
TOLD_BY_RESULT = ("favored",)
