"""Writing new traits for a Variable slot in the middle of a fight."""

import json

import pytest

from engine.combat import snapshot
from engine.combat.hooks import RuleError
from engine.rules.containers.variable import Rewriting, Variable
from engine.rules.registry import all_rules
from tests.scripted import Scene, sheet

SHAPE = "Variable 20 (Wolf [Attack (Brutal)], Hawk [Flight])"


def shifter(shape=SHAPE, foe=None):
    return Scene(sheet("Hero", arrays={"Body": {"Shape": shape, "Hide": "Resistance +4"}}), foe)


def write(scene, words, *answers, dice=()):
    """Answers as a save does."""
    listed = scene.table.choose
    scene.table.choose = lambda choice: (
        choice.answer(f"typed {words}") if choice.kind == "variable" else listed(choice)
    )
    scene.turn("Hero", "turn: Write new traits for Shape", *answers, dice=dice)
    del scene.table.choose


def refusal(scene, words):
    hero = scene["Hero"]
    with pytest.raises(RuleError) as error:
        Rewriting(scene.fight, hero, hero.kit.find(Variable)[0]).read(words)
    return str(error.value)


def offers(scene, words, nth=0):
    return any(words in label for label in scene.offered("turn", nth))


@pytest.mark.rule("array-modifier.variable")
def test_written_traits_replace_the_configuration_and_use_up_the_change():
    scene = shifter()
    write(scene, "Tusks: Attack (Battering), Flight", "turn: Tusks at Foe", dice=[1])
    assert scene["Hero"].kit.flies and not offers(scene, "Wolf", 1)
    scene.turn("Hero")
    assert offers(scene, "Tusks at") and not offers(scene, "Write new") and not offers(scene, "Change Shape")


def test_written_traits_go_off_and_on_with_their_slot_and_survive_a_save():
    scene = shifter()
    write(scene, "Defense +2")
    assert scene["Hero"].health.defense == 12
    scene.turn("Hero", "turn: Switch to Hide")
    assert (scene["Hero"].health.defense, scene["Hero"].health.resistance) == (10, 14)
    loaded = shifter()
    snapshot.load(loaded.fight, json.loads(json.dumps(snapshot.dump(scene.fight))), all_rules())
    loaded.turn("Hero", "turn: Switch to Shape")
    assert (loaded["Hero"].health.defense, loaded["Hero"].health.resistance) == (12, 10)


def test_a_later_change_drops_what_was_written():
    scene = shifter(f"{SHAPE}, Additional Change 2")
    write(scene, "Tusks: Attack (Battering), Flight")
    write(scene, "Tusks: Attack (Brutal 2)")
    assert not scene["Hero"].kit.flies
    scene.turn("Hero", "turn: Change Shape to Wolf")
    assert offers(scene, "Wolf at", 1) and not offers(scene, "Tusks", 1)


def test_only_looking_costs_nothing_and_a_slow_slot_takes_its_action():
    scene = shifter(f"{SHAPE}, Slow (Standard)")
    scene.turn("Hero", "turn: Write new traits")
    assert offers(scene, "Write new traits", 1) and offers(scene, "Wolf at", 1)
    write(scene, "Flight")
    assert not offers(scene, "at Foe", 1)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("Attack (Brutal 3)", "worth 30 points, and Shape holds 20"),
        ("Attack (Brutal 3, Accurate; Activation)", "worth 29 points"),
        ("Wolf + Battering", "new traits"),
        ("Force -2", "nothing can be given up"),
        ("Force +9", "past its cap"),
        ("Flihgt", "Flihgt"),
        ("", ""),
    ],
)
def test_what_a_slot_cannot_hold(words, reason):
    assert reason in refusal(shifter(), words)


def test_in_play_copies_only_what_someone_has():
    scene = shifter(f"{SHAPE}, In Play 2", sheet("Foe", powers={"Ram": "Attack (Battering)"}))
    assert "nobody whom you can copy" in refusal(scene, "Attack (Multiattack)")
    write(scene, "Horns: Attack (Battering)", "turn: Horns at Foe", dice=[1])


def test_a_limit_stretches_a_written_trait_and_holds_it_across_a_save():
    scene = shifter()
    write(scene, "Tusks: Attack (Brutal 3; Unreliable)")
    loaded = shifter()
    snapshot.load(loaded.fight, json.loads(json.dumps(snapshot.dump(scene.fight))), all_rules())
    loaded.turn("Hero", dice=[10])
    assert not offers(loaded, "Tusks at")
    loaded.turn("Hero", dice=[11])
    assert offers(loaded, "Tusks at")
