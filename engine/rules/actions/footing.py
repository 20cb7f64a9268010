"""Trades that leave a character easier or harder to hurt until its next turn."""

from engine.combat.hooks import Rule
from engine.combat.state import TURN_START, Combatant, Mark
from engine.combat.strike import Strike


class Footing(Rule):
    """Its marks hold a change to Defense, then a change to Resistance."""

    def shift(self, who: Combatant, defense: int, resistance: int) -> None:
        earlier = who.mark_of(self.key)
        if earlier is not None:
            who.marks.remove(earlier)
        who.marks.append(Mark(self, who.index, TURN_START, defense, resistance))

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        strike.defense += mark.first
        strike.resistance += mark.second

    def mark_label(self, mark: Mark, source: str) -> str:
        changes = changes_text([mark.first, mark.second], ["Defense", "Resistance"])
        return f"{self.name}: {changes}" if changes else ""


def changes_text(amounts: list[int], names: list[str]) -> str:
    return ", ".join([f"{amounts[at]:+} {name}" for at, name in enumerate(names) if amounts[at]])
