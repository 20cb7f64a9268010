import pytest

from tests.scripted import Scene, sheet

ZAP = "turn: Zap at Foe"


def armed(extras, villains=None, **keys):
    return Scene(sheet("Hero", powers={"Zap": f"Attack ({extras})"}, **keys), villains)


def tiered(scene):
    return {held.kind.name for held in scene["Foe"].health.conditions if held.kind.tier}


def wear(scene):
    return sum(held.count for held in scene["Foe"].health.conditions if held.kind.stacks)


@pytest.mark.rule("extra.accurate", "extra.potent")
@pytest.mark.parametrize(
    ("extras", "stats", "accuracy", "force"),
    [
        ("Accurate 2", {}, 12, 8),
        ("Potent 3", {}, 7, 13),
        # Trait bonuses stop at PL + 5.
        ("Accurate 3", {"accuracy": 14}, 15, 7),
        ("Potent 3", {"force": 14}, 7, 15),
    ],
)
def test_accurate_and_potent_trade_accuracy_and_force(extras, stats, accuracy, force):
    scene = armed(extras, stats=stats)
    scene.turn("Hero", ZAP, dice=[15, 19])
    assert (scene.check("accuracy").modifier, scene.check("resistance").dc) == (accuracy, 11 + force)


def test_an_extra_may_be_left_unused():
    scene = armed("Potent 2")
    scene.turn("Hero", "turn: Zap (no Potent) at Foe", dice=[1])
    assert scene.check("accuracy").modifier == 10


@pytest.mark.rule("extra.brutal")
@pytest.mark.parametrize(
    ("ranks", "failed_by", "condition"),
    [
        *[(2, points, "Dazed") for points in (1, 3)],
        *[(2, points, "Staggered") for points in (4, 6)],
        *[(2, points, "Stunned") for points in (7, 9)],
        (2, 10, "Unconscious"),
        (1, 4, "Dazed"),
        (1, 5, "Staggered"),
        (3, 2, "Dazed"),
        (3, 3, "Staggered"),
        (4, 2, "Dazed"),
    ],
)
@pytest.mark.worked(76)
def test_brutal_shortens_degrees_of_failure_down_to_2_points(ranks, failed_by, condition):
    scene = armed(f"Brutal {ranks}")
    scene.turn("Hero", ZAP, dice=[11, 11 - failed_by])
    assert tiered(scene) == {condition}


def test_brutal_leaves_degrees_of_success_alone():
    scene = armed("Brutal 3")
    scene.turn("Hero", ZAP, dice=[11, 15])
    assert scene.conditions("Foe") == {"Bruised": 1, "Tagged": 1}


@pytest.mark.rule("extra.battering")
@pytest.mark.parametrize(
    ("ranks", "dice", "count"), [(1, [11, 16], 2), (1, [11, 11], 3), (2, [16, 11], 6), (2, [10], 0)]
)
def test_battering_adds_a_tier_0_condition_per_rank_to_a_hit(ranks, dice, count):
    scene = armed(f"Battering {ranks}")
    scene.turn("Hero", ZAP, dice=dice)
    assert wear(scene) == count


@pytest.mark.rule("extra.cumulative")
@pytest.mark.parametrize(
    ("held", "die", "result"),
    [
        ("Dazed", 5, "Stunned"),
        ("Staggered", 10, "Stunned"),
        ("Dazed", 1, "Unconscious"),
        ("Staggered", 1, "Unconscious"),
    ],
)
@pytest.mark.worked(77)
def test_cumulative_goes_one_tier_above_the_higher_condition(held, die, result):
    # With Force 11, these dice fail by 7, 2 and 11.
    scene = armed("Cumulative", stats={"force": 11})
    scene.give("Foe", held)
    scene.turn("Hero", ZAP, dice=[11, die])
    assert tiered(scene) == {result}


@pytest.mark.parametrize(("held", "origin"), [("Disabled", "attack"), ("Staggered", "story")])
def test_cumulative_needs_an_attacks_condition_of_the_same_tree(held, origin):
    scene = armed("Cumulative")
    scene.give("Foe", held, origin=origin)
    scene.turn("Hero", ZAP, dice=[11, 10])
    assert tiered(scene) == {held, "Dazed"}


