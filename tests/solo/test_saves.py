"""Going back, branching, notes and listing. Failures are in test_save_failures.py."""

import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adventures import ADVENTURES, SHEETS
from adventures.graph import read_adventure
from adventures.interlude import Plan
from engine.sheets.errors import InputError
from engine.sheets.source import Source
from solo import library
from solo.game import Game
from solo.gm.game import GMGame
from solo.orders import Orders
from solo.saves import Save, SaveError, packing, tables
from solo.saves.file import connect
from solo.stories import Setup
from tests import builds
from tests.campaigns import answered, campaign, play_into, play_one, play_out, state, tale
from tests.scripted import sheet


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.solo"


@pytest.fixture(params=["saved", "unsaved"])
def game(request, file):
    return Game.start(campaign(), Save(file) if request.param == "saved" else None)


def in_second_adventure(game):
    return play_into(game, "Second", allies=[sheet("Friend")])


def test_undo_walks_back_through_adventures_and_the_choice_to_go_on(game):
    seen = []
    while len(game.story.stage.world.history) < 2:
        seen.append(state(game))
        play_one(game)
    assert None in [question for question, *_ in seen]
    while seen:
        assert game.undo()
        assert state(game) == seen.pop()
    assert not game.undo() and not game.undo_scene()


def test_a_later_adventure_and_its_cast_come_from_the_save(file):
    game = in_second_adventure(Game.start(campaign(), Save(file)))
    resumed = Game.resume(Save(file))
    assert state(resumed) == state(game)
    assert [hero.sheet.name for hero in resumed.story.stage.party] == ["Hero", "Friend"]
    assert "Friend" in game.story.shelf.texts[game.story.stage.campaign.party[1].sheet]
    while not resumed.story.finished:
        assert resumed.undo()
    assert Game.resume(Save(file)).story.finished


def test_an_adventure_can_be_supplied_while_the_campaign_asks_what_comes_next(game):
    play_out(game).go_on(Plan())
    while game.request.kind != "sequel":
        play_one(game)
    asking = state(game)
    game.go_on(Plan(adventure=tale("Second")))
    assert game.story.stage.adventure.name == "Second"
    assert game.undo() and state(game) == asking


def test_a_plan_that_is_refused_leaves_the_game_as_it_was(game):
    play_out(game).story.stage.campaign.party[0].dead = True
    before = answered(game)
    with pytest.raises(InputError, match="no living hero"):
        game.go_on(Plan())
    assert (answered(game), game.request) == (before, None)


def test_undoing_a_scene_goes_to_its_start_and_then_to_the_one_before(game):
    play_out(game)
    titles = []
    while game.undo_scene():
        titles.append(game.scenes(1)[0].title)
        assert titles[-1] in [event.get("what") for event in game.events(game.retell_from)]
    assert titles == ["The Hold", "The Wreck", "The Quay"]
    assert state(game) == state(Game.start(campaign()))


def test_any_scene_can_be_gone_back_to(game):
    play_one(game)
    at_the_wreck = state(game)
    scenes = in_second_adventure(game).scenes()
    assert [(each.number, each.adventure, each.title) for each in scenes[4:]] == [
        (5, "The Wreck of the Prudence", "Home"),
        (6, "Second", "The Quay"),
    ]
    assert game.scenes(2) == scenes[-2:]
    assert scenes[2].undoes == answered(game) - 1
    game.back_to(scenes[2])
    assert state(game) == at_the_wreck
    with pytest.raises(InputError, match="no longer part"):
        game.back_to(scenes[5])


def test_events_and_tips_need_no_more_than_the_latest_steps(file):
    game = Game.start(campaign(), Save(file))
    heard = game.events()
    while game.request is not None:
        play_one(game)
        heard += game.events(len(heard))
    assert heard == game.events() == play_out(Game.start(campaign())).events()
    assert all(game.events(since) == heard[since:] for since in range(game.told + 2))
    assert (len(game.steps), game.times_asked("story")) == (1, 2)
    play_into(game, "Second")
    assert game.times_asked("story") == 0


