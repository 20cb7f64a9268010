import pytest

from engine.combat.aftermath import close_scene
from engine.combat.hooks import RuleError
from engine.core.traits import PROWESS
from engine.rules.skills.edges import keep_result
from engine.sheets.costs import itemise
from engine.sheets.quotes import quote
from engine.sheets.sheet import Sheet
from tests.scripted import Scene, sheet

MISS = "turn: Basic attack at Foe"
BLAST = "turn: Blast at Foe"
ANSWER = "turn: Basic attack at Hero"


def blaster(limit, villains=None, extras="Brutal 2", hero=None, **keys):
    powers = {"Blast": f"Attack ({extras}; {limit})"}
    return Scene(sheet("Hero", powers=powers, **hero or {}), villains, **keys)


def upgraded(limits, traits, villains=None, hero=None, **keys):
    upgrades = {"Boost": {"limits": limits, "traits": traits}}
    return Scene(sheet("Hero", upgrades=upgrades, **hero or {}), villains, **keys)


def can_blast(scene, *answers, dice=(), at="Foe"):
    """After these answers, on a turn of its own."""
    scene.turn("Hero", *answers, dice=dice)
    return f"Blast at {at}" in scene.offered("turn", sum(each.startswith("turn") for each in answers))


def hit_dc(scene, foe="Foe"):
    scene.turn(foe, ANSWER, dice=[1])
    return scene.check("accuracy").dc


def problems(**keys):
    return " ".join(itemise(Sheet.model_validate(sheet("Hero", **keys))).problems)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Distracting (Vulnerable)", 5),
        ("Distracting (Impaired)", 5),
        ("Distracting (Defenseless, Bruised)", 12),
        ("Buildup 12 (Start -4, Drain -4, Gain by Attacking)", 12),
        ("Limited (Limit 10)", 10),
        ("Limited (Limit 20)", 20),
        ("Activation (Standard)", 2),
        ("Conditional (Staggered)", 10),
        ("Contingent 2 (Maneuver Success)", 10),
        ("Uncontrolled (Activation)", 10),
        ("Restricted (No Charge, No Area)", 2),
        ("Noticeable", 1),
        ("Flight (Quirk [Loud])", 1),
    ],
)
def test_limit_values(text, value):
    assert quote(text).limit == value


@pytest.mark.parametrize(
    "text",
    [
        "Limited (Only usable while within Installation)",
        "Buildup 5 (Start -4, Drain -4)",
        "Buildup (Gain by Sulking)",
        "Distracting",
        "Distracting (Vulnerable, Defenseless)",
        "Conditional (Sad)",
        "Activation (Slowly)",
        "Source",
        "Advantaged 5 (Cooking)",
        "Requirement",
        "Restricted (Force)",
    ],
)
def test_a_badly_written_limit_is_refused(text):
    with pytest.raises(RuleError):
        quote(text)


def test_quirk_on_a_power_is_the_flaw():
    assert quote("Quirk (Only while wielding a weapon)").price.pp == -1
    assert quote("Attack (Brutal; Quirk [Loud])").price.pp == 9


@pytest.mark.worked(87)
def test_an_upgrade_adds_points_and_never_discounts():
    assert quote("Attack (Brutal, Accurate 5; Distracting [Vulnerable])").price.pp == 10
    assert quote("Attack (Brutal; Distracting [Vulnerable])").price.pp == 10


@pytest.mark.rule("limit.activation")
@pytest.mark.parametrize(("action", "same_turn"), [("Move", True), ("Standard", False)])
def test_activation_takes_its_action_once(action, same_turn):
    scene = blaster(f"Activation [{action}]")
    assert not can_blast(scene)
    assert can_blast(scene, "turn: Activate Blast") == same_turn
    assert can_blast(scene)


@pytest.mark.rule("stance.prepared")
def test_prepared_starts_with_upgrades_on_and_is_slow_to_leave():
    scene = blaster("Activation [Standard]", hero={"stance": "prepared"})
    assert can_blast(scene)
    assert not can_blast(scene, "turn: Running stance")


@pytest.mark.rule("limit.advantaged")
@pytest.mark.parametrize(("value", "holder", "before"), [(5, "Hero", False), (1, "Foe", True)])
def test_advantaged_goes_by_the_edge(value, holder, before):
    scene = blaster(f"Advantaged {value} [Prowess]")
    assert can_blast(scene) == before
    keep_result(scene.fight, scene[holder], PROWESS, 25, False, True)
    assert can_blast(scene) != before


