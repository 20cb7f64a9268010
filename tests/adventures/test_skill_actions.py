import pytest

from adventures.tasks import levers
from adventures.tasks.moves import skill_actions
from engine.rules.scenes.attempts import ACTIONS
from tests.adventures.tasking import CLIMB, Job, act, hero

rule = pytest.mark.rule
FINCH = {"person": "finch", "skills": {"insight": 5, "deception": 5}, "weakness": "Gin."}
TRAP = {"text": "Trap", "skill": "prowess", "rating": "insufficient"}
ASK = act("request", dc=11)
CLOCK = {"limit": "1 week", "each": 1}
DETAILS = ["One.", "Two.", "Three.", "Four."]


def talk(*approaches, **keys):
    return Job(*approaches or [ASK], **{"opponent": FINCH, "tags": "social", "rounds": 9} | keys)


def against(skill, *approaches, **keys):
    return talk(*approaches, contest={"skill": skill, "opposed": True}, **keys)


def after_a_muddle(**keys):
    task = {"goal": "Ask.", "approaches": [ASK], "opponent": FINCH, "tags": "social"}
    return Job(clues="who", rounds=1, then={"task": task}, **keys).go(1, answers=["lead: Leave"]).go()


def test_every_action_has_a_rule_and_can_be_typed_by_name():
    assert set(skill_actions()) == set(ACTIONS)
    job = after_a_muddle()
    assert all(job.read(action).note for action in ACTIONS)


@rule("skill-action.convince")
def test_convince_is_against_insight_and_spare_degrees_count_next_time():
    again = {"task": {"goal": "More.", "approaches": [ASK], "opponent": "finch"}}
    job = talk(act("convince", dc=6), degrees=1, then=again).go(1)
    assert (job.check.dc, job.mood) == (16, -1)
    assert job.go(20).go().go(1).done == 1


@rule("skill-action.request", "skill-action.incite")
@pytest.mark.parametrize(
    ("action", "die", "mood"), [("request", 16, 1), ("request", 11, 0), ("incite", 11, -1)]
)
def test_being_asked_well_warms_and_being_leaned_on_cools(action, die, mood):
    assert talk(act(action, dc=11), degrees=1).go(die).mood == mood


@rule("skill-action.innuendo")
def test_a_fumbled_hint_can_still_be_caught():
    job = Job(act("innuendo")).go(8, 9)
    assert (job.check.dc, job.done) == (14, 1)


@rule("skill-action.dominate")
def test_dominate_breaks_a_mundane_and_silences_a_major():
    assert talk(opponent=FINCH | {"rank": "mundane"}).go(19, say="Stare").ending == "win"
    job = against("persuasion").go(19, say="Stare")
    assert (job.ending, len(job.told("task silenced")), job.mood) == (None, 1, -1)
    assert (
        talk(by=hero(intimidation=10), points=40).go(19, say="Stare", answers=["benefit: Break"]).ending
        == "win"
    )


@rule("skill-action.exchange")
def test_an_exchange_takes_five_and_then_two_off_the_dc():
    job = talk(by=hero(persuasion=5)).go(16, say="Give Finch")
    assert [job.go(1).check.dc for _ in range(3)] == [6, 9, 11]


@rule("skill-action.negotiate")
def test_negotiating_takes_no_round_and_paying_the_price_is_sufficient():
    job = talk(opponent=FINCH | {"price": {"text": "Paid.", "sets": "paid"}}).go(11, say="Find out")
    assert (job.told("task terms")[0]["what"], len(job.told("task"))) == ("His pension.", 1)
    assert "+1 degree" in job.menu()["Promise what they want"].note
    assert (job.go(say="Give them what").ending, job.stage.holds("paid")) == ("win", True)


@rule("skill-action.apply-knowledge", "skill-action.recall-fact", "skill-action.interview")
@rule("skill-action.gather-information", "skill-action.assess-clues")
@pytest.mark.parametrize(
    ("action", "questions"),
    [
        ("apply knowledge", 3),
        ("recall fact", 3),
        ("interview", 3),
        ("gather information", 2),
        ("assess clues", 2),
    ],
)
def test_three_degrees_earn_questions_and_there_is_one_try(action, questions):
    job = Job(act(action), by=hero(expertise=10, investigation=10), details=DETAILS).go(16)
    assert (job.prose(), action.title() in job.menu()) == (DETAILS[:questions], False)


def test_assessing_clues_never_gives_false_leads():
    assert not Job(act("assess clues"), clues="who", rounds=1).go(1).told("leads")
    assert Job(act("interview"), clues="who", rounds=1).go(1, answers=["lead: Leave"]).told("leads")


