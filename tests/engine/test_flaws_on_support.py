"""Flaws on powers that make, mend, lend or undo, and on measures."""

import pytest

from engine.combat.afflict import commit
from engine.combat.field import Spot
from engine.combat.modes import NONE, TOTAL
from engine.combat.sight import concealment
from engine.combat.targeting import cover
from engine.combat.terrain import barrier_on
from engine.rules.objects.weapons import weapons
from tests.engine.test_counters import guarded, shielded
from tests.flawed import armed, faults_of
from tests.scripted import Scene, sheet

RESISTIBLE = "Resistible [Mental Resistance]"
PUNCH = "turn: Basic attack at Hero"


@pytest.mark.rule("flaw.resistible")
@pytest.mark.parametrize(("die", "level"), [(10, TOTAL), (11, NONE)])
def test_a_foe_who_resists_a_creation_ignores_it(die, level):
    scene = Scene(sheet("Hero", powers={"Zap": f"Create (Augmented; {RESISTIBLE})"}), distance=30)
    scene.turn("Hero", "turn: an opaque wall against Foe", dice=[die])
    fight, hero, foe = scene.fight, scene["Hero"], scene["Foe"]
    assert cover(fight, foe, foe.health.status.attacks[0], foe.spot, hero.spot) == level
    assert concealment(fight, foe, foe.spot, hero, hero.spot) == level
    assert (barrier_on(fight, foe.spot, hero.spot, foe) is None) == (level == NONE)
    assert barrier_on(fight, hero.spot, foe.spot, hero) is not None


@pytest.mark.rule("flaw.resistible")
@pytest.mark.parametrize(("die", "bonus"), [(10, 2), (11, 0)])
def test_a_foe_who_resists_a_gift_ignores_its_stats(die, bonus):
    scene = armed(f"Bestow (Accuracy +2, Defense +2; {RESISTIBLE})")
    scene.turn("Hero", "turn: giving Hero", dice=[die])
    scene.turn("Foe", PUNCH, dice=[1])
    assert scene.check("accuracy").dc == 21 + bonus
    scene.turn("Hero", "turn: Basic attack at Foe", dice=[1])
    assert scene.check("accuracy").modifier == 10 + bonus


@pytest.mark.rule("flaw.resistible")
@pytest.mark.parametrize(("dice", "stands"), [([10, 18], False), ([11], True)])
def test_a_foe_may_resist_having_its_power_nullified(dice, stands):
    scene = shielded(f"Nullify (Magic; {RESISTIBLE})")
    scene.turn("Hero", "turn: Counter Foe's Wall", dice=dice)
    assert bool(guarded(scene)) == stands


@pytest.mark.rule("flaw.resistible")
@pytest.mark.parametrize(("dice", "hurt"), [([12, 10, 19], False), ([12, 11, 19, 8], True)])
def test_a_foe_may_resist_having_its_attack_nullified(dice, hurt):
    scene = armed(f"Nullify ({RESISTIBLE})")
    scene.turn("Foe", PUNCH, "counter: with Zap", dice=dice)
    assert bool(scene.conditions("Hero")) == hurt


@pytest.mark.rule("flaw.resistible")
@pytest.mark.parametrize(
    ("source", "dice", "left"), [("Foe", [11], 1), ("Foe", [10, 19], 0), (None, [19], 0)]
)
def test_healing_is_resisted_by_whoever_did_the_harm(source, dice, left):
    power = f"Healing (Simple 2 [Tools], Ranged; {RESISTIBLE})"
    scene = armed(power, allies=[sheet("Ally")], skills={"treatment": 10})
    scene.give("Ally", "Bruised", source=source)
    scene.turn("Hero", "turn: Zap, to Speed Recovery", dice=dice)
    assert len(scene.conditions("Ally")) == left


@pytest.mark.rule("flaw.empathic")
def test_an_empathic_trip_floors_its_user_for_as_long_as_the_foe():
    scene = armed("Exert (Trip; Empathic)")
    scene.turn("Hero", "turn: Zap", dice=[19, 1])
    assert scene.conditions("Hero") == scene.conditions("Foe") == {"Prone": 1}
    commit(scene.fight, scene["Foe"], [])
    scene.turn("Hero")
    assert scene.conditions("Hero") == {}


@pytest.mark.rule("flaw.empathic")
def test_an_empathic_nullify_takes_on_the_transformation_that_it_ends():
    foe = sheet("Foe", powers={"Warp": "Transform (20)"})
    scene = armed("Nullify (Broad, Ranged; Empathic)", foe, [sheet("Ally")])
    scene["Ally"].spot = scene["Hero"].spot
    scene["Foe"].spot = Spot(scene["Hero"].spot.x + 3, scene["Hero"].spot.y)
    scene.turn("Foe", "turn: Ally: Force -4", dice=[1])
    scene.turn("Hero", "turn: Counter Foe's Warp", dice=[19])
    assert (scene["Hero"].health.force, scene["Ally"].health.force) == (6, 10)


@pytest.mark.rule("flaw.fades")
def test_scope_fades_for_that_power_alone():
    powers = {"Zap": "Attack (Ranged; Fades 4 [Scope])"}
    scene = Scene(sheet("Hero", powers=powers, measures={"range": 5, "scope": 4}), distance=300)
    checks = []
    for _ in range(2):
        scene.turn("Hero", "turn: Zap at Foe", dice=[1])
        checks.append(scene.check("accuracy"))
    assert checks[1].chance() < checks[0].chance()
    assert scene["Hero"].character is scene["Hero"].base


@pytest.mark.rule("flaw.lessened")
def test_lessened_speed_rules_out_the_longer_moves():
    def moves(flaw):
        hero = sheet("Hero", powers={"Zap": f"Exert (Self; Reduced Action{flaw})"}, measures={"speed": 4})
        scene = Scene(hero, distance=300)
        scene.turn("Hero")
        return [label for label in scene.offered("turn") if label.startswith("Zap")]

    assert len(moves("; Lessened 4 [Speed]")) < len(moves(""))


@pytest.mark.rule("flaw.side-effect")
def test_a_power_with_no_check_backfires_when_it_is_countered():
    scene = armed("Bestow (Force +1; Side Effect)", sheet("Foe", powers={"Void": "Nullify (Augmented)"}))
    scene.turn("Hero", "turn: giving Hero", "counter: outright", dice=[19, 10])
    assert "Bruised" in scene.conditions("Hero")


@pytest.mark.rule("flaw.invested")
def test_a_defender_can_be_invested_in_an_ally():
    scene = armed("Defend (Increased Duration; Invested)", allies=[sheet("Ally")])
    scene["Ally"].spot = scene["Hero"].spot
    scene.turn("Hero", "turn: Zap", dice=[15])
    assert scene["Hero"].out == "invested"


@pytest.mark.rule("flaw.resistible")
def test_a_created_weapon_is_resistible_too():
    scene = armed(f"Create (Brutal; {RESISTIBLE})")
    hero = scene["Hero"]
    assert "Resistible" in weapons(hero, hero.character.powers[1].whole)[0]


@pytest.mark.parametrize(
    "power",
    [
        "Exert (Fades [Strength])",
        "Transform (Fades [Quickness])",
        "Perceive (Fades [Perception])",
        "Illusion (Empathic)",
        "Create (Side Effect)",
        "Aid (Selfish)",
    ],
)
def test_the_book_allows_it(power):
    assert not faults_of(power, measures={"strength": 1, "quickness": 1})
