"""The Enhance effect (L2448-2452). engine/sheets/containers.py puts together the powers that it makes."""

from typing import ClassVar, final

from engine.combat.decisions import FREE
from engine.combat.deeds import Deed
from engine.combat.forms import PERSONAL, Effect
from engine.combat.hooks import Rule, RuleError
from engine.combat.state import Combatant
from engine.core.words import tidy
from engine.rules.registry import named


def enhanceable() -> list[str]:
    return [name for name in named("effect.") if name != "enhance"]


@final
class Enhance(Effect):
    id: ClassVar[str] = "effect.enhance"
    name: ClassVar[str] = "Enhance"
    summary: ClassVar[str] = (
        "Lends its extras to one of your powers with a chosen effect, switched once a round."
    )
    ruling: ClassVar[str] = (
        "Each power that can take the extras within its cap is offered with them too, as 'Blast with Fury'. "
        "Its flaws go along with them. It enhances only powers on the sheet, and must be on the sheet "
        "itself."
    )
    examples: ClassVar[tuple[str, ...]] = ("Enhance (Attack; Brutal)",)
    action: ClassVar[int] = FREE
    reach: ClassVar[int] = PERSONAL
    basic: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        for detail in self.details:
            if tidy(detail) not in enhanceable():
                known = [name.title() for name in enhanceable()]
                raise RuleError(f"'{detail}' is not an effect that can be enhanced", detail, known)
        if len(self.details) > 1:
            raise RuleError("Enhance has one effect. Add others with Diverse, as in 'Diverse [Healing]'")
        self.enhances = tidy(self.details[0]) if self.details else "attack"


@final
class Enhanced(Rule):
    """Guards one power with the extras of one Enhance, which moves to it when it is used."""

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.instant = f"enhance {self.details[0]}"  # its ranks number the power

    def describe(self) -> str:
        return ""

    def active(self, owner: Combatant) -> bool:
        return owner.notes.get(self.instant, 0) == self.ranks

    def usable(self, owner: Combatant) -> bool:
        return self.instant not in owner.used or self.active(owner)

    def used(self, deed: Deed) -> None:
        if not self.active(deed.actor):
            deed.actor.notes[self.instant] = self.ranks
            deed.actor.used.append(self.instant)
