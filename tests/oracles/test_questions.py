from collections import Counter

import pytest

from engine.core.dice import stream
from oracles.questions import MEANINGS, ODDS, ask, read_roll


@pytest.mark.parametrize("odds", ODDS)
def test_each_level_of_odds_gives_its_share_of_yeses_and_all_six_answers(odds):
    answers = [read_roll(roll, odds) for roll in range(1, 101)]
    assert sum(answer.yes for answer in answers) == ODDS[odds]
    assert list(dict.fromkeys(answer.text for answer in answers)) == list(MEANINGS)


def test_asking_follows_the_odds():
    dice = stream(1, "oracle")
    words = Counter(ask(dice, "likely").word for _ in range(3000))
    assert words["yes"] / 3000 == pytest.approx(0.7, abs=0.03)
