"""What Hero and Villain Points buy in a fight (L1036-1070)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import kinds_left
from engine.combat.conditions import FROM_EFFORT, INDEFINITE, ROUND
from engine.combat.decisions import PASS, Choice, Option, Roll, ask, plain
from engine.combat.modes import NO_NEEDS
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.checks import CIRCUMSTANCE_CAP, HEROIC_CAP, Check
from engine.core.ranks import usable_bonus
from engine.rules.actions.interpose import defense_check
from engine.rules.actions.stances import CHANGED_STANCE
from engine.rules.durations import shorten
from engine.rules.maneuvers.holds import FROM_WEIGHT, Hold
from engine.rules.points.purse import Surge, penniless

KEEP_POINTS: Final = plain(PASS, "Keep your points")
# By the kind of check: skill, Resistance or Tenacity, any other.
BONUS_PRICES: Final = [10, 15, 20]
REROLL_PRICES: Final = [20, 30, 40]
NEGATE_PRICE: Final = 30
MITIGATE_PRICE: Final = 30
RECOVER_PRICE: Final = 40
ACTION_LABELS: Final = {
    "standard": "Action surge: another standard action",
    "move": "Action surge: another move action",
    "step": "Action surge: another move action, on yourself only",
    "reaction": "Action surge: keep your next action",
    "instant": "Action surge: switch arrays again",
}


class RollSurge(Surge):
    def buy(self, kind: str, roll: Roll, options: list[Option]) -> Option | None:
        if len(options) == 1:
            return None
        choice = Choice(kind, roll.fight, roll.roller, options)
        choice.roll = roll
        choice.strike = roll.strike
        option = choice.ask()
        if option is KEEP_POINTS:
            return None
        self.pay(roll.fight, roll.roller, option)
        roll.surges = [option] if roll.surges is None else roll.surges + [option]
        return option

    def option(self, roll: Roll, verb: str, amount: int = 0) -> Option:
        option = Option(self, verb, None, amount)
        option.active = roll.on_another
        return option

    def among(self, options: list[Option] | None) -> Option | None:
        if options is not None:
            for option in options:
                if option.rule is self:
                    return option
        return None


@final
class Reroll(RollSurge):
    id: ClassVar[str] = "surge.reroll"
    name: ClassVar[str] = "Reroll"
    summary: ClassVar[str] = "Roll a check again with +10 on a die of 10 or less."

    def after_roll(self, roll: Roll) -> None:
        prepaid = self.among(roll.carried) is not None
        check = roll.check
        while (prepaid or not penniless(roll.roller)) and roll.outcome(roll.natural) < roll.outcome(20):
            options = [KEEP_POINTS]
            if prepaid:
                options.append(self.option(roll, "reroll"))
            else:
                self.sell(
                    roll.fight, roll.roller, self.option(roll, "reroll"), REROLL_PRICES[check.kind], options
                )
            if self.buy("reroll", roll, options) is None:
                return
            prepaid = False
            check.add_heroic(HEROIC_CAP)
            roll.throw()

    def label(self, option: Option) -> str:
        return "Reroll" if option.price else "Reroll, already paid for"


def reroll_heroic(check: Check) -> int:
    return max(check.heroic, usable_bonus(HEROIC_CAP, check.rank))


@final
class Bonus(RollSurge):
    """Comes after Reroll, so that its refund is judged on the final die."""

    id: ClassVar[str] = "surge.bonus"
    name: ClassVar[str] = "Bonus"
    summary: ClassVar[str] = "Buy +2 or +5 before a roll. It is refunded if it made no difference."

    def before_roll(self, roll: Roll) -> None:
        check = roll.check
        carried = self.among(roll.carried)
        if carried is not None:
            check.add_circumstance(carried.amount)
            return
        if penniless(roll.roller):
            return
        # The minor price buys +2, or turns a +2 into +5, or eases a -5 to -2; the major price buys all 5.
        room = CIRCUMSTANCE_CAP - check.circumstance
        minor = max(room if room <= 3 else 2, 3 if check.penalty >= 5 else min(2, check.penalty))
        major = 5 if check.penalty >= 5 else room
        options = [KEEP_POINTS]
        if minor > 0:
            self.sell(
                roll.fight, roll.roller, self.option(roll, "bonus", minor), BONUS_PRICES[check.kind], options
            )
        if major > minor:
            price = 2 * BONUS_PRICES[check.kind]
            self.sell(roll.fight, roll.roller, self.option(roll, "bonus", major), price, options)
        bought = self.buy("bonus", roll, options)
        if bought is not None:
            check.modifier += bought.amount

    def after_roll(self, roll: Roll) -> None:
        bought = self.among(roll.surges)
        if bought is None or roll.surges is None:
            return
        check = roll.check
        outcome = roll.outcome(roll.natural)
        check.modifier -= bought.amount
        if roll.outcome(roll.natural) == outcome:
            self.refund(roll.fight, roll.roller, bought)
            roll.surges.remove(bought)
        else:
            check.modifier += bought.amount

    def swing(self, fight: Fight, owner: Combatant) -> int:
        return 0 if penniless(owner) else CIRCUMSTANCE_CAP

    def label(self, option: Option) -> str:
        return f"Bonus: +{option.amount}"


@final
class NegateRoll(Roll):
    def outcome(self, natural: int) -> int:
        """The degrees left on the attack, as a negative number: a failure still becomes the DC to hit."""
        strike = self.strike
        assert strike is not None and strike.roll is not None
        if self.check.succeeds(natural):
            return 0
        raised = strike.roll.check.against(self.check.total(natural), strike.attacker.rank, self.roller.rank)
        return -max(1, min(strike.degrees, raised.result(strike.roll.natural)))


@final
class NegateAttack(Surge):
    id: ClassVar[str] = "surge.negate-attack"
    name: ClassVar[str] = "Negate Attack"
    summary: ClassVar[str] = "When hit, roll Defense with +10 on a low die to turn the hit into a miss."

    def check(self, strike: Strike) -> Check:
        check = defense_check(strike.target, strike)
        check.add_heroic(HEROIC_CAP)
        check.best = 1
        return check

    def hit(self, strike: Strike) -> None:
        target = strike.target
        if penniless(target) or strike.immune or strike.roll is None:
            return
        options = [KEEP_POINTS]
        self.sell(strike.fight, target, Option(self, "negate"), NEGATE_PRICE, options)
        option = ask("negate", target, strike, options)
        if option is KEEP_POINTS:
            return
        self.pay(strike.fight, target, option)
        roll = NegateRoll("negate", strike.fight, target, self.check(strike))
        roll.strike = strike
        roll.make()
        strike.degrees = -roll.outcome(roll.natural)
        if strike.degrees == 0:
            strike.fight.tell("negates", target)


def mitigated(degrees: int, by: int) -> int:
    return min(degrees, max(1, degrees - by))


@final
class Mitigate(Surge):
    id: ClassVar[str] = "surge.mitigate"
    name: ClassVar[str] = "Mitigate"
    summary: ClassVar[str] = "Take degrees off a hit, down to one, and stop its conditions from combining."

    def resisted(self, strike: Strike) -> None:
        target = strike.target
        if penniless(target):
            return
        combining = kinds_left(strike, strike.failure) != kinds_left(strike, strike.failure, False)
        most = max(max(strike.degrees, strike.failure) - 1, 1 if combining else 0)
        options = [KEEP_POINTS]
        for by in range(1, most + 1):
            self.sell(strike.fight, target, Option(self, "mitigate", None, by), MITIGATE_PRICE * by, options)
        option = ask("mitigate", target, strike, options)
        if option is not KEEP_POINTS:
            self.pay(strike.fight, target, option)
            strike.degrees = mitigated(strike.degrees, option.amount)
            strike.failure = mitigated(strike.failure, option.amount)
            strike.combines = False

    def label(self, option: Option) -> str:
        return f"Mitigate by {option.amount} degree{'s' if option.amount > 1 else ''}"


@final
class ActionSurge(Surge):
    id: ClassVar[str] = "surge.action"
    name: ClassVar[str] = "Action"
    summary: ClassVar[str] = "Buy another standard action for 40 points, or a move or instant action for 20."

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        status = actor.health.status
        if not turn.own or penniless(actor) or not status.able[NO_NEEDS] or status.influence >= 3:
            return
        if turn.standards == 0:
            self._sell_action(turn, "standard", 40, True, options)
        if turn.moves == 0:
            self._sell_action(turn, "move", 20, True, options)
            self._sell_action(turn, "step", 20, False, options)
        if any(each != CHANGED_STANCE for each in actor.used):
            self._sell_action(turn, "instant", 20, False, options)

    def reacted(self, fight: Fight, owner: Combatant, action: int) -> None:
        if penniless(owner):
            return
        options = [KEEP_POINTS]
        option = Option(self, "reaction")
        option.active = True
        self.sell(fight, owner, option, 40 if owner.owes_standard else 20, options)
        if len(options) > 1 and Choice("reaction", fight, owner, options).ask() is option:
            self.pay(fight, owner, option)
            owner.owes_move = owner.owes_move and owner.owes_standard
            owner.owes_standard = False

    def _sell_action(self, turn: Turn, verb: str, price: int, active: bool, options: list[Option]) -> None:
        option = Option(self, verb)
        option.active = active
        self.sell(turn.fight, turn.actor, option, price, options)

    def perform(self, turn: Turn, option: Option) -> None:
        self.pay(turn.fight, turn.actor, option)
        if option.verb == "standard":
            turn.standards += 1
        elif option.verb == "move":
            turn.moves += 1
        elif option.verb == "instant":
            turn.actor.used = [each for each in turn.actor.used if each == CHANGED_STANCE]
        else:
            extra = Turn("step", turn.fight, turn.actor, 0, 1)
            extra.peaceful = True
            extra.parent = turn
            extra.play()

    def label(self, option: Option) -> str:
        return ACTION_LABELS[option.verb]


@final
class Recover(Surge):
    id: ClassVar[str] = "surge.recover"
    name: ClassVar[str] = "Recover"
    summary: ClassVar[str] = (
        "Shorten a condition by one step: a scene's becomes a round's, and you are not Down."
    )

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if not turn.own or penniless(actor):
            return
        for at in range(len(actor.health.conditions)):
            held = actor.health.conditions[at]
            cause = held.cause
            is_wound = held.kind.tier == 0 and not held.kind.stacks
            if (
                is_wound
                or cause.final
                or cause.origin == FROM_EFFORT
                or not ROUND < cause.duration < INDEFINITE
            ):
                continue
            # A hold is maintained, so it has no duration to shorten.
            held_fast = any(
                isinstance(mark.rule, Hold) and mark.rule.key == cause.origin for mark in actor.marks
            )
            if not held_fast and cause.origin != FROM_WEIGHT:
                option = Option(self, "recover", None, at)
                option.condition = held.kind
                self.sell(turn.fight, actor, option, RECOVER_PRICE, options)

    def perform(self, turn: Turn, option: Option) -> None:
        self.pay(turn.fight, turn.actor, option)
        shorten(turn.fight, turn.actor, turn.actor.health.conditions[option.amount], False)

    def label(self, option: Option) -> str:
        assert option.condition is not None
        return f"Recover: cut {option.condition.name} short"
