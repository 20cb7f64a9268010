"""Projects: their checks, milestones, pools and results."""

import pytest
from pydantic import ValidationError

from adventures.downtime.pools import balance
from adventures.downtime.report import project_lines
from adventures.downtime.ventures import ventures
from adventures.ledger import Ledger
from adventures.script.downtime import Downtime
from engine.combat.afflict import give
from engine.combat.conditions import ADVENTURE, BY_NAME, FROM_ATTACK, INDEFINITE, Cause
from engine.combat.decisions import Roll
from engine.combat.hooks import RuleError
from engine.combat.repute import EVERY_STAT
from engine.combat.rounds import finish_turn
from engine.combat.state import VILLAINS, Purse, Seat
from engine.core.checks import SURVIVAL_CHECK, Check
from engine.core.traits import SKILLS
from engine.sheets.costs import itemise
from engine.sheets.sheet import Sheet
from solo.narration import narrate
from tests.scripted import sheet
from tests.stories import FORK, TASK, Run

PROJECT = {
    "text": "Dig",
    "skills": ["expertise"],
    "dc": 11,
    "milestones": [{"successes": 3, "text": "Gold.", "sets": "gold", "surge": "Reroll"}],
}
WAIT = {"choices": [{"text": "Wait", "to": "won"}]}
THUG = sheet("Thug", pl=4, rank="minion", tags=["gang"])
VEX = sheet("Vex", rank="elite", tags=["gang"], powers={"Zap": "Attack (Brutal)"})
NERVES = {"name": "Nerves", "condition": "Impaired"}
rule, worked = pytest.mark.rule, pytest.mark.worked


def fight(*villains, **keys):
    return {
        "fight": {"villains": [each if "sheet" in each else {"sheet": each} for each in villains]},
        "next": "won",
        **keys,
    }


def person(played=None, **keys):
    played = played or VEX
    attitude = "hostile" if keys.get("foe") else "indifferent"
    return {"vex": {"name": played["name"], "sheet": played, "attitude": attitude} | keys}


def lull(actions=1, projects=(), then=WAIT, before=None, dice=(), answers=(), steps=None, **keys):
    """Plays the downtime, and enters the scene after it."""
    downtime = {"actions": actions, "projects": list(projects)}
    scenes = {"lull": {"downtime": downtime, "next": "then", **(before or {})}, "then": then}
    run = Run(scenes, steps=1, **{"hero_points": 0} | keys)
    if steps is not None:
        run.play(dice, answers, steps)
    else:
        finish(run, dice, answers)
    return run


def finish(run, dice=(), answers=()):
    run.table.dice.extend(dice)
    run.table.answers.extend(answers)
    while run.stage.scene.downtime or not run.stage.progress.entered:
        run.director.load(run.director.dump())
        run.director.step(run.log, run.oracle)
    run.play(steps=0)
    narrate(run.log)


def project(run):
    return next(each for each in ventures(run.stage) if each.members)


def banked(run):
    return balance(run.stage, project(run))


def checks(run):
    return [check for purpose, _, check in run.table.rolled if purpose == "project"]


def labels(run, kind):
    return [each for asked, _, each in run.table.asked if asked == kind]


def may_reroll(run, purpose="resistance", skill="", who=None):
    """Fails a check, and takes a Reroll if there is one to be had."""
    who = who or run.stage.hero
    who.seat.may_strain = False
    check = who.skill_check(SKILLS.index(skill), 0, 15) if skill else Check(SURVIVAL_CHECK, 0, 15)
    check.best = 1
    roll = Roll(purpose, run.stage.fight, who, check)
    roll.skill = SKILLS.index(skill) if skill else -1
    run.table.dice.extend([1, 19, 19, 19])
    run.table.answers.append("reroll: Reroll")
    roll.make()
    run.table.dice.clear()
    run.table.answers.clear()
    return roll.natural == 19


