"""The shapes other than a ball that an Environment power can take, sized as Area's are (L2458)."""

from typing import Final

from engine.combat.field import BESIDE, Spot
from engine.combat.state import Mark
from engine.core.measures import FEET

CONE: Final = "cone"
LINE: Final = "line"
CYLINDER: Final = "cylinder"
SHAPES: Final = (CONE, LINE, CYLINDER)


def length_of(shape: str, rank: int) -> float:
    """For a power whose ball has a radius of this Distance rank. A cylinder's is its radius."""
    return FEET.at(rank + (1 if shape == CONE else 2 if shape == LINE else -1))


def lay_out(zone: Mark, shape: str, rank: int, start: Spot, goal: Spot) -> None:
    """A cone or a line runs from the start through the goal. A cylinder stands round the goal."""
    feet = length_of(shape, rank)
    if shape == CONE:
        zone.spot = start
        zone.toward = start.toward(goal.at_height(start.z), feet)
        zone.size = feet
    elif shape == LINE:
        zone.spot = start.at_height(0.0)
        zone.toward = zone.spot.toward(goal.at_height(0.0), feet)
        zone.size = FEET.at(rank - 3) / 2
        zone.second = round(max(BESIDE, 2 * zone.size))
    else:
        zone.spot = goal.at_height(0.0)
        zone.size = feet
        zone.second = round(max(BESIDE, FEET.at(rank + 1)))
