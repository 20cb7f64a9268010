"""The keys of an encounter that bring in vehicles and installations, or leave devices behind."""

from collections import Counter
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from engine.combat.character import Character
from engine.combat.field import Spot
from engine.combat.kit import among
from engine.combat.state import HEROES, VILLAINS, Combatant, Fight
from engine.combat.terrain import grounded
from engine.core.words import tidy
from engine.rules.gear import homes
from engine.rules.gear.bodies import ABSENT, body_of, fitted
from engine.rules.gear.cabins import DOORSTEP, LOCKED, RUNNING, terrain
from engine.rules.gear.devices import hand_to, pay_for_loss
from engine.rules.gear.fittings import Summonable
from engine.rules.gear.homes import Gear
from engine.rules.gear.installations import make_installation
from engine.rules.gear.options import Seizable
from engine.rules.gear.removable import Removable
from engine.rules.gear.vehicles import bring_out, embark, make_vehicle
from engine.sheets.build import build
from engine.sheets.errors import suggest
from engine.sheets.scenery import Place, Point
from engine.sheets.sheet import Commas, Sheet, Title
from engine.sheets.source import Listed, Model, Where, complaint

Cast = list[tuple[str, Character]]
Sheets = list[tuple[str | None, Sheet]]  # one for each copy, with any name that the encounter gives it


class Owned(Model):
    name: Title = Field(description="As it is called on its owner's sheet.")
    owner: Title | None = Field(default=None, description="Whose it is, if more than one character has such.")

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data

    def among(self, name: str, character: Character, home: str) -> list[Gear]:
        if self.owner is not None and not _answers_to(name, self.owner):
            return []
        held = among(character.rules, Gear)
        return [gear for gear in held if gear.home == home and tidy(gear.upgrade.title) == tidy(self.name)]

    def find(self, fight: Fight, home: str) -> list[tuple[Combatant, Gear]]:
        return [(who, gear) for who in fight.combatants for gear in self.among(who.name, who.base, home)]

    def unknown(self, cast: Cast, home: str) -> list[str]:
        if any(self.among(name, character, home) for name, character in cast):
            return []
        names = [name for name, _ in cast]
        if self.owner is not None and not any(_answers_to(name, self.owner) for name in names):
            return [f"The owner '{self.owner}' is not in the fight.{suggest(self.owner, names)}"]
        known = [
            gear.upgrade.title for _, each in cast for gear in among(each.rules, Gear) if gear.home == home
        ]
        whose = "Nobody has" if self.owner is None else f"There is no {self.owner} with"
        return [f"{whose} '{self.name}' among their {homes.NOUNS[home]}.{suggest(self.name, known)}"]


class PlacedVehicle(Owned):
    at: Place | None = Field(default=None, description="Where it is. By default, beside its owner.")
    driven: bool = Field(default=False, description="It starts running, with its owner at the controls.")
    passengers: Annotated[list[Title], Field(max_length=50), Commas] = Field(
        default=[], description="The names of those who start in it."
    )
    unlocked: bool = Field(default=False, description="Anyone can get in.")

    @model_validator(mode="after")
    def _one_seat_each(self) -> Self:
        if len(set(map(tidy, self.passengers))) < len(self.passengers):
            raise complaint("a passenger is named twice.", "passengers")
        return self

    def stage(self, fight: Fight) -> None:
        found = self.find(fight, homes.VEHICLE)
        for owner, gear in found if self.at is None else found[:1]:
            if isinstance(gear, Removable) and gear.can_drive(fight) and body_of(fight, owner, gear) is None:
                beside = (
                    owner.spot if self.driven else Spot(owner.spot.x, owner.spot.y + DOORSTEP, owner.spot.z)
                )
                spot = beside if self.at is None else Spot(*self.at)
                flies = terrain(gear) in ("air", "space")
                body = make_vehicle(fight, owner, gear, spot if flies else grounded(fight, spot))
                bring_out(fight, body)
                if self.unlocked:
                    del body.notes[LOCKED]
                if self.driven:
                    body.notes[RUNNING] = 1
                people = fight.sides[HEROES] + fight.sides[VILLAINS]
                riders = [
                    who for who in people if any(_answers_to(who.name, each) for each in self.passengers)
                ]
                for who in [owner] * self.driven + riders:
                    if who.mark_of("scenery.aboard") is None:
                        embark(fight, body, who, self.driven and who is owner)


class PlacedInstallation(Owned):
    at: Point = Field(
        default=[0, 0], description="Its front door. The rest lies on its owner's side of that."
    )

    def stage(self, fight: Fight) -> None:
        for owner, gear in self.find(fight, homes.INSTALLATION)[:1]:
            make_installation(fight, owner, gear, Spot(*self.at), owner.side != HEROES)


