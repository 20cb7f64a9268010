"""Environments that strengthen or weaken some powers (L523, L543)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import NOBODY
from engine.combat.decisions import Roll
from engine.combat.field import Spot
from engine.combat.forms import Attack, Form
from engine.combat.hooks import RuleError
from engine.combat.marks import end, put
from engine.combat.modes import SUBJECTS
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.core.traits import (
    MEASURES,
    NATURAL,
    RANGE,
    SKILLS,
    STATS,
    SUPERNATURAL,
    TENACITY,
)
from engine.rules.environments.environment import ADVANCED, Environment, feels, rescale
from engine.rules.environments.natures import SYNONYMS
from engine.rules.reactions.rolls import NO_TRAIT, trait_rolled
from engine.rules.registry import named

ORIGINS: Final = {"natural": NATURAL, "supernatural": SUPERNATURAL}
TRAITS: Final = STATS + MEASURES + SKILLS
RULING: Final = (
    "Its brackets name the powers, by effect, source, descriptor or nature, and one trait, by default Force. "
    "It changes that in attacks and checks made with the power, or its Range, for a user who is inside. "
    "Tenacity counts in the DC that the power's hits set for recovery. "
    "Any other measure changes outright, for whoever inside has such a power, or a measure of that nature."
)


class Potency(Environment):
    """Its marks on combatants change a measure by their first number."""

    sample: ClassVar[str] = "Magic; Force"
    lingers: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        traits = [word for word in self.words if word in TRAITS]
        self.trait = traits[0] if traits else "force"
        self.powers = [SYNONYMS.get(word, word) for word in self.words if word not in TRAITS]
        known = list(SUBJECTS) + list(ORIGINS) + list(named("effect."))
        for word in self.powers:
            if word not in known:
                raise self.stray(word, known + TRAITS)
        if len(traits) > 1 or not self.powers:
            raise RuleError(f"name the powers and one trait, as in 'Basic {self.name} 12 ({self.sample})'")
        self.add_ons = len(self.powers) - 1
        self.measure = MEASURES.index(self.trait) if self.trait in MEASURES and self.trait != "range" else -1

    def claims(self, word: str) -> bool:
        return SYNONYMS.get(word, word) in SUBJECTS

    def opposes(self, other: Environment) -> bool:
        if isinstance(other, Potency) and other.key == self.contrary and other.trait == self.trait:
            return any(word in other.powers for word in self.powers)
        return False

    def change(self, trait: int, rank: int) -> int:
        raise NotImplementedError

    def _change(self, fight: Fight, zone: Mark, who: Combatant, form: Form, spot: Spot, trait: int) -> int:
        # Basic actions have no nature, and are not powers.
        if form.nature and any(_answers_to(form, word) for word in self.powers):
            rank = self.rank_at(fight, zone, spot, who)
            return self.change(trait, rank) if rank > 0 else 0
        return 0

    def zone_strike(self, zone: Mark, strike: Strike) -> None:
        if self.trait not in ("accuracy", "force", "tenacity"):
            return
        who = strike.attacker
        trait = who.character.stats[STATS.index(self.trait)]
        change = self._change(strike.fight, zone, who, strike.attack, strike.origin, trait)
        if self.trait == "tenacity":
            strike.pressure += change
        elif self.trait == "force":
            strike.force_circumstance += max(0, change)
            strike.force += min(0, change)
        else:
            strike.accuracy_circumstance += max(0, change)
            strike.accuracy += min(0, change)

    def zone_roll(self, zone: Mark, roll: Roll) -> None:
        form = roll.form
        who = roll.roller
        if form is None or isinstance(form, Attack) or self.trait in MEASURES:
            return
        if roll.skill >= 0 and self.trait == SKILLS[roll.skill]:
            trait = who.character.skills[roll.skill]
        elif self.trait in STATS and _uses(roll, STATS.index(self.trait)):
            trait = who.character.stats[STATS.index(self.trait)]
        else:
            return
        change = self._change(roll.fight, zone, who, form, who.spot, trait)
        roll.check.add_circumstance(max(0, change))
        roll.check.modifier += min(0, change)

    def zone_span(
        self, fight: Fight, zone: Mark, actor: Combatant, form: Form, origin: Spot, spot: Spot, feet: float
    ) -> float:
        if self.trait != "range":
            return feet
        return rescale(feet, -self._change(fight, zone, actor, form, origin, actor.character.measures[RANGE]))

    def _draws_on(self, who: Combatant) -> bool:
        nature = who.base.measure_natures[self.measure]
        forms = [power.whole for power in who.base.powers if power.whole.nature]
        return any(
            nature & ORIGINS.get(word, 0) or any(_answers_to(form, word) for form in forms)
            for word in self.powers
        )

    def _shift(self, fight: Fight, who: Combatant) -> int:
        """Of its measure, by the strongest zone of its kind."""
        shift = 0
        for zone in fight.zones:
            rule = zone.rule
            if isinstance(rule, Potency) and rule.key == self.key and rule.measure == self.measure:
                rank = rule.rank_at(fight, zone, who.spot, who)
                if rank > 0 and feels(who) and rule._draws_on(who):
                    change = rule.change(who.base.measures[self.measure], rank)
                    shift = change if abs(change) > abs(shift) else shift
        return shift

    def settle(self, fight: Fight, who: Combatant) -> None:
        if self.measure < 0:
            return
        shift = self._shift(fight, who)
        for mark in who.marks.copy():
            if mark.rule.key == self.key and mark.text == self.trait:
                if mark.first == shift:
                    return
                end(fight, who, mark)
        if shift:
            mark = Mark(self, NOBODY, SCENE_END, shift)
            mark.text = self.trait
            mark.traits = [f"{self.trait.title()} {shift:+} (true)"]
            put(fight, who, mark)

    def mark_label(self, mark: Mark, source: str) -> str:
        if mark.traits is None:
            return Environment.mark_label(self, mark, source)
        return f"{mark.first:+} {mark.text.title()}, from {self.name}"


def _uses(roll: Roll, stat: int) -> bool:
    rolled = trait_rolled(roll)
    return rolled == stat or (rolled == NO_TRAIT and stat != TENACITY)


def _answers_to(form: Form, word: str) -> bool:
    return (
        form.subjects & SUBJECTS.get(word, 0) != 0
        or form.nature & ORIGINS.get(word, 0) != 0
        or form.effect.name.lower() == word
    )


@final
class EnhanceEffect(Potency):
    id: ClassVar[str] = "environment.enhance-effect"
    name: ClassVar[str] = "Enhance Effect"
    summary: ClassVar[str] = "Some powers get +2 to one trait, or +5 if Advanced, but not past its rank."
    ruling: ClassVar[str] = RULING
    boon: ClassVar[bool] = True
    contrary: ClassVar[str] = "environment.suppress-effect"

    def change(self, trait: int, rank: int) -> int:
        return max(0, min(5 if self.level == ADVANCED else 2, rank - trait))


@final
class SuppressEffect(Potency):
    id: ClassVar[str] = "environment.suppress-effect"
    name: ClassVar[str] = "Suppress Effect"
    summary: ClassVar[str] = (
        "Some powers take -2 to a trait below its rank. Advanced: -5, or -2 below twice its rank."
    )
    ruling: ClassVar[str] = RULING
    contrary: ClassVar[str] = "environment.enhance-effect"

    def change(self, trait: int, rank: int) -> int:
        if self.level != ADVANCED:
            return -2 if trait < rank else 0
        return -5 if trait < rank else -2 if trait < 2 * rank else 0
