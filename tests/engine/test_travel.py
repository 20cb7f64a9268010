"""Walls, heights and the ways of getting past them."""

import pytest

from engine.combat.field import Spot
from engine.combat.hooks import RuleError
from engine.combat.movement import come_down, displace, stride
from engine.combat.sight import concealment
from engine.combat.state import SCENE_END, Mark
from engine.core.measures import FEET, MILE
from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from engine.rules.senses.eluding import Elude
from engine.sheets.heights import Roof
from engine.sheets.scenery import Wall
from tests.scripted import Scene, sheet

CLOSE = "turn: Close on Foe"


def hero(*utilities, **keys):
    return sheet("Hero", utilities=list(utilities), **keys)


def placed(me, at, foe_at, foe=None, **keys):
    heroes = [{"sheet": each, "at": at} for each in (me if isinstance(me, list) else [me])]
    return Scene(heroes, [{"sheet": foe or sheet("Foe"), "at": foe_at}], width=400, depth=400, **keys)


def walled(me, reach=300, **keys):
    scene = placed(me, [-10, 0], [10, 0])
    Wall.model_validate({"start": [0, -reach], "end": [0, reach]} | keys).stage(scene.fight)
    return scene


def roofed(me, at=(-5, 0), foe_at=(10, 0), height=20, **keys):
    scene = placed(me, list(at), list(foe_at), **keys)
    Roof(start=[0, -20], end=[40, 20], height=height).stage(scene.fight)
    return scene


def gap(scene):
    return scene["Hero"].spot.distance(scene["Foe"].spot)


def events(scene, kind):
    return [event for event in scene.fight.log if event["kind"] == kind]


def offers(scene, words, name="Hero"):
    scene.turn(name)
    return any(words in label for label in scene.offered("turn"))


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Climbing 2, Gliding, Hovering (Rising), Leaping, Stable 2, Swinging", 2 + 5 + 5 + 2 + 2 + 2),
        ("Climbing 2, Gliding, Hovering (Rising), Leaping, Stable 2, Swinging, Flight", 10),
        ("Hovering", 2),
        ("Teleport", 15),
        ("Teleport (Lateral)", 13),
        ("Teleport (terrain only)", 10),
        ("Teleport (Open Ground, Identified)", 15),
        ("Flow", 2),
        ("Flow 4", 4),
        ("Trackless (Visual, Auditory)", 2),
    ],
)
def test_prices(text, points):
    assert worth(read(text)) == points


@pytest.mark.parametrize(
    "text",
    ["Teleport (Sideways)", "Teleport (Terrain Only, Open Ground)", "Burrowing (Mental)", "Trackless (X)"],
)
def test_unknown_options_are_refused(text):
    with pytest.raises(RuleError):
        read(text)


@pytest.mark.worked(10)
def test_speed_0_moves_30_feet_and_at_most_120_in_a_round():
    scene = Scene()
    assert stride(scene.fight, scene["Hero"]) == 30
    scene["Hero"].travelled = 110.0
    assert stride(scene.fight, scene["Hero"]) == 10
    assert FEET.at(10) == 4 * MILE


def test_a_wall_stops_a_move():
    scene = walled(hero())
    scene.turn("Hero", CLOSE, dice=[1])
    assert -1 < scene["Hero"].spot.x < 0


def test_a_move_goes_round_a_short_wall_and_pays_for_the_detour():
    scene = walled(hero(), 20)
    scene.turn("Hero", CLOSE, dice=[1])
    assert scene["Hero"].spot.y != 0 and gap(scene) > 10
    scene.turn("Hero", CLOSE, dice=[1])
    assert gap(scene) <= 6


@pytest.mark.parametrize(
    "utility",
    [
        pytest.param("Permeate", marks=pytest.mark.rule("movement.permeate")),
        pytest.param("Teleport", marks=pytest.mark.rule("movement.teleport")),
        pytest.param("Burrowing", marks=pytest.mark.rule("movement.burrowing")),
    ],
)
def test_some_modes_go_through_a_wall(utility):
    scene = walled(hero(utility), resistance=5)
    scene.turn("Hero", CLOSE, dice=[1])
    assert gap(scene) <= 6


