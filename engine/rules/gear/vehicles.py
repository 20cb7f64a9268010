"""A vehicle on the field: its frame, its windows, and its cover (L1327-1395)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import DAZING, NOBODY, Condition
from engine.combat.decisions import Option
from engine.combat.field import Spot, wrecked
from engine.combat.forms import Form
from engine.combat.health import SLACK
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.combat.marks import put
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.core.checks import UNLIMITED
from engine.core.traits import stat_cap
from engine.core.words import tidy
from engine.rules.containers.upgrades import Limit
from engine.rules.gear.bodies import (
    Possession,
    fitted,
    gear_of,
    is_lent,
    lent_rules,
    mend,
    owner_of,
    possess,
    rank_name,
    works_of,
)
from engine.rules.gear.cabins import (
    DRIVEN,
    EASED,
    LOCKED,
    MOVING,
    ROUGH,
    RUNNING,
    SILL,
    WEAVING,
    WINDOWS,
    cabin,
    driver_of,
    driving_skill,
    in_cabin,
    occupants,
    park,
    refit_all,
    seat,
    speed_of,
    unseat,
)
from engine.rules.gear.crashes import break_down, jostle, pass_on_slam, run_on
from engine.rules.gear.fittings import Fortified
from engine.rules.gear.homes import Gear, size_rank, written
from engine.rules.gear.interiors import blockers, climates, hire, purge
from engine.rules.gear.riding import ABOARD, INSIDE, Aboard, slowed, turns
from engine.rules.objects.damage import BREACHED
from engine.rules.objects.sorts import INERT, object_defense
from engine.rules.objects.things import ATTENDED, FIXTURE, HEROIC_BONUS, intact, make_object
from engine.rules.traits.boosts import Boost

MASS: Final = 6  # with no Growth: a person's, one Size rank up
CAUTION: Final = 5  # Defense given up for a smooth ride
DISABLED: Final = "disabled"  # a note


def _toughness(owner: Combatant, gear: Gear, other_part: str) -> int:
    """Bought Resistance may be Limited to the frame or to the windows (L1339)."""
    barred = 0
    for limit in among(owner.base.rules, Limit):
        if limit.key == "limit.limited" and other_part in tidy(" ".join(limit.details)):
            barred |= limit.upgrade.bit
    rank = owner.base.pl - 5 * max(0, gear.frailty - 1)
    for rule in among(owner.base.rules, Boost):
        if rule.trait == "resistance" and rule.slot & gear.upgrade.bit and not rule.slot & barred:
            rank += rule.ranks
    return min(stat_cap(owner.base.pl), rank)


def make_vehicle(fight: Fight, owner: Combatant, gear: Gear, spot: Spot) -> Combatant:
    """Parked and locked."""
    name = f"{owner.name}'s {gear.upgrade.title}"
    size = size_rank(gear.growth())
    immunities = [written(rule) for rule in lent_rules(owner, gear) if rule.key.startswith("immunity.")]
    body = make_object(
        fight,
        name,
        spot,
        object_defense(size),
        _toughness(owner, gear, "window"),
        "vehicle",
        rank_name(owner),
        size,
        MASS + gear.growth(),
        works_of(fight, owner, gear, immunities),
    )
    possess(fight, VEHICLE, body, owner, gear)
    frailer = max(0, 2 - fitted(fight, gear, Fortified.id))
    toughness = _toughness(owner, gear, "frame")
    windows = make_object(
        fight, f"Window of {name}", spot, object_defense(size), toughness, INERT, rank_name(owner, frailer)
    )
    windows.out = FIXTURE
    windows.notes[ATTENDED] = 1
    windows.marks.append(Mark(CABIN, body.index, SCENE_END))
    body.notes[WINDOWS] = windows.index
    body.notes[LOCKED] = 1
    park(fight, body, spot)
    return body


def bring_out(fight: Fight, body: Combatant) -> None:
    """Gives it its presence on the field, and its crew."""
    put(fight, None, Mark(CABIN, NOBODY, SCENE_END, body.index))
    for rule in climates(fight, body) + blockers(fight, body):
        zone = Mark(rule, NOBODY, SCENE_END)
        zone.text = f"{rule.title()} in {body.name}"
        zone.spot = body.spot
        zone.size = INSIDE
        zone.follows = body.index
        fight.zones.append(zone)
    for who in hire(fight, body):
        embark(fight, body, who, False)


def embark(fight: Fight, body: Combatant, who: Combatant, drives: bool) -> None:
    seat(fight, body, who, Mark(ABOARD, body.index, SCENE_END), drives)


def cover_in(fight: Fight, body: Combatant) -> int:
    windows = fight.combatants[body.notes[WINDOWS]]
    if not intact(body):
        return NONE
    if not intact(windows):
        return PARTIAL
    return FULL if body.health.status.has(BREACHED) or windows.health.status.has(BREACHED) else TOTAL


def _defend(fight: Fight, body: Combatant, strike: Strike) -> bool:
    """Gives the strike a driven vehicle's Defense, and says whether it is being driven (L1339, L1391)."""
    driver = driver_of(fight, body)
    if driver is None or RUNNING not in body.notes or driver.health.status.stunned:
        return False
    defense = min(driver.health.defense, driving_skill(driver, gear_of(fight, body))[0])
    if WEAVING not in body.notes and len(occupants(fight, body)) > 1:
        defense -= CAUTION
    strike.defense = max(strike.defense, defense)
    return True


