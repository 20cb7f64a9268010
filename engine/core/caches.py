"""The caches that grow with fights or hold on to builds, so that a long simulation can empty them all."""

from collections.abc import Callable
from typing import Final

_EMPTIERS: Final[list[Callable[[], None]]] = []


def emptied_by(*emptiers: Callable[[], None]) -> None:
    """A size limit is not enough for a cache keyed by a build, which brings along all that is known of it."""
    _EMPTIERS.extend(emptiers)


def empty_caches() -> None:
    """No result depends on it."""
    for empty in _EMPTIERS:
        empty()
