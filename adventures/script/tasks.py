"""A task, as its author writes it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from adventures.script.effects import DC, Need, Skill
from engine.sheets.source import Listed, Model, complaint


class Approach(Model):
    text: str
    skill: Skill | None = None  # with none, it is sufficient and simply works
    dc: DC = 16
    needs: Need | None = None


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
