"""Who can die in a campaign, what becomes of the dying when a scene ends, and raising the dead."""

from typing import Any, ClassVar

from pydantic import BaseModel

from adventures.awards.paying import Bill, bill, demand, in_a_task
from adventures.ledger import Page
from adventures.party import Hero
from adventures.questions import Offer
from adventures.rulebook import Aside, StoryRule
from adventures.stage import Stage
from adventures.tasks.pace import RETRY_PRICE
from engine.combat.conditions import DEAD, SCENE
from engine.combat.decisions import Roll
from engine.combat.forms import Form
from engine.combat.hooks import RuleError
from engine.combat.lethality import FAILURES_TO_DIE, SPARED, cling_to_life, is_dying
from engine.combat.modes import NO_NEEDS
from engine.combat.state import Combatant
from engine.core.checks import Check
from engine.core.traits import TREATMENT
from engine.core.words import tidy
from engine.rules.effects.healing import Resurrection
from engine.rules.flaws.uses import Effortless

RETURN_PRICE = 40
RETRY = "surge.retry"
# Time ranks: minutes, an hour, a day and a month.
JUST_NOW, THIS_EPISODE, THIS_ADVENTURE, LONG_AGO = 5, 9, 14, 19


class Death(BaseModel):
    adventure: str  # on the shelf
    episode: int
    fresh: bool = True  # no challenge has opened since
    beyond: int = -1  # the Treatment of the best healer to fail
    tries: int = 0


class Graves(Page):
    key: ClassVar[str] = "graves"
    deaths: dict[str, Death] = {}  # by name


class Mortality(StoryRule):
    id = "campaign.lethal-game"
    name = "Lethal Game"
    summary = "A hero can die only in a campaign that the player chose to make lethal."
    ruling = (
        "Otherwise nobody on the heroes' side becomes Dying or Critical, and a killing blow leaves them "
        "Unconscious. In a lethal game, whoever is dying as a scene ends is saved by any friend still "
        "standing, or by a foe who took their surrender. With neither, they make three more checks. The "
        "first villain of a climax is then willing to kill."
    )

    def musters(self, stage: Stage, ground: dict[str, Any]) -> None:
        if stage.campaign.lethal and stage.scene.is_climax():
            leader = ground["villains"][0]
            killer = leader.sheet.model_copy(update={"kills": True})
            ground["villains"][0] = leader.model_copy(update={"sheet": killer})

    def staged(self, stage: Stage) -> None:
        if not stage.campaign.lethal:
            stage.fight.notes[SPARED] = 1

    def challenge_opens(self, stage: Stage) -> None:
        for death in stage.this_campaign[Graves].deaths.values():
            death.fresh = False

    def challenge_ends(self, stage: Stage, outcome: str) -> None:
        fight = stage.fight
        for who in stage.bodies:
            if who.out == "dead" or not is_dying(who):
                continue
            friends = [each for each in fight.friends(who) if each is not who and each.standing()]
            for _ in range(0 if friends or who.out == "surrendered" else FAILURES_TO_DIE):
                if who.out != "dead":
                    cling_to_life(fight, who)
            if who.out != "dead":
                stage.tell("tended to", actor=who.name)

    def challenge_closed(self, stage: Stage, outcome: str) -> None:
        deaths = stage.this_campaign[Graves].deaths
        for name in _mourned(stage):
            deaths.setdefault(
                name, Death(adventure=stage.campaign.adventure, episode=len(stage.progress.episodes))
            )


def _mourned(stage: Stage) -> list[str]:
    """The party's dead, and those who mattered to it."""
    dear = {tidy(each.person) for hero in stage.party for each in hero.sheet.complications if each.person}
    people = [each for each in stage.world.known() if each.standing == "dead"]
    return [who.name for who in stage.bodies if who.out == "dead"] + [
        each.name for each in people if not each.foe or tidy(each.name) in dear
    ]


def _healers(stage: Stage) -> list[tuple[Combatant, Form]]:
    return [
        (who, power.whole)
        for who in stage.bodies
        for power in who.character.powers
        if power.whole.ranks(Resurrection.id) and who.out != "dead" and stage.fight.plays(Resurrection.id)
    ]


def _death(stage: Stage, name: str) -> Death:
    return stage.this_campaign[Graves].deaths.get(name) or Death(adventure="", episode=0)


