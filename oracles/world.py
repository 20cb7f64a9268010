"""What a campaign knows of its city: who is in it, what is unresolved, and how tense things are."""

from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel, Field

from engine.core.dice import Dice
from engine.core.words import tidy
from oracles import tables
from oracles.questions import CALM, MOST_TENSION

ATTITUDES = ["hostile", "unfriendly", "indifferent", "friendly", "devoted"]
INDIFFERENT = ATTITUDES.index("indifferent")
FRIENDLY = ATTITUDES.index("friendly")
MEMORIES = 6  # kept by one person
SHOWDOWN = 3  # the headway on a thread at which it can be settled
Standing = Literal["at large", "captured", "redeemed", "dead"]


class Person(BaseModel):
    name: str
    about: str = ""
    motive: str = ""
    attitude: int = INDIFFERENT  # to the heroes
    foe: bool = False
    standing: Standing = "at large"
    met: bool = False  # until then, the player is told nothing of them
    sheet: str = ""  # its key on the campaign's shelf, if they can fight
    # By the other's key: what this one is to them, such as "rival".
    ties: dict[str, str] = Field(default_factory=dict)
    memories: list[str] = Field(default_factory=list)  # of the heroes, oldest first
    wins: int = 0  # in fights against them
    losses: int = 0

    def warm(self, steps: int) -> None:
        self.attitude = max(0, min(len(ATTITUDES) - 1, self.attitude + steps))

    def remember(self, memory: str) -> None:
        self.memories = [*self.memories, memory][-MEMORIES:]


class Thread(BaseModel):
    text: str
    person: str = ""  # the key of whomever it concerns
    open: bool = True
    headway: int = 0  # made in free play


class Chapter(BaseModel):
    """A finished adventure."""

    name: str
    outcome: str
    premise: str = ""
    scenes: int = 0
    episodes: int = 0


class World(BaseModel):
    people: dict[str, Person] = {}  # by tidied name
    threads: dict[str, Thread] = {}
    history: list[Chapter] = []
    legacy: list[str] = []  # flags that outlast their adventure
    tension: int = CALM
    decks: tables.Decks = {}

    def draw(self, table: str, dice: Dice, given: Mapping[str, str] | None = None) -> str:
        """Rolls on a table, passing over the rows that this campaign has lately seen."""
        return tables.roll(table, dice, self.decks, given)

    def fill(self, text: str, dice: Dice, given: Mapping[str, str] | None = None) -> str:
        """Likewise, for each [table] in a text."""
        return tables.fill(text, dice, self.decks, given)

    def tighten(self, steps: int) -> None:
        self.tension = max(1, min(MOST_TENSION, self.tension + steps))

    def person(self, name: str) -> Person:
        """Whoever has this name, new or not."""
        return self.people.setdefault(tidy(name), Person(name=name))

    def known(self) -> list[Person]:
        return [person for person in self.people.values() if person.met]

    def open_threads(self) -> list[Thread]:
        return [thread for thread in self.threads.values() if thread.open]
