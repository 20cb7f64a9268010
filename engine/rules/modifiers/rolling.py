"""Extras that work on the dice: Continual, Immediate and Reliable (L2650, L2686, L2754)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import kinds_left
from engine.combat.decisions import PASS, Choice, Option, Roll, ask, plain
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.combat.marks import end, put
from engine.combat.odds import Odds, plain_hit_odds, resistance_odds
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import NEXT_TURN_END, Combatant, Mark
from engine.combat.strike import WORST_FAILURE, Strike
from engine.core.checks import HEROIC_CAP
from engine.rules.modifiers.aiming import (
    CHECKED,
    SCALING,
    WITH_A_CHECK,
    WITH_DEGREES,
    chosen,
    name_of,
)
from engine.rules.modifiers.repeats import DEGREE, MOST_DEGREES
from engine.rules.modifiers.splitting import Sweeping
from engine.rules.points.purse import TILL
from engine.rules.reactions.rolls import note_check, subject_of

BREAKING_PRICES: Final = [40, 20, 10, 5]  # after the first check, the second, the third, and any later


@final
class Continual(Rule):
    """Its marks hold the die to beat, and the round that it was rolled in."""

    id: ClassVar[str] = "extra.continual"
    name: ClassVar[str] = "Continual"
    summary: ClassVar[str] = "On the same target next round, your die counts as at least what it was."
    ruling: ClassVar[str] = "A die that was raised in this way is carried on in turn."
    cost: ClassVar[int] = 10
    effects: ClassVar[tuple[str, ...]] = (*CHECKED, "Concealment", "Illusion")
    goes_on: ClassVar[str] = "a power whose user can roll its check round after round"

    def _mark(self, user: Combatant, form: Form, target: Combatant) -> Mark | None:
        for mark in target.marks:
            if mark.rule.key == self.key and mark.source == user.index and name_of(mark) == form.name:
                return mark
        return None

    def _floor(self, round: int, user: Combatant, form: Form, target: Combatant) -> int:
        mark = self._mark(user, form, target)
        return mark.first if mark is not None and mark.second == round - 1 else 0

    def attacking(self, strike: Strike) -> None:
        strike.lowest_die = self._floor(strike.fight.round, strike.attacker, strike.attack, strike.target)

    def before_roll(self, roll: Roll) -> None:
        assert roll.form is not None
        floor = self._floor(roll.fight.round, roll.roller, roll.form, subject_of(roll))
        roll.check.lowest_die = max(roll.check.lowest_die, floor)

    def after_roll(self, roll: Roll) -> None:
        form = roll.form
        user = roll.roller
        if form is None or user.index < 0 or form.title() not in user.character.forms:
            return
        fight = roll.fight
        target = subject_of(roll)
        face = max(roll.natural, self._floor(fight.round, user, form, target))
        earlier = self._mark(user, form, target)
        if earlier is not None:
            face = max(face, earlier.first) if earlier.second == fight.round else face
            end(fight, target, earlier)
        mark = Mark(self, user.index, NEXT_TURN_END, face, fight.round)
        mark.form = form
        put(fight, target, mark)
        note_check(roll)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{source}'s next {name_of(mark)} rolls at least {mark.first}"


@final
class Reliable(Rule):
    id: ClassVar[str] = "extra.reliable"
    name: ClassVar[str] = "Reliable"
    summary: ClassVar[str] = "A +1 heroic bonus per rank on the power's checks, or +2 on a plain skill check."
    ruling: ClassVar[str] = (
        "Concealment's checks are your Stealth actions, and Transform's is the one to overwrite a change."
    )
    cost: ClassVar[int] = 5
    max_ranks: ClassVar[int] = HEROIC_CAP
    effects: ClassVar[tuple[str, ...]] = (*CHECKED, "Concealment", "Illusion", "Transform")
    goes_on: ClassVar[str] = WITH_A_CHECK

    def attacking(self, strike: Strike) -> None:
        strike.heroic = max(strike.heroic, min(HEROIC_CAP, self.ranks))

    def before_roll(self, roll: Roll) -> None:
        roll.check.add_heroic(self.ranks * (2 if roll.skill >= 0 else 1))


@final
class Immediate(Rule):
    id: ClassVar[str] = "extra.immediate"
    name: ClassVar[str] = "Immediate"
    summary: ClassVar[str] = (
        "While its check goes your way it is rolled again, for one more degree each time."
    )
    ruling: ClassVar[str] = (
        "An attack repeats the Resistance check, or with [Accuracy] the attack roll. The further checks take"
        " no surges, but the target of an attack may pay 40, 20, 10 and then 5 points to stop them. An "
        "Environment repeats the check against its Advanced Hamper."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Immediate)", "Attack (Immediate [Accuracy])")
    cost: ClassVar[int] = 30
    takes_details: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = SCALING
    goes_on: ClassVar[str] = WITH_DEGREES

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.on_accuracy = chosen(self, ["resistance", "accuracy"]) == "accuracy"

    def objection(self, form: Form) -> str:
        if self.details and form.effect.name != "Attack":
            return "only an Attack has a choice of check for Immediate"
        return super().objection(form)

    def _broken(self, strike: Strike, made: int) -> bool:
        """Whether the target pays to stop it, after so many checks."""
        endure = plain(PASS, "Let it run")
        endure.seer = self
        options = [endure]
        price = BREAKING_PRICES[min(made, len(BREAKING_PRICES)) - 1]
        TILL.sell(strike.fight, strike.target, Option(self, "break"), price, options)
        option = ask("immediate", strike.target, strike, options)
        if option is not endure:
            TILL.pay(strike.fight, strike.target, option)
            strike.fight.tell("breaks off", strike.target, strike.attack.name, price)
        return option is not endure

    def rolled(self, strike: Strike) -> None:
        if not self.on_accuracy or strike.on_minion():
            return
        for sweep in among(strike.attack.rules, Sweeping):
            sweep.rolled(strike)  # a glance is a success too, whichever was written first
        made = 1
        while 0 < strike.degrees < MOST_DEGREES and not self._broken(strike, made):
            if not _passes(Roll("pressing on", strike.fight, strike.attacker, strike.attack_check())):
                return
            strike.degrees += 1
            made += 1

    def resisted(self, strike: Strike) -> None:
        made = 1
        while not self.on_accuracy and strike.failed and strike.failure < WORST_FAILURE:
            if self._broken(strike, made):
                return
            if _passes(Roll("progression", strike.fight, strike.target, strike.resistance_check(0))):
                return
            strike.failure += 1
            made += 1

    def after_roll(self, roll: Roll) -> None:
        """For an effect other than Attack, whose degrees are read from the check."""
        check = roll.check
        degrees = check.degrees(roll.natural)
        if roll.strike is not None or degrees <= 0:
            return
        points = check.success_points(roll.natural)
        while degrees < min(check.best, MOST_DEGREES):
            if not _passes(
                Roll("pressing on", roll.fight, roll.roller, check.against(check.dc, check.rank, 0))
            ):
                break
            degrees += 1
            points += DEGREE
        while check.success_points(roll.natural) < points:
            check.dc_critical -= 1

    def reckon(self, strike: Strike, degrees: int, critical: int, odds: Odds) -> Odds:
        if strike.immune or strike.on_minion():
            return odds
        return (
            self._more_hits(strike, degrees, critical)
            if self.on_accuracy
            else _more_tiers(strike, strike.dc_critical(degrees, critical), odds)
        )

    def _more_hits(self, strike: Strike, degrees: int, critical: int) -> Odds:
        chance = strike.attack_check().chance()
        earlier = strike.attack.reckoners[: strike.attack.reckoners.index(self)]
        odds = Odds()
        reached = 1.0
        for ending in range(degrees, max(degrees, MOST_DEGREES) + 1):
            given = plain_hit_odds(strike, ending, critical)
            for rule in earlier:
                given = rule.reckon(strike, ending, critical, given)
            odds.add(given, reached if ending >= MOST_DEGREES else reached * (1.0 - chance))
            reached *= chance
        return odds

    def label(self, option: Option) -> str:
        return f"Stop the checks here, for {option.price} points"

    def note(self, choice: Choice, option: Option) -> str:
        return "" if choice.strike is None else f"{self._risk(choice.strike):.0%} that the next one is worse"

    def _risk(self, strike: Strike) -> float:
        return (
            strike.attack_check().chance() if self.on_accuracy else 1.0 - strike.resistance_check(0).chance()
        )

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        strike = choice.strike
        if strike is None or self.on_accuracy:
            return
        risk = self._risk(strike)
        reached = 1.0
        for failure in range(strike.failure, WORST_FAILURE + 1):
            stops = reached if failure == WORST_FAILURE else reached * (1.0 - risk)
            if option.price:
                stops = 1.0 if failure == strike.failure else 0.0
            for kind in kinds_left(strike, failure):
                prospect.imposes(strike.target, kind, FOR_THE_SCENE, stops)
            reached *= risk


def _passes(roll: Roll) -> bool:
    roll.check.best = 1
    roll.throw()
    return roll.check.succeeds(roll.natural)


def _more_tiers(strike: Strike, dc_critical: int, odds: Odds) -> Odds:
    """Each failure, even by no degrees, moves on a tier as often as the next check fails."""
    fails = 1.0 - strike.resistance_check(0).chance()
    worse = Odds()
    worse.add(odds, 1.0)
    reaching = resistance_odds(strike, dc_critical)[WORST_FAILURE] * fails + odds.tier1
    worse.tier1 = reaching * (1.0 - fails)
    reaching = reaching * fails + odds.tier2
    worse.tier2 = reaching * (1.0 - fails)
    reaching = reaching * fails + odds.tier3
    worse.tier3 = reaching * (1.0 - fails)
    worse.tier4 = reaching * fails + odds.tier4
    return worse
