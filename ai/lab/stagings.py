"""The trials that this process has built, kept between batches within a budget of memory."""

import gc
import pickle
import sys
from functools import lru_cache

from ai.lab.simulate import Staging
from ai.lab.tally import Tally
from engine.core.caches import empty_caches

KEPT_WARM = 8  # trials
BUDGET = 1_200_000  # of Python's blocks of memory, which come to about 100 MB


class Stagings:
    """The AI keeps what it works out with each build, so building anew for each batch would be slow.

    But it meets new situations for ever, and its caches are each bounded only for one build or disguise.
    """

    def __init__(self) -> None:
        self._built = lru_cache(KEPT_WARM)(_build)
        self._blocks: int | None = None  # in use before anything was kept

    def play(self, trial: bytes, numbers: range) -> Tally:
        """The trial comes pickled, which makes it a key."""
        self.keep_to_budget()
        try:
            return self._built(trial).play(numbers)
        except BaseException:
            self.drop()  # Ctrl-C may have left something half worked out
            raise

    def keep_to_budget(self) -> None:
        """Also for work that builds its own fights, between one and the next."""
        if self._blocks is None:
            self._blocks = sys.getallocatedblocks()
        elif sys.getallocatedblocks() - self._blocks > BUDGET:
            self.forget()

    def drop(self) -> None:
        self._built.cache_clear()

    def forget(self) -> None:
        self.drop()
        empty_caches()
        gc.collect()  # builds hold cycles, and play keeps the collector away from all that is older than it
        self._blocks = sys.getallocatedblocks()


def _build(trial: bytes) -> Staging:
    return Staging(pickle.loads(trial))


STAGINGS = Stagings()
