"""Getting someone to go along with you (L1479, L1508, L1676-1691, L1817-1872)."""

from typing import ClassVar

from adventures import consequences
from adventures.party import Hero
from adventures.questions import Offer
from adventures.script.tasks import Approach
from adventures.tasks.moves import SIDE, WRITTEN, Move, SkillAction, Try
from adventures.tasks.work import Work
from engine.combat.decisions import FREE, MOVE
from engine.combat.modes import PARTIAL, needs
from engine.core.ranks import ELITE, MAJOR, MUNDANE
from engine.rules.scenes.attempts import (
    INSUFFICIENT,
    SUFFICIENT,
    TALK,
    Attempt,
    degrees_of,
    make_check,
    roll_for,
)

MOST_CREDIT = 3
FOREWARNED = "forewarned"  # a note that the next offence will be seen coming
BREAKING_PRICE = 40  # Hero Points


def is_social(work: Work) -> bool:
    """Whether there is someone to talk to, face to face."""
    task = work.task
    talks = any(each.trait() in TALK for each in task.approaches) and task.opponent is not None
    return "social" in work.tags or (talks and not work.tags & {"physical", "stealth"})


def warm(work: Work, steps: int) -> None:
    """At most one step each way in a scene."""
    if steps < 0 and work.effort.notes.pop(FOREWARNED, 0):
        work.stage.tell("task tact", actor=work.other.name)
    elif work.person and work.first_time("warmed" if steps > 0 else "cooled"):
        consequences.warm(work.stage, work.person, steps)


class Influence(SkillAction):
    """Its spare degrees are bonus degrees in the adventure's next task against the same person."""

    surplus = MOST_CREDIT
    memory: ClassVar[str] = ""

    def win_over(self, tried: Try, spare: int) -> None:
        work, person = tried.work, tried.work.person
        if person and work.needed(tried.hero) <= 0:
            person.remember(self.memory.replace("{}", tried.attempt.who.name))
            if spare > 0:
                work.groundwork.credit[person.name] = min(MOST_CREDIT, spare)
                work.stage.tell("task owed", actor=person.name, amount=min(MOST_CREDIT, spare))


class Convince(Influence):
    id = "skill-action.convince"
    name = "Convince"
    summary = "Deception, as a task: get someone to believe that they should go along with you."
    ruling = (
        "Spare degrees are claims that they now take on trust: up to 3 bonus degrees in the adventure's next "
        "task against them. Failing by two degrees cools them a step."
    )
    text = "Talk them into it"
    memory = "Was talked round by {}"

    def follow(self, tried: Try) -> None:
        if tried.degrees <= -2:
            warm(tried.work, -1)
        self.win_over(tried, tried.spare)


class Incite(Influence):
    id = "skill-action.incite"
    name = "Incite"
    summary = "Intimidation, as a task: play on someone's feelings until they do what you want."
    ruling = (
        "Someone who gives way cools a step. Spare degrees are threats that they go on believing: up to 3 "
        "bonus degrees in the adventure's next task against them."
    )
    text = "Play on their feelings"
    memory = "Gave way to {}"

    def follow(self, tried: Try) -> None:
        if tried.work.needed(tried.hero) <= 0:
            warm(tried.work, -1)
        self.win_over(tried, tried.spare)


class Request(Influence):
    id = "skill-action.request"
    name = "Request"
    summary = "Persuasion, as a task: give someone a personal reason to help."
    ruling = (
        "The first spare degree warms them a step. The rest are goodwill: up to 3 bonus degrees in the "
        "adventure's next task against them."
    )
    text = "Ask for their help"
    memory = "Did {} a favour"

    def follow(self, tried: Try) -> None:
        if tried.spare:
            warm(tried.work, 1)
        self.win_over(tried, tried.spare - 1)


class Innuendo(SkillAction):
    id = "skill-action.innuendo"
    name = "Innuendo"
    summary = (
        "Deception: hide a message in plain talk. If you fail, the listener's Insight may still catch it."
    )
    ruling = (
        "It is DC 11 unless the task says. The listener is the ally with the best Insight, or else has +5."
    )
    text = "Slip a message into the conversation"
    cost = FREE
    one_shot = True
    dc = 11
    against = ()

    def follow(self, tried: Try) -> None:
        work, dc = tried.work, tried.check.dc
        if tried.degrees > 0:
            return
        allies = [hero.who for hero in work.crew if hero is not tried.hero] or [work.listener()]
        attempts = [Attempt(who, "insight", 2 * dc - tried.total, calculated=True) for who in allies]
        attempt, check = max(
            [(each, make_check(each)) for each in attempts], key=lambda each: each[1].modifier
        )
        if degrees_of(roll_for(work.stage.fight, attempt, check, "task hint")) > 0:
            work.gain(tried.hero, 1)


