import pytest

from engine.combat.aftermath import close_scene
from engine.combat.conditions import EPISODE, INDEFINITE, SCENE
from engine.combat.recovery import spend
from engine.sheets.encounter import Encounter
from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Foe"
STRIKE = "turn: Basic attack at Hero"
NEGATE = "negate: Negate"
EFFORT = "turn: Extra Effort"
WALK = "turn: Move 15 ft north"
SHIELDS = {mode: f"Standard Immunity (Minor Resistance; {mode})" for mode in ("Energy", "Mental")}
WORN = {"Bruised": 1, "Tagged": 1}


def rich(foe=None, points=100, **keys):
    return Scene(villains=sheet("Foe", **foe or {}), hero_points=points, **keys)


def says(labels, words):
    return any(words in label for label in labels)


@pytest.mark.rule("surge.action")
def test_an_action_surge_buys_a_standard_action_for_40_once_a_round():
    scene = rich()
    scene.turn("Hero", ATTACK, "turn: another standard", ATTACK, dice=[1, 11, 19])
    assert (scene.conditions("Foe"), scene.points("Hero")) == ({"Tagged": 1}, 60)
    assert not says(scene.offered("turn", 3), "another standard")


def test_a_move_on_oneself_costs_20_and_is_not_an_active_surge():
    scene = rich()
    scene.turn("Hero", WALK, "turn: on yourself only", "step: Move 15 ft north", WALK, dice=[1, 1, 1])
    assert (scene["Hero"].spot.y, scene.points("Hero")) == (45, 80)
    assert not says(scene.offered("step"), "Trip")
    assert says(scene.offered("turn", 3), "another standard")


@pytest.mark.rule("surge.action")
def test_an_action_surge_repeats_an_instant_action_for_20():
    scene = Scene(sheet("Hero", arrays={"Shields": SHIELDS}), hero_points=20)
    scene.turn("Hero", "turn: Switch to Mental", "turn: switch Shields again", "turn: Switch to Energy")
    assert scene.points("Hero") == 0


@pytest.mark.parametrize(("points", "offered"), [(39, False), (40, True)])
def test_a_surge_must_be_affordable(points, offered):
    scene = rich(points=points)
    scene.turn("Hero", ATTACK, dice=[1])
    assert says(scene.offered("turn", 1), "another standard") == offered


def test_one_active_surge_a_round_leaves_the_others_open():
    scene = rich(points=200)
    scene.turn("Hero", ATTACK, "bonus: +2", dice=[9, 19])
    assert scene.offered("reroll") == []
    assert not says(scene.offered("turn", 1), "another standard")
    scene.end_round("Foe", STRIKE, "bonus: pass", "reroll: Reroll", dice=[11, 1, 19, 1])
    scene.turn("Hero", ATTACK, "bonus: +2", dice=[1, 1])
    assert scene.offered("bonus")


def test_two_heroes_of_one_player_share_the_active_surge():
    scene = Scene([{"sheet": sheet(name), "player": "Sam"} for name in ("Hero", "Friend")], hero_points=100)
    scene.turn("Hero", ATTACK, "bonus: +2", dice=[9, 19])
    scene.turn("Friend", ATTACK, dice=[1])
    assert (scene.offered("bonus"), scene.points("Friend")) == ([], 80)


@pytest.mark.rule("surge.bonus")
@pytest.mark.parametrize(("bonus", "die", "price"), [(2, 9, 20), (5, 6, 40)])
def test_a_bonus_on_an_attack_costs_20_or_40(bonus, die, price):
    scene = rich()
    scene.turn("Hero", ATTACK, f"bonus: +{bonus}", dice=[die, 19])
    assert (scene.conditions("Foe"), scene.points("Hero")) == ({"Tagged": 1}, 100 - price)


@pytest.mark.rule("surge.bonus")
@pytest.mark.parametrize(("bonus", "die", "price"), [(2, 9, 15), (5, 6, 30)])
def test_a_bonus_on_resistance_costs_15_or_30(bonus, die, price):
    scene = rich()
    scene.turn("Foe", STRIKE, f"bonus: +{bonus}", dice=[11, die])
    assert (scene.conditions("Hero"), scene.points("Hero")) == (WORN, 100 - price)


