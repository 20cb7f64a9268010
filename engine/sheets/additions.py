"""Reading the traits that a Stunt or a Reveal adds to a character, and checking that they are legal."""

import re
from dataclasses import dataclass, field, replace

from engine.combat.character import Character
from engine.combat.hooks import MISSING, RuleError
from engine.combat.kit import among
from engine.core.traits import FORCE, SKILLS
from engine.core.words import tidy
from engine.rules.containers.arrays import ArraySlot
from engine.rules.effects.enhance import Enhance
from engine.rules.notation.powers import build_power
from engine.rules.notation.pricing import extras_cap, extras_cost, modifier_costs
from engine.rules.notation.purchases import ADVANTAGE, BOOST, POWER, Trait
from engine.rules.notation.reading import read
from engine.rules.notation.terms import split_list
from engine.sheets.house_rules import HouseRules
from engine.sheets.new_slots import IN_ARRAY

TRAINED = 10  # what a Stunt sets a skill to
EXTENDED = re.compile(r"([^:(\[]+?)\s+\+\s*([^\d\s].*)")  # "Blast + Brutal"


@dataclass
class Addition:
    traits: list[Trait] = field(default_factory=list)
    replaced: dict[str, Trait] = field(default_factory=dict)  # the old form of each power that it rewrites
    array: ArraySlot | None = None  # a slot of the array that it joins

    def grants(self) -> list[str]:
        texts = [_named(trait) for trait in self.traits]
        return texts if self.array is None else [self.array.array + IN_ARRAY + text for text in texts]

    def title(self) -> str:
        where = "" if self.array is None else f", in {self.array.array}"
        return ", ".join(self._title(trait) for trait in self.traits) + where

    def _title(self, trait: Trait) -> str:
        old = self.replaced.get(trait.title())
        if old is None:
            return (
                f"{trait.name}, an {trait.written()}" if trait.main.rule.name == "Attack" else _named(trait)
            )
        gained = [each.written() for each in trait.modifiers if each not in old.modifiers]
        lost = [
            each.rule.name
            for each in old.modifiers
            if all(each.rule is not new.rule for new in trait.modifiers)
        ]
        return f"{trait.name} with {', '.join(gained + [f'no {name}' for name in lost])}"


def _named(trait: Trait) -> str:
    return f"{trait.name}: {trait.written()}" if trait.main.is_a(POWER) else trait.written()


def own_powers(character: Character) -> dict[str, Trait]:
    """Those that a grant can rewrite, by tidied name."""
    return {
        tidy(power.name): replace(read(power.text, POWER)[0], name=power.name)
        for power in character.powers[1:]
        if not set("([:") & set(power.name) and not isinstance(power.whole.effect, Enhance)
    }


def read_addition(text: str, character: Character, house: HouseRules, ousts: int = 0) -> Addition:
    """`ousts` is the bit of a slot whose traits it takes the place of."""
    addition = Addition()
    powers = own_powers(character)
    text = " ".join(text.split())
    if match := EXTENDED.fullmatch(text):
        old = powers.get(tidy(match[1]))
        if old is None:
            raise RuleError(
                f"'{match[1]}' is not one of your powers", match[1], [each.name for each in powers.values()]
            )
        written = old.written()
        text = f"{old.name}: {written[:-1] + ', ' if written.endswith(')') else written + ' ('}{match[2]})"
    name, colon, rest = text.partition(":")
    if not colon or set("([") & set(name):
        name, rest = "", text
    for slot in among(character.rules, ArraySlot):
        if f" {name.lower().strip()}".endswith(f" in {slot.array.lower()}"):
            addition.array, name = slot, name.strip()[: -len(f"in {slot.array}")]
            break
    parts = [f"{part} +{TRAINED}" if tidy(part) in SKILLS else part for part in split_list(rest)]
    taken = {tidy(power.name) for power in character.powers}
    name = name.strip().title() if name.islower() else name.strip()
    for trait in read(", ".join(parts)):
        if trait.main.is_a(POWER):
            if addition.array is None and tidy(name) in powers:
                trait = replace(trait, name=powers[tidy(name)].name)
                addition.replaced[trait.name] = _rewritten(powers[tidy(name)], trait)
            elif tidy(name) in taken:
                raise RuleError(f"you already have a power called '{name}'")
            else:
                trait = replace(trait, name=name or _unused(f"Improvised {trait.main.rule.name}", taken))
            taken.add(tidy(trait.name))
            name = ""
        if trait.limits and (addition.array is not None or trait.name in addition.replaced):
            raise RuleError("limits can go only on a new power that is outside any array")
        _check(trait, character, house, ousts)
        if any(_same(trait, other) for other in addition.traits):
            raise RuleError(f"{trait.title()} is listed twice")
        addition.traits.append(trait)
    if addition.array is not None and (len(addition.traits) > 1 or not addition.traits[0].main.is_a(POWER)):
        raise RuleError(f"a new slot holds one power, as in 'Net in {addition.array.array}: Attack (Brutal)'")
    return addition


