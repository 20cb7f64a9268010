"""Looking for foes, and going to allies who need treatment."""

from typing import Final

from ai.valuation.forecast import spot_cost
from ai.valuation.outlook import Outlook
from ai.valuation.plans import foreseen
from engine.combat.decisions import FULL_ACTION, MOVE, STANDARD, Option
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.modes import NONE
from engine.combat.sight import hidden, in_plain_view
from engine.combat.state import Combatant
from engine.combat.turn import Turn
from engine.rules.effects.healing import Healing
from engine.rules.maneuvers.maneuvering import can_maneuver
from engine.rules.senses.seeking import PINPOINT, Seeking
from engine.rules.skills.care import Care

NOW: Final = 0.95  # of a treatment's value, so that nobody walks who could treat from where they are
NEXT_TURN: Final = 0.4


def rank_seeking(outlook: Outlook) -> None:
    """Anyone may have to look, but only weighs it with nobody to attack, or a fix about to run out."""
    turn = outlook.turn
    idle = outlook.best_strike is None
    if not turn.affords(MOVE) or not (idle or turn.actor.mark_of(PINPOINT.key) is not None):
        return
    if not turn.actor.marks and all(_in_the_open(turn, foe) for foe in turn.foes()):
        return
    options: list[Option] = []
    for rule in turn.actor.kit.find(Seeking):
        if rule not in turn.actor.kit.plans:
            rule.offer(turn, options)
    # Looking comes first: the standard action can still go to whatever was best, if nothing is found.
    fallback = outlook.ranking.score if idle and outlook.ranking.best.action == STANDARD else 0.0
    for option in options:
        seen = foreseen(turn, option)
        if seen.harm + seen.ours() > 0.0:
            why = "it cannot attack what it cannot place"
            outlook.add(
                option, why, seen.harm, seen.ours(), fallback if outlook.attack_follows(option) else 0.0
            )


def _in_the_open(turn: Turn, foe: Combatant) -> bool:
    actor = turn.actor
    return in_plain_view(turn.fight, actor, foe) and hidden(turn.fight, foe, actor) == NONE


def rank_patients(outlook: Outlook) -> None:
    turn = outlook.turn
    actor = outlook.actor
    move = outlook.known.move
    if move is None or not turn.own or turn.standards == 0:
        return
    cares: list[Rule] = [rule for rule in actor.kit.plans if isinstance(rule, (Care, Healing))]
    for ally in turn.fight.friends(actor) if cares and can_maneuver(turn) else []:
        far = actor.spot.distance(ally.spot) > actor.health.close_reach
        option = move.toward(turn, ally) if far and ally.present() and ally.health.conditions else None
        if option is None or option.spot is None or not turn.allows(option):
            continue
        spot = option.spot
        arrives = spot.distance(ally.spot) <= actor.health.close_reach
        now = arrives and outlook.attack_follows(option)
        later = _treatment(outlook, cares, ally, spot if arrives else ally.spot, now)
        if later > 0.0:
            risk = spot_cost(turn.fight, actor, spot) - spot_cost(turn.fight, actor, actor.spot)
            outlook.ranking.add(
                option, "an ally needs tending", 0.0, -risk, later * move.chance(turn, option)
            )


def _treatment(outlook: Outlook, cares: list[Rule], patient: Combatant, spot: Spot, now: bool) -> float:
    """The most that it could do for the patient from that spot."""
    turn = outlook.turn
    start = turn.actor.spot
    turn.actor.spot = spot
    options: list[Option] = []
    for rule in cares:
        rule.offer(turn, options)
    best = 0.0
    for option in options:
        if option.target is patient and turn.allows(option):
            seen = foreseen(turn, option)
            value = outlook.ranking.net(seen)
            best = max(best, value * (NOW if now and option.action != FULL_ACTION else NEXT_TURN))
    turn.actor.spot = start
    return best
