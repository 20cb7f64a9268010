"""Fights that nobody wrote. Like a script's, each is for one hero, and is sized to the party as it starts."""

import math
import re
from functools import cache
from pathlib import Path

from adventures import ENCOUNTERS, SHEETS
from adventures.asides.people import known_person, spoken_for
from adventures.battles import HIGHEST_PL
from adventures.script.scenes import Battle
from adventures.stage import Stage
from engine.combat.hooks import RuleError
from engine.core.ranks import power_value
from engine.core.words import tidy
from engine.sheets.costs import sheet_value
from engine.sheets.encounter import Encounter, Entry, Ground, read_encounter, read_sheet, roll_call
from engine.sheets.errors import InputError
from engine.sheets.sheet import Sheet
from engine.sheets.source import Source, locate, shelf_names
from oracles.chance import any_of
from oracles.world import Person

SKIRMISH, SHOWDOWN = 0.8, 1.5  # the foes' Power Value, over the hero's
VILLAIN_POINTS = 30
ROSTER_PL = 10
LEEWAY = 3  # every shipped sheet stays legal within this many PL
MOST_FOES = 40
FRESH_TRIES = 5
COUNTED = re.compile(r"(?:([0-9]{1,6})(?: ?x)? +|an? +)?(.+)", re.IGNORECASE)


@cache
def _shipped(file: Path) -> Sheet:
    return read_sheet(file)


def _moved(entry: Entry, levels: int) -> Entry:
    return entry.model_copy(update={"pl": max(0, min(HIGHEST_PL, entry.played().pl + levels))})


def _value(stage: Stage, entries: list[Entry]) -> float:
    values = [entry.count * sheet_value(entry.played(), stage.adventure.pl) for entry in entries]
    return sum(values) / power_value(0)


def weight(stage: Stage, battle: Battle) -> str:
    value = _value(stage, battle.villains)
    return "light" if value < 0.6 else "a fair fight" if value < 1.3 else "hard" if value < 2.2 else "deadly"


def roster(battle: Battle) -> str:
    names = [(each.count, each.name or each.played().name) for each in battle.villains]
    return ", ".join(name if count == 1 else f"{name} x{count}" for count, name in names)


def _known(stage: Stage, person: Person) -> Entry:
    """Their sheet is as it was last sized to the party, which must not happen twice over."""
    sheet = stage.shelf.get(person.sheet, Sheet)
    return Entry(sheet=sheet, name=person.name, pl=min(sheet.pl, stage.adventure.pl + 1))


def _file(name: str) -> Path | None:
    bare = name.lower().removeprefix("the ")
    for each in (name, bare, bare.removesuffix("s")):
        try:
            return locate(each, Path(), [SHEETS, ENCOUNTERS])
        except LookupError:
            continue
    return None


def _entry(stage: Stage, words: str) -> Entry | Encounter:
    match = COUNTED.fullmatch(words)
    assert match is not None
    count, name = int(match[1] or 1), match[2]
    if not 1 <= count <= MOST_FOES:
        raise RuleError(f"there may be from 1 to {MOST_FOES} foes")
    if (file := _file(name)) is None:
        person = known_person(stage, name)
        if person is None:
            known = [each.name for each in stage.world.known() if each.sheet]
            raise RuleError(
                "there is no such foe or file", name, [*shelf_names([SHEETS, ENCOUNTERS]), *known]
            )
        if person.standing == "dead" or not person.sheet:
            why = "is dead" if person.standing == "dead" else "has no sheet. Name a shipped foe or a file"
            raise RuleError(f"{person.name} {why}")
        return _known(stage, person).model_copy(update={"count": count})
    if file.parent == SHEETS:
        return Entry(sheet=_shipped(file), count=count)
    source = Source(file)
    return (
        read_encounter(source, [SHEETS])
        if source.has("villains")
        else Entry(sheet=read_sheet(file), count=count)
    )


def named(stage: Stage, words: str, as_written: bool = False) -> Battle:
    """Foes and their numbers, or one encounter. Raises RuleError."""
    parts = [words] if _file(words) else re.split(r",| and ", words, flags=re.IGNORECASE)
    try:
        found = [_entry(stage, part.strip()) for part in parts[:MOST_FOES] if part.strip()]
    except InputError as error:
        raise RuleError(str(error).rstrip(".")) from None
    entries = [each for each in found if isinstance(each, Entry)]
    if len(found) == 1 and isinstance(found[0], Encounter):
        return _borrowed(stage, found[0], as_written)
    if not entries or len(entries) < len(found):
        raise RuleError("name some foes, as in 'fight slick, 3 wharf-rat', or else just one encounter")
    if sum(each.count * max(1, len(each.played().companions)) for each in entries) > MOST_FOES:
        raise RuleError(f"there may be from 1 to {MOST_FOES} foes")
    return Battle(villains=entries)


def _borrowed(stage: Stage, encounter: Encounter, as_written: bool) -> Battle:
    """Its own heroes stay at home, with whatever depends on them, and its foes shrink to match."""
    levels = 0 if as_written else -round(2 * math.log2(_value(stage, encounter.heroes)))
    keys = {name: getattr(encounter, name) for name in Ground.model_fields}
    for side in ("villains", "reinforcements"):
        keys[side] = [_moved(each, levels) for each in keys[side]]
    keys["villain_points"] //= encounter.players()
    cast = roll_call(encounter.villains)
    if encounter.objective_mistakes([], cast):
        del keys["objectives"]
    for key in {str(where[0]) for _, where in encounter.gear_mistakes(cast)}:
        del keys[key]
    return Battle.model_construct(**keys)


def picked(stage: Stage, climax: bool, leader: Person | None = None) -> Battle:
    """The oracle's choice. A foe who is at large may come back for more."""
    world, secret = stage.world, spoken_for(stage)
    loose = [each for key, each in world.people.items() if key not in secret and can_lead(each)]
    if leader is None and loose and stage.oracle.roll(3) == 1:
        leader = any_of(stage.oracle, loose)
    for _ in range(FRESH_TRIES):
        first, *rest = named(stage, world.draw("showdown" if climax else "skirmish", stage.oracle)).villains
        key = tidy(first.played().name)
        if key not in secret and (key not in world.people or can_lead(world.people[key])):
            break
    else:
        # With the old hands all in prison, somebody has taken up the costume.
        about = f"Has taken over where {first.played().name} left off."
        heir = {"name": world.draw("villain name", stage.oracle), "about": about}
        first = Entry(sheet=first.played().model_copy(update=heir))
    first, *rest = [_moved(each, stage.adventure.pl - ROSTER_PL) for each in (first, *rest)]
    first = _known(stage, leader) if leader else first
    share = max(0.2, (SHOWDOWN if climax else SKIRMISH) - _value(stage, rest))
    levels = max(-LEEWAY, min(LEEWAY, round(2 * math.log2(share / _value(stage, [first])))))
    return Battle(villains=[_moved(first, levels), *rest], villain_points=VILLAIN_POINTS)


def can_lead(person: Person) -> bool:
    return person.met and person.foe and bool(person.sheet) and person.standing == "at large"
