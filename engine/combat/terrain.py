"""What the walls and heights of a field come to at one spot, or along one line."""

from typing import Final

from engine.combat.field import Spot
from engine.combat.health import SLACK
from engine.combat.state import Combatant, Fight
from engine.combat.ways import ANY_DIRECTION, LEAPING, RISING, SWINGING, Barrier, passes
from engine.core.measures import FEET
from engine.core.traits import STRENGTH

HANDHOLD: Final = 3.5  # feet from a wall at which one can be on it
BEARINGS: Final = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)]
JUMPING: Final = "feature.jumping"


def barriers(fight: Fight, start: Spot, end: Spot) -> list[Barrier]:
    """Nearest first."""
    found: list[Barrier] = []
    for zone in fight.zones:
        barrier = zone.rule.zone_bars(fight, zone, start, end)
        if barrier is not None:
            found.append(barrier)
    if len(found) > 1:
        found.sort(key=lambda barrier: start.distance(barrier.spot))
    return found


def barrier_on(fight: Fight, start: Spot, end: Spot, who: Combatant | None = None) -> Barrier | None:
    """The first that stops this mover or, with none, anything."""
    for barrier in barriers(fight, start, end):
        if who is None or not passes(who, barrier):
            return barrier
    return None


def floor_under(fight: Fight, spot: Spot) -> float:
    floor = 0.0
    for zone in fight.zones:
        top = zone.rule.zone_floor(fight, zone, spot)
        if floor < top <= spot.z + SLACK:
            floor = top
    return floor


def grounded(fight: Fight, spot: Spot) -> Spot:
    return spot.at_height(floor_under(fight, spot))


def aloft(fight: Fight, spot: Spot) -> bool:
    return spot.z > SLACK and spot.z > floor_under(fight, spot) + SLACK


def on_a_wall(fight: Fight, spot: Spot) -> bool:
    low = spot.at_height(max(0.0, spot.z - 0.1))
    for east, north in BEARINGS:
        if barriers(fight, low, Spot(low.x + east * HANDHOLD, low.y + north * HANDHOLD, low.z)):
            return True
    return False


def corners(fight: Fight) -> list[Spot]:
    found: list[Spot] = []
    for zone in fight.zones:
        found += zone.rule.zone_corners(fight, zone)
    return found


def jump_length(who: Combatant, running: bool) -> float:
    """L912, with Leaping (L3337) and Jumping (L3533)."""
    strength = who.health.measure(STRENGTH)
    speed = who.health.pace()
    rank = max(strength, speed) if who.kit.ways & LEAPING else min(strength, speed) - who.character.mass
    return FEET.at(rank) * (2.0 if running else 1.0) * (1.0 + who.kit.ranks.get(JUMPING, 0) / 10)


def jump_height(who: Combatant, running: bool) -> float:
    return jump_length(who, running) / (1.0 if who.kit.ways & LEAPING else 5.0)


def can_swing_to(fight: Fight, who: Combatant, spot: Spot) -> bool:
    """Whether something tall enough to hang a line from is within its Range of the spot (L3351)."""
    if not who.kit.ways & SWINGING:
        return False
    tallest = 0.0
    near = False
    for corner in corners(fight):
        tallest = max(tallest, corner.z)
        near = near or spot.distance(corner.at_height(min(corner.z, spot.z))) <= who.health.reach(True)
    return near and spot.z <= tallest + jump_height(who, False)


def height_short(fight: Fight, who: Combatant, spot: Spot) -> float:
    """How far below a spot it would still be, having got as high as it can."""
    kit = who.kit
    if spot.z == 0.0 or kit.flies or kit.ways & (ANY_DIRECTION | RISING) or can_swing_to(fight, who, spot):
        return 0.0
    leap = jump_height(who, True) if kit.ways & LEAPING else 0.0
    return max(0.0, spot.z - floor_under(fight, spot) - leap)