def _same(trait: Trait, other: Trait) -> bool:
    if trait.main.is_a(POWER) or trait.main.rule is not other.main.rule:
        return False
    cut = 1 if trait.main.is_a(BOOST) else None
    return trait.main.details[:cut] == other.main.details[:cut]


def _unused(name: str, taken: set[str]) -> str:
    names = [name, *(f"{name} {number}" for number in range(2, len(taken) + 3))]
    return next(each for each in names if tidy(each) not in taken)


def _rewritten(old: Trait, new: Trait) -> Trait:
    if old.main != new.main or set(old.descriptors) != set(new.descriptors):
        raise RuleError(f"only the extras of {old.name} can change. Give a different power a name of its own")
    if set(old.modifiers) == set(new.modifiers):
        raise RuleError(f"{old.name} already has all of that")
    return old


def _check(trait: Trait, character: Character, house: HouseRules, ousts: int) -> None:
    main = trait.main
    if trait.limits and main.is_a(BOOST + ADVANTAGE):
        raise RuleError("of the traits gained in play, only new powers and utilities can have limits")
    if main.rule is Enhance:
        raise RuleError("instead of an Enhance, add the extras to a power, as in 'Blast + Brutal'")
    if main.is_a(BOOST):
        if main.ranks < 0:
            raise RuleError("nothing can be given up to pay for it")
        return
    for each in (main, *trait.modifiers, *trait.limits):
        held = sum(
            rule.ranks
            for rule in character.rules
            if each is main
            and not rule.slot & ousts
            and not main.is_a(POWER)
            and type(rule) is main.rule
            and rule.details == list(main.details)
        )
        if each.rule.status == MISSING or not house.allows(each.rule):
            raise RuleError(f"{each.rule.name} would do nothing here")
        if held and (held + each.ranks > each.rule.max_ranks > 0 or each.rule.takes_details):
            raise RuleError(f"you already have {each.written()}")
        if 0 < each.rule.max_ranks < each.ranks and each not in trait.limits:
            raise RuleError(f"{each.written()} is past that trait's limit of {each.rule.max_ranks}")
    if main.is_a(POWER):
        force = character.stats[FORCE]
        if extras_cost(trait) > extras_cap(force):
            raise RuleError(
                f"that has {extras_cost(trait)} PP of extras; Force {force} allows {extras_cap(force)}"
            )
        form = build_power(trait, character, 0, []).whole
        for rule in form.rules:
            if objection := form.effect.refusal(rule, form):
                raise RuleError(objection)
            if rule.idles(form):
                raise RuleError(f"{rule.name} would do nothing here")


def changed_points(old: Trait, new: Trait, where: int) -> tuple[int, int]:
    """The PP of what a rewritten power gains, and of the extras that it gives up."""

    def costs(trait: Trait) -> dict[object, int]:
        found: dict[object, int] = {}
        for each, cost in zip(trait.modifiers, modifier_costs(trait, where), strict=True):
            key = (each.rule, () if each.rule.rank_per_detail else each.details)
            found[key] = found.get(key, 0) + cost
        return found

    before, after = costs(old), costs(new)
    changes = {key: after.get(key, 0) - before.get(key, 0) for key in before | after}
    # Something given up counts at what it cost on the sheet.
    given_up = sum(-change for change in changes.values() if change < 0)
    return sum(change for change in changes.values() if change > 0), min(given_up, extras_cost(old))
