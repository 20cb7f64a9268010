"""Extras, flaws and limits on the Environment, Illusion and Concealment effects."""

import pytest

from engine.combat.field import Spot
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.movement import displace, stride
from tests.engine.hiding import level, offers, shroud_hero
from tests.flawed import armed, faults_of
from tests.scripted import Scene, sheet

ROUND_HERO = "turn: 30 ft around where Hero is"
PUNCH = "turn: Basic attack at Hero"
SLY = {"skills": {"deception": 10, "stealth": 10}}
FAR = Spot(200, 0)


def hampering(modifiers, **keys):
    return armed(f"Environment (Advanced Hamper; Selective, {modifiers})", **keys)


def place(scene, name, spot):
    displace(scene.fight, scene[name], spot)


@pytest.mark.parametrize(
    ("modifiers", "dice", "left"),
    [
        ("Subtle", [6], "Impaired"),
        ("Subtle", [5], "Disabled"),
        ("Brutal", [6], "Disabled"),
        ("Capped", [1], "Impaired"),
        ("Mundane", [1], "Impaired"),
        ("Immediate", [10, 10], "Disabled"),
        ("Immediate", [10, 11], "Impaired"),
    ],
)
def test_the_degrees_of_a_hamper(modifiers, dice, left):
    scene = hampering(modifiers)
    scene.turn("Hero", ROUND_HERO, dice=dice)
    assert scene.conditions("Foe") == {left: 1}


@pytest.mark.parametrize(("die", "left"), [(10, "Disabled"), (11, "Impaired")])
def test_a_progressive_hamper_is_checked_once_more(die, left):
    scene = hampering("Progressive")
    scene.turn("Hero", ROUND_HERO, dice=[10])
    scene.turn("Foe", dice=[die])
    scene.turn("Foe")
    assert scene.conditions("Foe") == {left: 1}


def test_a_hamper_feeds_absorb():
    scene = hampering("Absorb")
    scene.turn("Hero", ROUND_HERO, "foil: Absorb", dice=[4, 10])
    assert scene.check("absorb").modifier == 7


@pytest.mark.rule("flaw.empathic")
def test_an_empathic_hamper_is_shared_while_a_foe_has_it():
    scene = hampering("Empathic")
    scene.turn("Hero", ROUND_HERO, dice=[1])
    place(scene, "Hero", FAR)
    assert scene.conditions("Hero") == {"Disabled": 1}
    place(scene, "Foe", FAR)
    assert scene.conditions("Hero") == {}


def test_empathic_hindrances_follow_their_maker_out():
    scene = armed(
        "Environment (Basic Impede Movement, Basic Restrict Sense; Empathic)", allies=[sheet("Ally")]
    )
    usual = stride(scene.fight, scene["Hero"])
    scene.turn("Hero", ROUND_HERO)
    place(scene, "Hero", FAR)
    place(scene, "Ally", Spot(205, 0))
    assert stride(scene.fight, scene["Hero"]) < usual == stride(scene.fight, scene["Ally"])
    assert (level(scene, "Ally", "Hero"), level(scene, "Hero", "Ally")) == (PARTIAL, NONE)


@pytest.mark.parametrize(("flaw", "fliers"), [("Selfish", [True, False]), ("Selfless", [False, True])])
def test_whom_a_helpful_environment_serves(flaw, fliers):
    scene = armed(f"Environment (Advanced Bestow Movement [Flight]; {flaw})", allies=[sheet("Ally")])
    scene.turn("Hero", ROUND_HERO)
    assert [scene[name].kit.flies for name in ("Hero", "Ally")] == fliers


@pytest.mark.parametrize("modifier", ["Sense-dependent", "Conditional [Dazed]"])
def test_an_environment_spares_those_whom_it_cannot_be_used_on(modifier):
    scene = hampering(modifier, foes=[sheet("Foe"), sheet("Crony")])
    scene.give("Foe", "Dazed")
    scene.give("Crony", "Unaware")
    scene.turn("Hero", "turn: 30 ft around where", dice=[10])
    assert "Impaired" in scene.conditions("Foe") and "Impaired" not in scene.conditions("Crony")


def test_divisible_sends_an_effect_elsewhere():
    scene = armed("Environment (Basic Cover, Basic Impede Movement; Divisible)")
    scene.turn("Hero", ROUND_HERO, "divide effects: Foe")
    assert [zone.spot for zone in scene.fight.zones] == [scene["Hero"].spot, scene["Foe"].spot]


def test_a_repeatable_environment_is_laid_again():
    scene = armed("Environment (Advanced Cover; Repeatable)")
    scene.turn("Hero", ROUND_HERO)
    place(scene, "Hero", FAR)
    scene.turn("Hero")
    assert [zone.spot.x for zone in scene.fight.zones] == [FAR.x]


