"""Paying for surges with Hero or Villain Points, and Extra Effort, which buys more (L1026, L1158)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give
from engine.combat.conditions import FATIGUE, FROM_EFFORT, INJURY, Cause, Kind, in_tree
from engine.combat.decisions import Option
from engine.combat.hooks import Rule
from engine.combat.state import TURN_START, Combatant, Fight, Mark
from engine.combat.turn import Turn

EFFORT_POINTS: Final = 40
EFFORT_MENU: Final = [FATIGUE, INJURY]


def next_tier(who: Combatant, tree: int) -> Kind:
    """What Extra Effort in this tree would cost now."""
    tier = 0
    for held in who.health.conditions:
        if held.kind.tree == tree:
            tier = max(tier, held.kind.tier)
    return in_tree(tree, min(4, tier + 1))


@final
class ExtraEffort(Rule):
    """Its marks hold the tree whose next tier is owed."""

    id: ClassVar[str] = "hp-award.extra-effort"
    name: ClassVar[str] = "Extra Effort"
    summary: ClassVar[str] = (
        "Once a round, gain 40 Hero Points for a condition that lasts through the next scene."
    )
    universal: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.own and may_strain(turn.fight, turn.actor):
            for tree in EFFORT_MENU:
                option = Option(self, "effort", None, tree)
                option.condition = next_tier(turn.actor, tree)
                options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        self.strain(turn.fight, turn.actor, option.amount)

    def strain(self, fight: Fight, who: Combatant, tree: int) -> None:
        who.seat.strained_in = fight.round
        who.seat.purse.points += EFFORT_POINTS
        who.marks.append(Mark(self, who.index, TURN_START, tree))
        fight.tell("earns", who, self.name, EFFORT_POINTS)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        cause = Cause(FROM_EFFORT)
        cause.extra_scenes = 1
        give(fight, holder, next_tier(holder, mark.first), cause)

    def label(self, option: Option) -> str:
        assert option.condition is not None
        return (
            f"Extra Effort: gain {EFFORT_POINTS} Hero Points, and be {option.condition.name} from next turn"
        )

    def mark_label(self, mark: Mark, source: str) -> str:
        return "Extra Effort: the price comes due next turn"


EFFORT: Final = ExtraEffort()


def may_strain(fight: Fight, who: Combatant) -> bool:
    seat = who.seat
    return seat.may_strain and seat.strained_in != fight.round and not who.health.down


def penniless(who: Combatant) -> bool:
    """The quick answer for the many checks on which no surge is possible."""
    purse = who.seat.purse
    return purse.points - purse.reserve + purse.earmarked < 10 and not who.seat.may_strain


class Surge(Rule):
    universal: ClassVar[bool] = True

    def sell(self, fight: Fight, who: Combatant, option: Option, price: int, options: list[Option]) -> None:
        """Adds the option if it can be paid for, by Extra Effort if need be."""
        seat = who.seat
        if who.driver is not None or (option.active and seat.surged_in == fight.round):
            return
        funds = seat.purse.points - seat.purse.reserve + self._earmarked(who)
        option.price = price
        option.effort = funds < price
        if not option.effort or (may_strain(fight, who) and funds + EFFORT_POINTS >= price):
            options.append(option)

    def pay(self, fight: Fight, who: Combatant, option: Option) -> None:
        purse = who.seat.purse
        if option.effort:
            EFFORT.strain(fight, who, FATIGUE)
        option.earmarked = min(option.price, self._earmarked(who))
        purse.earmarked -= option.earmarked
        purse.points -= option.price - option.earmarked
        purse.spent += option.price
        if option.active:
            who.seat.surged_in = fight.round

    def refund(self, fight: Fight, who: Combatant, option: Option) -> None:
        purse = who.seat.purse
        purse.earmarked += option.earmarked
        purse.points += option.price - option.earmarked
        purse.spent -= option.price
        fight.tell("refund", who, amount=option.price)

    def _earmarked(self, who: Combatant) -> int:
        purse = who.seat.purse
        return purse.earmarked if purse.earmarked > 0 and self.key in purse.earmarked_for else 0
