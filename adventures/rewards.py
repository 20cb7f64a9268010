"""The points that a challenge begins and ends with."""

from typing import ClassVar

from adventures.ledger import Page
from adventures.rulebook import StoryRule
from adventures.stage import Stage
from engine.combat.state import VILLAINS
from engine.rules.points.fiat import VillainPoints
from engine.sheets.encounter import Encounter

CHALLENGE_REWARD = 40


class Pool(Page):
    key: ClassVar[str] = "villain points"
    declared: int = 0


class DeclaringVillainPoints(StoryRule):
    def challenge_opens(self, stage: Stage) -> None:
        battle = stage.scene.fight
        if battle and not battle.climax and battle.villain_points and stage.fight.plays(VillainPoints.id):
            held = sum(max(0, hero.who.seat.purse.points) for hero in stage.players)
            pool = stage.this_scene[Pool].declared = min(battle.villain_points, held)
            stage.fight.sides[VILLAINS][0].seat.purse.points = pool
            stage.fight.tell("villain points", None, amount=pool)


class ChallengeRewards(StoryRule):
    def challenge_closed(self, stage: Stage, outcome: str) -> None:
        battle = stage.scene.fight
        if battle is None:
            stage.award_all(CHALLENGE_REWARD, "the challenge")
        elif not battle.climax:
            heroes, villains = stage.shelf.get(stage.progress.encounter, Encounter).power_values()
            stage.award_all(5 * round(CHALLENGE_REWARD * villains / heroes / 5), "the challenge")
