"""Choosing by dice."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

from engine.core.dice import Dice

T = TypeVar("T")
GRAIN = 2**30
MOST_DICE = 20
MOST_PIPS = 1000  # on all the dice together
EXPRESSION = re.compile(r"([0-9]{0,4})d([0-9]{1,6}|%)([-+][0-9]{1,6})?")


def any_of(dice: Dice, items: Sequence[T]) -> T:
    return items[dice.roll(len(items)) - 1]


def by_weight(dice: Dice, weights: dict[T, float]) -> T:
    marks = list(accumulate(weights.values()))
    return list(weights)[bisect(marks, marks[-1] * (dice.roll(GRAIN) - 1) / GRAIN)]


def is_dice(text: str) -> bool:
    return EXPRESSION.fullmatch("".join(text.lower().split())) is not None


@lru_cache(100)
def totals(expression: str) -> dict[int, float]:
    """The ways of making each total of "2d6+1", "d%" or "d66", lowest first. Raises ValueError."""
    match = EXPRESSION.fullmatch("".join(expression.lower().split()))
    if match is None:
        raise ValueError(f"'{expression[:40]}' is not a roll of dice, such as d20, 2d6+1, d% or d66.")
    count, sides, bonus = int(match[1] or 1), int(match[2].replace("%", "100")), int(match[3] or 0)
    if not (1 <= count <= MOST_DICE and 1 <= count * sides <= MOST_PIPS):
        raise ValueError(f"a roll has 1 to {MOST_DICE} dice, with at most {MOST_PIPS} sides between them.")
    if (count, sides) == (1, 66):
        return {10 * tens + units + bonus: 1 for tens in range(1, 7) for units in range(1, 7)}
    ways = Counter([bonus])
    for _ in range(count):
        before, ways = ways, Counter()
        for total, number in before.items():
            ways.update({total + face: number for face in range(1, sides + 1)})
    return dict(sorted(ways.items()))
