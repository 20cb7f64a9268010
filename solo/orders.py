"""Standing orders: which questions the player wants to be asked. None of them ever spends a point unasked."""

from typing import Literal

from pydantic import BaseModel

from ai.agents.utility import Utility
from engine.combat.afflict import kinds_left
from engine.combat.decisions import Choice, Option
from engine.combat.odds import hit_odds
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.surges import mitigated

NEVER = 5  # no hit reaches this tier
DETAILS = {"wear", "trade", "brace", "combine", "victim", "draw", "forbid"}


def tier_reached(strike: Strike, failure: int, combining: bool = True) -> int:
    return max((kind.tier for kind in kinds_left(strike, failure, combining)), default=0)


class Orders(BaseModel, defer_build=True):
    tier: int = 2  # ask about defending only when a hit would reach it
    boosts: Literal["advised", "always", "never"] = "advised"  # all other uses of points
    details: bool = False  # otherwise the hint decides them
    lethal: bool = False
    typed_dice: bool = False

    def answer(self, choice: Choice, adviser: Utility) -> Option | None:
        """What to answer on the player's behalf, or None if they should be asked."""
        if choice.kind in DETAILS:
            return None if self.details else adviser.explain(choice)[0].option
        if self._worth_asking(choice, adviser):
            return None
        return choice.stop() if isinstance(choice, Turn) else choice.options()[0]

    def _worth_asking(self, choice: Choice, adviser: Utility) -> bool:
        strike = choice.strike
        roll = choice.roll
        if choice.kind == "lethal":
            return self.lethal
        if strike is not None:
            if choice.kind == "reroll" and roll is not None and roll.purpose == "resistance":
                return (
                    choice.options()[1].price == 0
                    or tier_reached(strike, -roll.check.result(roll.natural)) >= self.tier
                )
            if choice.kind == "mitigate":
                tier = tier_reached(strike, strike.failure)
                return tier >= self.tier and tier_reached(strike, mitigated(strike.failure, 4), False) < tier
            if choice.kind in ("negate", "interpose"):
                chances = hit_odds(strike, strike.degrees, strike.critical).tiers()
                likely = sum(
                    chance for at, chance in enumerate(chances) if tier_reached(strike, at + 1) >= self.tier
                )
                return likely >= 0.5 or (
                    choice.kind == "interpose" and self.tier < NEVER and _advised(choice, adviser)
                )
        if isinstance(choice, Turn):
            if choice.standards + choice.moves > 0:
                return len(choice.options()) > 1
            if choice.actor.health.down and any(option.verb == "recover" for option in choice.options()):
                return True
        elif choice.kind not in ("bonus", "reroll"):
            return True
        return self.boosts == "always" or (self.boosts == "advised" and _advised(choice, adviser))


def _advised(choice: Choice, adviser: Utility) -> bool:
    return adviser.explain(choice)[0].score > 0
