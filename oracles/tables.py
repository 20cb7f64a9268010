"""Rolling on tables, which nest, and which do not repeat themselves."""

import re
from collections.abc import Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from engine.core.dice import Dice
from engine.core.words import tidy
from engine.sheets.errors import InputError, suggest
from oracles.chance import any_of, by_weight, is_dice, totals
from oracles.table_files import LONGEST, SLOT, Table, read_tables, tables_named

TABLES = Path(__file__).parent / "content" / "tables"
DEEPEST = 10
MOST_DRAWS = 500  # for one result
RESTING = 0.75  # the share of a table that must be seen before a row can come back
FIRST_CARD = ord("0")
# By table, the rows lately drawn: a character each, oldest first.
Decks = dict[str, str]

ARTICLE = re.compile(r"\b(an?) +$", re.IGNORECASE)
SENTENCE_BREAK = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?<!\.\.)[.!?][\"']? +[\"']?$")
VOWEL_SOUND = re.compile(
    r"(?i:(?!eu|ewe|on(?:c?e)\b|uni(?![mn]|de)|u[bfkrstv][aeiou])[aeiou]|h(?:our|onest|ono|eir))"
    r"|8|1[18](?![0-9])|[AEFHILMNORSX](?:[A-Z]{1,2}\b|-)"
)


@cache
def shipped() -> dict[str, Path]:
    """Names are found without parsing, so that a roll reads only the files that it needs."""
    return {
        tidy(name): file
        for file in sorted(TABLES.glob("*.yaml"))
        for name in re.findall(r"^(\w[^:\n]*):", file.read_text("utf-8"), re.MULTILINE)
    }


@cache
def _shipped_file(file: Path) -> dict[str, Table]:
    return read_tables(file)[0]


def table(name: str, own: Mapping[str, Table] | None = None) -> Table:
    """A player's `own` tables come before shipped ones of the same name."""
    key = tidy(name)
    if own and key in own:
        return own[key]
    if key not in shipped():
        raise InputError(f"there is no table called '{name[:60]}'.{suggest(key, [*shipped(), *(own or ())])}")
    return _shipped_file(shipped()[key])[key]


def own_tables(file: Path) -> dict[str, Table]:
    """A player's file, checked throughout, so that a mistake does not wait for an unlucky roll."""
    tables, source = read_tables(file)
    calls: dict[str, list[str]] = {}
    for name, each in tables.items():
        for at, row in enumerate(each.rows):
            for called in tables_named(row.text):
                calls.setdefault(name, []).append(called)
                if called not in tables and called not in shipped():
                    advice = suggest(called, [*tables, *shipped()])
                    raise source.error(f"there is no table called '{called}'.{advice}", [name, "rows", at])
    try:
        TopologicalSorter(calls).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        raise source.error(_circular(circle), circle[:1]) from None
    return tables


def _circular(names: list[str]) -> str:
    return f"these tables roll on each other in a circle: {' > '.join(names)}."


def capitalised(text: str) -> str:
    return re.sub(r"^([\"'(]*)(\w)", lambda match: match[1] + match[2].upper(), text)


def article(words: str) -> str:
    return "an" if VOWEL_SOUND.match(words.lstrip("\"'")) else "a"


def roll(
    name: str,
    dice: Dice,
    decks: Decks | None = None,
    given: Mapping[str, str] | None = None,
    own: Mapping[str, Table] | None = None,
) -> str:
    """A phrase comes back in lower case, to fit in a sentence. `given` fixes what some tables give."""
    return _Roller(dice, {} if decks is None else decks, given or {}, own).draw(name, [])


def fill(text: str, dice: Dice, decks: Decks | None = None, given: Mapping[str, str] | None = None) -> str:
    """Rolls the slots in a text, as if it were a row. Anything that a player wrote goes in `given`."""
    return _Roller(dice, {} if decks is None else decks, given or {}, None).fill(text, [])


class _Roller:
    def __init__(self, dice: Dice, decks: Decks, given: Mapping[str, str], own: Mapping[str, Table] | None):
        self.dice = dice
        self.decks = decks
        self.given = {tidy(name): text for name, text in given.items()}
        self.own = own
        self.draws = 0

    def draw(self, name: str, above: list[str]) -> str:
        key = tidy(name)
        if key in self.given:
            return self.given[key]
        if key in above:
            raise InputError(_circular([*above[above.index(key) :], key]))
        self.draws += 1
        if len(above) >= DEEPEST or self.draws > MOST_DRAWS:
            raise InputError(
                f"'{above[0]}' nests more than {DEEPEST} tables deep, or takes more than {MOST_DRAWS} rolls."
            )
        found = table(name, self.own)
        text = self.fill(found.rows[self._deal(key, found)].text, [*above, key])
        return text.upper() if found.capitals else text

    def _deal(self, key: str, found: Table) -> int:
        rest = 0 if found.repeats else min(len(found.rows) - 1, round(RESTING * len(found.rows) + 0.49))
        resting = self.decks.get(key, "")[-rest:] if rest else ""
        cards = {at: each for at, each in enumerate(found.weights) if chr(FIRST_CARD + at) not in resting}
        at = by_weight(self.dice, cards)
        if rest:
            self.decks[key] = (resting + chr(FIRST_CARD + at))[-rest:]
        return at

    def fill(self, row: str, above: list[str]) -> str:
        text = ""
        for at, part in enumerate(SLOT.split(row)):
            if at % 2:
                text = _joined(text, self._slot(part, above), row.rstrip("\"'").endswith((".", "!", "?")))
            else:
                # A sentence that was rolled has brought its own full stop.
                part = part[1:] if part[:1] == "." and text.endswith((".", "!", "?")) else part
                text += part.replace("\\[", "[").replace("\\]", "]")
            if above and len(text) > LONGEST:
                raise InputError(f"'{above[0]}' gives a result of more than {LONGEST} characters.")
        return text

    def _slot(self, slot: str, above: list[str]) -> str:
        if "|" in slot:
            return any_of(self.dice, slot.split("|")).strip()
        return str(by_weight(self.dice, totals(slot))) if is_dice(slot) else self.draw(slot, above)


def _joined(before: str, words: str, is_sentence: bool) -> str:
    if match := ARTICLE.search(before):
        return before[: match.start() + 1] + article(words)[1:] + " " + words
    opens = SENTENCE_BREAK.search(before) or (is_sentence and not before.strip("\"'"))
    return before + (capitalised(words) if opens else words)
