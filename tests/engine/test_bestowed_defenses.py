"""The defensive extras on a Bestow."""

import pytest

from engine.sheets.drafting import problems
from tests.engine.test_zones import reload
from tests.scripted import Scene, sheet

PUNCH = "turn: Basic attack at Pal"


def gifted(power):
    scene = Scene([sheet("Pal"), sheet("Hero", powers={"Gift": power})])
    scene.turn("Hero", "turn: Gift, giving Pal")
    reload(scene)
    return scene


@pytest.mark.rule("defenses.bestowed")
def test_the_recipient_withstands_until_the_gift_ends():
    scene = gifted("Bestow (Resistance +2; Withstand; Reversible)")
    scene.turn("Foe", PUNCH, dice=[11, 19])
    assert scene.conditions("Pal") == {}
    scene.turn("Hero", "turn: Reverse Gift")
    scene.turn("Foe", PUNCH, dice=[11, 19])
    assert scene.conditions("Pal") == {"Tagged": 1}


@pytest.mark.parametrize(("stat", "answered"), [("Defense", True), ("Resistance", False)])
def test_a_miss_is_foiled_only_by_a_gift_of_defense(stat, answered):
    scene = gifted(f"Bestow ({stat} +2; Reflect)")
    scene.turn("Foe", PUNCH, dice=[1])
    assert ("Reflect, at Foe" in scene.offered("foil")) == answered


def test_a_bestow_that_lends_no_defense_cannot_take_them():
    hero = sheet("Hero", powers={"Gift": "Bestow (Force +2; Withstand)"}, budget={"pp": 200})
    assert "needs a Bestow that lends Defense" in " ".join(problems(hero))
