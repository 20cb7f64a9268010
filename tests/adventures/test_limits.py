"""The book's limits on points, pools and durations, where one part of a campaign meets another."""

import pytest
from pydantic import ValidationError

from adventures.downtime.ventures import Projects, ventures
from adventures.ledger import Page
from adventures.rulebook import kinds_of
from adventures.script.scenes import Scene
from engine.combat.afflict import give
from engine.combat.conditions import BY_NAME, EPISODE, FROM_ATTACK, INDEFINITE, Cause
from engine.combat.hooks import RuleError
from engine.combat.state import VILLAINS
from engine.rules.complications import worth
from engine.sheets.sheet import Complication
from oracles.world import SHOWDOWN
from solo.narration import narrate
from tests.adventures.test_awards import FOE, GIVE_UP, VERTIGO, brawl, climb, troubled
from tests.adventures.test_downtime import (
    THUG,
    VEX,
    WAIT,
    banked,
    checks,
    fight,
    finish,
    hunted,
    labels,
    lull,
    may_reroll,
    person,
    project,
)
from tests.scripted import sheet
from tests.stories import FORK, TASK, Run

rule = pytest.mark.rule
WALL = {"task": TASK, "next": FORK}


def test_pages_share_a_key_only_if_they_are_in_different_ledgers():
    keys = [each.key for each in kinds_of(Page)]
    shared = sorted(each.__name__ for each in kinds_of(Page) if keys.count(each.key) > 1)
    assert shared == ["OldProjects", "Record", "Spell", "Sprung"]


# Rewards


@pytest.mark.parametrize(("turns", "outcome", "reward"), [(0, "lose", 40), (1, "lose", 120), (1, "win", 160)])
def test_a_reward_is_capped_only_for_a_fight_that_is_not_won(turns, outcome, reward):
    run = Run(brawl({"villains": [{"sheet": sheet("Foe", pl=14)}]}), steps=1)
    run.stage.fight.round, run.stage.hero.out = 1 + turns, "surrendered"
    run.director._finish(run.stage.scene, outcome)
    assert run.purse.points == 100 + reward


@pytest.mark.parametrize(("dice", "answers", "reward"), [([], [], 0), ([1], ["approach: Climb"], 40)])
def test_a_task_that_is_given_up_untried_pays_nothing(dice, answers, reward):
    run = Run(climb(), dice=dice, answers=[*answers, "approach: Give up"])
    assert run.purse.points == 100 + reward


@rule("house.soft-limit")
@pytest.mark.parametrize(
    ("on", "rerolls", "reward"), [("Soft Limit", 3, 40), ("Soft Limit", 4, 20), ([], 4, 40)]
)
def test_spending_past_the_soft_limit_comes_off_the_reward(on, rerolls, reward):
    scenes = climb({"degrees": 4, "rounds": 4})
    dice, answers = [1, 1] * rerolls + [11] * (4 - rerolls), ["reroll: Reroll"] * rerolls
    run = Run(scenes, dice=dice, answers=answers, house_rules={"on": on} if on else {})
    assert run.purse.points == 100 - 20 * rerolls + reward


@pytest.mark.parametrize("lethal", [True, False])
def test_a_climaxs_villain_kills_in_a_lethal_game(lethal):
    run = Run(brawl({"climax": True}), steps=1, plan={"lethal": lethal})
    assert run.stage.fight.sides[VILLAINS][0].character.kills == lethal


def test_a_task_can_be_the_climax():
    run = Run(climb(climax=True, complication=VERTIGO), troubled(VERTIGO), dice=[20])
    assert (run.outcome, run.purse.points, run.told("complication")[0]["due"]) == (
        "won",
        100,
        "next adventure",
    )
    with pytest.raises(ValidationError, match="only a task"):
        Scene.model_validate({"climax": True, "fight": FOE})


def test_extra_effort_after_a_scenes_last_turn_still_comes_due():
    run = Run({"one": {"task": TASK, "next": "two"}, "two": WALL}, steps=1, hero_points=0)
    give(run.stage.fight, run.stage.hero, BY_NAME["injured"], Cause(FROM_ATTACK, duration=EPISODE))
    # The task is won, and then the Tenacity check that ends its scene is rerolled.
    run.play([20, 1, 20], ["reroll: Reroll"], steps=1)
    assert run.purse.points == 40 - 30 + 40
    run.play([1], steps=2)
    assert "Fatigued" in run.conditions()


