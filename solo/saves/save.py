"""One game's save: a SQLite database, changed only in whole transactions and read a little at a time."""

import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path

from engine.combat.state import Event
from solo.saves import migration
from solo.saves.file import (
    DAMAGED,
    GONE,
    UNCHANGED,
    Lock,
    SaveError,
    connect,
    distrusting,
    explaining,
    is_empty,
)
from solo.saves.packing import fetch, holds, seal, unseal
from solo.saves.records import Card, Note, Step
from solo.saves.tables import APPLICATION_ID, FORMAT, SCHEMA, read_steps, write_steps
from solo.stories import Setup

SETUP = "setup"  # its key on the shelf
OVERTAKEN = "has been played on in another window. Open it again to carry on."
TAKEN = "already exists, and is never overwritten. Choose another name."
ALL = -1  # as a LIMIT


class Save:
    """Whatever goes wrong with it is raised as a SaveError, and leaves it as it was."""

    def __init__(self, file: Path, in_memory: bool = False) -> None:
        self.file = file
        self.revision: int | None = None  # changes with every write, so that a second writer is noticed
        self._memory = connect(None) if in_memory else None
        self._lock: Lock | None = None

    def exists(self) -> bool:
        with explaining(self.file):
            return self.file.exists() and not is_empty(self.file)

    def close(self) -> None:
        """Lets other processes play it."""
        self._lock = None

    # Transactions

    @contextmanager
    def _transaction(self, writing: bool, create: bool = False) -> Iterator[sqlite3.Connection]:
        with explaining(self.file, writing):
            if not (self._memory or create or self.file.exists()):
                raise SaveError(GONE, self.file)
            opened = nullcontext(self._memory) if self._memory else closing(connect(self.file, create))
            with opened as database, database:
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield database

    @contextmanager
    def _reading(self, history: bool = True) -> Iterator[sqlite3.Connection]:
        """History is only good while nobody else has written."""
        with self._transaction(False) as database, distrusting(self.file):
            self._check(database, history)
            yield database

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        first = self.revision is None
        if first and not self._memory:
            with explaining(self.file, True):
                self.file.parent.mkdir(parents=True, exist_ok=True)
            self._lock = Lock.on(self.file)
        revision = secrets.randbits(62)
        with self._transaction(True, first) as database:
            if not first:
                self._check(database, True)
            elif database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise SaveError(TAKEN, self.file, final=True)
            if first or _is_old(database):
                for statement in ["DROP TABLE IF EXISTS game", "DROP TABLE IF EXISTS steps", *SCHEMA]:
                    database.execute(statement)
            yield database
            database.execute("UPDATE game SET revision = ?", [revision])
        self.revision = revision

    def _check(self, database: sqlite3.Connection, history: bool) -> None:
        if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise SaveError(f"is not a Solo Supers save. {UNCHANGED}", self.file, final=True)
        if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
            raise SaveError("was saved by a newer Solo Supers. Upgrade to open it.", self.file, final=True)
        # SQLite takes a last page that has been cut short for a whole one.
        size = database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if not self._memory and self.file.stat().st_size < size.fetchone()[0]:
            raise SaveError(DAMAGED, self.file)
        if history and self.revision is not None and self._revision(database) != self.revision:
            raise SaveError(OVERTAKEN, self.file, final=True)

    def _revision(self, database: sqlite3.Connection) -> int:
        match database.execute("SELECT revision FROM game").fetchall():
            case [(int(revision),)]:
                return revision
        raise SaveError(DAMAGED, self.file)

    # What anyone may ask

    def setup(self) -> Setup:
        with self._reading(False) as database:
            if _is_old(database):
                return migration.setup(database)
            return Setup.model_validate_json(fetch(database, "shelf", SETUP))

    def card(self) -> Card:
        with self._reading(False) as database:
            if _is_old(database):
                return migration.card(database, datetime.fromtimestamp(self.file.stat().st_mtime, UTC))
            return Card.model_validate(
                unseal("card", database.execute("SELECT card FROM game").fetchone()[0])
            )

    def finished(self) -> bool:
        return self.card().finished

    def copy(self) -> "Save":
        """In memory, where it can be played on with no effect on this one."""
        copy = Save(self.file, in_memory=True)
        assert copy._memory is not None
        with self._reading() as database:
            copy.revision = self._revision(database)
            database.backup(copy._memory)
        return copy

    def copy_to(self, file: Path) -> "Save":
        copy = self.copy()._memory
        assert copy is not None
        with explaining(file, True):
            copy.execute("VACUUM")
            file.parent.mkdir(parents=True, exist_ok=True)
            try:
                file.touch(exist_ok=False)
            except FileExistsError:
                raise SaveError(TAKEN, file) from None
            try:
                with closing(connect(file)) as database:
                    copy.backup(database)
            except sqlite3.Error:
                file.unlink()
                raise
        return Save(file)

    # For the Game that plays it

    def claim(self) -> None:
        """Finds out now, rather than at the first answer, whether it can be played on."""
        self.revision = None
        with self._reading() as database:
            if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise SaveError(DAMAGED, self.file)
        self._lock = None if self._memory else Lock.on(self.file)
        with self._transaction(True) as database:
            self.revision = self._revision(database)
            database.execute("UPDATE game SET revision = 0")
            database.rollback()

    def migrated(self) -> tuple[list[Step], dict[str, str]] | None:
        """Of an older format: its steps and shelf in this one. The next write replaces it with them."""
        with self._reading() as database:
            return migration.history(database) if _is_old(database) else None

    def write(self, setup: Setup, card: Card, steps: list[Step], shelf: Mapping[str, str]) -> None:
        """The steps replace any from the first of them on."""
        with self._writing() as database:
            if not database.execute("SELECT 1 FROM shelf WHERE key = ?", [SETUP]).fetchone():
                shelf = {SETUP: setup.model_dump_json(exclude_defaults=True), **shelf}
            for key, text in shelf.items():
                if not holds(database, "shelf", key):
                    database.execute("REPLACE INTO shelf VALUES (?, ?)", [key, seal(key, text)])
            write_steps(database, steps)
            told = steps[-1].told + len(steps[-1].events)
            database.execute("UPDATE notes SET told = :end WHERE told > :end", {"end": told})
            database.execute("UPDATE game SET card = ?", [seal("card", card.model_dump(mode="json"))])

    def shelved(self, key: str) -> str:
        with self._reading(False) as database:
            return str(fetch(database, "shelf", key))

    def latest(self, count: int = ALL) -> list[Step]:
        """Whole, and oldest first."""
        with self._reading() as database:
            steps = list(read_steps(database, "ORDER BY number DESC LIMIT ?", count, whole=True))[::-1]
            first = 0 if count == ALL else steps[0].number
            if steps[-1].snapshot is None or steps[-1].number - first + 1 != len(steps):
                raise SaveError(DAMAGED, self.file)
            return steps

    def step(self, number: int) -> Step | None:
        with self._reading() as database:
            return next(read_steps(database, "WHERE number = ?", number, whole=True), None)

    def marked(self, mark: str, count: int | None, last: int) -> list[Step]:
        """Those with this mark up to step `last`, newest first, without their snapshots."""
        clauses = f"WHERE {mark} AND number <= ? ORDER BY number DESC LIMIT ?"
        with self._reading() as database:
            return list(read_steps(database, clauses, last, ALL if count is None else count))

    def events(self, since: int, before: Step) -> list[Event]:
        runs = []
        told = before.told
        with self._reading() as database:
            for step in read_steps(database, "WHERE number < ? ORDER BY number DESC", before.number):
                if told <= since or step.told + len(step.events) != told:
                    break
                told = step.told
                runs.append(step.events[max(0, since - told) :])
        if told > since:
            raise SaveError(DAMAGED, self.file)
        return [event for run in reversed(runs) for event in run]

    # Notes

    def notes(self, count: int | None) -> list[Note]:
        query = "SELECT number, told, body FROM notes ORDER BY number DESC LIMIT ?"
        with self._reading() as database:
            rows = database.execute(query, [ALL if count is None else count]).fetchall()
            return [Note(number, **unseal("note", body), told=int(told)) for number, told, body in rows[::-1]]

    def add_note(self, text: str, scene: str, told: int) -> None:
        with self._writing() as database:
            body = seal("note", {"text": text, "scene": scene})
            database.execute("INSERT INTO notes (told, body) VALUES (?, ?)", [told, body])

    def remove_note(self, number: int) -> bool:
        with self._writing() as database:
            return database.execute("DELETE FROM notes WHERE number = ?", [str(number)]).rowcount > 0


def _is_old(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA user_version").fetchone()[0] < FORMAT)
