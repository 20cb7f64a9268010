"""Contagious: a power that passes from one person to the next (L2646)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import Cause
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.health import SLACK
from engine.combat.hooks import Rule
from engine.combat.marks import end
from engine.combat.prospect import Prospect
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.core.measures import FEET
from engine.rules.modifiers.aiming import TARGETED, name_of, valid
from engine.rules.modifiers.repetitions import again, can_recur, foresee_visit, remember, visit
from engine.rules.modifiers.standing import conditions_from, marks_from

CAUGHT: Final = "caught"


@final
class Contagious(Rule):
    """One zone follows each power's outbreak. It holds bits of the carriers, and of all who were exposed."""

    id: ClassVar[str] = "extra.contagious"
    name: ClassVar[str] = "Contagious"
    summary: ClassVar[str] = (
        "Whoever it affects passes it to those within 6 ft; a Distance rank more per rank."
    )
    ruling: ClassVar[str] = (
        "An attack affects those who fail to resist, who carry it while they have a condition from it. "
        "You never catch your own, and Selective keeps it to one side. Each new use exposes everyone afresh. "
        "Brushing past someone on a move counts."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Contagious)", "Exert (Contagious)")
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0
    effects: ClassVar[tuple[str, ...]] = (*TARGETED, "Illusion")
    goes_on: ClassVar[str] = "a power that is used on another character"

    def _radius(self) -> float:
        return FEET.at(self.ranks - 3) + SLACK

    def attacking(self, strike: Strike) -> None:
        """For agents: it may go on to the target's neighbours, on either side."""
        target = strike.target
        for who in strike.fight.combatants:
            if who is not target and who is not strike.attacker and who.standing():
                if who.spot.distance(target.spot) <= self._radius():
                    spared = strike.attack.spares_allies
                    strike.weight *= 1.2 if who.side == target.side else 1.0 if spared else 0.75

    def landing(self, strike: Strike, cause: Cause) -> None:
        cause.power = strike.attack.name

    def _outbreak(self, deed: Deed) -> Mark | None:
        assert deed.form is not None
        for zone in deed.fight.zones:
            if (
                zone.rule.key == self.key
                and zone.source == deed.actor.index
                and name_of(zone) == deed.form.name
            ):
                return zone
        return None

    def _expose(self, deed: Deed, zone: Mark) -> None:
        zone.second = 1 << deed.actor.index
        for who in deed.option.affected():
            zone.second |= 1 << who.index

    def used(self, deed: Deed) -> None:
        zone = self._outbreak(deed)
        if zone is not None and can_recur(deed):
            self._expose(deed, zone)
            remember(deed, zone, None)
            zone.spot = None

    def affected(self, deed: Deed, target: Combatant, success: bool) -> None:
        if not success or not can_recur(deed):
            return
        fight = deed.fight
        zone = self._outbreak(deed)
        if zone is None:
            zone = Mark(self, deed.actor.index, SCENE_END)
            self._expose(deed, zone)
            remember(deed, zone, None)
            zone.spot = None
            zone.numbers = [target.side]
            fight.zones.append(zone)
        zone.first |= 1 << target.index
        zone.second |= 1 << target.index
        self._pass_on(fight, zone, target)

    def _carriers(self, fight: Fight, zone: Mark) -> list[Combatant]:
        source = fight.combatants[zone.source]
        name = name_of(zone)
        return [
            who
            for who in fight.combatants
            if zone.first >> who.index & 1
            and who.present()
            and (conditions_from(source, name, who) or marks_from(source, name, who))
        ]

    def _open_to(self, fight: Fight, zone: Mark, who: Combatant) -> bool:
        form = zone.form
        assert form is not None
        if zone.second >> who.index & 1 or (form.spares_allies and [who.side] != zone.numbers):
            return False
        return valid(fight, fight.combatants[zone.source], form, who)

    def _pass_on(self, fight: Fight, zone: Mark, carrier: Combatant) -> None:
        for who in fight.combatants:
            if who.spot.distance(carrier.spot) <= self._radius() and self._open_to(fight, zone, who):
                zone.second |= 1 << who.index
                fight.tell("exposed", who, name_of(zone), target=carrier)
                fight.reacting += 1
                visit(self._catching(fight, zone, who), who, carrier.spot)
                fight.reacting -= 1

    def _catching(self, fight: Fight, zone: Mark, who: Combatant) -> Deed:
        deed = again(fight, zone, who, CAUGHT)
        deed.repeat = False
        return deed

    def zone_covers(self, zone: Mark, spot: Spot) -> bool:
        return False

    def zone_entry(self, fight: Fight, zone: Mark, who: Combatant, start: Spot, end: Spot) -> Spot | None:
        """Where it first brushes past someone that it could give it to, or catch it from."""
        others = self._carriers(fight, zone)
        if who in others:
            others = [other for other in fight.combatants if self._open_to(fight, zone, other)]
        elif not self._open_to(fight, zone, who):
            return None
        first: Spot | None = None
        for other in others:
            spot = other.spot.nearest_between(start, end)
            if spot.distance(other.spot) <= self._radius():
                if first is None or start.distance(spot) < start.distance(first):
                    first = spot
        return first

    def zone_moved(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        for carrier in self._carriers(fight, zone):
            self._pass_on(fight, zone, carrier)

    def zone_turn(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        if not self._carriers(fight, zone):
            end(fight, None, zone)

    def zone_foresee(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot, prospect: Prospect) -> None:
        if self._open_to(fight, zone, who):
            for carrier in self._carriers(fight, zone):
                if carrier.spot.distance(spot) <= self._radius():
                    foresee_visit(self._catching(fight, zone, who), who, carrier.spot, prospect)
                    return

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{source}'s {name_of(mark)} is catching"
