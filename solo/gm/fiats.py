"""GM Fiat: any surge for a villain, with its price paid to the players (L1090-1100)."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.combat.decisions import Option, Roll
from engine.combat.hooks import RuleError
from engine.combat.state import Combatant, Fight
from engine.combat.turn import OWN_TURN, Turn
from engine.rules.points.acquiring import Acquiring, design_of
from engine.rules.points.fiat import FIAT, POOL, award
from engine.rules.points.purse import Surge
from engine.rules.points.rerolls import Reroll
from engine.rules.points.spending import Spending
from engine.rules.points.stunts import Stunt
from engine.rules.points.surges import ActionSurge, Mitigate, NegateAttack
from engine.sheets.errors import explain
from solo.gm.edits import Edit, Request
from solo.gm.pools import MOST_POINTS, each_player
from solo.gm.scene import Refused, Scene

ON_A_ROLL = {"reroll": Reroll.id, "mitigate": Mitigate.id, "negate": NegateAttack.id}


class RollFiat(Edit, frozen=True):
    """Goes into the record just before a die that has already been thrown, and so changes what followed."""

    kind: Literal["roll fiat"] = "roll fiat"
    surge: Literal["reroll", "bonus", "mitigate", "negate"]
    amount: Annotated[int, Field(ge=1, le=5)] = 1
    step: int
    at: int  # the die's place among that step's answers
    waits: ClassVar[bool] = False

    def apply(self, scene: Scene, request: Request) -> None:
        assert isinstance(request, Roll)
        if self.surge == "bonus":
            FIAT.give_bonus(request, self.amount)
        else:
            FIAT.give(self.cast(scene)[0], ON_A_ROLL[self.surge], self.amount)


class ActionFiat(Edit, frozen=True):
    kind: Literal["action fiat"] = "action fiat"
    standard: bool = True

    def apply(self, scene: Scene, request: Request) -> None:
        for who in self.cast(scene):
            scene.tell(f"{who.name} has an extra {'standard' if self.standard else 'move'} action.")
            FIAT.give_action(scene.fight, who, self.standard)


class EscapeFiat(Edit, frozen=True):
    kind: Literal["escape fiat"] = "escape fiat"

    def apply(self, scene: Scene, request: Request) -> None:
        for who in self.cast(scene):
            FIAT.give_escape(scene.fight, who)


class SurgeFiat(Edit, frozen=True):
    """One of `surges_for`, or else a Stunt in words."""

    kind: Literal["surge fiat"] = "surge fiat"
    option: str = ""
    stunt: str = ""

    def apply(self, scene: Scene, request: Request) -> None:
        fight, who = scene.fight, self.cast(scene)[0]
        listed = (each for each in surges_for(fight, who) if each.identity() == self.option)
        option = stunt_for(fight, who, self.stunt) if self.stunt else next(listed, None)
        if option is None or option.rule is None:
            scene.tell(f"{who.name} no longer has any use for that surge.")
            return
        spending = Spending(fight, who, option.rule.key, option.price)
        if FIAT.invoke(spending, "surge", _thwarted(fight, who, option)):
            scene.tell(f"{who.name}: {option.label()}.")
            option.price = option.spare = 0
            option.active = option.effort = False
            option.rule.perform(Turn(OWN_TURN, fight, who, 0, 0), option)


class StoryFiat(Edit, frozen=True):
    """Whatever the GM narrates, such as an Edit Scene. It pays each of `who`, or else the shared pool."""

    kind: Literal["story fiat"] = "story fiat"
    points: Annotated[int, Field(ge=1, le=MOST_POINTS)]
    reason: str = ""
    waits: ClassVar[bool] = False

    def apply(self, scene: Scene, request: Request) -> None:
        scene.tell(f"GM Fiat: {self.reason}." if self.reason else "GM Fiat.")
        for who in each_player(self.cast(scene)):
            award(scene.fight, who, self.points, FIAT.name)
        if not self.who:
            POOL.fill(scene.fight, self.points)
            scene.fight.tell("pooled", None, amount=self.points)


def _thwarted(fight: Fight, who: Combatant, option: Option) -> list[Combatant]:
    """A Recover undoes the work of whoever caused the condition."""
    source = -1 if option.condition is None else who.health.conditions[option.amount].cause.source
    return [] if source < 0 else [fight.combatants[source]]


@contextmanager
def _on_credit(who: Combatant) -> Iterator[None]:
    seat = who.seat
    points, surged_in = seat.purse.points, seat.surged_in
    seat.purse.points, seat.surged_in = MOST_POINTS, -1
    try:
        yield
    finally:
        seat.purse.points, seat.surged_in = points, surged_in


def surges_for(fight: Fight, who: Combatant) -> list[Option]:
    """What points would buy it on its own turn, such as Recover or Request Support, with their prices."""
    options: list[Option] = []
    with _on_credit(who):
        for rule in who.kit.actions:
            if isinstance(rule, Surge) and rule.key.startswith("surge.") and rule.key != ActionSurge.id:
                rule.offer(Turn(OWN_TURN, fight, who, 0, 0), options)
    return [option for option in options if option.price]


def stunt_for(fight: Fight, who: Combatant, text: str) -> Option:
    rule: Acquiring = Stunt()
    try:
        option = rule.option(rule.design(fight, who, text))
    except RuleError as error:
        raise Refused(explain(error)) from None
    option.price = design_of(option).price
    return option
