"""Senses, stealth, Concealment and Illusion."""

PURPOSES = {
    "elude": "Stealth to Elude",
    "illusion": "to keep the illusion convincing",
    "obscure": "Stealth to Obscure the next action",
    "pinpoint": "Perception to Pinpoint",
    "scan": "Perception to Scan",
    "surprise attack": "Stealth for a Surprise Attack",
}
TELLINGS = {
    "breaks cover": ("result", "{actor} gives up their Stealth edge."),
    "concealed": ("result", "{actor} has {what} Concealment."),
    "disbelieves": ("result", "{actor} sees that {target}'s illusion is false."),
    "finds": ("result", "{actor} finds {target} again."),
    "loses track": ("result", "{actor} loses track of {target}."),
    "pinpoints": ("result", "{actor} gets a fix on {target}."),
    "sees through": ("result", "{actor} sees through {target}'s concealment."),
    "veils": ("result", "The illusion gives {what} Concealment, out to {amount} ft."),
    "wrong-foots": ("result", "{target} will not see it coming."),
}
QUESTIONS = {
    "animate": "What else does the illusion do?",
    "illusion": "What does the illusion hide?",
    "probe": "What you are facing might be an illusion.",
    "retain": "That gave you away.",
    "shut": "A foe's power works through one of your senses.",
    "thickness": "How thick is the illusion?",
}
DETAILS = ("thickness",)
OPENINGS = ("shut",)
TOLD_BY_RESULT = ("thickness",)
