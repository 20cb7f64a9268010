"""The extras that wear away Standard Immunities, one step per rank (L2578-2580, L2694, L2730, L2802)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import Cause
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule
from engine.combat.strike import Strike
from engine.rules.modifiers.aiming import LENDING, WARDED, adds_a_check

BY_TYPE: Final = [0, 2, 5, 10]  # PP, by rank
BY_NATURE: Final = [0, 1, 2, 5]


class Piercing(Rule):
    max_ranks: ClassVar[int] = 3
    niche: ClassVar[bool] = True
    beats: ClassVar[str] = ""
    goes_on: ClassVar[str] = "a power that such an immunity stands against"

    def price(self, bought: list[Rule]) -> int:
        prices = BY_NATURE if self.beats in ("insubstantial", "object") else BY_TYPE
        return prices[min(self.ranks, self.max_ranks)]

    def objection(self, form: Form) -> str:
        return "" if self.beats != "recovery" and adds_a_check(form) else super().objection(form)

    def shape(self, form: Form, character: Character) -> None:
        form.pierces[self.beats] = self.ranks


@final
class AffectsInsubstantial(Piercing):
    id: ClassVar[str] = "extra.affects-insubstantial"
    name: ClassVar[str] = "Affects Insubstantial"
    summary: ClassVar[str] = "Weakens Insubstantial immunities by a step per rank, for 1, 2 or 5 PP."
    beats: ClassVar[str] = "insubstantial"
    effects: ClassVar[tuple[str, ...]] = (*WARDED, *LENDING)


@final
class AffectsObjects(Piercing):
    id: ClassVar[str] = "extra.affects-objects"
    name: ClassVar[str] = "Affects Objects"
    summary: ClassVar[str] = "Weakens Object immunities by a step per rank, for 1, 2 or 5 PP."
    ruling: ClassVar[str] = (
        "It also lets Healing, Defend and Bestow be used on an object. An ordinary object is PL 0, so "
        "bestowed ranks take its stats no higher than 5."
    )
    beats: ClassVar[str] = "object"
    effects: ClassVar[tuple[str, ...]] = (*WARDED, *LENDING, "Bestow", "Defend", "Healing")
    goes_on: ClassVar[str] = "a power that could do something to an object, or for one"


@final
class Penetrating(Piercing):
    id: ClassVar[str] = "extra.penetrating"
    name: ClassVar[str] = "Penetrating"
    summary: ClassVar[str] = (
        "Weakens Resistance immunities a step per rank; its 2, 5 or 10 PP also make Bruises harder to avoid."
    )
    beats: ClassVar[str] = "resistance"
    effects: ClassVar[tuple[str, ...]] = WARDED

    def arm(self, attack: Attack, character: Character) -> None:
        attack.sting = self.price([])


@final
class Tracing(Piercing):
    id: ClassVar[str] = "extra.tracing"
    name: ClassVar[str] = "Tracing"
    summary: ClassVar[str] = (
        "Weakens Defense immunities a step per rank; its 2, 5 or 10 PP also add to the DC to Interpose."
    )
    ruling: ClassVar[str] = "It raises the DC of a full Interpose, and not of a partial one."
    beats: ClassVar[str] = "defense"
    effects: ClassVar[tuple[str, ...]] = WARDED

    def arm(self, attack: Attack, character: Character) -> None:
        attack.elusive = self.price([])


@final
class Incurable(Piercing):
    id: ClassVar[str] = "extra.incurable"
    name: ClassVar[str] = "Incurable"
    summary: ClassVar[str] = (
        "Weakens Recovery immunities a step per rank; its 2, 5 or 10 PP also add to each step of recovery."
    )
    beats: ClassVar[str] = "recovery"
    effects: ClassVar[tuple[str, ...]] = ("Attack",)
    goes_on: ClassVar[str] = "a power whose conditions take Recovery Points to remove"

    def landing(self, strike: Strike, cause: Cause) -> None:
        cause.incurable = self.ranks
        cause.surcharge = self.price([])
