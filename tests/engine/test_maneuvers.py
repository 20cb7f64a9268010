import pytest

from tests.scripted import Scene, sheet

TRIP = "turn: Trip Foe"
CHARGE = "turn: Charge Foe with Basic attack"


def gap(scene):
    return scene["Hero"].spot.distance(scene["Foe"].spot)


def offers(scene, name, words):
    scene.turn(name)
    return any(words in label for label in scene.offered("turn"))


def asked(scene, kind):
    return sum(each == kind for each, _, _ in scene.table.asked)


@pytest.mark.rule("maneuver.move")
@pytest.mark.parametrize(("speed", "feet"), [(-1, 15), (0, 30), (1, 60), (3, 250)])
def test_move_covers_the_distance_rank_of_speed_even_on_a_failed_prowess_check(speed, feet):
    scene = Scene(sheet("Hero", measures={"speed": speed}), distance=400)
    scene.turn("Hero", "turn: Close on Foe", dice=[1])
    assert gap(scene) == pytest.approx(400 - feet)


@pytest.mark.parametrize(("die", "moves"), [(10, 1), (11, 2), (15, 2), (16, 3)])
def test_each_degree_over_dc_16_buys_another_maneuver(die, moves):
    scene = Scene(sheet("Hero", skills={"prowess": 5}), distance=400)
    scene.turn("Hero", "turn: Close on Foe", *["maneuver: Close on Foe"] * (moves - 1), dice=[die])
    assert gap(scene) == pytest.approx(400 - 30 * moves)
    assert asked(scene, "maneuver") == moves - 1


@pytest.mark.rule("maneuver.move")
def test_the_standard_action_can_be_a_second_move():
    scene = Scene(distance=400)
    scene.turn("Hero", "turn: Close on Foe", "turn: Close on Foe", dice=[1, 1])
    assert gap(scene) == pytest.approx(340)


def test_top_speed_is_120_feet_a_round_at_speed_0():
    scene = Scene(sheet("Hero", skills={"prowess": 20}), distance=400)
    scene.turn("Hero", "turn: Close on Foe", *["maneuver: Close on Foe"] * 3, dice=[19])
    assert gap(scene) == pytest.approx(280)
    assert not any("Close on" in label for label in scene.offered("maneuver", 3) + scene.offered("turn", 1))
    assert offers(scene, "Hero", "Close on Foe")


@pytest.mark.parametrize("condition", ["Immobilized", "Paralyzed", "Stunned"])
@pytest.mark.parametrize("words", ["Close on", "Charge", "Flee"])
def test_those_who_cannot_move_are_offered_no_movement(condition, words):
    scene = Scene(distance=30, width=40)
    assert offers(scene, "Hero", words)
    scene.give("Hero", condition, origin="story")
    assert not offers(scene, "Hero", words)


def test_leaving_the_field_is_fleeing():
    scene = Scene(width=20)
    scene.turn("Hero", "turn: Flee", dice=[1])
    assert scene["Hero"].out == "fled"


@pytest.mark.rule("maneuver.trip")
@pytest.mark.parametrize(
    ("dice", "prone"),
    [([13], False), ([14, 10], True), ([14, 11], False)],
    ids=["misses", "lands", "negated"],
)
def test_trip_must_beat_11_plus_prowess_and_may_then_be_negated(dice, prone):
    scene = Scene(villains=sheet("Foe", skills={"prowess": 3}))
    scene.turn("Hero", TRIP, dice=dice)
    assert scene.conditions("Foe") == ({"Prone": 1} if prone else {})


def test_negating_a_maneuver_sets_rescaled_prowess_against_rescaled_prowess():
    scene = Scene(sheet("Hero", skills={"prowess": 14}), sheet("Foe", pl=8, skills={"prowess": 5}))
    scene.turn("Hero", TRIP, dice=[2, 1])
    check = scene.check("footing")
    assert (check.modifier, check.dc) == (8 + 2, 11 + 10 + 4)


@pytest.mark.parametrize(("die", "allowed"), [(10, False), (11, True)])
def test_a_target_suffers_one_maneuver_per_degree_over_its_passive_dc(die, allowed):
    scene = Scene(sheet("Hero", skills={"prowess": 10}), sheet("Foe", skills={"prowess": 5}))
    scene.turn("Hero", TRIP, dice=[die, 1])
    assert scene.offered("maneuver")
    assert ("Unbalance Foe" in scene.offered("maneuver")) == allowed


@pytest.mark.rule("action.maneuver")
@pytest.mark.rule("maneuver.trip")
def test_one_check_pays_for_a_move_and_a_trip():
    scene = Scene(distance=30)
    scene.turn("Hero", "turn: Close on Foe", "maneuver: Trip Foe", dice=[16, 1])
    assert scene.conditions("Foe") == {"Prone": 1}


