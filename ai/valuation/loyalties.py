"""Whom a combatant follows, and whom its personality makes it want to hit."""

from ai.valuation.worth import standing, worth
from engine.combat.conditions import NOBODY
from engine.combat.movement import nearest
from engine.combat.state import Combatant, Fight
from engine.combat.temper import BULLY, GRUDGE, NEAREST, STRONGEST
from engine.core.ranks import ELITE


def leader_of(fight: Fight, who: Combatant) -> Combatant | None:
    """Whom the encounter names or else, for a minion or a mundane, the first of the highest rank above."""
    if who.leader != NOBODY:
        return fight.combatants[who.leader]
    leader: Combatant | None = None
    if who.rank < ELITE:
        for friend in fight.friends(who):
            if friend.rank > (ELITE - 1 if leader is None else leader.rank):
                leader = friend
    return leader


def _foe(fight: Fight, who: Combatant, index: int) -> Combatant | None:
    other = None if index == NOBODY else fight.combatants[index]
    return other if other is not None and other.side == 1 - who.side and other.standing() else None


def orders_of(fight: Fight, who: Combatant) -> Combatant | None:
    """Its leader's target."""
    leader = leader_of(fight, who)
    return None if leader is None or not leader.standing() else _foe(fight, who, leader.quarry)


def favourite_of(fight: Fight, who: Combatant) -> Combatant | None:
    targets = who.base.temper.targets
    if targets == NEAREST:
        return nearest(who, fight.foes(who))
    if targets == GRUDGE:
        return _foe(fight, who, who.assailant)
    best: Combatant | None = None
    most = 0.0
    for other in fight.friends(who) if targets == BULLY else fight.foes(who):
        foe = _foe(fight, who, other.assailant if targets == BULLY else other.index)
        if foe is None or other is who:
            continue
        appeal = standing(other).fresh - worth(other) + 0.01 * standing(other).fresh
        if targets != BULLY:
            appeal = worth(other) if targets == STRONGEST else 1.0 / worth(other)
            appeal /= 1.0 + who.spot.distance(other.spot) / 10_000  # the nearer of equals
        if appeal > most:
            best, most = foe, appeal
    return best
