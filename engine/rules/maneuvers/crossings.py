"""What an agent expects of the zones that lie between it and where it is going."""

from typing import final

from engine.combat.conditions import Kind
from engine.combat.field import Spot
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.ways import TELEPORT


def crosses(fight: Fight, zone: Mark, who: Combatant, spot: Spot) -> bool:
    """For agents, who are taken to go straight there."""
    if spot is who.spot or who.index == zone.follows or who.kit.ways & TELEPORT:
        return False
    return zone.rule.zone_entry(fight, zone, who, who.spot, spot) is not None


def cleared(fight: Fight, who: Combatant, way: list[Spot]) -> list[Mark]:
    """The zones that going straight to the end of this way would meet, and that the way itself does not."""
    return [
        zone
        for zone in fight.zones
        if crosses(fight, zone, who, way[-1])
        and all(
            zone.rule.zone_entry(fight, zone, who, way[at - 1], way[at]) is None for at in range(1, len(way))
        )
    ]


@final
class Undone(Prospect):
    """Takes back what a zone would have done."""

    def __init__(self, prospect: Prospect) -> None:
        self.prospect = prospect

    def strikes(self, strike: Strike, times: float) -> None:
        self.prospect.strikes(strike, -times)

    def imposes(self, who: Combatant, kind: Kind, rounds: float, times: float) -> None:
        self.prospect.imposes(who, kind, rounds, -times)

    def shifts(self, who: Combatant, stat: int, points: float, rounds: float) -> None:
        self.prospect.shifts(who, stat, -points, rounds)

    def hinders(self, who: Combatant, turns: float) -> None:
        self.prospect.hinders(who, -turns)
