"""The flaws that slow, shorten, weaken or restrict a power, or turn it on its user."""

import pytest

from ai.agents.utility import Utility
from engine.combat.attack import resolve
from engine.combat.strike import Strike
from engine.combat.targeting import can_target
from engine.combat.turn import OWN_TURN, Turn
from engine.rules.objects.creations import Limits
from engine.sheets.quotes import quote
from tests.flawed import armed, faults_of
from tests.scripted import sheet

ALLY = [sheet("Ally")]
HEALING = "Healing (Simple 2 [Tools], Ranged; {})"
MEDIC = {"skills": {"treatment": 10}}


def zap(scene):
    return scene["Hero"].character.forms["Zap"]


def strike(scene, attacker="Hero", target="Foe"):
    who = scene[attacker]
    return Strike(scene.fight, who, scene[target], who.character.powers[-1].whole, who.spot)


def uses(scene, name="Hero", word="Zap"):
    labels = [option.label() for option in Turn(OWN_TURN, scene.fight, scene[name], 1, 1).options()]
    return [label for label in labels if word in label]


@pytest.mark.rule("flaw.complex")
def test_complex_lets_a_condition_get_in_the_way():
    scene = armed("Attack (Complex [Focus])")
    scene.give("Hero", "Distracted")
    assert strike(scene).accuracy == 8


@pytest.mark.rule("flaw.increased-action")
def test_an_increased_action_attack_needs_the_move_too():
    scene = armed("Attack (Increased Action)")
    scene.give("Hero", "Dazed")
    scene.turn("Hero", dice=[1])
    assert not [label for label in scene.offered("turn") if "Zap" in label]


@pytest.mark.rule("flaw.reduced-maintenance")
def test_reduced_maintenance_costs_an_action():
    scene = armed("Environment (Advanced Cover; Reduced Maintenance)")
    scene.turn("Hero", "turn: Zap")
    scene.turn("Hero")
    assert scene.offered("maintain") == ["Let it lapse", "Keep up Zap, as a move action"]


@pytest.mark.rule("flaw.reduced-range")
@pytest.mark.parametrize(("flaw", "feet"), [("Reduced Range", 30), ("Reduced Range 2", 6)])
def test_reduced_range_on_a_close_power(flaw, feet):
    scene = armed(f"Attack ({flaw})", measures={"range": 5})
    hero, foe = scene["Hero"], scene["Foe"]
    places = [type(foe.spot)(foe.spot.x - away, foe.spot.y) for away in (feet, feet + 1)]
    assert [can_target(scene.fight, hero, zap(scene), spot, foe) for spot in places] == [True, False]


@pytest.mark.rule("flaw.reduced-range")
def test_reduced_range_makes_a_ranged_power_close():
    assert not zap(armed("Illusion (Reduced Range)")).ranged


@pytest.mark.rule("flaw.full-power")
def test_full_power_cannot_be_held_back():
    assert uses(armed("Attack (Potent 2; Full Power)")) == ["Zap at Foe"]
    weather = "Environment (Advanced Cover{})"
    assert 0 < len(uses(armed(weather.format("; Full Power")))) < len(uses(armed(weather.format(""))))


@pytest.mark.rule("flaw.lessened")
def test_lessened():
    assert strike(armed("Attack (Lessened 2 [Accuracy])")).accuracy == 8
    scene = armed("Create (Lessened 3)")
    assert Limits(scene["Hero"], zap(scene)).force == 7


@pytest.mark.rule("flaw.lessened")
@pytest.mark.parametrize(("trait", "guard"), [("Defense", (26, 28)), ("Resistance", (28, 26))])
def test_a_lessened_defend_loses_only_that_stat(trait, guard):
    scene = armed(f"Defend (Additional; Lessened 2 [{trait}])")
    scene.turn("Hero", "turn: Zap", dice=[18])
    blow = strike(scene, "Foe", "Hero")
    assert (blow.hit_dc(), blow.lowest_resistance) == guard


