"""Homing, Repeatable and Progressive, and the extras that change how long a power lasts."""

import pytest

from engine.combat.conditions import EPISODE
from engine.combat.recovery import spend
from engine.rules.modifiers.repetitions import in_effect, is_repetition
from engine.rules.notation.pricing import price
from engine.rules.notation.reading import read
from tests.engine.test_extras import ZAP, armed, tiered
from tests.engine.test_zones import DAZE, DAZED, TAG, reload
from tests.scripted import Scene, sheet


@pytest.mark.rule("extra.homing")
@pytest.mark.worked(79)
@pytest.mark.parametrize(("ranks", "rolls"), [(1, 2), (2, 4), (3, 8)])
def test_homing_tries_again_at_the_start_of_each_turn(ranks, rolls):
    scene = armed(f"Homing {ranks}")
    scene.turn("Hero", ZAP, dice=[5])
    for _ in range(rolls - 1):
        reload(scene)
        scene.turn("Hero", dice=[5])
    scene.turn("Hero")


def test_homing_stops_once_it_hits():
    scene = armed("Homing 3")
    scene.turn("Hero", ZAP, dice=[5])
    scene.turn("Hero", dice=DAZE)
    scene.turn("Hero")
    assert scene.conditions("Foe") == DAZED


@pytest.mark.parametrize(("die", "chased"), [(10, True), (11, False), (12, False)])
def test_a_miss_that_is_down_to_concealment_loses_the_lock(die, chased):
    scene = armed("Homing")
    scene.give("Hero", "Obscured", origin="story")
    scene.turn("Hero", ZAP, dice=[die])
    assert (scene["Foe"].mark_of("extra.homing") is not None) == chased


@pytest.mark.rule("extra.repeatable")
@pytest.mark.worked(83)
@pytest.mark.parametrize(("ranks", "repeats"), [(1, 1), (2, 3), (3, 7)])
def test_a_repeatable_hit_is_resisted_again_at_the_end_of_later_turns(ranks, repeats):
    scene = armed(f"Repeatable {ranks}")
    scene.turn("Hero", ZAP, dice=TAG)
    assert all(in_effect(mark) and is_repetition(mark) for mark in scene["Foe"].marks)
    for _ in range(repeats):
        reload(scene)
        scene.turn("Hero", dice=[16])
    scene.turn("Hero")
    assert scene.conditions("Foe") == {"Tagged": 1 + repeats}


def test_a_miss_does_not_repeat():
    scene = armed("Repeatable")
    scene.turn("Hero", ZAP, dice=[1])
    scene.turn("Hero")


def test_a_repeat_has_the_users_numbers_as_they_are_and_no_critical_bonus():
    scene = armed("Repeatable, Multiattack")
    scene.turn("Hero", ZAP, dice=[20, 20])
    scene.give("Hero", "Dampened", 2, origin="story")
    scene.turn("Hero", dice=[20])
    assert (scene.check("resistance").dc, scene.check("resistance").dc_critical) == (19, 0)


def test_a_target_has_one_repetition_from_each_user():
    powers = {"Zap": "Attack (Repeatable 2)", "Rot": "Attack (Repeatable)"}
    scene = Scene(sheet("Hero", powers=powers))
    scene.turn("Hero", ZAP, dice=TAG)
    scene.turn("Hero", "turn: Rot at Foe", dice=TAG)
    scene.turn("Hero", dice=[16])
    scene.turn("Hero")


@pytest.mark.parametrize(("extra", "dice"), [("Repeatable", [16]), ("Repeatable [Sustained]", [])])
def test_only_an_automatic_repetition_outlasts_its_user_being_stunned(extra, dice):
    scene = Scene([sheet("Hero", powers={"Zap": f"Attack ({extra})"}), sheet("Pal")])
    scene.turn("Hero", ZAP, dice=TAG)
    assert ("Stop Zap repeating" in scene.offered("turn", 1)) == (not dice)
    scene.give("Hero", "Stunned", origin="story")
    scene.turn("Hero", dice=dice)


