"""Play with no script."""

from adventures.questions import Offer
from adventures.stage import Stage


def improvise(stage: Stage) -> bool:
    """One step. Returns whether the player has moved on. A detour that it adds is played at once."""
    return stage.pick("What now?", [Offer("Move on", True)], "free", main=True)
