"""Rules that are off unless a group switches them on."""

from typing import ClassVar, Final, final

from engine.combat.ending import LAST_ROUND
from engine.combat.hooks import Rule
from engine.combat.state import UNDECIDED, Combatant, Fight
from engine.combat.strike import Strike

LAST_CALM_ROUND: Final = 10


@final
class Escalation(Rule):
    id: ClassVar[str] = "house.escalation"
    name: ClassVar[str] = "Escalation"
    summary: ClassVar[str] = (
        "From round 11, nobody gains Recovery Points, and all gain +1 Accuracy and Force a round."
    )

    def attacking(self, strike: Strike) -> None:
        bonus = max(0, strike.fight.round - LAST_CALM_ROUND)
        strike.accuracy += bonus
        strike.force += bonus

    def healing(self, fight: Fight, points: int) -> int:
        return 0 if fight.round > LAST_CALM_ROUND and fight.winner == UNDECIDED else points

    def swing(self, fight: Fight, owner: Combatant) -> int:
        return LAST_ROUND - LAST_CALM_ROUND
