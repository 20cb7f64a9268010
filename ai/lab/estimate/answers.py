"""What a GM is told: the estimate, narrowed by a few fights, or a simulation where it cannot be trusted."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import accumulate
from math import exp, log

from ai.lab.estimate import doubts, estimate
from ai.lab.estimate.model import COVERAGE, SLACK, Model, logistic, shipped
from ai.lab.findings import Rating, Share
from ai.lab.running import UNWATCHED, Cancelled, Watch, run_trial, run_trials
from ai.lab.study import outcome
from ai.lab.summary import difficulty, rating
from ai.lab.tally import Tally
from ai.lab.trial import Trial
from ai.lab.workers import Workers
from engine.sheets.encounter import Encounter

MODEL, CHECKED, SIMULATION, GUESS = "model", "model and fights", "simulation", "guess"

NARROW_ENOUGH = 0.17  # from one end of the band to the other
MOST_TURNS, MOST_FIGHTS, AT_A_TIME = 1000, 100, 4  # half a second's worth, counted so that a seed repeats
TAILS, TAILS_END = 5, 2.015  # the model's errors are taken as Student's, whose band ends at this
PRECISION, SIMULATED_COVERAGE = 0.05, 0.95
FEWEST_SIMULATED = 20  # fights, however slow
MOST_APPEARANCES = 2400  # combatants times fights; enough for the precision with six


@dataclass(frozen=True)
class Answer:
    method: str
    hero_win: float
    low: float
    high: float
    unlike: list[str]
    tally: Tally | None = None  # of any fights that were played
    partial: bool = False
    trouble: str = ""  # why, if nobody asked it to stop

    @property
    def fights(self) -> int:
        return self.tally.fights if self.tally else 0

    @property
    def coverage(self) -> float:
        """How often the true rate is between `low` and `high`."""
        return SIMULATED_COVERAGE if self.method == SIMULATION else COVERAGE

    @property
    def difficulty(self) -> str:
        draws = round(100 * self.tally.draws / self.tally.fights) if self.tally else 0
        return difficulty(round(100 * self.hero_win), draws, 100)


def guessed(encounter: Encounter) -> Answer:
    """The model's alone, whatever the encounter. Outside its training it can rule nothing out."""
    found = estimate(encounter)
    if found.unlike:
        return Answer(GUESS, found.hero_win, 0.0, 1.0, found.unlike)
    return Answer(MODEL, found.hero_win, found.low, found.high, [])


def updated(odds: float, half_width: float, wins: int, fights: int) -> list[float]:
    """The median and the band of the win rate, by Bayes's rule, from the model's band and these fights."""
    grid = [step / 50 for step in range(-500, 501)]
    logs = [
        wins * each
        - fights * log(1 + exp(each))
        - (TAILS + 1) / 2 * log(1 + ((each - odds) * TAILS_END / half_width) ** 2 / TAILS)
        for each in grid
    ]
    peak = max(logs)
    totals = list(accumulate(exp(each - peak) for each in logs))
    shares = (0.5, (1 - COVERAGE) / 2, (1 + COVERAGE) / 2)
    middle, low, high = (logistic(grid[bisect_left(totals, share * totals[-1])]) for share in shares)
    return [middle, max(0.0, low - SLACK), min(1.0, high + SLACK)]


def checked(
    encounter: Encounter, seed: int, workers: Workers, watch: Watch = UNWATCHED, model: Model | None = None
) -> Answer:
    """For one that is like the training. Fights are played only while the band is wide."""
    model = model or shipped()
    prior = estimate(encounter, model)
    found = Answer(MODEL, prior.hero_win, prior.low, prior.high, [])
    trial, tally = Trial(encounter, seed), Tally()
    while found.high - found.low > NARROW_ENOUGH and tally.turns < MOST_TURNS and tally.fights < MOST_FIGHTS:
        try:
            tally += run_trials([(trial, range(tally.fights, tally.fights + AT_A_TIME))], workers, watch)[0]
        except Cancelled:
            return replace(found, partial=True)
        rate, low, high = updated(
            prior.log_odds, model.half_width(prior.log_odds), tally.hero_wins, tally.fights
        )
        found = Answer(CHECKED, rate, low, high, [], tally)
    return found


def _most_simulated(trial: Trial, encounter: Encounter) -> int:
    """A crowd gets fewer fights and so a wider interval, since an estimate is wanted at once."""
    combatants = sum(entry.count for entry in encounter.entries())
    return max(FEWEST_SIMULATED, 0 if trial.looks_ahead() else MOST_APPEARANCES // combatants)


def answer(encounter: Encounter, seed: int, workers: Workers, watch: Watch = UNWATCHED) -> Answer:
    """A simulation that is cancelled before any fight has ended leaves only the guess."""
    unlike = doubts(encounter)
    if not unlike:
        return checked(encounter, seed, workers, watch)
    trial = Trial(encounter, seed)
    run = run_trial(trial, workers, _most_simulated(trial, encounter), PRECISION, watch)
    tally = run.tally
    if not tally.fights:
        return replace(guessed(encounter), partial=True, trouble=run.trouble)
    low, high = tally.interval()
    return Answer(
        SIMULATION, tally.hero_wins / tally.fights, low, high, unlike, tally, run.partial, run.trouble
    )


def book_rating(encounter: Encounter, found: Answer) -> Rating:
    """Its `verdict` speaks of fights, so it suits only an answer that was simulated."""
    if found.method == SIMULATION and found.tally:
        return rating(encounter, outcome(found.tally))
    win = Share(0, 0, found.hero_win, found.low, found.high)
    loss = Share(0, 0, 1 - found.hero_win, 1 - found.high, 1 - found.low)
    return rating(encounter, replace(outcome(Tally()), fights=1, win=win, loss=loss))
