"""Several heroes at one task (L431-439), and Aid (L779-793)."""

from dataclasses import replace

from adventures.party import Hero
from adventures.rulebook import StoryRule
from adventures.script.tasks import NEEDS
from adventures.tasks.moves import Try, best_try, bodies, moves_of, weigh, written_moves, written_rating
from adventures.tasks.work import Lead, Work, from_shelf
from engine.core.checks import Check
from engine.rules.scenes.attempts import (
    INSUFFICIENT,
    Attempt,
    degrees_of,
    expected_degrees,
    make_check,
    roll_for,
)

AID_DC = 6
AID_WORTH = 0.03  # of the hero's own, for the AI to weigh surges against


class IndependentProgress(StoryRule):
    id = "group-progress.independent-progress"
    name = "Independent Progress"
    summary = "Each keeps a total, and one finishing is enough."
    ruling = "It is the default."


class CombinedProgress(StoryRule):
    id = "group-progress.combined-progress"
    name = "Combined Progress"
    summary = "Everyone's degrees go into one total."
    ruling = "Each living hero or ally after the first adds three quarters of the task's degrees, rounded up."


class IndividualProgress(StoryRule):
    id = "group-progress.individual-progress"
    name = "Individual Progress"
    summary = "Each keeps a total, and stands or falls alone."
    ruling = "The story counts it a win if everyone gets through, or as many as the task's quorum."


class AssistedProgress(StoryRule):
    id = "group-progress.assisted-progress"
    name = "Assisted Progress"
    summary = "Everyone's degrees add 2 each to one deciding check, if that succeeds by itself."
    ruling = (
        "Whoever had the highest bonus rolls it and may surge on it. A hero working alone rolls only once."
    )


class InverseAid(StoryRule):
    id = "option.aid-inverse-aid"
    name = "Inverse Aid"
    summary = "The best of the group rolls for everyone, at -2 for each who fails an Aid check."
    ruling = "The first hero chooses the approach."


def through(work: Work) -> list[Hero]:
    return [hero for hero in work.crew if work.needed(hero) <= 0]


def _quorum(work: Work) -> int:
    crew = len(work.crew)
    return min(crew, work.task.quorum or crew) if work.task.group == "individual" else 1


def is_done(work: Work) -> bool:
    return len(through(work)) >= max(1, _quorum(work))


def is_hopeless(work: Work) -> bool:
    return sum(work.is_in(hero) or work.needed(hero) <= 0 for hero in work.crew) < max(1, _quorum(work))


def is_shared(work: Work, mode: str) -> bool:
    return work.task.group == mode and sum(map(work.is_in, work.crew)) > 1


def count(tried: Try, degrees: int) -> None:
    """Puts a check's degrees of success where the group mode has them go."""
    work, effort, check = tried.work, tried.work.effort, tried.check
    if not is_shared(work, "assisted"):
        work.gain(tried.hero, degrees)
        return
    effort.pool += degrees
    bonus = check.modifier + check.circumstance
    if effort.lead is None or bonus > effort.lead.bonus:
        effort.lead = Lead(place=tried.hero.place, trait=tried.attempt.trait, bonus=bonus, dc=check.dc)


def close_round(work: Work, stakes: float) -> None:
    effort, stage = work.effort, work.stage
    if lead := effort.lead:
        who = stage.party[lead.place].who
        attempt = Attempt(who, lead.trait, lead.dc, calculated=True)
        check = make_check(attempt)
        check.modifier, check.circumstance, check.dc, check.best = lead.bonus, 0, lead.dc, 1
        roll = roll_for(stage.fight, attempt, check, "task together", stakes * (1 + effort.pool / 2))
        if check.succeeds(roll.natural):
            check.modifier += 2 * effort.pool
            effort.degrees += degrees_of(roll)
            stage.tell("task together", amount=degrees_of(roll), bonus=2 * effort.pool)
    effort.pool, effort.lead, effort.led = 0, None, False
    for name, sheet in effort.helpers.items():
        who = from_shelf(stage, name, sheet)
        sound = [
            move.approach for move in written_moves(work) if written_rating(work, move)[0] != INSUFFICIENT
        ]
        attempts = [
            Attempt(
                who,
                each.trait(),
                (each.dc or work.task.dc) + each.harder,
                tools_need=NEEDS.index(each.tools or "no"),
            )
            for each in sound
            if each.trait() and not each.needs
        ]
        checks = [(attempt, make_check(attempt)) for attempt in attempts]
        if checks and not is_done(work):
            attempt, check = max(checks, key=lambda each: expected_degrees(each[1]))
            effort.degrees += max(0, degrees_of(roll_for(stage.fight, attempt, check, "task help")))


def aid_check(work: Work, hero: Hero, aided: Try) -> tuple[Attempt, Check]:
    """With the same trait, against 6 + the ally's."""
    move = replace(aided.move, means=None, ease=0, aiding=True)
    tried = best_try(work, hero, move)
    tried.check.dc = AID_DC + aided.check.modifier
    tried.check.advantage = 0
    return tried.attempt, tried.check


def aid(work: Work, hero: Hero, aided: Try) -> bool:
    attempt, check = aid_check(work, hero, aided)
    check.best = 3
    degrees = degrees_of(roll_for(work.stage.fight, attempt, check, "task aid", AID_WORTH))
    if degrees > 0:
        part, trait = work.part(aided.hero), aided.attempt.trait
        part.aid = degrees + (part.aid if part.aided_in == trait else 0)
        part.aided_in = trait
        work.stage.fight.tell("aided", aided.attempt.who, trait.title(), 5 if part.aid >= 3 else 2)
    return True


def leader_for(tried: Try) -> Try:
    """In an inverse Aid, whoever is best at the approach makes it."""
    work, move = tried.work, tried.move
    if not is_shared(work, "inverse aid") or not move.counts:
        return tried
    others = [
        weigh(work, hero, who, move)
        for hero in work.crew
        if hero is not tried.hero and work.is_in(hero)
        for who in bodies(hero)
        if not (move.means or move.approach.needs) or move in moves_of(work, hero, who)
    ]
    return max([tried, *others], key=lambda each: each.check.modifier)


def keep_up(tried: Try) -> None:
    """Everyone else's Aid checks, in an inverse Aid."""
    work = tried.work
    if not is_shared(work, "inverse aid") or not tried.move.counts:
        return
    others = [hero for hero in work.crew if hero is not tried.hero and work.is_in(hero)]
    for attempt, check in [aid_check(work, hero, tried) for hero in others]:
        check.best = 1
        if degrees_of(roll_for(work.stage.fight, attempt, check, "task keep up", AID_WORTH)) <= 0:
            tried.check.modifier -= 2
