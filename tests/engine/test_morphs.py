import pytest

from engine.combat.hooks import RuleError
from engine.combat.strike import Strike
from engine.combat.ways import PERMEATE
from engine.rules.notation.pricing import prices
from engine.rules.notation.reading import read
from engine.sheets.drafting import problems
from tests.engine.test_bestow import advice
from tests.scripted import Scene, sheet

MISS = None


def shifter(text, attack="Attack"):
    hero = sheet("Hero", utilities=[f"Shifting State ({text})"])
    return Scene(hero, sheet("Foe", powers={"Zap": attack}))


def wards(scene):
    strike = Strike(
        scene.fight, scene["Foe"], scene["Hero"], scene["Foe"].character.forms["Zap"], scene["Foe"].spot
    )
    return MISS if strike.untouchable else (strike.hit_dc() - 21, strike.resistance_bonus() - 10)


def case(text, attack, expected):
    key = f"option.shifting-state-{text.partition(',')[0].lower()}"
    return pytest.param(text, attack, expected, marks=pytest.mark.rule(key))


@pytest.mark.rule("morph.shifting-state")
@pytest.mark.parametrize(
    ("text", "attack", "expected"),
    [
        case("Flexible", "Material", (2, 0)),
        case("Flexible", "Transformative", (0, -2)),
        case("Segmented", "Material", (5, 0)),
        case("Fluid", "Material", MISS),
        case("Fluid", "Physical", (5, 0)),
        case("Fluid", "Energy", (0, -2)),
        case("Fluid", "Transformative", (0, -5)),
        case("Gaseous", "Physical", MISS),
        case("Gaseous", "Physical; Affects Insubstantial", (5, 0)),
        case("Energy, Fire", "Energy; Fire; Tracing 3", MISS),
        case("Energy, Fire", "Mystical", (0, -5)),
        case("Incorporeal", "Energy", MISS),
        case("Incorporeal", "Positional", MISS),
    ],
)
def test_each_state_has_its_immunities_and_weaknesses(text, attack, expected):
    scene = shifter(text, f"Attack ({attack})")
    assert wards(scene) == (0, 0)
    scene.turn("Hero", f"turn: Turn {text.partition(',')[0].lower()}")
    assert wards(scene) == expected


def test_shifting_is_once_a_round_and_is_sustained():
    scene = shifter("Incorporeal, Fluid")
    scene.turn("Hero", "turn: Turn incorporeal")
    assert not any(label.startswith("Turn") for label in scene.offered("turn", 1))
    assert scene["Hero"].kit.flies and scene["Hero"].kit.ways & PERMEATE
    scene.turn("Hero", "turn: Turn fluid")
    assert wards(scene) == (5, 0)
    scene.give("Hero", "Stunned")
    scene.turn("Hero")
    assert wards(scene) == (0, 0)


def test_a_default_state_is_what_it_falls_back_to():
    scene = shifter("Gaseous, Default")
    scene.turn("Hero", "turn: Turn solid")
    assert wards(scene) == (0, 0)
    scene.give("Hero", "Stunned")
    scene.turn("Hero")
    assert wards(scene) == MISS


def test_the_ai_shifts_only_when_it_is_safer():
    assert advice(shifter("Fluid"), "Hero") == "Turn fluid"
    assert "Turn" not in advice(shifter("Fluid", "Attack (Transformative)"), "Hero")


def test_a_weakness_rules_out_the_immunity_and_energy_needs_a_complication():
    assert problems(sheet("Hero", utilities=["Shifting State (Fluid)", "Minor Defense Immunity (Energy)"]))
    assert problems(sheet("Hero", utilities=["Shifting State (Energy, Fire)"]))


@pytest.mark.parametrize(
    ("text", "vp"),
    [
        ("Shifting State (Flexible), Shifting State (Gaseous, Fluid)", [10, 42]),
        ("Total Defense Immunity (Mental), Shifting State (Incorporeal)", [30, 60]),
        (
            "Shifting Attire 2, Shifting Body, Shifting Features, Shifting Voice 3, Age Immunity",
            [2, 5, 1, 4, 0],
        ),
        ("Shifting Form, Shifting Form (Very Broad [Beasts], Additional Sense [Auditory])", [2, 22]),
        pytest.param("Cipher, Cipher 2, Cipher 3", [1, 2, 4], marks=pytest.mark.worked(100)),
    ],
)
def test_prices(text, vp):
    assert [each.vp for each in prices(read(text))] == vp


@pytest.mark.parametrize(
    "text", ["", " (Fluod)", " (Energy)", " (Fluid, Fire)", " (Fluid, Fluid)", " (Default)"]
)
def test_bad_notation_is_refused(text):
    with pytest.raises(RuleError):
        read(f"Shifting State{text}")


def test_a_weakness_can_be_bought_off_and_then_allows_the_immunity():
    scene = shifter("Fluid, Default, No Energy Weakness", "Attack (Energy)")
    assert wards(scene) == (0, 0)
    assert wards(shifter("Fluid, Default, No Energy Weakness", "Attack (Transformative)")) == (0, -5)
    utilities = ["Shifting State (Fluid, No Energy Weakness)", "Minor Defense Immunity (Energy)"]
    assert not problems(sheet("Hero", utilities=utilities))
    texts = ["Fluid, No Energy Weakness", "Fluid, Flexible, No Transformative Weakness"]
    assert [prices(read(f"Shifting State ({text})"))[0].vp for text in texts] == [35, 42]
    with pytest.raises(RuleError, match="no weakness to Mystical"):
        read("Shifting State (Fluid, No Mystical Weakness)")
