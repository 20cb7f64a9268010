import pytest

from engine.combat.field import Spot
from engine.combat.movement import displace
from engine.combat.rounds import step
from engine.combat.strike import Strike
from engine.rules.environments.projections import projection_dc
from engine.rules.gear.bodies import gear_of
from engine.rules.gear.installations import grounds_of
from engine.rules.objects.demolition import zone_of
from engine.sheets.drafting import problems
from engine.sheets.encounter import Encounter
from tests.scripted import Scene, sheet

rule = pytest.mark.rule
INDOORS = Spot(5.0, 2.0)
PARTS = ["window", "inner door", "door", "inner wall", "wall"]


def base(features="Beacon", hero=None, **keys):
    return Scene(hero, sheet("Foe", installations={"Base": features}), installation="Base", **keys)


def stormed(features, hero=None, dice=(), **keys):
    scene = base(features, hero, **keys)
    scene.script(dice)
    displace(scene.fight, scene["Hero"], INDOORS)
    scene.used_up()
    return scene


def strike(scene, part):
    hero = scene["Hero"]
    body = scene[f"Base {part}"]
    return Strike(scene.fight, hero, body, hero.character.powers[-1].whole, body.spot)


def strengths(scene):
    return [(scene[f"Base {part}"].rank, strike(scene, part).resistance_bonus()) for part in PARTS]


@rule("scenery.installation", "scenery.section", "scenery.premises")
@pytest.mark.worked(41)
def test_each_part_has_its_own_strength():
    scene = base("Growth 4")
    assert strengths(scene) == [(2, 10), (3, 10), (4, 10), (4, 12), (4, 15)]
    assert scene["Base"].spot.x == 30 and scene["Foe"].character.size == -2


@pytest.mark.worked(113)
def test_fortified_raises_every_part_a_step():
    assert strengths(base("Fortified")) == [(3, 10), (4, 10), (4, 12), (4, 15), (4, 15)]


@rule("feature.upgrade")
def test_upgrade_raises_its_level():
    assert strike(base("Upgrade 2"), "door").resistance == 12


@pytest.mark.worked(114)
@pytest.mark.parametrize(("ranks", "feet"), [(1, 15), (2, 60), (3, 250)])
def test_grounds(ranks, feet):
    scene = base(f"Grounds {ranks}")
    assert grounds_of(scene.fight, gear_of(scene.fight, scene["Base"])) == feet


@rule("feature.weapon-systems", "feature.grounds")
def test_a_weapon_station_fires_on_the_grounds_once_a_round():
    scene = base("Grounds, Weapon Systems (Attack [Energy])")
    scene.turn("Foe", "turn: Have Base attack Hero", dice=[11, 10])
    assert "Dazed" in scene.conditions("Hero")
    scene.turn("Foe")
    assert not [label for label in scene.offered("turn") if label.startswith("Have")]


def test_an_intelligent_installation_fires_by_itself():
    scene = stormed("Intelligent, Weapon Systems (Attack)")
    scene.end_round("Foe", dice=[11, 10])
    assert "Dazed" in scene.conditions("Hero")


def test_a_defense_system_meets_an_intruder():
    assert "Dazed" in stormed("Defense System (Attack)", dice=[11, 10]).conditions("Hero")


@rule("feature.occupant-power", "scenery.occupant")
def test_occupant_power_lasts_while_indoors():
    scene = base("Occupant Power 2 (Force +2)")
    assert (scene["Foe"].health.force, scene["Hero"].health.force) == (12, 10)
    displace(scene.fight, scene["Foe"], Spot(-10.0, 0.0))
    assert scene["Foe"].health.force == 10


@rule("feature.power-dampener")
def test_a_dampener_can_be_defied_for_a_while():
    mage = sheet("Hero", powers={"Bolt": "Attack (Magic)"})
    scene = stormed("Power Dampener (Magic)", mage, hero_points=40)
    scene.turn("Hero", "turn: past the dampener", dice=[12])
    assert "Bolt at Foe" not in scene.offered("turn") and "Bolt at Foe" in scene.offered("turn", 1)
    scene.fight.round += 1
    scene.turn("Hero")
    assert "Bolt at Foe" not in scene.offered("turn") and scene.points("Hero") == 0


@rule("feature.environment")
def test_an_environment_fills_the_inside():
    scene = stormed("Environment (Advanced Impede Movement)")
    zones = [zone for zone in scene.fight.zones if zone.rule.key == "environment.impede-movement"]
    assert [zone.rule.ranks for zone in zones] == [10]
    assert zones[0].rule.zone_covers(zones[0], INDOORS) and not zones[0].rule.zone_covers(
        zones[0], Spot(-3, 0)
    )


@rule("feature.projection-blocker")
def test_a_projection_blocker_sets_a_dc_at_its_walls():
    assert projection_dc(base("Projection Blocker").fight, Spot(0.0, 5.0)) == 30


