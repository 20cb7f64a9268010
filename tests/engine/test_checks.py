import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.checks import OTHER_CHECK, Check, trait_bonus
from engine.core.ranks import RANKS
from engine.core.traits import rescaled, stat_cap
from tests.scripted import Scene, sheet

FACES = range(1, 21)


def check(modifier=0, dc=11, *ranks):
    return Check(OTHER_CHECK, modifier, dc, *ranks)


@pytest.mark.worked(13)
@pytest.mark.parametrize(
    ("margin", "degrees"),
    [
        *[(0, 1), (4, 1), (5, 2), (9, 2), (10, 3), (14, 3)],
        *[(-1, -1), (-5, -1), (-6, -2), (-10, -2), (-11, -3), (-15, -3)],
    ],
)
def test_every_five_points_of_margin_is_a_degree(margin, degrees):
    assert check(margin, 10).degrees(10) == degrees


def test_a_natural_1_can_succeed():
    assert check(10, 11).degrees(1) == 1


@pytest.mark.parametrize(("dc", "degrees"), [(15, 3), (20, 2), (21, 0), (25, 0), (26, -1), (31, -2)])
def test_a_natural_20_adds_a_degree_but_never_turns_failure_into_success(dc, degrees):
    assert check(0, dc).degrees(20) == degrees
    assert check(0, dc).succeeds(20) == (dc <= 20)


def test_a_die_raised_to_20_is_no_critical_success():
    boosted = check(0, 20)
    boosted.add_heroic(10)
    assert (boosted.degrees(10), boosted.degrees(20)) == (1, 2)


@pytest.mark.parametrize(("die", "degrees"), [(16, 1), (11, 1), (10, -2), (5, -3)])
def test_a_critical_bonus_on_the_dc_changes_degrees_only(die, degrees):
    harder = check()
    harder.dc_critical = 5
    assert harder.degrees(die) == degrees


@pytest.mark.parametrize(("bonuses", "gain"), [([2], 2), ([2, 2], 4), ([2, 2, 2], 5), ([5, 5], 5)])
def test_circumstance_bonuses_stack_up_to_5(bonuses, gain):
    helped = check()
    for bonus in bonuses:
        helped.add_circumstance(bonus)
    assert helped.total(10) == 10 + gain


@pytest.mark.parametrize(("bonuses", "gain"), [([5], 5), ([5, 2], 5), ([2, 5], 5), ([15], 10)])
def test_only_the_highest_heroic_bonus_counts_and_only_on_a_low_die(bonuses, gain):
    helped = check()
    for bonus in bonuses:
        helped.add_heroic(bonus)
    assert (helped.total(10), helped.total(11)) == (10 + gain, 11)


@pytest.mark.worked(14)
def test_a_full_heroic_bonus_makes_every_die_11_to_20():
    helped = check()
    helped.add_heroic(10)
    assert {helped.total(die) for die in FACES} == set(range(11, 21))
    assert helped.chance() == 1


def test_bonuses_of_different_types_add_and_true_bonuses_have_no_limit():
    helped = check(40)
    helped.add_circumstance(5)
    helped.add_heroic(10)
    assert helped.total(3) == 58


@pytest.mark.worked(15)
@pytest.mark.parametrize(("rank", "reached"), [(3, 5), (7, 10), (12, 15), (10, 15)])
def test_one_trait_bonus_stops_where_a_skill_gets_dearer(rank, reached):
    assert rank + trait_bonus(rank, 20, 99, [5, 10, 15, 20]) == reached


@pytest.mark.parametrize(("rank", "bonus", "gain"), [(10, 3, 3), (13, 5, 2), (15, 1, 0), (17, 1, 0)])
def test_a_trait_bonus_cannot_lift_a_stat_past_pl_plus_5(rank, bonus, gain):
    assert trait_bonus(rank, bonus, stat_cap(10), []) == gain


@pytest.mark.parametrize(("skill", "bonus"), [(0, 10), (4, 10), (5, 12), (14, 14), (20, 18)])
def test_a_rescaled_skill_is_pl_plus_2_for_every_5_ranks(skill, bonus):
    assert rescaled(skill, 10) == bonus


@pytest.mark.parametrize("pl", [1, 10, 20])
def test_an_even_match_passes_on_11_or_more(pl):
    assert [die for die in FACES if check(pl, 11 + pl).succeeds(die)] == list(range(11, 21))
    assert check(pl, 11 + pl).chance() == 0.5


ranks = st.sampled_from(list(RANKS.values()))


@given(st.integers(-10, 30), st.integers(0, 50), ranks, ranks)
def test_a_higher_die_is_never_worse(modifier, dc, rank, other):
    degrees = [check(modifier, dc, rank, other).degrees(die) for die in FACES]
    assert degrees == sorted(degrees)


@given(st.integers(-10, 30), st.integers(0, 50), ranks, ranks, st.sampled_from([0, 2, 5]))
def test_neither_rank_nor_criticals_decide_success(modifier, dc, rank, other, critical):
    rolled = check(modifier, dc, rank, other)
    rolled.dc_critical = critical
    assert [rolled.degrees(die) > 0 for die in FACES] == [die + modifier >= dc for die in FACES]


@pytest.mark.worked(14)
def test_a_rerolled_unreliable_check_always_passes():
    scene = Scene(sheet("Hero", powers={"Zap": "Attack (Brutal; Unreliable)"}), hero_points=40)
    scene.turn("Hero", "reroll: Reroll", dice=[1, 1])
    assert "Zap at Foe" in scene.offered("turn")


@pytest.mark.worked(64)
def test_interaction_with_an_animal_is_at_minus_10_without_animal_empathy():
    def total(**keys):
        scene = Scene(sheet("Hero", skills={"deception": 10}, **keys), sheet("Foe", tags=["animal"]))
        scene.turn("Hero", "turn: Feint", dice=[1])
        return scene.table.rolled[0][2].total(11)

    assert total() == total(advantages=["Animal Empathy"]) - 10
