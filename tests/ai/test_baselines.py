from ai.agents import AGENTS
from ai.agents.table import AgentTable
from engine.combat.rounds import run
from engine.combat.turn import OWN_TURN, Turn
from engine.core.dice import stream
from engine.sheets.lineup import Lineup
from tests import builds
from tests.scripted import Scene, sheet


def decide(agent, scene, seed=0):
    turn = Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 1)
    return AGENTS[agent]().choose(turn, stream(seed, "ai")).label()


def near_and_hurt():
    hero = {"sheet": sheet("Hero", powers={"Bolt": "Attack (Increased Range, Brutal)"}), "at": [0, 0]}
    scene = Scene(hero, [{"sheet": sheet("Near"), "at": [10, 0]}, {"sheet": sheet("Hurt"), "at": [25, 0]}])
    scene.give("Hurt", "Dazed")
    return scene


def test_nearest_and_focus_differ_in_their_target():
    assert decide("nearest", near_and_hurt()) == "Bolt at Near"
    assert decide("focus", near_and_hurt()) == "Bolt at Hurt"


def test_random_tries_many_things_but_never_gives_up():
    labels = {decide("random", Scene(width=20), seed) for seed in range(300)}
    assert len(labels) > 20
    assert not labels & {"Surrender", "Flee the fight"}


def purses(agent):
    lineup = Lineup(builds.mirror(builds.FIGHTER, count=2, hero_points=100, extra_effort=True))
    for seed in range(10):
        fight = lineup.fight(
            AgentTable([AGENTS[agent](), AGENTS["nearest"]()], stream(seed, "dice"), stream(seed, "ai"))
        )
        run(fight)
        yield from (hero.seat.purse for hero in fight.sides[0])


def test_nearest_spends_no_points():
    assert {purse.points for purse in purses("nearest")} == {100}


def test_focus_spends_its_points_but_never_strains_for_more():
    assert all(purse.spent > 0 and purse.points + purse.spent == 100 for purse in purses("focus"))