@pytest.mark.parametrize(
    ("written", "count"), [("1 day", 1), ("3 days", 2), ("4 Days", 3), ("a week", 4), (5, 5)]
)
def test_each_time_rank_above_13_is_an_action(written, count):
    assert Downtime.model_validate(written).length() == count


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("3 hours", "not a length of time"),
        ({"actions": 2, "time": "a day"}, "not both"),
        ({"projects": {"text": "Dig"}}, "needs 'skills'"),
        ({"projects": {"text": "Dig", "kind": "hunt enemy"}}, "'about'"),
        ({"projects": {"text": "Dig", "kind": "hunt enmy"}}, "Did you mean 'hunt enemy'"),
    ],
)
def test_mistakes_in_a_script_are_explained(written, message):
    with pytest.raises(ValidationError, match=message):
        Downtime.model_validate(written)


@rule("downtime.accomplish-task")
@worked(51)
def test_a_project_banks_points_reaches_milestones_and_forgives_failure():
    # A failure, a rest, and then 14 + 5 + 2 for three degrees.
    run = lull(3, [PROJECT], dice=[1, 14], answers=["downtime: Dig", "downtime: Take it easy"])
    assert (run.purse.points, banked(run), run.stage.progress.flags) == (25, 30, ["gold"])
    assert [len(each) for each in labels(run, "ruling") if "Unlock" in each[0]] == [3]
    assert project_lines(run.stage)[::2] == [
        "Dig: 3 so far, 2 successes to a milestone; 30 points banked",
        "  Reroll, in any scene",
    ]


@pytest.mark.parametrize(
    ("keys", "successes", "points", "reached"),
    [
        pytest.param({"dc": 16}, 5, 75, 3, marks=worked(52)),
        pytest.param({"dc": 21}, 25, 500, 6, marks=worked(53)),
        pytest.param({"dc": 26, "kind": "build legacy"}, 50, 1250, 7, marks=worked(54)),
    ],
)
def test_each_success_banks_its_dc_less_1(keys, successes, points, reached):
    hero = sheet("Hero", measures={"speed": keys["dc"] - 11 + successes - 5})
    run = lull(5, [{"text": "Race", "skills": "speed"} | keys], hero=hero, dice=[11] * 5)
    assert (banked(run), len(project(run).uses)) == (points, reached)


@rule("downtime.take-it-easy")
@worked(62)
@pytest.mark.parametrize(("rests", "points", "bonus"), [(3, 60, 6), (2, 40, 4)])
def test_taking_it_easy_adds_up(rests, points, bonus):
    run = lull(rests + 2, [PROJECT], dice=[11, 11], answers=["downtime: Take it easy"] * rests)
    assert (run.purse.points, [check.modifier for check in checks(run)]) == (points, [bonus, 0])


def test_bonus_successes_and_quickness_bank_nothing():
    hero = sheet("Hero", measures={"quickness": 5})
    run = lull(1, [PROJECT | {"bonus": {"not map": 2, "map": 7}}], hero=hero, dice=[11])
    assert (project(run).successes, banked(run)) == (4, 10)


def test_a_dc_may_be_raised_by_choice_only_to_21():
    run = lull(2, [PROJECT], dice=[20, 1], answers=["ruling: pass", "ruling: DC 16"])
    assert [each for each in labels(run, "ruling") if "DC 21" in each][1] == ["DC 16", "DC 11", "DC 21"]
    assert (checks(run)[0].dc, banked(run)) == (16, 30)


def test_forty_points_buy_an_action_in_downtime_or_between_scenes():
    run = lull(1, [PROJECT], hero_points=90, dice=[11, 11], answers=["bonus action: another"])
    run.play([11], ["story: =downtime", "downtime: Dig"], steps=1)
    assert (run.purse.points, project(run).successes) == (10, 3)


def test_heroes_share_a_project_and_aid_each_other():
    heroes = [sheet("Ann"), sheet("Bo", skills={"expertise": 4})]
    answers = ["downtime: Aid Bo", "subject: Dig", "downtime: Dig", "downtime: Dig", "downtime: Dig"]
    run = lull(2, [PROJECT], hero=heroes, dice=[10, 5, 11, 7], answers=answers)
    assert run.table.rolled[0][2].dc == 10
    assert [check.circumstance for check in checks(run)] == [2, 0, 0]
    assert (project(run).members, banked(run)) == (["Bo", "Ann"], 30)


