"""Flow, by itself and as part of a Shifting State."""

import pytest

from engine.combat.afflict import give
from engine.combat.conditions import FROM_ATTACK, Cause
from engine.combat.terrain import barrier_on
from engine.rules.objects.damage import BREACHED
from tests.engine.test_walls import ACROSS, ROOM
from tests.scripted import Scene, sheet


def gets_through(state, breached=False, **wall):
    flows = state.startswith("Flow")
    scene = Scene(
        sheet("Hero", utilities=[state if flows else f"Shifting State ({state})"]),
        walls=ACROSS | wall,
        **ROOM,
    )
    fight, hero = scene.fight, scene["Hero"]
    if not flows:
        scene.turn("Hero", f"turn: Turn {state.lower()}")
    if breached:
        give(fight, fight.combatants[fight.zones[0].first], BREACHED, Cause(FROM_ATTACK))
    return barrier_on(fight, hero.spot, scene["Foe"].spot, hero) is None


@pytest.mark.rule("morph.shifting-state")
def test_a_fluid_seeps_round_a_locked_door_but_not_through_a_wall():
    assert gets_through("Fluid", door="locked")
    assert not gets_through("Segmented", door="locked")
    assert not gets_through("Gaseous")


@pytest.mark.rule("morph.shifting-state")
def test_a_swarm_pours_through_a_breach():
    assert gets_through("Segmented", breached=True)
    assert not gets_through("Flexible", breached=True)


@pytest.mark.rule("movement.flow")
def test_flow_bought_by_itself():
    assert gets_through("Flow 2", breached=True) and gets_through("Flow 3", door="locked")
    assert not gets_through("Flow 2", door="locked") and not gets_through("Flow 4")
