"""What a Bestow has in its brackets, and which traits its owner has to give (L2355-2361)."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from engine.combat.character import Character
from engine.combat.forms import Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.kit import among
from engine.combat.modes import SUBJECTS
from engine.core.caches import emptied_by
from engine.core.ranks import MAJOR
from engine.core.traits import MEASURES, SKILLS, STATS
from engine.core.words import tidy
from engine.rules.containers.variety import Broad, Diverse
from engine.rules.notation.granting import (
    as_trait,
    boost,
    boosted,
    rank_in,
    read_grantable,
    traits_of,
    with_extras,
)
from engine.rules.notation.heft import Heft, heft_of
from engine.rules.notation.pricing import worth
from engine.rules.notation.purchases import MODIFIER, POWER, Purchase, Trait
from engine.rules.notation.reading import SYNONYMS, is_one_of, read
from engine.rules.notation.terms import Term, only_term
from engine.rules.traits.boosts import Boost
from engine.rules.traits.tags import MORE

EXAMPLE = "'Bestow (Flight, Force +2)'"
WAYS = ("action", "array", "exchange", "heroic", "offensive", "sacrifice")
ACTION, ARRAY, EXCHANGE, HEROIC, OFFENSIVE, SACRIFICE = WAYS
ANY_ATTACK = "*"
UNBRACKETED = str.maketrans("", "", "()[]:")

Way = tuple[str, str]  # of charging, with the attack or the kind of sacrifice that it names
Gift = tuple[Trait, ...]
EVERY_WAY: list[Way] = [
    *((way, "") for way in (ACTION, ARRAY, EXCHANGE, HEROIC)),
    *((OFFENSIVE, ANY_ATTACK), (SACRIFICE, ARRAY), (SACRIFICE, EXCHANGE)),
]


@lru_cache(maxsize=64)
def _blank(pl: int) -> Character:
    return Character("", pl, MAJOR, [pl] * len(STATS), [0] * len(MEASURES), [0] * len(SKILLS))


@lru_cache(maxsize=1024)
def gift_worth(gift: Gift, pl: int) -> int:
    """Ranks are priced from 0 (L2357), and those of a measure cost more above the giver's PL."""
    return worth(gift, _blank(pl))


@dataclass
class Bestowal:
    gifts: list[Gift] = field(default_factory=list)  # the power's own set first
    ways: list[Way] = field(default_factory=list)
    extra: int = 0  # PP paid only to keep more charged
    broad: bool = False

    def value(self, pl: int) -> int:
        return gift_worth(self.gifts[0], pl)

    def capacity(self, pl: int) -> int:
        return self.value(pl) + 2 * self.extra


def _way(term: Term) -> Way | None:
    way, _, word = tidy(term.name).partition(" ")
    if word != "charge":
        return None
    if way not in WAYS:
        known = [f"{each.title()} Charge" for each in WAYS]
        raise RuleError(f"'{term.name}' is not a way of charging", term.name, known)
    named = tidy(", ".join(each.written() for each in term.details))
    if way == SACRIFICE and named not in (ARRAY, EXCHANGE):
        raise RuleError("write 'Sacrifice Charge [Array]' or 'Sacrifice Charge [Exchange]'")
    if term.ranks is not None or (named and way not in (OFFENSIVE, SACRIFICE)):
        raise RuleError(f"{term.name} takes no ranks, and nothing in brackets")
    return way, named


def _gift(details: list[str]) -> Gift:
    traits = tuple(trait for detail in details for trait in read_grantable(detail))
    for trait in traits:
        if boosted(trait) and (trait.main.ranks < 0 or trait.main.details[1:]):
            raise RuleError(f"Bestow gives only plain bonuses, as in {EXAMPLE}")
        if trait.limits:
            raise RuleError(f"a trait is bestowed without its limits, as in {EXAMPLE}")
    if len({boosted(trait) or trait for trait in traits}) < len(traits):
        raise RuleError("Bestow lists the same trait twice")
    return traits


