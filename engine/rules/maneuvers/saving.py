"""Maneuvers made as reactions, and those that are saved for that (L882)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import FREE, MOVE, Option, Roll
from engine.combat.deeds import may_react
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.state import TURN_START, Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.core.traits import PROWESS
from engine.rules.maneuvers.contests import is_held_firmly
from engine.rules.maneuvers.maneuvering import (
    EXTRA_MANEUVERS_DC,
    MORE_FOR_PROWESS,
    NO_MORE,
    Maneuver,
    Maneuvering,
    note_maneuver,
)

CANNOT: Final = -1


@final
class SaveManeuvers(Maneuver):
    """Its marks hold the Prowess result, and how many maneuvers are left."""

    id: ClassVar[str] = "skill-action.maneuver"
    name: ClassVar[str] = "Maneuver"
    summary: ClassVar[str] = (
        "Each degree over DC 16 earns one more maneuver, which can be saved to Catch or Interfere with."
    )
    ruling: ClassVar[str] = (
        "A saved maneuver keeps the result of the check that earned it. You may turn a Maneuver action into "
        "a standard one, for an advanced maneuver, after its check is rolled."
    )

    def offer(self, turn: Turn, options: list[Option]) -> None:
        action = turn.progress
        if isinstance(action, Maneuvering) and action.roll is not None and turn.actor.driver is None:
            options.append(self.option("save", None, action.left))

    def dc(self, fight: Fight, actor: Combatant, option: Option) -> int:
        return 0

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        actor = action.actor
        earlier = actor.mark_of(self.key)
        if earlier is None:
            actor.marks.append(Mark(self, actor.index, TURN_START, action.total(), option.amount))
        else:
            earlier.first = action.total()
            earlier.second += option.amount
        action.left = 0

    def label(self, option: Option) -> str:
        return f"Save {'it' if option.amount == 1 else 'the rest'}, to Catch or Interfere with"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"Saved maneuvers: {mark.second}, at Prowess {mark.first}"


def is_instant(who: Combatant, key: str) -> bool:
    """Whether Instant Maneuver still has this one to give."""
    return f"instant {key}" in who.kit.mastered and key not in who.used


def reaction_price(fight: Fight, who: Combatant, against: Combatant, key: str = "") -> int:
    """The action that a reaction maneuver would take from its next turn, or CANNOT."""
    if fight.reacting or (who.marks and is_held_firmly(fight, who)):
        return CANNOT
    action = MOVE if who.mark_of(MORE_FOR_PROWESS) is None and not is_instant(who, key) else FREE
    if action == MOVE and NO_MORE in who.used:
        return CANNOT
    return action if may_react(who, action, FULL_MOVEMENT, against) else CANNOT


def reaction_chance(who: Combatant, dc: int) -> float:
    saved = who.mark_of(MORE_FOR_PROWESS)
    if saved is None:
        return who.skill_check(PROWESS, FULL_MOVEMENT, dc).chance()
    return 1.0 if saved.first >= dc else 0.0


def react(fight: Fight, who: Combatant, dc: int, most: int) -> tuple[int, int]:
    """The Prowess result of a reaction that has been paid for, and the maneuvers that it gets."""
    saved = who.mark_of(MORE_FOR_PROWESS)
    if saved is not None:
        count = min(most, saved.second)
        saved.second -= count
        if saved.second == 0:
            who.marks.remove(saved)
        return saved.first, count
    note_maneuver(fight, who)
    roll = Roll("maneuver", fight, who, who.skill_check(PROWESS, FULL_MOVEMENT, dc or EXTRA_MANEUVERS_DC))
    roll.skill = PROWESS
    roll.optional = dc == 0
    roll.make()
    action = Maneuvering(fight, who)
    action.count(roll, 0)
    return 0 if roll.check.doomed else roll.total(), min(most, action.left)
