"""What a hero might do about a task, and the attempt that each would be."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from adventures.party import Hero
from adventures.questions import Offer
from adventures.rulebook import StoryRule, story_rules
from adventures.script.tasks import NEEDS, Approach
from adventures.tasks import templates
from adventures.tasks.limits import is_at_hand
from adventures.tasks.spans import rank_of
from adventures.tasks.ways import BLOCKED_BY_SHIELDS, Means, ease_of, means_of, way_for
from adventures.tasks.work import Work
from engine.combat.decisions import STANDARD
from engine.combat.modes import FULL, PARTIAL, needs
from engine.combat.state import Combatant
from engine.core.checks import Check
from engine.core.traits import OPPOSED_BY, SKILLS
from engine.core.words import tidy
from engine.rules.scenes.attempts import INSUFFICIENT, REASONABLE, SUFFICIENT, TALK, Attempt, make_check
from engine.rules.skills.difficulty import NOT_NEEDED, PROPER
from oracles.world import ATTITUDES

WRITTEN, POWER, TYPED, SIDE = "written", "power", "typed", "side"  # where a move comes from
EASE_BY_ATTITUDE = [-5, -2, 0, 2, 5]
TOOLS = "tools"  # as a note for the scene, or as groundwork
Act = Callable[[], bool]  # does something, and says whether that was the hero's action for the round


@dataclass(frozen=True)
class Move:
    key: str  # what is rated, and what a one-shot action is the one shot at
    approach: Approach
    origin: str = WRITTEN
    means: Means | None = None
    ease: int = 0
    aiding: bool = False

    @property
    def action(self) -> SkillAction:
        return skill_actions().get(self.approach.action or "", PLAIN)

    @property
    def counts(self) -> bool:
        """Whether its degrees are progress."""
        return self.origin == WRITTEN or not self.action.prepares

    def words(self) -> set[str]:
        """By which `sufficient` and `insufficient` may name it."""
        if self.means:
            return {*self.means.words, "powers"}
        return {
            self.approach.trait(),
            self.approach.action or "",
            "powers" if self.approach.needs else "mundane",
        }


@dataclass
class Try:
    """A move as one hero would make it now and, once it is rolled, how it went."""

    work: Work
    hero: Hero
    move: Move
    attempt: Attempt
    check: Check
    degrees: int = 0
    total: int = 0
    spare: int = 0  # degrees beyond those that the task needed


class Footwork(StoryRule):
    """A rule that has a part in every task."""

    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        """Changes any attempt of a hero's, as it is weighed."""

    def after(self, tried: Try) -> None:
        """Any check has been rolled."""

    def moves(self, work: Work, hero: Hero) -> list[Move]:
        return []

    def offers(self, work: Work, hero: Hero) -> list[Offer[Act]]:
        return []

    def rival_rolls(self, work: Work, attempt: Attempt) -> None:
        """Changes the opponent's attempt in a contest."""

    def rival_rolled(self, work: Work, skill: str, degrees: int) -> int:
        """What their degrees come to. Below 0, they lose ground."""
        return degrees

    def sees_through(self, work: Work) -> bool:
        """Whether the heroes know one false lead for what it is, as the opponent gives it."""
        return False


class SkillAction(Footwork):
    words: ClassVar[tuple[str, ...]] = ()  # as approaches name it, if not by its own name
    text: ClassVar[str] = ""  # as it is offered
    cost: ClassVar[int] = STANDARD
    needs: ClassVar[int | None] = needs(PARTIAL, FULL)
    prepares: ClassVar[bool] = False  # its degrees are no progress, unless it is a written approach
    one_shot: ClassVar[bool] = False
    dc: ClassVar[int | None] = None  # unless the approach gives one
    calculated: ClassVar[bool] = False
    against: ClassVar[tuple[str, ...] | None] = None  # by default, as in a contest of skills
    passive: ClassVar[bool] = False  # it has no DC but the opponent's
    tools: ClassVar[int] = NOT_NEEDED
    surplus: ClassVar[int] = 0  # degrees that it can use, beyond those that the task needs

    def is_handy(self, work: Work, hero: Hero) -> bool:
        """Whether to list it, among the spare choices."""
        return False

    def refusal(self, work: Work, hero: Hero) -> str:
        """Why it cannot be done now, if it cannot."""
        return ""

    def time(self, approach: Approach, attempt: Attempt) -> int | None:
        """Its Time rank, if it is extended."""
        return None

    def shape(self, work: Work, approach: Approach, attempt: Attempt) -> None:
        """Whatever else is its own about the check."""

    def follow(self, tried: Try) -> None:
        """Its results, besides progress."""

    def move(self) -> Move:
        name = tidy(self.name)
        return Move(name, Approach(text=self.text, action=name), SIDE)


