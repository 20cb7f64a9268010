import pytest
from pydantic import ValidationError

from engine.combat.field import Spot
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.movement import move, stride
from engine.combat.sight import concealment
from engine.combat.strike import Strike
from engine.combat.targeting import cover
from engine.core.checks import UNLIMITED
from engine.core.traits import PROWESS
from engine.rules.environments.climates import read_climate
from engine.rules.environments.clutter import LEVEL_NAMES
from engine.rules.environments.hazards import HARMLESS, fall_rank
from engine.rules.environments.projections import projection_dc
from engine.rules.skills.edges import keep_result
from tests.scripted import Scene, sheet

GUN = {"powers": {"Gun": "Attack (Ranged; Magic)"}, "measures": {"range": 5}}
ON_HERO = {"at": [-3, 0], "radius": 2}


def amid(environment, distance=5, place=None, keys=None, **hero):
    laid = [{"environment": each, **(place or {})} for each in environment.split(" + ")]
    return Scene(sheet("Hero", **hero), environments=laid, distance=distance, **keys or {})


def shot(scene):
    hero = scene["Hero"]
    return Strike(scene.fight, hero, scene["Foe"], hero.character.powers[-1].whole, hero.spot)


def span(scene):
    hero, spot = scene["Hero"], scene["Foe"].spot
    feet = hero.spot.distance(spot)
    for zone in scene.fight.zones:
        feet = zone.rule.zone_span(scene.fight, zone, hero, shot(scene).attack, hero.spot, spot, feet)
    return pytest.approx(feet, abs=0.2)


def seen(scene, observer="Hero", subject="Foe"):
    return concealment(
        scene.fight, scene[observer], scene[observer].spot, scene[subject], scene[subject].spot
    )


def pace(scene):
    return pytest.approx(stride(scene.fight, scene["Hero"]))


@pytest.mark.rule("environment.extend-projectiles")
@pytest.mark.worked(18)
def test_extend_projectiles():
    assert span(amid("Basic Extend Projectiles 4", 900, **GUN)) == 250
    assert shot(amid("Basic Extend Projectiles 8", **GUN)).defense == 10
    assert shot(amid("Advanced Extend Projectiles 8", **GUN)).defense == 8


@pytest.mark.rule("environment.impede-projectiles")
@pytest.mark.worked(20)
def test_impede_projectiles():
    assert span(amid("Basic Impede Projectiles 4", 900, **GUN)) == 2640
    assert shot(amid("Advanced Impede Projectiles 8", **GUN)).accuracy == 8
    assert shot(amid("Advanced Impede Projectiles 8")).accuracy == 10


@pytest.mark.parametrize(
    "place", [{"at": [0, 0], "radius": 14.99}, {"at": [0, -9], "to": [0, 9], "width": 29.98}]
)
def test_only_the_part_of_a_shot_that_is_inside_is_impeded(place):
    assert span(amid("Basic Impede Projectiles 4", 100, place, **GUN)) == 70 + 120


@pytest.mark.rule("environment.extend-sense")
@pytest.mark.worked(19)
def test_extend_sense():
    assert seen(amid("Basic Extend Sense 6 (Visual)", 900)) == NONE
    assert seen(amid("Basic Extend Sense 5 (Visual)", 900)) == PARTIAL
    assert seen(amid("Advanced Extend Sense 0 (Visual)", 900)) == NONE


@pytest.mark.rule("environment.impede-sense")
@pytest.mark.worked(21)
@pytest.mark.parametrize("scope, level", [(5, NONE), (4, PARTIAL)])
def test_impede_sense(scope, level):
    assert seen(amid("Basic Impede Sense 4 (Visual)", 900, measures={"scope": scope})) == level


