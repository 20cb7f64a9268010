"""Look-ahead: the best few options are played out on the real engine, against the enemy as it is seen."""

import math
from typing import Final, final

from ai.agents.imagination import Imagination
from ai.agents.table import Agent
from ai.agents.trail import Trail
from ai.valuation.position import side_worth, win_chance
from ai.valuation.ranking import Scored
from ai.valuation.view import View
from ai.valuation.weights import SCALES
from engine.combat.checkpoint import Checkpoint
from engine.combat.decisions import Choice, Option

BUDGET: Final = 13000  # for one decision, in the units of Imagination.work
BATCH: Final = 10  # roll-outs of each candidate, between looks at how they are doing
CANDIDATES: Final = 6
DOUBT: Final = 0.04  # how far off a score tends to be, as a chance of winning
BEHIND: Final = 1.5  # standard errors, at which a candidate is dropped
TRIFLE: Final = 0.006  # a gain that is not worth more roll-outs to be sure of
DECIDED: Final = 0.03  # with less than this left to win or lose, it does not bother


@final
class Candidate:
    def __init__(self, scored: Scored, prior: float) -> None:
        self.scored = scored
        self.prior = prior  # how much better than the favourite its score says it is, as a chance of winning
        self.results: list[float] = []
        self.edge = prior
        self.error = DOUBT

    def compare(self, favourite: "Candidate") -> None:
        """Weighs what the roll-outs say against what the score said, each by how sure it is."""
        count = len(self.results)
        total = 0.0
        squares = 0.0
        for at in range(count):
            gap = self.results[at] - favourite.results[at]
            total += gap
            squares += gap * gap
        mean = total / count
        # A few roll-outs that happen to agree prove little.
        noise = (squares - count * mean * mean + 0.01 + 0.1 / count / count) / count / count
        doubt = DOUBT * DOUBT
        self.edge = (mean * doubt + self.prior * noise) / (doubt + noise)
        self.error = math.sqrt(doubt * noise / (doubt + noise))


def _idea(option: Option) -> str:
    return f"{option.verb} {option.form.name if option.form is not None else option.tag}"


def _shortlist(ranked: list[Scored], brief: bool) -> list[Scored]:
    """The best of each idea, and a second target for the very best. A brief list is taken whole."""
    found: list[Scored] = []
    ideas: list[str] = []
    for scored in ranked:
        idea = _idea(scored.option)
        if len(found) < CANDIDATES and ideas.count(idea) < (2 if idea in ideas[:1] else 1):
            if (
                brief
                or scored.score > 0.0
                or scored.option.price > 0
                or len(found) == 0
                or found[0].option.price > 0
            ):
                found.append(scored)
                ideas.append(idea)
    return found


def reconsider(
    choice: Choice,
    trail: Trail | None,
    ranked: list[Scored],
    unpruned: list[Scored],
    player: Agent,
    salt: int,
) -> list[Scored]:
    """Best first, with what was found as one more term. Options that pruning had skipped get their chance."""
    fight = choice.fight
    first = ranked[0]
    if first.character >= first.score > 0.0:
        return ranked  # its mind is made up
    others = [each for each in unpruned if each.option.identity() != first.option.identity()]
    shortlist = _shortlist([first] + others, trail is not None)
    with View(choice):
        chance = win_chance(fight, choice.chooser.side)
        foes = side_worth(fight.foes(choice.chooser))
    # What a unit of score does to that chance.
    rate = SCALES.weights.slope * max(0.02, chance * (1.0 - chance)) / foes
    candidates = [Candidate(each, (each.score - first.score) * rate) for each in shortlist]
    candidates = [each for each in candidates if each.prior > -3 * DOUBT]
    if len(candidates) < 2 or not DECIDED < chance < 1.0 - DECIDED:
        return ranked
    before = Checkpoint(fight)
    table = Imagination(choice, trail, player, salt + fight.turns)
    _race(candidates, table)
    before.restore()
    if table.lost:
        return ranked
    # The enemy's guise may have made room for an option that the enemy does not.
    legal = {option.identity(): option for option in choice.options()}
    tried: list[Scored] = []
    for candidate in candidates:
        scored = candidate.scored
        if scored.option.identity() in legal:
            scored.option = legal[scored.option.identity()]
            scored.lookahead = (candidate.edge - candidate.prior) / rate
            scored.score += scored.lookahead
            tried.append(scored)
    tried = sorted(tried, key=lambda each: -each.score)
    weighed = [each.option.identity() for each in tried]
    return tried + [each for each in ranked if each.option.identity() not in weighed]


def _race(candidates: list[Candidate], table: Imagination) -> None:
    """Plays batches of roll-outs, and drops each candidate once it is unlikely to be the best by much."""
    favourite = candidates[0]
    favourite.error = 0.0
    running = candidates
    while len(running) > 1 and table.work < BUDGET:
        for _ in range(BATCH):
            for candidate in running if favourite in running else [favourite] + running:
                candidate.results.append(table.roll_out(candidate.scored.option, len(candidate.results)))
                if table.lost:
                    return
            if table.work >= BUDGET:
                break
        for candidate in running:
            if candidate is not favourite:
                candidate.compare(favourite)
        leader = max(running, key=lambda each: each.edge)
        running = [
            each
            for each in running
            if each is leader or each.edge + BEHIND * max(each.error, leader.error) >= leader.edge + TRIFLE
        ]