@pytest.mark.parametrize(("utility", "resistance"), [("Burrowing", 11), ("Teleport (Terrain Only)", 0)])
def test_and_some_walls_stop_them(utility, resistance):
    scene = walled(hero(utility), resistance=resistance)
    scene.turn("Hero", CLOSE, dice=[1])
    assert scene["Hero"].spot.x < 0


def test_burrowing_is_slower_past_half_of_force():
    scene = walled(hero("Burrowing"), resistance=10)
    scene.turn("Hero", CLOSE, dice=[1])
    assert gap(scene) > 9


@pytest.mark.rule("movement.tunneling")
@pytest.mark.parametrize(("utility", "follows"), [("Tunneling", True), ("Burrowing", False)])
def test_only_a_tunnel_lets_others_follow(utility, follows):
    scene = walled([hero(utility), sheet("Pal")], resistance=5)
    scene.turn("Hero", CLOSE, dice=[1])
    scene.turn("Pal", CLOSE, dice=[1])
    assert (scene["Pal"].spot.x > 0) == follows


@pytest.mark.rule("movement.flight")
def test_a_flier_goes_over_a_wall():
    scene = walled(hero("Flight", measures={"speed": 1}), height=10)
    scene.turn("Hero", CLOSE, dice=[1])
    assert gap(scene) <= 6


@pytest.mark.rule("scenery.roof")
def test_a_roof_holds_people_up_and_hides_them_from_its_foot():
    scene = roofed(hero())
    scene.turn("Foe")
    assert scene["Foe"].spot.z == 20
    assert concealment(scene.fight, scene["Hero"], scene["Hero"].spot, scene["Foe"], scene["Foe"].spot) == 3


@pytest.mark.parametrize(("die", "height"), [(10, 0), (11, (30 - 4.5) / 4)])
def test_anyone_can_climb_slowly_with_a_check(die, height):
    scene = roofed(hero())
    scene.turn("Hero", CLOSE, dice=[die])
    assert scene["Hero"].spot.z == pytest.approx(height)


@pytest.mark.rule("movement.climbing")
def test_climbing_is_at_full_speed_with_no_check():
    scene = roofed(hero("Climbing"))
    scene.turn("Hero", CLOSE, dice=[1])
    assert scene["Hero"].spot.z == 20 and gap(scene) <= 6


@pytest.mark.parametrize(("utility", "stays"), [("Climbing", False), ("Climbing 2", True)])
def test_only_the_second_rank_of_climbing_can_rest_on_a_wall(utility, stays):
    scene = roofed(hero(utility, "Safe"), height=100)
    scene.end_round("Hero", CLOSE, dice=[1])
    assert scene["Hero"].spot.z > 20
    scene.turn("Hero", *([] if stays else ["break fall: Break"]))
    assert (scene["Hero"].spot.z > 20) == stays


def test_a_climber_comes_down_the_far_side():
    scene = roofed(hero("Climbing", measures={"speed": 2}), foe_at=(60, 0), height=3)
    scene.turn("Hero", CLOSE, dice=[1])
    assert gap(scene) <= 6 and scene["Hero"].spot.z == 0


@pytest.mark.rule("movement.swinging")
def test_a_swinger_goes_by_air_near_something_tall():
    scene = roofed(hero("Swinging", measures={"speed": 1}))
    scene.turn("Hero", CLOSE, dice=[1])
    assert gap(scene) <= 6
    assert not offers(Scene(hero("Swinging")), "Fly up")


@pytest.mark.rule("movement.teleport")
@pytest.mark.parametrize(("utility", "height"), [("Teleport", 20), ("Teleport (Lateral)", 0)])
def test_a_lateral_teleport_keeps_its_height(utility, height):
    scene = roofed(hero(utility))
    scene.turn("Hero", CLOSE, dice=[1])
    assert scene["Hero"].spot.z == height


