"""The book's named environments, each a set of effects (L545-581)."""

from typing import ClassVar, Final, final

from engine.combat.hooks import Rule

WINDS: Final = [
    ["Basic Impede Projectiles {x}"],
    ["Advanced Impede Projectiles {x}"],
    ["Advanced Impede Projectiles {x}", "Basic Impede Sense {x} (Hearing, Smell)"],
    ["Advanced Impede Projectiles {x}", "Advanced Impede Sense {x} (Hearing, Smell)"],
]


class Place(Rule):
    """In its parts, {x} is its rank and {level} its level."""

    parts: ClassVar[tuple[str, ...]] = ()
    descriptor: ClassVar[str] = ""  # given to each of its parts
    usual: ClassVar[int] = 4  # the rank where none is written; below 0 if it has none
    lowest: ClassVar[int] = 0
    utmost: ClassVar[int] = 50
    brackets: ClassVar[str] = ""  # the name of the parts that take what is in its own brackets

    def made_of(self) -> list[str]:
        return list(self.parts)


@final
class Wind(Place):
    id: ClassVar[str] = "environment.wind"
    name: ClassVar[str] = "Wind"
    summary: ClassVar[str] = "Spoils shots; when stronger, also hearing and smell, then flight, then walking."
    ruling: ClassVar[str] = (
        "Its six effects arrive at ranks 1, 2, 4, 6, 8 and 10, each at the wind's own rank. "
        "It blows towards the east, or the compass point in its brackets."
    )
    descriptor: ClassVar[str] = "wind"
    brackets: ClassVar[str] = "Impede and Extend"

    def made_of(self) -> list[str]:
        parts = WINDS[min(3, self.ranks // 2)].copy()
        if self.ranks >= 8:
            parts.append("Basic Impede Movement {x} (Flight)")
        if self.ranks >= 10:
            parts.append("Advanced Impede and Extend Movement {x} (Excluding Flight, East)")
        return parts


@final
class ThickForest(Place):
    id: ClassVar[str] = "environment.thick-forest"
    name: ClassVar[str] = "Thick Forest"
    summary: ClassVar[str] = "Cover to hide behind, slow going, and short sight."
    parts: ClassVar[tuple[str, ...]] = (
        "Basic Cover {x}",
        "Advanced Impede Movement {x}",
        "Advanced Impede Sense 0 (Visual; Through Area)",
    )
    descriptor: ClassVar[str] = "underbrush"


@final
class Underwater(Place):
    id: ClassVar[str] = "environment.underwater"
    name: ClassVar[str] = "Underwater"
    summary: ClassVar[str] = "Only swimmers move freely, shots falter, and sight is short."
    parts: ClassVar[tuple[str, ...]] = (
        "Basic Restrict Movement {x} (Adapted [Swimming])",
        "Advanced Impede Projectiles 8",
        "Advanced Impede Sense 0 (Visual; Through Area)",
    )
    ruling: ClassVar[str] = (
        "Drowning and the dark of the deep are added separately, as Suffocation and Impede Sense."
    )
    descriptor: ClassVar[str] = "water"
    usual: ClassVar[int] = 1
    lowest: ClassVar[int] = 1


@final
class ExtremeHeat(Place):
    id: ClassVar[str] = "environment.extreme-heat"
    name: ClassVar[str] = "Extreme Heat"
    summary: ClassVar[str] = "Resist it or be Impaired; if Advanced, perhaps Disabled."
    parts: ClassVar[tuple[str, ...]] = ("{level} Hamper {x} (Physiological; Impaired/Disabled)",)
    descriptor: ClassVar[str] = "heat"


@final
class ExtremeCold(Place):
    id: ClassVar[str] = "environment.extreme-cold"
    name: ClassVar[str] = "Extreme Cold"
    summary: ClassVar[str] = "Resist it or be Restrained; if Advanced, perhaps Bound."
    parts: ClassVar[tuple[str, ...]] = ("{level} Hamper {x} (Physiological; Restrained/Bound)",)
    descriptor: ClassVar[str] = "cold"


@final
class BrightLight(Place):
    id: ClassVar[str] = "environment.bright-light"
    name: ClassVar[str] = "Bright Light"
    summary: ClassVar[str] = "Things can be seen from further away."
    parts: ClassVar[tuple[str, ...]] = ("{level} Extend Sense {x} (Visual)",)
    descriptor: ClassVar[str] = "light"


@final
class Mist(Place):
    id: ClassVar[str] = "environment.mist"
    name: ClassVar[str] = "Mist"
    summary: ClassVar[str] = "Whatever is seen through it seems further off: Partial Concealment past 30 ft."
    parts: ClassVar[tuple[str, ...]] = ("Advanced Impede Sense 4 (Visual; Through Area)",)
    descriptor: ClassVar[str] = "fog"
    usual: ClassVar[int] = -1


@final
class Fog(Place):
    id: ClassVar[str] = "environment.fog"
    name: ClassVar[str] = "Fog"
    summary: ClassVar[str] = (
        "Whatever is seen through it seems much further off: Partial Concealment past 6 ft."
    )
    parts: ClassVar[tuple[str, ...]] = ("Advanced Impede Sense 8 (Visual; Through Area)",)
    descriptor: ClassVar[str] = "fog"
    usual: ClassVar[int] = -1


@final
class Rain(Place):
    id: ClassVar[str] = "environment.rain"
    name: ClassVar[str] = "Rain"
    summary: ClassVar[str] = "Dulls sight and hearing at a distance, and washes out scent."
    parts: ClassVar[tuple[str, ...]] = (
        "Advanced Impede Projectiles 1",
        "Advanced Impede Sense 0 (Visual, Auditory; Through Area, Lessened 10)",
        "Advanced Impede Sense 4 (Olfactory; Through Area)",
    )
    descriptor: ClassVar[str] = "rain"
    usual: ClassVar[int] = -1


@final
class LowLight(Place):
    id: ClassVar[str] = "environment.low-light"
    name: ClassVar[str] = "Low Light"
    summary: ClassVar[str] = "Whatever is in it seems 2 to 5 Distance ranks further off to the eye."
    parts: ClassVar[tuple[str, ...]] = ("Basic Impede Sense {x} (Visual; Within Area)",)
    descriptor: ClassVar[str] = "darkness"
    usual: ClassVar[int] = 5
    lowest: ClassVar[int] = 5
    utmost: ClassVar[int] = 10


@final
class Darkness(Place):
    id: ClassVar[str] = "environment.darkness"
    name: ClassVar[str] = "Darkness"
    summary: ClassVar[str] = "As Low Light, but the Distance rank is doubled first."
    parts: ClassVar[tuple[str, ...]] = ("Advanced Impede Sense {x} (Visual; Within Area)",)
    descriptor: ClassVar[str] = "darkness"
    usual: ClassVar[int] = 5
    lowest: ClassVar[int] = 5
    utmost: ClassVar[int] = 10


@final
class TotalDarkness(Place):
    id: ClassVar[str] = "environment.total-darkness"
    name: ClassVar[str] = "Total Darkness"
    summary: ClassVar[str] = "Nothing in it can be seen at all."
    parts: ClassVar[tuple[str, ...]] = ("Double Advanced Impede Sense 0 (Visual; Within Area)",)
    descriptor: ClassVar[str] = "darkness"
    usual: ClassVar[int] = -1


@final
class Radiation(Place):
    id: ClassVar[str] = "environment.radiation"
    name: ClassVar[str] = "Radiation"
    summary: ClassVar[str] = (
        "Resist it as Energy, or suffer the condition in its brackets; by default Impaired."
    )
    parts: ClassVar[tuple[str, ...]] = ("{level} Hamper {x} (Energy)",)
    descriptor: ClassVar[str] = "radiation"
    brackets: ClassVar[str] = "Hamper"


@final
class LowGravity(Place):
    id: ClassVar[str] = "environment.low-gravity"
    name: ClassVar[str] = "Low Gravity"
    summary: ClassVar[str] = "Everyone has Leaping and some speed, shots carry further, and falls are softer."
    parts: ClassVar[tuple[str, ...]] = (
        "Advanced Bestow Movement {x} (Leaping)",
        "Basic Extend Projectiles {x}",
    )
    descriptor: ClassVar[str] = "gravity"


@final
class HighGravity(Place):
    id: ClassVar[str] = "environment.high-gravity"
    name: ClassVar[str] = "High Gravity"
    summary: ClassVar[str] = "Everyone is slow, shots drop short, and falls are harder."
    parts: ClassVar[tuple[str, ...]] = ("Advanced Impede Movement {x}", "Basic Impede Projectiles {x}")
    descriptor: ClassVar[str] = "gravity"


@final
class ZeroGravity(Place):
    id: ClassVar[str] = "environment.zero-gravity"
    name: ClassVar[str] = "Zero Gravity"
    summary: ClassVar[str] = "Everyone can fly, but cannot turn in mid-air, and nobody is hurt by a fall."
    parts: ClassVar[tuple[str, ...]] = ("Basic Bestow Movement 28 (Flight, Restricted)",)
    descriptor: ClassVar[str] = "weightless"
    usual: ClassVar[int] = -1


@final
class DiminishedSpace(Place):
    id: ClassVar[str] = "environment.diminished-space"
    name: ClassVar[str] = "Diminished Space"
    summary: ClassVar[str] = "Everything is nearer than it should be: to reach, to shoot and to sense."
    parts: ClassVar[tuple[str, ...]] = (
        "Advanced Extend Movement {x}",
        "Basic Extend Projectiles {x}",
        "Basic Extend Sense {x} (All)",
    )
    descriptor: ClassVar[str] = "space"


@final
class ExtendedSpace(Place):
    id: ClassVar[str] = "environment.extended-space"
    name: ClassVar[str] = "Extended Space"
    summary: ClassVar[str] = "Everything is further than it should be: to reach, to shoot and to sense."
    parts: ClassVar[tuple[str, ...]] = (
        "Advanced Impede Movement {x}",
        "Basic Impede Projectiles {x}",
        "Basic Impede Sense {x} (All)",
    )
    descriptor: ClassVar[str] = "space"
