"""A game in progress: all that a front end can ask of it."""

from pathlib import Path
from typing import Self

from adventures.director import Director
from adventures.interlude import Plan
from adventures.questions import RULING
from adventures.shelf import Shelf
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.state import Event
from engine.sheets.errors import InputError
from engine.sheets.source import CONTROLS
from solo.orders import Orders
from solo.runner import GO_ON, REPLAY_FAILED, Runner
from solo.saves import Bookmark, Note, Ruling, Save
from solo.saves.tables import ANSWERED, OPENS, RULED
from solo.stories import Setup
from solo.table import DIE, Answer, ruling_note
from solo.understudy import Understudy, can_stand_in

__all__ = ["REPLAY_FAILED", "Game"]

UNDONE = "That is no longer part of this game."
LONGEST_NOTE = 5000


class Game(Runner):
    """After any call, `request` is the question that awaits the player, or None if the game is over.

    A call that raises SaveError leaves the game where its save has it, ready to be tried again.
    """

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
        self.table.insists = RULING if self._awaited() == RULING else ""
        self._run()

    def hand_over(self) -> None:
        """Lets the AI play the heroes to the end."""
        self.table.auto = True
        self._run()

    def play_out(self, one_round: bool = False) -> None:
        """Lets the AI play the heroes to the end of this fight or task, or of its round."""
        assert isinstance(self.request, Choice) and can_stand_in(self.request)
        self.table.understudy = Understudy(one_round)
        try:
            self._run()
        finally:
            self.table.understudy = None

    def go_on(self, plan: Plan) -> None:
        """Continues a campaign whose adventure has ended, or that is asking what comes next."""
        assert isinstance(self.story, Director) and (self.story.finished or self.story.stage.campaign.coming)
        plan.lay(self.story.stage.campaign.model_copy(deep=True), Shelf())  # it may refuse, with InputError
        self.steps[-1].answers = [Answer(GO_ON, self.story.shelf.put(plan), True)]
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
