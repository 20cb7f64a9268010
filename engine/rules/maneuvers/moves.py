"""The maneuvers that change where and how someone stands: Move, Stand and Trip."""

import math
from typing import ClassVar, Final, final

from engine.combat.afflict import give, lift_kind
from engine.combat.conditions import PRONE, Cause
from engine.combat.decisions import MOVE, Option
from engine.combat.field import Spot
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.movement import approach, arm_length, leave, may_go, move, nearest, stride
from engine.combat.state import HEROES, Combatant
from engine.combat.turn import Turn
from engine.rules.maneuvers.maneuvering import Maneuver, Maneuvering, Manhandling, in_arms_reach

COMPASS: Final = [("north", 0.0, 1.0), ("east", 1.0, 0.0), ("south", 0.0, -1.0), ("west", -1.0, 0.0)]
LOW_HOVER: Final = 15
SHORTEST_STEP: Final = 0.25
MOVE_LABELS: Final = {
    "close": "Close on {name}",
    "range": "Move into range of {name}",
    "join": "Move to {name}'s side",
    "retreat": "Back away from {name}",
    "rise": "Fly up to {height} ft",
    "land": "Fly down",
    "edge": "Run for the edge of the field",
    "flee": "Flee the fight",
}


def nearest_foe(turn: Turn) -> Combatant | None:
    return nearest(turn.actor, turn.fight.foes(turn.actor))


