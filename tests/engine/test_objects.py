import pytest
from pydantic import ValidationError

from engine.combat.odds import hit_odds
from engine.combat.rounds import step
from engine.combat.sieges import report_casualties
from engine.combat.strike import Strike
from engine.rules.objects.sorts import object_defense, object_resistance, thickness_rank
from tests.scripted import Scene, sheet

BOLT = "turn: Bolt at Crate"
AT_GUN = "turn: Bolt at Gun"
USUAL = "object damage: usual"


def hero(attack="Energy", **keys):
    return sheet("Hero", powers={"Bolt": f"Attack ({attack}; Ranged)"}, **keys)


def crate(attack="Energy", **keys):
    """Its Resistance check is d20+10 against 21."""
    return Scene(hero(attack), distance=30, objects={"name": "Crate", "at": [0, 10], "resistance": 10} | keys)


def gun(attack="Energy", **keys):
    """It is beside the Foe, and attacks the Hero at +10."""
    machine = {"name": "Gun", "at": [10, 2], "resistance": 10, "pl": 10, "attack": "Attack (Ranged)"}
    return Scene(hero(attack), distance=20, objects=machine | keys)


def strike(scene, name):
    attack = scene["Hero"].character.powers[1].whole
    return Strike(scene.fight, scene["Hero"], scene[name], attack, scene["Hero"].spot)


def shots(scene, dice=(1,)):
    """Ends the round, and returns whom the gun attacked."""
    scene.fight.log.clear()
    scene.script(dice)
    scene.fight.queue = [scene["Hero"].index]
    step(scene.fight)
    return [event["target"] for event in scene.fight.log if event["kind"] == "machine fires"]


@pytest.mark.worked(37)
@pytest.mark.rule("scenery.object")
def test_a_man_sized_object_is_hit_on_a_5():
    assert object_defense(-2) == -6
    assert strike(crate(), "Crate").hit_dc() == 5
    assert strike(crate(sort="vehicle"), "Crate").hit_dc() == 11


@pytest.mark.worked(38)
def test_each_doubling_of_thickness_adds_one():
    assert [thickness_rank(inches) for inches in (0.5, 1, 2, 3, 4, 6, 12)] == [-9, -8, -7, -7, -6, -5, -4]
    assert [object_resistance("rope", inches) for inches in (1, 2, 4)] == [0, 1, 2]


@pytest.mark.worked(46)
def test_three_feet_of_stone():
    wall = {"start": [0, 9], "end": [9, 9], "material": "Stone", "thickness": 36}
    assert Scene(walls=wall)["Wall"].health.resistance == 10


@pytest.mark.rule("option.attack-attacking-objects")
@pytest.mark.parametrize(("sort", "heroic"), [("inert", 5), ("robot", 0)])
def test_an_inanimate_object_is_attacked_with_a_heroic_bonus(sort, heroic):
    scene = crate(sort=sort)
    scene.turn("Hero", BOLT, dice=[2, 19])
    assert scene.check("accuracy").total(2) == 12 + heroic


def test_a_held_object_has_its_holders_defense():
    scene = crate()
    scene["Crate"].notes["held by"] = scene["Foe"].index
    assert (strike(scene, "Crate").hit_dc(), strike(scene, "Crate").heroic) == (21, 0)


@pytest.mark.parametrize(
    ("sort", "attack", "bonus"),
    [
        ("inert", "Mental; Affects Objects 3", None),
        ("computer", "Mental", None),
        ("computer", "Mental; Affects Objects", 5),
        ("computer", "Mental; Affects Objects 2", 2),
        ("computer", "Mental; Affects Objects 3", 0),
        ("sentient", "Mental", 0),
        ("inert", "Transformative", None),
        ("inert", "Mystical; Affects Objects 3", 0),
        ("plant", "Physiological; Affects Objects", 5),
        ("flesh", "Physiological", 0),
        ("mechanism", "Material; Affects Objects", 5),
        ("vehicle", "Positional", 0),
        ("camera", "Sensory; Affects Objects", 5),
        ("inert", "Tactical; Affects Objects 3", None),
    ],
)
def test_immunities_go_by_the_sort_of_object(sort, attack, bonus):
    made = strike(crate(attack, sort=sort), "Crate")
    assert (None if made.immune else made.resistance_circumstance) == bonus