@pytest.mark.rule("flaw.fades")
@pytest.mark.worked(93)
@pytest.mark.parametrize("ranks", [2, 3])
def test_each_use_fades_the_next(ranks):
    scene = armed(f"Attack (Fades {ranks} [Accuracy])")
    for used in range(3):
        scene.turn("Hero", "turn: Zap", dice=[2])
        assert scene.check("accuracy").modifier == 10 - ranks * used


@pytest.mark.rule("flaw.proportional")
def test_proportional_divides_force_between_size_and_resistance():
    scene = armed("Create (Proportional 2)")
    limits = Limits(scene["Hero"], zap(scene))
    assert (limits.size, limits.force) == (5, 5)
    scene.turn("Hero", "turn: put 25%")
    limits = Limits(scene["Hero"], zap(scene))
    assert (limits.size, limits.force) == (2, 8)


@pytest.mark.rule("flaw.one-shot")
def test_one_shot_is_once_for_each_target():
    scene = armed("Attack (Ranged; One-Shot)", [sheet("Foe"), sheet("Other")])
    scene.turn("Hero", "turn: Zap at Foe", dice=[2])
    assert uses(scene) == ["Zap at Other"]


@pytest.mark.rule("extra.effortless")
def test_effortless_gives_another_try():
    scene = armed("Attack (Effortless; One-Shot)")
    for _ in range(2):
        scene.turn("Hero", "turn: Zap", dice=[2])
    assert uses(scene) == []


@pytest.mark.rule("extra.effortless")
def test_effortless_gives_nullify_a_fresh_die():
    scene = armed("Nullify (Magic; Effortless)", sheet("Foe", powers={"Veil": "Concealment (Magic)"}))
    scene.turn("Foe", "turn: Veil")
    for _ in range(2):
        scene.turn("Hero", "turn: with Zap", dice=[2])
    assert uses(scene) == []


@pytest.mark.rule("flaw.reduced-duration")
def test_each_round_long_hit_ends_with_the_next_turn():
    scene = armed("Attack (Reduced Duration)")
    scene.turn("Hero", "turn: Zap", dice=[11, 2])
    assert scene.conditions("Foe") == {"Bruised": 1, "Tagged": 1, "Staggered": 1}
    scene.turn("Hero", "turn: Zap", dice=[11, 13])
    assert scene.conditions("Foe") == {"Bruised": 1, "Tagged": 1}
    scene.turn("Hero")
    assert scene.conditions("Foe") == {}


def test_a_round_cannot_be_reduced():
    assert "a round is the least" in faults_of("Environment (Advanced Cover; Reduced Duration)")


@pytest.mark.rule("flaw.short")
def test_short_conditions_run_out():
    scene = armed("Attack (Short 4)")
    scene.turn("Hero", "turn: Zap", dice=[11, 2])
    scene.turn("Hero")
    assert "Staggered" in scene.conditions("Foe")
    scene.turn("Hero")
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("flaw.short")
def test_short_maintenance_runs_out_after_five_rounds():
    scene = armed("Concealment (Short)")
    scene.turn("Hero", "turn: Zap")
    for _ in range(5):
        assert scene["Hero"].mark_of("effect.concealment")
        scene.turn("Hero")
    assert not scene["Hero"].marks


@pytest.mark.rule("flaw.selfish")
def test_selfish_conditions_count_only_against_their_user():
    scene = armed("Attack (Selfish)", allies=ALLY)
    scene.turn("Hero", "turn: Zap", dice=[11, 2])
    assert [strike(scene, name).hit_dc() for name in ("Hero", "Ally")] == [20, 21]
    scene["Ally"].spot = scene["Hero"].spot
    assert not uses(scene, "Foe", "attack at Hero") and uses(scene, "Foe", "attack at Ally")
    scene.turn("Hero", "turn: Zap", dice=[11, 3])
    assert "Stunned" in scene.conditions("Foe") and scene["Foe"].standing()


