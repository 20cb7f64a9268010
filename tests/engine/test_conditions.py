import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.combat.conditions import KINDS
from engine.combat.rounds import step
from engine.core.traits import MEASURES, PROWESS
from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Foe"
STRIKE_BACK = "turn: Basic attack at Hero"
WORN = {"Bruised": 1, "Tagged": 1}
TREES = {
    "Dazing": "Dazed Staggered Stunned Unconscious",
    "Distraction": "Distracted Disoriented Incoherent Lost",
    "Fatigue": "Fatigued Exhausted Spent Empty",
    "Hampering": "Hampered Handicapped Incompetent Useless",
    "Impairment": "Impaired Disabled Impotent Incapacitated",
    "Influence": "Influenced Compelled Controlled Commanded",
    "Injury": "Injured Wounded Maimed Broken",
    "Obscuring": "Obscured Unaware Deprived Insensate",
    "Restraining": "Restrained Bound Paralyzed Encased",
    "Suppression": "Suppressed Drained Neutralized Powerless",
    "Vulnerability": "Vulnerable Defenseless Helpless Exposed",
    "Weakening": "Weakened Crippled Debilitated Harmless",
}
POWERS = {"Stare": "Attack (Impose/Mental)", "Reek": "Attack (Infuse/Sensory)"}


def cases(names, rows):
    """Each row proves the conditions that its first column names."""

    def marked(row):
        keys = ["hampered-tier-0" if name == "Hamper" else name.lower() for name in row[0].split()]
        return pytest.param(*row, marks=[pytest.mark.rule(f"condition.{key}") for key in keys])

    return pytest.mark.parametrize(names, [marked(row) for row in rows])


def suffering(conditions, distance=1, **keys):
    """A hero with conditions that will not recover, near enough to hit even with a shortened reach."""
    scene = Scene(sheet("Hero", **{"powers": POWERS} | keys), sheet("Foe", powers=POWERS), distance=distance)
    for name in conditions.split():
        scene.give("Hero", name, origin="story")
    return scene


def swing(scene, attacker, power="Basic attack"):
    """The Accuracy and Resistance checks of an attack on which every die is a 19."""
    scene.script([19] * 5, [f"turn: {power} at"])
    scene.fight.queue = [scene[attacker].index] * 2
    step(scene.fight)
    return scene.check("accuracy"), scene.check("resistance")


def choices(scene, name="Hero"):
    scene.turn(name)
    return " | ".join(scene.offered("turn"))


@pytest.mark.parametrize("tree", TREES)
def test_a_tree_gives_one_tier_for_each_degree_of_failure(tree):
    for die, name in zip([16, 11, 6, 1], TREES[tree].split(), strict=True):
        scene = Scene(sheet("Hero", stats={"force": 20}, powers={"Zap": f"Attack ({tree} Tree)"}))
        scene.turn("Hero", "turn: Zap at Foe", dice=[11, die])
        assert scene.conditions("Foe") == WORN | {name: 1}


@cases(
    ("conditions", "power", "accuracy", "force"),
    [
        ("Disrupted Disrupted Dampened", "Basic attack", 8, 9),
        ("Impaired", "Basic attack", 8, 10),
        ("Disabled", "Basic attack", 5, 10),
        ("Weakened", "Basic attack", 10, 8),
        ("Crippled", "Basic attack", 10, 5),
        ("Hampered", "Basic attack", 8, 8),
        ("Handicapped", "Basic attack", 5, 5),
        ("Suppressed", "Basic attack", 10, 10),
        ("Suppressed", "Stare", 8, 8),
        ("Drained", "Stare", 5, 5),
        ("Neutralized", "Basic attack", 10, 10),
        ("Powerless", "Basic attack", 5, 5),
        ("Insensate", "Reek", 5, 5),
        ("Encased", "Reek", 5, 5),
        ("Spent", "Basic attack", 3, 3),
        ("Prone", "Basic attack", 8, 10),
        ("Prone", "Stare", 10, 10),
        # Only the worst condition penalty counts, and tier 0 conditions add to it.
        ("Impaired Restrained Hampered Prone", "Basic attack", 8, 8),
        ("Disabled Restrained Disrupted", "Basic attack", 4, 10),
        ("Crippled Hampered Dampened", "Basic attack", 8, 4),
        # Fatigue worsens other conditions from tier 2 up.
        ("Fatigued Impaired", "Basic attack", 8, 10),
        ("Exhausted Impaired Weakened", "Basic attack", 5, 5),
        ("Exhausted Disabled", "Basic attack", 5, 10),
    ],
)
def test_conditions_that_lower_accuracy_and_force(conditions, power, accuracy, force):
    aim, resist = swing(suffering(conditions), "Hero", power)
    assert (aim.modifier, resist.dc - 11) == (accuracy, force)


