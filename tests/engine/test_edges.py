import pytest

from engine.combat.hooks import Rule
from engine.combat.strike import Strike
from engine.core.traits import DECEPTION, INSIGHT, INTIMIDATION, PROWESS, SKILLS, TREATMENT
from engine.rules.skills.edges import degrees_of_edge, edge_mark, result_of, spend_edge
from tests.scripted import Scene, sheet


def skilled(name="Hero", **skills):
    return sheet(name, skills=skills)


def edge(scene, skill, who="Hero", over="Foe"):
    return degrees_of_edge(scene.fight, scene[who], scene[over], skill)


def strike(scene, attacker, target):
    who = scene[attacker]
    return Strike(scene.fight, who, scene[target], who.character.basic_attack(), who.spot)


@pytest.mark.rule("action.outclass")
@pytest.mark.parametrize("skill", range(len(SKILLS)))
def test_any_skill_gains_a_degree_of_edge_for_each_degree_of_success(skill):
    scene = Scene(skilled(**{SKILLS[skill]: 5}))
    scene.turn("Hero", f"turn: Outclass with {SKILLS[skill].title()}", dice=[12])
    assert edge(scene, skill) == 2


def test_an_untrained_skill_is_picked_from_a_list():
    scene = Scene()
    scene.turn("Hero", "turn: untrained", "outclass: Insight", dice=[11])
    assert edge(scene, INSIGHT) == 1


def test_an_edge_sets_a_dc_so_that_a_tie_favours_nobody():
    scene = Scene(skilled(insight=5), skilled("Foe", deception=5))
    scene.turn("Hero", "turn: Outclass with Insight", dice=[15])
    assert edge(scene, INSIGHT) == 1
    scene.turn("Foe", "turn: Outclass with Deception", dice=[15])
    assert (edge(scene, INSIGHT), edge(scene, DECEPTION, "Foe", "Hero")) == (0, 0)


@pytest.mark.parametrize(("rank", "left"), [("major", 18), ("elite", 19), ("boss", 16)])
def test_rank_scales_the_cost_of_spending_an_edge(rank, left):
    scene = Scene(skilled(insight=5), sheet("Foe", rank=rank))
    scene.turn("Hero", "turn: Outclass with Insight", dice=[15])
    assert spend_edge(scene.fight, scene["Hero"], scene["Foe"], INSIGHT, 2)
    assert result_of(edge_mark(scene["Hero"], INSIGHT)) == left


def test_giving_up_an_edge_lessens_an_opposing_one():
    scene = Scene(skilled(prowess=5), skilled("Foe", prowess=5))
    scene.turn("Foe", "turn: Outclass with Prowess", dice=[19])
    scene.turn("Hero", "turn: Outclass with Prowess", "turn: Give up your Prowess", dice=[16])
    assert edge_mark(scene["Hero"], PROWESS) is None
    assert result_of(edge_mark(scene["Foe"], PROWESS)) == 24 - 4


def test_an_edge_lapses_when_its_holder_cannot_act():
    scene = Scene(skilled(insight=5))
    scene.turn("Hero", "turn: Outclass with Insight", dice=[15])
    scene.give("Hero", "Stunned")
    scene.turn("Hero")
    assert edge(scene, INSIGHT) == 0


@pytest.mark.rule("skill-edge.intimidation")
def test_an_intimidation_edge_impairs_a_foe_against_others_until_it_faces_the_holder():
    scene = Scene([skilled(intimidation=5), sheet("Ally")])
    scene.turn("Hero", "turn: Outclass with Intimidation", dice=[8])
    assert [strike(scene, "Foe", name).accuracy for name in ("Hero", "Ally")] == [10, 8]
    scene.turn("Foe", "turn: at Hero", dice=[2])
    assert strike(scene, "Foe", "Ally").accuracy == 10


def test_three_degrees_of_intimidation_disable_and_can_be_turned_round():
    scene = Scene([skilled(intimidation=5), sheet("Ally")])
    scene.turn("Hero", "turn: Outclass with Intimidation", "turn: impair them against you", dice=[17])
    assert edge(scene, INTIMIDATION) == 3
    assert [strike(scene, "Foe", name).accuracy for name in ("Hero", "Ally")] == [5, 10]


@pytest.mark.rule("skill-edge.prowess")
def test_a_prowess_edge_keeps_a_foe_in_range_and_a_point_stops_its_maneuver():
    scene = Scene(skilled(prowess=5))
    scene.turn("Hero", "turn: Outclass with Prowess", dice=[15])
    scene.turn("Foe", "turn: Trip", "cut off: Stop")
    assert not any("Back away" in label for label in scene.offered("turn"))
    assert scene.conditions("Hero") == {}
    assert result_of(edge_mark(scene["Hero"], PROWESS)) == 19


