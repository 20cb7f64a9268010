"""When a combatant's nerve goes, and whether it then runs or gives up."""

import math
from typing import Final

from ai.valuation.loyalties import leader_of
from ai.valuation.outlook import Outlook
from ai.valuation.position import win_chance
from ai.valuation.worth import standing, worth
from engine.combat.decisions import MOVE, Option
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.state import Combatant, Fight
from engine.combat.temper import UNBREAKABLE
from engine.rules.actions.turn_order import Surrender

HOPE: Final = 0.4  # nobody gives up with a better chance of winning than this
STEADIED: Final = 0.25  # off its losses, while its leader stands
LEADERLESS: Final = 0.35  # on them, once the leader has fallen
BRAVADO: Final = 0.25  # on everyone's nerve, in the first round
GRIT: Final = [0.0, 0.2, 0.1]  # on the nerve of each of a squad in turn, so that they break one by one
LONGEST_RUN: Final = 6.0  # moves to the edge that it will risk


def _loss(who: Combatant) -> float:
    return 1.0 - worth(who) / standing(who).fresh if who.standing() else 1.0


def losses(fight: Fight, who: Combatant) -> float:
    """The worst of its own, its squad's and its side's, as a share."""
    whole = 0.0
    lost = 0.0
    squad = 0
    fallen = 0.0
    for friend in fight.friends(who):
        loss = _loss(friend)
        whole += standing(friend).fresh
        lost += standing(friend).fresh * loss
        if friend.repute is who.repute:
            squad += 1
            fallen += loss
    return max(_loss(who), max(fallen / squad, lost / whole))


def _nerve(fight: Fight, who: Combatant) -> float:
    place = 0
    for friend in fight.friends(who):
        if friend.repute is who.repute and friend.index < who.index:
            place += 1
    grit = GRIT[place % len(GRIT)]
    if fight.round > 1:
        return who.base.temper.nerve + grit
    return who.base.temper.nerve + BRAVADO if grit == 0.0 else math.inf


def breaking(fight: Fight, who: Combatant) -> str:
    """Why it has had enough, if it has."""
    leader = leader_of(fight, who)
    leaderless = leader is not None and not leader.standing()
    shock = losses(fight, who) + (LEADERLESS if leaderless else 0.0 if leader is None else -STEADIED)
    if shock <= _nerve(fight, who) or win_chance(fight, who.side) >= HOPE:
        return ""
    if who.health.down:
        return f"{who.name} is Down, and has had enough"
    if leader is not None and leaderless:
        return f"with {leader.name} {'Down' if leader.present() else 'gone'}, {who.name}'s nerve breaks"
    if _loss(who) >= losses(fight, who):
        return f"{who.name} can take no more"
    return f"the fight is being lost, and {who.name} knows it"


def is_quitting(fight: Fight, who: Combatant) -> bool:
    """Whether its next action will be to run or to give up."""
    temper = who.base.temper
    return temper.nerve < UNBREAKABLE and (temper.flees or temper.surrenders) and breaking(fight, who) != ""


def rank_giving_up(outlook: Outlook) -> None:
    """One that can do neither fights on."""
    turn = outlook.turn
    actor = outlook.actor
    temper = actor.base.temper
    motive = breaking(turn.fight, actor)
    if not motive:
        return
    move = outlook.known.move
    run = move.flee(turn) if temper.flees and move is not None and turn.can(MOVE, FULL_MOVEMENT) else None
    if run is not None and turn.allows(run) and (not temper.surrenders or _could_get_away(turn.fight, actor)):
        outlook.ranking.compel(run, motive, standing(actor).fresh / 10)
        return
    options: list[Option] = []
    for rule in actor.kit.find(Surrender) if temper.surrenders else []:
        rule.offer(turn, options)
    if options and turn.allows(options[0]) and actor.travelled == 0.0:
        outlook.ranking.compel(options[0], motive, standing(actor).fresh / 10)


def _could_get_away(fight: Fight, who: Combatant) -> bool:
    feet = who.spot.distance(fight.field.nearest_edge(who.spot))
    if who.travelled > 0.0 or feet <= 2 * who.health.speed:
        return True
    for foe in fight.foes(who):
        if foe.standing() and foe.spot.distance(who.spot) <= foe.health.close_reach:
            if foe.health.speed >= who.health.speed:
                return False
    return feet <= LONGEST_RUN * who.health.speed
