"""Downtime actions between episodes (L1976-2020, L2119)."""

from adventures.progress import Progress, pick, protagonist
from adventures.script import Downtime, Project
from adventures.tasks import describe, expected_degrees, skill_check
from engine.combat.decisions import Roll
from engine.combat.state import Combatant, Fight
from engine.core.checks import Check
from engine.rules.registry import named

REST_POINTS = 20
REST_BONUS = 2
MILESTONE_WORTH = 30  # Hero Points, for the AI to weigh a project against rest


def _attempt(hero: Combatant, project: Project, progress: Progress) -> tuple[str, Check]:
    skill = max(project.skills, key=lambda name: skill_check(hero, name, project.dc).modifier)
    check = skill_check(hero, skill, project.dc)
    check.modifier += 5 * progress.failures.get(project.text, 0) + REST_BONUS * progress.rested
    if project.helped_by and progress.holds(project.helped_by):
        check.add_circumstance(5)
    return skill, check


def take_action(downtime: Downtime, fight: Fight, progress: Progress) -> bool:
    """Returns whether that was the last one."""
    hero = protagonist(fight)
    fight.round += 1
    fight.tell("downtime", hero, f"Downtime action {fight.round} of {downtime.actions}.")
    texts = []
    merits = []
    attempts = [_attempt(hero, project, progress) for project in downtime.projects]
    for project, (skill, check) in zip(downtime.projects, attempts, strict=True):
        so_far = progress.successes.get(project.text, 0)
        ahead = [step.successes for step in project.milestones if step.successes > so_far]
        goal = f"{so_far} of {min(ahead)} successes" if ahead else "no milestones left"
        texts.append(f"{describe(project.text, skill, check)} [{goal}]")
        merits.append(expected_degrees(check) * (MILESTONE_WORTH if ahead else (project.dc - 1) / 2))
    texts.append(f"Take it easy (+{REST_POINTS} Hero Points, and +{REST_BONUS} on your next project)")
    chosen = pick("downtime", fight, texts, [*merits, REST_POINTS])
    if chosen == len(downtime.projects):
        progress.rested += 1
        hero.seat.purse.points += REST_POINTS
        fight.tell("earns", hero, "taking it easy", REST_POINTS)
    else:
        _work_on(downtime.projects[chosen], attempts[chosen][1], fight, progress)
    return fight.round >= downtime.actions


def _work_on(project: Project, check: Check, fight: Fight, progress: Progress) -> None:
    hero = protagonist(fight)
    purse = hero.seat.purse
    degrees = Roll("project", fight, hero, check).make()
    progress.rested = 0
    if degrees <= 0:
        progress.failures[project.text] = progress.failures.get(project.text, 0) + 1
        purse.points += (project.dc - 1) // 2
        fight.tell("earns", hero, "a setback, with +5 on the next try", (project.dc - 1) // 2)
        return
    progress.failures[project.text] = 0
    before = progress.successes.get(project.text, 0)
    progress.successes[project.text] = before + degrees
    for step in project.milestones:
        if before < step.successes <= before + degrees:
            progress.set(step.sets)
            fight.tell("milestone", hero, step.text)
            if step.surge and named("surge.")[step.surge].id not in purse.earmarked_for:
                purse.earmarked_for = [*purse.earmarked_for, named("surge.")[step.surge].id]
    purse.earmarked += degrees * (project.dc - 1)
    fight.tell("earmarks", hero, earmarked_surges(hero), degrees * (project.dc - 1))


def earmarked_surges(hero: Combatant) -> str:
    return " or ".join(
        rule.name for rule in named("surge.").values() if rule.id in hero.seat.purse.earmarked_for
    )
