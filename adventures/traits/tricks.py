"""Something that a trait lets a hero do once in a task, besides an approach."""

from functools import partial
from typing import ClassVar

from adventures.party import Hero
from adventures.questions import Offer
from adventures.tasks import choices
from adventures.tasks.moves import Act, Footwork, bodies
from adventures.tasks.work import Work
from engine.combat.decisions import FREE, MOVE
from engine.combat.state import Combatant
from engine.rules.scenes.attempts import INSUFFICIENT, Attempt, degrees_of, make_check, odds, roll_for

FIRST = 50.0  # the merit of whatever costs nothing: less than a sure approach's, and more than any other's


def against_them(work: Work, who: Combatant, skill: str, *theirs: str, action: str = "") -> Attempt:
    return Attempt(
        who, skill, 0, action, work.tags, work.task.goal, calculated=True, other=work.other, against=theirs
    )


class Trick(Footwork):
    trait: ClassVar[str] = ""  # by id
    text: ClassVar[str] = ""
    gives: ClassVar[str] = ""
    cost: ClassVar[int] = FREE
    wanted: ClassVar[bool] = True  # by the AI, if it costs no action

    def has(self, who: Combatant) -> bool:
        return self.trait in who.kit.ranks

    def suits(self, work: Work, who: Combatant) -> bool:
        raise NotImplementedError

    def attempt(self, work: Work, who: Combatant) -> Attempt | None:
        """Its check, if it has one that `play` does not make."""
        return None

    def play(self, work: Work, hero: Hero, who: Combatant, degrees: int, total: int) -> None:
        """Its check has succeeded, or it has none."""
        raise NotImplementedError

    def note(self, hero: Hero) -> str:
        return f"{self.trait} {hero.place}"

    def offers(self, work: Work, hero: Hero) -> list[Offer[Act]]:
        who = next((who for who in bodies(hero) if self.has(who)), None)
        if who is None or self.note(hero) in work.effort.notes or not self.suits(work, who):
            return []
        notes = [self.gives]
        if attempt := self.attempt(work, who):
            notes.insert(0, odds(attempt, make_check(attempt)))
            if attempt.rating == INSUFFICIENT:
                return []
        free = self._is_free(work)
        notes.append("no action lost" if free else "no progress")
        text, act = self.text.replace("{opponent}", work.other.name), partial(self._take, work, hero, who)
        merit = FIRST if free and self.wanted else choices.NEEDLESS
        return [Offer(text, act, merit, "; ".join(notes), key=self.trait)]

    def _is_free(self, work: Work) -> bool:
        return self.cost == FREE or (self.cost == MOVE and not work.effort.moved)

    def _take(self, work: Work, hero: Hero, who: Combatant) -> bool:
        free = self._is_free(work)
        work.effort.notes[self.note(hero)] = 0
        work.effort.moved = work.effort.moved or self.cost == MOVE
        if (attempt := self.attempt(work, who)) is None:
            self.play(work, hero, who, 1, 0)
        elif degrees_of(roll := roll_for(work.stage.fight, attempt, make_check(attempt), "task")) > 0:
            self.play(work, hero, who, degrees_of(roll), roll.total())
        return not free
