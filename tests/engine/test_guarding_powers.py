import pytest

from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from tests.scripted import Scene, sheet

PUNCH = "turn: Basic attack at Hero"


def armed(power, foe=None, **keys):
    return Scene(sheet("Hero", powers={"Ward": power}), sheet("Foe", **foe or {}), **keys)


def team(power=None, **keys):
    hero = sheet("Hero", **({"powers": {"Ward": power}} if power else {}), **keys)
    return Scene([sheet("Left"), hero, sheet("Right")])


def dc_to_hit(scene, name="Hero"):
    scene.turn("Foe", f"turn: Charge {name}" if name != "Hero" else PUNCH, dice=[1])
    return scene.check("accuracy").dc


def gains(scene, name):
    """What the next attack gains in Accuracy and in Force."""
    scene["Foe"].spot = scene[name].spot
    scene.turn(name, "turn: Basic attack at Foe", dice=[19, 19])
    return scene.check("accuracy").circumstance, scene.check("resistance").dc - 21


def guards(scene):
    return {who.name: mark.first for who in scene.fight.combatants for mark in who.marks}


def test_the_price_of_a_selective_area_defend():
    assert worth(read("Burst Area Selective Defend")) == 20


@pytest.mark.rule("effect.defend")
def test_an_area_defend_guards_everyone_in_it():
    scene = team("Burst Area Selective Defend")
    scene.turn("Hero", "turn: guarding Left, Hero, Right", dice=[15, 16, 17])
    assert guards(scene) == {"Left": 25, "Hero": 26, "Right": 27}


def test_a_defend_power_is_not_kept_up_for_free():
    scene = armed("Defend (Accurate 2)")
    scene.turn("Hero", "turn: Ward, guarding", dice=[18])
    assert dc_to_hit(scene) == 30
    scene.turn("Hero")
    assert dc_to_hit(scene) == 21


def test_a_potent_defend_trades_defense_for_resistance():
    scene = armed("Defend (Potent 3)")
    scene.turn("Hero", "turn: Ward, guarding", dice=[14])
    assert scene["Hero"].marks[0].second == 27


@pytest.mark.rule("option.defend-defending-allies")
def test_an_ally_can_be_defended():
    scene = team()
    scene.turn("Hero", "turn: Defend Left", dice=[18])
    assert guards(scene) == {"Left": 28}


@pytest.mark.rule("extra.withstand")
@pytest.mark.parametrize("power", ["Defend (Withstand)", "Defend (Augmented; Withstand)"])
def test_withstand_spares_one_tier_0_condition(power):
    scene = armed(power)
    scene.turn("Hero", "turn: Ward, guarding", dice=[2])
    scene.turn("Foe", PUNCH, dice=[16, 12])
    assert sum(scene.conditions("Hero").values()) == 3


@pytest.mark.rule("extra.reflect")
def test_reflect_sends_a_miss_back_with_its_extras_and_the_defenders_stats():
    foe = {"powers": {"Bolt": "Attack (Increased Range; Battering)"}, "stats": {"force": 5}}
    scene = armed("Defend (Augmented; Reflect)", foe, distance=25)
    scene.turn("Foe", "turn: Bolt at Hero", "foil: Reflect", dice=[1, 12, 19, 1])
    assert (scene.check("resistance").dc, scene.conditions("Foe")) == (21, {"Tagged": 2})


def test_a_reflection_is_not_reflected():
    scene = armed("Defend (Augmented; Reflect)", {"powers": {"Ward": "Defend (Augmented; Reflect)"}})
    scene.turn("Foe", PUNCH, "foil: Reflect", dice=[1, 1])
    assert [kind for kind, _, _ in scene.table.asked].count("foil") == 1


def test_without_augmented_the_guard_must_be_up():
    scene = armed("Defend (Reflect)")
    scene.turn("Foe", PUNCH, dice=[1])
    assert scene.offered("foil") == []
    scene.turn("Hero", "turn: Ward, guarding", dice=[18])
    scene.turn("Foe", PUNCH, "foil: Reflect", dice=[15, 1])


def test_an_area_is_reflected_only_once():
    heroes = [sheet(name, powers={"Ward": "Defend (Augmented; Reflect)"}) for name in ("Hero", "Friend")]
    scene = Scene(heroes, sheet("Foe", powers={"Blast": "Burst Area Attack"}))
    scene.turn("Foe", "turn: catching", "foil: Reflect", dice=[1, 1, 1, 1])
    assert scene.offered("foil", 1) == []


def test_a_counter_with_reflect_sends_the_attack_back():
    scene = armed("Nullify (Reflect)")
    scene.turn("Foe", PUNCH, "counter: with Ward", "foil: Reflect", dice=[15, 15, 12, 19, 1])
    assert (scene.conditions("Hero"), scene.conditions("Foe")) == ({}, {"Tagged": 1})


