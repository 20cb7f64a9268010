"""Exact odds of an attack: the checks that play would make, read on every face of the die."""

from typing import Final, final

from engine.combat.strike import WORST_FAILURE, Strike
from engine.core.checks import CRITICAL_BONUS, Check

ODDS_KEPT: Final = 20_000  # per attack
NEGLIGIBLE: Final = 1e-13


@final
class Odds:
    def __init__(self) -> None:
        self.hit = 0.0
        self.tier1 = 0.0  # the chance of exactly this many degrees of failure
        self.tier2 = 0.0
        self.tier3 = 0.0
        self.tier4 = 0.0
        self.wear = 0.0  # tier 0 conditions to expect from hits that bruise
        self.tags = 0.0  # and from hits that are shrugged off

    def tiers(self) -> list[float]:
        return [self.tier1, self.tier2, self.tier3, self.tier4]

    def any_tier(self) -> float:
        return self.tier1 + self.tier2 + self.tier3 + self.tier4

    def add(self, other: "Odds", weight: float) -> None:
        self.hit += other.hit * weight
        self.tier1 += other.tier1 * weight
        self.tier2 += other.tier2 * weight
        self.tier3 += other.tier3 * weight
        self.tier4 += other.tier4 * weight
        self.wear += other.wear * weight
        self.tags += other.tags * weight

    def count(self, strike: Strike, degrees: int, resisted: int, weight: float) -> None:
        """Adds one outcome: a hit by `degrees`, and a Resistance check with the result `resisted`."""
        bruises = resisted < 2
        wear = (
            strike.chosen_wear(degrees, bruises) + strike.injury_bruises(resisted <= 0)
        ) * strike.wear_factor()
        if bruises:
            self.wear += wear * weight
        else:
            self.tags += wear * weight
        if resisted == -1:
            self.tier1 += weight
        elif resisted == -2:
            self.tier2 += weight
        elif resisted == -3:
            self.tier3 += weight
        elif resisted < 0:
            self.tier4 += weight


NO_CHANCE: Final = Odds()


def attack_odds(strike: Strike) -> Odds:
    """Before the attack roll, with no surge or reaction, and a critical hit taken on the Resistance DC."""
    if strike.untouchable:
        return NO_CHANCE
    key = _key(strike, 0, _byte(strike.accuracy_bonus() - strike.hit_dc()))
    odds = strike.attack.odds.get(key)
    if odds is None:
        odds = Odds()
        check = strike.attack_check()
        check.keeps_critical = False
        for natural in range(1, 21):
            if check.succeeds(natural):
                critical = CRITICAL_BONUS if strike.threatens(natural) else 0
                odds.add(hit_odds(strike, check.result(natural), critical), 0.05)
        _keep(strike, key, odds)
    return odds


def hit_odds(strike: Strike, degrees: int, critical: int) -> Odds:
    """Once it has hit by that many degrees."""
    dc_critical = strike.dc_critical(degrees, critical)
    key = _key(strike, 1 + dc_critical, min(degrees, 255))
    odds = strike.attack.odds.get(key)
    if odds is None:
        odds = Odds()
        odds.hit = 1.0
        if strike.on_minion() and not strike.immune:
            odds.count(strike, 1, -WORST_FAILURE, 1.0)
        elif not strike.immune:
            _count_resistance(odds, strike, degrees, strike.resistance_check(dc_critical))
        _keep(strike, key, odds)
    return odds


def _count_resistance(odds: Odds, strike: Strike, degrees: int, check: Check) -> None:
    added = _added_failure(strike, check) if strike.is_lethal() else {}
    for natural in range(1, 21):
        if not strike.rolls_again(natural):
            odds.count(strike, degrees, check.result(natural), 0.05)
            continue
        for points, chance in added.items():
            check.added_failure = points
            odds.count(strike, degrees, check.result(natural), 0.05 * chance)
        check.added_failure = 0


def _added_failure(strike: Strike, check: Check) -> dict[int, float]:
    """The chance of each total of failure points from a chain of lethal rerolls."""
    finished: dict[int, float] = {}
    rolling = {0: 1.0}
    while rolling:
        again: dict[int, float] = {}
        for so_far, chance in rolling.items():
            for natural in range(1, 21):
                points = so_far + max(0, check.dc - check.total(natural))
                into = again if strike.rolls_again(natural) and chance > NEGLIGIBLE else finished
                into[points] = into.get(points, 0.0) + chance / 20
        rolling = again
    return finished


def _byte(margin: int) -> int:
    """Margins past 120 either way all play out alike."""
    return max(-120, min(120, margin)) + 128


def _key(strike: Strike, stage: int, roll: int) -> int:
    dc = strike.resistance_dc()
    key = (stage * 256 + roll) * 256 + _byte(strike.resistance_bonus() - dc)
    key = key * 256 + _byte(strike.handicap if strike.on_minion() else strike.lowest_resistance - dc)
    key = ((key * 8 + strike.attacker.rank) * 8 + strike.target.rank) * 8 + strike.threat
    key = (key * 4 + strike.vulnerability) * 8 + strike.injury
    flags = (1 if strike.doomed else 0) + (2 if strike.divided else 0) + (4 if strike.immune else 0)
    return key * 16 + flags + (8 if strike.is_lethal() else 0)


def _keep(strike: Strike, key: int, odds: Odds) -> None:
    kept = strike.attack.odds
    if len(kept) >= ODDS_KEPT:
        kept.clear()
    kept[key] = odds
