import pytest

from ai.agents.utility import Utility
from engine.core.dice import stream
from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from solo.orders import Orders
from tests.scripted import Scene, sheet

PUNCH = "turn: Basic attack at Hero"
COUNTER = "counter: Counter"
CLASH = "counter: Clash"


def duel(hero=None, foe=None, **keys):
    return Scene(sheet("Hero", **hero or {}), sheet("Foe", **foe or {}), **keys)


def powers(**named):
    return {"powers": named}


@pytest.mark.rule("action.counter")
@pytest.mark.parametrize(("dice", "tagged"), [([15, 15], False), ([15, 14, 19], True)])
def test_a_counter_is_rolled_against_the_attack_roll(dice, tagged):
    scene = duel()
    scene.turn("Foe", PUNCH, COUNTER, dice=dice)
    assert (scene.check("counter").dc, bool(scene.conditions("Hero"))) == (25, tagged)
    assert scene["Foe"].marks == []


def test_a_counter_takes_the_next_standard_action():
    scene = duel()
    scene.turn("Foe", PUNCH, COUNTER, dice=[15, 15])
    scene.turn("Foe", PUNCH, dice=[1])
    assert scene.offered("counter") == []
    scene.turn("Hero")
    assert "Basic attack at Foe" not in scene.offered("turn")


@pytest.mark.parametrize(
    ("power", "offered"), [("Attack (Brutal)", False), ("Attack (Increased Range)", True)]
)
def test_the_ally_who_is_protected_must_be_in_range(power, offered):
    friend = {"sheet": sheet("Friend", **powers(Bolt=power)), "at": [-25, 0]}
    scene = Scene([sheet("Hero"), friend])
    scene.turn("Foe", PUNCH, dice=[1])
    assert ("Counter with Bolt, for Hero" in scene.offered("counter", 1)) == offered


def test_a_counter_spares_only_its_own_target_from_an_area():
    scene = Scene([sheet("Hero"), sheet("Friend")], sheet("Foe", **powers(Blast="Burst Area Attack")))
    scene.turn("Foe", "turn: catching", "counter: for Hero", dice=[12, 12, 12, 19])
    assert (scene.conditions("Hero"), scene.conditions("Friend")) == ({}, {"Tagged": 1})


def test_a_maneuver_is_countered_with_prowess_and_a_move_action():
    scene = duel({"skills": {"prowess": 3}})
    scene.turn("Foe", "turn: Trip Hero", COUNTER, dice=[14, 11])
    assert scene.check("counter").modifier == 3
    assert (scene.conditions("Hero"), scene["Hero"].owes_move, scene["Hero"].owes_standard) == (
        {},
        True,
        False,
    )


@pytest.mark.rule("extra.persistent")
def test_persistent_adds_5_to_the_dc_to_counter():
    scene = duel(foe=powers(Ram="Attack (Persistent)"))
    scene.turn("Foe", "turn: Ram at Hero", COUNTER, dice=[5, 1])
    assert scene.check("counter").dc == 20


def shielded(power, **keys):
    scene = duel(powers(Jet=power) | keys, powers(Wall="Defend (Fire; Magic)"))
    scene.turn("Foe", "turn: Wall", dice=[18])
    return scene


def guarded(scene, name="Foe"):
    return scene[name].mark_of("effect.defend") is not None


@pytest.mark.rule("action.counter")
@pytest.mark.parametrize(("die", "left"), [(18, False), (17, True)])
def test_an_opposed_descriptor_ends_a_power_in_effect_by_matching_its_roll(die, left):
    scene = shielded("Attack (Water)")
    scene.turn("Hero", "turn: Counter Foe's Wall", dice=[die])
    assert guarded(scene) == left


@pytest.mark.parametrize("power", ["Attack (Acid)", "Nullify (Technology)", "Nullify"])
def test_an_unrelated_power_cannot_end_one(power):
    scene = shielded(power)
    scene.turn("Hero")
    assert not any(label.startswith("Counter") for label in scene.offered("turn"))


