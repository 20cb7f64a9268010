"""A game on disk: one SQLite file, changed only in whole transactions."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from engine.combat.state import Event
from engine.sheets.errors import InputError
from solo.orders import Orders
from solo.stories import Setup
from solo.table import Answer

FORMAT = 2  # 1 had no notes on answers, no answers for NPCs and no GM
APPLICATION_ID = 0x534F4C4F  # "SOLO"
SCHEMA = [
    f"PRAGMA application_id = {APPLICATION_ID}",
    "CREATE TABLE game (setup TEXT, orders TEXT, finished INTEGER, revision INTEGER)",
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, snapshot TEXT, answers TEXT, events TEXT)",
]


@dataclass
class Step:
    """One turn, or one beat of a story: the state it began in, and the answers since."""

    snapshot: dict[str, Any] | None  # dropped once the step is over, unless undo could return to it
    answers: list[Answer] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)


class Save:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.revision = 0

    def exists(self) -> bool:
        return self.file.exists() and (self.file.is_dir() or self.file.stat().st_size > 0)

    @contextmanager
    def _open(self, doing: str) -> Iterator[sqlite3.Connection]:
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.file)) as database, database:
                yield database
        except (sqlite3.Error, OSError) as error:
            raise InputError(
                f"cannot be {doing} as a save ({error}). It has not been changed.", self.file
            ) from None

    def _check_format(self, database: sqlite3.Connection) -> None:
        if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise InputError("is not a Solo Supers save. It has not been changed.", self.file)
        if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
            raise InputError("was saved by a newer Solo Supers. Upgrade to open it.", self.file)

    def finished(self) -> bool:
        with self._open("opened") as database:
            self._check_format(database)
            return bool(database.execute("SELECT finished FROM game").fetchone()[0])

    def read(self) -> tuple[Setup, Orders, list[Step]]:
        with self._open("opened") as database:
            self._check_format(database)
            try:
                setup, orders, self.revision = database.execute(
                    "SELECT setup, orders, revision FROM game"
                ).fetchone()
                rows = database.execute("SELECT snapshot, answers, events FROM steps ORDER BY number")
                steps = [
                    Step(
                        json.loads(snapshot),
                        [Answer(*answer) for answer in json.loads(answers)],
                        json.loads(events),
                    )
                    for snapshot, answers, events in rows
                ]
                return Setup.model_validate_json(setup), Orders.model_validate_json(orders), steps
            except (ValidationError, ValueError, TypeError):
                raise InputError("is a damaged save. It has not been changed.", self.file) from None

    def write(
        self, setup: Setup, orders: Orders, steps: list[Step], changed_from: int, finished: bool
    ) -> None:
        with self._open("written") as database:
            database.execute("BEGIN IMMEDIATE")
            if self.revision == 0:
                for statement in SCHEMA:
                    database.execute(statement)
                database.execute(
                    "INSERT INTO game VALUES (?, '', 0, 0)", [setup.model_dump_json(exclude_defaults=True)]
                )
            database.execute(f"PRAGMA user_version = {FORMAT}")
            update = "UPDATE game SET orders = ?, finished = ?, revision = revision + 1 WHERE revision = ?"
            if database.execute(update, [orders.model_dump_json(), finished, self.revision]).rowcount == 0:
                raise InputError(
                    "has been played on in another window. Open it again to carry on.", self.file
                )
            database.execute("DELETE FROM steps WHERE number >= ?", [changed_from])
            rows = [
                (
                    number,
                    *map(
                        json.dumps, (step.snapshot, [astuple(answer) for answer in step.answers], step.events)
                    ),
                )
                for number, step in enumerate(steps[changed_from:], changed_from)
            ]
            database.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", rows)
        self.revision += 1
