"""Launch, Drag, Catch, Interfere, Exert, and the advantages that go with maneuvers."""

import pytest

from engine.combat.field import Spot
from engine.combat.hooks import RuleError
from engine.combat.movement import displace
from engine.rules.maneuvers.forcing import force
from engine.rules.maneuvers.interfering import extent
from engine.rules.maneuvers.loads import capacity
from engine.rules.notation.reading import read
from tests.engine.test_travel import CLOSE, events, gap, hero, offers, placed, roofed
from tests.scripted import Scene, sheet

STRONG = {"strength": 5}
GRAB = "turn: Grab Foe"
PUNCH = "turn: Basic attack at Foe"
PAIR = [sheet("Foe"), sheet("Crony")]


def knack(*advantages, **keys):
    return hero(advantages=list(advantages), **keys)


@pytest.mark.worked(11)
def test_the_loads_of_strength_0():
    assert [capacity(Scene()["Hero"], load) for load in range(-3, 3)] == [6, 12, 25, 50, 100, 200]


@pytest.mark.rule("maneuver.launch")
@pytest.mark.parametrize(("strength", "die", "feet"), [(5, 13, 30), (5, 14, 60), (3, 19, 60), (0, 19, 6)])
def test_a_launch_goes_by_points_of_success_up_to_strength_less_mass(strength, die, feet):
    scene = Scene(hero(measures={"strength": strength}), width=1000)
    scene.turn("Hero", "turn: Launch Foe away", dice=[die, 1])
    assert gap(scene) == pytest.approx(5 + feet)


def test_growth_makes_someone_too_heavy_to_launch():
    assert not offers(Scene(villains=sheet("Foe", features=["Growth"])), "Launch")


def test_a_launch_over_an_edge_is_a_fall():
    scene = roofed(hero(), (8, 0), (4, 0), 60)
    scene.turn("Hero", "turn: Launch Foe over the edge", dice=[11, 1, 1, 1, 1])
    assert scene["Foe"].spot.z == 0 and scene.check("resistance").dc == 17


def hurling(crony=None):
    villains = [{"sheet": sheet("Foe"), "at": [5, 0]}, {"sheet": crony or sheet("Crony"), "at": [30, 0]}]
    return Scene([{"sheet": hero(measures=STRONG), "at": [0, 0]}], villains)


@pytest.mark.rule("maneuver.launch")
def test_a_hurl_is_a_standard_action_that_both_must_resist():
    scene = hurling()
    scene.turn("Hero", "turn: Hurl Foe at Crony, to Daze", dice=[15, 1, 11, 10, 10])
    assert "Dazed" in scene.conditions("Foe") and "Dazed" in scene.conditions("Crony")
    assert scene["Foe"].spot.x > 25 and "Basic attack at Foe" not in scene.offered("turn", 1)


def test_a_precise_launch_halves_its_points_and_may_fall_short():
    scene = hurling()
    scene.turn("Hero", "turn: Hurl Foe at Crony", dice=[14, 1])
    assert scene["Foe"].spot.x == 20


def test_a_failed_resistance_against_a_hurl_can_be_traded_for_a_trip():
    scene = hurling()
    scene.turn("Hero", "turn: Hurl Foe at Crony, to tangle", "disrupt: Trip", dice=[15, 1, 11, 10, 19])
    assert scene.conditions("Crony") == {"Prone": 1, "Restrained": 1}


def test_catching_someone_hurled_takes_4_off_the_force_for_each_maneuver():
    scene = hurling(sheet("Crony", measures=STRONG, skills={"prowess": 10}))
    scene.turn("Hero", "turn: Hurl Foe at Crony", "catch: Catch", dice=[15, 1, 11, 11, 19])
    # 21 earns three Catches: Force 10 - 12.
    assert scene.check("resistance").dc == 11 - 2


def test_a_catch_undoes_a_trip_from_the_same_action():
    scene = hurling(sheet("Crony", measures=STRONG))
    scene.turn("Hero", "turn: Trip Foe", "maneuver: Launch Foe up to 30", "catch: Catch", dice=[16, 1, 5])
    assert scene.conditions("Foe") == {} and scene["Foe"].spot.x == 30


