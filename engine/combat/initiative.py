"""Who acts first (L611-633)."""

from typing import Final

from engine.combat.decisions import Roll
from engine.combat.modes import NO_NEEDS
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.core.checks import Check
from engine.core.traits import PROWESS

MOST_ROLL_OFFS: Final = 5  # typed dice could tie for ever


def roll_initiative(fight: Fight) -> list[Combatant]:
    return _by_initiative(fight, [who for who in fight.combatants if who.side != NEUTRAL], 0)


def _initiative_check(who: Combatant) -> Check:
    check = who.skill_check(PROWESS, NO_NEEDS, 0)
    check.by_points = True
    check.dc = check.modifier
    for rule in who.kit.initiative:
        rule.initiative(who, check)
    return check


def _by_initiative(fight: Fight, group: list[Combatant], roll_offs: int) -> list[Combatant]:
    """Ties go to the higher modifier, and then to a roll-off."""
    scored: dict[int, list[Combatant]] = {}
    for who in group:
        roll = Roll("initiative", fight, who, _initiative_check(who))
        if roll_offs == 0:
            roll.make()
        else:
            roll.throw()
        scored.setdefault(roll.total() * 1000 + roll.check.modifier, []).append(who)
    order: list[Combatant] = []
    for score in sorted(scored)[::-1]:
        tied = scored[score]
        order += (
            tied
            if len(tied) == 1 or roll_offs == MOST_ROLL_OFFS
            else _by_initiative(fight, tied, roll_offs + 1)
        )
    return order