def test_ending_a_power_is_one_shot():
    scene = shielded("Attack (Water)")
    scene.turn("Hero", "turn: Counter Foe's Wall", dice=[2])
    scene.turn("Hero")
    assert not any(label.startswith("Counter") for label in scene.offered("turn"))


def test_a_counter_stops_repetitions():
    scene = duel(powers(Jet="Attack (Water)"), powers(Burn="Attack (Fire; Repeatable 2)"))
    scene.turn("Foe", "turn: Burn at Hero", dice=[12, 19])
    scene.turn("Hero", "turn: Counter Foe's Burn on Hero", dice=[12, 19])
    scene.turn("Foe")
    assert scene["Hero"].marks == []


@pytest.mark.rule("effect.nullify")
@pytest.mark.parametrize("power", ["Nullify (Magic)", "Nullify (Alien; Diverse [Magic])", "Nullify (Broad)"])
def test_nullify_ends_a_power_of_its_source(power):
    scene = shielded(power)
    scene.turn("Hero", "turn: Counter Foe's Wall", dice=[18])
    assert sum(label.startswith("Counter") for label in scene.offered("turn")) == 1
    assert not guarded(scene)


@pytest.mark.rule("effect.nullify")
def test_augmented_nullify_stops_a_whole_area_with_a_bonus_for_level():
    heroes = [sheet("Hero", **powers(Void="Nullify (Augmented)")), sheet("Friend")]
    scene = Scene(heroes, sheet("Foe", pl=8, **powers(Blast="Burst Area Attack")))
    scene.turn("Foe", "turn: catching", "counter: Stop Foe outright", dice=[19, 15])
    assert (scene.check("counter").modifier, scene.conditions("Hero"), scene.conditions("Friend")) == (
        12,
        {},
        {},
    )


def test_an_area_nullify_protects_everyone_in_it():
    heroes = [sheet("Hero", **powers(Void="Nullify (Burst Area)")), sheet("Friend")]
    scene = Scene(heroes, sheet("Foe", **powers(Blast="Burst Area Attack")))
    scene.turn("Foe", "turn: catching", "counter: for Hero, Friend", dice=[15, 15, 15, 15])
    assert (scene.conditions("Hero"), scene.conditions("Friend")) == ({}, {})


@pytest.mark.rule("option.multiattack-rapid-response")
def test_a_multiattack_nullify_counters_again_for_free():
    scene = duel(powers(Void="Nullify (Multiattack)"))
    for modifier in (10, 9):
        scene.turn("Foe", PUNCH, "counter: with Void", dice=[12, 19])
        assert scene.check("counter").modifier == modifier


@pytest.mark.rule("option.counter-clashes")
@pytest.mark.parametrize(
    ("dice", "hurt"), [([10, 15], {"Foe"}), ([15, 10], {"Hero"}), ([9, 9], {"Hero", "Foe"})]
)
def test_a_clash_goes_to_whoever_loses_by_5_or_to_both_on_a_tie(dice, hurt):
    scene = duel()
    # The foe's Tenacity check ends its turn.
    scene.turn("Foe", PUNCH, CLASH, dice=dice + [12, 19] * len(hurt) + [1] * ("Foe" in hurt))
    assert {name for name in ("Hero", "Foe") if scene.conditions(name)} == hurt


def test_the_clash_attack_has_the_better_stats_and_both_sets_of_extras():
    scene = duel({"stats": {"accuracy": 8, "force": 12}} | powers(Beam="Attack (Battering)"))
    scene.turn("Foe", PUNCH, "counter: Clash, with Beam", dice=[5, 15, 12, 20, 1])
    assert (scene.check("accuracy").modifier, scene.check("resistance").dc) == (10, 23)
    assert scene.conditions("Foe") == {"Tagged": 2}


