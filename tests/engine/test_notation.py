import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from engine.combat.hooks import RuleError
from engine.rules.notation.pricing import price
from engine.rules.notation.purchases import ADVANTAGE, POWER, UTILITY
from engine.rules.notation.reading import read
from engine.rules.notation.terms import split_list
from engine.sheets.build import build
from engine.sheets.costs import itemise
from engine.sheets.sheet import Sheet
from tests.scripted import sheet

EXTRAS = {"Brutal": 10, "Battering": 10, "Cumulative": 8, "Cone Area": 10, "Precise": 1, "Selective": 10}
WORDS = [
    *["Attack", "Area", "Additional", "Tree", "Injury", "Tags", "Energy", "Flash", "Dazed", "Ranged", "and"],
    *["Immunity", "Major", "Defense", "Mundane", "Movement", "Flight", "Potent", *EXTRAS, *"()[],;/_-.0127²"],
]
jumbles = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)


def with_power(text):
    return Sheet.model_validate(sheet("Hero", powers={"Zap": text}))


def extras(text):
    return [extra.written() for extra in read(text, POWER)[0].modifiers]


def read_attack(text):
    return read(text, POWER)[0].main.make()


def read_utility(text):
    return read(text, UTILITY)[0].main


def read_advantage(text):
    return read(text, ADVANTAGE)[0].main


@pytest.mark.parametrize(
    ("text", "pp"),
    [
        ("Attack", 1),
        ("Attack (Dazing Tree; Additional [Restraining Tree])", 10),
        ("Attack (Impairment Tree)", 1),
        ("Attack (Injury Tree; Additional 2 [Dazing Tree, Vulnerability Tree])", 20),
        ("Attack (Injury Tree; Brutal 2, Additional [Restraining Tree])", 30),
        ("Attack (Dazing and Injury trees)", 10),
        ("Attack (Contact/Physical; Injury Tree; Burst Area, Selective)", 20),
        ("Attack (Contact/Physical; Injury Tree; Burst Area)", 10),
        ("Attack (Burst Area, Battering, Brutal)", 30),
        ("Attack (Burst Area 2, Battering)", 30),
        ("Attack (Brutal 3)", 30),
        ("Attack (Battering 2, Brutal)", 30),
        ("Impose/Mental attack", 1),
        ("Cumulative Attack", 8),
        ("Burst Area Selective Attack", 20),
        ("Precise Ranged Attack", 2),
    ],
)
def test_the_books_powers_cost_what_their_extras_add_up_to(text, pp):
    assert itemise(with_power(text)).pp == pp


def test_a_bare_attack_is_contact_physical_and_dazing():
    plan = read_attack("Attack")
    assert (plan.delivery, plan.mode, plan.ladder[0].name, extras("Attack")) == (
        "contact",
        "physical",
        "Dazed",
        [],
    )


@pytest.mark.parametrize(
    "text",
    [
        "Attack (Flash/Energy; Injury Tree; Increased Range, Cone Area 2)",
        "ATTACK (FLASH/ENERGY; INJURY TREE; INCREASED RANGE, CONE AREA 2)",
        "attack[energy / flash,injury,increased-range,area (cone) 2].",
        "  Ranged Attack ( Flash; Energy;; Injury  Tree; Cone Area, Cone Area, )",
    ],
)
def test_case_spacing_and_punctuation_make_no_difference(text):
    plan = read_attack(text)
    assert (plan.delivery, plan.mode, plan.ladder[0].name) == ("flash", "energy", "Injured")
    assert extras(text) == ["Increased Range", "Cone Area 2"]


def test_a_custom_tree_lists_its_four_tiers():
    ladder = read_attack("Attack (Vulnerable/Staggered/Paralyzed/Broken)").ladder
    assert [kind.name for kind in ladder] == ["Vulnerable", "Staggered", "Paralyzed", "Broken"]


