"""The ways in which a task can be lost (L417-429)."""

from adventures.party import Hero
from adventures.rulebook import StoryRule
from adventures.script.tasks import MOST_ROUNDS
from adventures.tasks import groups, pace
from adventures.tasks.moves import footwork
from adventures.tasks.spans import seconds_in
from adventures.tasks.work import Work
from engine.combat.state import Combatant
from engine.core.traits import OPPOSED_BY, SKILLS, TENACITY
from engine.rules.environments.hazards import Hazard, suffer
from engine.rules.scenes.attempts import INSUFFICIENT, Attempt, degrees_of, make_check, roll_for
from engine.rules.scenes.means import Sustenance

DISABLED = "disabled"  # a note that the peril has been switched off
LONGEST = 2 * MOST_ROUNDS


class OpportunityFailure(StoryRule):
    id = "task-failure.opportunity-failure"
    name = "Opportunity Failure"
    summary = "A task is lost if it is not done within so many rounds."
    ruling = f"A task with no limit of its own is given up after {LONGEST}."


class ContestFailure(StoryRule):
    id = "task-failure.contest-failure"
    name = "Contest Failure"
    summary = "A task is lost if a rival finishes first."
    ruling = (
        "The rival rolls last in each round. In a race they have the heroes' DC and degrees. Against the "
        "heroes they roll at passive DCs, and need at least 1 degree and 2 more per 3 points of Tenacity."
    )


class PerilFailure(StoryRule):
    id = "task-failure.peril-failure"
    name = "Peril Failure"
    summary = "A hazard strikes every round, and the task is lost once nobody can go on."
    ruling = (
        "It strikes after each hero's action, with no delay for onset, and its rank shifts with their PL. "
        "A hero who is Down, or who gives up, is out of it."
    )


class TimeFailure(StoryRule):
    id = "task-failure.time-failure"
    name = "Time Failure"
    summary = "Each try takes time, less with Quickness, and the task is lost when that runs out."
    ruling = "Heroes work side by side. An approach that can succeed, with time for 30 tries, is sufficient."


def hazard(work: Work) -> Hazard | None:
    peril = work.task.peril
    return None if peril is None or DISABLED in work.effort.notes else peril.danger()


def ranks_above(work: Work, peril: Hazard) -> int:
    """A script is written for a hero of its own PL."""
    level = max(hero.sheet.pl for hero in work.crew) - work.stage.adventure.pl
    return level + peril.growth * max(0, work.effort.round - 1)


def _breathing(work: Work) -> list[Combatant]:
    """Those whom Sustenance gives air: its owners, and as many others as they can share it with."""
    bodies = work.stage.bodies
    sources = [(who, rule) for who in bodies for rule in who.kit.find(Sustenance) if rule.gives_air()]
    owners = [who for who, _ in sources]
    return owners + [who for who in bodies if who not in owners][: sum(rule.others for _, rule in sources)]


def imperil(work: Work, hero: Hero) -> None:
    peril = hazard(work)
    if peril and work.is_in(hero) and work.needed(hero) > 0:
        spared = _breathing(work) if peril.key == "hazard.suffocation" else []
        for who in [who for who in hero.bodies if who.standing() and who not in spared]:
            suffer(work.stage.fight, who, peril, ranks_above(work, peril))


def rival_needs(work: Work) -> int:
    contest = work.task.contest
    assert contest is not None
    if not contest.opposed:
        return (contest.degrees or work.task.degrees) - work.effort.rival
    tenacity = max(hero.who.character.stats[TENACITY] for hero in work.crew)
    return max(contest.degrees or 0, 1 + 2 * (tenacity // 3)) - work.effort.rival


def _rival_acts(work: Work) -> None:
    contest = work.task.contest
    assert contest is not None
    skill = contest.skill
    against = tuple(SKILLS[each] for each in OPPOSED_BY[SKILLS.index(skill)]) if contest.opposed else ()
    attempts = [
        Attempt(
            work.other,
            skill,
            contest.dc or (0 if contest.opposed else work.task.dc),
            tags=work.tags - {"animal", "foreign language", "mindless"},  # these describe the rival
            text=work.task.goal,
            calculated=True,
            other=hero.who,
            against=against,
            active_dc=work.guard_against(skill),
        )
        for hero in work.crew
    ]
    for attempt in attempts:
        for rule in footwork():
            rule.rival_rolls(work, attempt)
    attempt, check = max([(each, make_check(each)) for each in attempts], key=lambda each: each[1].dc)
    if attempt.rating == INSUFFICIENT:
        work.stage.tell("task silenced", actor=work.other.name)
        return
    degrees = degrees_of(roll_for(work.stage.fight, attempt, check, "task rival"))
    work.rival_failed, degrees = degrees < 0, max(0, degrees)
    for rule in footwork():
        degrees = rule.rival_rolled(work, skill, degrees)
    work.effort.rival = max(0, work.effort.rival + degrees)
    if degrees > 0:
        work.play_next("rival", contest.success)


def close_round(work: Work) -> str:
    """Returns how the task has been lost, if it has."""
    task = work.task
    if groups.is_hopeless(work):
        late = task.time and all(work.part(hero).out for hero in work.crew) and "late" in work.effort.notes
        return (
            "time" if late else "beaten" if any(not hero.who.standing() for hero in work.crew) else "given up"
        )
    if task.contest:
        _rival_acts(work)
        if rival_needs(work) <= 0 and not groups.is_done(work):
            return "rival"
    return "lose" if work.effort.round >= (work.rounds() or LONGEST) else ""


def rounds_left(work: Work, hero: Hero) -> int:
    """Counting this one: exactly, or else as a guess."""
    task, limits = work.task, []
    if rounds := work.rounds():
        limits.append(rounds - max(1, work.effort.round) + 1)
    if task.time:
        limits.append(int(pace.time_left(work, hero) / seconds_in(task.time.each)))
    if task.contest:
        limits.append(rival_needs(work) + 1)
    return max(1, min(limits, default=1 if task.takes else 4))
