import pytest

from ai.valuation.plans import foreseen
from engine.combat.aftermath import close_scene
from engine.combat.hooks import RuleError
from engine.combat.turn import OWN_TURN, Turn
from engine.core.traits import FORCE, SPEED, STEALTH
from engine.rules.points.reveals import Reveal
from engine.rules.points.stunts import Stunt
from engine.sheets.costs import itemise
from engine.sheets.sheet import Sheet
from tests.scripted import Scene, sheet

BLAST = {"powers": {"Blast": "Attack (Energy; Battering)"}}
GADGETS = {"arrays": {"Gadgets": {"Ray": "Attack (Energy; Battering 3)", "Wings": "Flight"}}}


def rich(points=200, foe=None, **keys):
    return Scene(sheet("Hero", **keys), foe, hero_points=points)


def written(scene, words, surge=Stunt):
    hero = scene["Hero"]
    return hero.kit.find(surge)[0].catalogue(scene.fight, hero).read(words)


def says(labels, words):
    return any(words in label for label in labels)


@pytest.mark.rule("surge.stunt")
def test_a_stunt_lasts_for_the_scene_and_is_the_rounds_active_surge():
    scene = rich(stunts=["Force +2", "Flight"])
    scene.turn("Hero", "turn: Stunt: Force +2")
    assert (scene["Hero"].health.force, scene.points("Hero")) == (12, 160)
    assert not says(scene.offered("turn", 1), "Stunt")
    close_scene(scene.fight)
    assert scene["Hero"].health.force == 10


def test_the_menu_comes_from_the_heros_own_traits_and_looking_is_free():
    scene = rich(skills={"stealth": 3}, **BLAST)
    browse = "turn: Stunt: choose"
    scene.turn("Hero", browse, "stunt: pass", browse, "stunt: Stealth")
    for words in ("Force +1", "Speed +3", "Blast with Brutal", "Blast with Increased Range", "Mental Blast"):
        assert says(scene.offered("stunt"), words)
    assert (scene["Hero"].character.skills[STEALTH], scene.points("Hero")) == (10, 180)


@pytest.mark.parametrize(
    ("words", "price"),
    [
        ("force +1", 20),
        ("Force +6 (true)", 240),
        ("Speed +3", 20),
        ("Speed +4", 40),
        ("Strength +3", 60),  # one rank up to the soft cap, and two past it
        ("Perception", 20),
        ("Improved Critical 2", 40),
        ("Teleport, Defense +1", 60),
        ("Net: Attack (Restraining Tree)", 20),
        ("Net: Attack (Restraining Tree; Battering; Ranged)", 40),
        ("Net: Attack (Battering 2; Costly)", 20),
        ("Blast + Battering", 20),
        ("Blast + Battering 2", 40),
        ("Blast: Attack (Energy; Brutal 2)", 20),  # 10 PP added, and 10 swapped
        ("Net: Attack (Aggravated)", 200),  # niche
        ("Net in Gadgets: Attack (Restraining Tree; Battering 3)", 30),
    ],
)
def test_what_a_written_stunt_costs(words, price):
    assert written(rich(500, measures={"strength": 9}, **BLAST, **GADGETS), words).price == price


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ("Force +6", "past its cap"),
        ("Force -1", "given up"),
        ("Stealth +4", "sets a lower skill"),
        ("Inspire", "cannot give Inspire"),
        ("Fligth", "not a trait"),
        ("", "."),
        ("Attack (((", "brackets"),
        ("Blats + Brutal", "not one of your powers"),
        ("Blast: Attack (Mental)", "only the extras"),
        ("Basic attack: Attack (Brutal)", "already have"),
        ("Force +1 (Unreliable)", "can have limits"),
        ("Attack (Battering 4)", "allows 35"),
        ("Net in Gadgets: Attack (Battering 3; Subtle 2)", "Gadgets holds 30"),
        ("Force +5, Defense +5, Accuracy +1", "more than you have"),
        ("Force +1 using a hose", "in range"),
    ],
)
def test_an_illegal_stunt_is_refused_with_a_reason(words, refusal):
    with pytest.raises(RuleError, match=refusal):
        written(rich(**BLAST, **GADGETS), words)


def test_a_new_slot_shares_the_arrays_points():
    scene = rich(stunts=["Net in Gadgets: Attack (Restraining Tree; Battering 3)"], **GADGETS)
    scene.turn("Hero", "turn: Stunt: Net", "turn: Net at Foe", dice=[11, 8])
    assert "Restrained" in scene.conditions("Foe")
    assert not says(scene.offered("turn", 2), "Switch to Wings")
    assert scene["Hero"].slots == 0b100


def test_a_stunts_limits_are_played():
    scene = rich(stunts=["Net: Attack (Battering 2; Costly)"])
    scene.turn("Hero", "turn: Stunt: Net", "turn: Activate Net")
    assert not says(scene.offered("turn", 1), "Net at Foe") and says(scene.offered("turn", 2), "Net at Foe")


