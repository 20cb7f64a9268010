"""The sentences for events, rolls and questions. Each family of rules has a module, with any of these:

TELLINGS: by kind of event, a style and a sentence with {actor}, {target}, {what} and {amount} to fill in.
VARIANTS: the same, by kind and then by the event's `what`.
TELLERS: by kind of event, a function that gives its lines, each a style and a sentence.
PURPOSES: by a roll's purpose, the words after "rolls". GRADED lists those whose degrees are worth telling.
UNTOLD: purposes of rolls that some other event tells of.
QUESTIONS: by kind of choice, with {actor} and {other} to fill in.
DETAILS: kinds of choice too small to ask a player about, unless they have asked to be.
OPENINGS: kinds of choice that a player is asked only when the hint would take one, likewise.
TOLD_BY_RESULT: kinds of choice whose answers need no line of their own.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from typing import Any

_FAMILIES = [
    importlib.import_module(module.name) for module in pkgutil.iter_modules(__path__, f"{__name__}.")
]


def _merged(table: str) -> dict[str, Any]:
    return {key: value for family in _FAMILIES for key, value in getattr(family, table, {}).items()}


def _kinds(table: str) -> set[str]:
    return {kind for family in _FAMILIES for kind in getattr(family, table, ())}


TELLINGS: dict[str, tuple[str, str]] = _merged("TELLINGS")
VARIANTS: dict[str, dict[str, tuple[str, str]]] = {
    kind: {
        what: line
        for family in _FAMILIES
        for what, line in getattr(family, "VARIANTS", {}).get(kind, {}).items()
    }
    for kind in _merged("VARIANTS")
}
TELLERS: dict[str, Callable[[dict[str, Any]], Iterable[tuple[str, str]]]] = _merged("TELLERS")
PURPOSES: dict[str, str] = _merged("PURPOSES")
QUESTIONS: dict[str, str] = _merged("QUESTIONS")
UNTOLD = _kinds("UNTOLD")
GRADED = _kinds("GRADED")
DETAILS = _kinds("DETAILS")
OPENINGS = _kinds("OPENINGS")
TOLD_BY_RESULT = _kinds("TOLD_BY_RESULT")
