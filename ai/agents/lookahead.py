"""Look-ahead: the best few options are played out on the real engine, against the enemy as it is seen."""

import math
from typing import Final, final

from ai.agents.table import Agent
from ai.valuation.position import side_worth, win_chance
from ai.valuation.ranking import Scored
from ai.valuation.view import View
from ai.valuation.weights import SCALES
from engine.combat.checkpoint import Checkpoint, copy_of
from engine.combat.decisions import Choice, Option, Roll, Table
from engine.combat.rounds import hand_on, step
from engine.combat.state import UNDECIDED
from engine.combat.turn import Turn
from engine.core.dice import Dice, stream

FACES: Final = 20
BUDGET: Final = 800  # turns played in all the roll-outs of one decision
BATCH: Final = 10  # roll-outs of each candidate, between looks at how they are doing
CANDIDATES: Final = 6
LONGEST: Final = 11  # turns in a roll-out, which is otherwise a round and one more
DOUBT: Final = 0.04  # how far off a score tends to be, as a chance of winning
BEHIND: Final = 1.5  # standard errors, at which a candidate is dropped
DECIDED: Final = 0.03  # with less than this left to win or lose, it does not bother


@final
class Imagination(Table):
    """Each combatant's nth roll of a kind is the same whichever option is tried, so that luck cancels out.

    Over twenty roll-outs, each such roll shows every face once.
    """

    def __init__(self, player: Agent, salt: int) -> None:
        self.player = player
        self.dice = stream(salt, "lookahead")
        self.shuffles: dict[str, list[int]] = {}
        self.counts: dict[str, int] = {}
        self.number = 0

    def begin(self, number: int) -> None:
        self.number = number
        self.counts = {}

    def attentive(self, side: int) -> bool:
        return False

    def choose(self, request: Choice) -> Option:
        return self.player.choose(request, self.dice)

    def roll(self, request: Roll) -> int:
        kind = f"{request.roller.index} {request.purpose}"
        count = self.counts.get(kind, 0)
        self.counts[kind] = count + 1
        key = f"{kind} {count} {self.number // FACES}"
        if key not in self.shuffles:
            self.shuffles[key] = _shuffled(self.dice)
        return self.shuffles[key][self.number % FACES]


def _shuffled(dice: Dice) -> list[int]:
    faces = list(range(1, FACES + 1))
    for at in range(FACES - 1, 0, -1):
        other = dice.roll(at + 1) - 1
        faces[at], faces[other] = faces[other], faces[at]
    return faces


def may_look_ahead(turn: Turn) -> bool:
    """Only between the actions of a turn proper is there nothing half done."""
    fight = turn.fight
    return turn.own and turn.parent is None and fight.reacting == 0 and turn.chooser is turn.actor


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
        noise = (squares - count * mean * mean + 0.01) / count / count
        doubt = DOUBT * DOUBT
        self.edge = (mean * doubt + self.prior * noise) / (doubt + noise)
        self.error = math.sqrt(doubt * noise / (doubt + noise))


def _idea(option: Option) -> str:
    return f"{option.verb} {option.form.name if option.form is not None else option.tag}"


def _shortlist(ranked: list[Scored]) -> list[Scored]:
    """The best of each idea, and a second target for the very best."""
    found: list[Scored] = []
    ideas: list[str] = []
    for scored in ranked:
        idea = _idea(scored.option)
        if len(found) < CANDIDATES and ideas.count(idea) < (2 if idea in ideas[:1] else 1):
            if scored.score > 0.0 or scored.option.price > 0 or len(found) == 0 or found[0].option.price > 0:
                found.append(scored)
                ideas.append(idea)
    return found


def reconsider(
    turn: Turn, ranked: list[Scored], unpruned: list[Scored], player: Agent, salt: int
) -> list[Scored]:
    """Best first, with what was found as one more term. Options that pruning had skipped get their chance."""
    fight = turn.fight
    first = ranked[0]
    if first.character >= first.score > 0.0:
        return ranked  # its mind is made up
    others = [each for each in unpruned if each.option.identity() != first.option.identity()]
    shortlist = _shortlist([first] + others)
    before = Checkpoint(fight)
    view = View(turn)
    chance = win_chance(fight, turn.actor.side)
    # What a unit of score does to that chance.
    rate = SCALES.weights.slope * max(0.02, chance * (1.0 - chance)) / side_worth(fight.foes(turn.actor))
    view.close()
    candidates = [Candidate(each, (each.score - first.score) * rate) for each in shortlist]
    candidates = [each for each in candidates if each.prior > -3 * DOUBT]
    if len(candidates) < 2 or not DECIDED < chance < 1.0 - DECIDED:
        return ranked
    view = View(turn)
    _race(turn, candidates, Imagination(player, salt + fight.turns))
    view.close()
    before.restore()
    legal = {option.identity(): option for option in turn.options()}
    tried: list[Scored] = []
    for candidate in candidates:
        scored = candidate.scored
        scored.lookahead = (candidate.edge - candidate.prior) / rate
        scored.score += scored.lookahead
        if scored.option.identity() in legal:
            scored.option = legal[
                scored.option.identity()
            ]  # the roll-outs have left their marks on the other
            tried.append(scored)
    tried = sorted(tried, key=lambda each: -each.score)
    weighed = [each.option.identity() for each in tried]
    return tried + [each for each in ranked if each.option.identity() not in weighed]


def _race(turn: Turn, candidates: list[Candidate], table: Imagination) -> None:
    """Plays batches of roll-outs, and drops each candidate once it is clearly behind."""
    fight = turn.fight
    fight.table = table
    fight.log = None
    fight.secretive = False
    for who in fight.combatants:
        who.attentive = False
    start = Checkpoint(fight)
    horizon = min(LONGEST, len(fight.order) + 1)
    favourite = candidates[0]
    favourite.error = 0.0
    running = candidates
    left = BUDGET
    while len(running) > 1:
        batch = min(BATCH, left // (horizon + 1) // (len(running) + (0 if favourite in running else 1)))
        if batch < 2:
            return
        for candidate in running if favourite in running else [favourite] + running:
            for _ in range(batch):
                table.begin(len(candidate.results))
                candidate.results.append(_roll_out(turn, candidate.scored.option, horizon))
                start.restore()
                left -= horizon + 1
        for candidate in running:
            if candidate is not favourite:
                candidate.compare(favourite)
        best = max([each.edge for each in running])
        running = [
            each for each in running if each.edge + BEHIND * (each.error or _least_error(running)) >= best
        ]


def _least_error(candidates: list[Candidate]) -> float:
    return min([each.error for each in candidates if each.error > 0.0] or [0.0])


def _roll_out(turn: Turn, option: Option, horizon: int) -> float:
    fight = turn.fight
    if option.rule is not None:
        rest = copy_of(turn)
        rest.take(option)
        rest.play()
    hand_on(fight, turn.actor)
    for _ in range(horizon):
        if fight.winner == UNDECIDED:
            step(fight)
    return win_chance(fight, turn.actor.side)
