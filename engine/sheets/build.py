"""From a sheet to the Character that the engine plays."""

from engine.combat.character import Character
from engine.combat.hooks import Rule
from engine.core.ranks import RANKS
from engine.core.traits import MEASURES, NATURAL, SKILLS, STATS, SUPERNATURAL
from engine.rules.arrays import ArraySlot
from engine.rules.registry import named, universal
from engine.rules.stances import CHANGED_STANCE
from engine.sheets.costs import slot_cost
from engine.sheets.house_rules import BY_THE_BOOK, HouseRules
from engine.sheets.notation import AttackPlan, Purchase, is_attack, read_advantage, read_attack, read_utility
from engine.sheets.powers import build_power
from engine.sheets.sheet import BASIC_ATTACK, Sheet
from engine.sheets.source import tidy


def nature(sheet: Sheet, group: str, trait: str) -> int:
    """As the sheet names the trait or else its group; failing that, powers and utilities are supernatural."""
    for name in (tidy(trait), group):
        natural = NATURAL if name in map(tidy, sheet.natural) else 0
        supernatural = SUPERNATURAL if name in map(tidy, sheet.supernatural) else 0
        if natural | supernatural:
            return natural | supernatural
    return SUPERNATURAL if group in ("powers", "utilities") else NATURAL


def build(sheet: Sheet, house: HouseRules = BY_THE_BOOK) -> Character:
    character = Character(
        sheet.name,
        sheet.pl,
        RANKS[sheet.rank],
        [sheet.stat(name) for name in STATS],
        [sheet.measures.get(name, 0) for name in MEASURES],
        [sheet.skills.get(name, 0) for name in SKILLS],
    )
    character.stat_natures = [nature(sheet, "stats", name) for name in STATS]
    character.measure_natures = [nature(sheet, "measures", name) for name in MEASURES]
    character.skill_natures = [nature(sheet, "skills", name) for name in SKILLS]
    character.advancements = sheet.advancements
    character.kills = sheet.kills
    character.rules = universal() + house.added()
    character.rules += [_trait(sheet, "advantages", read_advantage(text)) for text in sheet.advantages]
    character.rules += [_trait(sheet, "utilities", read_utility(text)) for text in sheet.utilities]

    stances = {name: rule for name, rule in named("stance.").items() if house.allows(rule)}
    character.stances = [rule() for rule in stances.values()]
    if sheet.stance in stances:
        character.default_stance = list(stances).index(sheet.stance)

    character.powers = [build_power(BASIC_ATTACK, read_attack("Attack"), character, 0, [])]
    for name, text in sheet.powers.items():
        character.powers.append(
            build_power(name, _plan(text, house), character, nature(sheet, "powers", name), [])
        )
    if house.allows(ArraySlot):
        _add_arrays(sheet, character, house)
    character.rules = [rule for rule in character.rules if house.allows(rule)]
    for rule in character.rules:
        rule.adapt(character)
    return character


def _plan(text: str, house: HouseRules) -> AttackPlan:
    plan = read_attack(text)
    plan.extras = [extra for extra in plan.extras if house.allows(extra.rule)]
    return plan


def _trait(sheet: Sheet, group: str, purchase: Purchase, name: str = "") -> Rule:
    rule = purchase.make()
    rule.nature = nature(sheet, group, name or rule.name)
    return rule


def _add_arrays(sheet: Sheet, character: Character, house: HouseRules) -> None:
    bit = 1
    instant = CHANGED_STANCE
    for array in sheet.arrays.values():
        instant *= 2
        character.default_slots |= bit
        siblings: list[ArraySlot] = []
        for name, text in array.items():
            slot = ArraySlot()
            slot.title, slot.bit, slot.instant, slot.points = name, bit, instant, slot_cost(text)
            slot.siblings = siblings
            siblings.append(slot)
            if is_attack(text):
                own_nature = nature(sheet, "powers", name)
                character.powers.append(build_power(name, _plan(text, house), character, own_nature, [slot]))
            else:
                utility = _trait(sheet, "utilities", read_utility(text), name)
                utility.slot = bit
                character.rules += [utility, slot]
            bit *= 2
