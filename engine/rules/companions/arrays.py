"""Arrays that companions switch together, or apart (L3721-3727)."""

from typing import ClassVar, final

from engine.combat.deeds import Deed
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.rules.companions.modifiers import Modifier
from engine.rules.companions.ties import ARRAYS, GROUP, count, mates, present_mates, tally
from engine.rules.containers.arrays import ArraySlot
from engine.rules.containers.upgrades import upgrades_of
from engine.rules.containers.variable import Variable


def _bits(who: Combatant, array: str) -> dict[str, int]:
    """Of its slots and their configurations, by title: companions need not have the same ones."""
    bits = {slot.title: slot.bit for slot in among(who.base.rules, ArraySlot) if slot.array == array}
    for variable in among(who.base.rules, Variable):
        holder = variable.holder
        if holder is not None and holder.array == array:
            for each in variable.configurations:
                bits[f"{holder.title}: {each.title}"] = each.bit
    return bits


def arrays_of(who: Combatant) -> list[str]:
    return list(dict.fromkeys([slot.array for slot in among(who.base.rules, ArraySlot)]))


def follow_suit(fight: Fight, leader: Combatant, mate: Combatant, array: str, gently: bool = False) -> None:
    """Puts the mate on the leader's slots. If `gently`, not when it would be left with none."""
    theirs = _bits(leader, array)
    slots = mate.slots
    left = False
    for title, bit in _bits(mate, array).items():
        on = leader.slots & theirs.get(title, 0) != 0
        slots = slots | bit if on else slots & ~bit
        left = left or on
    if theirs and slots != mate.slots and (left or not gently):
        mate.slots = slots
        mate.refit()
        for upgrade in upgrades_of(mate):
            upgrade.review(fight, mate)


@final
class SharedArrays(Rule):
    id: ClassVar[str] = "companions.shared-arrays"
    name: ClassVar[str] = "Shared Arrays"
    summary: ClassVar[str] = (
        "Companions are on the same slots of each array, with one switch a round for all."
    )

    def fight_starts(self, fight: Fight, owner: Combatant) -> None:
        if owner.present():
            for mate in present_mates(fight, owner, ARRAYS):
                for array in arrays_of(owner) if owner.index < mate.index else []:
                    follow_suit(fight, owner, mate, array)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        for array in arrays_of(owner):
            if tally(fight, owner, ARRAYS, array) and array not in owner.used:
                owner.used.append(array)

    def _lead(self, fight: Fight, owner: Combatant) -> None:
        for array in arrays_of(owner):
            for mate in present_mates(fight, owner, ARRAYS):
                before = mate.slots
                follow_suit(fight, owner, mate, array)
                if mate.slots != before:
                    count(fight, owner, ARRAYS, array)

    def acted(self, deed: Deed) -> None:
        self._lead(deed.fight, deed.actor)

    def targeted(self, strike: Strike) -> None:
        """It may have switched as a reaction."""
        self._lead(strike.fight, strike.target)


@final
class IndependentArrays(Modifier):
    id: ClassVar[str] = "companion-modifier.independent-arrays"
    name: ClassVar[str] = "Independent Arrays"
    summary: ClassVar[str] = "The companion chooses its own array slots, for +1 Power Rating on everyone."
    ruling: ClassVar[str] = (
        "With a name, as in 'Independent Arrays (Page)', it uses the slots of a companion who has the "
        "modifier, at no cost. Using a Bestow from an array switches the whole group to that slot."
    )
    tie: ClassVar[str] = ARRAYS

    def acted(self, deed: Deed) -> None:
        form = deed.form
        if form is not None and form.effect.key == "effect.bestow":
            for slot in among(form.gates, ArraySlot):
                for mate in mates(deed.fight, deed.actor, GROUP):
                    follow_suit(deed.fight, deed.actor, mate, slot.array)
                    count(deed.fight, mate, ARRAYS, slot.array)
