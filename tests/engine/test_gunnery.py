"""Split fire, and areas that engulf an installation."""

import pytest

from engine.combat.field import Spot
from engine.combat.rounds import step
from tests.engine.test_installations import base, stormed
from tests.scripted import sheet


@pytest.mark.parametrize(
    ("extra", "how", "accuracy"),
    [("Multiattack", "split at -2", 8), ("Split", "split at -2", 8), ("Forked", "forked", 10)],
)
def test_a_weapon_system_splits_its_fire_between_foes_far_apart(extra, how, accuracy):
    scene = base(f"Grounds, Weapon Systems (Attack [{extra}])", [sheet("Hero"), sheet("Pal")])
    scene["Pal"].spot = Spot(-5.0, 14.0)
    scene.turn("Foe", f"turn: {how}", dice=[15, 10, 15, 10])
    assert scene.check("accuracy").modifier == scene.check("accuracy", 1).modifier == accuracy
    assert "Dazed" in scene.conditions("Hero") and "Dazed" in scene.conditions("Pal")


@pytest.mark.parametrize(("growth", "shared"), [("Beacon", True), ("Growth 12", False)])
def test_one_resistance_die_serves_an_engulfed_installation(growth, shared):
    scene = stormed(growth, sheet("Hero", powers={"Boom": "Attack (Burst Area)"}))
    scene.script(answers=["turn: Boom"])
    scene.table.roll = lambda roll: 15 if roll.purpose == "accuracy" else 5 + roll.roller.index % 10
    scene["Foe"].spot = Spot(15.0, 2.0)
    scene.fight.queue = [0, 0]
    step(scene.fight)
    rolls = [
        each for each in scene.fight.log if each.get("purpose") == "resistance" and "Base" in each["actor"]
    ]
    assert len(rolls) > 1 and (len({each["die"] for each in rolls}) == 1) == shared
    assert len({each["total"] for each in rolls}) > 1
