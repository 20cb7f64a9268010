"""Who does what about an objective: who goes for the prize, and which enemies matter most."""

from typing import Final

from ai.valuation.morale import is_quitting
from ai.valuation.worth import standing, worth
from engine.combat.field import Spot
from engine.combat.movement import nearest
from engine.combat.objectives import objectives, stake_in, subjects_of
from engine.combat.state import Combatant, Fight, Mark
from engine.core.ranks import MUNDANE
from engine.rules.maneuvers.carrying import Drag
from engine.rules.maneuvers.loads import HEAVY, LIGHT, load_of, weight
from engine.rules.objectives.exits import Getaway, carrier_of
from engine.rules.objectives.getaways import Escaping, Steal
from engine.rules.objectives.rescue import FREEING, Rescue, blocker_of, is_captive
from engine.rules.objectives.stands import Guard

URGENCY: Final = 3.0  # how much more harm to a foe counts, if a whole objective hangs on it
MENACE: Final = 0.25  # of an objective, for a foe who is only about to matter to it
CLOSE_BY: Final = 15.0  # feet


def _knows(who: Combatant, key: str) -> bool:
    temper = who.base.temper
    return temper.likes.get(key, temper.otherwise) > 0.0


def _slowness(who: Combatant, feet: float) -> float:
    """Moves for the trip, counting for more if it is frail, hurt or half-hearted."""
    moves = 1.0 + feet / max(1.0, who.health.speed)
    fitness = (0.5 + 0.5 * worth(who) / standing(who).fresh) * (0.6 if who.rank <= MUNDANE else 1.0)
    return moves / fitness / (0.5 + 0.5 * who.base.temper.objective)


def _quickest(fight: Fight, side: int, prize: Combatant, onward: float, lifting: bool) -> Combatant | None:
    best: Combatant | None = None
    least = 0.0
    for who in fight.sides[side]:
        load = load_of(who, weight(prize)) if lifting else LIGHT
        if not who.standing() or load > HEAVY or not _knows(who, Drag.id if lifting else FREEING.key):
            continue
        slowness = _slowness(who, who.spot.distance(prize.spot) + onward) * (1.0 if load <= LIGHT else 1.5)
        if (best is None or slowness < least) and not is_quitting(fight, who):
            best = who
            least = slowness
    return best


def thief_for(fight: Fight, rule: Steal, zone: Mark) -> Combatant | None:
    """Whoever has the loot for its side, or else is the best placed to get it out."""
    loot = rule.loot(fight, zone)
    carrier = carrier_of(fight, loot)
    if carrier is not None and carrier.side == zone.first:
        return carrier
    return _quickest(fight, zone.first, loot, rule.feet_left(zone, loot.spot), True)


def rescuer_for(fight: Fight, zone: Mark, captive: Combatant) -> Combatant | None:
    """One who is free needs nobody, unless they cannot run."""
    if is_captive(captive):
        return _quickest(fight, zone.first, captive, 0.0, False)
    if carrier_of(fight, captive) is None and (captive.health.down or blocker_of(fight, zone, captive)):
        return _quickest(fight, zone.first, captive, 0.0, True)
    return None


def errand_of(fight: Fight, who: Combatant) -> Spot | None:
    """Where its side's objective needs it to go, if anywhere."""
    for rule, zone in objectives(fight):
        if zone.first != who.side or not isinstance(rule, Getaway):
            continue
        if rule.bound_out(fight, zone, who):
            return rule.exit_from(zone, who.spot)
        if isinstance(rule, Steal) and thief_for(fight, rule, zone) is who:
            return rule.loot(fight, zone).spot
        for captive in rule.waiting(fight, zone) if isinstance(rule, Rescue) else []:
            if rescuer_for(fight, zone, captive) is who:
                return captive.spot
    return None


def _theft(fight: Fight, rule: Steal, zone: Mark, foe: Combatant) -> str:
    loot = rule.loot(fight, zone)
    if carrier_of(fight, loot) is foe:
        return f"{foe.name} has {loot.name}"
    thief = thief_for(fight, rule, zone)
    if thief is foe:
        return f"{foe.name} is after {loot.name}"
    if thief is not None and foe.side != zone.first and foe.spot.distance(thief.spot) <= CLOSE_BY:
        return f"{foe.name} could stop {thief.name}"
    return ""


def _flight(fight: Fight, rule: Escaping, zone: Mark, foe: Combatant) -> str:
    runners = rule.runners(fight, zone)
    if foe.side == zone.first:
        return f"{foe.name} must not get away" if foe in runners else ""
    runner = nearest(foe, runners)
    near = runner is not None and runner.spot.distance(foe.spot) <= CLOSE_BY
    return f"{foe.name} could stop {runner.name}" if runner is not None and near else ""


def _rescue(fight: Fight, rule: Rescue, zone: Mark, foe: Combatant) -> str:
    for who in rule.waiting(fight, zone):
        if carrier_of(fight, who) is foe:
            return f"{foe.name} is carrying {who.name}"
        if foe.side == zone.first and is_captive(who) and rescuer_for(fight, zone, who) is foe:
            return f"{foe.name} means to free {who.name}"
        if not is_captive(who) and blocker_of(fight, zone, who) is foe:
            return f"{foe.name} is standing over {who.name}"
    return ""


def _siege(fight: Fight, rule: Guard, zone: Mark, foe: Combatant) -> str:
    charges = subjects_of(fight, zone)
    if foe.side == zone.first:
        if foe in charges:
            return f"{foe.name} is the one they came for"
        return f"{foe.name} is holding {zone.text}" if foe in rule.inside(fight, zone, foe.side) else ""
    for who in charges:
        if foe.quarry == who.index or foe.spot.distance(who.spot) <= CLOSE_BY:
            return f"{foe.name} threatens {who.name}"
    return f"{foe.name} is inside {zone.text}" if foe in rule.inside(fight, zone, foe.side) else ""


def why_they_matter(fight: Fight, foe: Combatant) -> str:
    """To an objective of either side. Empty if they are just one more enemy."""
    for rule, zone in objectives(fight):
        why = ""
        if isinstance(rule, Steal):
            why = _theft(fight, rule, zone, foe)
        elif isinstance(rule, Escaping):
            why = _flight(fight, rule, zone, foe)
        elif isinstance(rule, Rescue):
            why = _rescue(fight, rule, zone, foe)
        elif isinstance(rule, Guard):
            why = _siege(fight, rule, zone, foe)
        if why:
            return why
    return ""


def urgencies(fight: Fight, who: Combatant) -> dict[int, float]:
    """How much more harm to each foe counts for, by index."""
    found: dict[int, float] = {}
    for foe in fight.foes(who):
        if foe.standing() and why_they_matter(fight, foe):
            found[foe.index] = (
                max(MENACE, stake_in(fight, foe.side, foe)) * URGENCY * who.base.temper.objective
            )
    return found
