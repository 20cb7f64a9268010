"""The base of the modifiers that a companion can have."""

from typing import ClassVar

from engine.combat.hooks import Rule, RuleError


class Modifier(Rule):
    """Its one detail is the companion that it shares with. It is in the kit of everyone who shares."""

    takes_details: ClassVar[bool] = True
    tie: ClassVar[str] = ""
    rating: ClassVar[int] = 0  # for each who has it, and for the weakest whom they share with

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if ranks != 1 or len(self.details) > 1:
            raise RuleError(f"{self.name} takes at most one companion's name, as in '{self.name} (Knight)'")
