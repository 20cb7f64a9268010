"""An array slot that is gained in play, written as in "Net in Gadgets: Attack (Restraining Tree)"."""

from engine.combat.kit import among
from engine.rules.containers.arrays import ArraySlot
from engine.rules.notation.pricing import IN_AN_ARRAY, worth
from engine.rules.notation.reading import read
from engine.sheets.containers import Placed, Unpacking

IN_ARRAY = "\t"  # in a grant, between an array's name and the new slot's power


def add_slot(unpacking: Unpacking, grant: str) -> list[Placed]:
    """Its bit comes after all of the sheet's, so that those keep their places."""
    array, _, text = grant.partition(IN_ARRAY)
    character = unpacking.character
    sibling = next((each for each in among(character.rules, ArraySlot) if each.array == array), None)
    traits = read(text)
    if sibling is None:
        return [Placed(trait) for trait in traits]
    slot = ArraySlot()
    slot.title, slot.array, slot.slot, slot.value = traits[0].title(), array, sibling.slot, sibling.value
    slot.bit = 1 << unpacking.containers
    unpacking.containers += 1
    slot.points = min(slot.value, worth(traits, character, IN_AN_ARRAY))
    slot.attacks = any(trait.main.rule.name == "Attack" for trait in traits)
    slot.siblings = sibling.siblings
    slot.siblings.append(slot)
    character.rules.append(slot)
    gates = next((each.gates for each in unpacking.placed if sibling in each.gates), (sibling,))
    outer = gates[: gates.index(sibling)]
    return [Placed(trait, slot.slot | slot.bit, (*outer, slot)) for trait in traits]
