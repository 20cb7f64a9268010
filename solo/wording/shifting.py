"""Bestow, Transform, morphs and immunities."""

PURPOSES = {"transformation": "Resistance against being transformed"}
TELLINGS = {
    "adapts": ("result", "{actor} adapts, and is now guarded against {what}."),
    "bestowed": ("result", "{actor} gains {what}."),
    "keeps shape": ("result", "{actor} is unchanged."),
    "reverts": ("result", "{actor} is no longer transformed ({what})."),
    "shifts state": ("result", "{actor} is now {what}."),
    "transformed": ("result", "{actor} is transformed: {what}."),
    "unbestowed": ("result", "{actor} no longer has the gift of {what}."),
    "works on shape": ("result", "{actor} works at transforming {target}. Rounds to go: {amount}."),
}
QUESTIONS = {
    "adapt": "{other} is about to act on {actor}. Adapt an immunity, for the one time this scene?",
    "charge": "{actor}'s bestowed traits need charging.",
    "swap gift": "Swap {actor}'s bestowed traits with what they are tied to?",
}
TOLD_BY_RESULT = ("adapt",)
