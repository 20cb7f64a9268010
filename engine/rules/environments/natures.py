"""The descriptors that an environment can have, and which of them cancel out (L2468)."""

from typing import Final

from engine.combat.modes import DESCRIPTORS, SOURCES, SUBJECTS
from engine.core.words import tidy

TERRAINS: Final = [
    *["rubble", "sand", "snow", "underbrush", "mud", "webs", "crowd"],
    *["fog", "rain", "smoke", "pressure", "vacuum", "space", "weightless"],
]
NATURES: Final = TERRAINS + DESCRIPTORS + SOURCES
SYNONYMS: Final = {
    "swimming": "water",
    "underwater": "water",
    "wind": "air",
    "heat": "fire",
    "ice": "cold",
    "lightning": "electricity",
    "sound": "sonic",
    "mist": "fog",
    "forest": "underbrush",
}
KNOWN_NATURES: Final = NATURES + list(SYNONYMS)
OPPOSITES: Final = [("light", "darkness"), ("fire", "cold"), ("fire", "water"), ("fire", "snow")]


def nature_of(word: str) -> str:
    """Empty if it is not one."""
    plain = SYNONYMS.get(tidy(word), tidy(word))
    return plain if plain in NATURES else ""


def as_subjects(natures: list[str]) -> int:
    bits = 0
    for name in natures:
        bits |= SUBJECTS.get(name, 0)
    return bits


def opposite(these: list[str], those: list[str]) -> bool:
    for one, other in OPPOSITES:
        if (one in these and other in those) or (other in these and one in those):
            return True
    return False
