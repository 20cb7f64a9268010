import pytest

from adventures.director import Director
from adventures.script import Adventure
from engine.combat.afflict import give
from engine.combat.conditions import BY_NAME, EPISODE, FROM_STORY, Cause
from engine.combat.lethality import die
from engine.combat.movement import leave
from engine.core.dice import stream
from engine.sheets.sheet import Sheet
from tests.scripted import ScriptedTable, sheet

DUO = [{"name": "Ann", "pl": 8}, {"name": "Bob", "pl": 8}]
ENDS = {"won": {"title": "Won", "ending": "won"}, "lost": {"title": "Lost", "ending": "lost"}}
FIGHT = {"fight": {"villains": [{"sheet": sheet("Foe")}]}, "next": {"win": "won", "lose": "lost"}}


def direct(scene, **keys):
    adventure = Adventure.model_validate({"name": "Tale", "scenes": {"one": {"title": "One"} | scene} | ENDS})
    table = ScriptedTable()
    table.dice.extend([19, 10, 1])
    director = Director(adventure, Sheet.model_validate(sheet("Duo", companions=DUO, **keys)), table)
    director.step([], stream(1, "oracle"))
    return director


def finish(director):
    while not director.finished:
        director.step([], stream(1, "oracle"))
    return director.progress.outcome


def held(who):
    return [each.kind.name for each in who.health.conditions]


@pytest.mark.worked(124)
@pytest.mark.parametrize(("only", "points", "struck"), [([], 40, [True, True]), (["Bob"], 20, [False, True])])
def test_a_complication_pays_by_the_share_of_the_group_that_it_strikes(only, points, struck):
    rain = {"name": "Rain", "condition": "Dazed"}
    director = direct({**FIGHT, "complication": rain}, complications=[rain | {"only": only}])
    assert director.hero.seat.purse.owed == points
    assert [held(who) == ["Dazed"] for who in director.heroes] == struck


def test_every_companion_carries_its_conditions_into_the_next_scene():
    director = direct({"next": "won"})
    give(director.fight, director.heroes[1], BY_NAME["weakened"], Cause(FROM_STORY, duration=EPISODE))
    finish(director)
    assert [held(who) for who in director.heroes] == [[], ["Weakened"]]


@pytest.mark.parametrize(("deaths", "outcome"), [(1, "won"), (2, "died")])
def test_the_story_goes_on_while_a_companion_lives(deaths, outcome):
    director = direct(FIGHT)
    for who in director.heroes[:deaths]:
        die(director.fight, who)
    leave(director.fight, director.fight.combatants[2], "fled")
    assert finish(director) == outcome
    assert director.heroes[0].out == "dead"
    assert deaths == 2 or director.hero.name == "Bob"
