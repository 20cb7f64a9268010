import pytest
from pydantic import ValidationError

from ai.agents import AGENTS
from ai.valuation.forecast import spot_cost
from engine.combat.field import Spot
from engine.combat.movement import approach, move
from engine.combat.turn import OWN_TURN, Turn
from engine.core.dice import stream
from engine.rules.environments.hazards import drop_on, fall, fall_rank, slam, slam_rank
from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from tests.scripted import Scene, sheet

ON_HERO = {"at": [-3, 0], "radius": 2}
GRILL = "Grill 8 [Constant, Energy]: Attack (Injury Tree; Fire)"
BOLT = "Bolt 8 [Immediate, Energy]: Attack (Injury Tree)"
FUMES = "Fumes 8 [Onset, Physiological]: Attack (Dazing Tree)"
NO_EASING = 1  # a Mitigate Hazard roll that fails


def under(hazard, hero=None, lethality="four color", **keys):
    return Scene(
        sheet("Hero", **hero or {}), hazards=[{"hazard": hazard, **ON_HERO, **keys}], lethality=lethality
    )


def play(scene, *dice):
    """The hero's turn, in a round of its own. Any Tenacity check at its end is the last die."""
    scene.fight.round += 1
    scene.turn("Hero", dice=dice)


def tiered(scene, name="Hero"):
    return set(scene.conditions(name)) - {"Bruised", "Tagged"}


def happen(scene, dice, event, *args):
    scene.script(dice)
    event(scene.fight, *args)
    scene.used_up()


@pytest.mark.rule("hazard.falling")
def test_a_fall_injures_and_trips():
    scene = Scene()
    happen(scene, [NO_EASING, 5, 2], fall, scene["Hero"], 120)
    assert scene.check("resistance").dc == scene.check("footing").dc == 19
    assert tiered(scene) == {"Injured", "Prone"}


@pytest.mark.parametrize("feet, rank", [(5, -6), (6, 0), (15, 2), (30, 4), (900, 14), (20000, 16)])
def test_a_falls_rank_goes_by_its_height(feet, rank):
    scene = Scene()
    assert fall_rank(scene.fight, scene["Hero"], feet) == rank


@pytest.mark.parametrize("gravity, rank", [("Low Gravity 4", 2), ("High Gravity 6", 7)])
def test_gravity_changes_a_fall(gravity, rank):
    scene = Scene(environments=gravity)
    assert fall_rank(scene.fight, scene["Hero"], 30) == rank


@pytest.mark.rule("hazard.falling")
def test_a_flier_who_is_knocked_out_falls():
    scene = Scene({"sheet": sheet("Hero", utilities=["Flight"]), "at": [0, 0, 60]})
    scene.give("Hero", "Stunned")
    scene.turn("Hero", dice=[2, 1])
    assert scene["Hero"].spot.z == 0
    assert scene.check("resistance").dc == 17
    assert {"Injured", "Prone"} <= tiered(scene)


def test_a_pit_takes_a_walker_and_not_a_flier():
    scene = under("Falling", feet=120)
    play(scene, NO_EASING, 20, 20, 1)
    assert scene.check("resistance").dc == 19
    play(under("Falling", {"utilities": ["Flight"]}, feet=120))


@pytest.mark.rule("skill-action.mitigate-hazard")
def test_each_degree_of_prowess_takes_one_off_an_immediate_hazard():
    scene = Scene(sheet("Hero", skills={"prowess": 5}))
    happen(scene, [11, 20, 20], fall, scene["Hero"], 120)
    assert scene.check("resistance").dc == 19 - 3
    assert scene.check("footing").dc == 19


@pytest.mark.rule("hazard.falling-object")
def test_a_falling_object_can_be_dodged():
    scene = Scene()
    happen(scene, [9], drop_on, scene["Hero"], 6, 120)
    assert scene.conditions("Hero") == {}
    happen(scene, [8, NO_EASING, 8], drop_on, scene["Hero"], 6, 120)
    assert tiered(scene) == {"Dazed"}
    happen(scene, [20], drop_on, scene["Foe"], 6, 50000)
    assert scene.check("dodge").dc == 11 + 6 + 6


@pytest.mark.rule("hazard.slam")
def test_a_slam_hits_both():
    scene = Scene()
    happen(scene, [NO_EASING, 10, NO_EASING, 20], slam, scene["Hero"], scene["Foe"], 5)
    assert scene.check("resistance", 1).dc == 22
    assert tiered(scene) == {"Dazed", "Injured"}


@pytest.mark.parametrize("numbers, rank", [([10, 4, 2], 10), ([10, 5, 5], 12), ([8, 8, 8], 12)])
def test_a_slams_rank(numbers, rank):
    assert slam_rank(numbers) == rank


@pytest.mark.rule("hazard.collapse", "hazard.immediate")
def test_a_timed_collapse_strikes_once_in_its_round():
    scene = under("Collapse 9", round=3)
    play(scene)
    play(scene, NO_EASING, 9, 1)
    assert tiered(scene) == {"Dazed", "Restrained"}
    play(scene, 1)


