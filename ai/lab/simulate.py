"""Playing one encounter many times."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from math import sqrt

from ai.agents import AGENTS
from ai.agents.table import AgentTable
from engine.combat.rounds import run
from engine.combat.sieges import casualties
from engine.combat.state import HEROES, VILLAINS
from engine.core.dice import stream
from engine.sheets.encounter import Encounter
from engine.sheets.lineup import Lineup

Z_95 = 1.959964
RARELY = 20_000  # allocations between collections


@dataclass(frozen=True)
class Trial:
    encounter: Encounter
    seed: int
    heroes: str = "utility"
    villains: str = "utility"
    reserve: int = 0


@dataclass
class Tally:
    fights: int = 0
    hero_wins: int = 0
    villain_wins: int = 0
    draws: int = 0
    routs: int = 0  # fights in which someone fled
    casualties: int = 0  # bystanders hurt
    rounds: int = 0
    turns: int = 0
    seconds: float = 0.0

    def interval(self) -> tuple[float, float]:
        """Of the hero win rate."""
        return wilson(self.hero_wins, self.fights)


def wilson(wins: int, fights: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible near 0 and 1."""
    if fights == 0:
        return 0.0, 1.0
    rate = wins / fights
    spread = Z_95**2 / fights
    centre = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


@contextmanager
def few_collections() -> Iterator[None]:
    """Rules and builds are many and long-lived, so the usual collections would be slow and find nothing."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(RARELY)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()


@few_collections()
def play(trial: Trial, numbers: range) -> Tally:
    """Each fight has dice of its own, so how the fights are shared out cannot change the result."""
    lineup = Lineup(trial.encounter, trial.reserve, drama=False)
    agents = [AGENTS[trial.heroes](), AGENTS[trial.villains]()]
    tally = Tally(fights=len(numbers))
    started = time.perf_counter()
    for number in numbers:
        table = AgentTable(agents, stream(trial.seed, "dice", number), stream(trial.seed, "ai", number))
        fight = lineup.fight(table)
        winner = run(fight)
        tally.hero_wins += winner == HEROES
        tally.villain_wins += winner == VILLAINS
        tally.routs += any(who.out == "fled" for who in fight.combatants)
        tally.casualties += len(casualties(fight))
        tally.rounds += fight.round
        tally.turns += fight.turns
    tally.seconds = time.perf_counter() - started
    tally.draws = tally.fights - tally.hero_wins - tally.villain_wins
    return tally


def simulate(trial: Trial, fights: int, jobs: int = 1) -> Tally:
    jobs = min(jobs, fights)
    if jobs == 1:
        return play(trial, range(fights))
    from joblib import Parallel, delayed

    parts: list[Tally] = Parallel(jobs)(delayed(play)(trial, range(job, fights, jobs)) for job in range(jobs))
    total = Tally(*(sum(getattr(part, field.name) for part in parts) for field in fields(Tally)))
    total.seconds = max(part.seconds for part in parts)
    return total