@pytest.mark.rule("flaw.selfless")
def test_selfless_conditions_count_for_everyone_else():
    scene = armed("Attack (Selfless)", allies=ALLY)
    scene.turn("Hero", "turn: Zap", dice=[11, 12])
    assert [strike(scene, name).hit_dc() for name in ("Hero", "Ally")] == [21, 20]


@pytest.mark.parametrize(
    ("flaw", "patients"),
    [
        ("Selfish", ["Hero"]),
        ("Selfish [Companions]", ["Hero", "Pet"]),
        ("Selfless", ["Ally", "Pet"]),
        ("Selfless [Companions]", ["Pet"]),
    ],
)
def test_whom_a_helpful_power_serves(flaw, patients):
    scene = armed(HEALING.format(flaw), allies=[*ALLY, sheet("Pet")], **MEDIC)
    scene["Pet"].seat = scene["Hero"].seat
    for name in ("Hero", "Ally", "Pet"):
        scene.give(name, "Bruised")
    assert [label.rpartition(" ")[2] for label in uses(scene, word="Zap, to Speed")] == patients


INVESTED = "Aid (Increased Maintenance; Magic; Invested)"


@pytest.mark.rule("flaw.invested")
def test_an_invested_user_is_out_of_play_until_the_power_ends():
    scene = armed(INVESTED, allies=ALLY)
    scene.turn("Hero", "turn: Zap, on the Accuracy", dice=[10])
    scene.turn("Hero")
    assert not scene["Hero"].present() and not uses(scene, "Foe", "at Hero")
    scene.turn("Hero", "invested: return")
    assert scene["Hero"].present() and scene.offered("turn") and not scene["Ally"].marks


@pytest.mark.rule("flaw.invested")
def test_a_counter_throws_an_invested_user_out_dazed():
    scene = armed(INVESTED, sheet("Foe", powers={"Undo": "Nullify (Magic; Ranged)"}), ALLY)
    scene.turn("Hero", "turn: Zap, on the Accuracy", dice=[10])
    scene.turn("Foe", "turn: Counter Hero's Zap", dice=[16])
    assert scene["Hero"].present() and scene.conditions("Hero") == {"Staggered": 1}
    scene.turn("Hero")
    assert scene.conditions("Hero") == {}


@pytest.mark.rule("flaw.invested")
def test_an_invested_bestow_lasts_until_its_host_goes_down():
    scene = armed("Bestow (Force +2; Invested)", allies=ALLY, stats={"force": 12})
    scene["Ally"].spot = scene["Hero"].spot
    scene.turn("Hero", "turn: Zap")
    for _ in range(3):
        scene.turn("Ally")
        scene.turn("Hero")
    assert not scene["Hero"].present() and strike(scene, "Ally").force == 12
    scene.turn("Foe", "turn: Basic attack at Ally", dice=[20, 1])
    assert scene["Hero"].present() and strike(scene, "Ally").force == 10


@pytest.mark.rule("flaw.feedback")
def test_feedback_from_a_guarded_ally():
    scene = armed("Defend (Ranged; Feedback [Dampened])", sheet("Foe", powers={"Gun": "Ranged Attack"}), ALLY)
    scene.turn("Hero", "turn: guarding Ally", dice=[1])
    scene.turn("Foe", "turn: Gun at Ally", dice=[11, 2])
    assert scene.conditions("Hero") == {"Dampened": 2}


@pytest.mark.rule("flaw.feedback")
def test_feedback_from_a_creation():
    scene = armed("Create (Augmented; Feedback)")
    scene.turn("Hero", "turn: Zap: ")
    scene.script([15, 2])
    resolve(strike(scene, "Foe", scene.fight.combatants[-1].name))
    assert scene.conditions("Hero") == {"Bruised": 2}


