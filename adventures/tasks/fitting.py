"""`python -m adventures.tasks.fitting` fits the model that matching.py applies, and measures it."""

import json
from pathlib import Path

from adventures.tasks import matching
from engine.rules.scenes.attempts import ACTIONS

PHRASES = Path(__file__).parent / "phrases"
SMALLEST = 0.12  # weight that is kept


def phrases(name: str) -> list[tuple[str, str]]:
    """Each with its label."""
    lines = (PHRASES / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split(": ", 1) for line in lines if not line.startswith("#")]
    return [(text, label) for label, texts in rows for text in texts.split(" | ")]


def fit() -> None:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression

    known = phrases("training")
    texts, labels = zip(
        *known, *((label, label) for label in sorted({each for _, each in known})), strict=True
    )
    vectorizer = TfidfVectorizer(analyzer=matching.features, sublinear_tf=True)
    fitted = LogisticRegression(C=30, class_weight="balanced", max_iter=500)
    fitted.fit(vectorizer.fit_transform(texts), labels)

    def whole(number: float) -> int:
        return round(float(number) * matching.SCALE)

    features = {
        str(name): [whole(idf)]
        + [
            each
            for at, weight in enumerate(weights)
            if abs(weight) >= SMALLEST
            for each in (at, whole(weight))
        ]
        for name, idf, weights in zip(
            vectorizer.get_feature_names_out(), vectorizer.idf_, fitted.coef_.T, strict=True
        )
    }
    model = {
        "labels": list(map(str, fitted.classes_)),
        "intercepts": list(map(whole, fitted.intercept_)),
        "rarest": whole(max(vectorizer.idf_)),
        "features": features,
    }
    matching.MODEL.write_text(json.dumps(model, separators=(",", ":")) + "\n", encoding="utf-8")


def accuracy() -> tuple[float, float, float]:
    """On the held-out phrases: the shares given the right label, the right skill, and no answer."""
    pairs = [(matching.meaning(text), label) for text, label in phrases("held-out")]
    return (
        sum(found == label for found, label in pairs) / len(pairs),
        sum(ACTIONS.get(found, found) == ACTIONS.get(label, label) for found, label in pairs) / len(pairs),
        sum(not found for found, _ in pairs) / len(pairs),
    )


if __name__ == "__main__":
    fit()
    print(f"Fitted on {len(phrases('training'))} phrases. Of {len(phrases('held-out'))} held out:")
    print("{:.0%} have the right label, {:.0%} the right skill, and {:.0%} are refused.".format(*accuracy()))
