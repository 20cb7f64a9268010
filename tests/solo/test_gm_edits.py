"""The GM's changes in mid-fight, Fiat, the pools, and the command itself."""

import io
import sys
from pathlib import Path

import pytest

from engine.combat.strike import Strike
from solo import library
from solo.cli.app import main
from solo.gm.game import GMGame
from solo.gm.pools import Award, ledger, shared_pool
from solo.saves import Save
from tests.solo.gm_tables import EMBER, OGRE, Table, encounter

ASH = "Ash PL10 10/10/10/10/10"
FRAIL = "Ogre PL10 10/10/10/-20/10"
RATS = {"sheet": "wharf-rat", "count": 2}


@pytest.mark.parametrize(
    "line",
    [
        *["move a far from A", "move A in cover", "set a bruised 3", "set A stunned", "add 2 rats near A"],
        *["add ally mudlark-and-sprat", "add player Zed PL9 9/9/9/9/9", "remove b dead", "order b first"],
        *["take a", "auto A", "hp A 5", "hp pool 30", "vp 70", "award all 20 pluck", "finish draw"],
        *["fiat action a", "fiat escape a", "fiat stunt a Force +1", "fiat 40 fog", "dice all", "map off"],
    ],
)
def test_every_edit_is_saved_and_undone_in_one(tmp_path, line):
    table = Table(encounter(villains=[OGRE, RATS]), save=Save(tmp_path / "gm.solo"))
    before = table.state()
    table.type(line)
    after = table.state()
    assert after != before
    table.game = GMGame.resume(Save(tmp_path / "gm.solo"))
    assert table.state() == after
    assert table.game.undo() and table.state() == before


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("set a dazd", "Did you mean 'dazed'?"),
        ("set z dazed", "the letter 'z'"),
        ("set a dazed 3", "Only a condition that stacks"),
        ("move", "For example: move a beside B"),
        ("move a near a", "themselves"),
        ("move a sideways", "Say where"),
        ("add wharf-rt", "Did you mean 'wharf-rat'?"),
        ("add Zed PL9 1/2/3", "all five stats"),
        ("add 500 a", "from 1 to 200"),
        ("award A lots", "number of points"),
        ("hp A 9999999", "number of points"),
        ("clear a", "no conditions"),
        ("finish", "who won"),
        ("fiat mitigate", "nothing like that"),
        ("fiat stunt a Flihgt", "Flight"),
        ("injury ogr3 12", "'ogr3'"),
        ("Zap: Attack (Brutl) a", "Did you mean 'Brutal'?"),
        ("77", "The list goes from 1 to 1"),
        ("r1", "no reaction"),
        ("", "still has a standard action"),
    ],
)
def test_bad_input_gets_advice_and_changes_nothing(line, advice):
    table = Table(encounter(hero_points=0, extra_effort=False))
    before = table.state()
    assert advice in table.type(line)
    assert table.state() == before


def test_conditions_are_set_exactly_and_take_actions_at_once():
    table = Table()
    table.type("set a stunned", "set a dazed", "set a bruised 4", "set a bruises -1", "set A staggered")
    assert table.conditions("Ogre") == {"Dazed": 1, "Bruised": 3}
    assert (table.game.request.standards, table.game.request.moves) == (0, 1)
    table.type("clear A", "clear a bru")
    assert (table.game.request.standards, table.conditions("Ogre")) == (1, {"Dazed": 1})


def test_an_edit_made_in_mid_attack_waits_for_it_but_points_do_not():
    table = Table()
    table.type("basic a", "remove a", "hp A 7")
    assert (table["Ogre"].present(), table.points("Ember")) == (True, 7)
    table.type("2")
    assert not table["Ogre"].present()


@pytest.mark.rule("gm.stated-cover")
def test_people_are_placed_in_words_and_cover_lasts_until_they_move():
    table = Table(gm="no map")

    def seen():
        ember, ogre = table["Ember"], table["Ogre"]
        strike = Strike(table.game.story.fight, ember, ogre, ember.character.basic_attack(), ember.spot)
        return round(ember.spot.distance(ogre.spot)), strike.cover

    assert "Ogre near Ember; in cover" in " ".join(table.type("move a near A in cover", "f").split())
    assert seen() == (25, 1)
    table.type("move ogre far from ember")
    assert seen()[0] > 50 and seen()[1] == 0
    table.type("move beside a")
    assert seen() == (4, 0)


def test_with_no_map_regions_have_no_coordinates():
    table = Table(library.encounter("chandlery-fire"), "no map")
    shown = table.type() + table.type("f")
    assert "Extreme Heat" in shown and "[0, " not in shown


def test_reinforcements_join_their_squad_this_round_and_share_the_villain_points():
    table = Table(encounter(villains=[RATS, OGRE], villain_points=40))
    table.type("add 2 rats", "order rats after A", "e")
    assert list(table.game.proposal().turns) == [1, 2, 4, 5]
    assert table.points("Wharf Rat 4") == 40


def test_more_villains_reopen_a_fight_that_was_won():
    table = Table()
    table.type("set a down")
    assert table.awaited == "closing"
    assert "The fight goes on." in table.type("add Thug PL6 minion")
    assert table.awaited in ("turn 0", "plan 2")


