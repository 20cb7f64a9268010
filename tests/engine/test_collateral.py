"""Areas that repeat go on damaging the scenery."""

import pytest

from tests.scripted import Scene, sheet


def laid(extras, wall_die=20):
    hero = {"sheet": sheet("Hero", powers={"Acid": f"Attack (Flash/Energy; Ranged, {extras})"}), "at": [0, 0]}
    foes = [{"sheet": sheet(name), "at": [28, y]} for name, y in (("Foe", 0), ("Other", 2))]
    scene = Scene(hero, foes, walls={"start": [35, -9], "end": [35, 9], "resistance": 10})
    scene.turn("Hero", "turn: Acid, catching Foe, Other", dice=[1, 1, 10, wall_die])
    return scene


@pytest.mark.rule("scenery.collateral")
def test_a_cloud_attacks_a_wall_again_as_it_repeats():
    scene = laid("Cloud Area")
    scene.turn("Hero", dice=[1, 1, 10, 2])
    assert "Wrecked" in scene.conditions("Wall") and scene.fight.zones == []


def test_a_repeatable_area_hits_a_wall_again_once():
    scene = laid("Burst Area [Smaller], Repeatable")
    scene.turn("Hero", dice=[10])
    assert scene.conditions("Wall")["Breached"] == 1 and scene["Wall"].out == "fixture"
    scene.turn("Hero")


def test_a_lingering_area_attacks_a_wall_only_once():
    scene = laid("Burst Area [Smaller], Lingering")
    scene.turn("Foe")
    scene.turn("Hero")
    assert "Breached" not in scene.conditions("Wall")
