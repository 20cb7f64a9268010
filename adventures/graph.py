"""The story graph: reading an adventure, and checking that every road through it ends."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from adventures import SHEETS
from adventures.script import Adventure, Battle, Next, Scene
from engine.sheets.encounter import read_sheet, read_sheets, roll_call, sheet_problems
from engine.sheets.errors import suggest
from engine.sheets.source import Source, Where, locate

if TYPE_CHECKING:
    import networkx as nx


def _exits(scene: Scene) -> Iterator[tuple[str, Where]]:
    for at, path in enumerate(scene.choices):
        yield path.to, ["choices", at, "to"]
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
    graph = story_graph(adventure)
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
    return adventure.model_copy(update={"scenes": scenes, "heroes": heroes})


def _with_sheets(battle: Battle, source: Source, where: Where) -> Battle:
    twists = {
        flag: twist.model_copy(
            update={"joins": read_sheets(twist.joins, source, [*where, "twists", flag, "joins"], [SHEETS])}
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


def _gear_problems(adventure: Adventure, battle: Battle) -> list[str]:
    """The gear may belong to the villains, or to any hero that the adventure lists."""
    if not (battle.vehicles or battle.installation or battle.without):
        return []
    heroes = [read_sheet(locate(hero, Path(), [SHEETS])) for hero in adventure.heroes]
    villains = [(entry.name, entry.played()) for entry in battle.entries() for _ in range(entry.count)]
    return battle.gear_problems([*((None, hero) for hero in heroes), *villains])


def problems(adventure: Adventure) -> list[str]:
    """What is wrong with an adventure that can still be played."""
    import networkx as nx

    reached = nx.descendants(story_graph(adventure), adventure.start()) | {adventure.start()}
    found = [f"No road leads to the scene '{key}'." for key in adventure.scenes if key not in reached]
    flags: set[str] = set()
    for scene in adventure.scenes.values():
        milestones = [
            step
            for project in (scene.downtime.projects if scene.downtime else [])
            for step in project.milestones
        ]
        flags.update(scene.sets, *(path.sets for path in scene.choices), *(step.sets for step in milestones))
    for key, scene in adventure.scenes.items():
        for flag in [*scene.also, *(scene.fight.twists if scene.fight else [])]:
            if flag.removeprefix("not ") not in flags:
                found.append(f"The scene '{key}' waits for the flag '{flag}', which nothing sets.")
        if scene.fight:
            found += sheet_problems(scene.fight.entries() + scene.fight.wings())
            found += [f"In the scene '{key}': {each}" for each in _gear_problems(adventure, scene.fight)]
            if scene.fight.climax and scene.fight.villain_points:
                found.append(f"The scene '{key}' is a climax, which may have no Villain Points.")
    return list(dict.fromkeys(found))
