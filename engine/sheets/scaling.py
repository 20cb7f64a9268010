"""The same character at another PL."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from engine.combat.hooks import RuleError
from engine.core.traits import STATS, measure_cap
from engine.core.words import tidy
from engine.rules.effects.enhance import Enhance
from engine.rules.notation.blends import enhancement, joined
from engine.rules.notation.pricing import extras_cap, extras_cost, modifier_costs
from engine.rules.notation.purchases import POWER, Trait
from engine.rules.notation.reading import read
from engine.rules.notation.terms import split_list
from engine.sheets.container_costs import additions
from engine.sheets.costs import itemise
from engine.sheets.drafting import Draft, problems
from engine.sheets.sheet import Budget, Sheet


def at_level(sheet: Sheet, pl: int) -> Sheet:
    """Stats move with the PL. What a lower PL's caps forbid is trimmed, and the rest is still paid for."""
    return sheet if pl == sheet.pl else _at_level(sheet.model_dump_json(exclude_defaults=True), pl)


@lru_cache(maxsize=256)
def _at_level(recipe: str, pl: int) -> Sheet:
    sheet = Sheet.model_validate_json(recipe)
    stats = {stat: sheet.stat(stat) + pl - sheet.pl for stat in STATS}
    measures = {name: min(rank, measure_cap(pl)) for name, rank in sheet.measures.items()}
    companions = [
        each.model_copy(update={"pl": min(40, max(0, each.pl + pl - sheet.pl))}) for each in sheet.companions
    ]
    moved = sheet.model_copy(
        update={"pl": pl, "stats": stats, "measures": measures, "companions": companions}
    )
    if pl < sheet.pl:
        draft = moved.model_dump(exclude_defaults=True)
        moved = Sheet.model_validate(_with_room(draft | _trimmed(draft, stats), extras_cap(stats["force"])))
    before, after = itemise(sheet), itemise(moved)
    if after.unspent()[0] >= 0 or before.unspent()[0] < 0:
        return moved
    return moved.model_copy(update={"budget": Budget(pp=max(0, after.pp), vp=max(0, after.vp))})


def _trimmed(holder: dict[str, Any], stats: dict[str, int]) -> dict[str, Any]:
    cap = extras_cap(stats["force"])
    slots = max(1, 3 + stats["accuracy"] // 3)
    trimmed: dict[str, Any] = {
        "powers": {name: _within(text, cap) for name, text in holder.get("powers", {}).items()},
        "arrays": {
            name: {slot: _within(text, cap) for slot, text in list(array.items())[:slots]}
            for name, array in holder.get("arrays", {}).items()
        },
        "traits": [_within(text, cap) for text in holder.get("traits", [])],
        "upgrades": {name: each | _trimmed(each, stats) for name, each in holder.get("upgrades", {}).items()},
    }
    return {key: value for key, value in trimmed.items() if value}


def _within(text: str, cap: int) -> str:
    return ", ".join(_part_within(part, cap) for part in split_list(text))


def _power(text: str) -> Trait | None:
    try:
        (trait,) = read(text, POWER)
    except (RuleError, ValueError):
        return None
    return trait


def _part_within(text: str, cap: int) -> str:
    trait = _power(text)
    if trait is None or extras_cost(trait) <= cap:
        return text
    while extras_cost(trait) > cap:
        trait = _weaker(trait)
    return _text(trait)


def _text(trait: Trait) -> str:
    return f"{trait.name}: {trait.written()}" if trait.name else trait.written()


def _with_room(draft: Draft, cap: int) -> Draft:
    """Trims until the extras that Enhances and Combining slots lend fit too. An Enhance gives way first."""
    while excess := _lent_excess(draft, cap):
        tries = sorted(
            _weakenings(draft, whole_sheet=True), key=lambda each: each[0].main.rule is not Enhance
        )
        better = next((each for _, each in tries if _lent_excess(each, cap) < excess), None)
        if better is None:
            break
        draft = better
    return draft


def _lent_excess(draft: Draft, cap: int) -> int:
    holdings = Sheet.model_validate(draft).holdings()
    powers = [trait for trait in holdings.all_traits() if trait.main.is_a(POWER)]
    costs = []
    for enhance in (power for power in powers if power.main.rule is Enhance):
        effects, lent = enhancement(enhance)
        made = [joined(power, lent, "it") for power in powers if tidy(power.main.rule.name) in effects]
        costs.append(min(map(extras_cost, filter(None, made)), default=0))  # one that fits is enough
    for slot in holdings.walk():
        with suppress(RuleError):  # the bill reports it
            for other, extras, _ in additions(slot):
                made = [joined(power, extras, "it") for power in other.powers()]
                costs += map(extras_cost, filter(None, made))
    return sum(max(0, cost - cap) for cost in costs)


def _weakenings(held: Any, whole_sheet: bool = False) -> Iterator[tuple[Trait, Any]]:
    """Each power less one rank of an extra, with what holds it rewritten to match."""
    if isinstance(held, dict):
        for name, inner in held.items():
            if not whole_sheet or name in ("powers", "arrays", "upgrades"):
                yield from ((trait, held | {name: each}) for trait, each in _weakenings(inner))
    elif isinstance(held, list):
        for at, inner in enumerate(held):
            for trait, each in _weakenings(inner):
                yield trait, [*held[:at], each, *held[at + 1 :]]
    elif isinstance(held, str):
        parts = split_list(held)
        for at, power in enumerate(map(_power, parts)):
            if power is not None and extras_cost(power):
                weaker = _weaker(power)
                if power.main.rule is not Enhance or (enhancement(weaker)[1] and extras_cost(weaker)):
                    yield weaker, ", ".join([*parts[:at], _text(weaker), *parts[at + 1 :]])


def _weaker(trait: Trait) -> Trait:
    """Less one rank of its dearest extra that the others can do without."""
    costs = modifier_costs(trait)
    weaker = []
    for at in sorted(range(len(costs)), key=lambda at: (-costs[at], -at)):
        if costs[at] > 0:
            extra = trait.modifiers[at]
            kept = (extra.fewer(extra.ranks - 1),) if extra.ranks > 1 else ()
            weaker.append(
                replace(trait, modifiers=(*trait.modifiers[:at], *kept, *trait.modifiers[at + 1 :]))
            )
    return min(
        weaker, key=lambda each: len(problems({"name": "x", "pl": 40, "powers": {"x": each.written()}}))
    )
