"""Working with one's hands (L1488, L1542, L1586-1618, L1739, L1888, L1916, L1948)."""

from adventures import consequences
from adventures.party import Hero
from adventures.script.effects import Effects
from adventures.script.tasks import DAMAGE, Approach
from adventures.stage import Stage
from adventures.tasks.actions.talk import warm
from adventures.tasks.moves import TOOLS, SkillAction, Try
from adventures.tasks.work import ADVENTURE_LONG, Work
from engine.combat.conditions import OBJECT_DAMAGE
from engine.combat.decisions import FREE, MOVE
from engine.combat.hooks import JUDGED
from engine.combat.modes import EVERY_NEED, FULL_MOVEMENT, NO_NEEDS, PARTIAL, needs
from engine.rules.objects.repair import DIFFICULTIES, repair_time
from engine.rules.scenes.attempts import Attempt
from engine.rules.skills.difficulty import NEEDED

DISGUISED = "disguised"
USUAL_VOLUME, USUAL_FUNCTION = 2, 3  # ranks, of a machine that a person could carry


class Disguise(SkillAction):
    id = "skill-action.disguise"
    name = "Disguise"
    summary = "Deception: pass for someone else, until the episode ends or Perception beats your check."
    ruling = (
        "It is DC 6, unless the task asks for greater changes. While it lasts, Deception in a guarded or "
        "watched place has +2. It sets the flag 'disguised'. Passing for one particular person is not played."
    )
    text = "Put on a disguise"
    cost = MOVE
    needs = EVERY_NEED
    dc = 6
    against = ("perception",)
    tools = NEEDED

    def time(self, approach: Approach, attempt: Attempt) -> int | None:
        return 7

    def follow(self, tried: Try) -> None:
        work = tried.work
        if tried.degrees > 0:
            work.flag(DISGUISED)
            work.groundwork.lasting[f"{DISGUISED} {tried.hero.place}"] = work.episode
            work.guard("perception", tried.total, work.episode)

    def episode_opens(self, stage: Stage) -> None:
        consequences.apply(stage, Effects(clears=[DISGUISED]))

    def bears_on(self, work: Work, hero: Hero, attempt: Attempt) -> None:
        if (
            attempt.trait == "deception"
            and attempt.action != "disguise"
            and attempt.tags & {"guarded", "watched"}
        ):
            if work.has(f"{DISGUISED} {hero.place}"):
                attempt.circumstance += 2
                attempt.notes.append("in disguise +2")


class BePrepared(SkillAction):
    id = "skill-action.be-prepared"
    name = "Be Prepared"
    summary = "Expertise: happen to have the right thing with you."
    ruling = (
        "It is DC 11, for what you would carry on the job. You have proper tools for the episode, and with "
        "two degrees +2 on your next check. It is 20 harder where a task is tagged 'bare'."
    )
    text = "Have just the thing in your pocket"
    cost = MOVE
    needs = NO_NEEDS
    prepares = True
    one_shot = True
    dc = 11
    against = ()

    def is_handy(self, work: Work, hero: Hero) -> bool:
        return hero.sheet.skills.get("expertise", 0) > 0

    def shape(self, work: Work, approach: Approach, attempt: Attempt) -> None:
        attempt.dc += 20 if "bare" in attempt.tags else 0  # an obstacle (L1556)

    def follow(self, tried: Try) -> None:
        work = tried.work
        if tried.degrees > 0:
            work.groundwork.lasting[TOOLS] = work.episode
            work.part(tried.hero).boost = 2 if tried.degrees >= 2 else 0
            work.stage.tell("task tools", actor=tried.attempt.who.name)


class ImpressOthers(SkillAction):
    id = "skill-action.impress-others"
    name = "Impress Others"
    summary = "Expertise: show off in your field."
    ruling = (
        "What you perform, and who cares for it, is yours to say. The game rolls it, and makes it Aid for "
        "your next check: +2, or with three degrees +5 and a step of attitude."
    )
    status = JUDGED
    text = "Show them what you can do"
    cost = FREE

    def follow(self, tried: Try) -> None:
        if tried.degrees > 0:
            tried.work.part(tried.hero).boost = 5 if tried.degrees >= 3 else 2
        if tried.degrees >= 3:
            warm(tried.work, 1)


class PerformTask(SkillAction):
    id = "skill-action.perform-task"
    name = "Perform Task"
    summary = "Expertise: do a job in your field. Outside it, your Expertise counts as 0."
    ruling = "A sheet that names no Proficiency is taken to have whichever comes up."
    text = "Do it by the book"
    against = ()


