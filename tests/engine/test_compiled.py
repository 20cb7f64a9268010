"""The compiled engine must be the same game as its source, and must never outlive it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine import COMPILED
from engine.compiled import STAMP

ROOT = Path(__file__).parents[2]
needs_build = pytest.mark.skipif(not COMPILED, reason="the engine is running interpreted")
FIGHTS = """
import hashlib, json, engine
from solo.game import Game
from solo.stories import Setup
from tests import builds
games = [Game.start(Setup(seed=seed, encounter=builds.encounter(seed)), auto=True) for seed in range(1, 13)]
print(engine.COMPILED, hashlib.sha256(json.dumps([game.events() for game in games]).encode()).hexdigest())
"""
PRICE = """
import engine, engine.rules.points.surges, ai.agents.table
print(engine.COMPILED, engine.rules.points.surges.NEGATE_PRICE, ai.agents.table.__file__.endswith(".py"))
"""


def python(code, folder, **environment):
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


@pytest.fixture
def copy(tmp_path):
    for package in ("engine", "ai"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path


@needs_build
def test_one_seed_gives_one_fight_compiled_or_interpreted():
    compiled, digest = python(FIGHTS, ROOT)
    assert compiled == "True"
    assert python(FIGHTS, ROOT, SOLO_INTERPRETED="1") == ["False", digest]


@needs_build
def test_editing_one_file_retires_the_whole_build(copy):
    assert python(PRICE, copy) == ["True", "30", "False"]
    source = copy / "engine/rules/points/surges.py"
    source.write_text(source.read_text().replace("NEGATE_PRICE: Final = 30", "NEGATE_PRICE: Final = 31"))
    assert python(PRICE, copy) == ["False", "31", "True"]


def test_modules_left_by_an_unfinished_build_are_not_used(copy):
    (copy / "engine" / STAMP).unlink(missing_ok=True)
    assert python(PRICE, copy) == ["False", "30", "True"]
