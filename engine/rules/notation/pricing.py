"""What traits cost (L44-54, L100-181, L2836-2838)."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from engine.combat.character import Character
from engine.combat.forms import Effect
from engine.combat.hooks import Rule
from engine.core.traits import MEASURES, STATS
from engine.rules.notation.purchases import ADVANTAGE, FEATURE, POWER, UTILITY, Purchase, Trait
from engine.rules.traits.boosts import Boost

TENTHS = 10  # SP to the PP, and FP to the VP
MARKUP = 5  # for iconic and niche traits

# Where a trait is bought.
ON_THE_SHEET = 0
IN_AN_ARRAY = 1
ON_THE_FLY = 2


@dataclass(frozen=True)
class Price:
    pp: int = 0
    vp: int = 0
    sp: int = 0
    fp: int = 0

    def __add__(self, other: "Price") -> "Price":
        return Price(self.pp + other.pp, self.vp + other.vp, self.sp + other.sp, self.fp + other.fp)

    def points(self) -> int:
        """All of it in PP, as an array, a Bestow or a Stunt pays."""
        return self.pp + self.vp + whole(self.sp + self.fp)

    def limited(self, limit: int) -> "Price":
        return Price(*(invested(amount, limit) for amount in astuple(self)))


def whole(tenths: int) -> int:
    return -(-tenths // TENTHS)


def invested(worth: int, limit: int) -> int:
    """The least that an upgrade needs, when each full 10 points bring the limit value as a bonus."""
    if worth <= 0:
        return worth
    tens, rest = divmod(worth, 10 + limit)
    return 10 * tens + min(rest, 10)


def limit_value(limits: Iterable[Purchase], holds: list[Rule] | None = None) -> int:
    return sum(limit.make().price(holds or []) for limit in limits)


def skill_cost(rank: int) -> int:
    """In SP."""
    return 2 * rank if rank < 0 else sum(2 << (bought // 5) for bought in range(rank))


def measure_cost(rank: int, pl: int) -> Price:
    return Price(pp=max(0, rank) + 2 * max(0, rank - pl), sp=5 * min(0, rank))


def extras_cap(force: int) -> int:
    return max(0, 10 + 5 * (force // 2))


def modifier_costs(trait: Trait, where: int = ON_THE_SHEET) -> list[int]:
    rules = [each.make() for each in trait.modifiers]
    power = [trait.main.make(), *rules]
    return [
        rule.price([other for other in power if other is not rule])
        * (MARKUP if rule.niche and where == ON_THE_FLY else 1)
        for rule in rules
    ]


def extras_cost(trait: Trait) -> int:
    return sum(cost for cost in modifier_costs(trait) if cost > 0)


def _power_price(trait: Trait, character: Character | None, where: int) -> Price:
    main = trait.main.make()
    if isinstance(main, Effect) and character is not None:
        main.measure_pl = character.measure_pl
    effect = main.price([each.make() for each in trait.modifiers])
    least = max(1, effect + sum(each.make().least_price() for each in trait.modifiers))
    costs = modifier_costs(trait, where)
    vp = sum(cost for cost, each in zip(costs, trait.modifiers, strict=True) if each.rule.versatile)
    total = max(least, effect + sum(costs))
    if where != ON_THE_SHEET:
        return Price(pp=total)
    return Price(pp=max(least, total - vp), vp=vp)


def _boost_price(boost: Boost, character: Character | None, where: int) -> Price:
    pl = 10 if character is None else character.pl
    had = (pl if boost.trait in STATS else 0) if character is None else boost.rank_of(character)
    has = had + boost.ranks
    if boost.trait in STATS:
        return Price(
            pp=10 * max(0, boost.ranks) - sum(5 if rank > pl - 5 else 2 for rank in range(had, has, -1))
        )
    if boost.trait in MEASURES:
        pl = pl if character is None else character.measure_pl
        before, after = measure_cost(had, pl), measure_cost(has, pl)
        return Price(pp=after.pp - before.pp, sp=after.sp - before.sp)
    points = skill_cost(has) - skill_cost(had)
    return Price(sp=points * MARKUP if points > 0 and where != ON_THE_SHEET else points)


def price(
    trait: Trait,
    bought: list[Rule] | None = None,
    character: Character | None = None,
    where: int = ON_THE_SHEET,
) -> Price:
    """Leaving aside its limits. A boost's price depends on the ranks that the character already has."""
    if trait.main.is_a(POWER):
        return _power_price(trait, character, where)
    rule = trait.main.make()
    if isinstance(rule, Boost):
        return _boost_price(rule, character, where)
    marked_up = where != ON_THE_SHEET if trait.main.is_a(ADVANTAGE) else rule.niche and where == ON_THE_FLY
    unit = "vp" if trait.main.is_a(UTILITY) else "fp" if trait.main.is_a(FEATURE) else "pp"
    return Price(**{unit: rule.price(bought or []) * (MARKUP if marked_up else 1)})


def prices(
    traits: Iterable[Trait], character: Character | None = None, where: int = ON_THE_SHEET
) -> list[Price]:
    """Of traits bought together, in the order that gives each its discount."""
    listed = list(traits)
    rules = [trait.main.make() for trait in listed]
    found = [Price()] * len(listed)
    bought: list[Rule] = []
    for at in sorted(range(len(listed)), key=lambda at: -rules[at].precedence()):
        found[at] = price(listed[at], bought, character, where)
        bought.append(rules[at])
    return found


def worth(traits: Iterable[Trait], character: Character | None = None, where: int = ON_THE_SHEET) -> int:
    """In PP, treating VP as PP."""
    return sum(prices(traits, character, where), Price()).points()
