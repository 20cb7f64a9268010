"""Everything that a script changes and refers to, wherever it is nested."""

from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from adventures.script.adventure import Adventure
from adventures.script.effects import Effects, Names

Spot = tuple[str | int, ...]  # the keys that lead to a value


@dataclass(frozen=True)
class Fault:
    message: str
    where: Spot


def scene_of(where: Spot) -> str:
    return str(where[1]) if where[0] == "scenes" else ""


@cache
def _hints(kind: type[BaseModel]) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in kind.model_fields}


class Survey:
    """It goes by the models' types, so a new key needs only its mark (see Names) to be checked."""

    def __init__(self, adventure: Adventure) -> None:
        self.effects: list[tuple[Effects, Spot]] = []
        self.mentions: dict[Names, list[tuple[str, Spot]]] = {names: [] for names in Names}
        self._visit(adventure, ())

    def _visit(self, model: BaseModel, where: Spot) -> None:
        if isinstance(model, Effects):
            self.effects.append((model, where))
        for name, hint in _hints(type(model)).items():
            if value := getattr(model, name):
                self._walk(value, hint, None, (*where, name))

    def _walk(self, value: object, hint: Any, names: Names | None, where: Spot) -> None:
        origin, inner = get_origin(hint), get_args(hint)
        if origin is Annotated:
            self._walk(
                value, inner[0], next((mark for mark in inner if isinstance(mark, Names)), names), where
            )
        elif isinstance(value, BaseModel):
            if not type(value).__module__.startswith("engine."):  # sheets know nothing of the story
                self._visit(value, where)
        elif origin in (Union, UnionType):
            for either in inner:
                self._walk(value, either, names, where)
        elif origin is list and isinstance(value, list):
            for at, item in enumerate(value):
                self._walk(item, inner[0], names, (*where, at))
        elif origin is dict and isinstance(value, dict):
            for key, item in value.items():
                self._walk(key, inner[0], names, (*where, key))
                self._walk(item, inner[1], None, (*where, key))
        elif names and hint is str and isinstance(value, str):
            self.mentions[names].append((value, where))
