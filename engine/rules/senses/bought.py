"""What the Senses utilities share: naming a sense, and finding it among a character's own (L3365-3367)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.hooks import Rule, RuleError
from engine.combat.kit import Kit, among
from engine.combat.modes import SUBJECTS, TOTAL
from engine.combat.senses import (
    ORDINARY,
    ORDINARY_SENSES,
    SENSE_TYPES,
    USUAL_SENSES,
    Sense,
    ordinary_senses,
)
from engine.combat.sight import Sighting
from engine.core.words import tidy

OTHER_NAMES: Final = {"sight": "vision", "scent": "smell"}
BY_TYPE: Final = dict(zip(SENSE_TYPES, ORDINARY_SENSES, strict=False))  # the ordinary sense of each type
OF_THE_LIVING: Final = ["emotions", "life", "minds", "souls", "thoughts"]
OF_EVERYTHING: Final = ["", "heat", "mass", "motion", "radar", "shapes", "sonar", "vibrations"]


def sense_name(word: str) -> str:
    return OTHER_NAMES.get(tidy(word), tidy(word))


class SenseTrait(Rule):
    """Its brackets name the sense. With none, it is for a Detect that has none, or else for vision."""

    takes_details: ClassVar[bool] = True
    requires: ClassVar[str] = ""  # the name of a utility that the same sense must have
    free_for: ClassVar[tuple[str, ...]] = ()  # the ordinary senses that have it already

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        words = [sense_name(detail) for detail in self.details if not self.is_choice(detail)]
        types = [word for word in words if word in SENSE_TYPES]
        names = [word for word in words if word not in SENSE_TYPES]
        if len(names) > 1 or len(types) > 1:
            known = [each.title() for each in self.choices]
            raise RuleError(
                f"{self.name} is bought for one sense at a time, as in '{self.examples[0]}'", words[-1], known
            )
        self.sense_type = types[0] if types else ""
        self.sense = names[0] if names else BY_TYPE.get(self.sense_type, self.sense_type)

    def is_choice(self, detail: str) -> bool:
        """Whether this word in its brackets is something other than the sense."""
        return tidy(detail.partition("[")[0]) in self.choices

    def sense_among(self, rules: list[Rule]) -> str:
        if self.sense or any(each.sense == "" for each in among(rules, Detect)):
            return self.sense
        return "vision"

    def shares_with(self, rules: list[Rule], name: str) -> bool:
        """Whether its sense has the utility of that name."""
        sense = self.sense_among(rules)
        bought = [each for each in among(rules, SenseTrait) if each.sense_among(rules) == sense]
        free = name in ("Acute", "Ranged") and sense in ("vision", "hearing")
        return free or any(each.name == name for each in bought)

    def faults(self, character: Character) -> list[str]:
        sense = self.sense_among(character.rules)
        if sense not in ORDINARY_SENSES and not self.shares_with(character.rules, Detect.name):
            usual = ", ".join([each.title() for each in ORDINARY_SENSES])
            return [f"{self.name} is for {sense.title()}, which is not one of {usual} or its Detect senses."]
        if sense in self.free_for:
            return [f"{sense.title()} is {self.name} already. Name another, as in '{self.examples[0]}'."]
        if self.requires and not self.shares_with(character.rules, self.requires):
            return [f"{self.name} needs {self.requires} on the same sense."]
        return []

    def found_in(self, kit: Kit) -> Sense | None:
        name = self.sense_among(kit.rules)
        for sense in kit.senses:
            if sense.name == name:
                return sense
        return None

    def equip(self, kit: Kit) -> None:
        if kit.senses is USUAL_SENSES:
            kit.senses = ordinary_senses()
        name = self.sense_among(kit.rules)
        if self.found_in(kit) is None:
            bits = [each.bit() for each in among(kit.rules, Detect) if each.sense == name]
            if bits or name in ORDINARY_SENSES:
                kit.senses.append(Sense(name, bits[0] if bits else ORDINARY_SENSES[name]))
        sense = self.found_in(kit)
        if sense is not None:
            self.improve(sense)

    def improve(self, sense: Sense) -> None:
        """Changes the sense that it was bought for."""


@final
class Detect(SenseTrait):
    id: ClassVar[str] = "sense.detect"
    name: ClassVar[str] = "Detect"
    summary: ClassVar[str] = "A new sense for one thing, which starts out neither Accurate nor Ranged."
    ruling: ClassVar[str] = (
        "Its type is Mental unless the brackets give one. Heat, Mass, Motion, Radar, Shapes, Sonar and "
        "Vibrations find everyone; Emotions, Life, Minds, Souls and Thoughts find all but objects. Any other "
        "word finds those who have it as a tag, or as the descriptor or source of a power. In a task that "
        "mentions what it finds, it is +2 to Perception."
    )
    examples: ClassVar[tuple[str, ...]] = ("Detect (Magic)", "Accurate Ranged Detect (Heat; Visual)")
    cost: ClassVar[int] = 1

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if self.sense in ORDINARY_SENSES:
            raise RuleError("Detect needs the thing that it finds, as in 'Detect (Heat; Visual)'")

    def bit(self) -> int:
        return SENSE_TYPES[self.sense_type or "mental"] & ~ORDINARY

    def finds(self, character: Character) -> bool:
        sought = self.sense
        if sought in OF_EVERYTHING or sought in SENSE_TYPES:
            return True
        if sought in OF_THE_LIVING:
            return "object" not in character.tags
        if sought in character.tags or sought.removesuffix("s") in character.tags:
            return True
        return any(power.whole.subjects & SUBJECTS.get(sought, 0) for power in character.powers)

    def sighting(self, sighting: Sighting) -> None:
        if not self.finds(sighting.subject.character):
            sighting.conceal(0, TOTAL, 0).detects = [self.sense]
