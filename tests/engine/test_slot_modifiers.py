import pytest

from engine.sheets.costs import itemise
from engine.sheets.sheet import Sheet
from tests.engine.test_arrays import SHIELD, hit_dc, with_array
from tests.scripted import Scene, sheet

FORMS = "Variable (Wolf [Attack (Brutal)], Hawk [Flight], Bear [Resistance +1])"
FIVE = dict.fromkeys("ABCDE", "Attack (Brutal)")


def bill(arrays, **keys):
    return itemise(Sheet.model_validate(sheet("Hero", arrays=arrays, **keys)))


def attacks(scene, nth=0):
    return [
        label.removesuffix(" at Foe") for label in scene.offered("turn", nth) if label.endswith(" at Foe")
    ]


@pytest.mark.parametrize(
    ("slot", "pp", "vp"),
    [
        ("Attack (Brutal 2), Flight", 30, 6),
        ("Attack (Brutal 2), Dynamic, Flexible, Shiftable", 20, 7),
        ("Attack (Brutal 2, Accurate), Reaction", 21, 8),
        ("Teamwork, Improved Critical 2", 15, 3),
        ("Flight, Array Slot (Value 25)", 25, 2),
        ("Flight, Synched 10 (Other)", 20, 4),
        (FORMS, 10, 8),
        ("Variable 30 (Hawk [Flight]), Additional Change 2, Broad Theme", 30, 48),
        ("Variable 30 (Hawk [Flight]), Narrow Theme", 30, 18),
        ("Variable 30 (Hawk [Flight]), Slow (Standard)", 30, 19),
        ("Variable 30 (Hawk [Flight]), In Play 10, Slow (Move)", 30, 12),
        ("Variable 30 (Hawk [Flight]), In Play 10 (Retained)", 30, 19),
    ],
)
def test_slot_prices(slot, pp, vp):
    price = bill({"Array": {"Slot": slot}}).items[-1].price
    assert (price.pp, price.vp) == (pp, vp)


@pytest.mark.worked(96)
def test_combining_costs_what_the_other_array_would_have():
    priced = bill({"Blasts": FIVE, "Ammo": {"Heavy": "Combining (Blasts, Battering)"}})
    assert (priced.items[-1].price.pp, priced.items[-1].price.vp, priced.problems) == (10, 10, [])


@pytest.mark.parametrize(
    ("slots", "words"),
    [
        ({**FIVE, "F": "Flight", "G": "Flight"}, "Accuracy 10 allows 6"),
        ({**FIVE, "F": "Flight, Accuracy -2"}, "Accuracy 8 allows 5"),
        ({"A": "Flight, Broad Theme"}, "not Variable"),
        ({"A": "Synched 5 (Nothing)"}, "no such other array"),
    ],
)
def test_array_problems(slots, words):
    assert words in " ".join(bill({"Array": slots}).problems)


def test_several_traits_in_a_slot_come_on_together():
    scene = with_array({"Jab": "Attack (Brutal 2)", "Knight": f"{SHIELD}, Attack (Battering)"})
    scene.turn("Hero", "turn: Knight at Foe", dice=[1])
    assert hit_dc(scene) == 26


def test_one_switch_can_take_in_two_slots():
    scene = with_array({"Big": "Attack (Brutal 2)", "Shield": SHIELD, "Small": "Attack (Brutal)"})
    scene.turn("Hero", "turn: Switch to Shield", "turn: Small at Foe", dice=[1])
    assert hit_dc(scene) == 26


def test_an_attack_does_not_push_out_a_slot_chosen_by_hand():
    scene = with_array({"Jab": "Attack (Brutal)", "Shield": SHIELD})
    scene.turn("Hero", "turn: Switch to Shield")
    scene.turn("Hero", "turn: Switch to Jab")
    assert (attacks(scene), attacks(scene, 1)) == (["Basic attack"], ["Basic attack", "Jab"])


@pytest.mark.rule("array-modifier.dynamic")
def test_a_dynamic_slot_counts_only_what_is_used():
    scene = with_array({"Shield": SHIELD, "Jab": "Attack (Brutal), Flight, Dynamic"})
    scene.turn("Hero", "turn: Jab at Foe", dice=[1])
    assert hit_dc(scene) == 26 and not scene["Hero"].kit.flies


def test_a_dynamic_power_can_be_used_at_half_strength():
    scene = with_array({"Shield": SHIELD, "Jab": "Attack (Brutal 2), Dynamic"})
    scene.turn("Hero", "turn: Jab as Brutal at Foe", dice=[1])
    assert hit_dc(scene) == 26


@pytest.mark.rule("array-modifier.flexible")
def test_flexible_slots_trade_extras_within_their_own_points():
    slots = {
        "Jab": "Attack (Injury Tree; Brutal), Flexible",
        "Hook": "Attack (Battering, Cumulative), Flexible",
    }
    scene = with_array(slots)
    scene.turn("Hero", "turn: Jab as Battering at Foe", dice=[11, 16])
    assert scene.conditions("Foe") == {"Tagged": 2}
    assert "Jab as Battering, Cumulative" not in attacks(scene)


