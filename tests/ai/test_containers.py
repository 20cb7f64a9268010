"""The utility agent switches what helps, and then leaves it alone."""

import pytest

from ai.agents.utility import Utility
from engine.combat.decisions import Table
from engine.combat.rounds import run
from engine.core.dice import stream
from tests.scripted import Scene, sheet

SHIELD = "Immunity (Major Defense; Physical)"
WORDS = ("Switch", "Activate", "Deactivate", "Change", "Retune")


class Watcher(Table):
    def __init__(self):
        self.dice = stream(1, "dice")
        self.taken = []

    def roll(self, request):
        return self.dice.roll(20)

    def choose(self, request):
        option = Utility().choose(request, self.dice)
        if request.actor.name == "Hero":
            self.taken.append(option.label())
        return option


def switches(foe=None, **keys):
    fight = Scene(sheet("Hero", **keys), foe).fight
    fight.table = watcher = Watcher()
    fight.order = []
    run(fight)
    return [label for label in watcher.taken if label.startswith(WORDS)]


@pytest.mark.parametrize(
    ("keys", "taken"),
    [
        ({"powers": {"Gun": "Attack (Brutal 3; Activation [Move])"}}, ["Activate Gun"]),
        ({"utilities": ["Flight (Distracting [Disabled])"]}, []),
        ({"upgrades": {"Rage": {"limits": ["Tiring"], "traits": ["Force +3"]}}}, ["Activate Rage"]),
        ({"arrays": {"A": {"Jab": "Attack (Precise), Speed +9", "Shield": SHIELD}}}, ["Switch to Shield"]),
        ({"arrays": {"A": {"Wings": "Flight", "Might": "Force +1"}}}, ["Switch to Might"]),
        (
            {"arrays": {"A": {"Shape": "Variable (Hawk [Flight], Bear [Resistance +2])"}}},
            ["Change Shape to Bear"],
        ),
    ],
)
def test_it_switches_once(keys, taken):
    assert switches(**keys) == taken


def test_it_retunes_round_an_immunity():
    foe = sheet("Foe", utilities=["Immunity (Major Defense; Fire)", SHIELD])
    assert switches(foe, powers={"Blast": "Attack (Energy; Fire; Variable Descriptor)"}) == [
        "Retune Blast to Cold"
    ]