@pytest.mark.rule("condition.object-breach")
def test_breaches_add_up_and_each_costs_a_point_of_resistance():
    scene = crate()
    scene.turn("Hero", BOLT, dice=[11, 10])
    scene.turn("Hero", BOLT, dice=[11, 15])
    held = scene.conditions("Crate")
    assert held["Breached"] == 2
    assert strike(scene, "Crate").resistance == 10 - held["Bruised"] - 2


@pytest.mark.rule("condition.object-broken")
def test_a_wrecked_machine_stops():
    scene = gun()
    assert shots(scene) == ["Hero"]
    scene.turn("Hero", AT_GUN, dice=[11, 5])
    assert "Wrecked" in scene.conditions("Gun")
    assert shots(scene) == []


@pytest.mark.rule("condition.object-ruined")
def test_wrecking_it_twice_ruins_it():
    scene = crate()
    scene.turn("Hero", BOLT, dice=[11, 5])
    scene.turn("Hero", BOLT, dice=[11, 9])
    assert "Ruined" in scene.conditions("Crate")


@pytest.mark.rule("condition.object-destroyed")
def test_four_degrees_leave_nothing():
    scene = crate(resistance=0)
    scene.turn("Hero", BOLT, dice=[11, 2])
    assert scene["Crate"].out == "destroyed"


def test_objects_take_no_fatigue_and_no_lethal_conditions():
    scene = gun("Energy; Fatigue Tree")
    scene.fight.lethality = 2
    scene.turn("Hero", AT_GUN, dice=[11, 5])
    assert "Dying" not in scene.conditions("Gun")
    assert scene.offered("object damage") == []


@pytest.mark.rule("scenery.machine", "option.object-dazed")
def test_a_dazed_machine_is_off_until_its_owner_switches_it_on():
    scene = gun()
    scene.turn("Hero", AT_GUN, USUAL, dice=[11, 10])
    assert shots(scene) == []
    scene.turn("Foe", "turn: Switch on Gun")
    assert shots(scene) == shots(scene) == ["Hero"]


@pytest.mark.rule("option.object-staggered")
def test_a_staggered_machine_must_be_switched_on_every_round():
    scene = gun()
    scene.turn("Hero", AT_GUN, USUAL, dice=[11, 5])
    scene.turn("Foe", "turn: Switch on Gun")
    assert (shots(scene), shots(scene)) == (["Hero"], [])


@pytest.mark.rule("option.object-stunned")
def test_a_stunned_machine_cannot_be_switched_on():
    scene = gun()
    scene.give("Gun", "Stunned")
    scene.turn("Foe")
    assert not any("Switch" in label for label in scene.offered("turn"))
    assert shots(scene) == []


@pytest.mark.parametrize(
    ("condition", "bonus"),
    [
        pytest.param("Impaired", 8, marks=pytest.mark.rule("option.object-impaired")),
        pytest.param("Disabled", 5, marks=pytest.mark.rule("option.object-disabled")),
    ],
)
def test_impairment_spoils_a_machines_aim(condition, bonus):
    scene = gun()
    scene.give("Gun", condition)
    shots(scene)
    assert scene.check("accuracy").modifier == bonus


@pytest.mark.rule("option.object-impotent")
def test_an_impotent_machine_always_misses():
    scene = gun()
    scene.give("Gun", "Impotent")
    assert shots(scene, [19]) == ["Hero"]
    assert scene.conditions("Hero") == {}


@pytest.mark.rule("option.object-injured")
def test_an_injured_object_takes_one_more_bruise_even_when_it_resists():
    scene = crate()
    scene.give("Crate", "Injured")
    scene.turn("Hero", BOLT, dice=[11, 13])
    assert scene.check("resistance").modifier == 8
    assert scene.conditions("Crate") == {"Injured": 1, "Bruised": 5}


