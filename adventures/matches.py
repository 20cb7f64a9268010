"""Mirror matches between random legal builds, for training agents and for testing them."""

from random import Random
from typing import Any

from adventures.casting import archetypes, invent
from engine.sheets.encounter import Encounter

KINDS = ["duels", "teams", "bosses"]
# The two series share no builds, and nothing is ever tuned on the second.
TRAINING = "training"
UNSEEN = "unseen"


def mirror_match(kind: str, number: int, series: str = UNSEEN) -> Encounter:
    """Both sides have the same builds and points, and nobody has a personality or Extra Effort."""
    rng = Random(f"{series} {kind} {number}")
    level = rng.randint(8, 12)

    def entry(rank: str, pl: int, count: int = 1) -> dict[str, Any]:
        sheet = invent(rng.choice(list(archetypes())), pl, rank, rng.getrandbits(48))
        return {"sheet": sheet, "count": count}

    side = [entry("boss" if kind == "bosses" else "major", level)]
    if kind == "teams":
        side += [entry(rng.choice(["major", "major", "elite"]), level) for _ in range(rng.randint(1, 3))]
    if kind == "bosses":
        side += [entry(rng.choice(["minion", "minion", "mundane"]), level - 2, rng.randint(3, 6))]
    points = rng.choice([40, 70, 100])
    players = 1 if kind == "bosses" else len(side)
    return Encounter.model_validate(
        {
            "name": f"{kind} {number}",
            "heroes": [each | {"player": "one"} for each in side] if players == 1 else side,
            "villains": side,
            "hero_points": points,
            "villain_points": points * players,
            "extra_effort": False,
            "distance": rng.choice([10, 30, 30, 60]),
            "cover": [{"at": [way * 20, way * 8]} for way in (1, -1)] if rng.random() < 0.3 else [],
        }
    )