@pytest.mark.rule("surge.bonus")
@pytest.mark.parametrize(("answer", "price"), [("bonus: +2", 10), ("bonus: +5", 20)])
def test_a_bonus_on_a_skill_costs_10_or_20(answer, price):
    scene = Scene([sheet("Hero"), sheet("Friend")], hero_points=100)
    scene.turn("Hero", "turn: Aid Friend's Prowess", answer, dice=[5])
    assert scene.points("Hero") == 100 - price


@pytest.mark.parametrize(("dice", "left"), [([8], 100), ([11, 19], 100), ([14, 19], 80)])
def test_a_bonus_that_changes_nothing_is_refunded(dice, left):
    scene = rich()
    scene.turn("Hero", ATTACK, "bonus: +2", dice=dice)
    assert scene.points("Hero") == left


def test_the_minor_price_eases_a_major_penalty_to_a_minor_one():
    scene = rich()
    scene.give("Hero", "Disabled", origin="story")
    scene.turn("Hero", ATTACK, "bonus: +3", dice=[13, 19])
    assert (scene.conditions("Foe"), scene.points("Hero")) == ({"Tagged": 1}, 80)


@pytest.mark.parametrize(("die", "offers"), [(6, ["Bonus: +3"]), (16, [])])
def test_a_bonus_shares_the_circumstance_cap_with_aid(die, offers):
    scene = Scene([sheet("Hero"), sheet("Friend")], hero_points=100)
    scene.turn("Friend", "turn: Aid Hero's Accuracy", dice=[die])
    scene.turn("Hero", ATTACK, dice=[1])
    assert scene.offered("bonus")[1:] == offers


@pytest.mark.rule("surge.reroll")
def test_rerolling_an_attack_costs_40_and_comes_before_resistance():
    scene = rich()
    scene.turn("Hero", ATTACK, "reroll: Reroll", dice=[2, 6, 19])
    assert (scene.conditions("Foe"), scene.points("Hero")) == ({"Tagged": 2}, 60)


@pytest.mark.rule("surge.reroll")
@pytest.mark.parametrize(("die", "conditions"), [(1, WORN), (6, {"Tagged": 1}), (11, WORN)])
def test_rerolling_resistance_costs_30_and_adds_10_to_a_low_die(die, conditions):
    scene = rich()
    scene.turn("Foe", STRIKE, "reroll: Reroll", dice=[11, 2, die])
    assert (scene.conditions("Hero"), scene.points("Hero")) == (conditions, 70)


@pytest.mark.rule("surge.reroll")
def test_rerolling_tenacity_costs_30():
    scene = rich()
    scene.give("Hero", "Dazed")
    scene.turn("Hero", "reroll: Reroll", dice=[2, 1])
    assert (scene.conditions("Hero"), scene.points("Hero")) == ({}, 70)


def test_a_rerolled_10_is_no_critical_hit():
    scene = rich()
    scene.turn("Hero", ATTACK, "reroll: Reroll", dice=[2, 10, 19])
    assert (scene.offered("critical"), scene.conditions("Foe")) == ([], {"Tagged": 2})


@pytest.mark.rule("surge.negate-attack")
@pytest.mark.parametrize(
    ("dice", "conditions"), [([9], {}), ([19], {}), ([8, 19], {"Tagged": 1}), ([4, 19], {"Tagged": 2})]
)
def test_negate_attack_turns_a_hit_into_a_miss_or_raises_its_dc(dice, conditions):
    scene = rich(points=30)
    scene.turn("Foe", STRIKE, NEGATE, dice=[19, *dice])
    assert (scene.conditions("Hero"), scene.points("Hero")) == (conditions, 0)


@pytest.mark.rule("surge.negate-attack")
def test_negate_attack_is_rerolled_at_the_price_of_resistance():
    scene = rich()
    scene.turn("Foe", STRIKE, NEGATE, "reroll: Reroll", dice=[19, 1, 9])
    assert (scene.conditions("Hero"), scene.points("Hero")) == ({}, 40)


