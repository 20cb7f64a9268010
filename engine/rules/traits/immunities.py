"""Immunities other than Standard Immunity (L3157-3189)."""

from typing import ClassVar, final

from engine.combat.character import Character
from engine.combat.conditions import BRUISED, BY_NAME, IMMOBILIZED, KINDS, PRONE, TAGGED
from engine.combat.hooks import TOTAL_WARD, Rule, RuleError
from engine.combat.kit import Kit
from engine.combat.state import TURN_END, Combatant, Fight, Mark
from engine.combat.strike import NO_THREAT, Strike
from engine.rules.maneuvers.holds import Escape, Hold
from engine.rules.maneuvers.maneuvering import ANY_MANEUVER


@final
class ConditionImmunity(Rule):
    id: ClassVar[str] = "immunity.condition-immunity"
    name: ClassVar[str] = "Condition Immunity"
    examples: ClassVar[tuple[str, ...]] = ("Condition Immunity (Dazed)", "Condition Immunity (Prone)")
    summary: ClassVar[str] = "One condition below tier 4 has no effect on you, though it can still worsen."
    cost: ClassVar[int] = 10
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        allowed = [
            kind.name.lower()
            for kind in KINDS
            if (kind.stacks or 1 <= kind.tier <= 3) and kind is not BRUISED and kind is not TAGGED
        ]
        if len(self.details) != 1:
            raise RuleError("name one condition, as in 'Condition Immunity (Dazed)'")
        name = self.details[0].lower()
        if name not in allowed:
            message = f"'{self.details[0]}' is not a condition of tier 0 to 3, other than Bruised and Tagged"
            raise RuleError(message, "" if name in BY_NAME else name, allowed)
        self.kind = BY_NAME[name]

    def describe(self) -> str:
        return f"{self.name}: being {self.kind.name} has no effect."

    def adapt(self, character: Character) -> None:
        character.ignores[self.kind.index] = self.nature


@final
class CriticalImmunity(Rule):
    id: ClassVar[str] = "immunity.critical-immunity"
    name: ClassVar[str] = "Critical Immunity"
    summary: ClassVar[str] = "Critical hits on you are plain hits, and a 1 against lethal damage is just a 1."
    cost: ClassVar[int] = 5

    def defending(self, strike: Strike) -> None:
        strike.threat = NO_THREAT


@final
class Defiance(Rule):
    id: ClassVar[str] = "immunity.defiance"
    name: ClassVar[str] = "Defiance"
    summary: ClassVar[str] = (
        "At tier 3 you still recover at half rate, or double if attacked, and have three turns to rise."
    )
    cost: ClassVar[int] = 20

    def equip(self, kit: Kit) -> None:
        kit.grit = 3

    def rallies(self, owner: Combatant) -> bool:
        return owner.health.worst_tier == 3

    def targeted(self, strike: Strike) -> None:
        owner = strike.target
        if (
            owner.health.worst_tier == 3
            and strike.attacker.side != owner.side
            and owner.mark_of(self.key) is None
        ):
            owner.marks.append(Mark(self, owner.index, TURN_END))

    def recovery(self, owner: Combatant, points: int, each_turn: bool) -> int:
        if owner.health.worst_tier != 3 or not each_turn:
            return points
        return points // 2 if owner.mark_of(self.key) is None else points * 2


@final
class InstantEscape(Rule):
    id: ClassVar[str] = "immunity.instant-escape"
    name: ClassVar[str] = "Instant Escape"
    summary: ClassVar[str] = "Taking the Maneuver action ends every hold on you, with no check."
    cost: ClassVar[int] = 10

    def equip(self, kit: Kit) -> None:
        kit.mastered.add(Escape.id)

    def maneuvers(self, fight: Fight, owner: Combatant) -> None:
        for mark in owner.marks.copy():
            if isinstance(mark.rule, Hold):
                fight.tell("escapes", owner, mark.rule.name, target=fight.combatants[mark.source])
                mark.rule.release(fight, owner, mark)


@final
class ManeuverImmunity(Rule):
    id: ClassVar[str] = "immunity.maneuver-immunity"
    name: ClassVar[str] = "Maneuver Immunity"
    summary: ClassVar[str] = "No foe's maneuver can touch you, and you cannot be Immobilized."
    cost: ClassVar[int] = 15

    def adapt(self, character: Character) -> None:
        character.ignores[IMMOBILIZED.index] = self.nature

    def equip(self, kit: Kit) -> None:
        kit.spurns.append(PRONE)

    def ward(self, stat: int, subjects: int, ranks_above: int, pierces: dict[str, int]) -> int:
        return TOTAL_WARD if subjects & ANY_MANEUVER else 0
