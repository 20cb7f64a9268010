"""Areas that an installation lays down, and those that engulf it (L1417, L3681)."""

from typing import Final

from engine.combat.decisions import Roll
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.forms import Attack
from engine.combat.modes import TOTAL
from engine.combat.state import TURN_END, Combatant, Fight, Mark
from engine.combat.targeting import cover
from engine.rules.environments.regions import within
from engine.rules.gear.bodies import owner_of
from engine.rules.modifiers.aiming import valid
from engine.rules.modifiers.areas import ANY_AREA, Footprint, area_of
from engine.rules.objects.collateral import COLLATERAL
from engine.rules.objects.sorts import DAMAGING
from engine.rules.objects.things import intact

SAMPLES: Final = 8  # spots along each side of the floor, for judging how much of it an area covers
ONE_DIE: Final = (
    "die for every section"  # a note on an engulfed installation: the face, or 0 until it is rolled
)


def shelled(fight: Fight, core: Combatant, reach: Mark, attack: Attack, foe: Combatant) -> list[Combatant]:
    """Whom the area catches within the building's reach. It starts at the foe, and points outwards."""
    area = area_of(attack)
    if area is None or not fight.plays(ANY_AREA):
        return []
    centre = foe.spot
    feet = core.spot.distance(centre)
    heading = core.spot.toward(centre, feet + 1.0) if feet > 0.0 else Spot(centre.x + 1.0, centre.y, centre.z)
    enemies = 1 - owner_of(fight, core).side
    return [
        who
        for who in fight.combatants
        if who is foe
        or (
            valid(fight, core, attack, who)
            and (who.side == enemies or not attack.spares_allies)
            and within(reach, who.spot)
            and area.covers(centre, heading, who.spot)
            and cover(fight, core, attack, centre, who.spot) != TOTAL
        )
    ]


def watch_for_areas(core: Combatant, site: Mark, deed: Deed) -> None:
    """One that covers a quarter of its floor also attacks it as a whole, as it does any fixture."""
    footprint = deed.option.plan
    attack = deed.option.attack
    if attack is None or not isinstance(footprint, Footprint) or deed.turn is None or deed.repeat:
        return
    core.notes.pop(ONE_DIE, 0)
    area = area_of(attack)
    if area is None or attack.spares_allies or not attack.subjects & DAMAGING:
        return
    front = site.spot
    back = site.toward
    assert front is not None and back is not None
    covered = 0
    for row in range(SAMPLES):
        x = front.x + (back.x - front.x) * (row + 0.5) / SAMPLES
        for place in range(SAMPLES):
            if area.holds(footprint, Spot(x, front.y + site.size * ((2 * place + 1) / SAMPLES - 1.0))):
                covered += 1
    if 4 * covered >= SAMPLES * SAMPLES and intact(core) and deed.fight.plays(COLLATERAL.key):
        caught = Mark(COLLATERAL, deed.actor.index, TURN_END, core.index)
        caught.spot = footprint.start
        deed.actor.marks.append(caught)
        core.notes[ONE_DIE] = 0


def share_die(core: Combatant, roll: Roll) -> None:
    """Before and after a roll of the installation or a section: the first die thrown serves for them all."""
    deed = None if roll.strike is None else roll.strike.deed
    if (
        ONE_DIE in core.notes
        and roll.purpose == "resistance"
        and deed is not None
        and deed.option.rule is COLLATERAL
    ):
        if roll.natural:
            core.notes[ONE_DIE] = roll.natural
        else:
            roll.given = core.notes[ONE_DIE]
