import time
from xml.etree import ElementTree

import pytest

from adventures import ADVENTURES, ENCOUNTERS
from adventures.atlas import chart, chart_so_far
from adventures.checking import problems
from adventures.graph import read_adventure
from adventures.script.adventure import MOST_SCENES, Adventure
from engine.sheets.errors import InputError
from engine.sheets.source import Source
from solo import drawing, library
from tests.stories import ENDS, TASK, Run

START = "name: Tale\nscenes:\n  start:\n    title: Start\n"
END = "  finish: {title: Finish, ending: done}\n"


def read(tmp_path, text):
    (tmp_path / "tale.yaml").write_text(text)
    return read_adventure(Source(tmp_path / "tale.yaml"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            START + "    next: finnish\n" + END,
            "line 5: there is no scene called 'finnish'. Did you mean 'finish'",
        ),
        (START + END, "line 3: this scene leads nowhere"),
        (START + "    next: again\n  again: {title: Again, next: start}\n", "go round in a circle"),
        (
            START + "    fight: {villains: [slik]}\n    next: finish\n" + END,
            "line 5: .* Did you mean 'slick'",
        ),
        (START + "    fight: {villains: [slick]}\n    next: {win: finish}\n" + END, "nowhere on 'lose'"),
        (START + "    ending: done\n    choices: [{text: Go, to: start}]\n", "either 'choices' or 'ending'"),
        (
            START + "    choices: [{text: Fly, to: finish, needs: flight}]\n" + END,
            "one choice with no 'needs'",
        ),
        (START + "    next: start\n", "go round in a circle: start"),
        (
            START + "    reveals: kee\n    ticks: doom\n    next: finish\n" + END + "clues: {key: A key.}\n",
            "line 5: there is no clue called 'kee'. Did you mean 'key'.\n.*line 6: .* no clock",
        ),
        (
            START + "    next: finish\n    outcomes:\n      then: {frees: bob}\n" + END,
            "line 7: there is no person called 'bob'",
        ),
        (
            START + "    ending: x\n    \nclocks:\n  doom: {name: Doom, full: {reveals: it}}\n",
            "line 8: there is no clue called 'it'",
        ),
        (
            START
            + "    next: finish\n    downtime:\n      projects:\n"
            + "        - text: Dig\n          skills: insight\n"
            + "          milestones: {successes: 1, meets: bob}\n"
            + END,
            "line 10: there is no person called 'bob'",
        ),
        (
            START
            + "    next: finish\n    downtime: {projects: {text: Go, kind: hunt enemy, about: Bob}}\n"
            + END,
            "line 6: there is no person called 'bob'",
        ),
        (
            START + "    ending: x\nclues:\n  key: {text: A key., leads_to: strat}\n",
            "line 7: .* mean 'start'",
        ),
        (
            START + "    ending: x\npeople:\n  al: {name: Al, ties: {bo: twin}}\n",
            "line 7: .* person called 'bo'",
        ),
        (START + "    ending: x\npeople:\n  al: {name: Al, sheet: slik}\n", "line 7: .* mean 'slick'"),
    ],
)
def test_a_broken_story_is_refused_with_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_a_story_that_plays_can_still_have_problems(tmp_path):
    fight = "    fight: {villains: [slick], climax: true, villain_points: 20}\n    also: {warned: Hello.}\n"
    found = problems(
        read(tmp_path, START + fight + "    next: finish\n" + END + "  attic: {title: Attic, ending: x}\n")
    )
    assert found == [
        "No road leads to the scene 'attic'.",
        "The scene 'start' waits for the flag 'warned', which nothing sets."
        " If another adventure remembers it, list it under 'inherits'.",
        "The scene 'start' is a climax, which may have no Villain Points.",
    ]


