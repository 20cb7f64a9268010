"""The five character ranks, and Power Value (L28-98)."""

from typing import Final

MINION: Final = 1
MUNDANE: Final = 2
ELITE: Final = 3
MAJOR: Final = 4
BOSS: Final = 5
RANKS: Final = {"minion": MINION, "mundane": MUNDANE, "elite": ELITE, "major": MAJOR, "boss": BOSS}

# The book's table for ratings -20 to -11 does not follow its own doubling rule.
_LOW_VALUES: Final = [150, 160, 170, 180, 190, 200, 220, 240, 260, 280]


def rank_against(rank: int, other: int) -> int:
    """A Boss treats everyone else as one rank lower."""
    return rank - 1 if other == BOSS and MINION < rank < BOSS else rank


def advantage(rank: int, other: int) -> int:
    """1 if points scale in the roller's favour, -1 if against, else 0. Takes ranks from `rank_against`."""
    if rank < other and rank <= ELITE:
        return -1
    if other < rank and other <= ELITE:
        return 1
    return 0


def usable_bonus(bonus: int, rank: int) -> int:
    """What a character of this rank gets from a critical or heroic bonus."""
    if rank > MUNDANE:
        return bonus
    return bonus // 2 if rank == MUNDANE else 0


def power_rating(pl: int, rank: int, advancements: int = 0, series_pl: int = 10) -> int:
    return 5 * (pl - series_pl) + 10 * (rank - MAJOR) + advancements


def power_value(rating: int) -> float:
    if rating < -20:
        return power_value(rating + 10) / 2
    if rating < -10:
        return float(_LOW_VALUES[rating + 20])
    if rating < 0:
        return 600.0 + 30 * rating
    return 2 * power_value(rating - 10)
