"""The features that change nothing in a fight (L3451-3683)."""

from engine.combat.character import Character
from engine.combat.hooks import MISSING, SHEET, Rule, RuleError
from engine.core.words import tidy
from engine.rules.gear.homes import SPACE_PER_USER, misplaced
from engine.rules.notation.pricing import prices
from engine.rules.notation.purchases import FEATURE
from engine.rules.notation.reading import read
from engine.rules.notation.terms import only_term

MOST_UPGRADES = 3

# Name | FP a rank | most ranks | designation | status | summary
_FEATURES = """
Alarm | 2 | 0 | DVI | missing | Meddling with the object sets off a warning.
Alternate Identity | 2 | 4 | C | missing | A false name with papers to match, and more of them with ranks.
Ambidexterity | 2 | 3 | C | sheet | Either hand will do; with more ranks, so will feet, and then anything.
Beacon | 2 | 1 | CDVI | sheet | Gives off a signal that the right receiver can home in on.
Benefit | 1 | 0 | CDVI | sheet | A small perk of your own wording. Its ranks are the FP that it is worth.
Combat Simulator | 2 | 1 | R | sheet | A room for training against threats that are not real.
Communications | 1 | 0 | CDVI | sheet | On one public network a rank; an installation is on them all.
Concealed | 2 | 0 | DI | missing | Takes a degree of Perception a rank to find or recognize.
Diplomatic Immunity | 2 | 4 | C | sheet | Foreign courts cannot try you, in more places with each rank.
Hidden Compartments | 2 | 0 | CDVI | missing | Storage that takes a degree of Perception a rank to find.
Holding Cells | 2 | 1 | R | missing | Rooms for prisoners, as stout as the outer walls.
Iron Stomach | 1 | 1 | C | sheet | Nothing short of poison disagrees with you.
Isolated | 2 | 1 | I | sheet | It stands a long way from anywhere.
Language | 1 | 0 | C | missing | One more tongue a rank.
Light Source | 1 | 0 | CDV | missing | Lights 30 ft around it, and a Distance rank more for each further rank.
Living Space | 1 | 1 | R | sheet | Quarters fit to live in.
Luxury | 1 | 0 | R | sheet | One room a rank that is there for pleasure.
Navigation System | 1 | 1 | CDV | sheet | Finds the quickest way to any place that is not hidden.
Neural Interface | 5 | 1 | DVI | sheet | It is worked by thought.
Organization Rank | 2 | 4 | C | sheet | You hold office in some body, and more senior with each rank.
Portable | 2 | 1 | V | sheet | The vehicle folds up small, so Removable (Vehicle) is worth 1 less.
Power System | 2 | 0 | VI | sheet | It generates its own power.
Recorder | 1 | 0 | CDVI | missing | Records one sense a rank; moving pictures take two.
Remote Control | 2 | 1 | DVI | sheet | It can be worked from a distance.
Remote Function | 1 | 1 | I | sheet | Some of its rooms stand apart from the rest.
Sealed | 5 | 1 | I | sheet | There is no ordinary way in, for any but its owner and guests.
Secret | 2 | 0 | I | missing | Nobody knows what it really is, short of long research.
Security (Alternative) | 5 | 1 | DVI | missing | It opens to something other than a key.
Security (Easy) | 1 | 0 | VI | missing | Its users pass one lock a rank as a free action.
Security (Improved) | 2 | 0 | DVI | missing | Tampering with it takes one more degree a rank.
Security (Layered) | 5 | 0 | DVI | missing | One more lock a rank to get past.
Security Clearance | 2 | 4 | C | missing | You may see official secrets, and deeper ones with each rank.
Stasis Chamber | 5 | 1 | R | missing | A room that keeps people asleep, and unchanged.
Storage | 1 | 1 | CD | sheet | Things can be stowed inside it.
Temporal Limbo | 5 | 0 | I | missing | Time inside runs faster or slower, by a Time rank a rank.
Transport | 10 | 1 | I | sheet | Sends people to and from their adventures in an instant.
Vehicle Storage | 2 | 1 | R | sheet | A garage, dock or hangar, for vehicles of half its own space.
Wealth | 5 | 0 | C | missing | You are rich, and about three times richer with each rank.
"""


