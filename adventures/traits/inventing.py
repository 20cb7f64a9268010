"""Inventions (L2255-2267), and the other downtime that a trait gives (L3667)."""

from functools import lru_cache, partial
from typing import Any, ClassVar

from pydantic import BaseModel

from adventures.downtime.actions import FAILURE_BONUS, Action, Deed, DowntimeCheck, mean_degrees
from adventures.downtime.bearing import is_known_foe, name_of
from adventures.downtime.people import latest
from adventures.downtime.pursuits import Pursuit
from adventures.downtime.ventures import Venture, spell_of, ventures
from adventures.growth.sheets import appraised, recipe
from adventures.ledger import Page
from adventures.party import Hero
from adventures.questions import Offer
from adventures.stage import Stage
from adventures.tasks import choices
from adventures.tasks.moves import Act, Footwork
from adventures.tasks.work import Work
from adventures.traits.raids import bases
from engine.combat.hooks import RuleError
from engine.combat.state import SCENE_END, VILLAINS, Mark
from engine.core.words import tidy
from engine.rules.notation.pricing import price
from engine.rules.notation.purchases import BOOST
from engine.rules.notation.terms import LONGEST
from engine.rules.scenes.bases import TemporalLimbo, is_faster
from engine.rules.scenes.learning import Inventor
from engine.sheets.additions import read_addition
from engine.sheets.house_rules import BY_THE_BOOK

DC = 21
FLOATING = ""  # in place of a design: whichever turns out to be wanted
MOST_DESIGNS = 20
MOST_LIMBO = 2  # actions
PLOT_DEVICE = "plot device"
USED = "used"  # the state of one
SUGGESTIONS = [
    "Net Gun: Attack (Restraining Tree; Increased Range)",
    "Shock Glove: Attack (Electricity; Brutal)",
    "Flash Bomb: Attack (Obscuring Tree; Burst Area)",
    "Patch Kit: Healing",
    "Flight",
    "Life Support",
]


class Design(BaseModel):
    title: str
    grants: list[str]
    points: int
    made: int = 0


class Bench(BaseModel):
    designs: list[Design] = []
    floating: int = 0
    ideas: int = 0  # degrees of development that have not yet been put to a design
    failures: int = 0  # in a row


class Benches(Page):
    key: ClassVar[str] = "inventions"
    of: dict[str, Bench] = {}  # by hero


def _ranks(hero: Hero) -> int:
    return hero.who.kit.ranks.get(Inventor.id, 0)


def _bench(stage: Stage, hero: Hero) -> Bench:
    return stage.this_campaign[Benches].of.setdefault(hero.sheet.name, Bench())


@lru_cache(200)
def _designed(sheet: str, text: str) -> Design | RuleError:
    written, character, _ = appraised(sheet)
    try:
        addition = read_addition(text, character, BY_THE_BOOK)
    except RuleError as error:
        return error
    if addition.replaced or any(each.main.is_a(BOOST) for each in addition.traits):
        return RuleError(f"an invention is a power or a utility of its own, as in '{SUGGESTIONS[0]}'")
    points, most = sum(price(each).points() for each in addition.traits), written.skills.get("expertise", 0)
    if points > most:
        return RuleError(f"that is worth {points} points, and Expertise {most} can build only {max(0, most)}")
    title = " and ".join(each.title() for each in addition.traits)
    return Design(title=title, grants=addition.grants(), points=points)


def _check(stage: Stage, hero: Hero) -> DowntimeCheck:
    attempt = DowntimeCheck(stage, hero, ["expertise"], DC)
    attempt.check.modifier += FAILURE_BONUS * _bench(stage, hero).failures
    return attempt


def _roll(stage: Stage, hero: Hero) -> int:
    degrees, bench = max(0, _check(stage, hero).degrees()), _bench(stage, hero)
    bench.failures = 0 if degrees else bench.failures + 1
    if not degrees:
        stage.tell("no progress", amount=FAILURE_BONUS * bench.failures)
    return degrees


