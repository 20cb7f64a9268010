"""The less obvious options that the utility agent takes when they are right, and leaves when they are not."""

import pytest

from ai.agents.utility import Utility
from ai.reasons import reason
from engine.combat.turn import OWN_TURN, Turn
from tests.ai.test_footwork import played
from tests.engine.test_travel import Roof, Wall, hero, placed
from tests.scripted import Scene, sheet

ZAP = {"Zap": "Attack (Ranged)"}
FIST = {"Fist": "Attack (Brutal)"}
STRONG = {"measures": {"strength": 3}, "skills": {"prowess": 15}}
SWIFT = {"measures": {"strength": 2, "speed": 2}, "skills": {"prowess": 15}}  # it cannot throw anyone far
FIREPROOF = "Standard Immunity (Total Resistance; Fire)"


def best(scene, moves=1):
    """The hero's first choice, and its reason."""
    turn = Turn(OWN_TURN, scene.fight, scene["Hero"], 1, moves)
    scored = Utility().explain(turn)[0]
    return scored.option.label(), reason(turn, scored)


def fire(at, rank=14):
    hazard = f"Fire {rank} [Constant, Energy]: Attack (Injury Tree; Fire)"
    return [{"hazard": hazard, "at": at, "radius": 8}]


def grabbed(scene):
    scene.turn("Hero", "turn: Grab Foe", dice=[3, 1])
    return scene


def test_it_drags_a_foe_into_a_fire_that_cannot_hurt_itself():
    scene = placed(hero(FIREPROOF, **SWIFT), [0, 0], [-3, 0], hazards=fire([70, 0], 16))
    assert "Drag Foe along | Take Foe into Fire" in played(scene, 1)
    assert scene["Foe"].spot.x > 62


def test_it_does_not_follow_a_foe_into_a_fire_that_would():
    scene = placed(hero(**SWIFT), [0, 0], [-3, 0], hazards=fire([70, 0], 16))
    assert "Take Foe" not in played(scene, 1)


def test_a_flier_takes_a_held_foe_over_an_edge_and_lets_go():
    scene = placed(hero("Flight", **SWIFT), [0, 0], [3, 0], ceiling=300)
    Roof(start=[-60, -60], end=[60, 60], height=200).stage(scene.fight)
    grabbed(scene)
    assert "Take Foe over the edge" in played(scene, 1)
    assert scene["Foe"].spot.z == 0


def test_it_takes_a_held_foe_away_from_its_friends():
    foes = [{"sheet": sheet(name), "at": [4, y]} for name, y in (("Foe", 0), ("Thug", 1), ("Lout", -1))]
    fast = hero(measures={"strength": 3, "speed": 2}, skills={"prowess": 15}, stance="defensive attack")
    scene = grabbed(Scene([{"sheet": fast, "at": [0, 0]}], foes, width=400, depth=400))
    assert "Take Foe away from" in played(scene, 1)
    assert scene["Foe"].spot.distance(scene["Thug"].spot) > 60


def test_it_pulls_a_fallen_ally_out_of_a_fire():
    heroes = [{"sheet": hero(**STRONG), "at": [0, 0]}, {"sheet": sheet("Pal"), "at": [12, 0]}]
    foes = [{"sheet": sheet("Foe"), "at": [-150, 0]}]
    scene = Scene(heroes, foes, width=400, depth=400, hazards=fire([16, 0], 8))
    scene.give("Pal", "Stunned")
    assert "Take Pal to safety" in played(scene, 2)
    assert scene["Pal"].mark_of("maneuver.drag") is None
    assert scene["Pal"].spot.distance(scene.fight.zones[-1].spot) > 8


@pytest.mark.parametrize("strength", [0, 3])
def test_it_pulls_a_bystander_out_of_a_fire(strength):
    clerk = {"name": "Clerk", "at": [12, 0]}
    me = hero(measures={"strength": strength})
    scene = placed(me, [0, 0], [-190, 0], hazards=fire([16, 0], 3), bystanders=clerk)
    assert "Take Clerk to safety" in played(scene, 2)


@pytest.mark.parametrize(
    ("power", "use", "why"),
    [
        ("Bestow (Force +4; Magic)", "giving Foe", "to strip Foe of the boost"),
        ("Transform (30; Magic; Ranged)", "Hero: Resistance -6", "to undo what was done to Hero"),
    ],
)
def test_it_nullifies_a_change_that_matters(power, use, why):
    me = hero(powers=ZAP | {"Hush": "Nullify (Magic; Ranged)"})
    scene = Scene(me, sheet("Foe", powers={"Spell": power}))
    scene.script([1], [f"turn: {use}"])
    Turn(OWN_TURN, scene.fight, scene["Foe"], 1, 0).play()
    label, given = best(scene, 0)
    assert label.startswith("Counter Foe's Spell") and given == why


