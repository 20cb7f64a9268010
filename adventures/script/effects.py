"""What a scene, a choice or a milestone changes, and the small types that every part of a script uses."""

from enum import Enum
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from engine.core.traits import SKILLS
from engine.core.words import tidy
from engine.sheets.source import Listed, Model, one_of


class Names(Enum):
    """Marks a key, a list of keys or a dict's keys as references, which `solo check` then follows."""

    SCENE = "scene"
    CLUE = "clue"  # that can be found there
    CLOCK = "clock"
    PERSON = "person"
    NEED = "need"


Key = Annotated[str, BeforeValidator(lambda key: tidy(key) if isinstance(key, str) else key)]
Keys = Annotated[list[Key], Listed]
Need = Annotated[Key, Names.NEED]  # see adventures/needs.py
Skill = Annotated[str, one_of("a skill", SKILLS)]
DC = Annotated[int, Field(ge=1, le=60)]
SETBACKS = {"annoyance": 5, "hindrance": 10, "minor": 20, "notable": 40, "major": 80}  # Hero Points (L1126)


def _by_one(value: object) -> object:
    names = [value] if isinstance(value, str) else value
    return dict.fromkeys(names, 1) if isinstance(names, list) and all(map(_is_text, names)) else value


def _is_text(value: object) -> bool:
    return isinstance(value, str)


Steps = Annotated[
    dict[Key, Annotated[int, Field(ge=-20, le=20)]],
    BeforeValidator(_by_one, json_schema_input_type=str | list[str] | dict[str, int]),
]


class Effects(Model):
    sets: Keys = Field(default=[], description="Flags.")
    clears: Keys = Field(default=[], description="Flags.")
    remembers: Keys = Field(default=[], description="Flags that later adventures can test too.")
    reveals: Annotated[Keys, Names.CLUE] = Field(default=[], description="Clues.")
    ticks: Annotated[Steps, Names.CLOCK] = Field(
        default={}, description="Clocks, each by 1 unless a number is given."
    )
    meets: Annotated[Keys, Names.PERSON] = Field(
        default=[], description="People, who are then known to the heroes."
    )
    attitudes: Annotated[Steps, Names.PERSON] = Field(
        default={}, description="People, and how many steps each warms or cools."
    )
    captures: Annotated[Keys, Names.PERSON] = Field(default=[], description="People.")
    frees: Annotated[Keys, Names.PERSON] = Field(default=[], description="People.")
    redeems: Annotated[Keys, Names.PERSON] = Field(default=[], description="People.")
    opens: Keys = Field(default=[], description="Threads.")
    closes: Keys = Field(default=[], description="Threads.")
    setback: Annotated[str, one_of("a size of setback", list(SETBACKS))] | None = Field(
        default=None, description="A narrative complication, which pays Hero Points."
    )


class Beat(Effects):
    """Something that is told, and what it changes."""

    text: str = ""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data
