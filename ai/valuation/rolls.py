"""Whether a Bonus or a Reroll is worth its price."""

from ai.valuation.harm import harm_of_result, harm_once_hit
from ai.valuation.ranking import Ranking
from ai.valuation.worth import cost_of, standing
from engine.combat.conditions import BRUISED, SCENE
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.recovery import price
from engine.rules.points.surges import reroll_heroic


def _value(roll: Roll, result: int) -> float:
    """What one result of the check is worth to the roller's side."""
    strike = roll.strike
    purpose = roll.purpose
    if strike is not None:
        if purpose == "accuracy":
            harm = harm_once_hit(strike, result, 0)
            return -harm if strike.target.side == roll.roller.side else harm
        if purpose == "resistance":
            return -harm_of_result(strike, strike.degrees, result)
        if purpose == "negate":
            return -harm_once_hit(strike, -result, strike.critical)
    if result <= 0:
        return 0.0
    if purpose == "tenacity":
        owed = 0
        for held in roll.roller.health.conditions:
            if held.cause.by_attack and held.cause.duration <= SCENE:
                owed += price(held) * held.count * (1 + held.kind.tier) - held.progress
        return min(9 + result, owed) / 5 * cost_of(roll.roller, BRUISED) * 0.7
    if purpose == "death":
        return 0.1 * standing(roll.roller).fresh * roll.roller.death_failures
    return roll.stakes * result * standing(roll.roller).fresh


def _matters(roll: Roll) -> bool:
    return roll.stakes > 0.0 or roll.purpose in ("accuracy", "resistance", "negate", "tenacity", "death")


def _average(roll: Roll) -> float:
    total = 0.0
    last = -1000
    value = 0.0
    for natural in range(1, 21):
        result = roll.outcome(natural)
        if result != last:
            last = result
            value = _value(roll, result)
        total += value
    return total / 20


def _add(ranking: Ranking, roll: Roll, option: Option, gain: float, cost: float) -> None:
    if roll.purpose == "accuracy" or roll.stakes > 0.0:
        ranking.add(option, gain, 0.0, 0.0, cost)
    else:
        ranking.add(option, 0.0, gain, 0.0, cost)


def rank_reroll(choice: Choice, ranking: Ranking) -> None:
    roll = choice.roll
    assert roll is not None
    check = roll.check
    option = choice.options()[1]
    if not _matters(roll):
        return
    now = _value(roll, roll.outcome(roll.natural))
    cost = ranking.price(option)
    if _value(roll, roll.outcome(20)) - now > cost or ranking.thorough:
        heroic = check.heroic
        check.heroic = reroll_heroic(check)
        gain = _average(roll) - now
        check.heroic = heroic
        _add(ranking, roll, option, gain, cost)


def rank_bonus(choice: Choice, ranking: Ranking) -> None:
    roll = choice.roll
    assert roll is not None
    check = roll.check
    # On one's own checks, waiting to see the die and rerolling the bad ones is the better buy.
    if not _matters(roll) or not (ranking.thorough or roll.purpose == "accuracy" or roll.stakes > 0.0):
        return
    usual = _average(roll)
    for option in choice.options()[1:]:
        changes = 0
        for natural in range(1, 21):
            before = roll.outcome(natural)
            check.modifier += option.amount
            changes += 1 if roll.outcome(natural) != before else 0
            check.modifier -= option.amount
        check.modifier += option.amount
        gain = _average(roll) - usual
        check.modifier -= option.amount
        # A refund returns the points, but neither Extra Effort nor the round's one active surge.
        kept = 1.0 if option.effort else 0.3 + 0.7 * changes / 20
        _add(ranking, roll, option, gain * 0.7, ranking.price(option) * kept)
