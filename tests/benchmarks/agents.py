"""The agents against each other on builds that nothing was tuned on: `make bench`."""

from joblib import Parallel, delayed

from adventures.matches import mirror_match
from ai.lab.arena import Record, bouts
from engine.sheets.lineup import Lineup
from solo import api
from solo.cli.arena import arena

# Matches. A team fight with look-ahead takes seven times as long as a duel, so there are fewer.
SEARCHED = {"teams": 50, "bosses": 200, "duels": 200}
BOUTS = range(1)


def searched(kind, number):
    lineup = Lineup(mirror_match(kind, number), drama=False)
    return kind, sum(bouts(lineup, api.agent("search"), api.agent("utility"), number, BOUTS), Record())


def look_ahead():
    jobs = [delayed(searched)(kind, number) for kind, count in SEARCHED.items() for number in range(count)]
    results = Parallel(-1, batch_size=1)(jobs)
    print("\nsearch against utility")
    for label in [*SEARCHED, "in all"]:
        record = sum((each for kind, each in results if label in (kind, "in all")), Record())
        low, high = record.interval()
        print(f"  {label:12}{record.rate:6.1%}  ({low:.1%} to {high:.1%})  {record}")


if __name__ == "__main__":
    arena(None, "utility,random,nearest,focus,untrained", 1200, 1, None, False)
    look_ahead()
