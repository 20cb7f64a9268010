import pytest

from engine.combat.aftermath import close_scene
from engine.rules.points.luck import luck_check
from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Foe"
STRIKE = "turn: Basic attack at Hero"
AGAIN = "turn: another standard"
REROLL = "reroll: Reroll"
PASS = "reroll: pass"


def lucky(*fortunes, foe=None, ally=None, points=100, **keys):
    heroes = [sheet("Hero", utilities=list(fortunes))] + ([] if ally is None else [sheet("Ally", **ally)])
    return Scene(heroes, sheet("Foe", **foe or {}), hero_points=points, **keys)


def luck(scene, name="Hero"):
    return sum(mark.first for mark in scene[name].marks if "luck" in mark.rule.key)


def says(labels, words):
    return any(words in label for label in labels)


@pytest.mark.worked(98)
@pytest.mark.parametrize("pl", [1, 10, 17])
def test_a_fresh_luck_check_needs_an_11(pl):
    scene = Scene(sheet("Hero", pl=pl))
    check = luck_check(scene.fight, scene["Hero"], None)
    assert check.succeeds(11) and not check.succeeds(10)


def test_a_luck_dc_goes_by_pl_and_rank():
    scene = lucky(foe={"pl": 12, "rank": "elite"})
    assert luck_check(scene.fight, scene["Hero"], scene["Foe"]).dc == 30


@pytest.mark.rule("fortune.save-luck", "luck.own-points")
def test_saved_points_are_the_characters_own_and_are_spent_first():
    scene = lucky("Save Luck")
    scene.end_round("Hero", ATTACK, AGAIN, dice=[1, 16])
    assert (scene.points("Hero"), luck(scene)) == (60, 20)
    scene.end_round("Hero", ATTACK, AGAIN, dice=[1, 14])
    assert (scene.points("Hero"), luck(scene), scene.check("luck").dc) == (40, 0, 35)
    scene.end_round("Hero", ATTACK, AGAIN, dice=[1, 13])
    assert (scene.points("Hero"), luck(scene), scene.check("luck").dc) == (0, 20, 33)
    close_scene(scene.fight)
    assert (scene.points("Hero"), luck(scene)) == (0, 0)


def test_only_one_instant_fortune_is_used_in_a_round():
    scene = lucky("Save Luck", "Augmented Reroll")
    scene.turn("Foe", STRIKE, REROLL, "fortune: Save Luck", REROLL, dice=[11, 1, 11, 1, 19])
    assert (scene.points("Hero"), luck(scene)) == (55, 0)


def test_a_refunded_bonus_earns_no_luck():
    scene = lucky("Save Luck")
    scene.turn("Hero", ATTACK, "bonus: +2", dice=[2])
    assert (scene.points("Hero"), luck(scene)) == (100, 0)


@pytest.mark.rule("fortune.share-luck")
def test_share_luck():
    scene = lucky("Share Luck", ally={})
    scene.turn("Hero", ATTACK, AGAIN, dice=[1, 11])
    assert (luck(scene), luck(scene, "Ally")) == (0, 20)


@pytest.mark.rule("fortune.siphon-luck")
def test_siphon_luck():
    scene = lucky("Siphon Luck", "Steal Luck", ally={})
    scene.turn("Ally", ATTACK, AGAIN, dice=[1, 11])
    assert (luck(scene), scene.points("Ally")) == (20, 60)


@pytest.mark.rule("fortune.steal-luck")
def test_steal_luck_needs_range():
    scene = lucky("Steal Luck", villain_points=80)
    scene.turn("Foe", STRIKE, AGAIN, dice=[1, 11])
    assert luck(scene) == 20
    far = lucky("Steal Luck", villain_points=80, distance=500)
    far.turn("Foe", "turn: Defend", AGAIN, dice=[10])
    assert luck(far) == 0


@pytest.mark.rule("fortune.augmented-reroll")
def test_augmented_reroll():
    scene = lucky("Augmented Reroll")
    scene.turn("Foe", STRIKE, REROLL, dice=[11, 2, 16, 14])
    assert scene.conditions("Hero") == {"Tagged": 1}


@pytest.mark.rule("fortune.augmented-recovery")
def test_augmented_recovery():
    scene = lucky("Augmented Recovery")
    scene.give("Hero", "Dazed")
    scene.give("Hero", "Impaired")
    scene.turn("Hero", "turn: cut Dazed", "recover more: Impaired", dice=[11, 1])
    assert [held.cause.duration for held in scene["Hero"].health.conditions] == [0, 0]


@pytest.mark.rule("fortune.charge-luck")
def test_charged_points_buy_no_bonus_and_expire():
    scene = lucky("Charge Luck", points=0)
    scene.end_round("Hero", "turn: Charge Luck: 20", ATTACK, dice=[11, 1])
    assert (luck(scene), scene.offered("bonus")) == (20, [])
    scene.end_round("Hero", "turn: Charge Luck: 40", AGAIN, dice=[13])
    assert luck(scene) == 0


@pytest.mark.rule("fortune.lucky-streak")
@pytest.mark.parametrize(("foe", "points"), [({}, 20), ({"pl": 7}, 0), ({"rank": "elite"}, 0)])
def test_lucky_streak_needs_a_worthy_foe(foe, points):
    scene = lucky("Lucky Streak", foe=foe, points=0)
    scene.turn("Foe", STRIKE, dice=[1, 16] if points else [1])
    assert luck(scene) == points