@pytest.mark.rule("skill-edge.treatment")
def test_a_treatment_edge_shifts_tenacity_dcs_both_ways_and_can_be_lent():
    scene = Scene([skilled(treatment=5), sheet("Ally")])
    scene.turn("Hero", "turn: Outclass with Treatment", "turn: lend Ally", dice=[10])
    pairs = [("Hero", "Foe"), ("Foe", "Hero"), ("Ally", "Foe")]
    assert [strike(scene, *pair).pressure for pair in pairs] == [2, -2, 2]


def test_a_point_of_treatment_edge_makes_a_wound_nonlethal():
    scene = Scene(skilled(treatment=5), lethality="gritty")
    scene.turn("Hero", "turn: Outclass with Treatment", dice=[10])
    scene.turn("Foe", "turn: at Hero", "blunt: nonlethal", dice=[11, 3])
    assert "Staggered" in scene.conditions("Hero")
    assert result_of(edge_mark(scene["Hero"], TREATMENT)) == 14


@pytest.mark.rule("skill-edge.expertise")
@pytest.mark.parametrize(("tag", "bonus"), [("robot", 2), ("ghost", 0)])
def test_an_expertise_edge_adds_a_critical_bonus_against_those_in_the_experts_field(tag, bonus):
    scene = Scene(skilled(expertise=5, deception=5), sheet("Foe", tags=[tag]))
    proficiency = Rule(1, ["Robots"])
    proficiency.key = "feature.proficiency"
    scene["Hero"].kit.rules.append(proficiency)
    scene.turn("Hero", "turn: Outclass with Expertise", dice=[10])
    scene.turn("Hero", "turn: Feint Foe", dice=[12])
    assert scene.check("manipulate").degrees(12) == (2 if bonus else 1)
    scene.turn("Foe", "turn: unpractised", "skill: Cow Hero", dice=[2])
    assert scene.check("manipulate").dc_critical == bonus


def test_points_of_an_expertise_edge_buy_a_reroll():
    hero = skilled(expertise=5, deception=5) | {"features": ["Proficiency (Robots)"]}
    scene = Scene(hero, sheet("Foe", tags=["robot"]))
    scene.turn("Hero", "turn: Outclass with Expertise", dice=[10])
    scene.turn("Hero", "turn: Feint Foe", "expert reroll: Reroll", dice=[1, 5])
    assert scene.conditions("Foe") == {"Vulnerable": 1}


@pytest.mark.rule("advantage.anticipate")
def test_an_anticipated_foe_keeps_to_its_plan_or_is_dazed():
    hero = sheet("Hero", skills={"insight": 5}, advantages=["Anticipate"])
    scene = Scene([hero, sheet("Ally")])
    scene.turn("Hero", "turn: Outclass with Insight", "turn: Anticipate", "intent: Hero", dice=[15])
    scene.turn("Foe")
    assert not any("ttack at Ally" in label for label in scene.offered("turn"))
    assert any("ttack at Hero" in label for label in scene.offered("turn"))
    scene.turn("Hero", "turn: Anticipate", "intent: Hero")
    scene.turn("Foe", "keep to it: Dazed", "turn: at Ally", dice=[2])
    assert not any("Back away" in label for label in scene.offered("turn", 1))
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("advantage.favored-foe")
def test_favored_foe_adds_the_chosen_bonus_against_the_tagged_only():
    scene = Scene(
        sheet("Hero", advantages=["Favored Foe (Robots)"]), [sheet("Foe", tags=["Robot"]), sheet("Other")]
    )
    scene.turn("Hero", "favored foe: Force")
    assert [strike(scene, "Hero", name).force for name in ("Foe", "Other")] == [12, 10]
    assert strike(scene, "Hero", "Foe").accuracy == 10


@pytest.mark.rule("advantage.trance")
def test_a_trance_puts_off_dying_and_trades_one_defense_for_another():
    scene = Scene(sheet("Hero", advantages=["Trance"]))
    scene.give("Hero", "Dying", origin="story")
    scene.turn("Hero", "turn: Enter a trance")
    assert strike(scene, "Foe", "Hero").defense == 5
    scene.turn("Hero", "maintain: Keep up")
    scene.turn("Hero", dice=[15])
    assert scene.check("death").dc == 16
