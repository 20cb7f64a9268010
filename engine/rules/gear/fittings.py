"""The features of objects that are only a rank, which the rules of devices, vehicles and buildings read."""

from typing import ClassVar, final

from engine.combat.character import Character
from engine.rules.gear.homes import VEHICLE, Feature, Gear


@final
class Computer(Feature):
    id: ClassVar[str] = "feature.computer"
    name: ClassVar[str] = "Computer"
    summary: ClassVar[str] = (
        "Runs programs. An installation with one fires a Weapon System as each round ends."
    )
    ruling: ClassVar[str] = "In a task tagged 'computer', it is the tool for Expertise."
    designation: ClassVar[str] = "CDVI"
    cost: ClassVar[int] = 1
    takes_details: ClassVar[bool] = True


@final
class Constrained(Feature):
    id: ClassVar[str] = "feature.constrained"
    name: ClassVar[str] = "Constrained"
    summary: ClassVar[str] = "The device can be taken from you, but works for nobody else."
    ruling: ClassVar[str] = "Nobody has time to Hack it during a fight, so one rank is as good as two there."
    examples: ClassVar[tuple[str, ...]] = ("Constrained (Removable [Disarm])",)
    designation: ClassVar[str] = "D"
    cost: ClassVar[int] = 5
    max_ranks: ClassVar[int] = 2
    takes_details: ClassVar[bool] = True


@final
class DualSize(Feature):
    id: ClassVar[str] = "feature.dual-size"
    name: ClassVar[str] = "Dual Size"
    summary: ClassVar[str] = "Holds more than its outside suggests: space as if from Growth."
    ruling: ClassVar[str] = (
        "In a fight it makes room for passengers and Personnel. A building is mapped at its outer size, and "
        "nobody can get into a device's or a character's pocket."
    )
    designation: ClassVar[str] = "CDVI"
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True


@final
class Fortified(Feature):
    id: ClassVar[str] = "feature.fortified"
    name: ClassVar[str] = "Fortified"
    summary: ClassVar[str] = (
        "A vehicle's windows, or every part of an installation, is a step stouter a rank."
    )
    designation: ClassVar[str] = "VI"
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 4

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        return (
            ["A vehicle gains nothing past Fortified 2."] if gear.home == VEHICLE and self.ranks > 2 else []
        )


@final
class Grounds(Feature):
    id: ClassVar[str] = "feature.grounds"
    name: ClassVar[str] = "Grounds"
    summary: ClassVar[str] = "Land round an installation, two Distance ranks wider a rank."
    ruling: ClassVar[str] = "In a fight, its Weapon Systems can fire on anyone in the grounds."
    designation: ClassVar[str] = "I"
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0


@final
class Immovable(Feature):
    id: ClassVar[str] = "feature.immovable"
    name: ClassVar[str] = "Immovable"
    summary: ClassVar[str] = "Taking the device needs Strength of your PL, +5 a rank. It cannot have Disarm."
    examples: ClassVar[tuple[str, ...]] = ("Immovable (Removable [Take Away])",)
    designation: ClassVar[str] = "D"
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        return ["An Immovable device cannot be Removable (Disarm)."] if gear.held else []


@final
class Individual(Feature):
    id: ClassVar[str] = "feature.individual"
    name: ClassVar[str] = "Individual"
    summary: ClassVar[str] = "The device is lost only to an attack or a Disarm that singles it out."
    ruling: ClassVar[str] = "For the slots of an array to be separate items, give each its own Removable."
    examples: ClassVar[tuple[str, ...]] = ("Individual (Removable [Attack, Disarm])",)
    designation: ClassVar[str] = "D"
    cost: ClassVar[int] = 2


@final
class Intelligent(Feature):
    id: ClassVar[str] = "feature.intelligent"
    name: ClassVar[str] = "Intelligent"
    summary: ClassVar[str] = (
        "A device or vehicle can attack by itself, on your actions. An installation has actions of its own."
    )
    ruling: ClassVar[str] = (
        "A dropped device or a driverless vehicle attacks one target from where it is, at your PL. An "
        "installation fires one of its Weapon Systems as each round ends."
    )
    examples: ClassVar[tuple[str, ...]] = ("Intelligent (Removable [Disarm])",)
    designation: ClassVar[str] = "DVI"
    cost: ClassVar[int] = 10


@final
class ProjectionBlocker(Feature):
    id: ClassVar[str] = "feature.projection-blocker"
    name: ClassVar[str] = "Projection Blocker"
    summary: ClassVar[str] = "Its walls have Block Projections at your PL: Basic, or Advanced with two ranks."
    designation: ClassVar[str] = "VI"
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 2


@final
class SelfRepairing(Feature):
    id: ClassVar[str] = "feature.self-repairing"
    name: ClassVar[str] = "Self-Repairing"
    summary: ClassVar[str] = "The object makes Tenacity checks with its Resistance, and mends as you recover."
    ruling: ClassVar[str] = (
        "It checks as each round ends. One rank mends Bruises, Breaches and Wrecked, and two mend Ruined. "
        "Nothing Destroyed comes back during a fight. Any Healing works on a vehicle or a dropped device."
    )
    examples: ClassVar[tuple[str, ...]] = ("Self-Repairing (Removable [Attack])",)
    designation: ClassVar[str] = "DVI"
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 3

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        return (
            ["A vehicle may have Self-Repairing only once."]
            if gear.home == VEHICLE and self.ranks > 1
            else []
        )


@final
class Summonable(Feature):
    id: ClassVar[str] = "feature.summonable"
    name: ClassVar[str] = "Summonable"
    summary: ClassVar[str] = (
        "Call the object to you as a free action, ready for use. It cannot have Disarm or Take Away."
    )
    ruling: ClassVar[str] = "A vehicle arrives running, with you at the controls."
    examples: ClassVar[tuple[str, ...]] = ("Summonable (Removable [Attack, Vehicle])",)
    designation: ClassVar[str] = "DV"
    cost: ClassVar[int] = 5

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        return ["Summonable rules out Disarm and Take Away."] if gear.held or gear.seizable else []


@final
class Upgraded(Feature):
    id: ClassVar[str] = "feature.upgrade"
    name: ClassVar[str] = "Upgrade"
    summary: ClassVar[str] = "The installation goes by a PL one higher a rank: walls, weapons, staff and all."
    designation: ClassVar[str] = "I"
    cost: ClassVar[int] = 40
    max_ranks: ClassVar[int] = 5
