"""All the steps of a game: the latest in memory, and the rest in its save."""

from pathlib import Path

from engine.combat.state import Event
from solo.saves.records import Card, Step
from solo.saves.save import Save
from solo.stories import Setup


class History:
    """With no save of its own, it keeps one in memory, and writes to that only when it must."""

    def __init__(self, save: Save | None, whole: bool, shelf: dict[str, str]) -> None:
        self.save = save or Save(Path("this game"), in_memory=True)
        self.whole = whole  # every step stays in memory
        self.shelf = shelf  # what has been put on it, and not yet saved
        self.steps: list[Step] = []
        self.saved: list[Step] = []  # as they were when last read or written
        self.card: Card | None = None  # likewise
        self.changed: int | None = None  # the first step that may differ from the save's

    def touch(self) -> None:
        """The last step is about to be run."""
        number = self.steps[-1].number
        self.changed = number if self.changed is None else min(self.changed, number)

    def unsaved(self) -> list[Step]:
        return [] if self.changed is None else self.steps[self.changed - self.steps[0].number :]

    def write(self, setup: Setup, card: Card) -> None:
        self.touch()
        self.save.write(setup, card, self.unsaved(), self.shelf)
        self.shelf.clear()
        self.settle(self.steps if self.whole else self.steps[-1:], card)

    def settle(self, steps: list[Step], card: Card) -> None:
        """The save ends with these."""
        self.steps = steps
        self.saved = [step.copy() for step in steps]
        self.card = card
        self.changed = None

    def events(self, since: int) -> list[Event]:
        since = max(0, since)
        runs = []
        for step in reversed(self.steps):
            runs.append(step.events[max(0, since - step.told) :])
            if step.told <= since:
                break
        else:
            runs.append(self.save.events(since, self.steps[0]))
        return [event for run in reversed(runs) for event in run]
