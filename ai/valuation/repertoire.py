"""A kit's actions, sorted once into the ones that agents know how to use."""

from typing import final

from engine.combat.conditions import BRUISED, PRONE, RESTRAINING, Kind, in_tree
from engine.combat.hooks import hooked
from engine.combat.kit import Kit
from engine.rules.actions.aid import Aid
from engine.rules.actions.attacks import AttackAction, Charge
from engine.rules.actions.defend import Defend
from engine.rules.actions.stances import StanceAction
from engine.rules.maneuvers.grabbing import Grab
from engine.rules.maneuvers.holds import Disrupt, Escape, LetGo, Unbalance
from engine.rules.maneuvers.manhandling import Manhandling
from engine.rules.maneuvers.moves import Move, Stand, Trip
from engine.rules.points.purse import Errand
from engine.rules.points.surges import ActionSurge, Recover
from engine.rules.traits.advantages import ProneFighting


@final
class Tactic:
    """A maneuver on a foe, and the condition that it leaves."""

    def __init__(self, rule: Manhandling, kind: Kind, count: int) -> None:
        self.rule = rule
        self.kind = kind
        self.count = count


@final
class Repertoire:
    def __init__(self, kit: Kit) -> None:
        self.attack: AttackAction | None = None
        self.charge: Charge | None = None
        self.move: Move | None = None
        self.stand: Stand | None = None
        self.spring: ProneFighting | None = None
        self.escape: Escape | None = None
        self.grab: Grab | None = None
        self.let_go: LetGo | None = None
        self.defend: Defend | None = None
        self.aid: Aid | None = None
        self.stance: StanceAction | None = None
        self.action: ActionSurge | None = None
        self.recover: Recover | None = None
        self.tactics: list[Tactic] = []
        self.errands = kit.find(Errand)
        self.foreseen = hooked(kit.actions, "foresee")
        for rule in kit.actions:
            if not rule.universal and not isinstance(rule, ProneFighting):
                continue
            if isinstance(rule, AttackAction):
                self.attack = rule
            elif isinstance(rule, Charge):
                self.charge = rule
            elif isinstance(rule, Move):
                self.move = rule
            elif isinstance(rule, Stand):
                self.stand = rule
            elif isinstance(rule, ProneFighting):
                self.spring = rule
            elif isinstance(rule, Escape):
                self.escape = rule
            elif isinstance(rule, Grab):
                self.grab = rule
            elif isinstance(rule, LetGo):
                self.let_go = rule
            elif isinstance(rule, Defend):
                self.defend = rule
            elif isinstance(rule, Aid):
                self.aid = rule
            elif isinstance(rule, StanceAction):
                self.stance = rule
            elif isinstance(rule, ActionSurge):
                self.action = rule
            elif isinstance(rule, Recover):
                self.recover = rule
            elif isinstance(rule, Trip):
                self.tactics.append(Tactic(rule, PRONE, 1))
            elif isinstance(rule, Unbalance):
                self.tactics.append(Tactic(rule, in_tree(RESTRAINING, 1), 1))
            elif isinstance(rule, Disrupt):
                self.tactics.append(Tactic(rule, BRUISED, 2))


def repertoire(kit: Kit) -> Repertoire:
    known = kit.memo
    if isinstance(known, Repertoire):
        return known
    made = Repertoire(kit)
    kit.memo = made
    return made
