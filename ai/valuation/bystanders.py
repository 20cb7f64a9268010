"""What harm to those on neither side is worth."""

from typing import Final

from ai.valuation.worth import worth
from engine.combat.sieges import BYSTANDER as BYSTANDER_TAG
from engine.combat.state import HEROES, Combatant

BYSTANDER: Final = 40.0  # what keeping one safe is worth to a hero


def collateral(side: int, who: Combatant, harm: float) -> float:
    """What a side loses when a bystander or an object comes to this much harm. Villains lose nothing."""
    if side != HEROES or BYSTANDER_TAG not in who.character.tags or harm == 0.0:
        return 0.0
    return harm / worth(who) * BYSTANDER
