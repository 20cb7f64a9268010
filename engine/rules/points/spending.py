"""One use of points as others see it, and the kinds of rule that have a part in paying."""

from typing import final

from engine.combat.decisions import Roll
from engine.combat.hooks import Rule
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike


@final
class Spending:
    def __init__(self, fight: Fight, who: Combatant | None, key: str, points: int) -> None:
        self.fight = fight
        self.who = who  # the one who benefits, if anyone does
        self.key = key  # the id of what is bought
        self.points = points
        self.amount = 1  # how much of it: the size of a Bonus, the degrees of a Mitigate
        self.against: Combatant | None = None
        self.defensive = False
        self.strike: Strike | None = None
        self.roll: Roll | None = None
        self.own = True  # the points are the spender's, rather than GM Fiat
        self.provisional = False  # they may yet be refunded
        self.done = False  # it is too late to improve what they bought
        self.augmented = 0  # degrees of luck that improve it
        self.drawn: list[tuple[Mark, int]] = []  # what each Fund paid

    def in_defence(self, strike: Strike) -> None:
        self.against = strike.attacker
        self.defensive = True
        self.strike = strike


def is_repeat(rule: Rule, owner: Combatant) -> bool:
    """Whether it is a second copy of a trait, such as one in an array slot, which adds nothing."""
    for other in owner.kit.rules:
        if other.key == rule.key:
            return other is not rule
    return False


class Fund(Rule):
    """Its marks pay for surges, besides the purse. A mark whose `first` is 0 has nothing left."""

    def holds(self, fight: Fight, who: Combatant, mark: Mark, key: str, active: bool) -> int:
        return mark.first

    def draw(self, fight: Fight, mark: Mark, points: int) -> None:
        """Below 0, it is a refund."""
        mark.first -= points


class Sponsor(Fund):
    """Someone else's points, which are drawn on last."""

    def agrees(self, fight: Fight, who: Combatant, mark: Mark, what: str, points: int, active: bool) -> bool:
        return True


class Benefactor(Rule):
    """Its marks give their holder a defensive surge that it does not pay for."""

    def gives(self, mark: Mark, key: str, strike: Strike) -> int:
        """How much of that surge, if any. It is given by asking."""
        return 0


def given(who: Combatant, key: str, strike: Strike | None) -> int:
    if strike is not None and strike.target is who:
        for mark in who.marks:
            rule = mark.rule
            if isinstance(rule, Benefactor):
                amount = rule.gives(mark, key, strike)
                if amount:
                    return amount
    return 0


class Watcher(Rule):
    """A trait that answers the spending of points."""

    def prevents(self, owner: Combatant, spending: Spending) -> bool:
        return False

    def answer(self, owner: Combatant, spending: Spending) -> None:
        """Called on the first of the owner's Watchers, for them all."""


def prevented(spending: Spending) -> bool:
    target = spending.against
    if target is not None and target.present():
        for rule in target.kit.find(Watcher):
            if rule.prevents(target, spending):
                return True
    return False


def settle(spending: Spending) -> None:
    for who in spending.fight.combatants:
        watchers = who.kit.find(Watcher)
        if watchers and who.present():
            watchers[0].answer(who, spending)
