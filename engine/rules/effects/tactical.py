"""Tactical Transformation: a change that makes someone's physical tasks easier or harder (L2542)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Roll
from engine.combat.hooks import Rule
from engine.combat.state import Combatant, Fight, Mark
from engine.core.traits import TREATMENT

# The checks against set DCs that a change of body could justify.
TASKS: Final = ("difficult movement", "mitigate hazard", "repair", "revive", "speed recovery", "stabilize")


@final
class TacticalTransformation(Rule):
    """Its mark holds what it adds to the holder's set DCs."""

    id: ClassVar[str] = "option.transform-tactical-transformation"
    name: ClassVar[str] = "Tactical Transformation"
    summary: ClassVar[str] = "Transform moves a task's DC by up to half its points, as a move action."
    ruling: ClassVar[str] = (
        "It lowers an ally's DCs, or raises a foe's, for the scene: those of Difficult Movement, of "
        "mitigating a hazard, and of Repair Object, Revive, Speed Recovery and Stabilize. The odds shown "
        "leave it out."
    )

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        if roll.purpose in TASKS:
            roll.check.dc += mark.first

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"transformed by {source}: {tasks_in_words(mark.first)}"


TACTICAL: Final = TacticalTransformation()


def tasks_in_words(shift: int) -> str:
    return f"physical tasks {abs(shift)} {'easier' if shift < 0 else 'harder'}"


def has_tasks(fight: Fight, who: Combatant) -> bool:
    """Whether it is at all likely to make one of those checks."""
    return who.standing() and (who.character.skills[TREATMENT] > 0 or len(fight.zones) > 0)
