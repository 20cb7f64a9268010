"""What all downtime actions share: how they are offered, and the check that they make."""

from collections.abc import Callable
from functools import cache
from typing import ClassVar

from adventures.downtime.bearing import mentions
from adventures.downtime.ventures import Projects, spell_of
from adventures.party import Hero
from adventures.questions import Offer
from adventures.rulebook import StoryRule, story_rules
from adventures.script.downtime import PL
from adventures.stage import Stage
from engine.combat.hooks import RuleError
from engine.combat.modes import NO_NEEDS
from engine.core.checks import OTHER_CHECK, Check
from engine.rules.scenes.attempts import TALK, Attempt, make_check, odds, roll_for

REST_BONUS = 2
FAILURE_BONUS = 5
# What a degree is worth against a surge's price, as a share of the hero.
STAKES = 0.02
STAKES_OF_LEFTOVERS = 0.1

Deed = Callable[[], bool]  # does it, and says whether that took the action


class Action(StoryRule):
    """One of the book's downtime actions."""

    words: ClassVar[tuple[str, ...]] = ()  # that it is typed by, before its subject
    heading: ClassVar[str] = ""  # on the long menu, if it has subjects to choose from
    example: ClassVar[str] = ""  # of a subject, if any can be typed

    def offers(self, stage: Stage, hero: Hero) -> list[Offer[Deed]]:
        """Their merits are in Hero Points."""
        raise NotImplementedError

    def typed(self, stage: Stage, hero: Hero, subject: str) -> Offer[Deed]:
        """Raises RuleError."""
        offers = self.offers(stage, hero)
        for offer in offers:
            if mentions(offer.text, subject):
                return offer
        raise RuleError(
            f"'{subject}' is not open to {self.name} now", subject, [each.text for each in offers]
        )


@cache
def actions() -> list[Action]:
    return [rule for rule in story_rules() if isinstance(rule, Action)]


def _prepared(hero: Hero, trait: str, dc: int) -> tuple[Attempt, Check]:
    tags = {"social"} if trait in TALK else {"information"} if trait == "investigation" else set()
    attempt = Attempt(
        hero.who, trait, dc, tags=frozenset(tags), downtime=True, needs=NO_NEEDS, calculated=True
    )
    return attempt, Check(OTHER_CHECK, hero.sheet.pl, dc, hero.who.rank) if trait == PL else make_check(
        attempt
    )


def mean_degrees(check: Check) -> float:
    return sum(check.result(natural) for natural in range(1, 21)) / 20


class DowntimeCheck:
    """A hero's check with the best of some traits, and with whatever rest they have had (L2121)."""

    def __init__(self, stage: Stage, hero: Hero, traits: list[str], dc: int) -> None:
        self.stage = stage
        self.hero = hero
        prepared = [_prepared(hero, trait, dc) for trait in traits]
        self.attempt, self.check = max(prepared, key=lambda each: (each[1].chance(), each[1].total(11)))
        self.trait = self.attempt.trait
        self.rank = self.check.modifier
        self.check.modifier += REST_BONUS * stage.this_campaign[Projects].rested.get(hero.sheet.name, 0)

    def odds(self) -> str:
        return odds(self.attempt, self.check).replace("Pl ", "PL ", self.trait == PL)

    def degrees(self, purpose: str = "project") -> int:
        stage = self.stage
        # No turn follows in which Extra Effort would come due.
        self.hero.who.seat.strained_in = stage.fight.round
        stage.this_campaign[Projects].rested.pop(self.hero.sheet.name, None)
        stakes = STAKES_OF_LEFTOVERS if leftovers(stage, self.hero) else STAKES
        return self.check.result(roll_for(stage.fight, self.attempt, self.check, purpose, stakes).natural)


def earn(stage: Stage, hero: Hero, points: int, reason: str) -> None:
    spell = spell_of(stage)
    if hero.place not in spell.bought:
        spell.earned[hero.place] = spell.earned.get(hero.place, 0) + points
    stage.award(hero, points, reason)


def leftovers(stage: Stage, hero: Hero) -> int:
    """The Hero Points that will be lost when the next adventure begins."""
    earned = spell_of(stage).earned.get(hero.place, 0)
    return max(0, hero.who.seat.purse.points - earned) if stage.campaign.coming else 0
