import pytest

from adventures import ADVENTURES, ENCOUNTERS
from adventures.checking import problems
from adventures.graph import read_adventure
from engine.sheets.errors import InputError
from engine.sheets.source import Source
from solo import library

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
        "The scene 'start' waits for the flag 'warned', which nothing sets.",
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
