import pytest

from engine.core.traits import SPEED
from engine.sheets.drafting import problems
from tests.engine.test_vehicles import driving
from tests.scripted import Scene, sheet


def test_the_field_takes_in_a_vehicle_placed_far_out():
    spot = driving(at=[-500, 300])["Hero"].spot
    assert (spot.x, spot.y) == (-500, 300)


def test_the_field_takes_in_an_installation_placed_far_out():
    foe = sheet("Foe", installations={"Base": "Beacon"})
    scene = Scene(None, foe, installation={"name": "Base", "at": [500, 300]})
    door = scene["Base door"].spot
    assert (door.x, door.y) == (500, 300) and scene.fight.field.inside(door).distance(door) == 0


@pytest.mark.parametrize("written", ["Speed +3", "Speed + 3"])
def test_a_sign_may_stand_apart_from_its_number(written):
    scene = Scene(
        sheet("Hero", upgrades={"Boots": {"limits": ["Removable (Take Away)"], "traits": [written]}})
    )
    assert scene["Hero"].character.measures[SPEED] == scene["Foe"].character.measures[SPEED] + 3


def test_a_misspelt_stat_gets_a_suggestion():
    (found,) = problems(
        sheet("Hero", upgrades={"Belt": {"limits": ["Removable (Take Away)"], "traits": ["Froce +2"]}})
    )
    assert "Froce" in found and "Force" in found
