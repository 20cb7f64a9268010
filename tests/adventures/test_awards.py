import pytest
from pydantic import ValidationError

from adventures import SHEETS
from adventures.awards import alterations
from adventures.complications import looming
from adventures.interlude import Interlude, Plan
from adventures.script.adventure import Adventure
from adventures.tasks import levers
from engine.combat.afflict import give
from engine.combat.conditions import BY_NAME, EPISODE, FROM_STORY, ROUND, SCENE, Cause
from engine.combat.hooks import RuleError
from engine.combat.lethality import die
from engine.combat.state import NEUTRAL, VILLAINS
from engine.core.dice import stream
from engine.core.words import tidy
from engine.rules.complications import award
from engine.sheets.encounter import read_sheet
from engine.sheets.sheet import Complication
from oracles import scene_checks
from oracles.scene_checks import ALTERED, COMPLICATED, IN_FIGHTS, IN_TASKS
from oracles.world import FRIENDLY
from solo.narration import narrate
from tests.scripted import sheet
from tests.stories import ENDS, FORK, TASK, Run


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
    refused = Run({"wall": scene}, hero, dice=[16], answers=["ruling: None"])
    assert (refused.outcome, refused.purse.points, refused.told("complication")) == ("won", 100 + 40, [])


@pytest.mark.rule("hp-award.challenge-rewards")
def test_losing_a_fight_pays_all_its_villain_points_and_moves_the_story_on():
    fight = {"villains": [{"sheet": sheet("Foe")}], "villain_points": 500}
    run = Run(
        {"brawl": {"title": "Brawl", "fight": fight, "next": FORK}}, dice=[20, 1], answers=["turn: Surrender"]
    )
    # The pool is cut to the 100 Hero Points in play, and an even fight is a 40-point challenge.
    assert (run.outcome, run.purse.points) == ("lost", 100 + 100 + 40)


FOE = {"villains": [{"sheet": sheet("Foe")}]}
GIVE_UP = {"dice": [20, 1], "answers": ["turn: Surrender"]}
HUB = {"title": "Hub", "choices": [{"text": "On", "to": "won"}]}
VERTIGO = {"name": "Vertigo", "condition": "Impaired"}
FEUD = {"name": "Feud", "kind": "enemy", "person": "Tallow"}
SISTER = {"name": "Little sister", "kind": "relationship", "person": "Jo"}
RAIN = {"name": "Rain", "condition": "Dazed"}


def brawl(fight=None, **keys):
    return {"brawl": {"title": "Brawl", "fight": FOE | (fight or {}), "next": FORK} | keys}


def climb(task=None, **keys):
    return {"wall": {"title": "Wall", "task": TASK | (task or {}), "next": FORK} | keys}


def troubled(*complications, name="Hero"):
    return sheet(name, complications=list(complications))


def go_on(run, plan):
    """With no downtime in between."""
    run.director.go_on(plan)
    run.stage.this_adventure[Interlude].due = {}


def again(run, scenes):
    adventure = Adventure.model_validate({"name": "Next", "scene_checks": False, "scenes": scenes | ENDS})
    go_on(run, Plan(adventure=adventure))
    run.play(steps=1)


def win(run):
    """Knocks the villains out, and lets the fight end."""
    fight = run.stage.fight
    for who in fight.sides[VILLAINS]:
        give(fight, who, BY_NAME["unconscious"], Cause(FROM_STORY))
        who.beaten = True
    fight.order, fight.queue, fight.round = [0], [0], 1


def overruled(scenes, hero, words, **keys):
    return Run(scenes, hero, answers=[f"ruling: {words}"], steps=1, scene_checks=True, **keys)


# Scene checks


def rate(verdict, tension, points):
    dice = stream(1, "oracle")
    return sum(scene_checks.check(dice, tension, points) == verdict for _ in range(2000)) / 2000


def test_tension_and_poverty_make_trouble_likelier():
    assert rate(COMPLICATED, 3, 100) == pytest.approx(0.15, abs=0.03)
    assert rate(COMPLICATED, 3, 0) == pytest.approx(0.45, abs=0.03)
    assert rate(ALTERED, 9, 100) > 3 * rate(ALTERED, 1, 100)


