"""Where a vehicle is, who is in it, and what it lends its driver (L1327-1389)."""

from typing import Final

from engine.combat.conditions import NOBODY, RESTRAINING, in_tree
from engine.combat.field import Spot
from engine.combat.movement import displace, shake_marks
from engine.combat.state import Combatant, Fight, Mark
from engine.core.measures import POUNDS
from engine.core.traits import EXPERTISE, PROWESS, SPEED
from engine.core.words import tidy
from engine.rules.environments.environment import impose
from engine.rules.gear.bodies import boost, gear_of, lent_powers, lent_rules, owner_of, title_deed
from engine.rules.gear.homes import DUAL_SIZE, Gear, written
from engine.rules.gear.training import Proficiency
from engine.rules.maneuvers.loads import weight
from engine.rules.traits.boosts import Boost

ABOARD: Final = "scenery.aboard"
# Notes on a vehicle.
WINDOWS: Final = "windows"  # the index of that object
LOCKED: Final = "locked"
RUNNING: Final = "running"
MOVING: Final = "moving"  # feet, as it last moved. Its mark's `toward` is its heading
DRIVEN: Final = "driven"  # this round, and likewise the next two
EASED: Final = "eased"  # ranks taken off its penalties to Speed
ROUGH: Final = "rough ride"
WEAVING: Final = "weaving"
# Bits in the `first` of an occupant's mark.
LEANING: Final = 1
BELTED: Final = 2

SILL: Final = 0.5  # feet from the cabin to the frame, which is where someone leaning out is
DOORSTEP: Final = 4.0
HAULAGE: Final = {"land": 3, "water": 4, "air": 0, "space": 0, "tunnelling": 3}
OWN_STATS: Final = ["speed", "strength", "resistance"]
# The narrow and the specific proficiencies for each kind (L1331, L3611).
NARROW: Final = {
    "land": "land vehicles,ground vehicles,driving",
    "water": "water vehicles,sea vehicles",
    "air": "air vehicles",
    "space": "space vehicles",
    "tunnelling": "land vehicles,ground vehicles",
}
SPECIFIC: Final = {
    "land": "cars,trucks,tanks",
    "water": "boats,ships,sailboats,motor boats,submarines",
    "air": "planes,jets,helicopters",
    "space": "spaceships,starcruisers",
    "tunnelling": "drills",
}


def terrain(gear: Gear) -> str:
    if gear.terrain:
        return gear.terrain
    return (
        "air"
        if gear.ranks_of("movement.flight")
        else "tunnelling"
        if gear.ranks_of("movement.burrowing")
        else "land"
    )


def cabin(body: Combatant) -> Spot:
    return title_deed(body).spot or body.spot


def in_cabin(body: Combatant, spot: Spot) -> bool:
    return cabin(body).distance(spot) < SILL / 2


def occupants(fight: Fight, body: Combatant) -> list[Combatant]:
    return [who for who in fight.combatants if who.marks and who.mark_of(ABOARD, body.index) is not None]


def driver_of(fight: Fight, body: Combatant) -> Combatant | None:
    index = title_deed(body).second
    return None if index == NOBODY else fight.combatants[index]


def seat_of(body: Combatant, mark: Mark) -> Spot:
    return body.spot if mark.first & LEANING else cabin(body)


def seats(fight: Fight, body: Combatant) -> int:
    return gear_of(fight, body).space(fight.plays(DUAL_SIZE))


def is_cramped(fight: Fight, body: Combatant) -> bool:
    return len(occupants(fight, body)) > seats(fight, body)


def capacity(gear: Gear) -> float:
    """The pounds that it carries at full speed (L1347)."""
    return POUNDS.at(boost(gear, "strength") + HAULAGE[terrain(gear)]) * (
        1.0 + gear.ranks_of("feature.might") / 10
    )


def speed_of(fight: Fight, body: Combatant) -> int:
    gear = gear_of(fight, body)
    pounds = 0.0
    for who in occupants(fight, body):
        pounds += weight(who)
    rank = boost(gear, "speed")
    limit = capacity(gear)
    while pounds > limit:
        limit *= 2
        rank -= 1
    return rank