@pytest.mark.rule("extra.redirect")
def test_redirect_picks_another_target_in_the_attacks_range():
    foes = [sheet("Foe", powers={"Bolt": "Attack (Increased Range)"}), sheet("Pal")]
    scene = Scene(sheet("Hero", powers={"Ward": "Defend (Augmented; Reflect; Redirect)"}), foes)
    scene.turn("Foe", "turn: Bolt at Hero", "foil: at Pal", dice=[1, 12, 19])
    assert scene.conditions("Pal") == {"Tagged": 1}


@pytest.mark.rule("extra.counterstrike")
@pytest.mark.parametrize(("rank", "again"), [("major", False), ("mundane", True)])
def test_counterstrike_is_once_a_round_except_against_the_much_weaker(rank, again):
    scene = armed("Defend (Augmented; Counterstrike)", {"rank": rank})
    scene.turn("Foe", PUNCH, "foil: Counterstrike", "counterstrike: Basic attack", dice=[1, 1])
    scene.turn("Foe", PUNCH, dice=[1])
    assert (bool(scene.offered("foil")), scene["Hero"].owes_standard) == (again, False)


@pytest.mark.rule("extra.reciprocate")
def test_reciprocate_gives_a_condition_per_degree_of_failure():
    scene = armed("Defend (Augmented; Reciprocate [Dampened, Energy])")
    scene.turn("Foe", PUNCH, "foil: Reciprocate", dice=[12, 19, 5, 1])
    assert scene.conditions("Foe") == {"Dampened": 2}


@pytest.mark.rule("extra.consume")
def test_consume_heals_by_half_the_force_that_was_resisted():
    scene = armed("Defend (Resistance; Augmented; Consume)")
    scene.give("Hero", "Bruised")
    scene.turn("Foe", PUNCH, dice=[1])
    assert scene.offered("foil") == []
    scene.turn("Foe", PUNCH, "foil: Consume", dice=[12, 19])
    assert scene.conditions("Hero") == {"Tagged": 1}


@pytest.mark.rule("extra.consume")
def test_a_consuming_attack_heals_by_the_conditions_that_it_inflicts():
    scene = armed("Attack (Consume)")
    scene.give("Hero", "Bruised", 3)
    # A Tag, a Bruise and Staggered are worth 2, 2 and 6.
    scene.turn("Hero", "turn: Ward at Foe", "foil: Consume", dice=[12, 5, 1])
    assert scene.conditions("Hero") == {"Bruised": 1}


@pytest.mark.rule("extra.absorb")
def test_absorb_stores_degrees_to_spend_on_later_rolls():
    scene = armed("Defend (Augmented; Absorb [Force])")
    for die in (6, 16):
        scene.turn("Foe", PUNCH, "foil: Absorb", dice=[1, die])
    scene.turn("Hero", "turn: Basic attack at Foe", "spend aid: Spend 3", dice=[12, 20])
    assert (scene.check("resistance").dc, scene["Hero"].marks[0].second) == (26, 1)


def test_absorb_is_harder_against_a_lower_rank():
    scene = armed("Defend (Augmented; Absorb)", {"rank": "elite"})
    scene.turn("Foe", PUNCH, "foil: Absorb", dice=[1, 1])
    assert scene.check("absorb").modifier == 5


@pytest.mark.rule("extra.absorb")
def test_an_absorbing_attack_rolls_with_the_points_failed_by():
    scene = armed("Attack (Absorb [Accuracy])")
    scene.turn("Hero", "turn: Ward at Foe", "foil: Absorb", dice=[12, 4, 9])
    assert (scene.check("absorb").modifier, scene["Hero"].marks[0].second) == (7, 1)


@pytest.mark.rule("effect.aid")
def test_an_area_aid_helps_every_ally():
    scene = team("Burst Area Selective Aid")
    scene.turn("Hero", "turn: Force of Left, Hero, Right", dice=[6, 1, 16])
    assert [gains(scene, "Left"), gains(scene, "Right"), gains(scene, "Left")[1]] == [(0, 2), (0, 5), 0]


@pytest.mark.rule("effect.aid")
def test_additional_aid_helps_accuracy_and_force_together():
    scene = team("Aid (Additional)")
    scene.turn("Hero", "turn: Accuracy of Left", dice=[6])
    assert gains(scene, "Left") == (2, 2)


def test_a_longer_aid_waits_until_it_is_needed():
    scene = team("Aid (Increased Duration)")
    scene.turn("Hero", "turn: Force of Left", dice=[6])
    scene.turn("Hero")
    assert gains(scene, "Left") == (0, 2)


def test_a_repeatable_aid_comes_again():
    scene = team("Aid (Repeatable)")
    scene.turn("Hero", "turn: Force of Left", dice=[6])
    assert gains(scene, "Left") == (0, 2)
    scene.turn("Hero", dice=[16])
    assert gains(scene, "Left") == (0, 5)


def test_aid_to_prowess_helps_one_maneuver():
    scene = Scene([sheet("Hero"), sheet("Friend")])
    scene.turn("Friend", "turn: Aid Hero's Prowess", dice=[6])
    scene.turn("Hero", "turn: Trip Foe", dice=[1])
    assert (scene.check("maneuver").circumstance, scene["Hero"].marks) == (2, [])


