"""One attack in the simplest circumstances."""

from engine.combat.character import NO_STANCE
from engine.combat.decisions import Table
from engine.combat.forms import Attack
from engine.combat.state import HEROES, VILLAINS
from engine.combat.strike import Strike
from engine.sheets.encounter import Encounter, Entry
from engine.sheets.lineup import Lineup
from engine.sheets.sheet import Sheet


def plain_strike(attacker: Sheet, defender: Sheet, power: str) -> Strike:
    """Adjacent, unhurt, with no stance and no points."""
    encounter = Encounter(
        heroes=[Entry(sheet=attacker)],
        villains=[Entry(sheet=defender)],
        distance=0,
        hero_points=0,
        extra_effort=False,
    )
    fight = Lineup(encounter).fight(Table())
    for who in fight.combatants:
        who.stance = NO_STANCE
        who.refit()
    striker, target = fight.sides[HEROES][0], fight.sides[VILLAINS][0]
    attack = striker.character.forms[power]
    assert isinstance(attack, Attack)
    return Strike(fight, striker, target, attack, striker.spot)