@lru_cache(maxsize=1024)
def bestowal(details: tuple[str, ...], diverse: tuple[str, ...] = (), broad: str | None = None) -> Bestowal:
    made = Bestowal()
    listed = []
    for detail in details:
        term = only_term(detail)
        if way := _way(term):
            made.ways.append(way)
        elif tidy(term.name) == "charge":
            if term.ranks is None or term.ranks < 1 or term.details:
                raise RuleError("say how many more PP go into charging, as in 'Bestow (Flight; Charge 10)'")
            made.extra += term.ranks
        else:
            listed.append(detail)
    if not listed:
        raise RuleError(f"name the traits to bestow, as in {EXAMPLE}")
    if len(made.ways) > 1:
        raise RuleError("Bestow has one way of charging. Add others as in 'Diverse [Heroic Charge]'")
    made.gifts.append(_gift(listed))
    made.ways = made.ways or [(ACTION, "")]
    for option in diverse:
        _diversify(made, only_term(option), broad is not None)
    if broad == "charging":
        made.ways = list(EVERY_WAY)
    made.broad = broad in ("", "traits")
    return made


def _diversify(made: Bestowal, term: Term, broad: bool) -> None:
    if way := _way(term):
        made.ways.append(way)
    elif tidy(term.name) == "charging" and broad:
        made.ways = list(EVERY_WAY)
    else:
        inner = term.details if tidy(term.name) == "set" else (term,)
        gift = _gift([each.written() for each in inner])
        # What measures cost waits on the owner's PL.
        settled = all(boosted(trait) not in MEASURES for trait in gift + made.gifts[0])
        if not gift or (settled and worth(gift) > worth(made.gifts[0])):
            raise RuleError(
                "a Diverse set needs traits that cost no more than the power's own, as in "
                "'Bestow (Force +2; Diverse [Set [Flight, Accuracy +1]])'"
            )
        made.gifts.append(gift)


def bestowal_of(details: list[str], modifiers: list[Rule]) -> Bestowal:
    diverse = [
        option
        for rule in among(modifiers, Diverse)
        for option in rule.details
        if SYNONYMS.get(tidy(option), tidy(option)) not in SUBJECTS
        and not is_one_of(only_term(option), MODIFIER)
    ]
    broad = next((tidy(" ".join(rule.details)) for rule in among(modifiers, Broad)), None)
    if broad not in (None, "", "traits", "charging") and not is_one_of(only_term(broad or ""), MODIFIER):
        raise RuleError("a Bestow is Broad in its Traits or its Charging, as in 'Broad [Charging]'")
    return bestowal(tuple(details), tuple(diverse), broad)


def _best_rank(character: Character, name: str) -> int:
    """With every array slot and upgrade that raises it."""
    bare = character.blueprint.variant(0, [])
    raised = [rule.ranks for rule in among(bare.rules, Boost) if rule.trait == name and rule.slot]
    return rank_in(bare, name) + sum(ranks for ranks in raised if ranks > 0)


def _stats_allowed(character: Character, gift: Gift) -> bool:
    """Half its PL in all, and what it has paid PP for in each (L2359)."""
    raised = {name: _best_rank(character, name) - character.pl for name in STATS}
    given = {boosted(trait): trait.main.ranks for trait in gift if boosted(trait) in STATS}
    own = sum(min(ranks, max(0, raised[name])) for name, ranks in given.items())
    paid = max(0, sum(raised.values()) - character.advancements)
    return sum(given.values()) <= character.pl // 2 + min(own, paid)


def _within(part: Purchase, whole: Purchase) -> bool:
    details, held = ({tidy(detail) for detail in each.details} for each in (part, whole))
    same = details <= held if part.rule.rank_per_detail else details == held
    return part.rule is whole.rule and part.ranks <= whole.ranks and same


def _is_part_of(part: Trait, whole: Trait) -> bool:
    """It may lack extras and flaws, but not differ in any choice (L2357)."""
    return (
        _within(_plain(part.main), _plain(whole.main))
        and set(part.descriptors) <= set(whole.descriptors)
        and all(any(_within(each, held) for held in whole.modifiers) for each in part.modifiers)
    )


def _plain(main: Purchase) -> Purchase:
    usual = ("Contact", "Physical", "Dazing Tree") if main.rule.name == "Attack" else ()
    return replace(main, details=tuple(each for each in main.details if each not in usual))


def lacking(character: Character, gift: Gift) -> list[str]:
    """Why its owner cannot give it, if they cannot."""
    held = traits_of(character)
    found = []
    for trait in gift:
        name = boosted(trait)
        if name in STATS:
            continue
        if trait.main.ranks > _best_rank(character, name) if name else not _holds(held, trait):
            found.append(f"it bestows {trait.written()}, which its owner does not have")
    if not _stats_allowed(character, gift):
        found.append(f"it may bestow {character.pl // 2} stat points, besides those bought with PP")
    return found


