"""A chart of an adventure as a picture that needs no other file."""

import textwrap
from dataclasses import dataclass
from html import escape
from itertools import accumulate
from statistics import fmean

import networkx as nx

from adventures.atlas import Chart, Place

BOX, ROW, GAP, LINE = 170, 78, 18, 14  # pixels
SWEEPS = 6
FILLS = {
    "task": "#d8ecff",
    "fight": "#ffdcd2",
    "climax": "#ffb09c",
    "downtime": "#dcf3d8",
    "oracle": "#ecdcff",
    "choice": "#fff4cc",
    "ending": "#d5d9e0",
}
STYLE = (
    "text{font:12px sans-serif;text-anchor:middle;fill:#1c2230}.title{font-weight:bold}"
    ".note{font-size:10px;fill:#4a5263}.episode{font-size:10px;font-weight:bold;fill:#8a2a7a}"
    "path{fill:none;stroke:#7c8496;stroke-width:1.3}.head{fill:#7c8496;stroke:none}"
)


@dataclass(eq=False)
class Knot:
    """A scene, the label of a way, or a point that a long way passes through."""

    row: int
    width: float = 0
    height: float = 0
    place: Place | None = None
    label: str = ""
    x: float = 0

    @property
    def y(self) -> float:
        return 80 + self.row * ROW


def _lines(text: str, width: int, most: int) -> list[str]:
    return textwrap.wrap(text, width, max_lines=most, placeholder="...")


def _knots(chart: Chart) -> "nx.DiGraph[Knot]":
    """Scenes take every other row, and labels those between."""
    numbers = chart.numbers()
    onward: nx.DiGraph[str] = nx.DiGraph()
    onward.add_nodes_from(numbers)
    for place in chart.places:
        onward.add_edges_from(
            (place.key, way.to) for way in place.ways if numbers[way.to] > numbers[place.key]
        )
    rows = {key: 2 * at for at, keys in enumerate(nx.topological_generations(onward)) for key in keys}
    scenes = {place.key: Knot(rows[place.key], BOX, 62, place) for place in chart.places}
    graph: nx.DiGraph[Knot] = nx.DiGraph()
    graph.add_nodes_from(scenes.values())
    lanes = {key: [knot] for key, knot in scenes.items()}  # upwards from each scene; its ways in share them
    for place in chart.places:
        for way in place.ways:
            ahead = onward.has_edge(place.key, way.to)
            back = f"back to {numbers[way.to]}" + f" ({way.label})" * bool(way.label)
            label = Knot(rows[place.key] + 1, label=way.label if ahead else back)
            lines = _lines(label.label, 26, 3)
            label.width, label.height = 5.6 * max(map(len, lines), default=0), 12 * len(lines)
            graph.add_edge(scenes[place.key], label)
            if ahead:
                lane = lanes[way.to]
                while lane[-1].row > label.row + 1:
                    lane.append(Knot(lane[-1].row - 1))
                    graph.add_edge(lane[-1], lane[-2])
                graph.add_edge(label, lane[rows[way.to] - label.row - 1])
    return graph


def _pack(row: list[Knot]) -> None:
    """Moves them apart as little as will do, by pooling neighbours that overlap."""
    row.sort(key=lambda knot: knot.x)
    ends = accumulate(knot.width + GAP for knot in row)
    offsets = [end - knot.width / 2 for end, knot in zip(ends, row, strict=True)]
    pools: list[tuple[float, int]] = []
    for knot, offset in zip(row, offsets, strict=True):
        total, count = knot.x - offset, 1
        while pools and pools[-1][0] / pools[-1][1] > total / count:
            more, others = pools.pop()
            total, count = total + more, count + others
        pools.append((total, count))
    shifts = [total / count for total, count in pools for _ in range(count)]
    for knot, offset, shift in zip(row, offsets, shifts, strict=True):
        knot.x = offset + shift


