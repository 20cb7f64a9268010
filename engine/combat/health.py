"""A character's conditions and the numbers that they leave. Immutable: a change makes a new Health."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from engine.combat.conditions import (
    BRUISED,
    DAMPENED,
    DISRUPTED,
    EVERYBODY,
    FATIGUE,
    HAMPER,
    HAMPERING,
    HESITANT,
    INFLUENCE,
    NOBODY,
    SCENE,
    SLOWED,
    STACK_COUNT,
    SUPPRESSION,
    TAGGED,
    WEAKENING,
    Condition,
    Kind,
)
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.status import WAVERING, bit
from engine.core.measures import FEET
from engine.core.traits import (
    ACCURACY,
    DEFENSE,
    FORCE,
    NATURAL,
    RANGE,
    RESISTANCE,
    SCOPE,
    SPEED,
    SUPERNATURAL,
    TENACITY,
)

if TYPE_CHECKING:
    from engine.combat.character import Character

OUT_OF_RANGE: Final = -1
SLACK: Final = 0.01  # feet; keeps rounding from deciding whether something is in reach


def takes_down(character: Character, kind: Kind, felt: bool = False) -> bool:
    """Whether holding this for a scene or longer puts the character out of the fight."""
    if kind.index in character.ignores and not felt:
        return False
    if kind.tier == 3 and (kind.tree == HAMPERING or kind.tree == SUPPRESSION):
        stripped = NATURAL if kind.tree == HAMPERING else SUPERNATURAL
        return (character.stat_natures[ACCURACY] | character.stat_natures[FORCE]) & stripped != 0
    return kind.tier >= 3


def _ignored(character: Character, conditions: list[Condition]) -> set[int]:
    """The conditions that it is immune to, unless another has stripped away that immunity."""
    held = 0
    for condition in conditions:
        if not condition.kind.stacks and condition.kind.index not in character.ignores:
            held |= bit(condition.kind)
    lost = character.status(held).lost
    return {index for index, nature in character.ignores.items() if not nature & lost}


@final
class Health:
    def __init__(self, character: Character, conditions: list[Condition], facing: int = NOBODY) -> None:
        self.character = character
        self.conditions = conditions
        self._faces: dict[int, Health] | None = None  # if any condition is felt only against some
        self.down = False
        self.worst_tier = 0
        self.influence: Condition | None = None
        stacks = [0] * STACK_COUNT
        held = 0
        ignored = _ignored(character, conditions) if character.ignores else None
        for condition in conditions:
            kind = condition.kind
            against = condition.cause.against
            if against != EVERYBODY:
                self._faces = {}
                if against >= 0 if facing == NOBODY else against >> facing & 1 == 0:
                    if facing == NOBODY and kind.tree == WEAKENING:
                        held |= WAVERING
                    continue
            if ignored is not None and kind.index in ignored and not condition.cause.forced:
                self.worst_tier = max(self.worst_tier, min(2, kind.tier))
                continue
            if kind.stacks:
                stacks[kind.index] += condition.count
                continue
            held |= bit(kind)
            self.worst_tier = max(self.worst_tier, kind.tier)
            if condition.cause.duration >= SCENE and takes_down(character, kind, felt=True):
                self.down = True
            if kind.tree == INFLUENCE and (self.influence is None or kind.tier > self.influence.kind.tier):
                self.influence = condition
        status = character.status(held)
        self.stacks = stacks
        self.status = status
        # Penalties that depend on the action or the attack are left for Status to give.
        self.accuracy = status.stats[ACCURACY] - stacks[DISRUPTED.index]
        self.defense = status.stats[DEFENSE] - stacks[TAGGED.index]
        self.force = status.stats[FORCE] - stacks[DAMPENED.index]
        self.resistance = status.stats[RESISTANCE] - stacks[BRUISED.index]
        self.tenacity = status.stats[TENACITY] - stacks[HESITANT.index]
        self.range = _measure(status.measures, stacks, RANGE)
        self.close_reach = FEET.at(self.range - 2) + SLACK
        self.speed = 0.0 if status.immobilized else FEET.at(self.pace()) * character.swiftness
        self.clear_sight = FEET.at(_measure(status.measures, stacks, SCOPE) + 2) + SLACK
        self.memo: object = None  # for an agent to keep what it has worked out about this state

    def facing(self, other: int) -> Health:
        """As it is in its dealings with one combatant, by index."""
        faces = self._faces
        if faces is None or other == NOBODY:
            return self
        if other not in faces:
            faces[other] = Health(self.character, self.conditions, other)
        return faces[other]

    def measure(self, which: int) -> int:
        return _measure(self.status.measures, self.stacks, which)

    def held_back(self) -> int:
        """The ranks of Speed lost to being Prone, Hindered and the like, rather than to fatigue."""
        lost = self.status.measures[SPEED] - self.measure(SPEED)
        return lost + 1 if self.status.prone and self.status.tiers[FATIGUE] == 0 else lost

    def pace(self) -> int:
        """The Speed rank that it moves at."""
        rank = _measure(self.status.measures, self.stacks, SPEED)
        sure = self.character.sure
        return rank + min(sure, self.held_back()) if sure else rank

    def reach(self, ranged: bool) -> float:
        """How far an action goes without a penalty."""
        return FEET.at(self.range) + SLACK if ranged else self.close_reach

    def longest_reach(self, ranged: bool) -> float:
        if ranged:
            return FEET.at(self.range + 2) + SLACK
        return FEET.at(self.range) + SLACK if self.range >= 2 else self.close_reach

    def range_penalty(self, ranged: bool, feet: float) -> int:
        if feet <= self.reach(ranged):
            return 0
        if feet > self.longest_reach(ranged):
            return OUT_OF_RANGE
        return 2 if feet <= FEET.at(self.range + (1 if ranged else -1)) + SLACK else 5

    def concealment(self, feet: float) -> int:
        """How well hidden from this character something is at that distance."""
        level = NONE
        if feet > self.clear_sight:
            past_scope = FEET.rank_of(feet - SLACK) - self.measure(SCOPE)
            level = PARTIAL if past_scope <= 4 else FULL if past_scope <= 8 else TOTAL
        return max(level, self.status.obscured)


def _measure(measures: list[int], stacks: list[int], which: int) -> int:
    rank = measures[which]
    own = stacks[SLOWED.index + which]
    if own and rank > 0:
        own += rank // 5
    return rank - own - stacks[HAMPER.index]
