import pytest

from engine.rules.objects.walls import OPEN
from tests.scripted import Scene, sheet

GRAB = "turn: Grab Foe"
ESCAPE = "turn: Escape"
STRONG = {"strength": 3}


def grabbed(die=14, heroes=None, villains=None):
    scene = Scene(heroes, villains)
    scene.turn("Hero", GRAB, dice=[die, 1])
    return scene


def unbalanced(heroes=None, villains=None):
    scene = Scene(heroes, villains)
    scene.turn("Hero", "turn: Unbalance Foe", dice=[11, 1])
    assert scene.conditions("Foe") == {"Restrained": 1}
    return scene


@pytest.mark.rule("maneuver.disrupt")
@pytest.mark.parametrize(
    ("picks", "held"),
    [
        (["wear: Tagged (-2"], {"Tagged": 2}),
        (["wear: Dampened (-1", "wear: Hindered (-1"], {"Dampened": 1, "Hindered": 1}),
    ],
)
def test_disrupt_imposes_two_tier_0_conditions_alike_or_not(picks, held):
    scene = Scene()
    scene.turn("Hero", "turn: Disrupt Foe", *picks, dice=[11, 1])
    assert scene.conditions("Foe") == held


@pytest.mark.rule("maneuver.disrupt")
def test_escaping_a_disrupt_leaves_the_bruises_from_attacks():
    scene = Scene()
    scene.give("Foe", "Bruised", source="Hero")
    scene.turn("Hero", "turn: Disrupt Foe", dice=[11, 1])
    assert scene.conditions("Foe") == {"Bruised": 3}
    scene.turn("Foe", ESCAPE, dice=[11, 1])
    assert scene.conditions("Foe") == {"Bruised": 1}


@pytest.mark.rule("maneuver.unbalance")
def test_unbalance_is_sustained_for_free_and_never_recovers():
    scene = unbalanced()
    for name in ["Foe", "Hero", "Foe", "Hero"]:
        scene.turn(name)
    assert scene.conditions("Foe") == {"Restrained": 1}


@pytest.mark.rule("maneuver.unbalance")
def test_two_unbalances_do_not_combine_into_bound():
    scene = unbalanced([sheet("Hero"), sheet("Pal")])
    scene.turn("Pal", "turn: Unbalance Foe", dice=[11, 1])
    assert set(scene.conditions("Foe")) == {"Restrained"}


@pytest.mark.parametrize("mover", ["Hero", "Foe"])
def test_a_sustained_maneuver_ends_out_of_range(mover):
    scene = unbalanced()
    scene.turn(mover, "turn: Back away", dice=[1])
    assert scene.conditions("Foe") == {}


def test_a_stunned_character_cannot_sustain_a_maneuver():
    scene = unbalanced()
    scene.give("Hero", "Stunned", duration=0, origin="story")
    scene.turn("Hero")
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("maneuver.escape")
@pytest.mark.parametrize(("die", "free"), [(16, False), (17, True)])
def test_escape_must_beat_11_plus_the_holders_prowess(die, free):
    # DC 15, at -2 for being Restrained.
    scene = unbalanced(sheet("Hero", skills={"prowess": 4}))
    scene.turn("Foe", ESCAPE, dice=[die])
    assert (scene.conditions("Foe") == {}) == free


def test_a_vulnerable_holder_sets_a_lower_active_dc():
    scene = unbalanced()
    scene.give("Hero", "Vulnerable", origin="story")
    scene.turn("Foe", ESCAPE, dice=[1])
    assert scene.check("maneuver").dc == 9


@pytest.mark.rule("maneuver.escape")
def test_escape_can_free_an_ally():
    scene = unbalanced(villains=[sheet("Foe"), sheet("Crony")])
    scene.turn("Crony", "turn: Free Foe", dice=[11])
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("maneuver.grab")
def test_grab_is_a_standard_action():
    scene = grabbed()
    assert scene.conditions("Foe") == {"Restrained": 1}
    assert "Trip Foe" in scene.offered("turn", 1)
    assert "Basic attack at Foe" not in scene.offered("turn", 1)


@pytest.mark.rule("maneuver.grab")
@pytest.mark.parametrize(("mode", "dc"), [("Material", 16), ("Positional", 11)])
def test_grab_is_material_rather_than_positional(mode, dc):
    scene = Scene(villains=sheet("Foe", utilities=[f"Immunity (Major Defense; {mode})"]))
    scene.turn("Hero", GRAB, dice=[1])
    assert scene.check("maneuver").dc == dc


@pytest.mark.rule("maneuver.grab")
@pytest.mark.parametrize("words", ["Escape", "Back away", "Trip Hero"])
def test_the_grab_roll_is_the_dc_of_the_targets_maneuvers(words):
    scene = grabbed(14)
    before = scene["Foe"].spot
    scene.turn("Foe", f"turn: {words}", dice=[15])
    assert scene.check("maneuver").dc == 14
    assert (scene.conditions("Foe"), scene.conditions("Hero")) == ({"Restrained": 1}, {})
    assert scene["Foe"].spot is before


