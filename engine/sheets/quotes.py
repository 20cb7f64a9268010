"""The price of one piece of notation by itself: a trait, a modifier or a limit."""

from dataclasses import dataclass, field

from engine.combat.hooks import RuleError
from engine.rules.notation.pricing import IN_AN_ARRAY, Price, limit_value, modifier_costs, prices
from engine.rules.notation.purchases import LIMIT, MODIFIER, POWER, Purchase, Trait
from engine.rules.notation.reading import is_one_of, prefixed, purchase, read
from engine.rules.notation.terms import terms
from engine.sheets.sheet import try_traits


@dataclass
class Quote:
    price: Price = field(default_factory=Price)
    limit: int = 0  # the limit value, which the price already allows for
    parts: list[tuple[str, int]] = field(default_factory=list)


def quote(text: str) -> Quote:
    try:
        traits = _traits(text)
    except RuleError:
        pieces = _pieces(text)
        if not pieces:
            raise
        return _loose(pieces)
    try_traits(traits)
    quoted = Quote(limit=limit_value(traits[0].limits, [trait.main.make() for trait in traits]))
    for trait, price in zip(traits, prices(traits), strict=True):
        if trait.main.is_a(POWER):
            # What may be paid in VP is quoted in PP, as an array would pay it.
            price = prices([trait], where=IN_AN_ARRAY)[0]
        quoted.price += price
        quoted.parts += _parts(trait, price)
    quoted.price = quoted.price.limited(quoted.limit)
    return quoted


def _traits(text: str) -> tuple[Trait, ...]:
    """One power if it can be, since "Ranged" before an effect is the extra and not the sense."""
    try:
        return read(text, POWER)
    except RuleError:
        return read(text)


def _parts(trait: Trait, price: Price) -> list[tuple[str, int]]:
    if not trait.main.is_a(POWER):
        return [(trait.title(), price.pp + price.vp + price.sp + price.fp)]
    effect = trait.main.make().price([each.make() for each in trait.modifiers])
    written = [each.written() for each in trait.modifiers]
    return [(trait.main.rule.name, effect), *zip(written, modifier_costs(trait), strict=True)]


def _pieces(text: str) -> list[Purchase]:
    """Nothing, unless the text is all modifiers and limits."""
    kinds = MODIFIER + LIMIT
    found = [
        piece
        for term in terms(text)
        for piece in ([term] if is_one_of(term, kinds) or term.details else prefixed(term.name.split()))
    ]
    if not all(is_one_of(term, kinds) for term in found):
        return []
    return [purchase(term, "a modifier", kinds) for term in found]


def _loose(pieces: list[Purchase]) -> Quote:
    modifiers = [(each.written(), each.cost()) for each in pieces if each.is_a(MODIFIER)]
    limits = [each for each in pieces if each.is_a(LIMIT)]
    return Quote(Price(pp=sum(cost for _, cost in modifiers)), limit_value(limits), modifiers)