def _rite(stage: Stage, healer: Combatant, form: Form, death: Death) -> Check:
    if death.adventure != stage.campaign.adventure or stage.campaign.coming:
        gone = LONG_AGO
    elif death.episode != len(stage.progress.episodes):
        gone = THIS_ADVENTURE
    else:
        gone = JUST_NOW if death.fresh else THIS_EPISODE
    gone -= 2 * (form.ranks(Resurrection.id) - 1)
    check = healer.skill_check(TREATMENT, NO_NEEDS, 11 + 5 * max(0, gone // 2))
    check.best = 1
    return check


def _must_retry(healer: Combatant, form: Form, death: Death) -> bool:
    return healer.character.skills[TREATMENT] <= death.beyond and death.tries > form.ranks(Effortless.id)


def _fallen(stage: Stage, name: str) -> Hero | None:
    return next((hero for hero in stage.party if any(who.name == name for who in hero.bodies)), None)


def _fare(stage: Stage, name: str) -> Bill | None:
    """From the dead hero's own points, if there are enough."""
    hero = _fallen(stage, name)
    own = bill(stage, "", RETURN_PRICE, [hero.who]) if hero and hero.played else None
    return own or bill(stage, "", RETURN_PRICE)


class Raise(Aside):
    word = "raise"
    about = f"Bring someone back from the dead, with Resurrection ({RETURN_PRICE} Hero Points)"

    def is_open(self, stage: Stage) -> bool:
        return bool(_mourned(stage) and _healers(stage)) and not in_a_task(stage)

    def _offers(self, stage: Stage) -> list[Offer[tuple[str, Combatant, Form] | None]]:
        offers: list[Offer[tuple[str, Combatant, Form] | None]] = []
        for name in _mourned(stage):
            death = _death(stage, name)
            for healer, form in _healers(stage):
                retry = _must_retry(healer, form, death)
                if _fare(stage, name) and (not retry or bill(stage, RETRY, RETRY_PRICE)):
                    check = _rite(stage, healer, form, death)
                    note = f"Treatment against DC {check.dc}: {check.chance():.0%}" + ", with a Retry" * retry
                    merit = 0 if retry else check.chance()
                    text = f"{healer.name} calls {name} back"
                    offers.append(Offer(text, (name, healer, form), merit, note, RETURN_PRICE))
        return offers

    def vet(self, stage: Stage, words: str) -> None:
        if not self._offers(stage):
            raise RuleError(f"coming back costs {RETURN_PRICE} Hero Points, and a second try {RETRY_PRICE}")

    def is_urgent(self, stage: Stage) -> bool:
        return any(offer.merit > 0 for offer in self._offers(stage))

    def play(self, stage: Stage, words: str) -> None:
        chosen = stage.pick("Who holds the rite?", [*self._offers(stage), Offer("Never mind", None, -1)])
        if chosen is None:
            return
        name, healer, form = chosen
        death = stage.this_campaign[Graves].deaths[name] = _death(stage, name)
        if _must_retry(healer, form, death):
            demand(stage, RETRY, RETRY_PRICE).pay(stage, "a Retry")
        roll = Roll("resurrection", stage.fight, healer, _rite(stage, healer, form, death))
        roll.skill, roll.stakes = TREATMENT, 1.0
        if roll.make() <= 0:
            death.beyond = max(death.beyond, healer.character.skills[TREATMENT])
            death.tries += 1
            stage.tell("rite", what="lost", actor=healer.name, target=name)
        elif (fare := _fare(stage, name)) is None:
            stage.tell("rite", what="unpaid", actor=healer.name, target=name)
        else:
            fare.pay(stage, "the way back")
            _restore(stage, name)
            stage.tell("rite", what="back", actor=healer.name, target=name)


def _restore(stage: Stage, name: str) -> None:
    del stage.this_campaign[Graves].deaths[name]
    hero = _fallen(stage, name)
    if hero is None:
        stage.world.person(name).standing = "at large"
        return
    body = next(who for who in hero.bodies if who.name == name)
    # Companions who share a body share its death.
    death = [held for held in body.health.conditions if held.kind is DEAD]
    for who in hero.bodies:
        if who is body or any(held in death for held in who.health.conditions):
            who.out = ""
            who.set_conditions(
                [
                    held
                    for held in who.health.conditions
                    if held.kind is not DEAD and held.cause.duration > SCENE
                ]
            )
