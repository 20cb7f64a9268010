"""What Hero and Villain Points are worth to those who can spend them."""

from typing import Final

from ai.valuation.weights import SCALES
from ai.valuation.worth import standing
from engine.combat.state import Combatant, Fight
from engine.core.checks import SURVIVAL_CHECK
from engine.rules.points.rerolls import REROLL_PRICES
from engine.rules.skills.openings import SURPRISE, has_free_points

REROLL: Final = REROLL_PRICES[SURVIVAL_CHECK]


def spendable(who: Combatant) -> int:
    purse = who.seat.purse
    return max(0, purse.points - purse.reserve)


def pool(points: int, sharers: int) -> float:
    """What a purse adds, as a share of the worth of one of those who share it."""
    weights = SCALES.weights
    rerolls = points // REROLL
    total = weights.point * points + weights.reroll1 * min(rerolls, sharers)
    if rerolls > sharers:
        total += weights.reroll2 * min(rerolls - sharers, sharers)
        total += weights.reroll3 * max(0, rerolls - 2 * sharers)
    return total


def sharers_of(members: list[Combatant], who: Combatant) -> tuple[float, int]:
    """The mean worth, and the number, of those who would spend its purse: the strongest who hold it."""
    purse = who.seat.purse
    best = 0.0
    for friend in members:
        if friend.seat.purse is purse and friend.present():
            best = max(best, standing(friend).fresh)
    total = 0.0
    count = 0
    for friend in members:
        if friend.seat.purse is purse and friend.present() and 2 * standing(friend).fresh > best:
            total += standing(friend).worth
            count += 1
    return total / max(1, count), max(1, count)


def price_of(fight: Fight, who: Combatant, points: int, kept: float = 0.0) -> float:
    """What its side loses by spending them. They are cheap when plentiful, and as their owners fade.

    `kept` is what they would be worth after the scene, as a share of what they are to someone unhurt in it.
    """
    mean, count = sharers_of(fight.friends(who), who)
    held = max(points, spendable(who))
    whole = pool(held, count)
    share = (whole - pool(held - points, count)) / (1.0 + whole / count)
    if fight.round == 1 and SURPRISE in fight.notes and has_free_points(fight, who):
        return mean * share / 10  # use them or lose them
    return (mean + kept * standing(who).fresh) * share


def cushion(who: Combatant) -> float:
    """The most of its worth that a failed Resistance check can cost it, as it would sooner Reroll."""
    held = spendable(who)
    if held < REROLL:
        return 1.0
    whole = pool(held, 1)
    return (whole - pool(held - REROLL, 1)) / (1.0 + whole)
