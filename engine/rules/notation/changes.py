"""What a Transform has in its brackets, and the changes that its points can make to someone (L2540)."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import permutations

from engine.combat.character import Character
from engine.combat.hooks import RuleError
from engine.core.caches import emptied_by
from engine.core.traits import STATS
from engine.core.words import tidy
from engine.rules.notation.granting import (
    WITHOUT,
    boost,
    boosted,
    rank_in,
    read_grantable,
    removal,
    traits_of,
)
from engine.rules.notation.heft import Heft, heft_of
from engine.rules.notation.pricing import Price, price, skill_cost
from engine.rules.notation.purchases import ADVANTAGE, FEATURE, POWER, Trait
from engine.rules.notation.terms import Term, only_term

LEAST = 10  # PP
MOST = 1000
PER_STAT = 10
MOST_RANKS = 50
LOWEST_SKILL = -10
EXAMPLE = "'Transform (20; Wings [Flight, Defense -1])'"
BODILY_STATS = ["accuracy", "defense", "force", "resistance"]
BODILY_MEASURES = ["speed", "strength"]
BODILY_SKILLS = ["perception", "prowess", "stealth"]
BODILY = [*BODILY_STATS, "tenacity", *BODILY_MEASURES, "quickness", "range", "scope", *BODILY_SKILLS]
BODILY_ADVANTAGES = ("Attractive", "Evasion", "Great Endurance", "Improved Initiative")
BODILY_FEATURES = ("Growth", "Jumping", "Might", "Shrinking", "Stamina", "Swiftness")
BODILY_UTILITIES = ("movement.", "immunity.", "sense.", "morph.")
OF_THE_MIND = {"mental", "mystical", "magic", "psionic", "divine"}


@dataclass(frozen=True)
class Change:
    """Traits to gain, ranks to gain or lose, and traits to take away."""

    name: str
    gains: tuple[Trait, ...] = ()
    losses: tuple[Trait, ...] = ()

    def grants(self) -> list[str]:
        named = [
            f"{self.name} {each.title()}: {each.written()}" if each.main.is_a(POWER) else each.written()
            for each in self.gains
        ]
        return [removal(each) for each in self.losses] + named

    @cached_property
    def label(self) -> str:
        if not self.gains and not self.losses:
            return self.name
        parts = [each.written() for each in self.gains] + [removal(each) for each in self.losses]
        return ", ".join(parts) if not self.name else f"{self.name} ({', '.join(parts)})"

    @cached_property
    def slight(self) -> bool:
        """Whether it moves only SP and FP."""
        return bool(self.gains + self.losses) and all(map(_is_slight, self.gains + self.losses))

    @cached_property
    def heft(self) -> Heft:
        return heft_of(self.gains + self.losses)


RESTORE = Change("back to normal")


def _is_slight(trait: Trait) -> bool:
    return trait.main.is_a(FEATURE) or boosted(trait) in BODILY_SKILLS


def is_physical(trait: Trait) -> bool:
    main = trait.main
    if boosted(trait):
        return boosted(trait) in BODILY
    if main.is_a(POWER):
        return not OF_THE_MIND & {*trait.descriptors, *map(tidy, main.details)}
    if main.is_a(ADVANTAGE + FEATURE):
        return main.rule.name in BODILY_ADVANTAGES + BODILY_FEATURES
    return main.is_a(BODILY_UTILITIES)


def _recipe(term: Term) -> Change:
    gains: list[Trait] = []
    losses: list[Trait] = []
    for text in (each.written() for each in term.details):
        removed = text.lower().startswith(WITHOUT)
        for trait in read_grantable(text[len(WITHOUT) :] if removed else text):
            if not is_physical(trait):
                raise RuleError(f"Transform makes only physical changes, and {trait.written()} is not one")
            if trait.limits or (boosted(trait) and (removed or trait.main.details[1:])):
                raise RuleError(f"a transformation lists plain traits and ranks, as in {EXAMPLE}")
            lowers = boosted(trait) and trait.main.ranks < 0
            (losses if removed or lowers else gains).append(trait)
    return Change(term.name.replace(":", ""), tuple(gains), tuple(losses))


@lru_cache(maxsize=1024)
def transformation(details: tuple[str, ...]) -> tuple[int, tuple[Change, ...]]:
    """Its points, and the changes that its owner has worked out."""
    points, recipes = [], []
    for term in map(only_term, details):
        number = tidy(term.written()).removesuffix(" pp").removesuffix(" points").removeprefix("points ")
        if term.details:
            recipes.append(_recipe(term))
        elif number.isdecimal() and not term.name.startswith("-"):
            points.append(int(number))
        else:
            raise RuleError(f"'{term.name}' is not its points or a modifier, as in {EXAMPLE}", term.name)
    if len(points) > 1 or not all(LEAST <= each <= MOST for each in points):
        raise RuleError(f"Transform has from {LEAST} to {MOST} points, as in 'Transform (20)'")
    budget = points[0] if points else LEAST
    for recipe in recipes:
        if not _affords(recipe, budget, None):
            raise RuleError(
                f"{recipe.name} must give up as many points as it gains, and at most {budget}, or else only "
                f"remove up to {2 * budget}. It cannot mix skills and features with other traits"
            )
    return budget, tuple(dict.fromkeys(recipes))


def _value(trait: Trait, target: Character | None) -> Price:
    name, ranks = boosted(trait), trait.main.ranks
    if name in STATS:
        return Price(pp=PER_STAT * abs(ranks))
    if name in BODILY_SKILLS:
        had = 0 if target is None else rank_in(target, name)
        return Price(sp=abs(skill_cost(had + ranks) - skill_cost(had)))
    if name and ranks < 0:
        return Price(pp=-ranks)
    return price(trait, None, target)


def _affords(change: Change, budget: int, target: Character | None) -> bool:
    """PP may be traded for VP and SP for FP, but not the other way round."""
    gained, lost = (
        sum((_value(each, target) for each in side), Price()) for side in (change.gains, change.losses)
    )
    if gained.sp + gained.fp + lost.sp + lost.fp and not change.slight:
        return False
    gain, loss = (each.pp + each.vp + each.sp + each.fp for each in (gained, lost))
    if not change.gains:
        return loss <= 2 * budget
    # What is given up beyond the trade is plain removal, at half the rate.
    within = gain + max(0, loss - gain) / 2 <= budget
    return within and gain <= loss and gained.pp <= lost.pp and gained.sp <= lost.sp


def _has(target: Character, trait: Trait) -> bool:
    name = boosted(trait)
    if not name:
        return any(each.written() == trait.written() for each in traits_of(target))
    return -trait.main.ranks <= _losable(target, name)


def _losable(target: Character, name: str) -> int:
    floor = -MOST_RANKS if name in STATS else LOWEST_SKILL if name in BODILY_SKILLS else 0
    return rank_in(target, name) - floor


def _fitted(recipe: Change, target: Character) -> Change:
    """With the target's own names for the powers that it removes."""
    held = {each.written(): each for each in traits_of(target)}
    return Change(recipe.name, recipe.gains, tuple(held.get(each.written(), each) for each in recipe.losses))