@pytest.mark.parametrize(("condition", "modifier"), [("Restrained", -2), ("Bound", -5), ("Distracted", 0)])
def test_maneuvers_take_full_movement_and_partial_focus(condition, modifier):
    scene = Scene()
    scene.give("Hero", condition, origin="story")
    scene.turn("Hero", TRIP, dice=[1])
    assert scene.check("maneuver").modifier == modifier


@pytest.mark.parametrize(("feet", "offered"), [(6, True), (7, False)])
def test_maneuvers_have_close_range(feet, offered):
    assert offers(Scene(distance=feet), "Hero", "Trip Foe") == offered


def test_a_maneuver_that_reaches_30_feet_may_go_a_rank_further_at_minus_2():
    scene = Scene(sheet("Hero", measures={"range": 2}), distance=60)
    scene.turn("Hero", TRIP, dice=[1])
    assert scene.check("maneuver").modifier == -2


@pytest.mark.parametrize("subject", ["Contact", "Positional"])
def test_immunities_treat_a_maneuver_as_a_contact_positional_attack(subject):
    wards = [f"Immunity (Major Defense; {subject})", f"Immunity (Minor Resistance; {subject})"]
    scene = Scene(villains=sheet("Foe", utilities=wards))
    scene.turn("Hero", TRIP, dice=[16, 1])
    assert scene.check("maneuver").dc == 16
    assert scene.check("footing").total(1) == 13


@pytest.mark.rule("maneuver.trip")
@pytest.mark.parametrize("kind", ["Defense", "Resistance"])
def test_total_positional_immunity_cannot_be_tripped(kind):
    scene = Scene(villains=sheet("Foe", utilities=[f"Immunity (Total {kind}; Positional)"]))
    scene.turn("Hero", TRIP, dice=[20])
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("maneuver.stand")
def test_prone_from_a_trip_does_not_recover_but_stand_ends_it():
    scene = Scene()
    scene.turn("Hero", TRIP, dice=[11, 1])
    scene.turn("Foe")
    assert scene.conditions("Foe") == {"Prone": 1}
    scene.turn("Foe", "turn: Stand up", dice=[1])
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("maneuver.stand")
def test_stand_can_raise_an_ally():
    scene = Scene([sheet("Hero"), sheet("Pal")])
    scene.turn("Pal", "turn: prone")
    assert scene.conditions("Pal") == {"Prone": 1}
    scene.turn("Hero", "turn: Pull Pal up", dice=[1])
    assert scene.conditions("Pal") == {}


@pytest.mark.rule("option.attack-charge")
def test_charge_moves_and_attacks_in_one_standard_action():
    scene = Scene(distance=30)
    scene.turn("Hero", CHARGE, "turn: Trip Foe", dice=[11, 16, 1])
    assert gap(scene) <= 6
    assert scene.check("accuracy").modifier == 10
    assert scene.conditions("Foe") == {"Tagged": 1}


def test_charge_costs_2_defense_until_the_chargers_next_turn():
    scene = Scene(distance=30)
    scene.turn("Hero", CHARGE, dice=[1])
    scene.turn("Foe", "turn: Basic attack at Hero", dice=[1])
    assert scene.check("accuracy").dc == 19
    scene.turn("Hero")
    scene.turn("Foe", "turn: Basic attack at Hero", dice=[1])
    assert scene.check("accuracy").dc == 21


@pytest.mark.parametrize(("feet", "offered"), [(36, True), (37, False)])
def test_charge_reaches_as_far_as_speed_and_close_range_together(feet, offered):
    assert offers(Scene(distance=feet), "Hero", "Charge Foe") == offered


def test_running_does_not_lengthen_a_charge():
    assert not offers(Scene(sheet("Hero", stance="Running"), distance=40), "Hero", "Charge Foe")


def test_a_charger_must_perceive_the_target_from_the_start():
    scene = Scene(sheet("Hero", powers={"Zap": "Attack (Flash/Energy)"}), distance=30)
    assert offers(scene, "Hero", "Charge Foe with Zap")
    scene.give("Hero", "Deprived", origin="story")
    assert not offers(scene, "Hero", "Charge")


@pytest.mark.parametrize(("condition", "dc"), [("Obscured", 13), ("Unaware", 16)])
def test_concealment_makes_a_foe_harder_to_maneuver(condition, dc):
    scene = Scene()
    scene.give("Hero", condition, origin="story")
    scene.turn("Hero", TRIP, dice=[1])
    assert scene.check("maneuver").dc == dc


def test_a_foe_who_cannot_be_perceived_cannot_be_maneuvered():
    scene = Scene()
    scene.give("Hero", "Deprived", origin="story")
    assert not offers(scene, "Hero", "Trip Foe")
