"""Projects against a hero's own troubles: overcoming a complication, and heading off a problem."""

from dataclasses import replace
from typing import ClassVar

from adventures.complications import Safeguard
from adventures.downtime import pools
from adventures.downtime.actions import Deed
from adventures.downtime.bearing import Setting, is_known_foe, sheet_of
from adventures.downtime.people import latest
from adventures.downtime.pursuits import Pursuit, pursuits
from adventures.downtime.ventures import MILESTONES, Use, Venture, kept, ventures
from adventures.growth.sheets import put_on
from adventures.ledger import Page
from adventures.party import Hero
from adventures.questions import Offer
from adventures.script.downtime import OVERCOME, PREVENT, SPECIAL
from adventures.stage import Stage
from engine.combat.afflict import lift
from engine.combat.conditions import DEAD, INDEFINITE, Condition
from engine.combat.hooks import RuleError
from engine.core.checks import Check
from engine.core.words import tidy
from engine.sheets.sheet import Complication
from oracles.world import FRIENDLY

NEGATE = Use(surge="negate")  # no surge of the engine's, so that only a complication can draw on it
ON_SCREEN, OFF_SCREEN = 5, 10  # Hero Points for each milestone (L2081)
OWN_TROUBLE = -5
URGENCY = 30  # Hero Points that the AI would give to be rid of an indefinite condition


def _lasting(hero: Hero, name: str = "") -> list[Condition]:
    return [
        held
        for who in hero.bodies
        for held in who.health.conditions
        if held.cause.duration == INDEFINITE and held.kind is not DEAD and name in ("", held.kind.name)
    ]


def _patient(stage: Stage, hero: Hero, venture: Venture) -> Hero:
    if venture.owner == hero.sheet.name:
        return hero
    return next((each for each in stage.party if each.sheet.name == venture.owner), hero)


def _complication(hero: Hero, name: str) -> Complication | None:
    return next((each for each in hero.sheet.complications if tidy(each.name) == tidy(name)), None)


