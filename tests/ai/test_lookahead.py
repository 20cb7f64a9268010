"""The `search` agent, and ruthless tactics."""

import pytest

from ai.agents.table import Agent, AgentTable
from ai.agents.trail import between_actions
from ai.agents.utility import Utility
from ai.reasons import terms
from engine.combat import snapshot
from engine.combat.checkpoint import Checkpoint, copy_of_option
from engine.combat.decisions import Option, Table
from engine.combat.rounds import run, step
from engine.combat.state import UNDECIDED
from engine.combat.turn import OWN_TURN, Turn
from engine.core.dice import stream
from engine.sheets.encounter import Encounter
from engine.sheets.lineup import Lineup
from tests import builds
from tests.scripted import Scene, sheet


def thoughts(agent, **keys):
    scene = Scene(sheet("Hero", **keys), distance=3)
    scene.fight.queue = [1]
    before = snapshot.dump(scene.fight)
    dice = stream(1, "ai")
    ranked = agent.explain(Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 1), False, dice)
    assert snapshot.dump(scene.fight) == before and scene.fight.log == []
    # The scripted table has no dice, and would have failed if one had been asked of it.
    assert dice.state() == stream(1, "ai").state() and scene.table.asked == []
    return [(each.option.label(), terms(each), each.score) for each in ranked]


def test_looking_ahead_touches_neither_the_fight_nor_any_dice_and_repeats_exactly():
    found = thoughts(Utility(searches=True))
    assert found == thoughts(Utility(), tactics="ruthless")
    assert any(each["lookahead"] for _, each, _ in found)
    assert all(sum(each.values()) == pytest.approx(score) for _, each, score in found)


def test_only_the_ruthless_and_the_search_agents_elites_look_ahead():
    for agent, keys in ((Utility(), {}), (Utility(searches=True), {"rank": "mundane"})):
        assert not any(each["lookahead"] for _, each, _ in thoughts(agent, **keys))


class Musing(Agent):
    """Looks ahead from the middle of each action, and then does as `utility` would."""

    def __init__(self):
        self.searched = []

    def looks_ahead_in(self, fight):
        return True

    def choose(self, choice, dice):
        if not between_actions(choice) and len(self.searched) < 3:
            before = snapshot.dump(choice.fight)
            ranked = Utility(searches=True).explain(choice, False, dice)
            assert snapshot.dump(choice.fight) == before
            self.searched += [choice.kind] * any(each.lookahead for each in ranked)
        return Utility().choose(choice, dice)


@pytest.mark.parametrize("seed", range(3))
def test_looking_ahead_from_the_middle_of_an_attack_leaves_the_attack_to_finish_as_it_would_have(seed):
    encounter = Encounter(
        heroes=[{"sheet": sheet("Hero")}], villains=[{"sheet": sheet("Foe")}], villain_points=100
    )
    musing = Musing()
    logs = []
    for agent in (musing, Utility()):
        fight = Lineup(encounter).fight(AgentTable([agent] * 2, stream(seed, "dice"), stream(seed, "ai")))
        fight.log = []
        run(fight)
        logs.append(fight.log)
    assert musing.searched and logs[0] == logs[1]


def test_a_copied_option_has_all_but_what_taking_it_leaves_behind():
    option = Option(None, "attack")
    names = [name for name in dir(option) if not name.startswith("_") and not callable(getattr(option, name))]
    changes = {bool: True, int: 7, str: "changed"}
    plain = [name for name in names if type(getattr(option, name)) in changes]
    for name in plain:
        setattr(option, name, changes[type(getattr(option, name))])
    assert len(plain) > 10
    assert [getattr(copy_of_option(option), name) for name in plain] == [
        getattr(option, name) for name in plain
    ]


@pytest.mark.parametrize("seed", range(8))
def test_a_checkpoint_undoes_whatever_a_fight_between_random_builds_does(seed):
    table = AgentTable([Utility(), Utility()], stream(seed, "dice"), stream(seed, "ai"))
    fight = Lineup(builds.encounter(seed)).fight(table)
    for _ in range(6):
        before = snapshot.dump(fight)
        checkpoint = Checkpoint(fight)
        for _ in range(5):
            if fight.winner == UNDECIDED:
                step(fight)
        assert snapshot.dump(fight) != before
        checkpoint.restore()
        assert snapshot.dump(fight) == before
        step(fight)
        if fight.winner != UNDECIDED:
            break


def test_a_checkpoint_keeps_everything_that_a_save_does():
    fight = Lineup(builds.mirror(builds.FIGHTER)).fight(Table())
    who = fight.combatants[0]
    before = snapshot.dump(fight)
    checkpoint = Checkpoint(fight)
    parts = (fight, snapshot.FIGHT), (who, snapshot.COMBATANT), (who.seat, snapshot.SEAT)
    for thing, names in (*parts, (who.seat.purse, snapshot.PURSE), (who.repute, snapshot.REPUTE)):
        for name in names:
            value = getattr(thing, name)
            changes = {bool: not value, str: "changed", dict: {"changed": 1}, list: []}
            setattr(thing, name, changes[type(value)] if type(value) in changes else value + 1)
    checkpoint.restore()
    assert snapshot.dump(fight) == before
