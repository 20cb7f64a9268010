import pytest

from engine.combat.aftermath import close_scene
from engine.combat.recovery import spend
from tests.scripted import Scene, sheet

STRIKE = "turn: Zap at Hero"
KILL = "lethal: Strike to kill"


def game(lethality, force=10, power="Attack", holding="", **foe):
    villain = sheet("Foe", stats={"force": force}, powers={"Zap": power}, **foe)
    scene = Scene(villains=villain, lethality=lethality)
    for name in holding.split():
        scene.give("Hero", name, origin="story")
    return scene


def gained(scene):
    held = scene["Hero"].health.conditions
    return {each.kind.name for each in held if not each.kind.stacks and each.cause.origin != "story"}


@pytest.mark.parametrize(
    ("die", "conditions"),
    [(16, {"Injured"}), (11, {"Wounded", "Dying"}), (6, {"Maimed", "Critical"}), (2, {"Broken", "Dead"})],
)
def test_lethal_damage_injures_and_from_two_degrees_threatens_life(die, conditions):
    scene = game("gritty", 20)
    scene.turn("Foe", STRIKE, dice=[11, die])
    assert gained(scene) == conditions
    assert scene["Hero"].present() == ("Dead" not in conditions)


def test_injury_replaces_only_the_dazing_tree():
    scene = game("gritty", power="Attack (Impairment Tree)")
    scene.turn("Foe", STRIKE, dice=[11, 5])
    assert gained(scene) == {"Disabled", "Dying"}


def test_lethal_conditions_cost_double_to_recover_from():
    scene = game("gritty")
    scene.turn("Foe", STRIKE, dice=[11, 10])
    spend(scene.fight, scene["Hero"], 39)
    assert scene.conditions("Hero") == {"Injured": 1}
    spend(scene.fight, scene["Hero"], 1)
    assert scene.conditions("Hero") == {}


@pytest.mark.parametrize(
    ("dice", "conditions"),
    [
        # Against DC 16, a natural 1 is 5 points short.
        ([1, 6], {"Injured"}),
        ([1, 5], {"Wounded", "Dying"}),
        ([1, 1, 5], {"Maimed", "Critical"}),
        ([1, 1, 1, 5], {"Broken", "Dead"}),
    ],
)
def test_a_natural_1_against_lethal_damage_adds_another_rolls_failure(dice, conditions):
    scene = game("gritty", 5)
    scene.turn("Foe", STRIKE, dice=[11, *dice])
    assert gained(scene) == conditions


@pytest.mark.worked(24)
@pytest.mark.parametrize(("dice", "rolls"), [([3, 19], 1), ([3, 3, 19], 2), ([4], 0)])
def test_improved_critical_2_forces_the_extra_roll_on_1_to_3(dice, rolls):
    scene = game("gritty", advantages=["Improved Critical 2"])
    scene.turn("Foe", STRIKE, dice=[11, *dice])
    assert [purpose for purpose, _, _ in scene.table.rolled].count("lethal") == rolls


@pytest.mark.parametrize(
    ("holding", "may_kill"),
    [
        *[("", False), ("Vulnerable", False), ("Injured", False), ("Stunned", False)],
        *[("Defenseless", True), ("Wounded", True), ("Maimed", True), ("Unconscious", True), ("Bound", True)],
    ],
)
def test_four_color_allows_lethal_damage_only_by_choice_on_those_open_to_it(holding, may_kill):
    scene = game("four color", holding=holding)
    scene.turn("Foe", STRIKE, dice=[11, 10])
    assert bool(scene.offered("lethal")) == may_kill
    assert not gained(scene) & {"Injured", "Wounded", "Dying"}
    assert scene.points("Hero") == 0


def test_four_color_pays_40_at_once_for_the_first_attempt_even_if_it_misses():
    scene = game("four color", holding="Wounded")
    for _ in range(2):
        scene.turn("Foe", STRIKE, KILL, dice=[1])
        assert scene.points("Hero") == 40
    close_scene(scene.fight)
    assert scene.points("Hero") == 40


def test_four_color_pays_villains_nothing():
    scene = Scene()
    scene.give("Foe", "Defenseless")
    scene.turn("Hero", "turn: attack at Foe", KILL, dice=[11, 10])
    assert "Injured" in scene.conditions("Foe")
    assert scene.points("Foe") == 0


@pytest.mark.parametrize(("answers", "condition"), [([], "Dazed"), ([KILL], "Injured")])
def test_modern_lets_anyone_choose_lethal_force(answers, condition):
    scene = game("modern")
    scene.turn("Foe", STRIKE, *answers, dice=[11, 10])
    assert gained(scene) == {condition}


@pytest.mark.parametrize(("holding", "reply", "award"), [("", [], 20), ("", [KILL], 0), ("Wounded", [], 0)])
def test_modern_pays_20_after_lethal_force_unless_the_hero_used_it_too(holding, reply, award):
    scene = game("modern", holding=holding)
    scene.turn("Foe", STRIKE, KILL, dice=[1])
    scene.turn("Hero", "turn: attack at Foe", *reply, dice=[1])
    assert scene.points("Hero") == 0
    close_scene(scene.fight)
    assert scene.points("Hero") == award


