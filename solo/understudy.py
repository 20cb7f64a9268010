"""The AI standing in for the player, for the rest of a round, a fight or a task."""

from adventures.questions import StoryChoice
from engine.combat.decisions import Choice, Roll
from engine.combat.state import UNDECIDED, VILLAINS, Fight

APPROACH = "approach"  # the kind of a task's main question


def can_stand_in(choice: Choice) -> bool:
    """The story's own choices are always the player's."""
    return choice.kind == APPROACH if isinstance(choice, StoryChoice) else bool(choice.fight.sides[VILLAINS])


class Understudy:
    def __init__(self, one_round: bool) -> None:
        self.one_round = one_round
        self.fight: Fight | None = None  # known from the first question, since the step is run afresh
        self.round = 0

    def takes(self, request: Choice | Roll) -> bool:
        if isinstance(request, Choice) and self.fight is None:
            self.fight, self.round = request.fight, request.fight.round
        fight = self.fight
        if fight is None or (self.one_round and fight.round > max(1, self.round)):
            return False
        if isinstance(request, Roll):
            return request.roller in fight.combatants
        over = fight.winner != UNDECIDED or any(event["kind"] == "task over" for event in fight.log or [])
        return request.fight is fight and not (over and isinstance(request, StoryChoice))