def floored(*heroes):
    table = Table(encounter(heroes or [EMBER], [FRAIL]))
    table.type("a 15")
    assert table.awaited == "closing"
    return table


@pytest.mark.rule("hp-award.gm-fiat")
def test_fiat_mitigates_a_hit_that_has_already_been_told_and_pays_the_attacker():
    table = floored(EMBER, ASH)
    before = table.state()
    table.type("fiat mitigate 2")
    assert "Staggered" in table.conditions("Ogre") and table.awaited == "turn 0"
    assert (table.points("Ember"), table.points("Ash")) == (160, 100)
    assert [roll["die"] for roll in table.rolls("accuracy")] == [15]
    assert table.game.undo() and table.state() == before


@pytest.mark.parametrize(("line", "purpose"), [("fiat reroll", "resistance"), ("fiat negate", "negate")])
def test_fiat_rerolls_and_negates(line, purpose):
    table = floored()
    table.type(line)
    assert len(table.rolls(purpose)) == (2 if purpose == "resistance" else 1)
    assert table.points("Ember") == 130


def test_going_back_for_fiat_keeps_the_later_dice_edits_and_fiat():
    table = Table(encounter(villains=[{"sheet": FRAIL, "count": 2}, "Imp PL10 10/-20/10/10/10"]))
    table.type(
        "move c far from A", "dazing a b", "15", "16", "award A 5", "fiat mitigate 3 b", "fiat mit 3 a"
    )
    assert [roll["die"] for roll in table.rolls("accuracy")] == [15, 16]
    assert table["Ogre 1"].standing() and table["Ogre 2"].standing()
    assert table.points("Ember") == 100 + 5 + 2 * 90


def test_a_fiat_action_is_proposed_at_once_and_paid_to_its_target():
    table = Table(encounter([EMBER, ASH]))
    table.type("fiat action a")
    assert table.game.proposing
    table.type("basic B 1")
    assert (table.awaited, table.points("Ember"), table.points("Ash")) == ("turn 0", 100, 140)


def test_fiat_that_falls_on_nobody_fills_the_shared_pool_and_spends_no_villain_points():
    table = Table(encounter(villain_points=10, reinforcements=[{"sheet": "Imp PL8"}]))
    table.type("set a staggered", "fiat recover a", "fiat stunt a Force +1", "fiat edit the lights fail")
    assert shared_pool(table.game.story.fight) == 40 + 20 + 20
    assert (table.points("Ogre"), table["Ogre"].health.force) == (10, 11)
    table.type("fiat support")
    assert table["Imp"].present() and shared_pool(table.game.story.fight) == 80 + 30


@pytest.mark.parametrize(("winner", "share"), [("heroes", 40), ("villains", 80)])
def test_the_scene_closes_with_the_payout_and_a_ledger_that_adds_up(winner, share):
    table = Table(encounter([EMBER, ASH], villain_points=60), started=False)
    table.type("vp 80", "hp B 30", "", "15", "5", "vp -50", "a 2", "r1", "2", "fiat 20 fog")
    table.game.edit(Award(who=[0], points=10, reason="a quip, well timed"))
    shown = table.type(f"finish {winner}", "", "e")
    assert table.game.request is None
    ember, ash = ledger(table.game.story, table.game.events())
    payout = ("the Villain Points in the scene", share)
    assert ember.entries == [("a quip, well timed", 10), payout, ("spent on surges", -40)]
    assert ash.entries == [("set by the GM", -70), ("what was left in the pool", 20), payout]
    assert (ember.now, ash.now) == (70 + share, 50 + share)
    assert "Villain Points: 80 declared, 50 spent." in shown


@pytest.fixture
def solo(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("bank.yaml").write_text(
        'name: Bank\nheroes:\n  - "[b]Em{0}[/x] PL10 8/10/12/10/10"\n'
        "villains: [Thug PL6 minion]\nfirst_strike: heroes"
    )

    def run(line, *typed):
        monkeypatch.setattr(sys, "argv", ["solo", *line.split()])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return run


def test_the_command_plays_quits_resumes_and_keeps_text_as_text(solo):
    code, out = solo("gm bank.yaml --no-map --seed 1", "?", "", "12", "award A 5 [red]x\x1b[2J {y}")
    assert (code, "Saved." in out, "╭" in out) == (0, True, False)
    assert "[b]Em{0}[/x] earns 5 Hero Points for [red]x [2J {y}." in out
    assert "Resuming" not in solo("fight bank.yaml", "q")[1]
    out = solo("gm bank.yaml", "injury a 19", "e")[1]
    assert all(words in out for words in ("Resuming", "The heroes win", "Ledger", "105"))
    assert "Resuming" not in solo("gm bank.yaml", "q")[1]


def test_a_gms_save_is_only_for_a_gm(solo):
    solo("gm bank.yaml --save one.solo", "q")
    assert solo("fight bank.yaml --save one.solo")[0] == 2
    assert "already holds a game" in solo("gm bank.yaml --save one.solo --new")[1]


def test_one_line_needs_all_five_stats(solo):
    Path("bad.yaml").write_text("heroes:\n  - Ember PL10 8/10/12\nvillains: [slick]\n")
    code, out = solo("gm bad.yaml")
    assert code == 2 and "bad.yaml, line 2: give all five stats" in out
