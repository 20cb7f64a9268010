"""Arrays: slots that share their points, and are switched with an instant action (L3019-3031)."""

from typing import ClassVar, final

from engine.combat.decisions import FREE, Option
from engine.combat.deeds import Deed
from engine.combat.hooks import Rule
from engine.combat.modes import NO_NEEDS
from engine.combat.state import Combatant
from engine.combat.turn import Turn


@final
class ArraySlot(Rule):
    """Guards the powers in its slot, which switch to it when used. Other slots are switched to by hand."""

    id: ClassVar[str] = "array-modifier.array-slot"
    name: ClassVar[str] = "Array Slot"
    summary: ClassVar[str] = "One of an array's alternatives. Each array can be switched once a round."

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.title = ""
        self.array = ""  # also the name of the instant action that switches it
        self.bit = 0
        self.points = 0
        self.by_hand = False  # it holds something other than powers
        self.siblings: list[ArraySlot] = []  # the whole array, itself included

    def active(self, owner: Combatant) -> bool:
        return owner.slots & self.bit != 0

    def usable(self, owner: Combatant) -> bool:
        return owner.slots & self.bit != 0 or len(owner.used) == 0 or self.array not in owner.used

    def used(self, deed: Deed) -> None:
        self.switch(deed.actor)

    def switch(self, owner: Combatant) -> None:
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
        owner.used.append(self.array)
        owner.refit()

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if self.by_hand and turn.own and not self.active(actor) and self.usable(actor):
            if turn.can(FREE, NO_NEEDS):
                options.append(Option(self, "switch", None, self.bit))

    def perform(self, turn: Turn, option: Option) -> None:
        self.switch(turn.actor)

    def label(self, option: Option) -> str:
        return f"Switch to {self.title}"
