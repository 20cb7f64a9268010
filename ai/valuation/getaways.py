"""Stealing, escaping and rescuing, and stopping those who try."""

from typing import Final

from ai.valuation.parts import rescuer_for, thief_for
from ai.valuation.pursuit import Pursuit
from engine.combat.field import BESIDE
from engine.combat.movement import nearest, stride
from engine.combat.objectives import NEEDED, RUN, term
from engine.combat.state import Combatant
from engine.rules.gear.handling import Disarm
from engine.rules.gear.picking import PickUp
from engine.rules.maneuvers.carrying import Drag
from engine.rules.maneuvers.contests import within_arms_reach
from engine.rules.maneuvers.moves import Trip
from engine.rules.objectives.exits import Getaway, carrier_of
from engine.rules.objectives.getaways import IN_HAND, Escaping, Steal
from engine.rules.objectives.rescue import FREED, Freeing, Rescue, blocker_of, is_captive

LEAST_STEP: Final = 0.12  # of an objective, for one whole move, however long the way
HOME: Final = 0.4  # for the move that gets there
CHASE: Final = 0.3  # of a runner's ground, for its pursuer's
SLOWED: Final = 0.6  # moves that a Trip or a Grab costs a runner
GUARDED: Final = 0.15  # of the run: loot that has come this far has been dropped, and is worth taking back


def _per_foot(pursuit: Pursuit, who: Combatant) -> float:
    zone = pursuit.zone
    return max(1.0 / max(60, term(zone, RUN)), LEAST_STEP / max(1.0, who.health.speed)) / term(zone, NEEDED)


def _run(pursuit: Pursuit, rule: Getaway, why: str, keenness: float = 1.0) -> None:
    actor = pursuit.actor
    known = pursuit.outlook.known
    per_foot = _per_foot(pursuit, actor) * keenness
    goal = rule.exit_from(pursuit.zone, actor.spot)
    pursuit.make_for(goal, why, per_foot, HOME * keenness / term(pursuit.zone, NEEDED))
    step = max(per_foot * actor.health.speed, LEAST_STEP * keenness)
    for option in pursuit.offered(known.stand):
        if option.target is None:
            pursuit.add(option, "nobody can run lying down", 1.5 * step)
    for option in pursuit.offered(known.escape):
        if option.target is actor:
            pursuit.add(option, "nobody can run while held", step)


def rank_last_dash(pursuit: Pursuit, rule: Getaway) -> None:
    """Buying one more action, when one more move would get it out."""
    fight, zone, actor = pursuit.fight, pursuit.zone, pursuit.actor
    if not rule.bound_out(fight, zone, actor) or actor.health.status.prone:
        return
    if pursuit.feet(actor.spot, rule.exit_from(zone, actor.spot)) <= stride(fight, actor) + zone.size:
        for option in pursuit.offered(pursuit.outlook.known.action):
            if option.verb in ("move", "standard"):
                pursuit.add(option, "one more move reaches the exit", HOME / term(zone, NEEDED))


def _hinder(pursuit: Pursuit, runner: Combatant, stake: float) -> None:
    """`stake` is the share of the objective that hangs on the runner."""
    actor = pursuit.actor
    if not runner.standing() or not pursuit.outlook.whole.may_target(runner):
        return
    if not within_arms_reach(pursuit.fight, actor, runner):
        if not actor.health.status.shoots or actor.spot.distance(runner.spot) > actor.health.reach(True):
            per_foot = CHASE * stake * _per_foot(pursuit, actor) * term(pursuit.zone, NEEDED)
            pursuit.go_to(runner, f"to cut {runner.name} off", per_foot, stake * LEAST_STEP)
        return
    lost = stake * SLOWED * _per_foot(pursuit, runner) * term(pursuit.zone, NEEDED) * runner.health.speed
    for trip in actor.kit.find(Trip):
        pursuit.add(trip.on(pursuit.turn, runner), f"{runner.name} cannot run lying down", lost)
    grab = pursuit.outlook.known.grab
    if grab is not None and runner.mark_of(grab.key) is None:
        for option in pursuit.offered(grab):
            if option.target is runner and option.verb != "squeeze":
                pursuit.add(option, f"to keep {runner.name} from running", 1.5 * lost)


def _lift(pursuit: Pursuit, load: Combatant, why: str, share: float) -> None:
    """With Pick Up if it is light enough, and otherwise with Drag."""
    kit = pursuit.actor.kit
    for pick_up in kit.find(PickUp):
        for option in pursuit.offered(pick_up):
            if option.amount == load.index and not option.manner:
                pursuit.add(option, why, share)
                return
    for drag in kit.find(Drag):
        for option in pursuit.offered(drag):
            if option.target is load:
                pursuit.add(option, why, share)


