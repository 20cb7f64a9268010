"""The objectives that are won by lasting: guarding something, and holding out."""

from typing import ClassVar, final

from engine.combat.objectives import FAILED, MET, OPEN, Objective, settle, subjects_of
from engine.combat.state import NEUTRAL, Combatant, Fight, Mark
from engine.rules.objects.things import intact, is_object


class Vigil(Objective):
    def progress(self, fight: Fight, zone: Mark) -> float:
        played = fight.round - len(fight.queue) / max(1, len(fight.order))
        return played / (zone.rounds + 1)

    def how_long(self, zone: Mark) -> str:
        return f"for {zone.rounds} round{'s' * (zone.rounds > 1)}"

    def time_is_up(self, fight: Fight, zone: Mark) -> None:
        """If they are all Down, it waits to see whether any gets up."""
        if any(who.standing() for who in fight.sides[zone.first]):
            settle(fight, zone, MET, self.name.lower())


@final
class HoldOut(Vigil):
    id: ClassVar[str] = "objective.hold-out"
    name: ClassVar[str] = "Hold Out"
    summary: ClassVar[str] = "Win by having anyone still standing when the last round ends."

    def task(self, fight: Fight, zone: Mark) -> str:
        return f"hold out {self.how_long(zone)}"

    def report(self, fight: Fight, zone: Mark) -> str:
        return f"{len([who for who in fight.sides[zone.first] if who.standing()])} standing"


@final
class Guard(Vigil):
    """With no subjects, its zone is the place that is guarded."""

    id: ClassVar[str] = "objective.guard"
    name: ClassVar[str] = "Guard"
    summary: ClassVar[str] = "Win by keeping a person, thing or place safe until the last round ends."
    ruling: ClassVar[str] = (
        "It fails when a bystander is Down, a member of the side is beaten, a thing is Wrecked, or any of "
        "them leaves the field. A place is lost when a round ends with an enemy standing in it, and no guard."
    )

    def inside(self, fight: Fight, zone: Mark, side: int) -> list[Combatant]:
        if zone.spot is None:
            return []
        return [who for who in fight.sides[side] if who.standing() and self.zone_covers(zone, who.spot)]

    def judge(self, fight: Fight, zone: Mark) -> None:
        for who in subjects_of(fight, zone):
            fallen = who.health.down if who.side == NEUTRAL else who.beaten
            if not who.present() or (not intact(who) if is_object(who) else fallen):
                settle(fight, zone, FAILED, "charge lost", who)
                return

    def round_ends(self, fight: Fight, zone: Mark) -> None:
        intruders = self.inside(fight, zone, 1 - zone.first)
        if intruders and not self.inside(fight, zone, zone.first):
            settle(fight, zone, FAILED, "overrun", intruders[0])

    def time_is_up(self, fight: Fight, zone: Mark) -> None:
        if all(who.side == NEUTRAL or who.standing() for who in subjects_of(fight, zone)):
            Vigil.time_is_up(self, fight, zone)

    def hangs_on(self, fight: Fight, zone: Mark, who: Combatant) -> float:
        if who in subjects_of(fight, zone):
            return 1.0
        holders = self.inside(fight, zone, zone.first)
        return 0.3 if len(holders) == 1 and holders[0] is who else 0.0

    def what(self, fight: Fight, zone: Mark) -> str:
        charges = subjects_of(fight, zone)
        return charges[0].name if len(charges) == 1 else zone.text

    def task(self, fight: Fight, zone: Mark) -> str:
        return f"guard {self.what(fight, zone)} {self.how_long(zone)}"

    def report(self, fight: Fight, zone: Mark) -> str:
        if zone.spot is None:
            return "hurt" if any(who.health.conditions for who in subjects_of(fight, zone)) else "unharmed"
        guards = len(self.inside(fight, zone, zone.first))
        return f"in it are {guards} of them and {len(self.inside(fight, zone, 1 - zone.first))} of the enemy"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"to be guarded: {mark.text}" if mark.spot is not None and mark.second == OPEN else ""
