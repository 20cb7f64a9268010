"""Lethal, Nonlethal and Ally Immunity."""

import pytest

from engine.combat.strike import Strike
from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from engine.sheets.drafting import problems
from tests.scripted import Scene, sheet


def attacked(*utilities, attack="Attack (Energy; Fire)", **keys):
    return Scene(sheet("Hero", utilities=list(utilities)), sheet("Foe", powers={"Zap": attack}), **keys)


@pytest.mark.rule("immunity.lethal-immunity")
def test_lethal_damage_is_nonlethal_to_the_unkillable():
    scene = attacked("Lethal Immunity (Cold)", lethality="gritty")
    scene.turn("Foe", "turn: Zap at Hero", dice=[11, 3])
    assert "Staggered" in scene.conditions("Hero") and "Dying" not in scene.conditions("Hero")


@pytest.mark.rule("immunity.lethal-immunity")
def test_the_bane_is_lethal_passes_immunities_and_pays_once():
    scene = attacked("Lethal Immunity (Fire)", "Total Defense Immunity (Energy)")
    scene.turn("Foe", "turn: Zap at Hero", dice=[11, 3])
    scene.turn("Foe", "turn: Zap at Hero", dice=[1])
    assert {"Wounded", "Dying"} <= set(scene.conditions("Hero"))
    assert scene["Hero"].seat.purse.owed == 20


def test_lethal_immunity_needs_a_bane_and_excludes_nonlethal():
    assert problems(sheet("Hero", utilities=["Lethal Immunity"]))
    assert problems(sheet("Hero", utilities=["Lethal Immunity (Fire)", "Nonlethal Immunity"]))


@pytest.mark.rule("immunity.nonlethal-immunity")
@pytest.mark.parametrize(("strength", "bonus", "vp"), [("Minor", 12, 2), ("Major", 15, 5)])
def test_nonlethal_immunity_helps_against_nonlethal_attacks(strength, bonus, vp):
    scene = attacked(f"Nonlethal Immunity ({strength})")
    scene.turn("Foe", "turn: Zap at Hero", dice=[11, 19])
    assert scene.check("resistance").total(0) == bonus
    assert worth(read(f"Nonlethal Immunity ({strength})")) == vp


@pytest.mark.rule("immunity.nonlethal-immunity")
@pytest.mark.parametrize("strength", ["Major", "Total"])
def test_anyone_may_strike_to_kill_and_nothing_is_owed(strength):
    scene = attacked(f"Nonlethal Immunity ({strength})")
    scene.turn("Foe", "turn: Zap at Hero", "lethal: kill", dice=[11, 8])
    assert "Injured" in scene.conditions("Hero") and scene.points("Hero") == 0


def test_total_nonlethal_immunity_ignores_the_merciful():
    scene = attacked("Nonlethal Immunity (Total)")
    scene.turn("Foe", "turn: Zap at Hero", dice=[11])
    assert scene.conditions("Hero") == {}


@pytest.mark.rule("immunity.ally-immunity")
@pytest.mark.parametrize(
    ("whom", "safe"),
    [("Bob", [False, True]), ("1", [True, False]), ("5", [True, True]), ("5, League", [False, True])],
)
def test_ally_immunity_covers_those_named_or_counted(whom, safe):
    heroes = [
        sheet("Hero", utilities=[f"Ally Immunity ({whom})"]),
        sheet("Ann"),
        sheet("Bob", tags=["League"]),
    ]
    scene = Scene(heroes, sheet("Foe", tags=["League"]))
    attackers = [scene[name] for name in ("Ann", "Bob", "Foe")]
    strikes = [
        Strike(scene.fight, who, scene["Hero"], who.character.basic_attack(), who.spot) for who in attackers
    ]
    assert [strike.untouchable for strike in strikes] == [*safe, False]


def test_an_allys_attack_does_no_harm_in_a_foes_hands():
    scene = Scene([sheet("Hero", utilities=["Ally Immunity"]), sheet("Ann", powers={"Zap": "Attack"})])
    zap = scene["Ann"].character.forms["Zap"]
    assert Strike(scene.fight, scene["Foe"], scene["Hero"], zap, scene["Foe"].spot).untouchable


@pytest.mark.worked(99)
def test_ally_immunity_doubles_in_price_for_five_times_the_people():
    assert [worth(read(f"Ally Immunity ({count})")) for count in (1, 5, 6, 25, 125, 625)] == [
        1,
        2,
        4,
        4,
        8,
        16,
    ]


def test_ally_immunity_keeps_out_an_area_that_is_meant_for_foes():
    ann = sheet("Ann", powers={"Warp": "Transform (Burst Area)"})
    scene = Scene([sheet("Hero", utilities=["Ally Immunity (Ann)"]), ann])
    scene.turn("Ann", "turn: Hero, Foe: Force -2", dice=[1])
    assert (scene["Hero"].health.force, scene["Foe"].health.force) == (10, 8)
