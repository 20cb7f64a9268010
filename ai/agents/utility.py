"""The `utility` agent: it scores its options in one currency and takes the best."""

from typing import Final, final

from ai.agents.lookahead import reconsider
from ai.agents.table import Agent, WatchedTable
from ai.agents.trail import Trail, between_actions
from ai.valuation.questions import default_answer, is_moot, rank_question
from ai.valuation.ranking import WHIMS, Ranking, Scored
from ai.valuation.turns import is_spent, rank_turn, would_idle
from ai.valuation.view import View
from ai.valuation.weights import FITTED, SCALES, Weights
from engine.combat.afflict import Wear
from engine.combat.decisions import Choice, Option
from engine.combat.state import Combatant, Fight
from engine.combat.temper import RUTHLESS
from engine.combat.turn import Turn
from engine.core.dice import Dice
from engine.core.ranks import ELITE

RETRACED: Final = ["bonus", "critical", "interpose", "mitigate", "negate", "reroll"]


@final
class Utility(Agent):
    """The AI's dice are read but never rolled, so thinking twice gives the same answer."""

    def __init__(self, thrift: float = 1.0, weights: Weights = FITTED, searches: bool = False) -> None:
        self.thrift = thrift  # above 1 when points will still be wanted after this scene
        self.weights = weights
        self.searches = searches  # for every Elite or better, rather than only for the ruthless
        self.imagining = False  # it is playing a roll-out

    def choose(self, choice: Choice, dice: Dice) -> Option:
        SCALES.weights = self.weights
        if isinstance(choice, Turn):
            if is_spent(choice):
                return choice.stop()
        elif is_moot(choice):
            return choice.options()[0]
        if self._looks_ahead(choice):
            return self.explain(choice, False, dice)[0].option
        return self.rank(choice, False, False, dice.a).best

    def explain(self, choice: Choice, thorough: bool = False, dice: Dice | None = None) -> list[Scored]:
        """The options that it weighed, best first. Unless `thorough`, the first is what `choose` returns."""
        salt = 0 if dice is None else dice.a
        scored = self.rank(choice, True, thorough, salt).all
        assert scored is not None
        if isinstance(choice, Wear) and len(scored) > 1:
            scored = scored[1:]
        scored = sorted(scored, key=lambda each: -each.score)
        if not thorough and self._looks_ahead(choice):
            player = Utility(self.thrift, self.weights)
            player.imagining = True
            scored = reconsider(
                choice, _trail_to(choice), scored, self.explain(choice, True, dice), player, salt
            )
        return scored

    def looks_ahead_in(self, fight: Fight) -> bool:
        return any(self._is_keen(who) for who in fight.combatants)

    def _is_keen(self, who: Combatant) -> bool:
        return who.base.tactics == RUTHLESS or (self.searches and who.rank >= ELITE)

    def _looks_ahead(self, choice: Choice) -> bool:
        if self.imagining or not self._is_keen(choice.chooser):
            return False
        return between_actions(choice) or (_trail_to(choice) is not None and not is_moot(choice))

    def rank(self, choice: Choice, keep: bool, thorough: bool, salt: int) -> Ranking:
        SCALES.weights = self.weights
        refused: list[str] | None = None
        while True:
            view = View(choice)
            ranking = Ranking(choice, default_answer(choice), keep, thorough)
            ranking.thrift = self.thrift
            ranking.hasty = self.imagining
            ranking.refused = refused
            if ranking.error > 0.0:
                ranking.whim = (salt + 31 * choice.fight.turns + 7 * choice.actor.index) % WHIMS
            if isinstance(choice, Turn):
                rank_turn(choice, ranking)
            else:
                rank_question(choice, ranking)
            view.close()
            if not thorough and isinstance(choice, Turn) and would_idle(choice, ranking):
                thorough = True
                continue
            if view.worn is None or not isinstance(choice, Turn) or _stands(choice, ranking):
                return ranking
            refused = (refused or []) + [ranking.best.identity()]


def _trail_to(choice: Choice) -> Trail | None:
    """For a question in the middle of an action, if it is of a kind that is worth retracing."""
    table = choice.fight.table
    if choice.kind in RETRACED and isinstance(table, WatchedTable) and table.witness is not None:
        return table.witness.trail
    return None


def _stands(turn: Turn, ranking: Ranking) -> bool:
    """Whether the best option is open to it, the enemy being what it is. If so, it becomes the real one."""
    best = ranking.best
    form = best.attack
    # An area is listed by who is at its centre if that matters to them, which the guise may not have shown.
    centred = form is not None and best.spot is not None and _minds_centre(best)
    rule = best.rule if centred or (form is not None and len(form.screens) > 0) else ranking.offered_by
    if rule is None:
        return best.rule is None or turn.allows(best)
    options: list[Option] = []
    rule.offer(turn, options)
    for option in options:
        same = option.verb == best.verb and option.identity() == best.identity()
        if centred and option.form is form and option.target is best.target:
            same = same or (option.targets == best.targets and option.manner == best.manner)
        if same and turn.allows(option):
            ranking.best = option
            for scored in ranking.all or []:
                if scored.option is best:
                    scored.option = option
            return True
    return False


def _minds_centre(option: Option) -> bool:
    return option.target is not None and len(option.target.kit.caught) > 0
