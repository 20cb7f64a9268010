import pytest

from engine.combat.field import Spot
from engine.combat.movement import displace
from tests.engine.test_area_shapes import field
from tests.engine.test_zones import DAZE, DAZED, reload, walk


def glowing(zone="Zone"):
    scene = field(f"Attack (Burst Area [Smaller], {zone}, Aura)", [[-4, 0], [50, 4], [100, -4], [75, 60]])
    scene.turn("Hero", "turn: as an aura on Hero", dice=[1])
    reload(scene)
    return scene


@pytest.mark.rule("extra.aura")
@pytest.mark.parametrize(("zone", "left"), [("Zone [Lasting]", DAZED), ("Zone", {})])
def test_an_aura_affects_once_each_of_those_that_it_is_carried_past(zone, left):
    scene = glowing(zone)
    walk(scene, "Hero", 100, dice=DAZE + DAZE)
    assert [scene.conditions(name) for name in "BCD"] == [left, DAZED, {}]
    assert scene.fight.zones[0].spot.x == 100


def test_an_aura_that_does_not_travel_passes_nobody():
    scene = glowing("Zone [Lasting]")
    displace(scene.fight, scene["Hero"], Spot(140.0, 0.0))
    assert scene.conditions("B") == scene.conditions("C") == {}
