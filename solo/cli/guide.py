"""The guided builder: a few questions, and then one change a line, with the bill after each."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from adventures.casting import archetypes
from engine.combat.hooks import MISSING, RuleError
from engine.core.ranks import RANKS
from engine.core.traits import MEASURES, SKILLS, STATS
from engine.core.words import tidy
from engine.rules.notation.purchases import GROUPS, LIMIT, MODIFIER
from engine.rules.registry import named
from engine.sheets.costs import itemise
from engine.sheets.drafting import Draft, with_trait, without
from engine.sheets.errors import InputError, explain
from engine.sheets.sheet import Sheet
from solo.cli import building, reference
from solo.cli.checking import bill_lines
from solo.cli.output import known, seed_or_new

T = TypeVar("T")
BLANK = "blank"
NUMBERS = {
    name: key
    for key, names in (("stats", STATS), ("measures", MEASURES), ("skills", SKILLS))
    for name in names
}
LISTS = {**GROUPS, "extras": ("extra.", "option.area-"), "flaws": MODIFIER[1:2], "limits": LIMIT}
HELP = f"""Type one change a line:
  force 12                              set a stat, a measure or a skill
  Flight                                add an advantage, a utility or a feature
  Sting: Attack (Injury Tree; Brutal)   add or replace a power
  Tricks > Net: Attack (Restraining)    put it in an array
  stance Power Attack                   start fights in a stance
  drop Sting                            take something off
  ? brutal                              look up a rule
  list extras                           or: {", ".join(name for name in LISTS if name != "extras")}
  show, undo, help, done, quit"""


def _level(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 3 and int(text) <= 40):
        raise InputError("the PL is a whole number from 0 to 40.")
    return int(text)


def _name(text: str) -> str:
    if not (1 <= len(text) <= 60 and text.isprintable()):
        raise InputError("a name is from 1 to 60 characters long.")
    return text


class Guide:
    def __init__(self, file: Path | None) -> None:
        self.file = file
        self.drafts: list[Draft] = []

    def run(self, name: str | None, pl: int | None, rank: str | None) -> None:
        try:
            self._begin(name, pl, rank)
            while self._obey(input("> ").strip()):
                pass
        except (EOFError, KeyboardInterrupt):
            print(
                "\nNot saved." + (f" So far:\n\n{building.as_yaml(self.drafts[-1])}" if self.drafts else "")
            )

    def _ask(self, question: str, default: str, read: Callable[[str], T]) -> T:
        while True:
            try:
                return read(input(f"{question} [{default}]: ").strip() or default)
            except InputError as error:
                print(error)

    def _begin(self, name: str | None, pl: int | None, rank: str | None) -> None:
        name = name or self._ask("Name", "Nameless", _name)
        pl = self._ask("Power Level", "10", _level) if pl is None else pl
        rank = (
            known(rank, "a rank", RANKS)
            if rank
            else self._ask(f"Rank ({', '.join(RANKS)})", "major", lambda word: known(word, "a rank", RANKS))
        )
        print(*(f"  {kind:12} {each.about}" for kind, each in archetypes().items()), sep="\n")
        start = self._ask(
            "Start from an archetype, or blank",
            BLANK,
            lambda word: known(word, "an archetype", [*archetypes(), BLANK]),
        )
        blank = {"name": name, "pl": pl, "rank": rank}
        self.drafts = [
            blank if start == BLANK else building.random_sheet(start, pl, rank, seed_or_new(None), name)
        ]
        self._show()
        print(HELP)

    def _obey(self, line: str) -> bool:
        """Returns whether to go on."""
        word, _, rest = line.partition(" ")
        word = word.lower()
        try:
            if word == "quit":
                raise EOFError
            if word == "done":
                self._finish()
                return False
            if word in ("help", "?", "") and not rest:
                print(HELP)
            elif line.startswith("?"):
                reference.rules(line[1:].strip(), False)
            elif word == "list":
                rules = named(*LISTS[known(rest, "a list", LISTS)]).values()
                print(", ".join(sorted(rule.name for rule in rules if rule.status != MISSING)))
            elif word == "show":
                self._show()
            elif word == "undo":
                self.drafts = self.drafts[:-1] or self.drafts
                self._total()
            else:
                self._change(self._changed(line, word, rest))
        except RuleError as error:
            print(explain(error))
        except ValidationError as invalid:
            print(invalid.errors()[0]["msg"])
        except InputError as error:
            print(error)
        return True

    def _changed(self, line: str, word: str, rest: str) -> Draft:
        draft = self.drafts[-1]
        if word == "drop":
            return without(draft, rest)
        if word == "stance":
            return draft | {"stance": rest}
        if (match := re.fullmatch(r"(\D+?)[ :=]+(-?[0-9]{1,3})", line)) and tidy(match[1]) in NUMBERS:
            key = NUMBERS[tidy(match[1])]
            return draft | {key: draft.get(key, {}) | {tidy(match[1]): int(match[2])}}
        array, _, line = (part.strip() for part in line.rpartition(">"))
        name, colon, text = (part.strip() for part in line.partition(":"))
        if not colon:
            name, text = line.partition("(")[0].strip().title(), line
        return with_trait(draft, text, name, array)

    def _change(self, draft: Draft) -> None:
        Sheet.model_validate(draft)
        self.drafts.append(draft)
        self._total()

    def _total(self) -> None:
        bill = itemise(Sheet.model_validate(self.drafts[-1]))
        print(f"{bill.pp} of {bill.pp_budget} PP, {bill.vp} of {bill.vp_budget} VP.")
        for problem in bill.problems:
            print(f"  ! {problem}")

    def _show(self) -> None:
        print(building.as_yaml(self.drafts[-1]))
        print(*bill_lines(itemise(Sheet.model_validate(self.drafts[-1]))), sep="\n")

    def _finish(self) -> None:
        draft = self.drafts[-1]
        stem = "-".join(re.findall(r"\w+", draft["name"].lower())) or "character"
        file, self.file = self.file or self._ask("Save as", f"{stem}.yaml", Path), None
        building.save(draft, file)
        print(f"Saved. Try it with: solo play --hero {file}")
