"""Where is meant: "beside X", "30 ft north", "in cover"."""

import re
from typing import Any

from engine.combat.modes import FULL, NONE, PARTIAL
from engine.combat.state import Fight
from engine.sheets.scenery import FARTHEST
from solo.gm.places import FAR, NEAR, NEXT_TO, Place
from solo.gm.reading.names import Names, abbreviates, pieces
from solo.gm.scene import Refused

GAPS = {"beside": NEXT_TO, "to": NEXT_TO, "next": NEXT_TO, "near": NEAR, "far": FAR, "away": FAR}
DIAGONAL = 0.5**0.5
COMPASS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}
HEADINGS = COMPASS | {
    f"{first}{second}": (COMPASS[second][0] * DIAGONAL, COMPASS[first][1] * DIAGONAL)
    for first in ("north", "south")
    for second in ("east", "west")
}
PLACE_WORDS = {*GAPS, *HEADINGS, "at", "behind", "up", "down", "in", "into", "out", "cover"}
COVER = re.compile(
    r"(?:^| )(?:(?P<out>out of|no) |in |into |to )?(?P<level>full |partial )?cover$", re.IGNORECASE
)
NUMBER = r"(-?[0-9]{1,6})"
ADVICE = (
    "say where: beside X, near X, far from X, in cover, in full cover, out of cover, up 30 or down. "
    "On a map, also 20 from X, 30 north, at 10,-5 or behind the crates."
)


def read_place(fight: Fight, words: list[str]) -> tuple[Place, int | None]:
    """A place, and the level of cover if that is said too."""
    text = " ".join(word for word in words if word.lower() not in ("ft", "feet"))
    text = re.sub(r"(?<=[0-9])(ft|')", "", text)
    cover = None
    if match := COVER.search(text):
        cover = NONE if match["out"] else FULL if (match["level"] or "").lower() == "full " else PARTIAL
        text = text[: match.start()].removesuffix(" and")
    if not text and cover is not None:
        return Place(), cover
    return Place(**_keys(fight, text)), cover


def _keys(fight: Fight, text: str) -> dict[str, Any]:
    lower = text.lower()
    if match := re.fullmatch(rf"(?:at |to )?{NUMBER} {NUMBER}(?: {NUMBER})?", lower):
        return {"at": (int(match[1]), int(match[2])), "height": match[3] and _feet(match[3])}
    if match := re.fullmatch(rf"{NUMBER} (\w+)|(\w+) {NUMBER}", lower):
        way, feet = match[2] or match[3], match[1] or match[4]
        if way == "up":
            return {"height": _feet(feet)}
        if way in HEADINGS:
            return {"shift": tuple(_feet(feet) * part for part in HEADINGS[way])}
    if lower in ("up", "down"):
        return {"height": 30 if lower == "up" else 0}
    first, *rest = text.split() or [""]
    if first.lower() == "behind":
        return {"behind": _piece_of_cover(fight, " ".join(rest))}
    if first.lower() not in GAPS and not (re.fullmatch(NUMBER, first) and rest[:1] == ["from"]):
        raise Refused(ADVICE)
    anchor, left = Names(fight).one(rest[1:] if rest[:1] in (["from"], ["to"]) else rest)
    if left:
        raise Refused(f"'{' '.join(left)}' is more than was expected. {ADVICE.capitalize()}")
    return {"anchor": anchor.index, "feet": GAPS.get(first.lower()) or _feet(first)}


def _feet(number: str) -> int:
    if not 0 <= int(number) <= FARTHEST:
        raise Refused(f"a distance is from 0 to {FARTHEST:,.0f} feet.")
    return int(number)


def _piece_of_cover(fight: Fight, name: str) -> int:
    typed = [piece for piece in pieces(name) if piece not in ("the", "a")]
    for at, piece in enumerate(fight.field.cover):
        if abbreviates(typed, pieces(piece.name)):
            return at
    there = ", ".join(piece.name for piece in fight.field.cover)
    raise Refused((f"the cover here is {there}. " if there else "") + "'in cover' works anywhere.")
