"""Taking a stance, and the advantage that holds a second along with it (L2169)."""

from typing import ClassVar, final

from engine.combat.character import NO_STANCE, stance_bit
from engine.combat.decisions import Choice, Option
from engine.combat.hooks import Rule, RuleError
from engine.combat.state import Combatant, Fight
from engine.core.words import tidy
from engine.rules.registry import named


def take_stance(fight: Fight, who: Combatant, stance: int) -> None:
    who.stance = stance
    who.more_stances = 0
    who.refit()
    options: list[Option] = []
    for advantage in who.kit.find(ComplexStance):
        advantage.partners(who, options)
    if options:
        option = options[0] if len(options) == 1 else Choice("second stance", fight, who, options).ask()
        who.more_stances = stance_bit(option.amount)
        who.refit()


@final
class ComplexStance(Rule):
    id: ClassVar[str] = "advantage.complex-stance"
    name: ClassVar[str] = "Complex Stance"
    summary: ClassVar[str] = "Each rank pairs two stances, so that being in either is being in both."
    examples: ClassVar[tuple[str, ...]] = (
        "Complex Stance (Power Attack and Defiant)",
        "Complex Stance 2 (Accurate Attack and Defensive Attack, Accurate Attack and Active Defense)",
    )
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    rank_per_detail: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.pairs = [tidy(detail).split(" and ") for detail in self.details]
        if len(self.pairs) != ranks or any(len(pair) != 2 or pair[0] == pair[1] for pair in self.pairs):
            raise RuleError(
                "name two stances for each rank, as in 'Complex Stance (Power Attack and Defiant)'"
            )
        known = named("stance.")
        for name in [name for pair in self.pairs for name in pair if name not in known]:
            raise RuleError(f"'{name}' is not a stance", name, [rule.name for rule in known.values()])

    def partners(self, who: Combatant, options: list[Option]) -> None:
        """Adds the stances that go with the one held."""
        stances = who.character.stances
        for at, stance in enumerate(stances if who.stance != NO_STANCE else []):
            pair = [tidy(stances[who.stance].name), tidy(stance.name)]
            if (pair in self.pairs or pair[::-1] in self.pairs) and all(
                each.amount != at for each in options
            ):
                options.append(Option(self, "pair", None, at))
                options[-1].text = stance.name
                options[-1].tag = stance.key

    def fight_starts(self, fight: Fight, owner: Combatant) -> None:
        if owner.more_stances == 0:
            take_stance(fight, owner, owner.stance)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        self.fight_starts(fight, owner)

    def label(self, option: Option) -> str:
        return f"Hold {option.text} too"
