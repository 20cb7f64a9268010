"""Where to move: towards an attack, away from danger, or off the field."""

from typing import Final

from ai.valuation.outlook import Outlook
from ai.valuation.worth import worth
from engine.combat.decisions import Option
from engine.combat.ending import can_affect
from engine.combat.field import Spot
from engine.combat.state import Combatant
from engine.combat.turn import Turn
from engine.rules.moves import LOW_HOVER, Move, nearest_foe

RESTLESS: Final = 0.002  # of its worth: a move must gain this much, so that nobody shuffles about


def _shoots(who: Combatant) -> bool:
    for attack in who.health.status.attacks:
        if attack.ranged:
            return True
    return False


def rank_moves(outlook: Outlook, move: Move) -> None:
    turn = outlook.turn
    actor = outlook.actor
    shoots = _shoots(actor)
    thorough = outlook.ranking.thorough
    engaged = False
    for foe in outlook.whole.foes():
        if foe.standing() and actor.spot.distance(foe.spot) <= actor.health.reach(shoots):
            engaged = engaged or outlook.whole.may_target(foe)
    if engaged and not thorough and outlook.whole.standards == 0 and not shoots:
        return
    for foe in outlook.whole.foes():
        if foe.standing() and outlook.whole.may_target(foe):
            feet = actor.spot.distance(foe.spot)
            if shoots:
                _rank_approach(outlook, move, move.into_range(turn, foe), foe, engaged)
            if feet > actor.health.close_reach:
                _rank_approach(outlook, move, move.toward(turn, foe), foe, engaged)
    if shoots or thorough:
        _rank_shelter(outlook, move, move.retreat(turn))
        _rank_shelter(outlook, move, move.rise(turn, LOW_HOVER))
        for which in range(len(turn.fight.field.cover)):
            _rank_shelter(outlook, move, move.into_cover(turn, which))
    if outlook.best_attack == 0.0 and not actor.health.down and not can_affect(turn.fight, actor.side):
        flee = move.flee(turn)
        if flee is not None and turn.allows(flee):
            outlook.ranking.add(flee, 0.0, worth(actor))


def _rank_approach(
    outlook: Outlook, move: Move, option: Option | None, foe: Combatant, engaged: bool
) -> None:
    if option is None or option.spot is None or not outlook.turn.allows(option):
        return
    follows = outlook.attack_follows(option)
    if engaged and not follows and not outlook.ranking.thorough:
        return
    later = outlook.attack_from(option.spot, foe, True) if follows else 0.0
    safety = 0.0
    if later == 0.0 and not engaged:
        later = _headway(outlook, option.spot, foe)
    elif later > outlook.best_attack and _shoots(outlook.actor):
        safety = max(-later / 2, outlook.danger().gain_at(option.spot))
    _add_move(outlook, move, option, later, safety, follows)


def _headway(outlook: Outlook, spot: Spot, foe: Combatant) -> float:
    """Ground gained towards an attack on a later turn: worth more the nearer that turn is."""
    actor = outlook.actor
    speed = max(1.0, actor.health.speed)
    gained = min(1.0, (actor.spot.distance(foe.spot) - spot.distance(foe.spot)) / speed)
    beside = foe.spot if actor.kit.flies else foe.spot.at_height(0.0)
    return (
        outlook.attack_from(beside, foe, False)
        * gained
        * (0.2 + 0.2 * speed / (speed + spot.distance(foe.spot)))
    )


def _rank_shelter(outlook: Outlook, move: Move, option: Option | None) -> None:
    """Somewhere safer that still has a foe in range."""
    if option is None or option.spot is None or not outlook.turn.allows(option):
        return
    safety = outlook.danger().gain_at(option.spot)
    foe = nearest_foe(outlook.turn) if outlook.best_strike is None else outlook.best_strike.target
    if foe is None or not (safety > 0.0 or outlook.ranking.thorough) or not outlook.whole.may_target(foe):
        return
    attack = outlook.attack_from(option.spot, foe, False)
    follows = outlook.attack_follows(option)
    if attack > 0.0 and (follows or option.spot.distance(foe.spot) <= outlook.actor.health.reach(True)):
        _add_move(outlook, move, option, attack if follows else 0.0, safety, follows)


def _add_move(
    outlook: Outlook, move: Move, option: Option, later: float, safety: float, follows: bool
) -> None:
    chance = move.chance(outlook.turn, option) if outlook.actor.marks else 1.0
    staying = outlook.best_attack if follows else 0.0
    if later + safety > staying:
        later = chance * later + (1.0 - chance) * staying
    outlook.ranking.add(option, 0.0, chance * safety, later - min(later / 4, RESTLESS * worth(outlook.actor)))


def rank_orders(turn: Turn, outlook: Outlook, move: Move | None) -> None:
    """Directing an enemy who cannot be made to attack: put it on the ground, and send it away."""
    victim = turn.actor
    for option in turn.options():
        if option.verb == "drop":
            outlook.ranking.add(option, 0.1 * worth(victim))
        elif option.verb == "retreat" and option.rule is move:
            outlook.ranking.add(option, 0.2 * worth(victim))