@pytest.mark.rule("flaw.side-effect")
def test_a_side_effect_follows_a_miss_and_cannot_be_recovered_from():
    scene = armed("Attack (Side Effect [Fatigue Tree])")
    scene.turn("Hero", "turn: Zap", dice=[11, 20])
    assert scene.conditions("Hero") == {}
    scene.turn("Hero", "turn: Zap", dice=[2, 8])
    assert scene.conditions("Hero") == {"Tagged": 1, "Bruised": 1, "Fatigued": 1}
    scene.turn("Hero", "turn: Zap", dice=[2, 8])
    assert "Exhausted" in scene.conditions("Hero")


@pytest.mark.rule("flaw.side-effect")
def test_a_resisted_transform_has_failed():
    scene = armed("Transform (20; Side Effect)")
    scene.turn("Hero", "turn: Zap on Foe", dice=[15, 2])
    assert "Staggered" in scene.conditions("Hero")


@pytest.mark.rule("flaw.side-effect")
def test_side_effect_two_follows_every_use():
    scene = armed("Concealment (Side Effect 2)")
    scene.turn("Hero", "turn: Zap", dice=[2])
    assert "Staggered" in scene.conditions("Hero")


@pytest.mark.rule("flaw.empathic")
def test_an_empathic_attack_hurts_for_as_long_as_it_hurts_the_target():
    scene = armed("Attack (Empathic)")
    scene.turn("Hero", "turn: Zap", dice=[11, 2, 1])
    assert scene.conditions("Hero") == scene.conditions("Foe") == {"Bruised": 1, "Tagged": 1, "Staggered": 1}
    scene["Foe"].set_conditions([])
    scene.turn("Hero")
    assert scene.conditions("Hero") == {}


@pytest.mark.rule("flaw.empathic")
def test_empathic_healing_takes_on_what_it_cures():
    scene = armed(HEALING.format("Empathic"), allies=ALLY, **MEDIC)
    scene.give("Ally", "Bruised")
    scene.give("Ally", "Dazed")
    scene.turn("Hero", "turn: Zap, to Speed Recovery", dice=[19, 1])
    assert (scene.conditions("Hero"), scene.conditions("Ally")) == ({"Bruised": 1, "Dazed": 1}, {})


@pytest.mark.parametrize(
    ("flaw", "used"),
    [
        ("Quirk", True),
        ("Empathic", False),
        ("Side Effect 2", False),
        ("Reduced Duration", False),
        ("Selfish", False),
    ],
)
def test_the_ai_weighs_a_flaw_against_its_fists(flaw, used):
    scene = armed(f"Attack (Battering; {flaw})")
    best = Utility().explain(Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 0))[0]
    assert ("Zap" in best.option.label()) == used


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("Attack (Brutal 3; Lessened 2 [Accuracy])", 20),
        ("Attack (Brutal 3; Lessened 7 [Force])", 3),
        ("Attack (Brutal; Lessened 2 [Range])", 8),
        ("Create (Augmented; Lessened 2)", 28),
        ("Selfish [Companions]", -5),
        ("Selfless [Companions]", -15),
        ("Side Effect 2", -20),
    ],
)
def test_prices(text, price):
    assert quote(text).price.pp == price


@pytest.mark.parametrize(
    ("power", "words"),
    [
        ("Attack (Complex [Movement])", "past full movement"),
        ("Attack (Increased Action 2)", "slower"),
        ("Attack (Reduced Maintenance)", "no maintenance"),
        ("Concealment (Reduced Maintenance)", "afresh"),
        ("Attack (Reduced Range)", "each rank of Range"),
        ("Attack (Reduced Duration 2)", "no duration"),
        ("Attack (Full Power)", "would not hinder"),
        ("Attack (Lessened 11)", "below 0"),
        ("Attack (Fades [Stealth])", "Force, Accuracy"),
        ("Attack (Effortless)", "not one-shot"),
        ("Create (Proportional)", "Proportional 2"),
        ("Healing (Short)", "maintenance"),
        ("Aid (Invested)", "maintenance"),
    ],
)
def test_a_flaw_that_would_not_hinder_is_refused(power, words):
    assert words in faults_of(power)
