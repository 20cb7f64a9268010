import pytest

from engine.combat.decisions import FREE
from engine.combat.deeds import may_react
from engine.combat.modes import NO_NEEDS
from engine.combat.state import HEROES
from engine.rules.notation.pricing import price
from engine.rules.notation.reading import read
from engine.rules.skills.manipulation import group_penalty
from engine.rules.skills.surrender import advantages
from tests.engine.test_edges import strike
from tests.scripted import Scene, sheet

TALKER = {"deception": 5, "intimidation": 5, "persuasion": 5}  # each rescales to +12, against DC 21


def talker(*advantages, **keys):
    return sheet("Hero", skills=TALKER, advantages=list(advantages), **keys)


def crowd(count, rank):
    return {"sheet": sheet("Foe", rank=rank), "count": count}


@pytest.mark.rule("action.manipulate")
@pytest.mark.rule("skill-action.manipulate-deception")
def test_a_feint_leaves_a_foe_vulnerable_to_you_alone_for_a_round_per_degree():
    scene = Scene([talker(), sheet("Ally")])
    scene.turn("Hero", "turn: Feint Foe", dice=[14])
    assert [strike(scene, name, "Foe").hit_dc() for name in ("Hero", "Ally")] == [19, 21]
    scene.turn("Hero")
    assert scene.conditions("Foe") == {"Vulnerable": 1}
    scene.turn("Hero")
    assert scene.conditions("Foe") == {}


def test_the_move_action_is_at_minus_five_and_the_better_defence_sets_the_dc():
    scene = Scene(talker(), sheet("Foe", skills={"insight": 5, "deception": 10}))
    scene.turn("Hero", "turn: Feint Foe (Deception), as a move", dice=[2])
    check = scene.check("manipulate")
    assert (check.modifier, check.dc) == (7, 25)


def test_an_unpractised_skill_is_behind_one_option_that_costs_nothing_to_open():
    scene = Scene()
    scene.turn("Hero", "turn: unpractised", "skill: pass", "turn: unpractised", "skill: Cow Foe", dice=[11])
    assert scene.conditions("Foe") == {"Impaired": 1}


def test_a_tricked_foe_that_misses_falls_and_is_warier_afterwards():
    scene = Scene(talker())
    scene.turn("Hero", "turn: Trick Foe", dice=[10])
    scene.turn("Foe", "turn: at Hero", dice=[2])
    assert scene.conditions("Foe") == {"Prone": 1}
    scene.turn("Hero", "turn: Trick Foe", dice=[2])
    assert scene.check("manipulate").modifier == 10


@pytest.mark.rule("skill-action.manipulate-intimidation")
def test_a_challenged_foe_suffers_for_facing_anyone_else():
    scene = Scene([talker(), sheet("Ally")])
    scene.turn("Hero", "turn: Challenge Foe", dice=[19])
    assert [strike(scene, "Foe", name).accuracy for name in ("Hero", "Ally")] == [10, 5]
    scene.turn("Foe", "turn: at Ally", dice=[2])
    assert [strike(scene, name, "Foe").hit_dc() for name in ("Hero", "Ally")] == [16, 21]
    scene.turn("Foe", "turn: at Hero", dice=[2])
    assert strike(scene, "Hero", "Foe").hit_dc() == 21


@pytest.mark.rule("skill-action.manipulate-persuasion")
def test_persuasion_weakens_a_foe_against_you_or_stops_its_reactions():
    scene = Scene([talker(), sheet("Ally")])
    scene.turn("Hero", "turn: Win over Foe", "turn: Pester Foe", dice=[10, 15])
    assert [strike(scene, "Foe", name).force for name in ("Hero", "Ally")] == [8, 10]
    assert not may_react(scene["Foe"], FREE, NO_NEEDS, scene["Ally"])


@pytest.mark.parametrize(
    ("count", "rank", "penalty"),
    [(4, "minion", 0), (4, "mundane", 2), (4, "elite", 5), (2, "major", 5), (4, "major", 8)],
)
def test_a_group_is_at_a_penalty_by_rank(count, rank, penalty):
    scene = Scene(talker(), crowd(count, rank))
    assert group_penalty(scene["Hero"], scene.fight.sides[1]) == penalty


