"""The Inspiration surge at a story's question (L1052, L3113, L3147)."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from adventures.awards.alterations import CIRCUMSTANCE
from adventures.awards.paying import can_spare, demand, in_a_task
from adventures.consequences import reveal
from adventures.graph import roads
from adventures.improvising import challenges
from adventures.ledger import Page
from adventures.needs import NEVER
from adventures.questions import Offer
from adventures.rulebook import Aside
from adventures.stage import Stage
from adventures.tasks import levers
from engine.combat.hooks import RuleError
from engine.combat.state import Combatant
from engine.rules.points.favours import FAVOUR_PRICE
from engine.rules.points.inspiration import Inspiration, TemporalInspiration
from oracles.world import SHOWDOWN

HORIZON = 6  # scenes ahead, past which a clue would only spoil the story


class Glimpsed(Page):
    key: ClassVar[str] = "glimpsed"
    fights: list[str] = []


class Knack(Page):
    key: ClassVar[str] = "knack"
    found: bool = False


@dataclass(frozen=True)
class Hint:
    sort: str  # all that the player is told before paying
    give: Callable[[], object]


def _ahead(stage: Stage) -> dict[str, int]:
    """How many scenes away each one is, nearest first."""
    steps = {stage.progress.scene: 0}
    waiting = deque(steps)
    while waiting:
        key = waiting.popleft()
        for road in roads(stage.adventure.scenes[key]):
            if road.to not in steps:
                steps[road.to] = steps[key] + 1
                waiting.append(road.to)
    return steps


def apt_clues(stage: Stage, timeless: bool = False) -> list[str]:
    """Those that point to the nearest scenes come first. `timeless` adds any not yet within reach."""
    ahead = _ahead(stage)
    distances = {}
    for key, clue in stage.adventure.clues.items():
        if key in stage.progress.clues or clue.inspiration == NEVER:
            continue
        if clue.leads_to and (clue.leads_to not in ahead or clue.leads_to in stage.progress.visited):
            continue
        distance = ahead[clue.leads_to] if clue.leads_to else HORIZON
        due = stage.holds(clue.inspiration) if clue.inspiration else distance <= HORIZON
        if due or timeless:
            distances[key] = (not due, distance)
    return sorted(distances, key=distances.__getitem__)


def _hints(stage: Stage, who: Combatant) -> Iterator[Hint]:
    timeless = TemporalInspiration.id in who.kit.ranks
    if levers.false_leads(stage):
        yield Hint("Which leads are false", lambda: levers.expose_leads(stage))
    for key in apt_clues(stage, timeless):
        yield Hint("A clue", partial(reveal, stage, key))
    if stage.scene.free or stage.this_adventure[challenges.FreePlay].playing:
        # The last step to a showdown must be earned.
        keys = [
            key for key in challenges.free_threads(stage) if stage.world.threads[key].headway < SHOWDOWN - 1
        ]
        for key in keys[:1]:
            yield Hint("A clue", partial(challenges.headway, stage, key, 1))
    if in_a_task(stage) and not stage.this_scene[Knack].found:
        yield Hint("The best way to go about this", lambda: _see_how(stage))
    seen = stage.this_adventure[Glimpsed].fights
    for key, steps in _ahead(stage).items() if timeless else []:
        if steps and stage.adventure.scenes[key].fight and key not in seen + stage.progress.visited:
            yield Hint("A fight that is still to come", partial(_foresee, stage, key))
            break


def _see_how(stage: Stage) -> None:
    stage.this_scene[Knack].found = True
    levers.add_circumstance(stage, CIRCUMSTANCE, "inspiration")
    best = levers.best_approach(stage).rstrip(".")
    way = f" Best of all: {best}." if best else ""
    stage.tell("hint", what=f"You see the trick of it: +{CIRCUMSTANCE} on this task's checks.{way}")


def _foresee(stage: Stage, key: str) -> None:
    battle = stage.adventure.scenes[key].fight
    assert battle is not None
    stage.this_adventure[Glimpsed].fights.append(key)
    foes = [
        (entry.name or entry.played().name)
        + (f" (several, each a {entry.played().rank})" * (entry.count > 1))
        for entry in battle.villains
    ]
    stage.tell("hint", what=f"You remember a fight that has not happened yet, with {', '.join(foes)}.")


def _is_stuck(stage: Stage) -> bool:
    """Whether a way on is shut for want of the clue that Inspiration would give."""
    shut = [path.needs for path in stage.scene.choices if path.needs and not stage.holds(path.needs)]
    clues = apt_clues(stage)[:1] if shut else []
    stage.progress.clues += clues
    opened = any(stage.holds(need) for need in shut)
    del stage.progress.clues[len(stage.progress.clues) - len(clues) :]
    return opened


class Inspire(Aside):
    word = "inspiration"
    about = f"Get a clue, or see how to go on ({FAVOUR_PRICE} Hero Points)"

    def is_open(self, stage: Stage) -> bool:
        return bool(stage.players) and not stage.campaign.coming and stage.fight.plays(Inspiration.id)

    def vet(self, stage: Stage, words: str) -> None:
        if next(_hints(stage, demand(stage, Inspiration.id, FAVOUR_PRICE).who), None) is None:
            raise RuleError("nothing comes to you that you do not know already, so no points are spent")

    def is_urgent(self, stage: Stage) -> bool:
        wanted = bool(levers.false_leads(stage)) or _is_stuck(stage)
        return wanted and can_spare(stage, Inspiration.id, FAVOUR_PRICE)

    def play(self, stage: Stage, words: str) -> None:
        bill = demand(stage, Inspiration.id, FAVOUR_PRICE)
        hints = list(_hints(stage, bill.who))
        sorts = list(dict.fromkeys(hint.sort for hint in hints))
        if len(sorts) > 1:
            offers = [Offer(sort, sort, -at, price=FAVOUR_PRICE) for at, sort in enumerate(sorts)]
            sort = stage.pick("What comes to you?", [*offers, Offer("Never mind", "", -len(sorts))])
            if not sort:
                return
            hints.sort(key=lambda hint: hint.sort != sort)
        for hint in hints[: 1 + bill.pay(stage, Inspiration.name)]:
            hint.give()