@pytest.mark.rule("oracle.scene-check")
def test_a_scene_check_springs_a_complication_once_an_episode_unless_it_is_switched_off(monkeypatch):
    monkeypatch.setattr(scene_checks, "check", lambda *_: COMPLICATED)
    scenes = climb(next="two") | {"two": {"task": TASK, "next": "three"}}
    scenes |= {"three": {"episode": "Later", "task": TASK, "next": FORK}}
    for checks, fired in ((True, 2), (False, 0)):
        run = Run(scenes, troubled(VERTIGO), dice=[19] * 3, scene_checks=checks)
        assert len(run.told("complication")) == fired


def test_the_player_can_overrule_a_scene_check(monkeypatch):
    monkeypatch.setattr(scene_checks, "check", lambda *_: COMPLICATED)
    assert overruled(climb(), troubled(VERTIGO), "as expected").conditions() == []


def test_a_complication_that_would_not_hinder_a_task_or_is_over_its_cap_stays_away():
    weak = {"name": "Weak", "condition": "Weakened"}
    lost = {"name": "Flat", "loses": "Zap", "lasts": "episode", "cap": 5}
    hero = troubled(weak, lost, VERTIGO) | {"powers": {"Zap": "Attack (Brutal 2)"}}
    assert [each.complication.name for each in looming(Run(climb(), hero, steps=1).stage)] == ["Vertigo"]


@pytest.mark.parametrize("alteration", IN_FIGHTS + IN_TASKS, ids=lambda each: f"{each.kind} {each.detail}")
def test_every_alteration_changes_the_scene_and_survives_a_save(alteration):
    mob = {"villains": [{"sheet": sheet("Foe", rank="minion")}]}
    run = Run(brawl(mob) if alteration in IN_FIGHTS else climb({"rounds": 3}), steps=1)
    before = run.director.dump()
    assert alteration in alterations.possible(run.stage)
    alterations.make(run.stage, alteration)
    run.purse.points = 100
    after = run.director.dump()
    run.director.load(after)
    assert before != after == run.director.dump()
    assert alteration.text in narrate(run.told("altered"))[0].text


# Narrative complications


@pytest.mark.worked(34)
@pytest.mark.rule("hp-award.narrative-complications")
def test_an_enemy_joins_a_fight_for_40_and_breaks_out_of_custody_for_80():
    run = overruled(brawl(), troubled(FEUD), "Feud")
    assert [who.name for who in run.stage.fight.sides[VILLAINS]] == ["Foe", "Tallow"]
    assert run.purse.owed == 40
    win(run)
    run.play(answers=["ruling: No"])
    assert run.stage.person("Tallow").standing == "captured"
    again(run, climb(complication=RAIN))
    run.play(steps=1)
    assert (run.stage.person("Tallow").standing, run.purse.owed) == ("at large", 80)
    assert run.stage.world.open_threads()[0].person == "tallow"


def test_an_adventures_setback_pays_every_player():
    run = Run({"jail": {"setback": "major", "next": "won"}}, [sheet("A"), sheet("B")])
    assert [hero.who.seat.purse.points for hero in run.stage.players] == [180, 180]


def test_an_enemy_may_slip_away_by_fiat_which_pays_every_player():
    run = overruled(brawl(), [troubled(FEUD), sheet("B")], "Feud")
    win(run)
    run.play(answers=["ruling: Fiat"])
    assert [event["amount"] for event in run.told("earns") if event["what"] == "GM Fiat"] == [20, 20]
    assert (run.stage.person("Tallow").standing, len(run.stage.world.open_threads())) == ("at large", 1)


def test_an_enemy_whom_nobody_has_written_is_made_up_and_one_in_the_script_is_left_alone():
    run = overruled(brawl(), troubled(FEUD | {"person": "Mister Nobody"}), "Feud")
    assert len(run.stage.fight.sides[VILLAINS][1].character.powers) > 1
    assert looming(Run(brawl(), troubled(FEUD | {"person": "Foe"}), steps=1).stage) == []


def test_a_loved_one_among_the_bystanders_cannot_die_and_remembers_being_hurt():
    run = overruled(brawl(), troubled(SISTER | {"cap": 20}), "sister")
    (jo,) = run.stage.fight.sides[NEUTRAL]
    die(run.stage.fight, jo)
    assert (jo.name, jo.out, run.purse.owed) == ("Jo", "", 20)
    win(run)
    run.play()
    assert (run.stage.person("Jo").attitude, len(run.stage.world.open_threads())) == (FRIENDLY - 1, 1)


