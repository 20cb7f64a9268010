"""An encounter's environments, hazards and setting."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from engine.combat.conditions import NOBODY
from engine.combat.field import Spot
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import ATTACK_MODES
from engine.combat.state import SCENE_END, Fight, Mark
from engine.core.words import tidy
from engine.rules.environments.climates import MOST_RANKS, read_climate
from engine.rules.environments.endurance import TYPES
from engine.rules.environments.exposure import Exposure
from engine.rules.environments.hazards import (
    IMMEDIATE,
    ONSET,
    SHORTEST_FALL,
    Falling,
    FallingObject,
    Hazard,
    drop_rank,
    falling_object_rank,
)
from engine.rules.environments.regions import ANY_HEIGHT
from engine.rules.environments.settings import set_scene, setting_named
from engine.rules.notation.terms import Term, only_term
from engine.rules.registry import all_rules, named
from engine.sheets.errors import suggest
from engine.sheets.source import Listed, Model, as_list, complaint

FARTHEST = 100_000  # feet
USUAL_RADIUS = 15.0
USUAL_WIDTH = 10.0
OWN_HAZARD = "Acid Vat 8 [Constant, Energy]: Attack (Injury Tree)"

T = TypeVar("T")
Length = Annotated[float, Field(gt=0, le=FARTHEST)]
Point = Annotated[list[Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]], Field(min_length=2, max_length=2)]
Round = Annotated[int, Field(ge=1, le=50)]


def _read(reader: Callable[[], T], *key: str) -> T:
    try:
        return reader()
    except RuleError as error:
        raise complaint(f"{error}.{suggest(error.word, error.known) if error.word else ''}", *key) from None


class Laid(Model):
    """Something that covers the whole field, a circle or a strip."""

    at: Point | None = Field(None, description="Its centre, or one end of a strip. Else it is everywhere.")
    radius: Length | None = Field(None, description="Of a circle, in feet; 15 by default.")
    to: Point | None = Field(None, description="The other end of a strip.")
    width: Length | None = Field(None, description="Of a strip, in feet; 10 by default.")
    height: Annotated[int, Field(ge=1, le=FARTHEST)] | None = Field(
        None, description="How far up it reaches."
    )

    @model_validator(mode="after")
    def _has_a_shape(self) -> Self:
        for key in ("radius", "to", "width"):
            if self.at is None and getattr(self, key) is not None:
                raise complaint(f"'{key}' needs a place, such as 'at: [0, 0]'.", key)
        if self.to is not None and self.radius is not None:
            raise complaint("a strip has a 'width', and only a circle has a 'radius'.", "radius")
        if self.to is None and self.width is not None:
            raise complaint("a 'width' is for a strip, whose other end is given with 'to'.", "width")
        if self.to is not None and self.to == self.at:
            raise complaint("the two ends of a strip must differ.", "to")
        return self

    def zone(self, rule: Rule, title: str, height: int = 0) -> Mark:
        zone = Mark(rule, NOBODY, SCENE_END, 0, self.height or height or ANY_HEIGHT)
        zone.text = title
        if self.at is not None:
            zone.spot = Spot(*self.at)
            zone.toward = None if self.to is None else Spot(*self.to)
            zone.size = self.radius or USUAL_RADIUS if self.to is None else (self.width or USUAL_WIDTH) / 2
        return zone


_climate = lru_cache(500)(read_climate)


class LaidEnvironment(Laid):
    environment: str = Field(description="Such as Fog, Extreme Cold 8 or Basic Impede Movement 4 (Flight).")

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"environment": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _reads(self) -> Self:
        _read(lambda: _climate(self.environment), "environment")
        return self

    def stage(self, fight: Fight) -> None:
        climate = _climate(self.environment)
        if fight.plays(climate.key):
            fight.zones += [
                self.zone(rule, climate.title) for rule in climate.effects if fight.plays(rule.key)
            ]


def _own_hazard(term: Term, notation: str) -> Rule:
    words = [tidy(each.written()) for each in term.details]
    for word in words:
        if word not in TYPES and word not in ATTACK_MODES:
            raise RuleError(
                f"'{word}' is not a type of hazard or an attack mode", word, [*TYPES, *ATTACK_MODES]
            )
    types = [TYPES[word] for word in words if word in TYPES]
    if len(types) != 1 or term.ranks is None:
        raise RuleError(f"a hazard of your own needs a rank and one type, as in '{OWN_HAZARD}'")
    modes = ", ".join(word for word in words if word in ATTACK_MODES)
    if modes and tidy(notation).startswith("attack"):
        rest = notation[len("attack") :]
        notation = f"Attack ({modes}){rest}"
    return all_rules()[types[0]](term.ranks, [term.name, notation])


def _book_hazard(term: Term, feet: float | None) -> Rule:
    known = {
        tidy(name): rule
        for rule in named("hazard.").values()
        if issubclass(rule, Hazard)
        for name in (rule.name, *rule.aliases)
    }
    kind = known.get(tidy(term.name))
    if kind is None or term.details:
        names = [rule.name for rule in known.values()]
        raise RuleError(
            f"'{term.written()}' is not one of the book's hazards. Your own is written as '{OWN_HAZARD}'",
            term.name,
            names,
        )
    rank = term.ranks
    if feet is not None and kind is Falling and rank is None:
        rank = drop_rank(feet)
    elif feet is not None and kind is FallingObject and rank is not None:
        rank = falling_object_rank(rank, feet)
    elif feet is not None:
        raise RuleError("'feet' goes with 'Falling', or with 'Falling Object' and its Mass rank")
    if rank is None and not kind.usual:
        raise RuleError(f"{kind.name} needs a rank, as in '{kind.name} 8'")
    return all_rules()[kind.timing](kind.usual if rank is None else rank, [kind.id])


@lru_cache(500)
def _exposure(text: str, feet: float | None) -> Exposure:
    head, colon, notation = text.partition(":")
    term = only_term(head)
    if term.ranks is not None and not -5 <= term.ranks <= MOST_RANKS:
        raise RuleError(f"a hazard's rank is from -5 to {MOST_RANKS}, not {term.ranks}")
    if colon and feet is not None:
        raise RuleError("'feet' is only for Falling and Falling Object")
    rule = _own_hazard(term, notation.strip()) if colon else _book_hazard(term, feet)
    assert isinstance(rule, Exposure)
    rule.hazard.blow()
    return rule


def _joined(value: object) -> object:
    """YAML takes the colon in a hazard's notation for a mapping."""
    if isinstance(value, dict) and len(value) == 1 and any(bracket in str(*value) for bracket in "(["):
        return ": ".join(map(str, next(iter(value.items()))))
    return value


