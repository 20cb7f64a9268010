"""Extras that share a power among targets, that work on the dice, or that give it a body."""

import pytest

from ai.valuation.harm import expected_harm
from engine.combat.attack import resolve
from engine.combat.decisions import Table
from engine.combat.odds import attack_odds
from engine.combat.strike import Strike
from tests.engine.test_area_shapes import field
from tests.engine.test_extras import ZAP, armed, tiered
from tests.engine.test_zones import DAZE, DAZED, TAG, reload
from tests.scripted import Scene, sheet


def crowd(extras, count):
    return field(f"Attack (Ranged, {extras})", [[10 + at, 0] for at in range(count)])


def names(count):
    return ", ".join("ABCDEFGH"[:count])


@pytest.mark.rule("option.multiattack-multiple-targets")
@pytest.mark.worked(81)
def test_multiattack_on_five_is_at_minus_five():
    scene = crowd("Multiattack", 5)
    scene.turn("Hero", f"turn: split at -5: {names(5)}", dice=[1] * 5)
    assert [scene.check("accuracy", nth).modifier for nth in range(5)] == [5] * 5


@pytest.mark.rule("option.multiattack-single-target")
def test_multiattack_on_one_raises_the_dc():
    scene = armed("Multiattack")
    scene.turn("Hero", ZAP, dice=[16, 20])
    assert scene.check("resistance").dc_critical == 2


@pytest.mark.rule("extra.split")
@pytest.mark.worked(85)
@pytest.mark.parametrize(("count", "penalty"), [(1, 0), (2, 2), (3, 4), (4, 4), (8, 6)])
def test_split_takes_two_for_each_doubling(count, penalty):
    scene = crowd("Split 3", 8)
    answer = f"turn: split at -{penalty}: {names(count)}" if penalty else "turn: Zap at A"
    scene.turn("Hero", answer, dice=[1] * count)
    assert scene.check("accuracy").modifier == 10 - penalty


def test_split_may_ease_resistance_instead():
    scene = crowd("Split", 3)
    scene.turn("Hero", "turn: resisted at +2: A, B", dice=TAG + [1])
    assert (scene.check("accuracy").modifier, scene.check("resistance").modifier) == (10, 12)
    assert not any("A, B, C" in label for label in scene.offered("turn"))


@pytest.mark.rule("extra.forked")
@pytest.mark.parametrize(("ranks", "count"), [(1, 2), (2, 4)])
def test_forked_affects_each_target_fully(ranks, count):
    scene = crowd(f"Forked {ranks}, Multiattack", 5)
    scene.turn("Hero", f"turn: forked: {names(count)}", dice=[16, 20] * count)
    assert (scene.check("accuracy").modifier, scene.check("resistance").dc_critical) == (10, 2)
    assert f"Zap, forked: {names(count + 1)}" not in scene.offered("turn")


@pytest.mark.rule("extra.sweeping", "option.sweeping-sweeping-targeting")
def test_a_sweep_is_easier_to_resist_and_never_glances():
    scene = crowd("Sweeping", 3)
    scene.turn("Hero", "turn: resisted at +3: A, B, C", dice=TAG + [10, 10])
    assert scene.check("resistance").modifier == 13


@pytest.mark.rule("option.sweeping-glancing-effect")
@pytest.mark.parametrize(("die", "bonus"), [(10, 5), (9, 5), (8, 10), (6, 10)])
def test_a_near_miss_glances(die, bonus):
    scene = armed("Sweeping")
    scene.turn("Hero", ZAP, dice=[die, 19])
    assert (scene.check("resistance").modifier, scene.conditions("Foe")) == (10 + bonus, {"Tagged": 1})
    armed("Sweeping").turn("Hero", ZAP, dice=[5])


@pytest.mark.rule("extra.divisible")
@pytest.mark.worked(78)
def test_two_trees_and_the_wear_can_go_to_three_targets():
    scene = crowd("Additional [Injury Tree], Divisible", 3)
    scene.turn("Hero", "turn: tier 0 at A, Dazing at B, Injury at C", dice=DAZE * 3)
    assert [scene.conditions(name) for name in "ABC"] == [
        {"Tagged": 1, "Bruised": 1},
        {"Dazed": 1},
        {"Injured": 1},
    ]