def _holds(held: list[Trait], trait: Trait) -> bool:
    return any(_is_part_of(trait, each) for each in held)


def _can_be_lent(trait: Trait) -> bool:
    """Not Bestow itself, nor a feature of equipment whose name also means a character's trait."""
    try:
        return trait.main.rule.name != "Bestow" and read(trait.written())[0].main.rule is trait.main.rule
    except RuleError:
        return False


@lru_cache(maxsize=32)
def anything_of(character: Character, points: int) -> list[Gift]:
    """For Broad: each of its traits that is worth no more, and as many ranks of each number as fit."""
    pl = character.measure_pl
    found = [(replace(each, name=""),) for each in traits_of(character) if _can_be_lent(each)]
    for name in STATS + MEASURES + SKILLS:
        most = points // 10 if name in STATS else _best_rank(character, name)
        sizes = [(boost(name, ranks),) for ranks in range(min(50, most), 0, -1)]
        fitting = [each for each in sizes if gift_worth(each, pl) <= points]
        found += [each for each in fitting if _stats_allowed(character, each)][:1]
    return [gift for gift in dict.fromkeys(found) if gift_worth(gift, pl) <= points]


def _grant(trait: Trait, power: str) -> str:
    if boosted(trait):
        return f"{trait.written()} (bonus)"
    if trait.main.is_a(POWER):
        return f"{power} {trait.title()}".translate(UNBRACKETED) + f": {trait.written()}"
    return trait.written()


def _is_new(trait: Trait, target: Character) -> bool:
    rule = trait.main.rule
    had = [each for each in target.rules if type(each) is rule and not each.slot]
    if boosted(trait) or trait.main.is_a(POWER):
        return True
    if rule.takes_details:
        return all(tidy(each.details) != tidy(list(trait.main.details)) for each in had)
    return not 0 < rule.max_ranks < trait.main.ranks + sum(each.ranks for each in had)


@dataclass(frozen=True)
class Giving:
    """One way for a set of traits to arrive."""

    traits: str  # the set, as notation
    onto: str = ""  # the target's power that takes the extras of the set's

    def label(self) -> str:
        return self.traits + (f", with the extras going on {self.onto}" if self.onto else "")


def _lends_to(trait: Trait, target: Character, name: str) -> bool:
    for power in target.powers[1:]:
        if power.name == name and type(power.whole.effect) is trait.main.rule:
            held = as_trait(power)
            return with_extras(held, trait.modifiers, target) != held
    return False


@lru_cache(maxsize=512)
def grants(giving: Giving, power: str, target: Character) -> list[str]:
    """Less whatever the target already has all that it can of."""
    found: dict[str, str] = {}
    for at, trait in enumerate(read(giving.traits)):
        if giving.onto and _lends_to(trait, target, giving.onto):
            found[f"extras {at}"] = f"{MORE}{giving.onto}: {trait.written()}"
        elif _is_new(trait, target):
            text = _grant(trait, power)
            text = _grant(trait, f"{power} {at + 1}") if text.partition(":")[0] in found else text
            found[text.partition(":")[0]] = text
    return list(found.values())


@lru_cache(maxsize=512)
def _givings(gift: Gift, target: Character) -> list[Giving]:
    text = ", ".join(trait.written() for trait in gift)
    if not any(_is_new(trait, target) for trait in gift):
        return []
    names = [power.name for power in target.powers[1:] if power.name == power.name.translate(UNBRACKETED)]
    lent = [name for name in names if any(_lends_to(trait, target, name) for trait in gift)]
    return [Giving(text), *(Giving(text, name) for name in lent)]


def givings(form: Form, owner: Character, target: Character) -> list[Giving]:
    made = bestowal_of(form.effect.details, form.rules)
    gifts = made.gifts + (anything_of(owner, made.value(owner.measure_pl)) if made.broad else [])
    return list(dict.fromkeys(each for gift in gifts for each in _givings(gift, target)))


@lru_cache(maxsize=1024)
def points_of(traits: str, pl: int) -> int:
    return gift_worth(read(traits), pl)


@lru_cache(maxsize=1024)
def heft(traits: str) -> Heft:
    return heft_of(read(traits))


emptied_by(anything_of.cache_clear, grants.cache_clear, _givings.cache_clear)
