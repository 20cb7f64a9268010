"""The checks that Resistible adds to an attack: rolling them, and their exact odds."""

from typing import final

from engine.combat.decisions import Roll
from engine.combat.hooks import Rule
from engine.combat.lethality import roll_again
from engine.combat.modes import NO_NEEDS, step
from engine.combat.odds import Odds, plain_hit_odds, resistance_odds
from engine.combat.state import Combatant
from engine.combat.strike import WORST_FAILURE, Strike
from engine.core.checks import Check
from engine.core.traits import DEFENSE, RESISTANCE
from engine.rules.skills.edges import resting_dc


def ward(strike: Strike, stat: int, subjects: int) -> int:
    """How much better off the target would be, were these the attack's subjects."""
    kit = strike.target.kit
    above = strike.target_rank - strike.attacker_rank
    pierces = strike.attack.pierces
    return kit.ward(stat, subjects, above, pierces) - kit.ward(stat, strike.subjects, above, pierces)


def skill_check(user: Combatant, foe: Combatant, skill: int) -> Check:
    check = user.skill_check(skill, NO_NEEDS, resting_dc(foe, skill, user), foe.rank, foe.index)
    check.best = 1
    return check


def _better(first: list[float], second: list[float]) -> list[float]:
    """The chances of the higher of two results."""
    chances = [0.0] * len(first)
    for one in range(len(first)):
        for other in range(len(second)):
            chances[max(one, other)] += first[one] * second[other]
    return chances


@final
class Hurdles:
    def __init__(self, strike: Strike) -> None:
        self.strike = strike
        self.skills: list[int] = []
        # For each added check, how much better off the target is than in the usual one.
        self.to_hit: list[int] = []
        self.to_resist: list[int] = []

    def signature(self) -> int:
        """All that their odds depend on, besides the usual numbers."""
        strike = self.strike
        numbers = (
            [round(20 * self._skill(skill).chance()) for skill in self.skills] + self.to_hit + self.to_resist
        )
        if any(self.to_hit + self.to_resist):
            # Circumstance bonuses have a cap, so a shift may not count in full.
            numbers += [
                strike.defense_circumstance + step(strike.concealment),
                strike.resistance_circumstance,
            ]
            numbers += [strike.cover, strike.guard - strike.defense]
            numbers += [-ward(strike, stat, 0) for stat in (DEFENSE, RESISTANCE)]
        signature = 0
        for number in numbers:
            signature = signature << 6 | max(-31, min(31, number)) + 32
        return signature

    def _skill(self, skill: int) -> Check:
        return skill_check(self.strike.attacker, self.strike.target, skill)

    def _attack_check(self, shift: int) -> Check:
        self.strike.defense_circumstance += shift
        check = self.strike.attack_check()
        self.strike.defense_circumstance -= shift
        check.keeps_critical = False
        return check

    def hit_again(self) -> None:
        strike = self.strike
        if strike.degrees <= 0:
            return
        for skill in self.skills:
            roll = Roll("hurdle", strike.fight, strike.attacker, self._skill(skill))
            roll.skill = skill
            if strike.degrees > 0 and roll.make() <= 0:
                strike.degrees = 0
        for shift in self.to_hit:
            if strike.degrees > 0:
                roll = Roll("second accuracy", strike.fight, strike.attacker, self._attack_check(shift))
                roll.check.best = min(roll.check.best, strike.degrees)
                roll.make()
                strike.degrees = roll.check.result(roll.natural)
        if strike.degrees == 0:
            strike.fight.tell("resists power", strike.target, strike.attack.name)

    def resist_again(self) -> None:
        strike = self.strike
        for shift in self.to_resist:
            if not strike.bruises:
                return
            strike.resistance_circumstance += shift
            check = strike.resistance_check(strike.dc_critical(strike.degrees, strike.critical))
            roll = Roll("second resistance", strike.fight, strike.target, check)
            roll.make()
            roll_again(strike, roll)
            strike.resistance_circumstance -= shift
            result = check.result(roll.natural)
            strike.bruises = result < 2
            strike.failed = strike.failed and result <= 0
            strike.failure = min(strike.failure, max(0, -result))

    def odds(self, degrees: int, critical: int, earlier: list[Rule]) -> Odds:
        """Of a first roll that hit by so many degrees. `earlier` have had their say before these checks."""
        hits = [0.0] * degrees + [1.0]  # by degrees
        for skill in self.skills:
            hits[degrees] *= self._skill(skill).chance()
        for shift in self.to_hit:
            check = self._attack_check(shift)
            before = hits
            hits = [0.0] * len(before)
            for natural in range(1, 21):
                for had in range(1, len(before)):
                    hits[min(had, check.result(natural))] += before[had] / 20
        odds = Odds()
        for left in range(1, len(hits)):
            if hits[left] > 0.0:
                given = plain_hit_odds(self.strike, left, critical)
                for rule in earlier:
                    given = rule.reckon(self.strike, left, critical, given)
                odds.add(self._resisted(left, critical, given), hits[left])
        return odds

    def _resisted(self, degrees: int, critical: int, first: Odds) -> Odds:
        strike = self.strike
        if not self.to_resist or strike.immune or first.hit == 0.0:
            return first
        degrees = strike.attack.counted(degrees)
        dc_critical = strike.dc_critical(degrees, critical)
        successes = resistance_odds(strike, dc_critical)[WORST_FAILURE + 1 :]
        chances = first.tiers()[::-1] + [1.0 - first.any_tier() - successes[0] - successes[1]] + successes
        for shift in self.to_resist:
            strike.resistance_circumstance += shift
            chances = _better(chances, resistance_odds(strike, dc_critical))
            strike.resistance_circumstance -= shift
        odds = Odds()
        odds.hit = 1.0
        for at in range(len(chances)):
            odds.count(strike, degrees, at - WORST_FAILURE, chances[at])
        return odds