def _lowered(name: str, budget: int, target: Character) -> list[Change]:
    most = 2 * budget // (PER_STAT if name in STATS else 1)
    for ranks in range(min(MOST_RANKS, most, _losable(target, name)), 0, -1):
        change = Change("", (), (boost(name, -ranks),))
        if _affords(change, budget, target):
            return [change]
    return []


@lru_cache(maxsize=256)
def changes(details: tuple[str, ...], target: Character, willing: bool) -> list[Change]:
    """For an ally, trades between stats. For a foe, each thing that it could be stripped of."""
    budget, recipes = transformation(details)
    found = [
        _fitted(recipe, target)
        for recipe in recipes
        if (recipe.gains or not willing)
        and all(_has(target, each) for each in recipe.losses)
        and _affords(recipe, budget, target)
    ]
    if willing:
        for raised, lowered in permutations(BODILY_STATS, 2):
            ranks = min(budget // PER_STAT, target.pl + 5 - rank_in(target, raised))
            found += [Change("", (boost(raised, ranks),), (boost(lowered, -ranks),))] if ranks > 0 else []
        return found
    lifeless = "object" in target.tags
    for name in ["resistance"] if lifeless else BODILY_STATS + BODILY_MEASURES + BODILY_SKILLS:
        found += _lowered(name, budget, target)
    removals = [Change("", (), (each,)) for each in traits_of(target) if is_physical(each) and not lifeless]
    found += [each for each in removals if _affords(each, budget, target)]
    return list({each.label: each for each in found}.values())


emptied_by(changes.cache_clear)
