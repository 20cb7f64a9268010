"""A sheet's traits as a tree: loose ones, and the arrays and upgrades that hold the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from engine.rules.notation.purchases import SLOT_MODIFIER, Purchase, Trait
from engine.rules.notation.reading import is_one_of, purchase, read, with_name
from engine.rules.notation.terms import split_list, terms


@dataclass
class Holding:
    """The whole sheet, one upgrade, or one array slot."""

    name: str
    terms: tuple[Purchase, ...] = ()  # an upgrade's limits, or a slot's modifiers
    traits: list[Trait] = field(default_factory=list)
    upgrades: list["Holding"] = field(default_factory=list)
    arrays: dict[str, list["Holding"]] = field(default_factory=dict)

    def add(self, traits: Iterable[Trait]) -> None:
        """Traits written together with the same limits make one upgrade."""
        upgrades: dict[tuple[Purchase, ...], Holding] = {}
        for trait in traits:
            if trait.limits:
                upgrade = upgrades.setdefault(trait.limits, Holding(trait.title(), trait.limits))
                upgrade.traits.append(replace(trait, limits=()))
            else:
                self.traits.append(trait)
        self.upgrades += upgrades.values()

    def walk(self) -> Iterator["Holding"]:
        yield self
        for inner in (*self.upgrades, *(slot for slots in self.arrays.values() for slot in slots)):
            yield from inner.walk()

    def all_traits(self) -> list[Trait]:
        return [trait for holding in self.walk() for trait in holding.traits]


def read_slot(name: str, text: str) -> Holding:
    """Traits and slot modifiers, in one line."""
    modifiers, rest = [], []
    for part in split_list(text):
        term = terms(part)[0]
        if is_one_of(term, SLOT_MODIFIER):
            modifiers.append(purchase(term, "a slot modifier", SLOT_MODIFIER))
            modifiers[-1].make()
        else:
            rest.append(part)
    slot = Holding(name, tuple(modifiers))
    if rest or not modifiers:
        slot.add(with_name(read(", ".join(rest)), name))
    return slot
