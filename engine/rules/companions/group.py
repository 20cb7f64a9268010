"""What binds every group: one pool of points, one set of basic actions and one build (L3699-3715)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import FULL_ACTION, MOVE, STANDARD, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.hooks import Rule
from engine.combat.marks import lapse, left_by
from engine.combat.state import KEPT_UP, Combatant
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.companions.allowance import actions_left, has_room, is_basic, spend, use_up
from engine.rules.companions.ties import GROUP, LIMITED_ACTIONS, count, present_mates, tied
from engine.rules.containers.slots import SlotModifier
from engine.rules.containers.upgrades import Limit, upgrades_of
from engine.rules.points.rerolls import Bonus, Reroll
from engine.rules.points.surges import ActionSurge, NegateAttack, NegateRoll, mitigated

# Notes on a companion whom an attack has yet to reach, of what has been bought against it.
COVERED: Final = ["covered bonus", "covered reroll", "covered negate", "covered mitigate"]
UNMITIGATED: Final = "unmitigated"
SPENT_BEFORE: Final = "spent before mitigating"
PAID_FOR: Final = ("readied", "step", "earlier")  # kinds of turn whose action is on top of the limit
WORTH: Final = "worth "  # starts the detail that a sheet adds to an Only, once it has worked out the value


@final
class OnePool(Rule):
    """It comes before the surges in its owner's kit."""

    id: ClassVar[str] = "companions.single-hp-pool"
    name: ClassVar[str] = "Single HP Pool"
    summary: ClassVar[str] = (
        "Companions share their points, and one surge guards all whom one attack catches."
    )
    ruling: ClassVar[str] = (
        "A Bonus, Reroll, Negate Attack or Mitigate is free for each companion whom the attack reaches after "
        "the one that it was bought for."
    )

    def _cover(self, strike: Strike, what: int, amount: int) -> None:
        deed = strike.deed
        affected = [] if deed is None else deed.option.affected()
        if deed is not None and strike.target in affected:
            for later in affected[affected.index(strike.target) + 1 :]:
                if tied(strike.target, later, GROUP) and deed.reaches(later):
                    later.notes[COVERED[what]] = amount

    def after_roll(self, roll: Roll) -> None:
        if isinstance(roll, NegateRoll) and roll.strike is not None:
            self._cover(roll.strike, 2, 1)

    def hit(self, strike: Strike) -> None:
        target = strike.target
        carried: list[Option] = []
        if COVERED[0] in target.notes:
            carried += [
                Option(rule, "bonus", None, target.notes[COVERED[0]]) for rule in target.kit.find(Bonus)
            ]
        if COVERED[1] in target.notes:
            carried += [Option(rule, "reroll") for rule in target.kit.find(Reroll)]
        if carried:
            strike.carried = carried
        if COVERED[2] in target.notes and not strike.immune and strike.roll is not None:
            for surge in target.kit.find(NegateAttack):
                strike.degrees = surge.attempt(strike)

    def resisted(self, strike: Strike) -> None:
        target = strike.target
        by = target.notes.get(COVERED[3], 0)
        if by:
            strike.degrees = mitigated(strike.degrees, by)
            strike.failure = mitigated(strike.failure, by)
            strike.combines = False
            strike.fight.tell("covered", target, amount=by)
        target.notes[UNMITIGATED] = max(strike.degrees, strike.failure)
        target.notes[SPENT_BEFORE] = target.seat.purse.spent

    def weathered(self, strike: Strike) -> None:
        notes = strike.target.notes
        roll = strike.resistance_roll
        if roll is not None and roll.surges is not None:
            for option in roll.surges:
                if isinstance(option.rule, Bonus):
                    self._cover(strike, 0, option.amount)
                elif isinstance(option.rule, Reroll):
                    self._cover(strike, 1, 1)
        if UNMITIGATED in notes:
            eased = notes.pop(UNMITIGATED) - max(strike.degrees, strike.failure)
            if notes.pop(SPENT_BEFORE) < strike.target.seat.purse.spent and not strike.combines:
                self._cover(strike, 3, notes.get(COVERED[3], 0) + max(1, eased))
        for note in COVERED:
            notes.pop(note, 0)

    def witness(self, owner: Combatant, deed: Deed) -> None:
        """The last attack may have been called off before it got this far."""
        for note in COVERED:
            owner.notes.pop(note, 0)


