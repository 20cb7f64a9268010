"""Projects as a campaign remembers them: their successes, their pools and what those may buy."""

from itertools import pairwise
from typing import ClassVar, Literal

from pydantic import BaseModel

from adventures.ledger import Page
from adventures.script.downtime import REDEEM, RELATIONSHIP
from adventures.stage import Stage
from engine.core.words import tidy
from oracles.world import Person

MILESTONES = [1, 3, 5, 10, 15, 25, 50, 100, 150, 250, 500, 1000]  # L1988
CHECK_NAMES = {"accuracy": "attack", "skills": "skill"}


def milestone_after(successes: int) -> int:
    """Or 0, past the last."""
    return next((each for each in MILESTONES if each > successes), 0)


def milestone_before(successes: int) -> int:
    return next((low for low, high in pairwise([0, *MILESTONES]) if high >= successes), MILESTONES[-1])


def listed(words: list[str], last: str) -> str:
    return f" {last} ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


class Use(BaseModel):
    """A surge that a milestone has unlocked."""

    surge: str
    checks: list[str] = []
    # Where its subject comes into a scene, in any scene at all, or on its subject's own behalf.
    where: Literal["subject", "anywhere", "theirs"] = "subject"

    def key(self) -> str:
        return " ".join([self.surge, *self.checks, self.where])

    def name(self) -> str:
        checks = listed([CHECK_NAMES.get(each, each.title()) for each in self.checks], "or")
        surge = "Any surge" if self.surge == "any" else self.surge.title()
        return f"{surge} on {checks} checks" if checks else surge


class Venture(BaseModel):
    kind: str
    title: str
    subject: str = ""  # without one, it concerns the adventure that it began in
    owner: str = ""  # if it is one hero's own affair
    traits: list[str]  # that it may be rolled with
    dc: int
    usual_dc: int = 0  # before it was raised by choice
    goal: int = 0  # the successes that bring its result
    done: bool = False
    successes: int = 0
    points: int = 0  # as of the last staging; see pools.balance
    uses: list[Use] = []
    members: list[str] = []  # the heroes who have worked on it, and so may draw on it
    failures: dict[str, int] = {}  # in a row, by hero
    chapter: int = -1  # how many adventures had ended when it was begun, or last written of
    script: str = ""  # the author's Project, on the shelf
    pupils: list[str] = []  # if several are trained together
    state: str = ""  # its kind gives this a meaning

    @property
    def key(self) -> str:
        return ": ".join(filter(None, [self.kind, tidy(self.subject or self.title), tidy(self.owner)]))

    @property
    def milestones(self) -> int:
        return sum(each <= self.successes for each in MILESTONES)

    def npcs(self) -> list[str]:
        return self.pupils or [self.subject]

    def calls_on(self, use: Use) -> str:
        """The only person whom this use can summon, if there is one."""
        personal = use.surge == "request support" and self.kind in (RELATIONSHIP, REDEEM)
        return self.subject if personal else ""

    def is_current(self, stage: Stage) -> bool:
        return self.chapter == len(stage.world.history) and not stage.campaign.coming

    def person(self, stage: Stage) -> Person | None:
        return stage.world.people.get(tidy(self.subject))


class Projects(Page):
    key: ClassVar[str] = "projects"
    ventures: dict[str, Venture] = {}
    rested: dict[str, int] = {}  # by hero, as are the rest
    failures: dict[str, int] = {}  # in a row, at each of the special actions
    skill_points: dict[str, int] = {}  # acquired, and not yet spent
    respec: dict[str, int] = {}  # PP and VP that may still be exchanged
    growth: dict[str, tuple[int, int]] = {}  # PP and VP from advancements, not yet spent


class Spell(Page):
    """One stretch of downtime. Heroes go by their places in the party."""

    key: ClassVar[str] = "downtime"
    opened: bool = False
    taken: int = 0  # by a version that had no `left`
    written: list[str] = []  # the keys of the projects that its author offers
    left: dict[int, int] = {}
    finished: list[int] = []
    bought: list[int] = []  # those who are past their free actions
    earned: dict[int, int] = {}  # Hero Points, by those free actions
    aid: dict[str, int] = {}  # degrees, by a place and a project's key


def spell_of(stage: Stage) -> Spell:
    """Between adventures a new plan may clear the scene, which must not start the downtime over."""
    return (stage.this_adventure if stage.campaign.coming else stage.this_scene)[Spell]


def ventures(stage: Stage, kind: str = "") -> list[Venture]:
    return [each for each in stage.this_campaign[Projects].ventures.values() if kind in ("", each.kind)]


def venture_on(stage: Stage, kind: str, subject: str) -> Venture | None:
    return next((each for each in ventures(stage, kind) if tidy(each.subject) == tidy(subject)), None)


def kept(stage: Stage, venture: Venture) -> Venture:
    """The campaign's own record of it, which this becomes if there is none."""
    return stage.this_campaign[Projects].ventures.setdefault(venture.key, venture)
