"""The Edit Scene surge at a story's question, and between adventures (L1044-1050, L3111, L3145)."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from adventures.awards.alterations import CIRCUMSTANCE, has_deadline
from adventures.awards.checks import Prepared
from adventures.awards.paying import Bill, can_spare, demand, in_a_task
from adventures.awards.support import befriend, in_doubt, is_open_foe
from adventures.consequences import open_thread, warm
from adventures.ledger import Page
from adventures.questions import Offer
from adventures.rulebook import Aside
from adventures.stage import Stage
from adventures.tasks import levers
from engine.combat.hooks import RuleError
from engine.core.words import tidy
from engine.rules.points.edits import EditScene, TemporalEdit
from engine.rules.points.favours import FAVOUR_PRICE
from oracles.questions import ask
from oracles.world import ATTITUDES

LONGEST = 120
MOST_PEOPLE = 3  # listed at first
KEYWORDS = {
    "tools": "tool toolbox toolkit kit equipment lockpick crowbar bag",
    "time": "time delay delayed late slow stuck postponed wait",
    "approach": "way door ladder rope route key pass invitation shortcut hatch window",
}


class Edited(Page):
    key: ClassVar[str] = "edited"
    kinds: list[str] = []
    vetoed: list[str] = []


@dataclass(frozen=True)
class Edit:
    kind: str
    text: str
    effect: str
    make: Callable[[], object]
    merit: float = 0.0
    spare: bool = False


def _open_approach(stage: Stage) -> None:
    stage.tell("hint", what=f"Now open: {levers.open_approach(stage).rstrip('.')}.")


def _in_a_task(stage: Stage) -> Iterator[Edit]:
    bonus = partial(levers.add_circumstance, stage, CIRCUMSTANCE, "edit")
    yield Edit(
        "circumstance", "Things are in your favour", f"+{CIRCUMSTANCE} on this task's checks", bonus, 1
    )
    if levers.lacks_tools(stage):
        tools = partial(levers.supply_tools, stage)
        yield Edit("tools", "The right tools are lying about", "nobody lacks them", tools, 2)
    if levers.can_open_approach(stage):
        way = partial(_open_approach, stage)
        yield Edit("approach", "There is another way", "an approach that was shut is open", way)
    if has_deadline(stage):
        time = partial(levers.shift_rounds, stage, 1)
        yield Edit("time", "There is longer than you thought", "one more round", time, 3)


def _on_the_way(stage: Stage, words: str) -> Iterator[Edit]:
    page = stage.this_adventure[Prepared]

    def prepare() -> None:
        page.text = f"It is just as you arranged: {words}." if words else "You have come prepared."

    if not page.text:
        effect = f"+{CIRCUMSTANCE} in the next task, or a Vulnerable leader in the next fight"
        yield Edit("prepared", "You will come prepared", effect, prepare)


def _between_adventures(stage: Stage, words: str) -> Iterator[Edit]:
    if len(words) <= 60 and tidy(words) not in stage.world.people:
        text = f"{words} is a friend of yours" if words else "You have made a friend"
        yield Edit("friend", text, "someone new to call on", partial(befriend, stage, words))
    if words:
        thread = partial(open_thread, stage, tidy(words), words)
        yield Edit("thread", "It is a loose end", "a thread that later adventures may take up", thread)
    people = [each for each in stage.world.known() if not is_open_foe(each) and each.standing != "dead"]
    people = [
        each for each in people if each.attitude < len(ATTITUDES) - 1 and tidy(words) in tidy(each.name)
    ]
    for at, person in enumerate(sorted(people, key=lambda each: each.attitude)):
        text, effect = f"{person.name} thinks better of you", f"they become {ATTITUDES[person.attitude + 1]}"
        yield Edit("goodwill", text, effect, partial(warm, stage, person, 1), spare=at >= MOST_PEOPLE)


def _is_timeless(bill: Bill) -> bool:
    return TemporalEdit.id in bill.who.kit.ranks


def _edits(stage: Stage, bill: Bill, words: str) -> list[Edit]:
    if stage.campaign.coming:
        every = _between_adventures(stage, words)
    else:
        every = _in_a_task(stage) if in_a_task(stage) else _on_the_way(stage, words)
    found = [each for each in every if each.kind not in stage.this_scene[Edited].kinds or _is_timeless(bill)]
    said = {word.removesuffix("s") for word in re.findall(r"\w+", tidy(words))}
    # What the words suggest goes first.
    return sorted(found, key=lambda each: not said & set(KEYWORDS.get(each.kind, "").split()))


def _allowed(stage: Stage, words: str) -> bool:
    vetoed = stage.this_scene[Edited].vetoed
    yes = tidy(words) not in vetoed and ask(stage.oracle, "likely").yes
    offers = [Offer("Yes", True, key="yes"), Offer("No", False, key="no")]
    if stage.rule(f"Is it so: {words}?", offers if yes else offers[::-1]):
        return True
    vetoed.append(tidy(words))
    stage.tell("vetoed")
    return False


class EditAside(Aside):
    word = "edit"
    usage = "[DETAIL]"
    about = f"Edit Scene: make a helpful detail so ({FAVOUR_PRICE} Hero Points)"

    def is_open(self, stage: Stage) -> bool:
        begun = not stage.campaign.coming or bool(stage.world.history)
        return begun and bool(stage.players) and stage.fight.plays(EditScene.id)

    def vet(self, stage: Stage, words: str) -> None:
        if len(words) > LONGEST or not words.isprintable():
            raise RuleError(f"say it in up to {LONGEST} letters, as in 'edit there is a ladder'")
        if not _edits(stage, demand(stage, EditScene.id, FAVOUR_PRICE), _detail(words)):
            raise RuleError("you have made every edit that would help here, so no points are spent")

    def is_urgent(self, stage: Stage) -> bool:
        return (
            in_doubt(stage)
            and not stage.this_scene[Edited].kinds
            and can_spare(stage, EditScene.id, FAVOUR_PRICE)
        )

    def play(self, stage: Stage, words: str) -> None:
        words = _detail(words)
        bill = demand(stage, EditScene.id, FAVOUR_PRICE)
        offers: list[Offer[Edit | None]] = [
            Offer(each.text, each, each.merit, each.effect, FAVOUR_PRICE, spare=each.spare)
            for each in _edits(stage, bill, words)
        ]
        question = "What comes of it?" if words else "What turns out to be so?"
        edit = stage.pick(question, [*offers, Offer("Never mind", None, -1)])
        if edit is None or (words and not _is_timeless(bill) and not _allowed(stage, words)):
            return
        bill.pay(stage, EditScene.name)
        stage.this_scene[Edited].kinds.append(edit.kind)
        stage.tell("edits", what=f"{words[:1].upper() + words[1:] or edit.text}: {edit.effect}")
        edit.make()


def _detail(words: str) -> str:
    words = " ".join(words.split()).rstrip(".?!")
    return "" if tidy(words) in ("", "scene") else words
