"""Extras, flaws and limits on effects other than the ones that they are best known for."""

import pytest

from engine.combat.field import Spot
from engine.rules.objects.creations import Limits
from tests.engine.hiding import offers
from tests.engine.test_walls import ACROSS, ROOM
from tests.flawed import armed, faults_of
from tests.scripted import Scene, sheet

PUNCH = "turn: Basic attack at Hero"
BOULDER = {"name": "Boulder", "at": [0, 0], "resistance": 10, "mass": 18}
DREAD = [{"name": "Dread", "condition": "Weakened"}]


def with_ally(power, foe=None, **keys):
    scene = armed(power, foe, [sheet("Ally")], **keys)
    scene["Ally"].spot = scene["Hero"].spot
    scene["Foe"].spot = Spot(scene["Hero"].spot.x + 3, scene["Hero"].spot.y)
    return scene


def holding(power, **keys):
    return Scene(sheet("Hero", powers={"Zap": power}), **keys)


@pytest.mark.parametrize(
    ("power", "words"),
    [
        ("Bestow (Force +1; Reliable)", "It is for a power whose user rolls a check"),
        ("Healing (Battering)", "It is for Attack alone"),
        ("Healing (Selective)", "needs an Area"),
        ("Bestow (Force +1; Fades)", "Range 0 has no ranks"),
        ("Defend (Mundane)", "no degrees"),
        ("Exert (Self; Burst Area)", "for your Self"),
        ("Create (Gaseous; Brutal)", "Solid"),
        ("Environment (Advanced Cover; Simple [Movement])", "no more need of movement"),
        ("Attack (Passive)", "switch it off"),
        ("Attack (Disruptable)", "between turns"),
        ("Attack (Locked)", "no downside"),
    ],
)
def test_a_refusal_says_why(power, words):
    assert words in faults_of(power)


# Attack


@pytest.mark.rule("flaw.feedback")
def test_an_attack_feeds_back_from_a_target_who_still_has_its_conditions():
    scene = with_ally("Attack (Feedback)")
    scene.turn("Ally", "turn: Basic attack at Foe", dice=[1])
    scene.turn("Hero", "turn: Zap at Foe", dice=[11, 10])
    assert scene.conditions("Hero") == {}
    scene.turn("Ally", "turn: Basic attack at Foe", dice=[11, 4])
    assert scene.conditions("Hero") == {"Bruised": 2}
    scene["Foe"].set_conditions([])
    scene.turn("Ally", "turn: Basic attack at Foe", dice=[11, 4])
    assert scene.conditions("Hero") == {"Bruised": 2}


def test_an_independent_body_feeds_back():
    scene = armed("Healing (Independent, Feedback)")
    scene.turn("Hero")
    scene.turn("Foe", "turn: Basic attack at Hero's Zap", dice=[8, 15])
    assert scene.conditions("Hero") == {"Bruised": 1}


@pytest.mark.rule("flaw.full-power")
def test_a_full_power_area_has_no_plain_use():
    scene = armed("Attack (Burst Area; Full Power)")
    scene.turn("Hero")
    assert [label for label in scene.offered("turn") if "Zap" in label] == ["Zap, catching Foe"]


# Aid, Defend, Bestow and Healing


@pytest.mark.parametrize(
    ("flaw", "aided"), [("Subtle", [True, True]), ("Selfish", [True, False]), ("Selfless", [False, True])]
)
def test_whom_an_aid_power_can_aid(flaw, aided):
    scene = with_ally(f"Aid ({flaw})")
    scene.turn("Hero")
    assert [offers(scene, f"Zap, on the Accuracy of {name}") for name in ("Hero", "Ally")] == aided


def test_aiding_oneself_helps_the_next_attack():
    scene = armed("Aid (Reduced Action)")
    scene.turn("Hero", "turn: Zap, on the Accuracy of Hero", "turn: Basic attack at Foe", dice=[6, 1])
    assert scene.check("accuracy").circumstance == 2


def test_reduced_range_holds_an_aid_close():
    scene = with_ally("Aid (Reduced Range)", measures={"range": 1})
    scene["Ally"].spot = Spot(scene["Hero"].spot.x, 10)
    scene.turn("Hero")
    assert not offers(scene, "Zap, on the Accuracy of Ally")


@pytest.mark.parametrize(("extra", "bonus"), [("Subtle", 8), ("Simple", 10)])
def test_simple_lets_a_restrained_defender_guard_an_ally(extra, bonus):
    scene = with_ally(f"Defend ({extra})")
    scene.give("Hero", "Restrained", origin="test")
    scene.turn("Hero", "turn: guarding Ally", dice=[10])
    assert scene.check("defend").modifier == bonus


