"""Downtime actions between episodes (L1976-2020, L2119)."""

from typing import ClassVar

from adventures import consequences
from adventures.ledger import Page
from adventures.questions import Offer
from adventures.rulebook import StoryRule
from adventures.script.downtime import Downtime, Project
from adventures.stage import Stage
from adventures.tasks.rounds import describe, expected_degrees, skill_check
from engine.combat.decisions import Roll
from engine.combat.state import Combatant
from engine.core.checks import Check
from engine.rules.registry import named

REST_POINTS = 20
REST_BONUS = 2
MILESTONE_WORTH = 30  # Hero Points, for the AI to weigh a project against rest


class Projects(Page):
    key: ClassVar[str] = "downtime"
    successes: dict[str, int] = {}
    failures: dict[str, int] = {}  # in a row
    rested: int = 0


class AccomplishTask(StoryRule):
    id = "downtime.accomplish-task"
    name = "Accomplish Task"
    summary = "Downtime: gather successes towards a project's milestones."


class TakeItEasy(StoryRule):
    id = "downtime.take-it-easy"
    name = "Take it Easy"
    summary = "Downtime: gain 20 Hero Points, and +2 on your next project."


def _attempt(stage: Stage, project: Project) -> tuple[str, Check]:
    hero, progress = stage.hero, stage.this_campaign[Projects]
    skill = max(
        project.skills or ["expertise"], key=lambda name: skill_check(hero, name, (project.dc or 16)).modifier
    )
    check = skill_check(hero, skill, (project.dc or 16))
    check.modifier += 5 * progress.failures.get(project.text, 0) + REST_BONUS * progress.rested
    if project.helped_by and stage.holds(project.helped_by):
        check.add_circumstance(5)
    return skill, check


def spend(stage: Stage, downtime: Downtime) -> bool:
    """One step. Returns whether the downtime is over."""
    fight, hero, progress = stage.fight, stage.hero, stage.this_campaign[Projects]
    fight.round += 1
    fight.tell("downtime", hero, f"Downtime action {fight.round} of {downtime.length()}.")
    texts = []
    merits = []
    attempts = [_attempt(stage, project) for project in downtime.projects]
    for project, (skill, check) in zip(downtime.projects, attempts, strict=True):
        so_far = progress.successes.get(project.text, 0)
        ahead = [step.successes for step in project.milestones if step.successes > so_far]
        goal = f"{so_far} of {min(ahead)} successes" if ahead else "no milestones left"
        texts.append(f"{describe(project.text, skill, check)} [{goal}]")
        merits.append(expected_degrees(check) * (MILESTONE_WORTH if ahead else ((project.dc or 16) - 1) / 2))
    texts.append(f"Take it easy (+{REST_POINTS} Hero Points, and +{REST_BONUS} on your next project)")
    merits.append(REST_POINTS)
    offers = [Offer(text, at, merits[at]) for at, text in enumerate(texts)]
    chosen = stage.pick("How do you spend it?", offers, "downtime")
    if chosen == len(downtime.projects):
        progress.rested += 1
        hero.seat.purse.points += REST_POINTS
        fight.tell("earns", hero, "taking it easy", REST_POINTS)
    else:
        _work_on(stage, downtime.projects[chosen], attempts[chosen][1])
    return fight.round >= downtime.length()


def _work_on(stage: Stage, project: Project, check: Check) -> None:
    fight, hero, progress = stage.fight, stage.hero, stage.this_campaign[Projects]
    purse = hero.seat.purse
    degrees = Roll("project", fight, hero, check).make()
    progress.rested = 0
    if degrees <= 0:
        progress.failures[project.text] = progress.failures.get(project.text, 0) + 1
        purse.points += ((project.dc or 16) - 1) // 2
        fight.tell("earns", hero, "a setback, with +5 on the next try", ((project.dc or 16) - 1) // 2)
        return
    progress.failures[project.text] = 0
    before = progress.successes.get(project.text, 0)
    progress.successes[project.text] = before + degrees
    for step in project.milestones:
        if before < step.successes <= before + degrees:
            fight.tell("milestone", hero, step.text)
            consequences.apply(stage, step)
            if step.surge and named("surge.")[step.surge].id not in purse.earmarked_for:
                purse.earmarked_for = [*purse.earmarked_for, named("surge.")[step.surge].id]
    purse.earmarked += degrees * ((project.dc or 16) - 1)
    fight.tell("earmarks", hero, earmarked_surges(hero), degrees * ((project.dc or 16) - 1))


def earmarked_surges(hero: Combatant) -> str:
    return " or ".join(
        rule.name for rule in named("surge.").values() if rule.id in hero.seat.purse.earmarked_for
    )
