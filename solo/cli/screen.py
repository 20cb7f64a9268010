"""Printing to the terminal and reading from it. Players' names and text are never treated as markup."""

import sys
from collections.abc import Iterable, Sequence
from typing import Protocol

from rich.columns import Columns
from rich.console import Console
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from adventures.script.adventure import Adventure
from engine.sheets.sheet import Sheet
from engine.sheets.source import CONTROLS
from solo.narration import Line

WIDEST = 100
LONGEST_LINE = 1000
# A line's style: how it looks, how far it is indented, and whether a blank line comes first.
LOOKS = {
    "story": ("", 0, True),
    "lesson": ("cyan", 2, True),
    "complication": ("magenta", 0, True),
    "news": ("magenta", 2, True),
    "turn": ("bold", 0, True),
    "choice": ("", 2, False),
    "picked": ("italic", 2, True),
    "roll": ("dim", 4, False),
    "result": ("", 4, False),
    "harm": ("yellow", 4, False),
    "blow": ("bold red", 4, False),
    "points": ("green", 2, False),
    "purse": ("green", 0, False),
    "outcome": ("bold green", 0, True),
    "gm": ("cyan", 2, False),
    "proposal": ("bold", 0, False),
    "reactions": ("green", 2, False),
    "refusal": ("yellow", 2, False),
    "notice": ("bold", 0, True),
}
PREFIXES = {"lesson": "Tip: ", "proposal": "Plan: "}
RULES = {"episode": ("=", "bold magenta"), "scene": ("-", "bold"), "round": ("-", "dim")}


class Shown(Protocol):
    """A line of a menu."""

    @property
    def label(self) -> str: ...

    @property
    def note(self) -> str: ...

    @property
    def cost(self) -> str: ...


class Screen:
    def __init__(self, to_stderr: bool) -> None:
        self.console = Console(stderr=to_stderr, markup=False, highlight=False, emoji=False)
        self.console.width = min(self.console.width, WIDEST)

    def say(self, text: str, style: str = "notice") -> None:
        self.show([Line(style, text)])

    def show(self, lines: Iterable[Line]) -> None:
        with self.console:
            for line in lines:
                self._line(line)

    def _line(self, line: Line) -> None:
        if line.style in RULES:
            characters, look = RULES[line.style]
            self.console.print()
            self.console.print(Rule(Text(line.text, look), characters=characters, style=look))
            return
        look, indent, spaced = LOOKS[line.style]
        text = Text(PREFIXES.get(line.style, "") + line.text, look)
        if line.aside:
            text.append(f" - {line.aside}", "dim italic")
        if spaced:
            self.console.print()
        for at, row in enumerate(text.wrap(self.console, self.console.width - indent - 2)):
            row.rstrip()
            hanging = 2 if at and not spaced else 0
            self.console.print(Text(" " * (indent + hanging)) + row)

    def options(self, items: Sequence[Shown], prefix: str = "") -> None:
        table = Table.grid(padding=(0, 1))
        table.add_column(justify="right", style="bold cyan", min_width=3)
        table.add_column()
        for at, item in enumerate(items, 1):
            number = f"{prefix}{at}"
            row = Text.assemble(item.label, (f" ({item.cost})" if item.cost else "", "green"))
            if len(row) + len(item.note) + 8 <= self.console.width:
                table.add_row(number, row.append(f" [{item.note}]" if item.note else "", "dim"))
            else:
                table.add_row(number, row)
                if item.note:
                    table.add_row("", Padding(Text(f"[{item.note}]", "dim"), (0, 0, 0, 2)))
        self.console.print(table)

    def in_a_row(self, items: Sequence[Shown]) -> None:
        cells = [
            Text.assemble(
                (f"{number} ", "bold cyan"), item.label, (f" [{item.note}]" * bool(item.note), "dim")
            )
            for number, item in enumerate(items, 1)
        ]
        self.console.print(Padding(Columns(cells, padding=(0, 3)), (0, 0, 0, 2), expand=False))

    def help(self, rows: list[tuple[str, str]]) -> None:
        """A row with no explanation is a heading."""
        table = Table.grid(padding=(0, 2))
        for keys, meaning in rows:
            table.add_row(Text(f"  {keys}", "cyan") if meaning else Text(keys, "bold"), Text(meaning))
        self.console.print(table)

    def read(self, prompt: str, exactly: bool = False) -> str:
        """In small letters, unless `exactly`. Raises EOFError when the input runs out."""
        self.console.print(Text(f"{prompt} > ", "bold cyan"), end="")
        answer = " ".join(CONTROLS.sub(" ", input()[:LONGEST_LINE]).split())
        if not sys.stdin.isatty():
            self.console.print(answer)
        return answer if exactly else answer.lower()

    def pick_hero(self, adventure: Adventure, heroes: list[Sheet]) -> Sheet:
        self.show(
            [Line("episode", adventure.name), Line("story", adventure.about), Line("notice", "Who are you?")]
        )
        table = Table.grid(padding=(0, 1))
        for number, hero in enumerate(heroes, 1):
            table.add_row(Text(f"{number:3}", "bold cyan"), Text(hero.name, "bold"), hero.about)
        self.console.print(table)
        names = {
            key: hero for number, hero in enumerate(heroes, 1) for key in (str(number), hero.name.lower())
        }
        while True:
            answer = self.read(f"1-{len(heroes)}, or Enter for {heroes[0].name}") or "1"
            if answer in ("q", "quit"):
                raise SystemExit(0)
            if answer in names:
                return names[answer]
