"""Lethal and Nonlethal Immunity (L3181, L3189)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.hooks import TOTAL_WARD, Rule, RuleError
from engine.combat.kit import among
from engine.combat.modes import DESCRIPTOR_GROUPS, SUBJECTS
from engine.combat.strike import Strike
from engine.core.traits import RESISTANCE
from engine.core.words import tidy
from engine.rules.containers.reading import pick
from engine.rules.traits.changing_immunity import bits_of
from engine.rules.traits.immunity_awards import Warding

BANE_AWARD: Final = 20
FACED: Final = "faced its bane"  # a note
STRENGTHS: Final = ["minor", "major", "total"]
WARDS: Final = [2, 5, TOTAL_WARD]
PRICES: Final = [2, 5, 10]


@final
class LethalImmunity(Rule):
    id: ClassVar[str] = "immunity.lethal-immunity"
    name: ClassVar[str] = "Lethal Immunity"
    summary: ClassVar[str] = (
        "Only your bane can kill you, but it is always lethal and passes your immunities."
    )
    ruling: ClassVar[str] = (
        "The bane in its brackets is the complication that it requires: a descriptor, a group of them, a "
        "source, an attack mode or a delivery. A hero attacked with it earns 20 Hero Points after the scene."
    )
    examples: ClassVar[tuple[str, ...]] = ("Lethal Immunity (Fire)", "Lethal Immunity (Mystical)")
    cost: ClassVar[int] = 5
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        known = list(SUBJECTS) + list(DESCRIPTOR_GROUPS)
        word = tidy(", ".join(self.details))
        if word not in known:
            message = "name the one kind of attack that can still kill, as in 'Lethal Immunity (Fire)'"
            raise RuleError(message, word, [each.title() for each in known])
        self.bane = bits_of(word)

    def defending(self, strike: Strike) -> None:
        strike.shielded = not is_bane(strike)
        if not strike.shielded:
            strike.lethal = True
            strike.forced = True
            for rule in strike.target.kit.find(Warding):
                strike.subjects &= ~rule.guarded_bits()

    def targeted(self, strike: Strike) -> None:
        owner = strike.target
        if is_bane(strike) and owner.seat.is_player and strike.attacker.side != owner.side:
            if FACED not in owner.notes:
                owner.notes[FACED] = 1
                owner.seat.purse.owed += BANE_AWARD

    def hit(self, strike: Strike) -> None:
        """It may have stepped in front of an attack that was not lethal."""
        strike.lethal = strike.lethal or is_bane(strike)


def is_bane(strike: Strike) -> bool:
    return any(rule.bane & strike.attack.subjects for rule in strike.target.kit.find(LethalImmunity))


@final
class NonlethalImmunity(Rule):
    id: ClassVar[str] = "immunity.nonlethal-immunity"
    name: ClassVar[str] = "Nonlethal Immunity"
    summary: ClassVar[str] = (
        "+2 or +5 Resistance, or immunity, against nonlethal attacks; but anyone may strike you to kill."
    )
    ruling: ClassVar[str] = (
        "Write Minor, Major or Total, for 2, 5 or 10 VP. Only an NPC who kills will do so."
    )
    examples: ClassVar[tuple[str, ...]] = ("Nonlethal Immunity (Major)", "Nonlethal Immunity (Total)")
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.strength = pick(self, STRENGTHS, 0)

    def price(self, bought: list[Rule]) -> int:
        return PRICES[self.strength]

    def faults(self, character: Character) -> list[str]:
        both = len(among(character.rules, LethalImmunity)) > 0
        return ["Nobody may have both Lethal and Nonlethal Immunity."] if both else []

    def defending(self, strike: Strike) -> None:
        strike.fair_game = True
        attacker = strike.attacker
        would_kill = attacker.character.kills and attacker.side != strike.target.side
        self._harden(strike, strike.is_lethal() or (would_kill and not strike.shielded))

    def targeted(self, strike: Strike) -> None:
        self._harden(strike, strike.is_lethal())

    def hit(self, strike: Strike) -> None:
        self._harden(strike, strike.is_lethal())

    def _harden(self, strike: Strike, lethal: bool) -> None:
        """The numbers go by a guess, until the attacker has said whether it means to kill."""
        ward = 0 if lethal else max(strike.hardened, WARDS[self.strength])
        if ward == TOTAL_WARD:
            strike.immune = True
        elif strike.hardened == TOTAL_WARD:
            above = strike.target_rank - strike.attacker_rank
            others = strike.target.kit.ward(RESISTANCE, strike.subjects, above, strike.attack.pierces)
            strike.immune = others == TOTAL_WARD
        else:
            strike.resistance_circumstance += ward - strike.hardened
        strike.hardened = ward
