"""Who can be got at with a maneuver, and how they resist it (L878)."""

from typing import Final

from engine.combat.decisions import Roll
from engine.combat.forms import Form
from engine.combat.hooks import TOTAL_WARD, Rule
from engine.combat.modes import TOTAL
from engine.combat.sight import hidden
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.terrain import barrier_on
from engine.core.checks import SKILL_CHECK, Check
from engine.core.ranks import rank_against
from engine.core.traits import PROWESS, RESISTANCE
from engine.rules.objects.things import HOLDER

FIRM_HOLD: Final = "advantage.improved-hold"
GRAB: Final = "maneuver.grab"
DRAG: Final = "maneuver.drag"


def is_spare(rule: Rule, owner: Combatant) -> bool:
    """Whether the owner has this trait twice over, and the other copy speaks for both."""
    for other in owner.kit.rules:
        if other.key == rule.key:
            return other is not rule
    return False


def is_a_thing(who: Combatant) -> bool:
    return who.side == NEUTRAL and "object" in who.character.tags


def is_loose(who: Combatant) -> bool:
    """Whether it is an object that nobody is holding, and so cannot resist."""
    return is_a_thing(who) and who.present() and HOLDER not in who.notes


def ward(target: Combatant, actor: Combatant, stat: int, against: int, form: Form | None = None) -> int:
    if not target.kit.wards:
        return 0
    ranks_above = rank_against(target.rank, actor.rank) - rank_against(actor.rank, target.rank)
    if form is None:
        return target.kit.ward(stat, against, ranks_above, {})
    return target.kit.ward(stat, against | form.subjects, ranks_above, form.pierces)


def rank_with(actor: Combatant, form: Form | None) -> int:
    return actor.rank if form is None else form.rank_of(actor)


def negating_check(target: Combatant, actor: Combatant, against: int, form: Form | None = None) -> Check:
    modifier = target.rescaled(PROWESS) + ward(target, actor, RESISTANCE, against, form)
    dc = 11 + actor.rescaled(PROWESS) + (0 if form is None else form.force_for(actor))
    check = Check(SKILL_CHECK, modifier, dc, target.rank, rank_with(actor, form))
    check.doomed = target.health.status.impotent and modifier < TOTAL_WARD // 2
    check.best = 1
    return check


def shrugs_off(roll: Roll, rule: Rule) -> bool:
    if roll.check.modifier < TOTAL_WARD // 2 and (is_a_thing(roll.roller) or roll.make() < 0):
        return False
    roll.fight.tell("shrugs", roll.roller, rule.name)
    return True


def is_held_firmly(fight: Fight, who: Combatant) -> bool:
    """Improved Hold makes every maneuver an advanced one (L2237)."""
    for mark in who.marks:
        if mark.rule.key == GRAB and mark.source != who.index:
            if FIRM_HOLD in fight.combatants[mark.source].kit.ranks:
                return True
    return False


def within_arms_reach(fight: Fight, actor: Combatant, other: Combatant, stretching: bool = False) -> bool:
    health = actor.health
    feet = actor.spot.distance(other.spot)
    if feet > health.close_reach and not (stretching and feet <= health.longest_reach(False)):
        return False
    if health.status.debilitated:
        return False
    if other.side != actor.side and hidden(fight, other, actor) == TOTAL:
        return False
    return not fight.zones or barrier_on(fight, actor.spot, other.spot) is None
