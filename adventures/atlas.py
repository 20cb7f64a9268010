"""An adventure as a map: its scenes in reading order, and the roads between them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from adventures.graph import Road, roads, story_graph
from adventures.script.adventure import Adventure
from adventures.script.scenes import Scene
from adventures.stage import Stage

DETOUR = "detour"
KINDS = {"": "story", "choices": "choice", "free": "free play"}  # by job, where the name differs


@dataclass
class Way:
    to: str
    label: str = ""


@dataclass
class Place:
    key: str
    title: str
    kind: str
    episode: str
    ending: str = ""
    reached: bool = True  # by any road
    here: bool = False
    ways: list[Way] = field(default_factory=list)


@dataclass
class Chart:
    """A way leads to a later place, unless it goes back round."""

    name: str
    places: list[Place]

    def numbers(self) -> dict[str, int]:
        return {place.key: number for number, place in enumerate(self.places, 1)}


def _place(key: str, scene: Scene, episode: str) -> Place:
    kind = "climax" if scene.is_climax() else KINDS.get(scene.job(), scene.job())
    return Place(key, scene.title or key, kind, episode, scene.ending or "")


def _label(road: Road) -> str:
    gates = [f"if {road.needs}"] * bool(road.needs) + ["once"] * road.once
    return f"{', '.join(gates)}: {road.label}" if gates and road.label else ", ".join(gates) or road.label


def chart(adventure: Adventure) -> Chart:
    """All of it, for its author."""
    import networkx as nx

    graph = story_graph(adventure)
    reached = list(nx.dfs_postorder_nodes(graph, adventure.start()))
    finished = {key: at for at, key in enumerate(nx.dfs_postorder_nodes(graph))}
    reachable = set(reached)
    graph.remove_edges_from(
        [
            (key, to)
            for key, to in graph.edges
            if finished[to] >= finished[key] or (to in reachable and key not in reachable)
        ]
    )
    written = {key: (key not in reachable, at) for at, key in enumerate(adventure.scenes)}
    places: dict[str, Place] = {}
    for key in nx.lexicographical_topological_sort(graph, written.__getitem__):
        scene = adventure.scenes[key]
        before = next((places[each].episode for each in graph.predecessors(key)), adventure.name)
        place = places[key] = _place(key, scene, scene.episode or before)
        place.reached = key in reachable
        place.ways = [Way(road.to, _label(road)) for road in roads(scene)]
    return Chart(adventure.name, list(places.values()))


def chart_so_far(stage: Stage, titles: Sequence[str] = ()) -> Chart:
    """Only what the heroes have seen: no key, need or road not taken.

    `titles` are the headings that have been told, in order, which is all that is kept of detours.
    """
    adventure = stage.adventure
    places: list[Place] = []
    homes: dict[str, Place] = {}  # a scene with no title is part of the one before
    lately: dict[str, str] = {}  # by scene, the last one seen that leads to it
    episode = adventure.name
    for key in stage.progress.visited:
        scene = adventure.scenes[key]
        episode = scene.episode or episode
        before = lately.get(key)
        place = _place(str(len(places) + 1), scene, episode)
        if before is not None and not scene.title and not (scene.is_challenge() or scene.ending):
            homes[key] = homes[before]
        else:
            place.kind = scene.job() if place.kind == "climax" else place.kind
            place.title = stage.worded(scene.title or place.kind.title())
            homes[key] = place
            places.append(place)
            if before is not None:
                taken = [road for road in roads(adventure.scenes[before]) if road.to == key]
                label = stage.worded(taken[0].label) if len(taken) == 1 else ""
                homes[before].ways.append(Way(place.key, label.partition(", draw")[0]))
        lately |= {road.to: key for road in roads(scene)}
    places = _with_detours(places, titles)
    if places:
        here = places[-1] if places[-1].kind == DETOUR else homes.get(stage.progress.scene, places[-1])
        here.here = stage.progress.outcome is None
    return Chart(adventure.name, places)


def _with_detours(written: list[Place], titles: Sequence[str]) -> list[Place]:
    """Each hangs from whatever was seen just before it."""
    scripted = {place.title for place in written}
    places = written[:1]
    passed = len(places)
    for title in titles:
        if title in scripted:
            upto = next((at + 1 for at in range(passed, len(written)) if written[at].title == title), passed)
            if title != written[passed - 1].title or len(places) > 1:
                places += written[passed:upto]
                passed = upto
        elif places:
            detour = Place(str(len(written) + len(places) + 1), title, DETOUR, places[-1].episode)
            places[-1].ways.append(Way(detour.key))
            places.append(detour)
    return places + written[passed:]