@pytest.mark.rule("option.object-wounded")
def test_a_wounded_object_takes_two_breaches_and_no_doubled_bruises():
    scene = crate()
    scene.give("Crate", "Wounded")
    scene.turn("Hero", BOLT, dice=[11, 15])
    assert scene.conditions("Crate") == {"Wounded": 1, "Bruised": 5, "Breached": 2}


@pytest.mark.rule("option.object-maimed")
def test_a_maimed_object_fails_by_twice_as_much():
    scene = crate()
    scene.give("Crate", "Maimed")
    scene.turn("Hero", BOLT, dice=[11, 13])
    assert "Wrecked" in scene.conditions("Crate")


def hacked(condition):
    machine = {"name": "Gun", "at": [10, 2], "attack": "Attack (Ranged)"}
    scene = Scene([sheet("Hero"), sheet("Ally")], distance=20, objects=machine)
    scene.give("Gun", condition, source="Hero")
    scene.turn("Foe")
    return scene, any("Switch off" in label for label in scene.offered("turn"))


@pytest.mark.parametrize(
    ("condition", "targets", "can_switch_off"),
    [
        pytest.param("Influenced", ["Ally"], True, marks=pytest.mark.rule("option.object-influenced")),
        pytest.param("Compelled", [], True, marks=pytest.mark.rule("option.object-compelled")),
        pytest.param("Controlled", ["Foe"], True, marks=pytest.mark.rule("option.object-controlled")),
        pytest.param("Commanded", ["Foe"], False, marks=pytest.mark.rule("option.object-commanded")),
    ],
)
def test_influence_takes_a_machine_over_by_stages(condition, targets, can_switch_off):
    scene, offered = hacked(condition)
    assert (shots(scene), offered) == (targets, can_switch_off)


def test_an_area_catches_a_bystander_and_the_result_says_so():
    scene = Scene(hero("Burst Area"), distance=60, bystanders={"name": "Pat", "at": [30, 10]})
    scene.turn("Hero", "turn: catching Foe, Pat", dice=[1, 15, 10])
    report_casualties(scene.fight)
    assert scene.fight.log[-1] == {"kind": "casualty", "actor": "Pat", "what": "Unconscious"}


def test_only_villains_are_offered_attacks_on_bystanders():
    scene = Scene(bystanders={"name": "Pat", "at": [0, 2]})
    for name, offered in (("Hero", False), ("Foe", True)):
        scene.turn(name)
        assert ("Basic attack at Pat" in scene.offered("turn")) == offered


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"walls": {"start": [0, 0], "end": [0, 0]}}, "at least 1 ft apart"),
        ({"walls": {"start": [0, 0], "end": [0, 9], "material": "stoen"}}, "stone"),
        ({"objects": {"at": [0, 0], "serves": "heroes"}}, "only for an object with an 'attack'"),
        ({"objects": {"at": [0, 0], "attack": "Create"}}, "must be one Attack"),
        ({"objects": {"at": [0, 0], "attack": "Attack", "sort": "plant"}}, "cannot attack"),
        ({"cover": {"at": [0, 0], "thickness": 9}}, "needs a material"),
        ({"bystanders": [{"count": 30}, {"count": 30}]}, "at most 50"),
    ],
)
def test_bad_scenery_is_explained(keys, message):
    with pytest.raises(ValidationError, match=message):
        Scene(**keys)


@pytest.mark.parametrize(
    ("rank", "given", "scaled"), [("elite", None, 0), ("boss", None, 0), ("elite", "major", 1)]
)
def test_only_an_object_with_a_rank_scales_attacks(rank, given, scaled):
    scene = Scene(hero(rank=rank), distance=30, objects={"name": "Crate", "at": [0, 10], "rank": given})
    blow = strike(scene, "Crate")
    assert (-blow.attack_check().advantage, blow.resistance_check(0).advantage) == (scaled, scaled)


@pytest.mark.parametrize("injury", ["Injured", "Wounded"])
def test_the_odds_give_an_injured_object_one_more_bruise(injury):
    scene = crate(resistance=-10)
    sound = hit_odds(strike(scene, "Crate"), 2, 0).wear
    scene.give("Crate", injury)
    assert hit_odds(strike(scene, "Crate"), 2, 0).wear == pytest.approx(sound + 1)
