import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.combat.field import Field, Spot
from tests.scripted import Scene, sheet

BOLT = "turn: Bolt at Foe"


def shooter(delivery="Contact", **keys):
    return sheet("Hero", powers={"Bolt": f"Attack ({delivery}/Energy; Increased Range)"}, **keys)


def offers(scene, name, words):
    scene.turn(name)
    return any(words in label for label in scene.offered("turn"))


@pytest.mark.parametrize(
    ("attack", "rank", "feet", "penalty"),
    [
        ("Bolt", 0, 30, 0),
        ("Bolt", 0, 31, 2),
        ("Bolt", 0, 60, 2),
        ("Bolt", 0, 61, 5),
        ("Bolt", 0, 120, 5),
        ("Bolt", 10, 4 * 5280, 0),
        ("Bolt", 10, 4 * 5280 + 1, 2),
        ("Basic attack", 0, 6, 0),
        ("Basic attack", 2, 30, 0),
        ("Basic attack", 2, 60, 2),
        ("Basic attack", 2, 120, 5),
        ("Basic attack", 10, 5280, 0),
        ("Basic attack", 10, 5281, 2),
    ],
)
def test_one_rank_past_range_is_minus_2_and_two_are_minus_5(attack, rank, feet, penalty):
    scene = Scene(shooter(measures={"range": rank, "scope": 10}), distance=feet)
    scene.turn("Hero", f"turn: {attack} at Foe", dice=[1])
    assert scene.check("accuracy").modifier == 10 - penalty


@pytest.mark.parametrize(
    ("attack", "rank", "feet"),
    [("Bolt", 0, 121), ("Basic attack", 0, 7), ("Basic attack", 1, 16), ("Basic attack", 2, 121)],
)
def test_nothing_stretches_three_ranks_nor_a_reach_under_30_feet_at_all(attack, rank, feet):
    assert not offers(Scene(shooter(measures={"range": rank}), distance=feet), "Hero", f"{attack} at Foe")


@pytest.mark.parametrize(("feet", "dc"), [(120, 21), (121, 23), (500, 23), (501, 26), (5280, 26)])
def test_distance_past_scope_conceals(feet, dc):
    scene = Scene(shooter(measures={"range": 10}), distance=feet)
    scene.turn("Hero", BOLT, dice=[1])
    assert scene.check("accuracy").dc == dc


def test_past_a_mile_scope_0_cannot_aim():
    assert not offers(Scene(shooter(measures={"range": 10}), distance=5281), "Hero", "Bolt at Foe")


@pytest.mark.parametrize(
    ("delivery", "level", "bonus"),
    [
        ("Contact", "partial", 2),
        ("Contact", "full", 5),
        ("Flash", "full", 5),
        ("Infuse", "partial", 2),
        ("Afflict", "full", 0),
        ("Impose", "full", 0),
    ],
)
def test_cover_adds_to_defense_and_resistance_by_delivery(delivery, level, bonus):
    scene = Scene(shooter(delivery), distance=30, cover=[{"at": [12, 0], "level": level}])
    scene.turn("Hero", BOLT, dice=[16, 19])
    assert (scene.check("accuracy").dc, scene.check("resistance").total(0)) == (21 + bonus, 10 + bonus)


@pytest.mark.parametrize("at", [[30, 0], [15, 20], [15, 0, 25]], ids=["behind", "beside", "overhead"])
def test_cover_protects_only_against_attacks_from_its_side(at):
    hero = {"sheet": shooter(utilities=["Flight"]), "at": at}
    scene = Scene(hero, distance=30, cover=[{"at": [12, 0]}])
    scene.turn("Hero", BOLT, dice=[1])
    assert scene.check("accuracy").dc == 21


def test_cover_and_concealment_together_stop_at_5():
    cover = [{"at": [97, 0], "level": "full"}]
    scene = Scene(shooter(measures={"range": 3}), distance=200, cover=cover)
    scene.turn("Hero", BOLT, dice=[1])
    assert scene.check("accuracy").dc == 26


def test_a_move_can_end_behind_cover():
    scene = Scene(shooter(), distance=30, cover=[{"name": "the van", "at": [10, 10]}])
    scene.turn("Foe", "turn: Get behind the van", dice=[1])
    scene.turn("Hero", BOLT, dice=[1])
    assert scene.check("accuracy").dc == 23


@pytest.mark.rule("movement.flight")
def test_only_flight_leaves_the_ground_and_it_escapes_close_attacks():
    scene = Scene(shooter(utilities=["Flight"]))
    scene.turn("Hero", "turn: Fly up to 15", BOLT, dice=[1, 1])
    assert scene["Hero"].spot.z == 15
    for words in ["Fly", "attack at Hero", "Charge Hero", "Grab Hero"]:
        assert not offers(scene, "Foe", words)


def test_a_flier_can_charge_upward():
    foe = {"sheet": sheet("Foe", utilities=["Flight"]), "at": [0, 0, 25]}
    scene = Scene(sheet("Hero", utilities=["Flight"]), foe)
    scene.turn("Hero", "turn: Charge Foe", dice=[1])
    assert scene["Hero"].spot.distance(scene["Foe"].spot) <= 6


def test_height_counts_towards_range():
    scene = Scene({"sheet": shooter(), "at": [0, 0]}, {"sheet": sheet("Foe"), "at": [25, 0, 25]})
    scene.turn("Hero", BOLT, dice=[1])
    assert scene.check("accuracy").modifier == 8


@pytest.mark.rule("movement.flight")
def test_a_ceiling_limits_flight():
    scene = Scene(sheet("Hero", utilities=["Flight"]), ceiling=10)
    scene.turn("Hero", "turn: Fly up", dice=[1])
    assert scene["Hero"].spot.z == 10


@pytest.mark.parametrize("condition", ["Stunned", "Paralyzed", "Neutralized"])
def test_a_flier_who_cannot_fly_comes_down(condition):
    scene = Scene({"sheet": sheet("Hero", utilities=["Flight"]), "at": [0, 0, 40]})
    scene.give("Hero", condition, origin="story")
    scene.fight.off = [*scene.fight.off, "hazard.falling"]
    scene.turn("Hero")
    assert scene["Hero"].spot.z == 0


@given(st.tuples(*[st.floats(-1e5, 1e5)] * 3))
def test_the_field_is_bounded(place):
    spot = Field(100, 60, 20, []).inside(Spot(*place))
    assert abs(spot.x) <= 50 and abs(spot.y) <= 30 and 0 <= spot.z <= 20
