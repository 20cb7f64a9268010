"""Areas damaging the walls and cover that they wash over (L1417, L2584)."""

from typing import ClassVar, Final, final

from engine.combat.attack import follow_up, resolve
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.state import SCENE_END, TURN_END, Combatant, Fight, Mark
from engine.combat.strike import strike_for
from engine.combat.targeting import range_penalty
from engine.rules.actions.attacks import attack_option
from engine.rules.modifiers.areas import Footprint, area_of
from engine.rules.objects.demolition import FACE, Exposed, zone_of
from engine.rules.objects.shapes import MISSES, beside, crossing, point_at
from engine.rules.objects.sorts import DAMAGING
from engine.rules.objects.things import intact
from engine.rules.objects.walls import FLIMSY, FORMING, OPEN

FAR: Final = 10_000.0  # feet along an area's axis at which to stop looking for a wall


def expose_to_areas(fixture: Combatant) -> None:
    fixture.marks.append(Mark(COLLATERAL, fixture.index, SCENE_END))


def _faces(fight: Fight, fixture: Combatant, footprint: Footprint) -> list[Spot]:
    """The points of it that the area is likeliest to touch: the nearest, and any that it points at."""
    zone = zone_of(fight, fixture)
    if zone is None:
        return [fixture.spot]
    if zone.second & (FLIMSY | FORMING | OPEN):
        return []
    start = footprint.start
    faces = [beside(zone, start, FACE)]
    for heading in footprint.points[1:]:
        end = start.toward(heading, FAR)
        share = crossing(zone, start, end)
        if share != MISSES:
            faces.append(point_at(start, end, share, FACE))
    return faces


@final
class Collateral(Rule):
    """A fixture's mark watches for areas. It leaves one on the attacker, with its own index in `first`."""

    id: ClassVar[str] = "scenery.collateral"
    name: ClassVar[str] = "Collateral Damage"
    summary: ClassVar[str] = "An Energy or Physical area also attacks the walls and cover that it touches."
    ruling: ClassVar[str] = (
        "They are attacked last, so a wall still shelters those behind it from the area that wrecks it. A "
        "Selective area spares them, and so does one that repeats or lingers, after its first use."
    )

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        footprint = deed.option.plan
        attack = deed.option.attack
        if mark.spot is not None or attack is None or not isinstance(footprint, Footprint):
            return
        fight = deed.fight
        actor = deed.actor
        area = area_of(attack)
        if area is None or attack.spares_allies or not attack.subjects & DAMAGING or deed.repeat:
            return
        if deed.turn is None or not intact(holder) or not fight.plays(self.key):
            return
        for face in _faces(fight, holder, footprint):
            if area.reaches(fight, actor, attack, footprint, face):
                caught = Mark(self, actor.index, TURN_END, holder.index)
                caught.spot = face
                actor.marks.append(caught)
                return

    def mark_acted(self, mark: Mark, deed: Deed) -> None:
        attack = deed.option.attack
        actor = deed.actor
        footprint = deed.option.plan
        if mark.spot is None or attack is None or not isinstance(footprint, Footprint):
            return
        area = area_of(attack)
        if area is None or mark not in actor.marks:
            return
        actor.marks.remove(mark)
        fixture = deed.fight.combatants[mark.first]
        if deed.foiled or not actor.present() or not intact(fixture):
            return
        option = attack_option(self, "area", attack, fixture)
        option.spot = deed.option.spot
        option.plan = footprint
        exposed = Exposed(fixture, mark.spot)
        # From the area itself, or a wall would be its own cover against a burst on its far side.
        strike = strike_for(deed.fight, actor, option, fixture, area.source(footprint, mark.spot))
        strike.handicap = max(0, range_penalty(deed.fight, actor, attack, actor.spot, footprint.start))
        strike.deed = Deed(deed.fight, actor, option)
        resolve(strike)
        follow_up(strike)
        strike.let_go()
        exposed.close()


COLLATERAL: Final = Collateral()
