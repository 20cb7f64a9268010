"""The rules that the director plays. Defining a subclass anywhere in this package registers it."""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import adventures
from engine.combat.hooks import RUNS
from engine.rules import glossary as engine_glossary
from engine.rules.glossary import Entry

if TYPE_CHECKING:
    from adventures.stage import Stage

T = TypeVar("T")


class StoryRule:
    """Its id, summary and hooks, in one place. Without an id it is the director's own, and in no glossary."""

    id: ClassVar[str] = ""
    name: ClassVar[str] = ""
    summary: ClassVar[str] = ""
    ruling: ClassVar[str] = ""
    status: ClassVar[str] = RUNS

    def adventure_opens(self, stage: Stage) -> None:
        """Hero Points have just been reset."""

    def episode_opens(self, stage: Stage) -> None:
        """What lasted the episode before has just run out."""

    def musters(self, stage: Stage, ground: dict[str, Any]) -> None:
        """May change the keys of the encounter that a fight is about to be staged from."""

    def staged(self, stage: Stage) -> None:
        """The heroes have been moved to a new `stage.fight`, with only what lasts."""

    def challenge_opens(self, stage: Stage) -> None:
        """A task or a fight has been told of and staged."""

    def challenge_ends(self, stage: Stage, outcome: str) -> None:
        """Its conditions have not yet run out, nor has anything been paid."""

    def challenge_closed(self, stage: Stage, outcome: str) -> None:
        """Now they have."""

    def adventure_ends(self, stage: Stage) -> None:
        """An ending has been reached, and what lasts the adventure has not yet run out."""


class Aside:
    """A command that a player may type at the story's main questions. It may ask questions of its own."""

    word: ClassVar[str] = ""
    usage: ClassVar[str] = ""  # what follows the word, such as "QUESTION"
    about: ClassVar[str] = ""

    def is_open(self, stage: Stage) -> bool:
        return True

    def vet(self, stage: Stage, words: str) -> None:
        """Raises RuleError if it could not be played with these words. It changes nothing."""

    def is_urgent(self, stage: Stage) -> bool:
        """Whether the AI would play it now, with no words. It never does twice in a scene."""
        return False

    def play(self, stage: Stage, words: str) -> None:
        raise NotImplementedError


@cache
def _classes() -> list[type]:
    """Modules go in name order and classes as written, which is the order that hooks fire in."""
    names = sorted(module.name for module in pkgutil.walk_packages(adventures.__path__, "adventures."))
    return [
        value
        for name in names
        for value in vars(importlib.import_module(name)).values()
        if isinstance(value, type) and value.__module__ == name
    ]


def kinds_of(base: type[T]) -> list[type[T]]:
    return [each for each in _classes() if issubclass(each, base) and each is not base]


@cache
def story_rules() -> list[StoryRule]:
    """A class that others extend is only a base, unless it has an id of its own."""
    return [rule() for rule in kinds_of(StoryRule) if "id" in vars(rule) or not rule.__subclasses__()]


@cache
def asides() -> dict[str, Aside]:
    return {aside.word: aside() for aside in kinds_of(Aside) if aside.word}


@cache
def glossary() -> dict[str, Entry]:
    """Every rule: the engine's and these."""
    own = {
        rule.id: Entry(rule.id, rule.name, rule.summary, True, rule.status, rule.ruling)
        for rule in story_rules()
        if rule.id
    }
    return dict(sorted((engine_glossary.glossary() | own).items()))