def test_the_work_of_an_action_does_not_grow_with_the_history(file, monkeypatch):
    read = []
    monkeypatch.setattr(tables, "unseal", lambda *blob: read.append(blob) or packing.unseal(*blob))
    Game.start(campaign(), Save(file))
    counts = []
    for _ in range(3):
        read.clear()
        game = Game.resume(Save(file))
        told = game.told
        play_one(game)
        assert game.events(told) and game.times_asked("story") and game.rulings(1) and game.undo()
        counts.append(len(read))
        play_into(game, "Next")
    assert counts[1] == counts[2]


def test_a_ruling_can_be_overruled_even_after_quitting_at_it(file):
    game = play_out(Game.start(campaign(), Save(file)))
    ruling = game.rulings()[-1]
    assert (ruling.scene, ruling.question, ruling.undoes) == ("The Mud", "Does it hold?", answered(game) - 1)
    game.overrule(ruling)
    game.set_orders(Orders(details=True))
    game = Game.resume(Save(file))
    as_ruled, other = game.request.options()[:2]
    assert (game.request.kind, as_ruled.label()) == ("ruling", ruling.ruled)
    game.choose(other)
    assert "overruled" in [event["kind"] for event in game.events()]
    assert game.rulings()[0].ruled == other.label()
    assert game.undo() and game.request.kind == "ruling"
    assert game.undo() and game.rulings() == []
    with pytest.raises(InputError, match="no longer part"):
        game.overrule(ruling)


def test_the_ai_saves_each_scene_and_a_game_cut_short_ends_the_same(file, tmp_path, monkeypatch):
    copies, write = [], Save.write

    def write_and_copy(save, *rest):
        write(save, *rest)
        copies.append(save.copy())

    with monkeypatch.context() as patch:
        patch.setattr(Save, "write", write_and_copy)
        whole = Game.start(campaign(), Save(file), auto=True)
    places = [copy.card().where.partition(": ")[2] for copy in copies]
    assert places[:5] == ["The Quay", "The Mud", "The Wreck", "The Hold", "victory"]
    for copy in copies:
        assert state(Game.resume(copy, auto=True)) == state(whole)


def test_a_branch_goes_its_own_way_and_never_overwrites(game, tmp_path):
    play_one(game)
    at_the_wreck = state(game)
    before = state(in_second_adventure(game))
    now = game.branch(tmp_path / "now.solo")
    then = game.branch(tmp_path / "deep" / "then.solo", game.scenes()[2])
    assert state(Game.resume(now)) == before
    assert state(other := Game.resume(then)) == at_the_wreck
    assert play_out(other).story.finished and state(game) == before
    kept = now.file.read_bytes()
    with pytest.raises(SaveError, match="never overwritten"):
        game.branch(now.file)
    with pytest.raises(SaveError, match="never overwritten"):
        Game.start(campaign(), Save(now.file))
    assert now.file.read_bytes() == kept


def test_branches_get_free_names(tmp_path):
    (tmp_path / "a[1]-branch-1.solo").touch()
    for name in ("a[1].solo", "a[1]-branch-1.solo"):
        assert library.branch_file(tmp_path / name).name == "a[1]-branch-2.solo"


def test_notes_keep_their_place_and_outlast_an_undo(game):
    game.add_note(" First\x1b thoughts. ")
    start = game.told
    play_one(game)
    game.add_note("Second thoughts.")
    assert [(note.scene, note.told) for note in game.notes()] == [
        ("The Quay", start),
        ("The Wreck", game.told),
    ]
    game.undo()
    play_out(game)
    first, second = game.notes()
    assert (first.text, second.text, second.told) == ("First  thoughts.", "Second thoughts.", start)
    assert game.notes(1) == [second]
    assert game.remove_note(first.number) and not game.remove_note(10**30)
    assert game.notes() == [second]
    for text, message in ((" \n", "needs some words"), ("x" * 5001, "at most 5,000")):
        with pytest.raises(InputError, match=message):
            game.add_note(text)


