"""Trying on a change of build, and the grant that tells a rule's `adapt` what state its owner is in."""

from typing import Final

from engine.combat.character import Character
from engine.combat.state import Combatant, Mark

TAG: Final = "# "  # "# state fluid" adds that to the character's tags


def rebuilt(who: Combatant, more: list[str], less: list[Mark]) -> Character:
    """The build that it would have with these grants, and without these marks."""
    kept = [text for mark in who.marks if mark not in less for text in mark.traits or []]
    return who.base.blueprint.variant(who.slots, kept + more)
