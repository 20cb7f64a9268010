"""From a sheet to the Character that the engine plays."""

import json
from dataclasses import replace
from functools import lru_cache

from engine.combat.character import Blueprint, Character, Workshop
from engine.combat.forms import Effect
from engine.combat.hooks import MISSING, Rule, hooked, hooks_of
from engine.core.traits import MEASURES, NATURAL, SKILLS, STATS, SUPERNATURAL
from engine.core.words import tidy
from engine.rules.notation.powers import basic_power, build_power, learn
from engine.rules.notation.purchases import POWER
from engine.rules.notation.reading import read
from engine.rules.registry import named, universal
from engine.sheets.containers import Placed
from engine.sheets.designer import SheetDesigner
from engine.sheets.grants import Granting
from engine.sheets.holdings import Holding
from engine.sheets.house_rules import BY_THE_BOOK, HouseRules
from engine.sheets.sheet import BASIC_ATTACK, Sheet

VARIANTS_KEPT = 200
UNSEEN = ("advantage.", "immunity.", "fortune.", "sense.")  # with powers, the traits that a glance misses


def nature(sheet: Sheet, group: str, trait: str) -> int:
    """As the sheet names the trait or else its group; failing that, powers and utilities are supernatural."""
    for name in (tidy(trait), group):
        natural = NATURAL if name in map(tidy, sheet.natural) else 0
        supernatural = SUPERNATURAL if name in map(tidy, sheet.supernatural) else 0
        if natural | supernatural:
            return natural | supernatural
    return SUPERNATURAL if group in ("powers", "utilities", "boosts") else NATURAL


def build(sheet: Sheet, house: HouseRules = BY_THE_BOOK) -> Character:
    return SheetBlueprint(sheet, house).base


class SheetWorkshop(Workshop):
    def __init__(self, house: HouseRules) -> None:
        self._built = lru_cache(VARIANTS_KEPT)(self._build)
        self.house = house

    def _build(self, recipe: str) -> Character:
        """With a `place`, it is that one of the sheet's companions, at the recipe's rank."""
        from engine.sheets.companies import CompanionBlueprint  # which extends the blueprint below

        keys = json.loads(recipe)
        if "place" not in keys:
            return build(Sheet.model_validate_json(recipe), self.house)
        place, rank = keys.pop("place"), keys.pop("rank")
        return CompanionBlueprint(Sheet.model_validate(keys), place, self.house, rank).base

    def character(self, recipe: str) -> Character:
        return self._built(recipe)


class SheetBlueprint(Blueprint):
    def __init__(self, sheet: Sheet, house: HouseRules) -> None:
        self.sheet = sheet
        self.house = house
        self.holdings = self._holdings()
        self._variants = lru_cache(VARIANTS_KEPT)(self._build)
        self._unspent: tuple[int, int] | None = None
        self._own_bits = 0  # of the sheet's containers; any higher are those of granted upgrades
        self._designer: SheetDesigner | None = None
        self.base = self._build(None, ())

    def variant(self, slots: int, grants: list[str]) -> Character:
        shaping = self.base.shaping
        if not grants and not (slots ^ self.base.default_slots) & shaping:
            return self.base
        return self._variants(slots & (shaping | ~self._own_bits if grants else shaping), tuple(grants))

    def recipe(self) -> str:
        return self.sheet.model_dump_json(exclude_defaults=True)

    def unspent(self) -> tuple[int, int]:
        from engine.sheets.costs import itemise  # which builds a character to check it

        if self._unspent is None:
            self._unspent = itemise(self.sheet).unspent()
        return self._unspent

    def _holdings(self) -> Holding:
        return self.sheet.holdings()

    def designer(self) -> SheetDesigner:
        if self._designer is None:
            sheet = self.sheet
            self._designer = SheetDesigner(sheet, self.base, self.house, sheet.stunts, sheet.reveals)
        return self._designer

    def _build(self, slots: int | None, grants: tuple[str, ...]) -> Character:
        character = self._unadorned()
        unpacking = Granting(character, self.house)
        unpacking.unpack(self.holdings)
        self._own_bits = (1 << unpacking.containers) - 1
        unpacking.grant(grants)
        placed = [each for each in unpacking.placed if self.house.allows(each.trait.main.rule)]
        character.rules += [self._rule(each) for each in placed if not each.trait.main.is_a(POWER)]

        basic_attack = replace(read("Attack", POWER)[0], name=BASIC_ATTACK)
        character.powers.append(build_power(basic_attack, character, 0, []))
        active = character.default_slots if slots is None else slots
        for rule in sorted(hooked(character.rules, "adapt"), key=lambda rule: -rule.precedence()):
            character.shaping |= rule.slot
            if rule.slot & active == rule.slot:
                rule.adapt(character)
        character.rules = [rule for rule in character.rules if self.house.allows(rule)]  # some bring others

        basics = [basic_power(rule, character) for rule in character.rules if isinstance(rule, Effect)]
        for each in placed:
            if each.trait.main.is_a(POWER):
                self._learn(character, each)
        character.forms = {
            form.title(): form
            for power in basics + character.powers
            for forms in power.forms[::-1]
            for form in forms
        }
        return character

    def _unadorned(self) -> Character:
        """With only what everyone has."""
        sheet = self.sheet
        character = sheet.numbers()
        character.blueprint = self
        character.stat_natures = [nature(sheet, "stats", name) for name in STATS]
        character.measure_natures = [nature(sheet, "measures", name) for name in MEASURES]
        character.skill_natures = [nature(sheet, "skills", name) for name in SKILLS]
        character.rules = [rule for rule in universal() + self.house.added() if self.house.allows(rule)]
        stances = {
            name: rule
            for name, rule in named("stance.").items()
            if self.house.allows(rule) and rule.status != MISSING
        }
        character.stances = [rule() for rule in stances.values()]
        if sheet.stance in stances:
            character.default_stance = list(stances).index(sheet.stance)
        return character

    def _rule(self, placed: Placed) -> Rule:
        rule = placed.trait.main.make()
        rule.nature = nature(self.sheet, placed.trait.group(), rule.name)
        rule.slot = placed.bits
        if rule.key.startswith(UNSEEN) and "sighted" not in hooks_of(rule):
            rule.secret = rule.as_bought()
        return rule

    def _learn(self, character: Character, placed: Placed) -> None:
        trait = placed.trait
        allowed = replace(
            trait, modifiers=tuple(each for each in trait.modifiers if self.house.allows(each.rule))
        )
        power = build_power(
            allowed, character, nature(self.sheet, "powers", trait.title()), list(placed.gates)
        )
        if not any(trait is own for own in self.holdings.all_traits()):
            for form in (form for forms in power.forms for form in forms):
                form.granted = f"{trait.title()}: {trait.written()}"
        known = len(character.rules)
        learn(character, power)
        for rule in character.rules[known:]:
            if "sighted" not in hooks_of(rule):
                rule.secret = (rule.power or power).name if isinstance(rule, Effect) else power.name