@pytest.mark.rule("extra.additional")
@pytest.mark.parametrize(
    ("immunity", "left"),
    [
        ("Total Resistance Immunity (Mental)", {"Staggered"}),
        ("Total Resistance Immunity (Physical)", {"Disabled"}),
        ("Total Defense Immunity (Contact)", {"Disabled"}),
        ("Major Resistance Immunity (Mental)", {"Staggered", "Impaired"}),
        ("Major Resistance Immunity (Physical)", {"Dazed", "Disabled"}),
        ("Major Defense Immunity (Mental)", {"Staggered"}),
    ],
)
def test_immunities_apply_to_each_tree_by_its_own_modes(immunity, left):
    scene = armed("Additional [Impairment Tree [Impose/Mental]]", sheet("Foe", utilities=[immunity]))
    scene.turn("Hero", ZAP, dice=[11, 4])
    assert tiered(scene) == left


@pytest.mark.rule("extra.continual")
def test_continual_keeps_a_high_die_from_round_to_round():
    scene = armed("Continual")
    scene.turn("Hero", ZAP, dice=[15, 16])
    reload(scene)
    for _ in range(2):
        scene.fight.round += 1
        assert attack_odds(strike_in(scene)).hit == pytest.approx(1)
        scene.turn("Hero", ZAP, dice=[1, 16])
    scene.fight.round += 2
    scene.turn("Hero", ZAP, dice=[1])


def test_a_carried_twenty_is_no_critical():
    scene = armed("Continual")
    scene.turn("Hero", ZAP, dice=[20, 20])
    scene.fight.round += 1
    scene.turn("Hero", ZAP, dice=[2, 20])
    assert (scene.check("accuracy").total(2), scene.offered("critical")) == (30, [])


@pytest.mark.rule("extra.reliable")
def test_reliable_helps_a_low_die():
    scene = armed("Reliable 2")
    scene.turn("Hero", ZAP, dice=[9, 16])
    assert (scene.check("accuracy").total(9), scene.check("accuracy").total(11)) == (21, 21)


@pytest.mark.rule("extra.immediate")
@pytest.mark.parametrize(
    ("dice", "left"), [([11], "Dazed"), ([1, 11], "Staggered"), ([10, 10, 10], "Unconscious")]
)
def test_immediate_adds_a_degree_for_each_further_failure(dice, left):
    scene = armed("Immediate")
    scene.turn("Hero", ZAP, dice=DAZE + dice)
    assert tiered(scene) == {left}


def test_immediate_on_accuracy_stops_at_five_degrees():
    scene = armed("Immediate [Accuracy]")
    scene.turn("Hero", ZAP, dice=[11] * 5 + [16])
    assert scene.conditions("Foe") == {"Tagged": 5}


@pytest.mark.parametrize(
    ("checks", "cost", "left"), [(1, 40, "Dazed"), (2, 20, "Staggered"), (3, 10, "Stunned")]
)
def test_points_can_break_the_string_of_checks(checks, cost, left):
    scene = Scene(villains=sheet("Foe", powers={"Zap": "Attack (Immediate)"}), hero_points=40)
    answers = ["immediate: pass"] * (checks - 1) + ["immediate: Stop"]
    scene.turn("Foe", "turn: Zap at Hero", *answers, dice=[11] + [10] * checks)
    assert (scene.points("Hero"), left in scene.conditions("Hero")) == (40 - cost, True)


def strike_in(scene):
    hero = scene["Hero"]
    return Strike(scene.fight, hero, scene["Foe"], hero.character.forms["Zap"], hero.spot)


class NeedsDie(Exception):
    pass


class Replay(Table):
    def __init__(self, dice):
        self.dice = list(dice)

    def choose(self, request):
        return request.options()[0]

    def roll(self, request):
        if not self.dice:
            raise NeedsDie(request)
        return self.dice.pop(0)