def test_objects_can_be_guarded_and_given_traits():
    scene = holding("Defend (Affects Objects)", objects=BOULDER, distance=5)
    scene.turn("Hero", "turn: guarding Boulder", dice=[19])
    assert scene["Boulder"].mark_of("effect.defend") is not None
    scene = holding("Bestow (Immunity (Major Resistance; Energy); Affects Objects)", objects=BOULDER)
    wards = len(scene["Boulder"].kit.wards)
    scene.turn("Hero", "turn: giving Boulder")
    assert len(scene["Boulder"].kit.wards) == wards + 1


def test_a_helpful_power_sets_off_an_allys_complication():
    heroes = [
        sheet("Hero", powers={"Zap": "Defend (Ranged, Aggravated)"}),
        sheet("Ally", complications=DREAD),
    ]
    scene = Scene(heroes, hero_points=90)
    scene.turn("Hero", "turn: guarding Ally", "aggravate: Dread", dice=[19])
    assert "Weakened" in scene.conditions("Ally")


def test_an_insidious_gift_cannot_be_ended_until_it_tells():
    scene = armed("Bestow (Force +1; Insidious)", sheet("Foe", powers={"Hush": "Nullify (Broad)"}))
    scene.turn("Hero", "turn: giving Hero")
    scene.turn("Foe", PUNCH, dice=[1])
    assert not offers(scene, "Counter Hero's Zap")
    scene.turn("Foe")
    assert offers(scene, "Counter Hero's Zap")


@pytest.mark.rule("gifts.resisted")
@pytest.mark.parametrize(("die", "dc"), [(10, 26), (11, 21)])
def test_a_foe_who_resists_a_gift_ignores_its_immunities(die, dc):
    immunity = "Immunity (Major Defense; Physical)"
    scene = armed(f"Bestow ({immunity}; Resistible [Mental Resistance])")
    scene.turn("Hero", "turn: giving Hero", dice=[die])
    scene.turn("Foe", PUNCH, dice=[1])
    assert scene.check("accuracy").dc == dc and scene["Hero"].kit.wards


@pytest.mark.parametrize(("die", "usable"), [(10, True), (11, False)])
def test_a_bestowed_power_cannot_be_aimed_at_a_foe_who_resisted(die, usable):
    scene = with_ally("Bestow (Exert (Trip; Reliable); Resistible [Mental Resistance])")
    scene.turn("Hero", "turn: giving Ally", dice=[die])
    scene.turn("Ally")
    assert offers(scene, ": Trip Foe") == usable


@pytest.mark.parametrize(("extra", "tags"), [("Subtle", 3), ("Additional", 1)])
def test_additional_healing_goes_to_other_conditions(extra, tags):
    scene = with_ally(f"Healing (Simple [Tools], {extra})", skills={"treatment": 10})
    scene.give("Ally", "Bruised", 6)
    scene.give("Ally", "Tagged", 3)
    scene.turn("Hero", "turn: Zap, to Speed Recovery: Ally", dice=[11])
    assert scene.conditions("Ally") == {"Bruised": 4, "Tagged": tags}


@pytest.mark.rule("limit.passive")
def test_a_passive_power_is_for_its_user_alone():
    scene = with_ally("Defend (Passive)")
    scene.turn("Hero")
    assert offers(scene, "guarding Hero") and not offers(scene, "guarding Ally")


# Create


def test_a_plain_area_makes_creations_bigger():
    sizes = []
    for extra in ("Subtle", "Area", "Burst Area"):
        scene = armed(f"Create ({extra})")
        sizes.append(Limits(scene["Hero"], scene["Hero"].character.forms["Zap"]).length)
    assert sizes[0] < sizes[1] == sizes[2]


def test_a_created_weapon_leaves_its_zone():
    scene = armed("Create (Augmented, Burst Area, Zone)")
    scene.turn("Hero", "turn: make a weapon", "wield: catching", dice=[1])
    assert [zone.rule.name for zone in scene.fight.zones] == ["Zone"]


def test_a_created_weapon_is_capped_and_empathic():
    scene = armed("Create (Augmented, Brutal; Capped, Empathic)")
    scene.turn("Hero", "turn: make a weapon", "wield: at Foe", dice=[11, 1, 1])
    assert "Staggered" in scene.conditions("Foe") and "Staggered" in scene.conditions("Hero")


