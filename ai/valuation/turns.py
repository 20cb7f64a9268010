"""Ranking the options of a turn."""

from ai.valuation.outlook import Outlook, stays_down, worth_attacking
from ai.valuation.plans import plans_for, rank_errands, rank_plans
from ai.valuation.positioning import rank_moves, rank_orders
from ai.valuation.ranking import Ranking
from ai.valuation.scenery import rank_scenery
from ai.valuation.seeking import rank_patients, rank_seeking
from ai.valuation.tactics import rank_aid, rank_defend, rank_getting_free, rank_maneuvers, rank_stances
from ai.valuation.worth import profile, worth
from engine.combat.conditions import SCENE
from engine.combat.decisions import MOVE, Option
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.state import NEUTRAL
from engine.combat.turn import POUNCE, Turn
from engine.rules.points.purse import penniless


def rank_turn(turn: Turn, ranking: Ranking) -> None:
    actor = turn.actor
    own_mind = turn.chooser is actor
    if own_mind and stays_down(actor) and not ranking.thorough:
        return
    if turn.standards + turn.moves == 0 and penniless(actor) and not ranking.thorough:
        if not (plans_for(turn) or actor.health.status.quick):
            return
    outlook = Outlook(turn, ranking)
    if turn.peaceful and not own_mind:
        rank_orders(turn, outlook, outlook.known.move)
        return
    if outlook.whole.standards > 0 or actor.health.status.quick:
        if turn.kind == POUNCE and _better_targets_stand(turn):
            return
        outlook.survey(False)
    if turn.only is None or turn.moves > 0:
        _rank_basics(outlook, own_mind)
    if turn.fight.sides[NEUTRAL] and own_mind and turn.granted is None:
        rank_scenery(outlook)
    outlook.best_paid = ranking.score
    if turn.own and turn.standards > 0 and not penniless(actor):
        rank_errands(outlook)
    if own_mind and (plans_for(turn) or ranking.thorough):
        rank_plans(outlook)
        rank_patients(outlook)
    if own_mind and (outlook.best_strike is None or actor.marks) and not ranking.thorough:
        rank_seeking(outlook)


def _rank_basics(outlook: Outlook, own_mind: bool) -> None:
    turn = outlook.turn
    ranking = outlook.ranking
    known = outlook.known
    if turn.standards > 0 and (turn.moves == 0 or ranking.thorough):
        _rank_charges(outlook)
    if turn.can(MOVE, FULL_MOVEMENT):
        if known.move is not None:
            rank_moves(outlook, known.move)
        # The standard action is better spent on an attack than on a second maneuver.
        if turn.moves > 0 or outlook.best_attack == 0.0 or ranking.thorough:
            rank_maneuvers(outlook)
        if own_mind:
            rank_getting_free(outlook)
    if turn.granted is None and own_mind:
        rank_stances(outlook)
        if turn.standards > 0:
            rank_defend(outlook)
            if known.aid is not None:
                rank_aid(outlook, known.aid)
    if turn.own and not penniless(turn.actor):
        _rank_surges(outlook)


def _better_targets_stand(turn: Turn) -> bool:
    """A reaction spends the next standard action, which is wasted on someone already Down."""
    return any(foe.standing() and foe is not turn.only for foe in turn.foes())


def _rank_charges(outlook: Outlook) -> None:
    options: list[Option] = []
    for foe in outlook.turn.foes():
        if outlook.turn.may_target(foe) and worth_attacking(foe):
            outlook.charges(outlook.actor.spot, foe, options)
    for option in options:
        if not outlook.turn.allows(option):
            continue
        value = outlook.value(option, outlook.actor.spot)
        # Somebody has to close the distance, so the risk never cancels the whole attack.
        outlook.ranking.add(
            option, value, max(-value / 2 / outlook.ranking.exchange(), outlook.exposure(option))
        )


def _rank_surges(outlook: Outlook) -> None:
    turn = outlook.turn
    ranking = outlook.ranking
    options: list[Option] = []
    if outlook.known.action is not None and turn.standards + turn.moves == 0:
        outlook.known.action.offer(turn, options)
    if outlook.known.recover is not None:
        outlook.known.recover.offer(turn, options)
    for option in options:
        if not turn.allows(option):
            continue
        if option.verb == "standard":
            outlook.survey(True)
            ranking.add(option, 0.0, 0.0, outlook.best_attack, ranking.price(option))
        elif option.condition is not None:
            later = outlook.best_attack if turn.standards > 0 else 0.0
            ranking.add(option, 0.0, _relief(outlook, option), later, ranking.price(option))


def _relief(outlook: Outlook, option: Option) -> float:
    """Cutting a condition short still leaves it for a round, and the lesser ones might heal unaided."""
    assert option.condition is not None
    actor = outlook.actor
    if actor.health.conditions[option.amount].cause.duration > SCENE:
        return 0.0
    restored = worth(actor) / profile(actor.character).keeps[option.condition.index] - worth(actor)
    return restored * (0.6 if option.condition.tier >= 3 else 0.35)
