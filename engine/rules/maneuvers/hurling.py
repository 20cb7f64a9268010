"""The flight of someone who is launched, and the attack that it can make (L914-916)."""

from typing import Final, final

from engine.combat.afflict import lift_kind
from engine.combat.attack import land
from engine.combat.conditions import DAZING, PRONE, RESTRAINING, TREES, VULNERABILITY, Cause
from engine.combat.field import BESIDE, Spot
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule, hooked
from engine.combat.modes import CONTACT, subjects
from engine.combat.movement import displace
from engine.combat.passage import pass_through
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.combat.terrain import BEARINGS, aloft, barrier_on, floor_under
from engine.core.caches import emptied_by
from engine.core.measures import FEET
from engine.core.traits import DEFENSE, RESISTANCE
from engine.rules.effects.attack import AttackEffect
from engine.rules.maneuvers.catching import CATCH_FORCE, shares, try_to_catch
from engine.rules.maneuvers.contests import is_a_thing, ward
from engine.rules.maneuvers.forcing import trade_wear
from engine.rules.maneuvers.maneuvering import (
    Maneuvering,
)
from engine.rules.maneuvers.manhandling import Manhandling

CLEARANCE: Final = 1.5  # feet
HURLS: Final = [
    ("physical", DAZING, "to Daze"),
    ("positional", VULNERABILITY, "to leave them Vulnerable"),
    ("material", RESTRAINING, "to tangle them"),
]
EXCHANGES: Final = ["maneuver.disarm", "maneuver.disrupt", "maneuver.trip", "maneuver.unbalance"]


def flight_end(fight: Fight, start: Spot, heading: Spot, feet: float) -> Spot:
    """It goes level, and stops at a wall or at the edge of the field."""
    end = fight.field.inside(start.toward(heading.at_height(start.z), feet))
    barrier = barrier_on(fight, start, end)
    return end if barrier is None else barrier.spot


def away_from(origin: Spot, spot: Spot) -> Spot:
    origin = origin.at_height(spot.z)
    return Spot(spot.x + 1.0, spot.y, spot.z) if origin.distance(spot) == 0.0 else spot.toward(origin, -1.0)


def fling(fight: Fight, who: Combatant, end: Spot, rank: int) -> bool:
    """Returns whether it was caught."""
    start = who.spot
    fight.tell("launched", who, amount=round(start.distance(end)))
    for rule in who.kit.rules:
        rule.launched(fight, who)
    catcher, _ = try_to_catch(fight, who, start, end, 1 + 2 * rank, 0.0)
    if catcher is None:
        fly(fight, who, end)
    return catcher is not None


def fly(fight: Fight, who: Combatant, end: Spot) -> None:
    """Through whatever zones are in the way, but clear of what lies on the ground."""
    if fight.zones:
        way = [spot.at_height(spot.z + CLEARANCE) for spot in (who.spot, end)]
        end = pass_through(fight, who, way, end, True)
    displace(fight, who, end)


def steady(action: Maneuvering, who: Combatant) -> None:
    """A Catch undoes what the same action did to its target's footing (L888)."""
    for rule, target in action.done:
        if target is who and rule.key in EXCHANGES and isinstance(rule, Manhandling):
            mark = who.mark_of(rule.key, action.actor.index)
            if mark is not None:
                rule.release(action.fight, who, mark)
            elif rule.key == "maneuver.trip":
                lift_kind(action.fight, who, PRONE)


@final
class Hurling(Rule):
    """Part of the attack. The index of whoever was launched is the amount of its option."""

    def rolled(self, strike: Strike) -> None:
        assert strike.deed is not None and strike.roll is not None
        fight = strike.fight
        missile = fight.combatants[strike.deed.option.amount]
        if strike.degrees <= 0:
            return
        speed = FEET.rank_of(missile.spot.distance(strike.target.spot))
        dc = max(1 + 2 * speed, strike.attacker.health.status.active_dc(strike.roll.total()))
        catcher, catches = try_to_catch(
            fight, missile, missile.spot, strike.target.spot, dc, 1.0, strike.target.side
        )
        if catcher is not None:
            strike.degrees = 0
            strike.deed.spare(missile)
            for who, force in shares(fight, catcher, missile, strike.force - CATCH_FORCE * catches):
                blow = Strike(fight, strike.attacker, who, strike.attack, strike.origin)
                blow.force = force
                blow.degrees = 1
                land(blow)

    def landing(self, strike: Strike, cause: Cause) -> None:
        if strike.failed and not is_a_thing(strike.target):
            trade_wear(strike, None, EXCHANGES)


HURLING: Final = Hurling()
HURLERS_KEPT: Final = 200
_ATTACKS: Final[dict[Form | None, list[Attack]]] = {}
emptied_by(_ATTACKS.clear)


def hurl_attack(which: int, form: Form | None) -> Attack:
    """Always the same one, since odds are kept by attack."""
    attacks = _ATTACKS.get(form)
    if attacks is None:
        if len(_ATTACKS) >= HURLERS_KEPT:
            _ATTACKS.clear()
        attacks = _ATTACKS[form] = [_made(at, form) for at in range(len(HURLS))]
    return attacks[which]


def least_warded(mark: Combatant, actor: Combatant) -> int:
    """Of the sorts of hurl, which differ mostly in the immunities that they meet."""
    best = 0
    least = 0
    for which in range(len(HURLS) if mark.kit.wards else 0):
        against = hurl_attack(which, None).subjects
        bonus = ward(mark, actor, DEFENSE, against) + ward(mark, actor, RESISTANCE, against)
        if which == 0 or bonus < least:
            best = which
            least = bonus
    return best


def _made(which: int, form: Form | None) -> Attack:
    mode, tree, _ = HURLS[which]
    rules: list[Rule] = [HURLING]
    if form is not None:
        rules += hooked(form.rules, "press")
    attack = Attack("Launch", AttackEffect(), subjects(["contact", mode]), rules, CONTACT, TREES[tree])
    attack.ranged = True
    if form is not None:
        attack.degree_size = form.degree_size
        attack.threat = form.threat
    return attack


def nearest_drop(fight: Fight, start: Spot, feet: float) -> Spot | None:
    if start.z < BESIDE or aloft(fight, start):
        return None
    step = 3.0
    while step <= min(feet, 120.0):
        for east, north in BEARINGS:
            heading = Spot(start.x + east, start.y + north, start.z)
            # The floor is quicker to ask about than the walls, and is seldom missing.
            if start.z - floor_under(fight, fight.field.inside(start.toward(heading, step))) >= BESIDE:
                end = flight_end(fight, start, heading, step)
                if end.z - floor_under(fight, end) >= BESIDE:
                    return end
        step += 3.0
    return None
