import pytest

from engine.combat.afflict import give
from engine.combat.conditions import BY_NAME, EPISODE, FROM_STORY, Cause
from engine.combat.lethality import die
from engine.combat.movement import leave
from tests.scripted import sheet
from tests.stories import Run

DUO = [{"name": "Ann", "pl": 8}, {"name": "Bob", "pl": 8}]
FIGHT = {"fight": {"villains": [{"sheet": sheet("Foe")}]}, "next": {"win": "won", "lose": "lost"}}


def direct(scene, **keys):
    hero = sheet("Duo", companions=DUO, **keys)
    run = Run({"one": {"title": "One"} | scene}, hero, steps=1, plan={"lethal": True})
    return run, run.stage


def finish(run, dice=()):
    run.play(dice)
    return run.outcome


def held(who):
    return [each.kind.name for each in who.health.conditions]


@pytest.mark.worked(124)
@pytest.mark.parametrize(("only", "points", "struck"), [([], 40, [True, True]), (["Bob"], 20, [False, True])])
def test_a_complication_pays_by_the_share_of_the_group_that_it_strikes(only, points, struck):
    rain = {"name": "Rain", "condition": "Dazed"}
    _, stage = direct({**FIGHT, "complication": rain}, complications=[rain | {"only": only}])
    assert stage.hero.seat.purse.owed == points
    assert [held(who) == ["Dazed"] for who in stage.bodies] == struck


def test_every_companion_carries_its_conditions_into_the_next_scene():
    run, stage = direct({"next": "won"})
    give(stage.fight, stage.bodies[1], BY_NAME["weakened"], Cause(FROM_STORY, duration=EPISODE))
    run.play(steps=1)
    assert stage.scene.title == "Won"
    assert [held(who) for who in stage.bodies] == [[], ["Weakened"]]


@pytest.mark.parametrize(("deaths", "outcome"), [(1, "won"), (2, "died")])
def test_the_story_goes_on_while_a_companion_lives(deaths, outcome):
    run, stage = direct(FIGHT)
    for who in stage.bodies[:deaths]:
        die(stage.fight, who)
    leave(stage.fight, stage.fight.combatants[2], "fled")
    assert finish(run, [19, 10, 1]) == outcome
    assert stage.bodies[0].out == "dead"
    assert deaths == 2 or stage.hero.name == "Bob"
