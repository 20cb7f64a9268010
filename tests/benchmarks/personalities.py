"""What the same four builds do with each personality, against the same enemy: `make bench`."""

from collections import Counter

from ai.agents.table import AgentTable
from ai.agents.utility import Utility
from engine.combat.decisions import Table
from engine.combat.movement import nearest
from engine.combat.rounds import run
from engine.combat.state import VILLAINS
from engine.core.dice import stream
from engine.sheets.lineup import Lineup
from engine.sheets.personality import shipped
from tests import builds

FIGHTS = 200
POINTS = 160
ALL_ROUNDER = builds.FIGHTER | {
    "powers": {"Fist": "Attack (Physical; Brutal)", "Bolt": "Attack (Contact/Energy; Ranged, Brutal)"},
    "measures": {"range": 2},
    "skills": {"intimidation": 10, "prowess": 5},
}


class Watcher(Table):
    def __init__(self, number, counts):
        self.table = AgentTable([Utility()] * 2, stream(1, "dice", number), stream(1, "ai", number))
        self.counts = counts

    def attentive(self, side):
        return False

    def roll(self, request):
        return self.table.roll(request)

    def choose(self, request):
        option = self.table.choose(request)
        who = request.chooser
        if who.side == VILLAINS and option.rule is not None:
            ally = option.target is not None and option.target.side == VILLAINS and option.target is not who
            self.counts.update(
                {
                    "choices": 1,
                    "attacks": option.attack is not None,
                    "close": option.attack is not None and not option.attack.ranged,
                    "nearest": option.attack is not None
                    and option.target is nearest(who, request.fight.foes(who)),
                    "ploys": option.rule.key in ("action.manipulate", "action.outclass"),
                    "for allies": ally,
                }
            )
        return option


def habits(personality, fights):
    """Each is a share: of attacks, of choices, of the points, or of those who started."""
    side = [{"sheet": ALL_ROUNDER, "count": 4, "personality": personality}]
    lineup = Lineup(builds.mirror(ALL_ROUNDER, count=4, villains=side, hero_points=40, villain_points=POINTS))
    counts = Counter()
    for number in range(fights):
        fight = lineup.fight(Watcher(number, counts))
        counts["won"] += run(fight) == VILLAINS
        counts["gave up"] += sum(who.out in ("fled", "surrendered") for who in fight.sides[VILLAINS])
        counts["points"] += fight.sides[VILLAINS][0].seat.purse.spent
    return {
        "close attacks": counts["close"] / counts["attacks"],
        "on nearest": counts["nearest"] / counts["attacks"],
        "ploys": counts["ploys"] / counts["choices"],
        "for allies": counts["for allies"] / counts["choices"],
        "points spent": counts["points"] / fights / POINTS,
        "gave up": counts["gave up"] / fights / 4,
        "won": counts["won"] / fights,
    }


def main():
    rows = {name or "none": habits(name, FIGHTS) for name in [None, *shipped()]}
    print(" " * 10 + "".join(f"{habit:>15}" for habit in rows["none"]))
    for name, row in rows.items():
        print(f"{name:10}" + "".join(f"{share:15.0%}" for share in row.values()))


if __name__ == "__main__":
    main()
