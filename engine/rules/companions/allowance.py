"""The one turn's worth of basic actions that a group has each round (L3703)."""

from typing import Final

from engine.combat.decisions import FREE, Option
from engine.combat.deeds import Deed
from engine.combat.state import Combatant, Fight
from engine.combat.turn import Turn
from engine.rules.companions.ties import GROUP, LIMITED_ACTIONS, count, tally

DISPELLING: Final = ("action.counter", "effect.nullify")  # as actions of a turn, they end a power (L824)


def is_basic(option: Option) -> bool:
    rule = option.rule
    if rule is not None and (rule.basic or rule.key in DISPELLING):
        return True
    return option.form is not None and option.form.effect.basic


def actions_left(fight: Fight, who: Combatant) -> Turn:
    standards = 1 - tally(fight, who, GROUP, "standard")
    return Turn("group", fight, who, standards, 1 - tally(fight, who, GROUP, "move"))


def spend(fight: Fight, who: Combatant, action: int) -> None:
    left = actions_left(fight, who)
    standards, moves = left.standards, left.moves
    if left.affords(action):
        left.spend(action)
        count(fight, who, GROUP, "standard", standards - left.standards)
        count(fight, who, GROUP, "move", moves - left.moves)


def has_room(fight: Fight, who: Combatant, option: Option) -> bool:
    if option.action == FREE:
        return option.instant == "" or tally(fight, who, GROUP, option.instant) == 0
    return actions_left(fight, who).affords(option.action)


def use_up(fight: Fight, who: Combatant, option: Option) -> None:
    if option.action != FREE:
        spend(fight, who, option.action)
    elif option.instant:
        count(fight, who, GROUP, option.instant)


def counter_counts(who: Combatant, deed: Deed) -> bool:
    """A Counter has the class of the action that it answers (L820)."""
    return GROUP in who.notes and is_basic(deed.option) and deed.fight.plays(LIMITED_ACTIONS)
