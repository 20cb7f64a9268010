"""Being aboard a vehicle, and driving it (L1381-1395)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import NOBODY
from engine.combat.decisions import Option, Roll
from engine.combat.field import Spot
from engine.combat.health import SLACK
from engine.combat.modes import PARTIAL
from engine.combat.movement import leave
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.combat.ways import Mover
from engine.core.traits import PROWESS
from engine.rules.environments.environment import rescale
from engine.rules.environments.hazards import Falling, Slam
from engine.rules.gear.bodies import (
    gear_of,
    is_lent,
    owner_of,
    title_deed,
)
from engine.rules.gear.cabins import (
    BELTED,
    DRIVEN,
    EASED,
    LEANING,
    MOVING,
    ROUGH,
    SILL,
    cabin,
    occupants,
    park,
    seat_of,
    unseat,
)
from engine.rules.gear.devices import hinder
from engine.rules.objects.things import HEROIC_BONUS

INSIDE: Final = 1.0  # feet round the frame
TURNING: Final = 0.7  # the cosine past which a change of heading is a turn


def slowed(body: Combatant, feet: float, changes: int) -> float:
    """For so many starts, turns and stops (L1393)."""
    ranks = 2 * changes - body.notes.get(EASED, 0)
    return rescale(feet, -ranks) if ranks > 0 and feet > 1.0 else feet


def turns(body: Combatant, start: Spot, end: Spot) -> bool:
    heading = title_deed(body).toward
    if heading is None or MOVING not in body.notes:
        return False
    return (end.x - start.x) * heading.x + (end.y - start.y) * heading.y < TURNING * start.distance(end)


@final
class Aboard(Mover):
    """Its mark is on an occupant. The source is the vehicle, and `size` the feet travelled as last seen."""

    id: ClassVar[str] = "scenery.aboard"
    name: ClassVar[str] = "Aboard"
    summary: ClassVar[str] = "You go where the vehicle goes. Its driver moves it, at its Speed."
    ruling: ClassVar[str] = (
        "Without a fitting Proficiency, Expertise (Vehicles) is 0. A driver with no passengers always gives "
        "the vehicle its full Defense. Anyone moved by other means is thrown out."
    )
    core: ClassVar[bool] = True

    def mark_bears(self, fight: Fight, holder: Combatant, mark: Mark, who: Combatant) -> bool:
        return True

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        if mark.first & LEANING and strike.attack.delivery.cover:
            if strike.origin.distance(strike.target.spot) > INSIDE:
                strike.cover = max(strike.cover, PARTIAL)

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        fight = strike.fight
        body = fight.combatants[mark.source]
        if body.health.worst_tier and is_lent(owner_of(fight, body), gear_of(fight, body), strike.attack):
            hinder(body, strike)

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        strike = roll.strike
        body = roll.fight.combatants[mark.source]
        if strike is not None and mark.first & BELTED and strike.attacker.index == NOBODY:
            if strike.attacker.name in (Slam.name, Falling.name):
                roll.check.add_heroic(HEROIC_BONUS)
        elif roll.skill == PROWESS and mark.traits is not None and not roll.optional:
            if roll.option is not None and roll.option.spot is not None:
                body.notes[ROUGH] = 1

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        fight = turn.fight
        body = fight.combatants[mark.source]
        form = option.form
        rule = option.rule
        if option.verb == "charge" and form is not None:
            able = mark.first & LEANING != 0 or is_lent(owner_of(fight, body), gear_of(fight, body), form)
            return mark.traits is None or not able
        if rule is None or rule.group != "maneuver" or option.spot is None:
            return False
        return mark.traits is None or rule.key != "maneuver.move"

    def mark_turn_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        mark.size = 0.0

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        body = fight.combatants[mark.source]
        if mover is not holder:
            return
        if holder.out == "fled" and mark.traits is not None:
            riders = occupants(fight, body)
            for who in riders:
                unseat(fight, body, who, False)
            for who in riders + [body]:
                if who.present():
                    leave(fight, who, "fled")
        elif not holder.present():
            unseat(fight, body, holder, False)
        elif holder.spot.distance(seat_of(body, mark)) > SLACK:
            if mark.traits is not None and holder.travelled > mark.size:
                mark.size = holder.travelled
                self._drive(fight, body, holder)
            else:
                fight.tell("thrown out", holder, body.name)
                unseat(fight, body, holder, False)

    def _drive(self, fight: Fight, body: Combatant, driver: Combatant) -> None:
        start = cabin(body)
        end = driver.spot
        feet = start.distance(end)
        changes = 1 if MOVING not in body.notes or turns(body, start, end) else 0
        body.notes[DRIVEN] = 1
        body.notes.pop(MOVING, 0)
        if feet > slowed(body, driver.health.speed, changes + 1) + SILL:
            body.notes[MOVING] = round(feet)
            title_deed(body).toward = Spot((end.x - start.x) / feet, (end.y - start.y) / feet)
        park(fight, body, end)

    def mark_label(self, mark: Mark, source: str) -> str:
        manner = [
            word for bit, word in ((LEANING, "leaning out"), (BELTED, "strapped in")) if mark.first & bit
        ]
        return ", ".join([f"{'in' if mark.traits is None else 'driving'} {source}"] + manner)


ABOARD: Final = Aboard()
