"""The downtime actions that are projects: gathering successes, banking points, reaching milestones."""

from functools import cache, partial
from typing import ClassVar

from adventures import consequences
from adventures.downtime import pools
from adventures.downtime.actions import (
    FAILURE_BONUS,
    Action,
    Deed,
    DowntimeCheck,
    actions,
    earn,
    mean_degrees,
)
from adventures.downtime.bearing import lately_won
from adventures.downtime.ventures import (
    MILESTONES,
    Projects,
    Use,
    Venture,
    kept,
    milestone_after,
    spell_of,
    ventures,
)
from adventures.ledger import Page
from adventures.party import Hero
from adventures.questions import Offer
from adventures.script.downtime import REDEEM, Milestone, Project
from adventures.stage import Stage
from engine.combat.hooks import RuleError
from engine.core.checks import Check
from engine.core.traits import QUICKNESS
from engine.core.words import tidy

HIGHEST_BY_CHOICE = 21  # or a bought action would earn more than it cost
DCS = [6, 11, 16, 21]
BUILDING_BONUS = 5
QUICKNESS_STEP = 5  # ranks, for each bonus success
CHOICES = 3  # of surges, at a milestone
FIRST_ASKED = 5  # the milestones before it come too thick and fast, and are rulings
SUGGESTED = 6  # subjects of one kind
LONGEST_SUBJECT = 60
NEXT_MILESTONE = "to a milestone"
# For the AI and the order of the menu, in Hero Points for a success.
BANKED_WORTH = 0.6
AUTHORED_WORTH = 30
BEGUN_WORTH = 4
FAMILIAR = 10  # successes that halve the worth of a project with no goal

MEANINGS = {
    "action": "act again on your turn",
    "bonus": "+2 or +5, before you roll",
    "edit scene": "make a helpful detail so",
    "inspiration": "a clue or a weakness",
    "mitigate": "soften a hit",
    "negate attack": "try to turn a hit into a miss",
    "recover": "shorten a condition",
    "request support": "call for help",
    "reroll": "roll again",
    "retry": "another go at a one-shot action",
    "stunt": "a new trick, for a scene",
}

AGAINST = [
    *[
        Use(surge="reroll", checks=["resistance"]),
        Use(surge="bonus", checks=["accuracy"]),
        Use(surge="action"),
    ],
    *[Use(surge="inspiration"), Use(surge="mitigate"), Use(surge="reroll", checks=["skills"])],
    *[Use(surge="negate attack"), Use(surge="reroll", checks=["accuracy"]), Use(surge="stunt")],
    *[Use(surge="recover"), Use(surge="edit scene"), Use(surge="request support"), Use(surge="retry")],
    Use(surge="bonus", checks=["skills"]),
]


class Played(Page):
    key: ClassVar[str] = "milestones"
    keys: list[str] = []  # of the author's milestones and bonuses, once each in an adventure

    def first_time(self, key: str) -> bool:
        fresh = key not in self.keys
        self.keys += [key] * fresh
        return fresh


def script_of(stage: Stage, venture: Venture) -> Project | None:
    """It speaks of its own adventure's flags and people, and so means nothing in a later one."""
    return stage.shelf.get(venture.script, Project) if venture.script and venture.is_current(stage) else None


