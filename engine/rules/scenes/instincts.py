"""The advantages of charm, luck and a nose for a trail (L2139-2331), and leaving none (L3363)."""

from engine.combat.decisions import Roll
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import NO_NEEDS
from engine.combat.senses import SENSE_TYPES
from engine.core.traits import OPPOSED_BY, SKILLS
from engine.core.words import tidy
from engine.rules.scenes.attempts import Attempt, Knack
from engine.rules.scenes.outfit import comes_up
from engine.rules.senses.bought import sense_name

LUCKY_TOTAL, LUCKY_DIE = 21, 11
FRESH_TRAIL = 5  # off the DC
NO_TRAIL = 10
# The words for what is done to someone, by the skill that does it.
DONE_BY = {
    "deception": "bluffed deceived feinted fooled lied lies tricked",
    "insight": "read lying bluffing",
    "intimidation": "bullied threatened threats",
    "investigation": "investigated traced",
    "perception": "hiding seen spotted tracked",
    "persuasion": "charmed persuaded",
    "prowess": "chased outrun",
    "stealth": "ambushed followed sneaking tailed",
}


class AnimalEmpathy(Knack):
    id = "advantage.animal-empathy"
    name = "Animal Empathy"
    summary = "Interaction skills work on animals with no penalty."
    ruling = "It lifts the -10 in a task tagged 'animal', and in a fight against anyone tagged as one."
    cost = 1

    def attempting(self, attempt: Attempt) -> None:
        attempt.lift("animal", self)


class Attractive(Rule):
    id = "advantage.attractive"
    name = "Attractive"
    summary = "Outclass admirers as a free action; a second rank does it with two skills."
    ruling = (
        "Once in a social task with an opponent, roll for an edge in Deception or Insight for no action, or "
        "at rank 2 for both with one die. The oracle says at even odds whether they are susceptible, unless "
        "the task is tagged 'admirer'. It is not played in fights. Nor does it give an edge in Expertise, "
        "Intimidation or Persuasion."
    )
    cost = 1
    max_ranks = 2


class BeginnersLuck(Knack):
    id = "advantage.beginners-luck"
    name = "Beginner's Luck"
    summary = "Pay 20 points for a plain 21 on a skill that you lack."
    ruling = (
        "In a task, it is offered for the best approach in which you have no ranks and 21 would succeed. It "
        "is not offered in fights or downtime."
    )
    cost = 1

    def rolling(self, attempt: Attempt, roll: Roll) -> None:
        if attempt.lucky:
            check, roll.given = roll.check, LUCKY_DIE
            check.modifier = LUCKY_TOTAL - LUCKY_DIE - check.circumstance
            check.lowest_total, check.most_points, check.best = LUCKY_TOTAL, 0, 1


class Fascinate(Rule):
    id = "advantage.fascinate"
    name = "Fascinate"
    summary = "Hold an audience spellbound, outside a fight."
    ruling = (
        "It is offered once in a task with people and no danger, for an action. They are held for one more "
        "round per degree, or until you try anything but talk. Meanwhile a rival gets nowhere, and your "
        "Deception and your allies' Stealth total at least your check. It uses your best interaction skill, "
        "never Expertise, and has no effect on initiative."
    )
    cost = 1


class SecondChance(Knack):
    id = "advantage.second-chance"
    name = "Second Chance"
    summary = "In one chosen situation, roll a skill to try for a better DC."
    ruling = (
        "It is rolled whenever a task's rival rolls in that situation. Name your skill, what is "
        "being done to you, such as 'Being followed', or a word of the task's goal or tags. It is not played "
        "in fights."
    )
    cost = 1
    max_ranks = 0
    takes_details = True
    examples = ("Second Chance (Being feinted)",)
    rank_per_detail = True

    def price(self, bought: list[Rule]) -> int:
        return max(self.ranks, len(self.details))

    def is_idle(self) -> bool:
        return not self.details

    def opposing(self, attempt: Attempt, roll: Roll) -> None:
        who = attempt.other
        usual = OPPOSED_BY[SKILLS.index(attempt.trait)] if attempt.trait in SKILLS else []
        skills = attempt.against or [SKILLS[each] for each in usual]
        situation = " ".join([*skills, DONE_BY.get(attempt.trait, ""), attempt.situation()])
        if who and skills and any(comes_up(detail, situation) for detail in self.details):
            skill = max(map(SKILLS.index, skills), key=who.skill)
            own = Roll("second chance", roll.fight, who, who.skill_check(skill, NO_NEEDS, roll.check.dc + 1))
            own.throw()
            roll.check.dc = max(roll.check.dc, own.total())


class Tracking(Knack):
    id = "advantage.tracking"
    name = "Tracking"
    summary = "Follow trails, with one sense for each rank."
    ruling = (
        "Following the trail is on offer in a chase, a tail or a search. The trail is taken to be a few "
        "hours old, for 5 off the task's DC. Darkness and fog do not hinder any sense but sight."
    )
    cost = 1
    max_ranks = 0
    takes_details = True
    examples = ("Tracking (Sight)",)
    rank_per_detail = True

    def price(self, bought: list[Rule]) -> int:
        return max(self.ranks, len(self.details))

    def attempting(self, attempt: Attempt) -> None:
        if attempt.trait == "perception" and attempt.tags & {"tracks", "scent"}:
            attempt.ease += FRESH_TRAIL
            attempt.credit(self)
            if any(sense_name(detail) != "vision" for detail in self.details):
                attempt.lift("dark", self)
                attempt.lift("fog", self)


class Trackless(Knack):
    id = "movement.trackless"
    name = "Trackless"
    summary = "You are much harder to track, by one type of sense per rank."
    ruling = (
        "Leaving no trail is on offer in an escape, with Stealth at +10. A rival who tracks you has a DC 10 "
        "higher. Trackers go by sight, or by smell where a task is tagged 'animal' or 'scent'."
    )
    examples = ("Trackless 2 (Visual, Olfactory)",)
    cost = 1
    max_ranks = 0
    takes_details = True
    rank_per_detail = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        for detail in self.details:
            if tidy(detail) not in SENSE_TYPES:
                raise RuleError(
                    f"'{detail}' is not a sense type", detail, [each.title() for each in SENSE_TYPES]
                )
        if self.details and len(self.details) != ranks:
            raise RuleError("name one sense type per rank, as in 'Trackless 2 (Visual, Olfactory)'")

    def _foils(self, attempt: Attempt) -> bool:
        sense = "olfactory" if attempt.tags & {"animal", "scent"} else "visual"
        return "tracks" in attempt.tags and sense in (list(map(tidy, self.details)) or ["visual"])

    def attempting(self, attempt: Attempt) -> None:
        if attempt.trait == "stealth" and "travel" in attempt.tags and self._foils(attempt):
            attempt.bonus += NO_TRAIL
            attempt.credit(self)

    def resisting(self, attempt: Attempt) -> None:
        if attempt.trait == "perception" and self._foils(attempt):
            attempt.passive_shift += NO_TRAIL
            attempt.dc += 0 if attempt.against else NO_TRAIL  # in a race, they face no passive DC
            attempt.credit(self)