@final
class Move(Maneuver):
    id: ClassVar[str] = "maneuver.move"
    name: ClassVar[str] = "Move"
    summary: ClassVar[str] = "Move up to your speed. Leaving the field is fleeing."

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if not turn.can(MOVE, FULL_MOVEMENT):
            return
        actor = turn.actor
        found: list[Option | None] = []
        for other in turn.fight.combatants:
            if other is not actor and other.present():
                found.append(self.toward(turn, other))
                if other.side != turn.chooser.side:
                    found.append(self.into_range(turn, other))
        found += [
            self.retreat(turn),
            self.rise(turn, LOW_HOVER),
            self.rise(turn, 4 * LOW_HOVER),
            self.land(turn),
        ]
        found += [self.into_cover(turn, at) for at in range(len(turn.fight.field.cover))]
        feet = self._feet(turn)
        for name, east, north in COMPASS:
            far = turn.fight.field.inside(
                Spot(actor.spot.x + east * feet, actor.spot.y + north * feet, actor.spot.z)
            )
            room = round(actor.spot.distance(far))
            if room >= 2:
                found.append(self._to(turn, name, None, room, far))
                found.append(self._to(turn, name, None, room // 2, actor.spot.toward(far, room // 2)))
        found.append(self.flee(turn))
        options += [option for option in found if option is not None]

    def _feet(self, turn: Turn) -> float:
        return stride(turn.fight, turn.actor, turn.actor.kit.pace)

    def _to(self, turn: Turn, verb: str, other: Combatant | None, amount: int, spot: Spot) -> Option | None:
        spot = turn.fight.field.inside(spot)
        if spot.distance(turn.actor.spot) < SHORTEST_STEP or not may_go(turn.fight, turn.actor, spot):
            return None
        option = self.option(verb, other, amount)
        option.spot = spot
        return option

    def _heading(self, turn: Turn, goal: Spot, gap: float) -> Spot:
        return approach(turn.fight, turn.actor, turn.actor.spot, goal, gap, self._feet(turn))

    def toward(self, turn: Turn, other: Combatant) -> Option | None:
        actor = turn.actor
        verb = "join" if other.side == actor.side else "close"
        return self._to(turn, verb, other, 0, self._heading(turn, other.spot, arm_length(actor)))

    def into_range(self, turn: Turn, foe: Combatant) -> Option | None:
        """Just near enough to shoot without a penalty, keeping to the height it is at."""
        actor = turn.actor
        reach = actor.health.reach(True) - 1
        if not actor.health.status.shoots or reach < 5:
            return None
        if actor.spot.distance(foe.spot) <= reach + 1:
            return None
        rise = abs(actor.spot.z - foe.spot.z)
        if rise >= reach:
            return self._to(turn, "range", foe, 0, self._heading(turn, foe.spot, reach))
        level = math.sqrt(reach * reach - rise * rise)
        return self._to(turn, "range", foe, 0, self._heading(turn, foe.spot.at_height(actor.spot.z), level))

    def retreat(self, turn: Turn) -> Option | None:
        actor = turn.actor
        foe = nearest_foe(turn)
        if foe is None:
            return None
        danger = foe.spot.at_height(actor.spot.z)
        if danger.distance(actor.spot) == 0.0:
            danger = Spot(danger.x + (1.0 if actor.side == HEROES else -1.0), danger.y, danger.z)
        return self._to(turn, "retreat", foe, 0, actor.spot.toward(danger, -self._feet(turn)))

    def rise(self, turn: Turn, feet: int) -> Option | None:
        actor = turn.actor
        height = min(float(feet), turn.fight.field.ceiling, actor.spot.z + self._feet(turn))
        if not actor.kit.flies or height <= actor.spot.z or (feet > LOW_HOVER and height <= LOW_HOVER):
            return None
        return self._to(turn, "rise", None, feet, actor.spot.at_height(height))

    def land(self, turn: Turn) -> Option | None:
        actor = turn.actor
        return self._to(
            turn, "land", None, 0, actor.spot.at_height(max(0.0, actor.spot.z - self._feet(turn)))
        )

    def into_cover(self, turn: Turn, which: int) -> Option | None:
        actor = turn.actor
        piece = turn.fight.field.cover[which]
        foe = nearest_foe(turn)
        if foe is None or piece.shields(actor.spot, foe.spot):
            return None
        spot = piece.spot.toward(foe.spot.at_height(0.0), -3.0)
        if actor.spot.distance(spot) > self._feet(turn):
            return None
        option = self._to(turn, "cover", None, which, spot)
        if option is not None:
            option.text = piece.name
        return option

    def flee(self, turn: Turn) -> Option | None:
        actor = turn.actor
        edge = turn.fight.field.nearest_edge(actor.spot)
        feet = self._feet(turn)
        if actor.driver is not None or feet == 0.0:
            return None
        if actor.spot.distance(edge) >= feet:
            return self._to(turn, "edge", None, 0, actor.spot.toward(edge, feet))
        option = self.option("flee")
        option.spot = edge
        return option

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        assert option.spot is not None
        if option.verb == "flee":
            leave(action.fight, action.actor, "fled")
        else:
            move(action.fight, action.actor, option.spot)

    def label(self, option: Option) -> str:
        if option.verb == "cover":
            return f"Get behind {option.text}"
        text = MOVE_LABELS.get(option.verb, "Move {amount} ft " + option.verb)
        name = "" if option.target is None else option.target.name
        height = 0 if option.spot is None else round(option.spot.z)
        return text.format(name=name, amount=option.amount, height=height)


@final
class Stand(Maneuver):
    id: ClassVar[str] = "maneuver.stand"
    name: ClassVar[str] = "Stand"
    summary: ClassVar[str] = "End Prone on yourself, or on an ally in reach."

    def offer(self, turn: Turn, options: list[Option]) -> None:
        for who in turn.fight.friends(turn.actor):
            if who.health.status.prone and turn.can(MOVE, FULL_MOVEMENT):
                if who is turn.actor:
                    options.append(self.option("stand"))
                elif who.standing() and in_arms_reach(turn, who):
                    options.append(self.option("stand", who))

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        lift_kind(action.fight, action.actor if option.target is None else option.target, PRONE)

    def label(self, option: Option) -> str:
        return "Stand up" if option.target is None else f"Pull {option.target.name} up"


@final
class Trip(Manhandling):
    id: ClassVar[str] = "maneuver.trip"
    name: ClassVar[str] = "Trip"
    summary: ClassVar[str] = "Knock a foe Prone."

    def would_change(self, actor: Combatant, foe: Combatant) -> bool:
        return not foe.health.status.prone

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        give(action.fight, option.affected()[0], PRONE, Cause(self.key))
