"""The way back to a question in the middle of an action, which look-ahead cannot simply be restarted from."""

from typing import final

from engine.combat.checkpoint import Checkpoint, copy_of, copy_of_option
from engine.combat.decisions import Choice, Option
from engine.combat.turn import Turn


def between_actions(choice: Choice) -> bool:
    """Only between the actions of a turn proper is there nothing half done."""
    if not isinstance(choice, Turn) or not choice.own or choice.parent is not None:
        return False
    return choice.fight.reacting == 0 and choice.chooser is choice.actor


@final
class Trail:
    """The fight as the action under way began, and every answer and die since."""

    def __init__(self, turn: Turn, option: Option) -> None:
        self.start = Checkpoint(turn.fight)
        self.turn = copy_of(turn)
        self.option = copy_of_option(option)
        self.answers: list[str] = []
        self.faces: list[int] = []


@final
class Witness:
    """A table shows it all that happens, for as long as someone in the fight looks ahead."""

    def __init__(self) -> None:
        self.trail: Trail | None = None

    def chose(self, choice: Choice, option: Option) -> None:
        if isinstance(choice, Turn) and between_actions(choice):
            self.trail = Trail(choice, option)
        elif self.trail is not None:
            self.trail.answers.append(option.identity())

    def rolled(self, face: int) -> None:
        if self.trail is not None:
            self.trail.faces.append(face)
