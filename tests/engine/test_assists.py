import pytest

from tests.scripted import Scene, sheet

STRIKE = "turn: Basic attack at Hero"
ATTACK = "turn: Basic attack at Foe"


def pair(hero=None, friend=None, **keys):
    return Scene([sheet("Hero", **hero or {}), sheet("Friend", **friend or {})], **keys)


def dc_to_hit(scene):
    scene.turn("Foe", STRIKE, dice=[1])
    return scene.check("accuracy").dc


def aided(scene):
    """What Hero's next attack gains in Accuracy and in Force."""
    scene.turn("Hero", ATTACK, dice=[19, 19])
    return scene.check("accuracy").total(10) - 20, scene.check("resistance").dc - 21


@pytest.mark.rule("action.defend")
@pytest.mark.parametrize(("die", "dc"), [(2, 21), (11, 21), (12, 22), (20, 30)])
def test_a_high_defend_roll_becomes_the_dc_to_hit(die, dc):
    scene = Scene()
    scene.turn("Hero", "turn: Defend", dice=[die])
    assert dc_to_hit(scene) == dc


@pytest.mark.rule("action.defend")
@pytest.mark.parametrize(("die", "tier"), [(12, {"Staggered"}), (11, set()), (9, set()), (8, {"Dazed"})])
def test_a_low_defend_roll_becomes_the_least_resistance_result(die, tier):
    scene = Scene(sheet("Hero", stats={"resistance": 12}))
    scene.turn("Hero", "turn: Defend", dice=[die])
    scene.turn("Foe", STRIKE, dice=[12, 1])
    assert set(scene.conditions("Hero")) == {"Bruised", "Tagged"} | tier


@pytest.mark.rule("action.defend")
def test_vulnerable_is_subtracted_once_from_a_defend_result():
    scene = Scene()
    scene.give("Hero", "Vulnerable", origin="story")
    scene.turn("Hero", "turn: Defend", dice=[18])
    assert dc_to_hit(scene) == 26


def test_defend_outlasts_the_end_of_the_round():
    scene = Scene()
    scene.end_round("Hero", "turn: Defend", dice=[18])
    assert dc_to_hit(scene) == 28


def test_an_unbroken_guard_is_rolled_again_as_a_free_action():
    scene = Scene()
    scene.turn("Hero", "turn: Defend", dice=[12])
    scene.turn("Foe", STRIKE, dice=[12, 11])
    # Defend, the attack, Tenacity. The Tag from the hit lowers the new guard.
    scene.turn("Hero", ATTACK, dice=[18, 1, 1])
    assert dc_to_hit(scene) == 27


def test_a_failed_resistance_check_ends_the_free_guard():
    scene = Scene()
    scene.turn("Hero", "turn: Defend", dice=[18])
    scene.turn("Foe", STRIKE, dice=[18, 10])
    scene.turn("Hero", dice=[1])
    assert dc_to_hit(scene) == 20


def test_defending_someone_else_ends_the_free_guard():
    scene = pair()
    scene.turn("Hero", "turn: Defend", dice=[18])
    scene.turn("Hero", "turn: Defend Friend", dice=[18, 18])
    assert dc_to_hit(scene) == 21


@pytest.mark.parametrize(("own", "wards", "dc"), [(8, 5, 26), (14, 5, 28), (14, 12, 30), (13, 15, 31)])
def test_defending_an_ally_is_capped_by_pl_or_the_allys_stat(own, wards, dc):
    scene = pair({"stats": {"defense": wards}}, {"stats": {"defense": own}})
    scene.turn("Friend", "turn: Defend Hero", dice=[18])
    assert dc_to_hit(scene) == dc


def test_only_an_ally_in_close_range_can_be_defended():
    scene = Scene([sheet("Hero"), {"sheet": sheet("Friend"), "at": [-20, 0]}])
    scene.turn("Friend")
    assert "Defend" in scene.offered("turn")
    assert "Defend Hero" not in scene.offered("turn")


@pytest.mark.parametrize(("condition", "dc"), [("Tagged", 27), ("Vulnerable", 26)])
def test_the_defenders_own_penalties_count_when_defending_an_ally(condition, dc):
    scene = pair()
    scene.give("Friend", condition, origin="story")
    scene.turn("Friend", "turn: Defend Hero", dice=[18])
    assert dc_to_hit(scene) == dc


