"""The shape of the whole: which steps the plan takes, in what order, and how they fall into episodes."""

from collections.abc import Callable

from adventures.generator import enquiries, finale, steps
from adventures.generator.cast import Foe
from adventures.generator.draft import CLOCK, Draft, Keys
from adventures.generator.enquiries import BETRAYAL
from adventures.script.adventure import Adventure
from adventures.stage import Stage

Part = tuple[str, Callable[[Draft, str, str], None]]  # the key of its first scene, and what writes it
STEPS: dict[str, Part] = {
    "stakeout": ("theft", steps.stakeout),
    "heist": ("theft", steps.heist),
    "trail": ("kidnap", steps.trail),
    "siege": ("kidnap", steps.siege),
    "race": ("kidnap", steps.race),
    "diversion": ("diversion", steps.diversion),
}
# The first of each is sure to come to a fight.
PLANS = [
    *("stakeout", "trail", "siege", "stakeout race", "stakeout diversion", "stakeout trail"),
    *("trail heist", "trail diversion", "siege heist", "siege diversion", "stakeout siege"),
]
FOUR_EPISODES, SUBPLOT, LOOSE_END, BETRAYED = 30, 75, 50, 60  # percent


def _subplot(draft: Draft) -> list[Part]:
    if enquiries.loose_ends(draft) and draft.chance(LOOSE_END):
        return [("loose end", enquiries.loose_end)]
    return [("trouble", enquiries.trouble)] if enquiries.troubles(draft) and draft.chance(SUBPLOT) else []


def _episodes(draft: Draft) -> list[list[Part]]:
    plan = [STEPS[name] for name in draft.turn("plans", PLANS).split()]
    first, *second = plan[::-1] if draft.chance(50) else plan
    jailed = "jailed" in (draft.cast.villain.past, draft.cast.lieutenant.past)
    start: list[Part] = [*[("breakout", steps.breakout)] * jailed, ("opening", steps.opening), first]
    end: list[Part] = [("finale", finale.finale)]
    subplot = _subplot(draft)
    hub: Part = ("leads", enquiries.hub)
    trail: Part = ("leads", enquiries.clues)
    if not second:
        if draft.chance(BETRAYED):
            return [start, [hub, *subplot], [(BETRAYAL, enquiries.betrayal), *end]]
        return [start, [*subplot, hub, *end]]
    if subplot and draft.chance(FOUR_EPISODES):
        return [start, [*subplot, trail], second, end]
    if not subplot and draft.chance(BETRAYED):
        end.insert(0, (BETRAYAL, enquiries.betrayal))
    return [start, [*subplot, trail if subplot else hub, *second], end]


def _person(foe: Foe, motive: str = "") -> Keys:
    keys = {"name": foe.name, "about": foe.intro, "motive": motive, "sheet": foe.sheet}
    return keys | {"foe": True, "attitude": "hostile"}


def generate(stage: Stage) -> Adventure:
    draft = Draft(stage)
    cast, scheme = draft.cast, draft.scheme
    episodes = _episodes(draft)
    for number, episode in enumerate(episodes[:-1], 1):
        episode.append((f"lull {number}", enquiries.lull))
    parts = [part for episode in episodes for part in episode]
    draft.parts = [key for key, _ in parts]
    finale.secrets(draft)
    for (key, write), then in zip(parts, [*draft.parts[1:], ""], strict=True):
        write(draft, key, then)
    for episode in episodes:
        draft.scenes[episode[0][0]]["episode"] = draft.line(
            "last episode" if episode is episodes[-1] else "episode title"
        )
    clock = {"name": "The other side's progress", "segments": max(3, len(episodes))}
    want = draft.motive.want
    cast.rogues.premise = f"{cast.villain.name} wants {want}, and means to {scheme.plan}."
    lieutenant = _person(cast.lieutenant)
    return Adventure.model_validate(
        {
            "name": draft.title,
            "about": "Something odd is happening in Saltmarket, and it is not an accident.",
            "premise": cast.rogues.premise,
            "clues": draft.clues,
            "clocks": {CLOCK: clock | {"full": draft.line("clock full")}} | draft.clocks,
            "people": {"villain": _person(cast.villain), "lieutenant": lieutenant} | draft.people,
            "threads": draft.threads,
            "scenes": draft.scenes,
        }
    )
