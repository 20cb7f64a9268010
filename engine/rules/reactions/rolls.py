"""Checks with whichever stat or skill some other action uses, as Aid and Counter make."""

from typing import Final, final

from engine.combat.decisions import Option, Roll
from engine.combat.forms import Form
from engine.combat.modes import step
from engine.combat.state import Combatant, Fight
from engine.combat.targeting import range_penalty
from engine.core.checks import OTHER_CHECK, Check
from engine.core.traits import (
    ACCURACY,
    DEFENSE,
    FORCE,
    PROWESS,
    RESISTANCE,
    SKILLS,
    STATS,
    TENACITY,
    TREATMENT,
)

# A trait is a stat's number, or FIRST_SKILL plus a skill's.
FIRST_SKILL: Final = len(STATS)
NO_TRAIT: Final = -1
ZONE: Final = "zone"
TRAIT_NAMES: Final = [name.title() for name in STATS + SKILLS]
_BY_EFFECT: Final = {"Defend": DEFENSE, "Exert": FIRST_SKILL + PROWESS, "Healing": FIRST_SKILL + TREATMENT}
_BY_PURPOSE: Final = {
    "accuracy": ACCURACY,
    "defend": DEFENSE,
    "interpose": DEFENSE,
    "negate": DEFENSE,
    "resistance": RESISTANCE,
    "squeeze": RESISTANCE,
    "tenacity": TENACITY,
    "consciousness": TENACITY,
    "death": TENACITY,
}


@final
class TraitRoll(Roll):
    def __init__(self, purpose: str, fight: Fight, roller: Combatant, check: Check, trait: int) -> None:
        super().__init__(purpose, fight, roller, check)
        self.trait = trait
        self.skill = max(-1, trait - FIRST_SKILL)
        self.on_another = True


def trait_rolled(roll: Roll) -> int:
    if isinstance(roll, TraitRoll):
        return roll.trait
    return FIRST_SKILL + roll.skill if roll.skill >= 0 else _BY_PURPOSE.get(roll.purpose, NO_TRAIT)


def trait_of(form: Form) -> int:
    """The one that a power other than an attack rests on."""
    return _BY_EFFECT.get(form.effect.name, FORCE)


def subject_of(roll: Roll) -> Combatant:
    """Whom a power's check is being made on."""
    option = roll.option
    if roll.opponent is not None or option is None:
        return roll.opponent or roll.roller
    return option.resolving or option.target or roll.roller


def note_check(roll: Roll) -> None:
    """Keeps the result of a power's check, which is the DC to end that power on its target (L822-824)."""
    _note(roll, subject_of(roll), str(roll.roller.index))


def note_zone_check(roll: Roll) -> None:
    """Likewise for the zone that the power leaves, whomever the check was made on."""
    _note(roll, roll.roller, ZONE)


def _note(roll: Roll, keeper: Combatant, whose: str) -> None:
    trait = trait_rolled(roll)
    if roll.form is not None and trait != NO_TRAIT and roll.purpose != "counter":
        keeper.notes[f"check {whose} {roll.form.name}"] = roll.total()
        keeper.notes[f"trait {whose} {roll.form.name}"] = trait


def noted_check(holder: Combatant | None, source: Combatant, form: Form) -> tuple[int, int] | None:
    """The trait and the result. With no holder, it is for the power's zone."""
    notes = source.notes if holder is None else holder.notes
    key = f"{ZONE if holder is None else source.index} {form.name}"
    total = notes.get(f"check {key}")
    return None if total is None else (notes[f"trait {key}"], total)


def rank_in(who: Combatant, trait: int) -> int:
    """Before any penalty that depends on the action."""
    if trait >= FIRST_SKILL:
        return who.skill(trait - FIRST_SKILL)
    health = who.health
    return [health.accuracy, health.defense, health.force, health.resistance, health.tenacity][trait]


def trait_check(who: Combatant, trait: int, needs: int, form: Form | None, dc: int, opposed_by: int) -> Check:
    if trait >= FIRST_SKILL:
        return who.skill_check(trait - FIRST_SKILL, needs, dc, opposed_by)
    status = who.health.status
    check = Check(OTHER_CHECK, rank_in(who, trait), dc, who.rank, opposed_by)
    nature = 0 if form is None else form.nature
    if trait == ACCURACY:
        check.modifier -= status.penalty(needs, who.character.stat_natures[ACCURACY] | nature)
        check.modifier += 0 if form is None else form.accuracy
        check.doomed = status.impotent
    elif trait == FORCE:
        check.modifier -= max(status.force_penalty, step(status.sapping(nature)))
        check.modifier += 0 if form is None else form.force
    return check


def check_penalty(fight: Fight, actor: Combatant, option: Option, target: Combatant) -> int:
    """For dividing a power among targets, and for stretching its range."""
    if option.form is None or option.rule is None:
        return option.handicap
    return option.handicap + max(
        0, range_penalty(fight, actor, option.form, actor.spot, option.spot or target.spot)
    )
