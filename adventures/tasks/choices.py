"""The question of a hero's turn."""

from dataclasses import replace
from functools import partial

from adventures.party import Hero
from adventures.questions import Offer
from adventures.tasks import failure, groups, limits, pace, trying
from adventures.tasks.moves import POWER, Act, Try, best_try, footwork, skill_actions, tries_of
from adventures.tasks.spans import seconds_in
from adventures.tasks.ways import Way, way_for
from adventures.tasks.work import Work
from engine.combat.character import NO_STANCE
from engine.combat.decisions import MOVE
from engine.rules.actions.complex_stance import take_stance
from engine.rules.scenes.attempts import INSUFFICIENT, expected_degrees, odds

MOST_POWERS = 2  # listed before the player asks for more
AID_GAIN = 0.45  # degrees, for a +2
SURE = 100.0
NEEDLESS = -1.0  # as a merit: the AI gives up first
THRIFT = 30  # Hero Points, below which the AI does not Retry
STANCES = ("stance.poker-face", "stance.rushing", "stance.stand-out", "stance.suspicious", "stance.on-alert")


def obstacle(tried: Try) -> str:
    """Why it cannot be tried now, if it cannot."""
    work, attempt = tried.work, tried.attempt
    if attempt.rating == INSUFFICIENT:
        known = tried.move.key in work.effort.ratings or not attempt.notes
        return "that will not work here" if known else attempt.notes[-1]
    if not pace.fits(tried):
        return f"there is not time for that: it {pace.note(tried)}"
    if pace.shot_state(tried) == pace.SPENT:
        return "that can be tried only once in a scene"
    return "" if tried.move.counts else tried.move.action.refusal(work, tried.hero)


def worth(tried: Try) -> float:
    """In degrees a round, as far as the heroes can tell."""
    work, check = tried.work, tried.check
    if trying.is_sure(tried):
        return SURE
    start = 0 if tried.move.key in work.effort.taken else tried.attempt.head_start
    if pace.actions(tried) > failure.rounds_left(work, tried.hero):
        return 0.0
    rounds: float = pace.actions(tried)
    if work.task.time:
        rounds = max(0.25, pace.seconds(tried) / seconds_in(work.task.time.each))
    if pace.shot_state(tried) == pace.SAME_DIE:
        shot = work.effort.shots[tried.move.key]
        return (check.degrees(shot.die) - max(0, shot.degrees)) / rounds
    return max(0.0, expected_degrees(check) + start) / rounds


def _last_chance(tried: Try, start: int) -> str:
    """In the last round, a success that is too small is no use."""
    work = tried.work
    needed = work.needed(tried.hero) - start
    last = work.rounds() == max(1, work.effort.round) and len(work.effort.waiting) <= 1
    if not last or needed <= 1 or trying.is_sure(tried) or groups.is_shared(work, "assisted"):
        return ""
    return f"{sum(tried.check.degrees(face) >= needed for face in range(1, 21)) / 20:.0%} to finish"


def offer(tried: Try) -> Offer[Act]:
    work, move, attempt = tried.work, tried.move, tried.attempt
    state = pace.shot_state(tried)
    start = 0 if move.key in work.effort.taken or not move.counts else attempt.head_start
    notes = [
        attempt.who.name
        if attempt.who is not tried.hero.who or groups.is_shared(work, "inverse aid")
        else "",
        "sure to work" if trying.is_sure(tried) else odds(attempt, tried.check),
        _last_chance(tried, start) if move.counts else "",
        "-2 for each who cannot keep up" * (move.counts and groups.is_shared(work, "inverse aid")),
        f"{start:+} degree{'s' * (abs(start) > 1)} to start" if start else "",
        {pace.SAME_DIE: "with the same die", pace.RETRY: "a Retry"}.get(state, "one try" * attempt.one_shot),
        pace.note(tried),
        ""
        if move.counts
        else "no progress"
        if move.action.cost > MOVE or work.effort.moved
        else "no action lost",
    ]
    merit = worth(tried) if move.counts else NEEDLESS
    if state == pace.RETRY and move.counts:
        merit = merit * 0.7 if attempt.who.seat.purse.points >= THRIFT else NEEDLESS
    return Offer(
        work.stage.worded(move.approach.text).replace("{opponent}", work.other.name),
        partial(trying.make, tried),
        merit,
        "; ".join(filter(None, notes)),
        pace.RETRY_PRICE * (state == pace.RETRY) + limits.toll(attempt.who, move.means),
        move.key,
        spare=not move.counts,
    )


def open_tries(work: Work, hero: Hero) -> list[Try]:
    return [each for each in map(groups.leader_for, tries_of(work, hero)) if not obstacle(each)]


