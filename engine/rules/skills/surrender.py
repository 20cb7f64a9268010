"""How the two sides compare, and how many degrees of a Manipulate make someone give up (L938-945)."""

from typing import Final, final

from engine.combat.ending import can_answer_next_turn
from engine.combat.modes import NONE
from engine.combat.state import Combatant, Fight
from engine.core.checks import UNLIMITED
from engine.core.ranks import ELITE, MAJOR, power_rating, power_value
from engine.rules.skills.interaction import rank_gap

OUT_OF_IT: Final = 4.0  # tiers of harm, for someone Down or gone
MORE_HURT: Final = 1.5  # tiers a head


def _fit(side: list[Combatant]) -> list[Combatant]:
    return [who for who in side if who.present() and who.health.worst_tier < 3]


def _power(who: Combatant) -> float:
    return power_value(power_rating(who.character.pl, who.rank, who.character.advancements))


def _harm(who: Combatant) -> float:
    if not who.standing():
        return OUT_OF_IT
    return min(OUT_OF_IT, who.health.worst_tier + sum(who.health.stacks) / 4)


def _mean_harm(side: list[Combatant]) -> float:
    total = 0.0
    for who in side:
        total += _harm(who)
    return total / max(1, len(side))


def _total_power(side: list[Combatant]) -> float:
    total = 0.0
    for who in side:
        total += _power(who)
    return total


def strength(side: list[Combatant]) -> float:
    """Its Power Value, less what it has suffered."""
    total = 0.0
    for who in side:
        total += _power(who) * (1.0 - _harm(who) / (OUT_OF_IT + 1)) if who.standing() else 0.0
    return total


def _threatens(fight: Fight, side: list[Combatant], others: list[Combatant]) -> bool:
    return any(can_answer_next_turn(fight, who, other) for who in side for other in others)


def _covered(fight: Fight, side: list[Combatant], others: list[Combatant]) -> bool:
    return all(fight.field.cover_of(who.spot, other.spot) != NONE for who in side for other in others)


def _better_placed(fight: Fight, ours: list[Combatant], theirs: list[Combatant]) -> bool:
    if not _threatens(fight, theirs, ours):
        return _threatens(fight, ours, theirs)
    return _covered(fight, ours, theirs) and not _covered(fight, theirs, ours)


def _just_lost_a_champion(fight: Fight, side: list[Combatant]) -> bool:
    for who in side:
        if who.rank >= ELITE and who.health.down and who.present():
            if who.turns_down <= (0 if who.index in fight.queue else 1):
                return True
    return False


def advantages(fight: Fight, side: int) -> int:
    """How many of the five this side has."""
    everyone, enemies = fight.sides[side], fight.sides[1 - side]
    ours, theirs = _fit(everyone), _fit(enemies)
    if not ours:
        return 0
    held = [
        len(ours) >= 2 * len(theirs),
        _total_power(ours) >= 2 * _total_power(theirs),
        _better_placed(fight, ours, theirs),
        _mean_harm(enemies) >= _mean_harm(everyone) + MORE_HURT,
        _just_lost_a_champion(fight, enemies),
    ]
    return held.count(True)


@final
class UpperHand:
    """Shared by the options of one decision, so that the two sides are compared once."""

    def __init__(self) -> None:
        self.compared = False
        self.lead = 0

    def leverage(self, fight: Fight, actor: Combatant, targets: list[Combatant]) -> int:
        if all(target.rank >= MAJOR or target.side != 1 - actor.side for target in targets):
            return 0
        if not self.compared:
            self.compared = True
            self.lead = advantages(fight, actor.side) - 2 * advantages(fight, 1 - actor.side)
        return self.lead


def leverage(fight: Fight, actor: Combatant, targets: list[Combatant]) -> int:
    """What the state of the fight takes off the degrees needed."""
    return UpperHand().leverage(fight, actor, targets)


def degrees_to_yield(actor: Combatant, target: Combatant, eased: int) -> int:
    if target.rank >= MAJOR or target.side != 1 - actor.side:
        return UNLIMITED
    gap = rank_gap(actor, target)
    return max(1, (3 if gap >= 3 else 5 if gap > 0 else 8 - 2 * gap) - eased)
