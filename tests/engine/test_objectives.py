import json

import pytest

from engine.combat import snapshot
from engine.combat.checkpoint import Checkpoint
from engine.combat.ending import stalemate
from engine.combat.field import Spot
from engine.combat.objectives import bulletins, progress_of, pursued
from engine.combat.state import DRAW, HEROES, UNDECIDED, VILLAINS
from engine.rules.registry import all_rules
from solo.narration import narrate
from tests.scripted import Scene, sheet

NEAR_EXIT = [-25, 0]


def told(scene):
    return [line.text for line in narrate(scene.fight.log)]


def theft(**keys):
    """The hero has picked up the bell, one move from the exit."""
    scene = Scene(objectives={"heroes": {"steal": "the bell", "at": [-3, 2], "exit": NEAR_EXIT}}, **keys)
    scene.turn("Hero", "turn: Pick up the bell", dice=[2])
    return scene


def test_a_fight_with_no_objective_has_nothing_of_them():
    fight = Scene().fight
    assert (fight.zones, fight.notes, pursued(fight), bulletins(fight)) == ([], {}, False, [])


@pytest.mark.rule("objective.steal")
def test_carrying_the_loot_to_the_exit_wins_at_once():
    scene = theft()
    assert bulletins(scene.fight) == [
        "The heroes must carry off the bell by the exit. Hero has it, 22 ft from the way out."
    ]
    scene.turn("Hero", "turn: Make for the exit", dice=[2])
    assert scene.fight.winner == HEROES
    assert told(scene)[-2:] == ["The thieves are clear, with the bell.", "The heroes win, in round 1."]


def test_when_both_sides_want_the_loot_it_counts_only_for_the_one_that_takes_it():
    aims = {"heroes": {"steal": "the bell", "at": [-3, 2], "exit": NEAR_EXIT}, "villains": "steal the bell"}
    scene = Scene(objectives=aims)
    scene.turn("Hero", "turn: Pick up the bell", "turn: Make for the exit", dice=[2, 2])
    assert scene.fight.winner == HEROES


def test_reaching_the_exit_empty_handed_does_nothing():
    scene = Scene(objectives={"heroes": {"steal": "", "exit": NEAR_EXIT}})
    scene.turn("Hero", "turn: Make for the exit", dice=[2])
    assert scene["Hero"].present() and scene.fight.winner == UNDECIDED


def test_the_loot_can_be_put_down():
    scene = theft()
    scene.turn("Hero", "turn: Put the bell down", "turn: Make for the exit", dice=[2])
    assert scene.fight.winner == UNDECIDED and "Nobody has it" in bulletins(scene.fight)[0]


def test_disarm_takes_the_loot():
    scene = theft()
    scene.turn("Foe", "turn: Disarm Hero, and take the bell", dice=[12, 1])
    assert "Foe has it" in bulletins(scene.fight)[0]
    scene.turn("Hero", "turn: Disarm Foe, and fling away the bell", dice=[12, 1])
    assert "Nobody has it" in bulletins(scene.fight)[0] and scene["the bell"].spot.x > scene["Foe"].spot.x


@pytest.mark.rule("objective.exit")
def test_the_loot_falls_when_its_carrier_goes_down():
    scene = theft(heroes=[sheet("Hero", rank="minion"), sheet("Ally")])
    scene.turn("Foe", "turn: Basic attack at Hero", dice=[19])
    assert "the bell falls from Hero's grasp." in [line[:1].lower() + line[1:] for line in told(scene)]
    assert "Nobody has it" in bulletins(scene.fight)[0]


def test_wrecked_loot_leaves_only_a_knockout():
    scene = theft()
    scene.give("the bell", "Wrecked")
    scene.turn("Foe")
    assert scene.fight.winner == UNDECIDED
    assert "Only a knockout can win it for the heroes now." in told(scene)


def test_an_object_of_the_scenery_is_stolen_by_name():
    scene = Scene(objects={"name": "The Safe", "at": [0, 9], "mass": 9}, objectives={"heroes": "steal safe"})
    assert len(scene.fight.combatants) == 3 and "too heavy" in bulletins(scene.fight)[0]


@pytest.mark.rule("objective.escape")
def test_most_of_a_side_must_escape_and_those_who_do_are_not_beaten():
    crew = {"sheet": sheet("Hero"), "count": 3}
    scene = Scene(heroes=crew, objectives={"heroes": {"escape": "most", "exit": NEAR_EXIT}})
    scene.turn("Hero 1", "turn: Make for the exit", dice=[2])
    assert (scene["Hero 1"].out, scene["Hero 1"].beaten, scene.fight.winner) == ("escaped", False, UNDECIDED)
    scene.turn("Hero 2", "turn: Make for the exit", dice=[2])
    assert scene.fight.winner == HEROES


def test_the_usual_way_out_is_past_the_enemy_and_further_for_the_fast():
    slow = Scene(objectives={"villains": "escape"})
    fast = Scene(villains=sheet("Foe", measures={"speed": 2}), objectives={"villains": "escape"})
    assert bulletins(slow.fight) == ["The villains must get Foe away by the west edge. Foe has 210 ft to go."]
    assert "840 ft" in bulletins(fast.fight)[0]
    assert Scene(objectives={"villains": "escape"}, width=100).fight.field.half_width == 50


def test_a_runner_cannot_flee_by_its_exit_and_fleeing_elsewhere_is_no_escape():
    scene = Scene(objectives={"heroes": {"escape": "Hero", "exit": "west"}}, width=30, depth=100)
    scene.turn("Hero")
    assert "Flee the fight" not in scene.offered("turn")
    scene["Hero"].spot = Spot(0.0, 45.0)
    scene.turn("Hero", "turn: Flee the fight", dice=[2])
    assert scene.fight.winner == VILLAINS