def test_a_failed_negate_leaves_the_defenseless_open_to_a_minimum_of_11():
    scene = rich(points=30)
    scene.give("Hero", "Defenseless", origin="story")
    # 21 to hit, and the Negate roll of 16 only equals the usual DC.
    scene.turn("Foe", STRIKE, NEGATE, dice=[2, 1, 19])
    assert scene.conditions("Hero")["Tagged"] == 2


@pytest.mark.parametrize(("answer", "dice", "feet"), [("Charge Foe", [1], 20), ("Drop prone", [], 5)])
def test_a_lowered_defense_lowers_the_negate_check(answer, dice, feet):
    scene = rich(points=30, distance=feet)
    scene.turn("Hero", f"turn: {answer}", dice=dice)
    scene.turn("Foe", STRIKE, NEGATE, dice=[11, 19])
    assert scene.check("negate").total(19) == 27


@pytest.mark.parametrize(("die", "tags", "left"), [(4, 1, 0), (2, 2, 15)])
def test_a_bonus_on_a_failed_negate_is_kept_only_if_it_cuts_the_hit(die, tags, left):
    scene = rich(points=45)
    # 29 to hit. The bonus lifts 24 to 26, which costs the hit a degree, or 22 to 24, which does not.
    scene.turn("Foe", STRIKE, NEGATE, "bonus: +2", dice=[19, die, 19])
    assert (scene.conditions("Hero"), scene.points("Hero")) == ({"Tagged": tags}, left)


@pytest.mark.rule("surge.mitigate")
@pytest.mark.parametrize(
    ("by", "conditions"),
    [(1, {"Bruised": 1, "Tagged": 1, "Staggered": 1}), (2, {"Bruised": 1, "Tagged": 1, "Dazed": 1})],
)
def test_mitigate_takes_degrees_off_both_checks_for_30_each_down_to_one(by, conditions):
    scene = rich({"stats": {"force": 15}}, points=200)
    scene.turn("Foe", STRIKE, f"mitigate: by {by}", dice=[16, 1])
    assert (scene.conditions("Hero"), scene.points("Hero")) == (conditions, 200 - 30 * by)
    assert not says(scene.offered("mitigate"), "by 3")


@pytest.mark.rule("surge.mitigate")
@pytest.mark.parametrize(("power", "held"), [("Attack", "Dazed"), ("Attack (Cumulative)", "Staggered")])
def test_mitigate_stops_conditions_from_combining(power, held):
    scene = rich({"powers": {"Zap": power}})
    scene.give("Hero", held)
    scene.turn("Foe", "turn: Zap at Hero", "mitigate: by 1", dice=[11, 10])
    assert scene.conditions("Hero") == WORN | {held: 1}


def test_mitigating_a_resisted_hit_adds_no_condition():
    scene = rich()
    scene.turn("Foe", STRIKE, "mitigate: by 1", dice=[16, 11])
    assert scene.conditions("Hero") == WORN


@pytest.mark.rule("surge.mitigate")
def test_mitigate_comes_before_death():
    scene = rich({"stats": {"force": 20}}, lethality="gritty")
    scene.turn("Foe", STRIKE, "mitigate: by 3", dice=[11, 2])
    assert scene.conditions("Hero") == WORN | {"Injured": 1}


@pytest.mark.rule("surge.recover")
def test_recover_cuts_a_scene_down_to_the_end_of_the_attackers_next_turn():
    scene = rich()
    scene.give("Hero", "Stunned", source="Foe")
    scene.turn("Hero", "turn: Recover")
    assert (scene.conditions("Hero"), scene.points("Hero")) == ({"Stunned": 1}, 60)
    scene.turn("Foe")
    assert scene.conditions("Hero") == {}


@pytest.mark.rule("surge.recover")
def test_recover_cuts_an_episode_down_to_a_scene():
    scene = rich()
    scene.give("Hero", "Dazed", duration=EPISODE, origin="story")
    scene.turn("Hero", "turn: Recover")
    assert [held.cause.duration for held in scene["Hero"].health.conditions] == [SCENE]


def test_recover_cannot_shorten_an_indefinite_condition_later_on():
    scene = rich()
    scene.give("Hero", "Dazed", duration=INDEFINITE)
    scene.turn("Hero")
    assert not says(scene.offered("turn"), "Recover")


