import pytest

from engine.combat import snapshot
from engine.combat.afflict import lift_kind
from engine.combat.conditions import BY_NAME
from engine.combat.lethality import die
from engine.combat.rounds import step
from engine.combat.state import UNDECIDED
from engine.rules.registry import all_rules
from tests.scripted import Scene, sheet

BLAST = {"Blast": "Attack (Burst Area, Ranged)"}
ARRAY = {"Kit": {"Jab": "Attack (Brutal)", "Hook": "Attack (Battering)"}}
TANK = "Shared Actions, Shared Body"
SPEEDSTER = "Shared Conditions, Shared Body"


def pair(modifiers=(), limits=(), pl=10, **keys):
    second = {"name": "Bob", "pl": pl, "modifiers": modifiers or [], "limits": limits or []}
    return sheet("Duo", companions=[{"name": "Ann", "pl": 10}, second], **keys)


def labels(scene, name):
    scene.turn(name)
    return " | ".join(scene.offered("turn"))


def blasted(modifiers=(), power=BLAST, pl=10, **keys):
    return Scene(
        pair(modifiers, pl=pl), sheet("Foe", powers=power, measures={"range": 2}), distance=60, **keys
    )


def blast(scene, *answers, dice):
    """At whichever aim catches both."""
    scene.turn("Foe")
    aim = next(label for label in scene.offered("turn") if "Ann" in label and "Bob" in label)
    scene.turn("Foe", f"turn: {aim}", *answers, dice=dice)


def test_companions_share_a_seat_and_its_points():
    scene = Scene([{"sheet": pair(), "count": 2}], pair(), hero_points=50)
    seats = [who.seat for who in scene.fight.combatants]
    assert [seats.index(seat) for seat in seats] == [0, 0, 2, 2, 4, 4]
    assert seats[0].purse is not seats[2].purse


@pytest.mark.rule("companions.single-hp-pool")
@pytest.mark.parametrize(
    ("answers", "dice", "left"),
    [
        (["reroll: Reroll", "reroll: already paid"], [11, 1, 19, 11, 1, 19], {"Tagged": 1}),
        (["negate: Negate"], [11, 19, 11, 19], {}),
        (["mitigate: by 1"], [11, 5, 11, 5], {"Bruised": 1, "Tagged": 1, "Dazed": 1}),
        (["bonus: +5"], [11, 6, 11, 6], {"Bruised": 1, "Tagged": 1}),
    ],
)
def test_one_defensive_surge_covers_all_whom_an_attack_catches(answers, dice, left):
    scene = blasted(hero_points=30)
    blast(scene, *answers, dice=dice)
    assert (scene.conditions("Ann"), scene.conditions("Bob"), scene.points("Ann")) == (left, left, 0)


def test_a_surge_does_not_cover_a_separate_attack():
    scene = Scene(pair(), hero_points=30)
    scene.turn("Foe", "turn: Basic attack at Ann", "mitigate: by 1", dice=[11, 5])
    scene.turn("Foe", "turn: Basic attack at Bob", dice=[11, 5])
    assert "Staggered" in scene.conditions("Bob")


@pytest.mark.worked(125)
@pytest.mark.rule("companions.limited-actions")
def test_a_group_has_one_standard_and_one_move_for_basic_actions_even_if_dazed():
    trio = sheet("Trio", companions=[{"name": name, "pl": 7} for name in ("Ann", "Bob", "Cy")])
    scene = Scene(trio, distance=2)
    for name in ("Ann", "Bob", "Cy"):
        scene.give(name, "Dazed", origin="story")
    scene.turn("Ann", "turn: Power Attack stance")
    scene.turn("Bob", "turn: Power Attack stance")
    offered = labels(scene, "Cy")
    assert "stance" not in offered and "Basic attack at Foe" in offered
    scene.fight.round += 1
    assert "stance" in labels(scene, "Cy")