def test_saves_are_listed_latest_first_and_a_damaged_one_hides_no_others():
    assert library.saves() == []
    folder = library.saves_folder()
    play_out(Game.start(campaign(), Save(folder / "done.solo")))
    play_one(Game.start(campaign(hero="Wren"), Save(folder / "going.solo")))
    GMGame.start(Setup(seed=1, encounter=builds.mirror(sheet("Ash")), gm="map"), Save(folder / "table.solo"))
    (folder / "bad.solo").write_text("not a save at all")
    (folder / "empty.solo").touch()
    listed = library.saves()
    assert [
        (each.name, each.command, each.heroes, each.where, each.finished)
        for each in listed
        if not each.problem
    ] == [
        ("table", "gm", ["Ash"], "Round 1", False),
        ("going", "play", ["Wren"], "The Wreck of the Prudence: The Wreck", False),
        ("done", "play", ["Hero"], "The Wreck of the Prudence: victory", True),
    ]
    assert [each.name for each in listed if "cannot be opened" in each.problem] == ["bad"]
    assert library.find_save("GOING") == library.find_save(str(folder / "going")) == folder / "going.solo"
    with pytest.raises(InputError, match="Did you mean 'going'"):
        library.find_save("goign")


def test_resuming_and_looking_write_nothing(file):
    game = Game.start(campaign(), Save(file))
    play_one(game)
    before = file.read_bytes()
    Game.resume(Save(file))
    play_out(Game.look(Save(file))).add_note("In a copy.")
    assert file.read_bytes() == before
    assert play_out(game).notes() == []


def test_a_game_outlives_its_adventure_and_sheet_files(file, tmp_path):
    own = tmp_path / "own"
    own.mkdir()
    (own / "me.yaml").write_bytes(library.find("kestrel", SHEETS).read_bytes())
    (own / "foe.yaml").write_text("name: Foe\npl: 3\nrank: minion\n")
    (own / "tale.yaml").write_text(
        "name: Own\nheroes: me.yaml\nscene_checks: false\nscenes:\n"
        "  a: {title: A, choices: [{text: In, to: b}, {text: Also in, to: b}]}\n"
        "  b: {title: B, fight: {villains: [foe.yaml], distance: 5}, next: c}\n"
        "  c: {title: C, text: As first written., ending: done}\n"
    )
    adventure = read_adventure(Source(library.find(str(own / "tale.yaml"), ADVENTURES)))
    Game.start(
        Setup(seed=1, campaign=Plan(adventure=adventure, heroes=[library.sheet(adventure.heroes[0])])),
        Save(file),
    )
    (own / "tale.yaml").write_text("{")
    (own / "me.yaml").unlink()
    (own / "foe.yaml").unlink()
    assert {"kind": "prose", "text": "As first written."} in Game.resume(Save(file), auto=True).events()


def parts_table():
    database = connect(None)
    for statement in tables.SCHEMA:
        database.execute(statement)
    return packing.Parts(database)


LEAVES = st.none() | st.integers() | st.text(max_size=3).map(lambda text: text * 200)
DATA = st.recursive(
    LEAVES, lambda each: st.lists(each) | st.dictionaries(st.text(max_size=2), each), max_leaves=12
)


@given(DATA, st.sampled_from([1, 17, 300]))
def test_any_data_comes_back_from_its_parts_in_order(data, copies):
    parts = parts_table()
    value = {
        "list": [data, *range(copies * 3)],
        "dict": {str(-at): data if at < 2 else at for at in range(copies)},
    }
    assert repr(parts.get(parts.put(value, 0))) == repr(value)


def test_a_change_to_one_of_many_people_stores_little():
    parts = parts_table()
    people = {f"person {at}": {"about": f"Number {at} of many. " * 8} for at in range(600)}
    parts.put(people, 0)
    parts.put(people | {"person 300": {"about": "Changed."}, "newcomer": {}}, 1)
    sizes = dict(parts.database.execute("SELECT step, sum(length(body)) FROM parts GROUP BY step"))
    assert sizes[1] < sizes[0] / 8


def test_an_undo_leaves_nothing_behind_in_the_file(file):
    def rows():
        with closing(sqlite3.connect(file)) as database:
            return [database.execute(f"SELECT * FROM {table}").fetchall() for table in ("steps", "parts")]

    game = Game.start(campaign(), Save(file))
    before = rows()
    play_out(game).back_to(game.scenes()[0])
    assert rows() == before


def test_what_format_3_has_sealed_still_opens():
    assert packing.unseal("label", bytes.fromhex("77b8fb8dabc6def04555558be4965a00")) == {
        "story": {"campaign": {"lethal": False}},
        "heroic": 0,
    }
    assert packing.zlib.crc32(packing.PRIMER) == 2047977994