class LaidHazard(Laid):
    hazard: Annotated[str, BeforeValidator(_joined)] = Field(
        description=f"Such as Lightning, Collapse 9 or '{OWN_HAZARD}'."
    )
    feet: Annotated[float, Field(ge=SHORTEST_FALL, le=FARTHEST)] | None = Field(
        None, description="The drop, for Falling or a Falling Object."
    )
    round: Round | None = Field(None, description="The round in which it strikes, or appears.")
    every: Round | None = Field(None, description="Rounds between the strikes of an Immediate hazard.")
    exposed: Annotated[int, Field(ge=0, le=1000)] = Field(
        0, description="Rounds that those in an Onset hazard have spent there before the fight."
    )
    lethal: bool = Field(False, description="Whether it is lethal whatever the game's lethality.")

    @classmethod
    def expand(cls, data: Any) -> Any:
        data = _joined(data)
        return {"hazard": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _reads(self) -> Self:
        rule = _read(lambda: _exposure(self.hazard, self.feet), "hazard")
        if self.every is not None and rule.key != IMMEDIATE:
            raise complaint(f"{rule.hazard.title} strikes every round already.", "every")
        if self.exposed and (rule.key != ONSET or self.round is not None):
            raise complaint("'exposed' is for an Onset hazard that is there from the start.", "exposed")
        return self

    def danger(self) -> Hazard:
        return _exposure(self.hazard, self.feet).hazard

    def stage(self, fight: Fight, number: int) -> None:
        rule = _exposure(self.hazard, self.feet)
        if rule.hazard.played(fight):
            zone = self.zone(rule, rule.hazard.title, rule.hazard.height)
            zone.first = number
            zone.numbers = [self.round or self.every or 0, self.every or 0, self.exposed, int(self.lethal), 0]
            fight.zones.append(zone)


def _settings(value: object) -> object:
    return value.split(",") if isinstance(value, str) else as_list(value)


Setting = Annotated[str, AfterValidator(lambda text: _read(lambda: setting_named(text.strip())))]


class Climate(Model):
    """The keys of a fight that say what its place is like."""

    setting: Annotated[list[Setting], Field(max_length=10), BeforeValidator(_settings)] = Field(
        [], description="The kind of place, such as Streets, for Favored Environment."
    )
    environments: Annotated[list[LaidEnvironment], Field(max_length=20), Listed] = Field(
        [], description="Weather, light and terrain."
    )
    hazards: Annotated[list[LaidHazard], Field(max_length=20), Listed] = Field(
        [], description="Dangers that attack whoever is in them."
    )

    def stage_climate(self, fight: Fight) -> None:
        """Rolls nothing: those who start inside something meet it as the first turn begins."""
        for setting in self.setting:
            set_scene(fight, setting)
        for environment in self.environments:
            environment.stage(fight)
        for number, hazard in enumerate(self.hazards):
            hazard.stage(fight, number)
