"""Movement utilities that matter only outside a fight."""

from engine.combat.hooks import MISSING, Rule, RuleError
from engine.combat.senses import SENSE_TYPES
from engine.core.words import tidy


class Trackless(Rule):
    id = "movement.trackless"
    name = "Trackless"
    summary = "You are much harder to track, by one type of sense per rank."
    examples = ("Trackless 2 (Visual, Olfactory)",)
    status = MISSING
    cost = 1
    max_ranks = 0
    takes_details = True
    rank_per_detail = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        for detail in self.details:
            if tidy(detail) not in SENSE_TYPES:
                raise RuleError(
                    f"'{detail}' is not a sense type", detail, [each.title() for each in SENSE_TYPES]
                )
        if self.details and len(self.details) != ranks:
            raise RuleError("name one sense type per rank, as in 'Trackless 2 (Visual, Olfactory)'")
