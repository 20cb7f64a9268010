"""Moving about the field, and leaving it."""

from engine.combat.conditions import NOBODY
from engine.combat.field import Spot
from engine.combat.marks import sweep
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.state import Combatant, Fight
from engine.core.measures import FEET
from engine.core.traits import SPEED


def stride(fight: Fight, who: Combatant, pace: int = 1) -> float:
    """How far one action can move it, within what its top speed has left this round (L141)."""
    health = who.health
    if not health.status.able[FULL_MOVEMENT]:
        return 0.0
    feet = health.speed
    for zone in fight.zones:
        feet = zone.rule.zone_pace(fight, zone, who, feet)
    feet *= pace
    if who.travelled > 0.0:
        feet = max(0.0, min(feet, FEET.at(health.measure(SPEED) + 2) - who.travelled))
    return feet


def approach(fight: Fight, who: Combatant, start: Spot, goal: Spot, gap: float, feet: float) -> Spot:
    """Where it ends up heading for the goal, stopping `gap` short. Only fliers leave the ground."""
    if not who.kit.flies and goal.z != start.z:
        gap = max(0.0, gap - abs(goal.z - start.z))
        goal = goal.at_height(start.z)
    return start.toward(goal, max(0.0, min(feet, start.distance(goal) - gap)))


def arm_length(who: Combatant) -> float:
    """How close it stands to someone that it means to fight hand to hand."""
    return min(5.0, who.health.close_reach * 0.8)


def nearest(who: Combatant, others: list[Combatant]) -> Combatant | None:
    """The nearest of them who is still standing; of two as near, the first."""
    found: Combatant | None = None
    least = 0.0
    for other in others:
        if other is not who and other.standing():
            feet = who.spot.distance(other.spot)
            if found is None or feet < least:
                found = other
                least = feet
    return found


def may_go(fight: Fight, who: Combatant, spot: Spot) -> bool:
    forbidden = who.forbidden()
    if forbidden == NOBODY or not fight.combatants[forbidden].present():
        return True
    shunned = fight.combatants[forbidden].spot
    return spot.distance(shunned) >= who.spot.distance(shunned)


def move(fight: Fight, who: Combatant, spot: Spot) -> None:
    who.travelled += who.spot.distance(spot)
    who.spot = spot
    shake_marks(fight, who)


def leave(fight: Fight, who: Combatant, how: str) -> None:
    who.out = how
    fight.tell("out", who, how)
    shake_marks(fight, who)


def shake_marks(fight: Fight, mover: Combatant) -> None:
    for holder in fight.combatants:
        if holder.marks:
            for mark in holder.marks.copy():
                if (holder is mover or mark.source == mover.index) and mark in holder.marks:
                    mark.rule.mark_shaken(fight, holder, mark, mover)
    for rule in mover.kit.moved:
        rule.moved(fight, mover)
    if fight.zones:
        for zone in fight.zones.copy():
            if zone.follows == mover.index:
                zone.spot = mover.spot
                sweep(fight, zone)
            elif zone in fight.zones:
                zone.rule.zone_moved(fight, zone, mover)


def come_down(fight: Fight, who: Combatant) -> None:
    """Brings to the ground someone who can no longer stay up."""
    status = who.health.status
    if who.spot.z > 0.0 and (not who.kit.flies or not status.able[FULL_MOVEMENT]):
        fight.tell("lands", who, amount=round(who.spot.z))
        who.spot = who.spot.at_height(0.0)
        shake_marks(fight, who)
