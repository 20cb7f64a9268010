"""The Removable limit (L2949-2961)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import (
    DAZING,
    IMMOBILIZED,
    IMPAIRMENT,
    NO_TREE,
    SUPPRESSION,
    WEAKENING,
    Condition,
    Kind,
)
from engine.combat.forms import Attack
from engine.combat.hooks import Rule, RuleError
from engine.combat.kit import among
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.core.words import tidy
from engine.rules.containers.reading import condition_named
from engine.rules.gear.bodies import body_of
from engine.rules.gear.devices import hinder, make_device
from engine.rules.gear.fittings import Summonable
from engine.rules.gear.homes import DEVICE, TERRAINS, VEHICLE, Gear, ranks_among
from engine.rules.gear.options import Conditioned, Vehicular
from engine.rules.notation.terms import Term, only_term
from engine.rules.traits.boosts import Boost

EXAMPLE: Final = "Removable (Attack 2, Disarm, Take Away, Condition [Prone])"
OPTIONS: Final = ["Attack", "Condition", "Disarm", "Vehicle", "Take Away"]
MOST_FRAILTY: Final = 4
WIDEST_TRADE: Final = 5
LOWERED_BY: Final = {
    "resistance": "Bruised",
    "defense": "Tagged",
    "force": "Dampened",
    "accuracy": "Disrupted",
    "tenacity": "Hesitant",
    "quickness": "Slowed",
    "range": "Shortened",
    "scope": "Muffled",
    "speed": "Hindered",
    "strength": "Sapped",
}
AFFLICTED: Final = "condition"


@final
class Presence(Rule):
    """In a build that has the object, it adapts. It rides on the object's attacks, to tell them so."""

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.here = False

    def describe(self) -> str:
        return ""

    def adapt(self, character: Character) -> None:
        self.here = True

    def arm(self, attack: Attack, character: Character) -> None:
        attack.absent = attack.absent or not self.here


