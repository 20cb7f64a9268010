"""The position value: how the two sides' worth and points compare, and so who is likely to win."""

import math
from typing import Final

from ai.valuation.points import pool, sharers_of, spendable
from ai.valuation.stakes import with_objectives
from ai.valuation.weights import SCALES
from ai.valuation.worth import standing, worth
from engine.combat.objectives import pursued
from engine.combat.state import DRAW, UNDECIDED, Combatant, Fight, Purse

TRACE: Final = 1e-6  # the worth of a side that has none, so that ratios stay finite


def side_worth(members: list[Combatant]) -> float:
    total = TRACE
    for member in members:
        if member.present():
            total += worth(member)
    return total


def strength(members: list[Combatant]) -> float:
    """A side's worth, with what its points add."""
    total = side_worth(members)
    counted: list[Purse] = []
    for member in members:
        if member.present() and member.seat.purse not in counted:
            counted.append(member.seat.purse)
            mean, count = sharers_of(members, member)
            total += mean * pool(spendable(member), count)
    return total if any(member.standing() for member in members) else total * SCALES.weights.routed


def lead(fight: Fight, side: int) -> float:
    """The log of the ratio of strengths, scaled up for a larger fight, where luck evens out."""
    fighters = 0
    for members in fight.sides[:2]:
        most = 0.0
        for who in members:
            most = max(most, standing(who).fresh if who.standing() else 0.0)
        fighters += len([who for who in members if who.standing() and 4 * standing(who).fresh >= most])
    size = math.sqrt(math.sqrt(max(2, fighters) / 2))
    return size * math.log(strength(fight.sides[side]) / strength(fight.sides[1 - side]))


def win_chance(fight: Fight, side: int) -> float:
    if fight.winner != UNDECIDED:
        return 0.5 if fight.winner == DRAW else 1.0 if fight.winner == side else 0.0
    odds = max(-30.0, min(30.0, SCALES.weights.slope * lead(fight, side)))
    chance = 1.0 / (1.0 + math.exp(-odds))
    return with_objectives(fight, side, chance) if pursued(fight) else chance