@pytest.mark.rule("fortune.stock-luck")
def test_stock_luck():
    scene = lucky("Stock Luck", points=0)
    scene.turn("Hero", ATTACK, dice=[1, 11])
    assert luck(scene) == 10


@pytest.mark.rule("fortune.negate-luck")
def test_negate_luck_stops_a_surge_for_the_round_and_jinxes_luck_checks():
    scene = lucky("Negate Luck", "Stock Luck", villain_points=100)
    scene.turn("Foe", STRIKE, AGAIN, dice=[2, 11])
    assert scene.points("Foe") == 100 and not says(scene.offered("turn", 2), "another standard")
    assert luck_check(scene.fight, scene["Foe"], None).modifier == 18


def test_negate_luck_cannot_stop_an_equals_defence():
    scene = lucky("Negate Luck", villain_points=100)
    scene.turn("Hero", ATTACK, "negate: Negate", dice=[11, 19])
    assert scene.points("Foe") == 70


@pytest.mark.rule("fortune.spread-luck", "luck.spread-surge")
def test_spread_luck_covers_everyone_else_in_an_area():
    heroes = [sheet("Ally"), sheet("Hero", utilities=["Spread Luck"])]
    scene = Scene(heroes, sheet("Foe", powers={"Wave": "Attack (Burst Area 3; Ranged)"}), hero_points=30)
    scene.turn("Foe", "turn: catching", "negate: Negate", dice=[11, 11, 19, 11, 19, 1])
    assert (scene.points("Hero"), scene.points("Ally"), scene.conditions("Ally")) == (0, 30, {})


@pytest.mark.rule("fortune.temporal-bonus")
def test_temporal_bonus():
    scene = lucky("Temporal Bonus")
    scene.turn("Hero", ATTACK, "reroll: Temporal Bonus: +2", dice=[9, 19])
    assert (scene.conditions("Foe"), scene.points("Hero")) == ({"Tagged": 1}, 60)


@pytest.mark.rule("immunity.temporal-inertia")
def test_temporal_inertia():
    scene = lucky("Temporal Bonus", "Temporal Reroll", foe={"utilities": ["Temporal Inertia"]})
    scene.turn("Foe", STRIKE, REROLL, dice=[11, 10, 1])
    assert not says(scene.offered("reroll"), "Temporal") and scene.points("Hero") == 70
    scene = lucky("Temporal Reroll", foe={"utilities": ["Temporal Inertia"], "stats": {"defense": 15}})
    scene.turn("Hero", ATTACK, REROLL, dice=[2, 1])
    assert scene.points("Hero") == 60


@pytest.mark.rule("fortune.temporal-reroll")
def test_temporal_reroll_takes_back_every_reroll_or_none():
    scene = lucky("Temporal Reroll", foe={"stats": {"force": 15}})
    scene.turn("Foe", STRIKE, REROLL, REROLL, dice=[11, 15, 1, 2])
    assert scene.points("Hero") == 100 and "Dazed" in scene.conditions("Hero")
    scene = lucky("Temporal Reroll", foe={"stats": {"force": 15}})
    scene.turn("Foe", STRIKE, REROLL, REROLL, dice=[11, 15, 1, 9])
    assert scene.points("Hero") == 40


@pytest.mark.rule("fortune.temporal-negation")
def test_temporal_negation():
    scene = lucky("Temporal Negation")
    scene.turn("Foe", STRIKE, "reroll: Temporal Negation", dice=[11, 1, 5])
    assert (scene.conditions("Hero"), scene.points("Hero"), scene["Hero"].pressure) == ({}, 60, 0)


@pytest.mark.rule("fortune.temporal-action")
@pytest.mark.parametrize(("resistance", "hurt"), [(2, False), (19, True)])
def test_temporal_action_undoes_an_attack_that_could_no_longer_be_made(resistance, hurt):
    scene = lucky("Temporal Action")
    answers = ["reroll: take a standard action", "earlier: Basic attack at Foe"]
    scene.turn("Foe", STRIKE, *answers, dice=[11, 7, 11, resistance, 1])
    assert (bool(scene.conditions("Hero")), scene.points("Hero")) == (hurt, 20)


@pytest.mark.rule("fortune.temporal-mitigation")
def test_temporal_mitigation_stops_at_tier_1():
    scene = lucky("Temporal Mitigation")
    scene.give("Hero", "Stunned")
    scene.turn("Hero", "turn: Stunned becomes", "turn: Staggered becomes", dice=[1])
    assert (scene.conditions("Hero"), scene.points("Hero")) == ({"Dazed": 1}, 40)
    assert not says(scene.offered("turn", 2), "Temporal")


@pytest.mark.rule("fortune.temporal-support")
def test_temporal_support():
    scene = lucky("Temporal Support")
    scene.turn("Hero", "turn: Hero of PL 8")
    other = scene["Hero of PL 8"]
    assert (other.character.pl, other.rank, other.health.force, scene.points("Hero")) == (8, 3, 8, 70)


def test_temporal_action_that_stops_the_attacker_saves_everyone_in_the_area():
    heroes = [sheet("Ally"), sheet("Hero", utilities=["Temporal Action"])]
    foe = sheet("Foe", powers={"Wave": "Attack (Burst Area 3; Ranged)"})
    scene = Scene(heroes, foe, hero_points=80, distance=2)
    answers = ["reroll: take a standard action", "earlier: Basic attack at Foe"]
    scene.turn("Foe", "turn: catching", *answers, dice=[11, 7, 11, 2, 1])
    assert scene.conditions("Hero") == scene.conditions("Ally") == {}
