"""Getting a thing off the field, or getting off it oneself."""

from typing import ClassVar, Final, final

from engine.combat.movement import leave, nearest
from engine.combat.objectives import ESCAPED, FAILED, MET, NEEDED, settle, subjects_of, term
from engine.combat.state import Combatant, Fight, Mark
from engine.rules.maneuvers.loads import HEAVY, load_of, weight
from engine.rules.objectives.exits import OUT_FOR, Getaway, carrier_of, named
from engine.rules.objects.things import intact

STOLEN: Final = "stolen"  # the `out` of the loot
IN_HAND: Final = 0.25  # of a theft, for having hold of the loot


@final
class Steal(Getaway):
    id: ClassVar[str] = "objective.steal"
    name: ClassVar[str] = "Steal"
    summary: ClassVar[str] = "Win by carrying a thing to the exit."
    ruling: ClassVar[str] = (
        "Pick Up takes a light load and Drag a heavier one. Disarm takes it from its carrier, who also drops "
        "it on going Down. If it is Wrecked, only a knockout can win."
    )

    def loot(self, fight: Fight, zone: Mark) -> Combatant:
        return subjects_of(fight, zone)[0]

    def bound_out(self, fight: Fight, zone: Mark, who: Combatant) -> bool:
        return who.side == zone.first and carrier_of(fight, self.loot(fight, zone)) is who

    def let_out(self, fight: Fight, zone: Mark) -> None:
        loot = self.loot(fight, zone)
        thief = carrier_of(fight, loot)
        if thief is not None and thief.side == zone.first and thief.standing() and intact(loot):
            if self.zone_covers(zone, thief.spot):
                self.see_out(fight, zone, loot, STOLEN)
                leave(fight, thief, ESCAPED)

    def judge(self, fight: Fight, zone: Mark) -> None:
        loot = self.loot(fight, zone)
        if self.is_out(zone, loot):
            settle(fight, zone, MET, "stolen", loot)
        elif not intact(loot):
            settle(fight, zone, FAILED, "spoilt", loot)

    def progress(self, fight: Fight, zone: Mark) -> float:
        loot = self.loot(fight, zone)
        carrier = carrier_of(fight, loot)
        gone = (1.0 - IN_HAND) * self.way_gone(zone, loot)
        return gone / 2 if carrier is None else gone + IN_HAND if carrier.side == zone.first else gone / 4

    def hangs_on(self, fight: Fight, zone: Mark, who: Combatant) -> float:
        loot = self.loot(fight, zone)
        if who is loot:
            return 0.5
        carrier = carrier_of(fight, loot)
        if carrier is not who:
            return IN_HAND if carrier is None and nearest(loot, fight.sides[zone.first]) is who else 0.0
        return (1.0 + self.way_gone(zone, who)) / 2 if who.side == zone.first else -IN_HAND

    def task(self, fight: Fight, zone: Mark) -> str:
        return f"carry off {self.loot(fight, zone).name} {self.way_out(zone)}"

    def report(self, fight: Fight, zone: Mark) -> str:
        loot = self.loot(fight, zone)
        carrier = carrier_of(fight, loot)
        if carrier is None and all(load_of(who, weight(loot)) > HEAVY for who in fight.sides[zone.first]):
            return "it is too heavy for any of them"
        where = "nobody has it" if carrier is None else f"{carrier.name} has it"
        return f"{where}, {self.feet_left(zone, loot.spot):.0f} ft from the way out"


@final
class Escaping(Getaway):
    id: ClassVar[str] = "objective.escape"
    name: ClassVar[str] = "Getting Away"
    summary: ClassVar[str] = "Win by getting one named member, or enough of the side, to the exit."
    ruling: ClassVar[str] = (
        "Those who get out are not beaten, and take no more part. An ally may carry out someone who is Down. "
        "It fails once too few are left who are not beaten."
    )

    def runners(self, fight: Fight, zone: Mark) -> list[Combatant]:
        """Those who have yet to get out, and still could."""
        return [who for who in subjects_of(fight, zone) if who.present() and not self._caught(fight, who)]

    def _borne(self, fight: Fight, who: Combatant) -> bool:
        carrier = carrier_of(fight, who)
        return carrier is not None and carrier.side == who.side

    def _caught(self, fight: Fight, who: Combatant) -> bool:
        return who.beaten and not self._borne(fight, who)

    def bound_out(self, fight: Fight, zone: Mark, who: Combatant) -> bool:
        return who in subjects_of(fight, zone)

    def let_out(self, fight: Fight, zone: Mark) -> None:
        for who in subjects_of(fight, zone):
            if who.out == ESCAPED:  # along with a companion whose body it shares
                who.notes[OUT_FOR] = zone.first
            elif who.present() and self.zone_covers(zone, who.spot):
                if who.standing() or self._borne(fight, who):
                    who.beaten = False
                    self.see_out(fight, zone, who)

    def judge(self, fight: Fight, zone: Mark) -> None:
        cast = subjects_of(fight, zone)
        out = self.got_out(fight, zone)
        if out >= term(zone, NEEDED):
            settle(fight, zone, MET, "away" if len(cast) == 1 else "enough away", cast[0])
        elif out + len(self.runners(fight, zone)) < term(zone, NEEDED):
            settle(fight, zone, FAILED, "stopped" if len(cast) == 1 else "too few", cast[0])

    def progress(self, fight: Fight, zone: Mark) -> float:
        able = [who for who in subjects_of(fight, zone) if who.standing() or who.out == ESCAPED]
        return self.best_of(zone, [self.way_gone(zone, who) for who in able])

    def hangs_on(self, fight: Fight, zone: Mark, who: Combatant) -> float:
        runners = self.runners(fight, zone)
        if who not in runners:
            return 0.0
        spare = len(runners) + self.got_out(fight, zone) - term(zone, NEEDED)
        return (0.4 + 0.6 * self.way_gone(zone, who)) / (1 + max(0, spare))

    def task(self, fight: Fight, zone: Mark) -> str:
        return (
            f"get {named(subjects_of(fight, zone), term(zone, NEEDED), 'of them')} away {self.way_out(zone)}"
        )

    def report(self, fight: Fight, zone: Mark) -> str:
        runners = sorted(self.runners(fight, zone), key=lambda who: self.feet_left(zone, who.spot))
        parts = [f"{self.got_out(fight, zone)} out so far"] if len(subjects_of(fight, zone)) > 1 else []
        parts += [f"{who.name} has {self.feet_left(zone, who.spot):.0f} ft to go" for who in runners[:1]]
        return "; ".join(parts)
