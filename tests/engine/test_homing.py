"""Homing areas, and what ends a chase."""

import pytest

from tests.engine.test_area_shapes import faults, field
from tests.engine.test_zones import TAG, reload, walk
from tests.scripted import Scene, sheet

MISSILE = "Attack (Ranged, Burst Area [Smaller], Homing [Missile])"


def launched(dice, power=MISSILE):
    scene = field(power, [[40, 0], [45, 0], [40, 50]])
    scene.turn("Hero", "turn: catching A, B", dice=dice)
    return scene


def tagged(scene):
    return [name for name in "ABC" if scene.conditions(name)]


def test_a_swarm_chases_each_target_that_it_missed():
    scene = launched([1, 1], "Attack (Ranged, Burst Area [Smaller], Homing)")
    scene.turn("Hero", dice=TAG + TAG)
    assert tagged(scene) == ["A", "B"]


def test_a_missile_that_hits_at_once_bursts_and_chases_nobody_else():
    scene = launched([*TAG, 1])
    scene.turn("Hero")
    assert tagged(scene) == ["A"]


@pytest.mark.rule("extra.homing")
@pytest.mark.parametrize(("dice", "hit"), [(TAG, ["A", "C"]), ([1], ["C"])])
def test_a_missile_bursts_wherever_its_quarry_has_got_to(dice, hit):
    scene = launched([1])
    reload(scene)
    walk(scene, "A", 40, 45)
    scene.turn("Hero", dice=dice + TAG)
    scene.turn("Hero")
    assert tagged(scene) == hit


def test_a_missile_needs_a_ranged_round_area():
    assert "needs a ranged Burst" in faults("Attack (Ranged, Cone Area, Homing [Missile])")
    assert faults("Attack (Ranged, Burst Area, Homing [Missile, Sustained])") == ""


@pytest.mark.parametrize(("die", "answered"), [(6, False), (5, True)])
def test_a_miss_by_two_degrees_can_be_answered_and_that_ends_the_chase(die, answered):
    hero = sheet("Hero", powers={"Ward": "Defend (Augmented; Reflect)"})
    scene = Scene(hero, sheet("Foe", powers={"Dart": "Attack (Homing 2)"}))
    scene.turn("Foe", "turn: Dart at Hero", *["foil: Reflect"] * answered, dice=[die] + [1] * answered)
    assert (scene["Hero"].mark_of("extra.homing") is None, bool(scene.offered("foil"))) == (
        answered,
        answered,
    )


def test_the_player_picks_a_missiles_quarry():
    scene = field(MISSILE, [[40, 0], [45, 0]])
    scene.turn("Hero", "turn: catching A, B, centred on B", dice=[1])
    assert (scene["A"].marks, len(scene["B"].marks)) == ([], 1)