class Dominate(SkillAction):
    id = "skill-action.dominate"
    name = "Dominate"
    summary = "Intimidation: stare someone down, so that nobody heeds their talk for the rest of the scene."
    ruling = (
        "They break, which wins a social task, at two degrees if Mundane or less, at three if Elite, and at "
        "three and 40 Hero Points if Major. They cool a step. If you fail, their next Intimidation gains."
    )
    text = "Stare {opponent} down"
    prepares = True
    passive = True
    against = ("insight", *TALK)
    surplus = 2

    def is_handy(self, work: Work, hero: Hero) -> bool:
        return is_social(work)

    def follow(self, tried: Try) -> None:
        work, rank = tried.work, tried.work.other.rank
        if tried.degrees <= 0:
            work.effort.notes["emboldened"] = -2 * tried.degrees
            return
        work.effort.notes["dominated"] = 1
        work.stage.tell("task dominated", actor=work.other.name)
        warm(work, -1)
        if is_social(work) and tried.degrees >= (2 if rank <= MUNDANE else 3) and work.needed(tried.hero) > 0:
            if rank <= ELITE or (rank == MAJOR and self._pays(tried)):
                work.stage.tell("task breaks", actor=work.other.name)
                work.finish(tried.hero)

    def _pays(self, tried: Try) -> bool:
        purse = tried.attempt.who.seat.purse
        offers = [
            Offer("Let it rest", False),
            Offer("Break them", True, 1.0, "wins the task", BREAKING_PRICE),
        ]
        if purse.points < BREAKING_PRICE or not tried.work.stage.pick(
            f"{tried.work.other.name} is close to breaking.", offers, "benefit", tried.attempt.who
        ):
            return False
        purse.points -= BREAKING_PRICE
        purse.spent += BREAKING_PRICE
        return True

    def rival_rolls(self, work: Work, attempt: Attempt) -> None:
        if attempt.trait in TALK and "dominated" in work.effort.notes:
            attempt.rating = INSUFFICIENT
        elif attempt.trait == "intimidation":
            attempt.critical = work.effort.notes.get("emboldened", 0)

    def rival_rolled(self, work: Work, skill: str, degrees: int) -> int:
        work.effort.notes.pop("emboldened", 0)
        return degrees


class Exchange(SkillAction):
    id = "skill-action.exchange"
    name = "Exchange"
    summary = "Persuasion: give something, so that they are at -5 in talk with you until they give back."
    ruling = (
        "Your next check to talk to them has 5 off its DC, and one more check has 2 off for each further "
        "degree. Their own talk suffers as much. You have one thing worth giving in a scene."
    )
    text = "Give {opponent} something first"
    needs = needs(PARTIAL, PARTIAL)
    prepares = True
    passive = True
    against = ("insight", "persuasion")
    surplus = 2

    def is_handy(self, work: Work, hero: Hero) -> bool:
        return is_social(work)

    def refusal(self, work: Work, hero: Hero) -> str:
        return "you have nothing more to give" if "owed" in work.effort.notes else ""

    def _debt(self, work: Work) -> int:
        notes = work.effort.notes
        return 0 if not notes.get("owed") else 2 if "repaid" in notes else 5

    def follow(self, tried: Try) -> None:
        tried.work.effort.notes["owed"] = max(0, tried.degrees)
        if tried.degrees > 0:
            tried.work.stage.tell("task obliged", actor=tried.work.other.name)

    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        if attempt.trait in TALK and (debt := self._debt(work)):
            attempt.ease += debt
            attempt.notes.append("they owe you")

    def after(self, tried: Try) -> None:
        if "they owe you" in tried.attempt.notes and tried.attempt.action != "exchange":
            tried.work.effort.notes["owed"] -= 1
            tried.work.effort.notes["repaid"] = 1

    def rival_rolls(self, work: Work, attempt: Attempt) -> None:
        attempt.bonus -= self._debt(work) if attempt.trait in TALK else 0


class Negotiate(SkillAction):
    id = "skill-action.negotiate"
    name = "Negotiate"
    summary = "Persuasion: find out what it would take for someone to do as you ask."
    ruling = (
        "Promising it is a Request with a bonus degree for each of yours, up to 3. Where the adventure gives "
        "a price, paying that is sufficient."
    )
    text = "Find out what {opponent} wants"
    cost = MOVE
    needs = needs(PARTIAL, PARTIAL)
    prepares = True
    one_shot = True
    passive = True
    against = ("deception",)
    surplus = 2

    def is_handy(self, work: Work, hero: Hero) -> bool:
        return is_social(work)

    def shape(self, work: Work, approach: Approach, attempt: Attempt) -> None:
        attempt.passive_shift -= 5

    def follow(self, tried: Try) -> None:
        work = tried.work
        if tried.degrees > 0:
            work.effort.notes["terms"] = min(3, tried.degrees)
            wants = work.written.wants or (work.person.motive if work.person else "")
            work.stage.tell("task terms", actor=work.other.name, what=work.stage.worded(wants))

    def moves(self, work: Work, hero: Hero) -> list[Move]:
        terms = work.effort.notes.get("terms")
        if not terms:
            return []
        found = [
            Move("promise", Approach(text="Promise what they want", action="request", bonus=terms), WRITTEN)
        ]
        if price := work.written.price:
            pay = Approach(text="Give them what they want", rating=SUFFICIENT, success=[price])
            found.append(Move("pay", pay, SIDE))
        return found