@pytest.mark.worked(110)
def test_ten_moves_build_up_one_teleport_of_ten_times_the_distance():
    scene = Scene(hero("Teleport", measures={"speed": 1}), distance=605, width=2000)
    for _ in range(9):
        scene.turn("Hero", "turn: Build up", dice=[1])
    assert gap(scene) == 605
    scene.turn("Hero", CLOSE, dice=[1])
    assert gap(scene) <= 6
    assert stride(scene.fight, scene["Hero"]) == 60


def test_a_teleport_into_the_air_ends_in_a_fall():
    scene = placed(hero("Teleport", "Safe"), [0, 0], [0, 0, 25], sheet("Foe", utilities=["Flight"]))
    scene.turn("Hero", "turn: Teleport into the air", "turn: Basic attack at Foe", dice=[1, 1])
    assert scene["Hero"].spot.z == 0 and events(scene, "alights")


@pytest.mark.rule("movement.portal")
def test_others_can_follow_through_a_portal_until_it_closes():
    scene = placed([hero("Portal", measures={"speed": 3}), sheet("Pal")], [-100, 0], [100, 0])
    scene.turn("Hero", CLOSE, "turn: Leave a portal", dice=[1])
    scene.turn("Pal", CLOSE, dice=[1])
    assert scene["Pal"].spot.x > 90
    scene.give("Hero", "Stunned", origin="story")
    scene.turn("Hero")
    assert scene.fight.zones == []


def test_a_portal_can_be_opened_without_moving():
    scene = placed([hero("Portal", measures={"speed": 3}), sheet("Pal")], [-100, 0], [100, 0])
    scene.turn("Hero", "turn: Open a portal towards Foe", dice=[1])
    scene.turn("Pal", CLOSE, dice=[1])
    assert scene["Hero"].spot.x == -100 and scene["Pal"].spot.x > 90


def dropped(*utilities, dice=(), answers=()):
    scene = Scene(hero(*utilities), distance=100)
    scene.script(dice, answers)
    displace(scene.fight, scene["Hero"], scene["Hero"].spot.at_height(60.0))
    scene.used_up()
    return scene


def test_a_fall_is_the_falling_hazard():
    scene = dropped(dice=[1, 1, 1])
    assert scene.check("resistance").dc == 11 + 6
    assert "Prone" in scene.conditions("Hero")


@pytest.mark.rule("movement.gliding")
def test_a_glider_sinks_30_feet_a_round_and_steers():
    scene = dropped("Gliding")
    assert scene["Hero"].spot.z == 30
    scene.end_round("Hero", "turn: Move 30 ft north", dice=[1])
    assert (scene["Hero"].spot.y, scene["Hero"].spot.z) == (30, 30)
    scene.turn("Hero")
    assert scene["Hero"].spot.z == 0 and scene.conditions("Hero") == {}


@pytest.mark.rule("movement.hovering")
def test_a_hoverer_hangs_where_it_is():
    scene = dropped("Hovering")
    assert not offers(scene, "north") and not offers(scene, "Fly up")
    assert scene["Hero"].spot.z == 60
    assert offers(Scene(hero("Hovering (Rising)")), "Fly up")


@pytest.mark.rule("movement.safe")
def test_safe_breaks_a_fall_for_a_maneuver():
    scene = dropped("Safe", answers=["break fall: Break"])
    assert scene.conditions("Hero") == {} and scene["Hero"].owes_move


def test_a_stunned_flier_falls():
    scene = dropped("Flight")
    scene.give("Hero", "Stunned", origin="story")
    scene.script([20, 20])
    come_down(scene.fight, scene["Hero"])
    assert events(scene, "falls")[0]["amount"] == 60


@pytest.mark.rule("maneuver.jump")
def test_a_jump_goes_by_the_lesser_of_strength_and_speed_less_mass_and_is_a_fifth_as_high():
    me = hero(measures={"strength": 4, "speed": 5})
    scene = walled(me, height=20)
    scene.turn("Hero", "turn: Jump towards Foe", dice=[1])
    assert gap(scene) <= 6
    assert not offers(walled(me, height=25), "Jump towards")


