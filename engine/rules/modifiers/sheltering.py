"""Cover against an area, which comes from where it starts and not from whoever made it."""

from typing import Final

from engine.combat.field import Spot
from engine.combat.health import SLACK
from engine.combat.modes import NONE, step
from engine.combat.strike import Strike
from engine.combat.targeting import cover

CLUTTER: Final = "environment.cover"


def shelter_from(strike: Strike, source: Spot) -> None:
    """Whoever is right at the source keeps their cover against the attacker, who had to get it there."""
    fight = strike.fight
    attack = strike.attack
    spot = strike.target.spot
    if source.distance(spot) <= SLACK or source.distance(strike.origin) <= SLACK:
        return
    level = NONE
    if strike.cover != NONE or cover(fight, strike.attacker, attack, source, spot) != NONE:
        # Built afresh, for the sake of every rule that changes a level of cover.
        level = Strike(fight, strike.attacker, strike.target, attack, source).cover
    for zone in fight.zones:
        # The book measures this kind from the attacker (L521).
        if zone.rule.key == CLUTTER and not attack.from_above:
            level = max(
                level, min(strike.cover, zone.rule.zone_cover(fight, zone, attack, strike.origin, spot))
            )
    strike.defense_circumstance += step(level) - step(strike.cover)
    strike.resistance_circumstance += step(level) - step(strike.cover)
    strike.cover = level
