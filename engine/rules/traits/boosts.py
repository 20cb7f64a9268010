"""Ranks of a stat, a measure or a skill that are not always there, as in "Force +2" (L253)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.hooks import Rule, RuleError
from engine.core.checks import UNLIMITED, trait_bonus
from engine.core.traits import MEASURES, SKILLS, STATS, measure_cap, stat_cap

BOOSTED: Final = STATS + MEASURES + SKILLS
SKILL_STEPS: Final = list(range(5, 100, 5))


@final
class Boost(Rule):
    """Its details are the trait and, if it is not bought, "bonus" for a trait bonus or "true"."""

    takes_details: ClassVar[bool] = True
    max_ranks: ClassVar[int] = 0

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.trait = self.details[0]
        self.sort = " ".join(self.details[1:]).lower()
        if self.sort not in ("", "bonus", "true"):
            raise RuleError(f"{self.trait.title()} takes only limits in brackets")

    def _ranks(self, character: Character) -> list[int]:
        return (
            character.stats
            if self.trait in STATS
            else character.measures
            if self.trait in MEASURES
            else character.skills
        )

    def _place(self) -> int:
        return (STATS if self.trait in STATS else MEASURES if self.trait in MEASURES else SKILLS).index(
            self.trait
        )

    def rank_of(self, character: Character) -> int:
        return self._ranks(character)[self._place()]

    def adapt(self, character: Character) -> None:
        gain = self.ranks
        if gain > 0 and self.sort != "true":
            pl = character.measure_pl if self.trait in MEASURES else character.pl
            cap = (
                stat_cap(pl)
                if self.trait in STATS
                else measure_cap(pl)
                if self.trait in MEASURES
                else UNLIMITED
            )
            dearer = [pl] if self.trait in MEASURES else SKILL_STEPS if self.trait in SKILLS else []
            gain = trait_bonus(self.rank_of(character), gain, cap, dearer if self.sort == "bonus" else [])
        self._ranks(character)[self._place()] += gain

    def precedence(self) -> int:
        """What is bought or given up counts before any bonus."""
        return 0 if self.sort else 2 if self.ranks < 0 else 1

    def describe(self) -> str:
        return f"{self.trait.title()} {self.ranks:+}."
