"""Runs a story forward from a snapshot, which is all that undo and saving need, and saves it as it goes."""

import gc
from contextlib import nullcontext, suppress
from functools import cache
from typing import Any, ClassVar

from adventures.director import Director
from adventures.interlude import Plan
from engine.combat.decisions import Choice, Roll
from engine.combat.state import Event
from engine.core.dice import Dice
from solo.orders import Orders
from solo.saves import Card, Save, SaveError, Step
from solo.saves.file import distrusting
from solo.saves.history import History
from solo.stories import Setup, Story, adventure_of, cast_of, whereabouts
from solo.table import DIE, Diverged, GameTable, Pause

REPLAY_FAILED = "The saved answers for this turn no longer fit the rules, so the turn starts again."
GO_ON = "go on"  # as the question at the end of an adventure
AUTO_STEPS = 25  # the most that the AI plays between two writes
LOOSE_STEPS = 500  # likewise, for a game with no save


class Runner:
    keeps_every_step: ClassVar[bool] = False

    def __init__(self, setup: Setup, save: Save | None = None, auto: bool = False) -> None:
        self.setup = setup
        self.save = save
        self.table, self.story = self._lay_out()
        self.table.auto = auto
        self.history = History(save, self.keeps_every_step, {})
        if isinstance(self.story, Director):
            self.history.shelf = self.story.shelf.texts
            self.story.shelf.texts.archive = self.history.save.shelved
        self.history.steps = [Step(self._snapshot())]
        self.request: Choice | Roll | None = None
        self.notices: list[str] = []
        self.resumed = False
        self.retell_from = 0  # the first event of the step that the player last went back to

    @property
    def orders(self) -> Orders:
        return self.table.orders

    @property
    def steps(self) -> list[Step]:
        """The latest. Earlier ones are in the save."""
        return self.history.steps

    # Running

    def _awaited(self) -> str:
        request = self.request
        return "" if request is None else DIE if isinstance(request, Roll) else request.kind

    def _lay_out(self) -> tuple[GameTable, Story]:
        table = GameTable(self.setup.seed)
        return table, self.setup.story(table)

    def _snapshot(self) -> dict[str, Any]:
        streams = {owner: dice.state() for owner, dice in self.table.streams.items()}
        return {"story": self.story.dump(), "streams": streams}

    def _restore(self) -> None:
        snapshot = self.steps[-1].snapshot
        assert snapshot is not None
        self.story.load(snapshot["story"])
        self.table.streams = {owner: Dice(state) for owner, state in snapshot["streams"].items()}

    def _run(self) -> None:
        request = self.request
        try:
            self._advance()
            if self.save is not None:
                self._write()
        except SaveError:
            self._roll_back(request)
            raise

    def _advance(self) -> None:
        self.history.touch()
        self.request = None
        with nullcontext() if self.save is None else distrusting(self.save.file):
            self._restore()
        while self.request is None and (not self.story.finished or _goes_on(self.steps[-1])):
            step = self.steps[-1]
            self._play(step)
            if self.request is None and self._is_due(step):
                self._write()
        self.table.insists = ""

    def _is_due(self, played: Step) -> bool:
        """Whether to write without waiting for a question."""
        unsaved = self.steps[-1].number - (self.history.changed or 0)
        if self.save is None:
            return unsaved >= LOOSE_STEPS
        return self.table.auto and (bool(played.opens) or unsaved >= AUTO_STEPS)

    def _play(self, step: Step) -> None:
        table, story = self.table, self.story
        step.events = []
        table.begin(step.answers, step.events)
        table.adviser.thrift = story.thrift()
        self.history.touch()
        try:
            if isinstance(story, Director) and _goes_on(step):
                story.stage.log, story.stage.oracle = table.log, table.streams["oracle"]
                story.go_on(story.shelf.get(step.answers[0].value, Plan))
            else:
                story.step(table.log, table.streams["oracle"])
        except Pause as pause:
            self.request = pause.request
            _settle_in()
        except Diverged:
            self.notices.append(REPLAY_FAILED)
            step.answers = []
            table.insists = ""
            self._restore()
            return
        table.insists = ""
        step.opens = next((str(each["what"]) for each in step.events if _opens_scene(each)), step.opens)
        if self.request is None:
            self.steps.append(self._next_step())
            if not (step.is_answered or step.is_ruled or step.opens):
                step.snapshot = None
                step.answers = []

    def _next_step(self) -> Step:
        return self.steps[-1].followed_by(self._snapshot(), adventure_of(self.story))

    # Saving

    def _write(self) -> None:
        card = Card(
            title=self.setup.name,
            command=self.setup.command,
            heroes=cast_of(self.story) or self.setup.heroes(),
            where=whereabouts(self.story, self.steps[-1].tally().scene),
            finished=self.story.finished,
            orders=self.orders,
            waiting=self._awaited(),
        )
        self.history.write(self.setup, card)

    def _kept(self) -> Save:
        """The save, with every step in it."""
        if self.history.changed is not None:
            self._write()
        return self.history.save

    def _marked(self, mark: str, count: int | None) -> list[Step]:
        return self._kept().marked(mark, count, self.steps[-1].number)

    def _take_up(self, save: Save) -> None:
        """Writes nothing unless the game has moved, or the save is in an older format."""
        history, card = self.history, save.card()
        if old := save.migrated():
            history.steps, history.changed = old[0], 0
            history.shelf.update(old[1])
        else:
            history.settle(save.latest() if history.whole else save.latest(1), card)
        self.resumed = True
        self.table.orders = card.orders
        self.table.insists = "" if self.table.auto else card.waiting
        self._advance()
        if history.steps != history.saved:
            self._write()
        history.changed = None

    def _return_to(self, number: int, at: int | None = None) -> None:
        """To be asked for one of a step's answers again or, with none named, to the start of the step."""
        step = self._kept().step(number)
        assert step is not None
        self.table.insists = "" if at is None else step.answers[at].question
        del step.answers[at or 0 :]
        self.history.steps = [*(each for each in self.steps if each.number < number), step]
        self.table.auto = False
        self._run()
        self._kept()  # which moves any later notes back to here
        self.retell_from = step.told

    def _roll_back(self, request: Choice | Roll | None) -> None:
        """To the game as it was last saved. The AI, if it was playing, stops."""
        history = self.history
        if history.card is None:
            return
        history.settle(history.saved, history.card)
        self.table.orders = history.card.orders
        self.table.auto = False
        self.table.insists = history.card.waiting
        with suppress(SaveError):
            self._advance()
        if history.steps == history.saved:
            history.changed = None
        if self.request is None and not history.card.finished:  # not even that could be read
            self.request = request


def _opens_scene(event: Event) -> bool:
    return event["kind"] == "scene" and "what" in event


def _goes_on(step: Step) -> bool:
    return bool(step.answers) and step.answers[0].question == GO_ON


@cache
def _settle_in() -> None:
    """Once, at a player's first question. Otherwise the collector stops now and then to go through
    every rule and model that has been loaded, which takes longer than an answer does."""
    gc.freeze()
