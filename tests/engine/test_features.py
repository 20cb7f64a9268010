import csv
import re

import pytest

from engine.combat.hooks import JUDGED, RUNS, SHEET, RuleError
from engine.rules.notation.pricing import prices
from engine.rules.notation.purchases import FEATURE
from engine.rules.notation.reading import read
from engine.rules.priced.features import vehicle_space
from engine.rules.registry import all_rules
from engine.sheets.drafting import problems
from engine.sheets.quotes import quote
from tests.scripted import Scene, sheet

worked = pytest.mark.worked


def test_every_feature_has_the_price_and_designation_of_its_text(shared):
    lines = (shared / "rulebook" / "main.txt").read_text(encoding="utf-8").split("\n")
    with (shared / "rulebook" / "rule-index.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["kind"] == "feature"]
    for row in rows:
        rule = all_rules()[row["id"]]
        assert rule.status in (RUNS, SHEET if row["scope"] == "sheet" else JUDGED)
        assert rule.ruling or rule.status != JUDGED
        if heading := re.search(r"\((\d+) FP; (\w+)\)", lines[int(row["line"]) - 1]):
            trait = read(rule.examples[0] if rule.examples else rule.name, FEATURE)[0]
            assert (rule.cost or 1) == int(heading[1]), row["id"]
            barred = any("is a " in each for each in problems(sheet("A", features=[trait.main.written()])))
            assert barred == ("C" not in heading[2]), row["id"]


@pytest.mark.parametrize(
    ("text", "fp"),
    [
        pytest.param("Secure Location 5 (Alarm 5)", 5, marks=worked(118)),
        pytest.param("Secure Location 5 (Alarm 5; Rooms 3)", 9, marks=worked(118)),
        pytest.param("Sustenance (Air, Food)", 10, marks=worked(120)),
        pytest.param("Sustenance (Air [Gills, Alchemy])", 6, marks=worked(120)),
        ("Sustenance (Food; Others)", 6),
        ("Sustenance (Food; Others 4)", 10),
        pytest.param("Tool (Any)", 10, marks=worked(122)),
        pytest.param("Tool (Any, Improvised)", 5, marks=worked(122)),
        ("Tool (Treatment)", 5),
        ("Tool (Treatment [Stabilize])", 2),
        ("Tool (Medical)", 2),
        ("Tool (Medical [Surgery])", 1),
        ("Status 4 (Upgrade, Upgrade 3)", 34),
        ("Security (Layered) 2", 10),
        ("Immunity (Both, Minor Resistance Immunity [Fire])", 4),
    ],
)
def test_prices_that_depend_on_the_brackets(text, fp):
    assert prices(read(text, FEATURE))[0].fp == fp


@worked(123)
def test_vehicle_storage_holds_four_units_an_occupant():
    assert vehicle_space(3) == 12


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Removable [Disarm]", 1),
        ("Removable (Attack, Take Away)", 1),
        ("Removable (Take Away)", 0),
        ("Removable (Attack, Take Away, Vehicles)", 4),
        ("Removable (Attack 2)", 2),
        ("Removable (Attack 3+)", 3),
        ("Removable (Vehicles)", 3),
        ("Portable (Removable [Vehicles])", 2),
        ("Removable (Take Away, Vehicle)", 3),
        ("Flight (Removable [Condition [Dazed]])", 2),
        ("Flight (Removable [Condition [Bound]])", 1),
        ("Attack (Removable [Condition [Weakened]])", 1),
    ],
)
def test_the_value_of_removable(text, value):
    assert quote(text).limit == value


@pytest.mark.parametrize(
    "text",
    [
        *["Removable (Steal)", "Removable 2", "Removable (Attack 5)", "Removable (Condition [Stunned])"],
        *["Removable (Vehicle [Lava])", "Removable (Disarm, Disarm)", "Removable (Attack [Force +1])"],
        *[
            "Purge (Custard)",
            "Purge",
            "Weapon Systems (Healing)",
            "Personnel (Staff 0)",
            "Status (Upgrade 3)",
        ],
    ],
)
def test_bad_notation_is_refused(text):
    with pytest.raises(RuleError):
        quote(text)


@pytest.mark.parametrize(
    ("limit", "feature", "fault"),
    [
        ("Removable (Disarm)", "Individual", ""),
        ("Removable (Disarm)", "Immovable", "cannot be Removable (Disarm)"),
        ("Removable (Take Away)", "Summonable", "rules out"),
        ("Removable (Disarm)", "Jumping", "not for devices"),
        ("Removable (Vehicle)", "Beacon", "needs Removable (Attack, Take Away, Vehicle)"),
        ("Removable (Attack, Take Away, Vehicle)", "Luxury", "is a room"),
        ("Removable (Attack, Take Away, Vehicle)", "Luxury, Growth", ""),
        ("Removable (Attack 2)", "Immunity (Major Resistance Immunity [Fire])", "at most"),
        ("Removable (Attack)", "Defense System (Attack [Brutal 2, Ranged])", "has room for 10"),
    ],
)
def test_what_an_object_may_have(limit, feature, fault):
    found = problems(sheet("A", upgrades={"It": {"limits": [limit], "features": feature}}))
    assert [fault in each for each in found] == ([True] if fault else [])


@pytest.mark.rule("feature.tool")
@pytest.mark.parametrize(("tool", "dc"), [("Tool (Treatment)", 16), ("Tool (Any, Improvised)", 21)])
def test_tools_lower_the_dc_to_treat(tool, dc):
    scene = Scene([sheet("Hero", features=[tool], skills={"treatment": 10}), sheet("Pal")])
    scene.give("Pal", "Dying")
    scene.turn("Hero", "turn: Stabilize", dice=[2])
    assert scene.table.rolled[0][2].dc == dc


@pytest.mark.rule("feature.workspace")
def test_an_advanced_infirmary_helps_those_indoors():
    medic = sheet("Foe", skills={"treatment": 10}, installations={"Base": "Workspace 2 (Infirmary)"})
    scene = Scene(villains=[medic, sheet("Pal")], installation="Base")
    scene.give("Pal", "Dying")
    scene.turn("Foe", "turn: Stabilize", dice=[2])
    check = scene.table.rolled[0][2]
    assert (check.dc, check.circumstance) == (16, 2)
    assert "feature.workspace" in scene["Foe"].kit.mastered
