"""A sample of the random fights that `make prove` plays."""

import os

import pytest

from tests.random_fights import BOUTS, failures, play, repeating


@pytest.mark.parametrize("number", range(0, 30 * BOUTS, BOUTS), ids=repeating)
def test_a_random_fight_is_legal_throughout_and_ends(number):
    play(number)


def crash_in_the_fourth(seed, current):
    if current.value <= seed * BOUTS + 3:
        current.value = seed * BOUTS + 3
        os._exit(1)
    current.value = (seed + 1) * BOUTS


def test_a_crash_gives_the_command_that_repeats_it():
    assert failures(1, crash_in_the_fourth) == [f"python -m tests.random_fights {BOUTS + 3}"]
