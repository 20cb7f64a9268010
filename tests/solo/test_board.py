from rich.console import Console

from solo.cli.board import board
from tests.scripted import Scene


def shown(scene, everyone=False):
    console = Console(width=80, color_system=None)
    with console.capture() as captured:
        console.print(board(scene.fight, scene["Hero"], everyone))
    return [line.strip() for line in captured.get().splitlines()]


def test_each_wall_has_a_line_with_its_sign_and_bearing():
    walls = [{"start": [0, -9], "end": [0, 9]}, {"start": [-12, 8], "end": [-8, 8], "door": "locked"}]
    lines = shown(Scene(distance=20, walls=walls))
    assert lines[-2:] == ["= Door (locked), 8 ft north, Resistance 8", "| Wall, 10 ft east, Resistance 8"]


def test_a_crowd_shares_a_line_unless_everyone_is_asked_for():
    scene = Scene(distance=20, bystanders={"at": [-10, 12], "count": 4})
    scene.give("Bystander 4", "Unconscious")
    assert shown(scene)[-1] == "Bystanders: @ 3 standing, the nearest at 12 ft; _ 1 Down"
    assert sum("Bystander " in line for line in shown(scene, True)) == 4
