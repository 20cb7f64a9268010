"""The buildings, cliffs and ledges of an encounter, as a person writes them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.combat.field import Spot
from engine.combat.state import Fight
from engine.rules.maneuvers.heights import raise_roof
from engine.sheets.sheet import Title
from engine.sheets.source import Model, complaint

FARTHEST = 100_000  # feet
NARROWEST = 3  # feet

Corner = Annotated[
    list[Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]], Field(min_length=2, max_length=2)
]


class Roof(Model):
    name: Title = Field("the building", description="What it is called.")
    start: Corner = Field(description="One corner: [east, north], in feet from the centre.")
    end: Corner = Field(description="The opposite corner.")
    height: Annotated[float, Field(ge=3, le=FARTHEST)] = Field(
        30, description="In feet, up to the ceiling. Whoever is placed within it starts on top."
    )

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if min(abs(one - other) for one, other in zip(self.start, self.end, strict=True)) < NARROWEST:
            raise complaint(f"a roof must be at least {NARROWEST} ft each way.", "end")
        return self

    def stage(self, fight: Fight) -> None:
        raise_roof(
            fight, self.name, Spot(*self.start), Spot(*self.end), min(self.height, fight.field.ceiling)
        )
