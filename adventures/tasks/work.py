"""The task in hand: how far it has got, and who is in it."""

from functools import cached_property
from math import ceil
from typing import ClassVar

from pydantic import BaseModel

from adventures import consequences
from adventures.ledger import Page
from adventures.party import Hero
from adventures.script.effects import Beat, Effects
from adventures.script.tasks import FLAGS, Opponent, Task
from adventures.stage import Stage
from engine.combat.character import Character
from engine.combat.conditions import NOBODY
from engine.combat.state import NEUTRAL, Combatant, Purse, Seat
from engine.core.ranks import MAJOR, MUNDANE, RANKS
from engine.core.traits import MEASURES, SKILLS, STATS
from oracles.world import Person

EXTRA_HAND = 0.75  # of a combined task, for each further hero: less than 1, so that help still pays
ADVENTURE_LONG = 0  # in place of the number of an episode


class Worker(BaseModel):
    """One hero's part."""

    degrees: int = 0
    out: bool = False  # has given up, or run out of time
    seconds: float = 0.0
    aided_in: str = ""  # the trait
    aid: int = 0  # degrees of it
    boost: int = 0  # a circumstance bonus on the next check
    edges: dict[str, int] = {}  # what is left of each kept check, in half points, by skill


class Shot(BaseModel):
    """The last try at a one-shot action."""

    count: int = 0
    die: int = 0
    bonus: int = 0
    degrees: int = 0
    by: list[int] = []


class Lead(BaseModel):
    """The best check of an assisted round."""

    place: int
    trait: str
    bonus: int
    dc: int


class Effort(Page):
    key: ClassVar[str] = "task"
    degrees: int = 0  # that count for everyone
    round: int = 0
    more_rounds: int = 0
    waiting: list[int] = []  # by place in the party
    begun: bool = False  # the turn of the first of those
    moved: bool = False  # and its move action is spent
    led: bool = False  # an inverse Aid has been rolled this round
    workers: dict[int, Worker] = {}
    pool: int = 0  # degrees towards an assisted round's deciding check
    lead: Lead | None = None
    helpers: dict[str, str] = {}  # NPCs: the shelf key of each one's sheet

    # By the key of a move.
    ratings: dict[str, str] = {}  # that the heroes know
    taken: list[str] = []
    shots: dict[str, Shot] = {}
    worked: dict[str, float] = {}  # the share of an extended action that is done
    opened: list[str] = []  # in spite of their needs

    told: dict[str, int] = {}  # how many of each list of beats have been played
    circumstances: dict[str, int] = {}
    notes: dict[str, int] = {}  # whatever skill actions must remember
    guards: dict[str, int] = {}  # active DCs against the opponent, by their skill
    rival: int = 0  # their degrees
    failure: int = 1  # degrees of it on the last check, for false leads


class Groundwork(Page):
    """What skill actions leave for later tasks."""

    key: ClassVar[str] = "groundwork"
    guards: dict[str, tuple[int, int]] = {}  # by the opponent's skill: an active DC, and its episode
    lasting: dict[str, int] = {}  # the episode of each
    credit: dict[str, int] = {}  # bonus degrees with each person


def outsider(stage: Stage, name: str, character: Character) -> Combatant:
    """Someone who rolls and sets DCs, but has no place on the field and no points."""
    return Combatant(NOBODY, name, character, NEUTRAL, Seat(Purse(0), False, False), stage.hero.spot)


def from_shelf(stage: Stage, name: str, sheet: str) -> Combatant:
    return outsider(stage, name, stage.fight.workshop.character(stage.shelf.texts[sheet]))


