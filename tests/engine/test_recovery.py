import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.combat.aftermath import close_scene
from engine.combat.conditions import ADVENTURE, EPISODE
from engine.combat.recovery import run_out, spend
from tests.scripted import Scene, sheet

STRIKE = "turn: Basic attack at Hero"


def gain(scene, points):
    spend(scene.fight, scene["Hero"], points)
    return scene.conditions("Hero")


def end_scene(scene, *dice):
    scene.script(dice)
    close_scene(scene.fight)
    scene.used_up()
    return scene.conditions("Hero")


@pytest.mark.worked(23)
def test_recovery_points_go_to_the_lowest_tier_and_progress_is_kept():
    scene = Scene()
    scene.give("Hero", "Staggered")
    scene.give("Hero", "Bruised", 2)
    assert [gain(scene, points) for points in (18, 12, 13)] == [{"Staggered": 1}, {"Dazed": 1}, {}]
    # The 8 points left over are lost.
    scene.give("Hero", "Bruised")
    assert gain(scene, 4) == {"Bruised": 1}


@pytest.mark.parametrize(
    ("condition", "price", "left"),
    [
        ("Bruised", 5, {}),
        ("Dazed", 10, {}),
        ("Immobilized", 10, {}),
        ("Staggered", 15, {"Dazed": 1}),
        ("Stunned", 20, {"Staggered": 1}),
        ("Unconscious", 25, {"Stunned": 1}),
        ("Spent", 40, {"Exhausted": 1}),  # Recovery Points are halved
    ],
)
def test_a_downgrade_costs_5_and_5_more_for_each_tier(condition, price, left):
    for points, expected in [(price - 1, {condition: 1}), (price, left)]:
        scene = Scene()
        scene.give("Hero", condition)
        assert gain(scene, points) == expected


@pytest.mark.worked(22)
def test_a_condition_from_a_custom_tree_downgrades_along_its_own_tree():
    scene = Scene(villains=sheet("Foe", powers={"Zap": "Attack (Vulnerable/Staggered/Paralyzed/Broken)"}))
    scene.turn("Foe", "turn: Zap at Hero", dice=[11, 5])
    assert gain(scene, 25) == {"Dazed": 1}


@given(st.lists(st.integers(1, 20), max_size=8))
def test_recovery_points_buy_the_same_however_they_are_split(gains):
    piecemeal, whole = Scene(), Scene()
    for scene in (piecemeal, whole):
        for name in ("Bruised", "Bruised", "Tagged", "Impaired", "Staggered", "Wounded"):
            scene.give("Hero", name)
    for points in gains:
        gain(piecemeal, points)
    assert piecemeal.conditions("Hero") == gain(whole, sum(gains))


@pytest.mark.parametrize(("die", "left"), [(5, 9), (6, 7), (10, 7), (11, 6), (16, 5), (20, 4)])
def test_a_tenacity_check_against_16_gives_10_points_and_the_margin(die, left):
    scene = Scene()
    scene.give("Hero", "Bruised", 9)
    scene.turn("Hero", dice=[die])
    assert scene.conditions("Hero") == {"Bruised": left}


@pytest.mark.parametrize(("tenacities", "dc"), [([10], 21), ([3], 16), ([14, 8], 25), ([8, 14], 25)], ids=str)
def test_the_most_tenacious_enemy_to_hit_sets_the_next_dc_only(tenacities, dc):
    scene = Scene(villains=[sheet(f"Foe {rank}", stats={"tenacity": rank}) for rank in tenacities])
    for rank in tenacities:
        scene.turn(f"Foe {rank}", STRIKE, dice=[11, 19])
    scene.turn("Hero", dice=[1])
    assert scene.check("tenacity").dc == dc
    scene.turn("Hero", dice=[1])
    assert scene.check("tenacity").dc == 16


def test_a_miss_does_not_raise_the_dc():
    scene = Scene()
    scene.give("Hero", "Bruised")
    scene.turn("Foe", STRIKE, dice=[1])
    scene.turn("Hero", dice=[6])
    assert scene.conditions("Hero") == {}


