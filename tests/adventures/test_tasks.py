import pytest

from tests.scripted import sheet
from tests.stories import FORK, TASK, Run


@pytest.mark.rule("task-failure.opportunity-failure")
@pytest.mark.rule("hp-award.challenge-rewards")
@pytest.mark.parametrize(("dice", "outcome"), [([16], "won"), ([11, 11], "won"), ([11, 10], "lost")])
def test_a_task_gathers_degrees_until_its_rounds_run_out(dice, outcome):
    run = Run({"wall": {"title": "Wall", "task": TASK, "next": FORK}}, dice=dice)
    assert (run.outcome, run.purse.points) == (outcome, 140)


def test_a_sufficient_approach_needs_no_roll_but_does_need_the_trait():
    task = TASK | {"approaches": [{"text": "Fly over", "needs": "Flight"}, *TASK["approaches"]]}
    scenes = {"wall": {"title": "Wall", "task": task, "next": FORK}}
    assert Run(scenes, sheet("Hero", utilities=["Flight"])).outcome == "won"
    assert Run(scenes, dice=[1, 1]).outcome == "lost"


def test_a_task_check_can_be_rerolled_at_the_price_of_a_skill():
    run = Run(
        {"wall": {"title": "Wall", "task": TASK, "next": FORK}}, dice=[1, 6], answers=["reroll: Reroll"]
    )
    assert (run.outcome, run.purse.points) == ("won", 120)
