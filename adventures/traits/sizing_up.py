"""Learning about someone at a glance, or having heard of them (L2151, L2295, L2329, L3407, L3443)."""

from collections.abc import Iterator
from typing import ClassVar

from adventures.downtime.bearing import is_known_foe, sheet_of
from adventures.ledger import Page
from adventures.party import Hero
from adventures.rulebook import StoryRule
from adventures.stage import Stage
from adventures.tasks import facts
from adventures.tasks.work import Work
from adventures.traits.tricks import Trick, against_them
from engine.combat.decisions import MOVE, Roll
from engine.combat.repute import EVERY_STAT, LEVEL
from engine.combat.state import HEROES, VILLAINS, Combatant
from engine.core.ranks import ELITE
from engine.core.traits import EXPERTISE, INVESTIGATION, PERCEPTION, SKILLS, STATS
from engine.core.words import tidy
from engine.rules.scenes.attempts import Attempt, degrees_of, make_check
from engine.rules.scenes.guises import Secret
from engine.rules.scenes.learning import SHERLOCK_SCAN, WELL_INFORMED, SherlockScan, WellInformed
from engine.rules.scenes.outfit import comes_up
from engine.rules.senses.bought import OF_THE_LIVING, Detect
from engine.rules.senses.utilities import Informative
from engine.rules.skills.assessment import Assessment
from engine.sheets.encounter import Encounter

COVER = ("deception", "investigation", "stealth")
SCAN_DC = 16


def _told_of(work: Work) -> Iterator[str]:
    person, written = work.person, work.written
    sheet = sheet_of(work.stage, person)
    # What a culprit is really after is for the adventure's clues to tell.
    plain = person is not None and (not person.foe or is_known_foe(person))
    yield person.about if person and plain else ""
    yield written.wants or (person.motive if person and plain else "")
    yield written.weakness or (sheet.complications[0].name if sheet and sheet.complications and plain else "")


def _learn_of(work: Work, count: int, first: tuple[str, ...] = ()) -> None:
    """Each fact once in a scene, and then questions. With nothing left to tell, it is still a help."""
    for fact in filter(None, first or _told_of(work)):
        if count and work.first_time(f"told {fact}"):
            work.stage.tell("trait learns", actor=work.other.name, what=work.stage.worded(fact))
            count -= 1
    facts.learn(work, count)


def _use_it(work: Work, hero: Hero, mark: int) -> None:
    """A success that had nothing to tell is +2 on the next check instead."""
    if len(work.stage.log) == mark:
        work.part(hero).boost = max(2, work.part(hero).boost)
        work.stage.tell("trait boost", actor=hero.who.name)


class Deducing(Trick):
    trait = SherlockScan.id
    text = "Look {opponent} up and down"
    gives = "a fact for each degree"
    cost = MOVE

    def suits(self, work: Work, who: Combatant) -> bool:
        return work.task.opponent is not None

    def attempt(self, work: Work, who: Combatant) -> Attempt:
        skill = SKILLS[min(PERCEPTION, INVESTIGATION, key=who.skill)]
        return against_them(work, who, skill, "deception", action=SHERLOCK_SCAN)

    def play(self, work: Work, hero: Hero, who: Combatant, degrees: int, total: int) -> None:
        mark = len(work.stage.log)
        _learn_of(work, degrees)
        _use_it(work, hero, mark)


class Assessing(Trick):
    trait = Assessment.id
    text = "Take the measure of {opponent}"
    gives = "what they are good at"

    def suits(self, work: Work, who: Combatant) -> bool:
        return work.person is not None and bool(work.person.sheet)

    def attempt(self, work: Work, who: Combatant) -> Attempt:
        return against_them(work, who, "insight", "deception")

    def play(self, work: Work, hero: Hero, who: Combatant, degrees: int, total: int) -> None:
        character = work.other.character
        best = sorted(zip(character.skills, SKILLS, strict=True), reverse=True)[:3]
        skills = ", ".join(f"{name.title()} {rank}" for rank, name in best if rank > 0)
        _learn_of(work, degrees, (f"PL {character.pl}", skills))


def _scanners(who: Combatant) -> list[tuple[Informative, Detect]]:
    rules = who.kit.rules
    return [
        (rule, detect)
        for rule in who.kit.find(Informative)
        for detect in who.kit.find(Detect)
        if detect.sense == rule.sense_among(rules)
    ]


def _scan(who: Combatant, detect: Detect, other: Combatant | None, dc: int) -> Attempt:
    if other and detect.sense in OF_THE_LIVING:
        return Attempt(who, "insight", 0, calculated=True, other=other, against=("deception", "stealth"))
    return Attempt(who, SKILLS[EXPERTISE], dc, subject=detect.sense)


def lay_bare(foe: Combatant, but_secrets: bool) -> list[str]:
    """Shows its powers to the other side, and returns their names."""
    powers = [each for each in foe.character.powers[1:] if not (but_secrets and each.whole.ranks(Secret.id))]
    for power in powers:
        foe.repute.show(power.name)
    return [power.name for power in powers]


