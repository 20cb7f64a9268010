"""The senses that a character perceives with, and the things that get in their way (L131-135, L469-501)."""

from __future__ import annotations

from typing import Final, final

from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.core.traits import measure_cap

# Each ordinary sense is a bit. A sense type is those and one more bit, for the senses that Detect adds to it.
VISION: Final = 1
HEARING: Final = 2
SMELL: Final = 4
TOUCH: Final = 8
TASTE: Final = 16
ORDINARY: Final = 31
ORDINARY_SENSES: Final = {
    "vision": VISION,
    "hearing": HEARING,
    "smell": SMELL,
    "touch": TOUCH,
    "taste": TASTE,
}
VISUAL: Final = VISION | 32
AUDITORY: Final = HEARING | 64
OLFACTORY: Final = SMELL | 128
TACTILE: Final = TOUCH | 256
GUSTATORY: Final = TASTE | 512
MENTAL: Final = 1024
RADIO: Final = 2048
ALL_SENSES: Final = 4095
SENSE_TYPES: Final = {
    "visual": VISUAL,
    "auditory": AUDITORY,
    "olfactory": OLFACTORY,
    "tactile": TACTILE,
    "gustatory": GUSTATORY,
    "mental": MENTAL,
    "radio": RADIO,
}

# The types of concealment (L3388-3396).
BLENDING: Final = 1
CLOAKING: Final = 2
DISTRACTING: Final = 4
MEDIUM: Final = 8
OVERLAP: Final = 16
VEIL_TYPES: Final = {
    "blending": BLENDING,
    "cloaking": CLOAKING,
    "distracting": DISTRACTING,
    "medium": MEDIUM,
    "overlap": OVERLAP,
}

UNRANGED_SCOPE: Final = -5
NO_WAY_ROUND: Final = -1.0


@final
class Sense:
    def __init__(self, name: str, bit: int) -> None:
        self.name = name
        self.bit = bit
        self.accurate = bit == VISION
        self.ranged = bit in (VISION, HEARING)
        self.acute = self.ranged
        self.vague = False
        self.microscopic = False
        self.extended = 0  # ranks of the utility
        self.circuitous = 0  # 1 goes round objects, and 2 stays Accurate as it does

    def extension(self, scope: int, pl: int) -> int:
        """What being Extended adds to a Scope (L3403)."""
        longer = scope
        for _ in range(self.extended):
            longer = min(pl, longer + 3) if longer < pl else min(measure_cap(pl), longer + 1)
        return max(0, longer - scope)

    def clarity(self, distance: int, scope: int) -> int:
        """The concealment that a Distance rank gives by itself."""
        past = distance - scope if self.ranged else 2 * (distance - scope)
        return NONE if past <= 2 else PARTIAL if past <= 4 else FULL if past <= 8 else TOTAL


def ordinary_senses() -> list[Sense]:
    """Touch and taste are left out, since they need contact."""
    return [Sense("vision", VISION), Sense("hearing", HEARING), Sense("smell", SMELL)]


USUAL_SENSES: Final = ordinary_senses()
CONTACT_TOUCH: Final = Sense("touch", TOUCH)
CONTACT_TOUCH.accurate = True


@final
class Veil:
    """One thing that hides a subject from some senses: by a level, or by making it seem further away."""

    def __init__(self, senses: int, kind: int, source: int, name: str) -> None:
        self.senses = senses
        self.detects: list[str] | None = None  # senses that it also hinders, by name
        self.kind = kind  # bits of its types; none for a solid object
        self.source = source  # whose power it is, or NOBODY if it is mundane
        self.name = name  # such as "fog", for a Clear sense that is narrowed to one thing
        self.subjects = 0  # the descriptors of its power, likewise
        self.level = NONE
        self.ranks = 0  # added to the Distance rank
        self.factor = 1.0  # on a positive Distance rank, first
        self.share = 1.0  # of the line of sight that those two apply to
        self.solid = False
        self.sealed = False  # against projections, such as a Piercing sense
        self.way_round = NO_WAY_ROUND  # feet
        self.beaten: list[Sense] | None = None  # the senses that ignore it

    def hinders(self, sense: Sense) -> bool:
        if self.beaten is not None and sense in self.beaten:
            return False
        return self.senses & sense.bit != 0 or (self.detects is not None and sense.name in self.detects)

    def yield_to(self, sense: Sense) -> None:
        self.beaten = [sense] if self.beaten is None else self.beaten + [sense]
