import pytest

from engine.combat.hooks import RuleError
from engine.rules.notation.granting import as_trait
from engine.sheets.quotes import quote
from tests.engine.test_limits import problems
from tests.engine.test_slot_modifiers import attacks
from tests.scripted import Scene, sheet

ANYTHING = "Attack (Broad [Condition Tree], Diverse 2 [Attack Mode, Delivery Mode])"
JAB = {"Jab": "Attack (Brutal)"}


def with_power(text, villains=None, **keys):
    return Scene(sheet("Hero", powers={"Blast": text}), villains, **keys)


@pytest.mark.rule("effect.enhance")
def test_enhance_lends_its_extras_to_each_attack():
    scene = Scene(sheet("Hero", powers={**JAB, "Hook": "Attack", "Fury": "Enhance (Attack; Battering)"}))
    scene.turn("Hero", "turn: Jab with Fury at Foe", dice=[11, 20])
    assert scene.conditions("Foe") == {"Tagged": 2}
    assert attacks(scene) == ["Basic attack", "Jab", "Hook", "Jab with Fury", "Hook with Fury"]


def test_enhance_moves_once_a_round():
    scene = Scene(
        sheet("Hero", powers={**JAB, "Hook": "Attack", "Fury": "Enhance (Battering)"}), hero_points=100
    )
    scene.turn("Hero", "turn: Jab with Fury at Foe", "turn: standard action", dice=[1])
    assert attacks(scene, 2) == ["Basic attack", "Jab", "Hook", "Jab with Fury"]


def test_enhance_in_an_upgrade_puts_extras_under_a_limit():
    scene = Scene(sheet("Hero", powers={**JAB, "Finisher": "Enhance (Battering; Conditional [Dazed])"}))
    scene.turn("Hero")
    assert attacks(scene) == ["Basic attack", "Jab"]
    scene.give("Foe", "Dazed")
    scene.turn("Hero", "turn: Jab with Finisher at Foe", dice=[1])


def test_enhance_counts_towards_the_cap_and_needs_a_power():
    assert "40 PP of extras" in problems(powers={"Jab": "Attack (Brutal 2)", "Fury": "Enhance (Battering 2)"})
    scene = Scene(sheet("Hero", powers={**JAB, "Big": "Attack (Brutal 2)", "Fury": "Enhance (Battering 2)"}))
    scene.turn("Hero")
    assert attacks(scene) == ["Basic attack", "Jab", "Big", "Jab with Fury"]
    assert "a power of its effect" in problems(powers={"Fury": "Enhance (Battering)"})
    assert problems(powers={**JAB, "Fury": "Enhance (Battering, Diverse [Create])"}) == ""


@pytest.mark.rule("extra.broad")
def test_broad_offers_every_tree():
    scene = with_power("Attack (Broad [Condition Tree])")
    scene.turn("Hero", "turn: Blast (Weakening Tree) at Foe", dice=[11, 10])
    assert "Weakened" in scene.conditions("Foe")
    assert len(attacks(scene)) == 1 + 12


def test_too_many_versions_are_reached_by_retuning():
    assert quote(ANYTHING).price.pp == 12
    scene = with_power(ANYTHING, sheet("Foe", utilities=["Immunity (Major Defense; Physical)"]))
    changes = [f"turn: Retune Blast to {each}" for each in ("Injury Tree", "Mental", "Impose")]
    scene.turn("Hero", *changes, "turn: Blast at Foe", dice=[11, 10])
    assert "Injured" in scene.conditions("Foe")
    assert "Retune Blast to Dazing Tree" in scene.offered("turn", 1)


@pytest.mark.rule("extra.diverse")
def test_diverse_options_combine_and_are_lost_with_the_extras():
    scene = with_power("Attack (Diverse 2 [Injury Tree, Flash])")
    scene.turn("Hero", "turn: Blast (Injury Tree, Flash) at Foe", dice=[11, 10])
    assert "Injured" in scene.conditions("Foe") and len(attacks(scene)) == 1 + 4
    scene.give("Hero", "Crippled", origin="story")
    scene.turn("Hero")
    assert attacks(scene) == ["Basic attack", "Blast (no Diverse)"]


def test_diverse_shapes_of_area():
    foes = [{"sheet": sheet(name), "at": [x, 0]} for name, x in (("Foe", 50), ("Other", 80))]
    scene = with_power("Attack (Burst Area; Diverse [Line Area])", foes)
    scene.turn("Hero", "turn: Blast (Line Area), catching Foe, Other", dice=[1, 1])