@final
class LimitedActions(Rule):
    id: ClassVar[str] = LIMITED_ACTIONS
    name: ClassVar[str] = "Limited Actions"
    summary: ClassVar[str] = "Between them, companions take only one turn's worth of basic actions a round."
    ruling: ClassVar[str] = (
        "Keeping up a basic power counts, as do using one as a reaction and an instant Fortune. An Action "
        "surge adds to the limit. A readied action counts when it is readied. A Counter counts in "
        "the round that it is made, if it ends a power in effect or answers a basic action."
    )

    def forbids(self, turn: Turn, option: Option) -> bool:
        if not is_basic(option) or turn.kind in PAID_FOR:
            return False
        return not has_room(turn.fight, turn.actor, option)

    def acted(self, deed: Deed) -> None:
        option = deed.option
        if deed.turn is not None and deed.turn.kind in PAID_FOR:
            return
        if isinstance(option.rule, ActionSurge):
            if option.receipt is not None and option.verb != "step":
                count(deed.fight, deed.actor, GROUP, option.tag or option.verb, -1)
        elif is_basic(option):
            use_up(deed.fight, deed.actor, option)

    def turn_opens(self, turn: Turn) -> None:
        fight, actor = turn.fight, turn.actor
        paid: list[str] = []
        for holder, mark in left_by(fight, actor):
            form = mark.form
            if form is None or not form.effect.basic or mark.until != KEPT_UP or form.name in paid:
                continue
            if mark.upkeep in (MOVE, STANDARD, FULL_ACTION):
                if actions_left(fight, actor).affords(mark.upkeep):
                    spend(fight, actor, mark.upkeep)
                    paid.append(form.name)
                else:
                    fight.tell("lapses", actor, form.name)
                    lapse(fight, holder, mark)


@final
class SingleBuild(Rule):
    id: ClassVar[str] = "companions.single-build"
    name: ClassVar[str] = "Single Build"
    summary: ClassVar[str] = (
        "Companions have the same traits, and one's use of a limited trait is everyone's."
    )
    ruling: ClassVar[str] = (
        "Building caps, measure caps and array slots go by the sheet's own PL. Each companion builds up a "
        "Buildup for itself, and a use drains it for all."
    )

    def acted(self, deed: Deed) -> None:
        titles = [upgrade.title for upgrade in upgrades_of(deed.actor) if upgrade.provides(deed.form)]
        for mate in present_mates(deed.fight, deed.actor, GROUP):
            for upgrade in upgrades_of(mate):
                if upgrade.title in titles:
                    for limit in upgrade.limits:
                        limit.drawn_on(Deed(deed.fight, mate, deed.option))


def _worth(details: list[str]) -> int:
    number = details[-1].removeprefix(WORTH) if details and details[-1].startswith(WORTH) else ""
    return int(number) if number.isdecimal() else 0


def _described(details: list[str]) -> str:
    return f"Only ({', '.join([name for name in details if not name.startswith(WORTH)])})"


@final
class Only(Limit):
    """Those whom it does not name are built without the upgrade."""

    id: ClassVar[str] = "companions.only"
    name: ClassVar[str] = "Only"
    summary: ClassVar[str] = "A limit: only the named companions have the trait."
    ruling: ClassVar[str] = (
        "Write 'Flight (Only [Squire, Page])'. Their Power Values are added up and read as the lowest Power "
        "Rating that covers the sum. The limit's value is half of that, rounded down."
    )
    examples: ClassVar[tuple[str, ...]] = ("Flight (Only [Squire])",)
    takes_details: ClassVar[bool] = True

    def price(self, bought: list[Rule]) -> int:
        return _worth(self.details)

    def describe(self) -> str:
        return f"{_described(self.details)}: {self.summary}"


@final
class OnlySlot(SlotModifier):
    id: ClassVar[str] = "companions.slot-only"
    name: ClassVar[str] = "Only"
    summary: ClassVar[str] = "A limit on a slot's VP: only the named companions can use the slot."
    ruling: ClassVar[str] = "Write it among the slot's traits, as in 'Attack (Brutal), Only (Squire)'."
    takes_details: ClassVar[bool] = True

    def limit(self) -> int:
        return _worth(self.details)
