"""What is around the fight, by name, and the limits that depend on it (L2925-2929, L2999)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Option, Roll
from engine.combat.field import Spot
from engine.combat.hooks import Rule, RuleError
from engine.combat.state import NEUTRAL, Combatant, Fight, Mark
from engine.combat.terrain import aloft, barrier_on
from engine.combat.turn import Turn
from engine.core.checks import OTHER_CHECK, Check
from engine.core.words import tidy
from engine.rules.containers.upgrades import Limit
from engine.rules.environments.environment import Environment

FILLERS: Final = [
    "only",
    "usable",
    "while",
    "when",
    "during",
    "in",
    "at",
    "on",
    "under",
    "near",
    "the",
    "a",
    "an",
]
# The least limit value of each of the book's benchmarks (L2909-2921), and the DC that stands for it.
ODDS: Final = [(40, 21), (30, 20), (20, 19), (15, 16), (10, 11), (5, 6), (0, 3)]
UNSAID: Final = 0
HOLDS: Final = 1
FAILS: Final = 2


def gist(text: str) -> str:
    """So that "Only at night" is "night", and "Trees" is "tree"."""
    return " ".join([word.removesuffix("s") for word in tidy(text).split() if word not in FILLERS])


@final
class Surroundings(Rule):
    """Each of its zones is one named thing. One called "no water" says that there is none."""

    id: ClassVar[str] = "scenery.surroundings"
    name: ClassVar[str] = "Surroundings"
    summary: ClassVar[str] = "Something about the scene, such as water or night, that limits can ask for."
    core: ClassVar[bool] = True

    def mark_label(self, mark: Mark, source: str) -> str:
        return mark.text


def _zones(fight: Fight, name: str) -> list[Mark]:
    return [zone for zone in fight.zones if name in _names(zone)]


def _names(zone: Mark) -> list[str]:
    rule = zone.rule
    if isinstance(rule, Environment):
        return [gist(each) for each in [zone.text] + rule.natures]
    return [gist(zone.text)] if isinstance(rule, Surroundings) else []


def patches(fight: Fight, name: str) -> list[tuple[Spot | None, float]]:
    """The centre and radius of everything with this name: surroundings, environments, cover and objects."""
    found: list[tuple[Spot | None, float]] = [(zone.spot, zone.size) for zone in _zones(fight, name)]
    found += [(piece.spot, 0.0) for piece in fight.field.cover if gist(piece.name) == name]
    for thing in fight.sides[NEUTRAL]:
        if thing.standing() and name in [
            gist(each) for each in [thing.character.name] + thing.character.tags
        ]:
            found.append((thing.spot, 0.0))
    if fight.notes.get(f"scene has {name}", UNSAID) == HOLDS:
        found.append((None, 0.0))
    return found


def settle(fight: Fight, owner: Combatant, name: str, value: int) -> None:
    """What the encounter leaves unsaid is rolled once, for everyone, at odds set by the limit value."""
    key = f"scene has {name}"
    if key in fight.notes or patches(fight, name) or _zones(fight, f"no {name}"):
        return
    dc = next(dc for least, dc in ODDS if value >= least)
    roll = Roll("circumstance", fight, owner, Check(OTHER_CHECK, 0, dc))
    roll.check.best = 1
    if dc <= 20:
        roll.throw()
    fight.notes[key] = HOLDS if roll.natural >= dc else FAILS


def touches(patch: tuple[Spot | None, float], spot: Spot, reach: float) -> bool:
    centre, radius = patch
    return centre is None or centre.distance(spot) <= radius + reach


class Situated(Limit):
    """Holds while the owner is in close range of the thing that it names."""

    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.thing = gist(" ".join(self.details))
        if not self.thing:
            raise RuleError(f"say what it needs, as in '{self.name} (Water)'")

    def allows(self, owner: Combatant) -> bool:
        return self.recall(owner) == 0

    def wakes(self, fight: Fight, owner: Combatant) -> None:
        settle(fight, owner, self.thing, self.price([]))
        self.moved(fight, owner)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        self.moved(fight, owner)

    def moved(self, fight: Fight, owner: Combatant) -> None:
        if owner.present():
            near = len(self.at_hand(fight, owner)) > 0
            self.remember(fight, owner, 0 if near else 1)
            if self.turns_off and not near:
                self.upgrade.cut(fight, owner)

    def at_hand(self, fight: Fight, owner: Combatant) -> list[tuple[Spot | None, float]]:
        reach = owner.health.close_reach
        return [patch for patch in patches(fight, self.thing) if touches(patch, owner.spot, reach)]


@final
class Source(Situated):
    id: ClassVar[str] = "limit.source"
    name: ClassVar[str] = "Source"
    summary: ClassVar[str] = "Works only in close range of something, such as water."
    ruling: ClassVar[str] = (
        "The source is whatever has that name among the encounter's surroundings, environments, cover and "
        "objects. If the encounter does not say, it is everywhere or nowhere, at even odds."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Source [Water])",)
    cost: ClassVar[int] = 10
    turns_off: ClassVar[bool] = True


@final
class Medium(Situated):
    id: ClassVar[str] = "limit.medium"
    name: ClassVar[str] = "Medium"
    summary: ClassVar[str] = "Reaches or travels only from one part of something to another."
    ruling: ClassVar[str] = (
        "The medium is found as a Source is. Both ends must be in close range of one stretch of it, "
        "and patches that touch are one stretch. Teleport may go from any patch to any other."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Movement (Flight; Medium [Trees])",
        "Attack (Increased Range, Brutal; Medium [Water])",
    )
    cost: ClassVar[int] = 10

    def faults(self, character: Character) -> list[str]:
        return self.aimless(character)

    def _leads_to(self, fight: Fight, owner: Combatant, spot: Spot) -> bool:
        reached = self.at_hand(fight, owner)
        leaps = any(held.key == "movement.teleport" for held in self.upgrade.holds)
        others = [patch for patch in patches(fight, self.thing) if patch not in reached]
        while reached:
            patch = reached.pop()
            if touches(patch, spot, owner.health.close_reach):
                return True
            for other in others.copy():
                centre = other[0]
                if leaps or centre is None or touches(patch, centre, other[1]):
                    others.remove(other)
                    reached.append(other)
        return False

    def admits(self, fight: Fight, owner: Combatant, other: Combatant) -> bool:
        return other is owner or self._leads_to(fight, owner, other.spot)

    def forbids(self, turn: Turn, option: Option) -> bool:
        """Walking away from the medium is always possible. Flying or teleporting away is not."""
        spot = option.spot
        if spot is None or option.form is not None or not self.upgrade.on(turn.actor):
            return False
        if not any(held.key.startswith("movement.") for held in self.upgrade.holds):
            return False
        fight = turn.fight
        on_foot = not aloft(fight, spot) and barrier_on(fight, turn.actor.spot, spot) is None
        return not on_foot and not self._leads_to(fight, turn.actor, spot)