@pytest.mark.rule("environment.restrict-sense")
@pytest.mark.parametrize(
    "level, hidden", [("Basic", PARTIAL), ("Advanced", FULL), ("Double Advanced", TOTAL)]
)
def test_restrict_sense(level, hidden):
    assert seen(amid(f"{level} Restrict Sense 3 (Visual)")) == hidden
    assert seen(amid(f"{level} Restrict Sense 3 (Auditory)")) == NONE


@pytest.mark.parametrize(
    "name, feet, level",
    [
        pytest.param(name, feet, level, marks=pytest.mark.rule(f"environment.{key}"))
        for name, key, feet, level in [
            ("Mist", "mist", 60, PARTIAL),
            ("Fog", "fog", 15, PARTIAL),
            ("Fog", "fog", 60, FULL),
            ("Rain", "rain", 120, PARTIAL),
            ("Low Light 6", "low-light", 30, PARTIAL),
            ("Darkness 6", "darkness", 60, FULL),
            ("Total Darkness", "total-darkness", 5, TOTAL),
            ("Bright Light 4", "bright-light", 500, NONE),
            ("Extended Space 6", "extended-space", 30, PARTIAL),
        ]
    ],
)
def test_what_can_be_seen(name, feet, level):
    assert seen(amid(name, feet)) == level


def test_darkness_hides_only_those_in_it():
    scene = amid("Total Darkness", place=ON_HERO)
    assert (seen(scene), seen(scene, "Foe", "Hero")) == (NONE, TOTAL)


@pytest.mark.parametrize(
    "name, feet",
    [
        pytest.param(name, feet, marks=pytest.mark.rule(f"environment.{key}"))
        for name, key, feet in [
            ("Basic Extend Movement 4 (Ground)", "extend-movement", 120),
            ("Basic Extend Movement 4 (Flight)", "extend-movement", 30),
            ("Basic Impede Movement 4 (Ground)", "impede-movement", 6),
            ("Advanced Impede Movement 4 (Excluding Ground)", "impede-movement", 30),
            ("Thick Forest 2", "thick-forest", 15),
            ("High Gravity 4", "high-gravity", 6),
            ("Low Gravity 4", "low-gravity", 120),
            ("Diminished Space 2", "diminished-space", 60),
        ]
    ],
)
def test_how_far_a_move_goes(name, feet):
    assert pace(amid(name)) == feet


def test_a_flier_is_slowed_only_if_flight_is_too():
    assert pace(amid("Basic Impede Movement 4 (Ground)", utilities=["Flight"])) == 30
    assert pace(amid("Advanced Impede Movement 4", utilities=["Flight"])) == 6
    assert pace(amid("Advanced Impede Movement 4", utilities=["Permeate"])) == 30


def test_a_move_into_slow_ground_is_cut_short():
    scene = amid("Basic Impede Movement 2", 60, {"at": [0, 0], "radius": 10})
    scene.turn("Hero", "turn: Close on Foe", dice=[1])
    assert scene["Hero"].spot.x == pytest.approx(-5, abs=0.1)


@pytest.mark.rule("environment.wind")
def test_wind_adds_effects_as_it_rises():
    assert [len(read_climate(f"Wind {rank}").effects) for rank in (1, 2, 4, 6, 8, 10)] == [1, 1, 2, 2, 3, 5]
    assert shot(amid("Wind 4", **GUN)).accuracy == 9


@pytest.mark.parametrize("wind, feet", [("East", 195), ("West", 0.5), ("North", 30)])
def test_a_gale_helps_or_hinders_by_direction(wind, feet):
    scene = amid(f"Wind 10 ({wind})", 200)
    scene.turn("Hero", "turn: Close on Foe", dice=[1])
    assert scene["Hero"].spot.x + 100 == pytest.approx(feet, abs=0.3)


@pytest.mark.rule("movement.adapted")
def test_the_adapted_ignore_their_own_terrain():
    assert pace(amid("Thick Forest 4", utilities=["Adapted (Underbrush)"])) == 30
    assert pace(amid("Thick Forest 4", utilities=["Adapted (Snow)"])) == 6
    scene = amid("Underwater", utilities=["Adapted (Water)"])
    scene.turn("Hero")
    assert (scene.conditions("Hero"), pace(scene)) == ({}, 30)


