"""Flaws on effects other than Attack, and on Range."""

import pytest

from engine.combat.field import Spot
from engine.combat.marks import end
from engine.rules.senses.disbelief import BELIEF
from tests.engine.test_flaws import uses
from tests.flawed import armed, faults_of
from tests.scripted import Scene, sheet


@pytest.mark.rule("flaw.empathic")
def test_an_empathic_transform_changes_its_user_for_as_long_as_the_foe():
    scene = armed("Transform (20; Empathic)")
    scene.turn("Hero", "turn: Foe: Force -4", dice=[1])
    assert (scene["Hero"].health.force, scene["Foe"].health.force) == (6, 6)
    end(scene.fight, scene["Foe"], scene["Foe"].mark_of("effect.transform"))
    assert scene["Hero"].health.force == 10


@pytest.mark.rule("flaw.selfish")
def test_a_selfish_transform_reworks_only_its_user():
    labels = uses(armed("Transform (Selfish)"))
    assert labels and all("on Hero" in label for label in labels)


@pytest.mark.rule("flaw.feedback")
@pytest.mark.parametrize(("seen_through", "felt"), [(True, {"Bruised": 1}), (False, {})])
def test_an_illusion_feeds_back_when_it_is_seen_through(seen_through, felt):
    scene = armed("Illusion (Feedback)", skills={"deception": 10})
    scene.turn("Hero", "turn: Zap: Feint", dice=[15])
    if seen_through:
        BELIEF.found(scene.fight, scene["Foe"], scene["Foe"].mark_of(BELIEF.key))
    else:
        end(scene.fight, scene["Hero"], scene["Hero"].mark_of("effect.illusion"))
    assert scene.conditions("Hero") == felt


@pytest.mark.rule("flaw.resistible")
@pytest.mark.parametrize(("die", "hindered"), [(10, True), (11, False)])
def test_one_check_frees_a_foe_from_every_effect_of_a_resistible_environment(die, hindered):
    effects = "Basic Impede Movement [Ground], Basic Impede Projectiles"
    scene = armed(f"Environment ({effects}; Resistible [Mental Resistance])")
    scene.turn("Hero", "turn: ft around where Hero is", dice=[die])
    fight, foe = scene.fight, scene["Foe"]
    assert [zone.rule.rank_at(fight, zone, foe.spot, foe) > 0 for zone in fight.zones] == [hindered] * 2


@pytest.mark.rule("flaw.fades")
def test_range_can_fade():
    hero = sheet("Hero", powers={"Zap": "Attack (Ranged; Fades [Range])"}, measures={"range": 3})
    scene = Scene(hero)
    scene["Foe"].spot = Spot(scene["Hero"].spot.x + scene["Hero"].health.reach(True) * 0.8, 0.0)
    bonuses = []
    for _ in range(3):
        scene.turn("Hero", "turn: Zap at Foe", dice=[1])
        bonuses.append(scene.check("accuracy").modifier)
    assert bonuses == [10, 8, 5]
    assert not faults_of("Attack (Fades [Range])", measures={"range": 1})
