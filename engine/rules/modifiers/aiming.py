"""What every extra that spreads a power among several targets needs to know, whatever the effect."""

from typing import Final

from engine.combat.decisions import Option
from engine.combat.forms import Form
from engine.combat.state import Combatant, Fight
from engine.combat.targeting import accepts
from engine.combat.turn import Turn

# Effects by name: those whose user makes a check, and those that a target makes one against.
CHECKED: Final = ("Aid", "Attack", "Commune", "Defend", "Discern", "Exert", "Healing", "Nullify", "Perceive")
RESISTED: Final = ("Attack", "Exert", "Transform")


def helps(turn: Turn, single: Option) -> bool:
    """Whether this use of a power is meant to do its target good."""
    assert single.form is not None and single.target is not None
    return single.form.effect.helpful or (single.attack is None and single.target.side == turn.chooser.side)


def valid(fight: Fight, actor: Combatant, form: Form, who: Combatant) -> bool:
    """Whether the power could affect them at all, wherever they are."""
    return who.present() and accepts(fight, actor, form, who) and form.effect.accepts(fight, actor, who)


def same_use(option: Option, single: Option) -> bool:
    """Whether they differ only in whom they are aimed at."""
    if option.form is not single.form or option.rule is not single.rule:
        return False
    return single.attack is not None or (
        option.verb == single.verb
        and option.amount == single.amount
        and option.tag == single.tag
        and option.condition is single.condition
    )


def add_new(options: list[Option], option: Option) -> None:
    """Different ways of aiming often come to the same thing."""
    for other in options:
        if other.form is option.form and other.targets == option.targets:
            if other.identity() == option.identity():
                return
    options.append(option)
