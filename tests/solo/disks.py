"""Ways for a save to go wrong."""

import os
import sqlite3
from contextlib import closing, contextmanager

import pytest

posix = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and resource limits")


def tamper(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(statement)
    return file.read_bytes()


@contextmanager
def disk_holding(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
