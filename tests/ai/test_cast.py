"""The personalities of the shipped foes, and when their nerve goes."""

import re
from pathlib import Path

import pytest

from adventures import SHEETS
from ai.valuation.morale import breaking
from engine.sheets.personality import shipped
from solo import library
from tests.scripted import Scene, sheet

ROSTER = (Path(__file__).parents[2] / "docs" / "roster.md").read_text(encoding="utf-8")


def test_every_shipped_personality_loads():
    assert [each.temper().name for each in shipped().values()] == list(shipped())


@pytest.mark.parametrize("name", sorted(file.stem for file in SHEETS.glob("*.yaml")))
def test_a_foe_has_the_personality_and_tactics_that_the_roster_gives(name):
    held = library.sheet(name)
    if "hero" in held.tags:
        assert held.personality is None and held.tactics is None
        return
    cells = re.search(rf"^\| `{name}` \|.*", ROSTER, re.MULTILINE)[0].lower().split(" | ")
    assert cells[4:6] == [held.temper().name, held.tactics]
    assert held.tactics != "ruthless"


def test_cowards_do_not_all_bolt_in_the_first_round():
    rats = {"sheet": sheet("Rat", rank="minion", personality="coward"), "count": 3}
    scene = Scene(villains=[sheet("Boss"), rats])
    scene.give("Boss", "Stunned")
    gang = scene.fight.sides[1][1:]
    assert [breaking(scene.fight, rat) for rat in gang] == [
        f"with Boss Down, {gang[0].name}'s nerve breaks",
        "",
        "",
    ]
    scene.fight.round = 2
    assert all(breaking(scene.fight, rat) for rat in gang)
