"""What a complication can take from a sheet, and what each thing cost (L1114-1116)."""

from dataclasses import dataclass

from engine.core.traits import SKILLS
from engine.core.words import tidy
from engine.rules.notation.pricing import ON_THE_SHEET, measure_cost, prices, skill_cost, whole
from engine.rules.notation.purchases import GROUPS, Trait
from engine.sheets.container_costs import array_value, slot_cost, upgrade_price
from engine.sheets.sheet import Sheet


@dataclass
class Loss:
    name: str
    grants: list[str]
    points: int  # PP and VP together


def _without(traits: list[Trait]) -> list[str]:
    return [f"no {trait.title()}" for trait in traits]


def losable(sheet: Sheet) -> dict[str, Loss]:
    """By tidied name: each trait, array, slot, upgrade, measure and skill, and groups: "all powers"."""
    holdings = sheet.holdings()
    character = sheet.numbers()
    groups: dict[str, list[Loss]] = {group: [] for group in GROUPS}
    found: list[Loss] = []
    for trait, cost in zip(holdings.traits, prices(holdings.traits, character), strict=True):
        loss = Loss(trait.title(), _without([trait]), cost.points())
        groups[trait.group()].append(loss)
        found += [Loss(trait.main.rule.name, loss.grants, loss.points), loss] if not trait.name else [loss]
    for name, slots in holdings.arrays.items():
        found += [Loss(slot.name, _without(slot.all_traits()), slot_cost(slot, character)) for slot in slots]
        traits = [trait for slot in slots for trait in slot.all_traits()]
        found.append(Loss(name, _without(traits), array_value(slots, character)))
        groups["powers"].append(found[-1])
    for upgrade in holdings.upgrades:
        points = upgrade_price(upgrade, character, ON_THE_SHEET).points()
        found.append(Loss(upgrade.name, _without(upgrade.all_traits()), points))
        if any(trait.group() == "powers" for trait in upgrade.all_traits()):
            groups["powers"].append(found[-1])
    for name, rank in (sheet.measures | sheet.skills).items():
        if rank > 0:
            points = whole(skill_cost(rank)) if name in SKILLS else measure_cost(rank, sheet.pl).points()
            found.append(Loss(name.title(), [f"{name} -{min(rank, 50)}"], points))
    for group, losses in groups.items():
        if losses:
            grants = [text for loss in losses for text in loss.grants]
            found.append(Loss(f"all {group}", grants, sum(loss.points for loss in losses)))
    return {tidy(loss.name): loss for loss in found}