def test_it_shields_an_ally_whom_the_foes_are_going_for():
    me = hero(powers={"Ward": "Defend (Ranged)"})
    scene = Scene([me, sheet("Pal")], [sheet("Foe"), sheet("Thug")])
    assert "Ward" not in best(scene, 0)[0]
    scene.give("Pal", "Bruised", 3)
    scene["Foe"].quarry = scene["Thug"].quarry = scene["Pal"].index
    assert best(scene, 0) == ("Ward, guarding Pal", "the enemy is going for Pal")


def test_it_waits_for_a_brawler_who_must_come_to_it():
    scene = placed(hero(powers=FIST), [0, 0], [55, 0])
    assert best(scene, 0) == (
        "Ready a standard action, for when a foe attacks",
        "to strike first when Foe attacks",
    )


def test_it_does_not_wait_for_one_who_can_shoot_or_for_ever():
    assert "Ready" not in best(placed(hero(powers=FIST), [0, 0], [55, 0], sheet("Foe", powers=ZAP)), 0)[0]
    assert "Fist" in played(placed(hero(powers=FIST), [0, 0], [85, 0]), 3)


def doored(me, at, foe_at, foe=None):
    scene = placed(me, at, foe_at, foe)
    for start, end, door in ((-200, -3, {}), (-3, 3, {"door": "shut"}), (3, 200, {})):
        keys = {"start": [0, start], "end": [0, end], "material": "wood", "thickness": 1}
        Wall.model_validate(keys | door).stage(scene.fight)
    return scene


def test_it_covers_the_door_that_an_unseen_foe_must_come_through():
    scene = doored(hero(powers=ZAP), [-15, 20], [10, 20], sheet("Foe", powers=ZAP))
    assert best(scene, 0)[0].startswith("Ready")


def test_it_goes_by_the_door_and_leaves_the_wall_alone():
    chosen = played(doored(hero(stats={"force": 15}, measures={"strength": 1}), [-2, 28], [2, 50]), 3)
    assert "through" not in chosen and "Foe" in chosen.rpartition("Close on")[2]
    blaster = hero(stats={"force": 15}, powers={"Zap": "Attack (Contact/Physical; Ranged)"})
    assert "through" not in best(doored(blaster, [-3, 6], [20, 20]), 0)[0]


def test_in_the_dark_it_takes_hold_of_a_foe_that_it_has_found():
    scene = Scene(hero(skills={"prowess": 5}), environments=["Total Darkness"], distance=3)
    scene.turn("Hero", "turn: Pinpoint", dice=[20])
    assert best(scene) == ("Disrupt Foe", "with a hand on them, there is no losing them")


def test_with_one_action_in_the_dark_it_attacks_and_does_not_look_again():
    scene = Scene(environments=["Total Darkness"], distance=3)
    scene.turn("Hero", "turn: Pinpoint", dice=[20])
    assert "Pinpoint" not in best(scene, 0)[0]


@pytest.mark.parametrize("foe", [{"utilities": ["Maneuver Immunity"]}, {"skills": {"prowess": 20}}])
def test_it_does_not_keep_trying_a_hopeless_maneuver(foe):
    me = hero(measures={"strength": 8})
    scene = placed(me, [0, 0], [4, 0], sheet("Foe", **foe), hazards=fire([25, 0]), open_sheets=False)
    tries = [each for each in played(scene, 4).split(" | ") if each.endswith(" Foe") or "Launch" in each]
    assert len([each for each in tries if "attack" not in each and "Charge" not in each]) <= 2


def test_a_shooter_does_not_throw_its_target_out_of_range():
    assert "Launch" not in played(placed(hero(measures={"strength": 10}, powers=ZAP), [0, 0], [4, 0]), 3)


@pytest.mark.parametrize(
    "power",
    [
        "Bestow (Force +4)",
        "Concealment (Cloaking; Enduring; Augmented)",
        "Environment (Advanced Hamper [Physical; Restrained/Bound]; Selective, Reduced Action)",
    ],
)
def test_it_does_not_recast_what_is_in_place(power):
    scene = Scene(hero(powers={"Trick": power}), sheet("Foe", stats={"resistance": 15, "defense": 15}))
    assert played(scene, 3).count("Trick") == 1
