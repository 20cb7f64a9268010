"""Running `solo` as a player would."""

import io
import shlex
import sys

import pytest

from solo.cli.app import main

EMBER = """\
name: Ember
pl: 10
stats: {accuracy: 8, force: 12}
powers:
  Flame Jet: Attack (Contact/Energy; Injury Tree; Increased Range, Brutal)
"""


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def solo(monkeypatch, capsys, tmp_path):
    """Runs a command in a scratch folder, and returns its exit code, output and errors.

    `typed` is a list of lines, or words that are a line each. A `person` types them at a terminal.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    (tmp_path / "ember.yaml").write_text(EMBER)

    def run(line, typed="", person=False, rows=200):
        lines = typed.split() if isinstance(typed, str) else typed
        monkeypatch.setenv("LINES", str(rows))
        monkeypatch.setattr(sys, "argv", ["solo", *shlex.split(line)])
        monkeypatch.setattr(
            sys, "stdin", (Keyboard if person else io.StringIO)("".join(f"{each}\n" for each in lines))
        )
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run
