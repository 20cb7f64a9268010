"""Passive DCs, what raises them, and fights in which the sides cannot see each other."""

import pytest

from engine.combat.ending import LONGEST_SEARCH
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.state import DRAW, UNDECIDED
from engine.core.traits import PERCEPTION, STEALTH
from engine.rules.skills.edges import degrees_of_edge
from engine.rules.skills.passives import passive_dc
from tests.engine.hiding import edge, level, offers, shroud, shroud_hero
from tests.engine.test_manipulate import talker
from tests.engine.test_talk import opened
from tests.scripted import Scene, sheet


@pytest.mark.rule("stance.on-alert")
def test_on_alert_makes_an_ambush_harder():
    scene = Scene(sheet("Hero", stance="on alert"), surprise="villains")
    opened(scene, dice=[15, 20, 5, 6])
    assert (scene.check("ambush").dc, scene.points("Foe")) == (16, 0)


@pytest.mark.rule("advantage.ready-for-anything")
def test_ready_for_anything_sets_dcs_with_the_third_best_skill():
    skills = {"prowess": 10, "treatment": 8, "expertise": 6}
    scene = shroud(Scene(villains=sheet("Foe", skills=skills, advantages=["Ready For Anything"])))
    scene.turn("Hero", "turn: Pinpoint Foe", dice=[16])
    assert (scene.check("pinpoint").dc, level(scene, "Foe", "Hero")) == (17, TOTAL)


@pytest.mark.rule("advantage.skill-mastery")
@pytest.mark.parametrize(("skill", "seen"), [("Perception", FULL), ("Stealth", TOTAL)])
def test_skill_mastery_lifts_a_low_die_with_its_own_skill(skill, seen):
    scene = shroud(Scene(sheet("Hero", advantages=[f"Skill Mastery ({skill})"])))
    scene.turn("Hero", "turn: Pinpoint Foe", dice=[6])
    assert level(scene, "Foe", "Hero") == seen


@pytest.mark.rule("sense.microscopic")
@pytest.mark.parametrize(("senses", "seen"), [(["Microscopic (Vision)"], NONE), ([], PARTIAL)])
def test_microscopic_makes_out_the_small(senses, seen):
    scene = Scene(sheet("Hero", measures={"scope": 2}, utilities=senses), distance=400)
    scene["Foe"].character.size -= 2
    assert level(scene, "Foe", "Hero") == seen


@pytest.mark.parametrize(("ploy", "loss"), [("Distract Foe", 5), ("Pester Foe", 2)])
def test_holding_a_foes_attention_lowers_its_dcs_against_the_rest(ploy, loss):
    scene = Scene([talker(), sheet("Ally")])
    scene.turn("Hero", f"turn: {ploy}", dice=[10])
    dcs = [passive_dc(scene["Foe"], PERCEPTION, scene[name]) for name in ("Hero", "Ally")]
    assert dcs == [11, 11 - loss]


@pytest.mark.rule("skill-action.scan")
@pytest.mark.parametrize(("die", "degrees"), [(5, 2), (14, 1), (18, 0)])
def test_a_scan_sets_the_dc_for_a_stealth_edge(die, degrees):
    scene = Scene()
    edge(scene, "Foe", STEALTH, 18)
    scene.turn("Hero", "turn: Scan", dice=[die])
    assert degrees_of_edge(scene.fight, scene["Foe"], scene["Hero"], STEALTH) == degrees


def test_a_fix_can_be_renewed_in_its_last_turn_only():
    scene = shroud(Scene())
    scene.turn("Hero", "turn: Pinpoint Foe", dice=[15])
    assert not offers(scene, "Pinpoint", nth=1)
    scene.turn("Hero", "turn: Pinpoint Foe", dice=[15])
    scene.turn("Hero")
    assert offers(scene, "attack at Foe")


def test_voices_carry_a_parley_in_the_dark_but_not_a_feint():
    scene = shroud(Scene(talker()))
    scene.turn("Hero")
    assert offers(scene, "Parley") and not offers(scene, "Feint")


@pytest.mark.parametrize(
    ("veil", "power", "winner"),
    [(shroud, "Attack", DRAW), (shroud_hero, "Attack", UNDECIDED), (shroud, "Attack (Flash)", UNDECIDED)],
)
def test_sides_that_cannot_find_each_other_give_up(veil, power, winner):
    scene = veil(Scene(sheet("Hero", powers={"Zap": power})))
    for _ in range(LONGEST_SEARCH):
        assert scene.fight.winner == UNDECIDED
        scene.end_round("Foe")
    assert scene.fight.winner == winner


def test_a_fix_starts_the_search_afresh():
    scene = shroud(Scene())
    for _ in range(LONGEST_SEARCH - 1):
        scene.end_round("Foe")
    scene.end_round("Foe", "turn: Pinpoint Hero", dice=[15])
    scene.end_round("Foe")
    assert scene.fight.winner == UNDECIDED
