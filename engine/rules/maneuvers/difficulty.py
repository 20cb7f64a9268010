"""How hard a maneuver is: the DCs in its way, and the Prowess check against them (L874-878)."""

from engine.combat.decisions import Option
from engine.combat.hooks import TOTAL_WARD
from engine.combat.modes import FULL_MOVEMENT, step
from engine.combat.sight import hidden
from engine.combat.state import Combatant, Fight
from engine.combat.targeting import range_penalty
from engine.core.checks import CIRCUMSTANCE_CAP, Check
from engine.core.traits import DEFENSE, PROWESS
from engine.rules.maneuvers.contests import ward


def obstacle_dc(fight: Fight, actor: Combatant, option: Option) -> int:
    dc = 0
    for mark in actor.marks:
        dc = max(dc, mark.rule.mark_impedes(fight, actor, mark, option.spot is not None))
    for zone in fight.zones:
        dc = max(dc, zone.rule.zone_impedes(fight, zone, actor, option))
    return dc


def target_dc(fight: Fight, actor: Combatant, option: Option, against: int) -> int:
    """From whoever holds the target and, if it has subjects to be resisted as, from the target itself."""
    dc = 0
    target = option.target
    if target is not None and target is not actor and option.spot is None:
        for mark in target.marks:
            if fight.combatants[mark.source].side != actor.side:
                dc = max(dc, mark.rule.mark_impedes(fight, target, mark, False))
    if against and target is not None:
        prowess = target.skill(PROWESS, against=actor.index)
        bonus = ward(target, actor, DEFENSE, against, option.form)
        if bonus != TOTAL_WARD:
            bonus = min(CIRCUMSTANCE_CAP, bonus + step(hidden(fight, target, actor)))
        dc = max(dc, 11 + prowess + bonus)
    return dc


def prowess_check(fight: Fight, actor: Combatant, option: Option, dc: int, opposed: bool) -> Check:
    target = option.target
    form = option.form
    opposed_by = target.rank if target is not None and opposed else 0
    needs = FULL_MOVEMENT if form is None else form.needs
    check = actor.skill_check(PROWESS, needs, dc, opposed_by)
    if form is not None:
        check.modifier += form.accuracy - option.handicap
        if target is not None and option.spot is None and option.targets is None:
            check.modifier -= max(0, range_penalty(fight, actor, form, actor.spot, target.spot))
    elif target is not None and option.spot is None:
        check.modifier -= max(0, actor.health.range_penalty(False, actor.spot.distance(target.spot)))
    return check