def test_all_shipped_encounters_and_adventures_are_legal():
    for file in ENCOUNTERS.glob("*.yaml"):
        assert library.encounter(file.stem).problems() == [], file.stem
    for file in ADVENTURES.glob("*.yaml"):
        assert problems(read_adventure(Source(file))) == [], file.stem


def test_gear_that_nobody_in_a_scene_has_is_a_problem(tmp_path):
    (tmp_path / "knight.yaml").write_text(
        "name: Knight\npl: 10\nupgrades: {Sword: {limits: Removable (Take Away), traits: Force +1}}\n"
    )
    tale = (
        "heroes: knight.yaml\n"
        + START
        + "    fight: {villains: [slick], without: %s}\n    next: finish\n"
        + END
    )
    assert problems(read(tmp_path, tale % "sword")) == []
    assert problems(read(tmp_path, tale % "Swrod")) == [
        "In the scene 'start': Nobody has 'Swrod' among their devices. Did you mean 'Sword'?"
    ]


def tale(scenes, **keys):
    return Adventure.model_validate({"name": "Tale", "scenes": scenes} | keys)


def fork(first, second, **keys):
    """Two scenes, of which play sees only one."""
    choices = [{"text": "Left", "to": "left"}, {"text": "Right", "to": "right"}]
    scenes = {
        "start": {"choices": choices},
        "left": first | {"next": "end"},
        "right": second | {"next": "end"},
    }
    return tale(scenes | {"end": {"ending": "done"}}, **keys)


CAST = {
    "clues": {"key": "A key."},
    "clocks": {"doom": {"name": "Doom", "segments": 2}},
    "people": {"odile": {"name": "Odile"}},
    "inherits": "famous",
}


@pytest.mark.parametrize(
    ("need", "message"),
    [
        ("not seen and key or doom 1 or doom and 1 clue", None),
        ("odile friendly or not odile met or famous or salt and pepper or never", "'salt'"),
        ("salt and pepper", None),
        ("flight or stealth 5 or force 12 or robot or arc strike", None),
        ("sene", "Did you mean 'seen'"),
        ("flihgt", "Did you mean 'flight'"),
        ("stealth", "as in 'stealth 5'"),
        ("odile", "After 'odile' goes one of"),
        ("odil friendly", "Did you mean 'odile friendly'"),
        ("doom 3", "stops at 2"),
        ("2 clues", "has only 1"),
    ],
)
def test_a_need_must_name_something(need, message):
    first = {
        "sets": ["seen", "salt and pepper"],
        "reveals": "key",
        "ticks": {"doom": 2},
        "also": {need: "Hm."},
    }
    found = problems(fork(first, {}, **CAST))
    assert (message in found[0]) if message else not found


def test_roads_that_exclude_each_other_share_no_flags_or_ticks():
    clocks = {"doom": {"name": "Doom", "segments": 2}}
    assert problems(
        fork({"sets": "a", "ticks": "doom"}, {"also": {"a": "Hm."}, "ticks": "doom"}, clocks=clocks)
    ) == [
        "The scene 'right' waits for the flag 'a', which nothing sets before it.",
        "The clock 'doom' cannot fill: no road ticks more than 1 of its 2.",
    ]


def test_the_spokes_of_a_hub_add_up():
    spokes = [{"text": to, "to": to, "once": True} for to in "ab"]
    scenes = {
        "hub": {"choices": [*spokes, {"text": "Go", "to": "end"}]},
        "a": {"ticks": "doom", "also": {"b": "Hm."}, "next": "hub"},
        "b": {"ticks": "doom", "sets": "b", "next": "hub"},
        "end": {"ending": "done"},
    }
    assert problems(tale(scenes, clocks=CAST["clocks"])) == []
    assert [place.key for place in chart(tale(scenes)).places] == list(scenes)


