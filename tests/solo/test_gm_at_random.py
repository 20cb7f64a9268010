"""A GM who types anything at all, at every kind of prompt."""

import json
import os
import random

import pytest

from solo import library
from solo.cli.gm_terminal import GMTerminal
from solo.game import REPLAY_FAILED
from solo.gm.game import GMGame
from solo.saves import Save
from tests.solo.gm_tables import EMBER, Keyboard, Table, encounter

MOVES = """|||||||||e|e|{n}|{n}|{d}|{d}|={d}|{v} {d}|{v} {d}|1 {v} {d}|2 {v} {v} {d} {d}|1 {v} {v}!
|injury {v} {d}|{h}|close dazing {v} {v} =25|ranged vuln split a-c|trip {v}|grab {v}!
|charge {v}|defend|aid {h}|surge|stance power|else waves|!|m|m|w|h|r|r1|r1|r2|stunt
|Zap: Attack (Injury Tree; Ranged, Burst Area) {v} {v}"""
EDITS = """u|u|f|s|ledger|fiat|fiat mit|fiat reroll|fiat negate|fiat bonus|fiat action {v}|fiat recover
|fiat edit|fiat move {v}|fiat stunt {v} Force +1|fiat escape {v}|fiat {h} 40 why not
|fiat support|move {w} beside {w}|move {w} far from {w}|move {w} near {w} in cover
|move {w} up 30|move 20 north|move {w} at 500,-3|set {w} dazed|set {w} bruised 3|set {w} down
|set {w} stunned round|set {w} controlled by {w}|set {w} dying|set {w} prone|clear {w}
|add 2 wharf-rat near {w}|add ally mudlark-and-sprat|add player Zed PL9 9/9/9/9/9|add {v}
|back {w}|remove {w} dead|order {w} first|order {w} after {w}|take {v}|auto {w}|hp {h} 0
|hp pool 50|vp 90|award all 20|dice all|dice none|dice players|dice totals|ask always|ask usual
|map off|map on"""
JUNK = [
    "0",
    "-1",
    "99999999999",
    "²",
    "٣",
    "[red]",
    "{0}",
    "(",
    ")",
    ":",
    "=",
    "x",
    "-",
    "a-",
    "by",
    "in",
    "PL",
    ",",
]


def line(rng):
    text = rng.choice(rng.choice([MOVES, MOVES, EDITS]).replace("\n", "").split("|"))
    for key, letters in {"v": "aabcd", "h": "ABC", "w": "ABCabc", "n": "112345", "d": range(1, 30)}.items():
        while f"{{{key}}}" in text:
            text = text.replace(f"{{{key}}}", str(rng.choice(letters)), 1)
    words = text.split()
    if rng.random() < 0.15:
        at = rng.randint(0, len(words))
        words[at : at + rng.randint(0, 2)] = rng.sample(JUNK, rng.randint(0, 1))
    return " ".join(words)


def plain(state):
    return json.loads(json.dumps(state))


@pytest.mark.parametrize("seed", range(*map(int, os.environ.get("SOLO_RANDOM_GMS", "0 2").split())))
def test_nothing_typed_breaks_the_game_or_its_save_and_undo_is_exact(tmp_path, seed):
    rng = random.Random(seed)
    heroes = [EMBER, *rng.sample(["kestrel", "bulwark", "hush", "latchkey", "lifeboat", "fresnel"], 2)]
    played = encounter(heroes, ["slick", {"sheet": "wharf-rat", "count": 3}], distance=30, villain_points=60)
    if seed % 4 == 3:
        played = library.encounter(
            rng.choice(["second-half", "bonded-warehouse", "chandlery-fire", "coast-road"])
        )
    table = Table(played, rng.choice(["map", "no map"]), seed, Save(tmp_path / "gm.solo"), started=False)
    history = [plain(table.state())]
    typed = []

    def lines():
        while len(typed) < 120:
            now = plain(table.state())
            if typed[-1:] == ["u"] and len(history) > 1:
                history.pop()
                assert now == history[-1], typed
            elif now != history[-1]:
                history.append(now)
            typed.append(line(rng))
            print(repr(typed[-1]))
            yield typed[-1]

    screen = Keyboard(lines())
    GMTerminal(table.game, screen, "").run()
    assert REPLAY_FAILED not in screen.console.file.getvalue(), typed
    before = plain(table.state())
    table.game = GMGame.resume(Save(tmp_path / "gm.solo"))
    assert plain(table.state())[1:] == before[1:]
