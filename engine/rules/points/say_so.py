"""What is so because a GM says that it is, where the program has no sheet or no map to go by."""

from typing import ClassVar, Final, final

from engine.combat.field import BESIDE
from engine.combat.hooks import Rule
from engine.combat.modes import FULL
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike


@final
class StatedPower(Rule):
    """Its marks grant the power."""

    id: ClassVar[str] = "gm.stated-power"
    name: ClassVar[str] = "Stated Power"
    summary: ClassVar[str] = "In 'solo gm', an attack that the GM enters is its user's for the scene."
    core: ClassVar[bool] = True


@final
class StatedCover(Rule):
    """A mark's `first` is the level of cover."""

    id: ClassVar[str] = "gm.stated-cover"
    name: ClassVar[str] = "Stated Cover"
    summary: ClassVar[str] = "In 'solo gm', the GM may put someone in cover that is on no map."
    ruling: ClassVar[str] = "It counts against anyone who is not beside them, and lasts until they move."
    core: ClassVar[bool] = True

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        if strike.attack.delivery.cover and strike.origin.distance(strike.target.spot) > BESIDE:
            strike.cover = max(strike.cover, mark.first)

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        holder.marks.remove(mark)

    def mark_label(self, mark: Mark, source: str) -> str:
        return "in full cover" if mark.first == FULL else "in cover"


STATED_POWER: Final = StatedPower()
STATED_COVER: Final = StatedCover()