def test_a_grab_interferes_with_maneuvers_made_upon_its_target():
    scene = grabbed(15, villains=[sheet("Foe"), sheet("Crony")])
    scene.turn("Crony", "turn: Free Foe", dice=[12])
    assert scene.conditions("Foe") == {"Restrained": 1}


@pytest.mark.parametrize(("words", "dc"), [("Back away", 4), ("Trip Hero", 14)])
def test_each_rank_of_greater_strength_takes_5_off_a_grab_for_moving_only(words, dc):
    scene = grabbed(14, villains=sheet("Foe", measures={"strength": 2}))
    scene.turn("Foe", f"turn: {words}", dice=[1])
    assert scene.check("maneuver").dc == dc


@pytest.mark.parametrize(("strength", "immobilized"), [(2, False), (3, True)])
def test_a_grab_heavier_than_a_heavy_load_immobilizes(strength, immobilized):
    scene = grabbed(heroes=sheet("Hero", measures={"strength": strength}))
    assert ("Immobilized" in scene.conditions("Foe")) == immobilized


def test_the_targets_weight_counts_against_the_grabber():
    # Strength 3 stands in for Mass: past a heavy load for Strength 0.
    scene = grabbed(villains=sheet("Foe", measures=STRONG))
    assert scene["Hero"].health.status.immobilized


@pytest.mark.rule("maneuver.move")
@pytest.mark.parametrize(("mover", "measures"), [("Hero", STRONG), ("Foe", {})])
def test_whoever_moves_in_a_grab_brings_the_other(mover, measures):
    scene = grabbed(11, sheet("Hero", measures=measures))
    scene.turn(mover, "turn: Back away", dice=[13])
    assert abs(scene["Hero"].spot.x) > 20
    assert scene["Hero"].spot.distance(scene["Foe"].spot) <= 6
    assert "Restrained" in scene.conditions("Foe")


@pytest.mark.rule("maneuver.escape")
def test_a_second_grab_binds_an_immobilized_target_and_one_escape_ends_it_all():
    scene = grabbed(11, sheet("Hero", measures=STRONG))
    scene.turn("Hero", GRAB, dice=[11, 1])
    assert scene.conditions("Foe") == {"Bound": 1, "Immobilized": 1}
    scene.turn("Foe", ESCAPE, dice=[16])
    assert scene.conditions("Foe") == {}


def test_a_target_that_can_still_move_cannot_be_bound():
    scene = grabbed()
    scene.turn("Hero")
    assert "Grab Foe" not in scene.offered("turn")


@pytest.mark.parametrize(("die", "offered"), [(15, False), (16, True)])
def test_binding_at_once_takes_three_maneuvers(die, offered):
    scene = Scene(sheet("Hero", measures=STRONG, skills={"prowess": 5}))
    scene.turn("Hero", GRAB, *["maneuver: Pin Foe"] * offered, dice=[die, 1])
    assert ("Pin Foe" in scene.offered("maneuver")) == offered
    assert ("Bound" in scene.conditions("Foe")) == offered
    assert scene.offered("maneuver", 1) == []


@pytest.mark.parametrize(("die", "bruises"), [(16, 0), (15, 1), (1, 1)])
def test_squeezing_inflicts_one_tier_0_condition_against_dc_16_plus_force(die, bruises):
    scene = grabbed()
    scene.turn("Hero", "turn: Squeeze Foe", dice=[1, die])
    assert scene.check("squeeze").dc == 26
    assert scene.conditions("Foe") == {"Restrained": 1} | ({"Bruised": 1} if bruises else {})


def test_squeezing_is_physical():
    scene = grabbed(villains=sheet("Foe", utilities=["Immunity (Major Resistance; Physical)"]))
    scene.turn("Hero", "turn: Squeeze Foe", dice=[1, 11])
    assert scene.conditions("Foe") == {"Restrained": 1}


def test_letting_go_is_free_and_lifts_the_weight_off_the_grabber():
    scene = grabbed(villains=sheet("Foe", measures=STRONG))
    scene.turn("Hero", "turn: Let go of the Grab on Foe", "turn: Back away", "turn: Defend", dice=[1, 1])
    assert (scene.conditions("Hero"), scene.conditions("Foe")) == ({}, {})


@pytest.mark.rule("maneuver.interfere")
@pytest.mark.parametrize("how", ["Interfere with Foe", "Interfere with all in your reach"])
@pytest.mark.parametrize(("die", "shut"), [(14, True), (15, False)])
def test_interference_keeps_a_foe_from_a_door(how, die, shut):
    scene = Scene(distance=2, walls={"start": [3, -2], "end": [3, 2], "door": "shut"})
    scene.turn("Hero", f"turn: {how}", dice=[15, 1] if "Foe" in how else [15])
    scene.turn("Foe", "turn: Open Door", dice=[die])
    scene.turn("Hero", dice=[])
    assert any(zone.second & OPEN for zone in scene.fight.zones if zone.text == "Door") != shut