@pytest.mark.rule("hazard.lightning")
def test_lightning_comes_round_again():
    scene = under("Lightning", every=2)
    play(scene, NO_EASING, 10, 1)
    assert tiered(scene) == {"Injured", "Dazed", "Vulnerable"}
    play(scene, 1)
    play(scene, 20, 1)


@pytest.mark.rule("hazard.immediate")
def test_an_immediate_hazard_strikes_on_each_entry():
    scene = under(BOLT)
    hero = scene["Hero"]
    play(scene, NO_EASING, 20, 1)
    play(scene, 1)
    happen(scene, [], move, hero, Spot(-20, 0))
    happen(scene, [NO_EASING, 20], move, hero, Spot(-3, 0))


@pytest.mark.rule("hazard.constant")
def test_a_constant_hazard_strikes_once_a_round_until_left():
    scene = under(GRILL)
    play(scene, 20, 1)
    happen(scene, [], move, scene["Hero"], Spot(-4, 0))
    play(scene, 20, 1)
    happen(scene, [], move, scene["Hero"], Spot(-20, 0))
    play(scene, 1)


@pytest.mark.rule("hazard.onset", "hazard.dangerous-radiation")
def test_an_onset_hazard_allows_a_minute():
    scene = under("Dangerous Radiation 8")
    for _ in range(10):
        play(scene)
    play(scene, 8, 1)
    assert tiered(scene) == {"Impaired"}


def test_leaving_starts_the_minute_again():
    scene = under(FUMES, exposed=9)
    play(scene)
    move(scene.fight, scene["Hero"], Spot(-20, 0))
    move(scene.fight, scene["Hero"], Spot(-3, 0))
    play(scene)


@pytest.mark.rule("hazard.suffocation")
def test_suffocation_worsens_each_round():
    scene = under("Suffocation", exposed=10)
    for dc in (12, 13, 14):
        play(scene, 20, 1)
        assert scene.check("resistance").dc == dc


@pytest.mark.rule("hazard.molten-lava")
def test_lava_is_brutal_and_clings_for_seven_rounds():
    scene = under("Molten Lava")
    play(scene, 9, 1)
    assert tiered(scene) == {"Wounded", "Bound"}
    move(scene.fight, scene["Hero"], Spot(-20, 0))
    for _ in range(7):
        scene["Hero"].set_conditions([])
        play(scene, 20, 1)
    play(scene, 1)


@pytest.mark.rule("hazard.tornado")
def test_a_tornado_trips_and_then_grabs():
    scene = under("Tornado")
    play(scene, 20, 2, 1)
    assert tiered(scene) == {"Prone"}
    play(scene, 20, 2, 1)
    assert "Restrained" in tiered(scene)


def astride(hazard, hero=None, **keys):
    strip = {"hazard": hazard, "at": [0, -50], "to": [0, 50]} | keys
    return Scene(sheet("Hero", **hero or {}), distance=28, hazards=[strip])


@pytest.mark.parametrize(("die", "across"), [(20, True), (1, False)])
def test_a_move_across_lava_is_burnt_and_goes_on_if_it_can(die, across):
    scene = astride("Molten Lava")
    scene.script([die])
    move(scene.fight, scene["Hero"], Spot(9, 0))
    scene.used_up()
    assert scene.conditions("Hero") and (scene["Hero"].spot.x == 9) == across


def test_a_move_ends_in_a_pit():
    scene = astride("Falling 2")
    assert -5 < approach(scene.fight, scene["Hero"], scene["Hero"].spot, Spot(14, 0), 5.0, 30.0).x < 5


def test_a_teleport_skips_a_hazard():
    scene = astride("Molten Lava", {"utilities": ["Teleport"]})
    scene.turn("Hero", "turn: Close on Foe", dice=[1])
    assert scene["Hero"].spot.x > 5 and not scene.conditions("Hero")


def test_a_jump_clears_a_low_hazard_and_an_agent_prefers_it():
    scene = astride("Molten Lava", {"utilities": ["Leaping"]})
    turn = Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 1)
    assert AGENTS["utility"]().choose(turn, stream(0, "ai")).label() == "Jump towards Foe"
    scene.turn("Hero", "turn: Jump towards Foe", dice=[1])
    assert scene["Hero"].spot.x > 5 and not scene.conditions("Hero")


def test_a_jump_does_not_clear_a_tall_hazard():
    scene = astride("Molten Lava", {"utilities": ["Leaping"], "measures": {"strength": 1}}, height=100)
    scene["Foe"].spot = Spot(50, 0)
    scene.turn("Hero", "turn: Jump towards Foe", dice=[1, 20, 1])
    assert scene["Hero"].spot.x > 5 and scene.conditions("Hero")


@pytest.mark.parametrize(
    "lethality, hazard, keys, lethal",
    [
        ("four color", GRILL, {}, False),
        ("four color", GRILL, {"lethal": True}, True),
        ("modern", GRILL, {}, True),
        ("modern", GRILL.replace("8", "4"), {}, False),
        ("gritty", GRILL.replace("8", "4"), {}, True),
    ],
)
def test_lethality_goes_by_the_game(lethality, hazard, keys, lethal):
    scene = under(hazard, lethality=lethality, **keys)
    play(scene, 20, 1)
    assert scene["Hero"].health.conditions[0].cause.lethal == lethal