def _reach(pursuit: Pursuit, prize: Combatant, why: str) -> bool:
    """Whether it is there already. If not, it weighs going."""
    if within_arms_reach(pursuit.fight, pursuit.actor, prize):
        return True
    # Arriving with an action to spare is nearly as good as having it.
    arrival = 0.8 * IN_HAND if pursuit.outlook.whole.standards > 0 and pursuit.turn.moves > 0 else LEAST_STEP
    pursuit.go_to(prize, why, _per_foot(pursuit, pursuit.actor), arrival)
    return False


def _wrest(pursuit: Pursuit, carrier: Combatant, loot: Combatant, share: float) -> None:
    for disarm in pursuit.actor.kit.find(Disarm):
        for option in pursuit.offered(disarm):
            if option.amount == loot.index and option.tag.startswith("keep"):
                pursuit.add(option, f"to get {loot.name} away from {carrier.name}", share)


def rank_theft(pursuit: Pursuit, rule: Steal) -> None:
    fight, zone, actor = pursuit.fight, pursuit.zone, pursuit.actor
    loot = rule.loot(fight, zone)
    carrier = carrier_of(fight, loot)
    if carrier is not None and carrier.side != actor.side:
        _wrest(pursuit, carrier, loot, IN_HAND + rule.progress(fight, zone) / 2)
        if not pursuit.ours:
            _hinder(pursuit, carrier, 1.0)
        elif thief_for(fight, rule, zone) is actor:
            _reach(pursuit, carrier, f"{carrier.name} has {loot.name}")
    elif pursuit.ours and carrier is actor:
        _run(pursuit, rule, f"to get {loot.name} out")
    elif pursuit.ours and carrier is None and thief_for(fight, rule, zone) is actor:
        if _reach(pursuit, loot, f"{actor.name} is the best placed to get {loot.name}"):
            _lift(pursuit, loot, f"{loot.name} is what they came for", IN_HAND)
    elif not pursuit.ours and carrier is None and rule.way_gone(zone, loot) > GUARDED:
        if nearest(loot, fight.friends(actor)) is actor and _reach(pursuit, loot, f"to get {loot.name} back"):
            _lift(pursuit, loot, f"to keep {loot.name} from them", IN_HAND / 2)


def rank_escape(pursuit: Pursuit, rule: Escaping) -> None:
    fight, zone = pursuit.fight, pursuit.zone
    runners = [who for who in rule.runners(fight, zone) if who.standing()]
    if not pursuit.ours:
        for runner in runners if len(runners) <= 3 else [nearest(pursuit.actor, runners) or runners[0]]:
            _hinder(pursuit, runner, rule.hangs_on(fight, zone, runner))
    elif pursuit.actor in runners:
        wanted = term(zone, NEEDED) - rule.got_out(fight, zone)
        why = "getting out wins the fight" if wanted == 1 else f"{wanted} more must get out"
        _run(pursuit, rule, why, float(min(wanted, 2)))


def rank_rescue(pursuit: Pursuit, rule: Rescue) -> None:
    fight, zone, actor = pursuit.fight, pursuit.zone, pursuit.actor
    each = 1.0 / term(zone, NEEDED)
    for who in rule.waiting(fight, zone):
        carrier = carrier_of(fight, who)
        if not pursuit.ours:
            _recapture(pursuit, who, carrier, each)
        elif carrier is actor:
            _run(pursuit, rule, f"to get {who.name} to safety")
        elif is_captive(who):
            for freeing in actor.kit.find(Freeing):
                for option in pursuit.offered(freeing):
                    if option.target is who:
                        why = f"{who.name} cannot leave until freed"
                        pursuit.add(option, why, FREED * max(each, 0.5) * freeing.chance(actor, option))
            if rescuer_for(fight, zone, who) is actor:
                _reach(pursuit, who, f"{actor.name} is the best placed to free {who.name}")
        elif rescuer_for(fight, zone, who) is actor and _reach(pursuit, who, f"{who.name} needs carrying"):
            _lift(pursuit, who, f"{who.name} cannot get out alone", FREED * each / 2)


def _recapture(pursuit: Pursuit, who: Combatant, carrier: Combatant | None, each: float) -> None:
    actor = pursuit.actor
    if carrier is not None:
        if carrier.side != actor.side:
            _hinder(pursuit, carrier, each)
    elif not is_captive(who) and who.standing() and blocker_of(pursuit.fight, pursuit.zone, who) is None:
        if nearest(who, pursuit.fight.friends(actor)) is actor and actor.spot.distance(who.spot) > BESIDE:
            pursuit.go_to(who, f"to cut {who.name} off", CHASE * _per_foot(pursuit, actor), FREED * each / 2)