@pytest.mark.rule("extra.progressive")
def test_progressive_worsens_a_tier_at_a_time_until_resisted():
    scene = armed("Impairment Tree; Progressive")
    scene.turn("Hero", ZAP, dice=DAZE)
    reload(scene)
    scene.turn("Foe", dice=[1, 1])
    assert tiered(scene) == {"Disabled"}
    scene.turn("Foe", dice=[12, 1])
    scene.turn("Foe", dice=[1])
    assert tiered(scene) == {"Disabled"}


def test_progressive_on_accuracy_adds_wear():
    scene = armed("Progressive [Accuracy]")
    scene.turn("Hero", ZAP, dice=[11, 11])
    scene.turn("Foe", dice=[10, 1])
    assert scene.conditions("Foe") == {"Tagged": 2, "Bruised": 2}


@pytest.mark.rule("extra.increased-duration")
def test_increased_duration_puts_conditions_past_a_turns_recovery():
    scene = armed("Increased Duration")
    scene.turn("Hero", ZAP, dice=DAZE)
    scene.turn("Foe")
    assert {held.cause.duration for held in scene["Foe"].health.conditions} == {EPISODE}


@pytest.mark.rule("extra.increased-maintenance")
def test_maintained_conditions_cannot_be_recovered_from():
    scene = armed("Increased Maintenance 3")
    scene.turn("Hero", ZAP, dice=DAZE)
    scene.turn("Foe")
    reload(scene)
    scene.turn("Hero", "maintain: as a move action")
    scene.turn("Foe")
    scene.turn("Hero", "maintain: pass")
    scene.turn("Foe", dice=[20])
    assert scene.conditions("Foe") == {}


def test_a_progression_counts_as_maintenance():
    scene = armed("Progressive, Increased Maintenance")
    scene.turn("Hero", ZAP, dice=DAZE)
    scene.turn("Hero", "maintain: pass")
    scene.turn("Foe", dice=[1])
    scene.turn("Foe", dice=[20, 1])


@pytest.mark.rule("extra.reduced-action")
@pytest.mark.parametrize(("ranks", "cost", "attacks"), [(1, 20, 2), (2, 40, 1)])
def test_reduced_action_makes_an_attack_a_move_and_then_instant(ranks, cost, attacks):
    scene = armed(f"Reduced Action {ranks}")
    more = ["turn: Basic"] if ranks == 2 else []
    scene.turn("Hero", *[ZAP] * attacks, *more, dice=[1, 1])
    assert not any("Zap" in label for label in scene.offered("turn", 2))
    assert price(read(f"Attack (Reduced Action {ranks})")[0]).pp == cost


@pytest.mark.rule("extra.incurable")
@pytest.mark.parametrize(("ranks", "cost"), [(1, 2), (2, 5), (3, 10)])
def test_incurable_adds_its_cost_to_each_step_of_recovery(ranks, cost):
    scene = armed(f"Incurable {ranks}")
    scene.turn("Hero", ZAP, dice=TAG)
    spend(scene.fight, scene["Foe"], 4 + cost)
    assert [held.cause.incurable for held in scene["Foe"].health.conditions] == [ranks]
    spend(scene.fight, scene["Foe"], 1)
    assert scene.conditions("Foe") == {}


def test_secondary_effect_is_pointed_to_repeatable():
    with pytest.raises(ValueError, match="the extra is Repeatable"):
        armed("Secondary Effect")


@pytest.mark.rule("extra.reversible")
def test_reversible_takes_back_only_its_own_conditions():
    scene = armed("Reversible")
    scene.give("Foe", "Impaired")
    scene.turn("Hero", ZAP, "turn: Reverse Zap on Foe", dice=DAZE)
    assert scene.conditions("Foe") == {"Impaired": 1}


@pytest.mark.parametrize(("more", "offers"), [("", 1), (", Selective", 3)])
def test_an_area_is_reversed_for_everyone_unless_selective(more, offers):
    scene = armed(f"Burst Area, Reversible{more}", [sheet("Foe"), sheet("Other")])
    scene.turn("Hero", "turn: catching", dice=DAZE + DAZE)
    labels = [label for label in scene.offered("turn", 1) if "Reverse" in label]
    assert (len(labels), labels[-1]) == (offers, "Reverse Zap on Foe, Other")
