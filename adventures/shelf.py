"""A campaign's own copy of its adventures, sheets and scenes. Everything else refers to them by key."""

from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar, cast

from pydantic import BaseModel

M = TypeVar("M", bound=BaseModel)
KEPT_OPEN = 200


class Shelf:
    """It only ever grows, so an undo never takes away what a snapshot needs."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}  # JSON, by its hash
        self.archive: Callable[[str], str] = self.texts.__getitem__  # for those that a save has taken over
        self._read = lru_cache(KEPT_OPEN)(self._parse)

    def put(self, thing: BaseModel) -> str:
        text = thing.model_dump_json(exclude_defaults=True)
        key = blake2b(text.encode(), digest_size=10).hexdigest()
        self.texts[key] = text
        return key

    def get(self, key: str, kind: type[M]) -> M:
        return cast(M, self._read(key, kind))

    def _parse(self, key: str, kind: type[BaseModel]) -> BaseModel:
        return kind.model_validate_json(self.texts.get(key) or self.archive(key))