@pytest.mark.parametrize(("cap", "points", "degrees"), [(None, 40, 4), (20, 20, 3), (10, 10, 2), (5, 5, 2)])
def test_a_setback_in_a_task_keeps_within_its_cap(cap, points, degrees):
    run = overruled(climb(), troubled(FEUD | {"cap": cap}), "Feud")
    assert (run.purse.owed, levers.degrees_left(run.stage)) == (points, degrees)
    assert len(run.stage.world.open_threads()) == (points > 5)


@pytest.mark.parametrize(
    ("complication", "message"),
    [
        ({"name": "X"}, "'text' or a 'kind'"),
        ({"name": "X", "kind": "enemy"}, "who the enemy is"),
        ({"name": "X", "kind": "enemie"}, "enemy"),
        (VERTIGO | {"cap": 20}, "over its cap"),
    ],
)
def test_a_complication_that_could_never_fire_is_refused(complication, message):
    with pytest.raises(ValidationError, match=message):
        Complication.model_validate(complication)


def test_every_roster_hero_has_a_narrative_complication_and_any_enemy_is_of_the_roster():
    for file in SHEETS.glob("*.yaml"):
        if "\ncomplications:" in file.read_text(encoding="utf-8"):
            own = read_sheet(file).complications
            assert not own[0].narrative and own[-1].narrative
            enemies = [tidy(each.person).replace(" ", "-") for each in own if each.kind == "enemy"]
            assert all((SHEETS / f"{name}.yaml").is_file() for name in enemies)


# When and what a challenge pays


@pytest.mark.rule("hp-award.challenge-complications")
@pytest.mark.parametrize("reason", ["FEUD", "tallow", "enemy"])
def test_the_hero_whose_complication_is_the_reason_for_a_challenge_is_paid_as_it_starts(reason):
    run = Run(climb(because_of=reason), [sheet("Other"), troubled(FEUD)], steps=1)
    assert [hero.who.seat.purse.points for hero in run.stage.players] == [100, 140]


def test_a_climax_has_no_villain_points_and_its_complication_pays_in_the_next_adventure():
    run = Run(brawl({"climax": True, "villain_points": 50}, complication=VERTIGO), **GIVE_UP)
    assert (run.purse.points, run.told("villain points")) == (100, [])
    again(run, {"hub": HUB})
    assert run.purse.points == 140


def test_a_hero_who_is_out_of_points_is_paid_at_once():
    run = Run(climb(complication=VERTIGO), steps=1, hero_points=5)
    assert (run.purse.points, run.purse.owed) == (45, 0)
    assert "paid now" in narrate(run.told("complication"))[0].text


def test_villain_points_never_pass_what_the_players_hold_and_can_be_overruled():
    party = {"hero": [sheet("A"), sheet("B")], "plan": {"allies": [sheet("C")]}, "steps": 1}
    assert Run(brawl({"villain_points": 500}), **party).told("villain points")[0]["amount"] == 200
    assert Run(brawl(), answers=["ruling: =70"], **party).told("villain points")[0]["amount"] == 70
    with pytest.raises(RuleError, match="0 to 200"):
        Run(brawl(), answers=["ruling: =201"], **party)


def test_a_house_rule_turns_challenge_rewards_off():
    assert Run(climb(), dice=[16], house_rules={"off": "hp-award.challenge-rewards"}).purse.points == 100


@pytest.mark.parametrize(
    "kind",
    [
        pytest.param(word, marks=pytest.mark.rule(f"hp-award.{key}-rewards"))
        for word, key in [("role", "role-playing"), ("theme", "thematic")]
        + [(each, each) for each in ("player", "stunt", "goof")]
    ],
)
def test_the_player_can_make_an_award_with_a_reason(kind):
    assert Run({"hub": HUB}, answers=[f"story: =award 10 {kind.upper()} it was fine"]).purse.points == 110


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "points and then"),
        ("10", "a reason"),
        ("500 because", "5 to 40"),
        ("5 goof sorry", "10, 20 or 40"),
        ("10 stunt A  Backflip", "once already"),
    ],
)
def test_an_award_keeps_to_the_books_amounts(words, message):
    with pytest.raises(RuleError, match=message):
        Run({"hub": HUB}, answers=["story: =award 5 a backflip", "story: Stunt", f"story: =award {words}"])