@final
class Removable(Gear):
    id: ClassVar[str] = "limit.removable"
    name: ClassVar[str] = "Removable"
    summary: ClassVar[str] = (
        "The traits are a device or a vehicle, and can be lost. Add up its options: Attack 1-4, Condition "
        "1-2, Disarm 1, Vehicle 3 and Take Away 0."
    )
    ruling: ClassVar[str] = "With no options it is a device that nothing can part you from."
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Removable [Attack, Disarm, Take Away])",
        "Force +2 (Removable [Attack 3, Disarm])",
        "Flight (Removable [Condition [Dazed]])",
    )
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.condition: Kind | None = None
        self.presence = Presence()
        if ranks != 1:
            raise RuleError(f"Removable takes its value from its options, as in '{EXAMPLE}'")
        seen: list[str] = []
        for detail in self.details:
            term = only_term(detail)
            word = tidy(term.name).replace("vehicles", "vehicle")
            if word in seen:
                raise RuleError(f"Removable has {word.title()} twice")
            seen.append(word)
            self._read(word, term)

    def _read(self, word: str, term: Term) -> None:
        inner = [tidy(each.name) for each in term.details]
        bare = term.ranks is None and not inner
        if word == "attack":
            self._read_attack(term)
        elif word == "condition" and term.ranks is None and len(inner) == 1:
            self.condition = condition_named(inner[0])
            if self.condition.tier > 2:
                raise RuleError(f"Removable takes a condition of tier 0, 1 or 2, as in '{EXAMPLE}'")
        elif word == "vehicle" and term.ranks is None and len(inner) <= 1:
            self.home = VEHICLE
            self.terrain = inner[0].replace("tunneling", "tunnelling") if inner else ""
            if inner and self.terrain not in TERRAINS:
                raise RuleError(
                    f"'{inner[0]}' is not a kind of vehicle, as in 'Vehicle [Air]'", inner[0], TERRAINS
                )
        elif word == "disarm" and bare:
            self.held = True
        elif word == "take away" and bare:
            self.seizable = True
        else:
            raise RuleError(
                f"'{term.written()}' is not an option of Removable, as in '{EXAMPLE}'", word, OPTIONS
            )

    def _read_attack(self, term: Term) -> None:
        self.frailty = 1 if term.ranks is None else term.ranks
        if not 1 <= self.frailty <= MOST_FRAILTY:
            raise RuleError(f"Removable's Attack is worth from 1 to {MOST_FRAILTY}, as in '{EXAMPLE}'")
        for each in term.details:
            points = each.ranks or 0
            most = WIDEST_TRADE * self.frailty
            if (
                len(term.details) > 1
                or tidy(each.name) not in ("defense", "resistance")
                or not 0 < points <= most
            ):
                raise RuleError(
                    "an object trades one stat up as far as PL + 5, as in 'Attack [Resistance +3]'"
                )
            self.trade = points if tidy(each.name) == "resistance" else -points

    def price(self, bought: list[Rule]) -> int:
        value = self.frailty + (1 if self.held else 0)
        if self.home == VEHICLE:
            value += 2 if ranks_among(bought, "feature.portable") else 3
        kind = self.condition
        if kind is not None:
            value += (1 if kind.tier == 2 else 2) - (1 if _weakens(kind, bought) else 0)
        return value

    def faults(self, character: Character) -> list[str]:
        found = Gear.faults(self, character)
        title = self.upgrade.title
        if self.home == VEHICLE:
            if not self.frailty or not (self.seizable or self.ranks_of(Summonable.id)):
                found.append(f"{title} is a vehicle, so it needs Removable (Attack, Take Away, Vehicle).")
            if (
                self.held
                or self.trade
                or any(each.trait == "defense" for each in among(self.upgrade.holds, Boost))
            ):
                found.append(f"{title} is a vehicle, so it cannot be disarmed, or buy or trade Defense.")
        if self.condition is not None and _precludes(self.condition, self.upgrade.holds):
            found.append(f"{self.condition.name} would rule out {title} anyway, so it is no limit.")
        return found

    def brings(self) -> list[Rule]:
        # Whatever is in an array is only a free action away, so it always counts.
        return [self.presence] if self.upgrade.has_powers and not self.upgrade.within else []

    def riders(self) -> list[Rule]:
        return self.brings()

    def manual(self, character: Character) -> bool:
        return self.home == VEHICLE

    def allows(self, owner: Combatant) -> bool:
        """A vehicle's traits are lent to its driver, even if that is its owner."""
        return self.home != VEHICLE and self.recall(owner) == 0 and self.recall(owner, AFFLICTED) == 0

    def wakes(self, fight: Fight, owner: Combatant) -> None:
        losable = self.frailty > 0 or self.held or self.seizable or self.ranks_of(Summonable.id) > 0
        if self.home == DEVICE and losable and body_of(fight, owner, self) is None:
            make_device(fight, owner, self)
        self.changed(fight, owner, [])

    def changed(self, fight: Fight, owner: Combatant, before: list[Condition]) -> None:
        kind = self.condition
        if kind is not None and fight.plays(Conditioned.id):
            self.remember(fight, owner, 1 if _has(owner, kind) else 0, AFFLICTED)

    def attacking(self, strike: Strike) -> None:
        body = body_of(strike.fight, strike.attacker, self)
        if body is not None and body.health.worst_tier and self.upgrade.provides(strike.attack):
            hinder(body, strike)

    def can_drive(self, fight: Fight) -> bool:
        return self.home == VEHICLE and fight.plays(Vehicular.id)


def _has(who: Combatant, kind: Kind) -> bool:
    if kind.stacks:
        return who.health.stacks[kind.index] > 0
    status = who.health.status
    return status.has(kind) if kind.tree == NO_TREE else status.tier_of(kind) >= kind.tier


def _weakens(kind: Kind, holds: list[Rule]) -> bool:
    for rule in holds:
        if isinstance(rule, Boost) and LOWERED_BY.get(rule.trait) == kind.name:
            return True
        if rule.key.startswith("effect.") and kind.tree in (WEAKENING, SUPPRESSION):
            return True
        if rule.key == "effect.attack" and (
            kind.tree == IMPAIRMENT or kind.name in ("Dampened", "Disrupted")
        ):
            return True
    return False


def _precludes(kind: Kind, holds: list[Rule]) -> bool:
    if kind is IMMOBILIZED:
        return len(holds) > 0 and all(rule.key.startswith("movement.") for rule in holds)
    staggered = kind.tree == DAZING and kind.tier == 2
    return staggered and len(holds) > 0 and all(rule.key == "effect.attack" for rule in holds)
