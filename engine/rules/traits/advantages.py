"""Advantages (L2139-2335)."""

from typing import ClassVar, final

from engine.combat.afflict import lift_kind
from engine.combat.conditions import PRONE
from engine.combat.decisions import FREE, Option
from engine.combat.hooks import Rule, RuleError
from engine.combat.kit import Kit
from engine.combat.modes import FULL, FULL_MOVEMENT, NONE, PARTIAL, step
from engine.combat.state import Combatant
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.traits import PROWESS


class Advantage(Rule):
    cost: ClassVar[int] = 1


class Mastery(Advantage):
    """Improves another rule, which looks for its own id among those mastered."""

    improves: ClassVar[str] = ""

    def equip(self, kit: Kit) -> None:
        kit.mastered.add(self.improves)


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


@final
class Evasion(Advantage):
    id: ClassVar[str] = "advantage.evasion"
    name: ClassVar[str] = "Evasion"
    summary: ClassVar[str] = (
        "Against areas not centred on you: +2 Defense, then +2 Resistance, then each becomes +5."
    )
    ruling: ClassVar[str] = (
        "It is no help to the target that a Cone or Line is aimed at, or that a ranged area is centred on."
    )
    max_ranks: ClassVar[int] = 4

    def caught(self, strike: Strike) -> None:
        strike.defense_circumstance += step((self.ranks + 1) // 2)
        strike.resistance_circumstance += step(self.ranks // 2)


@final
class ImprovedDefense(Mastery):
    id: ClassVar[str] = "advantage.improved-defense"
    name: ClassVar[str] = "Improved Defense"
    summary: ClassVar[str] = "+2 when you Defend yourself."
    improves: ClassVar[str] = "action.defend"


@final
class ImprovedInterpose(Mastery):
    id: ClassVar[str] = "advantage.improved-interpose"
    name: ClassVar[str] = "Improved Interpose"
    summary: ClassVar[str] = "Once a round, a failed Interpose still takes the hit."
    improves: ClassVar[str] = "action.interpose"


@final
class ImprovedManhandle(Mastery):
    id: ClassVar[str] = "advantage.improved-manhandle"
    name: ClassVar[str] = "Improved Manhandle"
    summary: ClassVar[str] = "One more of your maneuvers may land on an unwilling target."
    improves: ClassVar[str] = "action.maneuver"


@final
class Teamwork(Mastery):
    id: ClassVar[str] = "advantage.teamwork"
    name: ClassVar[str] = "Teamwork"
    summary: ClassVar[str] = "+5 when you Aid."
    improves: ClassVar[str] = "action.aid"


@final
class ProneFighting(Mastery):
    id: ClassVar[str] = "advantage.prone-fighting"
    name: ClassVar[str] = "Prone Fighting"
    summary: ClassVar[str] = "Being Prone costs you no Accuracy or Defense, and you stand as a free action."
    improves: ClassVar[str] = "condition.prone"

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.own and turn.actor.health.status.prone and turn.can(FREE, FULL_MOVEMENT):
            options.append(Option(self, "spring"))

    def perform(self, turn: Turn, option: Option) -> None:
        lift_kind(turn.fight, turn.actor, PRONE)

    def label(self, option: Option) -> str:
        return "Spring to your feet"


@final
class PreciseAttack(Advantage):
    id: ClassVar[str] = "advantage.precise-attack"
    name: ClassVar[str] = "Precise Attack"
    examples: ClassVar[tuple[str, ...]] = ("Precise Attack (Cover)", "Precise Attack 2 (Concealment)")
    summary: ClassVar[str] = (
        "Of cover or concealment: ignore partial, then treat full as partial, then ignore both."
    )
    max_ranks: ClassVar[int] = 3
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if [detail.lower() for detail in self.details] not in (["cover"], ["concealment"]):
            raise RuleError("say which it beats: 'Precise Attack (Cover)' or 'Precise Attack (Concealment)'")
        self.beats_cover = self.details[0].lower() == "cover"

    def _lessened(self, level: int) -> int:
        if level <= PARTIAL or self.ranks >= 3:
            return NONE
        return PARTIAL if self.ranks == 2 else FULL

    def attacking(self, strike: Strike) -> None:
        if self.beats_cover:
            strike.cover = self._lessened(strike.cover)
        else:
            strike.concealment = self._lessened(strike.concealment)