class RepairOrSabotage(SkillAction):
    id = "skill-action.repair-sabotage-object"
    name = "Repair/Sabotage Object"
    summary = "Expertise: mend an object, or quietly break one."
    ruling = (
        "Damage raises a repair's DC and time. Sabotage is against 11 + Resistance, takes as long as a "
        "repair, and sets the flag 'sabotaged'. Each near miss is a Bruise, for 1 off its DC. Your check is "
        "the DC for a rival's Perception in the scene. Either one's degrees are progress, so one success may "
        "not finish the job."
    )
    words = ("repair", "sabotage")
    text = "Get to work on it"
    needs = EVERY_NEED
    against = ()

    def time(self, approach: Approach, attempt: Attempt) -> int | None:
        return repair_time(USUAL_VOLUME, USUAL_FUNCTION, DAMAGE.index(approach.damage), False)

    def shape(self, work: Work, approach: Approach, attempt: Attempt) -> None:
        if approach.action == "repair":
            attempt.dc += DIFFICULTIES[DAMAGE.index(approach.damage)]
        else:
            attempt.calculated = True
            attempt.dc = attempt.dc if approach.resistance is None else 11 + approach.resistance
            attempt.ease += work.effort.notes.get("bruises", 0)

    def follow(self, tried: Try) -> None:
        work = tried.work
        if tried.attempt.action == "repair":
            return
        if tried.degrees > 0:
            work.flag("sabotaged")
            if work.task.contest:
                work.guard("perception", tried.total)
            work.stage.tell("task sabotage", what=OBJECT_DAMAGE[min(4, tried.degrees) - 1].name)
        elif tried.degrees >= -1:
            work.first_time("bruises")
            work.stage.tell("task sabotage", what="Bruised")


class FalsifyEvidence(SkillAction):
    id = "skill-action.falsify-evidence"
    name = "Falsify Evidence"
    summary = "Investigation: plant a false trail, which sets the DC for anyone who looks into it."
    ruling = (
        "The DC holds against rivals' Investigation for the rest of the adventure, and one who fails loses a "
        "degree. It takes 15 minutes, and sets the flag 'evidence falsified'. A rival who beats it learns "
        "nothing of who planted it."
    )
    text = "Plant a false trail"
    cost = MOVE
    one_shot = True

    def time(self, approach: Approach, attempt: Attempt) -> int | None:
        return 7

    def follow(self, tried: Try) -> None:
        tried.work.guard("investigation", tried.total, ADVENTURE_LONG)
        tried.work.groundwork.lasting["false trail"] = ADVENTURE_LONG
        if tried.degrees > 0:
            tried.work.flag("evidence falsified")

    def rival_rolled(self, work: Work, skill: str, degrees: int) -> int:
        misled = skill == "investigation" and work.rival_failed and work.has("false trail")
        return work.set_back(degrees) if misled else degrees


class Conceal(SkillAction):
    id = "skill-action.conceal"
    name = "Conceal"
    summary = "Stealth: hide an object, which sets the DC to find it."
    ruling = "The DC holds against a rival's Perception in the scene. It sets the flag 'object concealed'."
    text = "Hide it"
    cost = MOVE
    needs = needs(PARTIAL, PARTIAL)

    def time(self, approach: Approach, attempt: Attempt) -> int | None:
        return (-4 if approach.size is None else approach.size) + 4

    def follow(self, tried: Try) -> None:
        tried.work.guard("perception", tried.total)
        if tried.degrees > 0:
            tried.work.flag("object concealed")


class FeatOfProwess(SkillAction):
    id = "skill-action.feat-of-prowess"
    name = "Feat of Prowess"
    summary = "Prowess: pull off something showy."
    ruling = (
        "The book gives only bragging rights, so the stunt is yours to say. The game rolls it, and two "
        "degrees are +2 on your next check."
    )
    status = JUDGED
    text = "Do it with style"
    cost = FREE
    needs = FULL_MOVEMENT

    def follow(self, tried: Try) -> None:
        if tried.degrees >= 2:
            tried.work.part(tried.hero).boost = 2


class Medicate(SkillAction):
    id = "skill-action.medicate"
    name = "Medicate"
    summary = "Treatment stands in for medical Expertise."
    ruling = "The better of the two is used, unasked. As an approach of its own, it needs medical tools."
    text = "Treat it as a medical problem"
    needs = EVERY_NEED
    against = ()
    tools = NEEDED
