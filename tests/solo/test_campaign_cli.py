import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.solo.consoles import solo as solo

TALE = """\
name: Tale
premise: SECRET premise
heroes: [latchkey, hush]
scene_checks: false
clues: {key: A brass key., name: SECRET clue}
clocks:
  tide: {name: The tide, segments: 2}
  bomb: {name: SECRET clock, segments: 1, hidden: true}
people:
  odile: {name: Odile, about: An engineer., motive: SECRET, foe: true, ties: {boss: SECRET, al: sister}}
  al: {name: Al, attitude: friendly}
  boss: {name: SECRET boss}
threads: {debt: Who pays?}
scenes:
  quay:
    title: The Quay
    text: Gulls.
    reveals: key
    ticks: [tide, bomb]
    meets: [odile, al]
    opens: debt
    choices: [{text: Knock, to: door}, {text: Leave, to: home, ticks: tide, reveals: name}]
  door:
    title: The Door
    oracle: {question: 'Is it locked?'}
    outcomes: {yes: It is locked., no: It swings open.}
    next: wall
  wall:
    title: The Wall
    task: {goal: Climb., degrees: 1, rounds: 1, approaches: {text: Climb, skill: prowess, dc: 21}}
    next: {win: top, lose: home}
  top: {title: The Top, ending: victory}
  home: {title: SECRET home, ending: defeat}
"""


@pytest.fixture(autouse=True)
def tale(tmp_path):
    (tmp_path / "tale.yaml").write_text(TALE)
    (tmp_path / "two.yaml").write_text("name: Two\nscenes: {one: {title: Again, ending: draw}}\n")


def test_the_views_show_what_is_known_and_no_secret(solo):
    views = [
        "?",
        "clues",
        "PEOPLE",
        "people od",
        "threads",
        "clocks",
        "projects",
        "party",
        "map",
        "recap",
        "q",
    ]
    code, out, _ = solo("play tale.yaml --hero hush --hero bulwark --ally lifeboat", views)
    assert code == 0
    for known in (
        "Odile is Al's sister.",
        "An engineer.",
        "[#.] The tide",
        "you are here",
        "Lifeboat, PL 10",
    ):
        assert known in out
    assert "Hush: Hero Points 100 | Bulwark: Hero Points 100 | The tide 1/2" in out
    assert "SECRET" not in out + solo("map 1")[1] + solo("map tale-1 --json")[1] + solo("saves")[1]


def test_an_exported_sheet_reads_back_and_replaces_nothing(solo):
    solo("play tale.yaml --hero hush", "export export q")
    assert solo("check hush-1.yaml")[0] == solo("check hush-2.yaml")[0] == 0


def test_slips_get_advice_and_change_nothing(solo):
    out = solo("play tale.yaml", ["clews", "x", "9", "people bob", "undo all", "rules", "ask", "s zed", "q"])[
        1
    ]
    assert "Did you mean 'clues'?" in out
    assert "You know nobody called 'bob'" in out
    assert "The Door" not in out


def test_notes_keep_their_case_and_reach_the_journal_which_is_never_overwritten_unasked(solo):
    out = solo("play tale.yaml", ["note Odile LIES", "note oops", "unnote 2", "notes", "journal a.md", "q"])[
        1
    ]
    assert "1. Odile LIES" in out and "2. oops" not in out
    written = Path("a.md").read_text()
    assert "Odile LIES" in written
    solo("play", ["note More", "journal a.md", "n", "q"])
    assert solo("journal --out a.md")[0] == 2
    assert Path("a.md").read_text() == written
    assert solo("journal --out a.md --force")[0] == 0
    assert "More" in Path("a.md").read_text()


def test_a_ruling_can_be_overruled(solo):
    first = solo("play tale.yaml --seed 1", ["1", "overrule", "q"])[1]
    number = re.search(r"(\d) Is it locked\?", first)[1]
    before, after = solo("play tale.yaml --seed 1", ["1", "overrule", number, "2", "q"])[1].split(
        "Overruled."
    )
    assert {"It is locked." in before, "It is locked." in after} == {True, False}


def test_going_back_by_scenes_and_branching(solo):
    out = solo("play tale.yaml --seed 1", ["1", "branch", "undo scene", "1", "back", "1", "q"])[1]
    assert out.count("Gulls.") == 3
    saves = {each["name"]: each["where"] for each in json.loads(solo("saves --json")[1])}
    assert saves == {"tale-1": "Tale: The Quay", "tale-1-branch-1": "Tale: The Wall"}
    assert solo("saves branch tale-1-branch-1 --scene 1 --out b.solo")[0] == 0
    assert "Knock" in solo("saves resume b.solo", "q")[1]
    assert solo("saves branch --out b.solo")[0] == solo("saves branch --scene 9")[0] == 2


def test_the_oracle_in_a_fight_only_leaves_a_note(solo):
    out = solo("fight dockside --seed 1", ["ask Is there a Crane?", "notes", "q"])[1]
    assert re.search(r"1\. Asked the oracle.*Is there a Crane\? (Yes|No)", out)