def _faults(designation: str) -> object:
    return lambda self, character: misplaced(self, designation, character)


for _name, _cost, _most, _designation, _status, _summary in (
    line.split(" | ") for line in _FEATURES.strip().splitlines()
):
    _key = "feature." + "-".join(_name.lower().replace("(", "").replace(")", "").split())
    globals()[_key] = type(
        _name,
        (Rule,),
        {"id": _key, "name": _name, "summary": _summary, "status": _status, "__module__": __name__}
        | {"cost": int(_cost), "max_ranks": int(_most), "takes_details": True}
        | {"faults": _faults(_designation)},
    )


def vehicle_space(occupants: int) -> int:
    """That Vehicle Storage holds, in a room for so many people (L3675)."""
    return occupants * SPACE_PER_USER // 2


def _counted(rule: Rule, word: str, usual: int) -> tuple[list[int], list[str]]:
    """The number after each mention of the word, and the other details."""
    found = [(each, only_term(each)) for each in rule.details]
    counts = [usual if term.ranks is None else term.ranks for _, term in found if tidy(term.name) == word]
    if any(count < 1 for count in counts):
        raise RuleError(f"{word.title()} needs a number of 1 or more, as in '{rule.examples[-1]}'")
    return counts, [each for each, term in found if tidy(term.name) != word]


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
        rooms, features = _counted(self, "rooms", 1)
        self.rooms = sum(rooms) or 1
        self.held = sum(each.fp for each in prices(read(", ".join(features), FEATURE))) if features else 0

    def price(self, bought: list[Rule]) -> int:
        return self.ranks + 2 * (self.rooms - 1)

    def faults(self, character: Character) -> list[str]:
        over = f"{self.name} {self.ranks} holds {2 * self.ranks} FP of features, and not {self.held}."
        return misplaced(self, "VI", character) + ([over] if self.held > 2 * self.ranks else [])


class Status(Rule):
    id = "feature.status"
    name = "Status"
    summary = "You are somebody, further afield with each rank. Each Upgrade costs 2 FP a rank."
    ruling = "Write Upgrade up to three times. A number after it keeps it to that many of the ranks."
    examples = ("Status 2 (Film star)", "Status 4 (Monarch; Upgrade, Upgrade 3, Upgrade 3)")
    status = MISSING
    cost = 5
    max_ranks = 10
    takes_details = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.upgrades = _counted(self, "upgrade", ranks)[0]
        if len(self.upgrades) > MOST_UPGRADES or any(each > ranks for each in self.upgrades):
            raise RuleError(f"Status has up to three Upgrades of its own ranks, as in '{self.examples[-1]}'")

    def price(self, bought: list[Rule]) -> int:
        return self.cost * self.ranks + 2 * sum(self.upgrades)

    def faults(self, character: Character) -> list[str]:
        return misplaced(self, "C", character)


class Sustenance(Rule):
    id = "feature.sustenance"
    name = "Sustenance"
    summary = "An unusual way round one hardship for 5 FP, and more ways round it for 1 FP each."
    ruling = "Others shares it with one person for 1 FP, and with twice as many for each 2 FP more."
    examples = ("Sustenance (Air, Food)", "Sustenance (Air [Gills, Alchemy]; Others 4)")
    status = MISSING
    cost = 5
    max_ranks = 0
    takes_details = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        others, hardships = _counted(self, "others", 1)
        self.others = sum(others)
        self.ways = [max(1, len(only_term(each).details)) for each in hardships]

    def price(self, bought: list[Rule]) -> int:
        shared = 1 + 2 * (self.others - 1).bit_length() if self.others else 0
        return (self.cost + shared) * max(self.ranks, len(self.ways)) + sum(self.ways) - len(self.ways)

    def faults(self, character: Character) -> list[str]:
        return misplaced(self, "C", character)