@pytest.mark.rule("companions.single-build")
def test_one_companions_use_drains_a_buildup_for_all():
    scene = Scene(pair(powers={"Nova": "Attack (Brutal; Buildup [Start -2, Drain -2, Gain by Move Action])"}))
    scene.turn("Bob", "turn: Build up")
    assert "Nova at" in labels(scene, "Bob")
    scene.turn("Ann", "turn: Build up", "turn: Nova at Foe", dice=[1])
    assert "Nova at" not in labels(scene, "Bob")


@pytest.mark.rule("companions.only")
def test_only_those_named_have_a_limited_trait():
    scene = Scene(pair(powers={"Zap": "Attack (Brutal; Only [Bob])"}))
    assert "Zap at" not in labels(scene, "Ann") and "Zap at" in labels(scene, "Bob")


@pytest.mark.rule("companions.slot-only")
def test_only_those_named_can_use_a_limited_slot():
    scene = Scene(pair(arrays={"Kit": ARRAY["Kit"] | {"Hook": "Attack (Battering), Only (Bob)"}}))
    assert "Hook at" not in labels(scene, "Ann") and "Hook at" in labels(scene, "Bob")


@pytest.mark.rule("companions.shared-arrays")
def test_one_companions_switch_is_everyones():
    scene = Scene(pair(arrays=ARRAY))
    scene.turn("Ann", "turn: Hook at Foe", dice=[1])
    offered = labels(scene, "Bob")
    assert "Hook at" in offered and "Jab at" not in offered


@pytest.mark.rule("companion-modifier.independent-arrays")
def test_independent_arrays_switch_apart():
    scene = Scene(pair("Independent Arrays", arrays=ARRAY))
    scene.turn("Ann", "turn: Hook at Foe", dice=[1])
    scene.turn("Bob", "turn: Jab at Foe", dice=[1])
    assert scene["Ann"].slots != scene["Bob"].slots


@pytest.mark.rule("companion-modifier.shared-actions")
def test_shared_actions_are_spent_once_a_round_by_either():
    scene = Scene(pair("Shared Actions"))
    scene.turn("Ann", "turn: Basic attack at Foe", dice=[1])
    offered = labels(scene, "Bob")
    assert "Basic attack" not in offered and "ft north" in offered
    scene.fight.round += 1
    assert "Basic attack" in labels(scene, "Bob")


@pytest.mark.parametrize(("answer", "dice"), [("together: ft north", [1, 1]), ("together: Go along", [1])])
def test_one_shared_move_action_moves_them_all(answer, dice):
    scene = Scene(pair("Shared Actions"), distance=60)
    before = scene["Bob"].spot.y
    scene.turn("Ann", "turn: ft north", answer, dice=dice)
    assert scene["Bob"].spot.y > before


@pytest.mark.rule("companion-modifier.shared-conditions")
@pytest.mark.parametrize(("mode", "shared"), [("Energy", True), ("Material", False), ("Positional", False)])
def test_conditions_are_shared_unless_material_or_positional(mode, shared):
    scene = Scene(pair("Shared Conditions"), sheet("Foe", powers={"Zap": f"Attack ({mode})"}))
    scene.turn("Foe", "turn: Zap at Ann", dice=[11, 10])
    assert "Dazed" in scene.conditions("Ann")
    assert scene.conditions("Bob") == (scene.conditions("Ann") if shared else {})


def test_an_area_resolves_once_on_a_shared_track_with_the_lowest_stats():
    scene = blasted("Shared Conditions", pl=8)
    blast(scene, dice=[11, 19])
    assert (scene.check("accuracy").dc, scene.check("resistance").modifier) == (19, 8)


def test_all_must_recover_from_a_shared_condition():
    scene = Scene(pair("Shared Conditions"))
    scene.give("Ann", "Dazed")
    scene.turn("Ann", dice=[6])
    assert scene.conditions("Ann") == scene.conditions("Bob") == {"Dazed": 1}
    scene.turn("Bob", dice=[6])
    assert scene.conditions("Ann") == scene.conditions("Bob") == {}


def test_any_other_cure_works_for_all():
    scene = Scene(pair("Shared Conditions"))
    scene.give("Ann", "Dazed")
    lift_kind(scene.fight, scene["Bob"], BY_NAME["dazed"])
    assert scene.conditions("Ann") == {}


