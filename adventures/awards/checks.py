"""What may befall a task or a fight as it opens."""

from typing import ClassVar

from adventures import complications
from adventures.awards import alterations
from adventures.complications import Misfortune
from adventures.ledger import Page
from adventures.questions import Offer
from adventures.rewards import is_climax
from adventures.rulebook import StoryRule
from adventures.stage import Stage
from oracles import scene_checks
from oracles.chance import by_weight
from oracles.scene_checks import ALTERED, COMPLICATED, LUCK, Alteration

REMEMBERED = 12  # alterations


class Checks(Page):
    key: ClassVar[str] = "scene checks"
    seen: list[str] = []


class Prepared(Page):
    """An Edit Scene surge that waits for the next challenge."""

    key: ClassVar[str] = "prepared"
    text: str = ""


class SceneChecks(StoryRule):
    id = "oracle.scene-check"
    name = "Scene Check"
    summary = "As a task or a fight opens, the oracle may spring a hero's complication, or alter the scene."
    ruling = (
        "Both are likelier as tension rises, and a complication as Hero Points fall. One with a condition or "
        "a loss comes at most once an episode, and a narrative one once an adventure."
    )

    def challenge_opens(self, stage: Stage) -> None:
        complications.pay_for_the_challenge(stage)
        if stage.scene.complication:
            complications.spring_as_written(stage, stage.scene.complication)
        elif stage.adventure.scene_checks and stage.players:
            _check(stage)
        prepared = stage.this_adventure[Prepared]
        if prepared.text:
            detail = "Vulnerable" if stage.scene.fight else "bonus"
            alterations.make(stage, Alteration(LUCK, detail, prepared.text))
            prepared.text = ""


def _check(stage: Stage) -> None:
    tension, page = stage.world.tension, stage.this_campaign[Checks]
    poorest = min(hero.who.seat.purse.points for hero in stage.players)
    verdict = scene_checks.check(stage.oracle, tension, poorest, is_climax(stage))
    troubles = complications.looming(stage)
    alteration = scene_checks.alter(stage.oracle, tension, alterations.possible(stage), page.seen)
    offers: list[Offer[Misfortune | Alteration | None]] = [
        Offer("It goes as expected", None, key="expected"),
        Offer(f"It is altered: {alteration.kind}", alteration, key="altered"),
        *(Offer(f"A complication: {each.title}", each, key=each.key) for each in troubles),
    ]
    first = 1 if verdict == ALTERED else 0
    if verdict == COMPLICATED and troubles:
        weights = {at: complications.likelihood(stage, each) for at, each in enumerate(troubles)}
        first = 2 + by_weight(stage.oracle, weights)
    ruled = stage.rule("How does the scene open?", [offers.pop(first), *offers])
    if isinstance(ruled, Misfortune):
        complications.fire(stage, ruled)
    elif ruled is not None:
        page.seen = [*page.seen, ruled.text][-REMEMBERED:]
        alterations.make(stage, ruled)
