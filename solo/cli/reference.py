"""`solo rules` and `solo cost`."""

import shutil
import textwrap

from engine.combat.hooks import RuleError
from engine.rules.glossary import glossary
from engine.sheets.errors import InputError, explain, suggest
from engine.sheets.source import tidy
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
                    "status": "runs",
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
    from engine.sheets.costs import price_trait

    try:
        items = price_trait(notation)
    except RuleError as error:
        raise InputError(explain(error)) from None
    pp, vp = sum(item.pp for item in items), sum(item.vp for item in items)
    if as_json:
        print_json({"pp": pp, "vp": vp})
        return
    print(f"{vp} VP" if vp else f"{pp} PP")
    for item in items if len(items) > 1 else []:
        print(f"  {item.pp:3} {item.name}")
