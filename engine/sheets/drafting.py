"""Adding traits to a sheet one at a time, keeping it legal."""

from typing import Any

from pydantic import ValidationError

from engine.combat.hooks import RuleError
from engine.core.words import tidy
from engine.rules.notation.purchases import GROUPS
from engine.rules.notation.terms import only_term
from engine.sheets.costs import itemise
from engine.sheets.holdings import read_slot
from engine.sheets.sheet import Sheet

Draft = dict[str, Any]


def with_trait(draft: Draft, text: str, name: str, array: str = "") -> Draft:
    """The trait goes under its own key or, if only a container can hold it, in the array."""
    slot = read_slot(name, text)
    groups = {trait.group() for trait in slot.all_traits()}
    if array or slot.terms or len(groups) != 1 or groups == {"boosts"}:
        arrays = draft.get("arrays", {})
        array = array or f"{name} array"
        return draft | {"arrays": arrays | {array: arrays.get(array, {}) | {name: text}}}
    group = groups.pop()
    if group == "powers":
        return draft | {group: draft.get(group, {}) | {name: text}}
    return draft | {group: [*draft.get(group, []), text]}


def problems(draft: Draft) -> list[str]:
    try:
        return itemise(Sheet.model_validate(draft)).problems
    except ValidationError as invalid:
        return [invalid.errors()[0]["msg"]]


def if_legal(draft: Draft, text: str, name: str, array: str = "") -> Draft:
    """With the trait, unless that would break a rule."""
    try:
        added = with_trait(draft, text, name, array)
    except RuleError:
        return draft
    return draft if problems(added) else added


def without(draft: Draft, name: str) -> Draft:
    """Less the power, slot, array or listed trait of that name."""
    wanted = tidy(name)

    def rest(held: Any) -> Any:
        if isinstance(held, list):
            return [text for text in held if wanted not in (tidy(text), tidy(only_term(text).name))]
        kept = {
            key: each if isinstance(each, str) else rest(each)
            for key, each in held.items()
            if tidy(key) != wanted
        }
        return {key: each for key, each in kept.items() if each}

    smaller = draft | {key: rest(draft[key]) for key in (*GROUPS, "arrays") if key in draft}
    if smaller == draft:
        raise RuleError(f"there is no '{name}' on this sheet")
    return smaller