@pytest.mark.rule("companion-modifier.shared-body")
def test_one_body_is_in_one_place_and_dies_once():
    scene = Scene(pair("Shared Body"), distance=60)
    scene.turn("Bob", "turn: ft north", dice=[1])
    assert scene["Ann"].spot is scene["Bob"].spot
    assert "Ann" not in labels(scene, "Bob").replace("after Ann", "")
    die(scene.fight, scene["Ann"])
    assert scene["Bob"].out == "dead"


@pytest.mark.parametrize(("mode", "shared"), [("Energy", False), ("Material", True)])
def test_a_body_shares_only_material_and_positional_conditions(mode, shared):
    scene = Scene(pair("Shared Body"), sheet("Foe", powers={"Zap": f"Attack ({mode})"}))
    scene.turn("Foe", "turn: Zap at Ann", dice=[11, 10])
    assert ("Dazed" in scene.conditions("Bob")) == shared


def test_a_speedster_acts_twice_and_suffers_once():
    scene = Scene(pair(SPEEDSTER))
    scene.turn("Ann", "turn: Basic attack at Foe", dice=[1])
    scene.turn("Bob", "turn: Basic attack at Foe", dice=[1])
    scene.turn("Foe", "turn: Basic attack at Bob", dice=[11, 10])
    assert scene.conditions("Ann") == scene.conditions("Bob") == {"Bruised": 1, "Tagged": 1, "Dazed": 1}


@pytest.mark.rule("companion-modifier.shared-body")
def test_a_reserve_track_is_out_of_reach_until_it_takes_over_the_turn():
    scene = Scene(pair(TANK))
    assert "at Bob" not in labels(scene, "Foe")
    scene.give("Ann", "Stunned")
    scene.fight.queue = [2, 1, 0]
    scene.script([1], ["track: Change to Bob", "turn: Basic attack at Foe"])
    step(scene.fight)
    step(scene.fight)
    scene.used_up()
    assert (scene.fight.queue, scene.fight.winner, scene.conditions("Bob")) == ([2], UNDECIDED, {})
    assert "at Ann" not in labels(scene, "Foe")


@pytest.mark.rule("companion-modifier.limits")
def test_a_summons_is_away_until_its_keeper_activates_it():
    scene = Scene(pair(limits="Activation (Standard)"))
    assert "at Bob" not in labels(scene, "Foe")
    scene.turn("Ann", "turn: Activate Bob")
    assert "Basic attack" not in " ".join(scene.offered("turn", 1))
    scene.turn("Bob", "turn: ft north", dice=[19])


def test_an_unreliable_companion_comes_and_goes():
    scene = Scene(pair(limits="Unreliable"))
    scene.turn("Ann", dice=[10])
    assert not scene["Bob"].present()
    scene.turn("Ann", dice=[11])
    assert scene["Bob"].present()


def test_a_pilot_rides_inside_a_mecha_until_it_is_down():
    scene = Scene(pair(limits="Removable (Take Away, Vehicle)"), distance=2)
    assert "Basic attack" not in labels(scene, "Ann")
    scene.turn("Foe", "turn: Basic attack at Ann")
    scene.turn("Bob", "turn: ft north", dice=[19])
    assert scene["Ann"].spot is scene["Bob"].spot
    scene.give("Bob", "Stunned")
    assert "ft south" in labels(scene, "Ann")


def test_a_removable_companion_goes_when_its_keeper_has_the_condition():
    scene = Scene(pair(limits="Removable (Condition [Dazed])"))
    scene.turn("Ann")
    scene.give("Ann", "Dazed")
    assert not scene["Bob"].present()


def test_twins_hold_the_very_same_conditions_after_a_load():
    scene, loaded = Scene(pair(SPEEDSTER)), Scene(pair(SPEEDSTER))
    scene.give("Ann", "Dazed")
    snapshot.load(loaded.fight, snapshot.dump(scene.fight), all_rules())
    for each in (scene, loaded):
        each.give("Ann", "Prone", origin="maneuver.trip")
        assert each.conditions("Ann") == each.conditions("Bob") == {"Dazed": 1, "Prone": 1}
