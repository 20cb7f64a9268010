"""The words of `Mark.traits`, and reading a built character's traits back as notation.

A grant is a line of traits to gain, where a power replaces any of its name, or else starts with a word below
or with the TAG or MORE of engine/rules/traits/tags.py.
"""

from collections.abc import Iterable
from dataclasses import replace

from engine.combat.character import Character
from engine.combat.forms import Effect, Power
from engine.core.traits import FORCE, MEASURES, SKILLS, STATS
from engine.rules.notation.blends import joined
from engine.rules.notation.powers import build_power, stand_in
from engine.rules.notation.pricing import extras_cap, extras_cost
from engine.rules.notation.purchases import ANY_TRAIT, POWER, Purchase, Trait
from engine.rules.notation.reading import read
from engine.rules.traits.boosts import Boost

WITHOUT = "no "  # no Flight
LESS = "- "  # - 10 Gadgets takes points from an array's value


def with_extras(trait: Trait, extras: Iterable[Purchase], character: Character) -> Trait:
    """With as many ranks of each as it can take. A trait bonus stops at the cap (L253)."""
    cap = extras_cap(character.stats[FORCE])
    for extra in extras:
        for ranks in range(extra.ranks if extra.cost() > 0 else 0, 0, -1):
            made = joined(trait, [extra.fewer(ranks)], "")
            if made is None or any(0 < each.rule.max_ranks < each.ranks for each in made.modifiers):
                continue
            if extras_cost(made) <= cap:
                trait = replace(made, name=trait.name)
                break
    return trait


def read_grantable(text: str) -> tuple[Trait, ...]:
    """Builds each power once, so that a mistake in it shows on the sheet rather than in a fight."""
    traits = read(text)
    for trait in traits:
        if trait.main.is_a(POWER):
            build_power(trait, stand_in(), 0, [])
    return traits


def as_trait(power: Power) -> Trait:
    return replace(read(power.text, POWER)[0], name=power.name)


def traits_of(character: Character) -> list[Trait]:
    """Its powers, advantages, utilities and features, on or off, less their limits."""
    found = [as_trait(power) for power in character.powers[1:]]
    for rule in character.rules:
        if rule.key.startswith(ANY_TRAIT) and not rule.universal and not isinstance(rule, Effect):
            found.append(Trait(Purchase(type(rule), rule.ranks, tuple(rule.details))))
    return found


def rank_in(character: Character, name: str) -> int:
    """Of a stat, a measure or a skill."""
    return Boost(1, [name]).rank_of(character)


def boost(name: str, ranks: int) -> Trait:
    return Trait(Purchase(Boost, ranks, (name,)))


def boosted(trait: Trait) -> str:
    """The stat, measure or skill that it changes, if it changes one."""
    return trait.main.details[0] if trait.main.rule is Boost else ""


def kin(name: str) -> list[str]:
    """The stats, the measures or the skills: whichever it is one of."""
    return STATS if name in STATS else MEASURES if name in MEASURES else SKILLS


def removal(trait: Trait) -> str:
    """The grant that takes it away."""
    if boosted(trait):
        return boost(boosted(trait), -abs(trait.main.ranks)).written()
    return WITHOUT + trait.title()
