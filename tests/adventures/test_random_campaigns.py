import pytest

from adventures.interlude import Plan
from solo.stories import Setup
from tests.campaigns import tale
from tests.random_campaigns import TROUBLES, Monkey
from tests.scripted import sheet


@pytest.mark.parametrize("seed", range(3))
def test_a_monkey_plays_a_short_campaign(seed, tmp_path):
    heroes, allies = [sheet("Ann", complications=TROUBLES[2:])], [sheet("Bo")] * (seed % 2)
    plan = Plan(adventure=tale(), heroes=heroes, allies=allies, lethal=seed == 2)
    monkey = Monkey(seed, tmp_path, Setup(seed=seed, campaign=plan), whims=25)
    monkey.go_on = lambda: monkey.game.go_on(Plan(adventure=tale("Another")))
    monkey.play(2)
    assert monkey.game.story.finished
