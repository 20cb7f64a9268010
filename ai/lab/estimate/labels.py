"""Simulated results, kept on disk with what rebuilds each encounter, so that a refit needs no new fights."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from math import log
from pathlib import Path
from statistics import fmean
from typing import Any

from ai.agents.table import Agent, AgentTable
from ai.agents.utility import Utility
from ai.lab.simulate import few_collections
from ai.lab.stagings import STAGINGS
from ai.valuation.position import strength
from engine.combat.rounds import step
from engine.combat.state import HEROES, UNDECIDED, Fight
from engine.core.dice import stream
from engine.sheets.encounter import Encounter
from engine.sheets.lineup import Lineup
from engine.sheets.sheet import Sheet

Recipe = dict[str, Any]  # the keys of an encounter, with the key of a build in place of each sheet
LAST_WATCHED = 7  # round
REMNANT = 5  # percent of a side's strength, added so that a wipe-out has a finite lead
SIDES = ("heroes", "villains")


@dataclass
class Label:
    seed: int
    recipe: Recipe
    winners: list[int]  # of each fight
    leads: list[float]  # the heroes', which tell a narrow result from a rout

    @property
    def fights(self) -> int:
        return len(self.winners)

    @property
    def wins(self) -> int:
        return self.winners.count(HEROES)

    def builds(self) -> list[str]:
        return builds_in(self.recipe)


def builds_in(recipe: Recipe) -> list[str]:
    return [entry["sheet"] for side in SIDES for entry in recipe[side]]


def fought(encounter: Encounter, seed: int, least: int, most: int) -> tuple[list[int], list[float]]:
    """Winners and leads. It stops after the `least` if the heroes won all of those, or none."""
    STAGINGS.keep_to_budget()
    return _fought(Lineup(encounter, drama=False), seed, least, most)


@few_collections()
def _fought(lineup: Lineup, seed: int, least: int, most: int) -> tuple[list[int], list[float]]:
    agents: list[Agent] = [Utility(), Utility()]
    winners: list[int] = []
    leads = []
    for number in range(most):
        if number == least and winners.count(HEROES) in (0, least):
            break
        fight = lineup.fight(AgentTable(agents, stream(seed, "dice", number), stream(seed, "ai", number)))
        leads.append(_lead(fight))
        winners.append(fight.winner)
    return winners, leads


def _lead(fight: Fight) -> float:
    """Plays it. This is the log of the ratio of what each side has left, averaged over its rounds."""
    fresh = [strength(side) for side in fight.sides[: len(SIDES)]]
    leads = []
    while fight.winner == UNDECIDED:
        step(fight)
        new_round = len(fight.queue) == len(fight.order) and 1 < fight.round <= LAST_WATCHED
        if new_round or fight.winner != UNDECIDED:
            ours, theirs = (round(100 * strength(fight.sides[at]) / was) for at, was in enumerate(fresh))
            leads.append(log((ours + REMNANT) / (theirs + REMNANT)))
    return round(fmean(leads), 3)


class Store:
    """A folder of JSON lines: the builds, and a file of labels for each series."""

    def __init__(self, folder: Path, build: Callable[[str], Sheet]) -> None:
        self.folder = folder
        self._build = build
        self._drafts = dict(self._read("builds"))
        self._sheets: dict[str, Sheet] = {}

    def sheet(self, key: str) -> Sheet:
        if key not in self._drafts:
            self.keep_builds([(key, self._build(key))])
        if key not in self._sheets:
            self._sheets[key] = Sheet.model_validate(self._drafts[key])
        return self._sheets[key]

    def lacks(self, keys: Iterable[str]) -> list[str]:
        return sorted(set(keys) - set(self._drafts))

    def keep_builds(self, builds: Iterable[tuple[str, Sheet]]) -> None:
        for key, sheet in builds:
            self._sheets[key], self._drafts[key] = sheet, sheet.model_dump(exclude_defaults=True)
            self._append("builds", [key, self._drafts[key]])

    def encounter(self, recipe: Recipe) -> Encounter:
        """Sheets go in after validation, which would otherwise check each again."""
        encounter = Encounter.model_validate(recipe)
        sides = {
            side: [
                each.model_copy(update={"sheet": self.sheet(each.sheet)}) for each in getattr(encounter, side)
            ]
            for side in SIDES
        }
        return encounter.model_copy(update=sides)

    def labels(self, series: str) -> list[Label]:
        return [Label(**keys) for keys in self._read(series)]

    def keep(self, series: str, label: Label) -> None:
        self._append(series, asdict(label))

    def _read(self, name: str) -> list[Any]:
        file = self.folder / f"{name}.jsonl"
        text = file.read_text(encoding="utf-8") if file.exists() else ""
        whole = text[: text.rfind("\n") + 1]
        if whole != text:  # a run was stopped in the middle of a line
            file.write_text(whole, encoding="utf-8")
        return [json.loads(line) for line in whole.splitlines()]

    def _append(self, name: str, value: object) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / f"{name}.jsonl").open("a", encoding="utf-8") as file:
            file.write(json.dumps(value, separators=(",", ":")) + "\n")
