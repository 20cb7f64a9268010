"""What `utility` chooses over the random builds, and whether it ever idles: `make bench`."""

import sys
from collections import Counter

from joblib import Parallel, delayed

from ai.agents.table import AgentTable
from ai.agents.utility import Utility
from ai.valuation.outlook import stays_down
from ai.valuation.worth import worth
from engine.combat.decisions import Table
from engine.combat.hooks import MISSING
from engine.combat.rounds import run
from engine.combat.turn import Turn
from engine.core.dice import stream
from engine.rules.maneuvers.maneuvering import Maneuver
from engine.rules.registry import all_rules
from engine.sheets.lineup import Lineup
from tests import builds

ENCOUNTERS = 400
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
            if option.rule is None and not stays_down(request.actor):
                self.second_guess(request)
        return option

    def second_guess(self, turn):
        """With no pruning: every legal option that can be scored."""
        legal = {option.identity() for option in turn.options()}
        for scored in self.agent.explain(turn, thorough=True):
            if scored.score > USEFUL * worth(turn.actor) and scored.option.identity() in legal:
                self.counts[IDLE] += 1
                self.idle.append(f"round {turn.fight.round}, {turn.actor.name}: {scored.option.label()}")
                return


def watch(seed):
    lineup = Lineup(builds.encounter(seed))
    counts, idle = Counter(), []
    for bout in range(BOUTS):
        watcher = Watcher(seed, bout)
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
