"""Tables in Markdown, CSV or pasted text."""

import re
from collections import Counter
from pathlib import Path

from engine.sheets.errors import InputError
from oracles.imported import Imported, Row
from oracles.importing import layout, pages
from oracles.importing.drafts import Draft, Page, name_in
from oracles.importing.lines import Line, named
from oracles.importing.markup import TooManyRolls, are_plain, clean, words_in
from oracles.importing.reading import Reading

SPREADSHEETS = (".csv", ".tsv")
NO_REPEATS = re.compile(r"(?i)[ ,]{0,2}[(\[]?\b(?:no repeats|without (?:repeats|replacement))[)\]]?")


def read(text: str, file: Path) -> Reading:
    keys, text = layout.front_matter(text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " "))
    page = Page(layout.lines_in(text, file.suffix.lower() in SPREADSHEETS))
    under = Counter(id(draft.heading) for draft in page.drafts)
    tables = [_table(draft, under[id(draft.heading)] == 1) for draft in page.drafts]
    title, about = named(keys.get("name") or keys.get("title") or ""), clean(keys.get("description", ""))
    for table in tables:
        table.name, table.about = table.name or title, about
    return Reading(tables, page.left_out())


def _table(draft: Draft, alone: bool) -> Imported:
    heading, label = name_in(draft.heading), name_in(draft.label)
    if draft.label and draft.label.sure:
        name = f"{heading} {label}".strip()
    elif draft.label and draft.label.gridded and alone:
        name = heading or label
    else:
        name = label or heading
    name, no_repeats = NO_REPEATS.subn("", name) if "rep" in name.lower() else (name, 0)
    table = Imported(
        name.strip(), draft.dice, _rows(draft), repeats=not no_repeats, line=draft.rows[0].number
    )
    if draft.wrapped:
        numbers = ", ".join(map(str, draft.wrapped))
        subject = f"lines {numbers} have" if len(draft.wrapped) > 1 else f"line {numbers} has"
        table.problems.append(f"{subject} been joined to the row above.")
    return table


def _rows(draft: Draft) -> list[Row]:
    lines = draft.rows
    if lines[0].kind == "row":
        lines = pages.side_by_side(lines)
        _zeroes(lines)
    # Markdown numbers a list for itself, so some people write 1. all the way down.
    if lines[0].kind != "row" or (len(lines) > 1 and all(line.spans == ((1, 1),) for line in lines)):
        lines = [line for line in lines if line.text or line.note]
        for at, line in enumerate(lines, 1):
            line.spans = ((at, at),)
    if are_plain([line.text if line.spans and not line.note else "" for line in lines]):
        return [
            Row(low, high, each.text, "", (), (), False, each.number)
            for each in lines
            for low, high in each.spans
        ]
    return [row for line in lines for row in _rows_of(line)]


def _rows_of(line: Line) -> list[Row]:
    try:
        text, script = words_in(line.text)
        note, note_script = words_in(line.note, orders=not script) if line.note else ("", ())
    except TooManyRolls as error:
        raise InputError(str(error), None, line.number) from None
    if not text:
        text, script, note, note_script = note, note_script, "", ()
    if not line.spans:
        return [Row(None, None, text, note, script, note_script, False, line.number)]
    return [Row(low, high, text, note, script, note_script, False, line.number) for low, high in line.spans]


def _zeroes(lines: list[Line]) -> None:
    """00 is the lowest roll when it is first, and 0 is the highest when it comes after 9."""
    if len(lines) > 1 and lines[1].spans and lines[-1].spans:
        if lines[0].spans in (((100, 100),), ((1000, 1000),)) and lines[1].spans[0][0] == 1:
            lines[0].spans = ((0, 0),)
        if lines[-1].spans == ((0, 0),) and lines[-2].spans and lines[-2].spans[-1][1] == 9:
            lines[-1].spans = ((10, 10),)
