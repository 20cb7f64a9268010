"""`solo rules` and `solo cost`."""

import shutil
import textwrap
from dataclasses import asdict

from engine.combat.hooks import RuleError
from engine.core.words import tidy
from engine.rules.glossary import glossary
from engine.sheets.errors import InputError, explain, suggest
from solo.cli.output import print_json


def rules(word: str, as_json: bool) -> None:
    entries = list(glossary().values())
    wanted = tidy(word)
    exact = [entry for entry in entries if wanted in (tidy(entry.name), tidy(entry.id))]
    found = exact or [entry for entry in entries if wanted in tidy(entry.id) or wanted in tidy(entry.name)]
    if not found:
        advice = suggest(word, [entry.name for entry in entries])
        raise InputError(f"'{word}' is not a rule that Solo Supers plays.{advice}")
    if as_json:
        print_json(
            [
                {
                    "id": entry.id,
                    "name": entry.name,
                    "status": entry.status,
                    "summary": entry.summary,
                    "core": entry.core,
                }
                for entry in found
            ]
        )
        return
    width = min(100, shutil.get_terminal_size().columns)
    for entry in found:
        print(f"{entry.name} ({entry.id})")
        print(textwrap.fill(entry.summary, width, initial_indent="  ", subsequent_indent="  "))


def cost(notation: str, as_json: bool) -> None:
    from engine.sheets.quotes import quote

    try:
        quoted = quote(notation)
    except RuleError as error:
        raise InputError(explain(error)) from None
    if as_json:
        print_json(asdict(quoted.price) | {"limit": quoted.limit})
        return
    amounts = [f"{amount} {unit.upper()}" for unit, amount in asdict(quoted.price).items() if amount]
    limit = [f"limit value {quoted.limit}"] if quoted.limit else []
    print(", ".join(amounts + limit) or "Free")
    for name, amount in quoted.parts if len(quoted.parts) > 1 else []:
        print(f"  {amount:3} {name}")
