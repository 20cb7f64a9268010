"""Limits that put a price on switching an upgrade on (L2845-2883)."""

from typing import ClassVar, Final, final

from engine.combat.character import NO_STANCE, Character
from engine.combat.decisions import MOVE, Choice, Option
from engine.combat.hooks import Rule, RuleError
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import LASTING, SCENE_END, TURN_START, Combatant, Fight, Mark, Purse
from engine.combat.turn import Turn
from engine.rules.containers.reading import pick
from engine.rules.containers.upgrades import Limit
from engine.rules.points.purse import TILL

PREPARED: Final = "stance.prepared"
SPANS: Final = ["round", "scene", "episode"]


class Priced(Limit):
    def manual(self, character: Character) -> bool:
        return True


@final
class Activation(Priced):
    id: ClassVar[str] = "limit.activation"
    name: ClassVar[str] = "Activation"
    summary: ClassVar[str] = (
        "Starts each scene off, and takes a move (1), standard (2) or full (3) action to start."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Activation [Move])",
        "Flight (Activation [Standard])",
    )
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 3
    takes_details: ClassVar[bool] = True
    turns_off: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        actions = ["move", "standard", "full"]
        self.steps = 1 + pick(self, actions, min(3, ranks) - 1, "action")
        if ranks not in (1, self.steps):
            raise RuleError("Activation is worth 1 as a move action, 2 as a standard and 3 as a full action")

    def price(self, bought: list[Rule]) -> int:
        return self.steps

    def action(self) -> int:
        return MOVE + self.steps - 1

    def primed(self, character: Character) -> bool:
        stance = character.default_stance
        return stance != NO_STANCE and character.stances[stance].key == PREPARED


def _other_purse(fight: Fight, owner: Combatant) -> Purse | None:
    foes = fight.foes(owner)
    return foes[0].seat.purse if foes else None


@final
class Complicating(Priced):
    """Remembers whether it has been activated, and the points that could still be bought off."""

    id: ClassVar[str] = "limit.complicating"
    name: ClassVar[str] = "Complicating"
    summary: ClassVar[str] = (
        "Its first use in a scene hands the other side as many points as were invested in it."
    )
    ruling: ClassVar[str] = (
        "They are Villain Points, good for any surge in this scene; a villain's go to the first hero. "
        "Whatever is unspent can be bought off on your turn, point for point."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Complicating)",)
    cost: ClassVar[int] = 10

    def switched(self, fight: Fight, owner: Combatant, on: bool) -> None:
        purse = _other_purse(fight, owner)
        points = self.upgrade.invested * self.ranks
        if on and purse is not None and points > 0 and not self.recall(owner):
            purse.points += points
            fight.tell("complicates", owner, self.upgrade.title, points)
            self.remember(fight, owner, 1)
            self.remember(fight, owner, points, "owed")

    def weigh(self, choice: Choice, prospect: Prospect, times: float) -> None:
        foes = choice.fight.foes(choice.actor)
        if foes and not self.recall(choice.actor):
            prospect.pays(foes[0], self.upgrade.invested * self.ranks * times)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        purse = _other_purse(turn.fight, turn.actor)
        owed = 0 if purse is None else min(purse.points, self.recall(turn.actor, "owed"))
        if turn.own and owed > 0:
            option = Option(self, "buy off")
            option.tag = self.note_key.strip()
            TILL.sell(turn.fight, turn.actor, option, owed, options)

    def perform(self, turn: Turn, option: Option) -> None:
        purse = _other_purse(turn.fight, turn.actor)
        assert purse is not None
        TILL.pay(turn.fight, turn.actor, option)
        purse.points -= option.price
        self.remember(turn.fight, turn.actor, 0, "owed")

    def label(self, option: Option) -> str:
        return f"Buy off the points that {self.upgrade.title} gave away"


@final
class Costly(Priced):
    """Its marks are receipts, each with the upgrade's title."""

    id: ClassVar[str] = "limit.costly"
    name: ClassVar[str] = "Costly"
    summary: ClassVar[str] = (
        "Takes its invested points in Hero Points for a scene, a quarter for a round, or four times for an "
        "episode."
    )
    ruling: ClassVar[str] = "Each rank is worth 10 and adds that price again. Fractions round up."
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Costly)", "Attack (Brutal 3; Costly [Round])")
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    turns_off: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.lasts_for = pick(self, SPANS, 1, "")

    def _paid(self, owner: Combatant) -> bool:
        return any(mark.rule.key == self.key and mark.text == self.upgrade.title for mark in owner.marks)

    def toll(self, owner: Combatant) -> int:
        quarters = self.upgrade.invested * self.ranks * [1, 4, 16][self.lasts_for]
        return 0 if self._paid(owner) else (quarters + 3) // 4

    def activated(self, fight: Fight, owner: Combatant) -> None:
        if not self._paid(owner):
            receipt = Mark(self, owner.index, [TURN_START, SCENE_END, LASTING][self.lasts_for])
            receipt.text = self.upgrade.title
            receipt.duration = self.lasts_for
            owner.marks.append(receipt)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if not self._paid(owner):
            self.upgrade.cut(fight, owner)

    def span(self) -> float:
        return FOR_THE_SCENE if self.lasts_for else 1.0

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{mark.text} is paid for this {SPANS[self.lasts_for]}"
