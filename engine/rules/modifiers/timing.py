"""Extras that change what action a power takes and how long it lasts (L2688-2690, L2750)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import commit, pile
from engine.combat.character import Character
from engine.combat.conditions import INDEFINITE, NO_DURATION, Cause, Condition
from engine.combat.decisions import FULL_ACTION, NO_UPKEEP, STANDARD, Choice, Option, Roll
from engine.combat.forms import Effect, Form
from engine.combat.hooks import Rule
from engine.combat.marks import end, last
from engine.combat.prospect import Prospect
from engine.combat.state import KEPT_UP, SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.rules.modifiers.aiming import LENDING, name_of, own_power
from engine.rules.modifiers.standing import conditions_from, marks_from
from engine.rules.reactions.rolls import note_check

# Where it is not the effect's own, the slowest action that a power serves: a Manipulate, and Elude.
SLOWEST: Final = {"Illusion": STANDARD, "Concealment": FULL_ACTION}


@final
class IncreasedDuration(Rule):
    id: ClassVar[str] = "extra.increased-duration"
    name: ClassVar[str] = "Increased Duration"
    summary: ClassVar[str] = "It lasts a step longer per rank: round, scene, episode, adventure, indefinite."
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 4

    def objection(self, form: Form) -> str:
        effect = form.effect
        if effect.fixed or (effect.duration == NO_DURATION and effect.name not in LENDING):
            return f"{effect.name} has no duration that can be increased"
        return "no duration is longer than indefinite" if effect.duration + form.longer > INDEFINITE else ""

    def shape(self, form: Form, character: Character) -> None:
        form.longer += self.ranks


@final
class IncreasedMaintenance(Rule):
    """Its marks are on those whose conditions an attack is keeping up."""

    id: ClassVar[str] = "extra.increased-maintenance"
    name: ClassVar[str] = "Increased Maintenance"
    summary: ClassVar[str] = (
        "It can be kept up with a full action, then a standard, a move and a free one, a step per rank."
    )
    ruling: ClassVar[str] = (
        "An attack's conditions cannot be recovered from, from the hit until you first fail to keep it up."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Increased Maintenance 2)",
        "Attack (Increased Maintenance 4)",
    )
    cost: ClassVar[int] = 5
    max_ranks: ClassVar[int] = 4

    def objection(self, form: Form) -> str:
        effect = form.effect
        if effect.fixed:
            return f"{effect.name} has a fixed duration, and cannot be maintained"
        easiest = effect.upkeep < form.easier_upkeep and effect.name not in LENDING
        return "no maintenance is easier than sustained" if easiest else ""

    def shape(self, form: Form, character: Character) -> None:
        form.easier_upkeep += self.ranks

    def after_roll(self, roll: Roll) -> None:
        note_check(roll)

    def _keeps(self, strike: Strike) -> bool:
        return strike.deed is not None and own_power(strike.deed) and strike.attack.upkeep != NO_UPKEEP

    def landing(self, strike: Strike, cause: Cause) -> None:
        if self._keeps(strike):
            cause.locked = True
            cause.power = strike.attack.name

    def struck(self, strike: Strike) -> None:
        if strike.deed is not None and strike.landed and self._keeps(strike):
            kept = marks_from(strike.attacker, strike.attack.name, strike.target)
            if not any(mark.rule.key == self.key for mark in kept):
                last(strike.deed, strike.target, Mark(self, strike.attacker.index, SCENE_END))

    def stopped(self, fight: Fight, mark: Mark, ended: bool) -> None:
        source = fight.combatants[mark.source]
        for who in fight.combatants:
            marks = marks_from(source, name_of(mark), who)
            if mark in marks and mark.rule.key == self.key:
                end(fight, who, mark)
            # A progression counts as maintenance (L2740).
            elif not any(each.until == KEPT_UP or each.rule.key == "extra.progressive" for each in marks):
                _unlock(fight, who, conditions_from(source, name_of(mark), who))

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        """Keeping it up is worth what a turn's recovery would have undone."""
        for who in choice.fight.combatants:
            if option.mark is not None and who.health.worst_tier < 3:
                for held in conditions_from(choice.actor, name_of(option.mark), who):
                    prospect.hinders(who, 0.1 * held.count + 0.25 * held.kind.tier)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"cannot recover from {source}'s {name_of(mark)} while it is kept up"


def _unlock(fight: Fight, who: Combatant, theirs: list[Condition]) -> None:
    locked = [held for held in theirs if held.cause.locked]
    if not locked:
        return
    conditions = [held for held in who.health.conditions if held not in locked]
    for held in locked:
        cause = held.cause.lasting(held.cause.duration)
        cause.locked = False
        if held.kind.stacks:
            pile(conditions, held.kind, held.count, cause)
        else:
            conditions.append(Condition(held.kind, cause, held.count, held.progress))
    commit(fight, who, conditions)


@final
class ReducedAction(Rule):
    id: ClassVar[str] = "extra.reduced-action"
    name: ClassVar[str] = "Reduced Action"
    summary: ClassVar[str] = (
        "A step quicker per rank: full to standard for 10 PP, then move and instant for 20."
    )
    ruling: ClassVar[str] = (
        "On a Concealment that is in use, it speeds up your Stealth actions, for 20 PP a step."
    )
    cost: ClassVar[int] = 20
    max_ranks: ClassVar[int] = 3

    def price(self, bought: list[Rule]) -> int:
        slow = any(isinstance(rule, Effect) and rule.action == FULL_ACTION for rule in bought)
        return self.cost * self.ranks - (10 if slow else 0)

    def objection(self, form: Form) -> str:
        slowest = SLOWEST.get(form.effect.name, form.effect.action)
        return "no action is quicker than instant" if slowest + form.slower < 0 else ""

    def shape(self, form: Form, character: Character) -> None:
        form.slower -= self.ranks
