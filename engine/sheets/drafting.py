"""Adding traits to a sheet one at a time, keeping it legal."""

from typing import Any

from pydantic import ValidationError

from engine.combat.hooks import RuleError
from engine.core.traits import MEASURES, SKILLS, STATS
from engine.core.words import tidy
from engine.rules.notation.purchases import GROUPS
from engine.rules.notation.reading import read
from engine.rules.notation.terms import only_term, split_list
from engine.sheets.costs import choice_made, itemise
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


def replacing(draft: Draft, text: str, name: str, array: str = "") -> Draft:
    """As `with_trait`, but a listed trait takes the place of itself at another rank."""
    added = with_trait(draft, text, name, array)
    for group in ("advantages", "utilities", "features"):
        if added.get(group) != draft.get(group):
            listed = {
                tuple(map(choice_made, read(part, GROUPS[group]))): part
                for line in added[group]
                for part in split_list(line)
            }
            return added | {group: list(listed.values())}
    return added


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
    """Less the power, slot, array or listed trait of that name, or with that number or the stance reset."""
    wanted = tidy(name)
    for key in ("stats", "measures", "skills"):
        if wanted in draft.get(key, {}):
            return draft | {key: {each: rank for each, rank in draft[key].items() if each != wanted}}
    if wanted == "stance" and draft.get("stance"):
        return draft | {"stance": None}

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
    if smaller == draft and wanted in (*STATS, *MEASURES, *SKILLS):
        raise RuleError(f"{wanted.title()} is already at its starting value")
    if smaller == draft:
        raise RuleError(f"there is no '{name}' on this sheet")
    return smaller
