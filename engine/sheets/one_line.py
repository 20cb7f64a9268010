"""A character known only by its numbers, written on one line: "Ember PL10 8/10/12/10/10"."""

import re

from engine.core.ranks import RANKS
from engine.core.traits import STATS
from engine.sheets.source import complaint

LINE = re.compile(
    rf"(?P<name>.+?) PL ?(?P<pl>[0-9]{{1,3}})(?: (?P<rank>{'|'.join(RANKS)}))?(?: (?P<stats>[-+0-9/ ]+))?",
    re.IGNORECASE,
)
ADVICE = f"give all five stats, as in 'Ember PL10 8/10/12/10/10', in the order {'/'.join(STATS).title()}."


def spelled_out(value: object) -> object:
    """The keys of the sheet that such a line stands for. Anything else is left as it is."""
    match = LINE.fullmatch(" ".join(value.split())) if isinstance(value, str) else None
    if match is None:
        return value
    ranks = (match["stats"] or "").replace("/", " ").split()
    if ranks and len(ranks) != len(STATS):
        raise complaint(ADVICE)
    stats = dict(zip(STATS, ranks, strict=False))
    return {"name": match["name"], "pl": match["pl"], "rank": match["rank"], "stats": stats}
