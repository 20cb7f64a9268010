"""Lethal damage: when it can be dealt, what it adds, and dying (L759-775)."""

from typing import Final

from engine.combat.afflict import give, lift_kind
from engine.combat.conditions import (
    CRITICAL,
    DAZING,
    DEAD,
    DYING,
    INDEFINITE,
    STABLE,
    TREATED,
    Cause,
    in_tree,
)
from engine.combat.decisions import PASS, Roll, ask, plain
from engine.combat.movement import leave
from engine.combat.state import FOUR_COLOR, GRITTY, HEROES, MODERN, NEUTRAL, Combatant, Fight
from engine.combat.strike import Strike
from engine.core.checks import SURVIVAL_CHECK, Check

SPARE: Final = plain(PASS, "Keep it nonlethal")
KILL: Final = plain("lethal", "Strike to kill")
FROM_WOUND: Final = "lethal wound"
FOUR_COLOR_AWARD: Final = 40
MODERN_AWARD: Final = 20
FAILURES_TO_DIE: Final = 3
REPRIEVED: Final = "reprieved in"  # a note of a round in which its check against death is not its to make
SPARED: Final = (
    "spared"  # a note on someone whom the story will not let die, or on a fight, for all its heroes
)


def declare_lethality(strike: Strike) -> None:
    fight = strike.fight
    is_open = strike.open_to_lethal() or strike.fair_game
    if strike.lethal or (fight.lethality == FOUR_COLOR and not is_open):
        return
    if fight.lethality == GRITTY and not strike.attack.controlled:
        return
    if lethal_by_accident(strike):
        strike.lethal = True
        return
    if strike.attacker.side == NEUTRAL or (strike.shielded and strike.target.side == NEUTRAL):
        return
    if ask("lethal", strike.attacker, strike, [SPARE, KILL]) is SPARE:
        return
    strike.lethal = True
    strike.by_choice = True
    strike.forced = not is_open
    fight.tell("lethal", strike.attacker, target=strike.target)
    face_lethal_force(strike)


def face_lethal_force(strike: Strike) -> None:
    """What the target of an attack that was made lethal on purpose is owed."""
    fight = strike.fight
    seat = strike.target.seat
    if strike.fair_game:
        return
    if fight.lethality == MODERN and strike.forced:
        strike.attacker.seat.used_lethal = True
        seat.faced_lethal = True
    elif fight.lethality == FOUR_COLOR and strike.lethal and seat.is_player and not seat.faced_lethal:
        seat.faced_lethal = True
        seat.purse.points += FOUR_COLOR_AWARD
        fight.tell("earns", strike.target, "facing lethal force", FOUR_COLOR_AWARD)


def lethal_by_accident(strike: Strike) -> bool:
    return (
        strike.fight.lethality == MODERN
        and strike.incidental
        and strike.open_to_lethal()
        and strike.force >= 5
        and not strike.attack.controlled
    )


def lethal_force_award(fight: Fight, hero: Combatant) -> int:
    """What a Modern game pays at the end of a scene."""
    earned = fight.lethality == MODERN and hero.seat.faced_lethal and not hero.seat.used_lethal
    return MODERN_AWARD if earned else 0


def roll_again(strike: Strike, first: Roll) -> None:
    """Adds the failure from every further Resistance roll that a low die calls for."""
    natural = first.natural
    while strike.rolls_again(natural):
        again = Roll("lethal", strike.fight, strike.target, strike.resistance_check(0))
        again.throw()
        first.check.added_failure += max(0, again.check.dc - again.total())
        natural = again.natural


def is_spared(fight: Fight, who: Combatant) -> bool:
    return SPARED in who.notes or (who.side == HEROES and SPARED in fight.notes)


def wound(fight: Fight, target: Combatant, failure: int) -> None:
    if failure < 4 and is_spared(fight, target):
        return
    if failure >= 1:
        lift_kind(fight, target, STABLE)
    if failure >= 4:
        die(fight, target)
    elif failure == 3:
        lift_kind(fight, target, DYING)
        give(fight, target, CRITICAL, Cause(FROM_WOUND))
    elif failure == 2 and not target.health.status.has(CRITICAL):
        give(fight, target, DYING, Cause(FROM_WOUND))


def die(fight: Fight, who: Combatant) -> None:
    if is_spared(fight, who):
        _black_out(fight, who)
        return
    give(fight, who, DEAD, Cause(FROM_WOUND, duration=INDEFINITE))
    who.notes["died in"] = fight.round
    leave(fight, who, "dead")


def _black_out(fight: Fight, who: Combatant) -> None:
    lift_kind(fight, who, DYING)
    lift_kind(fight, who, CRITICAL)
    who.death_failures = 0
    cause = Cause(FROM_WOUND)
    cause.forced = True
    fight.tell("spared", who)
    give(fight, who, in_tree(DAZING, 4), cause)


def is_dying(who: Combatant) -> bool:
    status = who.health.status
    return (status.has(CRITICAL) or status.has(DYING)) and not (status.has(TREATED) or status.has(STABLE))


def cling_to_life(fight: Fight, who: Combatant) -> None:
    if not is_dying(who) or who.notes.get(REPRIEVED, -1) == fight.round:
        return
    critical = who.health.status.has(CRITICAL)
    check = Check(
        SURVIVAL_CHECK, who.health.tenacity, 16 + 2 * who.death_checks if critical else 16, who.rank
    )
    check.best = 1
    if critical:
        who.death_checks += 1
    # A zero-degree failure has no consequences (L249).
    if Roll("death", fight, who, check).make() < 0:
        who.death_failures += 1
        if who.death_failures >= FAILURES_TO_DIE:
            die(fight, who)
