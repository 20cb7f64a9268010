"""What Edit Scene and Inspiration share: a player looks at what there is to be had, and only then pays."""

from typing import Final

from engine.combat.decisions import Option
from engine.combat.turn import Turn
from engine.rules.points.acquiring import BROWSE
from engine.rules.points.purse import Surge, penniless

FAVOUR_PRICE: Final = 20


class Favour(Surge):
    """It is no Errand, so agents never weigh it."""

    def browse(self, turn: Turn) -> None:
        raise NotImplementedError

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if not (turn.own and actor.attentive and actor.seat.is_player) or penniless(actor):
            return
        option = Option(self, BROWSE)
        option.tag = self.key
        affordable: list[Option] = []
        self.sell(turn.fight, actor, option, FAVOUR_PRICE, affordable)
        if affordable and turn.foes():
            option.price = 0
            option.effort = False
            options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        # Only looking, so it can be done again.
        turn.taken = [each for each in turn.taken or [] if each != option.identity()]
        self.browse(turn)
