"""Yes-or-no questions."""

from dataclasses import dataclass

from engine.core.dice import Dice

# The chance of a yes, in percent.
ODDS = {
    "nearly impossible": 5,
    "very unlikely": 15,
    "unlikely": 30,
    "even": 50,
    "likely": 70,
    "very likely": 85,
    "nearly certain": 95,
}
MEANINGS = {
    "yes, and": "It is so, and more so than you thought.",
    "yes": "It is so.",
    "yes, but": "It is so, with a catch.",
    "no, but": "It is not so, though not entirely.",
    "no": "It is not so.",
    "no, and": "It is not so, and it goes further than that.",
}


@dataclass(frozen=True)
class Answer:
    yes: bool
    shade: str  # "and", "but" or nothing
    roll: int

    @property
    def word(self) -> str:
        return "yes" if self.yes else "no"

    @property
    def text(self) -> str:
        return f"{self.word}, {self.shade}" if self.shade else self.word


def read_roll(roll: int, odds: str) -> Answer:
    """The fifth of each range that is farthest from the other is emphatic; the nearest fifth has a catch."""
    chance = ODDS[odds]
    yes = roll <= chance
    span, from_end = (chance, roll) if yes else (100 - chance, 101 - roll)
    shade = "and" if from_end <= span // 5 else "but" if from_end > span - span // 5 else ""
    return Answer(yes, shade, roll)


def ask(dice: Dice, odds: str = "even") -> Answer:
    return read_roll(dice.roll(100), odds)