def test_diverse_works_on_any_effects_own_choice():
    scene = with_power("Environment (Advanced Hamper; Diverse [Advanced Cover])")
    scene.turn("Hero", "turn: Blast (Advanced Cover)")
    assert [zone.rule.name for zone in scene.fight.zones] == ["Cover"]


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("Attack (Fire; Magic; Diverse [Cold])", "Attack (Cold, Magic, Diverse (Cold))"),
        ("Attack (Area; Diverse [Cone Area])", "Attack (Cone Area, Diverse (Cone Area))"),
    ],
)
def test_what_the_other_version_is(text, version):
    assert [power.text for power in with_power(text)["Hero"].character.powers[2:]] == [version]


@pytest.mark.parametrize(
    "text",
    [
        "Attack (Broad)",
        "Attack (Broad [Colour])",
        "Attack (Diverse)",
        "Attack (Diverse [Attack Mode])",
        "Attack (Diverse [Cone Area])",
        "Attack (Diverse [Sulking Tree])",
        "Attack (Variable Descriptor)",
        "Enhance (Flight; Brutal)",
        "Special Attack",
        "Complex Stance (Power Attack)",
        "Complex Stance (Power Attack and Sulking)",
    ],
)
def test_a_badly_written_choice_is_refused(text):
    with pytest.raises(RuleError):
        quote(text)


@pytest.mark.rule("extra.variable-descriptor")
def test_a_descriptor_changes_once_a_round():
    foe = sheet("Foe", utilities=["Immunity (Major Defense; Fire)"])
    scene = with_power("Attack (Fire; Variable Descriptor)", foe)
    scene.turn("Hero", "turn: Retune Blast to Cold", "turn: Blast at Foe", dice=[1])
    assert scene.check("accuracy").dc == 21
    assert "Retune Blast to Light" not in scene.offered("turn")
    assert not any("Retune" in label for label in scene.offered("turn", 1))


@pytest.mark.rule("advantage.special-attack")
def test_special_attacks_have_their_own_trees():
    scene = Scene(
        sheet("Hero", advantages=["Special Attack 2 (Lock [Restraining Tree], Jab [Impairment Tree])"])
    )
    scene.turn("Hero", "turn: Lock at Foe", dice=[11, 10])
    assert "Restrained" in scene.conditions("Foe") and attacks(scene) == ["Basic attack", "Lock", "Jab"]


@pytest.mark.rule("advantage.complex-stance")
def test_complex_stance_holds_both_and_asks_when_there_is_a_choice():
    pairs = "Complex Stance 2 (Power Attack and Defensive Attack, Running and Power Attack)"
    scene = Scene(sheet("Hero", advantages=[pairs]))
    trades = ["trade: -2 Accuracy, +2 Force", "trade: -2 Force, +2 Defense"]
    scene.turn(
        "Hero",
        "turn: Power Attack stance",
        "second stance: Defensive",
        "turn: Basic attack at Foe",
        *trades,
        dice=[1],
    )
    assert scene.check("accuracy").modifier == 8
    scene.turn("Foe", "turn: Basic attack at Hero", dice=[1])
    assert scene.check("accuracy").dc == 23


@pytest.mark.parametrize("text", ["Nullify (Magic; Broad)", "Exert (Broad)"])
def test_an_effect_that_plays_the_extra_itself_has_one_version(text):
    assert problems(powers={"Blast": text}) == "" and len(with_power(text)["Hero"].character.powers) == 2


def test_a_diverse_nullify_has_a_version_for_each_source():
    powers = with_power("Nullify (Magic; Diverse [Fire])")["Hero"].character.powers
    assert [power.whole.effect.words for power in powers[1:]] == [["magic"], ["fire"]]


def test_a_special_attack_reads_back_and_can_be_rewritten():
    character = Scene(sheet("Hero", advantages="Special Attack (Jab [Flash/Energy, Fire, Injury Tree])"))[
        "Hero"
    ].base
    assert as_trait(character.powers[1]).descriptors == ("fire",)
    stunted = character.blueprint.variant(0, ["Jab: Attack (Injury Tree; Brutal)"])
    assert [power.whole.ranks("extra.brutal") for power in stunted.powers[1:]] == [1]
