"""The action economy: what a combatant has left to spend, and the loop that spends it (L289-331)."""

from __future__ import annotations

from typing import Final, final

from engine.combat.afflict import give, lift_kind
from engine.combat.conditions import DAZING, TREATED, Cause, in_tree
from engine.combat.decisions import MOVE, PASS, STANDARD, Choice, Option, Roll, plain
from engine.combat.hooks import Rule
from engine.combat.state import Combatant, Fight
from engine.core.checks import SURVIVAL_CHECK, Check

END_TURN: Final = plain(PASS, "End the turn")
HOLD_BACK: Final = plain(PASS, "Nothing more")

OWN_TURN: Final = "turn"
ORDERS: Final = "orders"  # an enemy spends these actions
MORE_MANEUVERS: Final = "maneuver"
FOLLOW_UP: Final = "follow-up"
POUNCE: Final = "pounce"


class Progress:
    """The state of an action that takes several choices to finish."""

    def allows(self, option: Option) -> bool:
        return True


@final
class Turn(Choice):
    """Actions waiting to be spent: a whole turn, or something granted in the middle of one."""

    def __init__(self, kind: str, fight: Fight, actor: Combatant, standards: int, moves: int) -> None:
        super().__init__(kind, fight, actor)
        self.standards = standards
        self.moves = moves
        self.own = kind == OWN_TURN
        self.granted: list[Rule] | None = None  # the only rules that may be used, if not all
        self.only: Combatant | None = None  # the only one who may be targeted
        self.peaceful = False
        self.progress: Progress | None = None
        self.parent: Turn | None = None  # the turn that it interrupts
        self.acted = False
        self.over = False
        self.taken: list[Rule] = []  # so that a free action can be kept to once a turn

    def rules(self) -> list[Rule]:
        return self.actor.kit.actions if self.granted is None else self.granted

    def can(self, action: int, needs: int) -> bool:
        if action == STANDARD and self.standards == 0:
            return False
        if action == MOVE and self.moves + self.standards == 0:
            return False
        return self.actor.health.status.able[needs]

    def foes(self) -> list[Combatant]:
        return self.fight.foes(self.chooser)

    def may_target(self, other: Combatant) -> bool:
        if self.peaceful or other is self.actor or not other.present():
            return False
        return (self.only is None or other is self.only) and other.index != self.actor.forbidden()

    def stop(self) -> Option:
        return END_TURN if self.own else HOLD_BACK

    def allows(self, option: Option) -> bool:
        return self.progress is None or self.progress.allows(option)

    def list_options(self) -> list[Option]:
        options: list[Option] = []
        for rule in self.rules():
            rule.offer(self, options)
        return [self.stop()] + [option for option in options if self.allows(option)]

    def has_options(self) -> bool:
        options: list[Option] = []
        for rule in self.rules():
            rule.offer(self, options)
            if options:
                return True
        return False

    def play(self) -> None:
        while not self.over and self.actor.present():
            self.listed = None
            if self.own and self.acted:
                self.lose_actions()
            if self.standards + self.moves == 0 and not (self.own and self.has_options()):
                return
            option = self.ask()
            if option.rule is None:
                return
            self.take(option)

    def take(self, option: Option) -> None:
        assert option.rule is not None
        if option.action == MOVE and self.moves > 0:
            self.moves -= 1
        elif option.action == MOVE or option.action == STANDARD:
            self.standards -= 1
        else:
            self.taken.append(option.rule)
        option.rule.perform(self, option)
        self.acted = True
        if option.action == STANDARD and self.actor.health.status.held and self.actor.present():
            _strain_wounds(self.fight, self.actor)

    def lose_actions(self) -> None:
        """A condition gained in mid-turn, such as from one's own blast, takes its actions at once."""
        status = self.actor.health.status
        if status.stunned:
            self.standards = 0
            self.moves = 0


def _strain_wounds(fight: Fight, actor: Combatant) -> None:
    lift_kind(fight, actor, TREATED)
    if actor.health.status.injury >= 3:
        check = Check(SURVIVAL_CHECK, actor.health.tenacity, 16, actor.rank)
        check.best = 1
        if Roll("consciousness", fight, actor, check).make() < 0:
            give(fight, actor, in_tree(DAZING, 4), Cause("condition.maimed"))


def attack_on(kind: str, fight: Fight, actor: Combatant, target: Combatant) -> bool:
    """Grants one attack on one target, outside the usual actions. Returns whether it was taken."""
    turn = Turn(kind, fight, actor, 1, 0)
    turn.granted = actor.kit.attack_actions
    turn.only = target
    if turn.has_options():
        turn.play()
    return turn.acted
