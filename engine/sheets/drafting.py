"""Adding traits to a sheet one at a time, keeping it legal."""

from typing import Any

from pydantic import ValidationError

from engine.combat.hooks import RuleError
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
