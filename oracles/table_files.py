"""Random tables, as a person writes them."""

import re
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from engine.core.words import tidy
from engine.sheets.source import Model, Source, complaint
from oracles.chance import is_dice, totals

MOST_ROWS = 1000
LONGEST = 2000  # characters, in a row or a result
# A backslash keeps a bracket as text.
SLOT = re.compile(r"(?<!\\)\[([^\[\]]*)(?<!\\)\]")


def tables_named(text: str) -> list[str]:
    """The other kinds of slot hold dice, or words to choose between."""
    return [tidy(slot) for slot in SLOT.findall(text) if "|" not in slot and not is_dice(slot)]


class Row(Model):
    text: Annotated[str, Field(min_length=1, max_length=LONGEST)]
    weight: Annotated[int, Field(ge=1, le=1000)] | None = Field(
        default=None, description="How many ordinary rows it counts as."
    )
    min: int | None = Field(default=None, description="The lowest roll that gives it.")
    max: int | None = Field(default=None, description="The highest, if that is another.")

    @classmethod
    def expand(cls, data: Any) -> Any:
        # YAML takes a row that is only a [slot] for a list.
        if isinstance(data, list) and len(data) == 1 and isinstance(data[0], str):
            data = f"[{data[0]}]"
        if isinstance(data, dict) and len(data) == 1 and tidy(*data) not in cls.model_fields:
            raise complaint("a row with a colon in it needs quotes round it.")
        return {"text": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _reads(self) -> Self:
        if re.search(r"(?<!\\)[\[\]]", SLOT.sub("", self.text)):
            raise complaint(
                "a square bracket has no partner, or is inside another. As text, it is \\[ or \\]."
            )
        if self.max is not None and (self.min is None or self.min > self.max):
            raise complaint("'max' needs a 'min' that is no higher.", "max")
        try:
            for slot in filter(is_dice, SLOT.findall(self.text)):
                totals(slot)
        except ValueError as error:
            raise complaint(str(error)) from None
        return self

    def covers(self, total: int) -> bool:
        return self.min is not None and self.min <= total <= (self.min if self.max is None else self.max)


class Table(Model):
    about: str = Field(default="", description="What it is for.")
    rows: Annotated[list[Row], Field(min_length=1, max_length=MOST_ROWS)]
    dice: str | None = Field(
        default=None, description="Such as 2d6. Rows then go by 'min' and 'max', or in order."
    )
    repeats: bool = Field(default=False, description="Every roll is fresh, whatever has come up before.")
    capitals: bool = Field(default=False, description="Results are in capital letters, like a headline.")

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"rows": data} if isinstance(data, list) else data

    @cached_property
    def weights(self) -> list[float]:
        """Raises ValueError unless every roll gives just one row."""
        rows = self.rows
        ranged = any(row.min is not None for row in rows)
        if not (ranged or self.dice):
            return [row.weight or 1 for row in rows]
        ways = totals(self.dice or f"d{max(row.max or row.min or 1 for row in rows)}")
        if not ranged:
            if len(ways) != len(rows):
                raise complaint(f"{self.dice} has {len(ways)} totals, for {len(rows)} rows.", "dice")
            return list(ways.values())
        weights = [0.0] * len(rows)
        for total, number in ways.items():
            places = [at for at, row in enumerate(rows) if row.covers(total)]
            if len(places) != 1:
                fault = "more than one row" if places else "no row"
                advice = (
                    ""
                    if places or self.dice
                    else " If it is not rolled on one die, add 'dice: 2d6' or the like."
                )
                raise complaint(f"a roll of {total} gives {fault}.{advice}", "rows", *places[-1:])
            weights[places[0]] += number
        return weights

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        try:
            weights = self.weights
        except ValueError as error:
            raise (error if type(error) is not ValueError else complaint(str(error), "dice")) from None
        for at, row in enumerate(self.rows):
            if row.weight and (self.dice or row.min is not None):
                raise complaint("a table has either weights or dice, not both.", "rows", at)
            if not weights[at]:
                raise complaint("no roll gives this row. Check its 'min' and 'max'.", "rows", at)
        return self


class TableFile(Model):
    tables: Annotated[dict[str, Table], Field(min_length=1)]

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"tables": data}


def read_tables(file: Path) -> tuple[dict[str, Table], Source]:
    """By tidied name, in the order written."""
    source = Source(file)
    if any(isinstance(value, str) for value in source.data.values()):
        key = next(key for key, value in source.data.items() if isinstance(value, str))
        raise source.error(f"'{key}' should be a table's name, with its rows listed below it.", [key])
    tables: dict[str, Table] = {}
    for name, table in source.parse(TableFile).tables.items():
        if tidy(name) in tables:
            raise source.error(f"'{name}' is given twice.", [name])
        tables[tidy(name)] = table
    return tables, source
