"""`solo arena`."""

import re
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from math import ceil

from adventures.matches import KINDS, mirror_match
from ai.agents import AGENTS
from ai.lab.arena import Record, bouts
from ai.lab.stagings import STAGINGS
from ai.lab.workers import Workers
from engine.sheets.encounter import Encounter
from engine.sheets.errors import InputError
from engine.sheets.lineup import Lineup
from solo import library
from solo.cli.output import known, print_json, seed_or_new, warn, warn_if_interpreted

SEATS = ["as heroes", "as villains"]
MOST_MATCHES = 100  # of each kind; past that, each is fought more often
BOUTS_A_MATCH = 5  # from each seat
SHARE = 25  # bouts of a named encounter that are one job
Results = dict[str, dict[str, Record]]  # by opponent, then by kind of match or by seat


def arena(
    reference: str | None, agents: str, fights: int, seed: int | None, jobs: int | None, as_json: bool
) -> None:
    first, *others = (known(name, "an agent", AGENTS) for name in re.split(r"[,\s]+", agents.strip(", ")))
    if not others:
        raise InputError("name at least two agents, as in --agents utility,focus.")
    others = list(dict.fromkeys(others))
    seed = seed_or_new(seed)
    work = _on_encounter(reference, fights, seed) if reference else _on_matches(fights, seed)
    tasks = [(make, first, others, dice, numbers) for _, make, dice, numbers in work]
    with Workers(jobs) as workers:
        parts = list(workers.starmap(_play, tasks))
    results: Results = {other: {} for other in others}
    for (kind, *_), part in zip(work, parts, strict=True):
        for other, seats in zip(others, part, strict=True):
            for label, record in zip([kind] * 2 if kind else SEATS, seats, strict=True):
                results[other][label] = results[other].get(label, Record()) + record
    (_print_json if as_json else _print)(first, results, seed)
    warn_if_interpreted()


Work = list[tuple[str, Callable[[], Encounter], int, range]]  # kind, encounter, seed and bouts


def _on_encounter(reference: str, fights: int, seed: int) -> Work:
    encounter = library.encounter(reference)
    for note in encounter.problems():
        warn(note)
    count = ceil(fights / 2)
    share = max(SHARE, ceil(count / 64))
    return [
        ("", encounter.model_copy, seed, range(at, min(count, at + share))) for at in range(0, count, share)
    ]


def _on_matches(fights: int, seed: int) -> Work:
    of_each_kind = ceil(fights / 2 / len(KINDS))
    matches = min(MOST_MATCHES, ceil(of_each_kind / BOUTS_A_MATCH))
    return [
        (kind, partial(mirror_match, kind, number), seed + at, range(number, of_each_kind, matches))
        for at, kind in enumerate(KINDS)
        for number in range(matches)
    ]


def _play(
    make: Callable[[], Encounter], first: str, others: list[str], seed: int, numbers: range
) -> list[list[Record]]:
    STAGINGS.keep_to_budget()
    lineup = Lineup(make(), drama=False)
    return [bouts(lineup, AGENTS[first](), AGENTS[other](), seed, numbers) for other in others]


def _as_data(record: Record) -> dict[str, object]:
    return asdict(record) | {"fights": record.fights, "rate": record.rate, "interval": record.interval()}


def _print_json(first: str, results: Results, seed: int) -> None:
    opponents = {
        other: _as_data(sum(parts.values(), Record())) | {"parts": {k: _as_data(v) for k, v in parts.items()}}
        for other, parts in results.items()
    }
    print_json({"agent": first, "seed": seed, "opponents": opponents})


def _print(first: str, results: Results, seed: int) -> None:
    print(f"The share of decided fights that {first} wins, with its 95% interval. Seed {seed}.")
    for other, parts in results.items():
        print(f"\nAgainst {other}")
        for label, record in (parts | {"in all": sum(parts.values(), Record())}).items():
            low, high = record.interval()
            rate = (
                f"{record.rate:6.1%}  ({low:.1%} to {high:.1%})" if record.wins + record.losses else "  none"
            )
            print(f"  {label:12}{rate:26}{record.fights:8,} fights, {record.draws:,} drawn")
