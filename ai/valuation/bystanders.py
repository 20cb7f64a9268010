"""What harm to those on neither side is worth."""

from typing import Final

from ai.valuation.harm import expected_harm
from ai.valuation.position import side_worth
from ai.valuation.worth import worth
from engine.combat.objectives import stake_in
from engine.combat.odds import attack_odds
from engine.combat.sieges import BYSTANDER as BYSTANDER_TAG
from engine.combat.state import HEROES, Combatant
from engine.combat.strike import Strike
from engine.rules.objects.things import is_object

BYSTANDER: Final = 40.0  # what keeping one safe is worth to a hero


def collateral(side: int, who: Combatant, harm: float) -> float:
    """What a side loses when a bystander or an object comes to this much harm. Villains lose nothing."""
    if side != HEROES or BYSTANDER_TAG not in who.character.tags or harm == 0.0:
        return 0.0
    return harm / worth(who) * BYSTANDER


def progress(strike: Strike | None) -> float:
    """The share of the way to breaking an object that one attack can be expected to go."""
    if strike is None:
        return 0.0
    odds = attack_odds(strike)
    if not strike.damages():
        return odds.any_tier() / 2
    return min(1.0, odds.any_tier() - odds.tier1 * 0.7 + odds.wear * 0.03)


def share_of(strike: Strike | None) -> float:
    """Of the way to bringing down its target."""
    if strike is None:
        return 0.0
    return progress(strike) if is_object(strike.target) else expected_harm(strike) / worth(strike.target)


def jeopardy(side: int, strike: Strike) -> float:
    """What a side stands to lose by striking the loot, captive or charge that its objective needs whole."""
    fight = strike.fight
    stake = stake_in(fight, side, strike.target)
    return stake * share_of(strike) * side_worth(fight.sides[1 - side]) if stake > 0.0 else 0.0
