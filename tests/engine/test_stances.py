import pytest

from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Foe"
ANSWER = "turn: Basic attack at Hero"
RANGED = {"Bolt": "Attack (Increased Range)"}


def in_stance(stance, **keys):
    return Scene(sheet("Hero", stance=stance, **keys))


def numbers(scene):
    """Accuracy, Defense, Force and Resistance, as the last attack used them."""
    hit, resist = scene.check("accuracy"), scene.check("resistance")
    return hit.total(0), hit.dc - 11, resist.dc - 11, resist.total(0)


@pytest.mark.rule("action.stance", "stance.power-attack")
def test_taking_a_stance_is_a_move_action_once_a_round():
    scene = Scene()
    scene.turn("Hero", "turn: Power Attack stance", ATTACK, "trade: -2 Accuracy", dice=[1])
    assert not any("stance" in label for label in scene.offered("turn", 1))
    assert "Trip Foe" not in scene.offered("turn", 2)
    scene.turn("Hero")
    assert "Leave the stance" in scene.offered("turn")


@pytest.mark.rule("action.stance", "stance.power-attack")
@pytest.mark.parametrize("change", ["Leave the stance", "Running stance"])
def test_one_stance_at_a_time(change):
    scene = in_stance("Power Attack")
    scene.turn("Hero", f"turn: {change}", ATTACK, dice=[1])
    assert scene.offered("trade") == []


@pytest.mark.rule("action.stance", "stance.power-attack")
@pytest.mark.parametrize(("condition", "kept"), [("Stunned", False), ("Incoherent", False), ("Bound", True)])
def test_sustaining_a_stance_takes_a_free_action_and_partial_focus(condition, kept):
    scene = in_stance("Power Attack")
    scene.give("Hero", condition, duration=0, origin="story")
    scene.turn("Hero")
    scene["Hero"].set_conditions([])
    scene.turn("Hero", ATTACK, dice=[1])
    assert bool(scene.offered("trade")) == kept


@pytest.mark.rule("stance.accurate-attack")
@pytest.mark.parametrize(
    ("stance", "trade", "accuracy", "force"),
    [
        ("Accurate Attack", "+1 Accuracy", 11, 9),
        ("Accurate Attack", "+2 Accuracy", 12, 8),
        ("Power Attack", "-2 Accuracy", 8, 12),
        ("Power Attack", "pass", 10, 10),
        ("Defensive Attack", "-1 Accuracy, -1 Force, +2 Defense", 9, 9),
        ("Reckless Defense", "+2 Accuracy, +2 Force", 12, 12),
    ],
)
def test_attacking_stances_change_accuracy_and_force(stance, trade, accuracy, force):
    scene = in_stance(stance)
    scene.turn("Hero", ATTACK, f"trade: {trade}", dice=[15, 19])
    assert numbers(scene) == (accuracy, 10, force, 10)


@pytest.mark.rule("stance.accurate-attack")
@pytest.mark.parametrize("stance", ["Accurate Attack", "Power Attack", "Defensive Attack"])
def test_a_stance_alone_swaps_at_most_2(stance):
    scene = in_stance(stance)
    scene.turn("Hero", ATTACK, dice=[1])
    assert {char for char in "".join(scene.offered("trade")) if char.isdigit()} == {"1", "2"}


@pytest.mark.rule("stance.defensive-attack")
def test_defensive_attack_protects_until_the_next_turn_starts():
    scene = in_stance("Defensive Attack")
    scene.turn("Hero", ATTACK, "trade: -2 Force, +1 Defense, +1 Resistance", dice=[1])
    scene.turn("Foe", ANSWER, dice=[12, 19])
    assert numbers(scene) == (10, 11, 10, 11)
    scene.turn("Hero", dice=[19])
    scene.turn("Foe", ANSWER, dice=[12, 19])
    assert numbers(scene) == (10, 10, 10, 10)


