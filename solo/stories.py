"""The two things that a Game can play: an adventure, or a lone encounter."""

from typing import Any, Literal, Protocol

from pydantic import BaseModel

from adventures.director import Director
from adventures.interlude import Plan
from engine.combat import snapshot
from engine.combat.decisions import Table
from engine.combat.rounds import step
from engine.combat.state import UNDECIDED, WINNERS, Event, Fight
from engine.core.dice import Dice
from engine.rules.registry import all_rules
from engine.sheets.encounter import Encounter
from engine.sheets.lineup import Lineup


class Story(Protocol):
    @property
    def fight(self) -> Fight: ...

    @property
    def finished(self) -> bool: ...

    def step(self, log: list[Event], oracle: Dice) -> None: ...

    def dump(self) -> dict[str, Any]: ...

    def load(self, saved: dict[str, Any]) -> None: ...

    def thrift(self) -> float: ...

    def tips(self, kind: str) -> list[str]: ...

    def summary(self) -> dict[str, object]: ...


class Skirmish:
    def __init__(self, encounter: Encounter, reserve: int, table: Table) -> None:
        self.lineup = Lineup(encounter, reserve)
        self.fight = self.lineup.fight(table)

    @property
    def finished(self) -> bool:
        return self.fight.winner != UNDECIDED

    def step(self, log: list[Event], oracle: Dice) -> None:
        self.fight.log = log
        step(self.fight)

    def dump(self) -> dict[str, Any]:
        return snapshot.dump(self.fight)

    def load(self, saved: dict[str, Any]) -> None:
        self.fight = self.lineup.fight(self.fight.table)
        snapshot.load(self.fight, saved, all_rules())

    def thrift(self) -> float:
        return 1.0

    def tips(self, kind: str) -> list[str]:
        return []

    def summary(self) -> dict[str, object]:
        winner = WINNERS[self.fight.winner] if self.finished else None
        return {"finished": self.finished, "winner": winner, "rounds": self.fight.round}


class Setup(BaseModel, defer_build=True):
    """Everything that a game was started with. A save holds it whole, and so needs no other file."""

    seed: int
    encounter: Encounter | None = None
    reserve: int = 0
    campaign: Plan | None = None
    gm: Literal["map", "no map"] | None = None  # how a GM began it, if one runs it

    @property
    def name(self) -> str:
        played = self.campaign.adventure if self.campaign else self.encounter
        return played.name if played else "Campaign"

    def story(self, table: Table) -> Story:
        if self.campaign is not None:
            return Director(self.campaign, table)
        assert self.encounter is not None
        return Skirmish(self.encounter, self.reserve, table)
