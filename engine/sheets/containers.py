"""Arrays and upgrades: the rules that stand guard over their traits, and what they cost."""

from dataclasses import dataclass, field
from math import ceil

from engine.combat.character import Character
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.core.traits import ACCURACY
from engine.rules.containers.arrays import ArraySlot
from engine.rules.containers.upgrades import Limit, Upgrade, gate_of
from engine.rules.notation.pricing import IN_AN_ARRAY, Price, limit_value, prices
from engine.rules.notation.purchases import POWER, Trait
from engine.sheets.holdings import Holding
from engine.sheets.house_rules import HouseRules


@dataclass(frozen=True)
class Placed:
    """A trait, with the containers that it is in."""

    trait: Trait
    bits: int = 0
    gates: tuple[Rule, ...] = ()


@dataclass
class Unpacking:
    """Gives each container a bit of Combatant.slots, and its rule to the character."""

    character: Character
    house: HouseRules
    placed: list[Placed] = field(default_factory=list)
    containers: int = 0

    def unpack(self, holding: Holding, bits: int = 0, gates: tuple[Rule, ...] = ()) -> None:
        self.placed += [Placed(trait, bits, gates) for trait in holding.traits]
        for upgrade in holding.upgrades:
            self._upgrade(upgrade, bits, gates)
        for name, slots in holding.arrays.items() if self.house.allows(ArraySlot) else []:
            self._array(name, slots, bits, gates)

    def _next_bit(self) -> int:
        self.containers += 1
        return 1 << self.containers - 1

    def _upgrade(self, held: Holding, bits: int, gates: tuple[Rule, ...]) -> None:
        character = self.character
        traits = held.all_traits()
        upgrade = Upgrade()
        upgrade.title, upgrade.bit, upgrade.within = held.name, self._next_bit(), bits
        upgrade.in_array = any(isinstance(gate, ArraySlot) for gate in gates)
        upgrade.invested = upgrade_price(held, character, int(upgrade.in_array)).points()
        upgrade.holds = [trait.main.make() for trait in traits]
        upgrade.has_powers = any(trait.main.is_a(POWER) for trait in traits)
        upgrade.has_others = not all(trait.main.is_a(POWER) for trait in traits)
        limits = among([each.make() for each in held.terms if self.house.allows(each.rule)], Limit)
        upgrade.fit(limits, character)
        character.rules += [upgrade, *limits]
        for rule in (rule for limit in limits for rule in limit.brings()):
            rule.slot = bits | upgrade.bit
            character.rules.append(rule)
        self.unpack(held, bits | upgrade.bit, (*gates, gate_of(upgrade)))

    def _array(self, name: str, slots: list[Holding], bits: int, gates: tuple[Rule, ...]) -> None:
        siblings: list[ArraySlot] = []
        for held in slots:
            slot = ArraySlot()
            slot.title, slot.array, slot.bit, slot.slot = held.name, name, self._next_bit(), bits
            slot.points = slot_points(held, self.character)
            slot.by_hand = not all(trait.main.is_a(POWER) for trait in held.all_traits())
            slot.siblings = siblings
            siblings.append(slot)
            self.character.rules.append(slot)
            self.unpack(held, bits | slot.bit, (*gates, slot))
        self.character.default_slots |= siblings[0].bit


def contents_price(holding: Holding, character: Character, where: int) -> Price:
    inner = [upgrade_price(upgrade, character, where) for upgrade in holding.upgrades]
    inner += [array_price(slots, character) for slots in holding.arrays.values()]
    return sum(prices(holding.traits, character, where) + inner, Price())


def upgrade_price(upgrade: Holding, character: Character, where: int) -> Price:
    held = [trait.main.make() for trait in upgrade.all_traits()]
    return contents_price(upgrade, character, where).limited(limit_value(upgrade.terms, held))


def slot_points(slot: Holding, character: Character) -> int:
    return max(0, contents_price(slot, character, IN_AN_ARRAY).points())


def array_price(slots: list[Holding], character: Character) -> Price:
    points = [slot_points(slot, character) for slot in slots]
    return Price(pp=max(points), vp=sum(ceil(each / 5) for each in points))


def container_problems(holding: Holding, character: Character) -> list[str]:
    accuracy = character.stats[ACCURACY]
    most = 3 + accuracy // 3
    return [
        f"{name} has {len(slots)} slots; Accuracy {accuracy} allows {most}."
        for each in holding.walk()
        for name, slots in each.arrays.items()
        if len(slots) > most
    ]
