import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.combat.conditions import EPISODE, SCENE
from engine.core.checks import OTHER_CHECK, Check
from engine.core.ranks import BOSS, ELITE, MAJOR, MINION, MUNDANE, power_rating, power_value
from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Foe"


def duel(hero="major", foe="major", **stats):
    return Scene(sheet("Hero", rank=hero), sheet("Foe", rank=foe, stats=stats))


@pytest.mark.parametrize(
    ("rank", "other", "margin", "degrees"),
    [
        (ELITE, MAJOR, 9, 1),  # halved success rounds down
        (ELITE, MAJOR, 10, 2),
        (ELITE, MAJOR, -3, -2),
        (MAJOR, ELITE, 3, 2),
        (MAJOR, ELITE, -1, -1),  # halved failure rounds up
        (MAJOR, ELITE, -10, -1),
        (MAJOR, ELITE, -11, -2),
        (MAJOR, MINION, 5, 3),  # once, however wide the gap
        (MAJOR, BOSS, 9, 1),
        (MAJOR, BOSS, -3, -2),
        (BOSS, MAJOR, 3, 2),
        (BOSS, BOSS, 5, 2),
        (ELITE, ELITE, 5, 2),
        (ELITE, ELITE, -3, -1),
    ],
)
def test_points_scale_between_an_elite_or_lower_and_a_higher_rank(rank, other, margin, degrees):
    assert Check(OTHER_CHECK, margin, 10, rank, other).degrees(10) == degrees


def test_the_critical_bonus_is_added_before_scaling():
    assert Check(OTHER_CHECK, 0, 20, MAJOR, ELITE).degrees(20) == 3


@pytest.mark.parametrize(("rank", "other"), [(MUNDANE, 0), (MINION, 0), (MUNDANE, MINION), (ELITE, BOSS)])
def test_a_mundane_fails_by_at_least_three_degrees(rank, other):
    assert Check(OTHER_CHECK, 0, 11, rank, other).degrees(10) == -3


@pytest.mark.parametrize(("rank", "heroic", "critical"), [(ELITE, 10, 5), (MUNDANE, 5, 2), (MINION, 0, 0)])
def test_mundanes_get_half_of_heroic_and_critical_bonuses_and_minions_none(rank, heroic, critical):
    check = Check(OTHER_CHECK, 0, 20, rank)
    check.add_heroic(10)
    assert (check.total(1), check.success_points(20)) == (1 + heroic, critical)


@pytest.mark.parametrize(
    ("hero", "foe", "condition", "duration"),
    [
        ("major", "major", "Dazed", SCENE),
        ("major", "elite", "Staggered", SCENE),
        ("boss", "major", "Staggered", SCENE),
        ("major", "mundane", "Stunned", EPISODE),
        ("mundane", "mundane", "Stunned", EPISODE),
        ("boss", "elite", "Stunned", EPISODE),
    ],
)
def test_failing_resistance_by_3_hurts_lower_ranks_worse_and_longer(hero, foe, condition, duration):
    scene = duel(hero, foe)
    scene.turn("Hero", ATTACK, dice=[11, 8])
    assert scene.conditions("Foe") == {"Bruised": 1, "Tagged": 1, condition: 1}
    assert {held.cause.duration for held in scene["Foe"].health.conditions} == {duration}


@pytest.mark.parametrize(("hero", "foe"), [("major", "minion"), ("boss", "mundane"), ("boss", "minion")])
def test_one_success_takes_a_minion_out_with_one_degree_of_accuracy(hero, foe):
    scene = duel(hero, foe)
    scene.turn("Hero", ATTACK, dice=[19])
    assert scene.conditions("Foe") == {"Bruised": 1, "Tagged": 1, "Unconscious": 1}


@pytest.mark.parametrize(("die", "down"), [(5, False), (6, True)])
@pytest.mark.parametrize("weak", ["defense", "resistance"])
def test_a_minion_can_be_attacked_through_either_defense_or_resistance(weak, die, down):
    scene = duel(foe="minion", **{weak: 5})
    scene.turn("Hero", ATTACK, dice=[die])
    assert scene["Foe"].health.down == down


def test_a_mundanes_critical_hit_adds_only_2_to_the_dc():
    scene = duel("mundane", "mundane")
    scene.turn("Hero", ATTACK, "critical: Hit harder", dice=[20, 18])
    assert scene.conditions("Foe") == {"Tagged": 2}


@pytest.mark.worked(1)
@pytest.mark.parametrize(
    ("first", "values"),
    [
        (-30, [75, 80, 85, 90, 95, 100, 110, 120, 130, 140]),
        (-20, [150, 160, 170, 180, 190, 200, 220, 240, 260, 280]),
        (-10, range(300, 600, 30)),
        (0, range(600, 1200, 60)),
        (10, range(1200, 2400, 120)),
        (20, range(2400, 4801, 240)),
    ],
)
def test_the_power_value_table(first, values):
    assert [power_value(first + at) for at in range(len(values))] == list(values)


@given(st.integers(-90, -21) | st.integers(-10, 90))
def test_ten_points_of_power_rating_double_the_power_value(rating):
    assert power_value(rating + 10) == 2 * power_value(rating)


@pytest.mark.parametrize(
    ("group", "value"),
    [
        ([(4, 10, MAJOR)], 2400),
        ([(2, 12, MAJOR)], 2400),
        ([(1, 12, BOSS)], 2400),
        ([(1, 12, MAJOR), (4, 8, ELITE), (16, 6, MINION)], 2100),
        ([(1, 12, MAJOR), (4, 8, ELITE), (32, 6, MINION)], 2400),
        ([(1, 6, MAJOR), (1, 8, MAJOR), (2, 6, ELITE)], 600),
        ([(1, 9, MAJOR), (1, 8, ELITE)], 600),
        ([(3, 7, MAJOR)], 600),
    ],
)
def test_the_power_value_of_a_group_in_a_pl_10_game(group, value):
    assert sum(count * power_value(power_rating(pl, rank)) for count, pl, rank in group) == value


@pytest.mark.worked(4)
def test_an_advancement_is_one_point_of_power_rating():
    assert power_rating(8, MAJOR, 2) == -8


def test_power_rating_is_relative_to_the_series():
    assert (power_rating(8, MAJOR, series_pl=8), power_rating(10, MAJOR, series_pl=8)) == (0, 10)
