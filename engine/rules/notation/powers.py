"""Turning a written power into the forms that it can be used in."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice, product

from engine.combat.character import Character
from engine.combat.forms import Effect, Form, Power
from engine.combat.hooks import Rule, RuleError
from engine.combat.kit import among
from engine.combat.modes import subjects
from engine.core.ranks import MAJOR
from engine.core.traits import MEASURES, SKILLS, STATS
from engine.rules.containers.variety import Broad, Diverse, Varied
from engine.rules.effects.enhance import Enhance
from engine.rules.notation.purchases import Purchase, Trait
from engine.rules.notation.variety import variety

MOST_FORMS = 12

Modifiers = list[Purchase]


def build_power(trait: Trait, character: Character, nature: int, gates: list[Rule]) -> Power:
    """The gates are the array slots and upgrades that hold it."""
    if trait.main.rule is Enhance:
        trait = replace(trait, modifiers=())  # they are for other powers
    power = _build(trait, character, nature, gates, "")
    varied = among(power.whole.rules, Varied)
    if varied:
        try:
            made = variety(trait)
        except RuleError:
            # A sheet is checked on a nameless stand-in. After that, only a house rule can spoil a choice.
            if not character.name:
                raise
            return power
        for rule in varied:
            rule.retunings = made.retunings.get(type(rule), {})
        varied[0].versions = [
            _build(each, character, nature, gates, how) for how, each in made.versions.items()
        ]
    return power


def _build(trait: Trait, character: Character, nature: int, gates: list[Rule], version: str) -> Power:
    effect = trait.main.make()
    assert isinstance(effect, Effect)
    effect.nature = nature
    effect.measure_pl = character.measure_pl
    suffix = f" ({version})" if version else ""

    def form(modifiers: Modifiers, difference: str) -> Form:
        rules = [each.make() for each in modifiers]
        made = effect.make_form(trait.title(), subjects(list(trait.descriptors)), rules + gates)
        made.nature = nature
        made.variant = suffix + difference
        return shaped(made, character)

    forms = [[form(*each) for each in tier] for tier in _tiers(trait.modifiers, bool(version))]
    effect.power = Power(trait.title() + suffix, trait.written(), nature, forms)
    return effect.power


@lru_cache(maxsize=2048)
def _tiers(modifiers: tuple[Purchase, ...], versioned: bool) -> list[list[tuple[Modifiers, str]]]:
    """Whole, Weakened and Crippled: the modifiers of each form, and how it differs from the full power."""
    # Conditions take away extras, and never flaws.
    extras = [each for each in modifiers if each.cost() >= 0]
    flaws = [each for each in modifiers if each not in extras]
    sets: list[list[Modifiers]] = [_by_choice(extras), halved(extras), [[]]]
    if versioned:
        needed = [each for each in extras if each.rule in (Broad, Diverse)]
        sets = [[kept for kept in each if all(extra in kept for extra in needed)] for each in sets]
    return [[(kept + flaws, _difference(extras, kept)) for kept in each] for each in sets]


def shaped(form: Form, character: Character) -> Form:
    for rule in form.rules:
        rule.shape(form, character)
    form.settle(character)
    return form


def basic_power(action: Effect, character: Character) -> Power:
    """The action as anyone takes it, with no modifiers."""
    forms = [shaped(action.make_form(action.name, 0, []), character)]
    action.power = Power(action.name, "", 0, [forms, forms, forms])
    return action.power


def learn(character: Character, power: Power) -> None:
    """Makes a built power one of the character's."""
    if power.whole.granted:  # it may be a Special Attack, rewritten
        character.powers[1:] = [each for each in character.powers[1:] if each.name != power.name]
    character.powers.append(power)
    character.rules.append(power.whole.effect)
    for rule in power.whole.rules:
        rule.attach(power, character)
    for version in (version for rule in among(power.whole.rules, Varied) for version in rule.versions):
        for form in (form for forms in version.forms for form in forms):
            form.granted = power.whole.granted
        learn(character, version)


def stand_in() -> Character:
    """Someone to build a power for, to see whether it can be built."""
    return Character("", 10, MAJOR, [10] * len(STATS), [0] * len(MEASURES), [0] * len(SKILLS))


def all_rounder() -> Character:
    """A stand-in with ranks in everything, to whom no flaw is refused for want of them."""
    return Character("", 10, MAJOR, [10] * len(STATS), [20] * len(MEASURES), [20] * len(SKILLS))


def _with_ranks(extras: Modifiers, ranks: list[int] | tuple[int, ...]) -> Modifiers:
    return [extra.fewer(kept) for extra, kept in zip(extras, ranks, strict=True) if kept]


def _by_choice(extras: Modifiers) -> list[Modifiers]:
    """The full power first, then with fewer ranks of the extras that have a drawback (L2554)."""
    ranges = [range(extra.ranks, -1, -1) if extra.rule.optional else [extra.ranks] for extra in extras]
    return [_with_ranks(extras, ranks) for ranks in islice(product(*ranges), MOST_FORMS)]


def halved(extras: Modifiers) -> list[Modifiers]:
    """What a Weakened owner might keep: each extra in turn, and then as many of the cheapest as still fit."""
    costs = [[0] + [extra.fewer(kept).cost() for kept in range(1, extra.ranks + 1)] for extra in extras]
    cheapest_first = sorted(range(len(extras)), key=lambda at: costs[at][1])
    choices: list[Modifiers] = []
    for favourite in range(len(extras)):
        room = sum(each[-1] for each in costs) // 2
        ranks = [0] * len(extras)
        for at in dict.fromkeys([favourite, *cheapest_first]):
            ranks[at] = max(kept for kept, cost in enumerate(costs[at]) if cost <= room)
            room -= costs[at][ranks[at]]
        if _with_ranks(extras, ranks) not in choices:
            choices.append(_with_ranks(extras, ranks))
    return choices or [[]]


def _difference(whole: Modifiers, kept: Modifiers) -> str:
    left = {extra.rule: extra for extra in kept}
    changes = [
        f"only {extra.rule.name} {left[extra.rule].ranks}" if extra.rule in left else f"no {extra.rule.name}"
        for extra in whole
        if extra not in kept
    ]
    return f" ({', '.join(changes)})" if changes else ""