def test_a_mundane_immunity_stops_most_of_nature_but_not_lightning():
    hero = {"utilities": ["Standard Immunity (Total Resistance; Energy; Mundane 2)"]}
    play(under(BOLT, hero))
    play(under("Lightning", hero), NO_EASING, 20, 1)


@pytest.mark.rule("immunity.hazard-immunity")
@pytest.mark.parametrize(
    "subject, hazard, price",
    [("Lava", "Molten Lava", 2), ("Continuous", GRILL, 10), ("Other [Grill]", GRILL, 2)],
)
def test_hazard_immunity(subject, hazard, price):
    trait = f"Hazard Immunity ({subject})"
    assert worth(read(trait)) == price
    play(under(hazard, {"utilities": [trait]}))
    play(under(BOLT, {"utilities": [trait]}), NO_EASING, 20, 1)


@pytest.mark.rule("immunity.hardship-immunity", "immunity.life-support")
@pytest.mark.parametrize("trait", ["Hardship Immunity (Need for Air)", "Life Support"])
def test_some_need_no_air(trait):
    play(under("Suffocation", {"utilities": [trait]}, exposed=10))


@pytest.mark.rule("feature.stamina")
@pytest.mark.parametrize("hazard, keys, rounds", [(FUMES, {"exposed": 10}, 4), (GRILL, {}, 1)])
def test_stamina_puts_a_hazard_off(hazard, keys, rounds):
    scene = under(hazard, {"features": ["Stamina 4"]}, **keys)
    for _ in range(rounds):
        play(scene)
    play(scene, 20, 1)


@pytest.mark.rule("advantage.great-endurance")
def test_great_endurance():
    hero = {"advantages": ["Great Endurance"]}
    scene = under(GRILL, hero)
    scene.give("Hero", "Dying", origin="story")
    play(scene, 20, 1, 20)
    assert scene.check("resistance").circumstance == scene.check("death").circumstance == 5
    scene = under(BOLT, hero)
    play(scene, NO_EASING, 20, 1)
    assert scene.check("resistance").circumstance == 0


@pytest.mark.rule("advantage.great-endurance")
def test_great_endurance_helps_against_an_attack_that_repeats():
    scene = Scene(
        sheet("Hero", powers={"Burn": "Attack (Repeatable)"}), sheet("Foe", advantages="Great Endurance")
    )
    scene.turn("Hero", "turn: Burn", dice=[12, 19])
    assert scene.check("resistance").circumstance == 2


def test_an_agent_is_told_what_a_hazard_costs():
    scene = under("Molten Lava")
    assert spot_cost(scene.fight, scene["Foe"], Spot(-3, 0)) > 0
    assert spot_cost(scene.fight, scene["Foe"], Spot(-3, 0, 15)) == 0


def test_a_hazard_may_be_written_with_a_bare_colon():
    scene = Scene(hazards=[{"Grill 8 [Constant, Energy]": "Attack (Injury Tree)"}])
    play(scene, 8, 1)
    assert tiered(scene) == {"Injured"}


@pytest.mark.parametrize(
    "text, price",
    [
        ("Attack (Dazing Tree; Additional [Restraining Tree])", 10),
        ("Attack (Injury Tree; Additional 2 [Dazing Tree, Vulnerability Tree])", 20),
        ("Attack (Dazing and Injury trees)", 10),
        ("Attack (Injury Tree; Brutal 2, Repeatable 3, Additional [Restraining Tree])", 60),
        ("Attack (Injury Tree) Linked Maneuver (Trip)", 10),
        ("Attack (Dazing Tree) Linked Maneuver (Can potentially Grab, Trip, or Launch)", 10),
    ],
)
def test_the_books_hazards_as_powers(text, price):
    assert worth(read(text)) == price


@pytest.mark.parametrize(
    "hazard, message",
    [
        ("Lightnin", "Lightning"),
        ("Collapse", "needs a rank"),
        ("Goo 5: Attack", "a rank and one type"),
        ("Goo 5 [Constant]: Attack (Multiattack)", "cannot have Multiattack"),
        ("Goo 5 [Constant]: Flight", "one Attack"),
        ({"hazard": "Tornado", "every": 2}, "every round already"),
        ({"hazard": "Tornado", "feet": 20}, "'feet' goes with"),
        ({"hazard": "Tornado", "exposed": 2}, "Onset"),
        ({"hazard": "Tornado", "radius": 20}, "needs a place"),
    ],
)
def test_a_badly_written_hazard_is_explained(hazard, message):
    with pytest.raises(ValidationError, match=message):
        Scene(hazards=[hazard])


def test_being_tripped_on_the_way_ends_a_move():
    scene = astride("Gusts 4 [Constant]: Maneuver (Trip)")
    scene.script([1])
    move(scene.fight, scene["Hero"], Spot(9, 0))
    assert scene.conditions("Hero") == {"Prone": 1} and scene["Hero"].spot.x < 0