def test_companions_have_one_pool_of_actions():
    pair = sheet("Pair", companions=[{"name": "A", "pl": 8}, {"name": "B", "pl": 8}])
    assert len(labels(lull(2, [PROJECT], hero=pair, dice=[11, 11]), "downtime")) == 2


@rule("project.pool")
def test_a_pool_pays_only_for_its_own_surges_and_checks_and_is_shared_and_never_refilled():
    milestones = {"successes": 1, "surge": "reroll", "checks": "stealth"}
    heroes = [sheet("Ann"), sheet("Bo"), sheet("Cy")]
    then = {"task": TASK, "next": FORK}
    answers = ["downtime: Dig", "downtime: Dig", "downtime: =learn stealth"]
    run = lull(
        1,
        [PROJECT | {"dc": 16, "milestones": milestones}],
        then,
        hero=heroes,
        dice=[16, 16, 1],
        answers=answers,
    )
    assert not may_reroll(run) and not may_reroll(run, "task", "prowess")
    assert not may_reroll(run, "task", "stealth", run.stage.party[2].who)
    assert may_reroll(run, "task", "stealth", run.stage.party[1].who)
    assert not may_reroll(run, "task", "stealth")
    run.stage.restage()
    assert banked(run) == project(run).points == 10


@pytest.mark.parametrize(("foe", "usable"), [(VEX, True), (THUG, True), (sheet("Stranger"), False)])
def test_a_pool_about_a_foe_serves_only_against_them_and_their_people(foe, usable):
    people = person(VEX | {"skills": {"stealth": 5}}, foe=True)
    hero = sheet("Hero", skills={"investigation": 5})
    run = lull(1, (), fight(foe), {"meets": "vex"}, [16], ["downtime: =hunt vex"], people=people, hero=hero)
    assert may_reroll(run) == usable


def test_the_player_may_rule_that_a_project_bears_on_a_scene():
    answers = [
        "downtime: =explore the pier",
        *["ruling: pass"] * 2,
        "ruling: Unlock Reroll",
        "ruling: the pier",
    ]
    run = lull(1, (), fight(THUG), dice=[19], answers=answers)
    assert may_reroll(run, "task", "stealth")


def test_a_win_in_the_last_episode_is_worth_5():
    scenes = {"a": {"task": TASK, "place": "Pier Nine", "next": "b"}, "b": {"downtime": 1, "next": "won"}}
    run = Run(scenes, hero_points=0, dice=[19, 9], answers=["downtime: =explore pier nine"])
    assert (checks(run)[0].circumstance, project(run).subject) == (5, "Pier Nine")


def test_the_menu_is_short_and_names_nobody_unmet():
    run = lull(people=person(foe=True), answers=["downtime: Take it easy"])
    menu = labels(run, "downtime")[0]
    assert menu.index("Take it easy") <= 4 and "Vex" not in str(menu)
    with pytest.raises(RuleError, match="not open to Hunt Enemy"):
        lull(people=person(foe=True), answers=["downtime: =hunt vex"])


@pytest.mark.parametrize(
    "words", ["dance", "hunt", "train me", "learn (", "treat x", "research " + "x" * 99, ""]
)
def test_nonsense_is_refused(words):
    with pytest.raises(RuleError):
        lull(answers=[f"downtime: ={words}"])


@rule("downtime.accomplish-task")
def test_a_task_closes_an_old_thread():
    hero = sheet("Hero", skills={"expertise": 25})
    run = lull(before={"opens": "the debt"}, hero=hero, dice=[11], answers=["downtime: =task the debt"])
    assert not run.stage.world.open_threads()


@rule("downtime.build-legacy")
def test_a_legacy_warms_those_who_know_you():
    hero = sheet("Hero", skills={"prowess": 25})
    run = lull(1, (), WAIT, {"meets": "vex"}, [11], ["downtime: =legacy fastest"], hero=hero, people=person())
    assert run.stage.holds("vex friendly")


