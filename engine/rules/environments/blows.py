"""What a hazard does to one victim, read from the notation of a power."""

from typing import Final, final

from engine.combat.forms import Attack
from engine.combat.hooks import RuleError
from engine.combat.modes import DELIVERIES, SUBJECTS
from engine.core.words import tidy
from engine.rules.notation.powers import build_power, stand_in
from engine.rules.notation.purchases import POWER
from engine.rules.notation.reading import read
from engine.rules.notation.terms import Term, terms

TOSSES: Final = ["grab", "trip", "launch"]
# The modifiers that need no user to have acted, besides those that a Blow plays itself.
USERLESS: Final = [
    *["Additional", "Affects Insubstantial", "Battering", "Brutal", "Cumulative"],
    *["Increased Duration", "Incurable", "Penetrating"],
]
BLOWS_KEPT: Final = 500
EXAMPLE: Final = "Attack (Injury Tree) Linked Maneuver (Trip)"


@final
class Blow:
    def __init__(self, title: str, notation: str) -> None:
        self.dodgeable = False
        self.repeats = 0  # rounds for which it goes on once its victim is clear
        self.tosses: list[str] = []
        self.attack: Attack | None = None
        for term in terms(notation):
            if tidy(term.name) in ("maneuver", "exert") and not self.tosses:
                self._read_tosses(term)
            elif tidy(term.name) == "attack" and self.attack is None and term.ranks is None:
                self.attack = self._read_attack(title, term)
            else:
                raise RuleError(f"a hazard is one Attack, one Maneuver or both, as in '{EXAMPLE}'")

    def _read_tosses(self, term: Term) -> None:
        for detail in term.details:
            name = tidy(detail.written()).removeprefix("can potentially ").removeprefix("or ")
            if name not in TOSSES:
                raise RuleError(f"'{name}' is not a maneuver that a hazard makes", name, TOSSES)
            self.tosses.append(name)
        if not self.tosses:
            raise RuleError(f"say which maneuver, as in '{EXAMPLE}'")

    def _read_attack(self, title: str, term: Term) -> Attack:
        kept: list[str] = []
        for detail in term.details:
            name = tidy(detail.name)
            if name == "resistible" and "defense" in tidy(detail.written()):
                self.dodgeable = True
            elif name in ("repeatable", "secondary effect"):
                self.repeats = (1 << max(1, min(6, detail.ranks or 1))) - 1
            else:
                kept.append(detail.written())
        delivered = any(part.strip() in DELIVERIES for each in kept for part in tidy(each).split("/"))
        kept += [] if delivered else ["Contact" if self.dodgeable else "Infuse"]
        trait = read(f"Attack ({', '.join(kept)})", POWER)[0]
        for each in trait.modifiers + trait.limits:
            if each.rule.name not in USERLESS:
                allowed = ", ".join(USERLESS + ["Repeatable", "Resistible [Defense]"])
                raise RuleError(f"a hazard cannot have {each.rule.name}. It can have: {allowed}")
        attack = build_power(trait, stand_in(), 0, []).whole
        assert isinstance(attack, Attack)
        attack.name = title
        attack.unerring = True
        if not delivered:
            attack.subjects &= ~SUBJECTS[attack.delivery.name]
        return attack


_BLOWS: Final[dict[str, Blow]] = {}


def blow_of(title: str, notation: str) -> Blow:
    key = f"{title}: {notation}"
    if key not in _BLOWS:
        if len(_BLOWS) >= BLOWS_KEPT:
            _BLOWS.clear()
        _BLOWS[key] = Blow(title, notation)
    return _BLOWS[key]
