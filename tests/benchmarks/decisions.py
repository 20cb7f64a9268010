"""How long one decision takes in fights of 20 combatants with full sheets, from cold: `make bench`."""

import sys
import time
from statistics import quantiles

from adventures.matches import mirror_match
from ai.agents import AGENTS
from ai.agents.table import Agent, AgentTable
from ai.lab.simulate import few_collections
from engine.combat.rounds import step
from engine.combat.state import UNDECIDED
from engine.combat.turn import Turn
from engine.core.dice import stream
from engine.sheets.encounter import Encounter
from engine.sheets.lineup import Lineup

A_SIDE = 10
# Matches, fights of each, and the last round that is timed.
RUNS = {"utility": (8, 3, 50), "search": (3, 1, 2)}


def twenty(number):
    """A boss and a team, made up to ten a side with the boss's underlings."""
    boss, underlings = mirror_match("bosses", number).villains
    team = mirror_match("teams", number).villains
    side = [boss, *team, underlings.model_copy(update={"count": A_SIDE - 1 - len(team)})]
    return Encounter(heroes=side, villains=side, hero_points=60, villain_points=300, extra_effort=False)


class Timed(Agent):
    def __init__(self, name):
        self.agent = AGENTS[name]()
        self.times = []
        self.turn_times = []

    def looks_ahead_in(self, fight):
        return self.agent.looks_ahead_in(fight)

    def choose(self, choice, dice):
        started = time.process_time()
        option = self.agent.choose(choice, dice)
        self.times.append(1000 * (time.process_time() - started))
        if isinstance(choice, Turn) and choice.own and choice.standards:
            self.turn_times.append(self.times[-1])
        return option


def main():
    print(f"{'milliseconds':52}{'decisions':>10}{'median':>9}{'99th':>9}{'worst':>9}")
    for name in sys.argv[1:] or RUNS:
        matches, fights, last_round = RUNS[name]
        agent = Timed(name)
        for number in range(matches):
            lineup = Lineup(twenty(number))
            for bout in range(fights):
                fight = lineup.fight(AgentTable([agent] * 2, stream(1, "dice", bout), stream(1, "ai", bout)))
                with few_collections():
                    while fight.winner == UNDECIDED and fight.round <= last_round:
                        step(fight)
        for label, times in (("all", agent.times), ("with a standard action to spend", agent.turn_times)):
            cuts = quantiles(times, n=100, method="inclusive")
            print(f"{name + ', ' + label:52}{len(times):10,}{cuts[49]:9.2f}{cuts[98]:9.2f}{max(times):9.1f}")


if __name__ == "__main__":
    main()
