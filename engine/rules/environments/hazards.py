"""Hazards: attacks that the world itself makes, which never miss (L583-607)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give
from engine.combat.attack import land
from engine.combat.character import Character
from engine.combat.conditions import NOBODY, PRONE, Cause
from engine.combat.decisions import FREE, Roll
from engine.combat.deeds import may_react
from engine.combat.forms import Attack
from engine.combat.hooks import TOTAL_WARD, Rule
from engine.combat.modes import PARTIAL, SUBJECTS, needs
from engine.combat.state import MODERN, NEUTRAL, Combatant, Fight, Purse, Seat
from engine.combat.strike import Strike
from engine.core.checks import OTHER_CHECK, Check
from engine.core.measures import FEET
from engine.core.ranks import MUNDANE
from engine.core.traits import FORCE, MEASURES, PROWESS, SKILLS, SPEED, STATS
from engine.rules.notation.powers import build_power, stand_in
from engine.rules.notation.reading import read

IMMEDIATE: Final = "hazard.immediate"
ONSET: Final = "hazard.onset"
CONSTANT: Final = "hazard.constant"

HARMLESS: Final = -6  # a rank at which a hazard does nothing (L890)
LETHAL_FORCE: Final = 5  # in a Modern game (L773)
MITIGATION_DC: Final = 6
SHORTEST_FALL: Final = 6.0  # feet
UNRANKED: Final = 0  # as a character rank, it scales nobody's points

_ATTACKS: Final[dict[str, Attack]] = {}
_FORCES: Final[dict[int, Character]] = {}


def attack_of(name: str, notation: str) -> Attack:
    key = f"{name}: {notation}"
    if key not in _ATTACKS:
        attack = build_power(read(notation)[0], stand_in(), 0, []).whole
        assert isinstance(attack, Attack)
        attack.name = name
        attack.unerring = True
        # A hazard has an attack mode, and no delivery for an immunity to name.
        attack.subjects &= ~SUBJECTS[attack.delivery.name]
        _ATTACKS[key] = attack
    return _ATTACKS[key]


def passing(name: str, rank: int, might: int, near: Combatant) -> Combatant:
    """A force of nature as an attacker. It is in nobody's list, and is gone before it can be answered."""
    if rank not in _FORCES:
        stats = [rank] * len(STATS)
        _FORCES[rank] = Character("", rank, MUNDANE, stats, [0] * len(MEASURES), [0] * len(SKILLS))
    force = Combatant(NOBODY, name, _FORCES[rank], NEUTRAL, Seat(Purse(0), False, False), near.spot)
    force.rank = might
    force.out = "gone"
    return force


class Hazard(Rule):
    """Its ranks are its Force and its rescaled Prowess."""

    timing: ClassVar[str] = IMMEDIATE
    notation: ClassVar[str] = ""
    natural_rank: ClassVar[int] = MUNDANE  # as Mundane immunities see it (L3239)
    usual: ClassVar[int] = 0  # its rank where none is written, if the book gives one

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.title = self.name
        self.written = self.notation
        self.might = self.natural_rank
        self.dodgeable = False
        self.repeats = 0  # rounds for which it goes on once its victim is clear
        self.tosses: list[str] = []

    def played(self, fight: Fight) -> bool:
        return fight.plays(self.key) and fight.plays(self.timing)

    def strike(self, fight: Fight, who: Combatant, rank: int, lethal: bool = False) -> Strike:
        force = passing(self.title, rank, self.might, who)
        strike = Strike(fight, force, who, attack_of(self.title, self.written), who.spot)
        force.rank = UNRANKED
        strike.lethal = strike.lethal or lethal or (fight.lethality == MODERN and rank >= LETHAL_FORCE)
        for rule in who.kit.find(Hardiness):
            rule.endures(self, strike)
        return strike

    def toss(self, fight: Fight, who: Combatant, rank: int) -> None:
        """The maneuvers that come with its attack."""
        if "trip" in self.tosses and not who.health.status.prone and self.overcomes(fight, who, rank):
            give(fight, who, PRONE, Cause("maneuver.trip"))

    def overcomes(self, fight: Fight, who: Combatant, rank: int) -> bool:
        # Maneuvers cause hazards, so they are imported late.
        from engine.rules.maneuvers.maneuvering import POSITIONAL, negating_check

        check = negating_check(who, passing(self.title, rank, self.might, who), POSITIONAL)
        check.advantage = 0
        if who.side == NEUTRAL or check.modifier >= TOTAL_WARD // 2:
            return False
        roll = Roll("footing", fight, who, check)
        roll.skill = PROWESS
        return roll.make() < 0


class Hardiness(Rule):
    """A trait that helps against hazards."""

    def spares(self, hazard: Hazard) -> bool:
        return False

    def endures(self, hazard: Hazard, strike: Strike) -> None:
        """Changes the numbers of its attack."""

    def delay(self, hazard: Hazard) -> int:
        """More rounds of exposure before it begins."""
        return 0


class Gravity(Rule):
    """A zone that may change how hard people land."""

    def weight(self) -> int:
        return 0


def spared(who: Combatant, hazard: Hazard) -> bool:
    return any(rule.spares(hazard) for rule in who.kit.find(Hardiness))


