"""Downtime, as an author writes it."""

from typing import Annotated

from pydantic import Field

from adventures.script.effects import DC, Beat, Need, Skill
from engine.rules.registry import named
from engine.sheets.source import Listed, Model, one_of


class Milestone(Beat):
    successes: Annotated[int, Field(ge=1)]
    surge: Annotated[str, one_of("a surge", list(named("surge.")))] | None = None


class Project(Model):
    text: str
    skills: Annotated[list[Skill], Field(min_length=1), Listed]
    dc: DC = 16
    helped_by: Need | None = None  # a flag for something achieved in the last episode
    milestones: Annotated[list[Milestone], Listed] = []


class Downtime(Model):
    actions: Annotated[int, Field(ge=1, le=20)] = 2
    projects: Annotated[list[Project], Listed] = []
