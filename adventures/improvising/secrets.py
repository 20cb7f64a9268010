"""What is really behind a thread. It is fixed before any of it is told, and comes out a part at a time."""

from functools import partial
from typing import ClassVar

from pydantic import BaseModel

from adventures.asides.people import spoken_for
from adventures.improvising import foes
from adventures.ledger import Page
from adventures.rulebook import StoryRule
from adventures.script.scenes import Battle
from adventures.stage import Stage
from engine.core.words import tidy
from engine.sheets.encounter import Entry
from oracles.people import HOSTILE

SCHEME, VILLAIN, LAIR = 1, 2, 3  # the headway at which each is learnt
CLOSED_KEPT = 30  # threads


class Secret(BaseModel):
    villain: str = ""  # their name
    gang: str = ""  # a Battle on the shelf, not yet sized
    scheme: str
    motive: str
    lair: str
    told: int = 0  # parts

    def parts(self) -> list[str]:
        return [
            f"This is one corner of something larger: somebody plans {self.scheme}.",
            f"It all goes back to {self.villain}, who wants {self.motive}.",
            f"{self.villain} is to be found in {self.lair}.",
        ]


class Secrets(Page):
    key: ClassVar[str] = "thread secrets"
    behind: dict[str, Secret] = {}  # by thread
    closed: list[str] = []  # threads, in the order that they were


class OldThreads(StoryRule):
    """A long campaign forgets all but its latest closed threads."""

    def episode_opens(self, stage: Stage) -> None:
        threads, page = stage.world.threads, stage.this_campaign[Secrets]
        closed = [key for key in dict.fromkeys([*page.closed, *threads]) if not _is_open(stage, key)]
        for key in closed[:-CLOSED_KEPT]:
            threads.pop(key, None)
        page.closed = closed[-CLOSED_KEPT:]
        page.behind = {key: each for key, each in page.behind.items() if key not in closed}


def _is_open(stage: Stage, key: str) -> bool:
    return key in stage.world.threads and stage.world.threads[key].open


def known(stage: Stage, key: str) -> list[str]:
    secret = stage.this_campaign[Secrets].behind.get(key)
    return secret.parts()[: secret.told] if secret and _is_open(stage, key) else []


def masterminds(stage: Stage) -> set[str]:
    """Their keys. They keep out of lesser fights."""
    behind = stage.this_campaign[Secrets].behind
    return {tidy(secret.villain) for key, secret in behind.items() if _is_open(stage, key)}


def secret_of(stage: Stage, key: str) -> Secret:
    """If its villain has since been dealt with, someone else takes the plan over."""
    world, behind = stage.world, stage.this_campaign[Secrets].behind
    if key not in behind:
        draw = partial(world.draw, dice=stage.oracle)
        behind[key] = Secret(scheme=draw("scheme"), motive=draw("motive"), lair=draw("lair"))
    secret = behind[key]
    former = secret.villain
    person = world.people.get(tidy(former))
    if former and (person is None or person.standing == "at large") and tidy(former) not in spoken_for(stage):
        return secret
    taken = masterminds(stage)
    suspect = world.people.get(world.threads[key].person)
    if suspect and (not foes.can_lead(suspect) or tidy(suspect.name) in taken | spoken_for(stage)):
        suspect = None
    gang = foes.gang(stage, True, taken, suspect)
    secret.villain, secret.gang = foes.name_of(gang[0]), stage.shelf.put(Battle(villains=gang))
    # Someone who is already known keeps the motive that the player has heard.
    if (person := world.people.get(tidy(secret.villain))) and person.motive.startswith("to "):
        secret.motive = person.motive.rstrip(".")
    if secret.told >= VILLAIN:
        stage.tell("secret", what=f"With {former} out of it, {secret.villain} has taken the plan over.")
        _unmask(stage, key, secret)
    return secret


def gang_of(stage: Stage, secret: Secret) -> list[Entry]:
    return stage.shelf.get(secret.gang, Battle).villains


def come_out(stage: Stage, keys: list[str]) -> bool:
    """Tells what these threads' headway has earned, however it was made. Returns whether there was any."""
    threads, behind = stage.world.threads, stage.this_campaign[Secrets].behind
    due = [key for key in keys if threads[key].headway > (behind[key].told if key in behind else 0)]
    for key in due:
        secret = secret_of(stage, key)
        if len(keys) > 1:
            stage.tell("secret of", what=threads[key].text)
        while secret.told < min(LAIR, threads[key].headway):
            stage.tell("secret", what=secret.parts()[secret.told])
            secret.told += 1
            if secret.told == VILLAIN:
                near = stage.world.people.get(threads[key].person)
                if near and near.met and near.name != secret.villain:
                    stage.say(f"{near.name} was only ever the near end of it.")
                _unmask(stage, key, secret)
    return bool(due)


def _unmask(stage: Stage, key: str, secret: Secret) -> None:
    """As one of the campaign's people, they can be researched or hunted in downtime."""
    sheet = gang_of(stage, secret)[0].played()
    person = stage.world.person(secret.villain)
    if not person.met:
        person.about, person.attitude = person.about or sheet.about, HOSTILE
    person.met = person.foe = True
    person.motive = person.motive or secret.motive
    person.sheet = person.sheet or stage.shelf.put(sheet)
    stage.world.threads[key].person = tidy(secret.villain)