@final
class Vehicle(Possession):
    id: ClassVar[str] = "scenery.vehicle"
    name: ClassVar[str] = "Vehicle"
    summary: ClassVar[str] = "An object that carries people under cover, and lends its driver its traits."
    ruling: ClassVar[str] = (
        "It weighs 3,200 lb before Growth, and loses a rank of Speed each time its load doubles past its "
        "capacity. It stops after any move that is short enough to brake in. A crash is instant, and puts "
        "everyone out, but a spacecraft that was too fast to brake drifts on with them until it hits "
        "something or reaches the edge of the field. The field has no depths, so a boat's sinking and a "
        "tunnel's collapse are not played, and hurt nobody."
    )
    core: ClassVar[bool] = True

    def encloses(self, fight: Fight, body: Combatant, spot: Spot) -> bool:
        return body.spot.distance(spot) <= INSIDE

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        if not _defend(strike.fight, strike.target, strike):
            strike.heroic = max(strike.heroic, HEROIC_BONUS)

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        body = strike.target
        pass_on_slam(strike.fight, body, strike)
        if wrecked(body.health) and DISABLED not in body.notes:
            body.notes[DISABLED] = 1
            break_down(strike.fight, body, strike.force)

    def jolted(self, fight: Fight, thing: Combatant, mark: Mark, before: list[Condition]) -> None:
        if not wrecked(thing.health):
            thing.notes.pop(DISABLED, 0)
        for held in thing.health.conditions:
            if held.kind.tree == DAZING and not any(each.cause is held.cause for each in before):
                self._cut_out(fight, thing)

    def _cut_out(self, fight: Fight, body: Combatant) -> None:
        if body.notes.pop(RUNNING, 0):
            fight.tell("machine stops", body)
            refit_all(fight, body)

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        if mover is holder and holder.spot.distance(cabin(holder)) > SILL + SLACK:
            park(fight, holder, holder.spot)

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        if fight.round == 0 or not holder.present():
            return
        notes = holder.notes
        if notes.pop(ROUGH, 0) or (WEAVING in notes and RUNNING in notes and mark.second != NOBODY):
            jostle(fight, holder)
        notes.pop(EASED, 0)
        if not notes.pop(DRIVEN, 0) and MOVING in notes:
            run_on(fight, holder)
            for who in occupants(fight, holder) if DISABLED in notes and MOVING not in notes else []:
                unseat(fight, holder, who, True)
        if holder.health.status.tiers[DAZING] >= 2:
            self._cut_out(fight, holder)
        for part in (holder, fight.combatants[notes[WINDOWS]]):
            mend(fight, part, gear_of(fight, holder))
        if intact(holder):
            purge(fight, holder)

    def mark_label(self, mark: Mark, source: str) -> str:
        return "a vehicle"


@final
class Cabin(Rule):
    """Its zone has the vehicle in `first`. Its mark is on the windows."""

    id: ClassVar[str] = "scenery.cabin"
    name: ClassVar[str] = "Vehicle Cover"
    summary: ClassVar[str] = "Total Cover, both ways, for all but the vehicle's own powers."
    ruling: ClassVar[str] = (
        "A Breach in the frame or the windows leaves Full Cover, and Wrecked windows Partial. Its windows "
        "are one target, as hard to hit as the frame."
    )
    core: ClassVar[bool] = True

    def zone_covers(self, zone: Mark, spot: Spot) -> bool:
        return False

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        fight = strike.fight
        body = fight.combatants[mark.source]
        # A part of a large vehicle stands still for whoever can keep up with it (L1383).
        outpaced = body.character.size >= 0 and strike.attacker.health.pace() >= speed_of(fight, body)
        if outpaced or not _defend(fight, body, strike):
            strike.heroic = max(strike.heroic, HEROIC_BONUS)

    def zone_cover(self, fight: Fight, zone: Mark, form: Form, origin: Spot, spot: Spot) -> int:
        body = fight.combatants[zone.first]
        outward = in_cabin(body, origin)
        if outward == in_cabin(body, spot) or not occupants(fight, body):
            return NONE
        if outward and is_lent(owner_of(fight, body), gear_of(fight, body), form):
            return NONE
        return cover_in(fight, body)

    def zone_impedes(self, fight: Fight, zone: Mark, actor: Combatant, option: Option) -> int:
        body = fight.combatants[zone.first]
        target = option.target
        if target is None or target is body or option.spot is not None or not occupants(fight, body):
            return 0
        apart = in_cabin(body, actor.spot) != in_cabin(body, target.spot)
        return UNLIMITED if apart and cover_in(fight, body) == TOTAL else 0

    def zone_pace(self, fight: Fight, zone: Mark, who: Combatant, feet: float) -> float:
        body = fight.combatants[zone.first]
        if who.mark_of(Aboard.id, body.index) is None:
            return feet
        if who is not driver_of(fight, body) or RUNNING not in body.notes or body.health.status.immobilized:
            return 0.0
        return feet if MOVING in body.notes else slowed(body, feet, 1)

    def zone_halts(
        self, fight: Fight, zone: Mark, who: Combatant, start: Spot, end: Spot, feet: float
    ) -> Spot:
        body = fight.combatants[zone.first]
        if who is driver_of(fight, body) and turns(body, start, end):
            return start.toward(end, min(start.distance(end), slowed(body, feet, 1)))
        return end


VEHICLE: Final = Vehicle()
CABIN: Final = Cabin()
