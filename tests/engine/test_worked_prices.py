"""Every piece of notation that the book writes, at the price that its rules give it."""

import pytest

from engine.combat.hooks import RuleError
from engine.rules.notation.pricing import Price
from engine.sheets.quotes import quote

IN_PP = {
    "Attack (Dazing Tree; Additional [Restraining Tree])": 10,
    "Attack (Impairment Tree)": 1,
    "Attack (Injury Tree) Linked Maneuver (Trip)": 10,
    "Attack (Dazing Tree; Resistible [Defense Additional])": 1,
    "Attack (Injury Tree; Additional 2 [Dazing Tree, Vulnerability Tree])": 20,
    "Attack (Injury Tree; Brutal 2, Additional [Restraining Tree])": 30,
    "Attack (Injury Tree; Brutal 2, Repeatable 3, Additional [Restraining Tree])": 60,
    "Attack (Dazing Tree) Linked Maneuver (Can potentially Grab, Trip, or Launch)": 10,
    "Attack (Dazing and Injury trees)": 10,
    "Attack (Contact/Physical; Injury Tree; Burst Area, Selective)": 20,
    "Attack (Contact/Physical; Injury Tree; Burst Area)": 10,
    "Attack (Broad [Condition Tree], Diverse 2 [Attack Mode, Delivery Mode])": 12,
    "Attack (Dazing Tree; Additional [Injury Tree], Divisible)": 11,
    "Attack (Capped [Resistance])": 1,
    "Attack (Burst Area, Battering, Brutal)": 30,
    "Attack (Burst Area 2, Battering)": 30,
    "Attack (Brutal 3)": 30,
    "Attack (Battering 2, Brutal)": 30,
    "Resistible [Defense]": -10,
    "Resistible [Physical]": -2,
    "Quirk (Only while wielding a weapon)": -1,
    "Zone Area Attack": 10,
    "Impose/Mental attack": 1,
    "Cumulative Attack": 8,
    "Burst Area Selective Defend": 20,
    "Ranged, Multiattack Create": 31,
    "Homing Area attack": 20,
    "Attack Linked Create": 30,
    "Precise Ranged Exert": 2,
    "Selective Reversible": 11,
}
IN_VP = {
    "Clarified Communication (Piercing)": 5,
    "Detect (Heat)": 1,
    "Detect (Spirits)": 1,
    "Detect (Magic)": 1,
    "Detect (Chemicals)": 1,
    "Detect (Thoughts)": 1,
    "Detect (Skill)": 1,
    "Informative Detect": 5,
    "Acute Informative Detect": 10,
    "Acute Analytical Informative Detect": 15,
}
LIMITS = {
    "Removable [Disarm]": 1,
    "Removable (Disarm)": 1,
    "Removable (Attack, Take Away)": 1,
    "Removable (Attack)": 1,
    "Removable (Take Away)": 0,
    "Removable (Attack, Take Away, Vehicles)": 4,
    "Distracting (Vulnerable)": 5,
    "Distracting (Impaired)": 5,
    "Buildup 12 (Start -4, Drain -4, Gain by Attacking)": 12,
    "Limited (Limit 10)": 10,
    "Limited (Limit 20)": 20,
    "Removable (Attack 2)": 2,
    "Removable (Attack 3+)": 3,
    "Removable (Vehicles)": 3,
    "Removable (Take Away, Vehicle)": 3,
    "Activation (Standard)": 2,
}


@pytest.mark.parametrize("text", IN_PP)
def test_powers_and_modifiers(text):
    assert quote(text).price == Price(pp=IN_PP[text])


@pytest.mark.parametrize("text", IN_VP)
def test_utilities(text):
    assert quote(text).price == Price(vp=IN_VP[text])


@pytest.mark.parametrize("text", LIMITS)
def test_limits(text):
    quoted = quote(text)
    assert (quoted.limit, quoted.price) == (LIMITS[text], Price())


@pytest.mark.parametrize(
    ("text", "worth"),
    [("Movement (Flight; Medium [Trees])", 10), ("Movement (Teleport; Medium [Trees])", 15)],
)
def test_a_limit_pays_its_bonus_in_whole_tens(text, worth):
    quoted = quote(text)
    assert (sum(cost for _, cost in quoted.parts), quoted.limit, quoted.price) == (worth, 10, Price(vp=10))


def test_secondary_effect_has_no_price():
    with pytest.raises(RuleError, match="Repeatable"):
        quote("Attack (Injury Tree; Brutal 2, Secondary Effect 3, Additional [Restraining Tree])")


def test_a_limited_upgrade_needs_its_value_from_the_gm():
    with pytest.raises(RuleError, match="Limit"):
        quote("Limited (Only usable while within Installation)")


def test_portable_makes_a_vehicle_less_of_a_limit():
    assert quote("Portable (Removable [Vehicles])").limit == 2