@pytest.mark.rule("advantage.group-manipulation")
@pytest.mark.parametrize(("count", "rank", "penalty"), [(4, "elite", 2), (2, "major", 0), (4, "major", 6)])
def test_group_manipulation_eases_the_penalty(count, rank, penalty):
    scene = Scene(talker("Group Manipulation"), crowd(count, rank))
    assert group_penalty(scene["Hero"], scene.fight.sides[1]) == penalty


def test_a_foe_of_higher_rank_is_left_out_of_every_group():
    scene = Scene(talker(), [sheet("Boss", rank="boss"), crowd(2, "minion")])
    scene.turn("Hero")
    assert not any("Boss, Foe" in label for label in scene.offered("turn") if "Cow" in label)


def test_enough_degrees_make_lesser_foes_surrender_and_numbers_stiffen_them():
    lone = Scene(talker(), sheet("Foe", rank="minion"))
    assert advantages(lone.fight, HEROES) == 1
    lone.turn("Hero", "turn: Cow Foe", dice=[12])
    assert lone["Foe"].out == "surrendered"
    mob = Scene(talker(), crowd(3, "minion"))
    mob.turn("Hero", "turn: Cow Foe 1/2/3", dice=[12])
    assert [who.out for who in mob.fight.sides[1]] == [""] * 3
    assert mob.conditions("Foe 3") == {"Impaired": 1}


def test_a_major_character_never_has_to_surrender():
    scene = Scene(sheet("Hero", pl=20, skills={"intimidation": 25}), sheet("Foe", pl=1))
    scene.turn("Hero", "turn: Cow Foe", dice=[20])
    assert scene["Foe"].present()


@pytest.mark.rule("advantage.daze")
@pytest.mark.rule("advantage.improved-manipulation")
def test_daze_and_improved_manipulation_add_a_condition_and_a_round():
    scene = Scene(talker("Daze", "Improved Manipulation"))
    scene.turn("Hero", "turn: Feint Foe", dice=[9])
    scene.turn("Hero")
    assert scene.conditions("Foe") == {"Vulnerable": 1, "Dazed": 1}
    scene.turn("Hero")
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("advantage.set-up")
def test_set_up_hands_the_benefit_to_an_ally():
    scene = Scene([talker("Set-up"), sheet("Ally")])
    scene.turn("Hero", "turn: Feint Foe", "set-up: Ally", dice=[9])
    assert [strike(scene, name, "Foe").hit_dc() for name in ("Hero", "Ally")] == [21, 19]


@pytest.mark.rule("advantage.redirect")
def test_redirect_turns_a_miss_on_another_foe_and_ends_the_manipulation():
    scene = Scene(talker("Redirect"), [sheet("Foe"), sheet("Other")])
    scene.turn("Hero", "turn: Feint Foe (", dice=[9])
    scene.turn("Foe", "turn: at Hero", "redirect: Other", dice=[2, 11, 9])
    assert "Dazed" in scene.conditions("Other")
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("advantage.defensive-manipulation")
def test_defensive_manipulation_answers_a_miss_while_defending():
    scene = Scene(talker("Defensive Manipulation"))
    scene.turn("Foe", "turn: at Hero", dice=[2])
    assert scene.offered("retort") == []
    scene.turn("Hero", "turn: Defend", dice=[15])
    scene.turn("Foe", "turn: at Hero", "retort: Cow Foe", dice=[2, 9])
    assert scene.conditions("Foe") == {"Impaired": 1}


def offers(scene, words):
    scene.turn("Hero")
    return any(words in label for label in scene.offered("turn"))


@pytest.mark.rule("advantage.fearless")
def test_the_fearless_cannot_be_cowed_and_resist_fear():
    scene = Scene(talker(powers={"Dread": "Attack (Fear)"}), sheet("Foe", advantages=["Fearless"]))
    assert (offers(scene, "Cow Foe"), offers(scene, "Challenge Foe")) == (False, True)
    scene.turn("Hero", "turn: Dread at Foe", dice=[11, 19])
    assert scene.check("resistance").modifier == 12


