import pytest

from tests.scripted import sheet
from tests.stories import Run

PROJECT = {
    "text": "Dig",
    "skills": ["expertise"],
    "dc": 11,
    "milestones": [{"successes": 3, "text": "Gold.", "sets": "gold", "surge": "Reroll"}],
}


@pytest.mark.rule("downtime.accomplish-task")
@pytest.mark.rule("downtime.take-it-easy")
@pytest.mark.worked(51)
def test_downtime_banks_points_reaches_milestones_and_forgives_failure():
    scenes = {
        "rest": {"title": "Rest", "downtime": {"actions": 3, "projects": [PROJECT]}, "next": "fork"},
        "fork": {
            "title": "Fork",
            "choices": [{"text": "Rich", "to": "won", "needs": "gold"}, {"text": "Poor", "to": "lost"}],
        },
    }
    # A failure, a rest, and then 14 + 5 + 2 for three degrees.
    run = Run(scenes, dice=[1, 14], answers=["downtime: Dig", "downtime: Take it easy"])
    assert run.outcome == "won"
    assert (run.purse.points, run.purse.earmarked, run.purse.earmarked_for) == (125, 30, ["surge.reroll"])


def downtime(actions, project, **keys):
    rest = {"title": "Rest", "downtime": {"actions": actions, "projects": [PROJECT | project]}, "next": "won"}
    return Run({"rest": rest}, hero_points=0, **keys)


@pytest.mark.parametrize(
    ("dc", "successes", "points", "reached"),
    [
        pytest.param(16, 5, 75, 3, marks=pytest.mark.worked(52)),
        pytest.param(21, 25, 500, 6, marks=pytest.mark.worked(53)),
    ],
)
def test_each_downtime_success_banks_its_dc_less_1(dc, successes, points, reached):
    milestones = [{"successes": count, "text": "More."} for count in (1, 3, 5, 10, 15, 25)]
    actions = 5
    degrees = successes // actions
    hero = sheet("Hero", skills={"expertise": dc - 11 + 5 * (degrees - 1)})
    run = downtime(actions, {"dc": dc, "milestones": milestones}, hero=hero, dice=[11] * actions)
    assert (run.purse.earmarked, sum(event["kind"] == "milestone" for event in run.log)) == (points, reached)


@pytest.mark.worked(62)
@pytest.mark.parametrize(("rests", "points", "bonus"), [(3, 60, 6), (2, 40, 4)])
def test_taking_it_easy_adds_up(rests, points, bonus):
    run = downtime(rests + 1, {}, dice=[11], answers=["downtime: Take it easy"] * rests)
    assert (run.purse.points, run.table.rolled[0][2].modifier) == (points, bonus)
