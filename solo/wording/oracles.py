"""The oracle, and free play."""

from collections.abc import Iterator
from typing import Any

TELLINGS = {
    "headway": ("news", "Headway, {amount} of {segments}: {what}"),
    "hearsay": ("news", "{actor} hears of it, and is now {what}."),
    "secret": ("news", "{what}"),
    "secret of": ("news", "You learn more of this: {what}"),
    "table": ("news", "{actor}: {what}"),
    "tension": ("points", "Tension {what} to {amount}."),
    "tension stands": (
        "news",
        "Tension is {amount} of 9. Even odds are {even}% for a yes, and {twists}% of answers bring a twist.",
    ),
    "twist": ("complication", "A twist. {what}"),
}


def _oracle(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    asked = f"The oracle is asked: {event['what']} ({event['odds']} odds). It says {event['answer']}"
    yield "points", f"{asked}... {event['gloss']}" if event.get("gloss") else f"{asked}."


def _person(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "news", " ".join([f"{event['actor']} ({event['what']}).", *event["facts"]])


def _introduction(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    first, *rest = event["chain"]
    way = f", by way of {' and then '.join(rest)}" if rest else ""
    yield "news", f"{first} can put in a word with {event['actor']}{way}."


TELLERS = {"oracle": _oracle, "person": _person, "introduction": _introduction}
