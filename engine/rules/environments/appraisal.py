"""What a change of environments would do to a fight, found by trying it on."""

from typing import Final

from engine.combat.conditions import KINDS
from engine.combat.modes import TOTAL
from engine.combat.movement import arm_length, nearest, stride
from engine.combat.prospect import Prospect
from engine.combat.state import NEUTRAL, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import can_target, range_penalty
from engine.core.traits import DEFENSE
from engine.rules.environments.clutter import cover_at_hand
from engine.rules.environments.environment import Environment, Toll
from engine.rules.environments.regions import crossing

ROUNDS: Final = 3.0  # for which a change is reckoned to tell
SLOWEST: Final = 0.1  # feet in a move


def appraise(fight: Fight, zones: list[Mark], prospect: Prospect) -> None:
    """The difference between the fight's own zones and these."""
    present = fight.zones
    changed = [zone for zone in present + zones if (zone in present) != (zone in zones)]
    for who in fight.combatants:
        foe = nearest(who, fight.foes(who)) if who.side != NEUTRAL and who.standing() else None
        if foe is None or not any(crossing(zone, who.spot, foe.spot).share() > 0.0 for zone in changed):
            continue
        before = _reckon(fight, who, foe, prospect, -ROUNDS)
        fight.zones = zones
        after = _reckon(fight, who, foe, prospect, ROUNDS)
        fight.zones = present
        for index in sorted(set(before.chances) | set(after.chances)):
            change = after.chances.get(index, 0.0) - before.chances.get(index, 0.0)
            if change != 0.0:
                prospect.imposes(who, KINDS[index], ROUNDS, change)


def _reckon(fight: Fight, who: Combatant, foe: Combatant, prospect: Prospect, rounds: float) -> Toll:
    toll = Toll()
    for zone in fight.zones:
        rule = zone.rule
        if isinstance(rule, Environment):
            rule.appraise(fight, zone, who, who.spot, toll)
    attacks = who.health.status.attacks
    if not attacks:
        return toll
    # The last of its attacks is a power if it has one, and a ranged one is the most open to weather.
    attack = ([each for each in attacks if each.ranged] or attacks)[-1]
    beside = foe.spot.toward(who.spot, min(arm_length(who), foe.spot.distance(who.spot)))
    origin = who.spot
    if not can_target(fight, who, attack, origin, foe):
        origin = beside
    feet = max(SLOWEST, who.health.speed * toll.speed if toll.speed < 1.0 else stride(fight, who))
    # The first move is free, since an attack can follow it.
    lost = min(ROUNDS, max(0.0, who.spot.distance(origin) / feet - 1.0) / 2)
    if foe.spot.z > who.health.longest_reach(attack.ranged) and not (
        "flight" in toll.grants or who.kit.flies
    ):
        lost = ROUNDS
    strike = Strike(fight, who, foe, attack, origin)
    strike.handicap = max(0, range_penalty(fight, who, attack, origin, foe.spot))
    if strike.concealment != TOTAL and strike.cover != TOTAL:
        prospect.strikes(strike, rounds * (1.0 - lost / ROUNDS))
    prospect.shifts(who, DEFENSE, cover_at_hand(fight, who) * rounds / ROUNDS, ROUNDS)
    return toll
