"""How much a character can carry (L143-155)."""

from typing import Final

from engine.combat.state import Combatant
from engine.core.measures import POUNDS
from engine.core.traits import STRENGTH

MIGHT: Final = "feature.might"

# Loads, as ranks of Mass over Strength.
NEGLIGIBLE: Final = -3
LIGHT: Final = 0
MEDIUM: Final = 1  # Restrained
HEAVY: Final = 2  # Bound
TOO_HEAVY: Final = 3  # Immobilized


def weight(who: Combatant) -> float:
    return POUNDS.at(who.character.mass)


def capacity(who: Combatant, load: int) -> float:
    """The most pounds that count as that load."""
    return POUNDS.at(who.health.measure(STRENGTH) + load) * (1.0 + who.kit.ranks.get(MIGHT, 0) / 10)


def load_of(who: Combatant, pounds: float) -> int:
    load = NEGLIGIBLE
    while load < TOO_HEAVY and pounds > capacity(who, load) + 1e-6:
        load += 1
    return load


def outweighs(who: Combatant, other: Combatant) -> bool:
    """Whether its weight, or its Strength in place of that, is more than the other can lift (L900)."""
    return load_of(other, POUNDS.at(max(who.character.mass, who.health.measure(STRENGTH)))) == TOO_HEAVY
