"""A task, as its author writes it."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from adventures.script.effects import DC, Beat, Key, Keys, Names, Need, Skill
from adventures.tasks.spans import seconds_in
from engine.core.ranks import RANKS
from engine.rules.scenes.attempts import ACTIONS, RATINGS, TAGS, TRAITS
from engine.sheets.climate import LaidHazard
from engine.sheets.sheet import Title
from engine.sheets.source import Listed, Model, as_list, complaint, one_of

MOST_ROUNDS = 20
USUAL_ROUNDS = 3
# Each kind has a template in content/tasks/, and these tags.
KINDS = {
    "chase": ["chase", "physical", "fast"],
    "escape": ["physical", "fast", "travel"],
    "infiltrate": ["stealth", "guarded", "wall", "lock"],
    "tail": ["stealth", "tracks", "distant"],
    "rescue": ["rescue", "physical", "heavy"],
    "endure": ["physical"],
    "traverse": ["physical", "travel", "high", "gap"],
    "investigate": ["information", "search", "hidden"],
    "research": ["information", "writing"],
    "interrogate": ["information", "social"],
    "persuade": ["social"],
    "calm": ["social", "crowd"],
    "disarm": ["machine", "trap"],
    "hack": ["computer"],
    "repair": ["machine", "heavy"],
    "treat": ["medical"],
    "improvise": [],
}
GROUPS = ["independent", "combined", "assisted", "individual", "inverse aid"]
NEEDS = ["no", "needed", "critical", "absolute"]
DAMAGE = ["worn", "bruised", "breached", "broken", "ruined"]
# Flags that skill actions set, for a script to test.
FLAGS = [
    *("disguised", "evidence falsified", "object concealed", "sabotaged", "security bypassed"),
    *("security commandeered", "security restructured", "traces concealed", "item disabled"),
]


def _span(value: object) -> str:
    try:
        seconds_in(str(value))
    except ValueError as error:
        raise complaint(str(error)) from None
    return str(value)


def _reasons(value: object) -> object:
    names = as_list(value)
    return dict.fromkeys(names, "") if isinstance(names, list) and all(map(_is_text, names)) else value


def _is_text(value: object) -> bool:
    return isinstance(value, str)


Span = Annotated[str, BeforeValidator(_span, json_schema_input_type=str | int)]
Beats = Annotated[list[Beat], Field(max_length=MOST_ROUNDS), Listed]
Tags = Annotated[list[Annotated[str, one_of("a tag", TAGS)]], Listed]
Necessity = Annotated[str, one_of("a level of need", NEEDS)]
Degrees = Annotated[int, Field(ge=1, le=50)]
Reasons = Annotated[
    dict[Key, str], BeforeValidator(_reasons, json_schema_input_type=str | list[str] | dict[str, str])
]


class Approach(Model):
    """With no skill and no action, it is sufficient and simply works."""

    text: str
    skill: Annotated[str, one_of("a skill, a stat or a measure", TRAITS)] | None = None
    action: Annotated[str, one_of("a skill action", list(ACTIONS))] | None = None
    dc: DC | None = Field(default=None, description="By default the action's, or else the task's.")
    harder: Annotated[int, Field(ge=-20, le=20)] = Field(default=0, description="Added to that DC.")
    needs: Need | None = None
    rating: Annotated[str, one_of("a rating", RATINGS)] | None = Field(
        default=None, description="An insufficient approach looks like any other until it is tried."
    )
    bonus: Annotated[int, Field(ge=-10, le=10)] = Field(
        default=0, description="Degrees that it starts with or, below 0, must make up."
    )
    once: bool = Field(default=False, description="It is a one-shot action.")
    time: Span | None = Field(default=None, description="How long it takes, as an extended action.")
    tags: Tags = []
    field: Title | None = Field(default=None, description="Of Expertise, unless it is common knowledge.")
    proficiency: Necessity = Field(default="no", description="How much harder it is outside one's field.")
    tools: Necessity | None = None
    size: Annotated[int, Field(ge=-5, le=12)] | None = Field(
        default=None, description="The Size rank of what is searched or concealed."
    )
    people: Annotated[int, Field(ge=1, le=10**7)] = Field(default=25, description="For Gather Information.")
    resistance: Annotated[int, Field(ge=0, le=40)] | None = Field(default=None, description="For Sabotage.")
    damage: Annotated[str, one_of("a level of damage", DAMAGE)] = Field(
        default="worn", description="For Repair, whose DC it raises."
    )
    success: Beats = Field(default=[], description="The first is played on the first success, and so on.")
    failure: Beats = []

    def trait(self) -> str:
        return self.skill or ACTIONS.get(self.action or "", "")


class Opponent(Model):
    person: Annotated[Key | None, Names.PERSON] = None
    name: Title | None = Field(default=None, description="With a person, it keeps secret who they are.")
    skills: dict[Skill, Annotated[int, Field(ge=0, le=45)]] = Field(
        default={}, description="In place of a person's sheet."
    )
    rank: Annotated[str, one_of("a rank", list(RANKS))] | None = None
    wants: str = Field(default="", description="What Negotiate finds out. By default, a person's motive.")
    price: Beat | None = Field(default=None, description="What comes of giving them that, if one can.")
    weakness: str = Field(default="", description="What Gain Understanding finds out.")

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"person": data} if isinstance(data, str) else data


class Contest(Model):
    """The opponent's own task."""

    skill: Skill
    opposed: bool = Field(default=False, description="They work against the heroes, rather than racing them.")
    dc: DC | None = Field(default=None, description="By default the task's, in a race.")
    degrees: Degrees | None = Field(default=None, description="By default the task's, in a race.")
    success: Beats = []

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"skill": data} if isinstance(data, str) else data


