"""What the objectives that end at an exit have in common."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Option
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.movement import leave
from engine.combat.objectives import (
    EDGE,
    ESCAPED,
    NEEDED,
    OPEN,
    RUN,
    Objective,
    objectives,
    subjects_of,
    term,
)
from engine.combat.state import SCENE_END, WINNERS, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.maneuvers.carrying import Drag
from engine.rules.maneuvers.moves import COMPASS

OUT_FOR: Final = "out for"  # a note: the side whose exit it left by, since both may want the same prize


def carrier_of(fight: Fight, load: Combatant) -> Combatant | None:
    mark = load.mark_of(Drag.id)
    return None if mark is None else fight.combatants[mark.source]


def named(group: list[Combatant], needed: int, many: str) -> str:
    if len(group) == 1:
        return group[0].name
    return f"{'all' if needed == len(group) else f'{needed} of the'} {len(group)} {many}"


class Getaway(Objective):
    """Its zone is the exit. Those who must get out do so as they reach it."""

    def bound_out(self, fight: Fight, zone: Mark, who: Combatant) -> bool:
        """Whether their reaching the exit would count."""
        raise NotImplementedError

    def let_out(self, fight: Fight, zone: Mark) -> None:
        """Takes off the field whoever is at the exit, and should leave by it."""
        raise NotImplementedError

    def zone_covers(self, zone: Mark, spot: Spot) -> bool:
        edge = term(zone, EDGE)
        if edge < 0 or zone.spot is None:
            return Objective.zone_covers(self, zone, spot)
        _, east, north = COMPASS[edge]
        return (spot.x - zone.spot.x) * east + (spot.y - zone.spot.y) * north >= -zone.size

    def exit_from(self, zone: Mark, start: Spot) -> Spot:
        assert zone.spot is not None
        edge = term(zone, EDGE)
        if edge < 0:
            return zone.spot
        return (
            Spot(zone.spot.x, start.y, start.z) if COMPASS[edge][1] else Spot(start.x, zone.spot.y, start.z)
        )

    def goal(self, fight: Fight, zone: Mark, start: Spot) -> Spot | None:
        return self.exit_from(zone, start) if zone.second == OPEN else None

    def feet_left(self, zone: Mark, start: Spot) -> float:
        return start.distance(self.exit_from(zone, start))

    def way_gone(self, zone: Mark, who: Combatant) -> float:
        """As a share of the run."""
        return (
            1.0
            if self.is_out(zone, who)
            else max(0.0, 1.0 - self.feet_left(zone, who.spot) / term(zone, RUN))
        )

    def best_of(self, zone: Mark, shares: list[float]) -> float:
        """The mean of as many of the best as are needed."""
        total = 0.0
        for share in sorted(shares)[::-1][: term(zone, NEEDED)]:
            total += share
        return total / term(zone, NEEDED)

    def see_out(self, fight: Fight, zone: Mark, who: Combatant, how: str = ESCAPED) -> None:
        who.notes[OUT_FOR] = zone.first
        leave(fight, who, how)

    def is_out(self, zone: Mark, who: Combatant) -> bool:
        return who.notes.get(OUT_FOR, -1) == zone.first

    def got_out(self, fight: Fight, zone: Mark) -> int:
        return len([who for who in subjects_of(fight, zone) if self.is_out(zone, who)])

    def way_out(self, zone: Mark) -> str:
        return f"by {zone.text}" + (
            f", within {zone.rounds} round{'s' * (zone.rounds > 1)}" * (zone.rounds > 0)
        )

    def zone_moved(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        if zone.second == OPEN:
            self.let_out(fight, zone)

    def zone_turn(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        if who.mark_of(Involved.id) is None:
            involve(who)
        _drop_loads(fight)
        self.zone_moved(fight, zone, who)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{mark.text}, for the {WINNERS[mark.first]}" if mark.second == OPEN else ""


def involve(who: Combatant) -> None:
    who.marks.append(Mark(INVOLVED, who.index, SCENE_END))


def _drop_loads(fight: Fight) -> None:
    for _, zone in objectives(fight):
        for load in subjects_of(fight, zone):
            mark = load.mark_of(Drag.id)
            if mark is not None and fight.combatants[mark.source].health.down:
                rule = mark.rule
                assert isinstance(rule, Drag)
                fight.tell("lets fall", fight.combatants[mark.source], target=load)
                rule.release(fight, load, mark)


@final
class Involved(Rule):
    """Everyone in a fight with an exit has its mark."""

    id: ClassVar[str] = "objective.exit"
    name: ClassVar[str] = "Exit"
    summary: ClassVar[str] = "Reaching an objective's exit takes you out by it. Going Down drops your load."
    ruling: ClassVar[str] = "Leaving the field anywhere else is fleeing, and whatever you carry stays behind."
    core: ClassVar[bool] = True

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        if strike.target.health.down:
            _drop_loads(strike.fight)

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        """Nobody flees by mistake where the same move would have got them out."""
        if option.verb != "flee" or option.spot is None:
            return False
        for rule, zone in objectives(turn.fight):
            if isinstance(rule, Getaway) and rule.zone_covers(zone, option.spot):
                if rule.bound_out(turn.fight, zone, turn.actor):
                    return True
        return False


INVOLVED: Final = Involved()
