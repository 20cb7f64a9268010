"""Puts a group of companions on the field."""

from engine.combat.state import Combatant, Fight
from engine.rules.companions.summons import RIDES, Presence
from engine.rules.companions.ties import ACTIONS, AWAY, BODY, IN_RESERVE, PLACE, tied


def stage_company(fight: Fight, members: list[Combatant], ties: list[dict[str, int]]) -> None:
    """Each one's ties are its notes, as places on the sheet."""
    for place, who in enumerate(members):
        who.notes |= {note: members[other].index for note, other in ties[place].items()} | {PLACE: place}
    for who in members:
        for presence in who.kit.find(Presence):
            if not presence.upgrade.on(who):
                presence.companion(fight, who).out = AWAY
    for who in members:
        who.spot = fight.combatants[who.notes.get(BODY, who.notes.get(RIDES, who.index))].spot
    # Whoever provides the actions comes first.
    for who in sorted(members, key=lambda who: who.notes.get(ACTIONS) == who.index):
        if who.present() and any(
            mate.present() and tied(who, mate, BODY) and tied(who, mate, ACTIONS) for mate in members
        ):
            who.out = IN_RESERVE