@rule("skill-action.assess-behavior")
def test_behavior_is_against_sixteen_plus_deception_and_shows_a_motive():
    job = talk(act("assess behavior"), by=hero(investigation=5)).go(16)
    assert (job.check.dc, job.told("task reads")[0]["what"]) == (21, "His pension.")


@pytest.mark.worked(43, 50)
@pytest.mark.parametrize(
    ("approach", "time"),
    [
        (act("hack", dc=21), "1 hour"),
        (act("search", size=-2), "6 seconds"),
        (act("search", size=4), "8 hours"),
        (act("gather information", people=50), "4 hours"),
        (act("disguise"), "15 minutes"),
    ],
)
def test_actions_take_their_own_time(approach, time):
    assert Job(approach, time=CLOCK).menu()[approach["text"]].note.endswith(f"takes {time}")


@rule("skill-action.search")
def test_a_search_has_ten_on_a_low_die_and_half_of_investigation():
    assert Job(act("search"), by=hero(investigation=10)).go(1).done == 1


@rule("skill-action.watch", "skill-action.conceal", "skill-action.falsify-evidence", "skill-action.disguise")
@pytest.mark.parametrize(
    ("action", "skill"),
    [
        ("watch", "stealth"),
        ("conceal", "perception"),
        ("falsify evidence", "investigation"),
        ("disguise", "perception"),
        ("sabotage", "perception"),
    ],
)
def test_some_actions_set_an_active_dc_for_the_rival(action, skill):
    assert Job(act(action), contest=skill).go(19, 1).check.dc == 19


@rule("skill-action.consider")
def test_considering_finds_dead_ends():
    assert "Trap" not in Job(CLIMB, TRAP).go(11, say="think it over").menu()


@rule("skill-action.be-prepared")
def test_being_prepared_supplies_tools():
    job = Job(CLIMB | {"tools": "needed"}, by=hero(expertise=1)).go(10, say="pocket")
    assert job.go(1).check.dc == 11


@rule("skill-action.impress-others", "skill-action.feat-of-prowess")
@pytest.mark.parametrize("action", ["impress others", "feat of prowess"])
def test_showing_off_helps_the_next_check_only(action):
    job = Job(act(action, dc=11), rounds=4).go(16)
    assert [job.go(1).check.circumstance for _ in range(2)] == [2, 0]


@rule("skill-action.perform-task", "skill-action.medicate")
@pytest.mark.parametrize(("field", "bonus"), [("computers", 10), ("law", 0), ("medicine", 5)])
def test_expertise_needs_the_field_and_treatment_does_for_medicine(field, bonus):
    expert = hero(expertise=10, treatment=5, features=["Proficiency (Technology)"])
    assert Job(act("perform task", field=field), by=expert).go(1).check.modifier == bonus


@rule("skill-action.repair-sabotage-object")
def test_damage_hardens_a_repair_and_a_near_miss_eases_sabotage():
    assert Job(act("repair", dc=6, damage="broken")).go(1).check.dc == 13
    job = Job(act("sabotage", resistance=4)).go(14).go(14)
    assert (job.done, job.stage.holds("sabotaged")) == (1, True)


@rule("skill-action.hack", "option.hack-bypass-security", "option.hack-commandeer-security")
@rule("option.hack-restructure-security")
def test_a_hack_buys_a_benefit_per_degree():
    job = Job(act("hack", dc=6), tags="computer").go(16, answers=["benefit: Comm", "benefit: Restr"])
    assert job.stage.progress.flags == ["security bypassed", "security commandeered", "security restructured"]
    job.stage.progress.episodes.append("Later")
    assert job.go(1).check.circumstance == 2


@rule("option.hack-disable-item", "option.hack-conceal-traces", "option.hack-quicken-hack")
def test_a_hack_can_stop_a_peril_hide_itself_or_save_time():
    hack = act("hack", dc=11)
    for tags, struck in (("trap", False), ("lock", True)):
        job = Job(hack, tags=tags, peril="Suffocation").go(
            16, *[20, 20] * struck, answers=["benefit: Disable"]
        )
        assert any(purpose == "resistance" for purpose, _, _ in job.table.rolled) == struck
    assert Job(hack, contest="expertise").go(19, 1, answers=["benefit: Conceal"]).check.dc == 19
    job = Job(hack, time={"limit": 7, "each": 1}).go(16, answers=["benefit: Quicken"])
    assert job.work.effort.workers[0].seconds == 60


@rule("skill-action.evaluate")
def test_evaluating_gives_a_mood_and_sets_the_dc_to_deceive():
    job = against("deception").go(19, say="Size")
    assert (job.told("task mood")[0]["what"], job.go(1, 1).check.dc) == ("indifferent", 19)


