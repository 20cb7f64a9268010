import pytest
from pydantic import ValidationError

from ai.agents import AGENTS
from engine.combat.field import Spot
from engine.combat.modes import FULL, NONE
from engine.combat.movement import move, stride
from engine.combat.sight import concealment
from engine.combat.turn import OWN_TURN, Turn
from engine.core.dice import stream
from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from tests.scripted import Scene, sheet

HERE = "turn: Weather: 30 ft around where Hero"
COLD = "Advanced Hamper [Restrained/Bound]; Cold"
GLOOM = "Advanced Restrict Sense [Visual]"


def weather(details, reach=0, **keys):
    return Scene(
        sheet("Hero", powers={"Weather": f"Environment ({details})"}, measures={"range": reach}), **keys
    )


def seen(scene, observer, subject):
    return concealment(
        scene.fight, scene[observer], scene[observer].spot, scene[subject], scene[subject].spot
    )


def advice(scene):
    return (
        AGENTS["utility"]().choose(Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 1), stream(0, "ai")).label()
    )


@pytest.mark.rule("effect.environment")
def test_it_is_at_the_users_force_and_lasts_while_sustained():
    scene = weather(COLD)
    scene.turn("Hero", HERE, dice=[20, 5])
    assert scene.check("hardship").dc == 21
    scene.turn("Hero")
    assert scene.conditions("Foe") == {"Bound": 1}
    scene.give("Hero", "Stunned")
    scene.turn("Hero")
    scene.turn("Hero")
    assert (scene.fight.zones, scene.conditions("Foe")) == ([], {})


def test_it_can_be_ended_at_will():
    scene = weather(GLOOM)
    scene.turn("Hero", HERE, "turn: End Weather")
    assert scene.fight.zones == []


def test_a_moving_one_has_half_the_range_rank_and_follows():
    scene = weather(GLOOM, 4)
    scene.turn("Hero", "turn: moving with them")
    move(scene.fight, scene["Hero"], Spot(-30, 0))
    (zone,) = scene.fight.zones
    assert (zone.size, zone.spot.x) == (120, -30)


@pytest.mark.worked(72)
def test_five_small_ones_make_up_one_of_full_size():
    scene = weather("Basic Cover, Basic Impede Projectiles", 4)
    for at in range(6):
        move(scene.fight, scene["Hero"], Spot(-5.0 * at, 0))
        scene.turn("Hero", "turn: Weather: 100 ft around where Hero")
        assert len(scene.fight.zones) == 2 * min(5, at + 1)
    scene.turn("Hero", "turn: Weather: 500 ft around where Hero")
    assert [zone.size for zone in scene.fight.zones] == [500, 500]


def test_a_selective_one_spares_its_own_side_and_never_hides_totally():
    scene = weather("Advanced Impede Sense [Visual]; Selective", 4, distance=120)
    scene.turn("Hero", "turn: Weather: 500 ft around where Hero")
    assert (seen(scene, "Hero", "Foe"), seen(scene, "Foe", "Hero")) == (NONE, FULL)


def test_enhance_effect_has_half_the_rank():
    scene = weather("Advanced Enhance Effect [Attack]; Additional [Advanced Cover]")
    scene.turn("Hero", HERE)
    assert [zone.rule.ranks for zone in scene.fight.zones] == [5, 10]


@pytest.mark.parametrize("rank, feet", [(6, 120), (10, 30), (14, 6)])
def test_the_stronger_of_two_opposites_is_reduced_by_the_weaker(rank, feet):
    scene = weather("Advanced Extend Movement", environments=f"High Gravity {rank}")
    scene.turn("Hero", HERE)
    assert stride(scene.fight, scene["Hero"]) == pytest.approx(feet)


def test_a_gentle_warmth_is_free_and_cancels_the_cold():
    scene = weather("Advanced Hamper; Heat", environments="Extreme Cold 8")
    scene.turn("Hero", "turn: gently", dice=[1, 1])
    assert scene.conditions("Hero") == scene.conditions("Foe") == {}
    assert any("Basic" in label or "Attack" in label for label in scene.offered("turn", 1))


@pytest.mark.parametrize(
    "details, price",
    [
        ("Advanced Cover", 10),
        ("Cover, Impede Projectiles", 10),
        ("Advanced Cover; Additional [Advanced Hamper]", 20),
        ("Advanced Cover; Additional 1 [Basic Hamper, Basic Extend Sense [Visual, Auditory]]", 21),
        ("Basic Impede Movement [Ground, Flight, Swimming]", 12),
        ("Advanced Impede Movement [Excluding Flight]; Selective", 21),
        ("Advanced Suppress Effect [Magic, Psionic]", 11),
    ],
)
def test_its_price(details, price):
    assert worth(read(f"Environment ({details})")) == price


@pytest.mark.parametrize(
    "details, message",
    [
        ("Darkness", "say which"),
        ("Advanced Cover, Basic Hamper", "one advanced effect or two basic"),
        ("Advanced Cover 5", "no rank of its own"),
        ("Double Advanced Restrict Sense", "only a natural"),
        ("Thick Forest", "made of effects"),
        ("Advanced Cover; Additional [Injury Tree]", "not an environment"),
        ("Advanced Cover; Burst Area", "Environment"),
        ("Tornado", "not an environment"),
    ],
)
def test_a_badly_written_one_is_explained(details, message):
    with pytest.raises(ValidationError, match=message):
        weather(details)


@pytest.mark.parametrize("details", [COLD, GLOOM])
def test_an_agent_lays_one_that_favours_it_and_then_fights(details):
    scene = weather(f"{details}; Selective")
    label = advice(scene)
    assert label.startswith("Weather")
    scene.turn("Hero", f"turn: {label}", dice=[5] if details == COLD else [])
    assert "Weather" not in advice(scene)


def test_an_agent_does_not_lay_one_that_helps_only_the_foe():
    gunner = sheet("Foe", powers={"Gun": "Attack (Ranged)"})
    assert "Weather" not in advice(weather("Advanced Extend Projectiles", villains=gunner))


def covered(scene, *spots):
    (zone,) = scene.fight.zones
    return [zone.rule.zone_covers(zone, Spot(*spot)) for spot in spots]


def shaped(shape, foe_at):
    hero = sheet("Hero", powers={"Weather": f"Environment ({GLOOM}; {shape})"})
    return Scene([{"sheet": hero, "at": [0, 0]}], [{"sheet": sheet("Foe"), "at": foe_at}])


def test_a_cone_reaches_one_distance_rank_further():
    scene = shaped("Cone", [50, 0])
    scene.turn("Hero", "turn: a cone 60 ft long, towards Foe")
    inside = covered(scene, (59, 0), (40, 19), (61, 0), (40, 21), (-5, 0), (20, 0, 11))
    assert inside == [True, True, False, False, False, False]
    assert seen(scene, "Hero", "Foe") == FULL
    scene.turn("Hero")
    assert not any("cone" in label for label in scene.offered("turn"))


def test_a_line_reaches_two_further_and_lifts_when_it_ends():
    scene = shaped("Line", [100, 0])
    scene.turn("Hero", "turn: a line 120 ft long, towards Foe")
    assert covered(scene, (119, 1), (121, 0), (50, 2)) == [True, False, False]
    scene.turn("Hero", "turn: End Weather")
    assert seen(scene, "Hero", "Foe") == NONE


def test_a_cylinder_is_narrower_and_taller():
    scene = shaped("Cylinder", [50, 0])
    scene.turn("Hero", "turn: a cylinder 15 ft in radius, around Hero")
    assert covered(scene, (14, 0, 59), (16, 0), (0, 0, 61)) == [True, False, False]
