"""The plan of an installation, and the strength of each part (L1415-1437, L3503)."""

import math
from typing import ClassVar, Final, final

from engine.combat.decisions import Roll
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.marks import put
from engine.combat.modes import NONE, TOTAL, step
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.rules.actions.defend import UNUSED, apply_guard
from engine.rules.gear.bodies import defend_itself, fitted, gear_of, owner_of, rank_name, systems, title_deed
from engine.rules.gear.fittings import Fortified
from engine.rules.gear.homes import INSTALLATION_GROWTH, Gear, space
from engine.rules.gear.shelling import share_die
from engine.rules.gear.systems import Immunity
from engine.rules.objects.collateral import expose_to_areas
from engine.rules.objects.sorts import INERT
from engine.rules.objects.things import intact, make_object
from engine.rules.objects.walls import DOOR, LOCKED, TO_CEILING, wall_zone

# Steps of durability: two below 0 lower the rank, and two above add Resistance.
WINDOW: Final = -2
INNER_DOOR: Final = -1
OUTER_DOOR: Final = 0
INNER_WALL: Final = 1
OUTER_WALL: Final = 2
NAMES: Final = ["window", "inner door", "door", "inner wall", "wall"]
SMALLEST_SIDE: Final = 30.0  # feet, at Size rank 0
OPENING: Final = 6.0
PARTITION: Final = 2 / 3  # of the way to the back
PART_SIZE: Final = -2


def side_of(gear: Gear) -> float:
    """Its floor grows with its space."""
    return max(2 * OPENING, SMALLEST_SIDE * math.sqrt(gear.space(False) / space(INSTALLATION_GROWTH)))


@final
class Part:
    def __init__(self, grade: int, start: Spot, end: Spot) -> None:
        self.grade = grade
        self.start = start
        self.end = end

    def is_among(self, kinds: list[str]) -> bool:
        door = self.grade in (INNER_DOOR, OUTER_DOOR)
        own = ["interior" if self.grade in (INNER_DOOR, INNER_WALL) else "exterior"]
        own += ["doors"] if door else [] if self.grade == WINDOW else ["walls"]
        own += ["front door"] if self.grade == OUTER_DOOR else ["inner door"] if door else []
        return not kinds or any(kind in own for kind in kinds)


def _pierced(grade: int, opening: int, start: Spot, end: Spot) -> list[Part]:
    half = start.distance(end) / 2
    near = start.toward(end, half - OPENING / 2)
    far = start.toward(end, half + OPENING / 2)
    return [Part(opening, near, far), Part(grade, start, near), Part(grade, far, end)]


def plan(site: Mark) -> list[Part]:
    """From the middles of its front and back, and half its width. The front door comes first."""
    front = site.spot
    back = site.toward
    assert front is not None and back is not None
    north = front.y + site.size
    south = front.y - site.size
    inner = front.x + (back.x - front.x) * PARTITION
    parts = _pierced(OUTER_WALL, OUTER_DOOR, Spot(front.x, south), Spot(front.x, north))
    parts += _pierced(INNER_WALL, INNER_DOOR, Spot(inner, south), Spot(inner, north))
    for y in (north, south):
        parts += _pierced(OUTER_WALL, WINDOW, Spot(front.x, y), Spot(back.x, y))
    return parts + [Part(OUTER_WALL, Spot(back.x, south), Spot(back.x, north))]


def build_part(fight: Fight, core: Combatant, part: Part) -> Combatant:
    gear = gear_of(fight, core)
    grade = min(OUTER_WALL, part.grade + fitted(fight, gear, Fortified.id))
    immunities = [
        text
        for each in systems(fight, gear, Immunity)
        if "occupants" not in each.words and part.is_among(each.parts())
        for text in each.texts()
    ]
    pl = core.character.pl
    body = make_object(
        fight,
        f"{gear.upgrade.title} {NAMES[part.grade - WINDOW]}",
        part.start.toward(part.end, part.start.distance(part.end) / 2),
        pl - gear.trade,
        pl + gear.trade,
        INERT,
        rank_name(owner_of(fight, core), max(0, -grade)),
        PART_SIZE,
        10,
        {"utilities": immunities},
    )
    mark = Mark(SECTION, core.index, SCENE_END, UNUSED, UNUSED)
    mark.size = float(step(grade))
    body.marks.append(mark)
    expose_to_areas(body)
    raise_part(fight, body, part)
    return body


def raise_part(fight: Fight, body: Combatant, part: Part) -> None:
    bits = DOOR | LOCKED if part.grade == OUTER_DOOR else DOOR if part.grade == INNER_DOOR else 0
    height = max(fight.field.ceiling, OPENING) + OPENING
    opacity = NONE if part.grade == WINDOW else TOTAL
    put(fight, None, wall_zone(body, part.start, part.end, height, opacity, bits | TO_CEILING))


def parts_of(fight: Fight, core: Combatant) -> list[Combatant]:
    return [fight.combatants[index] for index in title_deed(core).numbers or []]


@final
class Section(Rule):
    """Its mark is on each part. The source is the installation, `size` a bonus, and the rest a guard."""

    id: ClassVar[str] = "scenery.section"
    name: ClassVar[str] = "Walls, Doors and Windows"
    summary: ClassVar[str] = (
        "An installation's parts go by its PL: outer walls +5 Resistance and inner +2, inner doors a rank "
        "lower and windows two."
    )
    ruling: ClassVar[str] = (
        "Each stretch of wall breaks as a whole. An area over a quarter of the floor rolls to hit each part, "
        "and one Resistance die serves for them all. Against a smaller area, each rolls for itself."
    )
    core: ClassVar[bool] = True

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        strike.resistance_circumstance += int(mark.size)
        if intact(strike.fight.combatants[mark.source]):
            apply_guard(mark, strike)

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        share_die(roll.fight.combatants[mark.source], roll)

    def mark_after_roll(self, mark: Mark, roll: Roll) -> None:
        share_die(roll.fight.combatants[mark.source], roll)

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        core = strike.fight.combatants[mark.source]
        defend_itself(strike.fight, core, strike.attacker, strike.target.spot, True)


SECTION: Final = Section()
