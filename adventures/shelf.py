"""A campaign's own copy of its adventures, sheets and scenes. Everything else refers to them by key."""

from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar, cast

from pydantic import BaseModel

M = TypeVar("M", bound=BaseModel)
KEPT_OPEN = 200


class Texts(dict[str, str]):
    """JSON, by its hash. A save takes these away, and they are then looked up in its archive."""

    archive: Callable[[str], str] | None = None

    def __missing__(self, key: str) -> str:
        if self.archive is None:
            raise KeyError(key)
        return self.archive(key)


class Shelf:
    """It only ever grows, so an undo never takes away what a snapshot needs."""

    def __init__(self) -> None:
        self.texts = Texts()
        self._read = lru_cache(KEPT_OPEN)(self._parse)

    def put(self, thing: BaseModel) -> str:
        text = thing.model_dump_json(exclude_defaults=True)
        key = blake2b(text.encode(), digest_size=10).hexdigest()
        self.texts[key] = text
        return key

    def get(self, key: str, kind: type[M]) -> M:
        return cast(M, self._read(key, kind))

    def _parse(self, key: str, kind: type[BaseModel]) -> BaseModel:
        return kind.model_validate_json(self.texts[key])
