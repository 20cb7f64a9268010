"""Turning a command's options into a party and a plan."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast, get_args

from adventures import ADVENTURES, roster
from adventures.graph import read_adventure
from adventures.interlude import Plan
from adventures.progress import ASK, FREE, GENERATE, LARGEST_PARTY, Difficulty
from engine.sheets.errors import InputError
from engine.sheets.source import Source
from solo import library
from solo.cli.output import known


@dataclass
class Wishes:
    """What was asked for on the command line."""

    adventure: str | None = None
    heroes: list[str] = field(default_factory=list)
    allies: list[str] = field(default_factory=list)
    generate: bool = False
    free: bool = False
    difficulty: str | None = None
    lethal: bool = False

    def names_a_story(self) -> bool:
        return bool(self.adventure or self.generate or self.free)

    def plan(self) -> Plan:
        """Its heroes may still have to be chosen."""
        if bool(self.adventure) + self.generate + self.free > 1:
            raise InputError("choose only one of an adventure, --generate and --free.")
        if len(self.heroes + self.allies) > LARGEST_PARTY:
            raise InputError(f"a party has at most {LARGEST_PARTY} heroes and allies.")
        level = self.difficulty and known(self.difficulty, "a difficulty", get_args(Difficulty))
        file = library.find(self.adventure, ADVENTURES) if self.adventure else None
        plan = Plan(
            adventure=read_adventure(Source(file)) if file else None,
            coming=GENERATE if self.generate else FREE if self.free else ASK,
            heroes=[library.sheet(each) for each in self.heroes],
            allies=[library.sheet(each) for each in self.allies],
            difficulty=cast(Difficulty | None, level or None),
            lethal=self.lethal or None,
        )
        names = [sheet.name for sheet in plan.heroes + plan.allies]
        for name in names:
            if names.count(name) > 1:
                raise InputError(
                    f"{name} is in the party twice. Each hero and ally needs a name of their own."
                )
        return plan


def candidates(plan: Plan) -> list[str]:
    """The ready heroes for a plan that names none."""
    return (plan.adventure.heroes if plan.adventure else []) or roster.heroes()


def with_hero(plan: Plan, turn: int, taken: Sequence[str] = ()) -> Plan:
    """One of the ready heroes, unless it has its own."""
    if plan.heroes:
        return plan
    ready = candidates(plan)
    sheets = (library.sheet(each) for each in [*(ready * 2)[turn % len(ready) :], *roster.heroes()])
    taken = [*taken, *(ally.name for ally in plan.allies)]
    return plan.model_copy(update={"heroes": [next(each for each in sheets if each.name not in taken)]})
