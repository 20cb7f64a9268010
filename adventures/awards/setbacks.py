"""What a narrative complication does to the scene in hand, and what that is worth (L1124-1132)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from adventures.awards import alterations, enemies
from adventures.consequences import close_thread, open_thread, restand, warm
from adventures.ledger import Page
from adventures.party import Hero
from adventures.rewards import is_climax
from adventures.rulebook import StoryRule
from adventures.script.effects import SETBACKS
from adventures.stage import Stage
from adventures.tasks import levers
from engine.combat.lethality import SPARED
from engine.combat.repute import EVERY_STAT, LEVEL
from engine.combat.state import VILLAINS
from engine.core.words import tidy
from engine.sheets.sheet import Complication
from oracles.world import FRIENDLY, Person

DEAR = ("relationship", "responsibility")
THREADS = {
    "enemy": "{person} has a score to settle with {hero}.",
    "relationship": "{hero} has some making up to do with {person}.",
    "responsibility": "{hero} has been letting {person} down.",
    "secret": "Somebody is getting close to {hero}'s secret: {name}.",
    "reputation": "People are talking about {hero}: {name}.",
}
ANY_THREAD = "{hero} has unfinished business: {name}."


@dataclass(frozen=True)
class Setback:
    size: str  # one of SETBACKS
    effect: str
    play: Callable[[], object]
    offscreen: bool = False

    @property
    def points(self) -> int:
        return SETBACKS[self.size]


class InHarmsWay(Page):
    key: ClassVar[str] = "in harm's way"
    index: int = -1  # among the combatants
    person: str = ""
    thread: tuple[str, str] = ("", "")  # that opens if they are hurt, and closes if they are kept safe


def person_of(stage: Stage, hero: Hero, complication: Complication) -> Person:
    """They join the campaign's people, if they are not among them."""
    assert complication.person is not None
    stranger = tidy(complication.person) not in stage.world.people
    person = stage.world.person(complication.person)
    if stranger:
        person.foe = complication.kind == "enemy"
        person.attitude = 0 if person.foe else FRIENDLY if complication.kind in DEAR else person.attitude
        person.about = stage.worded(complication.text) or f"Someone from {hero.sheet.name}'s past."
    person.met = True
    return person


def _thread(hero: Hero, complication: Complication) -> tuple[str, str]:
    text = THREADS.get(complication.kind, ANY_THREAD)
    text = ANY_THREAD if "{person}" in text and not complication.person else text
    name = complication.name[:1].lower() + complication.name[1:]
    return (
        tidy(f"{hero.sheet.name} {complication.name}"),
        text.format(hero=hero.sheet.name, person=complication.person, name=name),
    )


def setbacks(stage: Stage, hero: Hero, complication: Complication) -> list[Setback]:
    """Those within its cap, the gravest first. There are none if its person is out of the story."""
    name = complication.person
    known = stage.world.people.get(tidy(name or ""))
    if name and (enemies.is_scripted(stage, name) or (known and known.standing == "dead")):
        return []
    if complication.kind == "enemy" and known and known.standing == "redeemed":
        return []
    found = _Setbacks(stage, hero, complication)
    if complication.kind == "enemy" and known and known.standing == "captured":
        every = [Setback("major", f"{name} has broken out", found.break_out, offscreen=True)]
    else:
        every = [*(found.in_a_fight() if stage.scene.fight else found.in_a_task()), *found.anywhere()]
    return [each for each in every if each.points <= (complication.cap or each.points)]


