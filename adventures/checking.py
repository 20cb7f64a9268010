"""What is wrong with an adventure, whether it came from a file or from the generator."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import chain, islice
from pathlib import Path

from adventures import ADVENTURES, SHEETS, roster
from adventures.graph import mistakes
from adventures.needs import MOODS, NEVER, terms
from adventures.reach import Reach
from adventures.script.adventure import Adventure
from adventures.script.effects import Names
from adventures.script.scenes import THEN, Battle, Next, Scene
from adventures.script.tasks import FLAGS
from adventures.survey import Fault, Spot, Survey, scene_of
from adventures.tasks.naming import strange_names
from engine.core.traits import MEASURES, SKILLS, STATS
from engine.core.words import tidy
from engine.rules.registry import named
from engine.sheets.encounter import Entry, read_sheet, sheet_problems
from engine.sheets.errors import suggest
from engine.sheets.sheet import Sheet
from engine.sheets.source import Source, locate

MOST_PROBLEMS = 100
RANKED = [*STATS, *MEASURES, *SKILLS]
TRAITS = (
    *("advantage.", "communication.", "effect.", "feature.", "fortune.", "immunity."),
    *("morph.", "movement.", "sense.", "skill-edge.", "stance."),
)
BLANK = re.compile(r"\{(?!hero\})\s*\w+\s*\}")
ALWAYS_POSSIBLE = ["died"]  # endings


def problems(adventure: Adventure, source: Source | None = None) -> list[str]:
    """The first hundred, each with its line if there is a file. With none, the adventure is sound."""
    survey = Survey(adventure)
    faults = list(islice(chain(mistakes(adventure, survey), _uncast(adventure)), MOST_PROBLEMS))
    faults = faults or list(islice(_Inspection(adventure, survey).faults(), MOST_PROBLEMS))
    if source is None:
        return list(dict.fromkeys(fault.message for fault in faults))
    faults.sort(key=lambda fault: source.line(fault.where))
    return list(dict.fromkeys(str(source.error(fault.message, fault.where)) for fault in faults))


def _uncast(adventure: Adventure) -> Iterator[Fault]:
    for key, scene in adventure.scenes.items():
        for entry in scene.fight.entries() + scene.fight.wings() if scene.fight else []:
            if isinstance(entry.sheet, str):
                yield Fault(f"the scene '{key}' names the sheet '{entry.sheet}', unread.", ("scenes", key))


def _names_on(sheet: Sheet) -> Iterator[str]:
    holders = [sheet, *sheet.upgrades.values()]
    yield from map(tidy, sheet.tags)
    for holder in holders:
        yield from map(tidy, chain(holder.powers, *holder.arrays.values()))


@cache
def _shipped_names() -> set[str]:
    """Of the heroes' powers. Slow, and only wanted for a need that nothing else explains."""
    return {name for hero in roster.heroes() for name in _names_on(read_sheet(SHEETS / f"{hero}.yaml"))}


