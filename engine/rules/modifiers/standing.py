"""An area as a zone on the field, and taking back what a power has done to someone.

In such a zone, `first` is bits of those whom it has affected, `second` is 1 if it is helpful, and
`numbers` are its other points, in thousandths of a foot from its spot.
"""

from typing import Final

from engine.combat.afflict import lift
from engine.combat.conditions import NOBODY, Condition
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.marks import end
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import Combatant, Fight, Mark
from engine.rules.maneuvers.holds import Hold
from engine.rules.modifiers.aiming import name_of, own_power, valid
from engine.rules.modifiers.areas import Footprint, area_of
from engine.rules.modifiers.repetitions import again, foresee_visit, remember, visit

FINE: Final = 1000
DEEPEST: Final = 4  # zones that throw someone into each other must stop somewhere
STEP: Final = 2.0  # feet between looks along a move: less than any area is wide
MOST_STEPS: Final = 300
ENTERED: Final = "entered"


def laid(deed: Deed, rule: Rule, until: int) -> Mark | None:
    """The zone for the area that has just been used, if one has. It is not yet on the field."""
    footprint = deed.option.plan
    if not isinstance(footprint, Footprint) or deed.foiled or not own_power(deed):
        return None
    start = footprint.start
    zone = Mark(rule, deed.actor.index, until, 0, 1 if footprint.helpful else 0)
    remember(deed, zone, None)
    zone.spot = start
    zone.size = footprint.limit
    zone.numbers = []
    for point in footprint.points[1:]:
        zone.numbers += [
            round(feet * FINE) for feet in (point.x - start.x, point.y - start.y, point.z - start.z)
        ]
    for who in deed.option.affected():
        zone.first |= 1 << who.index
    if footprint.bearer is not None and rule.key == "extra.zone":
        zone.follows = footprint.bearer.index
        zone.spot = footprint.bearer.spot
    return zone


def footprint_of(zone: Mark) -> Footprint:
    start = zone.spot
    assert start is not None
    points = [start]
    fine = zone.numbers or []
    for at in range(0, len(fine), 3):
        points.append(
            Spot(start.x + fine[at] / FINE, start.y + fine[at + 1] / FINE, start.z + fine[at + 2] / FINE)
        )
    return Footprint(points, zone.size)


def covered(zone: Mark, spot: Spot) -> bool:
    area = None if zone.form is None else area_of(zone.form)
    return area is not None and area.holds(footprint_of(zone), spot)


def catches(fight: Fight, zone: Mark, who: Combatant, spot: Spot) -> bool:
    """Whether it would affect someone who stood there."""
    form = zone.form
    area = None if form is None else area_of(form)
    if form is None or area is None:
        return False
    maker = fight.combatants[zone.source]
    helpful = zone.second == 1
    if who is maker and not helpful and (not form.ranged or spot.distance(footprint_of(zone).start) == 0.0):
        if area.spares_maker(form.ranged):
            return False
    if form.spares_allies and who.side != (maker.side if helpful else 1 - maker.side):
        return False
    return area.reaches(fight, maker, form, footprint_of(zone), spot) and valid(fight, maker, form, who)


def way_in(fight: Fight, zone: Mark, who: Combatant, start: Spot, end: Spot) -> Spot | None:
    """The first spot of a straight move at which it would affect someone."""
    area = None if zone.form is None else area_of(zone.form)
    footprint = footprint_of(zone)
    if area is None or who.index == zone.follows:
        return None
    centre = footprint.start
    if footprint.limit > 0.0 and centre.distance(centre.nearest_between(start, end)) > footprint.limit:
        return None
    for spot in _steps(start, end):
        if area.holds(footprint, spot) and catches(fight, zone, who, spot):
            return spot
    return None


def way_past(fight: Fight, zone: Mark, others: list[Combatant], start: Spot, end: Spot) -> Spot | None:
    """The first spot of its bearer's straight move at which an aura would affect any of the others."""
    near = [
        who
        for who in others
        if zone.size == 0.0 or who.spot.distance(who.spot.nearest_between(start, end)) <= zone.size
    ]
    home = zone.spot
    found: Spot | None = None
    for spot in _steps(start, end) if near else []:
        zone.spot = spot
        if any(covered(zone, who.spot) and catches(fight, zone, who, who.spot) for who in near):
            found = spot
            break
    zone.spot = home
    return found


def _steps(start: Spot, end: Spot) -> list[Spot]:
    feet = start.distance(end)
    steps = min(MOST_STEPS, int(feet / STEP) + 1)
    return [start.toward(end, feet * step / steps) for step in range(1, steps + 1)]


def take(fight: Fight, zone: Mark, who: Combatant, repeat: bool) -> None:
    """Has it affect someone who has come into it, or else who has stayed."""
    assert zone.spot is not None
    zone.first |= 1 << who.index
    if fight.reacting < DEEPEST:
        deed = again(fight, zone, who, ENTERED)
        deed.repeat = repeat
        if who.standing():
            fight.tell("stays in" if repeat else "enters", who, name_of(zone), target=deed.actor)
        fight.reacting += 1
        visit(deed, who, zone.spot)
        fight.reacting -= 1


def foresee_entry(fight: Fight, zone: Mark, who: Combatant, prospect: Prospect) -> None:
    assert zone.spot is not None
    foresee_visit(again(fight, zone, who, ENTERED), who, zone.spot, prospect)


def conditions_from(source: Combatant, power: str, who: Combatant) -> list[Condition]:
    return [
        held
        for held in who.health.conditions
        if held.cause.source == source.index and held.cause.power == power
    ]


def marks_from(source: Combatant, power: str, who: Combatant) -> list[Mark]:
    return [mark for mark in who.marks if mark.source == source.index and name_of(mark) == power]


def claim_maneuvers(deed: Deed, who: Combatant) -> None:
    """Makes the conditions that an Exert has left on someone that power's own."""
    if deed.form is not None and deed.form.effect.name == "Exert":
        for held in who.health.conditions:
            cause = held.cause
            # A Trip leaves no record of who made it.
            tripped = cause.source == NOBODY and deed.option.text.startswith(f"{cause.origin}\n")
            if tripped or (cause.source == deed.actor.index and cause.origin.startswith("maneuver.")):
                cause.source = deed.actor.index
                cause.power = deed.form.name


def put_a_stop(fight: Fight, holder: Combatant | None, mark: Mark) -> None:
    """Ends a power's mark for good. A hold that merely ends is taken up again."""
    rule = mark.rule
    if isinstance(rule, Hold) and holder is not None and mark in holder.marks:
        rule.release(fight, holder, mark)
    end(fight, holder, mark)


def undo(fight: Fight, source: Combatant, power: str, who: Combatant) -> None:
    lift(fight, who, conditions_from(source, power, who))
    for mark in marks_from(source, power, who):
        put_a_stop(fight, who, mark)


def foresee_undoing(source: Combatant, power: str, who: Combatant, prospect: Prospect) -> None:
    for held in conditions_from(source, power, who):
        prospect.imposes(who, held.kind, FOR_THE_SCENE, -float(held.count))
