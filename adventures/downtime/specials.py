"""The downtime actions with rules of their own (L2109-2135)."""

from functools import partial

from adventures.downtime.actions import (
    FAILURE_BONUS,
    REST_BONUS,
    Action,
    Deed,
    DowntimeCheck,
    earn,
    mean_degrees,
)
from adventures.downtime.ventures import Projects, spell_of
from adventures.growth import workshop
from adventures.growth.sheets import changed, put_on
from adventures.party import Hero
from adventures.questions import Offer
from adventures.stage import Stage
from engine.combat.conditions import ADVENTURE
from engine.combat.hooks import RuleError
from engine.combat.recovery import can_heal, spend
from engine.combat.state import Combatant
from engine.core.traits import SKILLS
from engine.core.words import tidy
from engine.rules.notation.pricing import price, skill_cost
from engine.rules.notation.purchases import FEATURE
from engine.rules.notation.reading import read
from engine.sheets.sheet import Sheet

REST_POINTS = 20
STUDY_DC = 21
TREATMENT_DC = 21  # the Tenacity DC at an episode's end, less 5 (L755, L1952)
RESPEC_POINTS = 10


class TakeItEasy(Action):
    id = "downtime.take-it-easy"
    name = "Take it Easy"
    summary = "Downtime: gain 20 Hero Points, and +2 on your next downtime check."
    ruling = "Between adventures, the points are added to the next one's, unless the action was bought."
    words = ("rest", "relax")

    def offers(self, stage: Stage, hero: Hero) -> list[Offer[Deed]]:
        rested = stage.this_campaign[Projects].rested.get(hero.sheet.name, 0)
        bought = hero.place in spell_of(stage).bought
        note = f"+{REST_POINTS} Hero Points, and +{REST_BONUS} on your next check"
        merit = 0 if bought else REST_POINTS / (1 + rested / 2)
        return [Offer("Take it easy", partial(self._rest, stage, hero), merit, note, key="rest")]

    def _rest(self, stage: Stage, hero: Hero) -> bool:
        rested = stage.this_campaign[Projects].rested
        rested[hero.sheet.name] = rested.get(hero.sheet.name, 0) + 1
        earn(stage, hero, REST_POINTS, "taking it easy")
        return True


def _special_attempt(stage: Stage, hero: Hero, key: str, traits: list[str], dc: int) -> DowntimeCheck:
    attempt = DowntimeCheck(stage, hero, traits, dc)
    failures = stage.this_campaign[Projects].failures
    attempt.check.modifier += FAILURE_BONUS * failures.get(f"{key} {hero.sheet.name}", 0)
    return attempt


def _result(stage: Stage, key: str, attempt: DowntimeCheck) -> int:
    """A failure helps the next try, but pays nothing (L2109)."""
    result = attempt.degrees()
    failures = stage.this_campaign[Projects].failures
    key = f"{key} {attempt.hero.sheet.name}"
    so_far = failures.pop(key, 0)
    if result <= 0:
        failures[key] = so_far + 1
        stage.tell("no progress", amount=FAILURE_BONUS * failures[key])
    return result


