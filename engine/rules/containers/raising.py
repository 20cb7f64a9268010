"""Contingent on a power's own check, which then counts for fewer degrees (L2879)."""

from typing import Final, final

from engine.combat.character import Character
from engine.combat.decisions import Roll
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule
from engine.combat.odds import Odds, plain_hit_odds
from engine.combat.strike import Strike

DEGREE: Final = 5  # points
MOST_DEGREES: Final = 20  # of a hit


@final
class HarderCheck(Rule):
    """On the check that the power's user makes."""

    def describe(self) -> str:
        return ""

    def shape(self, form: Form, character: Character) -> None:
        if not isinstance(form, Attack):
            form.weight *= 0.6**self.ranks

    def arm(self, attack: Attack, character: Character) -> None:
        attack.hits = [attack.counted(max(0, at - self.ranks)) for at in range(1, MOST_DEGREES + 1)]

    def before_roll(self, roll: Roll) -> None:
        if not isinstance(roll.form, Attack):
            roll.check.dc += DEGREE * self.ranks

    def attacking(self, strike: Strike) -> None:
        # The one check against a minion has no degrees, so it is harder by their points instead.
        if strike.on_minion():
            strike.accuracy -= DEGREE * self.ranks
            strike.force -= DEGREE * self.ranks

    def rolled(self, strike: Strike) -> None:
        if strike.degrees > 0 and strike.on_minion():
            strike.degrees += self.ranks
        elif 0 < strike.degrees <= self.ranks:
            strike.degrees = 0
            strike.fight.tell("falls short", strike.attacker, strike.attack.name)

    def reckon(self, strike: Strike, degrees: int, critical: int, odds: Odds) -> Odds:
        return plain_hit_odds(strike, degrees + self.ranks, critical) if strike.on_minion() else odds


@final
class EasierResistance(Rule):
    """On the Resistance check of an attack's target."""

    def describe(self) -> str:
        return ""

    def resisted(self, strike: Strike) -> None:
        if strike.failure > 0:
            strike.failure = max(0, strike.failure - self.ranks)
            kind = "capped" if strike.failure else "falls short"
            strike.fight.tell(kind, strike.attacker, strike.attack.name, strike.failure)

    def reckon(self, strike: Strike, degrees: int, critical: int, odds: Odds) -> Odds:
        tiers = odds.tiers()[self.ranks :] + [0.0] * 4
        eased = Odds()
        eased.add(odds, 1.0)
        eased.tier1 = tiers[0]
        eased.tier2 = tiers[1]
        eased.tier3 = tiers[2]
        eased.tier4 = tiers[3]
        return eased
