"""Arrays: slots that share their points, and are switched with an instant action (L3019-3031)."""

from typing import ClassVar, final

from engine.combat.decisions import FREE, Option
from engine.combat.hooks import Rule
from engine.combat.modes import NO_NEEDS
from engine.combat.state import Combatant, Fight
from engine.combat.turn import Turn


@final
class ArraySlot(Rule):
    """Guards the attack in its slot, which switches to it when used. Other slots are switched to by hand."""

    id: ClassVar[str] = "array-modifier.array-slot"
    name: ClassVar[str] = "Array Slot"
    summary: ClassVar[str] = "One of an array's alternatives. Each array can be switched once a round."

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.title = ""
        self.bit = 0
        self.instant = 0  # its array's bit of Combatant.instants
        self.points = 0
        self.siblings: list[ArraySlot] = []  # the whole array, itself included

    def usable(self, owner: Combatant) -> bool:
        return owner.slots & self.bit != 0 or owner.instants & self.instant == 0

    def used(self, fight: Fight, owner: Combatant) -> None:
        if owner.slots & self.bit:
            return
        room = max([slot.points for slot in self.siblings]) - self.points
        for slot in self.siblings:
            if owner.slots & slot.bit:
                if slot.points <= room:
                    room -= slot.points
                else:
                    owner.slots ^= slot.bit
        owner.slots |= self.bit
        owner.instants |= self.instant
        owner.refit()

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if turn.own and actor.slots & self.bit == 0 and self.usable(actor) and turn.can(FREE, NO_NEEDS):
            options.append(Option(self, "switch", None, self.bit))

    def perform(self, turn: Turn, option: Option) -> None:
        self.used(turn.fight, turn.actor)

    def label(self, option: Option) -> str:
        return f"Switch to {self.title}"