def strained():
    scene = Scene(extra_effort=True)
    scene.end_round("Hero", EFFORT)
    return scene


@pytest.mark.rule("hp-award.extra-effort")
def test_extra_effort_gives_40_points_now_and_fatigue_from_the_next_turn():
    scene = strained()
    assert (scene.points("Hero"), scene.conditions("Hero")) == (40, {})
    assert not says(scene.offered("turn", 1), "Extra Effort")
    scene.turn("Hero")
    assert scene.conditions("Hero") == {"Fatigued": 1}


@pytest.mark.rule("hp-award.extra-effort")
def test_each_extra_effort_costs_the_next_tier_until_the_hero_is_down():
    scene = strained()
    scene.end_round("Hero", EFFORT)
    scene.end_round("Hero", EFFORT)
    assert (scene.points("Hero"), scene.conditions("Hero")) == (120, {"Exhausted": 1})
    scene.turn("Hero")
    assert scene.conditions("Hero") == {"Spent": 1}
    assert not says(scene.offered("turn"), "Extra Effort")


@pytest.mark.rule("hp-award.extra-effort")
def test_the_price_of_extra_effort_cannot_be_lessened():
    scene = strained()
    scene.turn("Hero")
    spend(scene.fight, scene["Hero"], 100)
    assert not says(scene.offered("turn"), "Recover")
    assert scene.conditions("Hero") == {"Fatigued": 1}


def test_the_price_of_extra_effort_lasts_through_the_following_scene():
    scene = strained()
    close_scene(scene.fight)
    assert scene.conditions("Hero") == {"Fatigued": 1}
    close_scene(scene.fight)
    assert scene.conditions("Hero") == {}


def test_extra_effort_can_pay_for_a_surge_on_an_enemys_turn():
    scene = Scene(extra_effort=True)
    scene.turn("Foe", STRIKE, NEGATE, dice=[11, 5])
    scene.turn("Hero")
    assert (scene.points("Hero"), scene.conditions("Hero")) == (10, {"Fatigued": 1})


def test_a_critical_hits_free_attack_is_the_rounds_extra_effort():
    scene = Scene(extra_effort=True)
    scene.turn("Hero", ATTACK, "critical: Press on", "follow-up: Basic attack", dice=[20, 19, 1])
    assert not says(scene.offered("turn", 1), "Extra Effort")
    scene.turn("Hero")
    assert scene.conditions("Hero") == {}


def test_villains_cannot_use_extra_effort():
    scene = Scene(extra_effort=True)
    scene.turn("Foe", STRIKE, dice=[1])
    assert not says(scene.offered("turn"), "Extra Effort")
    assert scene.offered("reroll") == []


def test_villains_share_one_pool_and_each_has_an_active_surge():
    scene = Scene(villains=[sheet("Foe"), sheet("Other")], villain_points=100)
    for name in ("Foe", "Other"):
        scene.turn(name, STRIKE, "reroll: Reroll", dice=[1, 1, 19])
    assert (scene.points("Foe"), scene.points("Other"), scene.points("Hero")) == (20, 20, 0)


@pytest.mark.parametrize(("points", "legal"), [(100, True), (101, False)])
def test_villain_points_cannot_exceed_the_players_hero_points(points, legal):
    sides = {"heroes": [{"sheet": sheet("Hero"), "count": 2}], "villains": [{"sheet": sheet("Foe")}]}
    encounter = Encounter.model_validate(sides | {"hero_points": 50, "villain_points": points})
    assert says(encounter.problems(), "Villain Points") != legal


def test_an_action_surge_repeats_only_the_instant_action_that_it_names():
    blows = {"Jab": "Attack (Brutal)", "Hook": "Attack (Battering)"}
    scene = Scene(sheet("Hero", arrays={"Shields": SHIELDS, "Blows": blows}), hero_points=20)
    scene.turn("Hero", "turn: Switch to Mental", "turn: Hook at Foe", "turn: switch Shields again", dice=[1])
    assert scene["Hero"].used == ["Blows"]


def test_moving_is_no_instant_action_to_repeat():
    scene = Scene(hero_points=20, distance=60)
    scene.turn("Hero", "turn: ft north", dice=[1])
    assert not any("instant" in label for label in scene.offered("turn", 1))