@rule("downtime.build-relationship-reputation")
@worked(55)
def test_an_equal_from_the_backstory_is_dc_16_with_10_on_a_low_die():
    hero = sheet("Hero", about="Built by Vex.")
    people = person(sheet("Vex"))
    run = lull(
        3, (), WAIT, {"meets": "vex"}, [6] * 3, ["downtime: =befriend vex"] * 3, hero=hero, people=people
    )
    assert (checks(run)[0].dc, checks(run)[0].heroic) == (16, 10) and run.stage.holds("vex friendly")


@rule("downtime.disrupt-organization")
def test_a_disrupted_faction_fields_fewer_and_weaker():
    hero = sheet("Hero", skills={"stealth": 30})
    then = fight(VEX, {"sheet": THUG, "count": 5}, sheet("Stranger"))
    run = lull(1, (), then, hero=hero, dice=[11], answers=["downtime: =disrupt the Gang"])
    assert checks(run)[0].dc == 21
    assert [who.character.pl for who in run.stage.fight.sides[VILLAINS]] == [9, 3, 3, 10]


@rule("downtime.explore-fortify-location")
@worked(56)
@pytest.mark.parametrize(("place", "cover"), [("The Glade", 1), ("Elsewhere", 0)])
def test_a_mile_is_dc_22_and_knowing_it_gives_cover_there(place, cover):
    hero = sheet("Hero", skills={"prowess": 5})
    answers = ["downtime: =explore the glade", "ruling: A district"]
    run = lull(1, (), fight(THUG, place=place), hero=hero, dice=[17], answers=answers)
    assert (checks(run)[0].dc, len(run.stage.fight.field.cover)) == (22, cover)


def hunted(then=WAIT):
    people = person(VEX | {"skills": {"stealth": 20}}, foe=True)
    hero = sheet("Hero", skills={"perception": 30})
    return lull(1, (), then, {"meets": "vex"}, [11], ["downtime: =hunt vex"], people=people, hero=hero)


def win(run):
    run.stage.fight.sides[VILLAINS][0].out = "surrendered"
    run.stage.fight.winner = 0
    run.director._finish(run.stage.scene, "win")
    run.play(steps=1)


@rule("downtime.hunt-enemy")
@worked(57)
def test_a_hunt_forces_the_encounter():
    run = hunted()
    assert (checks(run)[0].dc, [who.name for who in run.stage.fight.sides[VILLAINS]]) == (31, ["Vex"])
    win(run)
    assert run.stage.holds("vex captured") and run.stage.progress.scene == "then"


def test_a_quarry_whom_the_story_needs_gets_away_hurt():
    run = hunted(fight(VEX))
    win(run)
    assert run.stage.holds("vex free")
    assert [held.kind.name for held in run.stage.fight.sides[VILLAINS][0].health.conditions] == ["Injured"]


def redeeming(actions, answers=(), then=WAIT):
    hero = sheet("Hero", skills={"persuasion": 25})  # an 11 is five degrees
    script = ["downtime: =redeem vex", *answers]
    return lull(
        actions, (), then, {"captures": "vex"}, [11] * actions, script, people=person(foe=True), hero=hero
    )


@rule("downtime.redeem-villain")
def test_a_villain_is_redeemed_then_converted_and_joins():
    assert redeeming(1).stage.holds("vex redeemed and vex friendly and not vex devoted")
    run = redeeming(2, ["downtime: =redeem vex", "recruit: Join"])
    assert run.stage.holds("vex devoted")
    assert [(hero.sheet.name, hero.played) for hero in run.stage.party] == [("Hero", True), ("Vex", False)]


@worked(60)
def test_conversion_is_the_milestone_after_redemption():
    run = redeeming(1, ["ruling: DC 16", "ruling: 3"])
    assert checks(run)[0].dc == 16 and run.stage.holds("vex devoted")


def test_a_relapse_gives_half_the_pool_again():
    run = redeeming(1, then=fight(VEX))
    assert run.told("relapse")[0]["amount"] == 37
    assert may_reroll(run) and banked(run) == 75


def test_friendship_with_the_redeemed_starts_two_milestones_down():
    run = redeeming(2, ["downtime: =befriend vex"])
    assert run.told("head start")[0]["amount"] == 1


