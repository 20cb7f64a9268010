"""What a side is after besides a knockout, as a person writes it."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Annotated, Any, Self

from pydantic import Discriminator, Field, Tag, WithJsonSchema, model_validator

from engine.combat.state import HEROES, NEUTRAL, VILLAINS, WINNERS
from engine.core.words import tidy
from engine.rules.maneuvers.moves import COMPASS
from engine.sheets.errors import suggest
from engine.sheets.scenery import Place, Scenery
from engine.sheets.sheet import Sheet
from engine.sheets.source import Model, Name, Where, complaint, one_of

KINDS = ["steal", "escape", "guard", "hold_out", "rescue"]
EDGES = [name for name, _, _ in COMPASS]
USUAL_ROUNDS = 5
MOST_ROUNDS = 40
BARE = ("", "true", "yes")
WHOLE_SIDE = ("", "most", "all")
# The objectives that each of the other keys is for.
FITS = {
    "exit": ["steal", "escape", "rescue"],
    "at": ["steal", "guard", "rescue"],
    "rounds": ["steal", "escape", "guard", "rescue"],
    "count": ["escape", "rescue"],
    "kind": ["guard"],
    "radius": ["guard"],
    "dc": ["rescue"],
    "vital": ["steal", "escape", "guard", "rescue"],
}

Subject = Annotated[Name, Field(max_length=60)]
Rounds = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
Exit = Annotated[
    Annotated[Annotated[str, one_of("an edge of the field", EDGES)], Tag("<edge>")]
    | Annotated[Place, Tag("<place>")],
    Discriminator(lambda value: "<edge>" if isinstance(value, str) else "<place>"),
    WithJsonSchema({"anyOf": [{"enum": EDGES}, {"type": "array", "items": {"type": "number"}}]}),
]
Cast = Sequence[tuple[str | None, Sheet]]


def plainly(name: str) -> str:
    return tidy(name).removeprefix("the ")


def goes_by(name: str, wanted: str) -> bool:
    """'Lumper 2' answers to that, to 'the lumper' and to 'lumpers'."""
    stem, _, number = plainly(name).rpartition(" ")
    return plainly(wanted) in ([plainly(name), stem, f"{stem}s"] if number.isdecimal() else [plainly(name)])


def _numbered(names: list[str]) -> list[str]:
    return [
        f"{name} {names[: at + 1].count(name)}" if names.count(name) > 1 else name
        for at, name in enumerate(names)
    ]


def _names(cast: Cast) -> list[str]:
    names = []
    for name, sheet in cast:
        company = [f"{each.name} ({name})" if name else each.name for each in sheet.companions]
        names += company or [name or sheet.name]
    return _numbered(names)


class Aim(Model):
    """One side's objective. Exactly one of the first five keys is given."""

    steal: Subject | None = Field(default=None, description="One of the objects, or a name for a new one.")
    escape: Subject | None = Field(default=None, description="A member of the side, or 'most', or 'all'.")
    guard: Subject | None = Field(default=None, description="A member, bystander, object or place.")
    hold_out: Rounds | None = Field(default=None, description="The rounds to last.")
    rescue: Subject | None = Field(default=None, description="Some bystanders, or a name for a new captive.")
    exit: Exit | None = Field(default=None, description="north, east, south or west, or [east, north].")
    at: Place | None = Field(default=None, description="Where to put what it names, if that is new.")
    rounds: Rounds | None = Field(default=None, description="How long to guard; otherwise a time limit.")
    count: Annotated[int, Field(ge=1, le=200)] | None = Field(
        default=None, description="How many must escape, or be rescued."
    )
    kind: Annotated[str, one_of("a kind of charge", ["person", "thing", "place"])] | None = Field(
        default=None, description="What is guarded, if it is new: a person, a thing or a place."
    )
    radius: Annotated[float, Field(ge=3, le=1000)] | None = Field(
        default=None, description="Of a guarded place, in feet; by default 10."
    )
    dc: Annotated[int, Field(ge=1, le=60)] | None = Field(
        default=None, description="To free a captive. By default it takes no check."
    )
    vital: bool | None = Field(default=None, description="Whether failing it loses the fight at once.")

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, str):
            words = data.replace("_", " ").replace("hold-out", "hold out").split()
            cut = 2 if tidy(" ".join(words[:2])) == "hold out" else 1
            data = {" ".join(words[:cut]): " ".join(words[cut:])}
        if not isinstance(data, dict):
            return data
        kinds = {key: tidy(key).replace(" ", "_") for key in data if tidy(key).replace(" ", "_") in KINDS}
        data = dict(data)
        for key, kind in kinds.items():
            if (data[key] is None and len(kinds) == 1) or tidy(data[key]) in BARE:
                data[key] = USUAL_ROUNDS if kind == "hold_out" else ""
            elif kind == "hold_out" and isinstance(data[key], str):
                data[key] = data[key].lower().removeprefix("for ").removesuffix("s").removesuffix(" round")
            elif kind in FITS["count"] and str(data[key]).isdecimal() and data.get("count") is None:
                data["count"], data[key] = data[key], ""
        return data

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        given = [kind for kind in KINDS if getattr(self, kind) is not None]
        if not given:
            raise complaint("say what the objective is: steal, escape, guard, hold out or rescue.")
        if len(given) > 1:
            raise complaint(f"a side has one objective, so choose '{given[0]}' or '{given[1]}'.", given[1])
        for key, kinds in FITS.items():
            if getattr(self, key) is not None and given[0] not in kinds:
                advice = " Write 'hold out: 6'." if key == "rounds" else ""
                raise complaint(f"'{key}' is only for {', '.join(kinds)}.{advice}", key)
        if self.count and tidy(self.escape or "") in WHOLE_SIDE[1:]:
            raise complaint(f"give either '{self.escape}' or a count.", "count")
        return self

    def verb(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    def subject(self) -> str:
        """The name of whoever or whatever it is about. Empty for a whole side, or the ground it stands on."""
        name = self.steal or self.escape or self.guard or self.rescue or ""
        if self.escape is not None:
            return "" if tidy(name) in WHOLE_SIDE else name
        usual = {"steal": "the loot", "rescue": "the captive", "person": "the witness", "thing": "the crate"}
        return name or usual.get(self.kind or self.verb(), "")

    def mistakes(self, allies: list[str], things: list[str], people: list[str]) -> Iterator[tuple[str, str]]:
        """Each with its key, given the names of the side, the objects and the bystanders."""
        verb, wanted = self.verb(), self.subject()
        known = {"steal": things, "escape": allies, "rescue": people}.get(verb, allies + things + people)
        found = [name for name in known if goes_by(name, wanted)]
        advice = suggest(wanted, known) if wanted and not found else ""
        if found:
            for key in ("at", "kind", "radius"):
                if getattr(self, key) is not None:
                    yield f"'{wanted}' is on the field already, so leave out '{key}'.", key
            if verb == "steal" and len(found) > 1:
                yield f"more than one object is called '{wanted}'. Try '{found[0]}'.", verb
        elif wanted and verb == "escape":
            yield f"nobody on this side is called '{wanted}'.{advice}", verb
        elif wanted and verb == "guard" and self.kind is None:
            how = "To bring it in, add 'kind: person', 'kind: thing' or 'kind: place'."
            yield f"nothing here is called '{wanted}'.{advice} {how}", verb
        elif wanted and verb != "guard" and self.at is None:
            if get_close_matches(plainly(wanted), map(plainly, known), cutoff=0.8):
                yield f"nothing here is called '{wanted}'.{advice} To bring in a new one, add 'at'.", verb
            elif any(goes_by(name, wanted) for name in allies + things + people):
                sort = "one of the objects" if verb == "steal" else "one of the bystanders"
                yield f"'{wanted}' is not {sort}, so nobody can {verb} them.", verb
        if self.radius is not None and self.kind not in (None, "place"):
            yield "only a place has a radius.", "radius"
        there = len(found) if wanted else len(allies)
        if self.count and 0 < there < self.count:
            yield (
                f"{self.count} cannot get out, when there {'are' if there > 1 else 'is'} only {there}.",
                "count",
            )
        elif self.count and verb == "rescue" and self.count > max(there, 20):
            yield "for more than 20 captives, list them under 'bystanders'.", "count"


class Aims(Model):
    heroes: Aim | None = Field(default=None, description="What wins it for the heroes.")
    villains: Aim | None = Field(default=None, description="What wins it for the villains.")

    @classmethod
    def expand(cls, data: Any) -> Any:
        named = [data] if isinstance(data, str) else list(data) if isinstance(data, dict) else []
        for word in named:
            if tidy(word).startswith(tuple(tidy(kind) for kind in KINDS)):
                raise complaint(f"say whose objective it is, as in 'objectives: {{villains: {word}}}'.", word)
        return data

    def in_order(self) -> list[tuple[int, Aim]]:
        """With its side. A guard comes last, since it may be of what the other brings in."""
        aims = [(side, aim) for side, aim in ((HEROES, self.heroes), (VILLAINS, self.villains)) if aim]
        return sorted(aims, key=lambda each: (each[1].guard is not None, each[1].at is None))


class Objectives(Scenery):
    objectives: Aims = Field(default_factory=Aims, description="Ways to win other than a knockout.")

    def objective_mistakes(self, heroes: Cast, villains: Cast) -> list[tuple[str, Where]]:
        things = _numbered([thing.name for thing in self.objects])
        people = _numbered([group.name for group in self.bystanders for _ in range(group.count)])
        found: list[tuple[str, Where]] = []
        for side, aim in self.objectives.in_order():
            allies = _names(heroes if side == HEROES else villains)
            where = ["objectives", WINNERS[:NEUTRAL][side]]
            found += [(message, [*where, key]) for message, key in aim.mistakes(allies, things, people)]
            brought = {"steal": things, "rescue": people}.get(aim.verb())
            if brought is not None and not any(goes_by(name, aim.subject()) for name in brought):
                brought.append(aim.subject())
        return found
