"""Trouble from the heroes' own sheets."""

from typing import ClassVar

from adventures.ledger import Page
from adventures.party import Hero
from adventures.rulebook import StoryRule
from adventures.stage import Stage
from engine.rules.companions.ties import TRACK
from engine.rules.complications import spring
from engine.sheets.sheet import Complication


class Sprung(Page):
    key: ClassVar[str] = "complications"
    count: int = 0


class Safeguard:
    """Something that a hero has done about a complication. Defining a subclass registers it."""

    def negates(self, stage: Stage, hero: Hero, complication: Complication, points: int) -> bool:
        """It is about to fire, and is worth this much. True cancels it, and its award (L2073)."""
        return False

    def provoked(self, stage: Stage, hero: Hero, complication: Complication, offscreen: bool) -> None:
        """It has fired, or is the reason for this challenge (L2081)."""


class SpringingComplications(StoryRule):
    def challenge_opens(self, stage: Stage) -> None:
        if stage.scene.complication:
            hero = stage.players[0]
            own = hero.sheet.complications or [stage.scene.complication]
            sprung = stage.this_adventure[Sprung]
            strike(stage, hero, own[sprung.count % len(own)])
            sprung.count += 1


def strike(stage: Stage, hero: Hero, complication: Complication) -> None:
    company = hero.sheet.company()
    places = [company.place(name) for name in complication.only] if hero.sheet.companions else []
    struck = [who for at, who in enumerate(hero.bodies) if who.out != "dead" and (at in places or not places)]
    values = company.values()
    share = sum(values[at] for at in set(places)) / sum(values) if places else 1.0
    tracks = {who.notes.get(TRACK, who.index): who for who in struck[::-1]}
    for who in list(tracks.values())[::-1]:
        spring(stage.fight, who, complication.trouble(), share)
        share = 0.0
