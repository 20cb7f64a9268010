import pytest

from engine.combat.modes import FULL, PARTIAL, TOTAL
from engine.combat.movement import stride
from engine.combat.strike import Strike
from engine.rules.gear.bodies import gear_of
from engine.rules.gear.cabins import MOVING, capacity
from engine.rules.gear.homes import size_rank, space
from tests.scripted import Scene, sheet

rule = pytest.mark.rule
CAR = "Hero's Car"


def owner(features=(), kind="Land", traits=("Speed +5", "Strength +2", "Attack (Ranged)"), **keys):
    car = {"limits": [f"Removable (Attack, Take Away, Vehicle [{kind}])"], "traits": list(traits)}
    keys = {"skills": {"expertise": 8}, "features": ["Proficiency (Vehicles)"]} | keys
    return sheet("Hero", upgrades={"Car": car | {"features": list(features)}}, **keys)


def driving(*features, riders=(), hero=None, at=None, **keys):
    car = {"name": "Car", "driven": True, "passengers": list(riders), "at": at}
    return Scene([hero or owner(features), *map(sheet, riders)], vehicles=[car], **keys)


def strike(scene, target):
    foe = scene["Foe"]
    return Strike(scene.fight, foe, scene[target], foe.character.basic_attack(), foe.spot)


@pytest.mark.worked(39)
@pytest.mark.parametrize(("kind", "pounds"), [("Land", 400), ("Water", 800), ("Air", 50)])
def test_what_a_vehicle_carries_unslowed(kind, pounds):
    scene = driving(hero=owner(kind=kind, traits=["Speed +5"]))
    assert capacity(gear_of(scene.fight, scene[CAR])) == pounds
    assert scene["Hero"].health.pace() == (3 if kind == "Air" else 5)


@pytest.mark.worked(40)
def test_size_and_space_follow_the_table():
    table = [(-1, 4), (-1, 12), (0, 16), (0, 48), (1, 64), (1, 192), (4, 12288)]
    assert [(size_rank(growth), space(growth)) for growth in (-3, 0, 1, 4, 5, 8, 20)] == table


@rule("option.removable-vehicle", "scenery.vehicle", "scenery.boarding", "scenery.aboard")
def test_three_maneuvers_make_its_traits_the_drivers():
    scene = Scene(owner(), vehicles="Car")
    assert scene["Hero"].health.pace() == 0
    assert (strike(scene, CAR).defense, strike(scene, CAR).heroic) == (-8, 5)
    scene.turn("Hero", "turn: Unlock", "turn: Take the controls", dice=[1, 1])
    scene.turn("Hero", "turn: Start", dice=[1])
    assert scene["Hero"].health.pace() == 5
    assert "Hero's Car at Foe" in scene.offered("turn", 1)
    assert "Basic attack at Foe" not in scene.offered("turn", 1)


@rule("feature.proficiency")
def test_expertise_less_growth_caps_defense_and_prowess():
    scene = driving(hero=owner(["Growth 2"], skills={"expertise": 8, "prowess": 12}))
    assert (strike(scene, CAR).defense, scene["Hero"].character.skills[7]) == (6, 6)


@rule("scenery.cabin")
@pytest.mark.worked(41)
def test_cover_falls_with_the_windows():
    scene = driving()
    assert (strike(scene, "Hero").cover, scene[f"Window of {CAR}"].rank) == (TOTAL, 2)
    scene.give(CAR, "Breached")
    assert strike(scene, "Hero").cover == FULL
    scene.turn("Foe", "turn: at Window", dice=[11, 10])
    assert strike(scene, "Hero").cover == PARTIAL


def test_leaning_out_trades_cover_for_attacks():
    scene = driving()
    scene.turn("Hero", "turn: Lean out")
    assert "Basic attack at Foe" in scene.offered("turn", 1) and strike(scene, "Hero").cover == PARTIAL


@rule("feature.fortified")
def test_fortified_windows_are_a_rank_stouter():
    assert driving("Fortified")[f"Window of {CAR}"].rank == 3


def test_starting_costs_two_ranks_and_an_unsteered_vehicle_runs_on():
    scene = driving(riders=["Pal"], width=2000)
    assert stride(scene.fight, scene["Hero"]) == 250
    scene.end_round("Hero", "turn: Move 250 ft west", dice=[1])
    assert scene["Pal"].spot.x == scene["Hero"].spot.x == -252.5
    assert stride(scene.fight, scene["Hero"]) == 900
    scene.end_round("Hero")
    assert scene["Pal"].spot.x == -502.5
    scene.end_round("Hero", "turn: to a stop", dice=[1])
    assert MOVING not in scene[CAR].notes and scene["Pal"].spot.x == -502.5