def driving_skill(who: Combatant, gear: Gear) -> tuple[int, int]:
    """Its Expertise (Vehicles) for this one, and the heroic bonus from a narrow proficiency."""
    kind = terrain(gear)
    ranks = who.skill(EXPERTISE)
    best = (min(0, ranks), 0)
    for rule in who.kit.find(Proficiency):
        for field in [tidy(each) for each in rule.details]:
            narrow = field == "piloting" or field in NARROW[kind].split(",")
            heroic = 10 if field in SPECIFIC[kind].split(",") else 5 if narrow else 0
            found = (ranks - rule.penalty(), heroic)
            if (heroic or field == "vehicles") and (
                found[0] > best[0] or (found[0] == best[0] and heroic > best[1])
            ):
                best = found
    return best[0] - gear.growth(), best[1]


def controls(fight: Fight, body: Combatant, who: Combatant) -> list[str]:
    """As traits to grant: the vehicle's ways of moving in place of the driver's, and all else that it has."""
    owner = owner_of(fight, body)
    gear = gear_of(fight, body)
    own = who.base.blueprint.variant(who.slots, [])
    moving = [
        rule for rule in own.rules if rule.key.startswith("movement.") or rule.key == "feature.swiftness"
    ]
    grants = [f"no {rule.name}" for rule in moving] + lent_powers(owner, gear)
    for rule in lent_rules(owner, gear):
        stays = rule.key.startswith(("feature.", "immunity.")) and rule.key != "feature.swiftness"
        if not stays and not (isinstance(rule, Boost) and rule.trait in OWN_STATS):
            grants.append(written(rule))
    if terrain(gear) in ("air", "space") and not gear.ranks_of("movement.flight"):
        grants.append("Flight")
    faster = max(-50, min(50, speed_of(fight, body) - own.measures[SPEED]))
    clumsier = max(-50, driving_skill(who, gear)[0] - own.skills[PROWESS])
    grants += [f"Speed {faster:+} (true)"] if faster else []
    return grants + ([f"Prowess {clumsier} (true)"] if clumsier < 0 else [])


def refit_all(fight: Fight, body: Combatant) -> None:
    """Catches up with who is aboard, and whether it is running."""
    for who in occupants(fight, body):
        mark = who.mark_of(ABOARD)
        assert mark is not None
        driving = who is driver_of(fight, body) and RUNNING in body.notes
        mark.traits = controls(fight, body, who) if driving else None
        who.refit()
        confined = mark.first & BELTED != 0 or is_cramped(fight, body)
        impose(fight, who, ABOARD, [in_tree(RESTRAINING, 1)] if confined else [])


def park(fight: Fight, body: Combatant, spot: Spot) -> None:
    """Puts the cabin there, with everything that goes with it."""
    spot = fight.field.inside(spot)
    title_deed(body).spot = spot
    body.spot = Spot(spot.x, spot.y + (-SILL if spot.y > 0.0 else SILL), spot.z)
    fight.combatants[body.notes[WINDOWS]].spot = body.spot
    riders = occupants(fight, body)
    for who in riders:
        mark = who.mark_of(ABOARD)
        assert mark is not None
        who.spot = seat_of(body, mark)
    for who in [body] + riders:
        shake_marks(fight, who)


def seat(fight: Fight, body: Combatant, who: Combatant, mark: Mark, drives: bool) -> None:
    mark.size = who.travelled
    who.marks.append(mark)
    if drives:
        title_deed(body).second = who.index
    refit_all(fight, body)
    who.spot = cabin(body)
    shake_marks(fight, who)


def unseat(fight: Fight, body: Combatant, who: Combatant, steps_out: bool) -> None:
    mark = who.mark_of(ABOARD, body.index)
    if mark is None:
        return
    who.marks.remove(mark)
    who.refit()
    impose(fight, who, ABOARD, [])
    if who is driver_of(fight, body):
        title_deed(body).second = NOBODY
    refit_all(fight, body)
    if steps_out and who.present():
        displace(fight, who, fight.field.inside(cabin(body).toward(body.spot, DOORSTEP)))