@cases(
    ("conditions", "power", "defense", "resistance"),
    [
        ("Tagged Tagged Bruised", "Basic attack", 8, 9),
        ("Vulnerable", "Reek", 8, 10),
        ("Defenseless", "Reek", 5, 10),
        ("Helpless", "Reek", 5, 10),
        ("Exposed", "Reek", 5, 5),
        ("Injured", "Basic attack", 10, 8),
        ("Wounded", "Basic attack", 10, 5),
        ("Maimed", "Basic attack", 10, 5),
        ("Harmless", "Basic attack", 10, 5),
        ("Stunned", "Basic attack", 10, 10),
        ("Unconscious", "Reek", 5, 10),
        ("Incapacitated", "Reek", 5, 10),
        ("Paralyzed", "Basic attack", 5, 10),
        ("Paralyzed", "Stare", 10, 10),
        ("Incoherent", "Stare", 5, 10),
        ("Incoherent", "Reek", 10, 10),
        ("Deprived", "Basic attack", 8, 10),
        ("Deprived", "Stare", 10, 10),
        ("Insensate", "Stare", 5, 10),
        ("Incompetent", "Basic attack", 0, 0),
        ("Useless", "Basic attack", -5, 0),
        ("Spent", "Basic attack", 3, 3),
        ("Prone", "Basic attack", 8, 10),
        ("Prone", "Stare", 10, 10),
        ("Vulnerable Restrained Prone Tagged", "Basic attack", 7, 10),
        ("Wounded Bruised", "Basic attack", 10, 4),
    ],
)
def test_conditions_that_lower_defense_and_resistance(conditions, power, defense, resistance):
    aim, resist = swing(suffering(conditions), "Foe", power)
    assert (aim.dc - 11, resist.modifier) == (defense, resistance)


@cases(
    ("conditions", "tenacity"),
    [("Hesitant Hesitant", 8), ("Fatigued", 8), ("Exhausted", 5), ("Fatigued Hesitant", 7), ("Lost", 5)],
)
def test_conditions_that_lower_tenacity(conditions, tenacity):
    scene = suffering(f"{conditions} Dying")
    scene.turn("Hero", dice=[19])
    assert scene.check("death").modifier == tenacity


@cases(
    ("conditions", "ranks"),
    [
        # Quickness, Range, Scope, Speed, Strength
        ("Hamper Hamper", [8, 8, 8, 8, 8]),
        ("Slowed", [7, 10, 10, 10, 10]),
        ("Shortened", [10, 7, 10, 10, 10]),
        ("Muffled", [10, 10, 7, 10, 10]),
        ("Hindered Hindered", [10, 10, 10, 6, 10]),
        ("Sapped", [10, 10, 10, 10, 7]),
        ("Prone", [10, 10, 10, 9, 10]),
        ("Fatigued", [9] * 5),
        ("Exhausted", [8] * 5),
        ("Spent", [3] * 5),
        ("Hampered", [10] * 5),
        ("Incompetent", [0] * 5),
    ],
)
def test_conditions_that_lower_measures(conditions, ranks):
    health = suffering(conditions, measures=dict.fromkeys(MEASURES, 10))["Hero"].health
    assert [health.measure(which) for which in range(len(MEASURES))] == ranks


@cases(
    ("conditions", "skill"),
    [("Impaired", 7), ("Disabled", 4), ("Hampered", 7), ("Suppressed", 9), ("Spent", 2), ("Incompetent", 0)],
)
def test_conditions_that_lower_skills(conditions, skill):
    assert suffering(conditions, skills={"prowess": 9})["Hero"].skill(PROWESS) == skill