@pytest.mark.worked(88)
@pytest.mark.rule("limit.buildup")
def test_every_third_attack_is_a_finishing_move():
    scene = blaster("Buildup 12 [Start -4, Drain -4, Gain by Attacking]")
    ready = []
    for _ in range(9):
        ready.append(can_blast(scene))
        scene.turn("Hero", BLAST if ready[-1] else MISS, dice=[1])
    assert ready == [False, False, True] * 3


@pytest.mark.worked(89)
@pytest.mark.parametrize(
    ("gain", "dice", "charge"),
    [("Hitting", [1], -4), ("Hitting", [11, 20], -1), ("Hurting", [11, 20], -4), ("Hurting", [11, 10], 0)],
)
def test_a_charge_that_needs_checks_to_succeed_is_bigger(gain, dice, charge):
    scene = blaster(f"Buildup 4 [Gain by {gain}]")
    scene.turn("Hero", MISS, dice=dice)
    assert scene["Hero"].mark_of("limit.buildup").first == charge


def test_an_action_spent_only_on_building_up_counts_double():
    scene = blaster("Buildup 2 [Gain by Move Action]")
    assert can_blast(scene, "turn: Build up Blast")


def test_a_draining_boost_lasts_as_long_as_its_charge():
    scene = upgraded(["Buildup 8 (Start -2, Drain -3, Gain by Move Action)"], ["Defense +2"])
    scene.turn("Hero", "turn: Build up Boost", "turn: Activate Boost")
    assert hit_dc(scene) == 23
    scene.turn("Hero")
    assert hit_dc(scene) == 21


@pytest.mark.rule("limit.complicating")
def test_complicating_pays_the_villains_and_can_be_bought_off():
    scene = blaster("Complicating", hero_points=30)
    scene.turn("Hero", "turn: Activate Blast")
    assert scene.points("Foe") == 10
    scene.turn("Hero", "turn: Buy off")
    assert (scene.points("Foe"), scene.points("Hero")) == (0, 20)


@pytest.mark.rule("limit.conditional")
def test_conditional_needs_the_condition_or_a_worse_one():
    scene = blaster("Conditional [Impaired]")
    assert not can_blast(scene)
    scene.give("Foe", "Disabled")
    assert can_blast(scene)


def test_conditional_on_last_rounds_attack():
    scene = blaster("Conditional [Attacked]")
    scene.turn("Hero", MISS, dice=[1])
    assert [can_blast(scene), can_blast(scene)] == [True, False]


def test_an_area_spares_those_whom_its_limit_does_not_admit():
    scene = blaster("Conditional [Impaired]", [sheet("Foe"), sheet("Other")], "Burst Area")
    scene.give("Foe", "Impaired")
    scene.turn("Hero", "turn: Blast at Foe", dice=[1])
    assert not any("Other" in label and "Blast" in label for label in scene.offered("turn"))


@pytest.mark.rule("limit.contingent")
def test_contingent_lasts_through_the_turn_after_its_trigger():
    scene = blaster("Contingent [Miss]")
    assert not can_blast(scene)
    scene.turn("Hero", MISS, dice=[1])
    assert [can_blast(scene), can_blast(scene)] == [True, False]


def test_a_likely_trigger_is_worth_half():
    def cost(accuracy):
        keys = {"powers": {"Blast": "Attack (Brutal 2; Contingent [Hit])"}, "stats": {"accuracy": accuracy}}
        return itemise(Sheet.model_validate(sheet("Hero", **keys))).items[-1].price.pp

    assert (cost(11), cost(12)) == (10, 15)


@pytest.mark.rule("limit.costly")
@pytest.mark.parametrize(
    ("span", "price", "next_turn"), [("Round", 3, False), ("Scene", 10, True), ("Episode", 40, True)]
)
def test_costly_takes_hero_points(span, price, next_turn):
    scene = blaster(f"Costly [{span}]", hero_points=40)
    assert can_blast(scene, "turn: Activate Blast")
    assert scene.points("Hero") == 40 - price
    assert can_blast(scene) == next_turn


def test_costly_is_not_offered_to_the_penniless():
    scene = blaster("Costly")
    scene.turn("Hero")
    assert "Activate Blast" not in scene.offered("turn")


