"""Options with their scores. The terms that are added up are the ones that explain the choice."""

from typing import Final, final

from ai.valuation.worth import WEIGHTS, profile, standing, worth
from engine.combat.conditions import FATIGUE
from engine.combat.decisions import Choice, Option
from engine.combat.state import Combatant, Fight
from engine.rules.points.purse import EFFORT_POINTS, next_tier
from engine.rules.skills.openings import SURPRISE, has_free_points

EXPIRING: Final = 0.8  # the discount on points that cannot be kept
NEXT_SCENE: Final = 0.05  # of a hero's worth, for carrying Fatigue into it


@final
class Scored:
    def __init__(self, option: Option, harm: float, safety: float, later: float, price: float) -> None:
        self.option = option
        self.harm = harm  # taken from the enemy
        self.safety = safety  # kept from the enemy
        self.later = later  # from the action that it leads to, or leaves room for
        self.price = price
        self.score = harm + safety + later - price


@final
class Ranking:
    """Keeps only the best option, unless told to keep them all. An earlier option wins a tie."""

    def __init__(self, choice: Choice, default: Option, thrift: float, keep: bool, thorough: bool) -> None:
        self.choice = choice
        self.best = default
        self.score = 0.0
        self.thrift = thrift
        self._exchange = 0.0
        self.thorough = thorough  # also score the options that pruning would skip
        self.all: list[Scored] | None = [Scored(default, 0.0, 0.0, 0.0, 0.0)] if keep else None

    def add(
        self, option: Option, harm: float, safety: float = 0.0, later: float = 0.0, price: float = 0.0
    ) -> None:
        if safety != 0.0 or price != 0.0:
            safety *= self.exchange()
            price *= self.exchange()
        score = harm + safety + later - price
        if self.all is not None:
            self.all.append(Scored(option, harm, safety, later, price))
        if score > self.score:
            self.score = score
            self.best = option

    def exchange(self) -> float:
        """What a unit of the chooser's side's worth is worth in the enemy's: fights turn on the ratio."""
        if self._exchange == 0.0:
            fight = self.choice.fight
            chooser = self.choice.chooser
            theirs = _side_worth(fight.foes(chooser))
            ours = _side_worth(fight.friends(chooser))
            self._exchange = max(0.2, min(5.0, theirs / ours)) if theirs > 0.0 and ours > 0.0 else 1.0
        return self._exchange

    def price(self, option: Option) -> float:
        who = self.choice.actor
        if option.price == 0:
            return 0.0
        # Points kept for later scenes lose none of their value just because this one is going well.
        thrift = self.thrift if self.thrift == 1.0 else self.thrift / min(1.0, self.exchange())
        rate = point_price(self.choice.fight, who) * thrift
        if not option.effort:
            return rate * (option.price - EXPIRING * option.spare)
        return rate * max(0, option.price - EFFORT_POINTS) + _effort_price(who) * thrift


def _side_worth(members: list[Combatant]) -> float:
    total = 0.0
    for member in members:
        if member.present():
            total += worth(member)
    return total


def point_price(fight: Fight, who: Combatant) -> float:
    """Points are dear when few are left for each who shares them, and go by the strongest sharer."""
    purse = who.seat.purse
    sharers = 0
    best = standing(who).fresh
    for friend in fight.friends(who):
        if friend.seat.purse is purse and friend.standing():
            fresh = standing(friend).fresh
            best = max(best, fresh)
            if 2 * fresh > best:
                sharers += 1
    if fight.round == 1 and SURPRISE in fight.notes and has_free_points(fight, who):
        return best * WEIGHTS.point_when_rich / 10  # use them or lose them
    plenty = min(1.0, (purse.points - purse.reserve + purse.earmarked) / (40 + 60 * max(1, sharers)))
    return best * (WEIGHTS.point_when_poor + (WEIGHTS.point_when_rich - WEIGHTS.point_when_poor) * plenty)


def _effort_price(who: Combatant) -> float:
    own = profile(who.character)
    return worth(who) * (1.0 - own.keeps[next_tier(who, FATIGUE).index]) + own.fresh * NEXT_SCENE
