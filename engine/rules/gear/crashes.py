"""Difficult driving, losing control and crashing (L1391-1407, L607)."""

from typing import Final

from engine.combat.afflict import give
from engine.combat.conditions import BRUISED, DAZING, FROM_ATTACK, IMPAIRMENT, NOBODY, ROUND, Cause, in_tree
from engine.combat.decisions import Roll
from engine.combat.field import Spot
from engine.combat.modes import NO_NEEDS
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.combat.terrain import aloft, barrier_on, grounded
from engine.core.checks import SKILL_CHECK, Check
from engine.core.traits import EXPERTISE, FORCE, PROWESS
from engine.rules.durations import ONE_ROUND
from engine.rules.environments.hazards import Falling, Slam, drop_rank, slam_rank, suffer
from engine.rules.gear.bodies import gear_of, title_deed
from engine.rules.gear.cabins import (
    ABOARD,
    BELTED,
    MOVING,
    RUNNING,
    cabin,
    driver_of,
    driving_skill,
    is_cramped,
    occupants,
    park,
    refit_all,
    speed_of,
    terrain,
    unseat,
)
from engine.rules.objects.damage import RUINED

CRASH_DC: Final = 16
WIDTH: Final = 3.0  # feet to either side of its path


def driving_check(fight: Fight, body: Combatant, driver: Combatant, dc: int) -> Check:
    skill, heroic = driving_skill(driver, gear_of(fight, body))
    check = Check(SKILL_CHECK, skill, dc, driver.rank)
    check.doomed = driver.health.status.impotent
    check.add_heroic(heroic)
    return check


def drive(fight: Fight, body: Combatant, dc: int) -> int:
    """The degrees of success of whoever is at the controls, or 0."""
    driver = driver_of(fight, body)
    if driver is None or not driver.present() or driver.health.status.stunned:
        return 0
    roll = Roll("driving", fight, driver, driving_check(fight, body, driver, dc))
    roll.skill = EXPERTISE
    return max(0, roll.make())


def jostle(fight: Fight, body: Combatant) -> None:
    """What difficult driving does to the passengers."""
    tier = 1 if is_cramped(fight, body) else 0
    for who in occupants(fight, body):
        mark = who.mark_of(ABOARD)
        if who is driver_of(fight, body) or mark is None or not who.standing():
            continue
        roll = Roll("rough ride", fight, who, who.skill_check(PROWESS, NO_NEEDS, 11 + speed_of(fight, body)))
        roll.skill = PROWESS
        roll.check.worst = -4
        degrees = roll.make()
        if degrees <= 0:
            cause = Cause(ABOARD + " jolt", NOBODY, ROUND)
            give(fight, who, in_tree(DAZING, 2 + tier), cause)
            give(fight, who, in_tree(IMPAIRMENT, 1 + tier), cause)
            ONE_ROUND.start(who, cause)
            if degrees < -1 and not mark.first & BELTED:
                give(fight, who, BRUISED, Cause(FROM_ATTACK), -degrees - 1)


def run_on(fight: Fight, body: Combatant) -> None:
    """Nobody is steering, so it keeps going until it hits something or reaches the edge of the field."""
    start = cabin(body)
    heading = title_deed(body).toward or Spot(1.0, 0.0)
    feet = float(body.notes[MOVING])
    goal = Spot(start.x + heading.x * feet, start.y + heading.y * feet, start.z)
    end = fight.field.inside(goal)
    barrier = barrier_on(fight, start, end)
    end = end if barrier is None else barrier.spot
    struck: Combatant | None = None
    riders = occupants(fight, body)
    for who in fight.combatants:
        if who.present() and who is not body and who not in riders and who.spot.along(start, end) > WIDTH:
            if who.spot.distance(who.spot.nearest_between(start, end)) <= WIDTH:
                struck = who
                end = start.toward(end, who.spot.along(start, end) - WIDTH)
    fight.tell("runs on", body, amount=max(1, round(start.distance(end))))
    if end.distance(goal) > 0.01:
        del body.notes[MOVING]
    park(fight, body, end)
    if struck is not None or barrier is not None:
        hazard = Slam(slam_rank([body.character.stats[FORCE], speed_of(fight, body), body.character.mass]))
        for who in [body] if struck is None else [body, struck]:
            suffer(fight, who, hazard)


def pass_on_slam(fight: Fight, body: Combatant, strike: Strike) -> None:
    roll = strike.resistance_roll
    if strike.attacker.index == NOBODY and strike.attacker.name == Slam.name and strike.failed:
        rank = strike.force if roll is None else min(strike.force, 2 * (roll.check.dc - roll.total()))
        for who in occupants(fight, body):
            suffer(fight, who, Slam(rank))


def break_down(fight: Fight, body: Combatant, force: int) -> None:
    """It has been Wrecked or worse, by an attack of this Force."""
    kind = terrain(gear_of(fight, body))
    start = cabin(body)
    flying = kind == "air" and aloft(fight, start)
    under_way = (
        flying or MOVING in body.notes or (RUNNING in body.notes and driver_of(fight, body) is not None)
    )
    speed = speed_of(fight, body)
    slam = slam_rank([speed, body.character.mass])
    degrees = drive(fight, body, CRASH_DC + force) if under_way else 0
    ruined = body.health.status.has(RUINED) or not body.present()
    stalls = not under_way or (degrees > 0 and not ruined)
    fight.tell("stalls" if stalls else "crashes", body)
    if stalls and flying and drive(fight, body, CRASH_DC + speed) > 0:
        slam //= 2
    eased = 0 if stalls else 2 * degrees
    drift = body.notes.pop(MOVING, 0) >> eased  # each rank of Speed halves it
    body.notes.pop(RUNNING, 0)
    if kind == "space" and not stalls and drift > 0 and body.present():
        body.notes[MOVING] = drift
        refit_all(fight, body)
        return
    if flying:
        park(fight, body, grounded(fight, start))
    for who in occupants(fight, body):
        if flying or (not stalls and kind in ("land", "air")):
            suffer(fight, who, Slam(slam), -eased)
        if flying and not stalls:
            suffer(fight, who, Falling(drop_rank(start.z - cabin(body).z)), -eased)
        unseat(fight, body, who, True)