@rule("skill-action.intuit", "option.insight-discern-reasoning", "option.insight-gain-understanding")
@rule("option.insight-predict-response")
def test_two_degrees_of_intuition_are_three_readings():
    picks = ["benefit: Discern", "benefit: Gain", "benefit: Predict Response"]
    job = talk(ASK, TRAP, by=hero(insight=5)).go(16, say="feel", answers=picks)
    assert (job.done, "Trap" in job.menu(), job.go(1).check.circumstance) == (1, False, 2)


@pytest.mark.worked(48)
@pytest.mark.parametrize(("die", "facts"), [(6, 1), (11, 3), (16, 6)])
def test_intuition_gives_one_three_or_six_facts(die, facts):
    traps = [TRAP | {"text": f"Trap {at}"} for at in range(7)]
    job = talk(ASK, *traps, by=hero(insight=10))
    job.go(die, say="feel", answers=["benefit: Predict Response"] * facts * (facts < 6))
    assert sum(len(job.told(f"task {kind}")) for kind in ("dead end", "reads", "forewarned")) == facts


@pytest.mark.worked(42)
@pytest.mark.parametrize(("tags", "dc"), [("equipped", 6), ("social", 11), ("bare", 16)])
def test_a_plain_disguise_is_dc_six_with_proper_tools(tags, dc):
    assert Job(act("disguise"), tags=tags).go(1).check.dc == dc


@rule("option.insight-predict-reaction")
def test_a_predicted_reaction_spares_an_offence():
    job = talk(act("convince")).go(16, say="feel", answers=["benefit: Predict Reaction"])
    assert (job.go(1).mood, job.go(1).mood) == (0, -1)


@rule("option.insight-read-beliefs")
def test_reading_beliefs_settles_a_lead():
    results = set()
    for seed in range(8):
        job = after_a_muddle(seed=seed).go(16, say="feel", answers=["benefit: Beliefs", "lead: butler"])
        results.add((job.stage.holds("who"), bool(job.told("task blank"))))
    assert results == {(True, False), (False, True)}


@rule("skill-edge.insight")
def test_an_insight_edge_is_spent_by_the_point_and_sees_through_false_leads():
    job = talk().go(16, say="edge in Insight").go(say="Discern")
    assert (job.done, "Gain Understanding" in job.menu()) == (1, False)
    assert talk(clues="who", rounds=2).go(16, say="edge in Insight").go(1).stage.holds("who")


@rule("skill-edge.deception")
def test_a_deception_edge_turns_a_rivals_failed_insight_against_them():
    job = against("insight").go(1, 11).go(16, 11, say="edge in Deception")
    assert job.work.effort.rival == 1


@rule("skill-edge.investigation")
def test_an_investigation_edge_mirrors_a_rivals_prying():
    assert against("insight").go(16, 11, say="edge in Investigation").done == 2


@rule("stance.poker-face")
def test_a_poker_face_is_five_harder_to_read():
    assert against("insight").go(say="Poker Face").go(1, 1).check.dc == 16


@rule("stance.rushing")
def test_rushing_saves_a_time_rank_at_five_on_the_dc():
    note = Job(time={"limit": 8, "each": 5}).go(say="Rushing").menu()["Climb"].note
    assert ("DC 16" in note, "takes 2 minutes" in note) == (True, True)


@rule("stance.stand-out")
@pytest.mark.parametrize(("intimidation", "done"), [(10, 1), (5, 0)])
def test_standing_out_impresses_far_lesser_people(intimidation, done):
    job = Job(ASK, by=hero(intimidation=intimidation, stance="Stand Out"), tags=["social", "crowd"])
    assert job.go(1).done == done


@rule("stance.suspicious")
def test_the_suspicious_see_through_a_lie_that_fails():
    job = talk(by=hero(stance="Suspicious"), clues="who", rounds=1).go(15, 1)
    assert job.stage.holds("who")


def test_suspicion_is_offered_only_against_a_liar():
    offered = ["Take the Suspicious stance" in against(skill).menu() for skill in ("deception", "stealth")]
    assert offered == [True, False]


def test_the_director_can_change_the_task_in_hand():
    job = Job(CLIMB, TRAP, {"text": "Key", "needs": "key"})
    stage = job.stage
    levers.shift_degrees(stage, 2)
    levers.add_circumstance(stage, -2, "rain")
    assert (levers.shift_rounds(stage, -1), levers.rounds_left(stage), levers.degrees_left(stage)) == (
        True,
        2,
        7,
    )
    assert (levers.best_approach(stage), levers.open_approach(stage)) == ("Climb", "Key")
    assert (job.go(12).done, job.go(say="Key").ending) == (2, "win")
