"""Ranking the options whose rules say what they will do."""

from typing import Final

from ai.valuation.forecast import Forecast, Tried
from ai.valuation.harm import best_strike, expected_harm
from ai.valuation.outlook import Outlook
from ai.valuation.ranking import Ranking
from ai.valuation.worth import worth
from engine.combat.decisions import FREE, Choice, Option
from engine.combat.hooks import Rule
from engine.combat.movement import nearest
from engine.combat.state import NEUTRAL

TRIFLE: Final = 0.005  # of the actor's worth: less than this is not worth doing


def foreseen(choice: Choice, option: Option, tried: Tried | None = None) -> Forecast:
    forecast = Forecast(choice.fight, choice.chooser.side)
    forecast.tried = tried
    if option.seer is not None:
        option.seer.foresee(choice, option, forecast)
    form = option.form
    if form is not None:
        forecast.harm *= form.weight
        forecast.safety *= form.weight
        for rule in form.drawbacks:
            rule.drawback(choice, option, forecast)
    return forecast


def plans_for(turn: Choice) -> list[Rule]:
    return turn.actor.kit.scenic_plans if turn.fight.sides[NEUTRAL] else turn.actor.kit.plans


def rank_plans(outlook: Outlook) -> None:
    """Every action that says what it will do."""
    turn = outlook.turn
    ranking = outlook.ranking
    options: list[Option] = []
    for rule in turn.rules() if ranking.thorough else plans_for(turn):
        if not ranking.thorough or rule in outlook.known.foreseen:
            rule.offer(turn, options)
    _rank_foreseen(outlook, options)


def rank_errands(outlook: Outlook) -> None:
    """What points could buy besides the usual surges."""
    options: list[Option] = []
    for rule in outlook.known.errands:
        rule.propose(outlook.turn, options)
    if options:
        _rank_foreseen(outlook, options)


def _rank_foreseen(outlook: Outlook, options: list[Option]) -> None:
    turn = outlook.turn
    ranking = outlook.ranking
    tried: Tried = {}
    for option in options:
        if not turn.allows(option):
            continue
        seen = foreseen(turn, option, tried)
        cost = ranking.price(option)
        if seen.harm + (seen.safety - cost) * ranking.exchange() < TRIFLE * worth(turn.actor):
            if ranking.thorough:
                ranking.add(option, seen.harm, seen.safety, 0.0, cost)
        elif option.action == FREE:
            # It leaves room for whatever was best so far.
            ranking.add(option, seen.harm, seen.safety, outlook.best_paid, cost)
        else:
            later = outlook.best_attack if outlook.attack_follows(option) else 0.0
            ranking.add(option, seen.harm, seen.safety, later, cost)


def rank_answers(choice: Choice, ranking: Ranking) -> None:
    """Any other question: each answer against the first. An action spent on it is one lost later."""
    options = choice.options()
    usual = foreseen(choice, options[0])
    for option in options[1:]:
        if option.seer is not None and (ranking.thorough or option.seer.suits(choice.actor.character)):
            seen = foreseen(choice, option)
            cost = ranking.price(option) + _action_price(choice, option) / ranking.exchange()
            ranking.add(option, seen.harm - usual.harm, seen.safety - usual.safety, 0.0, cost)


def _action_price(choice: Choice, option: Option) -> float:
    if option.action == FREE:
        return 0.0
    foe = nearest(choice.actor, choice.fight.foes(choice.chooser))
    strike = None if foe is None else best_strike(choice.fight, choice.actor, foe)
    attack = 0.0 if strike is None else expected_harm(strike)
    return attack * [0.0, 0.15, 1.0, 1.15][option.action]
