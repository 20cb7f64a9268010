"""Immunities other than Standard Immunity (L3157-3189)."""

from typing import ClassVar, final

from engine.combat.character import Character
from engine.combat.conditions import BRUISED, BY_NAME, IMMOBILIZED, KINDS, PRONE, TAGGED
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import TOTAL_WARD, Rule, RuleError
from engine.combat.kit import Kit
from engine.combat.modes import ANY_MANEUVER
from engine.combat.state import TURN_END, Combatant, Fight, Mark
from engine.combat.strike import NO_THREAT, Strike
from engine.core.words import tidy
from engine.rules.maneuvers.holds import Escape, Hold
from engine.rules.traits.mortality import is_bane


@final
class ConditionImmunity(Rule):
    id: ClassVar[str] = "immunity.condition-immunity"
    name: ClassVar[str] = "Condition Immunity"
    examples: ClassVar[tuple[str, ...]] = ("Condition Immunity (Dazed)", "Condition Immunity (Prone)")
    summary: ClassVar[str] = "One condition below tier 4 has no effect on you, though it can still worsen."
    ruling: ClassVar[str] = "It mutes the condition of that name, and not another that works like it."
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
        if not is_bane(strike):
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


@final
class AllyImmunity(Rule):
    id: ClassVar[str] = "immunity.ally-immunity"
    name: ClassVar[str] = "Ally Immunity"
    summary: ClassVar[str] = "What certain allies do cannot harm you, even under orders or turned back."
    ruling: ClassVar[str] = (
        "List their names, and Self if you count. Or give a head count and a tag, as in (25, League); a "
        "count alone covers that many allies, in the encounter's order. Nobody who starts as a foe is "
        "covered."
    )
    examples: ClassVar[tuple[str, ...]] = ("Ally Immunity (5)", "Ally Immunity (Self)")
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        counts = [int(detail) for detail in self.details if detail.isdecimal() and len(detail) < 12]
        self.names = [tidy(detail) for detail in self.details if not detail.isdecimal()]
        self.people = counts[0] if counts else max(1, len(self.names))
        if len(self.details) - len(self.names) != len(counts[:1]) or self.people < max(1, len(self.names)):
            raise RuleError("give names or one head count, as in 'Ally Immunity (25, League)'")

    def price(self, bought: list[Rule]) -> int:
        cost = 1
        people = 1
        while people < self.people:
            cost *= 2
            people *= 5
        return cost

    def _covered(self, fight: Fight, owner: Combatant) -> list[Combatant]:
        allies = [who for who in fight.friends(owner) if who is not owner] + [owner]
        if self.names:
            allies = [who for who in allies if self._names(owner, who)]
        return allies[: self.people]

    def _names(self, owner: Combatant, who: Combatant) -> bool:
        known = [tidy(who.name), tidy(who.base.name), "self" if who is owner else ""] + who.base.tags
        return any(name in known for name in self.names)

    def defending(self, strike: Strike) -> None:
        attacker = strike.attacker
        if attacker.side != strike.target.side and _owns(attacker, strike.attack):
            return
        for ally in self._covered(strike.fight, strike.target):
            if ally is attacker or (_owns(ally, strike.attack) and not _owns(attacker, strike.attack)):
                strike.untouchable = True

    def witness(self, owner: Combatant, deed: Deed) -> None:
        """Whatever else an ally is made to do, or means for the foes around it."""
        option = deed.option
        actor = deed.actor
        if option.attack is not None or owner not in option.affected() or not deed.on_another():
            return
        hostile = option.target is not None and option.target.side != actor.side
        if (hostile or actor.driver is not None) and actor in self._covered(deed.fight, owner):
            deed.spare(owner)
            deed.foiled = deed.foiled or len(option.affected()) == 1
            deed.fight.tell("immune", owner)


def _owns(who: Combatant, form: Form) -> bool:
    return who.character.forms.get(form.title()) is form
