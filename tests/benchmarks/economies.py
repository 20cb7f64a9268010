"""`utility` against `focus` under each economy, and how often it has nothing to do: `make bench`."""

import sys
import time
from collections import Counter

from joblib import Parallel, delayed

from adventures.matches import KINDS, mirror_match
from ai.agents.table import Agent
from ai.lab.arena import Record, bouts
from ai.lab.running import run_trials
from ai.lab.trial import Trial
from ai.lab.workers import Workers
from engine.combat.turn import Turn
from engine.economies.pool import economy_of
from engine.sheets.house_rules import ECONOMIES
from engine.sheets.lineup import Lineup
from solo import api, library
from tests.benchmarks.peer import HEROES, VILLAINS
from tests.builds import mirror

MATCHES = 60  # of each kind
BOUTS = range(3)


class Watched(Agent):
    """`utility`, with a count of the turns that it begins short of its best power, and that it wastes."""

    def __init__(self):
        self.agent = api.agent("utility")
        self.turns = Counter()

    def choose(self, choice, dice):
        option = self.agent.choose(choice, dice)
        fresh = isinstance(choice, Turn) and choice.own and choice.standards and not choice.acted
        if fresh and choice.actor.standing() and any(foe.standing() for foe in choice.foes()):
            economy = economy_of(choice.actor)
            self.turns["all"] += 1
            self.turns["short"] += bool(economy and economy.spendable(choice.actor) < economy.dearest)
            self.turns["idle"] += option.rule is None
        return option


def played(economy, kind, number, rounds=BOUTS):
    lineup = Lineup(mirror_match(kind, number).model_copy(update={"economy": economy}), drama=False)
    watched = Watched()
    return sum(bouts(lineup, watched, api.agent("focus"), number, rounds), Record()), watched.turns


def seconds(economy):
    """Of CPU, for 100 fights between four roster heroes and four roster villains."""
    heroes, villains = ([{"sheet": library.sheet(name)} for name in side[:4]] for side in (HEROES, VILLAINS))
    points = {"hero_points": 100, "villain_points": 100, "extra_effort": True}
    encounter = mirror(heroes=heroes, villains=villains, distance=60, **points)
    with Workers(1) as workers:
        start = time.process_time()
        run_trials([(Trial(encounter.model_copy(update={"economy": economy}), 1), range(100))], workers)
        return time.process_time() - start


if __name__ == "__main__":
    for economy in sys.argv[1:] or [None, *ECONOMIES]:
        results = Parallel(-1)(delayed(played)(economy, kind, at) for kind in KINDS for at in range(MATCHES))
        record = sum((each for each, _ in results), Record())
        turns = sum((each for _, each in results), Counter())
        low, high = record.interval()
        print(
            f"{economy or 'none':8}{record.rate:6.1%} ({low:.1%} to {high:.1%}) of {record}; "
            f"short {turns['short'] / turns['all']:.1%}, idle {turns['idle'] / turns['all']:.2%}; "
            f"100 roster fights in {seconds(economy):.2f} s"
        )
