"""Surges that are bought at a story's question. Whatever could pay for one in a fight can pay here."""

from dataclasses import dataclass

from adventures.stage import Stage
from engine.combat.decisions import Option
from engine.combat.hooks import RuleError
from engine.combat.state import Combatant
from engine.rules.points.purse import Surge, receipt

SPARE = 60  # Hero Points that the AI keeps back from these


@dataclass(frozen=True)
class Bill:
    who: Combatant
    till: Surge
    option: Option

    def pay(self, stage: Stage, what: str) -> int:
        """Returns the degrees of luck that improve it."""
        stage.tell(
            "favour", actor=self.who.name, what=what, amount=self.option.price, banked=self.option.spare
        )
        self.till.pay(stage.fight, self.who, self.option)
        return receipt(self.option).augmented if self.option.receipt else 0


def bill(stage: Stage, key: str, price: int, among: list[Combatant] | None = None) -> Bill | None:
    """For the player who is best placed to pay: by Fortunes, then by points that are good for little else."""
    till = Surge()
    till.key = key
    fortune = key.removeprefix("surge.").removesuffix("-scene")
    bills = []
    for who in [hero.who for hero in stage.players] if among is None else among:
        sold: list[Option] = []
        till.sell(stage.fight, who, Option(till, "buy"), price, sold)
        # Extra Effort's price falls due on a next turn, which a story may not have.
        bills += [Bill(who, till, option) for option in sold if not option.effort]
    return max(
        bills,
        key=lambda each: (
            sum(f"fortune.{kind}-{fortune}" in each.who.kit.ranks for kind in ("augmented", "temporal")),
            each.option.spare,
            each.who.seat.purse.points,
        ),
        default=None,
    )


def demand(stage: Stage, key: str, price: int, among: list[Combatant] | None = None) -> Bill:
    found = bill(stage, key, price, among)
    if found is None:
        raise RuleError(f"that costs {price} Hero Points, which is more than you have")
    return found


def can_spare(stage: Stage, key: str, price: int) -> bool:
    """For the AI."""
    found = bill(stage, key, price)
    return found is not None and (found.option.spare >= price or found.who.seat.purse.points >= price + SPARE)


def in_a_task(stage: Stage) -> bool:
    return stage.scene.task is not None and stage.progress.entered and not stage.campaign.coming
