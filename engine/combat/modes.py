"""How an attack arrives and what it is made of: deliveries, attack modes and descriptors (L645-725)."""

from typing import Final, final

NONE: Final = 0
PARTIAL: Final = 1
FULL: Final = 2
TOTAL: Final = 3


def needs(movement: int, focus: int) -> int:
    """An action's requirements as one number, to index a Status by."""
    return movement * 3 + focus


NO_NEEDS: Final = 0
PARTIAL_FOCUS: Final = 1
FULL_MOVEMENT: Final = 7  # with partial focus, as Contact attacks and maneuvers need
EVERY_NEED: Final = 8

ATTACK_MODES: Final = [
    "energy",
    "material",
    "mental",
    "mystical",
    "physical",
    "physiological",
    "positional",
    "sensory",
    "tactical",
    "transformative",
]
DESCRIPTOR_GROUPS: Final = {
    "elements": ["fire", "cold", "electricity", "water", "air", "earth", "acid"],
    "emissions": ["light", "darkness", "radiation", "sonic", "gravity"],
    "weapons": ["ballistic", "piercing", "slashing", "bludgeoning"],
    "toxins": ["poison", "disease", "gas"],
    "emotions": ["fear", "rage", "despair"],
}
DESCRIPTORS: Final = [name for group in DESCRIPTOR_GROUPS.values() for name in group]
SOURCES: Final = ["magic", "psionic", "technology", "mutant", "divine", "alien"]
_DELIVERY_NAMES: Final = ["contact", "flash", "afflict", "impose", "infuse"]

# Anything that an immunity can name is a bit, so that one AND says whether it applies.
SUBJECTS: Final = {
    name: 1 << at for at, name in enumerate(_DELIVERY_NAMES + ATTACK_MODES + DESCRIPTORS + SOURCES)
}
ANY_MANEUVER: Final = 1 << 60  # a subject that no attack has


def subjects(names: list[str]) -> int:
    bits = 0
    for name in names:
        bits |= SUBJECTS[name]
    return bits


@final
class Delivery:
    def __init__(self, name: str, to_attack: int, to_defend: int, cover: bool, concealment: bool) -> None:
        self.name = name
        self.to_attack = to_attack
        self.to_defend = to_defend
        self.cover = cover
        self.concealment = concealment


CONTACT: Final = Delivery("contact", needs(FULL, PARTIAL), needs(FULL, PARTIAL), True, True)
DELIVERIES: Final = {
    delivery.name: delivery
    for delivery in [
        CONTACT,
        Delivery("flash", needs(PARTIAL, PARTIAL), needs(PARTIAL, PARTIAL), True, False),
        Delivery("afflict", needs(PARTIAL, FULL), needs(NONE, PARTIAL), False, False),
        Delivery("impose", needs(NONE, FULL), needs(NONE, FULL), False, True),
        Delivery("infuse", needs(NONE, NONE), needs(NONE, NONE), True, False),
    ]
}


def step(level: int) -> int:
    """The game's usual ladder of modifiers: 0, then 2, then 5."""
    if level <= 0:
        return 0
    return 2 if level == 1 else 5