def locked(**keys):
    scene = duel(**keys)
    scene.turn("Foe", PUNCH, CLASH, dice=[10, 13])
    return scene


@pytest.mark.rule("option.counter-clashes")
def test_a_close_clash_grows_and_is_rolled_again_as_the_round_ends():
    scene = locked()
    scene.end_round("Hero", dice=[1, 19, 12, 19])
    assert (scene.check("accuracy").modifier, scene.check("resistance").dc) == (11, 23)
    assert scene["Hero"].marks == scene["Foe"].marks == []


@pytest.mark.parametrize(("effort", "modifier"), [("full", 10), ("standard", 8), ("move", 5), ("free", 0)])
def test_less_effort_is_a_penalty_in_the_clash(effort, modifier):
    scene = locked()
    scene.end_round("Foe", f"clash effort: {effort}", dice=[1, 19, 1])
    assert scene.check("clash").modifier == modifier


def test_no_effort_is_a_total_of_minus_10():
    scene = locked()
    scene.end_round("Foe", "clash effort: None", dice=[1, 1])
    assert scene.check("clash").dc == -10


def test_any_margin_decides_the_fifth_roll():
    scene = locked()
    for _ in range(3):
        scene.end_round("Hero", dice=[10, 11])
    scene.end_round("Hero", dice=[10, 11, 1])
    assert scene["Hero"].marks == []


def test_a_clash_shields_both_parties_and_can_be_aided():
    scene = Scene([sheet("Hero"), sheet("Friend")])
    scene.turn("Foe", PUNCH, CLASH, dice=[10, 14])
    scene.turn("Friend", "turn: Basic attack at Foe", dice=[1])
    assert scene.check("accuracy").dc == 23
    scene.end_round("Friend", "turn: Aid Hero's Force", dice=[6, 10, 9])
    assert scene.check("clash", 1).circumstance == 2


@pytest.mark.rule("extra.persistent")
def test_a_persistent_attack_that_leads_may_ignore_the_clash():
    scene = duel(foe=powers(Ram="Attack (Persistent)"))
    scene.turn("Foe", "turn: Ram at Hero", CLASH, "persist: Ignore", dice=[11, 10, 12, 19])
    assert (scene.conditions("Hero"), scene["Hero"].marks) == ({"Tagged": 1}, [])


@pytest.mark.rule("flaw.synchronized")
def test_countering_one_synchronized_power_ends_the_other():
    foe = sheet("Foe", **powers(Wall="Defend (Fire; Synchronized) Linked Aid (Synchronized)"))
    scene = Scene(sheet("Hero", **powers(Jet="Attack (Water; Increased Range)")), [foe, sheet("Pal")])
    scene.turn("Foe", "turn: guarding Foe", "linked: Force of Pal", dice=[18, 10])
    assert scene["Pal"].marks
    scene.turn("Hero", "turn: Counter Foe's Wall on Foe", dice=[18])
    assert scene["Pal"].marks == []


@pytest.mark.worked(95)
@pytest.mark.rule("flaw.synchronized")
@pytest.mark.parametrize(("effects", "discount"), [(["Attack", "Aid"], 2), (["Attack", "Aid", "Defend"], 6)])
def test_each_power_is_synchronized_to_each_other(effects, discount):
    texts = [f"{effect} (Burst Area; Synchronized {len(effects) - 1})" for effect in effects]
    assert worth(read(", ".join(texts))) == 10 * len(effects) - discount


@pytest.mark.parametrize(("die", "stopped"), [(19, True), (2, False)])
def test_a_skill_action_is_countered_with_the_same_skill(die, stopped):
    scene = duel({"skills": {"deception": 10}}, {"skills": {"deception": 10}})
    scene.turn("Foe", "turn: Distract Hero", COUNTER, dice=[15, die])
    assert (scene.check("counter").modifier, scene["Hero"].marks == []) == (10, stopped)