class AcquireSP(Action):
    id = "downtime.acquire-sp"
    name = "Acquire SP"
    summary = "Downtime: gain a Skill Point for each degree, towards a skill or a feature."
    ruling = (
        "You name the skill or feature first, and it goes on your sheet as soon as the points cover it. "
        "Those left over are kept for the next. It is rolled with Expertise, or with the skill itself."
    )
    words = ("learn", "practise", "practice")
    heading = "Learn a skill or a feature"
    example = "Proficiency (Magic)"

    def offers(self, stage: Stage, hero: Hero) -> list[Offer[Deed]]:
        return [self._offer(stage, hero, skill) for skill in SKILLS]

    def typed(self, stage: Stage, hero: Hero, subject: str) -> Offer[Deed]:
        if tidy(subject) in SKILLS:
            return self._offer(stage, hero, tidy(subject))
        features = read(subject, FEATURE)
        if len(features) != 1:
            raise RuleError("name one skill, or one feature")
        self._with(hero.sheet, features[0].written())
        return self._offer(stage, hero, features[0].written())

    def _cost(self, sheet: Sheet, subject: str) -> int:
        if subject not in SKILLS:
            return price(read(subject, FEATURE)[0]).fp
        rank = sheet.skills.get(subject, 0)
        return skill_cost(rank + 1) - skill_cost(rank)

    def _with(self, sheet: Sheet, subject: str) -> Sheet:
        richer = sheet.model_copy(update={"skill_points": sheet.skill_points + self._cost(sheet, subject)})
        return changed(richer, f"{subject} +1" if subject in SKILLS else subject).sheet

    def _offer(self, stage: Stage, hero: Hero, subject: str) -> Offer[Deed]:
        traits = ["expertise", subject] if subject in SKILLS else ["expertise"]
        attempt = _special_attempt(stage, hero, self.id, traits, STUDY_DC)
        saved = stage.this_campaign[Projects].skill_points.get(hero.sheet.name, 0)
        note = f"{attempt.odds()}; {saved} of {self._cost(hero.sheet, subject)} Skill Points"
        text = f"Practise {subject.title()}" if subject in SKILLS else f"Work towards {subject}"
        study = partial(self._study, stage, attempt, subject)
        return Offer(text, study, 5 * mean_degrees(attempt.check), note, key=f"learn {subject}")

    def _study(self, stage: Stage, attempt: DowntimeCheck, subject: str) -> bool:
        hero, saved = attempt.hero, stage.this_campaign[Projects].skill_points
        name, sheet = hero.sheet.name, hero.sheet
        if (degrees := _result(stage, self.id, attempt)) <= 0:
            return True
        saved[name] = saved.get(name, 0) + degrees
        stage.tell("skill points", actor=name, amount=degrees)
        while saved[name] >= (cost := self._cost(sheet, subject)):
            saved[name] -= cost
            sheet = self._with(sheet, subject)
            rank = f"{subject.title()} {sheet.skills[subject]}" if subject in SKILLS else subject
            stage.tell("grows", actor=name, what=rank)
            if subject not in SKILLS:
                break
        if sheet is not hero.sheet:
            put_on(stage, hero, sheet)
        return True


class RemoveCondition(Action):
    id = "downtime.remove-condition"
    name = "Remove Condition"
    summary = "Downtime: treat a condition that would last the adventure."
    ruling = (
        "A hospital lends the tools and the workspace, so it is Treatment at DC 21, for a Recovery Point for "
        "each point of success."
    )
    words = ("treat",)
    heading = "Treat a lasting condition"

    def offers(self, stage: Stage, hero: Hero) -> list[Offer[Deed]]:
        offers: list[Offer[Deed]] = []
        for who in stage.bodies:
            if who.out != "dead" and can_heal(who, ADVENTURE):
                attempt = _special_attempt(stage, hero, self.id, ["treatment"], TREATMENT_DC)
                attempt.check.by_points = True
                ailments = ", ".join(dict.fromkeys(held.kind.name for held in who.health.conditions))
                treat = partial(self._treat, stage, attempt, who)
                merit = 8 * mean_degrees(attempt.check)
                offers.append(
                    Offer(
                        f"Treat {who.name}",
                        treat,
                        merit,
                        f"{ailments}; {attempt.odds()}",
                        key=f"treat {who.index}",
                    )
                )
        return offers

    def _treat(self, stage: Stage, attempt: DowntimeCheck, patient: Combatant) -> bool:
        if (points := _result(stage, self.id, attempt) - 1) > 0:
            stage.fight.tell("treats", patient, amount=points)
            spend(stage.fight, patient, points, ADVENTURE)
        return True


class Respec(Action):
    id = "downtime.respec"
    name = "Respec"
    summary = "Downtime: exchange up to 10 PP or VP of traits for others."
    ruling = (
        "What is not used is kept for the next, so that a dearer trait can go. Unspent points can be spent "
        "at the same time. At an adventure's end there is no limit, and keeping to your theme is up to you."
    )
    words = ("respec",)

    def offers(self, stage: Stage, hero: Hero) -> list[Offer[Deed]]:
        if stage.campaign.coming:
            return []  # it is free, in a moment
        note = f"exchange up to {RESPEC_POINTS} PP or VP of traits"
        return [Offer("Respec", partial(self._respec, stage, hero), -1, note, key="respec")]

    def _respec(self, stage: Stage, hero: Hero) -> bool:
        allowed = stage.this_campaign[Projects].respec
        allowed[hero.sheet.name] = allowed.get(hero.sheet.name, 0) + RESPEC_POINTS
        workshop.write_in_reveals(stage, hero)
        while workshop.visit(stage, stage.party[hero.place], limited=True):
            pass
        return True