class OvercomeComplication(Pursuit):
    id = "downtime.overcome-complication"
    name = "Overcome Complication"
    summary = "Downtime: learn to shrug off a complication, and at last be rid of it."
    ruling = (
        "It takes 10 successes, and then unlocks Train Special. The DC is 11 plus your PL, or plus the best "
        "skill of the person behind it if that is higher. An indefinite condition is treated at a hospital, "
        "by the patient's own Tenacity or another hero's Treatment, and becomes a complication that brings "
        "it back for a scene."
    )
    kind = OVERCOME
    words = ("overcome",)
    heading = "Overcome a complication"
    appeal = 2
    prize = "to be rid of it"
    situation = "when '{}' comes up"
    hurried = False

    def subjects(self, stage: Stage, hero: Hero) -> list[str]:
        names = [held.kind.name for held in _lasting(hero)] + [each.name for each in hero.sheet.complications]
        return list(dict.fromkeys(names))

    def draft(self, stage: Stage, hero: Hero, subject: str) -> Venture:
        venture = Venture(
            kind=self.kind,
            title=f"Work on overcoming '{subject}'",
            subject=subject,
            owner=hero.sheet.name,
            traits=["tenacity"],
            dc=11 + hero.sheet.pl,
            goal=10,
        )
        own = _complication(hero, subject)
        if held := _lasting(hero, subject):
            tier = held[0].kind.tier
            venture.title = f"Learn to live with being {subject}"
            venture.dc, venture.goal = 11 + (5 * tier or sum(each.count for each in held)), MILESTONES[tier]
        elif own and own.kind == "reputation":
            venture.traits += ["persuasion", "deception"]
        elif own and own.person and (sheet := sheet_of(stage, stage.world.people.get(tidy(own.person)))):
            venture.dc = max(venture.dc, 11 + max(sheet.skills.values(), default=0))
        return venture

    def open_ventures(self, stage: Stage, hero: Hero) -> list[Venture]:
        others = [each for each in stage.party if each.alive and each.sheet.name != hero.sheet.name]
        return super().open_ventures(stage, hero) + [
            self.venture(stage, patient, name)
            for patient in others
            for name in dict.fromkeys(held.kind.name for held in _lasting(patient))
        ]

    def typed(self, stage: Stage, hero: Hero, subject: str) -> Offer[Deed]:
        """By the trouble's name, the hero's own first, or by the patient's."""
        found = self.open_ventures(stage, hero)
        for venture in found:
            if tidy(subject) in (tidy(venture.subject), tidy(venture.owner)):
                return self.offer(stage, hero, venture)
        raise RuleError(
            f"'{subject}' is not open to {self.name} now", subject, [each.subject for each in found]
        )

    def traits(self, hero: Hero, venture: Venture) -> list[str]:
        return venture.traits if venture.owner == hero.sheet.name else ["treatment"]

    def join(self, stage: Stage, venture: Venture, names: list[str]) -> None:
        super().join(stage, venture, list(dict.fromkeys([*names, venture.owner])))

    def is_open(self, stage: Stage, hero: Hero, venture: Venture) -> bool:
        if venture.done and _lasting(hero, venture.subject):
            return True
        return not venture.done and tidy(venture.subject) in map(tidy, self.subjects(stage, hero))

    def work(self, stage: Stage, hero: Hero, venture: Venture) -> bool:
        if venture.done:  # the same condition has come again
            venture.done, venture.goal = (
                False,
                venture.successes + self.draft(stage, _patient(stage, hero, venture), venture.subject).goal,
            )
        return super().work(stage, hero, venture)

    def offer(self, stage: Stage, hero: Hero, venture: Venture) -> Offer[Deed]:
        offer = super().offer(stage, hero, venture)
        patient = _patient(stage, hero, venture)
        text = offer.text if patient is hero else f"Treat {venture.owner} for being {venture.subject}"
        return replace(
            offer, text=text, merit=offer.merit + URGENCY * bool(_lasting(patient, venture.subject))
        )

    def unlock(self, stage: Stage, hero: Hero, venture: Venture, milestone: int) -> None:
        if NEGATE in venture.uses:
            super().unlock(stage, hero, venture, milestone)
        else:
            self.grant(stage, venture, NEGATE)

    def describe(self, venture: Venture, use: Use) -> str:
        own = f"Shrugging off '{venture.subject}', or doubling what it pays"
        return own if use == NEGATE else super().describe(venture, use)

    def finish(self, stage: Stage, hero: Hero, venture: Venture) -> None:
        venture.done = True
        name, hero = venture.subject, _patient(stage, hero, venture)
        own = hero.sheet.complications
        if _lasting(hero, name):
            for who in hero.bodies:
                lift(
                    stage.fight, who, [each for each in _lasting(hero, name) if each in who.health.conditions]
                )
            scar = Complication(name=f"Old trouble ({name})", text="It has come back.", condition=tidy(name))
            own = [*(each for each in own if each.name != scar.name), scar]
            stage.tell("scarred", actor=hero.sheet.name, what=name)
        else:
            own = [each for each in own if tidy(each.name) != tidy(name)]
            stage.tell("overcome", actor=hero.sheet.name, what=name)
            training = pursuits()[SPECIAL].draft(stage, hero, f"'{name}'")
            kept(stage, training.model_copy(update={"owner": hero.sheet.name}))
            # What it banked is not lost with the situation that it was for.
            venture.uses = [
                each.model_copy(update={"where": "anywhere"}) for each in venture.uses if each != NEGATE
            ]
        put_on(stage, hero, hero.sheet.model_copy(update={"complications": own}))


class Foreseen(Page):
    key: ClassVar[str] = "foreseen"
    keys: list[
        str
    ] = []  # of projects: in a scene those that have paid, and in an adventure those that are to