@rule("feature.purge")
def test_purge_counters_a_lasting_effect():
    scene = stormed("Purge (Fire)", sheet("Hero", powers={"Burn": "Attack (Fire; Repeatable)"}))
    scene.turn("Hero", "turn: Burn at Foe", dice=[11, 10])
    assert any(mark.form for mark in scene["Foe"].marks)
    scene.script([1])
    scene["Base"].marks[0].rule.mark_ticks(scene.fight, scene["Base"], scene["Base"].marks[0])
    assert not any(mark.form for mark in scene["Foe"].marks)


@rule("feature.personnel", "scenery.staff")
def test_personnel_join_their_owners_side():
    staff = base("Personnel 3 (Mundane, Staff 2)").fight.sides[1][1:]
    assert [(who.character.pl, who.rank) for who in staff] == [(6, 2)] * 2


@rule("feature.installation-power")
def test_an_installation_can_defend_itself():
    scene = base("Installation Power (Defend)")
    scene.end_round("Foe", dice=[18])
    assert strike(scene, "door").hit_dc() == 28


@pytest.mark.parametrize(("feature", "dice"), [("Installation Power (Create)", []), ("Self-Repairing", [12])])
def test_a_wrecked_door_comes_back(feature, dice):
    scene = base(feature)
    scene.give("Base door", "Wrecked")
    assert zone_of(scene.fight, scene["Base door"]) is None
    scene.end_round("Foe", dice=dice)
    assert zone_of(scene.fight, scene["Base door"]) is not None


def test_an_immunity_can_be_kept_to_the_doors():
    hero = sheet("Hero", powers={"Flame": "Attack (Fire)"})
    scene = base("Immunity (Doors, Minor Resistance Immunity [Fire])", hero)
    assert [strike(scene, part).resistance_bonus() for part in ("door", "window")] == [12, 10]


def test_an_encounter_reports_gear_that_nobody_has():
    sides = {
        "heroes": [{"sheet": sheet("A", installations={"Base": "Beacon"})}],
        "villains": [{"sheet": sheet("B")}],
    }
    found = Encounter.model_validate(sides | {"installation": "Bass", "without": "Hat"}).problems()
    assert len(found) == 2 and "Base" in found[0]


@rule("feature.computer")
def test_a_computer_aims_the_weapons():
    scene = stormed("Computer, Weapon Systems (Attack)")
    scene.end_round("Foe", dice=[11, 10])
    assert "Dazed" in scene.conditions("Hero")


def test_dual_size_leaves_the_outside_as_it_was():
    assert base("Dual Size 4")["Base"].spot.x == base()["Base"].spot.x


def test_an_immunity_kept_to_one_part_holds_three_times_as_much():
    hero = sheet("Hero", powers={"Flame": "Attack (Fire)"})
    scene = base("Immunity (Front Door, Minor Resistance Immunity [Fire])", hero)
    assert [strike(scene, part).resistance_bonus() for part in ("door", "inner door")] == [12, 10]
    gear = gear_of(scene.fight, scene["Base"])
    assert [each.allowance(gear) for each in gear.upgrade.holds] == [30]


def test_purge_is_a_hazard_to_a_creature_of_its_descriptor():
    scene = stormed("Purge (Fire)", sheet("Hero", tags="Fire"))
    scene.end_round("Foe", dice=[1, 10])
    assert scene.check("resistance").dc == 21 and "Dazed" in scene.conditions("Hero")


def test_a_weapon_system_with_an_area_catches_everyone_in_it():
    scene = base("Grounds, Weapon Systems (Attack [Burst Area])", [sheet("Hero"), sheet("Pal")])
    scene.turn("Foe", "turn: attack Hero, Pal", dice=[11, 10, 11, 10])
    assert "Dazed" in scene.conditions("Hero") and "Dazed" in scene.conditions("Pal")


def test_a_defense_system_may_not_have_an_area():
    found = problems(sheet("A", installations={"Base": "Defense System (Attack [Burst Area])"}))
    assert found == ["A Defense System strikes only whoever sets it off, so an Area would do nothing."]


@pytest.mark.parametrize(("growth", "force"), [("Beacon", 10), ("Growth 12", 12)])
def test_an_area_over_a_quarter_of_it_can_wreck_its_features(growth, force):
    hero = sheet("Hero", powers={"Boom": "Attack (Burst Area)"})
    scene = stormed(f"{growth}, Occupant Power 2 (Force +2)", hero)
    scene.script(answers=["turn: Boom"])
    scene.table.roll = lambda roll: 19 if roll.purpose == "accuracy" or roll.roller.side < 2 else 5
    scene["Foe"].spot = Spot(15.0, 2.0)
    scene.fight.queue = [0, 0]
    step(scene.fight)
    assert scene["Foe"].health.force == force
    assert "Bruised" in scene.conditions("Base door")
