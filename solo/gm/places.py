"""Where people are, in words and back again."""

import re
from math import atan2, cos, sin, tau

from pydantic import BaseModel, Field

from engine.combat.field import BESIDE, Spot
from engine.combat.health import SLACK
from engine.combat.movement import nearest
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.terrain import aloft, barriers, grounded
from engine.rules.actions.attacks import roll_call
from engine.sheets.scenery import FARTHEST

# Feet. Near is within one ordinary move.
NEXT_TO = 4.0
NEAR = 25.0
FAR = 90.0
NEAR_ENOUGH = 36.0  # to be called near
ELBOW_ROOM = 2.5
BEARINGS = 16
POINT = r"\[-?[\d.]+(?:, -?[\d.]+)+\]"
COORDINATES = re.compile(
    rf", (?:within \S+ ft of {POINT}|(?:\S+ ft wide,|in a cone) from {POINT} to {POINT})"
)


class Place(BaseModel, frozen=True):
    """With nothing set, it is where they already are."""

    anchor: int | None = None  # a combatant
    feet: float = Field(default=NEXT_TO, ge=0, le=FARTHEST)  # from the anchor
    shift: tuple[float, float] | None = None  # east and north
    at: tuple[float, float] | None = None
    behind: int | None = None  # a piece of the field's cover
    height: float | None = Field(default=None, ge=0, le=FARTHEST)

    def spot(self, fight: Fight, who: Combatant) -> Spot:
        spot = who.spot
        if self.anchor is not None:
            spot = spot_near(fight, who, fight.combatants[self.anchor], self.feet)
        elif self.shift is not None:
            spot = Spot(spot.x + self.shift[0], spot.y + self.shift[1], spot.z)
        elif self.at is not None:
            spot = Spot(*self.at, spot.z)
        elif self.behind is not None:
            foe = nearest(who, fight.foes(who)) or who
            spot = fight.field.cover[self.behind].spot.toward(foe.spot.at_height(0.0), -3.0)
        if self.height is not None:
            spot = spot.at_height(self.height)
        elif not who.kit.flies and self != Place():
            spot = grounded(fight, spot)
        return fight.field.inside(spot)


def spot_near(fight: Fight, who: Combatant, anchor: Combatant, feet: float) -> Spot:
    """On the side that it is coming from, unless another is clearer of walls, the edge and other people."""
    centre = anchor.spot
    height = centre.z if feet <= BESIDE or not aloft(fight, centre) else min(who.spot.z, centre.z)
    coming = atan2(who.spot.y - centre.y, who.spot.x - centre.x)
    turns = sorted(range(1 - BEARINGS // 2, BEARINGS // 2 + 1), key=abs)
    spots = [
        fight.field.inside(Spot(centre.x + feet * cos(angle), centre.y + feet * sin(angle), height))
        for angle in (coming + tau * turn / BEARINGS for turn in turns)
    ]

    def faults(spot: Spot) -> tuple[int, bool, int]:
        crowding = sum(
            other.spot.distance(spot)
            < (BESIDE + 1 if other.side != who.side and feet > BESIDE else ELBOW_ROOM)
            for other in fight.combatants
            if other.present() and other is not who and other is not anchor
        )
        short = max(0.0, min(feet, FAR / 2) - spot.distance(centre))
        return round(short), bool(barriers(fight, centre, spot)), crowding

    spot = min(spots, key=faults)
    return spot if who.kit.flies else grounded(fight, spot)


def whereabouts(fight: Fight, who: Combatant) -> str:
    """As against the other side."""
    foes = [foe for foe in (fight.combatants if who.side == NEUTRAL else fight.foes(who)) if foe.standing()]
    foes = [foe for foe in foes if foe.side != NEUTRAL]
    beside = [foe for foe in foes if who.spot.distance(foe.spot) <= BESIDE + SLACK]
    near = [foe for foe in foes if who.spot.distance(foe.spot) <= NEAR_ENOUGH]
    closest = nearest(who, foes)
    parts = [f"beside {roll_call(beside)}" if beside else f"near {roll_call(near)}" if near else "far off"]
    if aloft(fight, who.spot):
        parts.append("in the air")
    if closest is not None:
        parts += [
            f"behind {piece.name}" for piece in fight.field.cover if piece.shields(who.spot, closest.spot)
        ]
    return ", ".join(parts)


def unmapped(text: str) -> str:
    """Without the coordinates that describe a region."""
    return COORDINATES.sub(", in one part of the scene", text)
