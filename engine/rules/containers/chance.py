"""Limits that leave an upgrade to the dice (L3005-3011)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Roll
from engine.combat.hooks import Rule, RuleError
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.core.checks import OTHER_CHECK, Check
from engine.rules.containers.reading import pick
from engine.rules.containers.upgrades import Limit
from engine.rules.points.rerolls import Reroll

STAKES: Final = 0.05  # of the roller's worth, for having an upgrade for a round


class Chancy(Limit):
    """Remembers whether this round's die has let it down."""

    def allows(self, owner: Combatant) -> bool:
        return self.recall(owner) == 0

    def try_luck(self, fight: Fight, owner: Combatant, purpose: str, may_reroll: bool) -> None:
        roll = Roll(purpose, fight, owner, Check(OTHER_CHECK, 0, 11))
        roll.check.best = 1
        roll.stakes = STAKES
        roll.throw()
        if may_reroll:
            for surge in owner.kit.find(Reroll):
                surge.after_roll(roll)
        self.remember(fight, owner, 0 if roll.check.succeeds(roll.natural) else 1)


@final
class Unreliable(Chancy):
    id: ClassVar[str] = "limit.unreliable"
    name: ClassVar[str] = "Unreliable"
    summary: ClassVar[str] = (
        "Works in a round only on a d20 roll of 11 or more, which a Reroll makes certain."
    )
    ruling: ClassVar[str] = (
        "The die is rolled as your turn starts, and for traits other than powers as the scene starts too."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Unreliable)",)
    cost: ClassVar[int] = 10

    def fight_starts(self, fight: Fight, owner: Combatant) -> None:
        if self.upgrade.has_others:
            self.turn_starts(fight, owner)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if not owner.health.status.stunned:
            self.try_luck(fight, owner, "unreliable", True)


@final
class Uncontrolled(Chancy):
    id: ClassVar[str] = "limit.uncontrolled"
    name: ClassVar[str] = "Uncontrolled"
    summary: ClassVar[str] = "The dice choose its target (5), or whether it is on at all (10)."
    ruling: ClassVar[str] = (
        "As your turn starts, a die picks the one enemy and the one ally that it may be used on. "
        "Uncontrolled (Activation) is on for the round on 11 or more, with no Reroll."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Increased Range, Brutal; Uncontrolled [Target])",
        "Flight (Uncontrolled [Activation])",
    )
    cost: ClassVar[int] = 5
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.wholly = pick(self, ["target", "activation"], 1 if ranks == 10 else 0) == 1
        if ranks not in (1, self.price([])):
            raise RuleError(
                "write 'Uncontrolled (Target)', worth 5, or 'Uncontrolled (Activation)', worth 10"
            )

    def price(self, bought: list[Rule]) -> int:
        return 10 if self.wholly else 5

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if owner.health.status.stunned:
            return
        if self.wholly:
            self.try_luck(fight, owner, "uncontrolled", False)
            return
        sides = [
            [who for who in side if who.standing()] for side in (fight.foes(owner), fight.friends(owner))
        ]
        die = 0
        if max(len(sides[0]), len(sides[1])) > 1:
            roll = Roll("wayward", fight, owner, Check(OTHER_CHECK, 0, 1))
            die = fight.table.roll(roll) - 1
        picked = [side[die * len(side) // 20] for side in sides if side]
        self.remember(fight, owner, sum([1 << who.index for who in picked]), "targets")
        if len(sides[0]) > 1:
            fight.tell("fixes on", owner, self.upgrade.title, target=picked[0])

    def admits(self, fight: Fight, owner: Combatant, other: Combatant) -> bool:
        targets = self.recall(owner, "targets")
        return targets == 0 or (other.side != NEUTRAL and targets >> other.index & 1 == 1)

    def faults(self, character: Character) -> list[str]:
        if self.wholly or self.upgrade.has_powers:
            return [] if self.wholly else self.aimless(character)
        return [f"{self.upgrade.title} has no power whose target could be Uncontrolled."]
