"""Staying up, and coming down (L595, L3321-3351)."""

from typing import Final

from engine.combat.hooks import hooked
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.state import Combatant, Fight
from engine.combat.terrain import aloft, can_swing_to, floor_under, on_a_wall
from engine.combat.ways import CLINGING, FLIGHT, GLIDING, HOVERING, Fall, Mover, ways_of

GLIDE: Final = 30.0  # feet lost in a round
# Notes, each of which holds a round.
CLIMBED: Final = "climbed in"
GLIDED: Final = "glided in"
HOISTED: Final = "hoisted from"  # a note: the height at which a foe took it up


def stays_up(fight: Fight, who: Combatant) -> bool:
    """By its own means."""
    if not aloft(fight, who.spot):
        return True
    ways = ways_of(who)
    if not ways:
        return False
    if who.kit.flies or ways & (FLIGHT | HOVERING) or can_swing_to(fight, who, who.spot):
        return True
    return (ways & CLINGING != 0 or CLIMBED in who.notes) and on_a_wall(fight, who.spot)


def is_borne(fight: Fight, who: Combatant) -> bool:
    for holder in fight.combatants:
        for mark in holder.marks:
            rule = mark.rule
            if isinstance(rule, Mover) and (holder is who or mark.source == who.index):
                if rule.mark_bears(fight, holder, mark, who):
                    return True
    return False


def descend(fight: Fight, who: Combatant) -> Fall | None:
    """Moves someone who cannot stay up, and returns the fall if it is one."""
    borne = is_borne(fight, who)
    supported = borne or stays_up(fight, who)
    hoisted = None if borne else who.notes.pop(HOISTED, None)
    if who.notes.get(CLIMBED, fight.round) != fight.round:
        # It has this turn in which to climb on.
        del who.notes[CLIMBED]
    if supported:
        return None
    fall = Fall(who, floor_under(fight, who.spot))
    if ways_of(who) & GLIDING:
        if who.notes.get(GLIDED, -1) != fight.round:
            who.notes[GLIDED] = fight.round
            fight.tell("glides", who, amount=round(min(GLIDE, fall.feet)))
            who.spot = who.spot.at_height(max(fall.floor, who.spot.z - GLIDE))
        return None
    if hoisted is not None and hoisted < who.spot.z - 1.0:
        # Nobody can make a hazard by lifting a foe and letting go (L589).
        who.spot = who.spot.at_height(max(fall.floor, float(hoisted)))
        fight.tell("set down", who)
        if not aloft(fight, who.spot):
            return None
        fall = Fall(who, fall.floor)
    for other in [who] + [each for each in fight.combatants if each is not who]:
        if other.present() and other.health.status.able[FULL_MOVEMENT]:
            for rule in other.kit.find(Mover):
                if not fall.broken:
                    rule.sees_fall(fight, other, fall)
    if not fall.caught:
        fight.tell("alights" if fall.broken else "falls", who, amount=round(fall.feet))
        who.spot = who.spot.at_height(fall.floor)
    return fall


def hit_the_ground(fight: Fight, fall: Fall) -> None:
    if not fall.broken:
        for rule in hooked(fall.who.kit.rules, "falls"):
            rule.falls(fight, fall.who, fall.feet, fall.eased)
