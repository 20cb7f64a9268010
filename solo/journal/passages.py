"""Events as a reader wants them: the story in full, and each fight in a few sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from engine.combat.state import Event
from solo.narration import Line, listed, narrate
from solo.saves import Note

ADVENTURE, NOTE, FIGHT = "adventure", "note", "fight"  # styles, besides narration's
MECHANICS = {"round", "turn", "choice", "roll", "result", "harm", "blow", "points", "purse", "gm"}
ADVICE = {"lesson", "notice"}
AFTER_FIGHT = ("scene", "episode", "ending", "adventure")  # in case a fight has no result
NEWS = ("oracle", "leads", "advances", "grows")  # kinds of event that matter, whatever their style
OWN_STYLES = {"adventure": ADVENTURE, "ending": "ending", **dict.fromkeys(NEWS, "news")}  # by kind of event
LEAVING = {"dead": "died", "fled": "fled", "surrendered": "surrendered"}


def passages(events: list[Event], notes: Sequence[Note] = (), full: bool = False) -> list[Line]:
    """A note that was written during a fight comes after its summary."""
    fights = {} if full else dict(_fights(events))
    inside = {at: end for start, end in fights.items() for at in range(start + 1, end)}
    placed: dict[int, list[Note]] = {}
    for note in notes:
        at = max(0, min(note.told, len(events)))
        placed.setdefault(inside.get(at, at), []).append(note)
    lines: list[Line] = []
    cuts = sorted({0, len(events), *fights, *fights.values(), *placed})
    for start, end in pairwise([*cuts, len(events)]):
        lines += [Line(NOTE, note.text) for note in placed.get(start, [])]
        lines += fight_in_brief(events[start:end]) if start in fights else _told(events[start:end], full)
    # Trying the same thing for several rounds reads as once.
    return lines if full else [line for line, _ in groupby(lines)]


def _fights(events: list[Event]) -> Iterator[tuple[int, int]]:
    start = None
    for at, event in enumerate(events):
        if start is None:
            start = at if event["kind"] == "order" else None
        elif event["kind"] == "result" or event["kind"] in AFTER_FIGHT:
            yield start, at + (event["kind"] == "result")
            start = None
    if start is not None:
        yield start, len(events)


def _told(events: list[Event], full: bool) -> Iterator[Line]:
    for style, run in groupby(events, lambda event: OWN_STYLES.get(str(event["kind"]))):
        for line in narrate(list(run)):
            if line.style not in ADVICE and (full or style or line.style not in MECHANICS):
                yield Line(style, line.text.removeprefix("- ")) if style else Line(line.style, line.text)


def fight_in_brief(events: list[Event]) -> Iterator[Line]:
    over = events[-1]["kind"] == "result"
    yield from _told(events[:-1] if over else events, False)
    ending = [line.text for line in narrate(events[-1:])] if over else ["The fight is not over."]
    yield Line(FIGHT, " ".join([*_highlights(events), *ending]))


def _highlights(events: list[Event]) -> Iterator[str]:
    """Who was left down, and by whom, in the order that they fell; then who left."""
    blows: dict[object, str] = {}  # in this turn, by target
    fallen: dict[str, tuple[str, str]] = {}  # who did it and with what, if anyone did
    gone: dict[str, str] = {}
    attacker = ""
    for event in events:
        kind, actor = event["kind"], str(event.get("actor"))
        if kind == "turn" or (kind == "attack" and actor != attacker):
            blows, attacker = {}, actor
        if kind == "attack":
            blows[event["target"]] = str(event.get("what", ""))
        elif kind == "down":
            fallen[actor] = (attacker, blows[actor]) if actor in blows else ("", "")
        elif kind == "up":
            fallen.pop(actor, None)
        elif kind == "out" and event["what"] in LEAVING:
            gone[actor] = LEAVING[str(event["what"])]
    for victor, run in groupby(fallen, lambda name: fallen[name][0]):
        names = list(run)
        deeds = [
            listed(list(struck)) + (f" with {power}" if power else "")
            for power, struck in groupby(names, lambda name: fallen[name][1])
        ]
        yield f"{victor} brought down {', then '.join(deeds)}." if victor else f"{listed(names)} went down."
    for verb in LEAVING.values():
        if names := [name for name, how in gone.items() if how == verb]:
            yield f"{listed(names)} {verb}."
