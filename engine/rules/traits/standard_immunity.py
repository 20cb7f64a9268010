"""Standard Immunity (L3191-3261)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import lift
from engine.combat.character import Character
from engine.combat.conditions import ROUND, SCENE, Cause, Condition
from engine.combat.hooks import TOTAL_WARD, Rule, RuleError
from engine.combat.kit import among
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
from engine.core.ranks import MUNDANE, rank_against
from engine.core.traits import DEFENSE
from engine.core.words import tidy
from engine.rules.containers.arrays import ArraySlot
from engine.rules.durations import shorten
from engine.rules.traits.changing_immunity import AdaptiveImmunity, Changing, VariableImmunity
from engine.rules.traits.immunity_awards import LESSENED, Warding, hindered

STRENGTHS: Final = ["minor", "major", "total"]
TYPES: Final = ["defense", "resistance", "recovery"]
NATURES: Final = ["normal", "object", "insubstantial", "innate", "mundane"]
CHANGES: Final = ["adaptive", "variable"]
SURCHARGES: Final = {"scarce": 4, "dominant": 8}  # in ranks, on a source (L3249)
FORESTALLED: Final = 9  # as Cause.incurable: it came before any immunity to it did (L3229)
VP_BY_RANK: Final = [1, 1, 1, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100]
# The type and subjects that these two natures are confined to.
CONFINED: Final = {
    "object": "resistance material mental mystical positional physiological tactical transformative",
    "insubstantial": "defense energy material physical physiological positional transformative contact flash",
}


@final
class StandardImmunity(Warding):
    id: ClassVar[str] = "immunity.standard-immunity"
    name: ClassVar[str] = "Standard Immunity"
    examples: ClassVar[tuple[str, ...]] = (
        "Standard Immunity (Major Resistance; Energy)",
        "Standard Immunity (Total Defense; Fire)",
        "Standard Immunity (Major Recovery; Physical)",
        "Standard Immunity (Major Defense; Mental; Adaptive)",
        "Standard Immunity (Total Resistance; Energy; Variable)",
        "Standard Immunity (Total Recovery; Physical; Mundane)",
    )
    summary: ClassVar[str] = "+2, +5 or total protection from one kind of attack, or recovery from it."
    ruling: ClassVar[str] = (
        "A source is Scarce (+4 ranks) in a setting with few, and Dominant (+8) if most powers also come "
        "from it. A hero earns 10 Hero Points in a round when a foe's immunity lessens an attack, heals its "
        "conditions or leaves only the basic attack, and 20 when it stops the attack, or every attack that "
        "they have. Repeating a useless attack when another would work earns nothing. These are paid after "
        "the scene, 40 at most, besides the award for ending a fight hurt. What has no attacker is Mundane."
    )
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        words = " ".join(self.details).lower().replace("/", " ").replace(" and ", " ").split()
        named = list(SUBJECTS) + list(DESCRIPTOR_GROUPS)
        known = STRENGTHS + TYPES + NATURES + CHANGES + list(SURCHARGES) + named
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
        self.changes = [word for word in CHANGES if word in words]
        self.surcharge = max([0] + [SURCHARGES[word] for word in words if word in SURCHARGES])
        if self.surcharge and self.subject not in SOURCES:
            raise RuleError("only a source can be Scarce or Dominant, as in 'Total Defense; Magic; Dominant'")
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
        changes = "".join([f" It is {word.title()}." for word in self.changes])
        return f"{self.name}: {', and '.join(effects)} {against}.{changes}"

    def faults(self, character: Character) -> list[str]:
        if self.innate and not character.troubles and "object" not in character.tags:
            return [f"An Innate immunity to {self.subject.title()} needs a complication that explains it."]
        return []

    def guarded(self) -> list[str]:
        return [self.subject]

    def guarded_bits(self) -> int:
        return self.subjects

    def adapt(self, character: Character) -> None:
        if not among(character.rules, Overcome):
            character.rules.append(Overcome())
        for word in self.changes:
            change: Changing = AdaptiveImmunity() if word == "adaptive" else VariableImmunity()
            peers = [
                rule for rule in among(character.rules, StandardImmunity) if rule.details == self.details
            ]
            self.subject = change.fit(
                self, f"{' '.join(self.details)} {peers.index(self)}", self._kin(), character
            )
            self.subjects = subjects(DESCRIPTOR_GROUPS.get(self.subject, [self.subject]))
            change.strength = self.strength

    def _kin(self) -> list[str]:
        """The subjects of the same type that its nature allows, its own first."""
        kinds = [list(DELIVERIES), ATTACK_MODES, SOURCES, DESCRIPTORS, list(DESCRIPTOR_GROUPS)]
        same = next(kind for kind in kinds if self.subject in kind)
        allowed = CONFINED[self.beaten_by].split() if self.beaten_by else same
        return [self.subject] + [each for each in same if each in allowed and each != self.subject]

    def precedence(self) -> int:
        return self.strength

    def price(self, bought: list[Rule]) -> int:
        earlier = [rule for rule in bought if isinstance(rule, StandardImmunity) and rule.slot == self.slot]
        others = {
            subject
            for rule in among(bought, Warding)
            for subject in rule.guarded()
            if rule.slot == self.slot and subject != self.subject
        }
        rank = (
            3 * self.strength
            - 2
            + [0, 0, 2, 3][len(self.types)]
            - 3 * self.threshold
            + (3 if self.innate else 0)
            + 3 * len(self.changes)
            + self.surcharge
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

    def mends(self, subjects: int) -> int:
        return self.strength if self.recovers and subjects & self.subjects != 0 else 0

    def granted(self, fight: Fight, owner: Combatant) -> None:
        """A Recovery immunity that is gained in play is no help against what came before."""
        had = 0
        for rule in among(owner.base.rules, StandardImmunity):
            had |= rule.subjects if rule.recovers else 0
        newest = owner.marks[-1].traits or []
        if self.recovers and self.subjects & ~had and any(self.subject in tidy(text) for text in newest):
            owner.set_conditions([_forestalled(held, self.subjects, had) for held in owner.health.conditions])

    def _potency(self, fight: Fight, owner: Combatant, cause: Cause) -> int:
        """Its strength as a Recovery immunity, against conditions with this cause."""
        if cause.subjects & self.subjects == 0 or cause.final or cause.incurable >= FORESTALLED:
            return 0
        rank = MUNDANE if cause.source < 0 else fight.combatants[cause.source].rank
        if (
            self.threshold
            and rank_against(owner.rank, rank) - rank_against(rank, owner.rank) < self.threshold
        ):
            return 0
        return self.strength - (0 if self.innate else cause.incurable)

    def _within(self, fight: Fight, owner: Combatant, strength: int) -> list[Condition]:
        return [
            each for each in owner.health.conditions if self._potency(fight, owner, each.cause) >= strength
        ]

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        Warding.turn_ends(self, fight, owner)
        if not self.recovers:
            return
        for held in self._within(fight, owner, 1):
            if held.cause.source >= 0 and not owner.seat.is_player:
                hindered(fight, fight.combatants[held.cause.source], LESSENED)
        lift(fight, owner, self._within(fight, owner, TOTAL))
        minor, major = self._within(fight, owner, 1), self._within(fight, owner, 2)
        # Incurable may leave it Major against some conditions and Minor against others.
        for points, group in [(10, major)] if major == minor else [(5, minor), (5, major)]:
            if group:
                spend(fight, owner, points, SCENE, [held.cause for held in group])
        for held in self._within(fight, owner, 2):
            if held.cause.duration > ROUND and not held.cause.shortened:
                shorten(fight, owner, held, True)


@final
class Overcome(Rule):
    """Pays a hero who ends a fight hurt in spite of their immunities, even if those were stripped away."""

    def describe(self) -> str:
        return ""

    def scene_ends(self, fight: Fight, owner: Combatant) -> None:
        if not owner.seat.is_player or not fight.foes(owner):
            return
        rules = owner.base.rules
        arrayed = 0
        for slot in among(rules, ArraySlot):
            arrayed |= slot.bit
        value = 0
        bought: list[Rule] = []
        for rule in sorted(among(rules, StandardImmunity), key=lambda each: -each.strength):
            if not rule.slot & arrayed and not rule.changes:
                value += rule.price(bought)
                bought.append(rule)
        tier = max([0] + [held.kind.tier for held in owner.health.conditions if held.cause.by_attack])
        owner.seat.purse.owed += value // 5 * tier


def _forestalled(held: Condition, gained: int, had: int) -> Condition:
    if held.cause.subjects & gained == 0 or held.cause.subjects & had:
        return held
    cause = held.cause.lasting(held.cause.duration)
    cause.incurable = FORESTALLED
    return Condition(held.kind, cause, held.count, held.progress)
