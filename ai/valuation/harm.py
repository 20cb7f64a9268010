"""What attacks are worth: the engine's exact odds, priced in worth."""

from typing import Final

from ai.valuation.points import cushion
from ai.valuation.weights import SCALES
from ai.valuation.worth import Losses, is_last_hope, profile, standing
from engine.combat.afflict import kinds_left
from engine.combat.conditions import NO_TREE, Kind
from engine.combat.health import takes_down
from engine.combat.kit import Trade
from engine.combat.odds import Odds, attack_odds, hit_odds
from engine.combat.state import Combatant, Fight
from engine.combat.strike import WORST_FAILURE, Strike
from engine.core.ranks import MINION

UNLUCKY: Final = 0.2  # of a bad result's harm that is left after a Reroll
LASTING: Final = [1.0, 0.85, 0.25, 0.1]  # what harm counts for, by the strength of a Recovery immunity to it


def _loss(strike: Strike, failure: int, last: bool) -> float:
    target = strike.target
    keeps = profile(target.character).keeps
    if failure == WORST_FAILURE and strike.is_lethal():
        return 1.0
    left = 1.0
    for kind in kinds_left(strike, failure, strike.combines):
        left *= min(1.0, keeps[kind.index] / _already(target, kind, keeps))
        if last and takes_down(target.character, kind):
            left *= SCALES.weights.routed
    return 1.0 - left


def _already(target: Combatant, kind: Kind, keeps: list[float]) -> float:
    share = 1.0
    if target.health.worst_tier > 0:
        for held in target.health.conditions:
            if held.cause.by_attack and (
                held.kind is kind or (held.kind.tree == kind.tree and kind.tree != NO_TREE)
            ):
                share = min(share, keeps[held.kind.index])
    return share


def _losses(strike: Strike, known: list[Losses]) -> Losses:
    target = strike.target
    last = not target.health.down and is_last_hope(strike.fight, target)
    case = (
        strike.duration() * 8
        + (4 if last else 0)
        + (2 if strike.is_lethal() else 0)
        + (1 if strike.combines else 0)
    )
    if strike.ladders is not strike.attack.ladders or len(target.kit.menders) + len(target.kit.spurns) > 0:
        known = []  # only part of the attack reaches this target, or it depends on more than its health
    for losses in known:
        if losses.attack is strike.attack and losses.case == case:
            return losses
    losses = Losses(strike.attack, case, [_loss(strike, failure, last) for failure in range(1, 5)])
    for rule in strike.target.kit.menders:
        losses.lasting = min(losses.lasting, LASTING[rule.mends(strike.subjects)])
    known.append(losses)
    return losses


def harm(strike: Strike, odds: Odds, settled: bool = False) -> float:
    """The worth that the target can expect to lose. Until that is `settled`, it may pay to Reroll."""
    if odds.hit == 0.0:
        return 0.0
    target = standing(strike.target)
    weights = target.weights
    loss = _losses(strike, target.losses)
    most = 1.0 if settled or strike.target_rank == MINION else cushion(strike.target)
    tiers = odds.tier1 * loss.tier1 + odds.tier2 * loss.tier2 + odds.tier3 * loss.tier3
    tiers += odds.tier4 * loss.tier4
    if most < 1.0:
        spared = odds.tier1 * max(0.0, loss.tier1 - most) + odds.tier2 * max(0.0, loss.tier2 - most)
        spared += odds.tier3 * max(0.0, loss.tier3 - most) + odds.tier4 * max(0.0, loss.tier4 - most)
        tiers -= spared * (1.0 - UNLUCKY)
    wear = (odds.wear * (weights.bruised + weights.tagged) + odds.tags * weights.tagged) * weights.wear / 2
    return target.worth * loss.lasting * (tiers + min(wear, odds.hit / 2) * (1.0 - tiers / odds.hit))


def expected_harm(strike: Strike) -> float:
    return harm(strike, attack_odds(strike)) * strike.weight


def harm_once_hit(strike: Strike, degrees: int, critical: int) -> float:
    return harm(strike, hit_odds(strike, degrees, critical)) if degrees > 0 else 0.0


def harm_of_result(strike: Strike, degrees: int, resisted: int, settled: bool = True) -> float:
    odds = Odds()
    odds.hit = 1.0
    odds.count(strike, degrees, resisted, 1.0)
    return harm(strike, odds, settled)


def apply_trade(strike: Strike, accuracy: int, force: int) -> None:
    strike.accuracy += accuracy
    strike.force += force


def harm_with_trade(strike: Strike, trade: Trade) -> float:
    """When the attacker makes the trade."""
    apply_trade(strike, trade.accuracy, trade.force)
    traded = expected_harm(strike)
    apply_trade(strike, -trade.accuracy, -trade.force)
    return traded


def harm_when_braced(strike: Strike, trade: Trade) -> float:
    """When the target makes it."""
    strike.defense += trade.defense
    strike.resistance += trade.resistance
    braced = expected_harm(strike)
    strike.defense -= trade.defense
    strike.resistance -= trade.resistance
    return braced


def best_strike(fight: Fight, attacker: Combatant, target: Combatant, ready: bool = False) -> Strike | None:
    """Its most harmful attack on the target, as if already in reach. With `ready`, of those switched on."""
    best: Strike | None = None
    most = -1.0
    for attack in attacker.health.status.attacks:
        if ready and not attack.ready(attacker):
            continue
        strike = Strike(fight, attacker, target, attack, target.spot)
        value = expected_harm(strike)
        if value > most:
            most = value
            best = strike
    return best
