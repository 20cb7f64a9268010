"""The heroes as they pass from one scene's fight to the next."""

from dataclasses import dataclass

from engine.combat.conditions import EPISODE
from engine.combat.state import LASTING, Combatant, Fight
from engine.rules.points.purse import ExtraEffort
from engine.sheets.sheet import Sheet


@dataclass(frozen=True)
class Hero:
    place: int  # in the party
    sheet: Sheet
    played: bool
    bodies: list[Combatant]  # one, or all of the companions

    @property
    def who(self) -> Combatant:
        """Of companions, the first who is there."""
        return next((who for who in self.bodies if who.present()), self.bodies[0])

    @property
    def alive(self) -> bool:
        return any(who.out != "dead" for who in self.bodies)


def bodies_of(sheet: Sheet) -> int:
    return max(1, len(sheet.companions))


def leave_to_the_ai(fight: Fight, first: int, last: int) -> None:
    """NPCs have no Hero Points (L1028)."""
    for who in fight.combatants[first:last]:
        who.seat.is_player = who.seat.may_strain = False
        who.seat.purse.points = 0


def carry_over(before: list[Hero], after: list[Hero]) -> None:
    """Points, conditions, and the lasting effects that heroes have put on themselves or each other."""
    pairs = [
        pair
        for was, now in zip(before, after, strict=False)
        for pair in zip(was.bodies, now.bodies, strict=False)
    ]
    places = {was.index: now for was, now in pairs}
    for was, who in pairs:
        # Extra Effort that was made after a scene's last turn comes due in the next.
        kept = [mark for mark in was.marks if mark.until == LASTING or mark.rule.key == ExtraEffort.id]
        who.marks = [mark for mark in kept if mark.source in places]
        for mark in who.marks:
            mark.source = places[mark.source].index
        who.refit()
        who.set_conditions(was.health.conditions)
        who.seat.purse = was.seat.purse
        who.out = was.out if was.out == "dead" else who.out


def shed_marks(who: Combatant, longest: int = EPISODE) -> None:
    who.marks = [mark for mark in who.marks if mark.until != LASTING or mark.duration > longest]
    who.refit()
