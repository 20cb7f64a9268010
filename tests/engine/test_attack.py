import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.combat.conditions import EPISODE, SCENE
from engine.combat.modes import ATTACK_MODES
from tests.scripted import Scene, sheet

# Between PL 10 characters a die of 11 meets every DC, and a die of 16 makes two degrees.
ATTACK = "turn: Basic attack at Foe"
ZAP = "turn: Zap at Foe"
WORN = {"Bruised": 1, "Tagged": 1}
# With Force 20, the Resistance die that fails by so many degrees.
FAILS_BY = {1: 16, 2: 11, 3: 6, 4: 1}


def armed(power="Attack", force=10, foe=None, **keys):
    return Scene(sheet("Hero", powers={"Zap": power}, stats={"force": force}), foe, **keys)


def tiered(scene):
    return {held.kind.name: held.cause.duration for held in scene["Foe"].health.conditions if held.kind.tier}


@pytest.mark.rule("action.attack")
@pytest.mark.parametrize(
    ("dice", "conditions"),
    [
        ([10], {}),
        ([11, 16], {"Tagged": 1}),
        ([16, 16], {"Tagged": 2}),
        ([11, 15], WORN),
        ([16, 11], {"Bruised": 2, "Tagged": 2}),
        ([11, 10], WORN | {"Dazed": 1}),
        ([11, 6], WORN | {"Dazed": 1}),
        ([11, 5], WORN | {"Staggered": 1}),
    ],
)
def test_accuracy_sets_the_tags_and_bruises_and_resistance_the_tier(dice, conditions):
    scene = Scene()
    scene.turn("Hero", ATTACK, dice=dice)
    assert scene.conditions("Foe") == conditions


@pytest.mark.parametrize(("force", "condition"), [(15, "Stunned"), (20, "Unconscious"), (40, "Unconscious")])
def test_failure_stops_at_four_degrees(force, condition):
    scene = armed(force=force)
    scene.turn("Hero", ATTACK, dice=[11, 1])
    assert tiered(scene) == {condition: SCENE}


def test_each_check_sets_a_stat_against_11_plus_its_opposite():
    scene = Scene(
        sheet("Hero", stats={"accuracy": 12, "force": 7}),
        sheet("Foe", stats={"defense": 9, "resistance": 13}),
    )
    scene.turn("Hero", ATTACK, dice=[8, 5])
    checks = [scene.check("accuracy"), scene.check("resistance")]
    assert [(check.modifier, check.dc) for check in checks] == [(12, 20), (13, 18)]


def test_tags_and_bruises_help_the_next_attack():
    scene = Scene()
    scene.turn("Hero", ATTACK, dice=[16, 11])
    scene.turn("Hero", ATTACK, dice=[9, 12])
    assert scene.conditions("Foe") == {"Bruised": 3, "Tagged": 3, "Dazed": 1}


@pytest.mark.worked(25)
@pytest.mark.parametrize(
    ("picks", "conditions"),
    [
        (["Muffled (-2", "Disrupted (-2"], {"Muffled": 2, "Disrupted": 2}),
        (["Tagged (-1", "Bruised (-1", "Hamper (-2"], WORN | {"Hamper": 2}),
        (
            ["Tagged (-1", "Hamper (-1", "Sapped (-1", "Hindered (-1"],
            {"Tagged": 1, "Hamper": 1, "Sapped": 1, "Hindered": 1},
        ),
    ],
)
def test_a_bruising_hit_may_swap_in_other_tier_0_conditions(picks, conditions):
    scene = Scene()
    scene.turn("Hero", ATTACK, *[f"wear: {pick}" for pick in picks], dice=[16, 11])
    assert scene.conditions("Foe") == conditions


@pytest.mark.worked(25)
def test_no_tier_0_condition_can_be_doubled_up():
    scene = Scene()
    scene.turn("Hero", ATTACK, "wear: Bruised (-2", dice=[16, 11])
    assert not any("-3" in label for label in scene.offered("wear"))
    assert not any("Bruised" in label for label in scene.offered("wear", 1))


def test_tags_from_a_hit_that_is_shrugged_off_cannot_be_swapped():
    scene = Scene()
    scene.turn("Hero", ATTACK, dice=[16, 16])
    assert scene.offered("wear") == []


