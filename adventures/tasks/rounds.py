"""Tasks: gather enough degrees of success before the chances run out (L385-425)."""

from typing import ClassVar

from adventures.ledger import Page
from adventures.questions import Offer
from adventures.rulebook import StoryRule
from adventures.script.tasks import Approach, Task
from adventures.stage import Stage
from engine.combat.decisions import Roll
from engine.combat.modes import FULL_MOVEMENT, NO_NEEDS
from engine.combat.rounds import begin_turn, finish_turn
from engine.combat.state import Combatant
from engine.core.checks import Check
from engine.core.traits import PROWESS, SKILLS

TASK_WORTH = 0.25  # of the hero's own, for the AI to weigh surges against


class Effort(Page):
    key: ClassVar[str] = "task"
    degrees: int = 0


class OpportunityFailure(StoryRule):
    id = "task-failure.opportunity-failure"
    name = "Opportunity Failure"
    summary = "A task is lost if it is not done within so many rounds."


def skill_check(hero: Combatant, skill: str, dc: int) -> Check:
    which = SKILLS.index(skill)
    return hero.skill_check(which, FULL_MOVEMENT if which == PROWESS else NO_NEEDS, dc)


def describe(text: str, skill: str, check: Check) -> str:
    bonus = check.modifier + check.circumstance
    return f"{text} ({skill.title()} {bonus:+} against DC {check.dc}: {check.chance():.0%})"


def expected_degrees(check: Check) -> float:
    return sum(check.result(natural) for natural in range(1, 21)) / 20


def play(stage: Stage, task: Task) -> str | None:
    """One step. Returns "win" or "lose" once it is settled."""
    if outcome := _play_round(stage, task):
        stage.fight.tell("task over", stage.hero, outcome)
    return outcome


def _play_round(stage: Stage, task: Task) -> str | None:
    fight, hero, progress = stage.fight, stage.hero, stage.this_scene[Effort]
    fight.round += 1
    needed = task.degrees - progress.degrees
    fight.tell("task", hero, f"{task.goal} Round {fight.round} of {task.rounds}.", needed)
    begin_turn(fight, hero)
    approaches = [approach for approach in task.approaches if stage.holds(approach.needs, hero)]
    checks = [_check(hero, approach, needed) for approach in approaches]
    texts = [
        describe(approach.text, approach.skill, check)
        if approach.skill and check
        else f"{approach.text} (sure to work)"
        for approach, check in zip(approaches, checks, strict=True)
    ]
    offers = [
        Offer(text, each, expected_degrees(each) if each else needed)
        for text, each in zip(texts, checks, strict=True)
    ]
    check = stage.pick("How do you go about it?", offers, "approach")
    if check is None:
        return "win"
    roll = Roll("task", fight, hero, check)
    # Degrees are only worth buying when the task would otherwise be in doubt.
    roll.stakes = TASK_WORTH / (task.rounds - fight.round + 1) / (1 if fight.round == task.rounds else needed)
    if fight.round == task.rounds:
        check.worst = needed - 1
    progress.degrees += max(0, roll.make())
    finish_turn(fight, hero)
    if progress.degrees >= task.degrees:
        return "win"
    return "lose" if fight.round >= task.rounds else None


def _check(hero: Combatant, approach: Approach, needed: int) -> Check | None:
    if approach.skill is None:
        return None
    check = skill_check(hero, approach.skill, approach.dc)
    check.best = needed
    return check
