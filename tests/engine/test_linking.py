"""What Linked and Synchronized powers do once they are in effect."""

import pytest

from tests.scripted import Scene, sheet


def kept_up(scene):
    return sorted(mark.form.name for who in scene.fight.combatants for mark in who.marks if mark.form)


def linked(more=""):
    powers = {
        "Hex": f"Attack (Increased Maintenance 2, Linked{more})",
        "Cheer": f"Aid (Increased Maintenance 3, Linked{more})",
    }
    scene = Scene([sheet("Hero", powers=powers), sheet("Pal")])
    scene.turn("Hero", "turn: Hex at Foe", "linked: Accuracy of Pal", dice=[11, 10, 15])
    return scene


@pytest.mark.rule("extra.linked")
def test_one_action_keeps_up_every_linked_power():
    scene = linked()
    scene.turn("Hero", "maintain: Keep up Hex, as a standard")
    assert (scene.offered("maintain", 1), kept_up(scene)) == ([], ["Cheer", "Hex"])


def test_letting_the_costliest_lapse_leaves_the_other_its_own_upkeep():
    scene = linked()
    scene.turn("Hero", "maintain: pass", "maintain: Keep up Cheer, as a move")
    assert kept_up(scene) == ["Cheer"]


@pytest.mark.rule("flaw.synchronized")
@pytest.mark.parametrize(("condition", "works"), [("Dazed", True), ("Neutralized", False)])
def test_losing_one_synchronized_power_switches_off_the_other(condition, works):
    powers = {"Hex": "Attack (Synchronized)", "Ward": "Defend (Synchronized)"}
    scene = Scene(sheet("Hero", powers=powers, natural=["Hex"], supernatural=["Ward"]))
    scene.give("Hero", condition, origin="story")
    scene.turn("Hero")
    assert ("Hex at Foe" in scene.offered("turn")) == works
