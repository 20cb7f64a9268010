"""The features that change a character's build, and how far it moves and how much it carries."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.hooks import Rule

RANKS_PER_SIZE: Final = 4


class Physique(Rule):
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0


@final
class Growth(Physique):
    id: ClassVar[str] = "feature.growth"
    name: ClassVar[str] = "Growth"
    summary: ClassVar[str] = "+1 Mass per rank and +1 Size per four: harder to shift, and easier to see."
    examples: ClassVar[tuple[str, ...]] = ("Growth 4",)

    def adapt(self, character: Character) -> None:
        character.mass += self.ranks
        character.size += self.ranks // RANKS_PER_SIZE


@final
class Shrinking(Physique):
    id: ClassVar[str] = "feature.shrinking"
    name: ClassVar[str] = "Shrinking"
    summary: ClassVar[str] = "-1 Mass per rank and -1 Size per four: easier to throw, and harder to see."
    examples: ClassVar[tuple[str, ...]] = ("Shrinking 4",)

    def adapt(self, character: Character) -> None:
        character.mass -= self.ranks
        character.size -= self.ranks // RANKS_PER_SIZE


@final
class Jumping(Physique):
    id: ClassVar[str] = "feature.jumping"
    name: ClassVar[str] = "Jumping"
    summary: ClassVar[str] = "Your jumps go a tenth further and higher per rank."
    examples: ClassVar[tuple[str, ...]] = ("Jumping 5",)


@final
class Might(Physique):
    id: ClassVar[str] = "feature.might"
    name: ClassVar[str] = "Might"
    summary: ClassVar[str] = "Every class of load is a tenth heavier for you per rank."
    examples: ClassVar[tuple[str, ...]] = ("Might 10",)


@final
class Swiftness(Physique):
    id: ClassVar[str] = "feature.swiftness"
    name: ClassVar[str] = "Swiftness"
    summary: ClassVar[str] = "Your moves and your top speed are a tenth longer per rank."
    examples: ClassVar[tuple[str, ...]] = ("Swiftness 5",)

    def adapt(self, character: Character) -> None:
        character.swiftness += self.ranks / 10
