"""Downtime, as an author writes it."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from adventures.script.effects import DC, Beat, Need
from engine.core.measures import DAY, SECONDS, YEAR
from engine.core.traits import MEASURES, SKILLS, STATS
from engine.core.words import tidy
from engine.rules.points.pools import CHECKS
from engine.sheets.sheet import Title
from engine.sheets.source import Listed, Model, complaint, one_of

TASK, LEGACY, RELATIONSHIP = "accomplish task", "build legacy", "build relationship"
DISRUPT, EXPLORE, HUNT = "disrupt organization", "explore location", "hunt enemy"
OVERCOME, PREVENT, REDEEM = "overcome complication", "prevent problem", "redeem villain"
RESEARCH, SPECIAL = "research subject", "train special"
KINDS = [TASK, LEGACY, RELATIONSHIP, DISRUPT, EXPLORE, HUNT, OVERCOME, PREVENT, REDEEM, RESEARCH, SPECIAL]
ABOUT_PEOPLE = (HUNT, REDEEM)  # their `about` must be one of the adventure's people
SURGES = [
    *["action", "bonus", "edit scene", "inspiration", "mitigate", "negate attack"],
    *["recover", "request support", "reroll", "retry", "reveal", "stunt"],
]
PL = "pl"
TRAITS = [*SKILLS, *STATS, *MEASURES, PL]
UNITS = {"day": DAY, "week": 7 * DAY, "fortnight": 14 * DAY, "month": 30 * DAY, "year": YEAR}
IDLE_RANK = 13  # each Time rank above it is an action (L2012)
USUAL_ACTIONS = 2
MOST_ACTIONS = 20
ALWAYS = "not never"  # as a need

Successes = Annotated[int, Field(ge=1, le=1000)]


def actions_in(time: str) -> int:
    match = re.fullmatch(rf"(an?|[1-9]\d{{0,2}}) ({'|'.join(UNITS)})s?", tidy(time))
    if match is None:
        raise complaint(
            f"'{time}' is not a length of time. Write days, weeks, months or years, as in '4 days'."
        )
    seconds = (int(match[1]) if match[1].isdecimal() else 1) * UNITS[match[2]]
    return min(MOST_ACTIONS, SECONDS.rank_of(seconds + 1) - 1 - IDLE_RANK)


def _a_time(time: str) -> str:
    actions_in(time)
    return time


def _by_need(value: object) -> object:
    return value if isinstance(value, dict) else {ALWAYS: value}


class Milestone(Beat):
    successes: Annotated[int, Field(ge=1)]
    surge: Annotated[str, one_of("a surge", SURGES)] | None = None
    checks: Annotated[list[Annotated[str, one_of("a kind of check", CHECKS + SKILLS)]], Listed] = Field(
        default=[], description="The only checks that its Bonus or Reroll is good for."
    )

    @model_validator(mode="after")
    def _on_a_roll(self) -> Self:
        if self.checks and self.surge not in ("bonus", "reroll"):
            raise complaint("'checks' needs a 'surge' of Bonus or Reroll.", "checks")
        return self


class Project(Model):
    text: str
    kind: Annotated[str, one_of("a kind of project", KINDS)] = Field(
        default=TASK, description="Which of the book's downtime actions it is."
    )
    about: Title | None = Field(
        default=None, description="One of the people, or a faction, place, thread or complication."
    )
    skills: Annotated[list[Annotated[str, one_of("a skill, a stat, a measure or PL", TRAITS)]], Listed] = (
        Field(default=[], description="The hero uses the best. Without any, those of its kind.")
    )
    dc: DC | None = Field(default=None, description="Without one, that of its kind and subject.")
    goal: Successes | None = Field(default=None, description="The successes that bring its kind's result.")
    needs: Need | None = Field(default=None, description="What must hold for it to be offered.")
    helped_by: Need | None = None  # a flag for something achieved in the last episode
    bonus: Annotated[
        dict[Need, Successes], BeforeValidator(_by_need, json_schema_input_type=int | dict[str, int])
    ] = Field(default={}, description="Free successes, which bank no points: a number, or numbers by need.")
    milestones: Annotated[list[Milestone], Listed] = []

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.kind == TASK and not self.skills:
            raise complaint("a project needs 'skills', or a 'kind' that has its own.", "skills")
        if self.kind not in (TASK, LEGACY, RESEARCH, SPECIAL) and not self.about:
            raise complaint(f"say whom or what this '{self.kind}' is 'about'.", "kind")
        if self.kind == SPECIAL and (self.skills or self.dc):
            raise complaint(
                "Train Special is always a PL check at DC 21. Leave out 'skills' and 'dc'.", "kind"
            )
        return self


class Downtime(Model):
    actions: Annotated[int, Field(ge=1, le=MOST_ACTIONS)] | None = None
    time: Annotated[str, AfterValidator(_a_time)] | None = Field(
        default=None, description="How long it lasts, such as '4 days', in place of 'actions'."
    )
    projects: Annotated[list[Project], Field(max_length=20), Listed] = []

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, str | int):
            return data
        return {"actions" if str(data).isdecimal() else "time": data}

    @model_validator(mode="after")
    def _one_length(self) -> Self:
        if self.actions and self.time:
            raise complaint("downtime has either 'actions' or a 'time', not both.", "time")
        return self

    def length(self) -> int:
        """In actions."""
        return actions_in(self.time) if self.time else self.actions or USUAL_ACTIONS
