"""A task, a turn at a time: gather enough degrees of success before it is lost (L385-439)."""

from functools import partial

from adventures import consequences
from adventures.party import Hero
from adventures.script.tasks import Task
from adventures.stage import Stage
from adventures.tasks import choices, failure, groups, leads, pace, trying, typed
from adventures.tasks.moves import bodies, tries_of
from adventures.tasks.work import Work
from engine.combat.rounds import begin_turn, finish_turn

WIN = "win"


def play(stage: Stage, task: Task) -> str | None:
    """One step. Returns "win" or "lose" once it is settled."""
    work = Work(stage, task)
    ending = WIN if groups.is_done(work) else _step(work)
    if not ending:
        return None
    if task.group == "individual" and len(work.crew) > 1:
        stage.tell("task through", names=[hero.sheet.name for hero in groups.through(work)])
    stage.tell("task over", actor=work.other.name if ending == "rival" else stage.hero.name, what=ending)
    if ending == WIN:
        # One that the outcome reveals too is left until the outcome's own text has been told.
        later = beat.reveals if (beat := stage.scene.beat(WIN)) else []
        for clue in [each for each in task.clues if each not in later]:
            consequences.reveal(stage, clue)
    elif work.effort.taken:
        leads.muddle(work)
    return WIN if ending == WIN else "lose"


def _step(work: Work) -> str:
    """What comes before the question is done only once, since an aside starts the step over."""
    effort, fight = work.effort, work.stage.fight
    if not effort.waiting:
        _open_round(work)
    fight.round = effort.round
    hero = work.stage.party[effort.waiting[0]]
    present = [who for who in hero.bodies if who.present()]
    if not effort.begun:
        effort.begun = True
        for who in present:
            begin_turn(fight, who)
    over = _act(work, hero)
    if groups.is_done(work):
        return WIN
    if not over:
        return ""
    failure.imperil(work, hero)
    for who in present:
        finish_turn(fight, who)
    if work.task.time and (tries := tries_of(work, hero)) and not any(map(pace.fits, tries)):
        work.part(hero).out = True
        effort.notes["late"] = 1
    effort.waiting.pop(0)
    effort.begun = effort.moved = False
    if effort.waiting:
        return ""
    groups.close_round(work, trying.TASK_WORTH / failure.rounds_left(work, hero))
    lost = "" if groups.is_done(work) else failure.close_round(work)
    return WIN if groups.is_done(work) else lost


def _act(work: Work, hero: Hero) -> bool:
    """Returns whether the turn is over."""
    if not work.is_in(hero) or work.effort.led:
        return True
    if not bodies(hero):
        work.stage.tell("task reels", actor=hero.who.name)
        return True
    as_one = len(work.crew) == 1 or groups.is_shared(work, "inverse aid")
    question = "How do you go about it?" if as_one else f"What does {hero.sheet.name} do?"
    offers, reader = choices.offers(work, hero), partial(typed.read, work, hero)
    return work.stage.pick(question, offers, "approach", hero.who, reader, typed.EXAMPLES, hero.played)()


def _open_round(work: Work) -> None:
    task, effort, stage = work.task, work.effort, work.stage
    effort.round += 1
    effort.waiting = [hero.place for hero in work.crew]
    if effort.round == 1:
        choices.drop_fighting_stances(work)
        if work.person:
            consequences.meet(stage, work.person)
            effort.degrees += (credit := work.groundwork.credit.pop(work.person.name, 0))
            if credit:
                stage.tell("task credit", actor=work.person.name, amount=credit)
    else:
        work.play_next("pressure", task.pressure)
    stage.tell("task", **standing(work))


def standing(work: Work) -> dict[str, str | int | bool | list[str]]:
    """How things stand, as the player may know it."""
    task, effort = work.task, work.effort
    crew = [hero for hero in work.crew if work.is_in(hero)] or work.crew
    facts: dict[str, str | int | bool | list[str]] = {
        "what": work.stage.worded(task.goal),
        "round": effort.round,
        "amount": max(0, min(map(work.needed, crew))),
    }
    if rounds := work.rounds():
        facts["rounds"] = rounds
    if task.contest:
        facts |= {"rival": work.other.name, "rival_needs": failure.rival_needs(work)}
    if (peril := failure.hazard(work)) and (effort.round == 1 or peril.growth):
        facts["peril"] = f"{peril.title} {peril.ranks + failure.ranks_above(work, peril)}"
    if task.time:
        facts["seconds"] = int(max(pace.time_left(work, hero) for hero in crew))
    if task.takes:
        facts["certain"] = True
    if effort.round == 1 and task.stakes:
        facts["stakes"] = work.stage.worded(task.stakes)
    if len(work.crew) > 1 and effort.round == 1:
        facts["group"] = task.group
    elif len(work.crew) > 1 and task.group in ("independent", "individual"):
        facts["each"] = [f"{hero.sheet.name} {max(0, work.needed(hero))}" for hero in crew]
    return facts
