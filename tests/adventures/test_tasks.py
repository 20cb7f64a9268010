import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from adventures.director import Director
from adventures.interlude import Plan
from adventures.script.adventure import Adventure
from adventures.script.tasks import GROUPS, KINDS, Task
from adventures.tasks import fitting, leads, levers, templates
from engine.combat.hooks import RuleError
from engine.core.dice import stream
from engine.rules.scenes.attempts import Attempt, Knack, make_check
from solo.narration import narrate
from solo.table import GameTable
from tests.adventures.tasking import CLIMB, CLUES, Job, hero
from tests.scripted import sheet
from tests.stories import ENDS, FORK, TASK, Run

PAIR = [hero("Ann", prowess=5), hero("Bo")]
FLIER = hero(utilities=["Flight", "Teleport"])
HUB = {"choices": [{"text": "Go on", "to": "won"}], "next": {}}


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


def test_powers_are_offered_and_an_insufficient_one_is_a_secret_until_it_is_tried():
    job = Job(by=FLIER, tags="wall", insufficient={"teleport": "It hums."}, sufficient="flight")
    assert job.menu()["Take to the air"].note == "sure to work"
    assert "%" in job.menu()["Pick a spot, and Teleport to it"].note
    job.go(say="Teleport")
    assert (job.prose(), job.done) == (["It hums."], 0)
    assert not any("Teleport" in text for text in job.menu())
    assert job.go(say="air").ending == "win"
    assert "Take to the air" not in Job(by=FLIER, tags=["wall", "indoors"]).menu()


def test_the_rating_and_the_dc_can_be_overruled():
    assert Job().go(answers=["ruling: Sufficient"]).ending == "win"
    assert Job().go(5, answers=["ruling: pass", "ruling: =dc 5"]).done == 1


def test_bonus_degrees_count_once_and_beats_are_played_in_turn():
    job = Job(CLIMB | {"bonus": 2, "success": ["One, {hero}.", {"text": "Two.", "sets": "up"}]})
    assert (job.go(11).done, job.go(11).done) == (3, 4)
    assert (job.prose(), job.stage.progress.flags) == (["One, Hero.", "Two."], ["up"])


@pytest.mark.rule("task-failure.contest-failure")
def test_a_rival_who_finishes_first_wins_and_one_who_opposes_needs_degrees_by_tenacity():
    assert Job(degrees=2, contest="prowess").go(1, 16).ending == "rival"
    job = Job(by=hero(insight=4), contest={"skill": "deception", "opposed": True, "degrees": 1}).go(1, 15)
    assert (job.ending, job.check.dc, job.told("task")[0]["rival_needs"]) == (None, 15, 7)


@pytest.mark.rule("task-failure.peril-failure")
def test_a_peril_is_a_real_attack_each_round_until_the_hero_is_down():
    job = Job(peril="Gas 15 [Constant, Physiological]: Attack (Dazing Tree)").go(11, 1)
    assert (job.ending, job.told("hazard")[0]["what"]) == ("beaten", "Gas 15")


@pytest.mark.rule("task-failure.time-failure")
@pytest.mark.parametrize(("quickness", "tries"), [(0, 2), (1, 4)])
def test_quickness_buys_more_tries_before_time_runs_out(quickness, tries):
    job = Job(by=hero(measures={"quickness": quickness}), time={"limit": "2 minutes", "each": "1 minute"})
    assert [job.go(1).ending for _ in range(tries)] == [None] * (tries - 1) + ["time"]


def test_time_for_countless_tries_is_sufficient():
    assert (
        Job(by=hero(measures={"quickness": 6}), time={"limit": 5, "each": 5}).go(say="Climb").ending == "win"
    )


@pytest.mark.parametrize(("die", "took"), [(16, "15 minutes"), (10, "2 hours")])
def test_a_task_that_cannot_fail_takes_a_time_rank_more_or_less_per_degree(die, took):
    job = Job(takes="1 hour").go(die)
    assert (job.ending, job.told("task took")[0]["what"]) == ("win", took)


@pytest.mark.worked(16)
@pytest.mark.parametrize(("quickness", "actions"), [(0, 4), (2, 1), (3, 1)])
def test_an_extended_action_takes_an_action_each_round(quickness, actions):
    job = Job(CLIMB | {"time": 9}, by=hero(measures={"quickness": quickness}), round_lasts=7, rounds=9)
    for _ in range(actions - 1):
        job.go()
    assert job.go(11).done == 1


@pytest.mark.worked(17)
def test_a_failed_extended_action_keeps_some_of_its_work():
    job = Job(CLIMB | {"time": 10}, time={"limit": "1 day", "each": 9}).go(1)
    assert "takes 90 minutes" in job.menu()["Climb"].note


