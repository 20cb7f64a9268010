"""Trying on a change of build, and the grant that tells a rule's `adapt` what state its owner is in."""

from typing import Final

from engine.combat.character import Character
from engine.combat.conditions import ROUND
from engine.combat.decisions import MOVE
from engine.combat.forms import Form
from engine.combat.prospect import FOR_THE_SCENE
from engine.combat.state import Combatant, Mark

TAG: Final = "# "  # "# state fluid" adds that to the character's tags
MORE: Final = "+ "  # "+ Blast: Attack (Brutal)" adds those extras to the power of that name


def rebuilt(who: Combatant, more: list[str], less: list[Mark]) -> Character:
    """The build that it would have with these grants, and without these marks."""
    kept = [text for mark in who.marks if mark not in less for text in mark.traits or []]
    return who.base.blueprint.variant(who.slots, kept + more)


def span(form: Form | None) -> float:
    """For agents: the rounds that a change made by this power lasts, at no great cost in actions."""
    return FOR_THE_SCENE if form is None or form.upkeep <= MOVE or form.duration > ROUND else 1.0
