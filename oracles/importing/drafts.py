"""Finding the tables among a text's lines. Every line ends up in a row, in a title or in the report."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from engine.sheets.errors import InputError
from oracles.formulas import formula
from oracles.importing import pages
from oracles.importing.grids import is_roll_label
from oracles.importing.lines import LONGEST_TITLE, ROLL_WORDS, TEXT_WORDS, Line, dice_title, named
from oracles.importing.pages import follows, is_furniture
from oracles.importing.reading import LONGEST_ROW, brief

CONTINUED = re.compile(r"(?i)\bcont(?:inued|'?d|\.)")
NO_NAMES = TEXT_WORDS | ROLL_WORDS
FULL_LINE = 40  # characters, from which a row may have run over
SHORT_ITEM = 80
SAMPLE = 200  # rows, from which a run of them is judged


@dataclass
class Draft:
    rows: list[Line]
    heading: Line | None = None  # Markdown's, or a line of its own above the table
    label: Line | None = None  # the dice and the name over its columns
    dice: str = ""
    wrapped: list[int] = field(default_factory=list)


def name_in(line: Line | None) -> str:
    name = named(line.text) if line else ""
    return "" if name.lower() in NO_NAMES else name


def _is_title(line: Line) -> bool:
    text = " ".join(line.text.split())
    return line.kind == "words" and len(text) <= LONGEST_TITLE and not text.endswith((".", ",", ";"))


def _list_title(line: Line) -> tuple[str, str] | None:
    """In a list, "2d6 rats" is a row, and "d6 Rats" is a title."""
    found = dice_title(line.text)
    return None if found and line.text[0].isdigit() and found[1][:1].islower() else found


class Page:
    """Finds the runs of numbered rows, and then settles what the lines between them are."""

    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.drafts: list[Draft] = []
        self.unused: list[Line] = []
        self.margins = pages.sort_out(lines)
        self.heading: Line | None = None
        runs = [run for run in self._runs() if self._is_table(run)]
        self.numbered = bool(runs)
        words = [line for line in lines if line.kind == "words"] if runs else []
        self.repeated = pages.furniture_among(words)
        done, last = 0, None
        for run in runs:
            draft = Draft([lines[at] for at in run])
            self._between(lines[done : run[0]], last, draft)
            self._within(run, draft)
            self.drafts.append(draft)
            done, last = run[-1] + 1, draft
        self._between(lines[done:], last, None)

    def left_out(self) -> list[str]:
        said = [
            f"Line {line.number}: {brief(line.raw)}"
            for line in sorted(self.unused, key=lambda line: line.number)
        ]
        return said + self.margins

    def _runs(self) -> list[list[int]]:
        lines = self.lines
        runs: list[list[int]] = []
        before, lowest, previous = None, None, -1
        for at, line in enumerate(lines):
            if line.kind != "row":
                continue
            low = line.spans[0][0] if line.spans else None
            again = low is not None and lowest is not None and low <= lowest
            if before is None:
                new = True
            elif at == previous + 1:
                # With nothing between them, only numbers that start over make another table.
                new = again and low == lowest and before.spans != line.spans and not line.gridded
                new = new and at + 1 < len(lines) and follows(line, lines[at + 1])
            else:
                new = self._parts(lines[previous + 1 : at], before, line, again)
            if new:
                runs.append([])
                lowest = None
            runs[-1].append(at)
            lowest = low if lowest is None else lowest
            before, previous = line, at
        return runs

    def _parts(self, gap: list[Line], before: Line, line: Line, again: bool) -> bool:
        filled = [each for each in gap if each.kind not in ("blank", "furniture")]
        if follows(before, line):
            return any(each.kind == "heading" and not CONTINUED.search(each.text) for each in filled)
        if again and (filled or not (follows(line, before) or line.spans == before.spans)):
            return True
        return any(each.kind in ("heading", "title") or dice_title(each.text) for each in filled)

    def _is_table(self, run: list[int]) -> bool:
        """Or else it is prose, or part of a bare list, in which some lines start with numbers."""
        lines = self.lines
        rows = [lines[at] for at in run]
        if rows[0].gridded or (len(rows) > 3 and all(map(follows, rows, rows[1:4]))):
            return True
        steps = sum(follows(one, other) or follows(other, one) for one, other in pairwise(rows[:SAMPLE]))
        unnumbered = sum(
            line.kind == "words" and line.text[0].isupper() and line.indent <= rows[0].indent
            for line in lines[run[0] : run[-1] + 3]
        )
        from_one = any(row.spans and row.spans[0][0] <= 1 for row in rows)
        if len(pages.side_by_side(rows)) > len(rows) or self._under_dice(run):
            found = True
        elif 2 * sum(row.sure for row in rows) > len(rows):
            found = bool(steps) or (unnumbered < len(rows) if len(rows) > 1 else not self._amid_words(run[0]))
        elif len(rows) > 3 or not rows[0].text:
            found = bool(steps) and 2 * steps >= len(rows[:SAMPLE]) - 1
        else:
            found = bool(steps) and from_one and unnumbered < len(rows)
        if not found:
            for row in rows:
                pages.demote(row)
        return found

    def _amid_words(self, at: int) -> bool:
        return sum(line.kind == "words" for line in self.lines[max(0, at - 2) : at + 3]) > 1

    def _under_dice(self, run: list[int]) -> bool:
        """Straight after the dice, with a number on every line, and most of them ones that it can roll."""
        lines = self.lines
        above = next(
            (line for line in reversed(lines[max(0, run[0] - 3) : run[0]]) if line.kind != "blank"), None
        )
        if above is None or not (dice := above.dice or (_list_title(above) or ("",))[0]):
            return False
        if any(line.kind == "words" and not dice_title(line.text) for line in lines[run[0] : run[-1] + 2]):
            return False
        try:
            rolls = formula(dice).totals
        except ValueError:  # which is told once it is a table
            return True
        lows = [low for at in run for low, _ in lines[at].spans]
        return 2 * sum(rolls[0] - 1 <= low <= rolls[-1] for low in lows) >= len(lows)

    def _within(self, run: list[int], draft: Draft) -> None:
        if run[-1] - run[0] < len(run):
            return
        row = self.lines[run[0]]
        for line in self.lines[run[0] : run[-1]]:
            if line.kind == "row":
                row = line
            elif line.kind == "title" and draft.label and line.raw == draft.label.raw:
                continue
            elif line.kind in ("heading", "title") or (
                line.kind != "blank" and self._intrudes(line, row, draft)
            ):
                self.unused.append(line)
            elif line.kind != "blank":
                _join(row, line, draft)

    def _intrudes(self, line: Line, row: Line, draft: Draft) -> bool:
        if not row.text:
            return line.kind == "furniture"
        if is_furniture(line) or (line.text.isupper() and len(line.text) > 3 and not row.text.isupper()):
            return True
        if line.text[:1].islower() and not dice_title(line.text):
            return False
        title = dice_title(line.text)
        repeats_title = title is not None and title[0] == draft.dice
        turning = line.page_top and line.indent <= row.indent
        return repeats_title or turning or line.number in self.repeated or bool(CONTINUED.search(line.text))

    def _between(self, gap: list[Line], before: Draft | None, after: Draft | None) -> None:
        if after is not None:
            gap = self._take_label(gap, after)
        if before is not None:
            gap = self._take_tail(gap, before, after is not None and after.label is None)
        rest = self._lists(gap)
        if after is not None:
            self._take_heading(rest, after)
        self.unused += [line for line in rest if line.kind not in ("blank", "heading")]

    def _take_label(self, gap: list[Line], draft: Draft) -> list[Line]:
        at = len(gap) - 1
        while at >= 0 and gap[at].kind in ("blank", "furniture"):
            at -= 1
        if at < 0 or gap[at].kind not in ("words", "title"):
            return gap
        line = gap[at]
        if (
            line.text.lower() in TEXT_WORDS
            and line.kind == "words"
            and at
            and is_roll_label(gap[at - 1].raw or "?")
        ):
            return self._take_label(gap[:at] + gap[at + 1 :], draft)  # a web page's cells come a line each
        if line.kind == "words":
            first, _, rest = " ".join(line.text.split()).partition(" ")
            if title := dice_title(line.text):
                line.dice, line.text = (
                    title[0],
                    re.sub(r"(?i)^(on|for) (this|the) (table|following).*", "", title[1]),
                )
            elif first.lower() in ROLL_WORDS and rest.lower() in TEXT_WORDS:
                line.text = ""
            else:
                return gap
        draft.label, draft.dice = line, line.dice
        return gap[:at] + gap[at + 1 :]

    def _take_tail(self, gap: list[Line], draft: Draft, wants_title: bool) -> list[Line]:
        """The end of the last row, if it ran over."""
        row, done = draft.rows[-1], 0
        filled = [(at, line) for at, line in enumerate(gap) if line.kind != "blank"]
        for at, line in filled:
            if line.kind != "words" or (row.gridded and not (at == done and line.text[0].islower())):
                break
            is_next_title = wants_title and line is filled[-1][1]
            hangs = line.indent > row.indent + 1 and not (line.page_top or line.text.isupper())
            unfinished = not row.text.endswith((".", "!", "?")) and len(row.text) >= FULL_LINE
            lower = line.text[0].islower() and not (row.text[:1].islower() and at > done)
            runs_on = at == done and (hangs or (unfinished and not is_next_title))
            if row.text and (self._intrudes(line, row, draft) or not (lower or runs_on)):
                break
            if is_next_title and row.text[:1].islower() and not hangs:
                break
            _join(row, line, draft)
            done = at + 1
        return gap[done:]

    def _take_heading(self, rest: list[Line], draft: Draft) -> None:
        """Markdown's, or else the nearest line that looks like one. It is taken out of the rest."""
        headed = any(line.kind == "heading" for line in rest)
        chosen = None
        for line in reversed(rest):
            if line.kind == "heading":
                break
            marked = line.text.startswith("**") and line.text.rstrip(":").endswith("**")
            if _is_title(line) and not is_furniture(line) and (marked or not headed):
                chosen = line
                break
        if chosen is not None and (draft.label is None or draft.label.gridded or not name_in(draft.label)):
            rest[:] = [line for line in rest if line is not chosen]
            chosen.dice, chosen.text = dice_title(chosen.text) or ("", chosen.text)
            draft.heading = chosen
        else:
            draft.heading = self.heading
        if draft.heading is None and self.drafts and draft.label and draft.label.sure:
            draft.heading = self.drafts[-1].heading  # another column of the same grid
        draft.dice = draft.dice or (draft.heading.dice if draft.heading else "")

    def _lists(self, gap: list[Line]) -> list[Line]:
        """Makes tables of any bare lists, and returns the other lines."""
        rest: list[Line] = []
        for title, body in self._sections(gap):
            if title and title.kind == "heading":
                self.heading = title
            if (title or body) and (draft := self._list(title, body, rest)):
                self.drafts.append(draft)
            else:
                rest += [title, *body] if title else body
        return rest

    def _sections(self, gap: list[Line]) -> list[tuple[Line | None, list[Line]]]:
        sections: list[tuple[Line | None, list[Line]]] = [(None, [])]
        apart = True
        for at, line in enumerate(gap):
            title, body = sections[-1]
            if line.kind == "blank":
                apart = True
                continue
            if line.kind in ("heading", "title") or (
                line.kind == "words"
                and (apart or line.text.endswith(":"))
                and self._opens_list(gap, at, title, body)
            ):
                sections.append((line, []))
            else:
                body.append(line)
            apart = False
        return sections

    def _opens_list(self, gap: list[Line], at: int, title: Line | None, body: list[Line]) -> bool:
        line = gap[at]
        if not _is_title(line):
            return False
        kinds = [each.kind for each in gap[at + 1 : at + 5]]
        coming = next((kind for kind in kinds if kind != "blank"), None)
        if coming not in ("item", "words"):
            return False
        if found := _list_title(line):
            line.dice, line.text = found
            return True
        if coming == "item":
            return not (title and title.kind == "heading" and not body)
        if self.numbered:
            return False
        alone = kinds[0] == "blank" and [kind for kind in kinds if kind != "blank"][:2] == ["words"] * 2
        alone = alone and ("words", "words") in pairwise(kinds)
        return line.text.endswith(":") or (alone and (title is not None) == bool(body))

    def _list(self, title: Line | None, body: list[Line], rest: list[Line]) -> Draft | None:
        draft = Draft([], self.heading, dice=title.dice if title else "")
        if title and title.kind != "heading":
            draft.label = title
            if title.gridded and rest and _is_title(rest[-1]):
                draft.heading = rest.pop()
        if sum(line.kind == "item" for line in body) > max(1, 0 if self.numbered else len(body) // 4):
            for line in body:
                if line.kind == "item":
                    draft.rows.append(line)
                elif draft.rows and line.number == max([draft.rows[-1].number, *draft.wrapped[-1:]]) + 1:
                    _join(draft.rows[-1], line, draft)
                else:
                    self.unused.append(line)
            return draft
        if len(body) == 1 and not self.numbered and body[0].text.count(",") > 1 and body[0].text[-1] != ".":
            return _comma_list(body[0], draft)
        listed = all(len(line.text) <= SHORT_ITEM for line in body) and not all(
            line.text.endswith(".") for line in body
        )
        listed = listed and len(body) > 2 and body[-1].number - body[0].number < len(body)
        if self.numbered and not (
            title and ((draft.dice and len(body) > 1 and title.kind != "heading") or listed)
        ):
            return None
        if not body or (len(body) == 1 and body[0].kind != "item" and not draft.dice):
            return None
        if body[0].text.lower() in TEXT_WORDS | {"name"} and len(body) > 2 and not draft.label:
            self.unused.append(body.pop(0))  # the heading of a lone column
        for line in body:
            if line.kind == "furniture":
                pages.demote(line)
            if draft.rows and line.indent > draft.rows[-1].indent + 1 and line.text[0].islower():
                _join(draft.rows[-1], line, draft)
            else:
                draft.rows.append(line)
        return draft


def _comma_list(line: Line, draft: Draft) -> Draft:
    name, colon, items = line.text.partition(": ")
    if colon and "," not in name:
        draft.dice, name = dice_title(name) or (draft.dice, name)
        draft.label = Line(line.number, "title", name)
    else:
        items = line.text
    draft.rows = [Line(line.number, "item", each) for each in items.split(",")]
    return draft


def _join(row: Line, line: Line, draft: Draft) -> None:
    if row.text:
        draft.wrapped.append(line.number)
    words = row.note or row.text
    if len(words) > LONGEST_ROW:
        raise InputError(
            f"a row runs to more than the limit of {LONGEST_ROW:,} characters.", None, row.number
        )
    broken = words[-1:] == "\xad" or (words[-1:] == "-" and words[-2:-1].isalpha() and line.raw[:1].islower())
    words = words[:-1] + line.raw if broken else f"{words} {line.raw}".lstrip()
    if row.note:
        row.note = words
    else:
        row.text = words