@pytest.mark.rule("surge.retry")
def test_a_one_shot_can_be_retried_for_ten_points_and_only_after_a_failure():
    job = Job(CLIMB | {"once": True}, points=30).go(1)
    assert job.menu()["Climb"].price == 10
    assert (job.go(11).purse.points, "Climb" in job.menu()) == (20, False)
    assert "Climb" not in Job(CLIMB | {"once": True}).go(1).menu()


def test_an_ally_may_put_a_better_bonus_to_the_same_die():
    job = Job(CLIMB | {"once": True}, by=PAIR[::-1], group="combined").go(8)
    assert job.go(say="Climb").done == 1


def test_a_one_shot_lasts_exactly_a_scene():
    once = {"goal": "Again.", "approaches": [CLIMB | {"once": True}]}
    assert "Climb" in Job(CLIMB | {"once": True}, rounds=1, then={"task": once}).go(11).go().menu()


@pytest.mark.rule("group-progress.combined-progress")
@pytest.mark.rule("group-progress.independent-progress")
@pytest.mark.rule("group-progress.individual-progress")
@pytest.mark.parametrize(
    ("group", "dice", "ending"),
    [
        ("combined", (11, 16), "win"),
        ("combined", (1, 16), "lose"),
        ("independent", (6, 11), "lose"),
        ("independent", (1, 16), "win"),
        ("individual", (1, 16), "lose"),
        ("individual", (11, 16), "win"),
    ],
)
def test_group_modes(group, dice, ending):
    assert Job(by=PAIR, group=group, degrees=2, rounds=1).go(dice[0]).go(dice[1]).ending == ending


@pytest.mark.rule("group-progress.assisted-progress")
@pytest.mark.parametrize(("deciding", "done"), [(6, 2), (5, 0)])
def test_assisted_degrees_add_to_a_check_that_must_succeed_by_itself(deciding, done):
    assert Job(by=PAIR, group="assisted").go(11).go(11, deciding).done == done


@pytest.mark.rule("option.aid-inverse-aid")
@pytest.mark.parametrize(("keeping_up", "done"), [(11, 1), (10, 0)])
def test_in_an_inverse_aid_the_best_rolls_and_stragglers_cost_two(keeping_up, done):
    job = Job(by=PAIR[::-1], group="inverse aid").go(keeping_up, 6)
    assert (job.table.rolled[-1][1], job.go().done) == ("Ann", done)


@pytest.mark.parametrize(("group", "needs"), [("combined", [4, 7, 10]), ("independent", [4, 4, 4])])
def test_a_combined_task_grows_with_the_crew_and_a_rival_s_does_not(group, needs):
    crews = [[hero(name) for name in ("Ann", "Bo", "Cy")[:size]] for size in (1, 2, 3)]
    told = [
        Job(by=crew, group=group, degrees=4, contest="prowess").go(1, *[1] * (len(crew) == 1)).told("task")[0]
        for crew in crews
    ]
    assert [(each["amount"], each["rival_needs"]) for each in told] == [(each, 4) for each in needs]


def test_aid_is_against_six_plus_the_allys_skill():
    job = Job(by=PAIR[::-1], group="combined").go(11, say="Aid Ann")
    assert (job.check.dc, job.go(4).done) == (11, 1)


def muddled(die, **keys):
    return Job(clues="who", rounds=1, then=HUB, **keys).go(die, answers=["lead: Leave"])


@pytest.mark.parametrize(("die", "count"), [(10, 2), (1, 3)])
def test_a_failure_gives_the_true_lead_and_a_false_one_per_degree(die, count):
    job = muddled(die)
    [(_, held)] = leads.known_leads(job.stage)
    assert (len(held), "The butler." in held, job.stage.holds("who")) == (count, True, False)


def test_the_true_lead_is_in_no_telling_place():
    assert (
        len({muddled(1, seed=seed).told("leads")[0]["leads"].index("The butler.") for seed in range(8)}) > 1
    )


def test_following_a_false_lead_tires_the_hero_and_the_true_one_is_the_clue():
    job = muddled(1).go()
    false = levers.false_leads(job.stage)[0]
    job.go(answers=["story: =leads", f"lead: Follow: {false}", "lead: Follow: The butler"])
    assert (job.conditions(), job.stage.holds("who"), leads.known_leads(job.stage)) == (
        ["Fatigued"],
        True,
        [],
    )


@pytest.mark.rule("skill-action.refute-information")
def test_refuting_strikes_only_a_false_lead_and_only_on_a_success():
    job = muddled(1, by=hero(investigation=5, prowess=0)).go()
    one, other = levers.false_leads(job.stage)
    checks = [f"lead: Check: {lead}" for lead in ("The butler", one, other)]
    job.go(19, 1, 19, answers=["story: =leads", *checks, "lead: Leave"])
    assert levers.false_leads(job.stage) == [one]