def test_penalties_that_the_ally_chose_count_when_it_is_defended():
    scene = pair(distance=20, friend={"measures": {"range": 2}})
    scene.turn("Hero", "turn: Charge Foe", dice=[1])
    scene.turn("Friend", "turn: Defend Hero", dice=[18])
    assert dc_to_hit(scene) == 26


@pytest.mark.parametrize(
    ("condition", "defense"),
    [
        ("Tagged", 10),
        ("Tagged", 14),
        ("Vulnerable", 10),
    ],
)
def test_penalties_forced_on_the_ally_do_not_count_when_it_is_defended(condition, defense):
    scene = pair({"stats": {"defense": defense}}, {"stats": {"defense": defense}})
    scene.give("Hero", condition)
    scene.turn("Friend", "turn: Defend Hero", dice=[18])
    assert dc_to_hit(scene) == 18 + defense


def test_a_charge_lowers_the_chargers_own_defend_roll():
    scene = Scene(distance=20, hero_points=40)
    scene.turn("Hero", "turn: Charge Foe", "turn: another standard", "turn: Defend", dice=[1, 18])
    assert dc_to_hit(scene) == 26


@pytest.mark.rule("action.aid")
@pytest.mark.parametrize(("die", "bonus"), [(5, 0), (6, 2), (15, 2), (16, 5)])
def test_aid_gives_2_or_with_three_degrees_5(die, bonus):
    for stat, gains in [("Accuracy", (bonus, 0)), ("Force", (0, bonus))]:
        scene = pair()
        scene.turn("Friend", f"turn: Aid Hero's {stat}", dice=[die])
        assert aided(scene) == gains


@pytest.mark.rule("action.aid")
@pytest.mark.parametrize(
    ("stat", "modifier", "dc"), [("Accuracy", 7, 18), ("Force", 13, 14), ("Prowess", 3, 11)]
)
def test_aid_rolls_the_same_trait_against_6_plus_the_allys(stat, modifier, dc):
    scene = pair(
        {"stats": {"accuracy": 12, "force": 8}, "skills": {"prowess": 5}},
        {"stats": {"accuracy": 7, "force": 13}, "skills": {"prowess": 3}},
    )
    scene.turn("Friend", f"turn: Aid Hero's {stat}", dice=[1])
    assert (scene.check("aid").modifier, scene.check("aid").dc) == (modifier, dc)


@pytest.mark.rule("action.aid")
@pytest.mark.parametrize(("dice", "bonus"), [([6, 6], 2), ([6, 11], 5), ([16, 16], 5)])
def test_several_aids_add_degrees_and_not_bonuses(dice, bonus):
    scene = Scene([sheet("One"), sheet("Hero"), sheet("Two")], distance=2)
    for name, die in zip(["One", "Two"], dice, strict=True):
        scene.turn(name, "turn: Aid Hero's Accuracy", dice=[die])
    assert aided(scene) == (bonus, 0)


def test_an_elite_gives_a_major_less_aid():
    scene = pair(friend={"rank": "elite"})
    scene.turn("Friend", "turn: Aid Hero's Accuracy", dice=[19])
    assert aided(scene) == (2, 0)


def test_aid_is_used_up_by_one_action():
    scene = pair()
    scene.turn("Friend", "turn: Aid Hero's Force", dice=[6])
    assert [aided(scene), aided(scene)] == [(0, 2), (0, 0)]


def test_unused_aid_ends_with_the_helpers_next_turn():
    scene = pair()
    scene.turn("Friend", "turn: Aid Hero's Force", dice=[6])
    scene.turn("Friend")
    assert aided(scene) == (0, 0)


def test_aiding_an_attack_takes_the_standard_action():
    scene = pair()
    scene.turn("Friend", "turn: Aid Hero's Force", dice=[6])
    assert "Basic attack at Foe" not in scene.offered("turn", 1)


@pytest.mark.parametrize(("feet", "traits"), [(5, {"Accuracy", "Force", "Prowess"}), (50, {"Prowess"})])
def test_only_actions_that_the_helper_could_take_can_be_aided(feet, traits):
    scene = pair(distance=feet)
    scene.turn("Friend")
    assert {label.split()[-1] for label in scene.offered("turn") if label.startswith("Aid")} == traits
