"""A shared body's life, Counters against the group's actions, and a group's other selves."""

import pytest

from engine.combat.conditions import FROM_STORY
from tests.engine.test_companions import SPEEDSTER, labels, pair
from tests.scripted import Scene, sheet


@pytest.mark.parametrize("patient", ["Ann", "Bob"])
def test_stabilize_undoes_a_failure_of_the_whole_body(patient):
    medic = sheet(
        "Medic",
        skills={"treatment": 15},
        powers={"Mend": "Healing (Simple 2 [Tools], Simple [Workspace], Ranged)"},
    )
    scene = Scene([pair(SPEEDSTER), medic])
    scene.give("Ann", "Dying", origin=FROM_STORY)
    scene.turn("Ann", dice=[1])
    scene.turn("Bob")
    scene.turn("Medic")
    label = next(each for each in scene.offered("turn") if "to Stabilize" in each and patient in each)
    scene.turn("Medic", f"turn: {label}", dice=[19])
    scene.fight.round += 1
    scene.turn("Ann")
    scene.turn("Bob")
    assert scene["Ann"].death_failures == scene["Bob"].death_failures == 0


MEND = {"Mend": "Healing (Simple 2 [Tools], Ranged)"}


def healers():
    scene = Scene(pair(powers=MEND), [sheet("Foe", powers=MEND), sheet("Thug")])
    scene.give("Thug", "Dazed")
    scene.give("Ann", "Impaired")
    return scene


def test_countering_a_basic_action_takes_the_groups_action():
    scene = healers()
    scene.turn("Foe", "turn: Speed Recovery", "counter: Counter", dice=[1, 19])
    assert [name for kind, name, _ in scene.table.asked if kind == "counter"] == ["Ann"]
    assert "Speed Recovery" not in labels(scene, "Bob")


def test_a_group_with_no_action_left_cannot_counter_a_basic_action():
    scene = healers()
    scene.turn("Bob", "turn: Speed Recovery", dice=[1])
    scene.turn("Foe", "turn: Speed Recovery", dice=[1])
    assert scene.offered("counter") == []


def test_countering_an_attack_is_a_companions_own_action():
    scene = healers()
    scene.turn("Foe", "turn: Basic attack at Ann", "counter: Counter", dice=[11, 19])
    assert "Speed Recovery" in labels(scene, "Bob")


def test_ending_a_power_takes_the_groups_action():
    scene = Scene(
        pair(powers={"Stop": "Nullify (Fire; Ranged)"}), sheet("Foe", powers={"Ward": "Defend (Fire)"})
    )
    scene.turn("Foe", "turn: Ward, guarding", dice=[15])
    assert "Stop" in labels(scene, "Bob")
    scene.turn("Ann", "turn: Stop", dice=[1])
    assert "Stop" not in labels(scene, "Bob")


@pytest.mark.rule("fortune.temporal-support")
def test_a_companion_calls_its_whole_group_from_another_time():
    scene = Scene(pair(pl=8, utilities=["Temporal Support"]), hero_points=200)
    scene.turn("Bob", "turn: Ann's group of PL 8")
    called = [scene[f"{name} (Ann's group of PL 8)"] for name in ("Ann", "Bob")]
    assert [(who.character.pl, who.rank) for who in called] == [(8, 3), (6, 3)]
    assert scene.points("Ann") == 200 - 30 - 15
    scene.fight.round += 1
    assert "Support: Ann's group of PL 8" not in labels(
        scene, "Ann"
    ) and "Support: Ann's group of PL 6" in labels(scene, "Ann")
