"""Companions with one list of conditions between them (L3733-3737)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import commit
from engine.combat.conditions import (
    CRITICAL,
    DEAD,
    DYING,
    IMMOBILIZED,
    PRONE,
    STABLE,
    TREATED,
    Condition,
)
from engine.combat.decisions import Roll
from engine.combat.modes import subjects
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.rules.companions.modifiers import Modifier
from engine.rules.companions.ties import BODY, TRACK, mates, tied

ON_THE_BODY: Final = subjects(["material", "positional"])
LETHAL: Final = [DYING, CRITICAL, TREATED, STABLE, DEAD]
BANKED: Final = "recovery banked"  # Recovery Points that wait for the others to match them
SLOWEST: Final = "recovery matched"  # during a Tenacity check: the least that the others have banked


def bodily(held: Condition) -> bool:
    """Whether it belongs to a body rather than to a track."""
    cause = held.cause
    if held.kind in LETHAL or cause.subjects & ON_THE_BODY != 0 or cause.origin.startswith("maneuver."):
        return True
    return not cause.by_attack and (held.kind is PRONE or held.kind is IMMOBILIZED)


def mirror(fight: Fight, owner: Combatant, tie: str) -> None:
    """Gives its conditions of the body, or of the track, to all who share that."""
    for mate in mates(fight, owner, tie):
        shared = [held for held in owner.health.conditions if bodily(held) == (tie == BODY)]
        theirs = mate.health.conditions
        if shared != [held for held in theirs if bodily(held) == (tie == BODY)]:
            log = fight.log
            # What befalls one body, or someone who is not there, is told once.
            fight.log = log if mate.present() and not tied(owner, mate, BODY) else None
            commit(fight, mate, [held for held in theirs if bodily(held) != (tie == BODY)] + shared)
            fight.log = log


def vigour(who: Combatant) -> int:
    """A rough measure of what it has left, in points of stats."""
    health = who.health
    total = health.accuracy + health.defense + health.force + health.resistance + 4 * who.rank
    for held in health.conditions:
        total -= 3 * held.kind.tier * held.kind.tier
    return total - (1000 if health.down else 0)


@final
class SharedConditions(Modifier):
    id: ClassVar[str] = "companion-modifier.shared-conditions"
    name: ClassVar[str] = "Shared Conditions"
    summary: ClassVar[str] = "The companion has another's conditions, for -5 Power Rating."
    ruling: ClassVar[str] = (
        "Each banks the Recovery Points of its own Tenacity checks, and the track recovers by as many as all "
        "have banked. Dying and its kin, and whatever maneuvers do, stay with the one who suffers them."
    )
    tie: ClassVar[str] = TRACK
    rating: ClassVar[int] = -5

    def changed(self, fight: Fight, owner: Combatant, before: list[Condition]) -> None:
        mirror(fight, owner, TRACK)
        if not any(held.cause.by_attack for held in owner.health.conditions):
            owner.notes.pop(BANKED, 0)

    def _caught_too(self, strike: Strike) -> list[Combatant]:
        deed = strike.deed
        if deed is None:
            return []
        target = strike.target
        affected = deed.option.affected()
        later = affected[affected.index(target) + 1 :] if target in affected else []
        whole = strike.attack.subjects & ON_THE_BODY == 0
        return [who for who in later if tied(target, who, TRACK) and (whole or tied(target, who, BODY))]

    def targeted(self, strike: Strike) -> None:
        for mate in self._caught_too(strike):
            assert strike.deed is not None
            other = strike.against(mate)
            strike.deed.spare(mate)
            if other.hit_dc() < strike.hit_dc():
                strike.defense, strike.defense_circumstance = other.defense, other.defense_circumstance
                strike.guard, strike.exposure = other.guard, other.exposure
            if other.resistance_bonus() < strike.resistance_bonus():
                strike.resistance = other.resistance
                strike.resistance_circumstance = other.resistance_circumstance
            strike.vulnerability = max(strike.vulnerability, other.vulnerability)
            strike.untouchable = strike.untouchable and other.untouchable
            strike.immune = strike.immune and other.immune

    def caught(self, strike: Strike) -> None:
        target = strike.target
        if target.notes.get(TRACK, target.index) != target.index and BODY in target.notes:
            strike.weight = 0.0

    def after_roll(self, roll: Roll) -> None:
        who = roll.roller
        others = [mate for mate in mates(roll.fight, who, TRACK) if mate.present()]
        held = [each for each in who.health.conditions if each.cause.by_attack]
        if roll.purpose != "tenacity" or not others or not roll.check.succeeds(roll.natural):
            return
        if BODY in who.notes or not all(bodily(each) for each in held):
            who.notes[SLOWEST] = min([mate.notes.get(BANKED, 0) for mate in others])

    def recovery(self, owner: Combatant, points: int, each_turn: bool) -> int:
        if SLOWEST not in owner.notes:
            return points
        owner.notes[BANKED] = owner.notes.get(BANKED, 0) + points
        owner.notes[SLOWEST] = min(owner.notes[SLOWEST], owner.notes[BANKED])
        return owner.notes[SLOWEST]

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        spent = owner.notes.pop(SLOWEST, 0)
        for who in [owner] + mates(fight, owner, TRACK):
            if BANKED in who.notes:
                who.notes[BANKED] = max(0, who.notes[BANKED] - spent)

    def weathered(self, strike: Strike) -> None:
        target = strike.target
        for mate in mates(strike.fight, target, TRACK):
            if target.pressure > mate.pressure:
                mate.pressure, mate.pressed_by = target.pressure, target.pressed_by
