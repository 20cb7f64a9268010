"""Whether the keys of `sufficient` and `insufficient` name anything that a hero could have."""

from collections.abc import Callable, Collection, Iterator
from functools import cache

from adventures.script.tasks import Task
from engine.combat.conditions import TREE_NAMES
from engine.combat.modes import SUBJECTS
from engine.core.traits import MEASURES
from engine.core.words import tidy
from engine.rules.notation.purchases import ADVANTAGE, FEATURE, POWER, UTILITY
from engine.rules.registry import named
from engine.rules.scenes.attempts import ACTIONS, TRAITS
from engine.sheets.errors import suggest


@cache
def _words() -> set[str]:
    rules = named(*POWER, *ADVANTAGE, *UTILITY, *FEATURE)
    return {*rules, *TRAITS, *ACTIONS, *SUBJECTS, *map(tidy, TREE_NAMES), "powers", "mundane"}


def strange_names(task: Task, powers: Callable[[], Collection[str]]) -> Iterator[tuple[str, str]]:
    """A message, and the key that it is about. `powers` gives heroes' own names for theirs, and is slow."""
    for key, reasons in (("sufficient", task.sufficient), ("insufficient", task.insufficient)):
        for name in reasons:
            measure, _, rank = name.rpartition(" ")
            if not (name in _words() or (measure in MEASURES and rank.isdecimal()) or name in powers()):
                advice = suggest(name, sorted({*_words(), *powers()}))
                yield f"'{name}' is not a trait, a descriptor, a skill or a hero's power.{advice}", key
