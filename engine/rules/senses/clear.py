"""Clear and True senses, which see through concealment (L3380-3396, L3445)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import NOBODY
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import SUBJECTS
from engine.combat.senses import VEIL_TYPES, Veil
from engine.combat.sight import Sighting
from engine.combat.state import Combatant, Fight
from engine.core.traits import DECEPTION, PERCEPTION
from engine.core.words import tidy
from engine.rules.senses.bought import SenseTrait
from engine.rules.skills.edges import SCANNED, degrees_of_edge

ILLUSORY: Final = "illusion"  # the name of a veil that is one


@final
class Clear(SenseTrait):
    id: ClassVar[str] = "sense.clear"
    name: ClassVar[str] = "Clear"
    summary: ClassVar[str] = "The sense ignores a type of concealment per rank, or one cause of it for 1 VP."
    ruling: ClassVar[str] = (
        "A foe's power still works until you have a Perception edge over that foe, or beat it with a Scan. "
        "Your own side's powers never do. A narrowed rank names an environment, a power or a descriptor."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Clear (Vision; Medium)",
        "Clear 5 (Vision)",
        "Clear (Vision; Cloaking, Overlap [Fog])",
    )
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    choices: ClassVar[tuple[str, ...]] = ("blending", "cloaking", "distracting", "medium", "overlap", "all")

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.whole: list[str] = []
        self.narrowed: list[tuple[str, str]] = []  # a type, and one cause of it
        for detail in self.details:
            if self.is_choice(detail):
                self._read(tidy(detail.partition("[")[0]), detail.partition("[")[2].rstrip("] "))
        if ranks == len(VEIL_TYPES) and not self.whole and not self.narrowed:
            self.whole = list(VEIL_TYPES)
        named = len(self.whole) + len(self.narrowed)
        if named == 0 or ranks not in (1, named):
            raise RuleError(
                "Clear needs a type for each rank (Blending, Cloaking, Distracting, Medium or Overlap), "
                f"as in '{self.examples[0]}'",
                self.sense,
                [each.title() for each in VEIL_TYPES],
            )

    def _read(self, kind: str, causes: str) -> None:
        for each in list(VEIL_TYPES) if kind == "all" else [kind]:
            if causes:
                self.narrowed += [(each, tidy(cause)) for cause in causes.split(",")]
            elif each not in self.whole:
                self.whole.append(each)

    def price(self, bought: list[Rule]) -> int:
        return self.cost * len(self.whole) + len(self.narrowed)

    def answers(self, fight: Fight, veil: Veil) -> bool:
        """Whether the veil is of a sort that it was bought for."""
        for kind in self.whole:
            if veil.kind == VEIL_TYPES[kind] and fight.plays(f"option.clear-{kind}"):
                return True
        for kind, cause in self.narrowed:
            if veil.kind == VEIL_TYPES[kind] and fight.plays(f"option.clear-{kind}"):
                if cause in veil.name or veil.subjects & SUBJECTS.get(cause, 0):
                    return True
        return False

    def sighting(self, sighting: Sighting) -> None:
        sense = self.found_in(sighting.observer.kit) if sighting.veils else None
        if sense is not None:
            for veil in sighting.veils:
                if self.answers(sighting.fight, veil) and _outdoes(sighting.fight, sighting.observer, veil):
                    veil.yield_to(sense)

    def thwarted_by(self, sighting: Sighting) -> list[int]:
        """Those whose powers it has yet to overcome, by index."""
        sense = self.found_in(sighting.observer.kit)
        return [
            veil.source
            for veil in sighting.veils
            if sense is not None and veil.hinders(sense) and self.answers(sighting.fight, veil)
        ]


def _outdoes(fight: Fight, observer: Combatant, veil: Veil) -> bool:
    if veil.source == NOBODY:
        return True
    user = fight.combatants[veil.source]
    if user.side == observer.side or degrees_of_edge(fight, observer, user, PERCEPTION) > 0:
        return True
    scan = observer.mark_of(SCANNED)
    return scan is not None and scan.numbers is not None and user.index in scan.numbers


class Impediment(Rule):
    """One type of concealment that a Clear sense can be bought for."""

    cost: ClassVar[int] = 2


@final
class Blending(Impediment):
    id: ClassVar[str] = "option.clear-blending"
    name: ClassVar[str] = "Blending"
    summary: ClassVar[str] = "A Clear sense is not fooled by camouflage or crowds."


@final
class Cloaking(Impediment):
    id: ClassVar[str] = "option.clear-cloaking"
    name: ClassVar[str] = "Cloaking"
    summary: ClassVar[str] = "A Clear sense picks up the invisible and the silenced."


@final
class Distracting(Impediment):
    id: ClassVar[str] = "option.clear-distracting"
    name: ClassVar[str] = "Distracting"
    summary: ClassVar[str] = "A Clear sense cannot be made to overlook someone."


@final
class Medium(Impediment):
    id: ClassVar[str] = "option.clear-medium"
    name: ClassVar[str] = "Medium"
    summary: ClassVar[str] = "A Clear sense works in darkness, or whatever else starves it."


@final
class Overlap(Impediment):
    id: ClassVar[str] = "option.clear-overlap"
    name: ClassVar[str] = "Overlap"
    summary: ClassVar[str] = "A Clear sense works through fog, glare and din."


@final
class TrueSense(SenseTrait):
    id: ClassVar[str] = "sense.true"
    name: ClassVar[str] = "True"
    summary: ClassVar[str] = "The sense ignores illusions, unless their maker has a Deception edge over you."
    ruling: ClassVar[str] = (
        "In a task tagged 'illusion' or 'disguise', your Insight or Perception is sufficient, and no "
        "Disguise works on you. Lies are not played."
    )
    examples: ClassVar[tuple[str, ...]] = ("True (Vision)",)
    cost: ClassVar[int] = 5

    def sighting(self, sighting: Sighting) -> None:
        fight = sighting.fight
        sense = self.found_in(sighting.observer.kit) if sighting.veils else None
        for veil in sighting.veils:
            if sense is not None and veil.name.startswith(ILLUSORY) and veil.source != NOBODY:
                if degrees_of_edge(fight, fight.combatants[veil.source], sighting.observer, DECEPTION) == 0:
                    veil.yield_to(sense)
