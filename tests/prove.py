"""Switches each rule outside the core off in turn, and reports any whose own tests do not notice.

`python -m tests.prove N` tries only every Nth rule.
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count

from pytest import ExitCode

from engine.rules.registry import all_rules

VERDICTS = {
    ExitCode.OK: "its tests pass without it",
    ExitCode.NO_TESTS_COLLECTED: "no test is marked with it",
}


def fault(key):
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-qx",
        "-p",
        "no:cacheprovider",
        "tests/engine",
        "--without",
        key,
    ]
    code = subprocess.run(command, capture_output=True).returncode
    return None if code == ExitCode.TESTS_FAILED else f"{key}: {VERDICTS.get(code, 'pytest could not run')}"


def main():
    every = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    keys = [key for key, rule in all_rules().items() if not rule.core][::every]
    with ThreadPoolExecutor(cpu_count()) as pool:
        faults = list(filter(None, pool.map(fault, keys)))
    print(*faults, f"{len(keys) - len(faults)} of {len(keys)} rules are proved to run.", sep="\n")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
