"""Movement utilities (L3311-3363)."""

from typing import ClassVar, final

from engine.combat.hooks import Rule
from engine.combat.kit import Kit
from engine.combat.ways import FLIGHT


@final
class Flight(Rule):
    id: ClassVar[str] = "movement.flight"
    name: ClassVar[str] = "Flight"
    summary: ClassVar[str] = "Move in three dimensions."
    cost: ClassVar[int] = 10

    def equip(self, kit: Kit) -> None:
        kit.flies = True
        kit.ways |= FLIGHT
