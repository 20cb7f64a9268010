"""The table at which a person plays: it replays their recorded answers, and pauses for a missing one."""

from dataclasses import dataclass

from ai.agents.utility import Utility
from ai.reasons import reason, terms
from engine.combat.decisions import PASS, Choice, Option, Roll, Table
from engine.combat.state import HEROES, Combatant, Event
from engine.core.dice import Dice, stream
from solo.orders import Orders
from solo.wording import OPENINGS

STREAMS = ("dice", "oracle", "ai")
DIE = "d20"


@dataclass(frozen=True)
class Answer:
    question: str  # a kind of choice, or DIE
    value: str
    asked: bool  # given by the person, rather than by standing orders, the AI or the dice


class Pause(Exception):
    def __init__(self, request: Choice | Roll) -> None:
        self.request = request


class Diverged(Exception):
    """The recorded answers no longer fit the questions that come up."""


class GameTable(Table):
    def __init__(self, seed: int) -> None:
        self.streams: dict[str, Dice] = {owner: stream(seed, owner) for owner in STREAMS}
        self.orders = Orders()
        self.auto = False
        self.adviser = Utility()
        self.villains = Utility()
        self.answers: list[Answer] = []
        self.used = 0
        self.insists = False  # after an undo, the question is asked again whatever the orders now say
        self.withheld = 0  # the face that the game would have rolled for the die being asked for
        self.log: list[Event] = []

    def attentive(self, side: int) -> bool:
        return side == HEROES

    def choose(self, request: Choice) -> Option:
        if not _is_played(request.chooser):
            return self._think(request, self.villains)
        if self.used == len(self.answers):
            option = self._stand_in(request)
            self.answers.append(Answer(request.kind, option.identity(), False))
        if request.kind in OPENINGS and self.answers[self.used].question != request.kind:
            # The turn was saved by a version that did not ask this.
            return request.options()[0]
        answer = self._next(request.kind)
        chosen = request.answer(answer.value)
        if chosen is None:
            raise Diverged
        self._tell(request, chosen, self._why(request, chosen) if self.auto and not answer.asked else {})
        return chosen

    def roll(self, request: Roll) -> int:
        # Drawn even when a typed die replaces it, so that the stream never depends on who rolled.
        face = self.streams["dice"].roll(20)
        if not _is_played(request.roller):
            return face
        if self.used == len(self.answers):
            if self.insists or (self.orders.typed_dice and not self.auto):
                self.withheld = face
                raise Pause(request)
            self.answers.append(Answer(DIE, str(face), False))
        return int(self._next(DIE).value)

    def _next(self, question: str) -> Answer:
        answer = self.answers[self.used]
        self.used += 1
        if answer.question != question:
            raise Diverged
        return answer

    def _stand_in(self, choice: Choice) -> Option:
        if self.insists:
            raise Pause(choice)
        if not self.auto:
            option = self.orders.answer(choice, self.adviser)
            if option is None:
                raise Pause(choice)
            return option
        if choice.kind == "story":
            return choice.options()[self.streams["ai"].roll(len(choice.options())) - 1]
        return self.adviser.choose(choice, self.streams["ai"])

    def _think(self, choice: Choice, agent: Utility) -> Option:
        best = agent.explain(choice)[0]
        self._tell(choice, best.option, {"why": reason(choice, best), "terms": _rounded(terms(best))})
        return best.option

    def _why(self, choice: Choice, option: Option) -> Event:
        best = self.adviser.explain(choice)[0]
        if choice.kind in ("story", "approach", "downtime") or best.option.identity() != option.identity():
            return {}
        return {"why": reason(choice, best), "terms": _rounded(terms(best))}

    def _tell(self, choice: Choice, option: Option, why: Event) -> None:
        # Tier 0 picks show up as the conditions that they cause.
        if option.verb == PASS or choice.kind == "wear":
            return
        event: Event = {
            "kind": "choice",
            "question": choice.kind,
            "actor": choice.actor.name,
            "what": option.label(),
        }
        if option.spot is not None and option.attack is None and choice.strike is None:
            event["feet"] = round(choice.actor.spot.distance(option.spot))
        if option.price:
            event["price"] = option.price
        self.log.append(event | why)


def _is_played(who: Combatant) -> bool:
    """By the person. An NPC on the heroes' side is the AI's."""
    return who.side == HEROES and who.seat.is_player


def _rounded(values: dict[str, float]) -> dict[str, float]:
    return {name: round(value, 2) for name, value in values.items() if value}
