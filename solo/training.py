"""`make fit`: learns the position value from self-play, and tests it on builds that it has never seen."""

import json

from joblib import Parallel, delayed

from adventures.matches import KINDS, TRAINING, UNSEEN, mirror_match, mixed_match, plain_match
from ai.lab.learning import SLOPE, calibrated, generations, self_play
from ai.lab.sparring import sparred
from ai.valuation.weights import BY_HAND, FITTED_FILE
from engine.sheets.encounter import Encounter

MIRRORS = {"duels": 40, "teams": 12, "bosses": 8}
MIXED = 40
PLAIN = 240
SPARRING_ROUNDS = 2
FIGHTS = [10, 20]  # of each match, by generation
TEST_FIGHTS = 6


def matches(series: str) -> list[Encounter]:
    """A duel is so short that each counts three times."""
    jobs = [delayed(mirror_match)(kind, number, series) for kind in KINDS for number in range(MIRRORS[kind])]
    found: list[Encounter] = Parallel(-1)(
        jobs + [delayed(mixed_match)(number, series) for number in range(MIXED)]
    )
    return found + 2 * found[: MIRRORS["duels"]]


def main() -> None:
    training = matches(TRAINING)
    values = BY_HAND
    for number, values in enumerate(generations(training, FIGHTS), 1):
        print(f"Generation {number}: {values}", flush=True)
    plain = [plain_match(number, TRAINING) for number in range(PLAIN)]
    for number in range(SPARRING_ROUNDS):
        values = sparred(plain, values, number)
        print(f"Sparring {number + 1}: {values}", flush=True)
    ((slope, _),) = calibrated(self_play(training, values, [values], 3, len(FIGHTS)))
    values |= {SLOPE: slope}
    FITTED_FILE.write_text(json.dumps(values, indent=2) + "\n", encoding="utf-8")
    samples = self_play(matches(UNSEEN), BY_HAND, [BY_HAND, values], TEST_FIGHTS, len(FIGHTS))
    (_, by_hand), (_, fitted) = calibrated(samples)
    print(f"Log loss on {len(samples.won):,} unseen positions: {by_hand:.4f} by hand, {fitted:.4f} fitted.")


if __name__ == "__main__":
    main()