class Plain(SkillAction):
    """A skill, a stat or a measure, with no named action."""

    needs = None


PLAIN = Plain()


@cache
def footwork() -> list[Footwork]:
    return [rule for rule in story_rules() if isinstance(rule, Footwork)]


@cache
def skill_actions() -> dict[str, SkillAction]:
    rules = [rule for rule in footwork() if isinstance(rule, SkillAction) and rule.id]
    return {word: rule for rule in rules for word in rule.words or [tidy(rule.name)]}


def written_moves(work: Work) -> list[Move]:
    task = work.task
    approaches = task.approaches or templates.usual_approaches(task.kind or "")
    return [Move(str(at), approach) for at, approach in enumerate(approaches)]


def moves_of(work: Work, hero: Hero, who: Combatant) -> list[Move]:
    every = means_of(who)
    at_hand = [means for means in every if is_at_hand(work, who, means)]
    # An approach that needs a trait is shut while that trait's limits are not met.
    limited = {word for means in every for word in means.words} - {
        word for means in at_hand for word in means.words
    }
    written = [
        move
        for move in written_moves(work)
        if move.key in work.effort.opened
        or (work.stage.holds(move.approach.needs, who) and move.approach.needs not in limited)
    ]
    # A power that the author has written an approach for is not offered twice.
    covered = {move.approach.needs for move in written}
    powers = [move for means in at_hand if not means.words & covered and (move := power_move(work, means))]
    return [*written, *powers, *(move for rule in footwork() for move in rule.moves(work, hero))]


def power_move(work: Work, means: Means) -> Move | None:
    key = f"power {tidy(means.name)}"
    if way := way_for(means, work.tags):
        return Move(key, way.approach(means), POWER, means, ease_of(way.trait))
    if means.words & work.task.sufficient.keys():
        return Move(key, Approach(text=f"Use {means.name}"), POWER, means)
    return None


def written_rating(work: Work, move: Move) -> tuple[str, str]:
    """And what is told of it. The rating is empty if the author has left it open."""
    task, approach, words = work.task, move.approach, move.words()
    if approach.rating or (move.origin == WRITTEN and not approach.trait()):
        return approach.rating or SUFFICIENT, ""
    # A trait that is named outweighs 'powers' and 'mundane'.
    for names in (words - {"powers", "mundane"}, words):
        for rating, reasons in ((INSUFFICIENT, task.insufficient), (SUFFICIENT, task.sufficient)):
            for name in reasons:
                if name in names and move.counts:
                    return rating, reasons[name]
    if "shielded" in work.tags and words & BLOCKED_BY_SHIELDS:
        return INSUFFICIENT, "The place is shielded against just that."
    return REASONABLE if move.origin in (WRITTEN, SIDE) or not move.counts else "", ""


