"""An adventure, as its author writes it."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from engine.core.traits import SKILLS
from engine.core.words import tidy
from engine.rules.registry import named
from engine.sheets.encounter import Conditions, Entry, Ground, Lethality
from engine.sheets.house_rules import BY_THE_BOOK, HouseRules
from engine.sheets.sheet import Complication, Level, Points, Title
from engine.sheets.source import Listed, Model, complaint, one_of
from oracles.questions import ODDS

MOST_SCENES = 500

Key = Annotated[str, BeforeValidator(lambda key: tidy(key) if isinstance(key, str) else key)]
Keys = Annotated[list[Key], Listed]
Skill = Annotated[str, one_of("a skill", SKILLS)]
DC = Annotated[int, Field(ge=1, le=60)]


class Path(Model):
    """One of the choices that end a story scene."""

    text: str
    to: Key
    needs: Key | None = None  # a flag, or one of the hero's traits
    sets: Keys = []


class Approach(Model):
    text: str
    skill: Skill | None = None  # with none, it is sufficient and simply works
    dc: DC = 16
    needs: Key | None = None


class Task(Model):
    goal: str
    degrees: Annotated[int, Field(ge=1, le=50)] = 5
    rounds: Annotated[int, Field(ge=1, le=20)] = 3
    approaches: Annotated[list[Approach], Field(min_length=1), Listed]

    @model_validator(mode="after")
    def _open_to_all(self) -> Self:
        if all(approach.needs for approach in self.approaches):
            raise complaint(
                "a task needs one approach with no 'needs', so that any hero can try it.", "approaches"
            )
        return self


class Twist(Model):
    """How a flag changes a fight."""

    joins: Annotated[list[Entry], Listed] = []
    conditions: Conditions = []  # on the first of the villains
    handicaps: Conditions = []


class Battle(Ground):
    climax: bool = False
    twists: dict[Key, Twist] = {}

    def entries(self) -> list[Entry]:
        return self.villains + [entry for twist in self.twists.values() for entry in twist.joins]


class Milestone(Model):
    successes: Annotated[int, Field(ge=1)]
    text: str
    sets: Keys = []
    surge: Annotated[str, one_of("a surge", list(named("surge.")))] | None = None


class Project(Model):
    text: str
    skills: Annotated[list[Skill], Field(min_length=1), Listed]
    dc: DC = 16
    helped_by: Key | None = None  # a flag for something achieved in the last episode
    milestones: Annotated[list[Milestone], Listed] = []


class Downtime(Model):
    actions: Annotated[int, Field(ge=1, le=20)] = 2
    projects: Annotated[list[Project], Listed] = []


class Question(Model):
    question: str
    odds: Annotated[str, one_of("a level of odds", list(ODDS))] = "even"


class Next(Model):
    """Where each outcome leads. `then` stands in for any that is not given."""

    then: Key | None = None
    win: Key | None = None
    lose: Key | None = None
    draw: Key | None = None
    yes: Key | None = None
    no: Key | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"then": data} if isinstance(data, str) else data

    def after(self, outcome: str) -> str | None:
        found: str | None = getattr(self, outcome) or (self.lose if outcome == "draw" else None) or self.then
        return found


class Scene(Model):
    title: Title
    episode: Title | None = None  # starts a new one
    text: str = ""
    also: dict[Key, str] = {}  # more text, by flag
    lesson: str = ""
    sets: Keys = []
    complication: Complication | None = None  # for a hero with none of their own
    choices: Annotated[list[Path], Listed] = []
    task: Task | None = None
    fight: Battle | None = None
    downtime: Downtime | None = None
    oracle: Question | None = None
    ending: Title | None = None
    next: Next = Next.model_construct()

    def outcomes(self) -> list[str]:
        if self.choices or self.ending:
            return []
        if self.fight or self.task:
            return ["win", "lose", "draw"] if self.fight else ["win", "lose"]
        return ["yes", "no"] if self.oracle else ["then"]

    @model_validator(mode="after")
    def _one_job(self) -> Self:
        jobs = [
            key for key in ("choices", "task", "fight", "downtime", "oracle", "ending") if getattr(self, key)
        ]
        if len(jobs) > 1:
            raise complaint(f"a scene has either '{jobs[0]}' or '{jobs[1]}', not both.", jobs[1])
        if self.complication and not (self.task or self.fight):
            raise complaint("a complication needs a task or a fight to get in the way of.", "complication")
        if self.choices and all(path.needs for path in self.choices):
            raise complaint(
                "a scene needs one choice with no 'needs', so that any hero can go on.", "choices"
            )
        for outcome in self.outcomes():
            if self.next.after(outcome) is None:
                where = "" if outcome == "then" else f" on '{outcome}'"
                raise complaint(f"this scene leads nowhere{where}. Give it a 'next' or an 'ending'.", "next")
        return self


class Adventure(Model):
    name: Title
    about: str = ""
    pl: Level = 10
    heroes: Annotated[list[str], Listed] = []  # ready to play; the first is the default
    hero_points: Points = 100
    lethality: Lethality = "four color"
    house_rules: HouseRules = BY_THE_BOOK
    tips: dict[Key, Annotated[list[str], Listed]] = {}  # by kind of question: one each time it is asked
    scenes: Annotated[dict[Key, Scene], Field(min_length=1, max_length=MOST_SCENES)]

    def start(self) -> str:
        return next(iter(self.scenes))
