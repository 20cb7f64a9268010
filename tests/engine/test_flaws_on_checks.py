"""Capped, Resistible and Mundane: the flaws that change how checks come out."""

from itertools import product

import pytest

from engine.combat.attack import resolve
from engine.combat.modes import NONE, PARTIAL
from engine.combat.odds import attack_odds
from engine.combat.sight import hidden
from engine.combat.strike import Strike
from engine.sheets.quotes import quote
from tests.flawed import armed, faults_of
from tests.scripted import Scene, sheet

# Between equals, a die of 11 succeeds by one degree, and 10, 5 and 1 fail by one, two and two.
FRAIL = sheet("Foe", stats={"resistance": 0})  # 16, 11, 6 and 1 fail by one to four degrees


def tiers(scene, name="Foe"):
    return [held.kind.name for held in scene[name].health.conditions if not held.kind.stacks]


@pytest.mark.rule("flaw.capped")
@pytest.mark.worked(90)
def test_capped_accuracy_never_takes_a_pile_past_two():
    scene = armed("Attack (Capped [Accuracy])", sheet("Foe", stats={"defense": 0}))
    scene.turn("Hero", "turn: Zap", dice=[19, 11])
    assert scene.conditions("Foe") == {"Bruised": 2, "Tagged": 2}
    scene.turn("Hero", "turn: Zap", dice=[20, 13])
    assert scene.conditions("Foe")["Bruised"] == scene.conditions("Foe")["Tagged"] == 2
    assert not scene.offered("critical")


@pytest.mark.rule("flaw.capped")
@pytest.mark.worked(90)
def test_capped_resistance_stops_at_tier_two_even_with_cumulative():
    scene = armed("Attack (Cumulative; Capped [Resistance])", FRAIL)
    for _ in range(2):
        scene.turn("Hero", "turn: Zap", dice=[11, 1])
        assert tiers(scene) == ["Staggered"]


@pytest.mark.rule("flaw.capped")
def test_a_second_rank_leaves_one_degree_and_no_lethal_reroll():
    scene = armed("Attack (Capped 2)", FRAIL, lethality="gritty")
    scene.turn("Hero", "turn: Zap", dice=[11, 1])
    assert tiers(scene) == ["Injured"]


@pytest.mark.worked(92)
@pytest.mark.parametrize(("die", "left"), [(16, []), (11, ["Staggered"]), (6, ["Stunned"]), (1, ["Stunned"])])
def test_capped_to_degrees_two_and_three(die, left):
    scene = armed("Attack (Capped [Resistance, Degrees 2 and 3])", FRAIL)
    scene.turn("Hero", "turn: Zap", dice=[11, die])
    assert (tiers(scene), scene.conditions("Foe")["Bruised"]) == (left, 1)


@pytest.mark.worked(91)
@pytest.mark.parametrize(("die", "bonus"), [(3, 0), (8, 0), (13, 5), (18, 5)])
def test_aid_capped_to_the_third_degree(die, bonus):
    ally = sheet("Ally", stats={"accuracy": 7})
    scene = Scene([sheet("Hero", powers={"Zap": "Aid (Capped [Degree 3])"}), ally])
    scene.turn("Hero", "turn: Zap, on the Accuracy", dice=[die])
    assert first_strike(scene, "Ally").accuracy_circumstance == bonus


@pytest.mark.rule("flaw.capped")
def test_capped_healing_gives_one_degree_of_points():
    scene = armed("Healing (Simple 2 [Tools]; Capped)", skills={"treatment": 10})
    scene.give("Hero", "Bruised", 3)
    scene.turn("Hero", "turn: Zap, to Speed Recovery", dice=[20, 1])
    assert {"kind": "treats", "actor": "Hero", "amount": 4} in scene.fight.log


def first_strike(scene, name="Hero"):
    who = scene[name]
    return Strike(scene.fight, who, scene["Foe"], who.character.powers[-1].whole, who.spot)


@pytest.mark.parametrize(
    ("power", "rolls"),
    [
        ("Attack (Brutal; Capped)", 2),
        ("Attack (Capped [Resistance, Degrees 2 and 3], Capped [Accuracy, Degree 2])", 2),
        ("Attack (Multiattack; Capped 2 [Accuracy])", 2),
        ("Attack (Mundane 2)", 2),
        ("Attack (Resistible [Stealth])", 3),
        ("Attack (Multiattack; Resistible [Defense])", 3),
        ("Attack (Capped, Resistible [Mental Resistance])", 3),
    ],
)
def test_the_odds_are_those_of_every_way_the_dice_can_fall(power, rolls):
    foe = sheet(
        "Foe", stats={"defense": 8, "resistance": 6}, utilities=["Minor Resistance Immunity (Mental)"]
    )
    scene = armed(power, foe)
    scene.fight.log = None
    target = scene["Foe"]
    attack_odds(
        Strike(scene.fight, scene["Hero"], target, scene["Hero"].character.basic_attack(), target.spot)
    )
    odds = attack_odds(first_strike(scene))
    seen = [0] * 5
    hits = wear = 0
    for dice in product(range(1, 21), repeat=rolls):
        scene.script(dice)
        target.set_conditions([])
        strike = resolve(first_strike(scene))
        hits += strike.degrees > 0
        seen[strike.failure] += 1
        wear += sum(target.health.stacks)
    expected = [odds.hit, odds.wear + odds.tags, *odds.tiers()]
    assert [each / 20**rolls for each in (hits, wear, *seen[1:])] == pytest.approx(expected)


