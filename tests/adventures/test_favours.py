import pytest

from adventures.awards.support import willing
from adventures.interlude import Plan
from adventures.rulebook import asides
from adventures.tasks import levers
from engine.combat.hooks import RuleError
from engine.combat.state import HEROES
from engine.rules.points.luck import endow
from engine.sheets.sheet import Sheet
from oracles.world import FRIENDLY
from tests.adventures.test_awards import FOE, HUB, SISTER, brawl, climb, go_on, troubled
from tests.scripted import sheet
from tests.stories import FORK, TASK, Run

TRAIL = {
    "start": {"next": "hub"},
    "hub": HUB | {"choices": [{"text": "On", "to": "near"}, {"text": "In", "to": "far", "needs": "key"}]},
    "near": {"next": "far"},
    "far": {"fight": FOE, "next": FORK},
}
CLUES = {
    "stale": {"text": "Stale", "leads_to": "start"},
    "secret": {"text": "Secret", "inspiration": "never"},
    "late": {"text": "Late", "inspiration": "alarm"},
    "loose": "Loose",
    "key": {"text": "Key", "leads_to": "near"},
}
PAL = {"pal": {"name": "Pal", "attitude": "friendly", "sheet": sheet("Pal")}}


def aside(run, words, *answers, dice=()):
    run.play(dice, [f"{'approach' if run.stage.scene.task else 'story'}: ={words}", *answers], 1)


def test_inspiration_gives_the_clues_that_are_apt_nearest_first_and_then_charges_nothing():
    run = Run(TRAIL, steps=3, clues=CLUES)
    assert asides()["inspiration"].is_urgent(run.stage) and run.stage.progress.clues == []
    aside(run, "inspiration")
    aside(run, "inspiration")
    with pytest.raises(RuleError, match="no points are spent"):
        aside(run, "inspiration")
    assert (run.stage.progress.clues, run.purse.points) == (["key", "loose"], 60)


def test_fortunes_widen_inspiration_in_a_story():
    hero = sheet("Hero", utilities=["Augmented Inspiration", "Temporal Inspiration"])
    run = Run(TRAIL, [sheet("Other"), hero], steps=3, clues=CLUES)
    aside(run, "inspiration", "story: still to come", dice=[20])
    assert "Foe" in run.told("hint")[0]["what"]
    assert run.stage.progress.clues == ["key", "loose", "late"]


def test_points_that_are_good_only_for_a_surge_pay_for_it_in_a_story():
    run = Run(TRAIL, steps=3, clues=CLUES, hero_points=0)
    with pytest.raises(RuleError, match="more than you have"):
        asides()["inspiration"].vet(run.stage, "")
    endow(run.stage.fight, run.stage.hero, 20)
    aside(run, "inspiration")
    assert (run.stage.progress.clues, run.purse.points) == (["key"], 0)


@pytest.mark.parametrize("answers", [("inspiration",), ("edit", "story: in your favour")])
def test_inspiration_or_an_edit_eases_a_tasks_checks(answers):
    run = Run(climb(), steps=1)
    aside(run, *answers)
    run.play([14])
    assert (run.outcome, run.purse.points) == ("won", 120)


def test_an_edit_opens_an_approach_or_buys_time():
    fly = {"text": "Fly", "needs": "flight"}
    run = Run(climb({"approaches": [*TASK["approaches"], fly]}), steps=1)
    aside(run, "edit", "story: longer")
    assert levers.rounds_left(run.stage) == 3
    aside(run, "edit there is a ladder", "story: another way", "ruling: Yes")
    run.play(answers=["approach: Fly"])
    assert (run.outcome, run.purse.points) == ("won", 100)


def test_a_vetoed_edit_costs_nothing():
    run = Run(climb(), steps=1)
    aside(run, "edit a lift", "ruling: No")
    aside(run, "edit A LIFT")
    assert (len(run.told("vetoed")), run.purse.points) == (2, 100)


def test_an_edit_on_the_way_pays_off_in_the_next_fight():
    run = Run({"hub": HUB | {"choices": [{"text": "On", "to": "brawl"}]}} | brawl(), steps=1)
    aside(run, "edit")
    run.play(steps=2)
    assert [held.kind.name for held in run.stage.fight.combatants[1].health.conditions] == ["Vulnerable"]


def test_an_edit_between_adventures_lasts():
    run = Run({"hub": HUB})
    go_on(run, Plan())
    run.play(answers=["sequel: =edit Dr Amara Voss", "story: friend", "ruling: Yes"], steps=1)
    run.play(answers=["sequel: =edit The mayor owes me", "story: loose end", "ruling: Yes"], steps=1)
    assert [each.name for each in willing(run.stage)] == ["Dr Amara Voss"]
    assert [each.text for each in run.stage.world.open_threads()] == ["The mayor owes me"]


def test_a_friend_takes_a_job_once_a_scene_and_tires_of_it():
    scenes = {str(at): {"task": TASK, "next": str(at + 1) if at < 3 else "won"} for at in range(4)}
    run = Run(scenes, troubled(SISTER), steps=0)
    for _ in range(3):
        run.play(steps=1)
        aside(run, "support jo", "story: a small job")
        assert (levers.degrees_left(run.stage), willing(run.stage)) == (1, [])
        run.play([11], steps=1)
    assert (run.stage.person("Jo").attitude, run.purse.points) == (FRIENDLY - 1, 100 + 3 * (40 - 20))


def test_a_large_job_can_finish_a_task():
    run = Run(climb(), troubled(SISTER), steps=1)
    aside(run, "support", "story: a large job")
    run.play()
    assert (run.outcome, run.purse.points) == ("won", 100)


def test_a_friend_joins_a_task_for_a_tenth_of_their_power_value():
    run = Run(climb(meets="pal"), steps=1, people=PAL)
    aside(run, "support", "story: joins in")
    assert run.purse.points == 100 - 600 // 10
    run.play([11, 11])
    assert (run.outcome, [name for _, name, _ in run.table.rolled]) == ("won", ["Hero", "Pal"])


def test_only_a_friend_who_has_been_met_waits_in_the_wings_of_a_fight():
    assert Run(brawl(), steps=1, people=PAL).stage.fight.wings == []
    run = Run(brawl(meets="pal"), steps=1, people=PAL)
    run.play([20, 1], ["turn: Request Support: Pal"], 2)
    pal = run.stage.fight.sides[HEROES][1]
    assert (pal.name, pal.seat.is_player) == ("Pal", False)


@pytest.mark.rule("advantage.connected")
def test_connected_makes_a_friend_who_can_be_called():
    assert not asides()["contact"].is_open(Run({"hub": HUB}, steps=1).stage)
    run = Run(
        {"hub": HUB}, sheet("Hero", advantages=["Connected"]), answers=["story: =contact good at stealth"]
    )
    (friend,) = willing(run.stage)
    assert (run.stage.shelf.get(friend.sheet, Sheet).skills, run.purse.points) == ({"stealth": 10}, 80)
