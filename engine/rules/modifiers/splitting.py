"""Extras that share one use of a power among several targets."""

from itertools import combinations
from typing import ClassVar, Final, final

from engine.combat.decisions import Option
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.state import Combatant
from engine.combat.targeting import can_target
from engine.combat.turn import Turn
from engine.rules.modifiers.aiming import CHECKED, add_new, same_use

EVERY_SPLIT_UP_TO: Final = 4  # targets; past that, only the nearest two, three and so on
MOST_TARGETS: Final = 20


def groups(
    turn: Turn, single: Option, origin: Spot, options: list[Option], most: int
) -> list[list[Combatant]]:
    """The groups to share it among. Each comes up once, as it is aimed at one target after another."""
    form = single.form
    target = single.target
    assert form is not None
    if target is None or not can_target(turn.fight, turn.actor, form, origin, target):
        return []
    if single.attack is None:
        # Only the effect knows who could use it, so the group is drawn from those it has offered.
        others: list[Combatant] = []
        for option in options:
            who = option.target
            if option.targets is None and who is not None and who is not target and who not in others:
                if same_use(option, single):
                    others.append(who)
        return [group + [target] for group in _subsets(others, 1, most - 1, EVERY_SPLIT_UP_TO - 1)]
    foes: list[Combatant] = []
    for foe in turn.foes():
        if foe.standing() and turn.may_target(foe) and can_target(turn.fight, turn.actor, form, origin, foe):
            if not foes and foe is not target:
                return []
            foes.append(foe)
    foes.sort(key=lambda foe: origin.distance(foe.spot))
    return _subsets(foes, 2, most, EVERY_SPLIT_UP_TO)


def _subsets(pool: list[Combatant], least: int, most: int, every: int) -> list[list[Combatant]]:
    found: list[list[Combatant]] = []
    for count in range(least, min(len(pool), most) + 1):
        found += (
            [list(group) for group in combinations(pool, count)] if len(pool) <= every else [pool[:count]]
        )
    return found


@final
class Multiattack(Rule):
    id: ClassVar[str] = "extra.multiattack"
    name: ClassVar[str] = "Multiattack"
    summary: ClassVar[str] = "A clean hit is harder to resist; or use it on several targets, at -1 for each."
    cost: ClassVar[int] = 10
    effects: ClassVar[tuple[str, ...]] = CHECKED

    def press(self, degrees: int) -> int:
        if degrees < 2:
            return 0
        return 2 if degrees == 2 else 5

    def aim(self, turn: Turn, single: Option, origin: Spot, options: list[Option]) -> None:
        for group in groups(turn, single, origin, options, MOST_TARGETS):
            option = single.spread(group)
            option.target = group[0]
            option.handicap = len(group)
            if single.attack is not None:
                option.verb = "divide"
                option.amount = len(group)
            add_new(options, option)
