"""The Stance action and the combat stances (L982-1024)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give
from engine.combat.character import NO_STANCE, stance_bit
from engine.combat.conditions import BRUISED, TAGGED, Cause
from engine.combat.decisions import MOVE, PASS, Option, ask, plain
from engine.combat.ending import can_answer_next_turn
from engine.combat.hooks import Rule
from engine.combat.kit import Kit, Trade
from engine.combat.modes import FULL, PARTIAL, PARTIAL_FOCUS
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.rules.actions.complex_stance import take_stance
from engine.rules.actions.footing import Footing, changes_text
from engine.rules.containers.activation import PREPARED, Activation

CHANGED_STANCE: Final = "action.stance"  # among the instant actions that have been used
FOR_TASKS: Final = ("stance.rushing", "stance.stand-out", "stance.suspicious")  # and no use in a fight
NO_TRADE: Final = plain(PASS, "No trade")


def _change_action(who: Combatant) -> int:
    """Leaving Prepared takes as long as the slowest Activation (L1008)."""
    if who.stance == NO_STANCE or PREPARED not in who.kit.ranks:
        return MOVE
    return max([MOVE] + [limit.action() for limit in who.kit.find(Activation)])


@final
class StanceAction(Rule):
    id: ClassVar[str] = "action.stance"
    name: ClassVar[str] = "Stance"
    summary: ClassVar[str] = "Take, change or leave a stance, once a round, as a move action."
    universal: ClassVar[bool] = True
    basic: ClassVar[bool] = True

    def may_change(self, turn: Turn) -> bool:
        return turn.can(_change_action(turn.actor), PARTIAL_FOCUS) and (
            len(turn.actor.used) == 0 or CHANGED_STANCE not in turn.actor.used
        )

    def option(self, actor: Combatant, stance: int) -> Option:
        option = Option(self, "stance", None, stance)
        option.action = _change_action(actor)
        option.text = "" if stance == NO_STANCE else actor.character.stances[stance].name
        option.tag = "none" if stance == NO_STANCE else actor.character.stances[stance].key
        return option

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if self.may_change(turn):
            stances = turn.actor.character.stances
            for stance in range(NO_STANCE, len(stances)):
                if stance != turn.actor.stance and (
                    stance == NO_STANCE or stances[stance].key not in FOR_TASKS
                ):
                    options.append(self.option(turn.actor, stance))

    def perform(self, turn: Turn, option: Option) -> None:
        turn.actor.used.append(CHANGED_STANCE)
        take_stance(turn.fight, turn.actor, option.amount)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if owner.stance != NO_STANCE and not owner.health.status.able[PARTIAL_FOCUS]:
            take_stance(fight, owner, NO_STANCE)

    def swing(self, fight: Fight, owner: Combatant) -> int:
        most = 0
        for stance in range(len(owner.character.stances)):
            for trade in owner.character.kit(stance_bit(stance), owner.slots, 0).trades:
                most = max(most, max(trade.accuracy, trade.force))
        return most

    def label(self, option: Option) -> str:
        return f"Take the {option.text} stance" if option.text else "Leave the stance"


class Trading(Footing):
    """A stance that swaps up to 2 points, or 5 with the advantage of the same name."""

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self._known: dict[int, list[Trade]] = {}

    def list_trades(self, limit: int) -> list[Trade]:
        raise NotImplementedError

    def trades(self, kit: Kit) -> list[Trade]:
        """Its own, as a kit may hold two stances."""
        limit = self.limit(kit)
        if limit not in self._known:
            self._known[limit] = self.list_trades(limit)
        return self._known[limit]

    def limit(self, kit: Kit) -> int:
        return 5 if self.key in kit.mastered else 2

    def pick(self, kind: str, owner: Combatant, strike: Strike, trades: list[Trade]) -> Trade | None:
        options = [NO_TRADE]
        for at in range(len(trades)):
            option = Option(self, "trade", None, at)
            option.trade = trades[at]
            options.append(option)
        return ask(kind, owner, strike, options).trade

    def label(self, option: Option) -> str:
        trade = option.trade
        assert trade is not None
        amounts = [trade.accuracy, trade.force, trade.defense, trade.resistance]
        return f"{self.name}: {changes_text(amounts, ['Accuracy', 'Force', 'Defense', 'Resistance'])}"


class Attacking(Trading):
    def equip(self, kit: Kit) -> None:
        kit.trades = kit.trades + self.trades(kit)

    def declare(self, strikes: list[Strike]) -> None:
        owner = strikes[0].attacker
        trade = (
            self.pick("trade", owner, strikes[0], self.trades(owner.kit)) if self.open_to(strikes) else None
        )
        if trade is not None:
            for strike in strikes:
                strike.accuracy += trade.accuracy
                strike.force += trade.force
            if trade.defense or trade.resistance:
                self.settle(strikes[0].fight, owner, trade)

    def open_to(self, strikes: list[Strike]) -> bool:
        return True

    def settle(self, fight: Fight, owner: Combatant, trade: Trade) -> None:
        self.shift(owner, trade.defense, trade.resistance)


class Bracing(Trading):
    def equip(self, kit: Kit) -> None:
        kit.braces = kit.braces + self.trades(kit)

    def targeted(self, strike: Strike) -> None:
        owner = strike.target
        if owner.mark_of(self.key) is None:
            trade = self.pick("brace", owner, strike, self.trades(owner.kit))
            if trade is not None:
                self.shift(owner, trade.defense, trade.resistance)
                strike.defense += trade.defense
                strike.resistance += trade.resistance


@final
class AccurateAttack(Attacking):
    id: ClassVar[str] = "stance.accurate-attack"
    name: ClassVar[str] = "Accurate Attack"
    summary: ClassVar[str] = "Swap Force for Accuracy when you attack."

    def list_trades(self, limit: int) -> list[Trade]:
        return [Trade(points, -points) for points in range(1, limit + 1)]


@final
class PowerAttack(Attacking):
    id: ClassVar[str] = "stance.power-attack"
    name: ClassVar[str] = "Power Attack"
    summary: ClassVar[str] = "Swap Accuracy for Force when you attack."

    def list_trades(self, limit: int) -> list[Trade]:
        return [Trade(-points, points) for points in range(1, limit + 1)]


@final
class DefensiveAttack(Attacking):
    id: ClassVar[str] = "stance.defensive-attack"
    name: ClassVar[str] = "Defensive Attack"
    summary: ClassVar[str] = "Swap Accuracy or Force for Defense or Resistance when you attack."
    ruling: ClassVar[str] = "The gain lasts until your next turn."

    def list_trades(self, limit: int) -> list[Trade]:
        return [
            Trade(-accuracy, accuracy - points, defense, points - defense)
            for points in range(1, limit + 1)
            for accuracy in range(points + 1)
            for defense in range(points + 1)
        ]


@final
class RecklessDefense(Attacking):
    id: ClassVar[str] = "stance.reckless-defense"
    name: ClassVar[str] = "Reckless Defense"
    summary: ClassVar[str] = "Take a lasting Tag for +2 Accuracy, or a lasting Bruise for +2 Force."
    ruling: ClassVar[str] = "Its Tags and Bruises do not heal during the scene."

    def list_trades(self, limit: int) -> list[Trade]:
        trades = [Trade(2, 0, -1, 0), Trade(0, 2, 0, -1), Trade(2, 2, -1, -1)]
        if limit == 5:
            trades += [Trade(5, 0, -2, 0), Trade(0, 5, 0, -2)]
        for trade in trades:
            trade.lasting = True
        return trades

    def open_to(self, strikes: list[Strike]) -> bool:
        return any(can_answer_next_turn(strike.fight, strike.target, strike.attacker) for strike in strikes)

    def settle(self, fight: Fight, owner: Combatant, trade: Trade) -> None:
        if trade.defense:
            give(fight, owner, TAGGED, Cause(self.key), -trade.defense)
        if trade.resistance:
            give(fight, owner, BRUISED, Cause(self.key), -trade.resistance)


@final
class ActiveDefense(Bracing):
    id: ClassVar[str] = "stance.active-defense"
    name: ClassVar[str] = "Active Defense"
    summary: ClassVar[str] = "Swap Resistance for Defense when you are attacked."
    ruling: ClassVar[str] = "The trade lasts until your next turn."

    def list_trades(self, limit: int) -> list[Trade]:
        return [Trade(0, 0, points, -points) for points in range(1, limit + 1)]


@final
class StalwartDefense(Bracing):
    id: ClassVar[str] = "stance.stalwart-defense"
    name: ClassVar[str] = "Stalwart Defense"
    summary: ClassVar[str] = "Swap Defense for Resistance when you are attacked."
    ruling: ClassVar[str] = "The trade lasts until your next turn."

    def list_trades(self, limit: int) -> list[Trade]:
        return [Trade(0, 0, -points, points) for points in range(1, limit + 1)]


@final
class Defiant(Rule):
    id: ClassVar[str] = "stance.defiant"
    name: ClassVar[str] = "Defiant"
    summary: ClassVar[str] = "Gain 5 more Recovery Points from each successful Tenacity check."

    def recovery(self, owner: Combatant, points: int, each_turn: bool) -> int:
        return points + 5


@final
class OnGuard(Rule):
    id: ClassVar[str] = "stance.on-guard"
    name: ClassVar[str] = "On Guard"
    summary: ClassVar[str] = (
        "Nobody gets surprise or automatic initiative on you; if nobody would have, +5 on initiative."
    )

    def initiative(self, owner: Combatant, check: Check) -> None:
        if "forewarned" not in owner.notes:
            check.add_circumstance(5)


@final
class Running(Rule):
    id: ClassVar[str] = "stance.running"
    name: ClassVar[str] = "Running"
    summary: ClassVar[str] = "The Move maneuver covers twice your speed."

    def equip(self, kit: Kit) -> None:
        kit.pace = 2


@final
class TakeCover(Rule):
    id: ClassVar[str] = "stance.take-cover"
    name: ClassVar[str] = "Take Cover"
    summary: ClassVar[str] = "Partial cover counts as full cover."

    def defending(self, strike: Strike) -> None:
        if strike.cover == PARTIAL:
            strike.cover = FULL


@final
class Prepared(Rule):
    id: ClassVar[str] = "stance.prepared"
    name: ClassVar[str] = "Prepared"
    summary: ClassVar[str] = (
        "Start a scene with your Activation upgrades on. Leaving it takes as long as the slowest."
    )
    ruling: ClassVar[str] = (
        "It switches nothing on if taken during a scene, and leaving it switches nothing off."
    )
