"""Times a player's actions in a new campaign, and in one of 1,000 scenes.

python -m tests.benchmarks.campaign [SCENES]

The long campaign is one played adventure written over and over through the real save, with its fights
drawn out, its combatants moved so that no two snapshots are alike, and new people and threads each time.
"""

import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import engine
from adventures import ADVENTURES
from adventures.graph import read_adventure
from adventures.interlude import Plan
from engine.sheets.source import Source
from oracles.world import Chapter, Person, Thread
from solo import journal, library
from solo.game import Game
from solo.recap import recap
from solo.saves import Save
from solo.stories import Setup
from tests.campaigns import play_one, play_out

ADVENTURE = read_adventure(Source(ADVENTURES / "the-drowned-bell.yaml"))
SETUP = Setup(seed=1, campaign=Plan(adventure=ADVENTURE, heroes=[library.sheet("kestrel")]))
WORDS = " ".join(scene.text for scene in ADVENTURE.scenes.values()).split()
STEPS_A_SCENE = 20
NEWCOMERS = 6  # in each adventure


def grown(world, number, rng):
    def words(count):
        return " ".join(rng.choices(WORDS, k=count))

    people = {
        f"person {number} {at}": Person(
            name=words(2), about=words(15), motive=words(6), met=True, memories=[words(7)]
        )
        for at in range(NEWCOMERS)
    }
    thread = Thread(text=words(9), open=number % 5 == 0)
    chapter = Chapter(name=f"Tale {number}", outcome="victory", premise=words(25))
    return world | {
        "people": world.get("people", {})
        | {key: each.model_dump(exclude_defaults=True) for key, each in people.items()},
        "threads": world.get("threads", {}) | {f"thread {number}": thread.model_dump()},
        "history": [*world.get("history", []), chapter.model_dump()],
    }


def varied(snapshot, world, rng):
    if snapshot is None:
        return None
    fight = deepcopy(snapshot["story"]["fight"])
    for who in fight["combatants"]:
        who["spot"][0] += rng.random()
    return snapshot | {"story": snapshot["story"] | {"world": world, "fight": fight}}


def build(file, scenes):
    played = play_out(Game.start(SETUP))
    *steps, ending = played.steps
    turns = [step for step in steps if not step.opens]
    repeats = -(-STEPS_A_SCENE * ending.before.scenes // len(turns))
    shelf = dict(played.story.shelf.texts)
    played.scenes()  # which makes its card
    save, rng, world = Save(file), Random(1), {}
    last = replace(steps[0], snapshot=None)
    while last.before.scenes < scenes:
        number = len(world.get("history", []))
        world, written = grown(world, number, rng), []
        for step in steps:
            for _ in range(1 if step.opens else repeats):
                snapshot = varied(step.snapshot, world, rng)
                written.append(
                    replace(step, snapshot=snapshot, number=last.number, told=last.told, before=last.before)
                )
                last = written[-1].followed_by(None, f"Tale {number}")
        last.snapshot = varied(ending.snapshot, world, rng)
        own = {f"{key} {number}": text for key, text in shelf.items()}
        save.write(SETUP, played.history.card, [*written, last], shelf | own)
    save.close()
    size = file.stat().st_size / 1e6
    print(f"{last.before.scenes:,} scenes, {number + 1} adventures, {last.number:,} steps,")
    print(f"{last.before.answered:,} answers, {len(world['people'])} people: {size:.1f} MB")


def measure(file):
    times = defaultdict(list)

    @contextmanager
    def timed(what):
        start, worked = time.perf_counter(), time.process_time()
        yield
        times[what].append((1000 * (time.perf_counter() - start), 1000 * (time.process_time() - worked)))

    for _ in range(3):
        with timed("resume, with the recap"):
            game = Game.resume(Save(file))
            recap(game)
    game.go_on(Plan(adventure=ADVENTURE))
    while game.story.stage.campaign.coming:
        with timed("answer between adventures"):
            play_one(game)
    answers = 0
    while game.request is not None:
        told, kind = game.told, game.request.kind
        option = game.table.rank(game.request)[0].option if kind == "turn" else game.request.options()[0]
        with timed("answer, with new events and tips"):
            game.choose(option)
            game.events(told)
            game.times_asked(kind)
        answers += 1
    for _ in range(answers):
        with timed("undo"):
            game.undo()
    play_one(game)
    for what, action in {
        "note": lambda: game.add_note("A note."),
        "list the rulings": game.rulings,
        "list the save": lambda: Save(file).card(),
        "undo a scene": game.undo_scene,
        "branch": lambda: game.branch(library.branch_file(file)),
        "journal as HTML": lambda: journal.html(game),
    }.items():
        with timed(what):
            action()
    game.close()
    return times


if __name__ == "__main__":
    with TemporaryDirectory() as place:
        short, long = Path(place, "short.solo"), Path(place, "long.solo")
        play_out(Game.start(SETUP, Save(short))).close()
        build(long, int(sys.argv[1]) if sys.argv[1:] else 1000)
        results = [measure(short), measure(long)]
    build_kind = "compiled" if engine.COMPILED else "interpreted"
    print(f"Milliseconds, {build_kind}: median, worst, and worst in processor time alone")
    print(f"{'':34}{'new':>24}{'long':>24}")
    for what in results[0]:
        columns = [zip(*each[what], strict=True) for each in results]
        cells = [f"{median(clock):8.1f}{max(clock):8.1f}{max(worked):8.1f}" for clock, worked in columns]
        print(f"{what:34}{''.join(cells)}")
