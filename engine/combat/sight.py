"""How well one combatant perceives another (L469-481)."""

from typing import final

from engine.combat.field import Spot
from engine.combat.state import Combatant, Fight


@final
class Sighting:
    def __init__(
        self, fight: Fight, observer: Combatant, origin: Spot, subject: Combatant, spot: Spot
    ) -> None:
        self.fight = fight
        self.observer = observer
        self.origin = origin
        self.subject = subject
        self.spot = spot
        self.level = observer.health.concealment(origin.distance(spot))


def _veiled(who: Combatant) -> bool:
    for mark in who.marks:
        if mark.rule.veils:
            return True
    return False


def concealment(fight: Fight, observer: Combatant, origin: Spot, subject: Combatant, spot: Spot) -> int:
    """For targeting, were the observer at the origin and the subject at the spot."""
    if not (
        fight.zones or observer.kit.sighting or subject.kit.sighted or _veiled(observer) or _veiled(subject)
    ):
        return observer.health.concealment(origin.distance(spot))
    sighting = Sighting(fight, observer, origin, subject, spot)
    for zone in fight.zones:
        zone.rule.zone_sighting(zone, sighting)
    for rule in subject.kit.sighted:
        rule.sighted(sighting)
    for holder in (subject, observer):
        for mark in holder.marks:
            mark.rule.mark_sighting(holder, mark, sighting)
    for rule in observer.kit.sighting:
        rule.sighting(sighting)
    return sighting.level