@pytest.mark.rule(
    "environment.restrict-movement", "skill-action.difficult-movement", "environment.underwater"
)
@pytest.mark.parametrize(
    "die, conditions, feet",
    [
        (7, {"Restrained": 1}, 0),
        (8, {"Restrained": 1, "Hindered": 2}, 6),
        (13, {"Hindered": 1}, 15),
        (18, {}, 30),
    ],
)
def test_a_swimmer_struggles_along(die, conditions, feet):
    scene = amid("Underwater")
    scene.turn("Hero", dice=[die])
    assert (scene.conditions("Hero"), pace(scene)) == (conditions, feet)


@pytest.mark.parametrize(
    "more, dc",
    [("", 11), (" + Basic Impede Movement 3 (Swimming)", 14), (" + Advanced Extend Movement 2", 9)],
)
def test_the_dc_of_difficult_movement(more, dc):
    scene = amid("Underwater 4" + more)
    scene.turn("Hero", dice=[1])
    assert scene.check("difficult movement").dc == dc


@pytest.mark.parametrize("trait, dice", [("Stable", [1]), ("Stable 2", [])])
def test_the_stable_stay_on_the_surface_while_they_move(trait, dice):
    scene = amid("Basic Restrict Movement 1 (Water)", place={"height": 1}, utilities=[trait])
    scene.turn("Hero")
    scene.fight.round += 1
    scene.turn("Hero", dice=dice)
    assert ("Restrained" in scene.conditions("Hero")) == bool(dice)


def test_an_advanced_restriction_stops_a_move_at_its_edge_and_holds_those_inside():
    scene = amid("Advanced Restrict Movement 1 (Flight)", 40, {"at": [20, 0], "radius": 20})
    scene.turn("Hero", "turn: Close on Foe", dice=[1])
    assert -2 < scene["Hero"].spot.x < 0
    assert (scene.conditions("Foe"), stride(scene.fight, scene["Foe"])) == ({"Restrained": 1}, 0)


@pytest.mark.parametrize(
    "name, die, condition",
    [
        pytest.param(name, die, condition, marks=pytest.mark.rule(f"environment.{key}"))
        for name, key, die, condition in [
            ("Basic Hamper 10 (Mental; Distracted)", "hamper", 1, "Distracted"),
            ("Advanced Hamper 10 (Mental; Distracted)", "hamper", 1, "Disoriented"),
            ("Advanced Extreme Heat 10", "extreme-heat", 10, "Impaired"),
            ("Advanced Extreme Cold 10", "extreme-cold", 5, "Bound"),
            ("Radiation 10 (Weakened)", "radiation", 10, "Weakened"),
        ]
    ],
)
def test_a_hardship_is_rolled_once_and_felt_only_inside(name, die, condition):
    scene = amid(name, place=ON_HERO)
    scene.turn("Hero", dice=[die])
    assert scene.conditions("Hero") == {condition: 1}
    move(scene.fight, scene["Hero"], Spot(-20, 0))
    assert scene.conditions("Hero") == {}
    move(scene.fight, scene["Hero"], Spot(-3, 0))
    assert scene.conditions("Hero") == {condition: 1}


@pytest.mark.rule("immunity.hardship-immunity", "immunity.life-support")
@pytest.mark.parametrize(
    "trait",
    ["Hardship Immunity (Cold)", "Life Support", "Standard Immunity (Total Resistance; Cold; Mundane)"],
)
def test_some_do_not_feel_the_cold(trait):
    amid("Extreme Cold 10", place=ON_HERO, utilities=[trait]).turn("Hero")