def test_an_environment_feeds_back_from_whom_it_was_laid_round():
    scene = armed("Environment (Advanced Extend Sense; Feedback)")
    scene.turn("Hero", "turn: 30 ft around Hero")
    scene.turn("Foe", PUNCH, dice=[11, 10])
    assert scene.conditions("Hero")["Bruised"] == 2


def test_an_insidious_environment_cannot_be_ended_until_it_tells():
    scene = armed(
        "Environment (Advanced Impede Projectiles; Insidious)",
        sheet("Foe", powers={"Hush": "Nullify (Broad)"}),
    )
    scene.turn("Hero", ROUND_HERO)
    scene.turn("Foe", PUNCH, dice=[1])
    assert not offers(scene, "Counter Hero's Zap")
    scene.turn("Foe")
    assert offers(scene, "Counter Hero's Zap")


@pytest.mark.parametrize(
    ("power", "answers", "dice"),
    [
        ("Environment (Basic Restrict Sense; Aggravated)", [ROUND_HERO], []),
        ("Illusion (Aggravated)", ["turn: Zap: Feint"], [19]),
    ],
)
def test_they_can_be_aggravated(power, answers, dice):
    foe = sheet("Foe", complications=[{"name": "Dread", "condition": "Weakened"}])
    scene = Scene(sheet("Hero", powers={"Zap": power}, **SLY), foe, hero_points=90)
    scene.turn("Hero", *answers, "aggravate: Dread", dice=dice)
    assert "Weakened" in scene.conditions("Foe")


@pytest.mark.parametrize(
    ("power", "answer"),
    [
        ("Environment (Basic Restrict Sense; Withstand)", ROUND_HERO),
        ("Illusion (Selective, Withstand)", "turn: hide everything"),
    ],
)
def test_their_concealment_carries_defensive_extras(power, answer):
    scene = armed(power)
    scene.turn("Hero", answer)
    scene.turn("Foe", PUNCH, dice=[16, 19])
    assert scene.conditions("Hero") == {}


@pytest.mark.parametrize(
    ("power", "words"),
    [
        ("Environment (Advanced Cover; Empathic)", "an effect that hinders"),
        ("Environment (Advanced Cover; Mundane)", "Hamper"),
        ("Environment (Advanced Cover; Penetrating)", "Hamper"),
        ("Environment (Basic Hamper; Brutal)", "Advanced Hamper"),
        ("Environment (Advanced Hamper; Selfish)", "an effect that helps"),
        ("Environment (Advanced Hamper; Reflect)", "cover or concealment"),
        ("Concealment (Additional [Cloaking])", "another type"),
        ("Concealment (Short)", "afresh for free"),
        ("Concealment (Mundane)", "no degrees"),
    ],
)
def test_what_they_must_have(power, words):
    assert words in faults_of(power)


# Illusion


def test_reliable_and_continual_work_on_an_illusion():
    scene = armed("Illusion (Reliable, Continual)", **SLY)
    scene.turn("Hero", "turn: Zap: Feint", dice=[12])
    scene.fight.round += 1
    scene.turn("Hero", "turn: Zap: Feint", dice=[1])
    assert (scene.check("manipulate").heroic, scene.check("manipulate").lowest_die) == (2, 12)


@pytest.mark.parametrize(
    ("modifier", "dice", "out"),
    [
        ("Subtle", [19], True),
        ("Capped", [19], False),
        ("Subtle", [8], False),
        ("Immediate", [8, 9, 9, 9, 9], True),
    ],
)
def test_an_illusions_degrees_force_a_surrender(modifier, dice, out):
    scene = armed(f"Illusion ({modifier})", sheet("Foe", rank="elite"), **SLY)
    scene.turn("Hero", "turn: Zap: Feint", dice=dice)
    assert (scene["Foe"].out == "surrendered") == out


def test_a_progressive_illusion_builds_up_to_one():
    scene = armed("Illusion (Progressive)", sheet("Foe", rank="elite"), **SLY)
    scene.turn("Hero", "turn: Zap: Feint", dice=[13])
    assert scene["Foe"].present()
    scene.turn("Foe", dice=[8])
    assert scene["Foe"].out == "surrendered"


def test_a_repeatable_illusion_manipulates_again():
    scene = armed("Illusion (Repeatable)", **SLY)
    scene.turn("Hero", "turn: Zap: Feint", dice=[1])
    scene.turn("Hero", dice=[19])
    assert "Vulnerable" in scene.conditions("Foe")


