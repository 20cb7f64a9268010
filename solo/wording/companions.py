"""Companions."""

TELLINGS = {
    "takes over": ("result", "{actor} takes over from {target}."),
    "arrives": ("result", "{actor} answers {target}'s call."),
    "departs": ("result", "{actor} is gone for now."),
    "covered": ("result", "The same surge mitigates it for {actor}."),
}
QUESTIONS = {
    "track": "Which condition track should {actor} fight on?",
    "leave actions": "{actor} shares actions with someone stronger, whose turn is still to come.",
    "together": "{actor} may join in, with the same action.",
}
TOLD_BY_RESULT = ["track"]