@pytest.mark.parametrize(("cap", "price"), [(None, 40), (20, 20), (15, 10), (5, 5)])
def test_a_narrative_complication_is_exploited_within_its_cap(cap, price):
    assert worth(Complication(name="Pride", kind="motivation", cap=cap).in_a_fight()) == price


def test_a_foes_narrative_complication_can_be_exploited():
    foe = sheet("Foe", complications=[{"name": "Feud", "kind": "enemy", "person": "Hero"}])
    run = Run(brawl({"villains": [{"sheet": foe}]}), steps=1)
    run.table.dice.extend(GIVE_UP["dice"])
    run.table.answers.append("turn: Exploit Foe")
    while run.table.answers:
        run.director.step(run.log, run.oracle)
    held = run.stage.fight.sides[VILLAINS][0].health.conditions
    assert ([each.kind.name for each in held], run.purse.points) == (["Vulnerable"], 60)


# Downtime


@pytest.mark.parametrize(("after", "left"), [({"episode": "Later"}, []), ({}, ["Injured"])])
def test_what_lasts_an_episode_is_over_by_the_downtime_after_it(after, left):
    run = lull(then=WAIT | after, steps=0)
    give(run.stage.fight, run.stage.hero, BY_NAME["injured"], Cause(FROM_ATTACK, duration=EPISODE))
    run.play(steps=1)
    assert run.conditions() == left


def test_one_hero_treats_anothers_indefinite_condition():
    hero = sheet("Hero", skills={"treatment": 12})
    run = lull(steps=0, hero=hero, plan={"allies": [sheet("Beth")]})
    give(run.stage.fight, run.stage.party[1].who, BY_NAME["injured"], Cause(FROM_ATTACK, duration=INDEFINITE))
    finish(run, [15], ["downtime: =overcome beth"])
    healer, beth = run.stage.party
    assert (checks(run)[0].modifier, checks(run)[0].dc, beth.who.health.conditions) == (12, 16, [])
    assert (healer.sheet.complications, beth.sheet.complications[0].condition) == ([], "injured")


def test_pupils_train_together_at_their_joint_pl_plus_5_and_share_a_pool():
    hero, plan = sheet("Hero", skills={"expertise": 33}), {"allies": [sheet("Bo", pl=6), sheet("Al", pl=6)]}
    run = lull(1, (), fight(THUG), hero=hero, plan=plan, dice=[11], answers=["downtime: =train bo, AL"])
    assert (checks(run)[0].dc, [each.sheet.advancements for each in run.stage.party]) == (24, [0, 1, 1])
    before = banked(run)
    assert may_reroll(run, who=run.stage.party[1].who) and banked(run) == before - 30
    with pytest.raises(RuleError, match="'cy' is not open"):
        lull(plan=plan, answers=["downtime: =train al and cy"])


FRIENDS = {
    key: {"name": key.title(), "sheet": sheet(key.title(), pl=6), "attitude": "friendly"}
    for key in ("vex", "jo")
}


def befriended(then, answers=(), persuasion=15, **keys):
    hero, before = sheet("Hero", skills={"persuasion": persuasion}), {"meets": ["vex", "jo"]}
    return lull(
        1, (), then, before, [11], ["downtime: =befriend vex", *answers], hero=hero, people=FRIENDS, **keys
    )


def test_a_friendships_pool_calls_only_that_friend_to_a_task():
    run = befriended(WALL)
    before = banked(run)
    with pytest.raises(RuleError, match="more than you have"):
        run.play(answers=["approach: =support jo"], steps=1)
    run.play(answers=["approach: =support vex"], steps=1)
    assert banked(run) == before - 20 and "spends 20 banked points on" in str(narrate(run.told("favour")))


def test_a_friendships_pool_calls_only_that_friend_to_a_fight():
    run = befriended(fight(THUG))
    before = banked(run)
    run.stage.hero.seat.may_strain = False
    run.table.dice.extend([20, 1])
    run.table.answers.append("turn: Request Support: Vex")
    while run.table.answers:
        run.director.step(run.log, run.oracle)
    assert "Support: Jo" not in str(labels(run, "turn")) and banked(run) == before - 15


