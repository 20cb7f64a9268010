"""The AI standing in for the player, for the rest of a round, a fight or a task."""

from adventures.questions import RULING, StoryChoice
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
        if isinstance(request, Roll):
            return self._on_stage() and self.fight is not None and request.roller in self.fight.combatants
        if self.fight is None:
            self.fight, self.round = request.fight, request.fight.round
        theirs = isinstance(request, StoryChoice) and request.kind not in (APPROACH, RULING)
        return request.fight is self.fight and self._on_stage() and not theirs

    def _on_stage(self) -> bool:
        fight = self.fight
        if fight is None or fight.winner != UNDECIDED:
            return False
        return not self.one_round or fight.round <= max(1, self.round)
