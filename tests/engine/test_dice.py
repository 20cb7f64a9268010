from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.dice import Dice, stream


def rolls(dice, count=30, sides=20):
    return [dice.roll(sides) for _ in range(count)]


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


@given(st.integers())
def test_a_seed_always_gives_the_same_rolls(seed):
    assert rolls(stream(seed, "dice")) == rolls(stream(seed, "dice"))


@pytest.mark.parametrize("other", [(2, "dice"), (-1, "dice"), (1, "ai"), (1, "oracle"), (1, "dice", 1)])
def test_each_seed_owner_and_game_has_its_own_stream(other):
    assert rolls(stream(1, "dice")) != rolls(stream(*other))


def test_thinking_does_not_move_the_tables_dice():
    table, thinking = stream(1, "dice"), stream(1, "ai")
    mixed = [(thinking.roll(20), table.roll(20))[1] for _ in range(30)]
    assert mixed == rolls(stream(1, "dice"))


@given(st.integers(), st.integers(0, 50))
def test_saved_dice_go_on_where_they_stopped(seed, used):
    dice = stream(seed, "dice")
    rolls(dice, used)
    assert rolls(Dice(dice.state())) == rolls(dice)


@pytest.mark.parametrize("sides", [1, 2, 6, 20, 100])
def test_a_die_shows_all_of_its_faces_and_no_others(sides):
    assert set(rolls(stream(1, "dice"), 2000, sides)) == set(range(1, sides + 1))


# The bounds are the 99.9th percentiles for 19 and 399 degrees of freedom.
def test_the_first_roll_of_each_game_in_a_series_is_fair():
    assert chi_squared(Counter(stream(1, "dice", game).roll(20) for game in range(4000)), 20) < 43.8


def test_one_roll_says_nothing_about_the_next():
    pairs = Counter(list(pairwise(rolls(stream(1, "dice"), 20_000)))[::2])
    assert len(pairs) == 400
    assert chi_squared(pairs, 400) < 492