def test_a_limit_on_targets_holds_for_walls_and_weapons():
    scene = armed("Create (Brutal; Conditional [Dazed])")
    scene.turn("Hero", "turn: make a weapon")
    scene.turn("Hero")
    assert not offers(scene, "Zap weapon at Foe") and not offers(scene, "against Foe")
    scene.give("Foe", "Dazed")
    scene.turn("Hero")
    assert offers(scene, "Zap weapon at Foe") and offers(scene, "against Foe")


@pytest.mark.rule("extra.movable")
@pytest.mark.parametrize(("extra", "through"), [("Subtle", False), ("Phasing", True)])
def test_a_moved_zone_stops_at_a_wall(extra, through):
    zone = "Burst Area [Smaller 2], Zone, Selective, Increased Duration"
    power = f"Aid (Ranged, Movable, Full Power, {zone}, {extra})"
    scene = holding(power, walls=ACROSS, **ROOM)
    scene.turn("Hero", "turn: Zap, on the Accuracy of Hero", dice=[1])
    scene.turn("Hero", "turn: Shift Zap to Foe")
    assert scene.fight.zones[1].spot.x == pytest.approx(10 if through else -1, abs=1)


# Exert


def test_an_exert_feeds_absorb_and_consume():
    scene = armed("Exert (Trip; Absorb)")
    scene.turn("Hero", "turn: Zap: Trip Foe", "foil: Absorb", dice=[11, 4, 10])
    assert scene.check("absorb").modifier == 7
    scene = armed("Exert (Trip; Consume)")
    scene.give("Hero", "Bruised")
    scene.turn("Hero", "turn: Zap: Trip Foe", "foil: Consume", dice=[11, 4, 1])
    assert scene["Hero"].health.conditions[0].progress == 4


@pytest.mark.parametrize("maneuver", ["Trip", "Grab"])
def test_a_reversible_exert_is_taken_back(maneuver):
    scene = armed("Exert (Reversible)")
    scene.turn("Hero", f"turn: Zap: {maneuver} Foe", "turn: Reverse Zap", dice=[11, 1])
    assert scene.conditions("Foe") == {} and scene["Foe"].marks == []


def test_an_exert_feeds_back_from_whom_it_has_floored():
    scene = armed("Exert (Feedback)")
    scene.turn("Hero", "turn: Zap: Trip Foe", "turn: Basic attack at Foe", dice=[11, 1, 11, 10, 1])
    assert scene.conditions("Hero") == {"Bruised": 1}


@pytest.mark.parametrize(("modifier", "holds_back"), [("Subtle", True), ("Full Power", False)])
@pytest.mark.parametrize(
    ("scope", "distance", "words"), [("Others", 5, "Launch Foe up to 30 ft"), ("Self", 20, "Close on Foe")]
)
def test_a_full_power_exert_cannot_stop_short(modifier, holds_back, scope, distance, words):
    hero = sheet("Hero", powers={"Zap": f"Exert ({scope}; {modifier})"}, measures={"strength": 8})
    scene = Scene(hero, distance=distance)
    scene.turn("Hero")
    assert offers(scene, f"Zap: {words}") == holds_back and offers(scene, "Zap: ")


# Nullify


@pytest.mark.rule("flaw.one-shot")
def test_a_one_shot_nullify_has_one_try_against_each_foe():
    scene = armed("Nullify (Broad; One-Shot)", [sheet("Foe"), sheet("Crony")])
    scene["Crony"].spot = scene["Foe"].spot
    scene.turn("Foe", PUNCH, "counter: with Zap", dice=[12, 19])
    scene.turn("Hero")
    scene.turn("Foe", PUNCH, dice=[1])
    assert not offers(scene, "with Zap", "counter")
    scene.turn("Crony", PUNCH, dice=[1])
    assert offers(scene, "with Zap", "counter")


@pytest.mark.parametrize(
    ("modifier", "wards"),
    [
        ("Selfish", ["Hero"]),
        ("Selfless", ["Ally"]),
        ("Conditional [Dazed]", []),
        ("Subtle", ["Hero", "Ally"]),
    ],
)
def test_whom_a_nullify_protects(modifier, wards):
    scene = with_ally(f"Nullify (Broad; {modifier})")
    for name in ("Hero", "Ally"):
        scene.turn("Foe", f"turn: Basic attack at {name}", dice=[1])
        assert offers(scene, "with Zap", "counter") == (name in wards)