def test_a_countered_manipulate_leaves_nothing():
    scene = duel({"skills": {"deception": 10}}, {"skills": {"deception": 10}})
    scene.turn("Foe", "turn: Feint", COUNTER, dice=[15, 19])
    assert (scene.conditions("Hero"), scene["Hero"].marks) == ({}, [])


@pytest.mark.parametrize(
    ("quicker", "advice"), [("", "Do nothing"), ("; Reduced Action", "Stop Foe outright with Void")]
)
def test_the_ai_counters_only_when_that_is_worth_its_action(quicker, advice):
    heroes = [sheet("Hero", **powers(Void=f"Nullify (Augmented; Ranged{quicker})")), sheet("Friend")]
    scene = Scene(heroes, sheet("Foe", **powers(Blast="Burst Area Attack")))
    advised = []
    scripted = scene.table.choose

    def choose(request):
        if request.kind == "counter" and request.actor.name == "Hero":
            advised.append(Utility().choose(request, stream(0, "ai")).label())
        return scripted(request)

    scene.table.choose = choose
    scene.turn("Foe", "turn: catching", dice=[1, 1])
    assert advised == [advice]


def test_a_power_that_was_not_rolled_for_is_ended_against_11_plus_the_stat():
    scene = duel(powers(Jet="Attack (Water)"), powers(Blaze="Attack (Fire; Cloud Area 2)"))
    scene.turn("Foe", "turn: Blaze, catching", dice=[2])
    scene.turn("Hero", "turn: Counter Foe's Blaze", dice=[2])
    assert (scene.check("counter").dc, scene.fight.zones) == (12, [])


def test_healing_is_ended_with_treatment():
    foe = powers(Mend="Healing (Magic; Simple 3 [Tools], Repeatable 2)") | {"skills": {"treatment": 6}}
    scene = duel(powers(Hush="Nullify (Magic)") | {"skills": {"treatment": 3}}, foe)
    scene.give("Foe", "Bruised", 12)
    scene.turn("Foe", "turn: Mend, to Speed Recovery", dice=[15, 1])
    scene.turn("Hero", "turn: Counter Foe's Mend", dice=[2])
    assert (scene.check("counter").dc, scene.check("counter").modifier) == (21, 3)


@pytest.mark.parametrize(
    ("power", "watches"), [("Attack (Brutal)", False), ("Attack (Fire)", False), ("Nullify", True)]
)
def test_an_agent_watches_for_counters_only_with_a_power_made_for_it(power, watches):
    kit = duel(powers(Jet=power))["Hero"].kit
    assert any(rule.key == "action.counter" for rule in kit.keen_witnesses) == watches


@pytest.mark.parametrize("power", ["Attack (Brutal)", "Attack (Fire; Accurate 5)"])
def test_the_usual_standing_orders_pass_up_a_plain_counter_without_asking(power):
    scene = duel(powers(Jet=power))
    answers = []
    choose = scene.table.choose

    def listen(choice):
        if choice.kind == "counter":
            answers.append(Orders().answer(choice, Utility()))
        return choose(choice)

    scene.table.choose = listen
    scene.turn("Foe", PUNCH, dice=[1])
    assert [option.verb for option in answers] == ["pass"]


def test_a_potent_attack_clashes_with_all_its_force():
    scene = duel(powers(Smash="Attack (Potent 5)"))
    scene.turn("Foe", PUNCH, "counter: Clash, with Smash", dice=[10, 10, 1])
    assert scene.check("clash", 1).modifier == 15


@pytest.mark.parametrize("won_over", [False, True])
def test_a_counter_lacks_the_extras_lost_against_that_foe(won_over):
    scene = duel(powers(Bolt="Attack (Reflect)"), {"skills": {"persuasion": 10}})
    if won_over:
        scene.turn("Foe", "turn: Win over Hero", dice=[10])
    scene.turn("Foe", PUNCH, dice=[1])
    assert ("Counter with Bolt, for Hero" in scene.offered("counter")) != won_over