@rule("downtime.research-subject")
@worked(61)
def test_research_gives_inspiration_then_facts_and_clues():
    people = person(VEX | {"utilities": ["Cipher 3"]}, foe=True)
    clues = {
        "hat": "A hat.",
        "late": {"text": "Vex lied.", "inspiration": "never"},
        "den": "Vex's den is damp.",
    }
    hero = sheet("Hero", skills={"investigation": 25})
    run = lull(
        1,
        (),
        fight(VEX),
        {"meets": "vex"},
        [11],
        ["downtime: =research vex"],
        people=people,
        clues=clues,
        hero=hero,
    )
    assert (checks(run)[0].dc, project(run).uses[0].surge, run.stage.progress.clues) == (
        26,
        "inspiration",
        ["den"],
    )
    assert "Zap" in run.told("milestone")[0]["what"]
    assert run.stage.fight.sides[VILLAINS][0].repute.facts & EVERY_STAT == EVERY_STAT


SPRUNG = {"task": TASK, "complication": NERVES, "next": FORK}


@rule("downtime.overcome-complication")
@pytest.mark.parametrize(
    ("answer", "conditions", "points", "left"),
    [("Shrug", [], 0, 0), ("draw on", ["Impaired"], 80, 0), ("pass", ["Impaired"], 40, 40)],
)
def test_the_first_milestone_negates_a_complication_or_doubles_it(answer, conditions, points, left):
    hero = sheet("Hero", complications=NERVES)
    answers = ["downtime: =overcome nerves", f"complication: {answer}"]
    run = lull(1, (), SPRUNG, hero=hero, dice=[16], answers=answers)
    assert (run.conditions(), run.purse.points + run.purse.owed, banked(run)) == (conditions, points, left)


@rule("downtime.train-special")
def test_ten_successes_remove_a_complication_and_unlock_special_training():
    with pytest.raises(RuleError):
        lull(answers=["downtime: =special"])
    hero = sheet("Hero", complications=NERVES, stats={"tenacity": 30})
    answers = ["downtime: =overcome nerves"] * 2 + ["downtime: =special", "subject: Grow past"]
    run = lull(3, hero=hero, dice=[11] * 3, answers=answers)
    assert run.stage.party[0].sheet.complications == []
    assert (checks(run)[2].dc, checks(run)[2].modifier, ventures(run.stage)[1].uses[0].where) == (
        21,
        10,
        "anywhere",
    )


@worked(58)
def test_an_enemys_skill_may_set_the_dc_of_a_complication():
    hero = sheet("Hero", complications=NERVES | {"person": "Vex"})
    people = person(VEX | {"skills": {"expertise": 18}})
    assert (
        checks(lull(hero=hero, people=people, dice=[19], answers=["downtime: =overcome nerves"]))[0].dc == 29
    )


def ailing(duration, **keys):
    run = lull(steps=0, **keys)
    give(run.stage.fight, run.stage.hero, BY_NAME["injured"], Cause(FROM_ATTACK, duration=duration))
    return run


def test_an_indefinite_condition_becomes_a_complication():
    run = ailing(INDEFINITE)
    finish(run, [16], ["downtime: =overcome injured"])
    assert (checks(run)[0].dc, run.conditions()) == (16, [])
    assert run.stage.party[0].sheet.complications[0].condition == "injured"


@rule("downtime.remove-condition")
@pytest.mark.parametrize(("die", "left"), [(16, []), (15, ["Injured"])])
def test_treatment_removes_a_condition_that_would_last_the_adventure(die, left):
    run = ailing(ADVENTURE, hero=sheet("Hero", skills={"treatment": 15}))
    finish(run, [die], ["downtime: Treat Hero"])
    assert run.conditions() == left


@rule("downtime.prevent-problem")
@worked(59)
def test_guarding_your_own_complication_takes_5_off_and_pays_by_the_milestone():
    hero = sheet("Hero", complications=NERVES, skills={"expertise": 20})
    run = lull(1, (), SPRUNG, hero=hero, dice=[11], answers=["downtime: =prevent nerves"])
    assert (checks(run)[0].dc, checks(run)[0].modifier, run.purse.points + run.purse.owed) == (
        16,
        15,
        40 + 10,
    )