@dataclass(frozen=True)
class _Setbacks:
    stage: Stage
    hero: Hero
    complication: Complication

    def in_a_fight(self) -> Iterator[Setback]:
        stage, kind, name = self.stage, self.complication.kind, self.complication.person
        roomy = alterations.has_room(stage)
        first = alterations.may_strike_first(stage.fight)
        if kind == "enemy" and roomy and not is_climax(stage):
            yield Setback("notable", f"{name} joins the fight", self.join)
        if kind in DEAR and name and roomy:
            late = ", and act first" * first
            yield Setback("notable", f"The villains go for {name}{late}", lambda: self.endanger(True))
            yield Setback("minor", f"{name} is among the bystanders", lambda: self.endanger(False))
        if kind in ("secret", "reputation") and first:
            yield Setback("minor", "The villains know all about you, and act first", self.expose)
        elif first:
            yield Setback("minor", "The villains act first", self.wrong_foot)

    def in_a_task(self) -> Iterator[Setback]:
        stage, kind = self.stage, self.complication.kind
        if kind == "enemy":
            yield Setback("notable", "Two more degrees are needed", lambda: self.sabotage(2))
        if kind in DEAR and alterations.may_lose_a_round(stage):
            yield Setback("minor", "A round is lost", lambda: levers.shift_rounds(stage, -1))
        elif kind in ("secret", "reputation"):
            yield Setback("minor", f"-{alterations.CIRCUMSTANCE} on this task's checks", self.cramp)
        else:
            yield Setback("minor", "One more degree is needed", lambda: self.sabotage(1))

    def anywhere(self) -> Iterator[Setback]:
        thread = self.stage.world.threads.get(_thread(self.hero, self.complication)[0])
        if thread is None or not thread.open:
            yield Setback("hindrance", "It will have to be dealt with later", self.fester)
        yield Setback("annoyance", "It is only embarrassing", lambda: None)

    def person(self) -> Person:
        return person_of(self.stage, self.hero, self.complication)

    def open_thread(self) -> None:
        person = tidy(self.person().name) if self.complication.person else ""
        open_thread(self.stage, *_thread(self.hero, self.complication), person)

    def fester(self) -> None:
        self.open_thread()
        if self.complication.kind in DEAR and self.complication.person:
            warm(self.stage, self.person(), -1)

    def break_out(self) -> None:
        restand(self.stage, self.person(), "at large")
        self.open_thread()

    def join(self) -> None:
        enemies.join(self.stage, self.person(), _thread(self.hero, self.complication))

    def wrong_foot(self) -> None:
        if alterations.may_strike_first(self.stage.fight):
            alterations.strike_first(self.stage.fight, VILLAINS)

    def endanger(self, threatened: bool) -> None:
        stage, person = self.stage, self.person()
        (who,) = alterations.bring_bystanders(stage.fight, person.name, 1, threatened)
        if not stage.campaign.lethal:
            who.notes[SPARED] = 1
        page = stage.this_scene[InHarmsWay]
        page.index, page.person, page.thread = who.index, person.name, _thread(self.hero, self.complication)
        if threatened:
            self.wrong_foot()

    def expose(self) -> None:
        for who in self.hero.bodies:
            who.repute.facts |= EVERY_STAT | LEVEL
            for rule in who.character.rules:
                who.repute.show(rule.secret)
        self.wrong_foot()
        self.open_thread()

    def sabotage(self, degrees: int) -> None:
        levers.shift_degrees(self.stage, -degrees)
        if self.complication.kind == "enemy":
            self.open_thread()

    def cramp(self) -> None:
        levers.add_circumstance(self.stage, -alterations.CIRCUMSTANCE, self.complication.name)
        self.open_thread()


class LovedOnes(StoryRule):
    def adventure_opens(self, stage: Stage) -> None:
        """They are established from the start, and so can be called on."""
        for hero in stage.players:
            for complication in hero.sheet.complications:
                name = complication.person
                if name and complication.kind in DEAR and not enemies.is_scripted(stage, name):
                    person_of(stage, hero, complication)

    def challenge_ends(self, stage: Stage, outcome: str) -> None:
        page = stage.this_scene[InHarmsWay]
        if page.index < 0:
            return
        who, person = stage.fight.combatants[page.index], stage.world.person(page.person)
        if who.out == "dead":
            restand(stage, person, "dead")
        elif who.health.worst_tier > 0:
            person.remember(stage.worded(f"Was hurt in {{hero}}'s fight in {stage.adventure.name}"))
            warm(stage, person, -1)
            open_thread(stage, *page.thread, tidy(person.name))
        elif outcome == "win":
            person.remember(stage.worded(f"Was kept safe by {{hero}} in {stage.adventure.name}"))
            warm(stage, person, 1)
            close_thread(stage, page.thread[0])