def test_brutal_sharpens_a_hurl_made_with_exert():
    villains = [{"sheet": sheet("Foe"), "at": [5, 0]}, {"sheet": sheet("Crony"), "at": [30, 0]}]
    scene = Scene(
        [{"sheet": hero(measures=STRONG, powers={"Will": "Exert (Brutal)"}), "at": [0, 0]}], villains
    )
    scene.turn("Hero", "turn: Will: Hurl Foe at Crony, to Daze", dice=[15, 1, 11, 6, 19])
    assert "Staggered" in scene.conditions("Crony")


@pytest.mark.rule("maneuver.catch")
@pytest.mark.parametrize(("die", "dcs"), [(3, [12, 12]), (16, [9]), (19, [9])])
def test_each_catch_takes_4_off_a_fall(die, dcs):
    scene = placed([hero(measures={"strength": 2}), sheet("Pal")], [0, 0], [50, 0])
    scene.script([die] + [19] * 9, ["catch: Catch Pal"])
    displace(scene.fight, scene["Pal"], Spot(0, 0, 60))
    rolled = [check.dc for purpose, _, check in scene.table.rolled if purpose == "resistance"]
    assert [dc + 3 for dc in rolled] == dcs and scene["Hero"].owes_move


def test_only_a_light_load_can_be_caught():
    scene = placed([hero(measures={"strength": 1}), sheet("Pal")], [0, 0], [50, 0])
    scene.script([19] * 3)
    displace(scene.fight, scene["Pal"], Spot(0, 0, 60))
    assert scene.offered("catch") == []


@pytest.mark.rule("skill-action.maneuver")
def test_a_saved_maneuver_makes_a_reaction_free():
    scene = placed([hero(measures=STRONG), sheet("Pal")], [0, 0], [50, 0])
    scene.turn("Hero", "turn: Interfere with all", "maneuver: Save it", dice=[16])
    scene.script([19] * 6, ["catch: Catch Pal"])
    displace(scene.fight, scene["Pal"], Spot(0, 0, 60))
    assert events(scene, "catches") and not scene["Hero"].owes_move


@pytest.mark.rule("maneuver.drag")
@pytest.mark.parametrize(("strength", "held"), [(0, {"Bound": 1}), (1, {"Restrained": 1}), (2, {})])
def test_a_carried_ally_comes_along_and_weighs_the_carrier_down(strength, held):
    scene = Scene([hero(measures={"strength": strength}), sheet("Pal")], distance=100)
    scene.turn("Hero", "turn: Carry Pal", CLOSE, dice=[1, 1])
    assert scene["Pal"].spot is scene["Hero"].spot and scene.conditions("Hero") == held
    scene.turn("Hero", "turn: Put Pal down")
    assert scene.conditions("Hero") == {}


@pytest.mark.rule("feature.might")
def test_might_10_doubles_what_can_be_carried():
    scene = Scene([hero(features=["Might 10"]), sheet("Pal")])
    scene.turn("Hero", "turn: Carry Pal", dice=[1])
    assert scene.conditions("Hero") == {"Restrained": 1}


def test_a_foe_is_dragged_only_for_the_turn():
    scene = Scene(hero(measures=STRONG))
    scene.turn("Hero", "turn: Drag Foe", "maneuver: Move 30 ft north", dice=[16, 1])
    assert scene["Foe"].spot.y == 30 and scene["Foe"].marks == []


def test_a_flier_keeps_a_passenger_up():
    scene = Scene([hero("Flight", measures=STRONG), sheet("Pal")])
    scene.turn("Hero", "turn: Carry Pal", "turn: Fly up to 15", dice=[1, 1])
    scene.turn("Pal")
    assert scene["Pal"].spot.z == 15


@pytest.mark.rule("movement.dragging")
def test_dragging_takes_the_willing_along_for_free():
    scene = Scene([hero("Dragging", measures=STRONG), sheet("Pal")], distance=30)
    scene.turn("Hero", "turn: Carry Pal", CLOSE, PUNCH, dice=[1, 1])
    assert scene["Pal"].spot is scene["Hero"].spot