def test_an_object_halves_the_price_of_one_turns_stunt():
    scene = Scene(
        sheet("Hero", stunts=["Force +2"]), hero_points=100, objects=[{"name": "Gas Tank", "at": [-2, 3]}]
    )
    hero = scene["Hero"]
    option = written(scene, "force +2 using gas tank")
    assert option.price == 20
    option.rule.pay(scene.fight, hero, option)
    option.rule.gain(scene.fight, hero, option)
    assert hero.character.stats[FORCE] == 12
    scene.end_round("Hero")
    assert hero.character.stats[FORCE] == 10
    with pytest.raises(RuleError, match="in range"):
        written(scene, "force +2 using gas tank")


def test_a_critical_hit_buys_a_new_attack_against_its_target_alone():
    scene = rich(0, [sheet("Foe"), sheet("Other")], stunts=["Net: Attack (Restraining Tree)", "Force +1"])
    scene["Other"].spot = scene["Foe"].spot
    scene.turn("Hero", "turn: Basic attack at Foe", "critical: Stunt: Net", dice=[20, 19])
    assert not says(scene.offered("critical"), "Force +1")
    scene.turn("Hero")
    assert says(scene.offered("turn"), "Net at Foe") and not says(scene.offered("turn"), "Net at Other")


@pytest.mark.rule("fortune.augmented-stunt")
def test_augmented_stunt_adds_a_benefit_for_each_degree():
    scene = rich(utilities=["Augmented Stunt"], stunts=["Force +1"])
    scene.turn("Hero", "turn: Stunt: Force", "free stunt: Speed", "free stunt: Defense", dice=[16])
    hero = scene["Hero"]
    assert (hero.character.stats[:3], hero.character.measures[SPEED]) == ([10, 11, 11], 3)
    assert scene.points("Hero") == 180


@pytest.mark.rule("surge.reveal")
def test_a_reveal_spends_unspent_points_for_good():
    scene = rich(budget={"pp": 25, "vp": 0}, reveals=["Force +2", "Defense +1"])
    scene.end_round("Hero", "turn: Reveal: Force +2")
    assert scene.points("Hero") == 190
    close_scene(scene.fight)
    assert scene["Hero"].health.force == 12
    with pytest.raises(RuleError, match="5 PP and 0 VP unspent"):
        written(scene, "Defense +1", Reveal)
    assert written(scene, "Stealth +5", Reveal).price == 1


def test_a_reveal_cannot_unspend():
    with pytest.raises(RuleError, match="must keep its extras"):
        written(rich(**BLAST), "Blast: Attack (Energy; Brutal 2)", Reveal)


def test_a_sheets_stunts_and_reveals_are_checked():
    draft = sheet("Hero", budget={"pp": 5, "vp": 0}, stunts=["Fligth", {"Net": "Attack"}], reveals="Force +1")
    first, second = itemise(Sheet.model_validate(draft)).problems
    assert "Did you mean 'Flight'?" in first and "takes 10 PP" in second


@pytest.mark.parametrize("hurt", [True, False])
def test_an_agent_values_a_healing_stunt_when_a_friend_needs_it(hurt):
    medic = sheet("Hero", skills={"treatment": 15}, stunts=["Mend: Healing (Simple 2 [Tools], Ranged)"])
    scene = Scene([medic, sheet("Friend")], hero_points=100)
    if hurt:
        scene.give("Friend", "Staggered")
    turn = Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 1)
    option = next(each for each in turn.options() if "Stunt: Mend" in each.label())
    assert (foreseen(turn, option).ours() > 0) == hurt
    assert scene["Hero"].character is scene["Hero"].base


def test_a_stunt_can_build_on_a_special_attack():
    advantage = "Special Attack 2 (Sand [Flash/Sensory, Obscuring Tree, Fire], Jab [Impairment Tree])"
    scene = rich(advantages=[advantage], stunts=["Sand + Brutal"])
    scene.turn("Hero", "turn: Stunt: choose", "stunt: Sand with Brutal")
    powers = scene["Hero"].character.powers
    assert sorted((each.name, "Brutal" in each.text) for each in powers[1:]) == [
        ("Jab", False),
        ("Sand", True),
    ]
    with pytest.raises(RuleError, match="another active surge"):
        written(scene, "Jab + Brutal")


@pytest.mark.parametrize(
    ("immunity", "needed"),
    [
        ("Major Resistance; Energy", True),
        ("Major Recovery; Energy", True),
        ("Major Resistance; Mental", False),
    ],
)
def test_an_agent_thinks_of_another_mode_only_against_an_immunity_to_its_own(immunity, needed):
    scene = rich(foe=sheet("Foe", utilities=[f"Standard Immunity ({immunity})"]), **BLAST)
    hero = scene["Hero"]
    turn = Turn(OWN_TURN, scene.fight, hero, 1, 1)
    proposed = []
    hero.kit.find(Stunt)[0].propose(turn, proposed)
    assert says([option.label() for option in proposed], "Physical Blast") == needed
    assert {option.identity() for option in proposed} <= {option.identity() for option in turn.options()}