@pytest.mark.parametrize(
    ("force", "extras", "holding", "condition"),
    [
        (5, "", "Defenseless", "Injured"),
        (4, "", "Defenseless", "Dazed"),
        (5, ", Precise", "Defenseless", "Dazed"),
        (5, "", "", "Dazed"),
    ],
)
def test_modern_areas_of_force_5_are_lethal_to_those_open_to_it(force, extras, holding, condition):
    foe = sheet("Foe", stats={"force": force}, powers={"Zap": f"Attack (Burst Area{extras})"})
    scene = Scene(villains=foe, lethality="modern", distance=20)
    if holding:
        scene.give("Hero", holding, origin="story")
    scene.turn("Foe", "turn: Zap, catching", dice=[11, 2])
    assert gained(scene) == {condition}


@pytest.mark.parametrize(
    ("force", "power", "answers", "condition"),
    [
        (0, "Attack", [], "Injured"),
        (-1, "Attack", [], "Dazed"),
        (-3, "Attack (Ballistic)", [], "Injured"),
        (-4, "Attack (Ballistic)", [], "Dazed"),
        (0, "Attack (Precise)", [], "Dazed"),
        (0, "Attack (Precise)", [KILL], "Injured"),
    ],
)
def test_gritty_is_lethal_unless_feeble_or_precise(force, power, answers, condition):
    foe = sheet("Foe", stats={"force": force}, powers={"Zap": power})
    scene = Scene(sheet("Hero", stats={"resistance": force}), foe, lethality="gritty")
    scene.turn("Foe", STRIKE, *answers, dice=[11, 10])
    assert gained(scene) == {condition}


def test_defending_makes_lethal_damage_nonlethal():
    scene = game("gritty")
    scene.turn("Hero", "turn: Defend", dice=[2])
    scene.turn("Foe", STRIKE, dice=[11, 1])
    assert gained(scene) == {"Staggered"}


@pytest.mark.rule("condition.dying")
@pytest.mark.rule("condition.critical")
@pytest.mark.parametrize(
    ("condition", "dice", "dcs"),
    [("Dying", [5, 6, 5, 19, 5], [16] * 5), ("Critical", [6, 7, 9, 12, 13], [16, 18, 20, 22, 24])],
)
def test_the_third_failed_tenacity_check_kills(condition, dice, dcs):
    scene = game("gritty", holding=condition)
    for die, dc in zip(dice, dcs, strict=True):
        assert scene["Hero"].present()
        scene.turn("Hero", dice=[die])
        assert scene.check("death").dc == dc
    assert scene["Hero"].out == "dead"


def test_recovery_points_do_not_cure_dying():
    scene = game("gritty")
    scene.turn("Foe", STRIKE, dice=[11, 5])
    spend(scene.fight, scene["Hero"], 500)
    assert scene.conditions("Hero") == {"Dying": 1}


@pytest.mark.rule("condition.treated")
@pytest.mark.rule("condition.stable")
@pytest.mark.parametrize("holding", ["Dying Treated", "Critical Treated", "Dying Stable", "Critical Stable"])
def test_treated_and_stable_suspend_the_checks(holding):
    scene = game("gritty", holding=holding)
    scene.turn("Hero", "turn: ft north", dice=[1])
    assert [purpose for purpose, _, _ in scene.table.rolled] == ["maneuver"]


@pytest.mark.parametrize(("care", "dice", "kept"), [("Treated", [1, 19], False), ("Stable", [1], True)])
def test_a_standard_action_undoes_treated_but_not_stable(care, dice, kept):
    scene = game("gritty", holding=f"Dying {care}")
    scene.turn("Hero", "turn: attack at Foe", dice=dice)
    assert (care in scene.conditions("Hero")) == kept


@pytest.mark.parametrize(
    ("care", "lethality", "die", "kept"),
    [
        ("Treated", "four color", 11, True),
        ("Treated", "four color", 10, False),
        ("Stable", "four color", 5, True),
        ("Stable", "gritty", 5, False),
    ],
)
def test_any_failed_resistance_undoes_treated_and_only_a_lethal_one_stable(care, lethality, die, kept):
    scene = game(lethality, holding=f"Dying {care}")
    scene.turn("Foe", STRIKE, dice=[11, die])
    assert (care in scene.conditions("Hero")) == kept


@pytest.mark.rule("condition.dead")
def test_the_dead_neither_act_nor_can_be_attacked():
    scene = Scene([sheet("Hero"), sheet("Friend")], sheet("Foe", stats={"force": 20}), lethality="gritty")
    scene.turn("Foe", "turn: attack at Hero", dice=[11, 2])
    scene.turn("Hero")
    assert scene.table.asked == []
    scene.turn("Foe")
    assert not any("Hero" in label for label in scene.offered("turn"))
