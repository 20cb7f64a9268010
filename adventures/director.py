"""Runs an adventure one step at a time, standing in for the GM."""

from functools import cache
from typing import Any

from adventures import downtime, tasks
from adventures.progress import Progress, pick, protagonist
from adventures.script import Adventure, Battle, Scene
from engine.combat import snapshot
from engine.combat.aftermath import close_scene
from engine.combat.conditions import EPISODE
from engine.combat.decisions import Table
from engine.combat.recovery import run_out
from engine.combat.rounds import step
from engine.combat.state import HEROES, LASTING, UNDECIDED, VILLAINS, Combatant, Event, Fight
from engine.core.dice import Dice
from engine.rules.companions.summons import KEEPER
from engine.rules.companions.ties import TRACK
from engine.rules.complications import spring
from engine.rules.points.fiat import VillainPoints
from engine.rules.registry import all_rules
from engine.sheets.encounter import Encounter, Entry, Ground
from engine.sheets.lineup import Lineup
from engine.sheets.sheet import Complication, Sheet
from oracles import questions

CHALLENGE_REWARD = 40
FIGHT_OUTCOMES = ["win", "lose", "draw"]  # by Fight.winner
THRIFT = 1.6  # how much dearer the hero's points are while there are scenes still to come


class Director:
    def __init__(self, adventure: Adventure, hero: Sheet, table: Table) -> None:
        self.adventure = adventure
        self.sheet = hero
        self.table = table
        self._lineups = cache(self._build_lineup)
        self.progress = Progress(scene=adventure.start())
        self.progress.set(self.scene.sets)
        self.fight = self._stage()

    @property
    def scene(self) -> Scene:
        return self.adventure.scenes[self.progress.scene]

    @property
    def hero(self) -> Combatant:
        return protagonist(self.fight)

    @property
    def heroes(self) -> list[Combatant]:
        """The hero, or all of the companions."""
        return self.fight.sides[HEROES][: max(1, len(self.sheet.companions))]

    @property
    def finished(self) -> bool:
        return self.progress.outcome is not None

    def thrift(self) -> float:
        return 1.0 if self.scene.fight and self.scene.fight.climax else THRIFT

    def tips(self, kind: str) -> list[str]:
        return self.adventure.tips.get(kind.replace("-", " "), [])

    def summary(self) -> dict[str, object]:
        progress = self.progress
        return {
            "finished": self.finished,
            "outcome": progress.outcome,
            "scenes": len(progress.visited),
            "episodes": len(progress.episodes),
            "adventure": self.adventure.name,
            "hero": self.sheet.name,
            "hero_points": self.hero.seat.purse.points,
            "path": [self.adventure.scenes[key].title for key in progress.visited],
        }

    def dump(self) -> dict[str, Any]:
        return {"progress": self.progress.model_dump(), "fight": snapshot.dump(self.fight)}

    def load(self, saved: dict[str, Any]) -> None:
        self.progress = Progress.model_validate(saved["progress"])
        self.fight = self._stage()
        snapshot.load(self.fight, saved["fight"], all_rules())

    def step(self, log: list[Event], oracle: Dice) -> None:
        self.fight.log = log
        scene = self.scene
        if not self.progress.entered:
            self._enter(scene, log)
        elif scene.fight:
            self._fight_on(scene.fight)
        elif scene.task:
            if outcome := tasks.play_round(scene.task, self.fight, self.progress):
                self.fight.tell("task over", self.hero, outcome)
                self._close(CHALLENGE_REWARD)
                self._go(scene.next.after(outcome))
        elif scene.choices:
            paths = [path for path in scene.choices if self.progress.holds(path.needs, self.hero)]
            path = paths[pick("story", self.fight, [self._worded(path.text) for path in paths])]
            self.progress.set(path.sets)
            self._go(path.to)
        elif scene.oracle:
            answer = questions.ask(oracle, scene.oracle.odds)
            log.append(
                {
                    "kind": "oracle",
                    "what": scene.oracle.question,
                    "odds": scene.oracle.odds,
                    "answer": answer.word,
                }
            )
            self._go(scene.next.after(answer.word))
        elif not scene.downtime or downtime.take_action(scene.downtime, self.fight, self.progress):
            self._go(scene.next.after("then"))

    def _worded(self, text: str) -> str:
        return text.replace("{hero}", self.sheet.name)

    def _enter(self, scene: Scene, log: list[Event]) -> None:
        progress = self.progress
        progress.entered = True
        progress.visited.append(progress.scene)
        if scene.episode or not progress.episodes:
            progress.episodes.append(scene.episode or self.adventure.name)
            self.fight.tell("episode", None, progress.episodes[-1], len(progress.episodes))
        texts = [scene.text, *(text for flag, text in scene.also.items() if progress.holds(flag))]
        log.append(
            {"kind": "scene", "what": scene.title, "text": self._worded("\n".join(filter(None, texts)))}
        )
        if scene.complication:
            own = self.sheet.complications or [scene.complication]
            sprung = sum(bool(self.adventure.scenes[key].complication) for key in progress.visited) - 1
            self._spring(own[sprung % len(own)])
        if (
            scene.fight
            and not scene.fight.climax
            and scene.fight.villain_points
            and self.fight.plays(VillainPoints.id)
        ):
            progress.villain_points = min(scene.fight.villain_points, max(0, self.hero.seat.purse.points))
            self.fight.sides[VILLAINS][0].seat.purse.points = progress.villain_points
            self.fight.tell("villain points", None, amount=progress.villain_points)
        if scene.lesson:
            self.fight.tell("lesson", None, scene.lesson)
        if scene.ending:
            self._end(scene.ending)

    def _spring(self, complication: Complication) -> None:
        company = self.sheet.company()
        places = [company.place(name) for name in complication.only] if self.sheet.companions else []
        struck = [
            who for at, who in enumerate(self.heroes) if who.out != "dead" and (at in places or not places)
        ]
        values = company.values()
        share = sum(values[at] for at in set(places)) / sum(values) if places else 1.0
        tracks = {who.notes.get(TRACK, who.index): who for who in struck[::-1]}
        for who in list(tracks.values())[::-1]:
            spring(self.fight, who, complication.trouble(), share)
            share = 0.0

    def _fight_on(self, battle: Battle) -> None:
        fight = self.fight
        step(fight)
        if fight.winner == UNDECIDED:
            return
        # Those with limits cannot come unless they are called.
        if all(who.out == "dead" for who in self.heroes if KEEPER not in who.notes):
            self._end("died")
            return
        heroes, villains = self._lineup().encounter.power_values()
        self._close(0 if battle.climax else 5 * round(CHALLENGE_REWARD * villains / heroes / 5))
        self._go(self.scene.next.after(FIGHT_OUTCOMES[fight.winner]))

    def _close(self, reward: int) -> None:
        log = self.fight.log
        assert log is not None
        mark = len(log)
        close_scene(self.fight, self.progress.villain_points)
        # Every scene condition wearing off, one by one, is not news.
        log[mark:] = [event for event in log[mark:] if event["kind"] not in ("loses", "up")]
        if reward:
            self.hero.seat.purse.points += reward
            self.fight.tell("earns", self.hero, "the challenge", reward)

    def _end(self, outcome: str) -> None:
        self.progress.outcome = outcome
        self.fight.tell("ending", self.hero, outcome)

    def _go(self, key: str | None) -> None:
        assert key is not None, "every outcome is checked to lead somewhere"
        new_episode = bool(self.adventure.scenes[key].episode)
        if new_episode:
            for who in self.heroes:
                run_out(self.fight, who, EPISODE)
        before = self.heroes
        progress = self.progress
        progress.scene, progress.entered, progress.degrees, progress.villain_points = key, False, 0, 0
        progress.set(self.scene.sets)
        self.fight = self._stage()
        for who, was in zip(self.heroes, before, strict=True):
            who.marks = [
                mark
                for mark in was.marks
                if mark.until == LASTING
                and 0 <= mark.source < len(before)
                and not (new_episode and mark.duration == EPISODE)
            ]
            who.refit()
            who.set_conditions(was.health.conditions)
            who.seat.purse = was.seat.purse
            who.out = was.out if was.out == "dead" else who.out

    def _stage(self) -> Fight:
        return self._lineup().fight(self.table)

    def _lineup(self) -> Lineup:
        battle = self.scene.fight
        if battle is None:
            return self._lineups("", ())
        return self._lineups(
            self.progress.scene, tuple(flag for flag in battle.twists if self.progress.holds(flag))
        )

    def _build_lineup(self, key: str, twists: tuple[str, ...]) -> Lineup:
        """The hero alone, or with a scene's villains moved to the hero's PL."""
        ground: dict[str, Any] = {"villains": []}
        battle = self.adventure.scenes[key].fight if key else None
        if battle:
            leader, *rest = battle.villains
            marring = [leader, *(battle.twists[flag] for flag in twists)]
            ailments = {
                key: [name for each in marring for name in getattr(each, key)]
                for key in ("conditions", "handicaps")
            }
            entries = [leader.model_copy(update=ailments), *rest]
            entries += [entry for flag in twists for entry in battle.twists[flag].joins]
            shift = self.sheet.pl - self.adventure.pl
            sides = {"villains": entries, "allies": battle.allies, "reinforcements": battle.reinforcements}
            ground = {name: getattr(battle, name) for name in Ground.model_fields}
            ground["villain_points"] = 0
            for name, side in sides.items():
                ground[name] = [
                    entry.model_copy(update={"pl": max(0, entry.played().pl + shift)}) for entry in side
                ]
        rules = {key: getattr(self.adventure, key) for key in ("hero_points", "lethality", "house_rules")}
        return Lineup(Encounter.model_construct(heroes=[Entry(sheet=self.sheet)], **ground, **rules))