class Develop(Action):
    name = "Develop"
    words = ("develop", "invent")
    heading = "Develop an invention"

    def offers(self, stage: Stage, hero: Hero) -> list[Offer[Deed]]:
        if not _ranks(hero):
            return []
        designs = [_designed(recipe(hero.sheet), text) for text in SUGGESTIONS]
        new = [each for each in designs if isinstance(each, Design) and not self._refusal(stage, hero, each)]
        return [self._offer(stage, hero, each) for each in new]

    def typed(self, stage: Stage, hero: Hero, subject: str) -> Offer[Deed]:
        if not _ranks(hero):
            raise RuleError(f"{hero.sheet.name} needs the Inventor advantage for that")
        if len(subject) > LONGEST:
            raise RuleError(f"write it in {LONGEST} characters or fewer")
        named = (each for each in SUGGESTIONS if tidy(each.partition(":")[0]) == tidy(subject))
        design = _designed(recipe(hero.sheet), next(named, subject))
        if isinstance(design, RuleError):
            raise RuleError(str(design), design.word, design.known)
        if refusal := self._refusal(stage, hero, design):
            raise RuleError(refusal)
        return self._offer(stage, hero, design)

    def _refusal(self, stage: Stage, hero: Hero, design: Design) -> str:
        designs = _bench(stage, hero).designs
        if any(tidy(each.title) == tidy(design.title) for each in designs):
            return f"you have a design for {design.title} already"
        return f"you can keep only {MOST_DESIGNS} designs" if len(designs) >= MOST_DESIGNS else ""

    def _offer(self, stage: Stage, hero: Hero, design: Design) -> Offer[Deed]:
        bench, attempt = _bench(stage, hero), _check(stage, hero)
        note = f"{design.points} points; " + (
            "you have the idea, so no action" if bench.ideas else attempt.odds()
        )
        merit = (0 if bench.designs else 25) * (1 if bench.ideas else attempt.check.chance())
        deed = partial(self._develop, stage, hero, design)
        return Offer(f"Develop {design.title}", deed, merit, note, key=f"develop {design.title}")

    def _develop(self, stage: Stage, hero: Hero, design: Design) -> bool:
        bench = _bench(stage, hero)
        rolls = not bench.ideas
        bench.ideas = bench.ideas or _roll(stage, hero)
        if bench.ideas:
            bench.ideas -= 1
            bench.designs.append(design.model_copy(deep=True))
            stage.tell("trait design", what=design.title, amount=bench.ideas)
        return rolls


class Build(Action):
    name = "Create"
    words = ("create",)
    heading = "Create an invention"

    def offers(self, stage: Stage, hero: Hero) -> list[Offer[Deed]]:
        if not _ranks(hero):
            return []
        bench, attempt = _bench(stage, hero), _check(stage, hero)
        merit = (
            12 * mean_degrees(attempt.check) / (1 + bench.floating + sum(each.made for each in bench.designs))
        )
        kinds = [(each.title, f"one for each degree, and you have {each.made}") for each in bench.designs]
        kinds += [(FLOATING, "any one design, for every two degrees")] * (len(bench.designs) > 1)
        return [
            Offer(
                f"Create {title or 'something for any occasion'}",
                partial(self._build, stage, hero, title),
                merit if title else 0,
                f"{attempt.odds()}; {note}",
                key=f"create {title}",
            )
            for title, note in kinds
        ]

    def _build(self, stage: Stage, hero: Hero, title: str) -> bool:
        bench = _bench(stage, hero)
        if degrees := _roll(stage, hero):
            floating, made = (0, degrees) if title else divmod(degrees, 2)
            design = next((each for each in bench.designs if each.title == title), bench.designs[-1])
            bench.floating += floating
            design.made += made
            for what, amount in (("any design", floating), (design.title, made)):
                if amount:
                    stage.tell("trait made", what=what, amount=amount)
        return True


