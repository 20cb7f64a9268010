"""Seeded dice. Each owner of randomness has its own stream, so thinking never moves the table's dice."""

import hashlib
from typing import Final, final

WORD: Final = 0xFFFFFFFF


@final
class Dice:
    """An SFC32 generator: four words to save, where random.Random has 625, and the same on every Python."""

    def __init__(self, state: list[int]) -> None:
        self.a = state[0]
        self.b = state[1]
        self.c = state[2]
        self.counter = state[3]

    def state(self) -> list[int]:
        return [self.a, self.b, self.c, self.counter]

    def roll(self, sides: int) -> int:
        word = (self.a + self.b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + word) & WORD
        return word % sides + 1


def stream(seed: int, owner: str, number: int = 0) -> Dice:
    """The dice of one owner ("dice", "oracle" or "ai") in game `number` of a seeded series."""
    digest = hashlib.blake2b(f"{seed}/{owner}/{number}".encode(), digest_size=16).digest()
    return Dice([int.from_bytes(digest[at : at + 4], "little") for at in (0, 4, 8, 12)])