class Work:
    def __init__(self, stage: Stage, task: Task) -> None:
        self.stage = stage
        self.task = task
        self.effort = stage.this_scene[Effort]
        self.groundwork = stage.this_adventure[Groundwork]
        self.tags = task.all_tags()
        self.written = task.opponent or Opponent()
        self.rival_failed = False  # the check that they have just made

    # Who is in it

    @property
    def crew(self) -> list[Hero]:
        return [hero for hero in self.stage.party if hero.alive] or self.stage.party

    def part(self, hero: Hero) -> Worker:
        return self.effort.workers.setdefault(hero.place, Worker())

    def is_in(self, hero: Hero) -> bool:
        return not self.part(hero).out and any(who.standing() for who in hero.bodies)

    @cached_property
    def person(self) -> Person | None:
        """The opponent, if the heroes are face to face with someone who will remember it."""
        written = self.written
        return self.stage.person(written.person) if written.person and not written.name else None

    @cached_property
    def _sheet(self) -> str:
        written = self.written
        return self.stage.person(written.person).sheet if written.person and not written.skills else ""

    @cached_property
    def other(self) -> Combatant:
        """The opponent. A skill that nobody has given them is as good as the task's DC suggests."""
        written, stage = self.written, self.stage
        name = self.person.name if self.person else written.name or "the other side"
        if self._sheet:
            other = from_shelf(stage, name, self._sheet)
        else:
            skills = [written.skills.get(skill, max(0, self.task.dc - 11)) for skill in SKILLS]
            rank = MUNDANE if "crowd" in self.tags and not self.task.opponent else MAJOR
            other = self._stranger(name, rank, skills)
        other.rank = RANKS.get(written.rank or "", other.rank)
        return other

    def _stranger(self, name: str, rank: int, skills: list[int]) -> Combatant:
        pl = self.stage.adventure.pl
        return outsider(
            self.stage, name, Character(name, pl, rank, [pl] * len(STATS), [0] * len(MEASURES), skills)
        )

    def listener(self) -> Combatant:
        """Some friendly NPC, who has 5 in every skill."""
        return self._stranger("your listener", MAJOR, [5] * len(SKILLS))

    def is_rated(self, skill: str) -> bool:
        """Whether the opponent has a number of their own for it."""
        return bool(self._sheet) or skill in self.written.skills

    # Progress

    def degrees(self) -> int:
        """A script is written for one hero, and sheer numbers must not crush a combined task (L435)."""
        others = len(self.crew) - 1 if self.task.group == "combined" else 0
        return self.task.degrees + ceil(others * EXTRA_HAND * self.task.degrees)

    def needed(self, hero: Hero) -> int:
        return self.degrees() - self.effort.degrees - self.part(hero).degrees

    def gain(self, hero: Hero, degrees: int) -> None:
        if self.task.group in ("independent", "individual"):
            self.part(hero).degrees += degrees
        else:
            self.effort.degrees += degrees

    def finish(self, hero: Hero) -> None:
        self.gain(hero, max(0, self.needed(hero)))

    def set_back(self, degrees: int) -> int:
        """What the rival's degrees come to when they have been misled."""
        if self.effort.rival > 0:
            self.stage.tell("task set back", actor=self.other.name)
        return min(degrees, -1)

    def rounds(self) -> int | None:
        chances = self.task.chances()
        return None if chances is None else max(1, chances + self.effort.more_rounds)

    # What is told and left behind

    def play_next(self, name: str, beats: list[Beat], by: str = "") -> bool:
        """Plays the first of them that has not been played. Its {hero} is whoever acted."""
        at = self.effort.told.get(name, 0)
        if at >= len(beats):
            return False
        self.effort.told[name] = at + 1
        text = beats[at].text.replace("{hero}", by or "{hero}").replace("{opponent}", self.other.name)
        consequences.play(self.stage, beats[at].model_copy(update={"text": text[:1].upper() + text[1:]}))
        return True

    def flag(self, name: str) -> None:
        assert name in FLAGS
        consequences.apply(self.stage, Effects(sets=[name]))

    def first_time(self, note: str) -> bool:
        self.effort.notes[note] = self.effort.notes.get(note, 0) + 1
        return self.effort.notes[note] == 1

    @property
    def episode(self) -> int:
        return len(self.stage.progress.episodes)

    def has(self, name: str) -> bool:
        """Of the groundwork that lasts."""
        return self.groundwork.lasting.get(name) in (self.episode, ADVENTURE_LONG)

    def guard(self, skill: str, dc: int, until: int | None = None) -> None:
        """Sets an active DC against opponents: for the scene, an episode by its number, or the adventure."""
        if until is None:
            self.effort.guards[skill] = dc
        else:
            self.groundwork.guards[skill] = dc, until
        self.stage.tell("task guard", what=skill, amount=dc)

    def guard_against(self, skill: str) -> int:
        dc, until = self.groundwork.guards.get(skill, (0, 0))
        return max(self.effort.guards.get(skill, 0), dc if until in (self.episode, ADVENTURE_LONG) else 0)
