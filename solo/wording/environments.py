"""Environments and hazards."""

PURPOSES = {
    "dodge": "Defense to get clear",
    "mitigate hazard": "Prowess to roll with it",
}
TELLINGS = {
    "dodges hazard": ("result", "{actor} gets clear of the {what}."),
    "hazard": ("blow", "{actor} is caught by a hazard: {what}."),
    "mitigates hazard": ("result", "{actor} takes {amount} off the Force of the {what}."),
}
