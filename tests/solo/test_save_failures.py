"""Kills, full disks, damage and second processes: a clear message, and no harm."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from solo import journal
from solo.game import Game
from solo.gm.game import GMGame
from solo.recap import recap
from solo.saves import Save, SaveError
from solo.saves import file as files
from solo.stories import Setup
from tests import builds, kills
from tests.campaigns import campaign, play_into, play_one, play_out, state
from tests.scripted import sheet
from tests.solo.disks import disk_holding, posix, tamper


@pytest.fixture(scope="module")
def two_adventures(tmp_path_factory):
    file = tmp_path_factory.mktemp("saves") / "game.solo"
    game = play_out(Game.start(campaign(), Save(file)))
    game.add_note("A note.")
    play_into(game, "Second")
    game.close()
    return file.read_bytes()


@pytest.fixture
def file(tmp_path, two_adventures):
    (tmp_path / "game.solo").write_bytes(two_adventures)
    return tmp_path / "game.solo"


@posix
def test_a_killed_process_loses_at_most_the_answer_in_flight(tmp_path):
    kills.kill(4, tmp_path)


@posix
@pytest.mark.parametrize(
    ("room", "action"),
    [
        (0, play_one),
        (30000, play_one),
        (5000, Game.undo),
        (30000, Game.hand_over),
        (0, lambda game: game.add_note("x")),
    ],
)
def test_a_full_disk_costs_one_answer_and_the_game_carries_on(file, room, action):
    game, twin = Game.resume(Save(file)), Game.look(Save(file))
    before = state(game)
    with disk_holding(room), pytest.raises(SaveError, match="disk is full") as caught:
        action(game)
    assert not caught.value.final
    assert state(game) == before == state(Game.look(Save(file)))
    action(game)
    action(twin)
    assert state(game) == state(twin) == state(Game.resume(Save(file)))


@posix
def test_a_full_disk_leaves_no_half_made_file(file, tmp_path):
    game = Game.resume(Save(file))
    with disk_holding(5000):
        with pytest.raises(SaveError, match="disk is full"):
            Game.start(campaign(), Save(tmp_path / "new.solo"))
        with pytest.raises(SaveError, match="disk is full"):
            game.branch(tmp_path / "branch.solo")
    assert not Save(tmp_path / "new.solo").exists() and not (tmp_path / "branch.solo").exists()
    Game.start(campaign(), Save(tmp_path / "new.solo"))


@posix
def test_a_gm_carries_on_after_a_full_disk(tmp_path):
    setup = Setup(seed=1, encounter=builds.mirror(sheet("Ash")), gm="map")
    game = GMGame.start(setup, Save(tmp_path / "gm.solo"))
    before = state(game)
    with disk_holding(0), pytest.raises(SaveError, match="disk is full"):
        game.choose(game.request.options()[0])
    assert state(game) == before
    game.choose(game.request.options()[0])
    assert state(GMGame.resume(Save(tmp_path / "gm.solo"))) == state(game) != before


def test_a_read_only_save_is_refused_at_once_but_can_be_read_and_branched(file, tmp_path, monkeypatch):
    real = sqlite3.connect

    def read_only(address, *rest, **keys):  # as SQLite opens it for anyone but root, after a chmod
        return real(str(address).replace("game.solo?mode=rw", "game.solo?mode=ro"), *rest, **keys)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    with pytest.raises(SaveError, match="is read-only"):
        Game.resume(Save(file))
    assert play_out(Game.resume(Game.look(Save(file)).branch(tmp_path / "copy.solo"))).story.finished


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("PRAGMA user_version = 99", "newer Solo Supers"),
        ("PRAGMA user_version = 2", "damaged"),
        ("PRAGMA application_id = 1", "not a Solo Supers save"),
        ("DELETE FROM game", "damaged"),
        ("UPDATE game SET revision = 'x'", "damaged"),
        ("UPDATE game SET card = '{'", "damaged"),
        ("DELETE FROM steps", "damaged"),
        ("DROP TABLE steps", "damaged"),
        ("UPDATE steps SET told = told + 1", "damaged"),
        ("UPDATE steps SET body = randomblob(60)", "damaged"),
        ("UPDATE parts SET body = (SELECT body FROM parts LIMIT 1)", "damaged"),
        ("UPDATE shelf SET body = NULL", "damaged"),
        ("DELETE FROM shelf WHERE key != 'setup'", "damaged"),
    ],
)
def test_a_bad_save_is_refused_and_left_alone(file, damage, message):
    before = tamper(file, damage)
    for opening in (Game.resume, Game.look):
        with pytest.raises(SaveError, match=message):
            opening(Save(file))
    assert file.read_bytes() == before


@pytest.mark.parametrize("kept", [1, 50, 4096, 20000, -4096, -100])
def test_a_truncated_save_is_refused_and_left_alone(file, kept):
    file.write_bytes(before := file.read_bytes()[:kept])
    with pytest.raises(SaveError, match="It has not been changed"):
        Game.resume(Save(file))
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "action"),
    [
        ("UPDATE steps SET body = x'00' WHERE number = 2", Game.events),
        ("DELETE FROM steps WHERE number = 2", journal.markdown),
        ("UPDATE steps SET body = 7 WHERE answered", Game.undo),
        ("UPDATE steps SET ruled = 1 WHERE number = 0", Game.rulings),
        ("DELETE FROM parts WHERE step = (SELECT max(number) FROM steps WHERE answered)", Game.undo),
        ("UPDATE notes SET body = 'x'", Game.notes),
        ("UPDATE notes SET told = NULL", Game.notes),
    ],
)
def test_damage_to_the_past_is_reported_when_reached_and_play_goes_on(file, damage, action):
    game = Game.resume(Save(file))
    before, where = tamper(file, damage), game.story.dump()
    with pytest.raises(SaveError, match="damaged"):
        action(game)
    assert (file.read_bytes(), game.story.dump()) == (before, where)
    play_one(game)
    assert Game.resume(Save(file)).story.dump() == game.story.dump() != where


def test_a_damaged_fight_on_the_shelf_is_mended_by_playing_its_scene_again(file):
    game = Game.resume(Save(file))
    while not game.story.finished:
        game.undo()
    fight = Game.look(Save(file))
    fight.undo()
    tamper(file, f"UPDATE shelf SET body = x'00' WHERE key = '{fight.story.stage.progress.encounter}'")
    with pytest.raises(SaveError, match="damaged"):
        game.undo()
    assert game.story.finished and game.undo_scene()
    assert Game.resume(Save(file)).request.kind == game.request.kind


def test_damage_to_the_past_does_not_stop_the_recap(file):
    tamper(file, "UPDATE notes SET body = 'x'")
    texts = [line.text for line in recap(Game.resume(Save(file)))]
    assert "One boot, size twelve." in texts and "damaged" in texts[-1]


def test_random_garbage_is_either_reported_or_harmless(file, two_adventures):
    def everything():
        game = Game.resume(Save(file))
        return state(game), [note.text for note in game.notes()], game.scenes(), game.undo(), state(game)

    sound, rng = everything(), Random(1)
    used = [at for at, byte in enumerate(two_adventures) if byte]
    for _ in range(int(os.environ.get("SOLO_GARBAGE", 15))):
        at = rng.choice(used)
        file.write_bytes(damaged := two_adventures[:at] + rng.randbytes(4) + two_adventures[at + 4 :])
        try:
            assert everything() == sound, at
        except SaveError:
            assert file.read_bytes() == damaged, at


def test_a_save_that_is_moved_away_in_play_can_be_put_back(file):
    game = Game.resume(Save(file))
    away = file.rename(file.with_name("away"))
    with pytest.raises(SaveError, match="put it back"):
        play_one(game)
    away.rename(file)
    assert play_out(game).story.finished


def test_a_save_that_another_program_is_writing_can_be_tried_again(file, monkeypatch):
    monkeypatch.setattr(files, "PATIENCE", 0)
    game = Game.resume(Save(file))
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(SaveError, match="another program"):
            play_one(game)
    assert play_out(game).story.finished


def test_a_second_process_is_turned_away_until_the_first_has_gone(file):
    holding = "import sys, pathlib; from solo.saves.file import Lock; "
    holding += "lock = Lock.on(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    before = file.read_bytes()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holding, file], **pipes) as first:
        first.stdout.readline()
        with pytest.raises(SaveError, match="open in another window") as caught:
            Game.resume(Save(file), auto=True)
        assert caught.value.final and Game.look(Save(file)).request is not None
        first.kill()
    assert file.read_bytes() == before
    game = Game.resume(Save(file))
    assert sorted(each.name for each in file.parent.iterdir()) == [".game.solo.lock", "game.solo"]
    game.close()
    assert list(file.parent.iterdir()) == [file]


def test_two_windows_of_one_process_cannot_overwrite_each_other(file):
    first, second = Game.resume(Save(file)), Game.resume(Save(file))
    play_one(second)
    for action in (play_one, Game.undo, Game.events):
        with pytest.raises(SaveError, match="another window") as caught:
            action(first)
        assert caught.value.final
    assert state(Game.resume(Save(file))) == state(second)
