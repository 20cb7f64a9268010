"""The book's sample hazards, other than falls and collisions (L591-605)."""

from typing import ClassVar, final

from engine.core.ranks import ELITE
from engine.rules.environments.hardships import NEED_FOR_AIR
from engine.rules.environments.hazards import CONSTANT, ONSET, Hazard


@final
class Collapse(Hazard):
    id: ClassVar[str] = "hazard.collapse"
    name: ClassVar[str] = "Collapse"
    summary: ClassVar[str] = "Dazes and Restrains once, at the Mass rank of what came down."
    notation: ClassVar[str] = "Attack (Dazing Tree; Additional [Restraining Tree])"


@final
class DangerousRadiation(Hazard):
    id: ClassVar[str] = "hazard.dangerous-radiation"
    name: ClassVar[str] = "Dangerous Radiation"
    summary: ClassVar[str] = "After a minute in it, an Energy attack on the Impairment tree every round."
    timing: ClassVar[str] = ONSET
    notation: ClassVar[str] = "Attack (Energy; Impairment Tree; Radiation)"


@final
class Lightning(Hazard):
    id: ClassVar[str] = "hazard.lightning"
    name: ClassVar[str] = "Lightning"
    summary: ClassVar[str] = "One bolt, usually rank 10, on the Injury, Dazing and Vulnerability trees."
    notation: ClassVar[str] = (
        "Attack (Energy; Injury Tree; Electricity; Additional 2 [Dazing Tree, Vulnerability Tree])"
    )
    natural_rank: ClassVar[int] = ELITE
    usual: ClassVar[int] = 10


@final
class MoltenLava(Hazard):
    id: ClassVar[str] = "hazard.molten-lava"
    name: ClassVar[str] = "Molten Lava"
    aliases: ClassVar[tuple[str, ...]] = ("Lava",)
    summary: ClassVar[str] = "Brutally Injures and Restrains each round, usually at rank 12, and it clings."
    ruling: ClassVar[str] = (
        "Its Secondary Effect 3 is Repeatable 3. Each fresh burn replaces the repetitions, so they are felt "
        "for the seven rounds after getting out."
    )
    timing: ClassVar[str] = CONSTANT
    notation: ClassVar[str] = (
        "Attack (Energy; Injury Tree; Fire; Brutal 2, Secondary Effect 3, Additional [Restraining Tree])"
    )
    natural_rank: ClassVar[int] = ELITE
    usual: ClassVar[int] = 12
    height: ClassVar[int] = 1


@final
class Suffocation(Hazard):
    id: ClassVar[str] = "hazard.suffocation"
    name: ClassVar[str] = "Suffocation"
    summary: ClassVar[str] = (
        "After a minute without air, the Impairment tree at rank 1, and 1 more each round."
    )
    timing: ClassVar[str] = ONSET
    notation: ClassVar[str] = "Attack (Physiological; Impairment Tree)"
    usual: ClassVar[int] = 1
    growth: ClassVar[int] = 1
    hardship: ClassVar[str] = NEED_FOR_AIR


@final
class Tornado(Hazard):
    id: ClassVar[str] = "hazard.tornado"
    name: ClassVar[str] = "Tornado"
    summary: ClassVar[str] = "Dazes each round at rank 8 or more, and may Grab, Trip or Launch."
    ruling: ClassVar[str] = "It Trips those who are standing, Grabs the Prone, and Launches the Restrained."
    timing: ClassVar[str] = CONSTANT
    notation: ClassVar[str] = "Attack (Dazing Tree; Air) Linked Maneuver (Trip, Grab, Launch)"
    natural_rank: ClassVar[int] = ELITE
    usual: ClassVar[int] = 8


@final
class OwnHazard(Hazard):
    """One that an encounter writes for itself. Its details are its timing, its name and its notation."""

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.when, self.title, self.written = self.details
