import json

import pytest

from adventures.matches import KINDS, TRAINING, mirror_match
from engine.sheets.errors import InputError
from solo.cli.arena import arena


@pytest.fixture
def duel(tmp_path):
    file = tmp_path / "duel.yaml"
    file.write_text(
        "heroes: [{sheet: {name: A, pl: 10}}]\nvillains: [{sheet: {name: B, pl: 6}}]\n", encoding="utf-8"
    )
    return str(file)


def results(capsys, *arguments):
    arena(*arguments, True)
    return json.loads(capsys.readouterr().out)["opponents"]


def test_each_agent_plays_both_seats(duel, capsys):
    found = results(capsys, duel, "Nearest, nearest", 60, 1, 1)["nearest"]
    assert (found["fights"], found["rate"]) == (60, 0.5) and found["interval"][0] < 0.5 < found["interval"][1]
    assert found["parts"]["as heroes"]["wins"] == found["parts"]["as villains"]["losses"] > 25


def test_the_result_is_the_same_on_any_number_of_cores(duel, capsys):
    assert results(capsys, duel, "focus,random", 60, 3, 1) == results(capsys, duel, "focus,random", 60, 3, 2)


def test_with_no_encounter_it_plays_each_kind_of_mirror_match(capsys):
    arena(None, "nearest,focus", 6, 1, 1, False)
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines[3:]] == [*KINDS, "in"] and "6 fights" in lines[-1]


@pytest.mark.parametrize(
    ("agents", "words"), [("utility", "at least two"), ("utility,focs", "focus"), ("", "agent")]
)
def test_a_mistake_in_the_agents_is_named(duel, agents, words):
    with pytest.raises(InputError, match=words):
        arena(duel, agents, 2, 1, 1, False)


def test_a_mirror_match_is_even_and_the_unseen_builds_are_not_the_training_ones():
    match = mirror_match("bosses", 0)
    assert [entry.sheet for entry in match.heroes] == [entry.sheet for entry in match.villains]
    assert match.hero_points * match.players() == match.villain_points and not match.extra_effort
    assert match.villains != mirror_match("bosses", 0, TRAINING).villains
