"""Reading environments as the book writes them, such as `Fog` or `Basic Impede Movement 4 (Flight)`."""

from typing import Final, final

from engine.combat.hooks import Rule, RuleError
from engine.core.words import tidy
from engine.rules.environments.environment import ADVANCED, BASIC, LEVELS, Environment
from engine.rules.environments.places import Place
from engine.rules.notation.terms import Term, only_term
from engine.rules.registry import named

MOST_RANKS: Final = 50
UNSTATED: Final = -1
READINGS_KEPT: Final = 500
BOTH_WAYS: Final = "impede and extend "


@final
class Climate:
    """One written environment: a named place, or a lone effect."""

    def __init__(self, title: str, key: str, effects: list[Environment]) -> None:
        self.title = title
        self.key = key  # the id of the named place, if it is one
        self.effects = effects


def _known() -> dict[str, type[Rule]]:
    known = named("environment.").copy()
    for rule in list(known.values()):
        for alias in rule.aliases:
            known[tidy(alias)] = rule
    return known


def split_level(name: str) -> tuple[int, str]:
    plain = tidy(name)
    if plain.startswith("basic or advanced "):
        return BASIC, plain.removeprefix("basic or advanced ")
    for level in range(len(LEVELS) - 1, 0, -1):
        if plain.startswith(LEVELS[level] + " "):
            return level, plain.removeprefix(LEVELS[level] + " ")
    return UNSTATED, plain


def rule_named(name: str) -> type[Rule]:
    rule = _known().get(name)
    if rule is None:
        raise RuleError(f"'{name}' is not an environment", name, [each.name for each in _known().values()])
    return rule


def effects_of(term: Term, rank: int, usual_level: int, more: list[str]) -> list[Environment]:
    """One effect, or the two of "Impede and Extend"."""
    level, name = split_level(term.name)
    names = [name]
    if name.startswith(BOTH_WAYS):
        names = [f"{way} {name.removeprefix(BOTH_WAYS)}" for way in ("impede", "extend")]
    details = [LEVELS[usual_level if level == UNSTATED else level]] + [
        each.written() for each in term.details
    ]
    effects: list[Environment] = []
    for each in names:
        kind = rule_named(each)
        if issubclass(kind, Place):
            raise RuleError(
                f"{kind.name} is made of effects. Name those, as in 'Advanced Impede Sense [Visual]'"
            )
        effect = kind(rank, details + more)
        assert isinstance(effect, Environment)
        effects.append(effect)
    return effects


def read_climate(text: str) -> Climate:
    term = only_term(text)
    level, name = split_level(term.name)
    rank = term.ranks
    if rank is not None and not 0 <= rank <= MOST_RANKS:
        raise RuleError(f"an environment's rank is from 0 to {MOST_RANKS}, not {rank}")
    kind = Environment if name.startswith(BOTH_WAYS) else rule_named(name)
    if not issubclass(kind, Place):
        return Climate("", "", effects_of(term, Place.usual if rank is None else rank, BASIC, []))
    place = kind(kind.usual if rank is None else rank)
    _check(place, term, level)
    effects: list[Environment] = []
    for part in place.made_of():
        more = [place.descriptor]
        if place.brackets and place.brackets in part:
            more = [each.written() for each in term.details] + more
        written = only_term(part.format(x=place.ranks, level=LEVELS[max(BASIC, level)]))
        effects += effects_of(written, written.ranks or 0, BASIC, more)
    return Climate(place.name, place.key, effects)


def _check(place: Place, term: Term, level: int) -> None:
    parts = " ".join(place.made_of())
    if term.ranks is not None and place.usual < 0:
        raise RuleError(f"{place.name} has no rank. For another strength, write its effects, as in '{parts}'")
    if term.ranks is not None and not place.lowest <= term.ranks <= place.utmost:
        raise RuleError(f"{place.name} has a rank from {place.lowest} to {place.utmost}")
    if level != UNSTATED and ("{level}" not in parts or level > ADVANCED):
        raise RuleError(f"{place.name} cannot be {LEVELS[level].title()}")
    if term.details and not (place.brackets and place.brackets in parts):
        raise RuleError(
            f"{place.name} takes nothing in brackets" + (" at this rank" if place.brackets else "")
        )


def chosen_effects(written: list[str], terrains: list[str], modifiers: list[Rule]) -> list[Environment]:
    """An Environment power's, at no rank. One with no level is advanced if there is room for that."""
    chosen = _read(written, 1, terrains)
    for rule in modifiers:
        if rule.key == "extra.additional":
            chosen += _read(rule.details, rule.ranks, terrains)
    return chosen


_READ: Final[dict[str, list[Environment]]] = {}


def _read(written: list[str], room: int, terrains: list[str]) -> list[Environment]:
    """Every form of every build of a power asks for the same ones."""
    key = repr((written, room, terrains))
    if key not in _READ:
        if len(_READ) >= READINGS_KEPT:
            _READ.clear()
        _READ[key] = _parse(written, room, terrains)
    return _READ[key].copy()


def _parse(written: list[str], room: int, terrains: list[str]) -> list[Environment]:
    effects: list[Environment] = []
    for text in written:
        term = only_term(text)
        if term.ranks is not None:
            raise RuleError(f"{term.name} has no rank of its own: a power uses the character's Force")
        effects += effects_of(term, 0, ADVANCED if len(written) <= room else BASIC, terrains)
    if any(effect.level > ADVANCED for effect in effects):
        raise RuleError("only a natural environment can be Double Advanced")
    if not 0 < sum([effect.level for effect in effects]) <= ADVANCED * room:
        raise RuleError(
            "Environment holds one advanced effect or two basic ones, and so does each rank of "
            "Additional, as in 'Additional 1 [Basic Cover, Basic Hamper]'"
        )
    return effects
