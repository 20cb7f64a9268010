"""The Block Projections environment (L519)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Roll
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.modes import NONE
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import cover
from engine.core.checks import OTHER_CHECK, UNLIMITED, Check
from engine.rules.environments.environment import ABSENT, ADVANCED, Environment

PROJECTIONS: Final = [
    *["afflict", "impose", "phasing", "teleport", "permeate"],
    *["senses", "communication", "insubstantial"],
]
# Notes on whoever tries to get through.
TRIED_IN: Final = "tried projecting in"
FORCED: Final = "projected with"


@final
class BlockProjections(Environment):
    id: ClassVar[str] = "environment.block-projections"
    name: ClassVar[str] = "Block Projections"
    summary: ClassVar[str] = (
        "Objects here stop what would pass through them, and give cover from Afflict and Impose. "
        "Basic: Force against DC 20 + rank gets by."
    )
    ruling: ClassVar[str] = "One Force check stands for all of a character's tries in a round."
    sample: ClassVar[str] = "Excluding Teleport"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.allowed = [word.removeprefix("excluding ") for word in self.words]
        for word in self.words:
            if not word.startswith("excluding ") or word.removeprefix("excluding ") not in PROJECTIONS:
                raise self.stray(word, [f"excluding {each}" for each in PROJECTIONS])
        self.add_ons = len(self.allowed)

    def zone_witness(self, zone: Mark, deed: Deed) -> None:
        attack = deed.option.attack
        actor = deed.actor
        if attack is not None and not attack.delivery.cover:
            for target in deed.option.affected():
                if cover(deed.fight, actor, attack, actor.spot, target.spot) != NONE:
                    bypasses(deed.fight, actor, target.spot, attack.delivery.name)

    def zone_strike(self, zone: Mark, strike: Strike) -> None:
        delivery = strike.attack.delivery
        spot = strike.target.spot
        if not delivery.cover and blocked(strike.fight, strike.attacker, spot, delivery.name):
            strike.cover = cover(strike.fight, strike.attacker, strike.attack, strike.origin, spot)


def projection_dc(fight: Fight, spot: Spot, kind: str = "", who: Combatant | None = None) -> int:
    """The Force DC to get through an object here: 0 if nothing blocks, and UNLIMITED if no check helps."""
    dc = 0
    for zone in fight.zones:
        rule = zone.rule
        if isinstance(rule, BlockProjections) and kind not in rule.allowed:
            rank = rule.rank_at(fight, zone, spot, who)
            if rank != ABSENT:
                dc = max(dc, UNLIMITED if rule.level == ADVANCED else 20 + rank)
    return dc


def blocked(fight: Fight, who: Combatant, spot: Spot, kind: str = "") -> bool:
    """As things stand, with no die rolled."""
    dc = projection_dc(fight, spot, kind, who)
    return dc > 0 and (who.notes.get(TRIED_IN, -1) != fight.round or who.notes[FORCED] < dc)


def bypasses(fight: Fight, who: Combatant, spot: Spot, kind: str = "") -> bool:
    """Rolls the Force check, if there is one to make."""
    dc = projection_dc(fight, spot, kind, who)
    if 0 < dc < UNLIMITED and who.notes.get(TRIED_IN, -1) != fight.round:
        check = Check(OTHER_CHECK, who.health.force - who.health.status.force_penalty, dc, who.rank)
        check.best = 1
        roll = Roll("projection", fight, who, check)
        roll.make()
        who.notes[TRIED_IN] = fight.round
        who.notes[FORCED] = roll.total()
    return not blocked(fight, who, spot, kind)
