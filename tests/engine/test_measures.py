import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.combat.health import OUT_OF_RANGE
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.movement import stride
from engine.core.measures import CUBIC_FEET, FEET, POUNDS, SECONDS
from tests.scripted import Scene, sheet

COLUMNS = {"mass_lb": POUNDS, "time_s": SECONDS, "distance_ft": FEET, "volume_cft": CUBIC_FEET}
MILE = 5280
scales = st.sampled_from(list(COLUMNS.values()))


def hero(**measures):
    return Scene(sheet("Hero", measures=measures))["Hero"]


@pytest.mark.parametrize("column", COLUMNS)
def test_the_whole_table_of_ranks_and_measures(shared, column):
    with (shared / "rulebook" / "measures.csv").open(encoding="utf-8") as file:
        table = {int(row["rank"]): float(row[column]) for row in csv.DictReader(file)}
    assert {rank: COLUMNS[column].at(rank) for rank in range(-5, 31)} == table


@given(scales, st.integers(30, 60))
def test_each_rank_past_the_table_doubles(scale, rank):
    assert scale.at(rank + 1) == 2 * scale.at(rank)


@given(scales, st.integers(-20, -5))
def test_each_rank_below_the_table_halves(scale, rank):
    assert scale.at(rank - 1) == scale.at(rank) / 2


@given(scales, st.integers(-5, 45))
def test_a_figure_takes_the_lowest_rank_that_covers_it(scale, rank):
    assert scale.rank_of(scale.at(rank)) == rank
    assert scale.rank_of(scale.at(rank) * 1.01) == rank + 1


@pytest.mark.worked(5)
def test_quickness_5_does_four_minutes_of_work_in_six_seconds():
    assert SECONDS.at(SECONDS.rank_of(4 * 60) - 5) == 6


def test_the_loads_around_strength_0():
    assert [POUNDS.at(rank) for rank in range(-3, 3)] == [6, 12, 25, 50, 100, 200]


@pytest.mark.worked(6)
@pytest.mark.parametrize(("rank", "ranged", "close"), [(0, 30, 6), (10, 4 * MILE, MILE)])
def test_close_reach_is_two_ranks_short_of_range(rank, ranged, close):
    health = hero(range=rank).health
    assert (round(health.reach(True)), round(health.reach(False))) == (ranged, close)


@pytest.mark.parametrize(
    ("rank", "ranged", "penalties"),
    [
        (0, True, {30: 0, 31: 2, 60: 2, 61: 5, 120: 5, 121: OUT_OF_RANGE}),
        (2, False, {30: 0, 31: 2, 60: 2, 61: 5, 120: 5, 121: OUT_OF_RANGE}),
        # Close actions stretch only once they reach Distance rank 0.
        (1, False, {15: 0, 16: OUT_OF_RANGE}),
    ],
)
def test_reaching_one_or_two_ranks_further_costs_2_or_5(rank, ranged, penalties):
    health = hero(range=rank).health
    assert {feet: health.range_penalty(ranged, feet) for feet in penalties} == penalties


def test_things_beyond_scope_are_concealed():
    levels = {120: NONE, 121: PARTIAL, 500: PARTIAL, 501: FULL, MILE: FULL, MILE + 1: TOTAL}
    health = hero().health
    assert {feet: health.concealment(feet) for feet in levels} == levels


@pytest.mark.parametrize(("travelled", "feet"), [(0, 30), (90, 30), (100, 20), (120, 0)])
def test_speed_0_moves_30_feet_at_a_time_and_120_in_a_round(travelled, feet):
    scene = Scene()
    runner = scene["Hero"]
    runner.travelled = float(travelled)
    assert stride(scene.fight, runner) == feet
