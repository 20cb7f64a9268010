"""Trying a combatant with other slots on, and putting everything back."""

from typing import final

from engine.combat.state import Combatant


@final
class Imagined:
    def __init__(self, who: Combatant, slots: int) -> None:
        self.who = who
        self.slots = who.slots
        self.character = who.character
        self.health = who.health
        self.kit = who.kit
        who.slots = slots
        who.refit()

    def restore(self) -> None:
        who = self.who
        who.slots = self.slots
        who.character = self.character
        who.health = self.health
        who.kit = self.kit
