"""The builds of one sheet share parts, and none may depend on which were built before it."""

from itertools import permutations

from engine.combat.kit import among
from engine.rules.containers.arrays import ArraySlot
from engine.sheets.build import build
from engine.sheets.sheet import Sheet

SHEET = Sheet.model_validate(
    {
        "name": "Gadgeteer",
        "pl": 10,
        "powers": {"Dart": "Attack (Accurate 2)", "Punch": "Attack (Brutal)"},
        "advantages": ["Evasion"],
        "arrays": {"Belt": {"Bolt": "Attack (Increased Range, Brutal)", "Bomb": "Attack (Burst Area)"}},
    }
)
GRANTS = [["Accuracy +5"], ["Belt\tNet: Attack (Restraining Tree)"], ["Punch: Attack (Brutal 2)"], ["Flight"]]


def outline(character):
    return (
        character.stats,
        character.default_slots,
        [(rule.key, rule.ranks, rule.slot, rule.secret) for rule in character.rules],
        [
            (slot.title, slot.points, slot.value, len(slot.siblings))
            for slot in among(character.rules, ArraySlot)
        ],
        {title: (form.accuracy, form.granted, len(form.rules)) for title, form in character.forms.items()},
    )


def variant(base, grants):
    return base.blueprint.variant(base.default_slots, grants)


def test_a_variant_is_the_same_whatever_was_built_before():
    alone = {grants[0]: outline(variant(build(SHEET), grants)) for grants in GRANTS}
    for order in permutations(GRANTS):
        base = build(SHEET)
        built = {grants[0]: variant(base, grants) for grants in order}
        assert {text: outline(each) for text, each in built.items()} == alone
        assert outline(base) == outline(build(SHEET))


def test_only_the_powers_that_a_grant_bears_on_are_built_again():
    base = build(SHEET)
    assert variant(base, ["Flight"]).forms["Bolt"] is base.forms["Bolt"]
    assert variant(base, ["Accuracy +5"]).forms["Dart"].accuracy < base.forms["Dart"].accuracy
