"""Which Attack powers are worth putting behind an Aid to someone else's attack (L787-789)."""

from typing import Final

from engine.combat.decisions import STANDARD
from engine.combat.forms import Attack
from engine.combat.hooks import Rule
from engine.combat.targeting import can_target
from engine.combat.turn import Turn
from engine.core.traits import ACCURACY

DIVIDING: Final = ("extra.forked", "extra.multiattack", "extra.split")


def can_attack_with(turn: Turn, attack: Attack) -> bool:
    actor = turn.actor
    if attack.ready(actor):
        for foe in turn.foes():
            if (
                foe.standing()
                and turn.may_target(foe)
                and can_target(turn.fight, actor, attack, actor.spot, foe)
            ):
                return True
    return False


def dividers(attack: Attack) -> list[Rule]:
    return [rule for rule in attack.aims if rule.key in DIVIDING]


def improves_aid(attack: Attack, trait: int) -> bool:
    """Whether it does more for one ally than the bare action would."""
    if (attack.accuracy if trait == ACCURACY else attack.force) > 0 or attack.action < STANDARD:
        return True
    return len(attack.before_roll) > 0 or attack.longer > 0 or attack.ranks("extra.immediate") > 0
