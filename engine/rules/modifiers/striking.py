"""Extras that change a power's numbers (L2546-2830). Each effect reads them from its Form."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import Kind
from engine.combat.forms import CLOSE, Attack, Form
from engine.combat.hooks import Rule
from engine.core.checks import trait_bonus
from engine.core.traits import ACCURACY, DEFENSE, FORCE, RESISTANCE, stat_cap
from engine.rules.modifiers.aiming import LENDING
from engine.rules.modifiers.areas import area_of

TWO_CHECKS: Final = ("Attack", "Defend", "Exert", "Nullify")
# These can affect someone whom they were not aimed at.
DISCRIMINATING: Final = ("Attack", "Concealment", "Create", "Environment", "Illusion", *LENDING)


@final
class Accurate(Rule):
    id: ClassVar[str] = "extra.accurate"
    name: ClassVar[str] = "Accurate"
    summary: ClassVar[str] = "+1 Accuracy and -1 Force per rank; for Defend, Defense and Resistance."
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0
    optional: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = TWO_CHECKS
    goes_on: ClassVar[str] = "a power with one check to hit and another for its effect"

    def shape(self, form: Form, character: Character) -> None:
        stat = DEFENSE if form.effect.name == "Defend" else ACCURACY
        form.accuracy += trait_bonus(character.stats[stat], self.ranks, stat_cap(character.pl), [])
        form.force -= self.ranks


@final
class Potent(Rule):
    id: ClassVar[str] = "extra.potent"
    name: ClassVar[str] = "Potent"
    summary: ClassVar[str] = "-1 Accuracy and +1 Force per rank; for Defend, Defense and Resistance."
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0
    optional: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = TWO_CHECKS
    goes_on: ClassVar[str] = "a power with one check to hit and another for its effect"

    def shape(self, form: Form, character: Character) -> None:
        form.accuracy -= self.ranks
        stat = RESISTANCE if form.effect.name == "Defend" else FORCE
        form.force += trait_bonus(character.stats[stat], self.ranks, stat_cap(character.pl), [])


@final
class Battering(Rule):
    id: ClassVar[str] = "extra.battering"
    name: ClassVar[str] = "Battering"
    summary: ClassVar[str] = "Every hit inflicts one more tier 0 condition per rank."
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0
    effects: ClassVar[tuple[str, ...]] = ("Attack",)

    def arm(self, attack: Attack, character: Character) -> None:
        attack.extra_wear += self.ranks


@final
class Brutal(Rule):
    id: ClassVar[str] = "extra.brutal"
    name: ClassVar[str] = "Brutal"
    summary: ClassVar[str] = "A degree of failed Resistance takes one point fewer per rank."
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 3
    effects: ClassVar[tuple[str, ...]] = ("Attack", "Environment", "Exert")
    goes_on: ClassVar[str] = "a power that does more the worse its target's check fails"

    def shape(self, form: Form, character: Character) -> None:
        form.degree_size -= min(self.ranks, self.max_ranks)


@final
class Cumulative(Rule):
    id: ClassVar[str] = "extra.cumulative"
    name: ClassVar[str] = "Cumulative"
    summary: ClassVar[str] = (
        "Combines with any attack's condition of the same tree, one tier above the higher."
    )
    cost: ClassVar[int] = 8
    effects: ClassVar[tuple[str, ...]] = ("Attack",)

    def combines(self, held: Kind, new: Kind) -> bool:
        return True


@final
class Dangerous(Rule):
    id: ClassVar[str] = "extra.dangerous"
    name: ClassVar[str] = "Dangerous"
    summary: ClassVar[str] = "A rank of Improved Critical, for this power alone."
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 4
    effects: ClassVar[tuple[str, ...]] = ("Attack", "Exert")
    goes_on: ClassVar[str] = "a power with an Accuracy check that can be a critical hit"

    def shape(self, form: Form, character: Character) -> None:
        form.threat += self.ranks


@final
class IncreasedRange(Rule):
    id: ClassVar[str] = "extra.increased-range"
    name: ClassVar[str] = "Increased Range"
    aliases: ClassVar[tuple[str, ...]] = ("Ranged",)
    summary: ClassVar[str] = "The power is ranged, and reaches as far as your Range measure."
    cost: ClassVar[int] = 1

    def objection(self, form: Form) -> str:
        return "" if form.effect.reach == CLOSE else f"only a close power can be given {self.name}"

    def shape(self, form: Form, character: Character) -> None:
        form.ranged = True


@final
class Precise(Rule):
    id: ClassVar[str] = "extra.precise"
    name: ClassVar[str] = "Precise"
    summary: ClassVar[str] = "Fine control: an area can be shrunk, and the attack is lethal only by choice."
    ruling: ClassVar[str] = "On any other power it is for delicate tasks, which a fight has none of."
    cost: ClassVar[int] = 1

    def shape(self, form: Form, character: Character) -> None:
        form.controlled = True

    def idles(self, form: Form) -> bool:
        area = area_of(form)
        return form.effect.name not in ("Attack", "Create") and (area is None or not area.shrinks)


@final
class Selective(Rule):
    id: ClassVar[str] = "extra.selective"
    name: ClassVar[str] = "Selective"
    summary: ClassVar[str] = (
        "An area takes in only those that it is meant for, and an attack can ignore a partial Interpose."
    )
    ruling: ClassVar[str] = (
        "A harmful area spares your whole side, and a helpful one takes in only your side. Your own side "
        "sees through a Selective Concealment."
    )
    cost: ClassVar[int] = 10

    def objection(self, form: Form) -> str:
        if form.effect.name in DISCRIMINATING or area_of(form) is not None or form.ranks("extra.contagious"):
            return ""
        if form.aims and form.ranks("extra.reversible"):
            return ""
        return f"this {form.effect.name} affects only those whom you choose, so Selective needs an Area"

    def shape(self, form: Form, character: Character) -> None:
        form.spares_allies = True
