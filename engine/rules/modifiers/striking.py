"""Extras of the Attack effect, other than Area (L2546-2830)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import Kind
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule, RuleError
from engine.core.checks import trait_bonus
from engine.core.traits import ACCURACY, FORCE, stat_cap
from engine.rules.effects.attack import ladder

MORE_WEAR: Final = ["tags", "bruises"]


@final
class Accurate(Rule):
    id: ClassVar[str] = "extra.accurate"
    name: ClassVar[str] = "Accurate"
    summary: ClassVar[str] = "+1 Accuracy and -1 Force per rank."
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0
    optional: ClassVar[bool] = True

    def shape(self, form: Form, character: Character) -> None:
        form.accuracy += trait_bonus(character.stats[ACCURACY], self.ranks, stat_cap(character.pl), [])
        form.force -= self.ranks


@final
class Potent(Rule):
    id: ClassVar[str] = "extra.potent"
    name: ClassVar[str] = "Potent"
    summary: ClassVar[str] = "-1 Accuracy and +1 Force per rank."
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0
    optional: ClassVar[bool] = True

    def shape(self, form: Form, character: Character) -> None:
        form.accuracy -= self.ranks
        form.force += trait_bonus(character.stats[FORCE], self.ranks, stat_cap(character.pl), [])


@final
class Additional(Rule):
    id: ClassVar[str] = "extra.additional"
    name: ClassVar[str] = "Additional"
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Dazing Tree; Additional [Injury Tree])",
        "Attack (Additional [Bruises])",
    )
    summary: ClassVar[str] = "Each rank adds a condition tree, or another set of tier 0 conditions."
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    rank_per_detail: ClassVar[bool] = True

    def arm(self, attack: Attack, character: Character) -> None:
        if len(self.details) != self.ranks:
            raise RuleError("Additional needs one result per rank, as in 'Additional [Dazing Tree]'")
        if len({detail.lower() for detail in self.details}) < len(self.details):
            raise RuleError("Additional cannot take the same result twice")
        for detail in self.details[: self.ranks]:
            if detail.lower() in MORE_WEAR:
                attack.wear_sets += 1
                continue
            kinds = ladder(detail)
            if kinds in attack.ladders:
                raise RuleError(f"this attack already inflicts '{detail}', and cannot take it twice")
            attack.ladders.append(kinds)


@final
class Battering(Rule):
    id: ClassVar[str] = "extra.battering"
    name: ClassVar[str] = "Battering"
    summary: ClassVar[str] = "Every hit inflicts one more tier 0 condition per rank."
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0

    def arm(self, attack: Attack, character: Character) -> None:
        attack.extra_wear += self.ranks


@final
class Brutal(Rule):
    id: ClassVar[str] = "extra.brutal"
    name: ClassVar[str] = "Brutal"
    summary: ClassVar[str] = "A degree of failed Resistance takes one point fewer per rank."
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 3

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

    def combines(self, held: Kind, new: Kind) -> bool:
        return True


@final
class Dangerous(Rule):
    id: ClassVar[str] = "extra.dangerous"
    name: ClassVar[str] = "Dangerous"
    summary: ClassVar[str] = "A rank of Improved Critical, for this power alone."
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 4

    def shape(self, form: Form, character: Character) -> None:
        form.threat += self.ranks


@final
class IncreasedRange(Rule):
    id: ClassVar[str] = "extra.increased-range"
    name: ClassVar[str] = "Increased Range"
    aliases: ClassVar[tuple[str, ...]] = ("Ranged",)
    summary: ClassVar[str] = "The power is ranged, and reaches as far as your Range measure."
    cost: ClassVar[int] = 1

    def shape(self, form: Form, character: Character) -> None:
        form.ranged = True


@final
class Precise(Rule):
    id: ClassVar[str] = "extra.precise"
    name: ClassVar[str] = "Precise"
    summary: ClassVar[str] = "Fine control: an area can be shrunk, and the attack is lethal only by choice."
    cost: ClassVar[int] = 1

    def shape(self, form: Form, character: Character) -> None:
        form.controlled = True


@final
class Selective(Rule):
    id: ClassVar[str] = "extra.selective"
    name: ClassVar[str] = "Selective"
    summary: ClassVar[str] = (
        "An area leaves out your own side, and the attack can ignore a partial Interpose."
    )
    cost: ClassVar[int] = 10

    def shape(self, form: Form, character: Character) -> None:
        form.spares_allies = True
