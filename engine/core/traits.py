"""The stats, measures and skills that every character has."""

from typing import Final

ACCURACY: Final = 0
DEFENSE: Final = 1
FORCE: Final = 2
RESISTANCE: Final = 3
TENACITY: Final = 4
STATS: Final = ["accuracy", "defense", "force", "resistance", "tenacity"]

QUICKNESS: Final = 0
RANGE: Final = 1
SCOPE: Final = 2
SPEED: Final = 3
STRENGTH: Final = 4
MEASURES: Final = ["quickness", "range", "scope", "speed", "strength"]

DECEPTION: Final = 0
EXPERTISE: Final = 1
INSIGHT: Final = 2
INTIMIDATION: Final = 3
INVESTIGATION: Final = 4
PERCEPTION: Final = 5
PERSUASION: Final = 6
PROWESS: Final = 7
STEALTH: Final = 8
TREATMENT: Final = 9
SKILLS: Final = [
    "deception",
    "expertise",
    "insight",
    "intimidation",
    "investigation",
    "perception",
    "persuasion",
    "prowess",
    "stealth",
    "treatment",
]
OPPOSED_BY: Final = [  # in a contest, by skill
    [INSIGHT],
    [EXPERTISE],
    [DECEPTION],
    [INTIMIDATION, PERSUASION],
    [INVESTIGATION],
    [STEALTH],
    [PERSUASION, INTIMIDATION],
    [PROWESS],
    [PERCEPTION],
    [TREATMENT],
]

# A trait's nature is a pair of flags, since it can have ranks of both (L187).
NATURAL: Final = 1
SUPERNATURAL: Final = 2


def stat_cap(pl: int) -> int:
    return pl + 5


def measure_cap(pl: int) -> int:
    return pl + 10


def rescaled(skill: int, pl: int) -> int:
    """A skill as it is used where power matters too (L1447)."""
    return pl + 2 * (max(skill, 0) // 5)
