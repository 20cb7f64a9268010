"""What typed words most likely mean: a linear model over TF-IDF features, which fitting.py makes."""

import json
import math
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from typing import Any

from adventures import CONTENT
from engine.core.words import tidy

MODEL = CONTENT / "approaches.json"
SCALE = 100  # numbers are stored as whole hundredths
LEAST_CONFIDENCE = 0.06
LEAST_FOR_A_GUESS = 0.09  # at a single word that is not in the model
FILLER = {
    "a",
    "an",
    "the",
    "i",
    "ill",
    "im",
    "id",
    "to",
    "and",
    "of",
    "try",
    "just",
    "so",
    "lets",
    "we",
    "ok",
}


def features(text: str) -> list[str]:
    """Words, pairs of words, and runs of letters, which catch other endings and slips of the finger."""
    words = [word for word in re.findall(r"\w+", tidy(text)) if word not in FILLER]
    runs = [
        padded[at : at + size]
        for padded in (f"<{word}>" for word in words)
        for size in (3, 4, 5)
        for at in range(len(padded) - size + 1)
    ]
    return [*(f"={word}" for word in words), *map(" ".join, pairwise(words)), *runs]


@cache
def _model() -> dict[str, Any]:
    model: dict[str, Any] = json.loads(MODEL.read_text(encoding="utf-8"))
    return model


def meanings(text: str) -> list[tuple[str, float]]:
    """Every label with its probability, likeliest first."""
    model = _model()
    known, scores = model["features"], [each / SCALE for each in model["intercepts"]]
    # Unknown features count towards the length, so that nonsense says little about anything.
    values = {
        name: (1 + math.log(count)) * (known[name][0] if name in known else model["rarest"])
        for name, count in Counter(features(text)).items()
    }
    length = math.hypot(*values.values())
    for name, value in values.items():
        weights = iter(known.get(name, [0])[1:])  # a label, its weight, the next label
        for label, weight in zip(weights, weights, strict=True):
            scores[label] += weight / SCALE * value / length
    total = sum(map(math.exp, scores))
    chances = [math.exp(score) / total for score in scores]
    return sorted(zip(model["labels"], chances, strict=True), key=lambda each: -each[1])


def meaning(text: str) -> str:
    """Empty, if the words suggest nothing."""
    label, chance = meanings(text)[0]
    words = [name for name in features(text) if name.startswith("=")]
    guess = len(words) == 1 and words[0] not in _model()["features"]
    return label if chance >= (LEAST_FOR_A_GUESS if guess else LEAST_CONFIDENCE) else ""
