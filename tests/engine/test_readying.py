import pytest

from engine.combat.hooks import RuleError
from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from tests.scripted import Scene, sheet

PUNCH = "turn: Basic attack at Hero"
READY = "turn: Ready a standard action, for when a foe attacks"
FIRE = "readied: Basic attack at Foe"
FOES = ["Foe", "Second", "Third"]


def armed(power, foes=None, **keys):
    return Scene(sheet("Hero", powers={"Gun": power}), foes, **keys)


def mob(power):
    return armed(power, [{"sheet": sheet(name), "at": [2, at - 1]} for at, name in enumerate(FOES)])


def ready(scene=None):
    scene = scene or Scene()
    scene.turn("Hero", READY)
    return scene


@pytest.mark.rule("action.ready")
def test_a_readied_attack_that_bruises_costs_the_foe_its_action():
    scene = ready()
    scene.turn("Foe", PUNCH, FIRE, dice=[12, 12, 1])
    assert scene.conditions("Foe") == {"Bruised": 1, "Tagged": 1}
    assert (scene["Hero"].marks, scene["Hero"].owes_standard) == ([], False)


def test_a_readied_attack_that_only_tags_lets_the_action_go_on():
    scene = ready()
    scene.turn("Foe", PUNCH, FIRE, dice=[12, 19, 12, 19, 1])
    assert scene.conditions("Hero") == {"Tagged": 1}


def test_letting_the_action_go_on_readies_the_attack_again():
    scene = ready()
    scene.turn("Foe", PUNCH, FIRE, "spoil: ready again", dice=[12, 12, 1, 1])
    assert scene["Hero"].mark_of("action.ready")


@pytest.mark.parametrize(("answers", "kept"), [((), False), (("turn: Stay ready",), True)])
def test_readiness_ends_with_the_next_turn_unless_a_move_keeps_it_up(answers, kept):
    scene = ready()
    scene.turn("Hero", *answers)
    assert (scene["Hero"].mark_of("action.ready") is not None) == kept


def test_a_charge_is_met_where_it_arrives():
    scene = ready(Scene(distance=25))
    scene.turn("Foe", "turn: Charge Hero", FIRE, dice=[12, 12, 1])
    assert (scene.check("accuracy").dc, scene.conditions("Hero")) == (19, {})


def test_a_readied_move_can_step_out_of_an_attack():
    scene = Scene()
    scene.turn("Hero", "turn: Ready a move action, for when you are attacked")
    scene.turn("Foe", PUNCH, "readied: Back away", dice=[1])
    assert [purpose for purpose, _, _ in scene.table.rolled] == ["maneuver"]


@pytest.mark.worked(82)
@pytest.mark.rule("option.multiattack-rapid-response")
def test_a_readied_multiattack_answers_every_trigger_at_a_growing_penalty():
    scene = ready(mob("Attack (Increased Range; Multiattack)"))
    for name, modifier in zip(FOES, [10, 9, 8], strict=True):
        scene.turn(name, PUNCH, f"readied: Gun at {name}", dice=[1, 1])
        assert scene.check("accuracy").modifier == modifier


@pytest.mark.worked(86)
@pytest.mark.rule("option.sweeping-wild-sweep")
def test_a_readied_sweep_answers_every_trigger_and_is_ever_easier_to_resist():
    scene = ready(mob("Attack (Increased Range; Sweeping)"))
    for name, modifier in zip(FOES, [10, 11, 12], strict=True):
        scene.turn(name, PUNCH, f"readied: Gun at {name}", dice=[12, 19, 1, 1])
        assert scene.check("resistance").modifier == modifier


@pytest.mark.rule("extra.reaction")
def test_a_reaction_power_goes_first_and_takes_the_next_action():
    scene = armed("Attack (Reaction [Attacked])")
    scene.turn("Foe", PUNCH, "reflex: Gun at Foe", dice=[12, 19, 1, 1])
    assert (scene.conditions("Foe"), scene["Hero"].owes_standard) == ({"Tagged": 1}, True)


@pytest.mark.parametrize(
    ("trigger", "dice", "asked"),
    [("Hit", [1], False), ("Hit", [12, 19], True), ("Touched", [12, 19], True), ("Hurt", [12, 19], False)],
)
def test_a_reaction_waits_for_its_own_trigger(trigger, dice, asked):
    scene = armed(f"Attack (Reaction [{trigger}])")
    scene.turn("Foe", PUNCH, dice=dice)
    assert bool(scene.offered("reflex")) == asked