class _Inspection:
    """Of an adventure that can be played."""

    def __init__(self, adventure: Adventure, survey: Survey) -> None:
        self.adventure = adventure
        self.survey = survey
        self.reach = Reach(adventure, survey)
        lasting = (flag for effects, _ in survey.effects for flag in effects.remembers)
        self.lasting = {*adventure.inherits, *lasting, *FLAGS}
        self.flags = {flag for effects, _ in survey.effects for flag in effects.sets} | self.lasting
        self.traits = {*named(*TRAITS), *chain(*roster.tags().values()), NEVER}
        self.traits -= set(RANKED)  # a hero with the skill would not have the trait
        self.priced: set[str] = set()

    @cached_property
    def heroes(self) -> list[Sheet]:
        return [read_sheet(locate(hero, Path(), [SHEETS])) for hero in self.adventure.heroes]

    @cached_property
    def powers(self) -> set[str]:
        return {name for hero in self.heroes for name in _names_on(hero)} | _shipped_names()

    def faults(self) -> Iterator[Fault]:
        for key in self.adventure.scenes:
            if key not in self.reach.scenes:
                yield Fault(f"No road leads to the scene '{key}'.", ("scenes", key))
        for need, where in self.survey.mentions[Names.NEED]:
            whole = need.removeprefix("not ")
            for term in [whole] if whole in self.flags else chain(*terms(need)):
                if trouble := self._trouble_with(term.removeprefix("not "), scene_of(where)):
                    yield Fault(f"{_place(where)} waits for {trouble}", where)
        yield from self._clues_and_clocks()
        yield from self._flags_and_threads()
        yield from self._sequels()
        yield from _blanks(self.adventure)
        for key, scene in self.adventure.scenes.items():
            yield from _idle_exits(key, scene)
            if scene.fight:
                yield from self._fight(key, scene.fight)
            for message, part in strange_names(scene.task, lambda: self.powers) if scene.task else []:
                yield Fault(f"In the scene '{key}', {message}", ("scenes", key, "task", part))

    def _trouble_with(self, term: str, scene: str) -> str:
        adventure = self.adventure
        name, _, last = term.rpartition(" ")
        if term in self.lasting or term in adventure.clues or term in adventure.clocks:
            return ""
        if term in self.flags:
            early = not self.reach.may_be_set(term, scene) and term not in self.traits
            return f"the flag '{term}', which nothing sets before it." if early else ""
        if name.isdecimal() and last in ("clue", "clues"):
            count = len(adventure.clues)
            return f"{term}, and the adventure has only {count}." if _above(name, count) else ""
        if name in adventure.clocks and last.isdecimal():
            most = adventure.clocks[name].segments
            return f"'{term}', and that clock stops at {most}." if _above(last, most) else ""
        if (name in adventure.people and last in MOODS) or (name in RANKED and last.isdecimal()):
            return ""
        if term in self.traits or term in self.powers:
            return ""
        return f"the flag '{term}', which nothing sets.{self._meant(term)}"

    def _meant(self, term: str) -> str:
        adventure = self.adventure
        name, _, last = term.rpartition(" ")
        if term in RANKED:
            return f" Give the least rank, as in '{term} 5'."
        if term in adventure.people or name in adventure.people:
            person = term if term in adventure.people else name
            return f" After '{person}' goes one of: {', '.join(MOODS)}."
        if last.isdecimal():
            known = [f"{each} {last}" for each in (*adventure.clocks, *RANKED)]
        elif last in MOODS and adventure.people:
            known = [f"{each} {last}" for each in adventure.people]
        else:
            known = [*self.flags, *adventure.clues, *adventure.clocks]
        if near := get_close_matches(term, known, 1, 0.7) or get_close_matches(term, self.traits, 1, 0.8):
            return f" Did you mean '{near[0]}'?"
        return " If another adventure remembers it, list it under 'inherits'."

    def _clues_and_clocks(self) -> Iterator[Fault]:
        granted = {
            key
            for key, where in self.survey.mentions[Names.CLUE]
            if scene_of(where) in self.reach.scenes or not scene_of(where)
        }
        for key in self.adventure.clues:
            if key not in granted:
                advice = "Put it in the 'reveals' of a scene that can be reached."
                yield Fault(f"Nothing grants the clue '{key}'. {advice}", ("clues", key))
        for key, clock in self.adventure.clocks.items():
            if (most := self.reach.ticks[key]) < clock.segments:
                message = (
                    f"The clock '{key}' cannot fill: no road ticks more than {most} of its {clock.segments}."
                )
                yield Fault(message, ("clocks", key))

    def _flags_and_threads(self) -> Iterator[Fault]:
        threads = self.adventure.threads
        for effects, where in self.survey.effects:
            for flag in effects.clears:
                if flag not in self.flags:
                    message = f"clears the flag '{flag}', which nothing sets.{suggest(flag, self.flags)}"
                    yield Fault(f"{_place(where)} {message}", (*where, "clears"))
            for verb in ("opens", "closes"):
                for key in getattr(effects, verb):
                    if key not in threads:
                        advice = suggest(key, threads) or " List it under 'threads'."
                        yield Fault(f"There is no thread called '{key}'.{advice}", (*where, verb))

    def _sequels(self) -> Iterator[Fault]:
        endings = {tidy(scene.ending) for scene in self.adventure.scenes.values() if scene.ending}
        for ending, reference in self.adventure.sequels.items():
            if ending not in endings and ending not in ALWAYS_POSSIBLE:
                yield Fault(f"No ending is called '{ending}'.{suggest(ending, endings)}", ("sequels", ending))
            try:
                locate(reference, Path(), [ADVENTURES])
            except LookupError as error:
                yield Fault(f"The sequel is missing: {error}", ("sequels", ending))

    def _fight(self, key: str, battle: Battle) -> Iterator[Fault]:
        where = ("scenes", key, "fight")
        for problem in sheet_problems(list(filter(self._is_new, battle.entries() + battle.wings()))):
            yield Fault(problem, where)
        # The gear may belong to the villains, or to any hero that the adventure lists.
        if battle.vehicles or battle.installation or battle.without:
            foes = [(entry.name, entry.played()) for entry in battle.entries() for _ in range(entry.count)]
            for problem in battle.gear_problems([*((None, hero) for hero in self.heroes), *foes]):
                yield Fault(f"In the scene '{key}': {problem}", where)
        if battle.climax and battle.villain_points:
            message = f"The scene '{key}' is a climax, which may have no Villain Points."
            yield Fault(message, (*where, "villain points"))

    def _is_new(self, entry: Entry) -> bool:
        recipe = entry.model_dump_json(include={"sheet", "pl"})
        new = recipe not in self.priced
        self.priced.add(recipe)
        return new


def _above(digits: str, most: int) -> bool:
    return len(digits) > 9 or int(digits) > most


def _place(where: Spot) -> str:
    return f"The {str(where[0]).removesuffix('s')} '{where[1]}'" if len(where) > 1 else "The adventure"


def _blanks(adventure: Adventure) -> Iterator[Fault]:
    for key, scene in adventure.scenes.items():
        texts = {
            "title": [scene.title or ""],
            "text": [scene.text],
            "again": [scene.again],
            "also": list(scene.also.values()),
            "choices": [path.text for path in scene.choices],
            "outcomes": [beat.text for beat in scene.outcomes.values()],
            "task": [scene.task.goal, scene.task.stakes] if scene.task else [],
        }
        for part, each in texts.items():
            if blank := BLANK.search(" ".join(each)):
                message = f"The scene '{key}' would show {blank[0]} as it stands. Only {{hero}} is filled in."
                yield Fault(message, ("scenes", key, part))


def _idle_exits(key: str, scene: Scene) -> Iterator[Fault]:
    results = scene.results()
    for outcome in Next.model_fields:
        if getattr(scene.next, outcome) and not (outcome in results or (outcome == THEN and results)):
            why = f"cannot end in '{outcome}'" if results else f"has '{scene.job()}'"
            yield Fault(f"The scene '{key}' {why}, so that 'next' is never taken.", ("scenes", key, "next"))
