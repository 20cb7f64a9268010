"""Repairing objects in a fight."""

import pytest

from engine.rules.objects.repair import actions_left, repair_time, work_kept
from tests.scripted import Scene, sheet

WALL = {"start": [0, -9], "end": [0, 9], "resistance": 8}
ENGINEER = {"skills": {"expertise": 1}, "features": ["Proficiency (Engineering)"]}


def holed_wall(condition="Breached", quickness=0, **keys):
    """Breached, it is a job of Time rank 14."""
    scene = Scene(sheet("Hero", measures={"quickness": quickness}, **keys), walls=WALL)
    scene.give("Wall", condition)
    return scene


def offered(scene, nth=0):
    return any(label.startswith("Repair") for label in scene.offered("turn", nth))


@pytest.mark.rule("scenery.repair")
def test_a_quick_engineer_mends_a_wall_over_two_rounds():
    scene = holed_wall(quickness=13, **ENGINEER)
    scene.turn("Hero", "turn: Repair Wall")
    assert scene.conditions("Wall") == {"Breached": 1}
    scene.turn("Hero", "turn: Repair Wall", dice=[5])
    assert scene.check("repair").dc == 6 and scene.conditions("Wall") == {}


def test_a_failure_keeps_part_of_the_work():
    scene = holed_wall(quickness=12, **ENGINEER)
    for dice in ([], [], [], [4], [], [5]):
        scene.turn("Hero", "turn: Repair Wall", dice=dice)
    assert scene.conditions("Wall") == {}


@pytest.mark.parametrize(
    ("condition", "quickness", "keys"),
    [("Breached", 10, ENGINEER), ("Breached", 15, {}), ("Wrecked", 15, ENGINEER), ("Prone", 15, ENGINEER)],
)
def test_it_takes_speed_a_craft_and_something_to_mend(condition, quickness, keys):
    scene = holed_wall(condition, quickness, **keys)
    scene.turn("Hero")
    assert not offered(scene)


@pytest.mark.parametrize(("extras", "again"), [("", False), (", Effortless", True)])
def test_fast_healing_that_affects_objects_has_one_try(extras, again):
    scene = holed_wall(powers={"Mend": f"Healing (Affects Objects, Fast{extras})"})
    scene.turn("Hero", "turn: Repair Wall with Mend", dice=[5])
    scene.turn("Hero")
    assert offered(scene) == again and "Breached" in scene.conditions("Wall")


def test_a_wrecked_machine_is_harder_and_works_again():
    hero = {"sheet": sheet("Hero", powers={"Mend": "Healing (Affects Objects, Fast)"}), "at": [0, 0]}
    gun = {"name": "Gun", "at": [0, 3], "attack": "Attack (Flash; Ranged)", "serves": "heroes"}
    scene = Scene(hero, objects=gun)
    scene.give("Gun", "Wrecked")
    scene.end_round("Hero")
    scene.turn("Hero", "turn: Repair Gun", dice=[13])
    assert scene.check("repair").dc == 13
    scene.end_round("Foe", dice=[1])


@pytest.mark.parametrize(
    ("volume", "function", "simple", "times"),
    [
        pytest.param(7, 5, False, [12, 14, 16, 18, 20], marks=pytest.mark.worked(44)),
        pytest.param(8, 8, True, [12, 13, 14, 15, 16], marks=pytest.mark.worked(45)),
        pytest.param(19, 8, True, [23, 24, 25, 26, 27], marks=pytest.mark.worked(47)),
    ],
)
def test_how_long_a_repair_takes(volume, function, simple, times):
    assert [repair_time(volume, function, severity, simple) for severity in range(5)] == times


@pytest.mark.worked(16)
def test_quickness_shortens_an_extended_action():
    assert [actions_left(9, quickness, round_time=7) for quickness in (0, 2, 3)] == [4, 1, 1]


@pytest.mark.worked(17)
def test_two_degrees_of_failure_keep_a_quarter_of_the_work():
    assert work_kept(10, 2) == actions_left(8, 0)
    assert actions_left(10, 0, work_kept(10, 2)) == 3 * actions_left(8, 0)
