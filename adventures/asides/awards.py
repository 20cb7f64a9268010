"""The awards that only a person can judge (L1144-1156)."""

from typing import ClassVar

from adventures.ledger import Page
from adventures.questions import Offer
from adventures.rulebook import Aside, StoryRule, story_rules
from adventures.stage import Stage
from engine.combat.hooks import JUDGED, RuleError
from engine.core.words import tidy

LONGEST_REASON = 120
EXAMPLE = "as in 'award 10 stunt rode the crane hook down'"


class Applauded(Page):
    key: ClassVar[str] = "stunt rewards"
    stunts: list[str] = []


class Reward(StoryRule):
    status = JUDGED
    word: ClassVar[str] = ""
    amounts: ClassVar[tuple[int, ...]] = (5, 10, 20, 40)


class RolePlayingRewards(Reward):
    id = "hp-award.role-playing-rewards"
    name = "Role Playing Rewards"
    summary = "5 or 10 Hero Points for playing a part well, up to 20 for a risk, and 40 for real growth."
    ruling = "Only you can say that it was earned: type 'award 10 role' and the reason."
    word = "role"


class ThematicRewards(Reward):
    id = "hp-award.thematic-rewards"
    name = "Thematic Rewards"
    summary = "5 to 40 Hero Points for acting in the spirit of the game."
    ruling = "Only you can say that it was earned: type 'award 10 theme' and the reason."
    word = "theme"


class PlayerRewards(Reward):
    id = "hp-award.player-rewards"
    name = "Player Rewards"
    summary = "Hero Points for making the game better for everyone."
    ruling = "Only you can say that it was earned: type 'award 10 player' and the reason. It is 5 to 40."
    word = "player"
    amounts = tuple(range(5, 41))


class StuntRewards(Reward):
    id = "hp-award.stunt-rewards"
    name = "Stunt Rewards"
    summary = "5 or 10 Hero Points for doing something splendid, or more if it was clever or risky."
    ruling = (
        "Only you can say that it was earned: type 'award 10 stunt' and what it was. It is 5 to 40, and the "
        "same stunt never pays twice."
    )
    word = "stunt"
    amounts = tuple(range(5, 41))


class GoofRewards(Reward):
    id = "hp-award.goof-rewards"
    name = "Goof Rewards"
    summary = "10, 20 or 40 Hero Points to make up for a mistake of the GM's."
    ruling = "Only you can say that the game slipped up: type 'award 10 goof' and how."
    word = "goof"
    amounts = (10, 20, 40)


def _objection(stage: Stage, reward: Reward, points: int, reason: str) -> str:
    *most, last = reward.amounts
    if points not in reward.amounts:
        amounts = f"{most[0]} to {last}" if len(most) > 3 else f"{', '.join(map(str, most))} or {last}"
        return f"{reward.name} are of {amounts} points"
    if isinstance(reward, StuntRewards) and tidy(reason) in stage.this_campaign[Applauded].stunts:
        return "that stunt has been paid for once already"
    return ""


def _read(stage: Stage, words: str) -> tuple[int, str, list[Reward]]:
    """The points, the reason, and the kinds of reward that it could be."""
    number, *rest = words.split() or [""]
    if not (number.isdecimal() and len(number) < 7):
        raise RuleError(f"give the points and then the reason, {EXAMPLE}")
    rewards = [rule for rule in story_rules() if isinstance(rule, Reward)]
    named = [each for each in rewards if rest and tidy(rest[0].rstrip(":,")) == each.word]
    reason = " ".join(rest[len(named) :]).rstrip(".")
    if not reason or len(reason) > LONGEST_REASON or not reason.isprintable():
        raise RuleError(f"give a reason of up to {LONGEST_REASON} letters, {EXAMPLE}")
    fitting = [each for each in named or rewards if not _objection(stage, each, int(number), reason)]
    if not fitting:
        raise RuleError(
            _objection(stage, named[0], int(number), reason) if named else "an award is of 5 to 40 points"
        )
    return int(number), reason, fitting


class Award(Aside):
    word = "award"
    usage = "N [KIND] REASON"
    about = "Give a hero 5 to 40 Hero Points. The kinds are role, theme, player, stunt and goof"

    def is_open(self, stage: Stage) -> bool:
        return bool(stage.players) and not stage.campaign.coming

    def vet(self, stage: Stage, words: str) -> None:
        _read(stage, words)

    def play(self, stage: Stage, words: str) -> None:
        points, reason, rewards = _read(stage, words)
        reward, hero = rewards[0], stage.players[0]
        if len(rewards) > 1:
            reward = stage.pick("What kind of award?", [Offer(each.name, each) for each in rewards])
        if len(stage.players) > 1:
            hero = stage.pick("For whom?", [Offer(each.sheet.name, each) for each in stage.players])
        if isinstance(reward, StuntRewards):
            stage.this_campaign[Applauded].stunts.append(tidy(reason))
        stage.award(hero, points, f"a {reward.name.lower().removesuffix('s')} ({reason})")
