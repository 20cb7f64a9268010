"""Every rule, in a line each: those in the registry, and the conditions and modes of the core."""

from dataclasses import dataclass
from functools import cache

from engine.combat.conditions import HAMPER, KINDS, NO_TREE, OBJECT_DAMAGE, TREE_NAMES
from engine.combat.hooks import RUNS, Rule
from engine.combat.modes import ATTACK_MODES, DELIVERIES, Delivery
from engine.rules.notation.purchases import FEATURE, LIMIT, SLOT_MODIFIER, UTILITY
from engine.rules.registry import all_rules

AMOUNTS = ["no", "partial", "full"]


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    summary: str
    core: bool = True
    status: str = RUNS
    ruling: str = ""
    examples: tuple[str, ...] = ()
    price: str = ""  # if it is a flat one


def _price(rule: type[Rule]) -> str:
    if not rule.cost or rule.price is not Rule.price:
        return ""
    if rule.id.startswith(LIMIT):
        return f"limit value {rule.cost}"
    in_vp = rule.versatile or rule.id.startswith(UTILITY + SLOT_MODIFIER)
    unit = "FP" if rule.id.startswith(FEATURE) else "VP" if in_vp else "PP"
    return f"{rule.cost} {unit}{'' if rule.max_ranks == 1 else ' a rank'}"


def _needs(needs: int) -> str:
    return f"{AMOUNTS[needs // 3]} movement and {AMOUNTS[needs % 3]} focus"


def _delivery(delivery: Delivery) -> str:
    hindrances = [
        name
        for name, hinders in (("cover", delivery.cover), ("concealment", delivery.concealment))
        if hinders
    ]
    hindered = f"Hindered by {' and '.join(hindrances)}." if hindrances else "Ignores cover and concealment."
    return (
        f"Attacking takes {_needs(delivery.to_attack)}; defending, {_needs(delivery.to_defend)}. {hindered}"
    )


@cache
def glossary() -> dict[str, Entry]:
    entries = [
        Entry(
            rule.id, rule.name, rule.summary, rule.core, rule.status, rule.ruling, rule.examples, _price(rule)
        )
        for rule in all_rules().values()
    ]
    for kind in KINDS:
        if kind in OBJECT_DAMAGE:
            continue
        key = "hampered-tier-0" if kind is HAMPER else kind.name.lower()
        place = (
            f"Tier {kind.tier} of the {TREE_NAMES[kind.tree].title()} tree: " if kind.tree != NO_TREE else ""
        )
        meaning = f"Tier 0, and stacks: {kind.meaning.format(1)}" if kind.stacks else place + kind.meaning
        parts = f". It includes tier 3, {' and '.join(map(str.title, kind.parts))}" if kind.parts else ""
        entries.append(Entry(f"condition.{key}", kind.name, f"{meaning[0].upper()}{meaning[1:]}{parts}."))
    entries += [
        Entry(f"delivery-mode.{name}", name.title(), _delivery(each)) for name, each in DELIVERIES.items()
    ]
    mode = "An attack mode: it decides which immunities apply."
    entries += [Entry(f"attack-mode.{name}", name.title(), mode) for name in ATTACK_MODES]
    return {entry.id: entry for entry in sorted(entries, key=lambda entry: entry.id)}
