"""A sheet's `companions`: who they are, what each is worth, and the rules for building a group."""

from dataclasses import replace
from itertools import count
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from engine.combat.hooks import RuleError
from engine.core.ranks import RANKS, power_rating, power_value
from engine.core.words import tidy
from engine.rules.companions.actions import SharedActions
from engine.rules.companions.arrays import IndependentArrays
from engine.rules.companions.bodies import SharedBody
from engine.rules.companions.group import WORTH, Only, OnlySlot
from engine.rules.companions.modifiers import Modifier
from engine.rules.companions.summons import rating_for
from engine.rules.companions.tracks import SharedConditions
from engine.rules.notation.pricing import limit_value
from engine.rules.notation.purchases import LIMIT, Purchase
from engine.rules.notation.reading import read_one
from engine.rules.notation.terms import split_list
from engine.sheets.errors import explain, suggest
from engine.sheets.holdings import Holding
from engine.sheets.source import Model, Name, complaint, one_of

BUDGET = 600  # of Power Value (L3691)
MOST_COMPANIONS = 32
MODIFIERS: list[type[Modifier]] = [SharedActions, SharedConditions, SharedBody, IndependentArrays]
MODIFIER_IDS = tuple(rule.id for rule in MODIFIERS)


def _modifier(text: str) -> Purchase:
    return read_one(text, "a companion modifier", MODIFIER_IDS)


def _limit(text: str) -> Purchase:
    return read_one(text, "a limit", LIMIT)


def _split(value: object) -> object:
    """Also mends what YAML's own brackets split."""
    items: list[Any] = value if isinstance(value, list) else [value]
    try:
        return (
            split_list(", ".join(items)) if items and all(isinstance(each, str) for each in items) else value
        )
    except RuleError as error:
        raise complaint(explain(error)) from None


def _each_once(reader: Any) -> AfterValidator:
    def check(texts: list[str]) -> list[str]:
        try:
            rules = [reader(text).rule for text in texts]
        except RuleError as error:
            raise complaint(explain(error)) from None
        if Only in rules:
            raise complaint("Only is a limit for traits, and not for a companion.")
        for rule in rules:
            if rule in MODIFIERS and rules.count(rule) > 1:
                raise complaint(f"{rule.name} is listed twice.")
        return texts

    return AfterValidator(check)


class Companion(Model):
    name: Annotated[Name, Field(min_length=1, max_length=60)] = Field(description="What it is called.")
    pl: Annotated[int, Field(ge=0, le=40)] = Field(description="Its own Power Level.")
    rank: Annotated[str, one_of("a rank", list(RANKS))] = Field(default="major", description="Its rank.")
    modifiers: Annotated[list[str], Field(max_length=4), BeforeValidator(_split), _each_once(_modifier)] = (
        Field(
            default=[],
            description="Shared Actions, Conditions or Body, or Independent Arrays. It shares with the "
            "first companion, or with one named in brackets.",
        )
    )
    limits: Annotated[list[str], Field(max_length=10), BeforeValidator(_split), _each_once(_limit)] = Field(
        default=[], description="That must be met for it to be there, such as Activation (Standard)."
    )

    def modifier(self, rule: type[Modifier]) -> Purchase | None:
        return next((each for each in map(_modifier, self.modifiers) if each.rule is rule), None)

    def bought_limits(self) -> list[Purchase]:
        return [_limit(text) for text in self.limits]

    def removable(self, option: str) -> bool:
        return any(
            each.rule.id == "limit.removable" and any(tidy(word).startswith(option) for word in each.details)
            for each in self.bought_limits()
        )


