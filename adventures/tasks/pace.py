"""How long a try takes (L317-323, L429), and whether there may be another (L325-329)."""

from math import ceil

from adventures.party import Hero
from adventures.tasks.moves import Try
from adventures.tasks.spans import seconds_in, spoken
from adventures.tasks.work import Shot, Work
from engine.combat.decisions import Option, Roll
from engine.combat.state import Combatant, Fight
from engine.core.measures import SECONDS
from engine.rules.points.purse import Surge
from engine.rules.scenes.bearing import Retry

RETRY_PRICE = 10
FRESH, SAME_DIE, RETRY, SPENT = "fresh", "same die", "retry", "spent"  # the states of a one-shot action
_TILL = Surge()
_TILL.key = Retry.id  # so that points banked for it can be used


def seconds(tried: Try) -> float:
    """That are left of it."""
    rank = tried.attempt.time_rank()
    return 0.0 if rank is None else SECONDS.at(rank) * (1 - tried.work.effort.worked.get(tried.move.key, 0))


def time_left(work: Work, hero: Hero) -> float:
    """Heroes work side by side, so each has the whole of the time."""
    time = work.task.time
    if time is None:
        return float("inf")
    return seconds_in(time.limit) + work.effort.more_rounds * seconds_in(time.each) - work.part(hero).seconds


def fits(tried: Try) -> bool:
    return seconds(tried) <= time_left(tried.work, tried.hero) + 1e-6


def actions(tried: Try) -> int:
    """That it will take, where a round has a length."""
    length = tried.work.task.round_lasts
    return max(1, ceil(seconds(tried) / seconds_in(length) - 1e-6)) if length else 1


def note(tried: Try) -> str:
    task = tried.work.task
    if actions(tried) > 1:
        return f"takes {actions(tried)} actions"
    return f"takes {spoken(seconds(tried))}" if seconds(tried) and (task.time or task.takes) else ""


def put_in_time(tried: Try) -> bool:
    """Returns whether it is ready for its check. Several heroes may share the work."""
    work, key, rank = tried.work, tried.move.key, tried.attempt.time_rank()
    left = actions(tried)
    if left > 1 and rank is not None and work.task.round_lasts:
        length = seconds_in(work.task.round_lasts)
        work.effort.worked[key] = work.effort.worked.get(key, 0) + length / SECONDS.at(rank)
        work.part(tried.hero).seconds += length
        work.stage.tell("task toil", actor=tried.attempt.who.name, amount=left - 1)
        return False
    work.part(tried.hero).seconds += seconds(tried)
    work.effort.worked.pop(key, 0)
    return True


def keep_work(tried: Try) -> None:
    """A failed extended action keeps its Time rank, less the degrees of failure."""
    rank = tried.attempt.time_rank()
    if tried.attempt.extended and rank is not None and tried.degrees <= 0:
        # A zero-degree failure keeps as much as a one-degree one, so that no try is free.
        kept = SECONDS.at(rank + min(-1, tried.degrees))
        tried.work.effort.worked[tried.move.key] = kept / SECONDS.at(rank)


def shot_state(tried: Try) -> str:
    shot = tried.work.effort.shots.get(tried.move.key)
    if not tried.attempt.one_shot or shot is None or shot.count < tried.attempt.tries:
        return FRESH
    check = tried.check
    better = check.modifier + check.circumstance > shot.bonus and check.degrees(shot.die) > max(
        0, shot.degrees
    )
    if better and tried.hero.place not in shot.by:
        return SAME_DIE
    return RETRY if shot.degrees < 0 and may_retry(tried.work.stage.fight, tried.attempt.who) else SPENT


def note_shot(tried: Try, roll: Roll, same_die: bool) -> None:
    """A zero-degree failure does not use it up (L249)."""
    if tried.attempt.one_shot and tried.degrees != 0:
        shot = tried.work.effort.shots.setdefault(tried.move.key, Shot())
        shot.count += not same_die
        shot.by = [*(shot.by if same_die else []), tried.hero.place]
        shot.die, shot.degrees = roll.natural, tried.degrees
        shot.bonus = roll.check.modifier + roll.check.circumstance


def _retries(fight: Fight, who: Combatant) -> list[Option]:
    options: list[Option] = []
    if fight.plays(Retry.id):
        _TILL.sell(fight, who, Option(_TILL, "retry"), RETRY_PRICE, options)
    return [option for option in options if not option.effort]


def may_retry(fight: Fight, who: Combatant) -> bool:
    return bool(_retries(fight, who))


def pay_to_retry(fight: Fight, who: Combatant) -> None:
    for option in _retries(fight, who):
        if _TILL.pay(fight, who, option):
            fight.tell("task retry", who, amount=option.price)