def played_out(scene, dice=(), chance=1.0):
    """Every way that the attack can go. Where only success matters, one face stands for its like."""
    scene["Foe"].set_conditions([])
    scene.fight.table = Replay(dice)
    try:
        strike = resolve(strike_in(scene))
    except NeedsDie as need:
        roll = need.args[0]
        faces = dict.fromkeys(range(1, 21), 0.05)
        if roll.purpose not in ("accuracy", "resistance"):
            faces = {1: 1 - roll.check.chance(), 20: roll.check.chance()}
        for face, share in faces.items():
            yield from played_out(scene, (*dice, face), chance * share) if share else ()
        return
    yield chance, strike.degrees > 0, strike.failure, sum(scene["Foe"].health.stacks)


@pytest.mark.parametrize(
    "extras",
    [
        "Sweeping",
        "Immediate, Brutal",
        "Immediate [Accuracy], Multiattack, Sweeping",
        "Reliable 3, Sweeping, Immediate",
    ],
)
def test_the_odds_are_those_of_play(extras):
    scene = armed(extras, sheet("Foe", stats={"resistance": 7, "defense": 12}))
    scene.fight.log = None
    odds = attack_odds(strike_in(scene))
    ways = list(played_out(scene))
    assert odds.hit == pytest.approx(sum(chance for chance, hit, _, _ in ways if hit))
    assert odds.tiers() == pytest.approx(
        [sum(way[0] for way in ways if way[2] == tier) for tier in (1, 2, 3, 4)]
    )
    assert odds.wear + odds.tags == pytest.approx(sum(way[0] * way[3] for way in ways))


@pytest.mark.parametrize("extra", ["Homing", "Repeatable", "Progressive"])
def test_agents_give_credit_for_later_repeats(extra):
    assert expected_harm(strike_in(armed(extra))) > 1.2 * expected_harm(strike_in(armed("Precise")))


@pytest.mark.rule("extra.aggravated")
def test_aggravated_sets_off_a_complication_at_its_price_once():
    foe = sheet("Foe", complications=[{"name": "Silver", "condition": "Weakened"}])
    scene = Scene(sheet("Hero", powers={"Zap": "Attack (Aggravated)"}), foe, hero_points=90)
    scene.turn("Hero", ZAP, "aggravate: Silver", dice=TAG)
    assert (scene.points("Hero"), tiered(scene)) == (50, {"Weakened"})
    scene.turn("Hero", ZAP, dice=TAG)
    assert scene.offered("aggravate") == []


def test_a_player_is_owed_points_for_an_aggravated_complication():
    hero = sheet("Hero", complications=[{"name": "Fear", "condition": "Impaired", "lasts": "round"}])
    scene = Scene(hero, sheet("Foe", powers={"Zap": "Attack (Aggravated)"}), villain_points=10)
    scene.turn("Foe", "turn: Zap at Hero", "aggravate: Fear", dice=TAG)
    assert scene["Hero"].seat.purse.owed == 10


@pytest.mark.rule("extra.independent")
@pytest.mark.parametrize("condition", ["Disabled", "Crippled", "Staggered", "Paralyzed", "Unconscious"])
def test_an_independent_power_ignores_its_owners_conditions(condition):
    scene = armed("Independent")
    scene.give("Hero", condition, origin="story")
    scene.turn("Hero", ZAP, dice=DAZE)
    assert scene.conditions("Foe") == DAZED
    assert not any("Zap at" in label for label in scene.offered("turn", 1))


def test_an_independent_powers_body_defends_at_half_and_can_be_put_out_of_use():
    scene = armed("Independent")
    scene.turn("Hero")
    reload(scene)
    scene.turn("Foe", "turn: at Hero's Zap", dice=[6, 1])
    assert (scene.check("accuracy").dc, scene.check("resistance").modifier) == (16, 5)
    scene.turn("Hero")
    assert not any("Zap at" in label for label in scene.offered("turn"))
    assert scene["Hero's Zap"].index not in scene.fight.order
