"""The points that a challenge begins and ends with."""

from typing import ClassVar

from adventures.ledger import Page
from adventures.questions import Offer
from adventures.rulebook import StoryRule
from adventures.stage import Stage
from engine.combat.aftermath import CLIMAX, IN_A_STORY
from engine.combat.hooks import RuleError
from engine.combat.state import VILLAINS
from engine.rules.points.fiat import VillainPoints
from engine.rules.scenes.awards import ChallengeRewards
from engine.sheets.encounter import Encounter

CHALLENGE_REWARD = 40
GREATEST_REWARD = 120


class Pool(Page):
    key: ClassVar[str] = "villain points"
    declared: int = 0


class Arrears(Page):
    key: ClassVar[str] = "arrears"
    owed: dict[str, int] = {}  # by hero


def is_climax(stage: Stage) -> bool:
    return stage.scene.fight is not None and stage.scene.fight.climax


def _pool(points: int) -> Offer[int]:
    return Offer(str(points), points, key=str(points))


class DeclaringVillainPoints(StoryRule):
    def challenge_opens(self, stage: Stage) -> None:
        battle = stage.scene.fight
        if battle is None or battle.climax or not stage.fight.plays(VillainPoints.id):
            return
        held = max(0, sum(hero.who.seat.purse.points for hero in stage.players))

        def read(words: str) -> Offer[int]:
            if not (words.isdecimal() and len(words) < 7 and int(words) <= held):
                raise RuleError(f"give a number from 0 to {held}, which is all that the players hold")
            return _pool(int(words))

        written = min(battle.villain_points, held)
        pools = dict.fromkeys([written, 0, written // 2, min(held, max(40, 2 * written))])
        pool = stage.rule("How many Villain Points are there?", [*map(_pool, pools)], read)
        stage.this_scene[Pool].declared = stage.fight.sides[VILLAINS][0].seat.purse.points = pool
        if pool:
            stage.fight.tell("villain points", None, amount=pool)


class RewardingChallenges(StoryRule):
    def challenge_closed(self, stage: Stage, outcome: str) -> None:
        if is_climax(stage) or not stage.fight.plays(ChallengeRewards.id):
            return
        scale = 1.0
        if stage.scene.fight:
            heroes, villains = stage.shelf.get(stage.progress.encounter, Encounter).power_values()
            scale = villains / heroes
        stage.award_all(min(GREATEST_REWARD, 5 * round(CHALLENGE_REWARD * scale / 5)), "the challenge")


class PayingForComplications(StoryRule):
    """At once to a hero who is out of points, and for a climax in the next adventure (L1118)."""

    def staged(self, stage: Stage) -> None:
        stage.fight.notes[IN_A_STORY] = 1
        if stage.progress.encounter and is_climax(stage):
            stage.fight.notes[CLIMAX] = 1

    def challenge_closed(self, stage: Stage, outcome: str) -> None:
        owed = stage.this_campaign[Arrears].owed
        for hero in stage.players:
            purse, name = hero.who.seat.purse, hero.sheet.name
            if purse.owed:
                owed[name], purse.owed = owed.get(name, 0) + purse.owed, 0

    def adventure_opens(self, stage: Stage) -> None:
        owed = stage.this_campaign[Arrears].owed
        for hero in stage.players:
            stage.award(hero, owed.pop(hero.sheet.name, 0), "what went wrong in the last climax")
