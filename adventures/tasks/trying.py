"""Making a move: its rating (L401-411), its DC, its check and what follows."""

from adventures.questions import Offer
from adventures.script.effects import Beat
from adventures.tasks import facts, failure, groups, limits, pace
from adventures.tasks.moves import POWER, Try, footwork, written_rating
from adventures.tasks.spans import spoken
from engine.combat.decisions import FREE, MOVE
from engine.combat.hooks import RuleError
from engine.core.measures import SECONDS
from engine.rules.scenes.attempts import INSUFFICIENT, RATINGS, REASONABLE, SUFFICIENT, degrees_of, roll_for

TASK_WORTH = 0.25  # of the hero's own, for the AI to weigh surges against
COUNTLESS = 30  # tries, which are as good as certainty (L429)
HIGHEST_DC = 60
# In percent: the oracle's chances of sufficient, and of insufficient.
SUITED, APT, FAR_FETCHED = (10, 5), (0, 5), (0, 30)


def is_sure(tried: Try) -> bool:
    task, seconds = tried.work.task, pace.seconds(tried)
    if tried.attempt.rating != REASONABLE:
        return tried.attempt.rating == SUFFICIENT
    only_time = task.time and not (task.rounds or task.contest or task.peril or tried.attempt.one_shot)
    plenty = 0 < seconds * COUNTLESS <= pace.time_left(tried.work, tried.hero)
    return bool(only_time and plenty and tried.move.counts and tried.check.chance() > 0)


def stakes(tried: Try) -> float:
    """Degrees are only worth buying when the task would otherwise be in doubt."""
    work = tried.work
    left = failure.rounds_left(work, tried.hero)
    if work.task.takes or not tried.move.counts:
        return 0.0
    return TASK_WORTH / left / (1 if left == 1 else max(1, work.needed(tried.hero)))


def _rate(tried: Try) -> tuple[str, str]:
    work, move = tried.work, tried.move
    written, why = written_rating(work, move)
    if move.key in work.effort.ratings or not move.counts:
        return SUFFICIENT if is_sure(tried) else REASONABLE, why
    rating = written if written == INSUFFICIENT or not is_sure(tried) else SUFFICIENT
    if not rating:
        sure, hopeless = SUITED if move.origin == POWER else APT if move.ease >= 0 else FAR_FETCHED
        roll = work.stage.oracle.roll(100)
        rating = SUFFICIENT if roll <= sure else INSUFFICIENT if roll > 100 - hopeless else REASONABLE
    ratings = [rating, *(each for each in RATINGS if each != rating)]
    question = f"How good an approach is this? {work.stage.worded(move.approach.text)}"
    ruled = work.stage.rule(question, [Offer(each.title(), each, key=each) for each in ratings])
    work.effort.ratings[move.key] = ruled
    return ruled, why if ruled == written else ""


def _read_dc(words: str) -> Offer[int]:
    number = words.lower().removeprefix("dc").strip()
    if not (number.isdecimal() and len(number) < 3 and 1 <= int(number) <= HIGHEST_DC):
        raise RuleError(f"a DC is from 1 to {HIGHEST_DC}, as in 'dc 18'")
    return Offer(f"DC {int(number)}", int(number))


def _rule_dc(tried: Try) -> None:
    dc = tried.check.dc
    offers = [
        Offer(f"DC {dc + by}", dc + by, key=str(by)) for by in (0, -5, 5, -10, 10) if dc + by > 0 or not by
    ]
    stage, text = tried.work.stage, tried.move.approach.text.replace("{opponent}", tried.work.other.name)
    question = f"How hard is this for {tried.attempt.who.name}? {stage.worded(text)}"
    tried.check.dc = stage.rule(question, offers, _read_dc)


def make(tried: Try) -> bool:
    """Returns whether it took the hero's action for the round."""
    work, move, state = tried.work, tried.move, pace.shot_state(tried)
    stage, effort, who = work.stage, work.effort, tried.attempt.who
    if state == pace.RETRY:
        pace.pay_to_retry(stage.fight, who)
    if move.means:
        limits.draw_on(work, who, move.means)
    rating, why = _rate(tried)
    effort.led = effort.led or (move.counts and work.task.group == "inverse aid")
    if not pace.put_in_time(tried):
        return True
    if rating == INSUFFICIENT:
        _tell(tried, "failure", [Beat(text=why)] if why else move.approach.failure)
        stage.tell("task rating", what=INSUFFICIENT)
        return True
    if rating == SUFFICIENT:
        _tell(tried, "success", [Beat(text=why)] if why else move.approach.success)
        stage.tell("task rating", what=SUFFICIENT)
        work.finish(tried.hero)
    elif move.counts and move.key not in effort.taken and (start := tried.attempt.head_start):
        work.gain(tried.hero, start)
        stage.tell("task head start", amount=start)
    effort.taken += [] if move.key in effort.taken else [move.key]
    if rating != SUFFICIENT or move.action.surplus:
        _roll(tried, state == pace.SAME_DIE, rating == SUFFICIENT)
    return _is_whole_action(tried)


def _is_whole_action(tried: Try) -> bool:
    effort, cost = tried.work.effort, tried.move.action.cost
    if tried.move.counts or cost > MOVE or (cost == MOVE and effort.moved):
        return True
    effort.moved = effort.moved or cost != FREE
    return False


def _tell(tried: Try, which: str, beats: list[Beat]) -> None:
    tried.work.play_next(f"{which} {tried.move.key}", beats, tried.attempt.who.name)


def _roll(tried: Try, same_die: bool, sure: bool) -> None:
    work, move, check, attempt = tried.work, tried.move, tried.check, tried.attempt
    effort, part, needed = work.effort, work.part(tried.hero), max(0, work.needed(tried.hero))
    _rule_dc(tried)
    groups.keep_up(tried)
    if move.counts and not work.task.takes and not groups.is_shared(work, "assisted"):
        check.best = max(1, needed + move.action.surplus)
        if work.rounds() == effort.round and len(work.crew) == 1 and not work.task.clues:
            check.worst = max(0, needed - 1)
    earlier = effort.shots[move.key] if same_die else None
    had = max(0, earlier.degrees) if earlier else 0
    purpose = "refute" if attempt.action == "refute information" and not move.counts else "task"
    worth = 0.0 if sure else stakes(tried)
    roll = roll_for(work.stage.fight, attempt, check, purpose, worth, earlier.die if earlier else 0)
    tried.degrees, tried.total = degrees_of(roll), roll.total()
    part.boost, part.aid = 0, 0 if part.aided_in == attempt.trait else part.aid
    pace.note_shot(tried, roll, same_die)
    pace.keep_work(tried)
    if not sure:
        won = tried.degrees > 0 or bool(work.task.takes and not move.approach.failure)
        _tell(tried, *(("success", move.approach.success) if won else ("failure", move.approach.failure)))
    if move.counts:
        effort.failure = max(1, -tried.degrees)
        groups.count(tried, max(0, tried.degrees - had))
        tried.spare = max(0, min(tried.degrees, -work.needed(tried.hero)))
    move.action.follow(tried)
    for rule in footwork():
        rule.after(tried)
    if tried.degrees > 0:
        facts.learn(work, attempt.insights)
    if work.task.takes and move.counts and (rank := attempt.time_rank()) is not None:
        work.stage.tell("task took", what=spoken(SECONDS.at(rank - tried.degrees)))
        work.finish(tried.hero)
