"""A Restricted limit must take something away."""

import pytest

from engine.sheets.drafting import problems
from tests.scripted import sheet


def complaints(power):
    return [each for each in problems(sheet("Hero", powers={"Zap": power})) if "Restricted" in each]


@pytest.mark.parametrize(
    ("power", "words"),
    [
        ("Attack (Brutal; Restricted [No Bananas])", "no use called 'bananas'"),
        ("Attack (Brutal; Restricted 10 [Tuesdays])", "include Attack, Charge"),
        ("Attack (Brutal; Restricted [No Charge, No Area])", "no use called 'area'"),
        ("Attack (Brutal; Restricted [Combat Actions])", "only combat uses"),
        ("Aid (Restricted 10 [Aid])", "all of its uses"),
        ("Healing (Restricted [No Charge])", "no use called 'charge'"),
    ],
)
def test_a_word_that_takes_nothing_away_is_refused(power, words):
    assert [words in each for each in complaints(power)] == [True]


@pytest.mark.parametrize(
    "power",
    [
        "Attack (Brutal; Restricted [No Charges])",
        "Attack (Burst Area; Restricted 5 [Area])",
        "Attack (Diverse [Injury Tree]; Restricted [No Injury Tree])",
        "Aid (Restricted [Attack actions])",
        "Aid (Restricted [Combat actions])",
        "Healing (Restricted 10 [Stabilize])",
        "Create (Restricted [No Cages])",
        "Illusion (Restricted [No Feint])",
        "Exert (Restricted 10 [Trip])",
    ],
)
def test_a_word_that_names_a_use_passes(power):
    assert complaints(power) == []