@pytest.mark.rule("immunity.manipulate-immunity")
def test_manipulate_immunity_stops_manipulate_but_not_other_talk():
    scene = Scene(talker(), sheet("Foe", utilities=["Manipulate Immunity"]))
    assert (offers(scene, "Feint"), offers(scene, "Distract Foe")) == (False, True)


@pytest.mark.rule("immunity.interaction-immunity")
def test_interaction_immunity_cuts_both_ways():
    immune = {"utilities": ["Interaction Immunity"]}
    for scene in (Scene(talker(), sheet("Foe", **immune)), Scene(talker(**immune))):
        assert not any(offers(scene, words) for words in ("Feint", "Distract", "Parley"))


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Interaction Immunity", 10),
        ("Interaction Immunity (Computerized)", 1),
        ("Cunning Application (Manipulate with Prowess, Obscure with Deception)", 3),
        ("Cunning Application 6", 6),
        ("Skill Mastery (Stealth, Insight)", 2),
    ],
)
def test_prices(text, points):
    assert price(read(text)[0]).points() == points


@pytest.mark.rule("skill-action.distract")
def test_a_distracted_foe_is_worse_against_others_until_one_of_them_attacks():
    scene = Scene([talker(), sheet("Ally")])
    scene.turn("Hero", "turn: Distract Foe", dice=[16])
    assert [strike(scene, "Foe", name).accuracy for name in ("Hero", "Ally")] == [10, 6]
    assert not may_react(scene["Foe"], FREE, NO_NEEDS, scene["Ally"])
    scene.turn("Ally", "turn: at Foe", dice=[2])
    assert strike(scene, "Foe", "Ally").accuracy == 10


def test_distracting_with_nothing_is_at_minus_ten():
    scene = Scene(talker())
    scene.turn("Hero", "turn: way of your choice", "skill: with nothing", dice=[16])
    assert strike(scene, "Foe", "Hero").accuracy == 8


def test_a_foe_who_is_won_over_loses_extras_against_you_alone():
    foe = sheet("Foe", powers={"Zap": "Attack (Multiattack)"})
    scene = Scene([talker(), sheet("Ally")], foe)
    scene.turn("Hero", "turn: Win over Foe", dice=[14])
    scene.turn("Foe")
    zaps = [label for label in scene.offered("turn") if label.startswith("Zap")]
    assert sorted(zaps) == ["Zap (no Multiattack) at Hero", "Zap at Ally"]


def test_a_counter_spares_one_of_a_manipulated_group():
    scene = Scene(talker(), [sheet("Foe", skills={"deception": 10}), sheet("Other")])
    scene.turn("Hero", "turn: Feint Foe, Other", "counter: for Foe", dice=[15, 20])
    assert (scene.conditions("Foe"), scene.conditions("Other")) == ({}, {"Vulnerable": 1})


def test_a_bonus_that_tells_on_only_the_harder_target_is_not_refunded():
    scene = Scene(talker(), [sheet("Foe"), sheet("Other", skills={"insight": 5})], hero_points=10)
    scene.turn("Hero", "turn: Feint Foe, Other", "bonus: +2", dice=[14])
    assert (scene.conditions("Other"), scene.points("Hero")) == ({"Vulnerable": 1}, 0)


@pytest.mark.parametrize("ploy", ["Feint", "Trick", "Cow", "Challenge", "Win over", "Pester"])
def test_a_hazard_is_nobody_to_a_manipulated_foe(ploy):
    scene = Scene(talker("Redirect"))
    scene.turn("Hero", f"turn: {ploy} Foe", dice=[14])
    for name in ("Hero", "Foe"):
        scene.script([1, 20, 20])
        for rule in scene[name].kit.rules:
            rule.falls(scene.fight, scene[name], 30.0, 0)
        assert scene.check("resistance").modifier == 10
