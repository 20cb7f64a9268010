"""Lengths of time, as they are written and as they are told."""

import re

from engine.core.measures import DAY, HOUR, SECONDS

UNITS = {"second": 1, "minute": 60, "hour": HOUR, "day": DAY, "week": 7 * DAY}
LONGEST = 25  # as a Time rank


def seconds_in(span: str) -> float:
    """A Time rank, or a number and a unit. Raises ValueError."""
    if re.fullmatch(r"-?\d{1,2}", span) and -5 <= int(span) <= LONGEST:
        return SECONDS.at(int(span))
    found = re.fullmatch(rf"(an?|[1-9]\d{{0,3}}) ?({'|'.join(UNITS)})s?", span.lower())
    if found is None:
        raise ValueError(f"'{span}' is not a time. Write '10 minutes', or a Time rank from -5 to {LONGEST}.")
    return (int(found[1]) if found[1].isdigit() else 1) * UNITS[found[2]]


def rank_of(span: str) -> int:
    return SECONDS.rank_of(seconds_in(span))


def spoken(seconds: float) -> str:
    if seconds < 1:
        return "a moment"
    # 90 minutes, and not an hour and a half rounded to two.
    unit = next(
        name
        for name, size in reversed(UNITS.items())
        if seconds >= 3 * size or seconds % size == 0 or size == 1
    )
    count = round(seconds / UNITS[unit])
    return f"{count} {unit}{'' if count == 1 else 's'}"
