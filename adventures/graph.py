"""The story graph: reading an adventure, and checking that every road through it ends."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from adventures import SHEETS
from adventures.script.adventure import Adventure
from adventures.script.scenes import Battle, Next, Scene
from engine.sheets.encounter import Entry, read_sheets, roll_call
from engine.sheets.errors import suggest
from engine.sheets.source import Source, Where, locate

if TYPE_CHECKING:
    import networkx as nx


def _exits(scene: Scene) -> Iterator[tuple[str, Where]]:
    for at, path in enumerate(scene.choices):
        yield path.to, ["choices", at, "to"]
    for need, target in scene.branches.items():
        yield target, ["branches", need]
    for outcome in Next.model_fields:
        if target := getattr(scene.next, outcome):
            yield target, ["next", outcome]


def story_graph(adventure: Adventure) -> "nx.DiGraph[str]":
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(adventure.scenes)
    graph.add_edges_from(
        (key, target) for key, scene in adventure.scenes.items() for target, _ in _exits(scene)
    )
    return graph


def read_adventure(source: Source) -> Adventure:
    import networkx as nx

    if not source.has("scenes") and source.has("villains", "stats", "powers"):
        raise source.error("this is a sheet or an encounter, and an adventure with 'scenes' is needed.", [])
    adventure = source.parse(Adventure)
    for key, scene in adventure.scenes.items():
        for target, where in _exits(scene):
            if target not in adventure.scenes:
                advice = suggest(target, adventure.scenes)
                raise source.error(f"there is no scene called '{target}'.{advice}", ["scenes", key, *where])
    # A choice that is offered only once cannot keep a circle going.
    graph: nx.DiGraph[str] = nx.DiGraph(
        (key, target)
        for key, scene in adventure.scenes.items()
        for target, where in _exits(scene)
        if not (where[0] == "choices" and scene.choices[int(where[1])].once)
    )
    if not nx.is_directed_acyclic_graph(graph):
        loop = [edge[0] for edge in nx.find_cycle(graph)]
        raise source.error(f"these scenes go round in a circle: {', '.join(loop)}.", ["scenes", loop[-1]])
    heroes = []
    for at, hero in enumerate(adventure.heroes):
        try:
            file = locate(hero, source.file.parent, [SHEETS])
            heroes.append(file.stem if file.parent == SHEETS else str(file))
        except LookupError as error:
            raise source.error(str(error), ["heroes", at]) from None
    scenes = {
        key: scene.model_copy(update={"fight": _with_sheets(scene.fight, source, ["scenes", key, "fight"])})
        if scene.fight
        else scene
        for key, scene in adventure.scenes.items()
    }
    people = {
        key: each.model_copy(
            update={
                "sheet": read_sheets([Entry(sheet=each.sheet)], source, ["people", key], [SHEETS])[0].sheet
            }
        )
        if each.sheet
        else each
        for key, each in adventure.people.items()
    }
    return adventure.model_copy(update={"scenes": scenes, "heroes": heroes, "people": people})


def _with_sheets(battle: Battle, source: Source, where: Where) -> Battle:
    twists = {
        flag: twist.model_copy(
            update={
                key: read_sheets(getattr(twist, key), source, [*where, "twists", flag, key], [SHEETS])
                for key in ("joins", "helps")
            }
        )
        for flag, twist in battle.twists.items()
    }
    sides = {
        side: read_sheets(getattr(battle, side), source, [*where, side], [SHEETS])
        for side in ("villains", "allies", "reinforcements")
    }
    for message, below in battle.objective_mistakes([], roll_call(sides["villains"])):
        raise source.error(message, [*where, *below])
    return battle.model_copy(update={**sides, "twists": twists})
