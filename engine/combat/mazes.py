"""The way through more walls than a search of the nearest corners can manage."""

import heapq
from collections.abc import Callable
from typing import Final, final

from engine.combat.field import Spot
from engine.combat.state import Combatant, Fight
from engine.combat.ways import OOZING, PAST_OBSTACLES

MAPS_KEPT: Final = 64
WAYS_KEPT: Final = 256  # on each
END_OF_A_WALL: Final = 4.0  # feet: corners this close are either side of one

Passable = Callable[[Spot, Spot], bool]


@final
class Maze:
    """The corners worth turning at, and which of them are in a straight line of each other."""

    def __init__(self, corners: list[Spot]) -> None:
        self.corners = corners
        self.links: dict[int, list[int]] = {}
        self.ways: dict[str, list[Spot] | None] = {}  # found already, by their two ends

    def onward(self, at: int, is_open: Passable) -> list[int]:
        if at not in self.links:
            here = self.corners[at]
            self.links[at] = [to for to in range(len(self.corners)) if is_open(here, self.corners[to])]
        return self.links[at]


_MAZES: Final[dict[str, Maze]] = {}


def _runs_on(corner: Spot, shape: list[Spot], is_open: Passable) -> bool:
    """Whether another wall carries straight on from this end, so that there is nothing to turn round."""
    for other in shape:
        half = corner.distance(other) / 2
        if 0.0 < half <= END_OF_A_WALL / 2:
            if not is_open(corner.toward(other, half - 0.001), corner.toward(other, half + 0.001)):
                return True
    return False


def _maze(fight: Fight, who: Combatant, height: float, flying: bool, is_open: Passable) -> Maze:
    field = fight.field
    shapes: list[list[Spot]] = []
    # The key is all that could decide whether one corner can be reached from another.
    parts = [f"{who.side} {height} {flying} {field.half_width} {field.half_depth}"]
    for zone in fight.zones:
        shape = zone.rule.zone_corners(fight, zone)
        if shape:
            shapes.append([corner.at_height(height) for corner in shape])
            side = -1 if zone.source < 0 else fight.combatants[zone.source].side
            ends = f"{shape[0].x} {shape[0].y} {shape[0].z} {shape[2].x} {shape[2].y}"
            parts.append(f"{ends} {zone.second} {zone.numbers} {side} {zone.heeded_by(who)}")
    key = ";".join(parts)
    # What stops a projection or an ooze can change from one moment to the next.
    slippery = who.kit.ways & (PAST_OBSTACLES | OOZING) != 0
    maze = None if slippery else _MAZES.get(key)
    if maze is None:
        corners: list[Spot] = []
        for shape in shapes:
            for corner in shape:
                if field.inside(corner).distance(corner) == 0.0 and not _runs_on(corner, shape, is_open):
                    corners.append(corner)
        maze = Maze(corners)
        if len(_MAZES) >= MAPS_KEPT:
            _MAZES.clear()
        if not slippery:
            _MAZES[key] = maze
    return maze


def thread(
    fight: Fight, who: Combatant, start: Spot, goal: Spot, flying: bool, is_open: Passable
) -> list[Spot] | None:
    """The corners to go by, and then the goal."""
    maze = _maze(fight, who, start.z, flying, is_open)
    ends = f"{start.x} {start.y} {goal.x} {goal.y} {goal.z}"
    if ends not in maze.ways:
        if len(maze.ways) >= WAYS_KEPT:
            maze.ways.clear()
        maze.ways[ends] = _search(maze, start, goal, is_open)
    return maze.ways[ends]


def _search(maze: Maze, start: Spot, goal: Spot, is_open: Passable) -> list[Spot] | None:
    """A*, testing each line only once it is needed."""
    corners = maze.corners
    # The whole length at best, the length so far, a corner, and the one before it.
    waiting = [
        (start.distance(corners[at]) + goal.distance(corners[at]), start.distance(corners[at]), at, -1)
        for at in range(len(corners))
    ]
    heapq.heapify(waiting)
    before: dict[int, int] = {}
    while waiting:
        _, feet, at, previous = heapq.heappop(waiting)
        here = corners[at]
        if at in before or (previous < 0 and not is_open(start, here)):
            continue
        before[at] = previous
        if is_open(here, goal):
            spots = [goal]
            while at >= 0:
                spots.append(corners[at])
                at = before[at]
            return spots[::-1]
        for to in maze.onward(at, is_open):
            if to not in before:
                further = feet + here.distance(corners[to])
                heapq.heappush(waiting, (further + goal.distance(corners[to]), further, to, at))
    return None