@pytest.mark.rule("option.attack-critical-hits")
@pytest.mark.parametrize(
    ("choice", "die", "conditions"),
    [
        ("Hit cleaner", 16, {"Tagged": 3}),
        ("Hit harder", 16, {"Bruised": 2, "Tagged": 2}),
        ("Hit harder", 11, {"Bruised": 2, "Tagged": 2}),  # still resisted
        ("Hit harder", 10, {"Bruised": 2, "Tagged": 2, "Staggered": 1}),
    ],
)
def test_a_critical_hit_adds_5_to_the_check_or_to_the_dc(choice, die, conditions):
    scene = Scene()
    scene.turn("Hero", ATTACK, f"critical: {choice}", dice=[20, die])
    assert scene.conditions("Foe") == conditions


@pytest.mark.rule("option.attack-critical-hits")
@pytest.mark.parametrize(("attacker", "target"), [("Hero", "Foe"), ("Foe", "Hero")])
def test_anyone_may_trade_a_critical_for_a_free_attack_once_a_round(attacker, target):
    scene = Scene()
    answers = [f"turn: attack at {target}", "critical: Press on", "follow-up: Basic attack"]
    scene.turn(attacker, *answers, dice=[20, 19, 20, 20])
    assert not any("Press on" in label for label in scene.offered("critical", 1))
    assert scene.conditions(target) == {"Tagged": 5}
    assert (scene.points(attacker), scene[attacker].marks) == (0, [])


def test_the_free_attack_of_a_critical_is_on_the_same_target():
    scene = Scene(villains=[sheet("Foe"), sheet("Other")])
    scene.turn("Hero", ATTACK, "critical: Press on", dice=[20, 19])
    assert scene.offered("follow-up")[1:] == ["Basic attack at Foe"]


def test_a_natural_20_can_miss():
    scene = Scene(sheet("Hero", stats={"accuracy": 5}), sheet("Foe", stats={"defense": 15}))
    scene.turn("Hero", ATTACK, dice=[20])
    assert scene.conditions("Foe") == {}


@pytest.mark.worked(68)
@pytest.mark.parametrize(
    ("ranks", "die", "critical"), [(1, 18, False), (1, 19, True), (4, 15, False), (4, 16, True)]
)
def test_improved_critical_widens_critical_hits_but_not_the_bonus_to_the_check(ranks, die, critical):
    scene = Scene(sheet("Hero", advantages=[f"Improved Critical {ranks}"]))
    scene.turn("Hero", ATTACK, dice=[die, 10])
    assert list(tiered(scene)) == ["Staggered" if critical else "Dazed"]
    assert not any("Hit cleaner" in label for label in scene.offered("critical"))


def test_critical_bonuses_on_the_dc_do_not_stack():
    scene = armed("Attack (Multiattack)")
    scene.turn("Hero", ZAP, "critical: Hit harder", dice=[20, 6])
    assert list(tiered(scene)) == ["Staggered"]


def test_a_zero_degree_failure_leaves_tier_0_conditions_only():
    scene = armed(force=24)
    scene.turn("Hero", ATTACK, dice=[11, 20])
    assert scene.conditions("Foe") == WORN


@pytest.mark.parametrize(
    ("short", "condition"),
    [(1, "Dazed"), (3, "Dazed"), (4, "Staggered"), (6, "Staggered"), (7, "Stunned"), (10, "Unconscious")],
)
def test_brutal_2_makes_every_3_points_a_degree(short, condition):
    scene = armed("Attack (Brutal 2)")
    scene.turn("Hero", ZAP, dice=[11, 11 - short])
    assert list(tiered(scene)) == [condition]