@pytest.mark.worked(28)
def test_the_areas_that_speed_10_can_interfere_in():
    assert [extent(10, dimensions) for dimensions in (1, 2, 3)] == [900, 120, 60]


@pytest.mark.rule("maneuver.interfere")
def test_interfering_with_a_foe_sets_the_dc_of_its_maneuvers_while_it_is_kept_up():
    scene = Scene()
    scene.turn("Hero", "turn: Interfere with Foe", dice=[15, 1])
    scene.turn("Foe", "turn: Back away", dice=[14])
    assert gap(scene) == 5
    scene.turn("Hero", "maintain: Keep up")
    assert scene["Foe"].marks
    scene.turn("Hero")
    assert not scene["Foe"].marks


@pytest.mark.parametrize(("strength", "dc"), [(0, 15), (2, 5)])
def test_an_area_hinders_those_who_cross_it_less_if_they_are_stronger(strength, dc):
    scene = placed(
        hero(measures={"speed": 2}), [0, 0], [15, 15], sheet("Foe", measures={"strength": strength})
    )
    scene.turn("Hero", "turn: Interfere across a 60 ft line", dice=[15])
    scene.turn("Foe", "turn: Move 30 ft south", dice=[1])
    assert scene.check("maneuver").dc == dc and scene["Foe"].spot.y == 15


def test_interfering_can_keep_foes_off_a_friend():
    scene = Scene([hero(), sheet("Pal")], distance=30)
    scene.turn("Hero", "turn: keep foes off Pal", dice=[15])
    scene.turn("Foe", "turn: Close on Pal", dice=[14])
    assert gap(scene) > 25


@pytest.mark.rule("maneuver.interfere")
def test_interfere_is_also_a_reaction():
    scene = Scene()
    scene.turn("Foe", "turn: Back away", "interfere: Interfere", dice=[15, 14])
    assert gap(scene) == 5 and scene["Hero"].owes_move


def test_an_advanced_maneuver_can_come_after_a_move_and_makes_the_action_a_standard_one():
    scene = Scene(distance=30)
    scene.turn("Hero", CLOSE, "maneuver: Grab Foe", dice=[16, 1])
    assert scene.conditions("Foe") == {"Restrained": 1}
    assert "Trip Foe" in scene.offered("turn", 1) and "Basic attack at Foe" not in scene.offered("turn", 1)


def test_an_action_has_only_one_advanced_maneuver():
    scene = Scene(knack("Improved Grab"), PAIR)
    scene.turn("Hero", GRAB, dice=[16, 1])
    assert "Grab Crony" not in scene.offered("maneuver")


@pytest.mark.rule("skill-action.free-maneuver")
@pytest.mark.parametrize(("die", "moves"), [(5, 0), (6, 1), (15, 1), (16, 2)])
def test_a_free_maneuver_rules_out_others_unless_it_fails(die, moves):
    scene = Scene(hero(skills={"prowess": 15}), distance=200)
    scene.turn("Hero", "turn: free maneuver", *["maneuver: Close on"] * moves, dice=[die])
    assert gap(scene) == pytest.approx(200 - 30 * moves)
    assert ("Close on Foe" in scene.offered("turn", 1)) == (moves == 0)


@pytest.mark.rule("advantage.instant-maneuver")
def test_an_instant_maneuver_takes_no_action_once_a_round():
    scene = Scene(knack("Instant Maneuver (Move)"), distance=65)
    scene.turn("Hero", "turn: Instant Maneuver: Close on Foe", CLOSE, PUNCH, dice=[1, 1])
    assert not any("Instant" in label for label in scene.offered("turn", 1))


@pytest.mark.rule("advantage.move-by-action")
def test_the_rest_of_a_move_can_follow_an_attack():
    scene = Scene(knack("Move-by Action"), distance=15)
    scene.turn("Hero", CLOSE, PUNCH, "turn: Move-by Action: Back away", dice=[1, 1])
    assert gap(scene) == pytest.approx(24, abs=1)


