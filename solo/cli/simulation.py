"""`solo sim`."""

import os

from ai.agents import AGENTS
from ai.lab.simulate import Trial, simulate
from engine import COMPILED
from solo import library
from solo.cli.output import known, print_json, seed_or_new, warn

WORTH_MORE_CORES = 6000  # combatants times fights; below this, starting workers costs more than it saves


def sim(
    reference: str,
    fights: int,
    seed: int | None,
    jobs: int | None,
    agents: tuple[str, str],
    reserve: int,
    as_json: bool,
) -> None:
    heroes, villains = (known(agent, "an agent", AGENTS) for agent in agents)
    encounter = library.encounter(reference)
    for note in encounter.missing() + encounter.problems():
        warn(note)
    if jobs is None:
        work = fights * sum(entry.count for entry in encounter.entries()) * (1 if COMPILED else 10)
        jobs = os.cpu_count() or 1 if work >= WORTH_MORE_CORES else 1
    trial = Trial(encounter, seed_or_new(seed), heroes, villains, reserve)
    tally = simulate(trial, fights, jobs)
    low, high = tally.interval()
    if as_json:
        counts = {
            name: getattr(tally, name)
            for name in ("fights", "hero_wins", "villain_wins", "draws", "casualties", "turns", "seconds")
        }
        extras = {
            "interval": [low, high],
            "mean_rounds": tally.rounds / fights,
            "compiled": COMPILED,
            "seed": trial.seed,
        }
        print_json(counts | extras)
        return
    print(f"{encounter.name}: {fights:,} fight{'s' * (fights > 1)}, seed {trial.seed}\n")
    for label, count in (
        ("Heroes win", tally.hero_wins),
        ("Villains win", tally.villain_wins),
        ("Draws", tally.draws),
    ):
        print(f"  {label:12} {count / fights:6.1%}  {'#' * round(40 * count / fights)}".rstrip())
    ours, theirs = encounter.power_values()
    print(f"\nThe heroes' true chance is from {low:.1%} to {high:.1%} (95% interval).")
    print(f"A fight lasts {tally.rounds / fights:.1f} rounds on average.")
    if encounter.bystanders:
        print(f"On average, {tally.casualties / fights:.1f} of the bystanders are hurt.")
    if tally.routs:
        print(f"In {tally.routs / fights:.1%} of them someone fled, having no way to hurt the other side.")
    print(f"By the book, Power Value is {ours:g} for the heroes and {theirs:g} for the villains.")
    spendable = max(0, encounter.hero_points - reserve)
    effort = "and Extra Effort" if encounter.extra_effort else "and no Extra Effort"
    print(f"Heroes: played by the '{heroes}' AI, with {spendable} Hero Points a player {effort}.")
    print(f"Villains: played by the '{villains}' AI, with {encounter.villain_points} Villain Points.")
    if not COMPILED:
        warn("the engine is running interpreted, which is much slower. See docs/architecture.md.")
