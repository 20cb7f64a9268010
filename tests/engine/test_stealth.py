import pytest

from ai.agents import AGENTS
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.strike import Strike
from engine.combat.turn import OWN_TURN, Turn
from engine.core.dice import stream
from engine.core.traits import PERCEPTION, STEALTH
from engine.rules.senses.seeking import has_lost
from engine.rules.skills.edges import edge_mark, result_of
from tests.engine.hiding import edge, level, offers, shroud, shroud_hero
from tests.scripted import Scene, sheet

SNEAK = sheet("Hero", skills={"stealth": 10})


def choice_of(scene, name):
    return AGENTS["utility"]().choose(Turn(OWN_TURN, scene.fight, scene[name], 1, 1), stream(0, "ai")).label()


@pytest.mark.rule("skill-action.pinpoint")
def test_pinpoint_makes_total_concealment_full_for_a_round():
    scene = shroud_hero(Scene(SNEAK))
    scene.turn("Foe", "turn: Pinpoint Hero", dice=[19])
    assert scene.check("pinpoint").dc == 21 and not offers(scene, "at Hero", nth=1)
    scene = shroud_hero(Scene())
    scene.turn("Foe", "turn: Pinpoint Hero", "turn: at Hero", dice=[11, 1])
    assert scene.check("accuracy").dc == 26
    scene.turn("Foe")
    assert level(scene, "Hero", "Foe") == TOTAL


def test_pinpoint_needs_some_sense_that_reaches():
    scene = shroud_hero(Scene())
    scene.give("Foe", "Deprived", origin="test")
    scene.turn("Foe")
    assert not offers(scene, "Pinpoint")


def test_an_agent_pinpoints_a_foe_that_it_cannot_see():
    assert choice_of(shroud_hero(Scene()), "Foe") == "Pinpoint Hero"


@pytest.mark.rule("skill-action.surprise-attack")
@pytest.mark.parametrize(("die", "dc"), [(5, 21), (6, 19)])
def test_a_surprise_attack_from_full_concealment(die, dc):
    scene = shroud_hero(Scene(), FULL)
    scene.turn("Hero", "turn: Surprise Attack", "turn: at Foe", dice=[die, 1])
    assert scene.check("accuracy").dc == dc and scene["Foe"].marks == []


def test_partial_concealment_allows_no_surprise_attack():
    scene = shroud_hero(Scene(), PARTIAL)
    scene.turn("Hero")
    assert not offers(scene, "Surprise Attack")


def test_a_hidden_agent_makes_a_surprise_attack():
    assert (
        choice_of(shroud_hero(Scene(SNEAK | {"stance": "power attack"}), FULL), "Hero") == "Surprise Attack"
    )


@pytest.mark.rule("extra.subtle")
def test_only_the_subtle_power_qualifies():
    for attack, dc in [("Dart at", 19), ("at Foe", 21)]:
        scene = Scene(sheet("Hero", powers={"Dart": "Attack (Subtle)"}))
        scene.turn("Hero", "turn: Surprise Attack", f"turn: {attack}", dice=[11, 1])
        assert scene.check("accuracy").dc == dc


@pytest.mark.rule("advantage.uncanny-dodge")
def test_uncanny_dodge_is_never_caught_unseen():
    dodger = sheet("Foe", advantages=["Uncanny Dodge"])
    scene = shroud_hero(Scene(None, dodger))
    scene.turn("Hero", "turn: at Foe", dice=[1])
    assert scene.check("accuracy").dc == 21 and not offers(scene, "Surprise Attack")


@pytest.mark.rule("skill-action.obscure")
@pytest.mark.parametrize(("die", "dc"), [(10, 21), (11, 19)])
def test_obscure_works_for_an_attack_that_needs_little_movement(die, dc):
    scene = Scene(sheet("Hero", powers={"Glare": "Attack (Flash)"}))
    scene.turn("Hero", "turn: Obscure", "turn: Glare at Foe", dice=[die, 1])
    assert scene.check("accuracy").dc == dc
    scene.turn("Hero", "turn: Obscure", "turn: at Foe", dice=[20, 1])
    assert scene.check("accuracy").dc == 21


def eluded(hero=SNEAK, die=5):
    scene = shroud_hero(Scene(hero))
    scene.turn("Hero", "turn: Elude", dice=[die])
    return scene


@pytest.mark.rule("skill-action.elude")
def test_an_eluded_foe_can_only_scan():
    scene = eluded()
    scene.turn("Foe", "turn: Scan", dice=[14])
    assert has_lost(scene["Foe"], scene["Hero"]) and not offers(scene, "Pinpoint")
    assert choice_of(scene, "Foe") == "Scan"
    scene.turn("Foe", "turn: Scan", dice=[15])
    assert offers(scene, "Pinpoint", nth=1)


