"""`solo play`, `solo fight` and `solo gm`: starting or resuming a game, and handing it to the terminal."""

import sys
from dataclasses import dataclass
from pathlib import Path
from shlex import quote

from adventures import ADVENTURES
from adventures.graph import read_adventure
from adventures.interlude import Plan
from adventures.script.adventure import Adventure
from engine.sheets.encounter import Encounter
from engine.sheets.errors import InputError
from engine.sheets.sheet import Sheet
from engine.sheets.source import Model, Source
from solo import library
from solo.cli.output import print_json, seed_or_new, warn
from solo.cli.screen import Screen
from solo.cli.terminal import Terminal
from solo.game import Game
from solo.orders import Orders
from solo.saves import Save
from solo.stories import Setup


@dataclass
class Start:
    auto: bool
    save: Path | None
    new: bool
    dice: bool
    seed: int | None
    as_json: bool


def play(reference: str | None, hero: str | None, start: Start) -> None:
    screen = Screen(start.as_json)
    game = _from_named_save(start, "play")
    if game is None:
        adventure = read_adventure(Source(library.find(reference or library.FIRST_ADVENTURE, ADVENTURES)))
        sheet = library.sheet(hero) if hero else None
        game = _from_own_save(start, "play", adventure, sheet)
        if game is None:
            sheet = sheet or _cast(adventure, screen, start)
            game = _begin(
                Setup(seed=seed_or_new(start.seed), campaign=Plan(adventure=adventure, heroes=[sheet])), start
            )
    _show(game, start, screen, "solo play")
    if start.as_json:
        print_json(game.story.summary() | {"seed": game.setup.seed})


def fight(reference: str, reserve: int, start: Start) -> None:
    game = _from_named_save(start, "fight")
    if game is None:
        encounter = library.encounter(reference)
        for note in encounter.missing() + encounter.problems():
            warn(note)
        setup = Setup(seed=seed_or_new(start.seed), encounter=encounter, reserve=reserve)
        game = _from_own_save(start, "fight", encounter) or _begin(setup, start)
    _show(game, start, Screen(start.as_json), f"solo fight {quote(reference)}")
    if start.as_json:
        print_json(game.story.summary() | {"seed": game.setup.seed, "events": game.events()})


def gm(reference: str, no_map: bool, start: Start) -> None:
    from solo.cli.gm_terminal import GMTerminal
    from solo.gm.game import GMGame
    from solo.gm.reading.commands import read_command

    game = _from_named_save(start, "gm")
    if game is None:
        encounter = library.encounter(reference)
        for note in encounter.missing():
            warn(note)
        setup = Setup(seed=seed_or_new(start.seed), encounter=encounter, gm="no map" if no_map else "map")
        game = _from_own_save(start, "gm", encounter) or _begin(setup, start)
    assert isinstance(game, GMGame) and game.save is not None
    flags = ["map off"] * (no_map and game.story.habits.map)
    flags += ["dice all"] * (start.dice and not game.story.habits.npc_dice)
    for line in flags if game.request is not None else []:
        game.edit(read_command(game.story, None, line))
    resume_with = f"solo gm {quote(reference)} --save {quote(str(game.save.file))}"
    GMTerminal(game, Screen(False), resume_with).run()


def _command_for(setup: Setup) -> str:
    return "play" if setup.campaign else "gm" if setup.gm else "fight"


def _game_for(command: str) -> type[Game]:
    if command != "gm":
        return Game
    from solo.gm.game import GMGame

    return GMGame


def _shelf(command: str, name: str) -> str:
    """A GM's saves are kept apart from a player's of the same encounter."""
    return f"{name} as GM" if command == "gm" else name


def _from_named_save(start: Start, command: str) -> Game | None:
    if start.save is None or not (save := Save(start.save)).exists():
        return None
    if start.new:
        raise InputError(
            "already holds a game. Leave out --new to resume it, or choose another file.", start.save
        )
    kind = _command_for(save.read()[0])
    if kind != command:
        raise InputError(f"holds a game of `solo {kind}`. Resume it with that command.", start.save)
    return _game_for(command).resume(save, start.auto)


def _from_own_save(
    start: Start, command: str, played: Adventure | Encounter, hero: Sheet | None = None
) -> Game | None:
    """The unfinished game of this very adventure or encounter, unless a different game was asked for."""
    latest = None if start.auto or start.save else library.own_saves(_shelf(command, played.name))[0]
    if latest is None:
        return None
    try:
        save = Save(latest)
        if save.finished():
            return None
        setup = save.read()[0]
        plan = setup.campaign
        same = _same(plan.adventure if plan else setup.encounter, played)
        same = same and (hero is None or (plan is not None and _same(plan.heroes[0], hero)))
        if same and _command_for(setup) == command and not start.new and start.seed is None:
            return _game_for(command).resume(save)
        warn(f"this is a new game. Your unfinished one is kept, and resumes with --save {quote(str(latest))}")
    except InputError as error:
        warn(f"{error} Starting a new game.")
    return None


def _same(saved: Model | None, named: Model) -> bool:
    return saved is not None and saved.model_dump() == named.model_dump()


def _cast(adventure: Adventure, screen: Screen, start: Start) -> Sheet:
    if not adventure.heroes:
        raise InputError(f"{adventure.name} has no hero of its own. Name one, as in --hero kestrel.")
    if start.auto or len(adventure.heroes) == 1 or not sys.stdin.isatty():
        return library.sheet(adventure.heroes[0])
    return screen.pick_hero(adventure, [library.sheet(hero) for hero in adventure.heroes])


def _begin(setup: Setup, start: Start) -> Game:
    command = _command_for(setup)
    file = start.save or (None if start.auto else library.own_saves(_shelf(command, setup.name))[1])
    return _game_for(command).start(
        setup, Save(file) if file else None, start.auto, Orders(typed_dice=start.dice)
    )


def _show(game: Game, start: Start, screen: Screen, command: str) -> None:
    if start.dice and not game.orders.typed_dice and game.request is not None:
        game.set_orders(game.orders.model_copy(update={"typed_dice": True}))
    if not (start.auto and start.as_json):
        Terminal(
            game, screen, f"{command} --save {quote(str(game.save.file))}" if game.save else command
        ).run()
