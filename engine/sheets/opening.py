"""The keys that say how a fight starts."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.combat.initiative import AGGRESSOR, GROUPING, GROUPINGS
from engine.combat.state import Fight
from engine.rules.skills.openings import CONVERSATION, FIRST_STRIKE, SURPRISE
from engine.sheets.source import Model, complaint, one_of

SIDES = ["heroes", "villains"]

SideName = Annotated[str, one_of("a side", SIDES)]


class Opening(Model):
    initiative: Annotated[str, one_of("a way to roll initiative", GROUPINGS)] = Field(
        GROUPINGS[0],
        description="Who rolls: everyone, each side as a group, or only the villains as a group.",
    )
    conversation: SideName | None = Field(
        None, description="Everyone has a turn to talk first, and then this side starts the fight."
    )
    first_strike: SideName | None = Field(None, description="This side has automatic initiative.")
    surprise: SideName | None = Field(
        None, description="This side has automatic initiative, and rolls to take the other by surprise."
    )

    def _starts(self) -> dict[str, str]:
        keys = {CONVERSATION: self.conversation, FIRST_STRIKE: self.first_strike, SURPRISE: self.surprise}
        return {note: side for note, side in keys.items() if side}

    @model_validator(mode="after")
    def _one_aggressor(self) -> Self:
        starts = self._starts()
        if len(set(starts.values())) > 1:
            keys = [note.replace(" ", "_") for note in starts]
            raise complaint(f"only one side starts a fight, so {' and '.join(keys)} must agree.", keys[-1])
        return self

    def stage_opening(self, fight: Fight) -> None:
        if self.initiative != GROUPINGS[0]:
            fight.notes[GROUPING] = GROUPINGS.index(self.initiative)
        for note, side in self._starts().items():
            fight.notes |= {note: 1, AGGRESSOR: SIDES.index(side)}
