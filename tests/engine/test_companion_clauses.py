"""Where companions meet the other rules."""

import pytest

from engine.combat.conditions import FROM_STORY
from engine.core.traits import SPEED
from tests.engine.test_companions import SPEEDSTER, labels, pair
from tests.scripted import Scene


def test_a_dying_body_checks_once_a_round():
    scene = Scene(pair(SPEEDSTER))
    scene.give("Ann", "Dying", origin=FROM_STORY)
    scene.turn("Ann", dice=[1])
    scene.turn("Bob")
    scene.fight.round += 1
    scene.turn("Bob", dice=[1])
    scene.turn("Ann")
    assert scene["Ann"].death_failures == scene["Bob"].death_failures == 2


@pytest.mark.parametrize(("modifiers", "dice"), [(SPEEDSTER, [1]), ("Shared Body", [20, 1])])
def test_a_hazard_strikes_each_track_once_a_round(modifiers, dice):
    scene = Scene(pair(modifiers), hazards=[{"Fumes 1 [Constant, Energy]": "Attack"}])
    scene.turn("Ann", dice=[20, 1])
    scene.turn("Bob", dice=dice)
    assert scene.conditions("Ann") == scene.conditions("Bob") == {"Tagged": 1}


def test_a_weaker_companions_measures_go_by_the_groups_pl():
    scene = Scene(pair(pl=4, measures={"speed": 14}, stunts=["Speed +2"]), hero_points=40)
    scene.turn("Bob", "turn: Stunt: Speed")
    assert scene["Bob"].character.measures[SPEED] == 16


MEND = "Healing (Simple 2 [Tools], Ranged{})"


def test_a_basic_power_used_as_a_reaction_takes_the_groups_action():
    scene = Scene(pair(powers={"Mend": MEND.format(", Reaction [Foe Attacks]")}))
    scene.give("Ann", "Dazed")
    scene.turn("Foe", "turn: Basic attack at Bob", "reflex: Speed Recovery", dice=[1, 1])
    assert "Speed Recovery" not in labels(scene, "Bob")


def test_a_readied_basic_action_counts_only_when_it_is_readied():
    scene = Scene(pair(powers={"Mend": MEND.format("")}))
    scene.give("Ann", "Dazed")
    scene.turn("Bob", "turn: Ready a standard action, for when a foe attacks")
    scene.turn("Foe", "turn: Basic attack at Ann", "readied: Speed Recovery", dice=[1, 1])


def test_a_group_has_one_instant_fortune_a_round():
    scene = Scene(None, pair(utilities=["Steal Luck"]), hero_points=40)
    scene.turn("Hero", "turn: Basic attack at Ann", "reroll: Reroll", dice=[1, 19, 11, 20])
    assert [name for purpose, name, _ in scene.table.rolled if purpose == "luck"] == ["Ann"]


@pytest.mark.parametrize(("modifiers", "offered"), [("", True), ("Shared Body", False)])
def test_a_body_cannot_interpose_for_itself(modifiers, offered):
    scene = Scene(pair(modifiers))
    scene.turn("Foe", "turn: Basic attack at Ann", dice=[11, 20])
    assert bool(scene.offered("interpose")) == offered