def test_a_reaction_defend_is_up_before_the_attack_is_rolled():
    scene = armed("Defend (Reaction)")
    scene.turn("Foe", PUNCH, "reflex: guarding Hero", dice=[18, 15])
    assert scene.check("accuracy").dc == 28


def test_each_further_trigger_is_5_points():
    assert worth(read("Attack (Reaction [Hit, Approached, Foe Acts])")) == 20


@pytest.mark.parametrize("text", ["Attack (Reaction [Sneezed])", "Attack (Triggered [Hit, Hurt])"])
def test_a_bad_trigger_is_refused(text):
    with pytest.raises(RuleError, match="trigger"):
        read(text)


def mined():
    scene = armed("Attack (Triggered)", distance=25)
    scene.turn("Hero", "turn: Set Gun here")
    return scene


@pytest.mark.rule("extra.triggered")
def test_a_trap_goes_off_on_a_foe_who_comes_near_whatever_has_befallen_its_owner():
    scene = mined()
    scene.give("Hero", "Disabled")
    scene.turn("Foe", "turn: Charge Hero", dice=[1, 12, 19, 1, 1])
    assert (scene.check("spot trigger").dc, scene.check("accuracy").modifier) == (11, 10)
    assert (scene.conditions("Foe"), scene.conditions("Hero")) == ({"Tagged": 1}, {"Disabled": 1})
    assert scene.fight.zones == []


@pytest.mark.parametrize(("ranks", "more"), [("", False), (" 2 [Variable]", False), (" 3 [Variable]", True)])
def test_each_rank_holds_one_trigger_and_a_variable_one_takes_a_rank(ranks, more):
    scene = armed(f"Attack (Triggered{ranks})")
    scene.turn("Hero", "turn: Set Gun here")
    scene.turn("Hero")
    assert any(label.startswith("Set") for label in scene.offered("turn")) == more


def test_a_timer_goes_off_as_its_owners_next_turn_starts():
    scene = armed("Attack (Triggered [Timer])")
    scene.turn("Hero", "turn: Set Gun on Foe")
    scene.turn("Hero", dice=[12, 19])
    assert scene.conditions("Foe") == {"Tagged": 1}


def test_a_triggered_defend_costs_no_action_when_it_goes_off():
    scene = armed("Defend (Triggered [Attacked])")
    scene.turn("Hero", "turn: Set Gun on Hero")
    scene.turn("Foe", PUNCH, dice=[1, 18, 15])
    assert (scene.check("accuracy").dc, scene["Hero"].owes_standard) == (28, False)


@pytest.mark.rule("extra.triggered")
def test_a_trigger_that_is_noticed_can_be_disarmed():
    scene = armed("Attack (Triggered)")
    scene.turn("Hero", "turn: Set Gun here")
    scene.turn("Foe", "turn: Disarm Hero's Gun", dice=[11, 11])
    assert scene.fight.zones == []


@pytest.mark.rule("extra.linked")
def test_linked_powers_are_used_with_one_action():
    scene = armed("Attack Linked Defend")
    scene.turn("Hero", "turn: Gun at Foe", "linked: guarding Hero", dice=[1, 18])
    scene.turn("Foe", PUNCH, dice=[1])
    assert scene.check("accuracy").dc == 28


@pytest.mark.parametrize(("ranks", "questions"), [(1, 1), (2, 2)])
def test_three_powers_need_two_ranks_of_linked(ranks, questions):
    powers = {effect: f"{effect} (Linked {ranks})" for effect in ("Attack", "Defend", "Aid")}
    scene = Scene([sheet("Hero", powers=powers), sheet("Friend")])
    scene.turn("Hero", "turn: Attack at Foe", "linked: guarding Hero", dice=[1, 18])
    assert [kind for kind, _, _ in scene.table.asked].count("linked") == questions


def test_one_ranged_linked_power_makes_them_all_ranged():
    scene = armed("Attack Linked Defend (Increased Range)", distance=25)
    scene.turn("Hero")
    assert "Gun at Foe" in scene.offered("turn")


@pytest.mark.worked(80)
@pytest.mark.parametrize(("count", "price"), [(2, 10), (3, 30), (4, 60)])
def test_the_price_of_linking(count, price):
    assert worth(read(" Linked ".join(["Attack", "Defend", "Aid", "Nullify"][:count]))) == price


def test_no_flaw_takes_off_the_price_of_linked():
    assert worth(read("Attack (Synchronized) Linked Defend (Synchronized)")) == 10
