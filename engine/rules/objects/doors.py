"""Opening and shutting a door, as a free action."""

from typing import Final, final

from engine.combat.decisions import FREE, Option
from engine.combat.hooks import Rule
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.turn import Turn
from engine.rules.objects.shapes import nearest_point
from engine.rules.objects.walls import DOOR, LOCKED, OPEN, Wall


@final
class Doors(Rule):
    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if turn.peaceful or not turn.can(FREE, FULL_MOVEMENT):
            return
        for zone in turn.fight.zones:
            if zone.second & (DOOR | LOCKED) == DOOR and isinstance(zone.rule, Wall):
                if actor.spot.distance(nearest_point(zone, actor.spot)) <= actor.health.close_reach:
                    option = Option(self, "door", None, zone.first)
                    option.mark = zone
                    options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        assert option.mark is not None
        option.text = self.label(option)
        option.mark.second ^= OPEN

    def label(self, option: Option) -> str:
        assert option.mark is not None
        return option.text or f"{'Shut' if option.mark.second & OPEN else 'Open'} {option.mark.text}"


DOORS: Final = Doors()
