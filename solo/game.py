"""A game in progress. It only ever runs forward from a snapshot, which is all that undo and saving need."""

from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, Self

from adventures.director import Director
from adventures.interlude import Plan
from adventures.questions import RULING
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.state import Event
from engine.core.dice import Dice
from engine.sheets.errors import InputError
from engine.sheets.source import CONTROLS
from solo.orders import Orders
from solo.saves import Bookmark, Card, Note, Ruling, Save, SaveError, Step
from solo.saves.file import distrusting
from solo.saves.history import History
from solo.saves.tables import ANSWERED, OPENS, RULED
from solo.stories import Setup, Story, adventure_of, cast_of, whereabouts
from solo.table import DIE, Answer, Diverged, GameTable, Pause, ruling_note

REPLAY_FAILED = "The saved answers for this turn no longer fit the rules, so the turn starts again."
UNDONE = "That is no longer part of this game."
GO_ON = "go on"  # as the question at the end of an adventure
LONGEST_NOTE = 5000
AUTO_STEPS = 25  # the most that the AI plays between two writes
LOOSE_STEPS = 500  # likewise, for a game with no save


class Game:
    """After any call, `request` is the question that awaits the player, or None if the game is over.

    A call that raises SaveError leaves the game where its save has it, ready to be tried again.
    """

    keeps_every_step: ClassVar[bool] = False

    def __init__(self, setup: Setup, save: Save | None = None, auto: bool = False) -> None:
        self.setup = setup
        self.save = save
        self.table, self.story = self._lay_out()
        self.table.auto = auto
        self.history = History(save, self.keeps_every_step, {})
        if isinstance(self.story, Director):
            self.history.shelf = self.story.shelf.texts
            self.story.shelf.archive = self.history.save.shelved
        self.history.steps = [Step(self._snapshot())]
        self.request: Choice | Roll | None = None
        self.notices: list[str] = []
        self.resumed = False
        self.retell_from = 0  # the first event of the step that the player last went back to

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
        """Other processes are kept off the save until `close`."""
        try:
            save.claim()
            game = cls(save.setup(), save, auto)
            game._take_up(save)
        except InputError:
            save.close()
            raise
        return game

    @classmethod
    def look(cls, save: Save) -> Self:
        """A copy in memory, even of a save that is read-only or being played."""
        return cls.resume(save.copy())

    def close(self) -> None:
        self.history.save.close()

    # The story so far

    @property
    def orders(self) -> Orders:
        return self.table.orders

    @property
    def steps(self) -> list[Step]:
        """The latest. Earlier ones are in the save."""
        return self.history.steps

    @property
    def told(self) -> int:
        """How many events there have been."""
        return self.steps[-1].told + len(self.steps[-1].events)

    def events(self, since: int = 0) -> list[Event]:
        return self.history.events(since)

    def times_asked(self, kind: str) -> int:
        """In this adventure."""
        return self.steps[-1].tally().asked.get(kind, 0)

    def scenes(self, count: int | None = None) -> list[Bookmark]:
        """The latest so many, oldest first."""
        now = self.steps[-1].tally()
        return [step.bookmark(now) for step in reversed(self._marked(OPENS, count))]

    def rulings(self, count: int = 8) -> list[Ruling]:
        """Newest first."""
        now = self.steps[-1].tally()
        return [ruling for step in self._marked(RULED, count) for ruling in step.rulings(now)][:count]

    # Going forward

    def choose(self, option: Option) -> None:
        request = self.request
        assert isinstance(request, Choice)
        self.steps[-1].answers.append(
            Answer(request.kind, option.identity(), True, ruling_note(request, option))
        )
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
        self.table.insists = isinstance(self.request, Choice) and self.request.kind == RULING
        self._run()

    def hand_over(self) -> None:
        """Lets the AI play the heroes to the end."""
        self.table.auto = True
        self._run()

    def go_on(self, plan: Plan) -> None:
        """Continues a campaign whose adventure has ended."""
        assert isinstance(self.story, Director) and self.request is None
        self.steps[-1].answers.append(Answer(GO_ON, self.story.shelf.put(plan), True))
        self._run()

    # Going back. The dice will fall the same way again.

    def undo(self) -> bool:
        """Returns to the last question that the player answered."""
        for step in self._marked(ANSWERED, 1):
            self._return_to(step.number, max(at for at, each in enumerate(step.answers) if each.asked))
            return True
        return False

    def undo_scene(self) -> bool:
        """Returns to the start of the scene in which the player last answered."""
        for answered in self._marked(ANSWERED, 1):
            opening = self.history.save.marked(OPENS, 1, answered.number)
            self._return_to(opening[0].number if opening else self._marked(ANSWERED, None)[-1].number)
            return True
        return False

    def back_to(self, scene: Bookmark) -> None:
        step = self._kept().step(scene.step)
        if step is None or (step.opens, step.told) != (scene.title, scene.told):
            raise InputError(UNDONE)
        self._return_to(scene.step)

    def overrule(self, ruling: Ruling) -> None:
        """Goes back to it, and puts it to the player."""
        step = self._kept().step(ruling.step)
        found = [] if step is None else [(each.at, each.question) for each in step.rulings(step.tally())]
        if (ruling.at, ruling.question) not in found:
            raise InputError(UNDONE)
        self._return_to(ruling.step, ruling.at)

    def branch(self, file: Path, scene: Bookmark | None = None) -> Save:
        """A new save, from now or from the start of a scene. This game is left as it is."""
        other = self.look(self._kept())
        if scene is not None:
            other.back_to(scene)
        return other.history.save.copy_to(file)

    # Notes

    def add_note(self, text: str) -> None:
        text = CONTROLS.sub(" ", text.encode(errors="replace").decode()).strip()
        if not text:
            raise InputError("A note needs some words.")
        if len(text) > LONGEST_NOTE:
            raise InputError(f"A note may have at most {LONGEST_NOTE:,} characters. Split it in two.")
        self._kept().add_note(text, self.steps[-1].tally().scene, self.told)

    def notes(self, count: int | None = None) -> list[Note]:
        """The latest so many, oldest first."""
        return self._kept().notes(count)

    def remove_note(self, number: int) -> bool:
        return self._kept().remove_note(number)

    # Running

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
        self._restore()
        while self.request is None and (not self.story.finished or _goes_on(self.steps[-1])):
            step = self.steps[-1]
            self._play(step)
            if self.request is None and self._is_due(step):
                self._write()
        self.table.insists = False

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
        except Diverged:
            self.notices.append(REPLAY_FAILED)
            step.answers = []
            table.insists = False
            self._restore()
            return
        table.insists = False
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
            waiting=self.request is not None,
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
        self.table.insists = card.waiting and not self.table.auto
        with distrusting(save.file):
            self._restore()
        self._advance()
        if history.steps != history.saved:
            self._write()
        history.changed = None

    def _return_to(self, number: int, at: int | None = None) -> None:
        """To be asked for one of a step's answers again or, with none named, to the start of the step."""
        step = self._kept().step(number)
        assert step is not None
        del step.answers[at or 0 :]
        self.history.steps = [*(each for each in self.steps if each.number < number), step]
        self.table.auto = False
        self.table.insists = at is not None
        try:
            with distrusting(self.history.save.file):
                self._restore()
        except SaveError:
            self._roll_back(self.request)
            raise
        self._run()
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