def test_a_contagious_illusion_passes_to_a_newcomer():
    scene = armed("Illusion (Contagious)", [sheet("Foe"), sheet("Crony")], **SLY)
    place(scene, "Crony", Spot(400, 0))
    scene.turn("Hero", "turn: Zap: Feint", dice=[19])
    scene.script([19])
    place(scene, "Crony", scene["Foe"].spot)
    assert "Vulnerable" in scene.conditions("Crony")


@pytest.mark.parametrize(("modifier", "open_to"), [("Subtle", False), ("Penetrating", True)])
def test_an_illusion_pierces_immunities(modifier, open_to):
    scene = armed(f"Illusion ({modifier})", sheet("Foe", utilities=["Immunity (Total Resistance; Mental)"]))
    scene.turn("Hero")
    assert offers(scene, "Zap: Feint") == open_to


@pytest.mark.parametrize(("flaw", "hidden"), [("Selfish", [TOTAL, NONE]), ("Selfless", [NONE, TOTAL])])
def test_whom_an_illusion_hides(flaw, hidden):
    scene = armed(f"Illusion ({flaw})", allies=[sheet("Ally")])
    scene.turn("Hero", "turn: hide everything")
    assert [level(scene, name, "Foe") for name in ("Hero", "Ally")] == hidden
    assert offers(scene, "Zap: Feint") == (flaw == "Selfish")


# Concealment


@pytest.mark.parametrize(("modifier", "stealth"), [("Lessened 2", [8, 8]), ("Fades", [9, 8])])
def test_concealment_penalizes_stealth(modifier, stealth):
    scene = shroud_hero(armed(f"Concealment ({modifier})", **SLY))
    scene.turn("Hero", "turn: Use Zap")
    for rank in stealth:
        scene.turn("Hero", "turn: Elude", dice=[1])
        assert scene.check("elude").modifier == rank


def test_concealment_lends_its_extras_to_elude():
    scene = shroud_hero(armed("Concealment (Reduced Action, Reliable, Simple [Movement])", **SLY))
    scene.give("Hero", "Restrained", origin="test")
    scene.turn("Hero", "turn: Use Zap", "turn: Elude", dice=[1])
    assert (scene.check("elude").heroic, scene.check("elude").penalty) == (2, 0)
    assert offers(scene, "Back away", nth=2)


@pytest.mark.parametrize(("extra", "hidden"), [("Subtle", NONE), ("Additional [Blending]", PARTIAL)])
def test_a_clear_sense_must_beat_every_type(extra, hidden):
    scene = armed(f"Concealment ({extra})", allies=[sheet("Ally", utilities=["Clear (Vision; Cloaking)"])])
    scene.turn("Hero", "turn: Use Zap")
    assert level(scene, "Hero", "Ally") == hidden


def test_allies_see_through_selective_concealment():
    scene = armed("Concealment (Selective, Augmented)", allies=[sheet("Ally")])
    scene.turn("Hero", "turn: Use Zap")
    assert (level(scene, "Hero", "Ally"), level(scene, "Hero", "Foe")) == (NONE, FULL)


def test_limited_concealment_hides_from_only_some():
    scene = armed(
        "Concealment (Limited 10 [Against lower rank])", [sheet("Foe"), sheet("Thug", rank="elite")]
    )
    scene.turn("Hero", "turn: Use Zap")
    assert (level(scene, "Hero", "Foe"), level(scene, "Hero", "Thug")) == (NONE, PARTIAL)


def test_independent_concealment_hides_its_owner():
    scene = armed("Concealment (Independent)")
    scene.turn("Hero", "turn: Use Zap")
    assert level(scene, "Hero", "Foe") == PARTIAL


def test_repeatable_concealment_comes_back_by_itself():
    scene = armed("Concealment (Repeatable)")
    scene.turn("Hero", "turn: Use Zap")
    scene.give("Hero", "Stunned")
    scene.turn("Hero")
    assert level(scene, "Hero", "Foe") == PARTIAL


@pytest.mark.rule("limit.disruptable")
def test_disrupted_concealment_ends():
    scene = armed("Concealment (Disruptable)")
    scene.turn("Hero", "turn: Use Zap")
    scene.turn("Foe", PUNCH, dice=[14, 10])
    assert level(scene, "Hero", "Foe") == NONE


@pytest.mark.rule("limit.locked")
def test_locked_powers_put_themselves_up():
    scene = armed("Concealment (Locked)")
    scene.turn("Hero")
    assert level(scene, "Hero", "Foe") == PARTIAL and not offers(scene, "Basic attack at Foe")
    scene = armed("Environment (Advanced Cover; Locked)")
    scene.turn("Hero")
    assert len(scene.fight.zones) == 1 and not offers(scene, "End Zap")
