"""The effects that only lend extras to talking, thinking and noticing (L2384, L2444, L2522)."""

from typing import ClassVar, final

from engine.combat.forms import Effect
from engine.combat.hooks import RuleError


class Lending(Effect):
    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if self.details:
            word = self.details[0].partition(" [")[0]
            raise RuleError(f"'{word}' is not an extra, a flaw or a limit, as in '{self.examples[0]}'", word)


@final
class Commune(Lending):
    id: ClassVar[str] = "effect.commune"
    name: ClassVar[str] = "Commune"
    summary: ClassVar[str] = "Lends its extras to speech and the interaction skills."
    ruling: ClassVar[str] = (
        "It joins every Deception, Intimidation and Persuasion check outside a fight, unasked. Continual, "
        "Effortless, Fast, Immediate, Increased Range, Reliable, Capped and One-Shot are played, and an area "
        "is a bonus degree in a search or with a crowd. It does nothing in a fight."
    )
    examples: ClassVar[tuple[str, ...]] = ("Commune (Astronomical 2)",)


@final
class Discern(Lending):
    id: ClassVar[str] = "effect.discern"
    name: ClassVar[str] = "Discern"
    summary: ClassVar[str] = "Lends its extras to research, recall and deduction."
    ruling: ClassVar[str] = (
        "It joins every Investigation check outside a fight, and Expertise for knowing things, unasked. "
        "Continual, Effortless, Fast, Immediate, Increased Range, Reliable, Capped and One-Shot are played, "
        "and an area is a bonus degree in a search or with a crowd. It does nothing in a fight."
    )
    examples: ClassVar[tuple[str, ...]] = ("Discern (Fast)",)


@final
class Perceive(Lending):
    id: ClassVar[str] = "effect.perceive"
    name: ClassVar[str] = "Perceive"
    summary: ClassVar[str] = "Lends its extras to watching, searching and reading people."
    ruling: ClassVar[str] = (
        "It joins every Insight and Perception check outside a fight, unasked. Continual, Effortless, Fast, "
        "Immediate, Increased Range, Reliable, Capped and One-Shot are played, and an area is a bonus degree "
        "in a search or with a crowd. It does nothing in a fight."
    )
    examples: ClassVar[tuple[str, ...]] = ("Perceive (Dimensional)",)