@rule("project.patron")
def test_a_heros_own_points_pay_for_a_surge_on_a_friends_behalf():
    answers = ["milestone: for Vex to use"]
    run = befriended(fight(THUG), answers, plan={"allies": [sheet("Vex", pl=6)]})
    project(run).points, run.purse.points = 10, 25
    run.stage.restage()
    run.director._enter(run.stage.scene)
    vex = run.stage.party[1].who
    assert not may_reroll(run, "tenacity", who=vex) and not may_reroll(run, who=vex)
    vex.notes.clear()
    ask = run.table.choose
    run.table.choose = lambda request: request.options()[1] if request.kind == "sponsor" else ask(request)
    assert may_reroll(run, who=vex) and (banked(run), run.purse.points) == (0, 5)


def test_your_own_enemy_takes_a_milestone_more_to_redeem():
    hero = troubled({"name": "Feud", "kind": "enemy", "person": "Vex"})
    before = {"captures": "vex"}
    run = lull(1, (), WAIT, before, [1], ["downtime: =redeem vex"], hero=hero, people=person(foe=True))
    assert ventures(run.stage)[0].goal == 10


def test_research_does_not_tell_whom_a_foe_works_for():
    people = person(foe=True, ties={"mayor": "hireling"}) | {"mayor": {"name": "The Mayor", "foe": True}}
    hero, before = sheet("Hero", skills={"investigation": 40}), {"meets": ["vex", "mayor"]}
    run = lull(1, (), WAIT, before, [11], ["downtime: =research vex"], hero=hero, people=people)
    assert len(run.told("milestone")) == 2 and "hireling" not in str(run.log)


@pytest.mark.parametrize(("branches", "standing"), [({}, "at large"), ({"not vex free": "won"}, "captured")])
def test_a_hunted_foe_breaks_out_only_if_the_script_cannot_do_without_them(branches, standing):
    run = hunted(fight(VEX, branches=branches))
    run.stage.fight.sides[VILLAINS][0].out, run.stage.fight.winner = "surrendered", 0
    run.director._finish(run.stage.scene, "win")
    assert run.stage.person("vex").standing == standing


def test_inspiration_in_free_play_is_headway_short_of_the_showdown():
    run = Run({"roam": {"free": True, "opens": "who", "next": "won"}}, steps=2)
    run.table.answers.extend(["free: =inspiration"] * (SHOWDOWN - 1))
    while run.table.answers and not run.director.finished:
        run.director.step(run.log, run.oracle)
    assert run.stage.world.threads["who"].headway == SHOWDOWN - 1
    with pytest.raises(RuleError, match="nothing comes"):
        run.play(answers=["free: =inspiration"], steps=2)


def test_a_project_may_be_replaced_while_its_pool_is_lent():
    run = befriended(WALL)
    project(run).subject = "Somebody else"
    kept = run.stage.this_campaign[Projects]
    kept.ventures = {each.key: each for each in kept.ventures.values()}
    run.stage.restage()
    assert [mark.text for mark in run.stage.hero.marks] == ["build relationship: somebody else"]


def test_an_unknown_trait_is_answered_with_examples():
    with pytest.raises(RuleError, match="Stealth \\+2"):
        lull(answers=["downtime: =respec", "purchase: =more zzz"])


# Slow slots


@pytest.mark.parametrize(("slow", "swaps"), [("Scene", True), ("Episode", False)])
def test_a_slow_slot_is_swapped_to_between_scenes_or_episodes(slow, swaps):
    hero = sheet("Hero", arrays={"Kit": {"Boots": "Leaping", "Wings": f"Flight, Slow ({slow})"}})
    scenes = {
        "one": {"task": TASK, "next": "hub"},
        "hub": {"choices": [{"text": "On", "to": "dawn"}]},
        "dawn": {"episode": "Dawn", "choices": [{"text": "On", "to": "two"}]},
        "two": WALL,
    }
    run = Run(scenes, hero, dice=[20], steps=3)
    first = run.stage.hero.slots
    if not swaps:
        with pytest.raises(RuleError):
            run.play(answers=["story: =swap"], steps=1)
        run.play(steps=2)
    run.play(answers=["story: =swap", "story: Wings"], steps=1)
    while not run.stage.scene.task:
        run.play(steps=1)
    assert run.stage.hero.slots & ~first