def test_additional_may_pair_dazing_with_a_custom_tree_that_overlaps_it():
    text = "Attack (Dazing Tree; Additional [Impaired/Staggered/Controlled/Unconscious])"
    assert itemise(with_power(text)).pp == 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Atack (Brutal)", "Did you mean 'Attack'"),
        ("Attack (Brutul)", "Did you mean 'Brutal'"),
        ("Attack (Burst)", "Did you mean 'Burst Area'"),
        ("Attack (Flash/Enrgy)", "Did you mean 'Energy'"),
        ("Attack (Injry Tree)", "Did you mean 'injury"),
        ("Attack (Injury Tree; Secondary Effect 3)", "the extra is Repeatable"),
        ("Attack (Brutal 2", "brackets"),
        ("Attack (Brutal]", "brackets"),
        ("Attack (Brutal 0)", "ranks"),
        ("Attack (Brutal [Fire])", "nothing in brackets"),
        ("Attack 10", "Force"),
        ("Attack (Contact/Flash)", "one delivery"),
        ("Attack (Energy, Mental)", "one mode"),
        ("Attack (Burst Area, Cone Area)", "one shape"),
        ("Attack (Additional)", "one result per rank"),
        ("Attack (Staggered/Dazed/Stunned/Unconscious)", "each tier"),
        ("Attack, Attack", "one trait"),
        ("", "one trait"),
        ("Flight", "utilities"),
        pytest.param("Attack (" + "Precise, " * 60 + ")", "500 characters", id="too long"),
        pytest.param("Attack" + " (a" * 25 + ")" * 25, "20 brackets", id="too deep"),
    ],
)
def test_a_bad_power_says_what_is_wrong(text, cause):
    with pytest.raises(ValidationError, match=cause):
        with_power(text)


@pytest.mark.parametrize(
    "text",
    [
        "Attack (Additional 1 [Injury Tree, Nonsense])",
        "Attack (Energy [Nonsense])",
        "Attack (Injury Tree (Nonsense))",
        "Attack (Injury Tree 10)",
        "Attack (Area [Burst, Nonsense])",
    ],
)
def test_no_part_of_a_power_is_silently_ignored(text):
    with pytest.raises(ValidationError):
        with_power(text)


def test_additional_cannot_take_the_same_result_twice():
    with pytest.raises(ValidationError):
        with_power("Attack (Additional 2 [Tags, Tags])")


@pytest.mark.parametrize(
    "text",
    [
        "Standard Immunity (Major Resistance; Energy)",
        "Major Resistance Immunity (Energy)",
        "immunity to energy [major, resistance]",
    ],
)
def test_an_immunity_reads_in_any_word_order(text):
    rule = read_utility(text).make()
    assert (rule.strength, rule.types, rule.subject) == (2, ["resistance"], "energy")


def test_flight_may_be_written_as_a_movement():
    assert read_utility("Movement (Flight)") == read_utility("flight")


def test_an_advantage_takes_its_ranks_after_its_name():
    assert read_advantage("improved_critical 3").written() == "Improved Critical 3"
    with pytest.raises(RuleError, match="not an advantage"):
        read_advantage("Brutal")


def test_a_list_splits_only_outside_brackets():
    assert split_list("Flight, Immunity (Major Defense, Fire);") == [
        "Flight",
        "Immunity (Major Defense, Fire)",
    ]


@given(st.lists(st.sampled_from(list(EXTRAS)), unique=True))
def test_extras_cost_the_same_in_any_order(names):
    assert price(read(f"Attack ({', '.join(names)})")[0]).pp == max(1, sum(EXTRAS[name] for name in names))


@pytest.mark.parametrize("shape", ["{}", "Attack ({})", "Immunity (Major Defense; {})"])
@given(text=st.one_of(st.text(max_size=30), jumbles))
def test_any_text_as_a_power_either_builds_or_is_explained(shape, text):
    try:
        written = Sheet.model_validate(sheet("Hero", arrays={"Tricks": {"Zap": shape.format(text)}}))
    except ValidationError as invalid:
        assert invalid.errors()[0]["type"] in ("complaint", "string_unicode")
    else:
        assert build(written).powers and itemise(written).pp >= 1
