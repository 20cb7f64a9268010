"""Powers with other extras than their own: Enhance, and Shiftable, Flexible and Combining slots."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product

from engine.combat.hooks import RuleError
from engine.core.words import tidy
from engine.rules.containers.variety import Broad, Diverse
from engine.rules.effects.enhance import Enhance, enhanceable
from engine.rules.notation.powers import MOST_FORMS, all_rounder, build_power, halved
from engine.rules.notation.pricing import extras_cost
from engine.rules.notation.purchases import POWER, Purchase, Trait
from engine.rules.notation.reading import read

MOST_TRIED = 5000
MOST_RANKS_GAINED = 5
MOST_SWOLLEN = 4
PLAIN = str.maketrans("", "", "()[]:")


def _extras(trait: Trait) -> list[Purchase]:
    """Those that can be moved about. Linked ties a power to others, so it stays."""
    return [each for each in trait.modifiers if each.cost() > 0 and each.rule.name != "Linked"]


@lru_cache(maxsize=4096)
def _rebuilt(trait: Trait, modifiers: tuple[Purchase, ...], name: str) -> Trait | None:
    """With these modifiers instead, if it can have them."""
    try:
        (made,) = read(replace(trait, modifiers=modifiers).written(), POWER)
        form = build_power(made, all_rounder(), 0, []).whole
    except RuleError:
        return None
    if any(form.effect.refusal(rule, form) for rule in form.rules):
        return None
    return replace(made, name=f"{trait.title()} {name}".translate(PLAIN))


def joined(trait: Trait, more: Iterable[Purchase], source: str) -> Trait | None:
    return _rebuilt(trait, (*trait.modifiers, *more), f"with {source}")


def _with_extras(trait: Trait, sets: Iterable[list[Purchase]]) -> list[Trait]:
    own = _extras(trait)
    rest = [each for each in trait.modifiers if each not in own]
    found: dict[frozenset[Purchase], Trait] = {frozenset(trait.modifiers): trait}
    for extras in sets:
        name = ", ".join(each.written() for each in extras if each.rule not in (Broad, Diverse))
        made = _rebuilt(trait, (*extras, *rest), f"as {name or 'a bare effect'}")
        if made is None or any(0 < each.rule.max_ranks < each.ranks for each in made.modifiers):
            continue
        if all(made.name != other.name for other in found.values()):
            found.setdefault(frozenset(made.modifiers), made)
        if len(found) > MOST_FORMS:
            break
    return list(found.values())[1:]


@lru_cache(maxsize=1024)
def shifted(trait: Trait, spare: int = 0) -> list[Trait]:
    """The other ways of sharing its points among its extras that leave nothing over (L3041)."""
    budget = extras_cost(trait) - sum(each.cost() for each in trait.modifiers if each.rule.name == "Linked")
    budget += spare
    # Diverse has made its choice by the time that its points are moved.
    free = [each for each in _extras(trait) if each.rule is Diverse]
    extras = [each for each in _extras(trait) if each not in free]
    tables = []
    for each in extras:
        most = (
            each.ranks if each.rule.rank_per_detail else each.rule.max_ranks or each.ranks + MOST_RANKS_GAINED
        )
        tables.append(
            [0] + [cost for ranks in range(1, most + 1) if (cost := each.fewer(ranks).cost()) <= budget]
        )
    ways = []
    for ranks in islice(product(*(range(len(table)) for table in tables)), MOST_TRIED):
        costs = [table[at] for table, at in zip(tables, ranks, strict=True)]
        left = budget - sum(costs)
        steps = [
            table[at + 1] - table[at] for table, at in zip(tables, ranks, strict=True) if at + 1 < len(table)
        ]
        if costs and 0 <= left < min(steps, default=left + 1):
            ways.append((-max(costs), [each.fewer(at) for each, at in zip(extras, ranks, strict=True) if at]))
    return _with_extras(trait, (way + free for _, way in sorted(ways, key=lambda way: way[0])))


def swollen(trait: Trait, spare: int, cap: int) -> list[Trait]:
    """With more ranks of its extras, bought with spare points up to the cap."""
    spare = min(spare, cap - extras_cost(trait))
    ways = shifted(trait, spare) if spare > 0 else []
    return [each for each in ways if extras_cost(trait) < extras_cost(each) <= cap][:MOST_SWOLLEN]


@lru_cache(maxsize=1024)
def mixed(trait: Trait, others: tuple[Trait, ...]) -> list[Trait]:
    """With another's extras in place of its own, or one of them in place of one (L3037)."""
    own = _extras(trait)
    sets = [_extras(other) for other in others]
    sets += [
        [*own[:at], *own[at + 1 :], new]
        for other in others
        for new in _extras(other)
        for at in range(len(own))
    ]
    budget = sum(each.cost() for each in own)
    return _with_extras(trait, (each for each in sets if each and sum(one.cost() for one in each) <= budget))


@lru_cache(maxsize=1024)
def lightened(trait: Trait) -> list[Trait]:
    """With half of its extras, to leave room in a Dynamic array."""
    return _with_extras(trait, halved(_extras(trait))[:2]) if _extras(trait) else []


def enhancement(trait: Trait) -> tuple[list[str], list[Purchase]]:
    """The effects that an Enhance works on, and the modifiers that it lends."""
    effect = trait.main.make()
    assert isinstance(effect, Enhance)
    effects, lent = [effect.enhances], []
    for each in trait.modifiers:
        details = [tidy(detail) for detail in each.details]
        if each.rule is Broad and details in ([], ["effect"]):
            effects = enhanceable()
        elif each.rule is Diverse and (own := [name for name in details if name in enhanceable()]):
            effects += own
            rest = tuple(detail for detail in each.details if tidy(detail) not in own)
            lent += [Purchase(Diverse, len(rest), rest)] if rest else []
        else:
            lent.append(each)
    return effects, lent
