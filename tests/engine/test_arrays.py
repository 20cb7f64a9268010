import pytest

from engine.combat.rounds import step
from tests.scripted import Scene, sheet

ATTACKS = {"Jab": "Attack (Brutal)", "Hook": "Attack (Battering)", "Kick": "Attack (Multiattack)"}
SHIELD = "Immunity (Major Defense; Physical)"  # 10 points
ANSWER = "turn: Basic attack at Hero"


def with_array(slots, **keys):
    return Scene(sheet("Hero", arrays={"Tricks": slots}), **keys)


def hit_dc(scene):
    scene.turn("Foe", ANSWER, dice=[1])
    return scene.check("accuracy").dc


def test_switching_slots_costs_no_move_or_standard_action():
    scene = with_array(ATTACKS)
    scene.turn("Hero", "turn: Trip Foe", "turn: Hook at Foe", dice=[1, 11, 16])
    assert scene.conditions("Foe") == {"Tagged": 2}


def test_an_array_switches_once_a_round():
    scene = with_array({**ATTACKS, "Shield": SHIELD})
    scene.turn("Hero", "turn: Switch to Shield")
    assert [label for label in scene.offered("turn", 1) if label.endswith(" at Foe")] == [
        "Basic attack at Foe"
    ]
    scene.turn("Hero")
    assert {"Switch to Jab", "Switch to Hook", "Switch to Kick"} <= set(scene.offered("turn"))


@pytest.mark.parametrize(("attack", "may_switch"), [("Jab", True), ("Hook", False)])
def test_using_the_active_slot_leaves_the_switch_unspent(attack, may_switch):
    scene = with_array({**ATTACKS, "Shield": SHIELD})
    scene.turn("Hero", f"turn: {attack} at Foe", dice=[1])
    assert ("Switch to Shield" in scene.offered("turn", 1)) == may_switch


def test_each_array_has_its_own_switch_and_the_stance_another():
    arrays = {"One": ATTACKS, "Two": {"Wings": "Flight", "Shield": SHIELD}}
    scene = Scene(sheet("Hero", arrays=arrays))
    scene.turn("Hero", "turn: Switch to Shield", "turn: Running stance", "turn: Hook at Foe", dice=[1])
    assert hit_dc(scene) == 26


def test_a_utility_works_only_while_its_slot_is_active():
    scene = with_array({"Shield": SHIELD, **ATTACKS})
    assert hit_dc(scene) == 26
    scene.turn("Hero", "turn: Jab at Foe", dice=[1])
    assert hit_dc(scene) == 21


@pytest.mark.rule("array-modifier.array-slot")
@pytest.mark.parametrize(("attack", "dc"), [("Attack (Brutal)", 26), ("Attack (Brutal, Precise)", 21)])
def test_slots_are_active_together_while_they_fit_the_arrays_value(attack, dc):
    scene = with_array({"Shield": SHIELD, "Small": attack, "Big": "Attack (Brutal 2)"})
    scene.turn("Hero", "turn: Small at Foe", dice=[1])
    assert hit_dc(scene) == dc


def test_switching_away_from_flight_does_not_keep_a_character_aloft():
    scene = with_array({"Wings": "Flight", "Bolt": "Attack (Increased Range, Brutal)"})
    # The fall has dice of its own.
    scene.script([1, 1] + [20] * 9, ["turn: Fly up to 15", "turn: Bolt at Foe"])
    scene.fight.queue = [0, 0]
    step(scene.fight)
    assert scene["Hero"].spot.z == 0
