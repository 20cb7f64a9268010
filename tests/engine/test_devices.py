import pytest

from tests.scripted import Scene, sheet

rule = pytest.mark.rule
SWORD = "Foe's Sword"
DISARM = [20, 1]  # the maneuver, and the check to negate it


def armed(options="Attack, Disarm, Take Away", features=(), name="Foe", **keys):
    sword = {"limits": [f"Removable ({options})"], "traits": ["Attack (Brutal)", "Force +2"]}
    return sheet(name, upgrades={"Sword": sword | {"features": list(features)}}, **keys)


def two(*features):
    foe = armed(features=features)
    foe["upgrades"]["Shield"] = {"limits": ["Removable (Attack, Disarm)"], "traits": ["Defense +2"]}
    foe["upgrades"]["Shield"]["features"] = list(features)
    return foe


@rule("maneuver.disarm", "limit.removable", "option.removable-disarm", "scenery.device", "scenery.loan")
def test_a_disarmed_device_serves_whoever_took_it():
    scene = Scene(villains=armed())
    assert scene["Foe"].health.force == 12
    scene.turn("Hero", "turn: Disarm Foe, and take", dice=DISARM)
    assert (scene["Hero"].health.force, scene["Foe"].health.force) == (12, 10)
    assert "Foe's Sword at Foe" in scene.offered("turn", 1)
    scene.turn("Foe", "turn: Disarm Hero, and take", dice=DISARM)
    assert (scene["Hero"].health.force, scene["Foe"].health.force) == (10, 12)


@rule("feature.constrained")
def test_a_constrained_device_is_no_use_to_a_thief():
    scene = Scene(villains=armed(features=["Constrained"]))
    scene.turn("Hero", "turn: Disarm Foe, and take", dice=DISARM)
    assert (scene["Hero"].health.force, scene["Foe"].health.force) == (10, 10)


@rule("maneuver.pick-up")
def test_a_flung_device_can_be_fetched():
    scene = Scene(villains=armed(), width=60)
    scene.turn("Hero", "turn: fling away", dice=DISARM)
    assert scene[SWORD].present() and scene[SWORD].spot.x == 30
    scene.turn("Foe", "turn: Go for", "turn: Pick up", dice=[1, 1])
    assert scene["Foe"].health.force == 12


@rule("feature.individual")
@pytest.mark.parametrize(("features", "defense"), [((), 10), (("Individual",), 12)])
def test_one_disarm_takes_all_that_are_not_individual(features, defense):
    scene = Scene(villains=two(*features))
    scene.turn("Hero", "turn: take Sword", dice=DISARM)
    assert (scene["Foe"].health.force, scene["Foe"].health.defense) == (10, defense)


@rule("option.removable-attack", "scenery.gear")
def test_a_device_has_its_own_stats_and_stops_when_wrecked():
    scene = Scene(villains=armed("Attack 2 [Resistance +1]", stats={"defense": 14, "resistance": 6}))
    scene.turn("Hero", "turn: at Foe's Sword", dice=[5, 8])
    accuracy = scene.check("accuracy")
    assert (accuracy.dc, accuracy.heroic, scene.check("resistance").modifier) == (15, 0, 6)
    assert "Wrecked" in scene.conditions(SWORD) and scene["Foe"].health.force == 10


def test_one_attack_roll_breaks_every_device():
    scene = Scene(villains=two())
    scene.turn("Hero", "turn: at Foe's Sword and", dice=[11, 2, 2])
    assert (scene["Foe"].health.force, scene["Foe"].health.defense) == (10, 10)


def test_a_device_without_the_attack_option_is_never_a_target():
    scene = Scene(villains=armed("Disarm"), width=12)
    scene.turn("Hero", "turn: fling away", dice=DISARM)
    assert not [label for label in scene.offered("turn", 1) if "at Foe's Sword" in label]


def test_a_dazed_device_must_be_restarted():
    scene = Scene(villains=armed())
    scene.give(SWORD, "Dazed")
    assert scene["Foe"].health.force == 10
    scene.turn("Foe", "turn: Restart")
    assert scene["Foe"].health.force == 12


@rule("option.removable-condition")
def test_a_condition_or_worse_switches_it_off():
    scene = Scene(villains=armed("Condition [Restrained]"))
    scene.give("Foe", "Bound")
    assert scene["Foe"].health.force == 10


@rule("option.removable-take-away")
def test_starting_without_a_device_pays_a_point_for_two():
    scene = Scene(armed("Take Away", name="Hero"), without="Sword")
    assert (scene["Hero"].health.force, scene["Hero"].seat.purse.owed) == (10, 15)


def test_a_device_taken_from_the_down_pays_a_point_for_five():
    scene = Scene([armed("Take Away", name="Hero"), sheet("Pal")])
    scene.give("Hero", "Stunned")
    scene.turn("Foe", "turn: Pick up", dice=[1])
    assert (scene["Foe"].health.force, scene["Hero"].seat.purse.owed) == (12, 6)


