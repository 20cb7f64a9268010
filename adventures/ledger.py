"""Where each part of the director keeps its own state, for a scene, an adventure or a campaign."""

from typing import Any, ClassVar, TypeVar, cast

from pydantic import BaseModel


class Page(BaseModel):
    """Every field needs a default, so that a save from before it was added still opens."""

    key: ClassVar[str]  # names it in saves


P = TypeVar("P", bound=Page)


class Ledger:
    def __init__(self, saved: dict[str, Any] | None = None) -> None:
        self._saved = saved or {}
        self._pages: dict[str, Page] = {}

    def __getitem__(self, kind: type[P]) -> P:
        if kind.key not in self._pages:
            self._pages[kind.key] = kind.model_validate(self._saved.get(kind.key, {}))
        return cast(P, self._pages[kind.key])

    def dump(self) -> dict[str, Any]:
        pages = {
            key: page.model_dump(mode="json", exclude_defaults=True) for key, page in self._pages.items()
        }
        return {key: page for key, page in (self._saved | pages).items() if page}
