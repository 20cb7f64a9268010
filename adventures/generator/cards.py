"""The kinds of plot material in content/plots/. Any text may use the [slots] of docs/generator.md."""

from functools import cache
from typing import Any, Literal, TypeVar

from adventures import CONTENT
from engine.sheets.source import Model, Source

PLOTS = CONTENT / "plots"
M = TypeVar("M", bound=Model)


class Spot(Model):
    """Where a fight is."""

    like: str  # one of the grounds
    cover: list[str]
    crowd: str = ""


class Trial(Model):
    """A task. With no opponent, peril or deadline, it is lost when its rounds run out."""

    title: str = ""
    label: str = ""  # the choice that leads to it
    text: str = ""
    goal: str
    against: str = ""
    peril: str = ""
    time: bool = False
    ways: dict[str, str]  # by skill, or by a trait that makes it easy
    win: str = ""
    lose: str = ""


class Entrance(Trial):
    clue: str


class Theft(Model):
    title: str
    thing: str
    place: str
    ground: Spot
    lead: str
    without: str  # told in the climax, if it was foiled


class Kidnap(Model):
    title: str
    name: str
    about: str
    lead: str
    taken: str
    without: str


class Climax(Model):
    title: str
    text: str
    ground: Spot
    hazard: str  # if the clock has filled


class Scheme(Model):
    titles: list[str]
    aim: Literal["hold", "money"]
    plan: str
    site: str
    test: Trial
    theft: Theft
    kidnap: Kidnap
    truth: str
    flaw: str
    eve: str
    climax: Climax
    late: str
    wreck: str
    victory: str
    cost: str
    defeat: str


class Motive(Model):
    want: str
    clue: str
    hold: str  # how a scheme with each aim would serve it
    money: str
    speech: str
    mercy: str


class Weakness(Model):
    clue: str
    shows: str
    condition: str


class Hideout(Model):
    place: str
    title: str = ""
    text: str
    ground: Spot
    ways: dict[str, str] = {}  # of getting in


class Traitor(Model):
    about: str
    arrives: str
    clue: str
    unmasked: str
    sting: str


class Faction(Model):
    gang: str
    crew: str
    mark: str
    minion: str
    heavy: str
    chiefs: dict[str, str]
    lieutenants: dict[str, str]


class Underworld(Model):
    factions: dict[str, Faction]
    newcomers: dict[str, list[str]]


class Layout(Model):
    field: dict[str, Any]
    cover: list[dict[str, Any]]
    crowd: list[float]


class Grounds(Model):
    grounds: dict[str, Layout]


# By kind of card, the folders that hold it.
DECKS: dict[type[Model], list[str]] = {
    Scheme: ["schemes"],
    Motive: ["motives", "own-motives"],
    Weakness: ["weaknesses"],
    Hideout: ["hideouts", "sieges"],
    Traitor: ["traitors"],
    Entrance: ["entrances"],
    Trial: [
        *("witnesses", "workshops", "trails", "diversions", "chases", "searches", "captures"),
        *("dossiers", "ailments", "threats", "loose-ends"),
    ],
}


@cache
def _read(name: str, kind: type[Model]) -> Model:
    return Source(PLOTS / f"{name}.yaml").parse(kind)


def card(name: str, kind: type[M]) -> M:
    """Each has a file of its own, so that an adventure reads only what it is dealt."""
    found = _read(name, kind)
    assert isinstance(found, kind)
    return found


@cache
def deck(name: str) -> list[str]:
    return sorted(file.stem for file in (PLOTS / name).glob("*.yaml"))


def underworld() -> Underworld:
    return card("factions", Underworld)
