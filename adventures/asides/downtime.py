"""Looking over projects, and buying a downtime action between scenes."""

from adventures.downtime import menu, pools, spending
from adventures.downtime.bearing import mentions
from adventures.downtime.report import project_lines
from adventures.downtime.ventures import Venture, spell_of, ventures
from adventures.questions import Offer
from adventures.rulebook import Aside
from adventures.stage import Stage
from engine.combat.hooks import RuleError


class Projects(Aside):
    word = "projects"
    usage = "[NAME]"
    about = "list your projects and their pools, or say that one bears on this scene"

    def is_open(self, stage: Stage) -> bool:
        return any(venture.members for venture in ventures(stage))

    def _named(self, stage: Stage, words: str) -> Venture:
        begun = [venture for venture in ventures(stage) if venture.members]
        for venture in [*pools.dormant(stage), *begun]:
            if mentions(f"{venture.title} / {venture.subject}", words):
                return venture
        raise RuleError(f"you have no project called '{words}'", words, [venture.title for venture in begun])

    def vet(self, stage: Stage, words: str) -> None:
        if words.strip():
            self._named(stage, words)

    def play(self, stage: Stage, words: str) -> None:
        if not words.strip():
            stage.tell("projects", lines=project_lines(stage))
            return
        venture = self._named(stage, words)
        pools.bring_up(stage, venture.key)
        stage.tell("bears", what=venture.title)


class BonusAction(Aside):
    word = "downtime"
    about = f"take a downtime action now, for {spending.BONUS_ACTION} Hero Points"

    def is_open(self, stage: Stage) -> bool:
        idle = not (stage.scene.is_challenge() or stage.scene.downtime or stage.campaign.coming)
        return idle and any(map(spending.can_buy, stage.players))

    def play(self, stage: Stage, words: str) -> None:
        offers = [
            Offer(hero.sheet.name, hero, key=str(hero.place))
            for hero in stage.players
            if spending.can_buy(hero)
        ]
        hero = stage.pick("Who takes it?", offers) if len(offers) > 1 else offers[0].value
        purse = hero.who.seat.purse
        spell_of(stage).bought = [hero.place]
        # Held back, so that a Reroll cannot spend the same points.
        purse.points -= spending.BONUS_ACTION
        question = f"What do you do, for {spending.BONUS_ACTION} Hero Points?"
        taken = menu.act(stage, hero, question, False, (menu.BACK,))
        purse.points += spending.BONUS_ACTION
        if taken:
            spending.pay(stage, hero)
