"""Aura: a zone that goes where its bearer goes (L2624)."""

from typing import ClassVar, final

from engine.combat.decisions import Option, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.strike import Strike
from engine.rules.modifiers.areas import Footprint
from engine.rules.modifiers.zones import Zone


@final
class Aura(Rule):
    id: ClassVar[str] = "extra.aura"
    name: ClassVar[str] = "Aura"
    summary: ClassVar[str] = "The zone is centred on someone, and goes where they go."
    ruling: ClassVar[str] = (
        "Putting it on an enemy takes a hit and a failed Resistance check, by the delivery and mode of "
        "whichever of your attacks is likeliest to work. If that fails, the action is lost. It also affects "
        "those whom its bearer moves, jumps or is thrown past, but not those whom it teleports past."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Burst Area [Smaller], Zone, Aura)",
        "Attack (Ranged, Burst Area, Zone, Aura)",
    )
    cost: ClassVar[int] = 10

    def objection(self, form: Form) -> str:
        return "" if form.ranks(Zone.id) else "Aura needs Zone"

    def _placing(self, fight: Fight, actor: Combatant, option: Option) -> Strike | None:
        footprint = option.plan
        bearer = footprint.bearer if isinstance(footprint, Footprint) else None
        if bearer is None or bearer.side in (actor.side, NEUTRAL):
            return None
        best = Strike(fight, actor, bearer, option.attack or actor.character.basic_attack(), actor.spot)
        seen = [best.subjects]
        for attack in actor.health.status.attacks:
            if attack.subjects not in seen and attack.ready(actor):
                seen.append(attack.subjects)
                strike = Strike(fight, actor, bearer, attack, actor.spot)
                # It lends its delivery and mode, and none of its trades.
                strike.accuracy -= attack.accuracy
                strike.force -= attack.force
                if _chance(strike) > _chance(best):
                    best = strike
        return best

    def spread(self, strike: Strike, option: Option) -> None:
        placing = self._placing(strike.fight, strike.attacker, option)
        if placing is not None:
            strike.weight *= _chance(placing)

    def used(self, deed: Deed) -> None:
        strike = self._placing(deed.fight, deed.actor, deed.option)
        if strike is not None and deed.form is not None and not _takes_hold(strike):
            deed.fight.tell("no aura", strike.target, deed.form.name)
            deed.foiled = True


def _chance(strike: Strike) -> float:
    if strike.untouchable or strike.immune:
        return 0.0
    return strike.attack_check().chance() * (
        1.0 if strike.on_minion() else 1.0 - strike.resistance_check(0).chance()
    )


def _takes_hold(strike: Strike) -> bool:
    if strike.untouchable or strike.immune:
        return False
    aiming = Roll("aura", strike.fight, strike.attacker, strike.attack_check())
    aiming.on_another = True
    aiming.check.best = 1
    if aiming.make() <= 0:
        return False
    resisting = Roll("shedding", strike.fight, strike.target, strike.resistance_check(0))
    resisting.check.best = 1
    resisting.check.worst = 0
    return strike.on_minion() or resisting.make() <= 0