def test_bare_play_resumes_the_latest_campaign_and_says_if_its_file_has_changed(solo):
    solo("play tale.yaml", "1 q")
    assert "has changed" not in solo("play", "q")[2]
    Path("tale.yaml").write_text("broken: [")
    _, out, err = solo("play", "q")
    assert "tale.yaml has changed" in err and "The Wall" in out


def test_a_finished_save_goes_on_only_when_it_has_somewhere_to_go(solo):
    def played(options):
        result = json.loads(solo(f"play {options} --save c.solo --json")[1])
        return result["finished"], result["adventure"], result["adventures"]

    assert played("tale.yaml --auto") == played("tale.yaml --auto") == played("--auto") == (True, "Tale", 1)
    assert played("two.yaml --auto --hero latchkey --hero hush") == (True, "Two", 2)
    assert json.loads(solo("saves scenes c.solo --json")[1])[-1]["title"] == "Again"
    assert played("")[0] is False


def test_a_newcomer_is_two_keys_from_the_tutorial(solo):
    out = solo("play", ["", "", "q"], person=True)[1]
    assert all(text in out for text in ("A generated adventure", "Free play", "Who are you?", "One Note"))


def test_a_person_picks_a_team_and_is_offered_more_at_the_end(solo):
    out = solo("play tale.yaml", ["hsh", "1 2", "2", "q"], person=True)[1]
    assert "Did you mean 'Hush'?" in out and "Latchkey: Hero Points" in out and "Enter to carry on" in out
    assert "Carry on with Latchkey and Hush" in solo("play", "q", person=True)[1]
    assert "Enter to carry on" not in solo("play tale.yaml", "2")[1]


def test_story_waits_for_a_person_before_it_scrolls_away(solo):
    text = "Words. " * 100
    scenes = {
        "a": {"title": "A", "text": text, "next": "b"},
        "b": {"title": "B", "text": text, "ending": "x"},
    }
    Path("long.json").write_text(json.dumps({"name": "Long", "scenes": scenes}))

    def waits(**how):
        return "Enter to go on" in solo("play long.json --hero hush --new", "q", **how)[1]

    assert [waits(person=True, rows=20), waits(person=True, rows=60), waits(rows=20)] == [True, False, False]


def test_a_playtest_counts_the_games_that_auto_would_play(solo):
    report = json.loads(solo("playtest tale.yaml --runs 12 --seed 3 --jobs 1 --json")[1])
    assert sum(report["endings"].values()) == report["clues"]["key"] == 12
    assert list(report["parties"]) == ["Hush", "Latchkey"]
    assert report["endings"]["victory"] == report["challenges"][0]["won"]
    for ending, example in report["examples"].items():
        line = f"play tale.yaml --auto --json --hero {example['party']} --seed {example['seed']}"
        again = json.loads(solo(line)[1])
        alone = json.loads(solo(line.replace("play tale.yaml --auto", "playtest tale.yaml --runs 1"))[1])
        assert (again["outcome"], again["hero_points"]) == (ending, alone["hero_points"]["left"]["mean"])
    assert "Hero Points a player" in solo("playtest tale.yaml --runs 2")[1]


def test_a_map_is_drawn_in_lines_or_as_a_file_that_stands_alone(solo):
    out = solo("map tale.yaml")[1]
    assert re.search(r"→ 4 win\n.*4 The Top \[top\]  ending: victory", out)
    assert solo("map tale.yaml --out m.html")[0] == 0
    assert not re.search("src=|href=", Path("m.html").read_text())
    assert "--force" in solo("map tale.yaml --out m.html")[2]


def test_help_loads_no_rules():
    code = "import sys, solo.cli.app; print(*{'pydantic', 'networkx', 'adventures'} & set(sys.modules))"
    found = subprocess.run([sys.executable, "-c", code], capture_output=True, cwd=Path(__file__).parents[2])
    assert (found.returncode, found.stdout.strip()) == (0, b"")


def test_words_that_start_like_an_aside_can_still_be_an_approach(solo):
    typed = ["1", "Ask the porter for a ladder", "1", "n", "q"]
    out = solo("play tale.yaml --seed 1", typed)[1]
    assert "I meant 'ask'" in out
    assert "I ask the porter" in out


def test_enter_takes_the_hint_in_a_task_and_reminders_come_once_a_scene(solo):
    ways = [
        {"text": "Hard way", "skill": "insight", "dc": 31},
        {"text": "Easy way", "skill": "insight", "dc": 6},
    ]
    task = {"goal": "Think.", "degrees": 40, "rounds": 5, "approaches": ways}
    scenes = {"a": {"title": "A", "task": task, "next": "b"}, "b": {"ending": "x"}}
    Path("t.json").write_text(json.dumps({"name": "T", "scene_checks": False, "scenes": scenes}))
    out = solo("play t.json --hero hush --seed 1", ["o", "2", "2", "", "", "q"])[1]
    assert "Hint: 2" in out and "\n  Easy way\n" in out and "Round 2" in out
    assert out.count("Also:") == out.count("Or write your own") == 1
