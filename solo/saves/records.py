"""What a save holds: the steps of a game, and the places in them that a player can go back to."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, Field

from engine.combat.state import Event
from solo.orders import Orders
from solo.table import RULED, Answer

Command = Literal["play", "fight", "gm"]


@dataclass(frozen=True)
class Tally:
    """Running totals, so that nothing has to be counted from the start of the game."""

    adventure: str = ""
    scene: str = ""  # the latest title
    scenes: int = 0
    answered: int = 0  # by the person
    asked: dict[str, int] = field(default_factory=dict)  # the same in this adventure, by kind of question


@dataclass(frozen=True)
class Bookmark:
    """The start of a scene."""

    step: int
    number: int  # from 1, through the whole campaign
    adventure: str
    title: str
    undoes: int  # how many of the player's answers have come since
    told: int  # how many events came before


@dataclass(frozen=True)
class Ruling:
    """Something that the game decided in place of a GM."""

    step: int
    at: int  # among the step's answers
    scene: str
    question: str
    ruled: str
    undoes: int


@dataclass(frozen=True)
class Note:
    number: int
    text: str
    scene: str  # in which it was written, even if that has been undone since
    told: int  # how many events come before it


@dataclass
class Step:
    """One turn, or one beat of a story: the state it began in, and the answers since."""

    snapshot: dict[str, Any] | None  # dropped once the step is over, unless the player could return to it
    answers: list[Answer] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    number: int = 0
    told: int = 0  # how many events came before
    before: Tally = Tally()  # saved only along with a snapshot
    opens: str = ""  # the title of the scene that starts with it

    @property
    def is_answered(self) -> bool:
        return any(answer.asked for answer in self.answers)

    @property
    def is_ruled(self) -> bool:
        return any(RULED in answer.note for answer in self.answers)

    def tally(self) -> Tally:
        """With this step counted."""
        before = self.before
        asked = Counter(answer.question for answer in self.answers if answer.asked)
        if not (asked or self.opens):
            return before
        return replace(
            before,
            scene=self.opens or before.scene,
            scenes=before.scenes + bool(self.opens),
            answered=before.answered + asked.total(),
            asked=dict(Counter(before.asked) + asked),
        )

    def followed_by(self, snapshot: dict[str, Any] | None, adventure: str) -> "Step":
        tally = self.tally()
        if adventure != tally.adventure or any(event["kind"] == "adventure" for event in self.events):
            tally = replace(tally, adventure=adventure, scene="", asked={})
        return Step(snapshot, number=self.number + 1, told=self.told + len(self.events), before=tally)

    def copy(self) -> "Step":
        return replace(self, answers=list(self.answers), events=list(self.events))

    def bookmark(self, now: Tally) -> Bookmark:
        before = self.before
        undoes = now.answered - before.answered
        return Bookmark(self.number, before.scenes + 1, before.adventure, self.opens, undoes, self.told)

    def rulings(self, now: Tally) -> Iterator[Ruling]:
        """Newest first."""
        tally = self.tally()
        undoes = now.answered - tally.answered
        for at, answer in reversed(list(enumerate(self.answers))):
            undoes += answer.asked
            if RULED in answer.note:
                yield Ruling(
                    self.number, at, tally.scene, answer.note["question"], answer.note[RULED], undoes
                )


class Card(BaseModel, defer_build=True):
    """How a game stands: enough to list it without loading it."""

    title: str
    command: Command
    heroes: list[str]
    where: str
    finished: bool
    played: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))
    orders: Orders
    waiting: str  # the kind of question in hand, which resuming must put again
