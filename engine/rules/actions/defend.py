"""Defend, for oneself or an ally (L846-856)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import BRUISED, TAGGED
from engine.combat.decisions import STANDARD, Option, Roll
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.modes import CONTACT, NO_NEEDS
from engine.combat.state import TURN_START, UNDECIDED, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.checks import OTHER_CHECK, UNLIMITED, Check, trait_bonus
from engine.core.traits import DEFENSE, RESISTANCE, stat_cap
from engine.rules.actions.footing import Footing
from engine.rules.reactions.rolls import check_penalty, note_check

UNUSED: Final = -UNLIMITED


def within_reach(actor: Combatant, other: Combatant) -> bool:
    return other is actor or actor.spot.distance(other.spot) <= actor.health.close_reach


def may_guard(fight: Fight, actor: Combatant, ward: Combatant) -> bool:
    """Wherever the two of them are."""
    status = actor.health.status
    if status.stunned or status.debilitated or not ward.present() or ward.index == actor.forbidden():
        return False
    return ward is actor or fight.plays(DefendingAllies.id)


def apply_guard(mark: Mark, strike: Strike) -> None:
    """A guard's mark holds the DC to hit the holder, then its lowest Resistance result, or UNUSED."""
    # An ally's guard is none the worse for the holder being off balance.
    spared = 0 if mark.source == strike.target.index else strike.exposure
    strike.guard = max(strike.guard, mark.first + spared)
    strike.lowest_resistance = max(strike.lowest_resistance, mark.second)
    strike.shielded = True


def guard_label(mark: Mark) -> str:
    parts = [f"DC {mark.first} to hit, less any condition penalty"] if mark.first > UNUSED else []
    parts += [f"Resistance rolls at least {mark.second}"] if mark.second > UNUSED else []
    return f"Guarded: {'; '.join(parts)}"


def roll_guard(rule: Rule, fight: Fight, actor: Combatant, ward: Combatant, option: Option | None) -> Mark:
    """Makes the Defend check, and returns the mark that it earns."""
    form = None if option is None else option.form
    defense = actor.health.defense + _shifted(actor, True) + _traded(actor, form, DEFENSE)
    resistance = actor.health.resistance + _shifted(actor, False) + _traded(actor, form, RESISTANCE)
    if ward is not actor:
        pl = actor.character.pl
        defense = min(defense, max(pl, ward.character.stats[DEFENSE])) + _given_up(ward, True)
        resistance = min(resistance, max(pl, ward.character.stats[RESISTANCE])) + _given_up(ward, False)
        needs = CONTACT.to_defend if form is None else form.needs_for(CONTACT.to_defend)
        defense -= actor.health.status.defense_penalty(needs)
    usual = 11 + ward.health.defense + _shifted(ward, True)
    handicap = 0 if option is None else check_penalty(fight, actor, option, ward)
    check = Check(OTHER_CHECK, defense - handicap, usual + 1, actor.rank)
    check.by_points = True
    if ward is actor and Defend.id in actor.kit.mastered:
        check.add_circumstance(2)
    roll = Roll("defend", fight, actor, check)
    roll.on_another = ward is not actor
    roll.form = form
    roll.option = option
    roll.make()
    note_check(roll)
    mark = Mark(rule, actor.index, TURN_START, UNUSED, UNUSED)
    if check.succeeds(roll.natural):
        mark.first = roll.total()
    if mark.first == UNUSED or (form is not None and form.ranks("extra.additional") > 0):
        mark.second = roll.total() - defense + resistance
    return mark


def tell_guard(fight: Fight, actor: Combatant, ward: Combatant, mark: Mark) -> None:
    if mark.first > UNUSED:
        fight.tell("guards", actor, "defense", mark.first, ward)
    if mark.second > UNUSED:
        fight.tell("guards", actor, "resistance", mark.second, ward)


@final
class Defend(Rule):
    id: ClassVar[str] = "action.defend"
    name: ClassVar[str] = "Defend"
    summary: ClassVar[str] = (
        "A high roll becomes the DC to hit; a low one, the least that Resistance can roll."
    )
    ruling: ClassVar[str] = (
        "It lasts until the defender's next turn starts, and is then kept up for free if nothing got through."
    )
    universal: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.standards > 0:
            for ward in turn.fight.friends(turn.actor):
                option = self.option(turn, ward)
                if option is not None:
                    options.append(option)

    def option(self, turn: Turn, ward: Combatant) -> Option | None:
        if not turn.can(STANDARD, NO_NEEDS) or not self._can_guard(turn.fight, turn.actor, ward):
            return None
        option = Option(self, "defend", None if ward is turn.actor else ward)
        option.action = STANDARD
        return option

    def _can_guard(self, fight: Fight, actor: Combatant, ward: Combatant) -> bool:
        return (
            may_guard(fight, actor, ward)
            and within_reach(actor, ward)
            and ward.mark_of(self.key, actor.index) is None
        )

    def perform(self, turn: Turn, option: Option) -> None:
        for other in turn.fight.friends(turn.actor):
            kept_up = other.mark_of(self.key, turn.actor.index)
            if kept_up is not None:
                other.marks.remove(kept_up)
        self.guard(turn.fight, turn.actor, turn.actor if option.target is None else option.target)

    def guard(self, fight: Fight, actor: Combatant, ward: Combatant) -> None:
        mark = roll_guard(self, fight, actor, ward, None)
        ward.faltered = False
        ward.marks.append(mark)
        tell_guard(fight, actor, ward, mark)

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        apply_guard(mark, strike)

    def mark_label(self, mark: Mark, source: str) -> str:
        return guard_label(mark)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        """A guard that nothing got through is kept up as a free action (L852)."""
        actor = fight.combatants[mark.source]
        if (
            fight.winner == UNDECIDED
            and not holder.faltered
            and actor.present()
            and self._can_guard(fight, actor, holder)
        ):
            self.guard(fight, actor, holder)

    def label(self, option: Option) -> str:
        return "Defend" if option.target is None else f"Defend {option.target.name}"


@final
class DefendingAllies(Rule):
    id: ClassVar[str] = "option.defend-defending-allies"
    name: ClassVar[str] = "Defending Allies"
    summary: ClassVar[str] = "Defend someone in close range, with stats no higher than your PL or their own."


def _traded(actor: Combatant, form: Form | None, stat: int) -> int:
    """On a Defend power, Accurate trades Resistance for Defense, and Potent the reverse (L2560)."""
    if form is None:
        return 0
    accurate, potent = form.ranks("extra.accurate"), form.ranks("extra.potent")
    gain, loss = (accurate, potent) if stat == DEFENSE else (potent, accurate)
    return trait_bonus(actor.character.stats[stat], gain, stat_cap(actor.character.pl), []) - loss


def _shifted(who: Combatant, defense: bool) -> int:
    """What its charges and stance trades add to its Defense, or else its Resistance."""
    return sum(
        [mark.first if defense else mark.second for mark in who.marks if isinstance(mark.rule, Footing)]
    )


def _given_up(ward: Combatant, defense: bool) -> int:
    """The penalties that the ward took on purpose, which whoever defends it inherits (L856)."""
    total = min(0, _shifted(ward, defense))
    for held in ward.health.conditions:
        if held.kind is (TAGGED if defense else BRUISED) and held.cause.origin.startswith("stance."):
            total -= held.count
    return total