def _lay_out(graph: "nx.DiGraph[Knot]") -> None:
    """Each row in turn lines up with its neighbours, downwards and then upwards."""
    rows: dict[int, list[Knot]] = {}
    for knot in graph:
        rows.setdefault(knot.row, []).append(knot)
    for sweep in range(SWEEPS + 1):
        neighbours = graph.succ if sweep % 2 else graph.pred
        for number in sorted(rows, reverse=bool(sweep % 2)):
            for knot in rows[number]:
                knot.x = fmean([other.x for other in neighbours[knot]] or [knot.x])
            _pack(rows[number])


def _text(knot: Knot, lines: list[tuple[str, str]], step: float) -> str:
    top = knot.y - step * (len(lines) - 1) / 2 + 4
    return "".join(
        f'<text class="{look}" x="{knot.x:.0f}" y="{top + at * step:.0f}">{escape(line)}</text>'
        for at, (look, line) in enumerate(lines)
    )


def _box(knot: Knot, looks: str) -> str:
    corner = f'x="{knot.x - knot.width / 2:.0f}" y="{knot.y - knot.height / 2:.0f}"'
    return f'<rect {corner} width="{knot.width:.0f}" height="{knot.height:.0f}" rx="7" {looks}/>'


def _scene(knot: Knot, place: Place, number: int, opens: bool) -> str:
    notes = [place.kind + f": {place.ending}" * bool(place.ending)]
    notes += ["you are here"] * place.here + ["unreachable"] * (not place.reached)
    lines = [("episode", line) for line in _lines(place.episode.upper() * opens, 22, 1)]
    lines += [("title", line) for line in _lines(f"{number}. {place.title}", 21, 2)]
    lines += [("note", line) for line in _lines(", ".join(notes), 30, 1)]
    edge = f'stroke="#39404f" stroke-width="{3 if place.here else 1}"'
    edge += ' stroke-dasharray="4"' * (not place.reached)
    box = _box(knot, f'fill="{FILLS.get(place.kind, "#fff")}" {edge}')
    return f"<g><title>{escape(place.title)}</title>{box}{_text(knot, lines, LINE)}</g>"


def _way(start: Knot, end: Knot) -> str:
    top, bottom = start.y + start.height / 2, end.y - end.height / 2 - 6 * bool(end.place)
    middle = (top + bottom) / 2
    bend = f"{start.x:.0f} {middle:.0f} {end.x:.0f} {middle:.0f}"
    curve = f"M{start.x:.0f} {top:.0f}C{bend} {end.x:.0f} {bottom:.0f}"
    head = f'<path class="head" d="M{end.x - 4:.0f} {bottom:.0f}h8l-4 6z"/>' if end.place else ""
    return f'<path d="{curve}"/>{head}'


def svg(chart: Chart) -> str:
    graph = _knots(chart)
    _lay_out(graph)
    numbers = chart.numbers()
    openers = {place.episode: place.key for place in reversed(chart.places)}
    left = min((knot.x - knot.width / 2 for knot in graph), default=0) - 100
    width = max((knot.x + knot.width / 2 for knot in graph), default=0) + 100 - left
    height = max((knot.y for knot in graph), default=0) + 60
    parts = [_way(*edge) for edge in graph.edges]
    for knot in graph:
        if place := knot.place:
            parts.append(_scene(knot, place, numbers[place.key], openers[place.episode] == place.key))
        elif knot.label:
            words = _text(knot, [("note", line) for line in _lines(knot.label, 26, 3)], 12)
            parts.append(f"<g><title>{escape(knot.label)}</title>{words}</g>")
    view = f"{left:.0f} 0 {width:.0f} {height:.0f}"
    frame = f'width="{width:.0f}" height="{height:.0f}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {frame} viewBox="{view}">',
            f'<style>{STYLE}</style><rect x="{left:.0f}" {frame} fill="#fff"/>',
            f'<text class="title" x="{left + width / 2:.0f}" y="28" style="font-size:18px">'
            f"{escape(chart.name)}</text>",
            *parts,
            "</svg>\n",
        ]
    )


def html(chart: Chart) -> str:
    head = f'<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{escape(chart.name)}</title>\n'
    return f'{head}<body style="text-align:center">\n{svg(chart)}</body>\n</html>\n'