@pytest.mark.rule("stance.active-defense", "stance.stalwart-defense")
@pytest.mark.parametrize(
    ("stance", "trade", "defense", "resistance"),
    [("Active Defense", "+2 Defense", 12, 8), ("Stalwart Defense", "-2 Defense", 8, 12)],
)
def test_defending_stances_swap_once_for_the_whole_round(stance, trade, defense, resistance):
    scene = in_stance(stance)
    scene.turn("Foe", ANSWER, f"brace: {trade}", dice=[1])
    assert scene.check("accuracy").dc == 11 + defense
    scene.turn("Foe", ANSWER, dice=[13, 19])
    assert scene.offered("brace") == []
    assert numbers(scene) == (10, defense, 10, resistance)


@pytest.mark.rule("stance.reckless-defense")
@pytest.mark.parametrize(
    ("trade", "held"),
    [
        ("+2 Accuracy, -1 Defense", {"Tagged": 1}),
        (": +2 Force, -1 Resistance", {"Bruised": 1}),
        ("+2 Accuracy, +2 Force", {"Tagged": 1, "Bruised": 1}),
    ],
)
def test_reckless_defense_is_paid_for_even_on_a_miss(trade, held):
    scene = in_stance("Reckless Defense")
    scene.turn("Hero", ATTACK, f"trade: {trade}", dice=[1])
    assert scene.conditions("Hero") == held


@pytest.mark.parametrize(
    ("utilities", "at"),
    [
        pytest.param(["Flight"], [0, 0, 20], id="overhead"),
        pytest.param(["Immunity (Total Resistance; Physical)"], [0, 0], id="immune"),
        pytest.param([], [-110, 0], id="too far to reach next turn"),
    ],
)
def test_reckless_defense_is_barred_on_an_unanswerable_attack(utilities, at):
    hero = sheet("Hero", stance="Reckless Defense", powers=RANGED, utilities=utilities, measures={"range": 3})
    scene = Scene({"sheet": hero, "at": at}, {"sheet": sheet("Foe", measures={"speed": -2}), "at": [3, 0]})
    scene.turn("Hero", "turn: Bolt at Foe", dice=[1])
    assert scene.offered("trade") == []


@pytest.mark.rule("stance.defiant")
@pytest.mark.parametrize(("stance", "die", "left"), [(None, 6, 3), ("Defiant", 6, 2), ("Defiant", 5, 5)])
def test_defiant_adds_5_recovery_points_to_a_success(stance, die, left):
    scene = in_stance(stance)
    scene.give("Hero", "Bruised", 5)
    scene.turn("Hero", dice=[die])
    assert scene.conditions("Hero") == {"Bruised": left}


@pytest.mark.rule("stance.on-guard")
@pytest.mark.parametrize(("die", "first"), [(14, "Hero"), (16, "Foe")])
def test_on_guard_adds_5_to_initiative(die, first):
    scene = in_stance("On Guard")
    scene.fight.order = []
    scene.turn("Hero", dice=[10, die])
    assert scene.fight.order[0] == scene[first].index


@pytest.mark.rule("stance.running")
def test_running_doubles_each_move_but_not_top_speed():
    scene = Scene(sheet("Hero", stance="Running"), distance=400)
    scene.turn("Hero", "turn: Close on Foe", "maneuver: Close on Foe", dice=[16])
    assert scene["Hero"].spot.distance(scene["Foe"].spot) == pytest.approx(280)
    assert "Close on Foe" not in scene.offered("turn", 1)


@pytest.mark.rule("stance.take-cover")
@pytest.mark.parametrize(("cover", "bonus"), [([], 0), ([{"at": [-12, 0]}], 5)])
def test_take_cover_makes_partial_cover_full(cover, bonus):
    scene = Scene(sheet("Hero", stance="Take Cover"), sheet("Foe", powers=RANGED), distance=30, cover=cover)
    scene.turn("Foe", "turn: Bolt at Hero", dice=[16, 19])
    assert numbers(scene) == (10, 10 + bonus, 10, 10 + bonus)