def test_elude_needs_total_concealment():
    scene = shroud_hero(Scene(SNEAK), FULL)
    scene.turn("Hero")
    assert not offers(scene, "Elude")


@pytest.mark.rule("skill-edge.stealth")
def test_attacking_costs_the_edge_or_ten_points_of_it():
    scene = eluded(die=12)
    scene.turn("Hero", "turn: at Foe", "retain: Spend 10", dice=[1])
    assert result_of(edge_mark(scene["Hero"], STEALTH)) == 12 and has_lost(scene["Foe"], scene["Hero"])
    scene.turn("Hero", "turn: at Foe", dice=[1])
    assert edge_mark(scene["Hero"], STEALTH) is None and not has_lost(scene["Foe"], scene["Hero"])


def test_subtle_2_halves_that():
    scene = eluded(SNEAK | {"powers": {"Dart": "Attack (Subtle 2)"}}, 12)
    scene.turn("Hero", "turn: Dart at", "retain: Spend 5", dice=[1])


@pytest.mark.rule("skill-edge.stealth")
@pytest.mark.parametrize(
    ("had", "total", "has"), [(PARTIAL, 15, PARTIAL), (PARTIAL, 16, FULL), (NONE, 30, NONE)]
)
def test_two_degrees_of_stealth_edge_improve_concealment(had, total, has):
    scene = shroud_hero(Scene(), had)
    edge(scene, "Hero", STEALTH, total)
    assert level(scene, "Hero", "Foe") == has


def test_two_degrees_of_stealth_edge_improve_cover():
    scene = Scene(
        {"sheet": SNEAK, "at": [0, 0]}, {"sheet": sheet("Foe"), "at": [30, 0]}, cover=[{"at": [3, 0]}]
    )
    edge(scene, "Hero", STEALTH, 16)
    foe = scene["Foe"]
    assert Strike(scene.fight, foe, scene["Hero"], foe.character.basic_attack(), foe.spot).cover == FULL


def test_concealment_helps_the_roll_for_a_stealth_edge():
    scene = shroud_hero(Scene(SNEAK), FULL)
    scene.turn("Hero", "turn: Outclass with Stealth", dice=[1])
    assert result_of(edge_mark(scene["Hero"], STEALTH)) == 16


@pytest.mark.rule("skill-edge.perception")
def test_a_perception_edge_reveals_an_unseen_attacker_for_the_round():
    scene = shroud_hero(Scene())
    edge(scene, "Foe", PERCEPTION, 15)
    assert level(scene, "Hero", "Foe") == TOTAL
    scene.turn("Hero", "turn: at Foe", dice=[1])
    assert scene.check("accuracy").dc == 21 and level(scene, "Hero", "Foe") == FULL
    scene.turn("Foe", "turn: Spend a point", "turn: at Hero", dice=[1])
    assert scene.check("accuracy").dc == 21 and result_of(edge_mark(scene["Foe"], PERCEPTION)) == 14
    scene.turn("Hero")
    assert level(scene, "Hero", "Foe") == TOTAL


def test_a_perception_edge_is_the_least_of_other_perception_checks():
    scene = shroud_hero(Scene())
    edge(scene, "Foe", PERCEPTION, 15)
    scene.turn("Foe", "turn: Pinpoint", dice=[1])
    assert level(scene, "Hero", "Foe") == FULL


def beside_shadows(hero, where):
    scene = Scene({"sheet": hero, "at": [0, 0]}, {"sheet": sheet("Foe"), "at": [20, 0]})
    return shroud(scene, where=lambda seen: seen.subject.name == "Hero" and where(seen.spot))


@pytest.mark.rule("advantage.hide-in-plain-sight")
def test_hide_in_plain_sight_moves_first_and_leaves_no_trail():
    scene = beside_shadows(SNEAK | {"advantages": ["Hide in Plain Sight"]}, lambda spot: spot.y > 12)
    scene.turn("Hero", "turn: Slip 15 ft north, and Elude", dice=[5])
    assert not offers(scene, "south, and Elude")
    scene.turn("Foe")
    assert not offers(scene, "Close on Hero")


@pytest.mark.rule("stance.stalking")
def test_stalking_crosses_open_ground_unnoticed():
    for stance, asked in [("stalking", False), (None, True)]:
        scene = beside_shadows(SNEAK | {"stance": stance}, lambda spot: not 5 < spot.y < 40)
        scene.turn("Hero", "turn: Elude", dice=[5])
        scene.turn("Hero", "turn: 30 ft north", "turn: 30 ft north", dice=[1, 1])
        assert bool(scene.offered("retain")) is asked
        assert has_lost(scene["Foe"], scene["Hero"]) is not asked