@pytest.mark.rule("advantage.move-by-action")
def test_the_rest_of_a_charge_goes_straight_on():
    scene = Scene(knack("Move-by Action"), distance=15)
    start = scene["Hero"].spot.x
    scene.turn("Hero", "turn: Charge", "turn: Carry on past", dice=[1])
    assert scene["Hero"].spot.x == pytest.approx(start + 30)
    assert not any("Move-by Action: Back" in label for label in scene.offered("turn", 1))


@pytest.mark.rule("advantage.fast-grab")
def test_fast_grab_follows_a_hit_with_the_move_action():
    scene = Scene(knack("Fast Grab"))
    scene.turn("Hero", PUNCH, GRAB, dice=[11, 19, 11, 1])
    assert "Restrained" in scene.conditions("Foe")
    scene = Scene(knack("Fast Grab"))
    scene.turn("Hero", PUNCH, dice=[1])
    assert "Grab Foe" not in scene.offered("turn", 1)


@pytest.mark.rule("advantage.improved-grab")
@pytest.mark.parametrize("improved", [True, False])
def test_improved_grab_frees_a_hand_and_sheds_the_weight(improved):
    scene = Scene(knack(*["Improved Grab"] * improved), [sheet("Foe", measures=STRONG), sheet("Crony")])
    scene.turn("Hero", GRAB, dice=[11, 1])
    assert scene["Hero"].health.status.immobilized != improved
    assert offers(scene, "Grab Crony") == improved


def test_two_grabbers_weigh_more_than_one():
    scene = Scene([hero(), sheet("Pal")])
    scene.turn("Hero", GRAB, dice=[11, 1])
    scene.turn("Pal", GRAB, dice=[11, 1])
    assert scene["Foe"].health.status.immobilized
    scene.turn("Hero", "turn: Let go")
    assert not scene["Foe"].health.status.immobilized


@pytest.mark.rule("advantage.improved-hold")
def test_improved_hold_makes_an_escape_a_standard_action():
    scene = Scene(knack("Improved Hold"))
    scene.turn("Hero", GRAB, dice=[11, 1])
    scene.turn("Foe", "turn: Escape", dice=[13])
    assert scene.conditions("Foe") == {} and "Basic attack at Hero" not in scene.offered("turn", 1)


@pytest.mark.rule("advantage.disruptive-attack")
def test_disruptive_attack_trades_two_tier_0_conditions_for_a_maneuver():
    scene = Scene(knack("Disruptive Attack"))
    scene.turn("Hero", PUNCH, "disrupt: Trip Foe", dice=[11, 11])
    assert scene.conditions("Foe") == {"Prone": 1}


@pytest.mark.rule("advantage.defensive-roll")
def test_defensive_roll_gives_the_attacker_a_maneuver_in_place_of_two_conditions():
    scene = Scene(villains=sheet("Foe", advantages=["Defensive Roll"]))
    scene.turn("Hero", PUNCH, "roll with it: Roll", "manhandle: Unbalance", dice=[11, 11])
    assert scene.conditions("Foe") == {"Restrained": 1}


@pytest.mark.rule("advantage.defensive-manhandle")
@pytest.mark.parametrize(("die", "advanced"), [(10, False), (1, True)])
def test_defensive_manhandle_answers_one_miss_a_round(die, advanced):
    scene = Scene(knack("Defensive Manhandle"), PAIR)
    scene.turn("Hero", "turn: Defend", dice=[15])
    scene.turn("Foe", "turn: Basic attack at Hero", "manhandle: Trip Foe", dice=[die])
    assert scene.conditions("Foe") == {"Prone": 1}
    assert ("Grab Foe" in scene.offered("manhandle")) == advanced
    scene.turn("Crony", "turn: Basic attack at Hero", dice=[1])
    assert scene.offered("manhandle") == []


