"""Ranks and measures. The figures are those of the Mutants & Masterminds third-edition SRD."""

from typing import Final, final

LOWEST_RANK: Final = -5
MILE: Final = 5280
HOUR: Final = 3600
DAY: Final = 24 * HOUR
YEAR: Final = 365 * DAY
TON: Final = 2000


@final
class Scale:
    """One column of the table. Past either end, each rank doubles or halves."""

    def __init__(self, figures: list[float]) -> None:
        self.figures = [float(figure) for figure in figures]

    def at(self, rank: int) -> float:
        index = rank - LOWEST_RANK
        if index < 0:
            return self.at(rank + 1) / 2
        if index >= len(self.figures):
            return self.at(rank - 1) * 2
        return self.figures[index]

    def rank_of(self, figure: float) -> int:
        """The lowest rank that covers the figure."""
        rank = LOWEST_RANK
        while self.at(rank) < figure:
            rank += 1
        return rank


def _times(unit: int, figures: list[float]) -> list[float]:
    return [unit * figure for figure in figures]


# fmt: off
FEET: Final = Scale(
    _times(1, [0.5, 1, 3, 6, 15, 30, 60, 120, 250, 500, 900, 1800])
    + _times(MILE, [0.5, 1, 2, 4, 8, 16, 30, 60, 120, 250, 500, 1e3, 2e3, 4e3, 8e3, 16e3, 32e3, 64e3, 125e3])
)
POUNDS: Final = Scale(
    _times(1, [1.5, 3, 6, 12, 25, 50, 100, 200, 400, 800, 1600, 3200])
    + _times(TON, [3, 6, 12, 25, 50, 100, 200, 400, 800, 1600, 3200, 6e3, 12e3, 25e3, 50e3, 100e3, 200e3,
                   400e3, 800e3, 1600e3, 3200e3, 6400e3, 12500e3])
)
SECONDS: Final = Scale(
    _times(1, [0.125, 0.25, 0.5, 1, 3, 6, 12, 30, 60, 120, 240, 480, 900, 1800])
    + _times(HOUR, [1, 2, 4, 8, 16])
    + _times(DAY, [1, 2, 4, 7, 14, 30, 60, 120, 240])
    + _times(YEAR, [1.5, 3, 6, 12, 25])
)
CUBIC_FEET: Final = Scale(
    _times(1, [1 / 32, 1 / 16, 0.125, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 125, 250, 500])
    + _times(1000, [1, 2, 4, 8, 15, 32, 65, 125, 250, 500, 1e3, 2e3, 4e3, 8e3, 15e3, 32e3, 65e3, 125e3])
)
# fmt: on
