"""A proposed turn, as far as it can be known before any die."""

from itertools import groupby
from typing import Any

from pydantic import BaseModel

from engine.combat.decisions import Option
from engine.combat.state import Combatant, Fight
from engine.combat.turn import Turn
from engine.rules.actions.attacks import roll_call


class Intent(BaseModel, defer_build=True):
    """One action of a plan."""

    identity: str
    why: dict[str, Any]
    price: int = 0
    foes: list[int] = []  # whom it attacks, of those who were standing
    ranged: bool = False

    @classmethod
    def of(cls, option: Option, why: dict[str, Any]) -> "Intent":
        attack = option.attack
        foes = [who.index for who in option.affected() if attack and who.standing()]
        ranged = attack is not None and attack.ranged
        return cls(identity=option.identity(), why=why, price=option.price, foes=foes, ranged=ranged)

    def option(self, turn: Turn) -> Option | None:
        """If it is still legal, and still has a point."""
        if self.foes and not any(turn.fight.combatants[index].standing() for index in self.foes):
            return None
        return turn.answer(self.identity)

    def spoiled_by(self, turn: Turn, option: Option) -> bool:
        """Whether a move that was not planned would carry the actor out of range."""
        actor = turn.actor
        spots = [turn.fight.combatants[index].spot for index in self.foes]
        return option.spot is not None and any(
            option.spot.distance(spot) > max(actor.spot.distance(spot), actor.health.reach(self.ranged))
            for spot in spots
        )


class Plan(BaseModel, defer_build=True):
    turns: dict[int, list[Intent]]  # by combatant: one, or the members of a squad
    weighed: dict[str, Any] | None = None  # for a runner-up, the action or the total that sets it apart

    def sentences(self, fight: Fight) -> list[tuple[str, str, str]]:
        """Who, what and why, with those who would do the same thing together."""
        alike: dict[str, list[Combatant]] = {}
        for index, intents in self.turns.items():
            alike.setdefault(_in_words(intents), []).append(fight.combatants[index])
        return [
            (roll_call(group), what, _reason(self.turns[group[0].index])) for what, group in alike.items()
        ]


def _in_words(intents: list[Intent]) -> str:
    labels = [each.why["what"] + (f" ({each.price} points)" if each.price else "") for each in intents]
    runs = [label + (" twice" if len(list(run)) == 2 else "") for label, run in groupby(labels)]
    return ", then ".join(runs) or "Do nothing"


def _reason(intents: list[Intent]) -> str:
    """That of its attack, or else of what it ends with."""
    chief = [each for each in intents if each.foes] or intents
    return str(chief[-1].why["why"]) if chief else "nothing is worth doing"
