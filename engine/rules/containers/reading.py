"""Reading what limits and slot modifiers have in their brackets."""

from engine.combat.conditions import BY_NAME, Kind
from engine.combat.hooks import Rule, RuleError
from engine.core.words import tidy


def pick(rule: Rule, known: list[str], default: int, suffix: str = "") -> int:
    """The place of its one detail among the known words. With a default below 0, it must have one."""
    if not rule.details and default >= 0:
        return default
    word = tidy(", ".join(rule.details))
    word = word.removesuffix(f" {suffix}") if suffix else word
    if word not in known:
        titles = [each.title() for each in known]
        raise RuleError(
            f"{rule.name} takes one of {', '.join(titles)}, as in '{rule.name} ({titles[0]})'", word, titles
        )
    return known.index(word)


def condition_named(name: str) -> Kind:
    known = [key for key, kind in BY_NAME.items() if kind.stacks or kind.tree >= 0] + ["prone", "immobilized"]
    if tidy(name) not in known:
        raise RuleError(f"'{name}' is not a condition", name, [each.title() for each in known])
    return BY_NAME[tidy(name)]


def parts(detail: str) -> tuple[str, str]:
    """ "Wolf [Speed 2, Flight]" as its name, and what is in its brackets."""
    name, _, rest = detail.partition(" [")
    return name, rest.removesuffix("]")
