"""The Area extra, shape by shape (L2584-2606). Each further rank adds a Distance rank."""

from typing import ClassVar, final

from engine.combat.character import Character
from engine.combat.decisions import Option
from engine.combat.field import Spot
from engine.combat.forms import Attack, Form
from engine.combat.health import SLACK
from engine.combat.hooks import Rule
from engine.combat.modes import TOTAL
from engine.combat.state import Combatant
from engine.combat.targeting import can_reach, cover
from engine.combat.turn import Turn
from engine.core.measures import FEET
from engine.rules.modifiers.aiming import add_new, helps, valid


class Area(Rule):
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0

    def size(self, rank: int) -> float:
        return FEET.at(rank + self.ranks - 1) + SLACK

    def covers(self, start: Spot, heading: Spot, spot: Spot) -> bool:
        raise NotImplementedError

    def starts(self, origin: Spot, foe: Spot, ranged: bool) -> list[Spot]:
        """The places worth centring or starting it, to catch this foe."""
        return [origin, foe] if ranged else [origin]

    def aim(self, turn: Turn, single: Option, origin: Spot, options: list[Option]) -> None:
        form = single.form
        foe = single.target
        assert form is not None
        if foe is None or not (foe.standing() or helps(turn, single)):
            return
        # Catching one target alone is only worth offering if the plain use cannot do as well.
        in_reach = origin.distance(foe.spot) <= turn.actor.health.reach(form.ranged)
        heading = origin.toward(foe.spot, origin.distance(foe.spot) + 1)
        if form.aimed and heading is origin and foe is turn.actor:
            return
        for start in self.starts(origin, foe.spot, form.ranged):
            if not can_reach(turn.fight, turn.actor, form, origin, start):
                continue
            caught = self._caught(turn, single, origin, start, heading)
            groups = [caught]
            if form.controlled:
                # It may be shrunk until it only just reaches this foe (L2592).
                feet = start.distance(foe.spot) + SLACK
                groups.append([who for who in caught if start.distance(who.spot) <= feet])
            for group in groups:
                if foe in group and len(group) > (1 if in_reach else 0):
                    option = single.spread(group)
                    option.spot = start
                    if single.attack is not None:
                        option.verb = "area"
                        # The same group is a different attack if it matters who is at the centre (L2209).
                        if foe.kit.caught and (form.aimed or start is foe.spot):
                            option.tag = f"on{foe.index}"
                    add_new(options, option)

    def _caught(
        self, turn: Turn, single: Option, origin: Spot, start: Spot, heading: Spot
    ) -> list[Combatant]:
        form = single.form
        assert form is not None
        fight = turn.fight
        actor = turn.actor
        helpful = helps(turn, single)
        caught: list[Combatant] = []
        for who in fight.combatants:
            if who is actor and start is origin and not helpful and self.spares_maker(form.ranged):
                continue
            ally = who.side == turn.chooser.side
            if form.spares_allies and (not ally if helpful else ally or not turn.may_target(who)):
                continue
            spot = origin if who is actor else who.spot
            if self.covers(start, heading, spot) and valid(fight, actor, form, who):
                if fight.zones and cover(fight, actor, form, start, spot) == TOTAL:
                    continue
                if who.index == actor.forbidden():
                    return []
                caught.append(who)
        return caught

    def spares_maker(self, ranged: bool) -> bool:
        return True


class Round(Area):
    def radius(self) -> float:
        raise NotImplementedError

    def starts(self, origin: Spot, foe: Spot, ranged: bool) -> list[Spot]:
        """From range: right on the foe, or behind it so that the edge spares whoever it is fighting."""
        if not ranged:
            return [origin]
        return [foe, foe.toward(origin.at_height(foe.z), 1 - self.radius())]

    def spares_maker(self, ranged: bool) -> bool:
        return not ranged


@final
class Burst(Round):
    id: ClassVar[str] = "option.area-burst"
    name: ClassVar[str] = "Burst Area"
    aliases: ClassVar[tuple[str, ...]] = ("Area",)
    summary: ClassVar[str] = "Attacks everyone within 30 ft of a point."

    def radius(self) -> float:
        return self.size(0)

    def covers(self, start: Spot, heading: Spot, spot: Spot) -> bool:
        return start.distance(spot) <= self.radius()


@final
class Cylinder(Round):
    id: ClassVar[str] = "option.area-cylinder"
    name: ClassVar[str] = "Cylinder Area"
    summary: ClassVar[str] = "Attacks everyone in a column 60 ft tall, within 15 ft of its axis."

    def arm(self, attack: Attack, character: Character) -> None:
        attack.from_above = True

    def radius(self) -> float:
        return self.size(-1)

    def covers(self, start: Spot, heading: Spot, spot: Spot) -> bool:
        bottom = max(0.0, start.z - self.size(1) / 2)
        return (
            bottom <= spot.z <= bottom + self.size(1)
            and start.distance(spot.at_height(start.z)) <= self.radius()
        )


class Pointed(Area):
    def shape(self, form: Form, character: Character) -> None:
        form.aimed = True


def _off_axis(start: Spot, heading: Spot, spot: Spot) -> float:
    return spot.distance(start.toward(heading, spot.along(start, heading)))


@final
class Cone(Pointed):
    id: ClassVar[str] = "option.area-cone"
    name: ClassVar[str] = "Cone Area"
    summary: ClassVar[str] = "Attacks everyone in a cone 60 ft long, and as wide as it is long."

    def covers(self, start: Spot, heading: Spot, spot: Spot) -> bool:
        ahead = spot.along(start, heading)
        return start.distance(spot) <= self.size(1) and _off_axis(start, heading, spot) <= ahead / 2 + SLACK


@final
class Line(Pointed):
    id: ClassVar[str] = "option.area-line"
    name: ClassVar[str] = "Line Area"
    summary: ClassVar[str] = "Attacks everyone along a line 120 ft long and 3 ft wide."

    def covers(self, start: Spot, heading: Spot, spot: Spot) -> bool:
        # People are points here, so half a body's width is added to the line's.
        reach = self.size(-3) / 2 + 1.0
        return (
            -SLACK <= spot.along(start, heading) <= self.size(2) and _off_axis(start, heading, spot) <= reach
        )
