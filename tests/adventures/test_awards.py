import pytest

from engine.combat.conditions import EPISODE, ROUND, SCENE
from engine.rules.complications import award
from tests.scripted import sheet
from tests.stories import FORK, TASK, Run


@pytest.mark.parametrize(
    ("tier", "duration", "recoverable", "points"),
    [
        (1, SCENE, False, 40),
        (2, SCENE, True, 40),
        (3, ROUND, False, 40),
        (3, SCENE, False, 80),
        (2, ROUND, False, 20),
    ]
    + [(0, ROUND, False, 5), (1, ROUND, False, 10), (1, EPISODE, False, 80)],
)
def test_a_complication_is_priced_by_its_tier_and_duration(tier, duration, recoverable, points):
    assert award(tier, duration, recoverable) == points


def test_the_heros_own_complication_hinders_the_scene_and_pays_afterwards():
    hero = sheet("Hero", complications=[{"name": "Vertigo", "condition": "Disabled"}])
    scene = {
        "title": "Wall",
        "task": TASK,
        "next": FORK,
        "complication": {"name": "Rain", "condition": "Dazed"},
    }
    run = Run({"wall": scene}, hero, dice=[15, 16])
    assert (run.outcome, run.purse.points, run.conditions()) == ("lost", 100 + 60 + 40, [])


@pytest.mark.rule("hp-award.challenge-rewards")
def test_losing_a_fight_pays_all_its_villain_points_and_moves_the_story_on():
    fight = {"villains": [{"sheet": sheet("Foe")}], "villain_points": 500}
    run = Run(
        {"brawl": {"title": "Brawl", "fight": fight, "next": FORK}}, dice=[20, 1], answers=["turn: Surrender"]
    )
    # The pool is cut to the 100 Hero Points in play, and an even fight is a 40-point challenge.
    assert (run.outcome, run.purse.points) == ("lost", 100 + 100 + 40)
