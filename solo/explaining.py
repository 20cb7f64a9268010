"""Why the AI would choose what it does: a phrase, the terms that it added up, and the runners-up."""

from typing import Any

from ai.reasons import reason, terms
from ai.valuation.ranking import Scored
from engine.combat.decisions import Choice
from solo.narration import Line

RUNNERS_UP = 3
SCALE = Line("roll", "Scores are gains over doing nothing. A fresh PL 10 hero is worth 100.")

Why = dict[str, Any]  # plain data, which events and saves can hold


def weighed(choice: Choice, scored: Scored) -> Why:
    return {
        "what": scored.option.label(),
        "why": reason(choice, scored),
        "score": round(scored.score, 2),
        "terms": {name: round(value, 2) for name, value in terms(scored).items() if value},
    }


def explained(choice: Choice, ranked: list[Scored], most: int = RUNNERS_UP) -> Why:
    """The first of a ranking, with the next best as its `others`."""
    distinct: dict[str, Scored] = {}
    for scored in ranked:
        if len(distinct) <= most:
            distinct.setdefault(scored.option.label(), scored)
    best, *others = (weighed(choice, scored) for scored in distinct.values())
    return best | {"others": others}


def scores(why: Why) -> str:
    """As in "+4.2: harm +5.0, price -0.8"."""
    parts = ", ".join(f"{name} {value:+.1f}" for name, value in why["terms"].items() if abs(value) >= 0.05)
    total = f"{why['score']:+.1f}" if "score" in why else ""  # format 1 kept only the terms
    return ": ".join(filter(None, [total, parts]))


def why_lines(who: str, why: Why) -> list[Line]:
    lines = [Line("choice", f"{who}: {why['what']} [{scores(why)}]", why["why"])]
    return lines + [Line("roll", f"or {each['what']} [{scores(each)}]") for each in why.get("others", [])]


def latest_reasons(events: list[dict[str, Any]], count: int) -> list[Line]:
    chosen = [event for event in events if "terms" in event][-count:]
    return [line for event in chosen for line in why_lines(event["actor"], event)]