class PreventProblem(Pursuit):
    id = "downtime.prevent-problem"
    name = "Prevent Problem"
    summary = "Downtime: guard against a trouble, which then pays you when it comes anyway."
    ruling = (
        "It is DC 16. A challenge that involves the subject pays 5 Hero Points for each milestone. A setback "
        "or an escape that is only told of pays 10."
    )
    kind = PREVENT
    words = ("prevent", "guard")
    heading = "Prevent a problem"
    example = "the bakery"
    appeal = 5

    def subjects(self, stage: Stage, hero: Hero) -> list[str]:
        people = latest(stage)
        return [
            *(each.name for each in people if is_known_foe(each) and each.standing == "captured"),
            *(each.name for each in hero.sheet.complications),
            *(each.text for each in stage.world.open_threads()),
            *(each.name for each in people if not is_known_foe(each) and each.attitude >= FRIENDLY),
        ]

    def draft(self, stage: Stage, hero: Hero, subject: str) -> Venture:
        person = stage.world.people.get(tidy(subject))
        title = f"Take precautions: {subject.rstrip('.')}"
        if person and person.met:
            title = (
                f"Guard against the return of {subject}" if is_known_foe(person) else f"Keep {subject} safe"
            )
        traits = ["expertise", "persuasion", "perception", "investigation"]
        return Venture(kind=self.kind, title=title, subject=subject, traits=traits, dc=16)

    def builds_on(self, stage: Stage, venture: Venture) -> bool:
        return False

    def adjust(self, stage: Stage, hero: Hero, venture: Venture, check: Check) -> None:
        people = [tidy(each.person or "") for each in hero.sheet.complications]
        if _complication(hero, venture.subject) or tidy(venture.subject) in people:
            check.modifier += OWN_TROUBLE

    def challenge_opens(self, stage: Stage) -> None:
        for venture in ventures(stage, self.kind):
            if Setting(stage).concerns(venture.subject):
                _compensate(stage, venture, ON_SCREEN)

    def staged(self, stage: Stage) -> None:
        """What a scene merely tells of is paid for as the next is set, so as not to give it away."""
        precautions, progress = ventures(stage, self.kind), stage.progress
        if progress.entered or not precautions:
            return
        due = stage.this_adventure[Foreseen]
        for venture in precautions:
            if venture.key in due.keys:
                _compensate(stage, venture, OFF_SCREEN)
        stage.this_scene[Foreseen].keys = due.keys = []
        scene = stage.scene
        if progress.detour or progress.scene not in progress.visited:
            freed = [tidy(stage.person(key).name) for key in scene.frees]
            due.keys = [
                each.key
                for each in precautions
                if (tidy(each.subject) in freed and getattr(each.person(stage), "foe", False))
                or (scene.setback and not scene.is_challenge() and Setting(stage).concerns(each.subject))
            ]


def _compensate(stage: Stage, venture: Venture, rate: int) -> None:
    paid = stage.this_scene[Foreseen]
    if venture.key not in paid.keys:
        paid.keys = [*paid.keys, venture.key]
        for hero in stage.players:
            if hero.sheet.name in venture.members:
                stage.award(hero, rate * venture.milestones, "having seen it coming")


class Preparations(Safeguard):
    def negates(self, stage: Stage, hero: Hero, complication: Complication, points: int) -> bool:
        pools.bring_up(stage, tidy(complication.name))
        for venture in ventures(stage, OVERCOME):
            own = venture.owner == hero.sheet.name and tidy(venture.subject) == tidy(complication.name)
            if own and NEGATE in venture.uses and points and pools.balance(stage, venture):
                return self._face(stage, hero, venture, points)
        return False

    def _face(self, stage: Stage, hero: Hero, venture: Venture, points: int) -> bool:
        banked = pools.balance(stage, venture)
        moved = min(points, banked)
        offers = [Offer("Let it happen", 0, 0, f"it pays {points} Hero Points", key="allow")]
        offers.append(
            Offer(
                "Let it happen, and draw on what you have learned",
                moved,
                1,
                f"{moved} more, from the project",
                key="draw",
            )
        )
        if banked >= points:
            offers.append(
                Offer(
                    "Shrug it off",
                    -points,
                    2 * stage.scene.is_climax(),
                    f"{points} of the project's {banked} points",
                    key="negate",
                )
            )
        chosen = stage.pick(
            f"'{venture.subject}' is about to strike. What do you do?", offers, "complication", hero.who
        )
        pools.bank(stage, venture, -abs(chosen))
        if chosen < 0:
            stage.tell("shrugs off", actor=hero.sheet.name, what=venture.subject)
        stage.award(hero, max(0, chosen), "facing it")
        return chosen < 0

    def provoked(self, stage: Stage, hero: Hero, complication: Complication, offscreen: bool) -> None:
        names = [tidy(each) for each in (complication.name, complication.person) if each]
        pools.bring_up(stage, names[0])
        for venture in ventures(stage, PREVENT):
            if tidy(venture.subject) in names:
                _compensate(stage, venture, OFF_SCREEN if offscreen else ON_SCREEN)