@pytest.mark.parametrize(("die", "moves"), [(1, False), (19, True)])
def test_takedown_must_beat_a_grab_to_move(die, moves):
    mooks = [{"sheet": sheet(name, rank="minion"), "at": [x, 0]} for name, x in [("Near", 3), ("Far", 20)]]
    scene = Scene(
        [{"sheet": knack("Takedown 2"), "at": [0, 0]}], [{"sheet": sheet("Foe"), "at": [-3, 0]}, *mooks]
    )
    scene.turn("Foe", "turn: Grab Hero", dice=[15, 1])
    scene.turn("Hero", "turn: Basic attack at Near", "takedown: Far", dice=[19, die] + [1] * moves)
    assert (scene["Hero"].spot.x > 0) == moves


def test_a_hazard_grabs_with_its_rank_until_it_is_escaped():
    scene = Scene(hero(skills={"prowess": 5}))
    scene.script([1])
    assert force(scene.fight, "grab", scene["Hero"], 8)
    assert scene.conditions("Hero") == {"Restrained": 1, "Immobilized": 1}
    scene.turn("Hero", "turn: Escape the hazard's Grab", dice=[16])
    assert scene.conditions("Hero") == {}


def exerting(text, villains=None, **keys):
    return Scene(hero(powers={"Will": text}), villains, **keys)


@pytest.mark.rule("effect.exert")
def test_a_ranged_exert_holds_from_afar_for_as_long_as_it_is_in_range():
    scene = exerting("Exert (Increased Range)", distance=30, width=1000)
    scene.turn("Hero", "turn: Will: Grab Foe", dice=[11, 1])
    scene.turn("Hero", "turn: Back away", dice=[1])
    assert scene.conditions("Foe") == {"Restrained": 1} and gap(scene) == 60
    scene.turn("Hero", "turn: Back away", "turn: Back away", dice=[1, 1])
    scene.turn("Hero", "turn: Back away", dice=[1])
    assert scene.conditions("Foe") == {}


def test_accurate_shifts_both_checks():
    scene = exerting("Exert (Accurate 2)")
    scene.turn("Hero", "turn: Will: Trip Foe", dice=[9, 1])
    assert scene.check("footing").dc == 19 and "Prone" in scene.conditions("Foe")


def test_additional_is_one_more_maneuver_on_the_same_target():
    scene = exerting("Exert (Additional)")
    scene.turn("Hero", "turn: Will: Trip Foe", "maneuver: Unbalance Foe", dice=[11, 1])
    assert scene.conditions("Foe") == {"Prone": 1, "Restrained": 1}
    assert not any("north" in label for label in scene.offered("maneuver"))


@pytest.mark.parametrize(("extra", "die"), [("Burst Area", 11), ("Multiattack", 13)])
def test_an_area_or_a_split_makes_a_maneuver_on_each(extra, die):
    scene = exerting(f"Exert (Trip; {extra})", PAIR)
    scene.turn("Hero", "turn: Will: Trip Foe, Crony", dice=[die, 1, die - 1])
    assert (scene.conditions("Foe"), scene.conditions("Crony")) == ({"Prone": 1}, {})


@pytest.mark.parametrize(("die", "bonus"), [(9, 5), (6, 10)])
def test_a_sweeping_exert_that_just_misses_is_easier_to_negate(die, bonus):
    scene = exerting("Exert (Sweeping)")
    scene.turn("Hero", "turn: Will: Trip Foe", dice=[die, 1])
    assert scene.check("footing").modifier == 10 + bonus


def test_exert_is_for_self_or_for_others():
    scene = exerting("Exert (Self; Additional)", distance=100)
    scene.turn("Hero", "turn: Will: Close on Foe", "maneuver: Close on Foe", dice=[1])
    assert gap(scene) == pytest.approx(40)
    assert not offers(exerting("Exert (Self; Additional)"), "Will: Trip")
    assert not offers(exerting("Exert (Additional)"), "Will: Back away")


def test_the_books_hazard_notation_reads_as_exert():
    (trait,) = read("Maneuver (Can potentially Grab, Trip, or Launch)")
    assert trait.written() == "Exert (Others, Grab, Trip, Launch)"
    with pytest.raises(RuleError):
        read("Exert (Trop)")
