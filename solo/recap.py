"""Where the story stands, for a player who has been away. It tells nothing that they have not been told."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from textwrap import shorten

from adventures.director import Director
from adventures.improvising import secrets
from adventures.stage import Stage
from adventures.tasks.leads import known_leads
from solo.game import Game
from solo.journal.passages import FIGHT, passages
from solo.narration import Line, listed
from solo.saves import SaveError

BEATS = 4
MOST_LISTED = 6
EARLIER = 3  # adventures
LONGEST = 200  # characters of a scene's text, or of a note
HOLES = "Part of this save's past is damaged and cannot be read. You can still play on."
FIRST_SENTENCE = re.compile(r".{40,}?[.!?][\"'\u201d\u2019]?(?=\s+[A-Z\"\u201c])")


def recap(game: Game) -> list[Line]:
    stage = game.story.stage if isinstance(game.story, Director) else None
    try:
        beats = _section("The story so far", list(_beats(game, stage))) if stage else []
        last = _section("Your latest note", [_short(note.text) for note in game.notes(1)])
    except SaveError:
        beats, last = [], [Line("notice", HOLES)]
    if stage is None:
        where = Line("story", f"Round {max(1, game.story.fight.round)}.")
        return [Line("episode", game.setup.name), where, *last]
    return [*_heading(stage), *beats, *_facts(stage), *last]


def _short(text: str) -> str:
    return shorten(text, LONGEST, placeholder="...") if " " in text[:LONGEST] else text[:LONGEST]


def _section(title: str, texts: list[str]) -> list[Line]:
    """The latest few."""
    if len(texts) > MOST_LISTED:
        title += f" (the latest {MOST_LISTED} of {len(texts)})"
    items = [Line("choice", text) for text in texts[-MOST_LISTED:]]
    return [Line("notice", f"{title}:"), *items] if items else []


def _in_hand(stage: Stage) -> bool:
    return stage.progress.outcome is None and not stage.campaign.coming


def _heading(stage: Stage) -> Iterator[Line]:
    history, episodes = stage.world.history, stage.progress.episodes
    if _in_hand(stage):
        name = stage.adventure.name
        title = f"Adventure {len(history) + 1}: {name}" if history else name
        if episodes and episodes != [name]:
            title += f", episode {len(episodes)}: {episodes[-1]}"
        yield Line("episode", title)
    else:
        yield Line("episode", f"After {history[-1].name}" if history else "A new campaign")
    if history:
        earlier = [f"{chapter.name} ({chapter.outcome})" for chapter in history[-EARLIER:]]
        more = [f"{len(history) - EARLIER} more before them"] * (len(history) > EARLIER)
        yield Line("story", f"Behind you: {listed(earlier + more)}.")


def _beats(game: Game, stage: Stage) -> Iterator[str]:
    """For each of the adventure's latest scenes: how it opened, and what came of it."""
    scenes = [each for each in game.scenes(BEATS) if each.adventure == stage.adventure.name]
    if not scenes:
        return
    first = scenes[0].told
    events = game.events(first)
    begun = max((first + at for at, each in enumerate(events) if each["kind"] == "adventure"), default=0)
    places = pairwise([*(each.told for each in scenes), game.told])
    for scene, (start, end) in zip(scenes, places, strict=True):
        if start >= begun:
            lines = passages(events[start - first : end - first])
            before = takewhile(lambda line: line.style not in (FIGHT, "outcome"), lines)
            opening = next((line.text for line in before if line.style == "story"), "")
            found = FIRST_SENTENCE.match(opening)
            deeds = [line.text for line in lines if line.style in (FIGHT, "outcome")]
            deeds = deeds or [f"You chose: {line.text}" for line in lines if line.style == "picked"][:1]
            told = " ".join(filter(None, [_short(found[0] if found else opening), *deeds[-1:]]))
            yield f"{scene.title}: {told}" if told else scene.title


def _facts(stage: Stage) -> Iterator[Line]:
    adventure, progress = stage.adventure, stage.progress
    if _in_hand(stage):
        clues = [stage.worded(adventure.clues[key].text) for key in progress.clues if key in adventure.clues]
        yield from _section("Clues", clues)
        leads = [f"{about} {' / '.join(each)}" for about, each in known_leads(stage)]
        yield from _section("Leads", leads)
        clocks = [
            f"{clock.name}: {progress.clocks[key]} of {clock.segments}"
            for key, clock in adventure.clocks.items()
            if key in progress.clocks and not clock.hidden
        ]
        yield from _section("Clocks", clocks)
    threads = [
        [each.text, *secrets.known(stage, key)] for key, each in stage.world.threads.items() if each.open
    ]
    yield from _section("Open threads", [" ".join(each) for each in threads])
    if _in_hand(stage):
        purses = [f"{hero.sheet.name} has {hero.who.seat.purse.points}" for hero in stage.players]
        yield from _section("Hero Points", [f"{listed(purses)}."] if purses else [])
