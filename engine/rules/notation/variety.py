"""What Broad, Diverse and Variable Descriptor let a written power become."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice, product
from math import prod

from engine.combat.conditions import TREE_NAMES
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import ATTACK_MODES, DELIVERIES, DESCRIPTOR_GROUPS, DESCRIPTORS, SOURCES
from engine.core.words import tidy
from engine.rules.containers.variety import Broad, Diverse, VariableDescriptor
from engine.rules.effects.attack import AttackEffect, ladder
from engine.rules.notation.pricing import IN_AN_ARRAY, price
from engine.rules.notation.purchases import MODIFIER, Purchase, Trait
from engine.rules.notation.reading import SYNONYMS, is_one_of, names, purchase
from engine.rules.notation.terms import only_term

MOST_VERSIONS = 12
SHAPES = ("option.area-",)
AREA = (*SHAPES, "extra.area")
# A choice is one of these, one of an Attack's three, or the id of an extra.
SHAPE, DESCRIPTOR, OWN = "area", "descriptor", "own"
ATTACK_CHOICES = {
    "delivery": [name.title() for name in DELIVERIES],
    "mode": [name.title() for name in ATTACK_MODES],
    "tree": [f"{name.title()} Tree" for name in TREE_NAMES],
}
ATTACK_DEFAULTS = {"delivery": "Contact", "mode": "Physical", "tree": "Dazing Tree"}
# These effects look for Broad themselves, and need no other versions.
BROAD_BY_ITSELF = ("Bestow", "Exert", "Nullify")
CHOICE_NAMES = {"condition tree": "tree", "attack mode": "mode", "delivery mode": "delivery"}


@dataclass
class Variety:
    versions: dict[str, Trait] = field(default_factory=dict)  # by how they differ
    retunings: dict[type[Rule], dict[str, str]] = field(default_factory=dict)  # by the extra that offers them


def _held(trait: Trait, rule: type[Rule]) -> list[Purchase]:
    return [each for each in trait.modifiers if each.rule is rule]


def _extra_named(trait: Trait, text: str) -> Purchase | None:
    term = only_term(text)
    if not is_one_of(term, MODIFIER):
        return None
    wanted = purchase(term, "an extra", MODIFIER)
    for held in trait.modifiers:
        if held.rule is wanted.rule or (held.is_a(AREA) and wanted.is_a(AREA)):
            return held
    if tidy(term.name) in trait.main.rule.choices:
        return None
    raise RuleError(f"Broad and Diverse cannot add {wanted.rule.name}, which this power lacks")


def _attack_choice(option: str) -> str:
    for choice in ("delivery", "mode"):
        if option.title() in ATTACK_CHOICES[choice]:
            return choice
    try:
        ladder(option)
    except RuleError as error:
        known = [each for options in ATTACK_CHOICES.values() for each in options]
        raise (
            error if "/" in option else RuleError(f"'{option}' is not an option of Attack", option, known)
        ) from None
    return "tree"


def _choice_of(trait: Trait, option: str) -> str:
    """Which choice an option of Diverse belongs to."""
    word = SYNONYMS.get(tidy(option), tidy(option))
    if word in DESCRIPTORS + SOURCES and word not in trait.main.rule.choices:
        return DESCRIPTOR
    if extra := _extra_named(trait, option):
        return SHAPE if extra.is_a(AREA) else extra.rule.id
    return _attack_choice(option) if trait.main.rule is AttackEffect else OWN


def _choice_named(trait: Trait, name: str) -> str:
    """Which choice Broad is about."""
    word = CHOICE_NAMES.get(tidy(name), tidy(name))
    if name and (extra := _extra_named(trait, name)):
        return SHAPE if extra.is_a(AREA) else extra.rule.id
    if trait.main.rule is not AttackEffect:
        return OWN
    if word not in ATTACK_CHOICES:
        known = [*map(str.title, CHOICE_NAMES), "Area"]
        raise RuleError("say which choice is Broad, as in 'Broad [Condition Tree]'", name, known)
    return word


def _listed(rule: type[Rule]) -> list[str]:
    """A rule's list of options, which is what it suggests in place of one that it does not know."""
    try:
        rule(1, ["?"])
    except RuleError as error:
        if error.known:
            return [each.title() for each in error.known]
    return [each.title() for each in rule.choices]


def _every_option(trait: Trait, choice: str) -> list[str]:
    if choice in ATTACK_CHOICES:
        return ATTACK_CHOICES[choice]
    if choice == SHAPE:
        return names(SHAPES)
    if choice == OWN:
        return _listed(trait.main.rule)
    extra = next(each.rule for each in trait.modifiers if each.rule.id == choice)
    trees = ATTACK_CHOICES["tree"] if extra.name == "Additional" and trait.main.rule is AttackEffect else []
    return [f"{extra.name} [{option}]" for option in trees or _listed(extra)]


def _current(trait: Trait, choice: str) -> str:
    if choice in ATTACK_CHOICES:
        return next(
            (each for each in trait.main.details if _attack_choice(each) == choice), ATTACK_DEFAULTS[choice]
        )
    if choice in (OWN, DESCRIPTOR):
        held = trait.main.details if choice == OWN else sorted(trait.descriptors, key=SOURCES.__contains__)
        return held[0].title() if held else ""
    extra = next(
        each for each in trait.modifiers if each.rule.id == choice or (choice == SHAPE and each.is_a(AREA))
    )
    return replace(extra, ranks=1).written()