@pytest.mark.rule("limit.distracting")
def test_distracting_lasts_while_the_upgrade_is_on():
    scene = blaster("Distracting [Vulnerable]")
    scene.turn("Hero", "turn: Activate Blast")
    assert "Deactivate Blast" not in scene.offered("turn", 1)
    assert hit_dc(scene) == 19
    scene.turn("Hero", "turn: Deactivate Blast")
    assert scene.conditions("Hero") == {}


@pytest.mark.rule("limit.disruptable")
def test_a_failed_resistance_check_disrupts_until_the_next_turn():
    scene = upgraded(["Disruptable"], ["Flight"])
    scene.turn("Foe", ANSWER, dice=[11, 10])
    assert not scene["Hero"].kit.flies
    scene.turn("Hero", dice=[1])
    assert scene["Hero"].kit.flies


def test_a_disrupted_activation_must_be_paid_again():
    scene = upgraded(["Disruptable", "Activation"], ["Flight"])
    scene.turn("Hero", "turn: Activate Boost")
    scene.turn("Foe", ANSWER, dice=[11, 10])
    scene.turn("Hero", dice=[1])
    assert not scene["Hero"].kit.flies


@pytest.mark.rule("limit.focused")
@pytest.mark.parametrize(("attack", "modifier"), [(BLAST, 10), (MISS, 8)])
def test_focused_hinders_every_other_action(attack, modifier):
    scene = blaster("Focused 2")
    scene.turn("Hero", "turn: Activate Blast", attack, dice=[1])
    assert scene.check("accuracy").modifier == modifier
    assert scene["Hero"].health.speed < scene["Foe"].health.speed
    assert hit_dc(scene) == 21


@pytest.mark.rule("limit.limited")
@pytest.mark.parametrize(
    ("against", "fits"),
    [
        ("undead", {"tags": ["Undead"]}),
        ("opponents of lower rank", {"rank": "elite"}),
        ("bosses", {"rank": "boss"}),
    ],
)
def test_limited_checks_each_opponent(against, fits):
    scene = blaster(f"Limited 10 [Only against {against}]", [sheet("Foe"), sheet("Other", **fits)])
    assert not can_blast(scene)
    assert can_blast(scene, at="Other")


def test_limited_to_those_who_have_attacked_someone_else():
    powers = {
        "Blast": "Attack (Brutal; Limited 5 [Against opponents who have attacked someone other than me])"
    }
    scene = Scene([sheet("Hero", powers=powers), sheet("Pal")], distance=0)
    assert not can_blast(scene)
    scene.turn("Foe", "turn: Basic attack at Pal", dice=[1])
    assert [can_blast(scene), can_blast(scene)] == [True, False]


@pytest.mark.parametrize("trait", ["Defense +5", "Immunity (Major Defense; Physical)"])
def test_a_limited_defense_works_only_against_those_that_it_names(trait):
    scene = upgraded(
        ["Limited 15 (Against undead)"], [trait], [sheet("Foe"), sheet("Ghoul", tags=["undead"])]
    )
    scene.turn("Hero")
    assert [hit_dc(scene), hit_dc(scene, "Ghoul"), hit_dc(scene)] == [21, 26, 21]


@pytest.mark.parametrize(
    ("value", "die", "holds"), [(10, 11, True), (10, 10, False), (15, 15, False), (5, 6, True)]
)
def test_a_free_text_limit_is_rolled_once_for_the_scene(value, die, holds):
    scene = blaster(f"Limited {value} [Only on weekends]")
    assert [can_blast(scene, dice=[die]), can_blast(scene)] == [holds, holds]


@pytest.mark.rule("scenery.surroundings")
@pytest.mark.parametrize(("around", "holds"), [("Night", True), ("no night", False)])
def test_the_surroundings_settle_a_limit_with_no_roll(around, holds):
    assert can_blast(blaster("Limited 10 [Only at night]", surroundings=[around])) == holds


@pytest.mark.rule("limit.locked")
def test_locked_starts_on_and_stays_on():
    scene = blaster("Distracting [Vulnerable], Locked 2")
    assert can_blast(scene)
    assert scene.conditions("Hero") == {"Vulnerable": 1}
    assert "Deactivate Blast" not in scene.offered("turn")
    assert "cannot also be Activation" in problems(utilities=["Flight (Locked, Activation)"])


@pytest.mark.rule("limit.medium")
@pytest.mark.parametrize(("pools", "reaches"), [([-20], False), ([-20, 20], False), ([-20, 0, 20], True)])
def test_a_medium_must_run_all_the_way_to_the_target(pools, reaches):
    water = [{"name": "water", "at": [x, 0], "radius": 10} for x in pools]
    scene = blaster("Medium [Water]", extras="Increased Range", distance=30, surroundings=water)
    assert can_blast(scene) == reaches


