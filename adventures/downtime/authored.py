"""The projects that an adventure's author wrote."""

from typing import ClassVar

from adventures.downtime import pools
from adventures.downtime.pursuits import Played, pursuits
from adventures.downtime.ventures import Projects, Use, Venture, kept
from adventures.ledger import Page
from adventures.party import Hero
from adventures.rulebook import StoryRule
from adventures.script.downtime import OVERCOME, TASK, Project
from adventures.stage import Stage
from engine.core.words import tidy


class OldProjects(Page):
    """What a save knew of them before each had a pool of its own."""

    key: ClassVar[str] = "downtime"
    successes: dict[str, int] = {}
    failures: dict[str, int] = {}
    rested: int = 0
    earmarked: int = 0
    earmarked_for: list[str] = []


def _subject(stage: Stage, project: Project) -> str:
    key = tidy(project.about or "")
    if key in stage.adventure.people:
        return stage.adventure.people[key].name
    return stage.worded(stage.adventure.threads.get(key, project.about or ""))


def _venture(stage: Stage, hero: Hero, project: Project) -> Venture:
    subject = _subject(stage, project)
    if project.kind == OVERCOME:
        hero = next((each for each in stage.players if _has(each, subject)), hero)
    usual = pursuits()[project.kind].draft(stage, hero, subject)
    usual.title = stage.worded(project.text)
    venture = kept(stage, usual)
    venture.title, venture.traits = usual.title, project.skills or usual.traits
    venture.script, venture.chapter = stage.shelf.put(project), len(stage.world.history)
    if not venture.usual_dc:
        venture.dc = project.dc or usual.dc
        venture.goal = project.goal or (0 if project.kind == TASK and not subject else usual.goal)
    return venture


def _has(hero: Hero, complication: str) -> bool:
    return any(tidy(each.name) == tidy(complication) for each in hero.sheet.complications)


def adopt(stage: Stage, projects: list[Project]) -> list[str]:
    """Brings them into the campaign, with their bonus successes (L2016). Returns their keys."""
    keys = []
    for project in projects:
        if stage.holds(project.needs):
            hero = stage.players[0]
            venture = _venture(stage, hero, project)
            pursuit = pursuits()[venture.kind]
            keys.append(venture.key)
            _inherit(stage, venture, project)
            bonus = sum(
                successes
                for need, successes in project.bonus.items()
                if stage.holds(need)
                and stage.this_adventure[Played].first_time(f"{venture.key} {stage.progress.scene} {need}")
            )
            if bonus:
                pursuit.join(stage, venture, [each.sheet.name for each in stage.players])
                stage.tell("head start", what=venture.title, amount=bonus)
            # Milestones that were passed before this author wrote of them are due too.
            pursuit.advance(
                stage,
                next((each for each in stage.players if each.sheet.name == venture.owner), hero),
                venture,
                bonus,
            )
    return keys


def _inherit(stage: Stage, venture: Venture, project: Project) -> None:
    old, name = stage.this_campaign[OldProjects], stage.players[0].sheet.name
    if project.text in old.failures:
        venture.failures[name] = old.failures.pop(project.text)
    if project.text in old.successes:
        venture.successes, venture.members = old.successes.pop(project.text), [name]
        passed = [each.successes for each in project.milestones if each.successes <= venture.successes]
        stage.this_adventure[Played].keys += [f"{venture.key} {each}" for each in passed]
        venture.uses = [
            Use(surge=each.surge, where="anywhere")
            for each in project.milestones
            if each.surge and each.successes in passed
        ]


class InheritingPoints(StoryRule):
    def staged(self, stage: Stage) -> None:
        old, names = stage.this_campaign[OldProjects], [each.sheet.name for each in stage.players]
        if old.rested and names:
            stage.this_campaign[Projects].rested[names[0]], old.rested = old.rested, 0
        if old.earmarked:
            surges = [tidy(key.removeprefix("surge.")) for key in old.earmarked_for]
            uses = [Use(surge=surge, where="anywhere") for surge in surges]
            earlier = Venture(
                kind=TASK, title="Earlier work", traits=[], dc=1, done=True, uses=uses, members=names
            )
            points, old.earmarked = old.earmarked, 0
            pools.bank(stage, kept(stage, earlier), points)
