"""Capped: a power whose degrees stop short (L2857-2863)."""

import re
from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Roll
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.kit import among
from engine.combat.odds import Odds
from engine.combat.strike import WORST_FAILURE, Strike
from engine.core.words import tidy
from engine.rules.modifiers.aiming import SCALING, WITH_DEGREES

CHECKS: Final = ["resistance", "accuracy"]
FILLER: Final = ["degree", "degrees", "and", "to"]
EXAMPLE: Final = "Capped [Resistance, Degrees 2 and 3]"
HIGHEST: Final = 9  # degree that can be named


@final
class Capped(Rule):
    id: ClassVar[str] = "flaw.capped"
    name: ClassVar[str] = "Capped"
    summary: ClassVar[str] = (
        "One of its checks counts for one degree at most, or two for an Attack, and extreme dice add nothing."
    )
    ruling: ClassVar[str] = (
        "An Attack caps Resistance unless you write [Accuracy]; write it twice to cap both, and a second "
        "rank leaves one degree. You may name the degrees that count: any other result drops to the next one"
        " named, or to nothing. Capped Accuracy takes no pile of tier 0 conditions past its cap, and the "
        "odds shown count those that are lost in this way. One degree of Healing is up to 4 Recovery Points."
        " An Environment caps the check against its Advanced Hamper, and Create its weapons and weights."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal, Cumulative; Capped [Resistance])",
        "Attack (Brutal; Capped [Accuracy])",
        "Attack (Brutal 2; Capped [Resistance, Degrees 2 and 3])",
        "Aid (Increased Range; Capped [Degree 3])",
    )
    cost: ClassVar[int] = -10
    max_ranks: ClassVar[int] = 2
    takes_details: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = SCALING
    goes_on: ClassVar[str] = WITH_DEGREES

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.check = ""
        self.named: list[int] = []
        for word in re.findall(r"[^\s/]+", tidy(" ".join(self.details))):
            if word.isdecimal() and 1 <= int(word) <= HIGHEST:
                self.named = sorted(set(self.named + [int(word)]))
            elif word in CHECKS and self.check in ("", word):
                self.check = word
            elif word in CHECKS:
                raise RuleError("cap each check by itself, as in 'Capped [Accuracy], Capped [Resistance]'")
            elif word not in FILLER:
                known = [each.title() for each in CHECKS] + ["Degree"]
                raise RuleError(f"'{word}' is not a check or a degree, as in '{EXAMPLE}'", word, known)
        self.on_accuracy = self.check == "accuracy"
        self.degrees = self.named or [1]  # those that count

    def _room(self, form: Form) -> int:
        return 2 if isinstance(form, Attack) and self.ranks == 1 else 1

    def objection(self, form: Form) -> str:
        name = form.effect.name
        if name not in self.effects:
            return super().objection(form)
        if not isinstance(form, Attack) and (self.check or self.ranks > 1):
            return f"{name} has one check, and one rank caps it at one degree. Write just 'Capped'"
        if any(
            other is not self and other.on_accuracy == self.on_accuracy for other in among(form.rules, Capped)
        ):
            return "that check is Capped twice. For one degree, write 'Capped 2'"
        if len(self.named) > self._room(form):
            return f"Capped leaves this power {'two degrees' if self._room(form) == 2 else 'one degree'}"
        if isinstance(form, Attack) and not self.on_accuracy and self.degrees[-1] > WORST_FAILURE:
            return "a Resistance check fails by four degrees at most"
        return ""

    def shape(self, form: Form, character: Character) -> None:
        self.degrees = self.named or list(range(1, self._room(form) + 1))
        form.weight *= 0.6

    def counted(self, degrees: int) -> int:
        return max([0] + [each for each in self.degrees if each <= degrees])

    def arm(self, attack: Attack, character: Character) -> None:
        highest = self.degrees[-1]
        if self.on_accuracy:
            attack.hits = [self.counted(degrees) for degrees in range(1, highest + 1)]
            attack.deepest_pile = highest
            attack.criticals = False
        else:
            attack.worst_tier = min(WORST_FAILURE, highest)
            attack.rerolls = False

    def rolled(self, strike: Strike) -> None:
        if self.on_accuracy and strike.degrees > 0 and self.counted(strike.degrees) == 0:
            strike.degrees = 0
            strike.fight.tell("falls short", strike.attacker, strike.attack.name)

    def resisted(self, strike: Strike) -> None:
        if not self.on_accuracy and self.counted(strike.failure) < strike.failure:
            strike.failure = self.counted(strike.failure)
            strike.fight.tell(
                "capped" if strike.failure else "falls short",
                strike.attacker,
                strike.attack.name,
                strike.failure,
            )

    def reckon(self, strike: Strike, degrees: int, critical: int, odds: Odds) -> Odds:
        capped = Odds()
        if odds.hit == 0.0:
            return capped
        if self.on_accuracy:
            return odds
        tiers = [0.0] * (WORST_FAILURE + 1)
        for at, chance in enumerate(odds.tiers()):
            tiers[self.counted(at + 1)] += chance
        capped.add(odds, 1.0)
        capped.tier1 = tiers[1]
        capped.tier2 = tiers[2]
        capped.tier3 = tiers[3]
        capped.tier4 = tiers[4]
        return capped

    # For an effect other than Attack, whose degrees are read from the check.

    def before_roll(self, roll: Roll) -> None:
        if not isinstance(roll.form, Attack):
            roll.check.keeps_critical = False
            roll.check.most_points = 5 * self.degrees[-1] - 1

    def after_roll(self, roll: Roll) -> None:
        if not isinstance(roll.form, Attack) and 0 < roll.check.degrees(roll.natural) < self.degrees[0]:
            roll.check.doomed = True
            roll.fight.tell("falls short", roll.roller, "" if roll.form is None else roll.form.name)
