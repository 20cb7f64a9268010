"""The most that could have happened by each scene: which flags may be set, and how far each clock may go."""

from collections import Counter

from adventures.graph import roads, story_graph
from adventures.needs import NEVER
from adventures.script.adventure import Adventure
from adventures.script.effects import Effects
from adventures.survey import Spot, Survey, scene_of

OFTEN = 20  # enough to fill any clock
Placed = list[tuple[Effects, Spot]]


def _forward(effects: Effects, times: int = 1) -> Counter[str]:
    return Counter({key: steps * times for key, steps in effects.ticks.items() if steps > 0})


class Reach:
    """It errs towards the possible, so that whatever it rules out is truly out."""

    def __init__(self, adventure: Adventure, survey: Survey) -> None:
        import networkx as nx

        self.adventure = adventure
        graph = story_graph(adventure)
        for key, scene in adventure.scenes.items():
            open_to = {road.to for road in roads(scene) if road.needs != NEVER}
            graph.remove_edges_from([(key, target) for target in graph[key] if target not in open_to])
        self.scenes = nx.descendants(graph, adventure.start()) | {adventure.start()}
        self._effects: dict[str, Placed] = {}
        for effects, where in survey.effects:
            self._effects.setdefault(scene_of(where), []).append((effects, where))
        self._bits: dict[str, int] = {}
        self._flags: dict[str, int] = {}  # by scene, a bit for each flag
        self.ticks: Counter[str] = Counter()
        anywhere = self._effects.get("", [])
        always = self._set_by(anywhere)
        # A hub and its spokes can be played in any order, so they count as one place.
        places = nx.condensation(graph.subgraph(self.scenes).copy())
        flags: dict[int, int] = {}
        ticks: dict[int, Counter[str]] = {}
        for place in nx.topological_sort(places):
            members = places.nodes[place]["members"]
            flags[place], ticks[place] = always, Counter()
            for before in places.predecessors(place):
                flags[place] |= flags[before]
                ticks[place] |= ticks[before]
            for key in members:
                flags[place] |= self._set_by(self._effects.get(key, []))
                ticks[place] += self._ticked_in(key, len(members) > 1 or graph.has_edge(key, key))
            self._flags |= dict.fromkeys(members, flags[place])
            self.ticks |= ticks[place]
        for effects, _ in anywhere:
            self.ticks += _forward(effects)

    def may_be_set(self, flag: str, scene: str) -> bool:
        return scene not in self._flags or bool(
            self._flags[scene] >> self._bits.get(flag, len(self._bits)) & 1
        )

    def _set_by(self, placed: Placed) -> int:
        flags = {flag for effects, _ in placed for flag in effects.sets}
        return sum(1 << self._bits.setdefault(flag, len(self._bits)) for flag in flags)

    def _ticked_in(self, key: str, revisited: bool) -> Counter[str]:
        total: Counter[str] = Counter()
        either: Counter[str] = Counter()
        for effects, where in self._effects.get(key, []):
            if len(where) == 2 or getattr(effects, "once", False):
                total += _forward(effects)
            elif where[2] in ("choices", "outcomes") and not revisited:
                either |= _forward(effects)
            else:
                total += _forward(effects, OFTEN)
        return total + either
