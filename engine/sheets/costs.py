"""What a sheet costs, and which of the building rules it breaks (L100-181)."""

from dataclasses import dataclass, field
from math import ceil

from engine.combat.hooks import Rule, RuleError
from engine.core.ranks import RANKS, power_rating, power_value
from engine.core.traits import STATS, stat_cap
from engine.sheets.notation import (
    Purchase,
    is_advantage,
    is_attack,
    read_advantage,
    read_attack,
    read_utility,
)
from engine.sheets.sheet import Sheet, try_power

SP_PER_PP = 10


@dataclass
class Item:
    name: str
    pp: int = 0
    vp: int = 0


@dataclass
class Bill:
    pp_budget: int
    vp_budget: int
    items: list[Item] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def pp(self) -> int:
        return sum(item.pp for item in self.items)

    @property
    def vp(self) -> int:
        return sum(item.vp for item in self.items)


def sheet_value(sheet: Sheet, series_pl: int = 10) -> float:
    return power_value(power_rating(sheet.pl, RANKS[sheet.rank], sheet.advancements, series_pl))


def stats_cost(sheet: Sheet) -> int:
    changes = [sheet.stat(name) - sheet.pl for name in STATS]
    # An advancement's point that is not spent cannot be sold.
    raised = max(0, sum(change for change in changes if change > 0) - sheet.advancements)
    lowered = -sum(change for change in changes if change < 0)
    if raised >= lowered:
        return 10 * (raised - lowered)
    # Points below PL - 5 sell for less, so they are the first to be traded away.
    cheap = max(0, sum(-change - 5 for change in changes if change < -5) - raised)
    return -5 * (lowered - raised - cheap) - 2 * cheap


def skill_cost(rank: int) -> int:
    """In SP."""
    return 2 * rank if rank < 0 else sum(2 << (bought // 5) for bought in range(rank))


def slot_cost(text: str) -> int:
    return read_attack(text).cost() if is_attack(text) else _price(read_utility(text).make(), [], [])


def price_trait(text: str) -> list[Item]:
    """One power, utility or advantage by itself."""
    if is_advantage(text):
        purchase = read_advantage(text)
        return [Item(purchase.written(), pp=purchase.cost())]
    if not is_attack(text):
        return [Item(text, vp=read_utility(text).cost())]
    try_power(text)
    plan = read_attack(text)
    return [Item(extra.written(), pp=extra.cost()) for extra in plan.extras] or [Item(text, pp=plan.cost())]


def itemise(sheet: Sheet) -> Bill:
    standard = 10 * sheet.pl + 2 * sheet.advancements
    budget = sheet.budget
    bill = Bill(standard if budget.pp is None else budget.pp, standard if budget.vp is None else budget.vp)
    _bill_basics(sheet, bill)
    bought: list[Rule] = []
    for text in sheet.advantages:
        purchase = _within_ranks(read_advantage(text), bill)
        bill.items.append(Item(purchase.written(), pp=_price(purchase.make(), bought, bill.problems)))
    for name, text in sheet.powers.items():
        bill.items.append(Item(name, pp=_power_cost(sheet, name, text, bill)))
    for name, array in sheet.arrays.items():
        costs = [
            _power_cost(sheet, slot, text, bill)
            if is_attack(text)
            else _price(_within_ranks(read_utility(text), bill).make(), [], bill.problems)
            for slot, text in array.items()
        ]
        bill.items.append(Item(name, pp=max(costs), vp=sum(ceil(cost / 5) for cost in costs)))
        most = 3 + sheet.stat("accuracy") // 3
        if len(array) > most:
            bill.problems.append(
                f"{name} has {len(array)} slots; Accuracy {sheet.stat('accuracy')} allows {most}."
            )
    for text in sorted(sheet.utilities, key=lambda text: -read_utility(text).make().precedence()):
        purchase = _within_ranks(read_utility(text), bill)
        bill.items.append(Item(text, vp=_price(purchase.make(), bought, bill.problems)))
    # PP may stand in for VP, but not the other way round.
    borrowed = max(0, bill.vp - bill.vp_budget)
    if bill.pp + borrowed > bill.pp_budget:
        extra = f", and {borrowed} more to cover its VP," if borrowed else ""
        bill.problems.append(f"It spends {bill.pp} PP{extra} out of a budget of {bill.pp_budget}.")
    return bill


def _bill_basics(sheet: Sheet, bill: Bill) -> None:
    limits = [
        (sheet.stats, None, stat_cap(sheet.pl)),
        (sheet.measures, -5, sheet.pl + 10),
        (sheet.skills, -10, None),
    ]
    for ranks, lowest, highest in limits:
        for name, rank in ranks.items():
            if highest is not None and rank > highest:
                bill.problems.append(
                    f"{name.title()} {rank} is above the cap of {highest} for PL {sheet.pl}."
                )
            if lowest is not None and rank < lowest:
                bill.problems.append(f"{name.title()} {rank} is below the floor of {lowest}.")
    measures = sheet.measures.values()
    skill_points = sum(map(skill_cost, sheet.skills.values())) + 5 * sum(min(0, rank) for rank in measures)
    basics = [
        Item("Stats", pp=stats_cost(sheet)),
        Item("Measures", pp=sum(max(0, rank) + 2 * max(0, rank - sheet.pl) for rank in measures)),
        Item(f"Skills ({skill_points} SP)", pp=-(-skill_points // SP_PER_PP)),
    ]
    bill.items += [item for item in basics if item.pp]


def _price(rule: Rule, bought: list[Rule], problems: list[str]) -> int:
    try:
        price = rule.price(bought)
    except RuleError as error:
        problems.append(f"{rule.name}: {error}.")
        price = 0
    bought.append(rule)
    return price


def _within_ranks(purchase: Purchase, bill: Bill) -> Purchase:
    if 0 < purchase.rule.max_ranks < purchase.ranks:
        bill.problems.append(f"{purchase.written()} is past that trait's limit of {purchase.rule.max_ranks}.")
    return purchase


def _power_cost(sheet: Sheet, name: str, text: str, bill: Bill) -> int:
    plan = read_attack(text)
    for extra in plan.extras:
        _within_ranks(extra, bill)
    cap = 10 + 5 * (sheet.stat("force") // 2)
    if plan.extras_cost() > max(0, cap):
        bill.problems.append(
            f"{name} has {plan.extras_cost()} PP of extras; Force {sheet.stat('force')} allows {cap}."
        )
    return plan.cost()