def suffer(fight: Fight, who: Combatant, hazard: Hazard, more: int = 0, lethal: bool = False) -> None:
    """One blow from a hazard, at its rank and so many more."""
    rank = hazard.ranks + more
    if rank <= HARMLESS or not who.present() or not hazard.played(fight):
        return
    fight.tell("hazard", who, f"{hazard.title} {rank}")
    if spared(who, hazard):
        fight.tell("immune", who)
        return
    strike = hazard.strike(fight, who, rank, lethal)
    if strike.untouchable or strike.immune:
        fight.tell("immune", who)
    elif hazard.dodgeable and _dodges(strike, rank):
        return
    else:
        eased = _mitigation(strike) if hazard.timing == IMMEDIATE else 0
        if eased:
            strike = hazard.strike(fight, who, rank - eased, lethal)
        for rule in who.kit.targeted:
            rule.targeted(strike)
        strike.degrees = 0 if strike.untouchable else 1
        land(strike)
    if who.present():
        hazard.toss(fight, who, rank)


def dodging_check(strike: Strike, rank: int) -> Check:
    check = Check(OTHER_CHECK, strike.hit_dc() - 11, 11 + rank, strike.target.rank)
    check.best = 1
    return check


def _dodges(strike: Strike, rank: int) -> bool:
    who = strike.target
    if strike.vulnerability >= 3 or Roll("dodge", strike.fight, who, dodging_check(strike, rank)).make() <= 0:
        return False
    strike.fight.tell("dodges hazard", who, strike.attack.name)
    return True


@final
class MitigateHazard(Rule):
    id: ClassVar[str] = "skill-action.mitigate-hazard"
    name: ClassVar[str] = "Mitigate Hazard"
    summary: ClassVar[str] = "Roll with an Immediate hazard: Prowess against DC 6, for -1 Force per degree."
    ruling: ClassVar[str] = "It costs nothing, so anyone who can react rolls it without being asked."


def _mitigation(strike: Strike) -> int:
    fight = strike.fight
    who = strike.target
    need = needs(PARTIAL, PARTIAL)
    if not fight.plays(MitigateHazard.id) or strike.on_minion() or "object" in who.character.tags:
        return 0
    if not may_react(who, FREE, need, strike.attacker):
        return 0
    roll = Roll("mitigate hazard", fight, who, who.skill_check(PROWESS, need, MITIGATION_DC))
    roll.skill = PROWESS
    roll.optional = True
    degrees = max(0, roll.make())
    if degrees:
        fight.tell("mitigates hazard", who, strike.attack.name, degrees)
    return degrees


@final
class Falling(Hazard):
    id: ClassVar[str] = "hazard.falling"
    name: ClassVar[str] = "Falling"
    summary: ClassVar[str] = "Injury and a Trip, at rank 4 plus 2 per Distance rank of the drop, up to 16."
    ruling: ClassVar[str] = (
        "A drop of less than 6 ft is harmless, and a fall of any height is over at once. "
        "Low and High Gravity move the rank by half their own, and nobody falls in Zero Gravity."
    )
    notation: ClassVar[str] = "Attack (Infuse/Physical; Injury Tree)"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.tosses = ["trip"]


def fall_rank(fight: Fight, who: Combatant, feet: float) -> int:
    if feet < SHORTEST_FALL:
        return HARMLESS
    rank = min(16, 4 + 2 * FEET.rank_of(feet - 0.01))
    rank += who.kit.ranks.get("feature.growth", 0) // 2 - who.kit.ranks.get("feature.shrinking", 0) // 2
    for zone in fight.zones:
        rule = zone.rule
        if isinstance(rule, Gravity) and rule.zone_covers(zone, who.spot):
            rank += rule.weight()
    return rank


def fall(fight: Fight, who: Combatant, feet: float, eased: int = 0) -> None:
    """The landing, for someone who is already on the ground. A Catch eases it."""
    suffer(fight, who, Falling(fall_rank(fight, who, feet)), -eased)


@final
class FallingObject(Hazard):
    id: ClassVar[str] = "hazard.falling-object"
    name: ClassVar[str] = "Falling Object"
    summary: ClassVar[str] = (
        "A Dazing blow that can be dodged, at the thing's Mass rank plus up to 6 for height."
    )
    ruling: ClassVar[str] = "Dodging is a Defense check against 11 + its rank."
    notation: ClassVar[str] = "Attack (Contact/Physical; Dazing Tree)"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.dodgeable = True


def falling_object_rank(mass: int, feet: float) -> int:
    return mass + min(6, FEET.rank_of(feet - 0.01))


def drop_on(fight: Fight, who: Combatant, mass: int, feet: float) -> None:
    """Something of this Mass rank falls so far onto someone."""
    suffer(fight, who, FallingObject(falling_object_rank(mass, feet)))


@final
class Slam(Hazard):
    id: ClassVar[str] = "hazard.slam"
    name: ClassVar[str] = "Slam"
    summary: ClassVar[str] = (
        "An accidental collision Dazes and Injures both parties, by Force, Speed and Mass."
    )
    notation: ClassVar[str] = "Attack (Infuse/Physical; Dazing and Injury trees)"


def slam_rank(numbers: list[int]) -> int:
    """From the Force, Speed and Mass of whoever caused it; head on, from both parties' six."""
    *others, highest = sorted(numbers)
    rank = highest
    for other in others:
        rank += 2 if other == highest else 1 if 2 * other >= highest else 0
    return rank


def momentum(who: Combatant, speed: int) -> list[int]:
    return [who.health.status.stats[FORCE], speed, who.character.mass]


def slam(fight: Fight, mover: Combatant, other: Combatant | None, speed: int, heading: int = 0) -> None:
    """A collision at a Speed rank. The other is still (0), going the same way (1) or coming on (-1)."""
    numbers = momentum(mover, speed)
    theirs = 0 if other is None else other.health.measure(SPEED)
    if other is not None and heading < 0:
        numbers += momentum(other, theirs)
    hazard = Slam(slam_rank(numbers) - (min(speed, theirs) if heading > 0 else 0))
    suffer(fight, mover, hazard)
    if other is not None:
        suffer(fight, other, hazard)
