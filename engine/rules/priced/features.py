"""The features that are only a price (L3451-3683)."""

from engine.combat.character import Character
from engine.combat.hooks import SHEET, Rule
from engine.rules.gear.homes import SPACE_PER_USER, misplaced
from engine.rules.notation.pricing import prices
from engine.rules.notation.purchases import FEATURE
from engine.rules.notation.reading import read
from engine.rules.scenes.means import counted

# Name | FP a rank | most ranks | designation | summary
_FEATURES = """
Ambidexterity | 2 | 3 | C | Either hand will do; with more ranks, so will feet, and then anything.
Beacon | 2 | 1 | CDVI | Gives off a signal that the right receiver can home in on.
Benefit | 1 | 0 | CDVI | A small perk of your own wording. Its ranks are the FP that it is worth.
Combat Simulator | 2 | 1 | R | A room for training against threats that are not real.
Communications | 1 | 0 | CDVI | On one public network a rank; an installation is on them all.
Diplomatic Immunity | 2 | 4 | C | Foreign courts cannot try you, in more places with each rank.
Iron Stomach | 1 | 1 | C | Nothing short of poison disagrees with you.
Isolated | 2 | 1 | I | It stands a long way from anywhere.
Living Space | 1 | 1 | R | Quarters fit to live in.
Luxury | 1 | 0 | R | One room a rank that is there for pleasure.
Navigation System | 1 | 1 | CDV | Finds the quickest way to any place that is not hidden.
Neural Interface | 5 | 1 | DVI | It is worked by thought.
Organization Rank | 2 | 4 | C | You hold office in some body, and more senior with each rank.
Portable | 2 | 1 | V | The vehicle folds up small, so Removable (Vehicle) is worth 1 less.
Power System | 2 | 0 | VI | It generates its own power.
Remote Control | 2 | 1 | DVI | It can be worked from a distance.
Remote Function | 1 | 1 | I | Some of its rooms stand apart from the rest.
Sealed | 5 | 1 | I | There is no ordinary way in, for any but its owner and guests.
Storage | 1 | 1 | CD | Things can be stowed inside it.
Transport | 10 | 1 | I | Sends people to and from their adventures in an instant.
Vehicle Storage | 2 | 1 | R | A garage, dock or hangar, for vehicles of half its own space.
"""


def _faults(designation: str) -> object:
    return lambda self, character: misplaced(self, designation, character)


for _name, _cost, _most, _designation, _summary in (
    line.split(" | ") for line in _FEATURES.strip().splitlines()
):
    _key = "feature." + "-".join(_name.lower().replace("(", "").replace(")", "").split())
    globals()[_key] = type(
        _name,
        (Rule,),
        {"id": _key, "name": _name, "summary": _summary, "status": SHEET, "__module__": __name__}
        | {"cost": int(_cost), "max_ranks": int(_most), "takes_details": True}
        | {"faults": _faults(_designation)},
    )


def vehicle_space(occupants: int) -> int:
    """That Vehicle Storage holds, in a room for so many people (L3675)."""
    return occupants * SPACE_PER_USER // 2


class SecureLocation(Rule):
    id = "feature.secure-location"
    name = "Secure Location"
    summary = "One room has 2 FP of features of its own a rank. Each further room costs 2 FP."
    examples = ("Secure Location 5 (Fortified 3, Alarm 2; Rooms 3)",)
    status = SHEET
    max_ranks = 0
    takes_details = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        rooms, features = counted(self, "rooms", 1)
        self.rooms = sum(rooms) or 1
        self.held = sum(each.fp for each in prices(read(", ".join(features), FEATURE))) if features else 0

    def price(self, bought: list[Rule]) -> int:
        return self.ranks + 2 * (self.rooms - 1)

    def faults(self, character: Character) -> list[str]:
        over = f"{self.name} {self.ranks} holds {2 * self.ranks} FP of features, and not {self.held}."
        return misplaced(self, "VI", character) + ([over] if self.held > 2 * self.ranks else [])
