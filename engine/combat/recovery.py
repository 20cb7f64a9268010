"""Tenacity checks and Recovery Points (L741-757), and conditions running out."""

from typing import Final

from engine.combat.afflict import commit, lift, place
from engine.combat.conditions import (
    EPISODE,
    EVERYBODY,
    FROM_EFFORT,
    NO_TREE,
    NOBODY,
    SCENE,
    Cause,
    Condition,
    in_tree,
)
from engine.combat.decisions import Roll
from engine.combat.state import Combatant, Fight
from engine.core.checks import SURVIVAL_CHECK, Check
from engine.core.traits import TENACITY

TURN_DC: Final = 16


def price(condition: Condition) -> int:
    """Recovery Points to lower it one tier, or to remove one of a tier 0 pile."""
    return (5 + 5 * condition.kind.tier) * (2 if condition.cause.lethal else 1) + condition.cause.surcharge


def _next_to_heal(conditions: list[Condition], longest: int, only: list[Cause] | None) -> int:
    """Lowest tier first; within a tier, whatever is already partly paid, then Bruises before the rest."""
    best = -1
    best_order = 0
    for at in range(len(conditions)):
        held = conditions[at]
        if not held.cause.by_attack or held.cause.duration > longest or held.cause.locked or held.cause.final:
            continue
        if only is not None and held.cause not in only:
            continue
        order = held.kind.tier * 256 + (0 if held.progress else 128) + held.kind.index
        if best < 0 or order < best_order:
            best = at
            best_order = order
    return best


def spend(
    fight: Fight, who: Combatant, points: int, longest: int = SCENE, only: list[Cause] | None = None
) -> None:
    if who.health.status.spent:
        points //= 2
    for rule in who.kit.healing:
        points = rule.healing(fight, points)
    conditions = who.health.conditions.copy()
    while points > 0:
        at = _next_to_heal(conditions, longest, only)
        if at < 0:
            break
        held = conditions[at]
        kind = held.kind
        steps = min(held.count, (held.progress + points) // price(held))
        if steps == 0:
            conditions[at] = Condition(kind, held.cause, held.count, held.progress + points)
            break
        points -= steps * price(held) - held.progress
        if kind.tier >= 2 and kind.tree != NO_TREE:
            conditions.pop(at)
            place(conditions, in_tree(kind.tree, kind.tier - 1), held.cause)
            fight.tell("eases", who, in_tree(kind.tree, kind.tier - 1).name)
            continue
        if steps < held.count:
            conditions[at] = Condition(kind, held.cause, held.count - steps)
        else:
            conditions.pop(at)
        fight.tell("loses", who, kind.name, steps)
    commit(fight, who, conditions)


def can_heal(who: Combatant, longest: int = SCENE) -> bool:
    return _next_to_heal(who.health.conditions, longest, None) >= 0


def recover(fight: Fight, who: Combatant, longest: int = SCENE) -> None:
    """The Tenacity check that ends a turn or, for longer conditions, a scene or an episode."""
    dc = TURN_DC + 5 * (longest - SCENE)
    pressure = who.pressure
    who.pressure = 0
    health = who.health
    if not can_heal(who, longest):
        return
    if longest == SCENE and health.worst_tier >= 3 and not any(rule.rallies(who) for rule in who.kit.rallies):
        return
    check = Check(
        SURVIVAL_CHECK, health.tenacity, max(dc, pressure), who.rank, who.pressed_by if pressure > dc else 0
    )
    check.by_points = True
    who.repute.facts |= 1 << TENACITY
    roll = Roll("tenacity", fight, who, check)
    if roll.make() > 0:
        points = 10 + check.success_points(roll.natural)
        for rule in who.kit.recovery:
            points = rule.recovery(who, points, longest == SCENE)
        spend(fight, who, points, longest)


def run_out(fight: Fight, who: Combatant, duration: int) -> None:
    """Ends a scene, an episode or an adventure for one character, with the Tenacity check that follows it."""
    who.pressure = 0
    held = who.health.conditions
    lift(
        fight, who, [each for each in held if each.cause.duration <= duration and not each.cause.extra_scenes]
    )
    kept = []
    for condition in who.health.conditions:
        # Whoever imposed it is not in the next scene.
        cause = condition.cause.lasting(condition.cause.duration)
        cause.source = NOBODY
        cause.forbidden = NOBODY
        cause.locked = False
        if cause.against >= 0:
            continue
        cause.against = EVERYBODY
        if cause.origin == FROM_EFFORT and duration == SCENE:
            cause.extra_scenes = max(0, cause.extra_scenes - 1)
        kept.append(Condition(condition.kind, cause, condition.count, condition.progress))
    who.set_conditions(kept)
    # No check follows an adventure, so none ever eases an indefinite condition (L755).
    if duration <= EPISODE:
        recover(fight, who, duration + 1)
