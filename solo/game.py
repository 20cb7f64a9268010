"""A game in progress. It only ever runs forward from a snapshot, which is all that undo and saving need."""

from typing import Any, Self

from adventures.director import Director
from adventures.interlude import Plan
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.state import Event
from engine.core.dice import Dice
from engine.sheets.errors import InputError
from solo.orders import Orders
from solo.saves import Save, Step
from solo.stories import Setup, Story
from solo.table import DIE, Answer, Diverged, GameTable, Pause

REPLAY_FAILED = "The saved answers for this turn no longer fit the rules, so the turn starts again."


class Game:
    """After any call, `request` is the question that awaits the player, or None if the game is over."""

    def __init__(self, setup: Setup, save: Save | None = None, auto: bool = False) -> None:
        self.setup = setup
        self.save = save
        self.table, self.story = self._lay_out()
        self.table.auto = auto
        self.steps = [Step(self._snapshot())]
        self.request: Choice | Roll | None = None
        self.notices: list[str] = []
        self.resumed = False

    @classmethod
    def start(
        cls, setup: Setup, save: Save | None = None, auto: bool = False, orders: Orders | None = None
    ) -> Self:
        game = cls(setup, save, auto)
        game.table.orders = orders or Orders()
        game._run()
        return game

    @classmethod
    def resume(cls, save: Save, auto: bool = False) -> Self:
        setup, orders, steps = save.read()
        game = cls(setup, save, auto)
        game.table.orders = orders
        game.steps = steps
        game.resumed = True
        try:
            game._restore()
        except (LookupError, TypeError, ValueError, AssertionError):
            raise InputError("is a damaged save. It has not been changed.", save.file) from None
        game._run()
        return game

    @property
    def orders(self) -> Orders:
        return self.table.orders

    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    def times_asked(self, kind: str) -> int:
        return sum(each.asked and each.question == kind for step in self.steps for each in step.answers)

    def choose(self, option: Option) -> None:
        assert isinstance(self.request, Choice)
        self.steps[-1].answers.append(Answer(self.request.kind, option.identity(), True))
        self._run()

    def give_die(self, face: int | None) -> None:
        """The face of a real d20, or None to have this one rolled."""
        assert isinstance(self.request, Roll)
        if face is not None and not 1 <= face <= 20:
            raise ValueError("a d20 shows 1 to 20")
        self.steps[-1].answers.append(Answer(DIE, str(face or self.table.withheld), True))
        self._run()

    def set_orders(self, orders: Orders) -> None:
        self.table.orders = orders
        self._run()

    def hand_over(self) -> None:
        """Lets the AI play the heroes to the end."""
        self.table.auto = True
        self._run()

    def go_on(self, plan: Plan) -> None:
        """Continues a campaign whose adventure has ended."""
        assert isinstance(self.story, Director)
        self.story.go_on(plan)
        self.steps[-1] = self._next_step()
        self._run()

    def undo(self) -> bool:
        """Returns to the last question that the player answered. The dice will fall the same way again."""
        for number in reversed(range(len(self.steps))):
            answers = self.steps[number].answers
            for at in reversed(range(len(answers))):
                if answers[at].asked:
                    del self.steps[number + 1 :]
                    del answers[at:]
                    self.table.insists = True
                    self._run()
                    return True
        return False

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
        changed_from = len(self.steps) - 1
        self.request = None
        self._restore()
        while not self.story.finished and self.request is None:
            self._play(self.steps[-1])
        if self.save is not None:
            self.save.write(self.setup, self.orders, self.steps, changed_from, self.story.finished)

    def _play(self, step: Step) -> None:
        table = self.table
        step.events = []
        table.begin(step.answers, step.events)
        table.adviser.thrift = self.story.thrift()
        try:
            self.story.step(table.log, table.streams["oracle"])
        except Pause as pause:
            self.request = pause.request
            table.insists = False
        except Diverged:
            self.notices.append(REPLAY_FAILED)
            step.answers = []
            self._restore()
        else:
            if not any(answer.asked for answer in step.answers):
                step.snapshot = None
                step.answers = []
            self.steps.append(self._next_step())

    def _next_step(self) -> Step:
        return Step(self._snapshot())
