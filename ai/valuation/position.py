"""The position value: how the two sides' worth and points compare, and so who is likely to win."""

import math
from typing import Final

from ai.valuation.weights import SCALES
from ai.valuation.worth import standing, worth
from engine.combat.state import DRAW, UNDECIDED, Combatant, Fight
from engine.rules.skills.openings import SURPRISE, has_free_points

TRACE: Final = 1e-6  # the worth of a side that has none, so that ratios stay finite


def side_worth(members: list[Combatant]) -> float:
    total = TRACE
    for member in members:
        if member.present():
            total += worth(member)
    return total


def _best_sharer(members: list[Combatant], who: Combatant) -> float:
    best = 0.0
    for friend in members:
        if friend.seat.purse is who.seat.purse and friend.present():
            best = max(best, standing(friend).fresh)
    return best


def _spendable(who: Combatant) -> float:
    purse = who.seat.purse
    return float(max(0, purse.points - purse.reserve + purse.earmarked))


def strength(members: list[Combatant]) -> float:
    """A side's worth, with what its points add. A purse goes to the strongest of those who share it."""
    total = side_worth(members)
    counted: list[object] = []
    for member in members:
        purse = member.seat.purse
        if member.present() and purse not in counted:
            counted.append(purse)
            mean, _ = _sharers(members, member)
            total += mean * SCALES.weights.point * _spendable(member)
    return total


def _sharers(members: list[Combatant], who: Combatant) -> tuple[float, int]:
    """The mean worth, and the number, of those who would spend its purse."""
    least = _best_sharer(members, who) / 2
    total = 0.0
    count = 0
    for friend in members:
        if friend.seat.purse is who.seat.purse and friend.present() and standing(friend).fresh > least:
            total += worth(friend)
            count += 1
    return total / max(1, count), max(1, count)


def point_price(fight: Fight, who: Combatant, kept: float = 0.0) -> float:
    """What one point adds to its side's strength. They are cheap when plentiful, and as their owners fade.

    `kept` is what a point would still be worth after the scene, as a share of what it is to someone unhurt.
    """
    weights = SCALES.weights
    mean, count = _sharers(fight.friends(who), who)
    rate = weights.point * weights.thrift / (1.0 + weights.point * _spendable(who) / count)
    if fight.round == 1 and SURPRISE in fight.notes and has_free_points(fight, who):
        return mean * rate / 10  # use them or lose them
    return (mean + kept * standing(who).fresh) * rate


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
    return 1.0 / (1.0 + math.exp(-odds))