def test_a_vulnerable_enemy_sets_a_lower_dc():
    scene = Scene()
    scene.give("Foe", "Vulnerable", origin="story")
    scene.turn("Foe", STRIKE, dice=[11, 19])
    scene.turn("Hero", dice=[1])
    assert scene.check("tenacity").dc == 19


def test_being_caught_in_an_allys_blast_does_not_raise_the_dc():
    scene = Scene([sheet("Hero"), sheet("Friend", powers={"Boom": "Attack (Burst Area)"})])
    scene.turn("Friend", "turn: Boom, catching", dice=[11, 19, 1])
    scene.turn("Hero", dice=[1])
    assert scene.check("tenacity").dc == 16


@pytest.mark.parametrize(("tenacity", "die", "left"), [(10, 16, 5), (0, 11, 6)])
def test_rank_scales_the_margin_only_against_an_enemys_dc(tenacity, die, left):
    scene = Scene(villains=sheet("Foe", rank="elite", stats={"tenacity": tenacity}))
    scene.turn("Foe", STRIKE, dice=[11, 19])
    scene.give("Hero", "Tagged", 8)
    scene.turn("Hero", dice=[die])
    assert scene.conditions("Hero") == {"Tagged": left}


def test_nothing_recovers_during_a_fight_at_tier_3():
    scene = Scene()
    scene.give("Hero", "Impotent")
    scene.give("Hero", "Bruised")
    scene.turn("Hero")
    assert scene.conditions("Hero") == {"Impotent": 1, "Bruised": 1}


@pytest.mark.parametrize("cause", [{"origin": "story"}, {"duration": EPISODE}])
def test_only_scene_long_conditions_from_attacks_recover_in_a_fight(cause):
    scene = Scene()
    scene.give("Hero", "Dazed", **cause)
    scene.give("Hero", "Bruised")
    scene.turn("Hero", dice=[19])
    assert scene.conditions("Hero") == {"Dazed": 1}


@pytest.mark.worked(27)
def test_a_longer_daze_returns_when_the_scene_ends_a_stagger():
    scene = Scene()
    scene.give("Hero", "Dazed", duration=EPISODE)
    scene.give("Hero", "Staggered")
    assert end_scene(scene, 1) == {"Dazed": 1}


def test_a_stagger_downgrades_into_the_longer_daze_beneath_it():
    scene = Scene()
    scene.give("Hero", "Dazed", duration=EPISODE)
    scene.give("Hero", "Staggered")
    assert gain(scene, 15) == {"Dazed": 1}


@pytest.mark.parametrize(("die", "left"), [(10, {"Dazed": 1}), (11, {})])
def test_a_scene_ends_its_conditions_and_allows_a_check_against_21(die, left):
    scene = Scene()
    scene.give("Hero", "Maimed")
    scene.give("Hero", "Dazed", duration=EPISODE)
    assert end_scene(scene, die) == left


def test_tier_3_does_not_stop_recovery_between_scenes():
    scene = Scene(sheet("Hero", stats={"tenacity": 15}))
    scene.give("Hero", "Stunned", duration=EPISODE)
    assert end_scene(scene, 16) == {"Staggered": 1}


@pytest.mark.parametrize(("die", "left"), [(15, {"Impaired": 1}), (16, {})])
def test_an_episode_ends_its_conditions_and_allows_a_check_against_26(die, left):
    scene = Scene()
    scene.give("Hero", "Stunned", duration=EPISODE)
    scene.give("Hero", "Impaired", duration=ADVENTURE)
    scene.script([die])
    run_out(scene.fight, scene["Hero"], EPISODE)
    assert scene.conditions("Hero") == left


@pytest.mark.rule("duration.round")
def test_a_condition_cut_to_a_round_ends_with_the_next_turn_of_whoever_caused_it():
    scene = Scene(hero_points=40)
    scene.give("Hero", "Stunned", source="Foe")
    scene.turn("Hero", "turn: Recover: cut Stunned")
    assert scene.conditions("Hero") == {"Stunned": 1}
    scene.turn("Foe")
    assert scene.conditions("Hero") == {}