def weigh(work: Work, hero: Hero, who: Combatant, move: Move) -> Try:
    """Changes nothing, and gives away nothing that the heroes do not know."""
    attempt = _attempt(work, who, move)
    part, effort = work.part(hero), work.effort
    attempt.allies = tuple(each for ally in work.crew for each in ally.bodies if each is not who)
    if move.means and not is_at_hand(work, who, move.means):
        attempt.rule_out(f"the limits of {move.means.name} are not met")
    for why, amount in effort.circumstances.items():
        attempt.circumstance += max(0, amount)
        attempt.bonus += min(0, amount)
        attempt.notes.append(f"{why} {amount:+}")
    aid = (5 if part.aid >= 3 else 2) if part.aid and part.aided_in == attempt.trait else 0
    attempt.circumstance += aid + part.boost
    attempt.notes += [f"Aid +{aid}"] * bool(aid) + [f"momentum +{part.boost}"] * bool(part.boost)
    for rule in footwork():
        rule.bears_on(work, hero, attempt)
    check = make_check(attempt)
    return Try(work, hero, move, attempt, check)


def _attempt(work: Work, who: Combatant, move: Move) -> Attempt:
    task, approach, action = work.task, move.approach, move.action
    trait = approach.trait() or "prowess"
    attempt = Attempt(
        who,
        trait,
        approach.dc or action.dc or (0 if action.passive else task.dc),
        approach.action or "",
        work.tags | set(approach.tags),
        text=f"{task.goal} {approach.text}",
        subject=approach.field or "",
        language=task.language or "",
        means=move.means.name if move.means else "",
        power=move.means.power if move.means else None,
        needs=action.needs,
        aiding=move.aiding,
        calculated=action.calculated or (action.passive and not approach.dc),
        ease=move.ease - approach.harder,
        tools_need=NEEDS.index(approach.tools) if approach.tools else action.tools,
        subject_need=NEEDS.index(approach.proficiency),
        head_start=approach.bonus,
        one_shot=approach.once or action.one_shot,
    )
    known = work.effort.ratings.get(move.key)
    attempt.rating = known or (SUFFICIENT if written_rating(work, move)[0] == SUFFICIENT else REASONABLE)
    if TOOLS in work.effort.notes or work.has(TOOLS):
        attempt.tools = PROPER
    _oppose(work, move, attempt)
    action.shape(work, approach, attempt)
    own = rank_of(approach.time) if approach.time else action.time(approach, attempt)
    usual = task.takes or (task.time.each if task.time else None)
    attempt.extended = own is not None
    attempt.time = own if own is not None or not usual or not move.counts else rank_of(usual)
    return attempt


def _oppose(work: Work, move: Move, attempt: Attempt) -> None:
    action, trait = move.action, attempt.trait
    if not (work.task.opponent or action.passive or "crowd" in work.tags):
        return
    usual = [SKILLS[each] for each in OPPOSED_BY[SKILLS.index(trait)]] if trait in SKILLS else []
    skills = usual if action.against is None else action.against
    attempt.other = work.other
    unrated_too = action.passive and not move.approach.dc
    attempt.against = tuple(skill for skill in skills if unrated_too or work.is_rated(skill))
    if work.person and trait in TALK and (ease := EASE_BY_ATTITUDE[work.person.attitude]):
        attempt.ease += ease
        attempt.notes.append(f"{work.person.name} is {ATTITUDES[work.person.attitude]}")


def bodies(hero: Hero) -> list[Combatant]:
    """Those that can take an action."""
    return [who for who in hero.bodies if who.standing() and who.health.status.has_standard]


def best_try(work: Work, hero: Hero, move: Move) -> Try:
    """Of companions, whoever is best at it."""
    able = [who for who in bodies(hero) if not move.means or move.means in means_of(who)] or [hero.who]
    return max((weigh(work, hero, who, move) for who in able), key=_promise)


def tries_of(work: Work, hero: Hero) -> list[Try]:
    best: dict[str, Try] = {}
    for who in bodies(hero):
        for move in moves_of(work, hero, who):
            tried = weigh(work, hero, who, move)
            if move.key not in best or _promise(tried) > _promise(best[move.key]):
                best[move.key] = tried
    return list(best.values())


def _promise(tried: Try) -> tuple[bool, bool, int]:
    rating, check = tried.attempt.rating, tried.check
    return rating == SUFFICIENT, rating != INSUFFICIENT, check.modifier + check.circumstance - check.dc