def test_a_run_up_doubles_a_jump():
    scene = walled(hero(measures={"strength": 4, "speed": 5}), height=40)
    scene.turn("Hero", CLOSE, "turn: Jump towards Foe", dice=[1, 1])
    assert gap(scene) <= 6


@pytest.mark.rule("feature.jumping")
def test_jumping_adds_a_tenth_per_rank():
    scene = walled(hero(measures={"strength": 4, "speed": 5}, features=["Jumping"]), height=26)
    scene.turn("Hero", "turn: Jump towards Foe", dice=[1])
    assert gap(scene) <= 6


@pytest.mark.rule("movement.leaping")
def test_a_leaper_can_strike_at_a_flier_and_land_unhurt():
    scene = placed(hero("Leaping"), [0, 0], [10, 0, 28], sheet("Foe", utilities=["Flight"]))
    scene.turn("Hero", "turn: Jump towards Foe", "turn: Basic attack at Foe", dice=[1, 1])
    assert scene["Hero"].spot.z == 0 and scene.conditions("Hero") == {}


def test_a_leap_is_capped_by_top_speed():
    scene = placed(hero("Leaping", measures={"strength": 10}), [-150, 0], [150, 0])
    scene.turn("Hero", "turn: Jump towards Foe", dice=[1])
    assert gap(scene) == pytest.approx(180)


@pytest.mark.rule("movement.sure")
@pytest.mark.parametrize(("ranks", "feet"), [(1, 6), (2, 15), (5, 30)])
def test_sure_gives_back_lost_speed(ranks, feet):
    scene = Scene(hero(f"Sure {ranks}"))
    scene.give("Hero", "Prone")
    scene.give("Hero", "Hindered", 2)
    assert stride(scene.fight, scene["Hero"]) == feet


@pytest.mark.rule("feature.swiftness")
def test_swiftness_lengthens_moves_and_top_speed():
    scene = Scene(hero(features=["Swiftness 5"]), distance=100)
    scene.turn("Hero", CLOSE, dice=[1])
    assert gap(scene) == pytest.approx(55)
    scene["Hero"].travelled = 170.0
    assert stride(scene.fight, scene["Hero"]) == 10


@pytest.mark.parametrize(
    ("feature", "feet", "level"),
    [
        pytest.param("Growth 4", 200, 0, marks=pytest.mark.rule("feature.growth")),
        ("Growth 3", 200, 1),
        pytest.param("Shrinking 4", 100, 1, marks=pytest.mark.rule("feature.shrinking")),
    ],
)
def test_size_changes_how_far_off_someone_is_made_out(feature, feet, level):
    scene = Scene(hero(features=[feature]))
    assert concealment(scene.fight, scene["Foe"], Spot(0, 0), scene["Hero"], Spot(feet, 0)) == level


@pytest.mark.rule("movement.stable")
def test_the_stable_run_across_water():
    water = {"environment": "Basic Restrict Movement 1 (Water)", "height": 1}
    scene = Scene(hero("Stable"), sheet("Foe", utilities=["Stable 2"]), distance=30, environments=[water])
    scene.turn("Hero", CLOSE, dice=[1])
    assert gap(scene) <= 6 and scene.conditions("Hero") == {}


def test_burrowing_breaches_the_wall():
    scene = walled(hero("Burrowing"), resistance=4, name="Wall")
    scene.turn("Hero", CLOSE, dice=[1])
    assert scene.conditions("Wall") == {"Breached": 1}


@pytest.mark.parametrize(("utility", "finds"), [("Teleport", False), ("Teleport (Identified)", True)])
def test_an_identified_teleport_finds_a_foe_who_has_slipped_away(utility, finds):
    scene = placed(hero(utility), [0, 0], [25, 0])
    lost = Mark(Elude(), scene["Foe"].index, SCENE_END)
    lost.spot = Spot(0, 25)
    scene["Hero"].marks.append(lost)
    assert offers(scene, "wherever Foe is") == finds and not offers(scene, "Close on Foe")
    if finds:
        scene.turn("Hero", "turn: wherever Foe is", dice=[1])
        assert gap(scene) <= 5
