"""The features of objects that have powers, people or immunities in their brackets."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import DESCRIPTOR_GROUPS, DESCRIPTORS, SOURCES, subjects
from engine.core.words import tidy
from engine.rules.gear.homes import DEVICE, SPACE_PER_USER, VEHICLE, Feature, Gear
from engine.rules.modifiers.areas import Area
from engine.rules.notation.powers import build_power, stand_in
from engine.rules.notation.pricing import worth
from engine.rules.notation.purchases import ANY_TRAIT, POWER, Trait
from engine.rules.notation.reading import read
from engine.rules.notation.terms import only_term
from engine.rules.traits.standard_immunity import StandardImmunity

POINTS_PER_RANK: Final = 10
PARTS: Final = ["walls", "doors", "exterior", "interior"]
SINGLE_PARTS: Final = ["front door", "inner door"]
STAFF_RANKS: Final = ["minion", "mundane", "elite"]


class System(Feature):
    """Its details are some traits and, among them, the words in `choices`, each perhaps with a number."""

    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    kinds: ClassVar[tuple[str, ...]] = POWER  # of the traits that it holds
    only: ClassVar[tuple[str, ...]] = ()  # names of the effects that it can hold

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.words: dict[str, int] = {}
        self.traits: list[Trait] = []
        texts: list[str] = []
        for detail in self.details:
            term = only_term(detail)
            if tidy(term.name) in self.choices and not term.details:
                self.words[tidy(term.name)] = 1 if term.ranks is None else term.ranks
            else:
                texts.append(detail)
        for text in self.spelled_out(texts):
            self.traits += read(text, self.kinds)
        if (self.kinds and not self.traits) or any(count < 1 for count in self.words.values()):
            raise RuleError(f"say what {self.name} holds, as in '{self.examples[0]}'")
        for trait in self.traits:
            if trait.limits or (self.only and trait.main.rule.name not in self.only):
                held = " or ".join(self.only) or "traits"
                raise RuleError(f"{self.name} holds {held}, with no limits, as in '{self.examples[0]}'")
            if trait.main.is_a(POWER):
                build_power(trait, stand_in(), 0, [])

    def spelled_out(self, texts: list[str]) -> list[str]:
        if texts and not self.kinds:
            known = [each.title() for each in self.choices]
            raise RuleError(
                f"'{texts[0]}' is not part of {self.name}, as in '{self.examples[0]}'", texts[0], known
            )
        return texts

    def texts(self) -> list[str]:
        return [trait.written() for trait in self.traits]

    def allowance(self, gear: Gear) -> int:
        return POINTS_PER_RANK * self.ranks

    def spent(self) -> int:
        return worth(self.traits)

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        room = max(0, self.allowance(gear))
        if self.spent() <= room:
            return []
        return [f"{self.name} {self.ranks} has room for {room} points, and holds {self.spent()}."]


@final
class DefenseSystem(System):
    id: ClassVar[str] = "feature.defense-system"
    name: ClassVar[str] = "Defense System"
    summary: ClassVar[str] = (
        "An attack of 10 PP a rank, once a round, on an enemy who meddles with the object."
    )
    ruling: ClassVar[str] = (
        "It goes off when an enemy takes the device, or gets into the vehicle or installation. With "
        "Attacked, it answers an attack on the object instead, if it has the range. It strikes one target."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Defense System (Attack [Energy, Electricity], Removable [Disarm])",
        "Defense System (Attack [Ranged], Attacked, Removable [Attack])",
    )
    designation: ClassVar[str] = "DVI"
    choices: ClassVar[tuple[str, ...]] = ("attacked",)
    only: ClassVar[tuple[str, ...]] = ("Attack",)

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        if gear.home == VEHICLE and "attacked" in self.words:
            return ["A vehicle's Defense System cannot answer attacks."]
        if any(issubclass(each.rule, Area) for trait in self.traits for each in trait.modifiers):
            return ["A Defense System strikes only whoever sets it off, so an Area would do nothing."]
        return System.flaws_in(self, gear, character)


@final
class Habitat(System):
    id: ClassVar[str] = "feature.environment"
    name: ClassVar[str] = "Environment"
    aliases: ClassVar[tuple[str, ...]] = ("Inner Environment",)
    summary: ClassVar[str] = "The inside has an Environment effect of 10 PP a rank, at your PL."
    ruling: ClassVar[str] = "Its brackets are those of the effect. Grounds spreads it over the grounds too."
    examples: ClassVar[tuple[str, ...]] = ("Inner Environment (Advanced Impede Movement)",)
    designation: ClassVar[str] = "VI"
    choices: ClassVar[tuple[str, ...]] = ("grounds",)

    def spelled_out(self, texts: list[str]) -> list[str]:
        return [f"Environment ({', '.join(texts)})"] if texts else []


@final
class Immunity(System):
    id: ClassVar[str] = "feature.immunity"
    name: ClassVar[str] = "Immunity"
    aliases: ClassVar[tuple[str, ...]] = ("Built-in Immunity",)
    summary: ClassVar[str] = "Immunities for the object itself: 5 VP a rank for a device, 10 for a building."
    ruling: ClassVar[str] = (
        "An installation's may be for its Occupants instead, or for Both at 2 FP more. Kept to its Walls, "
        "Doors, Exterior or Interior, it holds twice as much; to its Front Door or Inner Door, three times. "
        "Outside `features`, write Built-in Immunity."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Built-in Immunity (Minor Resistance Immunity [Fire], Removable [Attack])",
    )
    designation: ClassVar[str] = "DI"
    choices: ClassVar[tuple[str, ...]] = ("occupants", "both", *PARTS, *SINGLE_PARTS)
    kinds: ClassVar[tuple[str, ...]] = ("movement.", "immunity.")

    def price(self, bought: list[Rule]) -> int:
        return self.cost * (self.ranks + (1 if "both" in self.words else 0))

    def parts(self) -> list[str]:
        return [part for part in PARTS + SINGLE_PARTS if part in self.words]

    def allowance(self, gear: Gear) -> int:
        if any(part in self.words for part in SINGLE_PARTS):
            return self.ranks * 30
        return self.ranks * (5 if gear.home == DEVICE else 20 if self.parts() else 10)

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        rules = [trait.main.make() for trait in self.traits]
        if len(self.words) > (0 if gear.home == DEVICE else 1) or any(
            "immunity." not in r.key for r in rules
        ):
            return ["Immunity holds immunities and, for an installation, one word to say whom they cover."]
        strongest = max([0] + [rule.strength for rule in rules if isinstance(rule, StandardImmunity)])
        if gear.home == DEVICE and (gear.frailty >= 3 or strongest > min(2, 3 - gear.frailty)):
            return ["A device's Immunity is at most Major; with Attack 2, Minor; and with Attack 3, none."]
        return System.flaws_in(self, gear, character)


@final
class InstallationPower(System):
    id: ClassVar[str] = "feature.installation-power"
    name: ClassVar[str] = "Installation Power"
    summary: ClassVar[str] = "A power of 10 PP a rank that is always at work on the installation itself."
    ruling: ClassVar[str] = (
        "Defend rolls once a round, to guard every part. Create puts back one wrecked part as each round "
        "ends. No other effect has anything to do to a building."
    )
    examples: ClassVar[tuple[str, ...]] = ("Installation Power (Defend)", "Installation Power (Create)")
    designation: ClassVar[str] = "I"
    only: ClassVar[tuple[str, ...]] = ("Defend", "Create")


@final
class OccupantPower(System):
    id: ClassVar[str] = "feature.occupant-power"
    name: ClassVar[str] = "Occupant Power"
    summary: ClassVar[str] = "Whoever is indoors has 10 points of traits a rank, for as long as they stay."
    ruling: ClassVar[str] = "It is for everyone, unless you write Allies."
    examples: ClassVar[tuple[str, ...]] = ("Occupant Power 2 (Force +2, Allies)",)
    designation: ClassVar[str] = "I"
    choices: ClassVar[tuple[str, ...]] = ("allies",)
    kinds: ClassVar[tuple[str, ...]] = ANY_TRAIT


@final
class Personnel(System):
    id: ClassVar[str] = "feature.personnel"
    name: ClassVar[str] = "Personnel"
    summary: ClassVar[str] = "A staff of Minions, of PL 2 and 2 more a rank, up to 4 below your own."
    ruling: ClassVar[str] = (
        "Mundane takes one of its ranks, and Elite two. Staff gives their number: by default up to four, and "
        "at most one to 8 units of space. They carry sidearms, stay inside, and can do nothing outside."
    )
    examples: ClassVar[tuple[str, ...]] = ("Personnel 3 (Mundane, Staff 2)",)
    designation: ClassVar[str] = "VI"
    cost: ClassVar[int] = 5
    choices: ClassVar[tuple[str, ...]] = ("mundane", "elite", "staff")
    kinds: ClassVar[tuple[str, ...]] = ()

    def promotions(self) -> int:
        return 2 if "elite" in self.words else 1 if "mundane" in self.words else 0

    def level(self, pl: int) -> int:
        return max(0, min(pl - 4, 2 + 2 * (self.ranks - self.promotions())))

    def head_count(self, gear: Gear) -> int:
        return min(20, gear.space() // SPACE_PER_USER, self.words.get("staff", 4))

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        if self.ranks <= self.promotions():
            return [f"{STAFF_RANKS[self.promotions()].title()} Personnel need {self.promotions() + 1} ranks."]
        if self.head_count(gear) < self.words.get("staff", 1):
            return [f"{gear.upgrade.title} has room for a staff of {self.head_count(gear)}."]
        return []


class Screen(System):
    """It names the descriptors or sources that it acts on."""

    kinds: ClassVar[tuple[str, ...]] = ()

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.words) != 1:
            raise RuleError(f"say the one thing that {self.name} acts on, as in '{self.examples[0]}'")
        self.word = next(iter(self.words))
        self.bits = subjects(DESCRIPTOR_GROUPS.get(self.word, [self.word]))


@final
class PowerDampener(Screen):
    id: ClassVar[str] = "feature.power-dampener"
    name: ClassVar[str] = "Power Dampener"
    summary: ClassVar[str] = (
        "Powers of one source stop indoors. For 40 Hero Points, a PL check wins a round per point of success."
    )
    ruling: ClassVar[str] = (
        "It stops the powers that name its source, and every supernatural trait of someone who has it as a "
        "tag. It spares nobody. A success is good for the rest of that turn at least."
    )
    examples: ClassVar[tuple[str, ...]] = ("Power Dampener (Magic)",)
    designation: ClassVar[str] = "I"
    cost: ClassVar[int] = 5
    max_ranks: ClassVar[int] = 1
    choices: ClassVar[tuple[str, ...]] = tuple(SOURCES)


@final
class Purge(Screen):
    id: ClassVar[str] = "feature.purge"
    name: ClassVar[str] = "Purge"
    summary: ClassVar[str] = (
        "Counters lasting effects inside, at +10 heroic: one descriptor, a group at rank 2, or a source at 3."
    )
    ruling: ClassVar[str] = (
        "It acts on enemies' effects as each round ends. An enemy inside who has its word as a tag suffers a "
        "Dazing hazard too, at the owner's Force."
    )
    examples: ClassVar[tuple[str, ...]] = ("Purge (Fire)", "Purge 2 (Toxins)", "Purge 3 (Magic)")
    designation: ClassVar[str] = "VI"
    max_ranks: ClassVar[int] = 3
    choices: ClassVar[tuple[str, ...]] = tuple(DESCRIPTORS + list(DESCRIPTOR_GROUPS) + SOURCES)

    def flaws_in(self, gear: Gear, character: Character) -> list[str]:
        needed = 3 if self.word in SOURCES else 2 if self.word in DESCRIPTOR_GROUPS else 1
        return [] if self.ranks >= needed else [f"Purge needs {needed} ranks for {self.word.title()}."]


@final
class WeaponSystems(System):
    id: ClassVar[str] = "feature.weapon-systems"
    name: ClassVar[str] = "Weapon Systems"
    summary: ClassVar[str] = (
        "One station with a weapon of 10 PP. Each further rank adds a station, a weapon, or 10 PP to each."
    )
    ruling: ClassVar[str] = (
        "Anyone of the owner's side who is indoors can work a free station. It attacks one target anywhere "
        "indoors or in the grounds, at the installation's PL, and an Area spreads from there. Its gunner "
        "can split its fire, if it has an extra for that. With a Computer it also fires by itself, unsplit, "
        "and spares its own side."
    )
    examples: ClassVar[tuple[str, ...]] = ("Weapon Systems 2 (Attack [Energy, Brutal], Stations 2)",)
    designation: ClassVar[str] = "I"
    choices: ClassVar[tuple[str, ...]] = ("stations",)
    only: ClassVar[tuple[str, ...]] = ("Attack",)

    def stations(self) -> int:
        return self.words.get("stations", 1)

    def allowance(self, gear: Gear) -> int:
        return POINTS_PER_RANK * (self.ranks + 2 - self.stations() - len(self.traits))

    def spent(self) -> int:
        return max([worth([trait]) for trait in self.traits])
