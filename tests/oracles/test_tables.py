import json
import re
from collections import Counter

import pytest

from engine.core.dice import stream
from engine.sheets.errors import InputError
from oracles import tables
from oracles.chance import totals
from oracles.world import World
from solo.cli import asking


@pytest.fixture
def own(tmp_path):
    def read(text):
        file = tmp_path / "mine.yaml"
        file.write_text(text)
        return tables.own_tables(file)

    return read


def rolls(name, own, times=1, decks=None):
    dice = stream(1, "oracle")
    return [tables.roll(name, dice, decks, own=own) for _ in range(times)]


def test_every_shipped_row_rolls_to_clean_text():
    dice = stream(1, "oracle")
    assert sum(len(tables.table(name).rows) >= 20 for name in tables.shipped()) >= 45
    for name in tables.shipped():
        rows = [row.text for row in tables.table(name).rows]
        assert tables.table(name).about and len(set(rows)) == len(rows)
        for row in rows:
            text = tables.fill(row, dice)
            assert not re.search(r"[\[\]{}]|  |\.\.|\b(the|an?) (the|an?) ", text), text
            assert not text.endswith(".") or tables.capitalised(text) == text


def test_shipped_tables_have_no_circles_and_no_namesakes(own):
    everything = "".join(file.read_text() for file in tables.TABLES.glob("*.yaml"))
    assert own(everything).keys() == tables.shipped().keys()


def test_a_row_rests_until_most_of_its_table_has_been_seen_even_across_saves():
    world, dice, seen = World(), stream(1, "oracle"), []
    for _ in range(200):
        seen.append(world.draw("taunt", dice))
        world = World.model_validate_json(world.model_dump_json())
    assert all(len(set(seen[at : at + 16])) == 16 for at in range(180))
    assert len(set(seen)) == 20 and len(world.decks["taunt"]) == 15


def test_a_table_of_two_alternates_and_one_of_one_repeats(own):
    mine = own("two: [a, b]\none: [c]")
    assert "".join(rolls("two", mine, 4, {})) in ("abab", "baba")
    assert rolls("one", mine, 2, {}) == ["c", "c"]


@pytest.mark.parametrize(
    ("keys", "share"),
    [
        ("rows: [{text: a, weight: 3}, b]", 3 / 4),
        (
            "dice: 2d6, rows: [{text: b, min: 2, max: 6}, {text: a, min: 7}, {text: c, min: 8, max: 12}]",
            1 / 6,
        ),
        ("rows: [{text: a, min: 1, max: 9}, {text: b, min: 10}]", 9 / 10),
        ("dice: 2d2, rows: [b, a, c]", 1 / 2),
    ],
)
def test_weights_and_ranges_set_the_odds(own, keys, share):
    seen = Counter(rolls("t", own(f"t: {{repeats: true, {keys}}}"), 2000, {}))
    assert seen["a"] / 2000 == pytest.approx(share, abs=0.03)


def test_dice():
    assert list(totals("D%")) == list(range(1, 101))
    assert list(totals("d66"))[5:7] == [16, 21]
    assert totals("2d2 - 1") == {1: 1, 2: 2, 3: 1}


@pytest.mark.parametrize(
    ("row", "thing", "result"),
    [
        ("A [thing]", "eel", "An eel"),
        ("an [THING]", "unicorn", "a unicorn"),
        ("a [thing]", "honest man", "an honest man"),
        ("a [thing]", "unimportant man", "an unimportant man"),
        ("a [thing]", "X-ray", "an X-ray"),
        ("a [thing]", "Eel", "an Eel"),
        ("[thing] bit. [thing] left.", "the eel", "The eel bit. The eel left."),
        ("Ask Dr. [thing].", "de Vere", "Ask Dr. de Vere."),
        ("It says: [thing].", "Go!", "It says: Go!"),
        (r"\[sic\] [1d1+2] [x|x] {hero}", "", "[sic] 3 x {hero}"),
    ],
)
def test_articles_and_capitals(own, row, thing, result):
    assert rolls("t", own(f"t: ['{row}']\nthing: ['{thing or 'x'}']")) == [result]


def test_given_words_are_never_rolled_on():
    assert tables.fill("at [place]", stream(1, "oracle"), given={"Place": "[x]"}) == "at [x]"


def test_own_tables_may_use_and_replace_shipped_ones(own):
    assert rolls("t", own("t:\n  - [civilian name]\nsurname: [Zed]"))[0].endswith(" Zed")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("t:\n  - x\n  - at [plase]", "line 3: there is no table called 'plase'. Did you mean 'place'"),
        ("t: ['[u]']\nu: [x, '[t]']", "in a circle: t > u > t"),
        ("surname: ['[civilian name]']", "in a circle: surname > civilian name > surname"),
        ("t:\n  - x\n  - a [b", "line 3: a square bracket"),
        ("t:\n  - Note: this", "needs quotes"),
        ("t: []", "at least 1"),
        ("name: Ember", "should be a table's name"),
        ("t: [a]\nT: [b]", "given twice"),
        ("t: {dice: d6, rows: [a, b]}", "6 totals, for 2 rows"),
        ("t: {dice: lots, rows: [a]}", "not a roll of dice"),
        ("t: ['[99d99]']", "at most 1000 sides"),
        ("t: {dice: d4, rows: [{text: a, min: 1, max: 3}]}", "4 gives no row"),
        ("t: [{text: a, min: 1, max: 3}, {text: b, min: 3}]", "3 gives more than one row"),
        ("t: {dice: d2, rows: [{text: a, min: 1, max: 2}, {text: b, min: 5}]}", "no roll gives this row"),
        ("t: [{text: a, min: 1, weight: 2}]", "not both"),
        ("".join(f"t{n}: ['[t{n + 1}]']\n" for n in range(12)) + "t12: [x]", "10 tables deep"),
        (f"t: ['{'[u]' * 50}']\nu: [{'x' * 50}]", "more than 2000 characters"),
        (f"t: ['{'[u]' * 30}']\nu: ['{'[v]' * 30}']\nv: ['[|]']", "more than 500 rolls"),
    ],
)
def test_mistakes_are_explained(own, text, message):
    with pytest.raises(InputError, match=message):
        mine = own(text)
        rolls(next(iter(mine)), mine)


def test_the_commands(capsys, tmp_path):
    def said(command, *args):
        command(*args)
        return json.loads(capsys.readouterr().out)

    names = said(asking.roll, ["Ship", "name"], 10, 1, True)
    assert len(set(names["results"])) == 10
    assert said(asking.roll, ["ship-name"], 1, 1, True)["result"] == names["result"]
    file = tmp_path / "mine.yaml"
    file.write_text("first: [one]\nsecond one: [two]")
    assert said(asking.roll, [str(file)], 1, 1, True)["result"] == "One"
    assert said(asking.roll, [str(file), "second", "one"], 1, 1, True)["result"] == "Two"
    assert said(asking.roll, ["3d1"], 1, 1, True)["result"] == "3"
    assert [each["name"] for each in said(asking.list_tables, file, True)] == ["first", "second one"]
    answers = [said(asking.ask, "Is it?", "even", seed, True, 9) for seed in range(20)]
    assert answers[0]["chance"] == 75 and 0 < sum(bool(each["twist"]) for each in answers) < 20
