"""Who is in it: foes old and new, and what they remember."""

import re
from dataclasses import dataclass
from functools import cache
from typing import ClassVar
from zlib import crc32

from pydantic import BaseModel

from adventures import SHEETS, roster
from adventures.casting import invent
from adventures.consequences import close_thread
from adventures.downtime.ventures import venture_on
from adventures.generator import sizing
from adventures.generator.cards import Faction, Motive, card, deck, underworld
from adventures.generator.sizing import CHIEF, LIEUTENANT
from adventures.generator.telling import Teller, pronouns
from adventures.ledger import Page
from adventures.rulebook import StoryRule
from adventures.script.downtime import HUNT, RESEARCH
from adventures.script.scenes import Scene
from adventures.stage import Stage
from adventures.traits.raids import keeps
from engine.core.ranks import ELITE, RANKS
from engine.core.words import tidy
from engine.sheets.encounter import read_sheet
from engine.sheets.sheet import Sheet
from oracles.chance import by_weight
from oracles.world import INDIFFERENT, Person

# Chances, in percent.
COMES_BACK, BREAKS_OUT, OWN_ENEMY, FROM_THE_ROSTER = 70, 25, 30, 65
PERSONALITIES = ["brute", "tactician", "zealot", "showboat"]
TRIES = 4  # at inventing a foe whom the heroes can fight
WORDS = {
    "she": r"\b(she|her|madame|sister|mother|lady|matron|dame|annie|miss|mrs|widow|auntie|queen)\b",
    "he": r"\b(he|him|his|mister|mr|baron|uncle|king|man|jack|deacon|alderman|sir)\b",
    "it": r"^it\b",
}
THE_CHIEF = "the chief"  # as the subject of research, while the name is a secret
SPARED = "deal"  # the flag for a lieutenant who was let go


class Record(BaseModel):
    faction: str = ""
    motive: str = ""  # its card
    understood: bool = False  # the heroes have found that out
    spared: bool = False
    site: str = ""
    adventure: str = ""  # in which they fought there


class Rogues(Page):
    key: ClassVar[str] = "rogues"
    records: dict[str, Record] = {}
    chiefs: list[str] = []  # of the last two generated adventures
    premise: str = ""  # of the last


class RoguesRemember(StoryRule):
    def adventure_ends(self, stage: Stage) -> None:
        rogues = stage.this_campaign[Rogues]
        if rogues.premise and stage.adventure.premise == rogues.premise:
            villain = stage.person("villain")
            record = rogues.records[tidy(villain.name)]
            if stage.holds("motive"):
                record.understood = True
                villain.motive = villain.motive or card(record.motive, Motive).want
            lieutenant = tidy(stage.person("lieutenant").name)
            rogues.records[lieutenant].spared = stage.holds(SPARED)
            if not stage.holds(SPARED):
                close_thread(stage, let_go(lieutenant))  # it has come back on them
            if study := venture_on(stage, RESEARCH, THE_CHIEF):
                study.done = True
        for key in rogues.records:
            if key in stage.world.people and stage.world.people[key].standing != "at large":
                close_thread(stage, at_large(key))
                close_thread(stage, let_go(key))


def at_large(name: str) -> str:
    """The key of a thread."""
    return tidy(f"{name} at large")


def let_go(name: str) -> str:
    return tidy(f"{name} let go")


@dataclass
class Foe:
    sheet: Sheet
    intro: str
    record: Record
    past: str = ""  # with the heroes: won, lost, jailed, spared or known
    last_time: str = "last time"
    defeats: int = 0
    trouble: str = ""  # the complication that makes them a hero's enemy

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def called(self) -> str:
        """In the middle of a sentence."""
        return re.sub("^The ", "the ", self.name)

    @property
    def pronoun(self) -> str:
        return _pronoun(self.name, self.intro)


def _pronoun(name: str, about: str = "") -> str:
    found = (key for text in (name, about) for key, words in WORDS.items() if re.search(words, text.lower()))
    first = about.partition(" ")[0].lower()
    return first if first in WORDS else next(found, ("he", "she")[crc32(name.encode()) % 2])


