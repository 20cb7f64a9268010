"""Advantages (L2139-2335)."""

from typing import ClassVar, final

from engine.combat.hooks import Kit, Rule
from engine.combat.state import Combatant
from engine.core.checks import Check
from engine.core.traits import PROWESS


class Advantage(Rule):
    cost: ClassVar[int] = 1


class StanceMastery(Advantage):
    """Improves the stance of the same name."""

    def equip(self, kit: Kit) -> None:
        kit.mastered.add(self.key.replace("advantage.", "stance."))


@final
class AccurateAttack(StanceMastery):
    id: ClassVar[str] = "advantage.accurate-attack"
    name: ClassVar[str] = "Accurate Attack"
    summary: ClassVar[str] = "That stance swaps up to 5 points."


@final
class ActiveDefense(StanceMastery):
    id: ClassVar[str] = "advantage.active-defense"
    name: ClassVar[str] = "Active Defense"
    summary: ClassVar[str] = "That stance swaps up to 5 points."


@final
class DefensiveAttack(StanceMastery):
    id: ClassVar[str] = "advantage.defensive-attack"
    name: ClassVar[str] = "Defensive Attack"
    summary: ClassVar[str] = "That stance swaps up to 5 points."


@final
class PowerAttack(StanceMastery):
    id: ClassVar[str] = "advantage.power-attack"
    name: ClassVar[str] = "Power Attack"
    summary: ClassVar[str] = "That stance swaps up to 5 points."


@final
class RecklessDefense(StanceMastery):
    id: ClassVar[str] = "advantage.reckless-defense"
    name: ClassVar[str] = "Reckless Defense"
    summary: ClassVar[str] = "That stance may take two Tags for +5 Accuracy, or two Bruises for +5 Force."


@final
class StalwartDefense(StanceMastery):
    id: ClassVar[str] = "advantage.stalwart-defense"
    name: ClassVar[str] = "Stalwart Defense"
    summary: ClassVar[str] = "That stance swaps up to 5 points."


@final
class ImprovedCritical(Advantage):
    id: ClassVar[str] = "advantage.improved-critical"
    name: ClassVar[str] = "Improved Critical"
    summary: ClassVar[str] = "Each rank scores critical hits on one more face of the die."
    max_ranks: ClassVar[int] = 4

    def equip(self, kit: Kit) -> None:
        kit.threat += self.ranks


@final
class ImprovedInitiative(Advantage):
    id: ClassVar[str] = "advantage.improved-initiative"
    name: ClassVar[str] = "Improved Initiative"
    summary: ClassVar[str] = "+5 on initiative per rank; the first may swap Prowess for your PL instead."
    max_ranks: ClassVar[int] = 0

    def initiative(self, owner: Combatant, check: Check) -> None:
        check.modifier += 5 * (self.ranks - 1) + max(
            5, owner.character.pl - owner.health.status.skills[PROWESS]
        )
