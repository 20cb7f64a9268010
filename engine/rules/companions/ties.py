"""Who shares what with whom. Each tie is a note, which holds the index of whoever provides the thing."""

from typing import Final

from engine.combat.state import Combatant, Fight

GROUP: Final = "companion of"
ACTIONS: Final = "acts with"
TRACK: Final = "suffers with"
BODY: Final = "embodied with"
ARRAYS: Final = "switches with"
PLACE: Final = "place among companions"  # on the sheet

LIMITED_ACTIONS: Final = "companions.limited-actions"

# Ways to be out of a fight for now.
IN_RESERVE: Final = "in reserve"
AWAY: Final = "away"


def tied(one: Combatant, other: Combatant, tie: str) -> bool:
    return one is not other and tie in one.notes and one.notes[tie] == other.notes.get(tie, -1)


def mates(fight: Fight, who: Combatant, tie: str) -> list[Combatant]:
    """The others who share this with it, present or not."""
    return [other for other in fight.combatants if tied(who, other, tie)]


def present_mates(fight: Fight, who: Combatant, tie: str) -> list[Combatant]:
    return [other for other in fight.combatants if other.present() and tied(who, other, tie)]


def companion_at(fight: Fight, who: Combatant, place: int) -> Combatant:
    return fight.combatants[who.notes[GROUP] + place]


def tally(fight: Fight, who: Combatant, tie: str, what: str) -> int:
    """How much of something those with this tie have spent in this round."""
    key = f"{tie} {who.notes[tie]} {what}"
    return fight.notes.get(key, 0) if fight.notes.get(f"{key} in", -1) == fight.round else 0


def count(fight: Fight, who: Combatant, tie: str, what: str, more: int = 1) -> None:
    key = f"{tie} {who.notes[tie]} {what}"
    fight.notes[key] = tally(fight, who, tie, what) + more
    fight.notes[f"{key} in"] = fight.round


def twins(fight: Fight, who: Combatant) -> list[Combatant]:
    """The others who are only more actions for the same body and conditions."""
    return [mate for mate in mates(fight, who, BODY) if tied(who, mate, TRACK)] if BODY in who.notes else []
