"""A sample of the random fights that `make prove` plays."""

import pytest

from tests import random_fights
from tests.random_fights import BOUTS, failures, play, repeating


@pytest.mark.parametrize("number", range(0, 30 * BOUTS, BOUTS), ids=repeating)
def test_a_random_fight_is_legal_throughout_and_ends(number):
    play(number)


def test_a_failure_gives_the_command_that_repeats_it(monkeypatch):
    def crash(number, lineup):
        assert number != BOUTS + 3, "broken"

    monkeypatch.setattr(random_fights, "play", crash)
    (failure,) = failures(1)
    assert failure.startswith(f"python -m tests.random_fights {BOUTS + 3}  # AssertionError")
