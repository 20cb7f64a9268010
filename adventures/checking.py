"""What is wrong with an adventure that can still be played."""

from pathlib import Path

from adventures import SHEETS
from adventures.graph import story_graph
from adventures.script.adventure import Adventure
from adventures.script.scenes import Battle
from engine.sheets.encounter import read_sheet, sheet_problems
from engine.sheets.source import locate


def _gear_problems(adventure: Adventure, battle: Battle) -> list[str]:
    """The gear may belong to the villains, or to any hero that the adventure lists."""
    if not (battle.vehicles or battle.installation or battle.without):
        return []
    heroes = [read_sheet(locate(hero, Path(), [SHEETS])) for hero in adventure.heroes]
    villains = [(entry.name, entry.played()) for entry in battle.entries() for _ in range(entry.count)]
    return battle.gear_problems([*((None, hero) for hero in heroes), *villains])


def problems(adventure: Adventure) -> list[str]:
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
