"""The `utility` agent: it scores its options in one currency and takes the best."""

from typing import final

from ai.agents.table import Agent
from ai.valuation import reactions
from ai.valuation.plans import rank_answers
from ai.valuation.ranking import Ranking, Scored
from ai.valuation.rolls import rank_bonus, rank_reroll
from ai.valuation.turns import rank_turn
from engine.combat.afflict import Wear
from engine.combat.conditions import STACKING
from engine.combat.decisions import Choice, Option
from engine.combat.turn import Turn
from engine.core.dice import Dice


@final
class Utility(Agent):
    def __init__(self, thrift: float = 1.0) -> None:
        self.thrift = thrift  # above 1 when points will still be wanted after this scene

    def choose(self, choice: Choice, dice: Dice) -> Option:
        return self.rank(choice, False, False).best

    def explain(self, choice: Choice, thorough: bool = False) -> list[Scored]:
        """The options that it weighed, best first. Unless `thorough`, the first is what `choose` returns."""
        scored = self.rank(choice, True, thorough).all
        assert scored is not None
        if isinstance(choice, Wear) and len(scored) > 1:
            scored = scored[1:]
        return sorted(scored, key=lambda each: -each.score)

    def rank(self, choice: Choice, keep: bool, thorough: bool) -> Ranking:
        if isinstance(choice, Turn):
            ranking = Ranking(choice, choice.stop(), self.thrift, keep, thorough)
            rank_turn(choice, ranking)
            return ranking
        if isinstance(choice, Wear):
            ranking = Ranking(choice, _first_wear(choice), self.thrift, keep, thorough)
            reactions.rank_wear(choice, ranking)
            return ranking
        ranking = Ranking(choice, choice.options()[0], self.thrift, keep, thorough)
        kind = choice.kind
        strike = choice.strike
        if choice.merits is not None:
            for at, option in enumerate(choice.options()[1:]):
                ranking.add(option, 0.0, 0.0, choice.merits[at + 1] - choice.merits[0])
        elif kind == "bonus":
            rank_bonus(choice, ranking)
        elif kind == "reroll":
            rank_reroll(choice, ranking)
        elif kind == "takedown":
            reactions.rank_takedown(choice, ranking)
        elif strike is None:
            rank_answers(choice, ranking)
        elif kind == "interpose":
            reactions.rank_interpose(choice, strike, ranking)
        elif kind == "trade":
            reactions.rank_trade(choice, strike, ranking)
        elif kind == "brace":
            reactions.rank_brace(choice, strike, ranking)
        elif kind == "negate":
            reactions.rank_negate(choice, strike, ranking)
        elif kind == "mitigate":
            reactions.rank_mitigate(choice, strike, ranking)
        elif kind == "critical":
            reactions.rank_critical(choice, strike, ranking)
        elif kind == "victim":
            reactions.rank_victim(choice, strike, ranking)
        elif kind == "lethal":
            reactions.rank_lethal(choice, strike, ranking)
        elif kind == "forbid":
            reactions.rank_forbid(choice, strike, ranking)
        else:
            rank_answers(choice, ranking)
        return ranking


def _first_wear(choice: Wear) -> Option:
    for kind in STACKING:
        if choice.open_to(kind):
            return choice.option(kind, min(choice.left, choice.most))
    raise AssertionError("more tier 0 conditions than there are kinds")