class Deadline(Model):
    limit: Span
    each: Span = Field(description="How long a try takes, before Quickness.")


class Task(Model):
    goal: str
    kind: Annotated[str, one_of("a kind of task", list(KINDS))] | None = Field(
        default=None, description="Gives it tags and, if it lists none, approaches."
    )
    tags: Tags = []
    language: Title | None = Field(default=None, description="The foreign one that is spoken there.")
    stakes: str = Field(default="", description="What failing would mean. Shown before the first roll.")
    degrees: Degrees = 5
    dc: DC = 16
    approaches: Annotated[list[Approach], Field(max_length=20), Listed] = []
    sufficient: Reasons = Field(default={}, description="Traits that simply do it, each with what is told.")
    insufficient: Reasons = Field(default={}, description="Those that cannot, each with why not.")
    opponent: Opponent | None = None

    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = Field(
        default=None, description="3, if there is no other way to fail."
    )
    contest: Contest | None = None
    peril: LaidHazard | None = Field(default=None, description="A hazard that strikes every round.")
    time: Deadline | None = None
    takes: Span | None = Field(default=None, description="It cannot fail, and usually takes this long.")
    round_lasts: Span | None = Field(default=None, description="So that an extended action may take several.")
    pressure: Beats = Field(
        default=[], description="Played as the second round begins, the third, and so on."
    )

    group: Annotated[str, one_of("a group mode", GROUPS)] = "independent"
    quorum: Annotated[int, Field(ge=1, le=20)] | None = Field(
        default=None, description="How many must get through an individual task. By default, everyone."
    )

    clues: Annotated[Keys, Names.CLUE] = Field(
        default=[], description="Found, or else mixed with false leads."
    )
    details: Beats = Field(default=[], description="What further questions find out, in order.")
    misled: Beat | None = Field(default=None, description="The cost of following a false lead.")

    def all_tags(self) -> frozenset[str]:
        implied = ["foreign language"] * bool(self.language) + ["information"] * bool(self.clues)
        return frozenset([*KINDS.get(self.kind or "", []), *self.tags, *implied])

    def chances(self) -> int | None:
        """Its limit of rounds, if it has one."""
        return self.rounds or (
            None if self.contest or self.peril or self.time or self.takes else USUAL_ROUNDS
        )

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not self.approaches and self.kind is None:
            raise complaint("a task needs 'approaches', or a 'kind' that gives it some.", "approaches")
        if self.approaches and all(approach.needs for approach in self.approaches):
            raise complaint(
                "a task needs one approach with no 'needs', so that any hero can try it.", "approaches"
            )
        if self.takes and (self.rounds or self.contest or self.peril or self.time):
            raise complaint("'takes' is for a task that cannot fail. Use 'time' for a deadline.", "takes")
        if self.time and seconds_in(self.time.each) > seconds_in(self.time.limit):
            raise complaint("a try takes longer than the limit.", "time", "each")
        if self.quorum and self.group != "individual":
            raise complaint("a 'quorum' goes with 'group: individual'.", "quorum")
        if self.peril and self.peril != LaidHazard(hazard=self.peril.hazard, feet=self.peril.feet):
            raise complaint("a peril strikes everyone every round, so give only its 'hazard'.", "peril")
        return self