class Scanning(Trick):
    trait = Informative.id
    text = "Study it with your Informative sense"
    gives = "a question"

    def _sense(self, work: Work, who: Combatant) -> tuple[Informative, Detect] | None:
        for rule, detect in _scanners(who):
            present = work.task.opponent is not None and detect.finds(work.other.character)
            if present or comes_up(detect.sense, " ".join([work.task.goal, *work.tags])):
                return rule, detect
        return None

    def suits(self, work: Work, who: Combatant) -> bool:
        return self._sense(work, who) is not None

    def attempt(self, work: Work, who: Combatant) -> Attempt | None:
        sense = self._sense(work, who)
        return sense and _scan(who, sense[1], work.other if work.task.opponent else None, work.task.dc)

    def play(self, work: Work, hero: Hero, who: Combatant, degrees: int, total: int) -> None:
        sense, rules, mark = self._sense(work, who), who.kit.rules, len(work.stage.log)
        assert sense is not None
        rule, detect = sense
        if rule.shares_with(rules, "Tactical") and work.person and (names := lay_bare(work.other, True)):
            work.stage.tell("trait powers", actor=work.other.name, what=", ".join(names))
        count = degrees if rule.shares_with(rules, "Acute") else 1
        if detect.sense in OF_THE_LIVING:
            _learn_of(work, count)
        else:
            facts.learn(work, count)
        _use_it(work, hero, len(work.stage.log) if rule.shares_with(rules, "Analytical") else mark)


def _throw(stage: Stage, attempt: Attempt, purpose: str) -> Roll:
    """Nobody asked for it, so nobody is asked to spend points on it."""
    roll = Roll(purpose, stage.fight, attempt.who, make_check(attempt))
    roll.throw()
    return roll


def _notables(stage: Stage, side: int) -> list[Combatant]:
    """One of each sort."""
    found = {
        id(who.repute): who for who in stage.fight.sides[side][::-1] if who.rank >= ELITE and who.present()
    }
    return list(found.values())[::-1]


class TacticalScans(StoryRule):
    def challenge_opens(self, stage: Stage) -> None:
        for side in (HEROES, VILLAINS) if stage.scene.fight else ():
            for who in stage.fight.sides[side]:
                for rule, detect in _scanners(who):
                    if rule.shares_with(who.kit.rules, "Tactical"):
                        self._sweep(stage, who, detect)

    def _sweep(self, stage: Stage, who: Combatant, detect: Detect) -> None:
        for foe in _notables(stage, 1 - who.side):
            if detect.finds(foe.character) and foe.character.powers[1:]:
                if degrees_of(_throw(stage, _scan(who, detect, foe, SCAN_DC), "trait scan")) > 0:
                    if (names := lay_bare(foe, True)) and who.side == HEROES:
                        stage.tell("trait powers", actor=foe.name, what=", ".join(names))


class HeardOf(Page):
    key: ClassVar[str] = "heard of"
    names: list[str] = []


class Hearsay(StoryRule):
    def challenge_opens(self, stage: Stage) -> None:
        informed = [who for who in stage.bodies if WellInformed.id in who.kit.ranks and who.standing()]
        if not informed:
            return
        who = max(informed, key=lambda each: each.skill(INVESTIGATION))
        if stage.scene.task:
            work = Work(stage, stage.scene.task)
            if work.person and (degrees := self._recall(stage, who, work.other)) is not None:
                mark = len(stage.log)
                _learn_of(work, 1 + degrees)
                if degrees:
                    _use_it(work, next(hero for hero in stage.party if who in hero.bodies), mark)
            return
        entries = stage.shelf.get(stage.progress.encounter, Encounter).villains
        abouts = {entry.played().name: entry.played().about for entry in entries}
        for foe in _notables(stage, VILLAINS):
            if (degrees := self._recall(stage, who, foe)) is not None:
                self._brief(stage, foe, abouts.get(foe.character.name, ""), degrees)

    def _recall(self, stage: Stage, who: Combatant, other: Combatant) -> int | None:
        """Degrees of success. None if they are not new, or not even what is public comes to mind."""
        heard, name = stage.this_campaign[HeardOf].names, tidy(other.name).rstrip(" 0123456789")
        if name in heard:
            return None
        heard.append(name)
        attempt = Attempt(who, "investigation", 1, WELL_INFORMED, calculated=True, other=other, against=COVER)
        roll = _throw(stage, attempt, "trait hearsay")
        return None if roll.natural == 1 and degrees_of(roll) <= 0 else max(0, degrees_of(roll))

    def _brief(self, stage: Stage, foe: Combatant, about: str, degrees: int) -> None:
        character, found = foe.character, []
        if degrees >= 1:
            foe.repute.facts |= LEVEL
            found.append(f"PL {character.pl}")
        if degrees >= 2:
            found += lay_bare(foe, False)
        if degrees >= 3:
            foe.repute.facts |= EVERY_STAT
            found += [f"{name.title()} {rank}" for name, rank in zip(STATS, character.stats, strict=True)]
        if what := " ".join(filter(None, [about.strip(), ", ".join(found)])):
            stage.tell("trait learns", actor=foe.name, what=what)
