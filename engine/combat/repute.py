"""What the other side has seen of a combatant."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from engine.core.traits import OPPOSED_BY, SKILLS, STATS

if TYPE_CHECKING:
    from engine.combat.decisions import Option

# Facts are bits. The first are the stats, by index.
LEVEL: Final = 1 << len(STATS)
MEASURED: Final = LEVEL << 1
FIRST_SKILL: Final = MEASURED << 1
EVERY_STAT: Final = LEVEL - 1
FACT_BITS: Final = len(STATS) + 2 + len(SKILLS)


def shrugged(condition: int) -> str:
    """The name under which an immunity to this condition is known."""
    return f"condition {condition}"


@final
class Repute:
    """Those on one side who share a sheet share one: who has seen one thug has seen them all."""

    def __init__(self) -> None:
        self.facts = 0
        self.traits: list[str] = []  # by `Rule.secret`. Replaced, never changed, so a copy may share it

    def show(self, trait: str) -> None:
        if trait and trait not in self.traits:
            self.traits = self.traits + [trait]

    def show_use(self, option: Option) -> None:
        if option.rule is not None and len(option.rule.secret) > 0:
            self.show(option.rule.secret)
        if option.form is not None and len(option.form.effect.secret) > 0:
            self.show(option.form.effect.secret)

    def show_opposing(self, skill: int) -> None:
        """The skills that could have set the DC for a check with this one."""
        for opposing in [skill] + OPPOSED_BY[skill]:
            self.facts |= FIRST_SKILL << opposing

    def hides(self, trait: str) -> bool:
        return len(trait) > 0 and trait not in self.traits