def test_hardship_immunity_stops_only_a_mundane_poison():
    for natural, immune in ((["powers"], True), ([], False)):
        snake = sheet("Hero", powers={"Bite": "Attack (Physiological; Poison)"}, natural=natural)
        assert shot(Scene(snake, sheet("Foe", utilities=["Hardship Immunity (Poison)"]))).immune == immune


@pytest.mark.rule("environment.bestow-movement")
def test_bestowed_flight_is_capped_and_ends_at_the_edge():
    scene = amid("Basic Bestow Movement 1 (Flight)", place={"at": [0, 0]}, measures={"speed": 3})
    scene.turn("Hero", "turn: Fly up to 15", dice=[1])
    assert (scene["Hero"].spot.z, pace(scene)) == (15, 60)
    move(scene.fight, scene["Hero"], Spot(-40, 0, 15))
    assert not scene["Hero"].kit.flies


@pytest.mark.rule("environment.zero-gravity")
def test_nobody_turns_or_falls_in_zero_gravity():
    scene = amid("Zero Gravity")
    scene.turn("Hero", "turn: Fly up to 15", dice=[1])
    offered = " ".join(scene.offered("turn", 1))
    assert "Fly up" in offered and "Fly down" not in offered and "north" not in offered
    assert fall_rank(scene.fight, scene["Hero"], 120) <= HARMLESS


@pytest.mark.rule("environment.cover", "maneuver.take-cover")
@pytest.mark.parametrize("level, taken", [("Basic", PARTIAL), ("Advanced", FULL)])
def test_cover_is_taken_and_got_round(level, taken):
    scene = amid(f"{level} Cover 5", 30, **GUN)
    assert shot(scene).cover == NONE
    scene.turn("Foe", f"turn: Take {LEVEL_NAMES[taken]} Cover", dice=[1])
    assert shot(scene).cover == taken
    scene.turn("Hero", "turn: Get round Foe", dice=[1])
    assert shot(scene).cover == NONE


@pytest.mark.parametrize("feet, level", [(59, NONE), (60, PARTIAL), (120, FULL), (250, TOTAL)])
def test_distance_through_cover_adds_to_it(feet, level):
    scene = amid("Basic Cover 5", feet, **GUN)
    assert (
        cover(scene.fight, scene["Hero"], shot(scene).attack, scene["Hero"].spot, scene["Foe"].spot) == level
    )
    assert (seen(scene) == TOTAL) == (level == TOTAL)


@pytest.mark.rule("environment.block-projections")
@pytest.mark.parametrize("level, dice, dc", [("Basic", [12], 21), ("Basic", [11], 26), ("Advanced", [], 26)])
def test_blocked_projections_give_cover_against_afflict(level, dice, dc):
    scene = amid(
        f"{level} Block Projections 2",
        30,
        keys={"cover": [{"at": [12, 0], "level": "full"}]},
        powers={"Hex": "Attack (Afflict/Mystical; Ranged)"},
    )
    scene.turn("Hero", "turn: Hex", dice=[*dice, 2])
    assert scene.check("accuracy").dc == dc
    assert projection_dc(scene.fight, Spot(0, 0)) == (22 if dice else UNLIMITED)


@pytest.mark.parametrize(
    "name, dc",
    [
        pytest.param(
            f"{name} ({subject})", dc, marks=pytest.mark.rule(f"environment.{name.split()[1].lower()}-effect")
        )
        for name, subject, dc in [
            ("Basic Enhance Effect 20", "Magic", 23),
            ("Advanced Enhance Effect 20", "Attack", 26),
            ("Advanced Enhance Effect 13", "Supernatural; Force", 24),
            ("Advanced Enhance Effect 20", "Psionic", 21),
            ("Basic Suppress Effect 11", "Magic", 19),
            ("Basic Suppress Effect 10", "Magic", 21),
            ("Advanced Suppress Effect 6", "Magic", 19),
            ("Advanced Suppress Effect 11", "Magic", 16),
        ]
    ],
)
def test_powers_are_enhanced_and_suppressed(name, dc):
    assert shot(amid(name, **GUN)).resistance_dc() == dc
    assert shot(amid(name)).resistance_dc() == 21