@pytest.mark.rule("flaw.resistible")
def test_a_second_mode_lends_the_target_its_immunities():
    venom = "Attack (Contact/Physiological; Resistible [Physical])"
    scene = armed(venom, sheet("Foe", utilities=["Major Resistance Immunity (Physical)"]))
    assert first_strike(scene).resistance_bonus() == 15
    scene = armed(venom, sheet("Foe", utilities=["Total Resistance Immunity (Physical)"]))
    assert first_strike(scene).immune


@pytest.mark.rule("flaw.resistible")
def test_a_skill_check_must_beat_the_opposing_skill():
    scene = armed("Attack (Resistible [Stealth])", sheet("Foe", skills={"perception": 4}))
    scene.turn("Hero", "turn: Zap", dice=[15, 14])
    assert (scene.check("hurdle").dc, scene.conditions("Foe")) == (15, {})


def test_cached_odds_follow_the_opposing_skill():
    hero = sheet("Hero", powers={"Zap": "Attack (Resistible [Stealth])"})
    scene = Scene(hero, [sheet("Foe"), sheet("Scout", skills={"perception": 5})])
    easy = first_strike(scene)
    assert [attack_odds(each).hit for each in (easy, easy.against(scene["Scout"]))] == pytest.approx(
        [0.25, 0.125]
    )


@pytest.mark.rule("flaw.resistible")
def test_the_better_of_two_resistance_checks_stands():
    scene = armed("Attack (Resistible [Resistance])")
    scene.turn("Hero", "turn: Zap", dice=[11, 2, 8])
    assert tiers(scene) == ["Dazed"]


@pytest.mark.rule("flaw.resistible")
def test_a_foe_who_resists_a_guard_ignores_it():
    scene = armed("Defend (Resistible [Mental Resistance])", [sheet("Foe"), sheet("Other")])
    scene.turn("Hero", "turn: Zap", dice=[18, 11, 10])
    hero = scene["Hero"]
    dcs = [
        Strike(scene.fight, foe, hero, foe.character.basic_attack(), foe.spot).hit_dc()
        for foe in (scene["Foe"], scene["Other"])
    ]
    assert dcs == [21, 28]


@pytest.mark.rule("flaw.resistible")
def test_a_foe_who_resists_concealment_sees_through_it():
    scene = armed("Concealment (Resistible [Mental Resistance])", [sheet("Foe"), sheet("Other")])
    scene.turn("Hero", "turn: Zap", dice=[11, 10])
    assert [hidden(scene.fight, scene["Hero"], scene[name]) for name in ("Foe", "Other")] == [NONE, PARTIAL]


@pytest.mark.rule("flaw.resistible")
def test_a_resisted_exert_is_never_rolled():
    scene = armed("Exert (Trip; Resistible [Mental Resistance])")
    scene.turn("Hero", "turn: Zap", dice=[11])
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("flaw.mundane")
def test_mundane_halves_successes_against_a_major():
    scene = armed("Attack (Mundane)")
    scene.turn("Hero", "turn: Zap", dice=[19, 2])
    assert scene.conditions("Foe") == {"Bruised": 1, "Tagged": 1, "Dazed": 1}


@pytest.mark.rule("flaw.mundane")
def test_mundane_aid_is_worth_less():
    scene = Scene([sheet("Hero", powers={"Zap": "Aid (Mundane)"}), sheet("Ally")])
    scene.turn("Hero", "turn: Zap, on the Accuracy", dice=[17])
    assert first_strike(scene, "Ally").accuracy_circumstance == 2


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("Resistible [Stealth]", -5),
        ("Resistible [Defense Additional]", -10),
        ("Resistible [Flash]", -2),
        ("Mundane 2", -10),
        ("Mundane 3", -20),
        ("Capped 2", -20),
    ],
)
def test_prices(text, price):
    assert quote(text).price.pp == price


@pytest.mark.parametrize(
    ("power", "words"),
    [
        ("Transform (Capped)", "does nothing"),
        ("Attack (Capped, Capped [Resistance])", "twice"),
        ("Aid (Capped [Degrees 1 and 3])", "one degree"),
        ("Attack (Resistible [Physical])", "already"),
        ("Exert (Self; Resistible [Stealth])", "someone to act on"),
    ],
)
def test_refusals(power, words):
    assert words in faults_of(power)
