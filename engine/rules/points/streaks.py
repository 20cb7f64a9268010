"""The Fortunes that make points: from the dice, or for an action (L3121-3123, L3139)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import MOVE, STANDARD, Choice, Option, Roll
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import Prospect
from engine.combat.state import NEXT_TURN_END, Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.rules.points.luck import FORTUNE_COST, Fortune, can_react, endow, in_range, luck_check, try_luck
from engine.rules.points.spending import Fund, is_repeat

PER_DEGREE: Final = 10
CHARGE: Final = 20  # for each step of action
UNCHARGED: Final = ("surge.bonus", "surge.inspiration", "surge.request-support")
LIKELY_USED: Final = 0.25  # of charged points, before they expire


def _meaningful(owner: Combatant, other: Combatant | None) -> bool:
    if other is None or other.side != 1 - owner.side:
        return False
    return other.rank >= owner.rank and other.character.pl >= owner.character.pl - 2


class Streak(Fortune):
    ruling: ClassVar[str] = (
        "Only a check against an enemy, or in a task, is meaningful. It goes by the die that stands after "
        "any Reroll."
    )
    own_face: ClassVar[int] = 0  # an opponent's is the opposite one

    def after_roll(self, roll: Roll) -> None:
        if roll.natural == self.own_face:
            if roll.purpose == "task" or _meaningful(roll.roller, roll.opponent):
                self._collect(roll.fight, roll.roller)

    def opposed(self, owner: Combatant, roll: Roll) -> None:
        if roll.natural == 21 - self.own_face and _meaningful(owner, roll.roller):
            self._collect(roll.fight, owner)

    def _collect(self, fight: Fight, owner: Combatant) -> None:
        degrees = (
            try_luck(fight, owner, None, self.name) if can_react(owner) and not is_repeat(self, owner) else 0
        )
        if degrees:
            endow(fight, owner, PER_DEGREE * degrees)


@final
class LuckyStreak(Streak):
    id: ClassVar[str] = "fortune.lucky-streak"
    name: ClassVar[str] = "Lucky Streak"
    summary: ClassVar[str] = "Your natural 20, or a worthy foe's 1, earns 10 points a degree of a Luck check."
    own_face: ClassVar[int] = 20


@final
class StockLuck(Streak):
    id: ClassVar[str] = "fortune.stock-luck"
    name: ClassVar[str] = "Stock Luck"
    summary: ClassVar[str] = "Your natural 1, or a worthy foe's 20, earns 10 points a degree of a Luck check."
    own_face: ClassVar[int] = 1


@final
class ChargeLuck(Fund):
    id: ClassVar[str] = "fortune.charge-luck"
    name: ClassVar[str] = "Charge Luck"
    summary: ClassVar[str] = (
        "A Luck check gives someone 20 points for a move action, or 40 for a standard, for a round a degree."
    )
    ruling: ClassVar[str] = (
        "The first round runs to the end of your next turn. The points cannot buy a Bonus or Request Support."
    )
    cost: ClassVar[int] = FORTUNE_COST
    basic: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if turn.chooser is not actor or actor.health.status.debilitated or is_repeat(self, actor):
            return
        for action in (MOVE, STANDARD):
            if turn.can(action, NO_NEEDS):
                for who in turn.fight.friends(actor):
                    if who is actor or (turn.may_target(who) and in_range(actor, who)):
                        option = Option(self, "charge luck", who, CHARGE * action)
                        option.action = action
                        options.append(option)

    def _against(self, actor: Combatant, option: Option) -> Combatant | None:
        return None if option.target is actor else option.target

    def _chance(self, choice: Choice, option: Option) -> float:
        return luck_check(choice.fight, choice.actor, self._against(choice.actor, option)).chance()

    def perform(self, turn: Turn, option: Option) -> None:
        degrees = try_luck(turn.fight, turn.actor, self._against(turn.actor, option), self.name)
        if degrees:
            mark = Mark(self, turn.actor.index, NEXT_TURN_END, option.amount)
            mark.rounds = degrees - 1
            option.affected()[0].marks.append(mark)
            turn.fight.tell("lucky", option.target, amount=option.amount)

    def holds(self, fight: Fight, who: Combatant, mark: Mark, key: str, active: bool) -> int:
        return 0 if key in UNCHARGED else mark.first

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        who = option.affected()[0]
        if who.standing():
            prospect.pays(who, option.amount * self._chance(choice, option) * LIKELY_USED)

    def label(self, option: Option) -> str:
        action = "move" if option.action == MOVE else "standard"
        return f"Charge Luck: {option.amount} points for {option.affected()[0].name}, as a {action} action"

    def note(self, choice: Choice, option: Option) -> str:
        return f"{self._chance(choice, option):.0%}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{mark.first} points of charged luck" if mark.first else ""