def test_an_escape_off_screen_pays_double():
    then = {"frees": "vex", "next": "won"}
    run = lull(1, (), then, {"captures": "vex"}, [16], ["downtime: =prevent vex"], people=person(foe=True))
    assert run.purse.points == 0
    run.play()
    assert run.purse.points == 10


@rule("downtime.acquire-sp")
@pytest.mark.parametrize("subject", ["stealth", "Proficiency (Magic)"])
def test_skill_points_buy_ranks_and_features_without_costing_pp(subject):
    hero = sheet("Hero", skills={"expertise": 20}, features=["Wealth 10"])
    grown = lull(hero=hero, dice=[11], answers=[f"downtime: =learn {subject}"]).stage.party[0].sheet
    assert grown.skills.get("stealth") == 1 or subject in grown.features
    assert itemise(grown).unspent() == itemise(Sheet.model_validate(hero)).unspent()


@rule("downtime.respec")
def test_a_respec_exchanges_up_to_10_points():
    hero = sheet("Hero", stats={"force": 12}, budget={"pp": 20})
    answers = ["downtime: Respec", "purchase: =force -1", "purchase: =defense +1"]
    assert lull(hero=hero, answers=answers).stage.hero.character.stats == [10, 11, 11, 10, 10]
    with pytest.raises(RuleError, match="you may exchange 0"):
        lull(hero=hero, answers=[*answers, "purchase: =force -1"])


@rule("downtime.train-npc")
@worked(63)
def test_a_hundred_successes_take_a_pupil_from_pl_6_to_10_and_no_further():
    hero = sheet("Hero", skills={"expertise": 60})
    plan = {"allies": [sheet("Beth", pl=6)]}
    run = lull(
        10, (), fight(THUG), hero=hero, plan=plan, dice=[11] * 10, answers=["downtime: =train beth"] * 10
    )
    beth = run.stage.party[1]
    assert (checks(run)[0].dc, len(run.told("advances")), project(run).successes >= 105) == (17, 20, True)
    assert (beth.sheet.pl, beth.sheet.advancements, itemise(beth.sheet).problems) == (10, 0, [])
    assert may_reroll(run, who=beth.who) and not may_reroll(run)


def test_a_culprit_who_passes_for_a_friend_is_not_given_away():
    people = person(foe=True, attitude="friendly", motive="Murder")
    run = lull(1, (), WAIT, {"meets": "vex"}, [20], ["downtime: =research vex"], people=people)
    assert "Hunt" not in str(labels(run, "downtime")) and not run.told("milestone")


def test_a_pupil_who_is_called_into_a_fight_brings_their_pool():
    people = person(sheet("Vex", pl=6), attitude="friendly")
    run = lull(1, (), fight(THUG), {"meets": "vex"}, [17], ["downtime: =train vex"], people=people)
    scene, hero = run.stage.fight, run.stage.hero
    vex = scene.join("Vex", hero.base.blueprint.recipe(), 0, Seat(Purse(0), False, False), hero.spot)
    finish_turn(scene, hero)
    assert [(mark.text, mark.first) for mark in vex.marks] == [("train npc: vex", 24)]


def test_an_older_saves_successes_and_points_are_kept():
    run = Run(
        {"a": {"next": "b"}, "b": {"downtime": {"actions": 1, "projects": PROJECT}, "next": "won"}}, steps=0
    )
    old = {"successes": {"Dig": 3}, "rested": 1, "earmarked": 30, "earmarked_for": ["surge.reroll"]}
    run.stage.this_campaign = Ledger({"downtime": old})
    run.play([9])
    assert [(each.successes, each.points) for each in ventures(run.stage)] == [(0, 30), (4, 10)]
    assert not run.told("milestone")


@pytest.mark.parametrize(("was", "now"), [("indifferent", "friendly"), ("friendly", "friendly")])
def test_one_good_afternoon_makes_a_friend_but_no_devotee(was, now):
    people = {"vex": {"name": "Vex", "attitude": was}}
    run = lull(1, (), WAIT, {"meets": "vex"}, [20], ["downtime: =befriend vex"], people=people)
    assert run.stage.holds(f"vex {now} and not vex devoted")
