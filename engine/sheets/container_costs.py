"""What arrays and upgrades cost, and the building rules that are theirs (L2838, L3019-3061)."""

from collections import Counter
from math import ceil

from engine.combat.character import Character
from engine.combat.hooks import RuleError
from engine.core.traits import ACCURACY, FORCE
from engine.core.words import tidy
from engine.rules.containers.arrays import ArraySlot
from engine.rules.containers.reading import parts
from engine.rules.containers.slots import Combining, SlotModifier, Synched
from engine.rules.containers.upgrades import Limit
from engine.rules.containers.variable import AdditionalChange, BroadTheme, InPlay, NarrowTheme, Variable
from engine.rules.effects.enhance import Enhance
from engine.rules.notation.blends import enhancement, joined
from engine.rules.notation.pricing import (
    IN_AN_ARRAY,
    ON_THE_FLY,
    Price,
    extras_cap,
    extras_cost,
    invested,
    prices,
    worth,
)
from engine.rules.notation.purchases import BOOST, MODIFIER, POWER, Purchase, Trait
from engine.rules.notation.reading import is_one_of, purchase, read
from engine.rules.notation.terms import only_term, split_list
from engine.sheets.holdings import Holding

POINTS_PER_VP = 5


def contents_price(holding: Holding, character: Character, where: int) -> Price:
    inner = [upgrade_price(upgrade, character, where) for upgrade in holding.upgrades]
    inner += [array_price(slots, character) for slots in holding.arrays.values()]
    return sum(prices(holding.traits, character, where) + inner, Price())


def upgrade_price(upgrade: Holding, character: Character, where: int) -> Price:
    held = [trait.main.make() for trait in upgrade.all_traits()]
    limits = [each.make() for each in upgrade.terms]
    value = sum(
        each.value(held, character) if isinstance(each, Limit) else each.price(held) for each in limits
    )
    return contents_price(upgrade, character, where).limited(value)


def additions(slot: Holding) -> list[tuple[Holding, list[Purchase], list[Trait]]]:
    """Each slot that a Combining slot adds to, with the extras and the traits that it gains."""
    found = []
    for combining in slot.modifiers(Combining):
        array, *entries = combining.details
        others = slot.neighbours.get(tidy(array), [])
        special = {tidy(parts(entry)[0]): parts(entry)[1] for entry in entries}
        special = {
            tidy(each.name): special[tidy(each.name)] for each in others if special.get(tidy(each.name))
        }
        usual = [entry for entry in entries if tidy(parts(entry)[0]) not in special]
        for other in others:
            gained = split_list(special[tidy(other.name)]) if tidy(other.name) in special else usual
            extras = [only_term(text) for text in gained if is_one_of(only_term(text), MODIFIER)]
            traits = [trait for text in gained if only_term(text) not in extras for trait in read(text)]
            if any(trait.limits or trait.main.is_a(POWER) for trait in traits):
                raise RuleError("Combining adds extras, advantages, utilities and ranks, with no limits")
            found.append((other, [purchase(term, "an extra", MODIFIER) for term in extras], traits))
    return found


def _added_points(slot: Holding, character: Character) -> list[tuple[Holding, int]]:
    return [
        (
            other,
            sum(each.cost() for each in extras) * max(1, len(other.powers()))
            + worth(traits, character, IN_AN_ARRAY),
        )
        for other, extras, traits in additions(slot)
    ]


def _own_points(slot: Holding, character: Character) -> int:
    """Those that are not for Combining."""
    varied = [contents_price(each, character, ON_THE_FLY).points() for each in slot.configurations]
    varied += [each.ranks for each in slot.modifiers(Variable)]
    lent = sum(each.ranks for each in slot.modifiers(Synched))
    return max(0, contents_price(slot, character, IN_AN_ARRAY).points() + max(varied, default=0) + lent)


def slot_points(slot: Holding, character: Character) -> int:
    return _own_points(slot, character) + max([0, *(points for _, points in _added_points(slot, character))])


def array_value(slots: list[Holding], character: Character) -> int:
    stated = [each.value for slot in slots for each in slot.modifiers(ArraySlot)]
    return max(stated + [slot_points(slot, character) for slot in slots])


def _surcharges(slot: Holding, points: int) -> int:
    return sum(each.surcharge(points) for each in slot.modifiers(SlotModifier))


