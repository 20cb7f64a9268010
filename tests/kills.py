"""Kills a playing process at random moments, and checks what its save holds. Needs fork.

python -m tests.kills [KILLS]
"""

import os
import signal
import sys
import time
import traceback
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from solo.game import Game
from solo.saves import Save
from tests.campaigns import answered, campaign, play_one, state

HEAD_START = 5  # the most reports that are waited for, so that a slow machine gets as far as a fast one
LONGEST_WAIT = 0.04  # seconds, after those
LIVES = 10  # for each save, so that some kills fall on a file's first write
NOTE_EVERY = 3


def _play_until_killed(file, pipe):
    """Reports each answer and note once the game has taken it."""
    save = Save(file)
    game = Game.resume(save) if save.exists() else Game.start(campaign(), save)
    os.write(pipe, b"s")
    while True:
        play_one(game)
        os.write(pipe, b"a")
        if answered(game) % NOTE_EVERY == 0:
            game.add_note("Remember this.")
            os.write(pipe, b"n")


def _live_and_die(file, head_start, seconds):
    listening, pipe = os.pipe()
    if (child := os.fork()) == 0:
        try:
            _play_until_killed(file, pipe)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(pipe)
    heard = b"".join(os.read(listening, 1) for _ in range(head_start))
    time.sleep(seconds)
    os.kill(child, signal.SIGKILL)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, "it failed by itself"
    with open(listening, "rb") as reports:  # noqa: PTH123
        return Counter((heard + reports.read()).decode())


def kill(times, folder, seed=0):
    """Returns how the kills fell. After each, the save must be the very game that nobody interrupted."""
    unbroken = Game.start(campaign())

    @cache
    def expected(answers):
        if answers:
            expected(answers - 1)
            play_one(unbroken)
        return state(unbroken)

    expected(12)  # which also warms every cache that the children inherit
    Game.start(campaign(), Save(folder / "warm.solo")).close()
    Game.resume(Save(folder / "warm.solo")).close()
    rng, fell = Random(seed), Counter()
    for number in range(times):
        file = folder / f"{number // LIVES}.solo"
        new = number % LIVES == 0
        if new:
            answers = notes = begun = 0
        reports = _live_and_die(file, 0 if new else rng.randint(0, HEAD_START), rng.uniform(0, LONGEST_WAIT))
        fell["inside a write"] += file.with_name(f"{file.name}-journal").exists()
        fell["answers given"] += reports["a"]
        begun += reports["s"]
        if not Save(file).exists():
            assert not begun, "a game that had begun is gone"
            fell["before the first write ended"] += 1
            continue
        game = Game.resume(Save(file))
        in_flight = answered(game) - answers - reports["a"], len(game.notes()) - notes - reports["n"]
        assert in_flight in ((0, 0), (1, 0), (0, 1)), f"kill {number} lost something: {in_flight}"
        answers, notes = answered(game), len(game.notes())
        assert (state(game), game.notices) == (expected(answers), []), f"kill {number} changed the game"
        fell["saved but not yet reported"] += sum(in_flight)
        game.close()
    return fell


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with TemporaryDirectory() as place:
        counts = kill(kills, Path(place))
    print(f"{kills} kills lost nothing that had been answered.")
    for what, count in counts.items():
        print(f"{count:6} {what}")
