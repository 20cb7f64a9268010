"""Whole fights between random builds: every answer is legal, the state stays sound, and the fight ends."""

import json
import os
from collections import Counter

import pytest

from ai.agents import AGENTS
from ai.reasons import reason
from engine.combat import snapshot
from engine.combat.decisions import Table
from engine.combat.ending import LAST_ROUND
from engine.combat.rounds import step
from engine.combat.state import UNDECIDED
from engine.core.dice import stream
from engine.rules.companions.ties import BODY
from engine.rules.complications import SPRUNG
from engine.rules.registry import all_rules
from engine.sheets.lineup import Lineup
from solo.menu import menu
from solo.narration import narrate
from tests import builds

FIGHTS = int(os.environ.get("SOLO_RANDOM_FIGHTS", "40"))
PAIRINGS = [("utility", "utility"), ("random", "utility"), ("focus", "random"), ("utility", "nearest")]


class Referee(Table):
    def __init__(self, agents, seed):
        self.agents = [AGENTS[name]() for name in agents]
        self.adviser = AGENTS["utility"]()
        self.dice = stream(seed, "dice")
        self.thinking = stream(seed, "ai")
        self.questions = 0

    def roll(self, request):
        return self.dice.roll(20)

    def choose(self, request):
        self.questions += 1
        assert self.questions < 20_000, "the fight is going round in circles"
        option = self.agents[request.chooser.side].choose(request, self.thinking)
        legal = [each.identity() for each in request.options()]
        assert [key for key, count in Counter(legal).items() if count > 1] == []
        assert option.identity() in legal, f"{option.label()} is not a legal {request.kind} answer"
        if self.questions % 3 == 0:
            best = self.adviser.explain(request)[0]
            assert best.option.identity() == self.adviser.choose(request, self.thinking).identity()
            assert reason(request, best)
            shown = menu(request, self.adviser)
            assert sorted(item.option.identity() for item in shown.items) == sorted(legal)
        return option


def assert_sound(fight):
    for who in fight.combatants:
        spot = who.spot
        assert abs(spot.x) <= fight.field.half_width + 1e-6 and abs(spot.y) <= fight.field.half_depth + 1e-6
        assert -1e-6 <= spot.z <= fight.field.ceiling + 1e-6
        # Only exploiting a complication may run up a debt.
        assert who.seat.purse.points >= 0 or any(SPRUNG in foe.notes for foe in fight.foes(who))
        assert who.driver is None
        assert all(held.count > 0 and held.progress >= 0 for held in who.health.conditions)
        hold_ids = ("maneuver.grab", "maneuver.disrupt", "maneuver.unbalance")
        for held in who.health.conditions:
            if held.cause.origin in hold_ids and BODY not in who.notes:
                assert who.mark_of(held.cause.origin, held.cause.source), "a condition outlived its hold"


@pytest.mark.parametrize("seed", range(FIGHTS))
def test_a_random_fight_is_legal_throughout_and_ends(seed):
    lineup = Lineup(builds.encounter(seed))
    table = Referee(PAIRINGS[seed % len(PAIRINGS)], seed)
    fight = lineup.fight(table)
    log = fight.log = []
    while fight.winner == UNDECIDED:
        step(fight)
        assert_sound(fight)
        saved = json.loads(json.dumps(snapshot.dump(fight)))
        fight = lineup.fight(table)
        snapshot.load(fight, saved, all_rules())
        assert snapshot.dump(fight) == saved
        fight.log = log
    assert fight.round <= LAST_ROUND
    assert narrate(log)[-1].style == "outcome"
