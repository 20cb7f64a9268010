"""Maneuvers on objects, and the limits on lifting people."""

import pytest

from engine.combat.field import Spot
from engine.combat.movement import move
from engine.rules.objects.things import HOLDER, make_object
from tests.engine.test_travel import events, hero, offers, placed, roofed
from tests.scripted import Scene, sheet

STRONG = {"strength": 8, "range": 2}
HURL = "turn: Hurl Car at Foe, to Daze"


def parked(me=None, foe=None):
    scene = placed(me or hero(measures=STRONG), [0, 0], [33, 0], foe)
    make_object(scene.fight, "Car", Spot(3, 0), -2, 30, mass=6)
    return scene


@pytest.mark.rule("maneuver.launch")
def test_a_loose_object_goes_the_full_distance_whatever_the_roll():
    scene = parked()
    scene.turn("Hero", "turn: Launch Car away", dice=[1])
    assert scene["Car"].spot.x == 123


def test_an_object_that_is_too_heavy_or_is_held_stays_put():
    assert not offers(parked(hero()), "Car away")
    scene = parked()
    scene["Car"].notes[HOLDER] = scene["Foe"].index
    assert not offers(scene, "Car away") and not offers(scene, "Carry Car")


def test_an_object_is_hurled_at_a_foe():
    scene = parked()
    scene.turn("Hero", HURL, dice=[12, 11, 10, 10])
    assert "Dazed" in scene.conditions("Foe") and scene["Car"].spot.x == 30


def test_a_critical_hit_with_a_hurl_can_press_on():
    scene = parked(hero(measures=STRONG, powers={"Zap": "Attack (Ranged)"}))
    scene.turn("Hero", HURL, "critical: Press on", "follow-up: Zap", dice=[12, 20, 19, 10, 1])
    assert len(events(scene, "attack")) == 2


@pytest.mark.rule("maneuver.catch")
def test_a_strong_foe_catches_what_is_hurled_at_it():
    scene = parked(foe=sheet("Foe", measures=STRONG, skills={"prowess": 10}))
    scene.turn("Hero", HURL, "catch: Catch Car", dice=[12, 11, 12, 10])
    assert scene.conditions("Foe") == {} and scene["Car"].spot is scene["Foe"].spot


@pytest.mark.rule("maneuver.drag")
def test_an_object_is_carried_along():
    scene = parked()
    scene.turn("Hero", "turn: Carry Car", dice=[1])
    move(scene.fight, scene["Hero"], Spot(0, 20))
    assert scene["Car"].spot.y == 20


def test_lifting_a_foe_and_letting_go_is_no_hazard():
    scene = Scene(hero("Flight", measures={"strength": 5, "speed": 2}))
    scene.turn("Hero", "turn: Drag Foe", "turn: Fly up to 60", dice=[12, 1, 1])
    assert scene["Foe"].spot.z == 0 and events(scene, "set down") and not events(scene, "hazard")


def test_only_the_drop_below_where_a_foe_was_taken_up_counts():
    scene = roofed(hero("Flight", measures={"strength": 5}), (8, 0), (4, 0), 30)
    hold = ["turn: Drag Foe", "maneuver: Fly up to 60", "turn: 30 ft west"]
    scene.turn("Hero", *hold, dice=[16, 1, 1, 1, 20, 20])
    assert events(scene, "falls")[0]["amount"] == 30


def test_a_broad_exert_needs_no_retuning():
    assert not offers(Scene(hero(powers={"Mind": "Exert (Others; Broad, Increased Range)"})), "Retune")


def test_nobody_in_a_plain_fight_watches_for_a_chance_to_interfere():
    assert Scene()["Hero"].kit.keen_witnesses == []
