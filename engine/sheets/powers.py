"""Turning a written attack into the forms that it can be used in."""

from dataclasses import replace
from itertools import islice, product

from engine.combat.character import Attack, Character, Power
from engine.combat.hooks import Rule
from engine.combat.modes import DELIVERIES, subjects
from engine.sheets.notation import AttackPlan, Purchase

MOST_FORMS = 12


def build_power(name: str, plan: AttackPlan, character: Character, nature: int, gates: list[Rule]) -> Power:
    def form(extras: list[Purchase]) -> Attack:
        made_of = subjects([plan.delivery, plan.mode, *plan.descriptors])
        rules = [extra.make() for extra in extras]
        attack = Attack(name, DELIVERIES[plan.delivery], made_of, plan.ladder, rules + gates)
        attack.nature = nature
        attack.form = _difference(plan.extras, extras)
        for rule in rules:
            rule.shape(attack, character)
        return attack

    sets: list[list[list[Purchase]]] = [_by_choice(plan.extras), _halved(plan), [[]]]
    return Power(name, nature, [[form(extras) for extras in choices] for choices in sets])


def _with_ranks(extras: list[Purchase], ranks: list[int] | tuple[int, ...]) -> list[Purchase]:
    return [replace(extra, ranks=kept) for extra, kept in zip(extras, ranks, strict=True) if kept]


def _by_choice(extras: list[Purchase]) -> list[list[Purchase]]:
    """The full power first, then with fewer ranks of the extras that have a drawback (L2554)."""
    ranges = [range(extra.ranks, -1, -1) if extra.rule.optional else [extra.ranks] for extra in extras]
    return [_with_ranks(extras, ranks) for ranks in islice(product(*ranges), MOST_FORMS)]


def _halved(plan: AttackPlan) -> list[list[Purchase]]:
    """What a Weakened owner might keep: each extra in turn, and then as many of the cheapest as still fit."""
    extras = plan.extras
    cheapest_first = sorted(range(len(extras)), key=lambda at: replace(extras[at], ranks=1).cost())
    choices: list[list[Purchase]] = []
    for favourite in range(len(extras)):
        room = plan.extras_cost() // 2
        ranks = [0] * len(extras)
        for at in dict.fromkeys([favourite, *cheapest_first]):
            costs = [replace(extras[at], ranks=kept).cost() for kept in range(extras[at].ranks + 1)]
            ranks[at] = max(kept for kept, cost in enumerate(costs) if cost <= room)
            room -= costs[ranks[at]]
        if _with_ranks(extras, ranks) not in choices:
            choices.append(_with_ranks(extras, ranks))
    return choices or [[]]


def _difference(whole: list[Purchase], kept: list[Purchase]) -> str:
    left = {extra.rule: extra for extra in kept}
    changes = [
        f"only {extra.rule.name} {left[extra.rule].ranks}" if extra.rule in left else f"no {extra.rule.name}"
        for extra in whole
        if left.get(extra.rule) != extra
    ]
    return f" ({', '.join(changes)})" if changes else ""
