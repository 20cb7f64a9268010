"""Working a door or a switch while a foe interferes, which takes a Prowess check (L908)."""

from typing import Final

from engine.combat.decisions import Option, Roll
from engine.combat.deeds import Deed
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.state import Combatant, Mark
from engine.core.traits import PROWESS

INTERFERE: Final = "maneuver.interfere"
SWITCHING: Final = ("switch on", "switch off")


def _thing_worked(deed: Deed) -> Combatant | None:
    option = deed.option
    if option.verb == "door":
        return deed.fight.combatants[option.amount]
    return option.target if option.verb in SWITCHING else None


def get_past(deed: Deed, hindrance: Mark) -> None:
    """Every mark or zone that interferes calls this, and the check is against the hardest alone."""
    thing = _thing_worked(deed)
    if thing is None or deed.foiled:
        return
    fight = deed.fight
    actor = deed.actor
    dcs: list[tuple[int, Mark]] = []
    for who in (actor, thing):
        for mark in who.marks:
            if who is actor or fight.combatants[mark.source].side != actor.side:
                dcs.append((mark.rule.mark_impedes(fight, who, mark, False), mark))
        for zone in fight.zones:
            if zone.rule.key == INTERFERE:
                dcs.append((zone.rule.zone_impedes(fight, zone, actor, Option(None, "", who)), zone))
    dc = 0
    hardest: Mark | None = None
    for each, mark in dcs:
        if each > dc:
            dc, hardest = each, mark
    if hardest is hindrance:
        roll = Roll("slip", fight, actor, actor.skill_check(PROWESS, FULL_MOVEMENT, dc))
        roll.skill = PROWESS
        roll.check.best = 1
        if roll.make() <= 0:
            fight.tell("fumbles", actor, "attempt")
            deed.foiled = True