def test_a_counter_with_nullify_drains_its_buildup_and_aggravates():
    power = "Nullify (Broad, Aggravated; Buildup 5 [Start -1, Drain -2, Gain by Move Action])"
    scene = Scene(sheet("Hero", powers={"Zap": power}), sheet("Foe", complications=DREAD), hero_points=90)
    scene.turn("Hero", "turn: Build up")
    scene.turn("Foe", PUNCH, "counter: with Zap", "aggravate: Dread", dice=[12, 19])
    assert "Weakened" in scene.conditions("Foe") and scene["Hero"].mark_of("limit.buildup").first == -1


def veiled_foes(power):
    foes = [sheet(name, powers={"Veil": "Concealment"}) for name in ("Foe", "Crony")]
    scene = armed(power, foes)
    scene["Crony"].spot = scene["Foe"].spot
    scene.turn("Foe", "turn: Use Veil")
    scene.turn("Crony", "turn: Use Veil")
    return scene


def test_a_contagious_nullify_passes_to_a_neighbour():
    scene = veiled_foes("Nullify (Broad, Ranged, Contagious)")
    scene.turn("Hero", "turn: Counter Foe's Veil", dice=[19, 19])
    assert scene["Crony"].mark_of("effect.concealment") is None


def test_a_repeatable_nullify_ends_a_power_that_is_put_back_up():
    scene = veiled_foes("Nullify (Broad, Ranged, Repeatable)")
    scene.turn("Hero", "turn: Counter Foe's Veil", dice=[19])
    scene.turn("Foe", "turn: Use Veil")
    scene.turn("Hero", dice=[19])
    assert scene["Foe"].mark_of("effect.concealment") is None


def test_nullify_breaks_a_hold_made_with_a_power():
    scene = armed("Nullify (Broad; Simple 2)", sheet("Foe", powers={"Grip": "Exert (Subtle)"}))
    scene.turn("Foe", "turn: Grip: Grab Hero", dice=[11, 1])
    scene.turn("Hero", "turn: Counter Foe's Grip", dice=[19])
    assert scene.conditions("Hero") == {}


# Transform


@pytest.mark.rule("option.transform-tactical-transformation")
@pytest.mark.parametrize(
    ("power", "answer"),
    [("Transform (20)", "physical tasks 10 easier"), ("Transform (20; Additional)", "Accuracy +2, Force -2")],
)
def test_a_tactical_change_lowers_set_dcs(power, answer):
    scene = armed(power, skills={"treatment": 10})
    scene.give("Hero", "Bruised", 9)
    scene.turn("Hero", f"turn: Zap on Hero: {answer}", dice=[1])
    scene.turn("Hero", "turn: Speed Recovery", dice=[1, 1])
    assert scene.check("speed recovery").dc == 21 - 10


@pytest.mark.rule("extra.fast")
def test_a_fast_transform_has_one_try_at_an_object_of_any_mass():
    scene = holding("Transform (20; Affects Objects 3, Fast)", objects=BOULDER)
    scene.turn("Hero", "turn: Boulder: Resistance -4", dice=[19])
    scene.turn("Hero")
    assert not offers(scene, "Boulder: Resistance")


def test_a_transform_feeds_absorb_and_divides_its_force():
    scene = armed("Transform (20; Absorb, Proportional 2)")
    scene.turn("Hero", "turn: Foe: Force -4", "foil: Absorb", dice=[2, 10])
    assert (scene.check("transformation").dc, scene.check("absorb").modifier) == (16, 4)


@pytest.mark.parametrize(
    ("change", "left"), [("Defense +1, Force -1", {}), ("Force +1, Defense -1", {"Tagged": 1})]
)
def test_a_transform_that_improves_a_defense_carries_defensive_extras(change, left):
    scene = armed("Transform (Withstand)")
    scene.turn("Hero", f"turn: Hero: {change}")
    scene.turn("Foe", PUNCH, dice=[12, 19])
    assert scene.conditions("Hero") == left


@pytest.mark.parametrize(("extra", "open_to"), [("Subtle", False), ("Tracing", True)])
def test_a_tracing_transform_gets_past_a_total_defense(extra, open_to):
    foe = sheet("Foe", utilities=["Immunity (Total Defense; Transformative)"])
    scene = armed(f"Transform ({extra})", foe)
    scene.turn("Hero")
    assert offers(scene, "Zap on Foe") == open_to


def test_a_divisible_transform_changes_two():
    scene = with_ally("Transform (Additional, Divisible)")
    scene.turn("Hero", "turn: Hero, Ally: Defense +1, Force -1")
    assert [scene[name].health.defense for name in ("Hero", "Ally")] == [11, 11]