def _with(trait: Trait, choice: str, option: str) -> Trait:
    main = trait.main
    if choice == DESCRIPTOR:
        word = SYNONYMS.get(tidy(option), tidy(option))
        others = [each for each in trait.descriptors if (each in SOURCES) != (word in SOURCES)]
        return replace(trait, descriptors=(word, *others))
    if choice in ATTACK_CHOICES or choice == OWN:
        kept = (
            main.details[1:]
            if choice == OWN
            else [each for each in main.details if _attack_choice(each) != choice]
        )
        return replace(trait, main=replace(main, details=tuple(main.rule(1, [option, *kept]).details)))
    new = purchase(only_term(option), "an extra", MODIFIER)
    modifiers = [
        replace(
            new,
            ranks=each.ranks,
            details=(new.details + each.details[1:] if each.rule.rank_per_detail else new.details),
        )
        if each.rule is new.rule or (choice == SHAPE and each.is_a(AREA))
        else each
        for each in trait.modifiers
    ]
    for each in modifiers:
        each.make()
    return replace(trait, modifiers=tuple(modifiers))


def _is_new(trait: Trait, choice: str, option: str, insist: bool) -> bool:
    """Whether it is something else that the power's price covers. If insisted on, it must be covered."""
    try:
        other = _with(trait, choice, option)
        if price(other, where=IN_AN_ARRAY).pp > price(trait, where=IN_AN_ARRAY).pp:
            raise RuleError(f"{option} costs more, so make it the power's own and the cheaper one Diverse")
    except RuleError:
        if insist:
            raise
        return False
    return tidy(option) != tidy(_current(trait, choice)) and other != trait


def _choices(trait: Trait) -> tuple[dict[str, list[str]], list[str]]:
    """The other options of each choice, and the choices that are Broad."""
    found: dict[str, list[str]] = {}
    wide = [name for each in _held(trait, Broad) for name in each.details or ("",)]
    if len(wide) > sum(each.ranks for each in _held(trait, Broad)):
        raise RuleError("Broad covers one choice. Add others with Diverse, as in 'Diverse [Attack Mode]'")
    for option in (option for each in _held(trait, Diverse) for option in each.details):
        names_choice = tidy(option) in (*CHOICE_NAMES, *ATTACK_CHOICES, SHAPE) or (
            not only_term(option).details
            and tidy(option) in [tidy(each.rule.name) for each in trait.modifiers if each.details]
        )
        if names_choice and not wide:
            raise RuleError(
                f"without Broad, Diverse adds single options, as in 'Diverse [Injury Tree]', not {option}"
            )
        if names_choice:
            wide.append(option)
        elif trait.main.rule.name == "Bestow" and _choice_of(trait, option) == OWN:
            continue  # it reads its other sets of traits and ways of charging for itself
        elif _is_new(trait, choice := _choice_of(trait, option), option, True):
            found.setdefault(choice, []).append(option)
    effect = trait.main.rule.name
    broad = [_choice_named(trait, name) for name in wide]
    broad = [choice for choice in broad if choice != OWN or effect not in BROAD_BY_ITSELF]
    for choice in broad:
        found[choice] = [each for each in _every_option(trait, choice) if _is_new(trait, choice, each, False)]
        if not found[choice]:
            raise RuleError("Broad finds no list of other options here. Name the ones you want with Diverse")
    return found, broad


def _descriptors(trait: Trait, extra: Purchase) -> list[str]:
    groups = [tidy(each) for each in extra.details]
    for group in groups:
        if group not in DESCRIPTOR_GROUPS:
            raise RuleError(
                f"'{group}' is not a group of descriptors", group, list(map(str.title, DESCRIPTOR_GROUPS))
            )
    if extra.ranks > 1:
        return DESCRIPTORS
    groups = (
        groups
        or [name for name, group in DESCRIPTOR_GROUPS.items() if set(group) & set(trait.descriptors)][:1]
    )
    if len(groups) != 1:
        raise RuleError("Variable Descriptor needs one group, as in 'Variable Descriptor [Elements]'")
    return DESCRIPTOR_GROUPS[groups[0]]


def _retuned(trait: Trait, choice: str, option: str, broad: bool) -> str:
    """The option that is given up takes the new one's place in Diverse."""
    other = _with(trait, choice, option)
    old = "" if broad else _current(trait, choice)
    modifiers = [
        replace(each, details=tuple(old if detail == option else detail for detail in each.details))
        if old and each.rule is Diverse
        else each
        for each in other.modifiers
    ]
    return f"{trait.title()}: {replace(other, modifiers=tuple(modifiers)).written()}"


@lru_cache(maxsize=1024)
def variety(trait: Trait) -> Variety:
    made = Variety()
    renamable = not set("([:") & set(trait.title())  # only then can a mark rewrite it
    for extra in _held(trait, VariableDescriptor) if renamable else []:
        options = [each.title() for each in _descriptors(trait, extra) if each not in trait.descriptors]
        made.retunings[VariableDescriptor] = {
            each: _retuned(trait, DESCRIPTOR, each, True) for each in options
        }
    choices, broad = _choices(trait)
    if renamable and prod(len(options) + 1 for options in choices.values()) > MOST_VERSIONS:
        made.retunings[Broad if broad else Diverse] = {
            option: _retuned(trait, choice, option, choice in broad)
            for choice, options in choices.items()
            for option in options
        }
        return made
    for picks in islice(product(*([""] + options for options in choices.values())), 1, MOST_VERSIONS):
        version = trait
        for choice, option in zip(choices, picks, strict=True):
            version = _with(version, choice, option) if option else version
        made.versions[", ".join(filter(None, picks))] = version
    return made
