"""Matches between random legal builds, for training agents and for testing them."""

from collections.abc import Callable
from random import Random
from typing import Any

from adventures.casting import archetypes, invent
from engine.combat.conditions import TREE_NAMES
from engine.core.ranks import ELITE, RANKS, power_rating, power_value
from engine.core.traits import STATS
from engine.sheets.encounter import Encounter

KINDS = ["duels", "teams", "bosses"]
# The two series share no builds, and nothing is ever tuned on the second.
TRAINING = "training"
UNSEEN = "unseen"
MOST_ALIKE = 8
PLAIN_EXTRAS = ["Ranged", "Brutal", "Cumulative", "Battering", "Penetrating"]

Keys = dict[str, Any]


def _entry(rng: Random, rank: str, pl: int, count: int = 1) -> Keys:
    return {"sheet": invent(rng.choice(list(archetypes())), pl, rank, rng.getrandbits(48)), "count": count}


def mirror_match(kind: str, number: int, series: str = UNSEEN) -> Encounter:
    """Both sides have the same builds and points, and nobody has a personality or Extra Effort."""
    return _mirror(Random(f"{series} {kind} {number}"), kind, number, _entry)


def _mirror(rng: Random, kind: str, number: int, entry: Callable[[Random, str, int, int], Keys]) -> Encounter:
    level = rng.randint(8, 12)

    side = [entry(rng, "boss" if kind == "bosses" else "major", level, 1)]
    if kind == "teams":
        side += [
            entry(rng, rng.choice(["major", "major", "elite"]), level, 1) for _ in range(rng.randint(1, 3))
        ]
    if kind == "bosses":
        side += [entry(rng, rng.choice(["minion", "minion", "mundane"]), level - 2, rng.randint(3, 6))]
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


def mixed_match(number: int, series: str) -> Encounter:
    """Majors against a side of any ranks and PL, of anything from half to twice their Power Value."""
    rng = Random(f"{series} mixed {number}")
    level = rng.randint(8, 12)
    heroes = [_entry(rng, "major", level) for _ in range(rng.randint(1, 3))]
    budget = len(heroes) * power_value(0) * 2 ** rng.uniform(-1, 1)
    villains = []
    for rank in rng.sample(list(RANKS), rng.randint(1, 2)):
        pl = level + rng.randint(-2, 1)
        count = round(budget / 1.5 / power_value(power_rating(pl, RANKS[rank], series_pl=level)))
        villains.append(_entry(rng, rank, pl, max(1, min(MOST_ALIKE, count))))
    return Encounter.model_validate(
        {
            "name": f"mixed {number}",
            "heroes": heroes,
            "villains": villains,
            "hero_points": rng.choice([0, 30, 60, 100]),
            "villain_points": rng.choice([0, 30, 60, 100]),
            "extra_effort": False,
        }
    )


def _plain(rng: Random, rank: str, level: int, count: int) -> Keys:
    offense, defense = rng.randint(-3, 3), rng.randint(-3, 3)
    stats = [level + offense, level + defense, level - offense, level - defense, level]
    powers = {}
    for tree in rng.sample(TREE_NAMES, 1 if RANKS[rank] < ELITE else 3):
        extras = ", ".join(rng.sample(PLAIN_EXTRAS, 2))
        powers[tree.title()] = f"Attack ({rng.choice(['Contact', 'Flash'])}/Energy; {tree} Tree; {extras})"
    sheet = {"name": rank.title(), "pl": level, "rank": rank, "stats": dict(zip(STATS, stats, strict=True))}
    return {"sheet": sheet | {"powers": powers, "measures": {"range": 2}}, "count": count}


def plain_match(number: int, series: str) -> Encounter:
    """A mirror match of builds with nothing but attacks, which plays many times as fast."""
    return _mirror(Random(f"{series} plain {number}"), KINDS[number % len(KINDS)], number, _plain)
