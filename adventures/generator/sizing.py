"""How strong a foe should be for these heroes. The rest of the generator knows only `level` and `suits`.

Levels are for one PL 10 hero at fair difficulty: battles.muster moves them to the party and the difficulty.
"""

from statistics import fmean

from adventures.generator.cards import card
from adventures.needs import has_trait
from engine.combat.decisions import Table
from engine.combat.odds import attack_odds
from engine.combat.state import HEROES, VILLAINS, Combatant, Fight
from engine.combat.strike import Strike
from engine.core.words import tidy
from engine.sheets.costs import itemise
from engine.sheets.encounter import Encounter, Entry
from engine.sheets.lineup import Lineup
from engine.sheets.scaling import at_level
from engine.sheets.sheet import Sheet
from engine.sheets.source import Model

PL = 10
CHIEF, LIEUTENANT, SECOND, ALLY = "chief", "lieutenant", "second", "ally"
# Levels above the one at which a foe, alone, beats the hero half of the time.
ROLES = {CHIEF: -0.2, LIEUTENANT: -1.5, SECOND: -5.0, ALLY: -4.0}
BY_RANK = {
    "minion": -8.0,
    "mundane": -6.0,
    "elite": -2.5,
    "major": 0.0,
    "boss": 1.5,
}  # for a sheet not measured
UNMEASURED = -0.5  # levels: a player's own sheet is seldom as well tuned as the roster's
PP_A_LEVEL = 50  # five stats
LOWEST, HIGHEST = 4, 17
LEAST_HARM = 0.08  # the chance that the heroes' best attack leaves a condition


class Strengths(Model):
    """In levels, as fitting.py measured them."""

    even: float  # the PL at which a foe of strength 0 is an even match for a hero of strength 0
    heroes: dict[str, float]
    foes: dict[str, float]  # by name, or by rank and archetype


class Corrections(Model):
    """Levels to add for what duels miss, such as skill at tasks and at handling a crowd of minions."""

    heroes: dict[str, float]


def measured_as(foe: Sheet) -> list[str]:
    return [tidy(foe.name), *(f"{foe.rank} {tag}" for tag in foe.tags)]


def edge(heroes: list[Sheet]) -> float:
    """How many levels better they fight than their PL says."""
    return fmean(map(_edge, heroes))


def _edge(hero: Sheet) -> float:
    name, measured = tidy(hero.name), card("strengths", Strengths).heroes
    if name in measured:
        return measured[name] + card("corrections", Corrections).heroes.get(name, 0.0)
    return UNMEASURED - max(0, itemise(hero).unspent()[0]) / PP_A_LEVEL


def level(heroes: list[Sheet], foe: Sheet, role: str) -> float:
    strengths = card("strengths", Strengths)
    known = [strengths.foes[name] for name in measured_as(foe) if name in strengths.foes]
    strength = known[0] if known else BY_RANK[foe.rank]
    return min(HIGHEST, max(LOWEST, strengths.even + ROLES[role] + edge(heroes) - strength))


def suits(heroes: list[Sheet], foe: Sheet, role: str) -> bool:
    """Whether one of them can both reach this foe and hurt it, so that the fight will be settled."""
    pl = max(0, round(level(heroes, foe, role)) + max(hero.pl for hero in heroes) - PL)
    sides = {"heroes": [Entry(sheet=hero) for hero in heroes], "villains": [Entry(sheet=at_level(foe, pl))]}
    fight = Lineup(Encounter.model_validate(sides | {"distance": 0})).fight(Table())
    return any(_threatens(fight, who, fight.sides[VILLAINS][0]) for who in fight.sides[HEROES])


def _threatens(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    aloft = has_trait(foe, "flight") and not has_trait(who, "flight")
    return any(
        attack_odds(Strike(fight, who, foe, attack, foe.spot)).any_tier() >= LEAST_HARM
        for attack in who.health.status.attacks
        if attack.ranged or not aloft
    )