@rule("feature.immovable")
@pytest.mark.parametrize("strength", [14, 15])
def test_an_immovable_device_takes_strength(strength):
    scene = Scene(sheet("Hero", measures={"strength": strength}), armed("Take Away", ["Immovable"]))
    scene.give("Foe", "Stunned")
    scene.turn("Hero")
    assert ("Pick up Foe's Sword" in scene.offered("turn")) == (strength == 15)


@rule("feature.summonable")
def test_a_summonable_device_comes_when_called():
    scene = Scene(villains=armed("Attack", ["Summonable"]), without="Sword")
    scene.turn("Foe", "turn: Summon")
    assert scene["Foe"].health.force == 12


@rule("feature.immunity")
def test_a_device_has_immunities_of_its_own():
    hero = sheet("Hero", powers={"Flame": "Attack (Energy; Fire)"})
    scene = Scene(hero, armed(features=["Immunity (Major Resistance Immunity [Fire])"]))
    scene.turn("Hero", "turn: Flame at Foe's Sword", dice=[11, 19])
    assert scene.check("resistance").circumstance == 5


@rule("feature.self-repairing")
def test_a_self_repairing_device_works_again():
    scene = Scene(villains=armed(features=["Self-Repairing"]))
    scene.give(SWORD, "Wrecked")
    assert scene["Foe"].health.force == 10
    scene.end_round("Hero", dice=[12])
    assert scene["Foe"].health.force == 12


@rule("feature.defense-system")
def test_a_defense_system_strikes_a_thief():
    scene = Scene(villains=armed(features=["Defense System (Attack [Energy])"]))
    scene.turn("Hero", "turn: Disarm Foe, and take", dice=[*DISARM, 11, 10, 1])
    assert "Dazed" in scene.conditions("Hero")


def test_a_defense_system_can_answer_an_attack_instead():
    scene = Scene(villains=armed(features=["Defense System (Attack, Attacked)"]))
    scene.turn("Hero", "turn: at Foe's Sword", dice=[1, 11, 10, 1])
    assert "Dazed" in scene.conditions("Hero")


@rule("feature.intelligent")
def test_an_intelligent_device_fights_from_the_ground():
    scene = Scene(villains=armed(features=["Intelligent"]), width=6)
    scene.turn("Hero", "turn: fling away", dice=DISARM)
    scene.turn("Foe", "turn: Have Foe's Sword attack Hero", dice=[11, 10])
    assert "Dazed" in scene.conditions("Hero")


@rule("advantage.improved-smash")
def test_improved_smash_hits_the_foe_and_one_individual_device_a_rank():
    scene = Scene(sheet("Hero", advantages=["Improved Smash"]), two("Individual"))
    scene.turn("Hero", "turn: Basic attack at Foe", dice=[13, 10, 2])
    assert "Dazed" in scene.conditions("Foe") and "Wrecked" in scene.conditions(SWORD)
    assert scene.conditions("Foe's Shield") == {}


@rule("advantage.weapon-break")
def test_weapon_break_answers_a_miss_while_defending():
    scene = Scene(sheet("Hero", advantages=["Weapon Break"]), armed())
    scene.turn("Hero", "turn: Defend", dice=[15])
    scene.turn("Foe", "turn: Sword at Hero", "weapon break: Basic attack", dice=[2, 11, 2])
    assert "Wrecked" in scene.conditions(SWORD)


def test_disarm_can_pass_the_device_to_an_ally():
    scene = Scene([sheet("Hero"), sheet("Pal")], armed(), distance=3)
    scene.turn("Hero", "turn: pass Sword to Pal", dice=DISARM)
    assert [scene[name].health.force for name in ("Hero", "Pal", "Foe")] == [10, 12, 10]


def test_a_device_can_be_lent_and_that_is_no_complication():
    scene = Scene([armed(name="Hero"), sheet("Pal")])
    scene.turn("Hero", "turn: Pass Hero's Sword to Pal", dice=[1])
    assert (scene["Hero"].health.force, scene["Pal"].health.force) == (10, 12)
    assert scene["Hero"].seat.purse.owed == 0


@pytest.mark.parametrize(("answer", "holder"), [("Pick up Box", "Hero"), ("Pass Box to Pal", "Pal")])
def test_a_light_object_can_be_picked_up(answer, holder):
    things = [{"name": "Box", "at": [-3, 0], "mass": -1}, {"name": "Safe", "at": [-3, 0], "mass": 4}]
    scene = Scene([sheet("Hero"), sheet("Pal")], objects=things)
    scene.turn("Hero", f"turn: {answer}", dice=[1])
    assert scene["Box"].mark_of("maneuver.drag", scene[holder].index)
    assert "Pick up Safe" not in scene.offered("turn")


def test_someone_without_their_gun_does_not_count_as_shooting():
    gun = {"Gun": {"limits": "Removable (Disarm)", "traits": "Attack (Ranged)"}}
    scene = Scene(villains=sheet("Foe", upgrades=gun))
    assert (scene["Hero"].health.status.shoots, scene["Foe"].health.status.shoots) == (False, True)
    scene.turn("Hero", "turn: Disarm Foe, and take", dice=DISARM)
    assert (scene["Hero"].health.status.shoots, scene["Foe"].health.status.shoots) == (True, False)
