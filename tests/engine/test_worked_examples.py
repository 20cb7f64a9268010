"""Every worked example of the rulebook is a test, or is listed here with the reason why not."""

import re
from pathlib import Path

import pytest

from engine.combat.movement import stride
from engine.rules.gear.training import Proficiency
from engine.rules.notation.pricing import prices
from engine.rules.notation.purchases import FEATURE
from engine.rules.notation.reading import read
from engine.rules.objects.trajectories import Ricochet
from tests.scripted import Scene, sheet

NOT_APPLICABLE = {
    (119,): "the example does not fit its own rule, and prints no result",
}


def test_every_row_is_a_test_or_has_a_reason(shared):
    text = (shared / "rulebook" / "worked-examples.md").read_text(encoding="utf-8")
    rows = {int(row) for row in re.findall(r"^\| (\d+) \|", text.partition("\n## 2.")[0], re.MULTILINE)}
    tested = {
        int(row)
        for path in Path(__file__).parents[1].rglob("test_*.py")
        for marked in re.findall(r"\bworked\(([\d, ]+)\)", path.read_text(encoding="utf-8"))
        for row in re.findall(r"\d+", marked)
    }
    excused = {row for group in NOT_APPLICABLE for row in group}
    assert not tested & excused
    assert tested | excused == rows


@pytest.mark.worked(75)
def test_five_ranks_of_speed_are_about_32_times_as_fast():
    """Astronomical scales both alike. The table rounds its figures."""
    scene = Scene(sheet("Hero", measures={"speed": 10}), sheet("Foe", measures={"speed": 5}))
    assert stride(scene.fight, scene["Hero"]) / stride(scene.fight, scene["Foe"]) == pytest.approx(
        32, rel=0.3
    )


@pytest.mark.worked(84)
def test_ricochet_bounces():
    assert [Ricochet(ranks).bounces for ranks in (1, 2, 3)] == [1, 3, 7]


@pytest.mark.worked(115)
@pytest.mark.parametrize(
    ("fields", "bonus"), [("Law", 15), ("Law, Art", 10), ("Law, Art, Magic, Vehicles", 5)]
)
def test_one_proficiency_spread_over_several_fields(fields, bonus):
    text = f"Proficiency ({fields})"
    hero = Scene(sheet("Hero", skills={"expertise": 15}, features=[text]))["Hero"]
    assert prices(read(text, FEATURE))[0].fp == 2
    assert 15 - hero.kit.find(Proficiency)[0].penalty() == bonus
