"""A chart of an adventure in characters: a line runs down the margin to each scene that is still to come."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from adventures.atlas import Chart, Place
from engine.core.words import tidy

MOST_LANES = 12  # with more, the lines would crowd out the words
UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
STROKES = " │││─┘┐┤─└┌├─┴┬┼"  # by the sum of the ways that a cell is joined
PLAIN = str.maketrans("│─┘┐┤└┌├┴┬┼●→", "|-+++++++++*>")
LOOKS = {"fight": "red", "climax": "bold red", "task": "cyan", "downtime": "green", "ending": "magenta"}

Lanes = list[str]  # the scene that each is heading for, if any
Row = tuple[str, Text]


def _margin(lanes: Lanes, joints: dict[int, int] | None = None) -> str:
    """`joints` are two lanes to be joined, or none, each with how it goes on up and down."""
    joints = joints or {}
    first, last = min(joints, default=0), max(joints, default=0)
    cells = []
    for at, lane in enumerate(lanes):
        own = joints.get(at, UP | DOWN if lane else 0)
        crossing = at not in joints and bool(lane)
        sideways = 0 if crossing else LEFT * (first < at <= last) | RIGHT * (first <= at < last)
        cells.append(STROKES[own | sideways] + ("─" if first <= at < last else " "))
    return "".join(cells)


def _lane_for(lanes: Lanes, key: str) -> int:
    if key not in lanes:
        lanes += [""] * ("" not in lanes)
        lanes[lanes.index("")] = key
    return lanes.index(key)


def _heading(place: Place, number: int) -> Text:
    kind = place.kind + f": {place.ending}" * bool(place.ending)
    notes = " (you are here)" * place.here + " (unreachable)" * (not place.reached)
    key = "" if place.key == tidy(place.title) or place.key.isdecimal() else f" [{place.key}]"
    return Text.assemble(
        (f"{number} {place.title}", "bold"), (key, "dim"), (f"  {kind}", LOOKS.get(place.kind, "dim")), notes
    )


def _rows(chart: Chart) -> Iterator[Row]:
    numbers = chart.numbers()
    lanes: Lanes = []
    episode = None
    for number, place in enumerate(chart.places, 1):
        if place.episode != episode and place.reached:
            episode = place.episode
            yield _margin(lanes), Text()
            yield _margin(lanes), Text(f"Episode: {episode}", "bold magenta")
        own = _lane_for(lanes, place.key)
        margin = _margin(lanes)
        yield f"{margin[: 2 * own]}●{margin[2 * own + 1 :]}", _heading(place, number)
        # The nearest scene goes last, and so keeps the lane.
        ways = sorted(place.ways, key=lambda way: (numbers[way.to] > number, -numbers[way.to]))
        for way in ways:
            last = way is ways[-1]
            ahead = numbers[way.to] > number
            joints = {own: UP if last else UP | DOWN}
            if ahead and last and way.to not in lanes:
                lanes[own], joints = way.to, {}
            elif ahead:
                joined = UP | DOWN if way.to in lanes else DOWN
                joints[_lane_for(lanes, way.to)] = joined
            if way.label or len(joints) > 1 or numbers[way.to] != number + 1:
                target = f"{'→' if ahead else 'back to'} {numbers[way.to]}"
                yield _margin(lanes, joints), Text.assemble((f"  {target} ", "cyan"), (way.label, "dim"))
        if lanes[own] == place.key:
            lanes[own] = ""


def draw(chart: Chart, console: Console) -> None:
    rows = list(_rows(chart))
    width = max((len(margin.rstrip()) + 1 for margin, _ in rows), default=0)
    with console:
        console.print(Text(chart.name, "bold"))
        for margin, words in rows:
            line = Text.assemble((margin.rstrip().ljust(width) * (width <= 2 * MOST_LANES), "dim"), words)
            if console.options.ascii_only:
                line.plain = line.plain.translate(PLAIN)
            line.rstrip()
            console.print(line, no_wrap=True, overflow="crop" if console.options.ascii_only else "ellipsis")