def slot_cost(slot: Holding, character: Character) -> int:
    """In VP, before any limit."""
    cost = ceil(_own_points(slot, character) / POINTS_PER_VP) + _surcharges(
        slot, slot_points(slot, character)
    )
    for other, added in _added_points(slot, character):
        had = _own_points(other, character)
        cost += ceil((had + added) / POINTS_PER_VP) - ceil(had / POINTS_PER_VP)
        cost += _surcharges(other, had + added) - _surcharges(other, had)
    return cost


def array_price(slots: list[Holding], character: Character) -> Price:
    by_limit: Counter[int] = Counter()
    for slot in slots:
        by_limit[sum(each.limit() for each in slot.modifiers(SlotModifier))] += slot_cost(slot, character)
    return Price(
        pp=array_value(slots, character), vp=sum(invested(vp, limit) for limit, vp in by_limit.items())
    )


def container_problems(holding: Holding, character: Character) -> list[str]:
    arrays = [(name, slots) for each in holding.walk() for name, slots in each.arrays.items()]
    problems = []
    lowered = sum(max(map(_accuracy_given_up, slots)) for _, slots in arrays)
    base = character.blueprint.variant(0, []).stats[ACCURACY]
    for name, slots in arrays:
        accuracy = base if len(slots) > 3 + base // 3 else base - lowered
        if len(slots) > 3 + max(0, accuracy) // 3:
            problems.append(
                f"{name} has {len(slots)} slots; Accuracy {accuracy} allows {3 + max(0, accuracy) // 3}."
            )
        problems += [problem for slot in slots for problem in _slot_problems(slot, character)]
    for each in holding.walk():
        problems += [
            f"{term.written()} is past that trait's limit of {term.rule.max_ranks}."
            for term in each.terms
            if 0 < term.rule.max_ranks < term.ranks and not term.rule.takes_details
        ]
        if any(term.rule.name == "Noticeable" for term in each.terms):
            hidden = [one.rule.name for trait in each.all_traits() for one in trait.modifiers]
            problems += [
                f"{each.name} is Noticeable, so it cannot be {name}."
                for name in ("Subtle", "Insidious")
                if name in hidden
            ]
    return problems + _enhance_problems(holding, character)


def _accuracy_given_up(slot: Holding) -> int:
    boosts = [trait.main for trait in slot.all_traits() if trait.main.is_a(BOOST)]
    return max(0, -sum(each.ranks for each in boosts if each.details[0] == "accuracy"))


def _slot_problems(slot: Holding, character: Character) -> list[str]:
    problems = []
    for each in slot.terms:
        if each.rule in (AdditionalChange, BroadTheme, NarrowTheme, InPlay) and not slot.configurations:
            problems.append(f"{slot.name} is not Variable, so it cannot have {each.rule.name}.")
        if each.rule in (Combining, Synched) and tidy(each.details[0]) not in slot.neighbours:
            problems.append(
                f"{slot.name} is {each.rule.name} with '{each.details[0]}', and there is no such other array."
            )
    if {BroadTheme, NarrowTheme} <= {each.rule for each in slot.terms}:
        problems.append(f"{slot.name} cannot have both a Broad and a Narrow Theme.")
    try:
        added = additions(slot)
    except RuleError:
        return problems  # the bill reports it
    for other, extras, _ in added:
        made = [joined(power, extras, slot.name) for power in other.powers()] if extras else []
        if extras and not any(made):
            problems.append(f"{other.name} has no power that can take the extras of {slot.name}.")
        problems += past_caps(made, character)
    return problems


def _enhance_problems(holding: Holding, character: Character) -> list[str]:
    problems = []
    traits = holding.all_traits()
    for trait in (trait for trait in traits if trait.main.rule is Enhance):
        effects, lent = enhancement(trait)
        made = [
            joined(each, lent, trait.title())
            for each in traits
            if each.main.is_a(POWER) and tidy(each.main.rule.name) in effects
        ]
        if not lent or not any(made):
            problems.append(f"{trait.title()} needs extras, and a power of its effect that can take them.")
        elif all(past_caps([each], character) for each in made if each):
            problems += past_caps(made, character)
    return problems


def past_caps(made: list[Trait | None], character: Character) -> list[str]:
    force = character.stats[FORCE]
    problems = []
    for trait in filter(None, made):
        if extras_cost(trait) > extras_cap(force):
            problems.append(
                f"{trait.title()} has {extras_cost(trait)} PP of extras; Force {force} allows "
                f"{extras_cap(force)}."
            )
        problems += [
            f"{trait.title()} has {each.written()}, past that trait's limit of {each.rule.max_ranks}."
            for each in trait.modifiers
            if 0 < each.rule.max_ranks < each.ranks
        ]
    return problems
