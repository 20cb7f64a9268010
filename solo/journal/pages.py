"""The journal as Markdown, and as an HTML page that needs no other file. Nothing in the story is markup."""

import re
from contextlib import suppress
from html import escape
from itertools import groupby
from pathlib import Path

from engine.sheets.errors import InputError
from engine.sheets.source import CONTROLS
from solo.game import Game
from solo.journal.look import PAGE, STYLE
from solo.journal.passages import ADVENTURE, MECHANICS, NOTE, passages
from solo.narration import Line, listed
from solo.stories import cast_of

COLOPHON = "Played with Solo Supers."
HEADINGS = ("title", ADVENTURE, "episode", "scene", "round")
EMPHASIS = {"byline": "*", "picked": "*", "colophon": "*", "outcome": "**", "ending": "**", "turn": "**"}
DICE = MECHANICS - {"round", "turn"}
MARKUP = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=\S)|^[-+=]")
NUMBERED = re.compile(r"^(\d+)([.)])")


def markdown(game: Game, full: bool = False) -> str:
    """With `full`, every turn and roll."""
    return "\n\n".join(text for _, text in _blocks(_lines(game, full))) + "\n"


def html(game: Game, full: bool = False) -> str:
    from markdown_it import MarkdownIt

    lines = _lines(game, full)
    render = MarkdownIt("commonmark", {"html": False}).render
    blocks, places = [], []
    for at, (style, text) in enumerate(_blocks(lines)):
        places += [at] * (style == ADVENTURE)
        blocks.append(f'<div class="{escape(style)}" id="p{at}">{render(text)}</div>')
    names = [line.text for line in lines if line.style == ADVENTURE]
    if len(places) > 1:
        links = [f'<a href="#p{at}">{escape(name)}</a>' for at, name in zip(places, names, strict=True)]
        blocks.insert(places[0], f"<nav>{''.join(links)}</nav>")
    return PAGE.format(title=escape(lines[0].text), style=STYLE, body="\n".join(blocks))


def export(game: Game, file: Path, full: bool = False) -> None:
    """It replaces an earlier journal, and nothing else."""
    writers = {".md": markdown, ".markdown": markdown, ".html": html, ".htm": html}
    if file.suffix.lower() not in writers:
        raise InputError("needs a name that ends in .md or .html.", file)
    page = writers[file.suffix.lower()](game, full).encode(errors="replace")
    draft = file.with_name(f".{file.name}.part")
    try:
        if file.exists() and (old := file.read_bytes()) and COLOPHON.encode() not in old[-100:]:
            raise InputError("already exists, and is not a journal. Choose another name.", file)
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(page)
        draft.replace(file)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise InputError(f"cannot be written ({error.strerror}).", file) from None


def _lines(game: Game, full: bool) -> list[Line]:
    heroes = listed(cast_of(game.story) or game.setup.heroes())
    story = passages(game.events(), game.notes(), full)
    first = next((scene.adventure for scene in game.scenes()), game.setup.name)
    if any(line.style == ADVENTURE for line in story):
        opening = [Line("title", f"The Adventures of {heroes}"), Line(ADVENTURE, f"Adventure 1: {first}")]
    else:
        opening = [Line("title", first), Line("byline", f"Starring {heroes}")]
    closing = [] if game.story.finished else [Line("ending", "To be continued")]
    return [*opening, *story, *closing, Line("colophon", COLOPHON)]


def _plain(text: str) -> str:
    """One line, in which nothing is markup."""
    return NUMBERED.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", " ".join(CONTROLS.sub(" ", text).split())))


def _blocks(lines: list[Line]) -> list[tuple[str, str]]:
    """Each a style and its Markdown. Headings skip no level."""
    styles = {line.style for line in lines}
    levels = {style: at for at, style in enumerate((each for each in HEADINGS if each in styles), 1)}
    blocks = []
    shown = (line for line in lines if line.text.strip())
    for style, run in groupby(shown, lambda line: "dice" if line.style in DICE else line.style):
        texts = [line.text for line in run]
        if style in ("dice", "news"):
            blocks.append((style, "\n".join(f"- {_plain(text)}" for text in texts)))
        elif style == NOTE:
            blocks += [(style, _quoted(text)) for text in texts]
        elif style in levels:
            blocks += [(style, f"{'#' * levels[style]} {_plain(text)}") for text in texts]
        else:
            mark = EMPHASIS.get(style, "")
            blocks.append((style, "\n\n".join(f"{mark}{_plain(text)}{mark}" for text in texts)))
    return blocks


def _quoted(note: str) -> str:
    paragraphs = [_plain(each) for each in note.splitlines() if each.strip()]
    return "> **Note:** " + "\n>\n> ".join(paragraphs)
