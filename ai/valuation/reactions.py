"""The questions that come up in the middle of an attack."""

from ai.valuation.bystanders import collateral
from ai.valuation.danger import Danger
from ai.valuation.harm import (
    best_strike,
    expected_harm,
    harm_of_result,
    harm_once_hit,
    harm_when_braced,
    harm_with_trade,
)
from ai.valuation.outlook import plain_trade, stays_down
from ai.valuation.plans import foreseen
from ai.valuation.ranking import Ranking
from ai.valuation.worth import WEIGHTS, cost_of, standing, worth
from engine.combat.afflict import Wear
from engine.combat.conditions import STACKING, TAGGED
from engine.combat.decisions import Choice
from engine.combat.strike import Strike, strike_for
from engine.core.checks import CRITICAL_BONUS
from engine.rules.actions.attacks import origin_of
from engine.rules.actions.interpose import Interpose
from engine.rules.points.surges import NegateAttack, mitigated


def _incoming(strike: Strike) -> float:
    return harm_once_hit(strike, strike.degrees, strike.critical)


def rank_wear(choice: Wear, ranking: Ranking) -> None:
    """Tags are passed over once the attacker can hardly miss."""
    sure_hit = choice.actor.health.accuracy + 3 >= 11 + choice.target.health.defense
    count = min(choice.left, choice.most)
    for kind in STACKING:
        gain = cost_of(choice.target, kind) * count
        if choice.open_to(kind) and (ranking.thorough or (gain > 0.0 and not (kind is TAGGED and sure_hit))):
            ranking.add(choice.option(kind, count), gain)
            if not ranking.thorough:
                return


def rank_trade(choice: Choice, strike: Strike, ranking: Ranking) -> None:
    usual = expected_harm(strike)
    danger: Danger | None = None
    for option in choice.options():
        trade = option.trade
        if trade is not None and (plain_trade(trade) or ranking.thorough):
            safety = 0.0
            if trade.defense or trade.resistance:
                danger = danger or Danger(choice.fight, choice.actor)
                safety = danger.gain_from(trade)
            traded = harm_with_trade(strike, trade)
            if traded > 0.0:
                ranking.add(option, traded - usual, safety)


def rank_brace(choice: Choice, strike: Strike, ranking: Ranking) -> None:
    usual = expected_harm(strike)
    for option in choice.options():
        if option.trade is not None:
            ranking.add(option, 0.0, usual - harm_when_braced(strike, option.trade))


def rank_critical(choice: Choice, strike: Strike, ranking: Ranking) -> None:
    roll = strike.roll
    assert roll is not None
    roll.check.keeps_critical = False
    degrees = roll.check.result(roll.natural)
    roll.check.keeps_critical = True
    harder = harm_once_hit(strike, degrees, CRITICAL_BONUS)
    for option in choice.options():
        if option.verb == "accuracy":
            ranking.add(option, harm_once_hit(strike, roll.check.result(roll.natural), 0) - harder)
        elif option.verb == "again":
            ranking.add(option, harm_once_hit(strike, degrees, 0) - harder, 0.0, 0.9 * expected_harm(strike))
        elif option.seer is not None:
            ranking.add(
                option, harm_once_hit(strike, degrees, 0) - harder, 0.0, foreseen(choice, option).safety
            )


def rank_interpose(choice: Choice, strike: Strike, ranking: Ranking) -> None:
    me = choice.actor
    ally = strike.target
    if stays_down(me):
        return
    # Someone no tougher and no less important has nothing to offer but a different victim.
    sturdier = (
        me.health.resistance > ally.health.resistance + 1 or me.health.worst_tier < ally.health.worst_tier
    )
    if not (
        ranking.thorough
        or sturdier
        or me.rank != ally.rank
        or me.kit.wards
        or me.health.defense > ally.health.defense + 3
    ):
        return
    option = choice.options()[1]
    rule = option.rule
    assert isinstance(rule, Interpose) and strike.roll is not None
    taken = strike.redirected(me)
    theirs = _incoming(strike)
    if ally.side != me.side:
        theirs = collateral(me.side, ally, theirs)
    mine = _incoming(taken)
    full = rule.check(me, strike).chance() if option.verb == "interpose" else 0.0
    partial = rule.chance_to_block(me, strike) - full
    dodged = taken.untouchable or strike.roll.total() < taken.hit_dc()
    suffered = full * (0.0 if dodged else mine) + partial * mine + (1.0 - full - partial) * max(mine, theirs)
    ranking.add(option, 0.0, theirs - suffered, 0.0, 0.02 * standing(me).fresh)


def rank_victim(choice: Choice, strike: Strike, ranking: Ranking) -> None:
    usual = 0.0
    for at, option in enumerate(choice.options()):
        if option.target is not None:
            harm = _incoming(strike if option.target is strike.target else strike.redirected(option.target))
            if at == 0:
                usual = harm
            else:
                ranking.add(option, harm - usual)


def rank_negate(choice: Choice, strike: Strike, ranking: Ranking) -> None:
    option = choice.options()[1]
    rule = option.rule
    assert isinstance(rule, NegateAttack)
    stakes = _incoming(strike) * WEIGHTS.negate
    price = ranking.price(option)
    if stakes > price or ranking.thorough:
        ranking.add(option, 0.0, stakes * rule.check(strike).chance(), 0.0, price)


def rank_mitigate(choice: Choice, strike: Strike, ranking: Ranking) -> None:
    resisted = -strike.failure if strike.failed else 1 if strike.bruises else 2
    usual = harm_of_result(strike, strike.degrees, resisted)
    combines = strike.combines
    strike.combines = False
    for option in choice.options()[1:]:
        eased = -mitigated(strike.failure, option.amount) if strike.failed else resisted
        harm = harm_of_result(strike, mitigated(strike.degrees, option.amount), eased)
        ranking.add(option, 0.0, usual - harm, 0.0, ranking.price(option))
    strike.combines = combines


def rank_takedown(choice: Choice, ranking: Ranking) -> None:
    actor = choice.actor
    for option in choice.options():
        if option.target is not None:
            origin = origin_of(choice.fight, actor, option, actor.spot)
            ranking.add(option, expected_harm(strike_for(choice.fight, actor, option, option.target, origin)))


def rank_lethal(choice: Choice, strike: Strike, ranking: Ranking) -> None:
    """Only a character written as a killer ever chooses to."""
    if choice.chooser.character.kills and strike.target.side != choice.chooser.side:
        ranking.add(choice.options()[1], 0.1 * worth(strike.target))


def rank_forbid(choice: Choice, strike: Strike, ranking: Ranking) -> None:
    """Shield whoever the victim could hurt the most."""
    victim = strike.target
    usual = 0.0
    for at, option in enumerate(choice.options()):
        threat = None if option.target is None else best_strike(choice.fight, victim, option.target)
        harm = 0.0 if threat is None else expected_harm(threat)
        if at == 0:
            usual = harm
        else:
            ranking.add(option, 0.0, harm - usual)
