"""Areas that stay on the field, and Contagious."""

import json

import pytest

from engine.combat import snapshot
from engine.combat.field import Spot
from engine.combat.movement import move
from engine.rules.maneuvers.hurling import fly
from engine.rules.notation.pricing import price
from engine.rules.notation.reading import read
from engine.rules.registry import all_rules
from tests.engine.test_area_shapes import field

TAG = [11, 16]  # a hit that is shrugged off
DAZE = [11, 10]
DAZED = {"Tagged": 1, "Bruised": 1, "Dazed": 1}


def walk(scene, name, x, y=0, dice=()):
    scene.script(dice)
    move(scene.fight, scene[name], Spot(float(x), float(y)))
    scene.used_up()


def reload(scene):
    snapshot.load(scene.fight, json.loads(json.dumps(snapshot.dump(scene.fight))), all_rules())


@pytest.mark.rule("option.area-cloud")
@pytest.mark.worked(74)
@pytest.mark.parametrize(("ranks", "repeats"), [(1, 1), (2, 3), (3, 7)])
def test_a_cloud_repeats_at_the_start_of_its_makers_turns(ranks, repeats):
    scene = field(f"Attack (Cloud Area {ranks})", [[10, 0]])
    scene.turn("Hero", "turn: catching A", dice=[1])
    for _ in range(repeats):
        reload(scene)
        scene.turn("Hero", dice=[1])
    assert scene.fight.zones == []


def test_a_cloud_affects_a_newcomer_once_and_not_those_who_have_left():
    scene = field("Attack (Cloud Area)", [[10, 0], [40, 0]])
    scene.turn("Hero", "turn: catching A", dice=[1])
    walk(scene, "A", 30)
    walk(scene, "B", 10, dice=TAG)
    walk(scene, "B", 12)
    scene.turn("Hero", dice=TAG)
    assert (scene.conditions("A"), scene.conditions("B")) == ({}, {"Tagged": 2})


def test_a_sustained_cloud_can_be_stopped():
    scene = field("Attack (Cloud Area 2 [Sustained])", [[10, 0]])
    scene.turn("Hero", "turn: catching A", "turn: Stop Zap repeating", dice=[1])
    scene.turn("Hero")


@pytest.mark.rule("extra.lingering")
def test_a_lingering_area_affects_newcomers_until_its_makers_next_turn():
    scene = field("Attack (Cone Area, Lingering)", [[10, 0], [-20, 0], [-30, 0]])
    scene.turn("Hero", "turn: catching A", dice=[1])
    reload(scene)
    walk(scene, "A", -10)
    walk(scene, "A", 10)
    walk(scene, "B", 40, 15, dice=TAG)
    scene.turn("Hero")
    walk(scene, "C", 40)
    assert [scene.conditions(name) for name in "ABC"] == [{}, {"Tagged": 1}, {}]


@pytest.mark.rule("extra.zone")
@pytest.mark.parametrize(("zone", "cost", "left"), [("Zone", 10, {}), ("Zone [Lasting]", 20, DAZED)])
def test_a_zone_affects_whoever_enters_and_lets_go_of_whoever_leaves(zone, cost, left):
    power = f"Attack (Burst Area, {zone})"
    scene = field(power, [[10, 0], [40, 0]])
    scene.turn("Hero", "turn: catching A", dice=DAZE)
    scene.turn("Hero")
    reload(scene)
    walk(scene, "A", 20)
    assert scene.conditions("A") == DAZED
    walk(scene, "A", 31)
    walk(scene, "B", 30, dice=DAZE)
    assert (scene.conditions("A"), scene.conditions("B"), price(read(power)[0]).pp) == (left, DAZED, cost)


def test_a_selective_zone_spares_allies_who_enter():
    scene = field("Attack (Burst Area, Zone, Selective)", [[10, 0]], pal=[-50, 0])
    scene.turn("Hero", "turn: catching A", dice=[1])
    walk(scene, "Pal", -5)


@pytest.mark.rule("extra.aura")
def test_an_aura_moves_with_its_bearer():
    scene = field("Attack (Burst Area, Zone, Aura)", [[-10, 0], [70, 0]])
    scene.turn("Hero", "turn: as an aura on Hero", dice=DAZE)
    reload(scene)
    walk(scene, "Hero", 45, dice=DAZE)
    assert (scene.conditions("A"), scene.conditions("B")) == ({}, DAZED)


@pytest.mark.parametrize(("dice", "zones"), [([10], 0), ([11, 11], 0), ([11, 10, 1], 1)])
def test_an_aura_on_an_enemy_must_hit_and_not_be_resisted(dice, zones):
    scene = field("Attack (Ranged, Burst Area, Zone, Aura)", [[60, 0]])
    scene.turn("Hero", "turn: as an aura on A", dice=dice)
    assert [zone.follows for zone in scene.fight.zones] == [scene["A"].index] * zones


