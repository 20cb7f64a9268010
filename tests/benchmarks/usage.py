"""What `utility` chooses over the random builds, and whether it ever idles: `make bench`."""

import sys
from collections import Counter

from joblib import Parallel, delayed

from ai.agents.table import AgentTable
from ai.agents.utility import Utility
from ai.lab.simulate import few_collections
from ai.valuation.view import View
from ai.valuation.worth import worth
from engine.combat.decisions import Table
from engine.combat.hooks import MISSING
from engine.combat.odds import attack_odds
from engine.combat.rounds import run
from engine.combat.strike import strike_for
from engine.combat.turn import Turn
from engine.core.dice import stream
from engine.rules.actions.attacks import origin_of
from engine.rules.maneuvers.maneuvering import Maneuver
from engine.rules.registry import all_rules
from engine.sheets.lineup import Lineup
from tests import builds

ENCOUNTERS = 150
BOUTS = 3
USEFUL = 0.02  # of its own worth: what an option must do for a turn without it to count as idle
IDLE, TURNS = "idle turns", "turns"
KINDS = [
    key
    for key, rule in all_rules().items()
    if key.startswith(("action.", "maneuver.", "surge.")) and rule.status != MISSING
]


class Watcher(Table):
    def __init__(self, seed, bout):
        self.agent = Utility()
        self.table = AgentTable([self.agent] * 2, stream(seed, "dice", bout), stream(seed, "ai", bout))
        self.counts = Counter()
        self.idle = []

    def attentive(self, side):
        return False

    def roll(self, request):
        return self.table.roll(request)

    def choose(self, request):
        option = self.table.choose(request)
        if option.rule is not None:
            self.counts[option.rule.key] += 1
            self.counts["action.maneuver"] += isinstance(option.rule, Maneuver)
        if isinstance(request, Turn) and request.own and request.standards and not request.acted:
            self.counts[TURNS] += 1
            if (
                option.rule is None
                and request.actor.standing()
                and any(foe.standing() for foe in request.foes())
            ):
                self.second_guess(request)
        return option

    def second_guess(self, turn):
        """Against every legal option that can be scored, and every attack that could land a condition."""
        legal = {option.identity() for option in turn.options()}
        missed = [
            scored.option
            for scored in self.agent.explain(turn, thorough=True)
            if scored.score > USEFUL * worth(turn.actor) and scored.option.identity() in legal
        ]
        with View(turn):
            missed += [option for option in turn.options() if could_hurt(turn, option)]
        if missed:
            self.counts[IDLE] += 1
            self.idle.append(f"round {turn.fight.round}, {turn.actor.name}: {missed[0].label()}")


def could_hurt(turn, option):
    """By the engine's odds alone: a clean shot, with no cost to its user, at a foe who is standing."""
    foe, actor = option.target, turn.actor
    if (
        option.attack is None
        or option.targets
        or option.attack.drawbacks
        or foe not in turn.foes()
        or not foe.standing()
    ):
        return False
    strike = strike_for(turn.fight, actor, option, foe, origin_of(turn.fight, actor, option, actor.spot))
    return attack_odds(strike).any_tier() >= USEFUL and actor.base.temper.liking(option) > 0


def watch(seed):
    lineup = Lineup(builds.encounter(seed))
    counts, idle = Counter(), []
    for bout in range(BOUTS):
        watcher = Watcher(seed, bout)
        with few_collections():
            run(lineup.fight(watcher))
        counts += watcher.counts
        idle += [f"encounter {seed}, bout {bout}, {each}" for each in watcher.idle[:1]]
    return counts, idle


def main():
    encounters = int(sys.argv[1]) if sys.argv[1:] else ENCOUNTERS
    results = Parallel(-1)(delayed(watch)(seed) for seed in range(encounters))
    counts = sum((each for each, _ in results), Counter())
    print(f"Chosen by utility in {encounters * BOUTS:,} fights between random builds")
    for key in [*KINDS, TURNS, IDLE]:
        print(f"{key:28}{counts[key]:8,}")
    print(*(line for _, idle in results for line in idle), sep="\n")


if __name__ == "__main__":
    main()