class Equipment(Model):
    """The keys for the significant objects in a fight."""

    vehicles: Annotated[list[PlacedVehicle], Field(max_length=20), Listed, Commas] = Field(
        default=[], description="The vehicles, from the characters' sheets, that are on the field."
    )
    installation: PlacedInstallation | None = Field(
        default=None, description="The installation, from a character's sheet, where the fight takes place."
    )
    without: Annotated[list[Owned], Field(max_length=40), Listed, Commas] = Field(
        default=[], description="Devices that their owners do not have with them."
    )

    @model_validator(mode="after")
    def _placed_once(self) -> Self:
        placed = [(tidy(each.name), tidy(each.owner or "")) for each in self.vehicles]
        for at, each in enumerate(self.vehicles):
            if placed[at] in placed[:at]:
                raise complaint(f"'{each.name}' is listed twice. Give each its 'owner'.", "vehicles", at)
        return self

    def gear_spots(self) -> list[Spot]:
        """That the field must take in."""
        placed = [*self.vehicles, self.installation]
        return [Spot(*each.at) for each in placed if each is not None and each.at is not None]

    def gear_problems(self, sheets: Sheets) -> list[str]:
        return [message for message, _ in self.gear_mistakes(sheets)]

    def gear_mistakes(self, sheets: Sheets) -> list[tuple[str, Where]]:
        """The names that match nothing, each with its place in the file."""
        if not (self.vehicles or self.installation or self.without):
            return []
        cast = _cast(sheets)
        names = [name for name, _ in cast]
        found: list[tuple[str, Where]] = []
        for at, vehicle in enumerate(self.vehicles):
            found += [(each, ["vehicles", at]) for each in vehicle.unknown(cast, homes.VEHICLE)]
            for rider in vehicle.passengers:
                if not any(_answers_to(name, rider) for name in names):
                    message = f"The passenger '{rider}' is not in the fight.{suggest(rider, names)}"
                    found.append((message, ["vehicles", at, "passengers"]))
        if self.installation is not None:
            found += [
                (each, ["installation"]) for each in self.installation.unknown(cast, homes.INSTALLATION)
            ]
        for at, device in enumerate(self.without):
            messages = device.unknown(cast, homes.DEVICE)
            if any(not _can_lack(gear) for member in cast for gear in device.among(*member, homes.DEVICE)):
                messages.append(
                    f"{device.name} cannot be left behind, since it is not Removable (Take Away)."
                )
            found += [(each, ["without", at]) for each in messages]
        return found

    def stage_gear(self, fight: Fight) -> None:
        owned = [(who, gear) for who in fight.combatants for gear in who.kit.find(Removable)]
        for who, gear in owned:
            gear.wakes(fight, who)
        for each in self.without:
            for owner, device in each.find(fight, homes.DEVICE):
                body = body_of(fight, owner, device)
                if body is not None and _can_lack(device) and fight.plays(Seizable.id):
                    hand_to(fight, body, None)
                    if device.seizable:
                        pay_for_loss(fight, body, True)
        if self.installation is not None:
            self.installation.stage(fight)
        for vehicle in self.vehicles:
            vehicle.stage(fight)
        for who, gear in owned:
            if gear.can_drive(fight) and fitted(fight, gear, Summonable.id) and not body_of(fight, who, gear):
                make_vehicle(fight, who, gear, who.spot).out = ABSENT


def _cast(sheets: Sheets) -> Cast:
    """By the names that they will have in the fight, where namesakes are numbered."""
    built = {id(sheet): sheet for _, sheet in sheets}
    characters = {key: build(sheet) for key, sheet in built.items()}
    cast: Cast = []
    for name, sheet in sheets:
        members = [f"{each.name} ({name})" if name else each.name for each in sheet.companions]
        cast += [(each, characters[id(sheet)]) for each in members or [name or sheet.name]]
    counts = Counter(name for name, _ in cast)
    seen: Counter[str] = Counter()
    for at, (name, character) in enumerate(cast):
        seen[name] += 1
        if counts[name] > 1:
            cast[at] = (f"{name} {seen[name]}", character)
    return cast


def _answers_to(name: str, written: str) -> bool:
    """A name without its number stands for all the namesakes."""
    return tidy(written) in (tidy(name), tidy(name).rstrip("0123456789 "))


def _can_lack(gear: Gear) -> bool:
    return gear.seizable or gear.ranks_of(Summonable.id) > 0