@pytest.mark.rule("extra.additional")
def test_additional_inflicts_every_tree_on_one_resistance_check():
    scene = armed("Injury Tree; Additional 2 [Dazing Tree, Vulnerability Tree]")
    scene.turn("Hero", ZAP, dice=[11, 5])
    assert tiered(scene) == {"Wounded", "Staggered", "Defenseless"}


@pytest.mark.rule("extra.additional")
@pytest.mark.parametrize(("result", "die", "kinds"), [("Bruises", 10, 3), ("Tags", 10, 3), ("Tags", 16, 1)])
def test_additional_tier_0_conditions_must_be_exchanged_or_lost(result, die, kinds):
    scene = armed(f"Additional [{result}]")
    scene.turn("Hero", ZAP, dice=[16, die])
    assert [held.count for held in scene["Foe"].health.conditions if held.kind.stacks] == [2] * kinds


@pytest.mark.rule("extra.dangerous")
@pytest.mark.parametrize(
    ("ranks", "advantages", "die", "critical"),
    [
        (2, [], 17, False),
        (2, [], 18, True),
        (2, ["Improved Critical"], 17, True),
        (3, ["Improved Critical 3"], 15, False),
    ],
)
def test_dangerous_adds_to_improved_critical_up_to_4_ranks(ranks, advantages, die, critical):
    scene = armed(f"Dangerous {ranks}", advantages=advantages)
    scene.turn("Hero", ZAP, dice=[die, 10])
    assert tiered(scene) == {"Staggered" if critical else "Dazed"}


def test_dangerous_helps_only_its_own_power():
    scene = armed("Dangerous 4")
    scene.turn("Hero", "turn: Basic attack at Foe", dice=[19, 10])
    assert tiered(scene) == {"Dazed"}


@pytest.mark.rule("extra.multiattack")
@pytest.mark.parametrize(("die", "bonus"), [(5, 0), (6, 2), (10, 2), (11, 5), (19, 5)])
def test_multiattack_on_one_target_adds_a_critical_bonus_by_degrees(die, bonus):
    scene = armed("Multiattack", sheet("Foe", stats={"defense": 0}))
    scene.turn("Hero", ZAP, dice=[die, 19])
    assert scene.check("resistance").dc_critical == bonus


def test_multiattack_cannot_turn_a_resisted_hit_into_a_failure():
    scene = armed("Multiattack")
    scene.turn("Hero", ZAP, dice=[16, 11])
    assert scene.conditions("Foe") == {"Bruised": 2, "Tagged": 2}


def test_multiattack_does_not_stack_with_a_critical_hit():
    scene = armed("Multiattack")
    scene.turn("Hero", ZAP, "critical: Hit harder", dice=[20, 6])
    assert tiered(scene) == {"Staggered"}


@pytest.mark.rule("extra.multiattack")
@pytest.mark.parametrize("count", [2, 5])
def test_multiattack_on_several_targets_is_at_minus_1_for_each(count):
    scene = armed("Multiattack, Increased Range", {"sheet": sheet("Foe"), "count": count})
    scene.turn("Hero", f"turn: split at -{count}", dice=[1] * count)
    assert [scene.check("accuracy", nth).modifier for nth in range(count)] == [10 - count] * count


@pytest.mark.rule("extra.multiattack")
def test_a_divided_multiattack_goes_on_after_a_miss_and_gains_no_critical_bonus():
    scene = armed("Multiattack", {"sheet": sheet("Foe"), "count": 2})
    scene.turn("Hero", "turn: split at -2", dice=[1, 19, 6])
    assert scene.conditions("Foe 2") == {"Bruised": 2, "Tagged": 2, "Dazed": 1}


@pytest.mark.rule("extra.precise")
@pytest.mark.parametrize(("extras", "condition"), [("Precise", "Dazed"), ("Energy", "Injured")])
def test_precise_may_stay_nonlethal_in_a_gritty_game(extras, condition):
    scene = Scene(sheet("Hero", powers={"Zap": f"Attack ({extras})"}), lethality="gritty")
    scene.turn("Hero", ZAP, dice=[11, 10])
    assert tiered(scene) == {condition}
