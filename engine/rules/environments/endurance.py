"""Traits that hold hazards off (L2223, L3175, L3653)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Roll
from engine.combat.hooks import Rule, RuleError
from engine.combat.strike import Strike
from engine.core.words import tidy
from engine.rules.environments.hazards import CONSTANT, IMMEDIATE, ONSET, Hardiness, Hazard
from engine.rules.registry import named

TYPES: Final = {"immediate": IMMEDIATE, "onset": ONSET, "constant": CONSTANT, "continuous": CONSTANT}
REPEATING: Final = ["option.area-cloud", "extra.repeatable", "extra.progressive"]


@final
class GreatEndurance(Hardiness):
    id: ClassVar[str] = "advantage.great-endurance"
    name: ClassVar[str] = "Great Endurance"
    summary: ClassVar[str] = (
        "+5 against Onset and Constant hazards and to stay alive; +2 to resist what repeats."
    )
    ruling: ClassVar[str] = (
        "The +5 counts against a hazard's maneuvers too. The +2 counts from the first check."
    )
    cost: ClassVar[int] = 1

    def endures(self, hazard: Hazard) -> int:
        return 5 if hazard.when != IMMEDIATE else 2 if hazard.blow().repeats else 0

    def defending(self, strike: Strike) -> None:
        if any(rule.key in REPEATING for rule in strike.attack.rules):
            strike.resistance_circumstance += 2

    def before_roll(self, roll: Roll) -> None:
        if roll.purpose == "death":
            roll.check.add_circumstance(5)


@final
class HazardImmunity(Hardiness):
    id: ClassVar[str] = "immunity.hazard-immunity"
    name: ClassVar[str] = "Hazard Immunity"
    summary: ClassVar[str] = "One named hazard, or for 10 VP every hazard of one type, cannot touch you."
    ruling: ClassVar[str] = (
        "An encounter's own hazard is named after the word Other, as in (Other [Acid Vat])."
    )
    examples: ClassVar[tuple[str, ...]] = ("Hazard Immunity (Falling)", "Hazard Immunity (Constant)")
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    rank_per_detail: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.details) != ranks:
            raise RuleError("name one hazard or type per rank, as in 'Hazard Immunity (Falling)'")
        self.types: list[str] = []
        self.titles: list[str] = []
        known = {
            tidy(name): rule.name for rule in named("hazard.").values() for name in (rule.name, *rule.aliases)
        }
        for detail in self.details:
            word = tidy(detail)
            if word in TYPES:
                self.types.append(TYPES[word])
            elif word.startswith("other ["):
                self.titles.append(word[7:-1])
            elif word in known:
                self.titles.append(tidy(known[word]))
            else:
                raise RuleError(f"'{detail}' is not a hazard, or a type of hazard", detail, list(known))

    def price(self, bought: list[Rule]) -> int:
        return 10 * len(self.types) + self.cost * len(self.titles)

    def spares(self, hazard: Hazard) -> bool:
        return hazard.when in self.types or tidy(hazard.title) in self.titles


@final
class Stamina(Hardiness):
    id: ClassVar[str] = "feature.stamina"
    name: ClassVar[str] = "Stamina"
    summary: ClassVar[str] = "Each rank puts off an Onset hazard for a round, and each four a Constant one."
    examples: ClassVar[tuple[str, ...]] = ("Stamina 8",)
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0

    def delay(self, hazard: Hazard) -> int:
        return self.ranks if hazard.when == ONSET else self.ranks // 4