@cases(
    ("conditions", "allowed", "forbidden"),
    [
        ("Staggered", ["ft north"], ["Basic attack", "Stare", "Defend"]),
        ("Stunned", [], ["Basic attack", "Reek", "ft north", "Defend", "Drop prone"]),
        ("Unconscious", [], ["Basic attack", "Reek", "ft north", "Surrender"]),
        ("Incoherent", ["Reek"], ["Basic attack", "Stare", "ft north"]),
        ("Lost", ["Reek"], ["Basic attack", "Stare", "ft north"]),
        ("Paralyzed", ["Stare", "Reek"], ["Basic attack", "ft north"]),
        ("Deprived", ["Reek", "ft north"], ["Basic attack", "Stare"]),
        ("Neutralized", ["Basic attack"], ["Stare", "Reek"]),
        ("Debilitated", ["ft north"], ["Basic attack", "Reek", "Defend", "Trip"]),
        ("Harmless", ["ft north"], ["Basic attack", "Reek", "Defend", "Trip"]),
        ("Broken", ["ft north"], ["Basic attack"]),
        ("Incapacitated", ["ft north"], ["Basic attack"]),
        ("Immobilized", ["Basic attack"], ["ft north", "Flee", "Run for"]),
        ("Empty", ["ft north"], ["Move 30 ft"]),
        ("Hindered", ["Move 15 ft"], ["Move 30 ft"]),
        ("Exhausted Dazed", ["ft north"], ["Basic attack"]),
        ("Spent Staggered", [], ["ft north"]),
    ],
)
def test_conditions_that_take_actions_away(conditions, allowed, forbidden):
    offered = choices(suffering(conditions))
    assert [words for words in allowed + forbidden if words in offered] == allowed


@cases(
    ("condition", "answer", "dice"),
    [("Dazed", ATTACK, [1]), ("Dazed", "turn: ft north", [1]), ("Staggered", "turn: ft north", [1])],
)
def test_the_dazed_and_the_staggered_have_one_action(condition, answer, dice):
    scene = suffering(condition)
    scene.turn("Hero", answer, dice=dice)
    assert scene.offered("turn", 1) == []


def test_shortened_puts_a_foe_out_of_reach():
    assert "Basic attack at" not in choices(suffering("Shortened", distance=5))


def test_muffled_conceals_a_distant_foe():
    scene = suffering("Muffled", distance=100, measures={"range": 4})
    assert swing(scene, "Hero")[0].dc == 23


@cases(("conditions", "dc"), [("Obscured", 23), ("Unaware", 26)])
def test_the_obscuring_tree_conceals_everything(conditions, dc):
    assert swing(suffering(conditions), "Hero")[0].dc == dc


def test_the_prone_are_harder_to_hit_from_a_distance():
    scene = Scene(villains=sheet("Foe", measures={"range": 2}), distance=7)
    scene.give("Hero", "Prone")
    assert swing(scene, "Foe")[0].dc == 23


def test_standing_up_ends_prone():
    scene = suffering("Prone")
    scene.turn("Hero", "turn: Stand up", dice=[1])
    assert scene.conditions("Hero") == {}


@pytest.mark.rule("condition.impotent")
def test_the_impotent_fail_whatever_they_roll():
    scene = suffering("Impotent", stats={"accuracy": 30})
    scene.turn("Hero", ATTACK, dice=[20])
    assert scene.check("accuracy").degrees(20) == -1
    assert scene.conditions("Foe") == {}


def test_a_trait_that_is_partly_supernatural_takes_the_whole_penalty():
    aim, resist = swing(suffering("Suppressed", natural=["force"], supernatural=["force"]), "Hero")
    assert (aim.modifier, resist.dc) == (10, 19)


def test_neutralized_takes_supernatural_immunities_away():
    scene = suffering("Neutralized", utilities=["Standard Immunity (Total Resistance; Physical)"])
    scene.turn("Foe", STRIKE_BACK, dice=[11, 16])
    assert scene.conditions("Hero")["Tagged"] == 1


@pytest.mark.parametrize(
    ("condition", "tags"), [("", 3), ("Weakened", 2), ("Suppressed", 2), ("Crippled", 1), ("Drained", 1)]
)
def test_weakened_loses_half_of_the_extras_and_crippled_all(condition, tags):
    scene = suffering(condition, powers={"Zap": "Attack (Battering 2)"})
    die = {"Suppressed": 13, "Drained": 16}.get(condition, 11)
    scene.turn("Hero", "turn: Zap", dice=[die, 19])
    assert scene.conditions("Foe") == {"Tagged": tags}


