import pytest

from engine.combat.odds import attack_odds
from engine.combat.strike import Strike
from tests.engine.test_limits import BLAST, blaster, problems
from tests.scripted import Scene, sheet


def odds(scene):
    hero = scene["Hero"]
    return attack_odds(Strike(scene.fight, hero, scene["Foe"], hero.character.powers[1].whole, hero.spot))


@pytest.mark.rule("limit.contingent")
def test_contingent_on_its_own_check_hits_by_a_degree_less():
    scene = blaster("Contingent [Own Check]", extras="Accurate")
    assert odds(scene).hit == pytest.approx(odds(blaster("Quirk", extras="Accurate")).hit - 0.25)
    scene = blaster("Contingent [Own Check]")
    scene.turn("Hero", BLAST, dice=[15])
    assert scene.conditions("Foe") == {}
    scene.turn("Hero", BLAST, dice=[16, 20])
    assert scene.conditions("Foe") == {"Tagged": 1}


@pytest.mark.parametrize(("die", "down"), [(15, False), (16, True)])
def test_contingent_on_its_own_check_can_still_fell_a_minion(die, down):
    scene = blaster("Contingent [Own Check]", sheet("Foe", rank="minion"))
    assert odds(scene).tier4 == pytest.approx(0.25)
    scene.turn("Hero", BLAST, dice=[die])
    assert scene["Foe"].health.down == down


def test_contingent_on_resistance_leaves_a_tier_less():
    scene = blaster("Contingent [Target Resistance]", extras="Ranged")
    assert odds(scene).tier1 == pytest.approx(odds(blaster("Quirk", extras="Ranged")).tier2)
    scene.turn("Hero", BLAST, dice=[11, 5])
    assert "Dazed" in scene.conditions("Foe") and "Staggered" not in scene.conditions("Foe")


def test_contingent_on_its_own_check_needs_a_trait_that_has_one():
    assert "may hold only" in problems(utilities="Flight (Contingent [Own Check])")


@pytest.mark.parametrize(("feet", "modifier"), [(6, 8), (15, 6), (30, 3), (40, None)])
def test_focused_shortens_the_range_of_other_powers(feet, modifier):
    powers = {"Blast": "Attack (Ranged, Brutal; Focused 2)", "Dart": "Attack (Ranged)"}
    scene = Scene(sheet("Hero", powers=powers, measures={"scope": 2}), distance=feet)
    if modifier is None:
        scene.turn("Hero", "turn: Activate Blast")
        assert {"Blast at Foe", "Dart at Foe"} & set(scene.offered("turn", 1)) == {"Blast at Foe"}
    else:
        scene.turn("Hero", "turn: Activate Blast", "turn: Dart at Foe", dice=[1])
        assert scene.check("accuracy").modifier == modifier


@pytest.mark.parametrize(("attack", "dc"), [("Blast", 21), ("Dart", 23)])
def test_focused_shortens_the_scope_of_other_attacks(attack, dc):
    powers = {"Blast": "Attack (Ranged, Brutal; Focused 2)", "Dart": "Attack (Ranged)"}
    scene = Scene(sheet("Hero", powers=powers, measures={"range": 4}), distance=100)
    scene.turn("Hero", "turn: Activate Blast", f"turn: {attack} at Foe", dice=[1])
    assert scene.check("accuracy").dc == dc


@pytest.mark.parametrize("foe", ["Charge", "Supercharger"])
def test_restricted_pays_no_heed_to_names(foe):
    hero = sheet("Hero", powers={"Depth Charge": "Attack (Ranged, Brutal; Restricted [No Charges])"})
    scene = Scene(hero, sheet(foe), distance=30)
    scene.turn("Hero")
    assert [label for label in scene.offered("turn") if "Depth" in label] == [f"Depth Charge at {foe}"]
