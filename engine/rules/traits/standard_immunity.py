"""Standard Immunity (L3191-3253)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import lift
from engine.combat.conditions import ROUND, SCENE
from engine.combat.hooks import TOTAL_WARD, Rule, RuleError
from engine.combat.modes import (
    ATTACK_MODES,
    DELIVERIES,
    DESCRIPTOR_GROUPS,
    DESCRIPTORS,
    SOURCES,
    SUBJECTS,
    TOTAL,
    step,
    subjects,
)
from engine.combat.recovery import spend
from engine.combat.state import Combatant, Fight
from engine.core.traits import DEFENSE
from engine.rules.durations import shorten

STRENGTHS: Final = ["minor", "major", "total"]
TYPES: Final = ["defense", "resistance", "recovery"]
NATURES: Final = ["normal", "object", "insubstantial", "innate", "mundane"]
VP_BY_RANK: Final = [1, 1, 1, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100]
# The type and subjects that these two natures are confined to.
CONFINED: Final = {
    "object": "resistance material mental mystical positional physiological tactical transformative",
    "insubstantial": "defense energy material physical physiological positional transformative contact flash",
}


@final
class StandardImmunity(Rule):
    id: ClassVar[str] = "immunity.standard-immunity"
    name: ClassVar[str] = "Standard Immunity"
    examples: ClassVar[tuple[str, ...]] = (
        "Standard Immunity (Major Resistance; Energy)",
        "Standard Immunity (Total Defense; Fire)",
        "Standard Immunity (Major Recovery; Physical)",
    )
    summary: ClassVar[str] = "+2, +5 or total protection from one kind of attack, or recovery from it."
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        words = " ".join(self.details).lower().replace("/", " ").replace(" and ", " ").split()
        named = list(SUBJECTS) + list(DESCRIPTOR_GROUPS)
        known = STRENGTHS + TYPES + NATURES + named
        for word in words:
            if word not in known and not (word in ("1", "2", "3") and "mundane" in words):
                raise RuleError(f"'{word}' is not part of an immunity", word, known)
        strengths = [word for word in words if word in STRENGTHS]
        chosen = [word for word in words if word in named]
        self.types = [word for word in TYPES if word in words]
        if len([word for word in words if word in NATURES]) > 1:
            raise RuleError(f"an immunity has one nature, out of: {', '.join(NATURES)}")
        if len(strengths) != 1 or len(chosen) != 1 or not self.types:
            raise RuleError(
                "an immunity needs one strength, a type and one subject, "
                "as in 'Standard Immunity (Major Resistance; Energy)'"
            )
        self.strength = STRENGTHS.index(strengths[0]) + 1
        self.subject = chosen[0]
        self.subjects = subjects(DESCRIPTOR_GROUPS.get(self.subject, chosen))
        self.innate = "innate" in words
        self.beaten_by = next((word for word in words if word in CONFINED), "")
        self.guards_defense = "defense" in words
        self.guards_resistance = "resistance" in words
        self.recovers = "recovery" in words
        # How many character ranks below the owner an attacker must be for it to apply.
        self.threshold = (
            max([1] + [int(word) for word in words if word.isdigit()]) if "mundane" in words else 0
        )
        if self.threshold and self.recovers:
            raise RuleError("Solo Supers does not play Mundane Recovery immunities")
        for nature, allowed in CONFINED.items():
            if nature in words and not set(self.types + chosen) <= set(allowed.split()):
                kind, *modes = allowed.split()
                raise RuleError(
                    f"an {nature} immunity must be a {kind} immunity, to one of: {', '.join(modes)}"
                )

    def describe(self) -> str:
        against = f"against {self.subject.title()} attacks"
        if self.threshold:
            against += f" from {self.threshold} or more ranks below"
        guards = " and ".join([kind.title() for kind in self.types if kind != "recovery"])
        effects = (
            [f"+{step(self.strength)} {guards}" if self.strength < TOTAL else "immune"] if guards else []
        )
        if self.recovers:
            effects.append(
                "full recovery each turn"
                if self.strength == TOTAL
                else f"{5 * self.strength} Recovery Points a turn"
            )
        return f"{self.name}: {', and '.join(effects)} {against}."

    def precedence(self) -> int:
        return self.strength

    def price(self, bought: list[Rule]) -> int:
        earlier = [rule for rule in bought if isinstance(rule, StandardImmunity) and rule.slot == self.slot]
        others = {rule.subject for rule in earlier if rule.subject != self.subject}
        rank = (
            3 * self.strength
            - 2
            + [0, 0, 2, 3][len(self.types)]
            - 3 * self.threshold
            + (3 if self.innate else 0)
        )
        if self.subject in DELIVERIES:
            rank += 9 + 2 * max(0, len(others & set(DELIVERIES)) - 1)
        elif self.subject in ATTACK_MODES:
            rank += 6 + 2 * max(0, (len(others & set(ATTACK_MODES)) - 2) // 2)
        elif self.subject in SOURCES:
            rank += 5
        elif self.subject not in DESCRIPTORS:
            rank += 3
        elif any(self.subject in group and others & set(group) for group in DESCRIPTOR_GROUPS.values()):
            rank -= 6
        if any(rule.subject == self.subject and rule.strength >= self.strength for rule in earlier):
            rank -= 3
        if rank >= len(VP_BY_RANK):
            raise RuleError(f"this immunity comes to rank {rank}, and the rules price none above rank 20")
        return VP_BY_RANK[max(0, rank)]

    def ward(self, stat: int, subjects: int, ranks_above: int, pierces: dict[str, int]) -> int:
        if not (self.guards_defense if stat == DEFENSE else self.guards_resistance):
            return 0
        if subjects & self.subjects == 0 or (self.threshold > 0 and ranks_above < self.threshold):
            return 0
        strength = self.strength
        if pierces and not self.innate:
            strength -= pierces.get(self.beaten_by or ("defense" if stat == DEFENSE else "resistance"), 0)
        return TOTAL_WARD if strength == TOTAL else step(strength)

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        if not self.recovers:
            return
        if self.strength == TOTAL:
            lift(
                fight,
                owner,
                [held for held in owner.health.conditions if held.cause.subjects & self.subjects],
            )
            return
        causes = [held.cause for held in owner.health.conditions if held.cause.subjects & self.subjects]
        spend(fight, owner, 5 * self.strength, SCENE, causes)
        if self.strength == 2:
            for held in owner.health.conditions:
                if (
                    held.cause.subjects & self.subjects
                    and held.cause.duration > ROUND
                    and not held.cause.shortened
                ):
                    shorten(fight, owner, held, True)
