"""Concealment, Illusion, and the modifiers that concern the senses."""

import pytest

from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.core.traits import PERCEPTION
from tests.engine.hiding import edge, level, offers, shroud_hero
from tests.scripted import Scene, sheet


def named(text):
    name, _, power = text.rpartition(": ")
    return {name or power.split()[0]: power}


def with_power(text, foe=None, hero=None, **keys):
    return Scene(sheet("Hero", powers=named(text), **(hero or {})), foe, **keys)


@pytest.mark.rule("effect.concealment")
def test_concealment_and_targeting_someone_never_share_a_round():
    scene = with_power("Concealment")
    scene.turn("Hero", "turn: Use Concealment")
    assert not offers(scene, "at Foe", nth=1)
    scene.turn("Foe", "turn: at Hero", dice=[1])
    assert scene.check("accuracy").dc == 23
    scene.turn("Hero", "turn: at Foe", dice=[1])
    assert level(scene, "Hero", "Foe") == NONE and not offers(scene, "Use Concealment", nth=1)


@pytest.mark.parametrize(
    ("text", "quiet", "after"),
    [("Augmented", FULL, NONE), ("Enduring, Augmented", PARTIAL, NONE), ("Augmented 2", FULL, PARTIAL)],
)
def test_augmented_concealment(text, quiet, after):
    scene = with_power(f"Concealment ({text})")
    scene.turn("Hero", "turn: Use Concealment")
    assert level(scene, "Hero", "Foe") == quiet
    scene.turn("Hero", "turn: at Foe", dice=[1])
    assert level(scene, "Hero", "Foe") == after
    scene.turn("Hero")
    assert level(scene, "Hero", "Foe") == (NONE if text == "Augmented" else quiet)


@pytest.mark.rule("extra.additional-sense")
@pytest.mark.parametrize(
    ("sense", "more"),
    [
        ("Accurate (Hearing)", "[Hearing]"),
        ("Accurate Ranged Detect (Heat; Visual)", "[Visual]"),
        ("Accurate Ranged Detect (Heat)", "[Detect [Heat]]"),
        ("Accurate Ranged Detect (Minds)", "10"),
    ],
)
def test_concealment_covers_only_the_senses_paid_for(sense, more):
    for text, expected in [("Concealment", NONE), (f"Concealment (Additional Sense {more})", PARTIAL)]:
        scene = with_power(text, sheet("Foe", utilities=[sense]))
        scene.turn("Hero", "turn: Use Concealment")
        assert level(scene, "Hero", "Foe") == expected


@pytest.mark.rule("effect.illusion")
@pytest.mark.rule("option.illusion-provide-concealment")
@pytest.mark.parametrize(
    ("text", "own", "theirs"), [("Illusion", TOTAL, TOTAL), ("Illusion (Selective)", NONE, FULL)]
)
def test_an_illusion_hides_an_area(text, own, theirs):
    scene = with_power(text, distance=30)
    scene.turn("Hero", "turn: within 15 ft of Foe")
    assert (level(scene, "Foe", "Hero"), level(scene, "Hero", "Foe")) == (own, theirs)


def test_force_limits_an_illusions_size():
    scene = with_power("Illusion", hero={"stats": {"force": 5}})
    scene.turn("Hero")
    assert offers(scene, "within 30 ft of Hero")


@pytest.mark.rule("sense.true")
def test_a_true_sense_ignores_illusions():
    scene = with_power("Illusion", sheet("Foe", utilities=["True (Vision)"]))
    scene.turn("Hero", "turn: within 15 ft of Foe")
    assert level(scene, "Hero", "Foe") == NONE and not offers(scene, "Beguile")


def beguiled():
    scene = with_power("Illusion", [sheet("Foe"), sheet("Other")])
    scene.turn("Hero", "turn: Beguile Foe, Other", dice=[11])
    assert scene.conditions("Foe") == scene.conditions("Other") == {"Influenced": 1}
    return scene


@pytest.mark.rule("option.illusion-manipulate-opponents")
def test_an_illusion_manipulates_everyone_for_as_long_as_it_lasts():
    scene = beguiled()
    for _ in range(3):
        scene.turn("Hero")
    scene.turn("Foe")
    assert not offers(scene, "at Hero")
    scene.give("Hero", "Stunned")
    scene.turn("Hero")
    scene.turn("Hero")
    assert scene.conditions("Foe") == {} and scene["Foe"].marks == []


def test_whoever_sees_through_it_warns_the_rest():
    scene = beguiled()
    scene.turn("Foe", "probe: Test it", dice=[11])
    assert scene.conditions("Foe") == {"Influenced": 1}
    scene.turn("Foe", "probe: Test it", dice=[10, 16])
    assert scene.check("illusion", 1).dc == 16
    assert (scene.conditions("Foe"), scene.conditions("Other")) == ({}, {"Influenced": 1})
    scene.turn("Other", "turn: Scan", dice=[6])
    assert scene.conditions("Other") == {}


def test_a_sharp_foe_notices_a_silent_illusion():
    sharp = sheet("Foe", skills={"insight": 1})
    for text, fooled in [("Illusion", False), ("Illusion (Additional Sense [Hearing])", True)]:
        scene = with_power(text, sharp)
        scene.turn("Hero")
        assert offers(scene, "Beguile") is fooled