@pytest.mark.rule("advantage.commander")
def test_a_commander_divides_the_degrees_of_an_aid():
    scene = team(advantages=["Commander"])
    scene.turn("Hero", "turn: Aid Left's Force", "share: Right", dice=[11])
    assert [gains(scene, "Left"), gains(scene, "Right")] == [(0, 2), (0, 2)]


@pytest.mark.rule("advantage.encourage")
def test_encourage_is_10_harder_and_lasts_for_the_round():
    scene = team(advantages=["Encourage"], skills={"persuasion": 10})
    scene.turn("Hero", "turn: Encourage Left's Force", dice=[12])
    assert (scene.check("aid").modifier, scene.check("aid").dc) == (14, 26)
    assert [gains(scene, "Left"), gains(scene, "Left")] == [(0, 2), (0, 2)]


@pytest.mark.rule("advantage.encourage")
def test_encourage_can_raise_defense():
    scene = Scene([sheet("Hero"), sheet("Friend", advantages=["Encourage"])])
    scene.turn("Friend", "turn: Encourage Hero's Defense", dice=[16])
    assert dc_to_hit(scene) == 23


def test_concealment_can_carry_a_defensive_extra():
    scene = armed("Concealment (Absorb)")
    scene.turn("Hero", "turn: Ward")
    scene.turn("Foe", PUNCH, dice=[1])
    assert "Absorb, for Hero" in scene.offered("foil")


def test_any_skill_that_the_ally_has_can_be_aided():
    scene = Scene([sheet("Hero", skills={"deception": 5}), sheet("Friend")])
    scene.turn("Friend", "turn: Aid Hero's Deception", dice=[11])
    scene.turn("Hero", "turn: Distract Foe", dice=[1])
    assert scene.check("distract").circumstance == 2


def test_the_price_of_an_attack_linked_to_a_create():
    assert worth(read("Attack Linked Create")) == 30


def test_a_reflected_area_bursts_on_its_maker_and_those_nearby():
    foes = [
        {
            "sheet": sheet("Foe", powers={"Bomb": "Attack (Ranged, Burst Area [Smaller], Lingering)"}),
            "at": [25, 0],
        },
        {"sheet": sheet("Pal"), "at": [30, 0]},
    ]
    scene = Scene(
        {"sheet": sheet("Hero", powers={"Ward": "Defend (Augmented; Reflect)"}), "at": [0, 0]}, foes
    )
    scene.turn("Foe", "turn: Bomb, catching Hero", "foil: Reflect", dice=[1, 11, 16, 11, 16, 1])
    assert [scene.conditions(name) for name in ("Hero", "Foe", "Pal")] == [{}, {"Tagged": 1}, {"Tagged": 1}]


@pytest.mark.parametrize(("raised", "tags"), [(True, 0), (False, 1)])
def test_a_creation_withstands_only_while_it_covers_its_maker(raised, tags):
    scene = armed("Create (Augmented, Withstand)", {"powers": {"Zap": "Attack (Ranged)"}}, distance=20)
    scene.turn("Hero", *["turn: barricade"] * raised)
    scene.turn("Foe", "turn: Zap at Hero", dice=[16 if raised else 11, 19])
    assert scene.conditions("Hero").get("Tagged", 0) == tags


def test_a_creation_reflects_what_misses_its_maker():
    scene = armed("Create (Augmented, Reflect)", {"powers": {"Zap": "Attack (Ranged)"}}, distance=20)
    scene.turn("Hero", "turn: barricade")
    scene.turn("Foe", "turn: Zap at Hero", "foil: Reflect", dice=[2, 11, 16, 1])
    assert scene.conditions("Foe") == {"Tagged": 1}


def test_an_attack_power_lends_an_aid_its_extras_but_not_its_duration():
    scene = team("Attack (Ranged, Accurate 3, Reliable 2)")
    scene.turn("Hero", "turn: Aid Left's Accuracy with Ward", dice=[1])
    check = scene.check("aid")
    assert (check.total(1), len(scene["Left"].marks)) == (16, 1)
    scene.turn("Hero")
    assert scene["Left"].marks == []


def test_a_multiattack_aids_several_allies_at_a_penalty():
    scene = team("Attack (Ranged, Multiattack)")
    scene.turn("Hero", "turn: Aid Left, Right's Force with Ward", dice=[8, 7])
    assert [len(scene[name].marks) for name in ("Left", "Right")] == [1, 0]
    assert "Aid Left's Force with Ward" not in scene.offered("turn")


@pytest.mark.parametrize("crippled", [False, True])
def test_a_guard_that_is_up_loses_its_answer_with_its_users_extras(crippled):
    scene = armed("Defend (Reflect)")
    scene.turn("Hero", "turn: Ward, guarding", dice=[18])
    if crippled:
        scene.give("Hero", "Crippled")
    scene.turn("Foe", PUNCH, dice=[1])
    assert (scene.offered("foil") == []) == crippled
