"""An encounter's `surroundings`: the things that Source, Medium and Limited ask for by name."""

from typing import Annotated, Any

from pydantic import Field

from engine.combat.conditions import NOBODY
from engine.combat.field import Spot
from engine.combat.state import SCENE_END, Fight, Mark
from engine.rules.containers.surroundings import Surroundings
from engine.sheets.sheet import Title
from engine.sheets.source import Model

FARTHEST = 100_000  # feet


class Surrounding(Model):
    """Something about the scene that a limit may need, such as water, trees or night."""

    name: Title = Field(description="What it is. 'no water' says that there is none.")
    at: (
        Annotated[list[Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]], Field(min_length=2, max_length=3)]
        | None
    ) = Field(None, description="Its centre. Without one, it is everywhere.")
    radius: Annotated[float, Field(ge=0, le=FARTHEST)] = Field(15, description="How far it spreads, in feet.")

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data

    def stage(self, fight: Fight) -> None:
        zone = Mark(Surroundings(), NOBODY, SCENE_END)
        zone.text = self.name
        if self.at is not None:
            zone.spot, zone.size = Spot(*self.at), self.radius
        fight.zones.append(zone)
