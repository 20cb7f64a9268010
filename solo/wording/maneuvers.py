"""Maneuvers, and ways of getting about."""

PURPOSES = {"free maneuver": "Prowess for a free maneuver", "slip": "Prowess to get past"}
TELLINGS = {
    "alights": ("result", "{actor} drops {amount} ft, and lands safely."),
    "breaks free": ("result", "{actor} is free of the {what}."),
    "carries": ("result", "{actor} takes {target} along."),
    "catches": ("result", "{actor} catches {target}."),
    "falls": ("blow", "{actor} falls {amount} ft."),
    "gathers": ("result", "{actor} has built up {amount} ft for one long Teleport."),
    "glides": ("result", "{actor} glides down {amount} ft."),
    "interferes": ("result", "It now takes Prowess {amount} to maneuver past {actor}."),
    "launched": ("result", "{actor} is sent flying {amount} ft."),
    "portal": ("result", "{actor} opens a portal that spans {amount} ft."),
    "set down": ("result", "{actor} drops back down. Height gained in a foe's grip does no harm."),
}
QUESTIONS = {
    "break fall": "{actor} is falling.",
    "catch": "{actor} has a chance to make a catch.",
    "disrupt": "Give up two tier 0 conditions for a maneuver?",
    "impact": "Who takes what is left of the impact?",
    "interfere": "{other} is about to maneuver. Does {actor} get in the way?",
    "manhandle": "You have an opening for one maneuver, with no check.",
    "roll with it": "Roll with the blow? You take two tier 0 conditions fewer, and {other} gets a maneuver.",
}
DETAILS = {"impact"}
OPENINGS = {"interfere", "roll with it"}
