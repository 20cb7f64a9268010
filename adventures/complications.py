"""Mechanical complications: a condition now, and Hero Points for it when the scene is over (L1110-1118)."""

from engine.combat.afflict import give
from engine.combat.conditions import BY_NAME, DURATIONS, FROM_ATTACK, FROM_STORY, ROUND, Cause
from engine.combat.state import Combatant, Fight
from engine.rules.durations import ONE_ROUND
from engine.sheets.sheet import Complication


def award(tier: int, duration: int, recoverable: bool) -> int:
    score = tier + 2 * duration - recoverable
    return 20 * (score - 1) if score >= 2 else 10 if score == 1 else 5


def spring(fight: Fight, hero: Combatant, complication: Complication) -> None:
    kind = BY_NAME[complication.condition]
    cause = Cause(
        FROM_ATTACK if complication.recoverable else FROM_STORY, duration=DURATIONS.index(complication.lasts)
    )
    points = award(kind.tier, cause.duration, complication.recoverable)
    fight.tell("complication", hero, f"{complication.name}. {complication.text}".strip(), points)
    give(fight, hero, kind, cause)
    if cause.duration == ROUND:
        ONE_ROUND.start(hero, cause)
    hero.seat.purse.owed += points