@pytest.mark.parametrize(
    ("scene", "keys", "message"),
    [
        ({}, {"clues": {"key": "A key."}}, "Nothing grants the clue 'key'"),
        ({"reveals": "key"}, {}, "there is no clue called 'key'"),
        ({"opens": "dept"}, {"threads": {"debt": "Pay up."}}, "Did you mean 'debt'"),
        ({"clears": "alarm"}, {}, "clears the flag 'alarm'"),
        ({}, {"sequels": {"dun": "the-drowned-bell"}}, "No ending is called 'dun'"),
        ({}, {"sequels": {"done": "the-drowned-bel"}}, "The sequel is missing"),
        ({"fight": {"villains": "slick"}}, {}, "names the sheet 'slick', unread"),
    ],
)
def test_an_adventure_with_no_file_is_checked_too(scene, keys, message):
    (found,) = problems(fork(scene, {}, **keys))
    assert message in found


def test_a_next_that_is_never_taken_reaches_nothing():
    scenes = {"start": {"task": TASK, "next": {"then": "won", "yes": "lost"}}} | ENDS
    assert problems(tale(scenes)) == [
        "No road leads to the scene 'lost'.",
        "The scene 'start' cannot end in 'yes', so that 'next' is never taken.",
    ]


def test_problems_have_lines_and_sequels_are_found_from_the_file(tmp_path):
    (tmp_path / "two.yaml").write_text("")
    adventure = read(tmp_path, START + "    ending: done\nsequels: {done: two.yaml}\nclues:\n  key: A key.\n")
    assert adventure.sequels == {"done": str(tmp_path / "two.yaml")}
    (found,) = problems(adventure, Source(tmp_path / "tale.yaml"))
    assert "tale.yaml, line 8: Nothing grants" in found


def test_the_longest_adventure_is_checked_and_drawn_in_linear_time():
    def seconds(count):
        scenes = {
            f"s{at}": {"sets": f"f{at}", "branches": {f"f{at // 2}": "end"}, "next": f"s{at + 1}"}
            for at in range(count - 2)
        }
        adventure = tale(scenes | {f"s{count - 2}": {"next": "end"}, "end": {"ending": "done"}})
        started = time.process_time()
        assert problems(adventure) == []
        drawing.svg(chart(adventure))
        return time.process_time() - started

    seconds(10)
    assert seconds(MOST_SCENES) < 40 * seconds(MOST_SCENES // 10)


def test_a_picture_is_well_formed_and_its_text_stays_text():
    picture = ElementTree.fromstring(drawing.svg(chart(fork({"title": "<b> & co"}, {}))))
    assert {"2. <b> & co", "Left", "ending: done"} <= set(picture.itertext())
    corners = [(box.get("x"), box.get("y")) for box in picture.findall("{*}g/{*}rect")]
    assert len(set(corners)) == 4


def test_the_map_so_far_keeps_secrets():
    choices = [{"text": "Left", "to": "culprit"}, {"text": "Right", "to": "won"}]
    scenes = {
        "start": {"title": "Hello, {hero}", "choices": choices},
        "culprit": {"sets": "guilty", "branches": {"guilty": "hall"}, "next": "lost"},
        "hall": {"title": "Hall", "choices": choices[1:]},
    }
    seen = chart_so_far(Run(scenes, steps=4).stage)
    assert [(place.title, place.here) for place in seen.places] == [("Hello, Hero", False), ("Hall", True)]
    assert not [word for word in ("culprit", "guilty", "Right", "Won") if word in repr(seen)]


def test_detours_take_their_places_on_the_map_so_far():
    run = Run({"start": {"title": "Start", "next": "hall"}, "hall": {"title": "Hall", "next": "won"}})
    seen = chart_so_far(run.stage, ["Start", "Ambush", "Rescue", "Hall", "Call", "Won"])
    numbers = seen.numbers()
    assert [(place.title, [numbers[way.to] for way in place.ways]) for place in seen.places] == [
        *[("Start", [4, 2]), ("Ambush", [3]), ("Rescue", [])],
        *[("Hall", [6, 5]), ("Call", []), ("Won", [])],
    ]