class Company:
    """The companions of one sheet, by their places in its list."""

    def __init__(self, members: list[Companion], pl: int) -> None:
        self.members = members
        self.pl = pl
        self.places = range(len(members))

    def place(self, name: str, *where: str | int) -> int:
        names = [tidy(member.name) for member in self.members]
        if tidy(name) not in names:
            known = [member.name for member in self.members]
            advice = suggest(name, known) if known else " This sheet has no 'companions'."
            raise complaint(f"'{name}' is not one of the companions.{advice}", *where)
        return names.index(tidy(name))

    def provider(self, place: int, rule: type[Modifier]) -> int:
        """Whose actions, track, body or array slots it uses."""
        bought = self.members[place].modifier(rule)
        if bought is not None and bought.details:
            return self.place(bought.details[0], "companions", place, "modifiers")
        return place if (bought is None) != (rule is IndependentArrays) else 0

    def sharers(self, rule: type[Modifier]) -> list[int]:
        return [place for place in self.places if self.provider(place, rule) != place]

    def keeper(self) -> int | None:
        """Who answers for the limits of the others."""
        free = [at for at in self.places if not self.members[at].limits]
        return next((at for at in free if self.members[at].rank == "major"), None)

    def own_rating(self, place: int) -> int:
        member = self.members[place]
        return power_rating(member.pl, RANKS[member.rank], 0, self.pl)

    def ratings(self) -> list[int]:
        """Against a single character of the sheet's PL."""
        extra_slots = len({self.provider(place, IndependentArrays) for place in self.places}) - 1
        ratings = [
            self.own_rating(place) + extra_slots + rating_for(limit_value(member.bought_limits()))
            for place, member in enumerate(self.members)
        ]
        for rule in (SharedActions, SharedConditions):
            sharers = self.sharers(rule)
            providers = sorted({self.provider(place, rule) for place in sharers}, key=self.own_rating)
            for place in sharers + providers[:1]:
                ratings[place] += rule.rating
        return ratings

    def values(self, shift: int = 0) -> list[float]:
        return [power_value(rating + shift) for rating in self.ratings()]

    def named(self, only: Purchase) -> set[int]:
        return {self.place(name) for name in only.details if not name.startswith(WORTH)}

    def limit_value(self, places: set[int]) -> int:
        """Of limiting a trait to these (L3711)."""
        values = self.values()
        value = sum(values[place] for place in places)
        return next(short for short in count() if power_value(-short - 1) < value) // 2

    def appraised(self, holding: Holding) -> Holding:
        """With the value of each Only worked out."""
        for each in holding.walk():
            each.terms = tuple(self._appraised(term) for term in each.terms)
        return holding

    def _appraised(self, term: Purchase) -> Purchase:
        if term.rule not in (Only, OnlySlot):
            return term
        places = self.named(term)
        if not places:
            raise complaint("Only needs the names of companions, as in 'Flight (Only [Squire])'.")
        return replace(term, details=(*term.details, f"{WORTH}{self.limit_value(places)}"))

    def check(self) -> None:
        """Refuses what could not be played at all."""
        for place, member in enumerate(self.members):
            if self.place(member.name) != place:
                raise complaint(f"two companions are called '{member.name}'.", "companions", place)
            for rule in MODIFIERS:
                other = self.provider(place, rule)
                where = ("companions", place, "modifiers")
                if member.modifier(rule) and other == place and (rule is not IndependentArrays or place == 0):
                    raise complaint(f"{rule.name} goes on the other companions, and not on this one.", *where)
                if self.provider(other, rule) != other:
                    name = self.members[self.provider(other, rule)].name
                    raise complaint(f"{self.members[other].name} shares with {name}: name {name}.", *where)

    def problems(self, holding: Holding) -> list[str]:
        found = [problem for place in self.places for problem in self._own_problems(place)]
        total = sum(self.values())
        if total > BUDGET:
            found.append(f"The companions' Power Values come to {total:g}, out of a budget of {BUDGET}.")
        if self.keeper() is None:
            found.append("At least one companion must be a Major with no limits.")
        for body in {self.provider(place, SharedBody) for place in self.sharers(SharedBody)}:
            parts = {place for place in self.places if self.provider(place, SharedBody) == body}
            if parts & set(self.sharers(SharedActions)) and parts & set(self.sharers(SharedConditions)):
                found.append(
                    f"{self.members[body].name}'s body cannot both keep tracks in reserve and put several "
                    "sets of actions on one track."
                )
        if any(member.modifier(IndependentArrays) for member in self.members):
            slots = [slot for each in holding.walk() for slots in each.arrays.values() for slot in slots]
            found += [
                f"With Independent Arrays, Only can go on the slot {slot.name}, but not on a trait in it."
                for slot in slots
                if any(term.rule is Only for inner in slot.walk() for term in inner.terms)
            ]
        return found

    def _own_problems(self, place: int) -> list[str]:
        member = self.members[place]
        faults = {
            "cannot be a Boss": member.rank == "boss",
            f"is above the group's PL of {self.pl}": member.pl > self.pl,
            "can be attacked already, so it cannot be Removable (Attack)": member.removable("attack"),
            "has no actions of its own, so it cannot have array slots of its own": place > 0
            and place in self.sharers(SharedActions)
            and place not in self.sharers(IndependentArrays),
        }
        for rule, thing in ((SharedActions, "actions"), (SharedConditions, "conditions")):
            other = self.provider(place, rule)
            weaker = self.own_rating(other) < self.own_rating(place)
            faults[f"cannot share the {thing} of {self.members[other].name}, who is weaker"] = weaker
        partner = self.members[self.provider(place, SharedConditions)]
        faults[f"must be of the same rank as {partner.name} to share conditions"] = (
            partner.rank != member.rank
        )
        return [f"{member.name} {fault}." for fault, broken in faults.items() if broken]

    def lines(self) -> list[str]:
        """For `solo check`."""
        rows = zip(self.members, self.ratings(), self.values(), strict=True)
        return [
            f"  {member.name}: PL {member.pl} {member.rank.title()}, Power Rating {rating}, "
            f"Power Value {value:g}"
            for member, rating, value in rows
        ] + [f"  Together: {sum(self.values()):g} of {BUDGET}"]
