import pytest

from adventures.director import Director
from adventures.script import Adventure
from engine.combat.conditions import EPISODE, ROUND, SCENE
from engine.core.dice import stream
from engine.rules.complications import award
from engine.sheets.sheet import Sheet
from tests.scripted import ScriptedTable, sheet

TASK = {
    "goal": "Climb.",
    "degrees": 2,
    "rounds": 2,
    "approaches": [{"text": "Climb", "skill": "prowess", "dc": 11}],
}
ENDS = {"won": {"title": "Won", "ending": "won"}, "lost": {"title": "Lost", "ending": "lost"}}
FORK = {"win": "won", "lose": "lost"}
PROJECT = {
    "text": "Dig",
    "skills": ["expertise"],
    "dc": 11,
    "milestones": [{"successes": 3, "text": "Gold.", "sets": "gold", "surge": "Reroll"}],
}


class Run:
    def __init__(self, scenes, hero=None, dice=(), answers=(), **keys):
        adventure = Adventure.model_validate({"name": "Tale", "scenes": scenes | ENDS} | keys)
        self.table = ScriptedTable()
        self.table.dice.extend(dice)
        self.table.answers.extend(answers)
        self.director = Director(adventure, Sheet.model_validate(hero or sheet("Hero")), self.table)
        self.log = []
        self.on_entry = {}
        while not self.director.finished:
            self.on_entry.setdefault(self.director.progress.scene, self.conditions())
            self.director.step(self.log, stream(1, "oracle"))
        assert not self.table.dice and not self.table.answers
        self.outcome = self.director.progress.outcome
        self.purse = self.director.hero.seat.purse

    def conditions(self):
        return [held.kind.name for held in self.director.hero.health.conditions]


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


def test_extra_effort_lasts_through_the_following_scene_and_no_longer():
    scenes = {
        "one": {"title": "One", "task": TASK, "next": "talk"},
        "talk": {"title": "Talk", "next": "two"},
        "two": {"title": "Two", "task": TASK, "next": FORK},
    }
    run = Run(scenes, dice=[1, 6, 16], answers=["reroll: Reroll"], hero_points=0)
    assert (run.on_entry["two"], run.on_entry["won"]) == (["Fatigued"], [])


def test_an_episode_long_condition_ends_with_its_episode():
    curse = {"name": "Curse", "condition": "Weakened", "lasts": "episode"}
    scenes = {
        "one": {"title": "One", "task": TASK, "complication": curse, "next": "two"},
        "two": {"title": "Two", "next": "three"},
        "three": {"title": "Three", "episode": "Later", "next": "won"},
    }
    run = Run(scenes, dice=[16])
    assert (run.on_entry["two"], run.on_entry["three"]) == (["Weakened"], [])
    assert run.director.summary()["episodes"] == 2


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


@pytest.mark.rule("hp-award.challenge-rewards")
def test_losing_a_fight_pays_all_its_villain_points_and_moves_the_story_on():
    fight = {"villains": [{"sheet": sheet("Foe")}], "villain_points": 500}
    run = Run(
        {"brawl": {"title": "Brawl", "fight": fight, "next": FORK}}, dice=[20, 1], answers=["turn: Surrender"]
    )
    # The pool is cut to the 100 Hero Points in play, and an even fight is a 40-point challenge.
    assert (run.outcome, run.purse.points) == ("lost", 100 + 100 + 40)


def test_flags_change_a_fight_and_foes_follow_the_heros_level():
    twists = {
        "seen": {"joins": [{"sheet": sheet("Guard", pl=8)}], "handicaps": "Injured"},
        "not seen": {"conditions": "Dazed"},
    }
    fight = {"villains": [{"sheet": sheet("Foe")}], "twists": twists}
    adventure = Adventure.model_validate(
        {
            "name": "Tale",
            "scenes": {"brawl": {"title": "Brawl", "sets": "seen", "fight": fight, "next": FORK}} | ENDS,
        }
    )
    _, foe, guard = Director(adventure, Sheet(name="Hero", pl=12), ScriptedTable()).fight.combatants
    assert (foe.character.pl, guard.character.pl, guard.health.defense) == (12, 10, 10)
    assert [held.kind.name for held in foe.health.conditions] == ["Injured"]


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
