"""Looking for foes. Anyone may have to, but only weighs it when there is nobody to attack."""

from ai.valuation.outlook import Outlook
from ai.valuation.plans import foreseen
from engine.combat.decisions import MOVE, STANDARD, Option
from engine.rules.senses.seeking import Seeking


def rank_seeking(outlook: Outlook) -> None:
    turn = outlook.turn
    if not turn.affords(MOVE):
        return
    options: list[Option] = []
    for rule in turn.actor.kit.find(Seeking):
        if rule not in turn.actor.kit.plans:
            rule.offer(turn, options)
    # Looking comes first: the standard action can still go to whatever was best, if nothing is found.
    fallback = outlook.ranking.score if outlook.ranking.best.action == STANDARD else 0.0
    for option in options:
        seen = foreseen(turn, option)
        if seen.harm + seen.safety > 0.0:
            outlook.add(option, seen.harm, seen.safety, fallback if outlook.attack_follows(option) else 0.0)