@pytest.mark.rule("effect.attack")
@pytest.mark.worked(26)
@pytest.mark.parametrize(
    ("power", "held", "failure", "left"),
    [
        ("Attack", "Dazed", 1, "Staggered"),
        ("Attack", "Staggered", 2, "Stunned"),
        ("Attack (Restraining Tree)", "Restrained", 1, "Bound"),
        ("Attack", "Dazed", 2, "Staggered"),
        ("Attack", "Staggered", 1, "Staggered"),
        ("Attack (Cumulative)", "Dazed", 2, "Stunned"),
        ("Attack (Cumulative)", "Staggered", 1, "Stunned"),
        ("Attack (Cumulative)", "Dazed", 3, "Unconscious"),
        ("Attack (Cumulative)", "Staggered", 3, "Unconscious"),
        ("Attack (Immobilized/Bound/Paralyzed/Encased)", "Immobilized", 1, "Immobilized"),
    ],
)
def test_identical_conditions_combine_and_otherwise_the_higher_stands(power, held, failure, left):
    scene = armed(power, 20)
    scene.give("Foe", held)
    scene.turn("Hero", ZAP, dice=[11, FAILS_BY[failure]])
    assert tiered(scene) == {left: SCENE}


def test_the_attacker_may_lengthen_a_condition_instead_of_raising_it():
    scene = Scene()
    scene.give("Foe", "Dazed")
    scene.turn("Hero", ATTACK, "combine: longer", dice=[11, 10])
    assert tiered(scene) == {"Dazed": EPISODE}


@pytest.mark.parametrize(
    ("die", "left"), [(10, {"Dazed": EPISODE}), (5, {"Dazed": EPISODE, "Staggered": SCENE})]
)
def test_a_longer_condition_does_not_combine_and_waits_beneath_a_higher_one(die, left):
    scene = Scene()
    scene.give("Foe", "Dazed", duration=EPISODE)
    scene.turn("Hero", ATTACK, dice=[11, die])
    assert tiered(scene) == left


def test_only_conditions_from_attacks_combine():
    scene = Scene()
    scene.give("Foe", "Dazed", origin="story")
    scene.turn("Hero", ATTACK, dice=[11, 10])
    assert list(tiered(scene)) == ["Dazed"]


def test_part_of_a_composite_does_not_combine():
    scene = armed(force=20)
    scene.give("Foe", "Incapacitated")
    scene.turn("Hero", ATTACK, dice=[11, FAILS_BY[2]])
    assert set(tiered(scene)) == {"Incapacitated", "Staggered"}


@pytest.mark.parametrize(("feet", "accuracy"), [(30, 10), (60, 8), (120, 5)])
def test_long_range_costs_accuracy(feet, accuracy):
    scene = armed("Attack (Increased Range)", distance=feet)
    scene.turn("Hero", ZAP, dice=[1])
    assert scene.check("accuracy").modifier == accuracy


@pytest.mark.parametrize(("feet", "power"), [(7, "Attack"), (121, "Attack (Increased Range)")])
def test_a_target_out_of_range_cannot_be_attacked(feet, power):
    scene = armed(power, distance=feet)
    scene.turn("Hero")
    assert "Zap at Foe" not in scene.offered("turn")


def test_a_charge_moves_and_attacks_at_2_defense_until_the_next_turn():
    scene = Scene(distance=30)
    scene.turn("Hero", "turn: Charge Foe", dice=[1])
    scene.turn("Foe", "turn: attack at Hero", dice=[1])
    assert scene.check("accuracy").dc == 19
    scene.turn("Hero")
    scene.turn("Foe", "turn: attack at Hero", dice=[1])
    assert scene.check("accuracy").dc == 21


def delivered(delivery, **keys):
    return armed(f"Attack ({delivery}/Energy; Increased Range)", **keys)


@pytest.mark.parametrize(("level", "bonus"), [("partial", 2), ("full", 5)])
@pytest.mark.parametrize(
    ("delivery", "stopped"), [("Contact", 1), ("Flash", 1), ("Afflict", 0), ("Impose", 0), ("Infuse", 1)]
)
def test_cover_helps_defense_and_resistance_against_some_deliveries(delivery, stopped, level, bonus):
    scene = delivered(delivery, distance=20, cover=[{"at": [7, 0], "level": level}])
    scene.turn("Hero", ZAP, dice=[19, 19])
    assert scene.check("accuracy").dc == 21 + bonus * stopped
    assert scene.check("resistance").total(10) == 20 + bonus * stopped


