"""Research Subject, and the real facts that it turns up (L2095)."""

from collections.abc import Iterator

from adventures import consequences
from adventures.downtime.bearing import Record, faction_of, factions, is_known_foe, mentions, sheet_of
from adventures.downtime.people import cover_dc, latest
from adventures.downtime.pursuits import Pursuit, script_of
from adventures.downtime.ventures import Use, Venture, listed, ventures
from adventures.party import Hero
from adventures.script.downtime import RESEARCH
from adventures.stage import Stage
from engine.combat.repute import EVERY_STAT
from engine.combat.state import VILLAINS
from engine.core.traits import STATS
from engine.core.words import tidy
from engine.sheets.sheet import Sheet
from oracles.world import Person

CIPHER = "immunity.cipher"
BREAKTHROUGH = 3  # successes, before it finds clues or gives away a foe's stats


def _cipher(sheet: Sheet) -> int:
    if "cipher" not in sheet.model_dump_json(include={"utilities", "upgrades", "arrays"}).lower():
        return 0  # which is far quicker than reading every trait
    return max(
        (each.main.ranks for each in sheet.holdings().all_traits() if each.main.rule.id == CIPHER), default=0
    )


def _facts(stage: Stage, person: Person) -> Iterator[str]:
    name, sheet = person.name, sheet_of(stage, person)
    cast = [] if stage.campaign.coming else [tidy(each.name) for each in stage.adventure.people.values()]
    if tidy(name) in cast and not is_known_foe(person):
        return  # what they are hiding, if anything, is for the adventure's clues to tell
    if sheet and (attacks := sheet.attack_names()[:-1]):
        yield f"In a fight, {name} relies on {listed(attacks[:3], 'and')}."
    if sheet:
        yield f"{name} on paper: {', '.join(f'{stat.title()} {sheet.stat(stat)}' for stat in STATS)}."
    if person.motive:
        yield f"What {name} wants: {person.motive.rstrip('.')}."
    for each in sheet.complications if sheet else []:
        yield f"{name} has a weak spot: {each.name}."
    for key, tie in person.ties.items():
        if (other := stage.world.people.get(key)) and other.met and key not in cast:  # it may be the culprit
            yield f"What {name} is to {other.name}: {tie}."


class ResearchSubject(Pursuit):
    id = "downtime.research-subject"
    name = "Research Subject"
    summary = "Downtime: study something, for Inspiration about it and for facts."
    ruling = (
        "It is DC 16, or by a person's own skills or Cipher. Each milestone gives a fact about a person or a "
        "faction's members. From 3 successes it gives a clue about the subject first, if one is to be had, "
        "and a foe's stats are known from the start of a fight. For anything else, ask the oracle what you "
        "learn."
    )
    kind = RESEARCH
    words = ("research", "study")
    heading = "Research a subject"
    example = "the tide barrier"

    def subjects(self, stage: Stage, hero: Hero) -> list[str]:
        case = [stage.adventure.name] if stage.adventure.clues and not stage.campaign.coming else []
        foes = [each.name for each in latest(stage) if is_known_foe(each) and each.standing == "at large"]
        others = [each.name for each in latest(stage) if each.name not in foes]
        return [*case, *foes, *factions(stage), *others]

    def draft(self, stage: Stage, hero: Hero, subject: str) -> Venture:
        person = stage.world.people.get(tidy(subject))
        sheet = sheet_of(stage, person) if person and person.met else None
        traits = ["investigation"] if sheet else ["investigation", "expertise"]
        dc = max(cover_dc(sheet), 11 + 5 * _cipher(sheet)) if sheet else 16
        title = "Go over the case" if subject == stage.adventure.name else f"Research {subject}"
        return Venture(kind=self.kind, title=title, subject=subject, traits=traits, dc=dc)

    def _is_the_case(self, stage: Stage, venture: Venture) -> bool:
        return venture.subject in ("", stage.adventure.name) and not stage.campaign.coming

    def is_open(self, stage: Stage, hero: Hero, venture: Venture) -> bool:
        over = [chapter.name for chapter in stage.world.history if not self._is_the_case(stage, venture)]
        return super().is_open(stage, hero, venture) and venture.subject not in over

    def builds_on(self, stage: Stage, venture: Venture) -> bool:
        if self._is_the_case(stage, venture):
            return len(stage.progress.clues) > stage.this_campaign[Record].clues
        return super().builds_on(stage, venture)

    def surges(self, venture: Venture) -> list[Use]:
        return [Use(surge="reroll", checks=["skills"])]

    def unlock(self, stage: Stage, hero: Hero, venture: Venture, milestone: int) -> None:
        if Use(surge="inspiration") in venture.uses:
            super().unlock(stage, hero, venture, milestone)
        else:
            self.grant(stage, venture, Use(surge="inspiration"))

    def reach(self, stage: Stage, hero: Hero, venture: Venture, milestone: int) -> None:
        script = script_of(stage, venture)
        if script and any(each.successes == milestone for each in script.milestones):
            return
        if milestone >= BREAKTHROUGH and (clue := self._clue(stage, venture)):
            consequences.reveal(stage, clue)
            return
        name = tidy(venture.subject).removeprefix("the ")
        members = [each for each in latest(stage) if faction_of(sheet_of(stage, each)) == name]
        person = venture.person(stage)
        facts = [fact for each in ([person] if person else members) for fact in _facts(stage, each)]
        told = int(venture.state or 0)
        if told < len(facts):
            venture.state = str(told + 1)
            stage.tell("milestone", what=facts[told])
        else:
            stage.tell("nothing new", what=venture.subject or "it")

    def _clue(self, stage: Stage, venture: Venture) -> str:
        for key, clue in stage.adventure.clues.items() if not stage.campaign.coming else []:
            apt = self._is_the_case(stage, venture) or mentions(clue.text, venture.subject)
            if apt and key not in stage.progress.clues and stage.holds(clue.inspiration):
                return key
        return ""

    def staged(self, stage: Stage) -> None:
        studied = [
            tidy(each.subject) for each in ventures(stage, self.kind) if each.successes >= BREAKTHROUGH
        ]
        for who in stage.fight.sides[VILLAINS]:
            if tidy(who.name) in studied:
                who.repute.facts |= EVERY_STAT
