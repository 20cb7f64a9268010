import pytest

from engine.combat.field import Spot
from engine.rules.gear.bodies import title_deed
from engine.rules.gear.cabins import MOVING, occupants
from engine.rules.gear.crashes import break_down
from engine.rules.gear.vehicles import DISABLED
from tests.engine.test_vehicles import CAR, driving, owner


def adrift(die, condition="Wrecked"):
    scene = driving(hero=owner(kind="Space"), at=[0, 40], width=300)
    ship = scene[CAR]
    ship.notes |= {MOVING: 100, DISABLED: 1}
    title_deed(ship).toward = Spot(1.0, 0.0)
    scene.give(CAR, condition)
    scene.script([die])
    break_down(scene.fight, ship, 10)
    return scene


def test_a_crashed_spacecraft_drifts_on_with_its_crew_until_it_is_stopped():
    scene = adrift(2)
    scene.end_round("Foe")
    assert scene["Hero"].spot.x == 100 and occupants(scene.fight, scene[CAR])
    scene.end_round("Foe")
    assert scene["Hero"].spot.x == 150 and not occupants(scene.fight, scene[CAR])


def test_the_crew_can_leave_a_drifting_wreck_but_not_stop_it():
    scene = adrift(2)
    scene.turn("Hero", "turn: Get out", dice=[1])
    assert not any("Start" in label or "to a stop" in label for label in scene.offered("turn"))
    scene.end_round("Foe")
    assert (scene["Hero"].spot.x, scene[CAR].spot.x) == (0, 100)


@pytest.mark.parametrize(("condition", "feet"), [("Wrecked", 0), ("Ruined", 25)])
def test_good_flying_stops_a_wreck_and_slows_a_ruin(condition, feet):
    assert adrift(18, condition)[CAR].notes.get(MOVING, 0) == feet
