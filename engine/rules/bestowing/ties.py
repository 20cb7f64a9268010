"""Charging bestowed traits by giving others up (L2373, L2375, L2381).

A tie is a mark on whoever gives something up. `first` is the points that it charges, `second` is the
recipient, `text` is what is given up, and `numbers` are the gift's serial and which of its traits it is for.
"""

from typing import ClassVar, Final, final

from engine.combat.decisions import Option
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.combat.marks import put
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.core.traits import STATS
from engine.rules.bestowing.ledger import SERIAL, entry, traits_in
from engine.rules.containers.arrays import ArraySlot
from engine.rules.notation.granting import (
    LESS,
    WITHOUT,
    boost,
    boosted,
    kin,
    rank_in,
    removal,
    traits_of,
)
from engine.rules.notation.pricing import worth
from engine.rules.notation.purchases import Trait
from engine.rules.notation.reading import read
from engine.rules.traits.tags import rebuilt

ANY_OF_THEM: Final = -1


def given_up(grant: str) -> str:
    if grant.startswith(LESS):
        points, _, array = grant.removeprefix(LESS).partition(" ")
        return f"{points} points of {array}"
    return grant.removeprefix(WITHOUT).replace(" -", " ")


class Tie(Rule):
    def mark_label(self, mark: Mark, source: str) -> str:
        return f"without {given_up(mark.text)}, to charge {source}'s gift" if mark.traits else ""


@final
class ArrayCharge(Tie):
    id: ClassVar[str] = "option.bestow-array-charge"
    name: ClassVar[str] = "Array Charge"
    summary: ClassVar[str] = "Bestowed traits run on points taken from one of the recipient's arrays."
    ruling: ClassVar[str] = "A slot too big for what is left of the array is out of use."


@final
class ExchangeCharge(Tie):
    id: ClassVar[str] = "option.bestow-exchange-charge"
    name: ClassVar[str] = "Exchange Charge"
    summary: ClassVar[str] = "Each bestowed trait stands in for one of its own kind that is worth as much."
    ruling: ClassVar[str] = (
        "Ranks are exchanged for as many ranks. The recipient swaps back and forth as its turn starts, and "
        "all of a set's traits swap together."
    )


@final
class SacrificeCharge(Tie):
    id: ClassVar[str] = "option.bestow-sacrifice-charge"
    name: ClassVar[str] = "Sacrifice Charge"
    summary: ClassVar[str] = "Someone else gives up a trait, or array points, to keep the gift charged."
    ruling: ClassVar[str] = (
        "Write [Array] or [Exchange]. The subject is the giver or any ally in the giver's range, and is "
        "chosen when the traits first need charging."
    )


def ties_of(fight: Fight, holder: Combatant, gift: Mark) -> list[tuple[Combatant, Mark]]:
    return [
        (who, mark)
        for who in fight.combatants
        for mark in who.marks
        if isinstance(mark.rule, Tie) and mark.second == holder.index
        if entry(mark, 0) == entry(gift, SERIAL)
    ]


def _option(rule: Tie, subject: Combatant, grant: str, points: int, which: int) -> Option:
    option = Option(None, "tie", subject, points)
    option.plan = rule
    option.manner = grant
    option.handicap = which
    option.tag = f"{which}"
    option.text = f"{rule.name}: {subject.name} gives up {given_up(grant)}"
    return option


def offer_arrays(rule: Tie, subject: Combatant, needed: int, options: list[Option]) -> None:
    values = {slot.array: slot.value for slot in among(subject.character.rules, ArraySlot)}
    for array, value in values.items():
        if value > 0:
            points = min(value, needed)
            options.append(_option(rule, subject, f"{LESS}{points} {array}", points, ANY_OF_THEM))


def offer_exchanges(
    rule: Tie, fight: Fight, holder: Combatant, gift: Mark, subject: Combatant, options: list[Option]
) -> None:
    tied = [entry(mark, 1) for _, mark in ties_of(fight, holder, gift)]
    traits = read(traits_in(gift))
    for at in range(len(traits)):
        if at not in tied:
            for grant in _equals(subject, gift, traits[at]):
                option = _option(rule, subject, grant, worth([traits[at]]), at)
                option.text += f" for {traits[at].written()}"
                options.append(option)


def _equals(subject: Combatant, gift: Mark, trait: Trait) -> list[str]:
    """What the subject has of the same kind, and worth as much."""
    own = rebuilt(subject, [], [gift])
    name = boosted(trait)
    if name:
        ranks = trait.main.ranks
        others = [each for each in kin(name) if each != name or gift not in subject.marks]
        return [
            removal(boost(each, ranks)) for each in others if each in STATS or rank_in(own, each) >= ranks
        ]
    fit = [
        each
        for each in traits_of(own)
        if each.group() == trait.group()
        and worth([each]) >= worth([trait])
        and each in traits_of(subject.base)
    ]
    in_use = "" if gift.form is None or gift.source != subject.index else gift.form.name
    return sorted({removal(each) for each in fit if each.title() != in_use})


def tie(fight: Fight, holder: Combatant, gift: Mark, option: Option) -> None:
    rule = option.plan
    assert isinstance(rule, Tie) and option.target is not None
    mark = Mark(rule, gift.source, SCENE_END, option.amount, holder.index)
    mark.numbers = [entry(gift, SERIAL), option.handicap]
    mark.text = option.manner
    mark.traits = [option.manner]
    put(fight, option.target, mark)
