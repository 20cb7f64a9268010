"""Mechanical complications: a condition now, and Hero Points for it when the scene is over (L1110-1118)."""

from engine.combat.afflict import give
from engine.combat.character import Trouble
from engine.combat.conditions import FROM_ATTACK, FROM_STORY, ROUND, Cause
from engine.combat.state import Combatant, Fight
from engine.rules.durations import ONE_ROUND


def award(tier: int, duration: int, recoverable: bool) -> int:
    score = tier + 2 * duration - (1 if recoverable else 0)
    return 20 * (score - 1) if score >= 2 else 10 if score == 1 else 5


def worth(trouble: Trouble) -> int:
    return award(trouble.kind.tier, trouble.duration, trouble.recoverable)


def spring(fight: Fight, who: Combatant, trouble: Trouble) -> None:
    """Only a player is paid for it."""
    cause = Cause(FROM_ATTACK if trouble.recoverable else FROM_STORY, duration=trouble.duration)
    if who.seat.is_player:
        fight.tell("complication", who, f"{trouble.name}. {trouble.text}".strip(), worth(trouble))
        who.seat.purse.owed += worth(trouble)
    give(fight, who, trouble.kind, cause)
    if cause.duration == ROUND:
        ONE_ROUND.start(who, cause)