def test_a_runaway_slams_into_a_wall_and_passes_on_what_it_failed_by():
    scene = driving(width=2000, walls=[{"start": [-300, -50], "end": [-300, 50]}])
    scene.end_round("Hero", "turn: Move 250 ft west", dice=[1])
    scene.end_round("Hero", dice=[10, 1, 20])
    assert [scene.check("resistance", at).dc for at in (0, 1)] == [23, 17]


def test_full_defense_with_passengers_is_difficult_driving():
    scene = driving(riders=["Pal"])
    assert strike(scene, CAR).defense == 3
    scene.end_round("Hero", "turn: Weave", dice=[5])
    assert strike(scene, CAR).defense == 8
    assert scene.conditions("Pal") == {"Staggered": 1, "Impaired": 1, "Bruised": 2}


def test_driving_hard_saves_a_rank_a_degree():
    scene = driving()
    scene.turn("Hero", "turn: hard", dice=[4])
    assert stride(scene.fight, scene["Hero"]) == 500


def test_a_wrecked_vehicle_stalls_if_its_driver_holds_it():
    scene = driving()
    scene.turn("Foe", "turn: Basic attack at Hero's Car", dice=[11, 2, 18])
    assert scene.check("driving").dc == 26
    assert scene.conditions("Hero") == {} and scene["Hero"].health.pace() == 0


def test_a_crash_slams_and_a_seat_belt_helps():
    scene = driving()
    scene.turn("Hero", "turn: Strap in", dice=[1])
    scene.turn("Foe", "turn: Basic attack at Hero's Car", dice=[11, 2, 2, 1, 10])
    assert (scene.check("resistance", 1).dc, scene.check("resistance", 1).heroic) == (18, 5)


def test_an_aircraft_that_crashes_also_falls():
    scene = driving(hero=owner(kind="Air"), at=[0, 0, 60])
    scene.give(CAR, "Wrecked")
    scene.script([1, 1, 20, 1, 20, 20])
    blow = strike(scene, CAR)
    scene[CAR].marks[0].rule.mark_weathered(scene[CAR].marks[0], blow)
    assert [event["what"] for event in scene.fight.log if event["kind"] == "hazard"] == [
        "Slam 7",
        "Falling 6",
    ]
    assert scene["Hero"].spot.z == 0


def test_a_summonable_vehicle_arrives_running():
    hero = owner(["Summonable"])
    scene = Scene(hero)
    scene.turn("Hero", "turn: Summon")
    assert scene["Hero"].health.pace() == 5 and strike(scene, "Hero").cover == TOTAL


def test_a_crew_rides_along_and_stays_aboard():
    scene = driving("Personnel")
    scene.turn(f"{CAR} staff 1")
    assert not [label for label in scene.offered("turn") if label.startswith(("Get out", "Move"))]


@rule("feature.dual-size")
@pytest.mark.parametrize(("features", "cramped"), [([], True), (["Dual Size 2"], False)])
def test_dual_size_makes_room(features, cramped):
    scene = driving("Shrinking 3", *features, riders="ABCD")
    assert ("Restrained" in scene.conditions("A")) == cramped


def test_a_name_without_its_number_seats_all_the_namesakes():
    car = {"name": "car", "passengers": "thug"}
    scene = Scene([owner(), {"sheet": sheet("Thug"), "count": 2}], vehicles=[car])
    assert all(scene[f"Thug {number}"].mark_of("scenery.aboard") for number in (1, 2))


@pytest.mark.parametrize("features", [[], ["Self-Repairing"]])
def test_healing_works_on_what_repairs_itself(features):
    scene = Scene(owner(features, powers={"Mend": "Healing (Simple 2 [Tools])"}), vehicles="Car")
    scene.give(CAR, "Bruised")
    if features:
        scene.turn("Hero", "turn: Mend, to Speed Recovery", dice=[20])
    else:
        scene.turn("Hero")
        assert not [label for label in scene.offered("turn") if label.startswith("Mend")]
    assert bool(scene.conditions(CAR)) != bool(features)


def test_a_vehicle_may_not_be_placed_twice():
    with pytest.raises(ValueError, match="'car' is listed twice"):
        Scene(owner(), vehicles="Car, car")


@pytest.mark.parametrize(("kind", "height"), [("Land", 0), ("Air", 50)])
def test_only_what_flies_starts_in_the_air(kind, height):
    assert driving(hero=owner(kind=kind), at=[0, 0, 50])["Hero"].spot.z == height