def test_range_can_be_enhanced():
    assert span(amid("Basic Enhance Effect 10 (Magic; Range)", 900, **GUN)) == 250


def test_a_prowess_edge_makes_an_environment_worse_for_its_victim():
    scene = amid("Basic Impede Movement 2")
    keep_result(scene.fight, scene["Foe"], PROWESS, 30, False, True)
    assert (pace(scene), stride(scene.fight, scene["Foe"])) == (6, 15)


@pytest.mark.rule("advantage.favored-environment")
def test_home_ground_gives_a_choice_of_bonus_each_turn():
    hero = sheet("Hero", advantages=["Favored Environment (Streets)"])
    scene = Scene(hero, setting="Streets, Rooftops")
    scene.turn("Hero", "favored: Defense")
    assert (scene["Hero"].health.defense, scene["Hero"].health.accuracy) == (12, 10)
    scene.turn("Hero", "favored: Prowess")
    assert (scene["Hero"].health.defense, scene["Hero"].skill(PROWESS)) == (10, 2)
    scene = Scene(hero, setting="Wooded")
    scene.turn("Hero")
    assert scene.offered("favored") == []


@pytest.mark.parametrize(
    "text",
    [
        "Basic Cover 3",
        "Advanced Impede Sense 0 (Visual; Through Area)",
        "Basic Restrict Movement 1+ (Adapted [Swimming])",
        "Basic or Advanced Hamper 3 (Physiological; Restrained/Bound)",
        "Basic or Advanced Extend Sense 3 (Visual)",
        "Advanced Impede Sense 0 (Visual, Auditory; Through Area, "
        "Lessened 10 [Only increases Distance rank by 50%])",
        "Advanced Impede Sense 4 (Olfactory; Through Area)",
        "Basic Impede Sense 7 (Visual; Within Area)",
        "Double Advanced Impede Sense 0 (Visual; Within Area)",
        "Basic Impede Projectiles",
        "Advanced Impede Sense (Hearing, Smell; Through Area)",
        "Basic Impede Movement (Flight)",
        "Advanced Impede and Extend Movement (Excluding Flight, Limited to movements against/with the wind)",
        "Hamper 3 (Energy; Varies)",
        "Advanced Bestow Movement 3 (Leaping)",
        "Basic Bestow Movement 28 (Flight, "
        "Restricted [Only to keep moving in a direction you were already moving])",
        "Basic Extended Projectiles 3",
        "Basic Extend Sense 3 (All)",
    ],
)
def test_the_books_notation_is_read(text):
    assert amid(text).fight.zones


@pytest.mark.parametrize(
    "text, message",
    [
        ("Fogg", "Fog"),
        ("Fog 3", "has no rank"),
        ("Darkness 2", "from 5 to 10"),
        ("Advanced Thick Forest", "cannot be Advanced"),
        ("Mist (Thick)", "nothing in brackets"),
        ("Double Advanced Cover 3", "goes no higher"),
        ("Basic Impede Sense 3 (Visul)", "visual"),
        ("Basic Impede Movement 3 (Teleport)", "cannot slow Teleport"),
        ("Advanced Impede Movement 3 (Flight)", "Excluding"),
        ("Basic Hamper 3 (Stunned)", "tier 1"),
        ("Basic Bestow Movement 3", "name the utility"),
        ("Basic Bestow Movement 3 (Flite)", "Flight"),
        ("Basic Enhance Effect 3", "name the powers"),
        ("Basic Impede Projectiles 3 (Visual)", "not part of"),
    ],
)
def test_a_badly_written_environment_is_explained(text, message):
    with pytest.raises(ValidationError, match=f"(?i){message}"):
        amid(text)
