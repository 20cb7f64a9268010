"""Where environments meet objects, measures and other families' rules."""

import pytest

from ai.agents import AGENTS
from engine.combat.field import Spot
from engine.combat.movement import move, stride
from engine.combat.turn import OWN_TURN, Turn
from engine.core.dice import stream
from engine.core.traits import STRENGTH
from engine.sheets.scenery import Wall
from tests.engine.test_environments import GUN, ON_HERO, amid
from tests.engine.test_travel import events, hero, offers
from tests.scripted import Scene

BLAST = "turn: Gun at Foe, through the cover"


def sheltered():
    scene = amid("Advanced Cover 4", 20, **GUN)
    assert not offers(scene, "through the cover")
    scene.turn("Foe", "turn: Take Full Cover", dice=[1])
    return scene


@pytest.mark.rule("scenery.blast-clutter")
@pytest.mark.parametrize(("die", "kept"), [(16, True), (11, False)])
def test_breached_cover_is_one_level_less_and_wrecked_cover_is_gone(die, kept):
    scene = sheltered()
    scene.turn("Hero", BLAST, dice=[11, die, 2])
    assert (scene.check("resistance").modifier, scene.check("accuracy", 1).dc) == (4, 23)
    assert bool(scene["Foe"].marks) == kept


@pytest.mark.parametrize(("rank", "blasts"), [(1, True), (18, False)])
def test_an_agent_blasts_only_flimsy_cover(rank, blasts):
    scene = amid(f"Advanced Cover {rank}", 20, **GUN)
    scene.turn("Foe", "turn: Take Full Cover", dice=[1])
    turn = Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 0)
    assert ("through the cover" in AGENTS["utility"]().choose(turn, stream(0, "ai")).label()) == blasts


def test_cover_that_holds_stops_the_attack():
    scene = sheltered()
    scene.turn("Hero", BLAST, dice=[11, 17])
    assert events(scene, "cover holds") and len(events(scene, "attack")) == 1


@pytest.mark.rule("environment.enhance-effect")
def test_a_measure_is_enhanced_only_inside_and_only_for_those_with_the_power():
    scene = amid("Basic Enhance Effect 6 (Magic; Strength)", place=ON_HERO | {"radius": 10}, **GUN)
    scene.turn("Hero")
    assert [scene[name].health.measure(STRENGTH) for name in ("Hero", "Foe")] == [2, 0]
    move(scene.fight, scene["Hero"], Spot(-20, 0))
    assert scene["Hero"].health.measure(STRENGTH) == 0


@pytest.mark.rule("environment.suppress-effect")
def test_a_measure_of_the_named_nature_is_suppressed():
    scene = amid(
        "Basic Suppress Effect 6 (Supernatural; Speed)", measures={"speed": 3}, supernatural=["speed"]
    )
    scene.turn("Hero")
    assert [stride(scene.fight, scene[name]) for name in ("Hero", "Foe")] == [60, 30]


def ghostly(block):
    powers = {"Ghost": "Attack (Ranged, Phasing)"}
    scene = amid(block, 20, powers=powers)
    Wall.model_validate({"start": [0, -50], "end": [0, 50], "opacity": "transparent"}).stage(scene.fight)
    return scene


@pytest.mark.rule("environment.block-projections")
def test_phasing_needs_a_force_check_past_a_basic_block():
    scene = ghostly("Basic Block Projections 2")
    scene.turn("Hero", "turn: Ghost at Foe", dice=[11])
    assert scene.check("wall projection").dc == 22 and events(scene, "immune")
    scene.turn("Hero", "turn: Ghost at Foe", dice=[12, 2])
    assert scene.check("accuracy").dc == 21


def test_an_advanced_block_stops_phasing_unless_it_is_excluded():
    for block, passes in (("", False), (" (Excluding Phasing)", True)):
        scene = ghostly(f"Advanced Block Projections 2{block}")
        scene.turn("Hero")
        assert ("Ghost at Foe" in scene.offered("turn")) == passes


@pytest.mark.rule("advantage.great-endurance")
def test_great_endurance_helps_against_a_constant_hazards_maneuver():
    checks = []
    for advantages in ([], ["Great Endurance"]):
        scene = Scene(hero(advantages=advantages), hazards=["Gusts 4 [Constant]: Maneuver (Trip)"])
        scene.turn("Hero", dice=[20])
        checks.append(scene.check("footing").modifier)
    assert checks[1] - checks[0] == 5


@pytest.mark.parametrize(
    ("name", "dc"), [("Basic Enhance Effect 15", 23), ("Advanced Suppress Effect 12", 16)]
)
def test_tenacity_is_changed_in_the_dc_that_a_hit_sets(name, dc):
    scene = amid(f"{name} (Magic; Tenacity)", **GUN)
    scene.turn("Hero", "turn: Gun at Foe", dice=[11, 20])
    assert scene["Foe"].pressure == dc
