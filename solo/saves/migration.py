"""Reading formats 1 and 2, which held one hero and one adventure, as plain JSON. Nothing here writes."""

import json
import sqlite3
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter

from adventures.director import DIED, Director
from adventures.downtime.authored import InheritingPoints
from adventures.downtime.pools import lend
from adventures.party import bodies_of
from adventures.progress import Progress
from adventures.script.adventure import Adventure
from adventures.script.scenes import Battle
from engine.combat.state import Event
from engine.sheets.encounter import Encounter, Entry, Ground
from engine.sheets.sheet import Sheet
from oracles.world import Chapter, World
from solo.orders import Orders
from solo.saves.records import Card, Step, Tally
from solo.stories import Setup
from solo.table import Answer, GameTable

Data = dict[str, Any]


def setup(database: sqlite3.Connection) -> Setup:
    old = json.loads(database.execute("SELECT setup FROM game").fetchone()[0])
    if old.get("adventure"):
        # There were no scene checks, and none should begin halfway through.
        adventure = old.pop("adventure") | {"scene_checks": False}
        old["campaign"] = {"adventure": adventure, "heroes": [old.pop("hero")]}
    return Setup.model_validate(old)


def card(database: sqlite3.Connection, played: datetime) -> Card:
    begun = setup(database)
    orders, finished = database.execute("SELECT orders, finished FROM game").fetchone()
    last = database.execute("SELECT snapshot FROM steps ORDER BY number DESC LIMIT 1").fetchone()[0]
    where = ""
    if begun.campaign and (adventure := begun.campaign.adventure):
        scene = adventure.scenes[json.loads(last)["story"]["progress"]["scene"]]
        where = f"{adventure.name}: {scene.title}"
    return Card(
        title=begun.name,
        command=begun.command,
        heroes=begun.heroes(),
        where=where,
        finished=finished,
        played=played,
        orders=Orders.model_validate_json(orders),
        waiting="",
    )


def history(database: sqlite3.Connection) -> tuple[list[Step], dict[str, str]]:
    """The steps, and the shelf that their snapshots need."""
    begun = setup(database)
    plan = begun.campaign
    story = _Story(Director(plan, GameTable(0)), plan.adventure, plan.heroes[0]) if plan else None
    name = begun.name if plan else ""
    read_answers, read_events = TypeAdapter(list[Answer]), TypeAdapter(list[Event])
    steps: list[Step] = []
    title = ""
    for number, *columns in database.execute("SELECT * FROM steps ORDER BY number"):
        snapshot, answers, events = map(json.loads, columns)
        if story and snapshot is not None:
            snapshot["story"] = story.snapshot(snapshot["story"])
        step = steps[-1].followed_by(snapshot, name) if steps else Step(snapshot, before=Tally(name))
        step.answers = read_answers.validate_python([vars(Answer(*each)) for each in answers])
        step.events = read_events.validate_python(events)
        title = next((str(each["what"]) for each in step.events if each["kind"] == "scene"), title)
        # The step that described a scene kept no snapshot, so the scene now starts with the next that did.
        if snapshot is not None:
            step.opens, title = title, ""
        if step.number != number or (step.answers and snapshot is None):
            raise ValueError("a step is missing")
        steps.append(step)
    if not steps:
        raise ValueError("there are no steps")
    return steps, dict(story.director.shelf.texts) if story else {}


class _Story:
    def __init__(self, director: Director, adventure: Adventure | None, hero: Sheet) -> None:
        assert adventure is not None
        self.director = director
        self.adventure = adventure
        self.hero = hero
        director.stage.campaign.adventure = director.shelf.put(adventure)
        director.stage.campaign.coming = ""

    def snapshot(self, old: Data) -> Data:
        stage, was, fight = self.director.stage, old["progress"], old["fight"]
        kept = ("scene", "entered", "visited", "episodes", "flags", "outcome")
        progress = stage.progress = Progress(**{key: was[key] for key in kept})
        if stage.scene.fight and progress.entered:
            progress.encounter = stage.shelf.put(self._encounter(stage.scene.fight))
        elif stage.scene.fight:  # its villains now come on as it is entered
            fight = fight | {"combatants": fight["combatants"][: bodies_of(self.hero)], "zones": []}
        stage.world = World()
        stage.campaign.party[0].dead = progress.outcome == DIED
        if progress.outcome is not None:
            counts = {"scenes": len(progress.visited), "episodes": len(progress.episodes)}
            stage.world.history = [Chapter(name=self.adventure.name, outcome=progress.outcome, **counts)]
        stage.load(stage.dump() | self._pages(was, fight) | {"fight": fight})
        InheritingPoints().staged(stage)  # so that banked points can be spent in the scene in hand
        lend(stage)
        return stage.dump()

    def _pages(self, was: Data, fight: Data) -> Data:
        scene = self.director.stage.scene
        sprung = sum(bool(self.adventure.scenes[key].complication) for key in was["visited"])
        banked = {key: fight["combatants"][0]["purse"][key] for key in ("earmarked", "earmarked_for")}
        projects = {key: was[key] for key in ("successes", "failures", "rested")}
        return {
            "this scene": {
                "downtime": {"taken": fight["round"] if scene.downtime else 0},
                "villain points": {"declared": was["villain_points"]},
                "task": {"degrees": was["degrees"], "round": fight["round"] if scene.task else 0},
            },
            "this adventure": {"complications": {"count": sprung}},
            "this campaign": {"downtime": projects | banked},
        }

    def _encounter(self, battle: Battle) -> Encounter:
        """Exactly as it was staged then, since the saved combatants go by their places in it."""
        stage = self.director.stage
        flags = stage.progress.flags
        twists = [
            twist
            for need, twist in battle.twists.items()
            if (need.removeprefix("not ") in flags) != need.startswith("not ")
        ]
        leader, *rest = battle.villains
        ailments = {
            key: [name for each in (leader, *twists) for name in getattr(each, key)]
            for key in ("conditions", "handicaps")
        }
        joining = [each for twist in twists for each in twist.joins]
        sides = {
            "villains": [leader.model_copy(update=ailments), *rest, *joining],
            "allies": battle.allies,
            "reinforcements": battle.reinforcements,
        }
        shift = self.hero.pl - self.adventure.pl
        ground: Data = {name: getattr(battle, name) for name in Ground.model_fields}
        for name, side in sides.items():
            ground[name] = [each.model_copy(update={"pl": max(0, each.played().pl + shift)}) for each in side]
        ground |= stage.table_rules() | {"heroes": [Entry(sheet=self.hero)], "villain_points": 0}
        return Encounter.model_construct(**ground)
