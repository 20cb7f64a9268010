"""Handing each scene the project pools that apply in it (L1990)."""

from typing import ClassVar

from adventures.downtime.bearing import Raised, Setting
from adventures.downtime.ventures import Use, Venture, venture_on, ventures
from adventures.ledger import Page
from adventures.questions import Offer
from adventures.rulebook import StoryRule
from adventures.script.downtime import REDEEM, RELATIONSHIP
from adventures.stage import Stage
from engine.combat.conditions import INDEFINITE
from engine.combat.state import HEROES, LASTING, Combatant, Mark
from engine.core.words import tidy
from engine.rules.points.pools import ANY_SURGE, ProjectPool, use

BETWEEN_CHALLENGES = ("inspiration", "edit scene", "request support")


class Topical(Page):
    key: ClassVar[str] = "topical projects"
    keys: list[str] = []  # that have come into this adventure, which is enough for Inspiration


def _is_lent(mark: Mark) -> bool:
    return mark.rule.key == ProjectPool.id and mark.until == LASTING


def balance(stage: Stage, venture: Venture) -> int:
    """While a scene has the pool, its marks are what counts."""
    marks = [mark for who in stage.fight.sides[HEROES] for mark in who.marks if _is_lent(mark)]
    return min((mark.first for mark in marks if mark.text == venture.key), default=venture.points)


def _take_back(stage: Stage) -> None:
    kept = {venture.key: venture for venture in ventures(stage)}
    for who in stage.fight.sides[HEROES]:
        for mark in filter(_is_lent, who.marks):
            if venture := kept.get(mark.text):
                venture.points = min(mark.first, venture.points)
        who.marks = [mark for mark in who.marks if not _is_lent(mark)]


def bank(stage: Stage, venture: Venture, points: int) -> None:
    """Below 0, it is a withdrawal."""
    _take_back(stage)
    venture.points += points
    lend(stage)


def make_topical(stage: Stage, venture: Venture) -> None:
    keys = stage.this_adventure[Topical].keys
    keys += [venture.key] * (venture.key not in keys)


def _uses(stage: Stage, venture: Venture) -> list[Use]:
    """What was spent on redeeming someone may serve the friendship too (L2091)."""
    friendship = venture_on(stage, RELATIONSHIP, venture.subject) if venture.kind == REDEEM else None
    return venture.uses + (friendship.uses if friendship else [])


def _surge(venture: Venture, unlocked: Use) -> str:
    if unlocked.surge == ANY_SURGE:
        return ANY_SURGE
    return f"surge.{unlocked.surge.replace(' ', '-')} {tidy(venture.calls_on(unlocked))}".strip()


def _details(stage: Stage, venture: Venture, bears: bool) -> list[str]:
    challenge = stage.scene.is_challenge()
    topical = venture.key in stage.this_adventure[Topical].keys
    return [
        use(_surge(venture, each), each.checks, holder)
        for each in _uses(stage, venture)
        for holder in (venture.npcs() if each.where == "theirs" else [""])
        if (challenge or each.surge in BETWEEN_CHALLENGES)
        and (bears or each.where != "subject" or (topical and each.surge == "inspiration"))
    ]


def give(
    stage: Stage, holders: list[Combatant], title: str, details: list[str], points: int, until: int
) -> None:
    rule = ProjectPool(1, details)
    for who in holders:
        mark = Mark(rule, who.index, until, points)
        mark.text, mark.duration = title, INDEFINITE
        who.marks.append(mark)
        rule.share(stage.fight, mark)


def lend(stage: Stage) -> None:
    """Call it whenever what applies may have changed."""
    _take_back(stage)
    # An empty pool still lets the heroes pay on an NPC's behalf.
    funded = [
        venture
        for venture in ventures(stage)
        if venture.points > 0 or any(each.where == "theirs" for each in venture.uses)
    ]
    if not funded:
        return
    setting = Setting(stage)
    for venture in funded:
        bears = setting.bears_on(venture)
        if bears:
            make_topical(stage, venture)
        if details := _details(stage, venture, bears):
            members = [hero for hero in stage.players if hero.sheet.name in venture.members]
            bodies = [who for hero in members for who in hero.bodies]
            give(stage, bodies, venture.key, details, venture.points, LASTING)


def bring_up(stage: Stage, name: str) -> None:
    """A tidied subject, or a project's key, now comes into this scene."""
    stage.this_scene[Raised].names.append(name)
    lend(stage)


def dormant(stage: Stage) -> list[Venture]:
    """Those with points that this scene could use, if only it concerned them."""
    waiting = [
        venture
        for venture in ventures(stage)
        if balance(stage, venture) > 0 and any(each.where == "subject" for each in venture.uses)
    ]
    setting = Setting(stage) if waiting else None
    return [venture for venture in waiting if setting and not setting.bears_on(venture)]


class LendingPools(StoryRule):
    def staged(self, stage: Stage) -> None:
        lend(stage)

    def challenge_opens(self, stage: Stage) -> None:
        if others := dormant(stage):
            offers = [
                Offer("None", "", key="none"),
                *(Offer(each.title, each.key, key=each.key) for each in others),
            ]
            if key := stage.rule("Does another project bear on this scene?", offers):
                bring_up(stage, key)