@cases(
    ("condition", "dice", "gained"),
    [
        ("Injured", [11, 13], WORN),
        ("Injured", [11, 12], {"Bruised": 2, "Tagged": 1, "Dazed": 1}),
        ("Wounded", [11, 16], {"Bruised": 2, "Tagged": 2}),
        ("Wounded", [11, 13], {"Bruised": 4, "Tagged": 2, "Dazed": 1}),
        ("Maimed", [11, 13], {"Bruised": 4, "Tagged": 2, "Staggered": 1}),
        ("Broken", [11, 13], {"Bruised": 4, "Tagged": 2, "Staggered": 1}),
        ("Defenseless", [1, 16], {"Tagged": 2}),
        ("Helpless", [1, 11], {"Bruised": 2, "Tagged": 2}),
        ("Helpless", [1, 10], {"Bruised": 2, "Tagged": 2, "Unconscious": 1}),
        ("Paralyzed", [1, 10], {"Bruised": 2, "Tagged": 2, "Unconscious": 1}),
    ],
)
def test_conditions_that_make_a_hit_worse(condition, dice, gained):
    scene = suffering(condition)
    scene.turn("Foe", STRIKE_BACK, dice=dice)
    assert scene.conditions("Hero") == {condition: 1} | gained


@pytest.mark.parametrize(
    ("answer", "dice", "passes_out"),
    [(ATTACK, [1, 6], False), (ATTACK, [1, 5], True), ("turn: ft north", [1], False)],
)
def test_the_maimed_may_pass_out_after_a_standard_action(answer, dice, passes_out):
    scene = suffering("Maimed")
    scene.turn("Hero", answer, dice=dice)
    assert ("Unconscious" in scene.conditions("Hero")) == passes_out


def influenced(die):
    """Foe's attack lands on Hero, and the Resistance die sets its tier."""
    foe = sheet("Foe", stats={"force": 20}, powers={"Sway": "Attack (Impose/Mental; Influence Tree)"})
    scene = Scene([sheet("Hero"), sheet("Friend")], [foe, sheet("Other")], distance=2)
    scene.turn("Foe", "turn: Sway at Hero", "forbid: Other", dice=[11, die])
    return scene


@pytest.mark.rule("condition.influenced")
def test_the_influenced_may_not_target_or_approach_the_forbidden_subject():
    scene = influenced(16)
    scene.turn("Hero", dice=[1])
    offered = scene.offered("turn")
    assert "Basic attack at Foe" in offered
    assert not {"Basic attack at Other", "Close on Other"} & set(offered)
    assert scene.offered("orders") == []


@pytest.mark.rule("condition.compelled")
def test_the_compelled_have_their_move_directed_and_keep_their_standard_action():
    scene = influenced(11)
    scene.turn("Hero", "orders: Drop prone", dice=[1])
    assert {name for kind, name, _ in scene.table.asked if kind == "orders"} == {"Foe"}
    assert any("ft north" in label for label in scene.offered("orders"))
    assert not any("Basic attack" in label for label in scene.offered("orders"))
    assert "Basic attack at Foe" in scene.offered("turn")


@pytest.mark.rule("condition.controlled")
def test_the_controlled_lose_every_action_but_cannot_be_made_to_attack():
    scene = influenced(6)
    scene.turn("Hero", "orders: ft north", "orders: ft north", dice=[1, 1])
    assert not any("Basic attack" in label or "Trip" in label for label in scene.offered("orders"))
    assert scene.offered("turn") == []


@pytest.mark.rule("condition.commanded")
def test_the_commanded_can_be_made_to_attack_a_friend_but_not_to_spend_hero_points():
    scene = influenced(1)
    scene["Hero"].seat.purse.points = 100
    scene.turn("Hero", "orders: Basic attack at Friend", dice=[11, 16])
    assert scene.conditions("Friend") == {"Tagged": 1}
    assert scene.offered("bonus") == scene.offered("reroll") == []


@given(st.permutations(["Impaired", "Disabled", "Impotent"]))
def test_one_condition_of_a_tree_is_held_whatever_the_order(names):
    assert suffering(" ".join(names)).conditions("Hero") == {"Impotent": 1}


@given(st.lists(st.sampled_from([kind.name for kind in KINDS if kind.tier or kind.stacks]), max_size=6))
def test_no_condition_raises_a_stat(names):
    health = suffering(" ".join(names))["Hero"].health
    assert max(health.accuracy, health.defense, health.force, health.resistance, health.tenacity) <= 10