class Gadgets(Footwork):
    def _ready(self, stage: Stage, hero: Hero) -> list[Design]:
        if not _ranks(hero) or hero.who.mark_of(Inventor.id) or not hero.who.standing():
            return []
        bench, sheet = _bench(stage, hero), recipe(hero.sheet)
        # One that the hero has since bought outright is no more use.
        return [
            each
            for each in bench.designs
            if (each.made or bench.floating) and isinstance(_designed(sheet, ", ".join(each.grants)), Design)
        ]

    def _offer(self, stage: Stage, hero: Hero, design: Design, merit: float) -> Offer[Act]:
        note = f"for this scene; you have {design.made + _bench(stage, hero).floating}"
        act = partial(self._use, stage, hero, design)
        return Offer(f"Bring out {design.title}", act, merit, note, key=f"invention {design.title}")

    def _use(self, stage: Stage, hero: Hero, design: Design) -> bool:
        who = hero.who
        _bench(stage, hero).floating -= not design.made
        design.made = max(0, design.made - 1)
        mark = Mark(who.kit.find(Inventor)[0], who.index, SCENE_END)
        mark.text, mark.traits = design.title, list(design.grants)
        who.marks.append(mark)
        who.refit()
        stage.tell("trait gadget", actor=who.name, what=design.title)
        return False

    def offers(self, work: Work, hero: Hero) -> list[Offer[Act]]:
        return [
            self._offer(work.stage, hero, each, choices.NEEDLESS) for each in self._ready(work.stage, hero)
        ]

    def challenge_opens(self, stage: Stage) -> None:
        for hero in stage.players if stage.scene.fight else []:
            if offers := [self._offer(stage, hero, each, 1) for each in self._ready(stage, hero)]:
                offers.insert(0, Offer("Keep them for later", lambda: False, key="keep"))
                stage.pick(f"Does {hero.sheet.name} bring an invention?", offers, "benefit", hero.who)()


class PlotDevice(Pursuit):
    name = "Plot Device"
    kind = PLOT_DEVICE
    words = ("device",)
    heading = "Build a device against a foe"
    prize = "to leave them Weakened"

    def subjects(self, stage: Stage, hero: Hero) -> list[str]:
        foes = latest(stage) if _ranks(hero) > 1 else []
        return [
            each.name
            for each in foes
            if is_known_foe(each) and each.wins + each.losses and each.standing == "at large"
        ]

    def draft(self, stage: Stage, hero: Hero, subject: str) -> Venture:
        title = f"Build a device against {subject}"
        return Venture(kind=self.kind, title=title, subject=subject, traits=["expertise"], dc=DC, goal=3)

    def is_open(self, stage: Stage, hero: Hero, venture: Venture) -> bool:
        return not venture.done and _ranks(hero) > 1

    def _armed(self, stage: Stage) -> dict[str, Venture]:
        return {
            tidy(each.subject): each
            for each in ventures(stage, self.kind)
            if each.done and each.state != USED
        }

    def musters(self, stage: Stage, ground: dict[str, Any]) -> None:
        armed = self._armed(stage)
        for at, entry in enumerate(ground["villains"] if armed else []):
            if name_of(entry) in armed:
                ground["villains"][at] = entry.model_copy(
                    update={"handicaps": [*entry.handicaps, "Weakened"]}
                )
                stage.tell("trait device", actor=armed[name_of(entry)].subject)

    def challenge_ends(self, stage: Stage, outcome: str) -> None:
        beaten = [tidy(who.name) for who in stage.fight.sides[VILLAINS] if outcome == "win"]
        for name, venture in self._armed(stage).items():
            venture.state = USED if name in beaten else venture.state


class Limbo(Action):
    name = TemporalLimbo.name
    words = ("limbo",)
    heading = "Make time"

    def offers(self, stage: Stage, hero: Hero) -> list[Offer[Deed]]:
        spell, key = spell_of(stage), f"limbo {hero.place}"
        for base in bases([hero]) if spell.opened and key not in spell.aid else []:
            for rule in base.find(TemporalLimbo):
                if is_faster(rule):
                    more = min(MOST_LIMBO, rule.ranks)
                    deed, note = partial(self._stretch, stage, hero, key, more), f"+{more} to your actions"
                    return [
                        Offer(f"Work in {base.name}, where time runs long", deed, 1000, note, key="limbo")
                    ]
        return []

    def _stretch(self, stage: Stage, hero: Hero, key: str, more: int) -> bool:
        spell = spell_of(stage)
        spell.aid[key] = more
        spell.left[hero.place] += more
        return False
