"""Switches each rule outside the core off in turn, and reports any whose own tests do not notice.

`python -m tests.prove WORD...` tries only the rules whose ids contain one of the words.
"""

import sys

import pytest
from _pytest.runner import runtestprotocol

from adventures.rulebook import glossary
from engine.combat.hooks import JUDGED, RUNS
from tests import scripted


class Prover:
    """Takes the place of pytest's own loop, so that the tests are collected only once."""

    def __init__(self, words):
        self.entries = [
            entry
            for entry in glossary().values()
            if entry.status in (RUNS, JUDGED) and (not words or any(word in entry.id for word in words))
        ]
        self.faults = None

    def pytest_runtestloop(self, session):
        marked = {}
        for item in session.items:
            for mark in item.iter_markers("rule"):
                for key in mark.args:
                    marked.setdefault(key, []).append(item)
        self.faults = [f"{key}: marks a test, but is not a rule" for key in marked if key not in glossary()]
        for entry in self.entries:
            if entry.id not in marked:
                self.faults.append(f"{entry.id}: no test is marked with it")
            elif not entry.core and not any(self.needs(item, entry.id) for item in marked[entry.id]):
                self.faults.append(f"{entry.id}: its tests pass without it")
        return True

    def needs(self, item, key):
        return not self.passes(item, [key]) and self.passes(item, [])

    def passes(self, item, off):
        scripted.SWITCHED_OFF[:] = off
        return all(report.passed for report in runtestprotocol(item, log=False))


def main():
    prover = Prover(sys.argv[1:])
    code = pytest.main(["-qq", "--tb=no", "-p", "no:cacheprovider", "-m", "rule", "tests"], plugins=[prover])
    if code or prover.faults is None:
        sys.exit("The tests could not be collected.")
    proved = len(prover.entries) - len(prover.faults)
    print(*prover.faults, f"{proved} of {len(prover.entries)} rules are proved to run.", sep="\n")
    sys.exit(1 if prover.faults else 0)


if __name__ == "__main__":
    main()