@pytest.mark.worked(97)
@pytest.mark.rule("array-modifier.shiftable")
def test_shiftable_moves_points_among_its_extras():
    scene = with_array({"Jab": "Attack (Burst Area, Battering, Brutal), Shiftable"})
    scene.turn("Hero", "turn: Jab as Battering 2, Brutal at Foe", dice=[11, 20])
    assert scene.conditions("Foe") == {"Tagged": 3}
    assert {"Jab as Burst Area 2, Battering", "Jab as Brutal 3"} <= set(attacks(scene))
    assert len(scene["Hero"].character.powers) == 1 + 10


@pytest.mark.rule("array-modifier.reaction")
def test_a_reaction_slot_is_switched_to_as_an_attack_comes():
    scene = with_array({"Jab": "Attack (Brutal)", "Shield": f"{SHIELD}, Reaction"})
    scene.turn("Foe", "turn: Basic attack at Hero", "swap: Switch to Shield", dice=[1])
    assert scene.check("accuracy").dc == 26
    scene.turn("Hero", "turn: Jab at Foe", dice=[1])
    assert hit_dc(scene) == 21 and scene.offered("swap") == []


@pytest.mark.rule("array-modifier.slow")
@pytest.mark.parametrize(("delay", "same_turn"), [("Move", True), ("Standard", False)])
def test_a_slow_slot_takes_an_action_to_switch_to(delay, same_turn):
    scene = with_array({"Jab": "Attack (Brutal)", "Gun": f"Attack (Battering), Slow ({delay})"})
    scene.turn("Hero", "turn: Switch to Gun")
    assert "Gun" not in attacks(scene)
    assert ("Gun" in attacks(scene, 1)) == same_turn


def test_a_slot_that_waits_for_a_new_scene_cannot_be_switched_to():
    scene = with_array({"Jab": "Attack (Brutal)", "Gun": "Attack (Battering), Slow (Scene)"})
    scene.turn("Hero")
    assert not any("Gun" in label for label in scene.offered("turn"))


@pytest.mark.rule("array-modifier.synched")
def test_a_synched_slot_lends_its_points_while_it_is_on():
    arrays = {
        "Main": {"Shield": SHIELD, "Jab": "Attack (Brutal)"},
        "Battery": {"Feed": "Synched 10 (Main)", "Wings": "Flight"},
    }
    scene = Scene(sheet("Hero", arrays=arrays))
    scene.turn("Hero", "turn: Jab at Foe", dice=[1])
    assert hit_dc(scene) == 26
    scene.turn("Hero", "turn: Switch to Wings", "turn: Jab at Foe", dice=[1])
    assert hit_dc(scene) == 21


@pytest.mark.rule("array-modifier.combining")
def test_a_combining_slot_adds_to_the_other_arrays_powers():
    arrays = {
        "Blasts": {"Jab": "Attack (Brutal)", "Net": "Attack (Restraining Tree)"},
        "Ammo": {"Shield": SHIELD, "Heavy": "Combining (Blasts, Battering, Net [Cumulative])"},
    }
    scene = Scene(sheet("Hero", arrays=arrays))
    scene.turn("Hero", "turn: Jab with Heavy at Foe", dice=[11, 20])
    assert scene.conditions("Foe") == {"Tagged": 2}
    assert "Cumulative" in scene["Hero"].character.powers[-1].text
    assert not scene["Hero"].kit.wards


@pytest.mark.rule("array-modifier.variable")
def test_a_variable_slot_changes_once_a_scene_and_again_after_a_surge():
    scene = with_array({"Shape": FORMS}, hero_points=100)
    scene.turn("Hero", "turn: Change Shape to Hawk")
    assert "Wolf" in attacks(scene) and "Wolf" not in attacks(scene, 1) and scene["Hero"].kit.flies
    scene.turn("Hero", "turn: Basic attack at Foe", "reroll: Reroll", dice=[1, 1, 20])
    assert "Change Shape to Bear" not in scene.offered("turn")
    scene.turn("Hero", "turn: Change Shape to Bear")
    assert scene["Hero"].health.resistance == 11


@pytest.mark.rule("array-modifier.additional-change")
def test_additional_change():
    scene = with_array({"Shape": f"{FORMS}, Additional Change"})
    scene.turn("Hero", "turn: Change Shape to Hawk")
    scene.turn("Hero", "turn: Change Shape to Bear")
    scene.turn("Hero")
    assert not any("Change" in label for label in scene.offered("turn"))


@pytest.mark.rule("array-modifier.in-play")
@pytest.mark.parametrize(
    ("value", "distance", "copies"), [(2, 30, True), (5, 30, False), (5, 5, True), (10, 5, False)]
)
def test_in_play_copies_only_what_someone_has(value, distance, copies):
    slot = f"Variable (Wolf [Attack (Brutal)], Hawk [Flight]), In Play {value}"
    scene = with_array({"Mimic": slot}, villains=sheet("Foe", utilities=["Flight"]), distance=distance)
    scene.turn("Hero")
    assert [label for label in scene.offered("turn") if "Change Mimic" in label or "Wolf" in label] == [
        "Change Mimic to Hawk"
    ] * copies


def test_shiftable_gives_up_the_slots_other_traits_for_extras():
    scene = with_array({"Jab": "Attack (Brutal), Flight, Shiftable"})
    assert scene["Hero"].kit.flies
    scene.turn("Hero", "turn: Jab as Brutal 2 at Foe", dice=[1])
    assert not scene["Hero"].kit.flies and "Jab as Brutal 3" not in attacks(scene)
    scene.turn("Hero", "turn: Jab at Foe", dice=[1])
    assert scene["Hero"].kit.flies
