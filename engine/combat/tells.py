"""How hidden traits come to show. Dice are rolled in the open, so a trait shows when it meets one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from engine.combat.hooks import Rule, hooks_of
from engine.combat.modes import ANY_MANEUVER, subjects
from engine.combat.repute import FIRST_SKILL
from engine.combat.state import Combatant
from engine.core.ranks import rank_against
from engine.core.traits import ACCURACY, DEFENSE, FORCE, INSIGHT, PROWESS, RESISTANCE

if TYPE_CHECKING:
    from engine.combat.decisions import Option
    from engine.combat.strike import Strike

MANHANDLING: Final = subjects(["contact", "positional"]) | ANY_MANEUVER
TALK: Final = subjects(["impose", "mental"])
OWN_TELLS: Final = {
    "offer",
    "ward",
    "attacking",
    "defending",
    "mends",
}  # a rule with one of these shows by it


def show_attack(strike: Strike) -> None:
    """The attack roll is called for."""
    attacker, target = strike.attacker, strike.target
    attacker.repute.facts |= 1 << ACCURACY
    target.repute.facts |= 1 << DEFENSE
    if strike.on_minion():
        show_resistance(strike)
    if len(attacker.character.powers) > 1:
        attacker.repute.show(strike.attack.effect.secret)
    if len(target.kit.wards) > 0:
        _show_wards(target, attacker, strike.subjects, DEFENSE, strike.attack.pierces)
    for rule in attacker.kit.attacking:
        if attacker.repute.hides(rule.secret) and _bears_on(strike, rule, True):
            attacker.repute.show(rule.secret)
    for rule in target.kit.defending:
        if target.repute.hides(rule.secret) and _bears_on(strike, rule, False):
            target.repute.show(rule.secret)


def show_resistance(strike: Strike) -> None:
    """The attack has hit."""
    target = strike.target
    strike.attacker.repute.facts |= 1 << FORCE
    target.repute.facts |= 1 << RESISTANCE
    if len(target.kit.wards) > 0:
        _show_wards(target, strike.attacker, strike.subjects, RESISTANCE, strike.attack.pierces)


def show_mending(who: Combatant) -> None:
    """Its turn is ending, which is when it throws conditions off."""
    for rule in who.kit.menders:
        if any(rule.mends(held.cause.subjects) > 0 for held in who.health.conditions):
            who.repute.show(rule.secret)


def _bears_on(strike: Strike, rule: Rule, attacking: bool) -> bool:
    """By trying the rule on the attack as it would be without it."""
    kit = strike.attacker.kit if attacking else strike.target.kit
    hooked = kit.attacking if attacking else kit.defending
    at = hooked.index(rule)
    hooked.pop(at)
    without = strike.against(strike.target).numbers()
    hooked.insert(at, rule)
    return without != strike.against(strike.target).numbers()


def _show_wards(who: Combatant, by: Combatant, against: int, stat: int, pierces: dict[str, int]) -> None:
    above = rank_against(who.rank, by.rank) - rank_against(by.rank, who.rank)
    for rule in who.kit.wards:
        if who.repute.hides(rule.secret) and rule.ward(stat, against, above, pierces) != 0:
            who.repute.show(rule.secret)


def show_contest(actor: Combatant, target: Combatant, option: Option) -> None:
    """Something other than an attack is tried on an enemy, which shows how it stands up to such things."""
    form = option.form
    bodily = option.rule is not None and option.rule.group == "maneuver"
    against = (MANHANDLING if bodily else TALK if form is None else 0) | (
        0 if form is None else form.subjects
    )
    target.repute.facts |= FIRST_SKILL << (PROWESS if bodily else INSIGHT)
    if len(target.kit.wards) > 0:
        for stat in [DEFENSE, RESISTANCE]:
            _show_wards(target, actor, against, stat, {} if form is None else form.pierces)
    for rule in target.kit.secrets:
        if rule.key.startswith("immunity.") and not hooks_of(rule) & OWN_TELLS:
            target.repute.show(rule.secret)
