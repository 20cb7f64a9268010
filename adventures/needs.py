"""The conditions that a script tests, such as 'not alarm', 'flight or 2 clues' and 'odile friendly'."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.combat.state import Combatant
from engine.core.traits import MEASURES, SKILLS, STATS
from engine.core.words import tidy
from oracles.world import ATTITUDES, INDIFFERENT, Person

if TYPE_CHECKING:
    from adventures.stage import Stage

NEVER = "never"
MOODS = [*ATTITUDES, "met", "captured", "redeemed", "dead", "free"]


def terms(need: str) -> list[list[str]]:
    """Alternatives, each a list of terms that must all hold."""
    return [either.split(" and ") for either in need.split(" or ")]


def holds(stage: Stage, need: str | None, who: Combatant | None = None) -> bool:
    """Traits are those of `who`, or else of any of the heroes."""
    if need is None:
        return True
    # A flag may itself have an 'and' or an 'or' in its name.
    whole = need.removeprefix("not ")
    if whole in stage.progress.flags:
        return whole == need
    return any(all(_holds(stage, term, who) for term in either) for either in terms(need))


def _holds(stage: Stage, term: str, who: Combatant | None) -> bool:
    if term.startswith("not "):
        return not _holds(stage, term.removeprefix("not "), who)
    progress = stage.progress
    adventure = stage.adventure
    if term in progress.flags or term in progress.clues or term in stage.world.legacy:
        return True
    if term in adventure.clocks:
        return progress.clocks.get(term, 0) >= adventure.clocks[term].segments
    name, _, last = term.rpartition(" ")
    if name.isdecimal() and last in ("clue", "clues"):
        return len(progress.clues) >= int(name)
    if name in adventure.clocks and last.isdecimal():
        return progress.clocks.get(name, 0) >= int(last)
    if name in adventure.people and last in MOODS:
        return _is(stage.person(name), last)
    return any(has_trait(each, term) for each in ([who] if who else stage.bodies) if each.out != "dead")


def _is(person: Person, mood: str) -> bool:
    if mood == "met":
        return person.met
    if mood not in ATTITUDES:
        return person.standing == ("at large" if mood == "free" else mood)
    level = ATTITUDES.index(mood)
    return person.attitude <= level if level < INDIFFERENT else person.attitude >= level


def has_trait(who: Combatant, term: str) -> bool:
    """A trait, a power, an effect or a tag by name, or a stat, measure or skill with its least rank."""
    character = who.character
    name, _, rank = term.rpartition(" ")
    if rank.isdecimal():
        for names, ranks in (
            (STATS, character.stats),
            (MEASURES, character.measures),
            (SKILLS, character.skills),
        ):
            if name in names:
                return ranks[names.index(name)] >= int(rank)
    names = [rule.name for rule in character.rules if not rule.universal]
    names += [name for power in character.powers for name in (power.name, power.whole.effect.name)]
    return term in character.tags or term in map(tidy, names)
