"""The players' chances to react. Most pass without a question, and stay open for the GM to go back to."""

from dataclasses import dataclass, replace

from ai.agents.utility import Utility
from engine.combat.decisions import Choice, Roll
from solo.menu import Item, item
from solo.orders import tier_reached
from solo.wording import OPENINGS, PURPOSES

REACTIONS = {"bonus", "reroll", "negate", "mitigate", "interpose", "reaction", "lethal", *OPENINGS}
KNOCKOUT = 3


@dataclass(frozen=True)
class Chance:
    who: str
    item: Item
    at: int  # where passing it up is recorded, among its step's answers
    likely: bool  # worth a mention unasked
    before: Roll | None = None  # the roll that it is only likely until
    step: int = 0

    def brief(self) -> str:
        option = self.item.option
        price = f" ({option.price}{', by Extra Effort' * option.effort})" if option.price else ""
        return (option.label().replace(":", "") if self.before else self.item.label) + price


def chances_in(choice: Choice, at: int, adviser: Utility) -> list[Chance]:
    roll = choice.roll
    likely = choice.kind == "recover" or choice.kind not in ("lethal", *OPENINGS)
    about = ""
    if roll is not None and choice.kind in ("bonus", "reroll"):
        failed = roll.natural > 0 and not roll.check.succeeds(roll.natural)
        likely = failed or (choice.kind == "bonus" and roll.purpose != "initiative")
        target = f" on {roll.strike.target.name}" if roll.strike and roll.purpose == "accuracy" else ""
        about = f"{' for' if choice.kind == 'bonus' else ''} {PURPOSES[roll.purpose]}{target}"
    items = [item(choice, option, adviser) for option in choice.options()[1:]]
    before = roll if choice.kind == "bonus" else None
    return [
        Chance(choice.actor.name, replace(each, label=each.label + about), at, likely, before)
        for each in items
    ]


def is_pressing(choice: Choice) -> bool:
    """Whether play should stop for it, if it would not stop anyway."""
    strike, roll = choice.strike, choice.roll
    if strike is None:
        return False
    if choice.kind in ("interpose", "negate"):
        return True
    # With no points left, only a knockout is worth an offer of Extra Effort.
    least = KNOCKOUT if choice.options()[1].effort else 1
    if choice.kind == "reroll" and roll is not None and roll.purpose == "resistance":
        return tier_reached(strike, -roll.check.result(roll.natural)) >= least
    return choice.kind in ("mitigate", "recover") and tier_reached(strike, strike.failure, False) >= least