def test_additional_does_both_in_one_action():
    scene = with_power("Illusion (Additional)")
    scene.turn("Hero", "turn: Feint Foe", "illusion: 15 ft of Foe", "thickness: Partial", dice=[11])
    assert scene.conditions("Foe") == {"Vulnerable": 1} and level(scene, "Hero", "Foe") == PARTIAL


def crowd(quickness, count):
    scene = with_power(
        "Illusion", {"sheet": sheet("Foe"), "count": count}, {"measures": {"quickness": quickness}}
    )
    first, *others = scene.fight.combatants[1:]
    for late in others:
        late.out = "late"
    scene.turn("Hero", "turn: Beguile Foe 1", dice=[11])
    for late in others:
        late.out, late.spot = "", first.spot
    return scene


def believers(scene):
    return sum("Influenced" in scene.conditions(who.name) for who in scene.fight.combatants)


@pytest.mark.worked(73)
@pytest.mark.parametrize(("quickness", "figures"), [(0, 1), (4, 16), (5, 32)])
def test_each_rank_of_quickness_doubles_the_figures_that_act(quickness, figures):
    scene = crowd(quickness, 34)
    scene.turn(
        "Hero", "turn: have a figure", *["animate: have a figure"] * (figures - 1), dice=[16] * figures
    )
    assert believers(scene) == 1 + figures
    assert not scene.offered("animate", figures - 1) and not offers(scene, "Animate", nth=1)


def test_a_figure_tries_once_in_haste_and_leaves_the_standard_action():
    scene = crowd(3, 2)
    scene.turn("Hero", "turn: have a figure Beguile Foe 2", "turn: Basic attack at Foe 2", dice=[15, 1])
    assert believers(scene) == 1 and not scene.offered("animate")


@pytest.mark.parametrize(("text", "way", "x"), [("", "", 0), (" (Increased Duration)", ", and as far", 30)])
def test_an_animated_illusion_moves_and_a_lasting_one_goes_on_moving(text, way, x):
    scene = with_power(f"Illusion{text}", distance=30)
    scene.turn("Hero", "turn: within 15 ft of Hero")
    scene.turn("Hero", f"turn: move the hidden area to Foe{way}")
    assert offers(scene, "as far again") == bool(way)
    scene.turn("Hero")
    assert scene.fight.zones[0].spot.distance(scene["Foe"].spot) == x


def bonus_against(sense, *utilities, concealed=NONE):
    scene = with_power(
        f"Gaze: Attack (Flash; Sense-dependent [{sense}])", sheet("Foe", utilities=list(utilities))
    )
    shroud_hero(scene, concealed).turn("Hero", "turn: Gaze at", dice=[1])
    return scene.check("accuracy").modifier


@pytest.mark.rule("flaw.sense-dependent")
def test_sense_dependent_suffers_when_its_user_is_hard_to_make_out():
    assert (bonus_against("Vision"), bonus_against("Vision", concealed=PARTIAL)) == (10, 5)
    assert bonus_against("Any", concealed=TOTAL) == 10


@pytest.mark.rule("sense.acute")
def test_sense_dependent_needs_an_acute_sense():
    assert bonus_against("Smell", "Ranged (Smell)") == 8
    assert bonus_against("Smell", "Acute Ranged (Smell)") == 10


@pytest.mark.rule("sense.vague")
def test_a_vague_sense_resists_it():
    assert bonus_against("Hearing", "Vague (Hearing)") == 5


def test_shutting_your_eyes_foils_it_at_a_price():
    scene = with_power("Gaze: Attack (Flash; Sense-dependent)")
    scene.turn("Hero", "turn: Gaze at", dice=[1])
    scene.turn("Foe", "shut: Shut your eyes", "turn: at Hero", dice=[1])
    assert scene.check("accuracy").dc == 26
    scene.turn("Hero")
    assert not offers(scene, "Gaze at")


@pytest.mark.rule("extra.insidious")
@pytest.mark.parametrize("watchful", [False, True])
def test_nobody_heals_an_insidious_wound_until_it_tells(watchful):
    scene = with_power(
        "Venom: Attack (Insidious)", [sheet("Foe"), sheet("Medic", powers={"Healing": "Healing"})]
    )
    scene["Medic"].spot = scene["Foe"].spot
    if watchful:
        edge(scene, "Medic", PERCEPTION, 15)
    scene.turn("Hero", "turn: Venom at Foe", dice=[11, 11])
    scene.turn("Medic")
    assert offers(scene, "Healing") is watchful
    scene.turn("Foe", dice=[1])
    scene.turn("Medic")
    assert offers(scene, "Healing")


def test_diverse_concealment_picks_its_type_when_used():
    scene = with_power(
        "Concealment (Cloaking; Diverse [Blending])", sheet("Foe", utilities=["Clear (Cloaking)"])
    )
    edge(scene, "Foe", PERCEPTION, 15)
    scene.turn("Hero", "turn: Blending")
    assert level(scene, "Hero", "Foe") == PARTIAL
