import pytest

from engine.combat.rounds import step
from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Foe"
WALK = "turn: Move 15 ft north"  # rolls Prowess for further maneuvers, which a 1 never gives
SHIELDS = {mode: f"Standard Immunity (Minor Resistance; {mode})" for mode in ("Energy", "Mental")}


def says(labels, words):
    return any(words in label for label in labels)


def initiative(scene, dice, answers=()):
    scene.fight.order, scene.fight.round = [], 0
    scene.script(dice, answers)
    step(scene.fight)
    scene.used_up()
    return [scene.fight.combatants[at].name for at in scene.fight.order]


def play(scene, steps, *answers, dice=()):
    """Who was asked to act, from the top of round 1."""
    scene.fight.queue = scene.fight.order[::-1]
    scene.script(dice, answers)
    for _ in range(steps):
        step(scene.fight)
    scene.used_up()
    return "".join(name for kind, name, _ in scene.table.asked if kind == "turn")


def trio():
    return Scene([sheet("A"), sheet("B")], sheet("C"))


@pytest.mark.parametrize(
    ("prowess", "dice", "first"),
    [
        (0, [11, 10], "Hero"),
        (0, [10, 11], "Foe"),
        (5, [7, 11], "Hero"),
        (5, [6, 11], "Hero"),  # a tie goes to the higher modifier
        (-1, [12, 11], "Foe"),
        (0, [9, 9, 4, 4, 2, 3], "Foe"),  # and then to a roll-off
        (-3, [20, 18], "Foe"),  # a critical bonus adds only degrees
    ],
)
def test_initiative_is_a_prowess_check(prowess, dice, first):
    scene = Scene(sheet("Hero", skills={"prowess": prowess}))
    assert initiative(scene, dice)[0] == first
    assert scene.fight.round == 1


@pytest.mark.parametrize(("prowess", "ranks", "modifier"), [(8, 1, 13), (8, 2, 18), (0, 1, 10), (0, 2, 15)])
def test_improved_initiative_adds_5_a_rank_or_swaps_in_pl(prowess, ranks, modifier):
    scene = Scene(sheet("Hero", skills={"prowess": prowess}, advantages=[f"Improved Initiative {ranks}"]))
    initiative(scene, [10, 1])
    assert scene.check("initiative").modifier == modifier


def test_initiative_is_rerolled_at_the_price_of_a_skill_check():
    scene = Scene(hero_points=20)
    assert initiative(scene, [2, 5, 14], ["reroll: Reroll"]) == ["Hero", "Foe"]
    assert scene.points("Hero") == 0


def test_every_round_follows_the_same_order():
    scene = trio()
    assert play(scene, 6) == "ABCABC"
    assert scene.fight.round == 3


@pytest.mark.rule("skill-action.initiative")
def test_a_delay_lasts_for_one_round_only():
    assert play(trio(), 7, "turn: Wait until after B") == "ABAC" + "ABC"


@pytest.mark.rule("skill-action.initiative")
def test_nobody_can_delay_past_the_end_of_the_round():
    scene = trio()
    play(scene, 3)
    assert [says(scene.offered("turn", nth), "Wait until") for nth in range(3)] == [True, True, False]


def test_a_turn_that_has_begun_cannot_be_delayed():
    scene = trio()
    play(scene, 1, WALK, dice=[1])
    assert not says(scene.offered("turn", 1), "Wait until")


@pytest.mark.rule("skill-action.initiative")
def test_a_delayed_turn_has_one_tenacity_check_at_its_real_end():
    scene = trio()
    scene.give("A", "Bruised")
    play(scene, 2, "turn: Wait until after B")
    scene.script([6])
    step(scene.fight)
    assert scene.conditions("A") == {}


def test_giving_up_a_turn_leads_the_following_rounds():
    assert play(trio(), 9, "turn: pass", "turn: pass", "turn: Give up this turn") == "ABC" + "CAB" * 2


@pytest.mark.rule("action.maneuver")
@pytest.mark.parametrize(
    ("answers", "dice", "may_attack", "may_move"),
    [
        ([], [], True, True),
        ([WALK], [1], True, True),
        ([ATTACK], [1], False, True),
        ([WALK, WALK], [1, 1], False, False),
        ([ATTACK, WALK], [1, 1], False, False),
        (["turn: Drop prone", "turn: Stand up"], [1], True, True),
    ],
)
def test_a_turn_is_a_move_and_a_standard_action_that_can_be_a_second_move(
    answers, dice, may_attack, may_move
):
    scene = Scene(sheet("Hero", measures={"range": 2}))
    scene.turn("Hero", *answers, dice=dice)
    left = scene.offered("turn", len(answers))
    assert (says(left, "Basic attack"), says(left, "ft north")) == (may_attack, may_move)


def test_an_instant_action_is_taken_once_a_round():
    scene = Scene(sheet("Hero", arrays={"Shields": SHIELDS}))
    scene.turn("Hero", "turn: Switch to Mental")
    assert says(scene.offered("turn", 1), "Basic attack")
    assert not says(scene.offered("turn", 1), "Switch to")
    scene.turn("Hero")
    assert says(scene.offered("turn"), "Switch to Energy")


def helpless_foe():
    scene = Scene()
    scene.give("Foe", "Helpless", origin="story")
    return scene


def test_a_standard_reaction_is_paid_for_out_of_the_next_turn():
    scene = helpless_foe()
    scene.turn("Foe", "pounce: Basic attack", dice=[2, 19])
    scene.turn("Hero")
    assert not says(scene.offered("turn"), "Basic attack")
    assert says(scene.offered("turn"), "ft north")
    scene.turn("Hero")
    assert says(scene.offered("turn"), "Basic attack")


def test_the_same_action_cannot_pay_for_two_reactions():
    scene = helpless_foe()
    scene.turn("Foe", "pounce: Basic attack", dice=[2, 19])
    scene.turn("Foe")
    assert scene.offered("pounce") == []


def test_declining_a_reaction_costs_nothing():
    scene = helpless_foe()
    scene.turn("Foe", "pounce: pass")
    scene.turn("Hero")
    assert says(scene.offered("turn"), "Basic attack")


@pytest.mark.parametrize(
    "condition",
    [
        "Staggered",
        "Vulnerable",
        ("Restrained"),
    ],
)
def test_conditions_that_forbid_a_contact_attack_as_a_reaction(condition):
    scene = helpless_foe()
    scene.give("Hero", condition)
    scene.turn("Foe")
    assert not says(scene.offered("pounce"), "Basic attack")


def test_the_paralyzed_invite_only_attacks_that_take_movement_to_avoid():
    scene = Scene(sheet("Hero", powers={"Stare": "Attack (Impose/Mental)"}))
    scene.give("Foe", "Paralyzed")
    scene.turn("Foe")
    assert says(scene.offered("pounce"), "Basic attack")
    assert not says(scene.offered("pounce"), "Stare")


@pytest.mark.rule("action.drop-prone")
def test_dropping_prone_is_free():
    scene = Scene()
    scene.turn("Hero", "turn: Back away", "turn: Drop prone", "turn: Defend", dice=[1, 1])
    assert scene.conditions("Hero") == {"Prone": 1}


def test_dropping_prone_is_offered_once_even_if_it_has_no_effect():
    scene = Scene(sheet("Hero", utilities=["Condition Immunity (Prone)"]))
    scene.turn("Hero", "turn: Drop prone")
    assert "Drop prone" not in scene.offered("turn", 1)