@pytest.mark.parametrize(
    ("delivery", "dc"), [("Contact", 26), ("Flash", 21), ("Afflict", 21), ("Impose", 26), ("Infuse", 21)]
)
def test_concealment_hinders_contact_and_impose_only(delivery, dc):
    scene = delivered(delivery)
    scene.give("Hero", "Unaware", origin="story")
    scene.turn("Hero", ZAP, dice=[1])
    assert scene.check("accuracy").dc == dc


def test_cover_and_concealment_together_stop_at_5():
    scene = delivered("Contact", distance=20, cover=[{"at": [7, 0], "level": "full"}])
    scene.give("Hero", "Obscured", origin="story")
    scene.turn("Hero", ZAP, dice=[1])
    assert scene.check("accuracy").dc == 26


@pytest.mark.rule("condition.bound", "condition.disoriented", "condition.distracted")
@pytest.mark.rule("delivery-mode.contact")
@pytest.mark.rule("delivery-mode.flash")
@pytest.mark.rule("delivery-mode.afflict")
@pytest.mark.rule("delivery-mode.impose")
@pytest.mark.rule("delivery-mode.infuse")
@pytest.mark.parametrize(
    ("delivery", "condition", "to_attack", "to_defend"),
    [
        *[("Contact", "Bound", 5, 5), ("Contact", "Disoriented", 2, 2)],
        *[("Flash", "Bound", 2, 2), ("Flash", "Disoriented", 2, 2)],
        *[("Afflict", "Bound", 2, 0), ("Afflict", "Disoriented", 5, 2)],
        *[("Impose", "Bound", 0, 0), ("Impose", "Disoriented", 5, 5)],
        *[("Infuse", "Bound", 0, 0), ("Infuse", "Disoriented", 0, 0)],
        *[("Contact", "Restrained", 2, 2), ("Flash", "Restrained", 0, 0)],
        *[("Impose", "Distracted", 2, 2), ("Afflict", "Distracted", 2, 0), ("Contact", "Distracted", 0, 0)],
    ],
)
def test_each_delivery_takes_its_own_movement_and_focus(delivery, condition, to_attack, to_defend):
    scene = delivered(delivery)
    scene.give("Hero", condition, origin="story")
    scene.give("Foe", condition, origin="story")
    scene.turn("Hero", ZAP, dice=[19, 19])
    check = scene.check("accuracy")
    assert (check.modifier, check.dc) == (10 - to_attack, 21 - to_defend)


@pytest.mark.parametrize(("kind", "dice"), [("Defense", []), ("Resistance", [19])])
def test_total_immunity_leaves_not_even_a_tag(kind, dice):
    scene = armed(foe=sheet("Foe", utilities=[f"Standard Immunity (Total {kind}; Physical)"]))
    scene.turn("Hero", ATTACK, dice=dice)
    assert scene.conditions("Foe") == {}


@given(st.integers(5, 15), st.integers(5, 15), st.integers(1, 19), st.integers(1, 19))
def test_any_plain_attack_follows_from_its_two_margins(accuracy, force, aim, brace):
    scene = Scene(sheet("Hero", stats={"accuracy": accuracy, "force": force}))
    hit, resisted = aim + accuracy - 21, brace - 1 - force
    expected = {}
    if hit >= 0:
        expected["Tagged"] = 1 + hit // 5
        if resisted < 5:
            expected["Bruised"] = 1 + hit // 5
        if resisted < 0:
            expected[["Dazed", "Staggered", "Stunned"][(-resisted - 1) // 5]] = 1
    scene.turn("Hero", ATTACK, dice=[aim, brace] if hit >= 0 else [aim])
    assert scene.conditions("Foe") == expected


@pytest.mark.parametrize(
    "mode", [pytest.param(mode, marks=pytest.mark.rule(f"attack-mode.{mode}")) for mode in ATTACK_MODES]
)
def test_an_attack_mode_decides_which_immunity_applies(mode):
    for guarded in ATTACK_MODES:
        foe = sheet("Foe", utilities=[f"Standard Immunity (Major Resistance; {guarded})"])
        scene = Scene(sheet("Hero", powers={"Zap": f"Attack (Contact/{mode})"}), foe)
        scene.turn("Hero", ZAP, dice=[11, 11])
        assert scene.conditions("Foe") == ({"Tagged": 1} if guarded == mode else WORN)
