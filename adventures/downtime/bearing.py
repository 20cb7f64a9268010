"""Who and what a scene is about, which decides where a project applies and what it builds on."""

import re
from typing import ClassVar

from adventures.downtime.ventures import Venture
from adventures.ledger import Page
from adventures.rulebook import StoryRule
from adventures.stage import Stage
from engine.combat.state import HEROES, VILLAINS
from engine.core.words import tidy
from engine.sheets.encounter import Entry
from engine.sheets.sheet import Sheet
from oracles.world import INDIFFERENT, Person

REMEMBERED = 12  # places, and factions


class Raised(Page):
    key: ClassVar[str] = "subjects"
    names: list[str] = []  # tidied: complications that have come up, and what the player says is in play


class Record(Page):
    key: ClassVar[str] = "haunts"
    places: list[str] = []  # the latest last
    factions: dict[str, list[str]] = {}  # with up to two sorts of member: one alone is no organization
    deeds: list[str] = []  # tidied names from the challenges that were won in the last episode
    stale: bool = False  # another episode has begun
    clues: int = 0  # found before that episode


def mentions(text: str, name: str) -> bool:
    name = tidy(name).removeprefix("the ")
    return bool(name) and re.search(rf"(?<!\w){re.escape(name)}s?(?!\w)", tidy(text)) is not None


def is_known_foe(person: Person) -> bool:
    """A culprit who still passes for a friend is treated as one, or the menu would give them away."""
    shown = person.wins + person.losses > 0 or person.attitude < INDIFFERENT or person.standing == "captured"
    return person.foe and shown


def sheet_of(stage: Stage, person: Person | None) -> Sheet | None:
    return stage.shelf.get(person.sheet, Sheet) if person and person.sheet else None


def faction_of(sheet: Sheet | str | None) -> str:
    return tidy(sheet.tags[0]) if isinstance(sheet, Sheet) and sheet.tags else ""


def name_of(entry: Entry) -> str:
    return tidy(entry.name or getattr(entry.sheet, "name", ""))


def factions(stage: Stage) -> list[str]:
    """Those that the heroes have fought, the latest first."""
    known = stage.this_campaign[Record].factions
    return [name.title() for name in reversed(known) if len(known[name]) > 1]


class Setting:
    """The scene in hand, read once for any number of projects."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        scene = stage.scene
        self.text = " / ".join(filter(None, [scene.title, scene.text, scene.task.goal if scene.task else ""]))
        written = scene.fight.villains if scene.fight else []
        villains = stage.fight.sides[VILLAINS]
        self.foes = {*map(name_of, written), *(tidy(who.name) for who in villains)}
        self.factions = {faction_of(entry.sheet) for entry in written}
        self.factions |= {tag for who in villains for tag in who.character.tags[:1]}
        self.factions.discard("")
        effects = [scene, *scene.outcomes.values()]
        threads = [stage.world.threads.get(key) for each in effects for key in (*each.opens, *each.closes)]
        self.names = {
            *self.foes,
            *self.factions,
            *stage.this_scene[Raised].names,
            *(tidy(who.name) for who in stage.fight.sides[HEROES] if not who.seat.is_player),
            *(tidy(thread.text) for thread in threads if thread),
            *map(tidy, filter(None, [scene.place, scene.because_of])),
        }

    def concerns(self, subject: str) -> bool:
        name = tidy(subject)
        if name in self.names or name.removeprefix("the ") in self.names or mentions(self.text, subject):
            return True
        threads = self.stage.world.open_threads()
        people = [each.person for each in threads if each.person and tidy(each.text) == name]
        return any(person in self.names or mentions(self.text, person) for person in people)

    def bears_on(self, venture: Venture) -> bool:
        """A foe's own side counts as the foe (L2065)."""
        if venture.key in self.names:
            return True
        if venture.subject in ("", self.stage.adventure.name):
            return venture.is_current(self.stage)
        person = venture.person(self.stage)
        if person and is_known_foe(person) and faction_of(sheet_of(self.stage, person)) in self.factions:
            return True
        return self.concerns(venture.subject)


def lately_won(stage: Stage, subject: str) -> bool:
    """Whether the last episode had a win that involved it, or its faction (L2014)."""
    deeds = stage.this_campaign[Record].deeds
    person = stage.world.people.get(tidy(subject))
    return tidy(subject) in deeds or bool(
        person and is_known_foe(person) and faction_of(sheet_of(stage, person)) in deeds
    )


class Remembering(StoryRule):
    def adventure_opens(self, stage: Stage) -> None:
        record = stage.this_campaign[Record]
        record.deeds, record.clues = [], 0

    def episode_opens(self, stage: Stage) -> None:
        stage.this_campaign[Record].stale = True

    def challenge_opens(self, stage: Stage) -> None:
        record = stage.this_campaign[Record]
        if record.stale:
            record.deeds, record.stale, record.clues = [], False, len(stage.progress.clues)

    def challenge_ends(self, stage: Stage, outcome: str) -> None:
        record = stage.this_campaign[Record]
        if place := stage.scene.place:
            record.places = [*(each for each in record.places if each != place), place][-REMEMBERED:]
        for who in stage.fight.sides[VILLAINS]:
            for tag in who.character.tags[:1]:
                record.factions[tag] = sorted({*record.factions.pop(tag, []), who.character.name})[:2]
        record.factions = dict(list(record.factions.items())[-REMEMBERED:])
        if outcome == "win":
            setting = Setting(stage)
            named = [tidy(each.name) for each in stage.world.known() if mentions(setting.text, each.name)]
            record.deeds = sorted({*record.deeds, *setting.names, *named})
