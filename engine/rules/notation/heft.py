"""What an agent needs to know of traits that are gained or lost, short of building a character with them."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.core.traits import STATS
from engine.rules.notation.granting import boosted
from engine.rules.notation.purchases import ADVANTAGE, Trait

# The ids of whatever can change an exchange of blows, stats aside.
TELLING = (
    *ADVANTAGE,
    *("effect.attack", "effect.enhance", "immunity.", "morph.shifting-state", "movement.flight", "sense."),
)


@dataclass(frozen=True)
class Heft:
    stats: tuple[tuple[int, int], ...]  # each stat that changes, and by how much
    telling: bool  # some other trait can matter, and only trying the build on will show how much

    def matters(self) -> bool:
        return self.telling or bool(self.stats)


def heft_of(traits: Iterable[Trait]) -> Heft:
    listed = list(traits)
    stats = [(STATS.index(boosted(each)), each.main.ranks) for each in listed if boosted(each) in STATS]
    return Heft(tuple(stats), any(not boosted(each) and each.main.is_a(TELLING) for each in listed))
