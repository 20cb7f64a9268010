"""Trouble from the heroes' own sheets (L1110-1134)."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from adventures.awards.setbacks import Setback, setbacks
from adventures.ledger import Page
from adventures.party import Hero
from adventures.questions import Offer
from adventures.rulebook import kinds_of
from adventures.stage import Stage
from engine.combat.conditions import DISTRACTION, HAMPERING, IMPAIRMENT, SCENE
from engine.combat.state import Combatant
from engine.core.words import tidy
from engine.rules.companions.ties import TRACK
from engine.rules.complications import compensate, spring, worth
from engine.rules.scenes.awards import ChallengeComplications
from engine.sheets.sheet import Complication

CHALLENGE_AWARD = 40
FELT_IN_TASKS = (DISTRACTION, HAMPERING, IMPAIRMENT)


class Sprung(Page):
    key: ClassVar[str] = "complications"
    count: int = 0  # of those that the script has called for
    episodes: dict[str, int] = {}  # in which each last fired


class Record(Page):
    key: ClassVar[str] = "complications"
    times: dict[str, int] = {}


class Safeguard:
    """Something that a hero has done about a complication. Defining a subclass registers it."""

    def negates(self, stage: Stage, hero: Hero, complication: Complication, points: int) -> bool:
        """It is about to fire, and is worth this much. True cancels it, and its award (L2073)."""
        return False

    def provoked(self, stage: Stage, hero: Hero, complication: Complication, offscreen: bool) -> None:
        """It has fired, or is the reason for this challenge (L2081)."""


@cache
def _safeguards() -> list[Safeguard]:
    return [kind() for kind in kinds_of(Safeguard)]


@dataclass(frozen=True)
class Misfortune:
    """A complication, as it would fall on this scene."""

    hero: Hero
    complication: Complication
    points: int
    setback: Setback | None = None  # if it is a narrative one

    @property
    def key(self) -> str:
        return _key(self.hero, self.complication)

    @property
    def title(self) -> str:
        return f"{self.complication.name}, for {self.hero.sheet.name} ({self.points} points)"


def _key(hero: Hero, complication: Complication) -> str:
    return f"{hero.bodies[0].name}: {tidy(complication.name)}"


def _struck(hero: Hero, complication: Complication) -> tuple[list[Combatant], float]:
    """One body for each track that it falls on, and their share of the group (L3701)."""
    company = hero.sheet.company()
    places = [company.place(name) for name in complication.only] if hero.sheet.companions else []
    struck = [who for at, who in enumerate(hero.bodies) if who.out != "dead" and (at in places or not places)]
    values = company.values()
    share = sum(values[at] for at in set(places)) / sum(values) if places else 1.0
    tracks = {who.notes.get(TRACK, who.index): who for who in struck[::-1]}
    return list(tracks.values())[::-1], share


def misfortune(stage: Stage, hero: Hero, complication: Complication) -> Misfortune | None:
    """None if it could do nothing here, within its cap."""
    if complication.narrative:
        found = setbacks(stage, hero, complication)
        # It takes turns between its two gravest forms.
        times = stage.this_campaign[Record].times.get(_key(hero, complication), 0)
        setback = found[times % len(found[:2])] if found else None
        return Misfortune(hero, complication, setback.points, setback) if setback else None
    struck, share = _struck(hero, complication)
    points = round(worth(complication.trouble(), struck[0]) * share) if struck else 0
    return Misfortune(hero, complication, points) if 0 < points <= (complication.cap or points) else None


def _hinders(stage: Stage, complication: Complication) -> bool:
    """Nobody is paid for losing Force while picking a lock."""
    trouble = complication.trouble()
    if complication.narrative or stage.scene.fight or trouble.duration > SCENE:
        return True
    return trouble.kind is not None and trouble.kind.tree in FELT_IN_TASKS


def looming(stage: Stage) -> list[Misfortune]:
    """Those that a scene check could spring now."""
    fired = stage.this_adventure[Sprung].episodes
    found = []
    for hero in stage.players:
        for each in hero.sheet.complications:
            last = fired.get(_key(hero, each))
            rested = last is None or (not each.narrative and last < len(stage.progress.episodes))
            if rested and _hinders(stage, each) and not _is_the_reason(stage, each):
                found.append(misfortune(stage, hero, each))
    return [each for each in found if each is not None]


def likelihood(stage: Stage, trouble: Misfortune) -> float:
    """Least for one that has often come up, and for a hero with points to spare."""
    times = stage.this_campaign[Record].times.get(trouble.key, 0)
    return 1 / (1 + times) ** 2 / (50 + max(0, trouble.hero.who.seat.purse.points))


def fire(stage: Stage, trouble: Misfortune) -> None:
    hero, complication, setback = trouble.hero, trouble.complication, trouble.setback
    stage.this_adventure[Sprung].episodes[trouble.key] = len(stage.progress.episodes)
    if any(each.negates(stage, hero, complication, trouble.points) for each in _safeguards()):
        return
    if setback is None:
        if not _strike(stage, hero, complication):
            return
    else:
        what = " ".join(filter(None, [f"{complication.name}.", complication.text, f"{setback.effect}."]))
        if not compensate(stage.fight, hero.who, stage.worded(what), trouble.points):
            return
        setback.play()
    times = stage.this_campaign[Record].times
    times[trouble.key] = times.get(trouble.key, 0) + 1
    if not _is_the_reason(stage, complication):
        for each in _safeguards():
            each.provoked(stage, stage.party[hero.place], complication, bool(setback and setback.offscreen))


def _strike(stage: Stage, hero: Hero, complication: Complication) -> bool:
    struck, share = _struck(hero, complication)
    trouble = complication.trouble()
    return all(spring(stage.fight, who, trouble, 0.0 if at else share) for at, who in enumerate(struck))


def spring_as_written(stage: Stage, stand_in: Complication) -> None:
    """The players take turns, and so do each one's complications. Mechanical ones are preferred."""
    sprung = stage.this_adventure[Sprung]
    if not stage.players:
        return
    turn, at = divmod(sprung.count, len(stage.players))
    hero = stage.players[at]
    sprung.count += 1
    own = [found for each in hero.sheet.complications if (found := misfortune(stage, hero, each))]
    own = [each for each in own if each.setback is None] or own
    if trouble := own[turn % len(own)] if own else misfortune(stage, hero, stand_in):
        offers = [Offer(trouble.title, True, key=trouble.key), Offer("None", False, key="none")]
        if stage.rule("Which complication comes up?", offers):
            fire(stage, trouble)


def _is_the_reason(stage: Stage, complication: Complication) -> bool:
    names = (complication.name, complication.person, complication.kind)
    return tidy(stage.scene.because_of or "") in [tidy(name) for name in names if name]


def pay_for_the_challenge(stage: Stage) -> None:
    for hero in stage.players if stage.scene.because_of else []:
        for complication in [each for each in hero.sheet.complications if _is_the_reason(stage, each)][:1]:
            if stage.fight.plays(ChallengeComplications.id):
                stage.award(hero, CHALLENGE_AWARD, f"a trouble of their own ({complication.name})")
            for each in _safeguards():
                each.provoked(stage, hero, complication, False)
