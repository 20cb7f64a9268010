"""The Fortunes that bend time, and the immunity to them (L3141-3155, L3263)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import commit, place
from engine.combat.conditions import NO_TREE, NOBODY, in_tree
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.hooks import Rule
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import Combatant
from engine.combat.strike import Strike
from engine.combat.turn import Turn, grant
from engine.core.checks import UNLIMITED
from engine.rules.points.luck import FORTUNE_COST, Fortune, can_react, face_first, has_instant, spend_instant
from engine.rules.points.rerolls import (
    INERTIA,
    TEMPORAL_REROLL,
    Bonus,
    Hindsight,
    anchored,
    bonuses,
    with_bonus,
)
from engine.rules.points.spending import is_repeat
from engine.rules.points.surges import MITIGATE_PRICE, ActionSurge, Mitigate, NegateAttack

LATE_NEGATE_PRICE: Final = 40
EARLIER_PRICES: Final = {"standard": 80, "move": 40}


@final
class TemporalInertia(Rule):
    id: ClassVar[str] = INERTIA
    name: ClassVar[str] = "Temporal Inertia"
    summary: ClassVar[str] = (
        "No temporal Fortune can change what you have done, or what was rolled against you."
    )
    ruling: ClassVar[str] = "Someone's other self, called by Temporal Support, can still fight you."
    cost: ClassVar[int] = 1


@final
class TemporalReroll(Fortune):
    id: ClassVar[str] = TEMPORAL_REROLL
    name: ClassVar[str] = "Temporal Reroll"
    summary: ClassVar[str] = "If your Rerolls come to nothing, the first die stands and the points come back."
    ruling: ClassVar[str] = (
        "This happens whenever the last is no better than the first. The round's active surge stays used."
    )


@final
class TemporalBonus(Hindsight):
    id: ClassVar[str] = "fortune.temporal-bonus"
    name: ClassVar[str] = "Temporal Bonus"
    summary: ClassVar[str] = "Buy a Bonus after seeing the die, at twice the price."
    ruling: ClassVar[str] = "It is offered along with a Reroll, and only if it would change the result."
    cost: ClassVar[int] = FORTUNE_COST

    def reconsider(self, roll: Roll, options: list[Option]) -> None:
        best = roll.outcome(roll.natural)
        for surge in roll.roller.kit.find(Bonus):
            if surge.among(roll.surges) is None and can_react(roll.roller):
                for amount, price in bonuses(roll.check):
                    if with_bonus(roll, amount) > best:
                        best = with_bonus(roll, amount)
                        option = Option(self, "late bonus", None, amount)
                        option.active = roll.on_another
                        surge.sell(roll.fight, roll.roller, option, 2 * price, options)

    def amend(self, roll: Roll, option: Option) -> None:
        if roll.roller.kit.find(Bonus)[0].pay_for(roll, option, False):
            roll.check.modifier += option.amount
            roll.fight.tell("amended", roll.roller, amount=roll.total())

    def label(self, option: Option) -> str:
        return f"Temporal Bonus: +{option.amount} on this die"

    def note(self, choice: Choice, option: Option) -> str:
        roll = choice.roll
        return "" if roll is None else f"{roll.total() + option.amount} against {roll.check.dc}"


def _blow(roll: Roll) -> Strike | None:
    """The attack that this Resistance check has failed to shrug off."""
    strike = roll.strike
    if strike is None or roll is not strike.resistance_roll or roll.outcome(roll.natural) >= 2:
        return None
    return strike if strike.roll is not None and strike.attacker is not roll.roller else None


class Undoing(Hindsight):
    """Turns a hit into a miss once its Resistance check has been seen."""

    cost: ClassVar[int] = FORTUNE_COST

    def undo(self, roll: Roll, strike: Strike) -> None:
        strike.degrees = 0
        roll.check.lowest_total = UNLIMITED

    def resisted(self, strike: Strike) -> None:
        if strike.degrees == 0:
            strike.failed = False
            strike.failure = 0
            strike.wear_spared = UNLIMITED
            strike.pressure = -UNLIMITED


@final
class TemporalNegation(Undoing):
    id: ClassVar[str] = "fortune.temporal-negation"
    name: ClassVar[str] = "Temporal Negation"
    summary: ClassVar[str] = "Negate Attack can wait until after your Resistance check, for 40 points."
    ruling: ClassVar[str] = "It is offered along with a Reroll of that check."

    def reconsider(self, roll: Roll, options: list[Option]) -> None:
        if _blow(roll) is not None and can_react(roll.roller):
            for surge in roll.roller.kit.find(NegateAttack):
                surge.sell(roll.fight, roll.roller, Option(self, "late negate"), LATE_NEGATE_PRICE, options)

    def chance(self, strike: Strike) -> float:
        return strike.target.kit.find(NegateAttack)[0].check(strike).chance()

    def amend(self, roll: Roll, option: Option) -> None:
        strike = roll.strike
        assert strike is not None
        surge = roll.roller.kit.find(NegateAttack)[0]
        if surge.pay_against(strike, option):
            strike.degrees = surge.attempt(strike)
            if strike.degrees == 0:
                self.undo(roll, strike)

    def label(self, option: Option) -> str:
        return "Temporal Negation: try to turn the hit into a miss"

    def note(self, choice: Choice, option: Option) -> str:
        return "" if choice.strike is None else f"{self.chance(choice.strike):.0%} to succeed"


def _still_able(strike: Strike) -> bool:
    status = strike.attacker.health.status
    return strike.attacker.standing() and status.has_standard and status.able[strike.attack.needs]


def _could_still_strike(strike: Strike) -> bool:
    attacker = strike.attacker
    health = attacker.health
    if not _still_able(strike):
        return False
    reach = health.longest_reach(strike.attack.ranged) + (health.speed if health.status.has_move else 0.0)
    return strike.target.present() and attacker.spot.distance(strike.target.spot) <= reach


@final
class TemporalAction(Undoing):
    id: ClassVar[str] = "fortune.temporal-action"
    name: ClassVar[str] = "Temporal Action"
    summary: ClassVar[str] = (
        "At twice the price, an Action surge takes place before the hit that you just took."
    )
    ruling: ClassVar[str] = (
        "It is offered along with a Reroll of your Resistance check. The hit never happened if the action "
        "takes you beyond the attacker's move and reach, or leaves it unable to attack. You face an area "
        "first, so stopping the attacker saves everyone in it. Nothing else since your turn is undone."
    )

    def witness(self, owner: Combatant, deed: Deed) -> None:
        face_first(owner, deed)

    def reconsider(self, roll: Roll, options: list[Option]) -> None:
        who = roll.roller
        strike = _blow(roll)
        if (
            strike is None
            or roll.fight.reacting
            or not has_instant(roll.fight, who)
            or not _could_still_strike(strike)
        ):
            return
        for surge in who.kit.find(ActionSurge):
            for action, price in EARLIER_PRICES.items():
                option = Option(self, f"earlier {action}")
                option.active = True
                surge.sell(roll.fight, who, option, price, options)

    def amend(self, roll: Roll, option: Option) -> None:
        fight = roll.fight
        who = roll.roller
        strike = roll.strike
        assert strike is not None
        spend_instant(fight, who)
        if not who.kit.find(ActionSurge)[0].pay(fight, who, option):
            return
        standard = 1 if option.verb == "earlier standard" else 0
        fight.reacting += 1
        grant(Turn("earlier", fight, who, standard, 1 - standard))
        fight.reacting -= 1
        if not _could_still_strike(strike):
            fight.tell("rewrites", who, target=strike.attacker)
            self.undo(roll, strike)
            if strike.deed is not None and not _still_able(strike):
                strike.deed.foiled = True

    def label(self, option: Option) -> str:
        return f"Temporal Action: take a {option.verb.removeprefix('earlier ')} action before this attack"


@final
class TemporalMitigation(Fortune):
    id: ClassVar[str] = "fortune.temporal-mitigation"
    name: ClassVar[str] = "Temporal Mitigation"
    summary: ClassVar[str] = "Mitigate an old hit: 30 points take a tier off its condition, down to tier 1."
    ruling: ClassVar[str] = "It is offered on your turn, even if you can take no other action."

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if not turn.own or actor.health.worst_tier < 2 or is_repeat(self, actor):
            return
        for surge in actor.kit.find(Mitigate):
            for at, held in enumerate(actor.health.conditions):
                cause = held.cause
                source: Combatant | None = (
                    None if cause.source == NOBODY else turn.fight.combatants[cause.source]
                )
                if cause.by_attack and not cause.final and not anchored(source):
                    if held.kind.tier >= 2 and held.kind.tree != NO_TREE:
                        option = Option(self, "late mitigate", None, at)
                        option.condition = held.kind
                        surge.sell(turn.fight, actor, option, MITIGATE_PRICE, options)

    def perform(self, turn: Turn, option: Option) -> None:
        actor = turn.actor
        if actor.kit.find(Mitigate)[0].pay(turn.fight, actor, option):
            conditions = actor.health.conditions.copy()
            held = conditions.pop(option.amount)
            milder = in_tree(held.kind.tree, held.kind.tier - 1)
            place(conditions, milder, held.cause)
            turn.fight.tell("eases", actor, milder.name)
            commit(turn.fight, actor, conditions)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        """What is left of the condition takes back some of the relief."""
        assert option.condition is not None
        prospect.imposes(choice.actor, option.condition, FOR_THE_SCENE, -0.5)

    def label(self, option: Option) -> str:
        kind = option.condition
        assert kind is not None
        return f"Temporal Mitigation: {kind.name} becomes {in_tree(kind.tree, kind.tier - 1).name}"