def offers(work: Work, hero: Hero) -> list[Offer[Act]]:
    tries = open_tries(work, hero) if work.needed(hero) > 0 else []
    powers = sorted((each for each in tries if each.move.origin == POWER), key=worth, reverse=True)
    found = [offer(each) for each in powers if trying.is_sure(each)]
    found += [offer(each) for each in tries if each.move.origin != POWER]
    # Three powers that would be used in the same way are one idea. The others can be typed.
    ideas: dict[Way | None, Try] = {}
    for each in powers:
        if each.move.means:
            ideas.setdefault(way_for(each.move.means, work.tags), each)
    unsure = [each for each in ideas.values() if not trying.is_sure(each)]
    found += [replace(offer(each), spare=at >= MOST_POWERS) for at, each in enumerate(unsure)]
    if work.task.group == "independent" and any(work.needed(each) < work.needed(hero) for each in work.crew):
        # Whoever is behind does more good by helping.
        found = [replace(each, merit=each.merit / 2) if 0 < each.merit < SURE else each for each in found]
    if any(each.merit > 0 for each in found):
        found = [replace(each, spare=True) if each.merit == 0 else each for each in found]
    found += _aids(work, hero)
    stuck = not found
    if hero.played:
        written = {each.move.approach.action for each in tries}
        handy = [
            each
            for name, each in skill_actions().items()
            if name not in written and each.is_handy(work, hero)
        ]
        sides = [best_try(work, hero, action.move()) for action in handy]
        found += [offer(each) for each in sides if not obstacle(each)]
        found += [each for rule in footwork() for each in rule.offers(work, hero)]
        found += _stances(work, hero)
    text = "Give up" if work.needed(hero) > 0 else "Wait for the others"
    return [*found, Offer(text, partial(_give_up, work, hero), NEEDLESS / 2, key="give up", spare=not stuck)]


def _give_up(work: Work, hero: Hero) -> bool:
    work.part(hero).out = True
    return True


def _aids(work: Work, hero: Hero) -> list[Offer[Act]]:
    found: list[Offer[Act]] = []
    for ally in work.crew if work.task.group != "inverse aid" else []:
        if ally is hero or not work.is_in(ally) or work.needed(ally) <= 0:
            continue
        best = max(open_tries(work, ally), key=worth, default=None)
        too_late = ally.place not in work.effort.waiting and work.rounds() == work.effort.round
        if best is None or too_late or trying.is_sure(best) or work.part(ally).aid >= 3:
            continue
        attempt, check = groups.aid_check(work, hero, best)
        trait = attempt.trait.title()
        note = f"{trait} {check.modifier:+} against DC {check.dc}: {check.chance():.0%}; gives +2 or +5"
        merit = check.chance() * AID_GAIN / (3 if work.part(ally).aid else 1)
        act = partial(groups.aid, work, hero, best)
        found.append(
            Offer(
                f"Aid {ally.sheet.name}",
                act,
                merit,
                note,
                key=f"aid {ally.place}",
                spare=bool(found) or not merit,
            )
        )
    return found


def _stances(work: Work, hero: Hero) -> list[Offer[Act]]:
    who, task = hero.who, work.task
    rival = task.contest.skill if task.contest else ""
    skill = rival if task.contest and task.contest.opposed else ""
    useful = {
        "stance.poker-face": skill == "insight",
        "stance.on-alert": skill == "stealth",
        "stance.rushing": bool(task.time or task.takes),
        "stance.stand-out": "social" in work.tags,
        "stance.suspicious": bool(task.opponent and task.clues) or rival == "deception",
    }
    found: list[Offer[Act]] = []
    for at, stance in enumerate(who.character.stances) if not work.effort.moved else []:
        if at == who.stance or useful.get(stance.key):
            text = f"{'Leave' if at == who.stance else 'Take'} the {stance.name} stance"
            act = partial(_change_stance, work, hero, NO_STANCE if at == who.stance else at)
            note = "" if at == who.stance else f"{stance.summary} Most other set DCs rise by 5"
            found.append(Offer(text, act, NEEDLESS, note, key=stance.key, spare=True))
    return found


def _change_stance(work: Work, hero: Hero, stance: int) -> bool:
    take_stance(work.stage.fight, hero.who, stance)
    work.effort.moved = True
    return False


def drop_fighting_stances(work: Work) -> None:
    """A stance can be changed between scenes for nothing (L986), and would only raise DCs here."""
    for who in work.stage.bodies:
        if who.stance != NO_STANCE and who.character.stances[who.stance].key not in STANCES:
            take_stance(work.stage.fight, who, NO_STANCE)
