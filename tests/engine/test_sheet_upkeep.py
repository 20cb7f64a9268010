"""Traits that are listed twice, and lent extras on a sheet that is scaled down."""

import pytest

from engine.sheets.costs import itemise
from engine.sheets.drafting import problems
from engine.sheets.scaling import at_level
from engine.sheets.sheet import Sheet

BLANK = {"name": "A", "pl": 10}
LENT = "Enhance (Attack; Multiattack, Penetrating 2)"
BOLT = "Attack (Burst Area, Increased Range)"


@pytest.mark.parametrize(
    "keys",
    [
        {"utilities": "Flight, flight"},
        {"utilities": "Flight, Movement (Flight)"},
        {"utilities": "Climbing, Climbing 2"},
        {"utilities": "Flight (Activation), Flight (Activation)"},
        {"features": "Wealth, Wealth"},
        {"arrays": {"Tricks": {"Wings": "Flight, Flight"}}},
        {"upgrades": {"Suit": {"limits": "Activation", "advantages": "Power Attack, Power Attack"}}},
    ],
)
def test_a_trait_listed_twice_is_reported_once(keys):
    (problem,) = problems(BLANK | keys)
    assert "is listed twice" in problem


@pytest.mark.parametrize(
    "keys",
    [
        {"utilities": "Condition Immunity (Dazed), Condition Immunity (Impaired)"},
        {"arrays": {"Tricks": {"Wings": "Flight", "Jets": "Flight, Speed +2"}}},
    ],
)
def test_other_details_or_another_slot_make_it_another_trait(keys):
    assert problems(BLANK | keys) == []


@pytest.mark.parametrize(
    "keys",
    [
        {"powers": {"Bolt": BOLT, "Focus": LENT}},
        {"powers": {"Bolt": BOLT}, "arrays": {"Tricks": {"Focus": LENT}}},
        {"powers": {"Focus": LENT}, "upgrades": {"Gun": {"limits": "Activation", "traits": [BOLT]}}},
        {"arrays": {"Guns": {"Bolt": BOLT}, "Ammo": {"Burst": "Combining (Guns; Multiattack)"}}},
    ],
)
def test_lent_extras_stay_within_the_cap_at_any_lower_level(keys):
    sheet = Sheet.model_validate(BLANK | keys)
    assert itemise(sheet).problems == []
    for pl in (8, 6, 4, 2, 0):
        assert itemise(at_level(sheet, pl)).problems == [], pl
