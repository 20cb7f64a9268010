"""Complications, scene checks, the points that scenes bring, and the favours that points buy."""

from collections.abc import Iterator
from typing import Any

DUE = {
    "": "Worth {} Hero Points when the scene ends.",
    "now": "You are out of Hero Points, so its {} are paid now.",
    "next adventure": "Worth {} Hero Points in the next adventure.",
}


def _complication(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    due = DUE[event.get("due", "")].format(event["amount"])
    yield "complication", f"Complication for {event['actor']}: {event['what']} ({due})"


def _favour(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    banked = event.get("banked", 0)
    parts = [(banked, "banked points"), (event["amount"] - banked, "Hero Points")]
    paid = " and ".join(f"{points} {sort}" for points, sort in parts if points)
    yield "points", f"{event['actor']} spends {paid} on {event['what']}."


TELLERS = {"complication": _complication, "favour": _favour}
TELLINGS = {
    "altered": ("complication", "Scene check: {what} ({effect})"),
    "edits": ("points", "Edit Scene. {what}."),
    "hint": ("news", "{what}"),
    "insight": ("news", "It comes to {actor}: {target} {what}."),
    "soft limit": (
        "points",
        "Each Hero Point that you spend past {amount} comes off this challenge's reward.",
    ),
    "swaps": ("result", "{actor} will go in with {what}."),
    "spared": ("blow", "That should have been the end of {actor}, who is only out cold."),
    "tended to": ("result", "Help reaches {actor} in time."),
    "uninspired": ("result", "Nothing comes to {actor} that is not known already. No points are spent."),
    "vetoed": ("result", "The oracle says that it is not so. No points are spent."),
    "villain points": ("points", "The villains have {amount} Villain Points."),
}
VARIANTS = {
    "rite": {
        "back": ("outcome", "{target} draws a breath, and then another."),
        "lost": ("blow", "{actor} calls, and {target} does not answer."),
        "unpaid": ("blow", "{target} hears, but nobody has the Hero Points to pay for the way back."),
    },
    "leans": {
        "again": ("news", "{actor} mentions that this is getting to be a habit."),
        "too often": ("news", "{actor} has a life, and would like to see some of it."),
    },
    "lends a hand": {
        "a small job": ("result", "{actor} sees to the dull part, and leaves you a note."),
        "a large job": ("result", "{actor} drops everything, and does what you could not have."),
        "direct": ("result", "{actor} arrives, with sleeves already rolled."),
    },
}
PURPOSES = {"edit": "for whether the oracle allows it", "resurrection": "Treatment, to raise the dead"}
QUESTIONS = {
    "edit": "What turns out to be here?",
    "inspiration": "About whom?",
    "veto": "The oracle says that it is not so.",
}
TOLD_BY_RESULT = ("veto",)
