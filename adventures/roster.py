"""The shipped characters, by their tags."""

import re
from functools import cache

from adventures import SHEETS

HERO = "hero"


@cache
def tags() -> dict[str, list[str]]:
    """By the name that finds the sheet. Reading every sheet in full would take a second."""
    lines = {
        file.stem: re.search(r"^tags: \[(.*)\]", file.read_text(encoding="utf-8"), re.MULTILINE)
        for file in sorted(SHEETS.glob("*.yaml"))
    }
    return {name: line[1].split(", ") if line else [] for name, line in lines.items()}


def heroes() -> list[str]:
    return [name for name, own in tags().items() if HERO in own]


def hero_for(seed: int) -> str:
    return heroes()[seed % len(heroes())]