def test_flight_through_trees_stays_among_them():
    assert quote("Movement (Flight; Medium [Trees])").price.vp == 10
    trees = {"name": "trees", "at": [0, 0], "radius": 12}
    scene = Scene(sheet("Hero", utilities=["Movement (Flight; Medium [Trees])"]), surroundings=[trees])
    scene.turn("Hero")
    assert [label for label in scene.offered("turn") if "Fly up" in label] == ["Fly up to 15 ft"]


@pytest.mark.rule("limit.passive")
def test_passive_ends_when_its_owner_targets_someone():
    scene = upgraded(["Passive"], ["Defense +2", "Accuracy +2"])
    scene.turn("Hero", MISS, dice=[1])
    assert scene.check("accuracy").modifier == 10
    assert hit_dc(scene) == 21
    scene.turn("Hero")
    assert hit_dc(scene) == 23


@pytest.mark.rule("limit.requirement")
def test_a_requirement_is_met_afresh_each_round():
    scene = blaster("Requirement [Move Action]")
    assert can_blast(scene, "turn: Concentrate on Blast")
    assert not can_blast(scene)
    assert "own Requirement" in problems(powers={"Blast": "Attack (Brutal; Requirement [Attack])"})


def test_a_requirement_met_at_once_never_lapses():
    scene = upgraded(["Requirement (Attack)"], ["Force +2"])
    scene.turn("Hero", MISS, dice=[1])
    scene.turn("Hero", MISS, dice=[11, 20])
    assert scene.check("resistance").dc == 23
    scene.turn("Hero")
    assert scene["Hero"].health.force == 10


@pytest.mark.rule("limit.restricted")
def test_restricted_bars_some_uses():
    scene = blaster("Restricted [No Charge]", distance=30)
    scene.turn("Hero")
    assert [label for label in scene.offered("turn") if "Charge" in label] == ["Charge Foe with Basic attack"]


@pytest.mark.worked(94)
def test_restricted_values():
    assert [quote(f"Restricted ({use} actions)").limit for use in ("Combat", "Attack")] == [5, 10]
    scene = Scene([sheet("Hero", powers={"Coach": "Aid (Restricted [Attack actions])"}), sheet("Pal")])
    scene.turn("Hero")
    aided = [label.split()[3] for label in scene.offered("turn") if label.startswith("Coach")]
    assert set(aided) == {"Accuracy", "Force"}


@pytest.mark.rule("limit.source")
@pytest.mark.parametrize(("x", "near"), [(-10, True), (-30, False)])
def test_a_source_must_be_in_close_range(x, near):
    scene = blaster("Source [Water]", surroundings=[{"name": "Water", "at": [x, 0], "radius": 5}])
    assert can_blast(scene) == near


@pytest.mark.rule("limit.tiring")
@pytest.mark.parametrize(
    ("limit", "answers", "left"),
    [("Tiring", 0, {}), ("Tiring", 1, {"Fatigued": 1}), ("Tiring 2 [Weakening Tree]", 1, {"Crippled": 1})],
)
def test_tiring_is_paid_for_after_the_scene(limit, answers, left):
    scene = blaster(limit)
    scene.turn("Hero", *["turn: Activate Blast"] * answers)
    assert scene.conditions("Hero") == {}
    close_scene(scene.fight)
    assert scene.conditions("Hero") == left


@pytest.mark.rule("limit.uncontrolled")
@pytest.mark.parametrize(("die", "foe"), [(10, True), (11, False)])
def test_a_die_picks_an_uncontrolled_target(die, foe):
    scene = blaster("Uncontrolled [Target]", [sheet("Foe"), sheet("Other")])
    assert can_blast(scene, dice=[die]) == foe


def test_uncontrolled_activation_cannot_be_rerolled():
    scene = blaster("Uncontrolled [Activation]", hero_points=100)
    assert not can_blast(scene, dice=[10])
    assert scene.offered("reroll") == []


@pytest.mark.rule("limit.unreliable")
def test_unreliable_is_rolled_each_round_and_a_reroll_always_works():
    scene = blaster("Unreliable", hero_points=100)
    assert [can_blast(scene, dice=[die]) for die in (11, 10)] == [True, False]
    assert can_blast(scene, "reroll: Reroll", dice=[10, 1])
