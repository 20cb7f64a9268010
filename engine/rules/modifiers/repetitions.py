"""The rules for repetitions (L2550), and telling which marks are powers in effect that a Counter can end."""

from typing import ClassVar

from engine.combat.decisions import Option
from engine.combat.deeds import Deed
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import end, put
from engine.combat.state import Combatant, Fight, Mark
from engine.core.words import tidy


def in_effect(mark: Mark) -> bool:
    """Whether it is a power that is lasting or repeating. `marks.end` puts a stop to either."""
    return mark.form is not None


def is_repetition(mark: Mark) -> bool:
    return isinstance(mark.rule, Repeating)


class Repeating(Rule):
    """An extra that has a power happen again. Its marks are on the target, or else are zones."""

    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        for detail in self.details:
            if tidy(detail) not in ("automatic", "sustained"):
                raise RuleError(f"{self.name} is Automatic or Sustained", detail, ["Automatic", "Sustained"])
        self.sustained = "sustained" in [tidy(detail) for detail in self.details]

    def repeats(self) -> int:
        return (1 << min(self.ranks, 8)) - 1

    def start(self, deed: Deed, holder: Combatant | None, mark: Mark) -> None:
        mark.form = deed.form
        mark.rounds = self.repeats()
        put(deed.fight, holder, mark)

    def repeat(self, fight: Fight, holder: Combatant, mark: Mark) -> bool:
        """Happens again, and says whether to go on."""
        raise NotImplementedError

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        if not self.repeat(fight, holder, mark) or mark.rounds == 0:
            end(fight, holder, mark)


def again(fight: Fight, mark: Mark, target: Combatant) -> Deed:
    """The use of a power that its mark makes with no action."""
    option = Option(None, mark.text, target)
    option.form = mark.form
    deed = Deed(fight, fight.combatants[mark.source], option)
    deed.repeat = True
    return deed