@pytest.mark.parametrize(("vital", "winner"), [(None, VILLAINS), (False, UNDECIDED)])
def test_losing_a_named_runner_loses_the_fight_unless_it_is_not_vital(vital, winner):
    scene = Scene([sheet("Hero"), sheet("Ally")], objectives={"heroes": {"escape": "Hero", "vital": vital}})
    scene.give("Hero", "Unconscious")
    scene.turn("Hero")
    assert scene.fight.winner == winner


def test_a_time_limit_loses_it():
    scene = Scene(objectives={"heroes": {"steal": "", "rounds": 1}})
    scene.end_round("Hero")
    assert scene.fight.winner == VILLAINS and "Round 1 is over, and time has run out." in told(scene)


@pytest.mark.rule("objective.hold-out")
def test_holding_out_wins_as_the_last_round_ends():
    scene = Scene(objectives={"villains": "hold out for 2 rounds"})
    scene.end_round("Hero")
    assert bulletins(scene.fight) == ["The villains must hold out for 2 rounds. 1 standing; round 2 of 2."]
    scene.end_round("Hero")
    assert (scene.fight.winner, scene.fight.round) == (VILLAINS, 2)


def test_nobody_holds_out_lying_down():
    scene = Scene(objectives={"villains": {"hold out": 1}})
    scene.give("Foe", "Unconscious")
    scene.end_round("Hero")
    scene.turn("Foe")
    assert scene.fight.winner == HEROES


def test_two_objectives_met_together_are_a_draw():
    scene = Scene(objectives={"heroes": {"hold out": 1}, "villains": {"hold out": 1}})
    scene.end_round("Hero")
    assert scene.fight.winner == DRAW


def test_an_objective_puts_off_a_stalemate():
    walls = [sheet(name, stats={"resistance": 60}) for name in ("Hero", "Foe")]
    assert stalemate(Scene(*walls).fight)
    assert not stalemate(Scene(*walls, objectives={"heroes": "escape"}).fight)


@pytest.mark.rule("objective.guard")
def test_a_guard_wins_by_lasting_and_loses_with_its_charge():
    keys = {"bystanders": "Mayor", "objectives": {"heroes": {"guard": "the mayor", "rounds": 1}}}
    kept, lost = Scene(**keys), Scene(**keys)
    kept.end_round("Hero")
    lost.give("Mayor", "Unconscious")
    lost.turn("Foe")
    assert (kept.fight.winner, lost.fight.winner) == (HEROES, VILLAINS)


def test_a_place_is_lost_only_with_no_guard_in_it():
    scene = Scene(objectives={"heroes": "guard"})
    scene.end_round("Foe")
    assert scene.fight.winner == UNDECIDED
    scene["Hero"].spot = Spot(-40.0, 0.0)
    scene.end_round("Foe")
    assert scene.fight.winner == VILLAINS


def test_villains_interpose_for_a_bystander_whom_they_guard():
    scene = Scene(bystanders={"name": "Spy", "at": [0, 2]}, objectives={"villains": "guard Spy"})
    scene.turn("Hero", "turn: Basic attack at Spy", dice=[10, 20])
    assert scene.offered("interpose") == ["Let it land", "Interpose for Spy"]


def captivity(**keys):
    return Scene(
        objectives={"heroes": {"rescue": "Ada", "at": [-5, 3], "exit": NEAR_EXIT} | keys}, distance=10
    )


@pytest.mark.rule("objective.rescue")
def test_a_freed_captive_runs_for_the_exit_as_the_round_ends():
    scene = captivity()
    scene.end_round("Hero")
    assert scene["Ada"].spot.x == -5 and "Carry Ada along" not in scene.offered("turn")
    scene.end_round("Hero", "turn: Free Ada")
    assert scene.fight.winner == HEROES and "The rescue is complete." in told(scene)


def test_a_captive_with_an_enemy_beside_them_must_be_carried():
    scene = captivity()
    scene["Foe"].spot = Spot(-2.0, 3.0)
    scene.end_round("Hero", "turn: Free Ada")
    assert "Ada dares not run, with Foe so close." in told(scene)
    scene.turn("Hero", "turn: Carry Ada along", "turn: Make for the exit", dice=[2, 2])
    assert scene.fight.winner == HEROES and scene["Hero"].present()


@pytest.mark.rule("objective.free")
def test_freeing_can_take_a_check():
    scene = captivity(dc=15)
    scene.turn("Hero", "turn: Free Ada", dice=[14])
    assert "Still held" in bulletins(scene.fight)[0]
    scene.turn("Hero", "turn: Free Ada", dice=[15])
    assert "Free, with 20 ft to go" in bulletins(scene.fight)[0]


def test_a_theft_half_done_survives_a_save():
    saved = json.loads(json.dumps(snapshot.dump(theft().fight)))
    again = Scene(objectives={"heroes": {"steal": "the bell", "at": [-3, 2], "exit": NEAR_EXIT}})
    snapshot.load(again.fight, saved, all_rules())
    again.turn("Hero", "turn: Make for the exit", dice=[2])
    assert again.fight.winner == HEROES


def test_looking_ahead_leaves_no_trace():
    scene = theft()
    before, progress = snapshot.dump(scene.fight), progress_of(scene.fight, HEROES)
    checkpoint = Checkpoint(scene.fight)
    scene.turn("Hero", "turn: Make for the exit", dice=[2])
    checkpoint.restore()
    assert (snapshot.dump(scene.fight), progress_of(scene.fight, HEROES)) == (before, progress)
