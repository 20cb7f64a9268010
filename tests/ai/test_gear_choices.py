"""Agents use gear when it helps them."""

from ai.agents import AGENTS
from engine.combat.turn import OWN_TURN, Turn
from engine.core.dice import stream
from engine.rules.gear.devices import hand_to
from tests.engine.test_devices import SWORD, armed
from tests.engine.test_vehicles import owner
from tests.scripted import Scene, sheet


def chosen(scene, name, standards=1, moves=1):
    turn = Turn(OWN_TURN, scene.fight, scene[name], standards, moves)
    agent = AGENTS["utility"]()
    while "stance" in (option := agent.choose(turn, stream(1, "ai"))).label():
        turn.take(option)
    return option.label()


def test_it_disarms_a_foe_whose_strength_is_in_its_hand():
    assert chosen(Scene(sheet("Hero", skills={"prowess": 15}), armed()), "Hero", 0).startswith("Disarm")


def test_it_smashes_a_frail_device_rather_than_a_sturdy_foe():
    scene = Scene(villains=armed("Attack 4", stats={"defense": 15, "resistance": 15}))
    assert chosen(scene, "Hero", 1, 0) == "Basic attack at Foe's Sword"


def test_it_picks_its_own_device_back_up():
    scene = Scene(villains=armed())
    hand_to(scene.fight, scene[SWORD], None, scene["Foe"].spot)
    assert chosen(scene, "Foe") == "Pick up Foe's Sword"


def test_it_takes_an_armed_vehicle_and_leaves_any_other():
    assert chosen(
        Scene(owner(traits=["Attack (Ranged; Brutal)", "Range +3"]), vehicles="Car", distance=200), "Hero"
    ).startswith("Unlock")
    assert "Car" not in chosen(Scene(owner(traits=["Speed +5"]), vehicles="Car", distance=200), "Hero")


def test_it_works_a_weapon_station():
    foe = sheet("Foe", installations={"Base": "Grounds, Weapon Systems (Attack)"})
    assert chosen(Scene(villains=foe, installation="Base"), "Foe", 1, 0).startswith("Have Base attack")
