"""The extras on effects other than Attack."""

import pytest

from engine.combat.state import VILLAINS
from engine.core.traits import ACCURACY
from engine.rules.actions.aid import degrees_of_aid
from tests.engine.test_area_shapes import placed
from tests.engine.test_zones import reload, walk
from tests.scripted import Scene

HEALING = "Healing (Simple 3 [Tools], {})"


def team(power, foe=(60, 0), other=(0, 5)):
    hero = placed("Hero", [0, 0], powers={"Zap": power}, measures={"range": 2}, skills={"treatment": 10})
    return Scene([hero, placed("Pal", [5, 0]), placed("Mate", list(other))], placed("Foe", list(foe)))


def hurt(scene, *names):
    for name in names:
        scene.give(name, "Bruised", 12)
    return scene


def bruises(scene, name):
    return scene.conditions(name).get("Bruised", 0)


def aided(scene, name):
    return degrees_of_aid(scene[name], ACCURACY)


@pytest.mark.parametrize(
    ("more", "names"), [("", "Hero, Pal, Mate, Foe"), (", Selective", "Hero, Pal, Mate")]
)
def test_a_helpful_area_takes_in_its_user_and_enemies_too_unless_selective(more, names):
    scene = team(HEALING.format(f"Burst Area{more}"), foe=(10, 0))
    hurt(scene, "Pal").turn("Hero")
    assert f"Zap, to Speed Recovery: {names}" in scene.offered("turn")


def test_multiattack_divides_aid_at_a_penalty():
    scene = team("Aid (Multiattack)")
    scene.turn("Hero", "turn: Zap, on the Accuracy of Pal, Mate", dice=[10, 10])
    assert scene.check("aid").modifier == 8


def test_divisible_gives_one_result_to_each():
    scene = team("Aid (Additional, Divisible)")
    scene.turn("Hero", "turn: Zap, on the Accuracy of Pal, Mate", dice=[15, 15])
    reload(scene)
    assert [len(scene[name].marks) for name in ("Pal", "Mate")] == [1, 1]


def test_repeatable_healing_rolls_again():
    scene = hurt(team(HEALING.format("Repeatable")), "Pal")
    scene.turn("Hero", "turn: Zap, to Speed Recovery: Pal", dice=[15])
    first = bruises(scene, "Pal")
    reload(scene)
    scene.turn("Hero", dice=[15])
    assert bruises(scene, "Pal") < first < 12


def test_progressive_healing_adds_one_degree_at_a_time():
    left = []
    for die in (15, 20):
        scene = hurt(team(HEALING.format("Progressive")), "Pal")
        scene.turn("Hero", "turn: Zap, to Speed Recovery: Pal", dice=[15])
        first = bruises(scene, "Pal")
        scene.turn("Pal", dice=[die, 1])
        left.append(bruises(scene, "Pal"))
    assert left[0] == left[1] < first


def test_immediate_aid_gains_degrees():
    plain, scene = team("Aid (Precise)"), team("Aid (Immediate)")
    plain.turn("Hero", "turn: Zap, on the Accuracy of Pal", dice=[8])
    scene.turn("Hero", "turn: Zap, on the Accuracy of Pal", dice=[8, 20, 1])
    assert aided(scene, "Pal") == aided(plain, "Pal") + 1


def test_reliable_counts_double_on_a_plain_skill():
    scene = hurt(team(HEALING.format("Reliable 2")), "Pal")
    scene.turn("Hero", "turn: Zap, to Speed Recovery: Pal", dice=[5])
    assert scene.table.rolled[0][2].heroic == 4


def test_reversed_healing_brings_the_conditions_back():
    scene = hurt(team(HEALING.format("Reversible")), "Pal")
    scene.turn("Hero", "turn: Zap, to Speed Recovery: Pal", dice=[15])
    assert bruises(scene, "Pal") < 12
    reload(scene)
    scene.turn("Hero", "turn: Reverse Zap on Pal")
    assert bruises(scene, "Pal") == 12


def test_a_zone_of_aid_helps_only_those_in_it():
    scene = team("Aid (Burst Area, Zone, Selective)", other=(0, 20))
    scene.turn("Hero", "turn: Zap, on the Accuracy of Hero, Pal, Mate", dice=[1, 15, 15])
    walk(scene, "Mate", 0, 50)
    assert (aided(scene, "Pal") > 0, aided(scene, "Mate")) == (True, 0)
    walk(scene, "Mate", 0, 20, dice=[15])
    assert aided(scene, "Mate") > 0


def test_an_ally_may_spend_a_move_to_touch():
    scene = hurt(team(HEALING.format("Touch Area")), "Pal", "Mate")
    scene.turn("Hero", "turn: Zap, to Speed Recovery: Hero, Pal", dice=[15])
    scene.turn("Mate", "touch: Touch Hero", dice=[15, 1])
    assert bruises(scene, "Mate") < 12


def test_a_movable_wall_takes_its_body_with_it():
    scene = team("Create (Ranged, Augmented, Movable)")
    scene.turn("Hero", "turn: wall")
    wall = scene.fight.zones[0]
    walk(scene, "Foe", 100, 30)
    scene.turn("Hero", "turn: Shift Zap to Foe")
    assert scene.fight.combatants[wall.first].spot.distance(scene["Foe"].spot) == pytest.approx(3)


def test_a_movable_environment_moves_whole():
    scene = team("Environment (Basic Cover, Basic Impede Movement; Ranged, Movable)")
    scene.turn("Hero", "turn: Zap")
    scene.turn("Hero", "turn: Shift Zap to Pal")
    assert [zone.spot.x for zone in scene.fight.zones] == [5, 5]


def test_an_independent_object_takes_damage():
    scene = team("Attack (Ranged, Independent [Object])", foe=(3, 0))
    scene.turn("Hero", "turn: Zap at Foe", dice=[1])
    scene.turn("Foe", "turn: at Hero's Zap", dice=[6, 15])
    assert "Breached" in scene.conditions("Hero's Zap")


def test_continual_keeps_a_die_for_each_target():
    scene = team("Aid (Burst Area, Selective, Continual)")
    scene.turn("Hero", "turn: Accuracy of Hero, Pal, Mate", dice=[1, 18, 3])
    scene.fight.round += 1
    scene.turn("Hero", "turn: Accuracy of Hero, Pal, Mate", dice=[1, 1, 1])
    assert [scene.check("aid", nth).lowest_die for nth in (1, 2)] == [18, 3]


def test_an_independent_body_does_not_keep_its_side_from_being_beaten():
    scene = Scene(placed("Hero", [0, 0], powers={"Zap": "Attack (Independent)"}), placed("Foe", [3, 0]))
    scene.turn("Hero")
    scene.give("Hero", "Unconscious")
    scene.turn("Hero", "turn: Zap at Foe", dice=[1])
    assert scene.fight.winner == VILLAINS