@pytest.mark.worked(64)
def test_tags_hinder_and_a_trait_can_lift_that():
    class Whispering(Knack):
        def attempting(self, attempt):
            attempt.lift("animal", self)

    who = Job().stage.hero
    assert make_check(Attempt(who, "persuasion", 11, tags=frozenset(["animal"]))).modifier == -10
    who.kit.rules = [*who.kit.rules, Whispering()]
    assert make_check(Attempt(who, "persuasion", 11, tags=frozenset(["animal"]))).modifier == 0


def test_mastery_and_tools_count_and_a_fighting_stance_is_dropped():
    picks = CLIMB | {"tools": "needed"}
    adept = hero(advantages=["Skill Mastery (Prowess)"], features=["Tool (Prowess)"], stance="Power Attack")
    check = Job(picks, by=adept).go(1).check
    assert (check.heroic, check.dc, Job(picks).go(1).check.dc, Job(picks, tags="bare").go(1).check.dc) == (
        5,
        11,
        16,
        21,
    )


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("clamber up the wall", "Prowess +0 against DC 11"),
        ("I sneak round the back", "Stealth +0 against DC 21"),
        ("PERSUASION: kick the door", "Persuasion"),
        ("pick the lock", "Hack: Expertise"),
        ("fly over it", "Flight"),
        ("use my teleport", "Teleport"),
    ],
)
def test_typed_words_are_matched_to_a_skill_or_a_power(words, note):
    assert note in Job(by=FLIER).read(words).note


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("xyzzy qwrt", "Say what you do"),
        ("fly over", "cannot fly"),
        ("prowes: go", "not a skill"),
        ("a" * 300, "200"),
    ],
)
def test_typed_nonsense_gets_advice(words, advice):
    with pytest.raises(RuleError, match=advice):
        Job().read(words)


def test_a_typed_approach_is_played_and_any_text_is_safe():
    job = Job().go(11, say="=climb {it} [bold]", answers=["ruling: Reasonable"])
    assert job.done == 1

    @settings(max_examples=25)
    @given(st.text(max_size=30))
    def reads(words):
        try:
            job.read(words)
        except RuleError as error:
            assert str(error)

    reads()


def test_the_shipped_model_is_as_accurate_as_the_docs_say():
    assert not {text for text, _ in fitting.phrases("training")} & {
        text for text, _ in fitting.phrases("held-out")
    }
    assert fitting.accuracy()[0] >= 0.67


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"approaches": []}, "or a 'kind'"),
        ({"takes": 5, "rounds": 2}, "cannot fail"),
        ({"time": {"limit": "soon", "each": 1}}, "not a time"),
        ({"tags": "dakr"}, "Did you mean 'dark'"),
        ({"peril": {"hazard": "Lightning", "every": 2}}, "every round"),
    ],
)
def test_a_badly_written_task_is_explained(keys, advice):
    with pytest.raises(ValidationError, match=advice):
        Task.model_validate({"goal": "Go.", "approaches": [CLIMB]} | keys)


def test_a_goal_suggests_its_kind():
    goals = ["catch the van", "Defuse the bomb", "talk the mayor round", "knit"]
    assert list(map(templates.kind_of, goals)) == ["chase", "disarm", "persuade", "improvise"]


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(KINDS)))
def test_the_ai_plays_every_template_to_an_end_in_words(seed, kind):
    difficulty, group = list(templates.LADDER)[seed % 5], GROUPS[seed // 2 % 5]
    task = templates.build("do it", difficulty, kind, stream(seed, "task"), clues="who", group=group)
    scenes = {"job": {"task": task, "next": FORK}} | ENDS
    adventure = Adventure.model_validate(
        {"name": "Tale", "clues": CLUES, "scenes": scenes, "scene_checks": False}
    )
    table, log = GameTable(seed), []
    table.auto = True
    director = Director(Plan(adventure=adventure, heroes=[FLIER], allies=PAIR[: seed % 3]), table)
    for _ in range(60):
        if not director.finished:
            table.begin([], log)
            director.step(log, table.streams["oracle"])
    assert director.finished
    assert narrate(log)


def test_a_helper_keeps_off_dead_ends_and_faces_the_approach_s_own_dc():
    job = Job(CLIMB | {"harder": 5}, {"text": "Ask", "skill": "insight", "dc": 1, "rating": "insufficient"})
    levers.add_helper(job.stage, "Pal", job.stage.campaign.party[0].sheet)
    assert job.go(1, 1).check.dc == 16


def test_a_disguise_ends_with_its_episode():
    job = Job({"text": "Dress up", "action": "disguise"}, degrees=1, then=HUB | {"episode": "Two"})
    assert job.go(20).stage.progress.flags == ["disguised"]
    job.play(steps=1)
    assert job.stage.progress.flags == []


def test_the_last_round_shows_the_chance_of_finishing_and_hopeless_approaches_are_spare():
    menu = Job(CLIMB, {"text": "Fly", "skill": "prowess", "dc": 40}, rounds=1, degrees=2).menu()
    assert "25% to finish" in menu["Climb"].note
    assert (menu["Climb"].spare, menu["Fly"].spare) == (False, True)
