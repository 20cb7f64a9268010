"""What an option can be expected to do, in the game's own terms. A rule says it, and an agent prices it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

if TYPE_CHECKING:
    from engine.combat.character import Character
    from engine.combat.conditions import Kind
    from engine.combat.field import Spot
    from engine.combat.state import Combatant
    from engine.combat.strike import Strike

FOR_THE_SCENE: Final = 99.0  # rounds


@mypyc_attr(allow_interpreted_subclasses=True)
class Prospect:
    """Each call adds one effect. `times` is its chance, or how often it will happen; below 0 undoes it."""

    def strikes(self, strike: Strike, times: float) -> None:
        """An attack is made."""

    def diverts(self, strike: Strike, instead: Strike, surely: float, maybe: float) -> None:
        """The attack goes to someone else, or to whichever of the two its attacker prefers, or misses."""

    def lands(self, strike: Strike, degrees: int, resisted: int, times: float) -> None:
        """An attack hits by so many degrees, and its Resistance check has this result."""

    def imposes(self, who: Combatant, kind: Kind, rounds: float, times: float) -> None:
        """A condition is felt for so many rounds."""

    def heals(self, who: Combatant, points: float) -> None:
        """Recovery Points are gained."""

    def shifts(self, who: Combatant, stat: int, points: float, rounds: float) -> None:
        """A stat is better, or worse, by so many points."""

    def hinders(self, who: Combatant, turns: float) -> None:
        """So many turns' worth of its actions are lost."""

    def shields(self, who: Combatant, rounds: float) -> None:
        """So many rounds' worth of attacks on it come to nothing."""

    def removes(self, who: Combatant, times: float) -> None:
        """It is out of the fight."""

    def pays(self, who: Combatant, points: float) -> None:
        """Hero or Villain Points are gained, besides the option's own price."""

    def becomes(self, who: Combatant, character: Character, rounds: float, times: float) -> None:
        """It has a different build."""

    def switches(self, who: Combatant, slots: int, instant: str, rounds: float) -> None:
        """It has these array slots and upgrades on, having taken this instant action."""

    def reinforces(self, who: Combatant, character: Character, rounds: float) -> None:
        """Someone joins its side."""

    def moves(self, who: Combatant, spot: Spot, times: float) -> None:
        """It ends up somewhere else."""

    def learns(self, who: Combatant) -> None:
        """Some of its hidden traits may show."""

    def furthers(self, side: int, share: float) -> None:
        """The side comes this share of the way nearer to its objective, or is set back by it."""
