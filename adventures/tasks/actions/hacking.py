"""Getting past security (L1564-1584)."""

from typing import ClassVar

from adventures.party import Hero
from adventures.questions import Offer
from adventures.script.tasks import Approach
from adventures.tasks import failure, pace
from adventures.tasks.moves import Footwork, SkillAction, Try, footwork
from adventures.tasks.work import ADVENTURE_LONG, Work
from engine.combat.hooks import JUDGED
from engine.rules.scenes.attempts import Attempt

SECURITY = "security"  # as groundwork
SECURED = {"guarded", "watched", "lock", "computer", "trap"}


class Hack(SkillAction):
    id = "skill-action.hack"
    name = "Hack"
    summary = "Expertise: get past a security measure, with one benefit per degree."
    ruling = (
        "The degrees are progress as well. The first benefit is always Bypass Security. A degree cannot be "
        "spent beforehand to work unseen."
    )
    text = "Get round the security"
    surplus = 2

    def time(self, approach: Approach, attempt: Attempt) -> int | None:
        return (attempt.dc + approach.harder) // 2 - 1

    def follow(self, tried: Try) -> None:
        work = tried.work
        for left in range(tried.degrees, 0, -1):
            options = [
                each for each in footwork() if isinstance(each, Benefit) and each.id and each.is_open(tried)
            ]
            if not options:
                return
            offers = [Offer(each.name, each, each.merit, each.summary, key=each.id) for each in options]
            forced = len(options) <= left or isinstance(options[0], BypassSecurity)
            who = tried.attempt.who
            benefit = (
                options[0] if forced else work.stage.pick("You are in. What else?", offers, "benefit", who)
            )
            work.effort.notes[benefit.id] = 1
            work.stage.tell("task hack", what=benefit.name)
            if benefit.flag:
                work.flag(benefit.flag)
            benefit.take(tried)


class Benefit(Footwork):
    flag: ClassVar[str] = ""
    merit: ClassVar[float] = 0.0

    def is_open(self, tried: Try) -> bool:
        return self.id not in tried.work.effort.notes

    def take(self, tried: Try) -> None:
        """What it does, besides setting its flag."""


class BypassSecurity(Benefit):
    id = "option.hack-bypass-security"
    name = "Bypass Security"
    summary = "You have access, but not control."
    ruling = (
        "What the access shows you is for you or the oracle to say. It opens the other benefits, and sets "
        "the flag 'security bypassed'."
    )
    status = JUDGED
    flag = "security bypassed"


class CommandeerSecurity(Benefit):
    id = "option.hack-commandeer-security"
    name = "Commandeer Security"
    summary = "The system works for you: +2 against guards, locks and computers for the episode."
    ruling = "The bonus is on Stealth, Perception and Expertise. It sets the flag 'security commandeered'."
    flag = "security commandeered"
    merit = 2.0

    def take(self, tried: Try) -> None:
        if not tried.work.has(SECURITY):
            tried.work.groundwork.lasting[SECURITY] = tried.work.episode

    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        if (
            attempt.trait in ("stealth", "perception", "expertise")
            and attempt.tags & SECURED
            and work.has(SECURITY)
        ):
            attempt.circumstance += 2
            attempt.notes.append("their own security +2")


class ConcealTraces(Benefit):
    id = "option.hack-conceal-traces"
    name = "Conceal Traces"
    summary = "Nobody finds out without beating your check."
    ruling = "That is the DC for a rival's Expertise in the episode. It sets the flag 'traces concealed'."
    flag = "traces concealed"
    merit = 1.0

    def take(self, tried: Try) -> None:
        tried.work.guard("expertise", tried.total, tried.work.episode)


class DisableItem(Benefit):
    id = "option.hack-disable-item"
    name = "Disable Item"
    summary = "The thing stops working, and with it any peril that a machine or a trap is causing."
    ruling = "It sets the flag 'item disabled'."
    flag = "item disabled"
    merit = 1.5

    def take(self, tried: Try) -> None:
        if tried.attempt.tags & {"machine", "trap", "computer"}:
            tried.work.effort.notes[failure.DISABLED] = 1


class QuickenHack(Benefit):
    id = "option.hack-quicken-hack"
    name = "Quicken Hack"
    summary = "It took one Time rank less."
    ruling = "It is offered where time is being counted."
    merit = 3.0

    def is_open(self, tried: Try) -> bool:
        return bool(tried.work.task.time or tried.work.task.takes)

    def take(self, tried: Try) -> None:
        before = pace.seconds(tried)
        tried.attempt.haste += 1
        part = tried.work.part(tried.hero)
        part.seconds = max(0.0, part.seconds - before + pace.seconds(tried))


class RestructureSecurity(Benefit):
    id = "option.hack-restructure-security"
    name = "Restructure Security"
    summary = "What you have commandeered stays yours for the whole adventure."
    ruling = "It sets the flag 'security restructured'."
    flag = "security restructured"
    merit = 0.5

    def is_open(self, tried: Try) -> bool:
        return super().is_open(tried) and CommandeerSecurity.id in tried.work.effort.notes

    def take(self, tried: Try) -> None:
        tried.work.groundwork.lasting[SECURITY] = ADVENTURE_LONG
