"""What an object is made of and what it can do, which set its stats and immunities (L1174-1259)."""

from typing import Final, final

from engine.combat.conditions import (
    DAZING,
    DISTRACTION,
    FATIGUE,
    IMPAIRMENT,
    INFLUENCE,
    OBSCURING,
    VULNERABILITY,
    WEAKENING,
)
from engine.combat.modes import subjects
from engine.core.measures import FEET, LOWEST_RANK

MATERIALS: Final = {
    "paper": -3,
    "soil": -2,
    "glass": -1,
    "rope": 0,
    "ice": 1,
    "hardened plastic": 2,
    "wood": 3,
    "stone": 5,
    "iron": 7,
    "reinforced concrete": 8,
    "steel": 9,
    "titanium": 10,
}
ONE_INCH: Final = -8  # as a Distance rank
DAMAGING: Final = subjects(["energy", "physical"])


def thickness_rank(inches: float) -> int:
    """The highest Distance rank that it fills. Below the table, the steps are 4, 2 and 1 inches (L1180)."""
    if inches >= 12 * FEET.at(LOWEST_RANK):
        rank = FEET.rank_of(inches / 12)
        return rank if FEET.at(rank) * 12 <= inches else rank - 1
    rank = ONE_INCH + 2
    step = 4.0
    while step > inches:
        step /= 2
        rank -= 1
    return rank


def object_resistance(material: str, inches: float) -> int:
    return MATERIALS[material] + thickness_rank(inches) - ONE_INCH


def object_defense(size: int, dodges: bool = False) -> int:
    return -10 - 2 * size + (6 if dodges else 0)


@final
class Sort:
    """Made from a list of what it has: parts, workings, life, flesh, senses, a program, a mind, or motion."""

    def __init__(self, features: str) -> None:
        has = features.split()
        self.animate = "motion" in has
        self.intricate = "parts" in has or "workings" in has
        self.acts = self.animate or "function" in has
        # For each attack mode: whether an Affects Objects power can work, and whether any can.
        modes = {
            "material": ("parts" in has, self.animate),
            "mental": ("program" in has, "mind" in has),
            "mystical": (True, False),
            "physiological": ("workings" in has or "life" in has, "flesh" in has),
            "positional": ("parts" in has, self.animate),
            "sensory": ("senses" in has, False),
            "tactical": (self.acts, False),
            "transformative": (True, False),
        }
        self.innate = subjects([mode for mode, (some, any_) in modes.items() if not some and not any_])
        self.guarded = subjects([mode for mode, (some, any_) in modes.items() if some and not any_])
        autonomous = self.acts and "program" in has
        feels = {
            DAZING: self.acts,
            DISTRACTION: autonomous,
            FATIGUE: False,
            IMPAIRMENT: self.acts,
            INFLUENCE: "program" in has,
            OBSCURING: "senses" in has,
            VULNERABILITY: autonomous,
            WEAKENING: self.acts,
        }
        self.numb = [tree for tree, felt in feels.items() if not felt]  # trees that cannot touch it


INERT: Final = "inert"
MACHINE: Final = "machine"
SORTS: Final = {
    INERT: Sort(""),
    "plant": Sort("life"),
    "flesh": Sort("flesh"),
    "mechanism": Sort("parts"),
    "device": Sort("parts workings function"),
    "camera": Sort("parts workings senses function"),
    "computer": Sort("workings program function"),
    MACHINE: Sort("parts workings senses program function"),
    "vehicle": Sort("parts workings motion"),
    "robot": Sort("parts workings senses program motion"),
    "sentient": Sort("parts workings senses program mind function"),
}
