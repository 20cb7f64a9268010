"""What a trait is built into: its owner, a device, a vehicle or an installation (L1267, L3453)."""

from typing import ClassVar, Final

from engine.combat.character import Character
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.rules.containers.upgrades import Limit
from engine.rules.notation.purchases import Purchase

# The book's designations.
CHARACTER: Final = "C"
DEVICE: Final = "D"
VEHICLE: Final = "V"
INSTALLATION: Final = "I"
ROOM: Final = "R"
NOUNS: Final = {
    CHARACTER: "characters",
    DEVICE: "devices",
    VEHICLE: "vehicles",
    INSTALLATION: "installations",
}
# Of the features whose classes belong to other families.
DESIGNATIONS: Final = {
    "feature.jumping": "C",
    "feature.might": "CV",
    "feature.stamina": "C",
    "feature.swiftness": "CV",
}
DUAL_SIZE: Final = "feature.dual-size"
ROOMY: Final = 10  # ranks of Dual Size, for a Volume rank of 5 (L3499)
INSTALLATION_GROWTH: Final = 4
MOST_GROWTH: Final = 40  # past which more space could make no difference to a fight
SPACE_PER_USER: Final = 8  # of a room (L1415)
TERRAINS: Final = ["land", "water", "air", "space", "tunnelling"]
BODY: Final = "body"  # a note: the index of its object


class Gear(Limit):
    """The limit that makes an upgrade a significant object."""

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.home = DEVICE
        self.frailty = 0  # the value of its Attack option
        self.held = False  # it can be disarmed
        self.seizable = False  # it has Take Away
        self.terrain = ""
        self.trade = 0  # Defense given up for Resistance

    def ranks_of(self, key: str) -> int:
        return ranks_among(self.upgrade.holds, key)

    def growth(self) -> int:
        own = INSTALLATION_GROWTH if self.home == INSTALLATION else 0
        return own + self.ranks_of("feature.growth") - self.ranks_of("feature.shrinking")

    def space(self, dual: bool = True) -> int:
        return space(min(MOST_GROWTH, self.growth() + (self.ranks_of(DUAL_SIZE) if dual else 0)))

    def points(self, character: Character) -> int:
        """What its traits would cost with no limits."""
        value = sum([limit.value(self.upgrade.holds, character) for limit in self.upgrade.limits])
        return self.upgrade.invested + self.upgrade.invested // 10 * value

    def faults(self, character: Character) -> list[str]:
        found: list[str] = []
        for rule in self.upgrade.holds:
            if rule.key in DESIGNATIONS:
                found += _barred(rule, DESIGNATIONS[rule.key], self.home)
        return found


def ranks_among(rules: list[Rule], key: str) -> int:
    return sum([rule.ranks for rule in rules if rule.key == key])


def space(growth: int) -> int:
    """The table at L1355: it doubles every two ranks."""
    doublings, odd = divmod(growth + 3, 2)
    units = 6 if odd else 4
    return units << doublings if doublings >= 0 else max(1, units >> -doublings)


def size_rank(growth: int) -> int:
    """The table rounds up, where the text beside it would round down."""
    return (growth + 3) // 4 - 1


def written(rule: Rule) -> str:
    return Purchase(type(rule), rule.ranks, tuple(rule.details)).written()


def gear_holding(rule: Rule, character: Character) -> Gear | None:
    """The innermost."""
    found: Gear | None = None
    for gear in among(character.rules, Gear):
        if gear.upgrade.bit & rule.slot:
            found = gear
    return found


def _barred(rule: Rule, designation: str, home: str) -> list[str]:
    if home in designation:
        return []
    allowed = " and ".join([NOUNS[each] for each in designation])
    return [f"{rule.name} is a feature for {allowed}, and not for {NOUNS[home]}. See docs/gear.md."]


def misplaced(rule: Rule, designation: str, character: Character) -> list[str]:
    gear = gear_holding(rule, character)
    home = CHARACTER if gear is None else gear.home
    if designation != ROOM:
        return _barred(rule, designation, home)
    pocket = ranks_among([each for each in character.rules if each.slot == rule.slot], DUAL_SIZE)
    if gear is not None and home != DEVICE:
        roomy = home == INSTALLATION or gear.growth() + pocket > 0
    else:
        roomy = pocket >= ROOMY
    needs = f"an installation, a vehicle with Growth, or Dual Size {ROOMY}"
    return [] if roomy else [f"{rule.name} is a room, which needs {needs}."]


class Feature(Rule):
    designation: ClassVar[str] = ""

    def faults(self, character: Character) -> list[str]:
        gear = gear_holding(self, character)
        return misplaced(self, self.designation, character) or (
            [] if gear is None else self.flaws_in(gear, character)
        )

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        """The building rules that it breaks in an object of a kind that may have it."""
        return []