def _stem(name: str) -> str:
    return tidy(name).removeprefix("the ").replace(" ", "-")


@cache
def shipped(stem: str) -> Sheet:
    return read_sheet(SHEETS / f"{stem}.yaml")


def _parts(faction: Faction, role: str) -> dict[str, str]:
    return faction.chiefs if role == CHIEF else faction.lieutenants


class Casting:
    def __init__(self, stage: Stage, teller: Teller) -> None:
        self.stage = stage
        self.teller = teller
        self.rogues = stage.this_campaign[Rogues]
        self.heroes = [hero.sheet for hero in stage.party if hero.alive]
        self.taken = [tidy(hero.sheet.name) for hero in stage.party]
        # Whoever a hunt has run to ground is about to be fought anyway.
        coming = [stage.shelf.get(key, Scene).fight for key in stage.campaign.detours]
        self.taken += [tidy(each.name or "") for fight in coming if fight for each in fight.villains]
        self.enemies = {
            each.person: each.name
            for hero in stage.players
            for each in hero.sheet.complications
            if each.kind == "enemy" and each.person
        }
        self.faction = ""
        self.villain = self._cast(CHIEF, may_break_out=True)
        self.lieutenant = self._cast(LIEUTENANT, may_break_out=self.villain.past != "jailed")
        self.rogues.chiefs = [*self.rogues.chiefs, tidy(self.villain.name)][-2:]
        record = self.villain.record
        if not record.motive:
            stem = _stem(self.villain.name)
            own = stem in deck("own-motives")
            record.motive = f"own-motives/{stem}" if own else f"motives/{teller.line('motives')}"

    def civilian(self) -> str:
        return self._unused("civilian name")

    def _unused(self, table: str) -> str:
        world = self.stage.world
        for _ in range(50):
            name = world.draw(table, self.teller.dice)
            if tidy(name) not in (*world.people, *self.taken) and _stem(name) not in roster.tags():
                break
        else:
            name = f"{name} {len(world.people)}"
        self.taken.append(tidy(name))
        return name

    def _cast(self, role: str, may_break_out: bool) -> Foe:
        chance = self.teller.chance
        foe = (
            (chance(COMES_BACK) and self._old_foe(role, "at large"))
            or (may_break_out and chance(BREAKS_OUT) and self._old_foe(role, "captured"))
            or (chance(OWN_ENEMY) and self._enemy(role))
            or (chance(FROM_THE_ROSTER) and self._from_the_roster(role))
            or self._newcomer(role)
        )
        self.taken.append(tidy(foe.name))
        foe.record = self.rogues.records.setdefault(tidy(foe.name), foe.record)
        self.faction = self.faction or foe.record.faction
        foe.record.faction = foe.record.faction or self._faction()
        foe.trouble = next((own for name, own in self.enemies.items() if tidy(name) == tidy(foe.name)), "")
        if (person := self.stage.world.people.get(tidy(foe.name))) and person.met:
            _recall(foe, person)
        return foe

    def _faction(self) -> str:
        self.faction = self.faction or self.teller.turn("factions", list(underworld().factions))
        return self.faction

    def _is_free(self, name: str) -> bool:
        person = self.stage.world.people.get(tidy(name))
        return tidy(name) not in self.taken and (person is None or person.standing == "at large")

    def _billed(self, name: str, role: str) -> Foe | None:
        """One of the roster who can take this part."""
        for key, faction in underworld().factions.items():
            if intro := _parts(faction, role).get(_stem(name)):
                sheet = shipped(_stem(name))
                return (
                    Foe(sheet, intro, Record(faction=key)) if sizing.suits(self.heroes, sheet, role) else None
                )
        return None

    def _old_foe(self, role: str, standing: str) -> Foe | None:
        """Likeliest are those with an open thread, then the hunted, then the hostile."""
        world = self.stage.world
        talk = " ".join(f"{thread.person} {tidy(thread.text)}" for thread in world.open_threads())
        weights = {
            key: 1.0
            + 3 * (key in talk)
            + 2 * bool(venture_on(self.stage, HUNT, key))
            + (person.attitude == 0)
            for key, person in world.people.items()
            if person.met and person.foe and person.sheet and person.standing == standing
            if key not in self.taken and self.rogues.chiefs != [key, key]
            # One who was shown mercy serves the sentence, and nobody is out by the very next adventure.
            if standing == "at large" or (person.attitude < INDIFFERENT and not self._just_met(person))
        }
        while weights:
            key = by_weight(self.teller.dice, weights)
            del weights[key]
            if foe := self._known(world.people[key], role):
                return None if standing == "captured" and keeps(self.stage, world.people[key]) else foe
        return None

    def _just_met(self, person: Person) -> bool:
        last = self.stage.world.history[-1:]
        return any(memory.endswith(chapter.name) for chapter in last for memory in person.memories)

    def _known(self, person: Person, role: str) -> Foe | None:
        if any(_stem(person.name) in (*each.chiefs, *each.lieutenants) for each in _factions()):
            return self._billed(person.name, role)
        sheet = self.stage.shelf.get(person.sheet, Sheet).model_copy(update={"name": person.name})
        fits = RANKS[sheet.rank] > ELITE if role == CHIEF else RANKS[sheet.rank] == ELITE
        # The rest of the roster are monsters and machines, which hatch no plots.
        if fits and _stem(person.name) not in roster.tags() and sizing.suits(self.heroes, sheet, role):
            return Foe(sheet, person.about, Record())
        return None

    def _enemy(self, role: str) -> Foe | None:
        for name in filter(self._is_free, self.enemies):
            person = self.stage.world.people.get(tidy(name))
            if person and person.sheet:
                foe = self._known(person, role)
            elif _stem(name) in roster.tags():
                foe = self._billed(name, role)
            else:
                foe = self._newcomer(role, name) if role == CHIEF else None
            if foe and self.rogues.chiefs != [tidy(name)] * 2:
                return foe
        return None

    def _from_the_roster(self, role: str) -> Foe | None:
        stems = list(_parts(underworld().factions[self._faction()], role))
        while stems:
            stem = self.teller.any_of(stems)
            stems.remove(stem)
            name = shipped(stem).name
            if self._is_free(name) and tidy(name) not in self.rogues.chiefs:
                if foe := self._billed(stem, role):
                    return foe
        return None

    def _newcomer(self, role: str, name: str = "") -> Foe:
        teller, looks = self.teller, underworld().newcomers
        name = name or self._unused("villain name")
        for _ in range(TRIES):
            kind = teller.turn("archetypes", list(looks))
            intro = teller.fill(teller.any_of(looks[kind]), pronouns(_pronoun(name)))
            draft = invent(
                kind, sizing.PL, "major" if role == CHIEF else "elite", teller.dice.roll(10**6), name
            )
            mind = {"personality": teller.any_of(PERSONALITIES), "tactics": "average", "about": intro}
            sheet = Sheet.model_validate(draft | mind)
            if sizing.suits(self.heroes, sheet, role):
                break
        return Foe(sheet, intro, Record())


def _factions() -> list[Faction]:
    return list(underworld().factions.values())


def _recall(foe: Foe, person: Person) -> None:
    """From how the last fight went, as battles.FoesRemember wrote it down."""
    fights = [memory for memory in person.memories if memory.startswith(("Beat ", "Lost to ", "Held off "))]
    last = fights[-1] if fights else ""
    if person.standing == "captured":
        foe.past = "jailed"
    elif foe.record.spared:
        foe.past = "spared"
    else:
        foe.past = {"Beat": "won", "Lost": "lost"}.get(last.partition(" ")[0], "known")
    if foe.record.adventure and last.endswith(foe.record.adventure):
        foe.last_time = f"at {foe.record.site}"
    foe.defeats = person.losses
