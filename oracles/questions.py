"""Yes-or-no questions."""

from dataclasses import dataclass

from engine.core.dice import Dice
from engine.core.words import tidy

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
CALM = 3  # the tension at which the odds are as listed
MOST_TENSION = 9
SWAY = 1.2  # each level of tension multiplies the odds on a yes by this
TWIST_CHANCE = 4  # percent, for each level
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


def chance_of_yes(odds: str, tension: int = CALM) -> int:
    """The tenser things are, the more of them turn out to be so."""
    ratio = ODDS[odds] / (100 - ODDS[odds]) * SWAY ** (tension - CALM)
    return round(100 * ratio / (1 + ratio))


def read_roll(roll: int, odds: str, tension: int = CALM) -> Answer:
    """The fifth of each range that is farthest from the other is emphatic; the nearest fifth has a catch."""
    chance = chance_of_yes(odds, tension)
    yes = roll <= chance
    span, from_end = (chance, roll) if yes else (100 - chance, 101 - roll)
    shade = "and" if from_end <= span // 5 else "but" if from_end > span - span // 5 else ""
    return Answer(yes, shade, roll)


def ask(dice: Dice, odds: str = "even", tension: int = CALM) -> Answer:
    return read_roll(dice.roll(100), odds, tension)


def twist_comes(dice: Dice, tension: int) -> bool:
    return dice.roll(100) <= TWIST_CHANCE * tension


def split_odds(words: str) -> tuple[str, str]:
    """The question and the odds, from "very likely is it locked" or "is it locked? unlikely"."""
    parts = words.split()
    for size in (2, 1):
        for odds, rest in ((parts[:size], parts[size:]), (parts[-size:], parts[:-size])):
            level = tidy(" ".join(odds).strip("()[],:"))
            # At the end it might belong to the question: "is that likely".
            if level in ODDS and (odds == parts[:size] or rest[-1].endswith(("?", ","))):
                return " ".join(rest).rstrip(","), level
    return " ".join(parts), "even"