class Pursuit(Action):
    kind: ClassVar[str] = ""
    appeal: ClassVar[int] = 8  # what its result adds to a success, in Hero Points
    prize: ClassVar[str] = "to finish"  # what its goal brings
    situation: ClassVar[str] = "in scenes that involve {}"
    hurried: ClassVar[bool] = True  # Quickness speeds it, as it does not go at someone else's pace
    share: ClassVar[int] = 1  # divides the points that it banks

    # What each kind says for itself

    def subjects(self, stage: Stage, hero: Hero) -> list[str]:
        """That the campaign suggests, the most apt first."""
        return []

    def draft(self, stage: Stage, hero: Hero, subject: str) -> Venture:
        raise NotImplementedError

    def is_open(self, stage: Stage, hero: Hero, venture: Venture) -> bool:
        """Whether one that has been begun can go on."""
        return not venture.done and (bool(venture.subject) or venture.is_current(stage))

    def surges(self, venture: Venture) -> list[Use]:
        """Offered before the general ones."""
        return []

    def sizes(self) -> dict[str, int]:
        """DCs that a ruling may give it at the start."""
        return {}

    def aim(self, venture: Venture) -> tuple[int, str]:
        """The successes that it counts towards, and what they bring."""
        if venture.goal and not venture.done:
            return venture.goal, self.prize
        return milestone_after(venture.successes), NEXT_MILESTONE

    def builds_on(self, stage: Stage, venture: Venture) -> bool:
        return lately_won(stage, venture.subject)

    def traits(self, hero: Hero, venture: Venture) -> list[str]:
        return venture.traits

    def adjust(self, stage: Stage, hero: Hero, venture: Venture, check: Check) -> None:
        """Adds its own modifiers."""

    def begin(self, stage: Stage, hero: Hero, venture: Venture) -> None:
        """The first action is about to be spent on it."""

    def reach(self, stage: Stage, hero: Hero, venture: Venture, milestone: int) -> None:
        """What the milestone means, besides a surge."""

    def finish(self, stage: Stage, hero: Hero, venture: Venture) -> None:
        """It has reached its goal. It may set itself another."""
        venture.done = True
        stage.tell("project done", what=venture.title)

    # Offering

    def venture(self, stage: Stage, hero: Hero, subject: str) -> Venture:
        fresh = self.draft(stage, hero, subject)
        return stage.this_campaign[Projects].ventures.get(fresh.key, fresh)

    def open_ventures(self, stage: Stage, hero: Hero) -> list[Venture]:
        begun = {each.key: each for each in ventures(stage, self.kind)}
        known = {tidy(each.subject) for each in begun.values() if not each.owner}
        subjects = [each for each in self.subjects(stage, hero) if tidy(each) not in known][:SUGGESTED]
        found = {
            each.key: each for each in (self.draft(stage, hero, subject) for subject in subjects)
        } | begun
        return [
            each
            for key, each in found.items()
            if each.owner in ("", hero.sheet.name) and (key not in begun or self.is_open(stage, hero, each))
        ]

    def offers(self, stage: Stage, hero: Hero) -> list[Offer[Deed]]:
        return [self.offer(stage, hero, each) for each in self.open_ventures(stage, hero)]

    def typed(self, stage: Stage, hero: Hero, subject: str) -> Offer[Deed]:
        if len(subject) > LONGEST_SUBJECT:
            raise RuleError(f"say what it is about in {LONGEST_SUBJECT} characters or fewer")
        known = [*self.subjects(stage, hero), *(each.subject for each in self.open_ventures(stage, hero))]
        found = next((each for each in known if tidy(each) == tidy(subject)), None)
        if found is None and not self.example:
            raise RuleError(f"'{subject}' is not open to {self.name} now", subject, known)
        venture = self.venture(stage, hero, found or subject)
        if venture.members and not self.is_open(stage, hero, venture):
            raise RuleError(f"there is nothing more to do about '{subject}'")
        return self.offer(stage, hero, venture)

    def attempt(self, stage: Stage, hero: Hero, venture: Venture, builds: bool) -> DowntimeCheck:
        attempt = DowntimeCheck(stage, hero, self.traits(hero, venture), venture.dc)
        check = attempt.check
        check.modifier += FAILURE_BONUS * venture.failures.get(hero.sheet.name, 0)
        aid = spell_of(stage).aid.get(f"{hero.place} {venture.key}", 0)
        check.add_circumstance(BUILDING_BONUS * builds + (5 if aid >= 3 else 2 if aid else 0))
        self.adjust(stage, hero, venture, check)
        return attempt

    def _builds(self, stage: Stage, venture: Venture) -> bool:
        script = script_of(stage, venture)
        return (
            stage.holds(script.helped_by) if script and script.helped_by else self.builds_on(stage, venture)
        )

    def outlook(self, venture: Venture, written: int = 0) -> str:
        """`written` is the author's next milestone."""
        aim, prize = (written, NEXT_MILESTONE) if written else self.aim(venture)
        left = aim - venture.successes
        return f"{left} success{'es' * (left > 1)} {prize}" if aim else "no milestones left"

    def offer(self, stage: Stage, hero: Hero, venture: Venture) -> Offer[Deed]:
        builds = self._builds(stage, venture)
        attempt = self.attempt(stage, hero, venture, builds)
        script = script_of(stage, venture)
        ahead = (
            [each.successes for each in script.milestones if each.successes > venture.successes]
            if script
            else []
        )
        worth = BANKED_WORTH * self.rate(venture) + (0 if venture.done else self.appeal)
        worth += AUTHORED_WORTH if ahead else BEGUN_WORTH if venture.members and not venture.done else 0
        worth /= 1 if ahead or venture.goal else 1 + venture.successes / FAMILIAR
        merit = mean_degrees(attempt.check) * worth + (1 - attempt.check.chance()) * self.rate(venture) / 4
        person = venture.person(stage)
        if person and person.standing == "captured" and self.kind != REDEEM and not ahead:
            merit /= 4  # they are going nowhere
        note = f"{attempt.odds()}; {self.outlook(venture, min(ahead, default=0))}"
        note += "; builds on the last episode" * builds
        return Offer(venture.title, partial(self.work, stage, hero, venture), merit, note, key=venture.key)

    # Working

    def rate(self, venture: Venture) -> int:
        """Points for a success."""
        return (venture.dc - 1) // self.share

    def work(self, stage: Stage, hero: Hero, venture: Venture) -> bool:
        venture = kept(stage, venture)
        name = hero.sheet.name
        fresh = not venture.usual_dc
        self._set_terms(stage, venture, fresh)
        self.join(stage, venture, [name])
        if fresh:
            self.begin(stage, hero, venture)
        builds = self._builds(stage, venture)
        answers = [
            Offer("Yes, for +5" if each else "No", each, key=str(each)) for each in (builds, not builds)
        ]
        builds = stage.rule("Does it build on something done in the last episode?", answers)
        degrees = self.attempt(stage, hero, venture, builds).degrees()
        spell_of(stage).aid.pop(f"{hero.place} {venture.key}", None)
        if degrees <= 0:
            venture.failures[name] = venture.failures.get(name, 0) + 1
            stage.tell("no progress", amount=FAILURE_BONUS * venture.failures[name])
            earn(stage, hero, self.rate(venture) // 2, "trying")
            return True
        venture.failures.pop(name, None)
        quick = max(0, hero.who.character.measures[QUICKNESS]) // QUICKNESS_STEP * self.hurried
        points = degrees * self.rate(venture)
        pools.bank(stage, venture, points)
        stage.tell(
            "progress", amount=degrees, quick=quick, total=venture.successes + degrees + quick, points=points
        )
        self.advance(stage, hero, venture, degrees + quick)
        return True

    def join(self, stage: Stage, venture: Venture, names: list[str]) -> None:
        if venture.chapter < 0:
            venture.chapter = len(stage.world.history)
        venture.members += [name for name in names if name not in venture.members]
        pools.make_topical(stage, venture)
        if person := venture.person(stage):
            consequences.meet(stage, person)

    def _set_terms(self, stage: Stage, venture: Venture, fresh: bool) -> None:
        usual = venture.usual_dc or venture.dc
        dcs = {f"DC {dc}": dc for dc in [venture.dc, usual, *(dc for dc in DCS if fresh or dc > usual)]}
        dcs |= {f"{size}: DC {dc}": dc for size, dc in self.sizes().items() if fresh}
        if len(dcs) > 1 and self.may_raise():
            offers = [Offer(text, dc, key=text) for text, dc in dcs.items()]
            venture.dc = stage.rule("What is the DC? A higher one banks more.", offers)
        venture.usual_dc = min(usual, venture.dc) if venture.dc <= HIGHEST_BY_CHOICE else venture.dc
        if fresh and venture.goal and self.may_raise():
            goals = [
                Offer(str(each), each, key=str(each))
                for each in dict.fromkeys([venture.goal, *MILESTONES[:7]])
            ]
            venture.goal = stage.rule("How many successes will it take?", goals)

    def may_raise(self) -> bool:
        """Whether the book leaves its terms open."""
        return True

    def advance(self, stage: Stage, hero: Hero, venture: Venture, successes: int) -> None:
        before = venture.successes
        venture.successes += successes
        script = script_of(stage, venture)
        written = (
            [each for each in script.milestones if each.successes <= venture.successes] if script else []
        )
        passed = [each for each in MILESTONES if before < each <= venture.successes]
        for milestone in sorted({*passed, *(each.successes for each in written)}):
            own = [each for each in written if each.successes == milestone]
            if own and stage.this_adventure[Played].first_time(f"{venture.key} {milestone}"):
                for each in own:
                    self._play(stage, venture, each)
            if milestone in passed:
                self.reach(stage, hero, venture, milestone)
                if not any(each.surge for each in own):
                    self.unlock(stage, hero, venture, milestone)
        while not venture.done and 0 < venture.goal <= venture.successes:
            self.finish(stage, hero, venture)
        pools.lend(stage)

    def _play(self, stage: Stage, venture: Venture, milestone: Milestone) -> None:
        if milestone.text:
            stage.tell("milestone", what=stage.worded(milestone.text))
        consequences.apply(stage, milestone)
        if milestone.surge:
            use = Use(surge=milestone.surge, checks=milestone.checks)
            self.grant(
                stage, venture, use if venture.subject else use.model_copy(update={"where": "anywhere"})
            )

    def unlock(self, stage: Stage, hero: Hero, venture: Venture, milestone: int) -> None:
        def is_new(use: Use) -> bool:
            return not any(
                (held.surge, held.where == "theirs") == (use.surge, use.where == "theirs")
                and held.checks in ([], use.checks)
                for held in venture.uses
            )

        uses = list({each.key(): each for each in self.surges(venture) + AGAINST if is_new(each)}.values())
        offers = [
            Offer(
                f"Unlock {self.describe(venture, use)}", use, -at, MEANINGS.get(use.surge, ""), key=use.key()
            )
            for at, use in enumerate(uses)
        ]
        if offers:
            question = f"A milestone, at {milestone}. What may this project's points be spent on?"
            if milestone < FIRST_ASKED:
                self.grant(stage, venture, stage.rule(question, offers[:CHOICES]))
            else:
                venture.uses.append(stage.pick(question, offers[:CHOICES], "milestone", hero.who))

    def grant(self, stage: Stage, venture: Venture, use: Use) -> None:
        if use not in venture.uses:
            venture.uses.append(use)
            stage.tell("unlocks", what=self.describe(venture, use))

    def describe(self, venture: Venture, use: Use) -> str:
        if use.where == "subject":
            where = (
                self.situation.format(venture.subject) if venture.subject else "in the adventure it began in"
            )
        else:
            where = f"for {venture.subject} to use" if use.where == "theirs" else "in any scene"
        whom = venture.calls_on(use)
        return f"{use.name()}{f' from {whom}' * bool(whom)}, {where}"


@cache
def pursuits() -> dict[str, Pursuit]:
    return {action.kind: action for action in actions() if isinstance(action, Pursuit)}
