"""Loading, while the player reads, what a later answer would otherwise have to wait for."""

import gc
import sys
from collections.abc import Iterator
from importlib import import_module
from select import select

from adventures import SHEETS, casting, sequels
from adventures.generator import cast, read_ahead
from oracles import tables

PATIENCE = 0.2  # seconds at a question before any is begun, so that quick answers are never held up


def chores() -> Iterator[object]:
    """Each is short, and only fills a cache."""
    yield import_module("networkx")
    yield import_module("rapidfuzz")
    yield from map(tables.table, tables.shipped())
    yield casting.archetypes()
    yield from read_ahead()
    yield from map(sequels.written, sequels.shipped())
    yield from (cast.shipped(file.stem) for file in SHEETS.glob("*.yaml"))


def while_waiting(work: Iterator[object]) -> None:
    """Until a line has been typed. Where the keyboard cannot be watched, as on Windows, none is done."""
    try:
        wait = PATIENCE
        while not select([sys.stdin], [], [], wait)[0] and next(work, None) is not None:
            gc.freeze()  # it is kept for good, so the collector need never go through it
            wait = 0
    except (OSError, ValueError):
        return
