"""The tables of the current format, and steps as their rows."""

import sqlite3
from collections.abc import Iterator

from solo.saves.packing import Parts, seal, unseal
from solo.saves.records import Step, Tally
from solo.table import Answer

FORMAT = 3
APPLICATION_ID = 0x534F4C4F  # "SOLO"
ANSWERED, RULED, OPENS = "answered", "ruled", "opens"  # columns by which steps are looked up
SCHEMA = [
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE game (revision INTEGER, card BLOB)",
    "CREATE TABLE shelf (key TEXT PRIMARY KEY, body BLOB)",
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, told INTEGER, answered INTEGER, ruled INTEGER,"
    " opens INTEGER, body BLOB)",
    *(f"CREATE INDEX {mark} ON steps (number) WHERE {mark}" for mark in (ANSWERED, RULED, OPENS)),
    "CREATE TABLE parts (key INTEGER PRIMARY KEY, step INTEGER, body BLOB)",
    "CREATE INDEX owners ON parts (step)",
    "CREATE TABLE notes (number INTEGER PRIMARY KEY AUTOINCREMENT, told INTEGER, body BLOB)",
    "CREATE INDEX places ON notes (told)",
    "INSERT INTO game VALUES (0, NULL)",
]


def write_steps(database: sqlite3.Connection, steps: list[Step]) -> None:
    """In place of any from the first of them on."""
    database.execute("DELETE FROM steps WHERE number >= ?", [steps[0].number])
    database.execute("DELETE FROM parts WHERE step >= ?", [steps[0].number])
    parts = Parts(database)
    for step in steps:
        body: list[object] = [step.events]
        if step.snapshot is not None:
            snapshot = {
                "story": parts.put_sections(step.snapshot["story"], step.number),
                "streams": [step.snapshot["streams"]],
            }
            answers = [[each.question, each.value, each.asked, each.note] for each in step.answers]
            body += [answers, vars(step.before), step.opens, snapshot]
        row = [step.number, step.told, int(step.is_answered), int(step.is_ruled), int(bool(step.opens))]
        database.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", [*row, seal(row, body)])


def read_steps(
    database: sqlite3.Connection, clauses: str, *values: int, whole: bool = False
) -> Iterator[Step]:
    """Unless `whole`, without their snapshots."""
    parts = Parts(database)
    for *row, blob in database.execute(f"SELECT * FROM steps {clauses}", values):
        events, *rest = unseal(row, blob)
        step = Step(None, [], events, *row[:2])
        if rest:
            answers, before, step.opens, snapshot = rest
            step.answers = [Answer(*each) for each in answers]
            step.before = Tally(**before)
            if whole:
                step.snapshot = {key: parts.get(ref) for key, ref in snapshot.items()}
        yield step