@pytest.mark.rule("extra.movable")
def test_a_movable_zone_is_shifted_as_a_move_action():
    scene = field("Attack (Ranged, Burst Area [Smaller], Zone, Movable)", [[60, 0], [0, 60], [0, 121]])
    scene.turn("Hero", "turn: catching A", "turn: Shift Zap to B", dice=DAZE + DAZE)
    assert (scene.conditions("A"), scene.conditions("B")) == ({}, DAZED)
    assert "Shift Zap to C" not in scene.offered("turn", 1)


@pytest.mark.rule("extra.contagious")
def test_contagion_passes_down_a_line_and_stops_at_whoever_resists():
    scene = field("Attack (Contagious)", [[5, 0], [11, 0], [17, 0], [23, 0]])
    scene.turn("Hero", "turn: Zap at A", dice=DAZE + DAZE + TAG)
    assert [scene.conditions(name) for name in "ABCD"] == [DAZED, DAZED, {"Tagged": 1}, {}]
    reload(scene)
    walk(scene, "C", 6)
    walk(scene, "D", 5, 6, dice=DAZE)
    assert (scene.conditions("D"), scene.conditions("Hero")) == (DAZED, {})


def test_contagion_reaches_further_with_ranks_and_ends_with_the_conditions():
    scene = field("Attack (Contagious 2)", [[5, 0], [20, 0], [60, 0]])
    scene.turn("Hero", "turn: Zap at A", dice=DAZE + [1])
    scene["A"].set_conditions([])
    walk(scene, "C", 6)


@pytest.mark.parametrize("area", ["Cloud Area", "Burst Area, Lingering", "Burst Area, Zone [Lasting]"])
def test_walking_right_through_an_area_is_entering_it(area):
    scene = field(f"Attack ({area})", [[5, 0], [-50, 10], [-50, 40]])
    scene.turn("Hero", "turn: catching A", dice=[1])
    walk(scene, "B", 50, 10, dice=DAZE)
    walk(scene, "C", 50, 40)
    assert (scene.conditions("B"), scene["B"].spot.x, scene.conditions("C")) == (DAZED, 50, {})


@pytest.mark.parametrize(("die", "stopped"), [(10, False), (1, True)])
def test_a_zone_keeps_whoever_it_stops_and_lets_go_of_the_rest(die, stopped):
    scene = field("Attack (Burst Area, Zone, Brutal)", [[5, 0], [-50, 10]])
    scene.turn("Hero", "turn: catching A", dice=[1])
    walk(scene, "B", 50, 10, dice=[11, die])
    assert (scene["B"].spot.x < -25, bool(scene.conditions("B"))) == (stopped, stopped)


def test_a_charge_that_is_stopped_on_the_way_makes_no_attack():
    scene = field("Attack (Cloud Area, Brutal)", [[5, 0], [30, 0]])
    scene.turn("Hero", "turn: catching A", dice=[1])
    scene.turn("B", "turn: Charge Hero", dice=[11, 1])
    assert (scene["B"].spot.x > 12, scene.conditions("Hero")) == (True, {})


def test_brushing_past_a_carrier_is_an_exposure():
    scene = field("Attack (Contagious)", [[5, 0], [10, -30]])
    scene.turn("Hero", "turn: Zap at A", dice=DAZE)
    walk(scene, "B", 10, 30, dice=DAZE)
    assert scene.conditions("B") == DAZED


def test_an_aura_is_placed_with_an_attack_that_its_bearer_is_not_immune_to():
    immune = {"utilities": ["Total Defense Immunity (Mental)"]}
    scene = field(
        "Attack (Impose/Mental; Ranged, Burst Area [Smaller], Zone, Aura)", [[40, 0]], foe_keys=immune
    )
    scene.turn("Hero", "turn: as an aura on A", dice=[11, 1])
    assert [zone.follows for zone in scene.fight.zones] == [scene["A"].index]


def test_a_carrier_exposes_everyone_that_it_brushes_past():
    scene = field("Attack (Contagious)", [[5, 0], [20, 3], [40, 3]])
    scene.turn("Hero", "turn: Zap at A", dice=DAZE)
    walk(scene, "A", 60, dice=DAZE + DAZE)
    assert [scene.conditions(name) for name in "BC"] == [DAZED, DAZED]


def test_someone_thrown_through_a_cloud_is_affected_and_flies_on():
    lava = {"hazard": "Molten Lava", "at": [30, 10], "radius": 5}
    scene = field("Attack (Cloud Area)", [[5, 0], [-50, 10]], hazards=[lava])
    scene.turn("Hero", "turn: catching A", dice=[1])
    scene.script(DAZE)
    fly(scene.fight, scene["B"], Spot(50.0, 10.0))
    scene.used_up()
    assert (scene.conditions("B"), scene["B"].spot.x) == (DAZED, 50)
