"""The advantages of knowing things, and of making do (L2139-2331)."""

import re

from engine.combat.hooks import Rule
from engine.combat.state import Mark
from engine.core.traits import EXPERTISE, SKILLS
from engine.core.words import tidy
from engine.rules.containers.uses import PLOYS
from engine.rules.scenes.attempts import Attempt, Knack
from engine.rules.scenes.outfit import (
    comes_up,
    fields_of,
    same_field,
    words_in,
)
from engine.rules.scenes.vocabulary import ACTIONS
from engine.rules.skills.difficulty import IMPROVISED, PROPER

FIGHTING = {
    *re.split("[ ,]", PLOYS),
    "manipulate",
    "outclass",
    "obscure",
    "elude",
    "distract",
    "disturb",
    "parley",
}


WELL_INFORMED, SHERLOCK_SCAN = "well informed", "sherlock scan"  # as the actions of attempts
USES = [*ACTIONS, WELL_INFORMED, SHERLOCK_SCAN]
FLUENT = 4  # degrees, for a Linguist


def _at_half(attempt: Attempt, rule: Rule) -> None:
    """Outside one's fields, even if a teammate's Proficiency has been lent already."""
    half = attempt.who.health.status.skills[EXPERTISE] // 2
    if attempt.ranks is not None and half > attempt.ranks:
        attempt.ranks = half
        attempt.credit(rule)


class Assistant(Knack):
    id = "advantage.assistant"
    name = "Assistant"
    summary = "Aid any skill in your field with Expertise."
    ruling = (
        "In a task, Expertise is used for Aid if it is better, and the goal, the approach or a tag touches "
        "one of your Proficiencies. It is not played in fights."
    )
    cost = 1

    def recast(self, attempt: Attempt) -> None:
        if attempt.aiding:
            fields = [name for name, _, _ in fields_of(attempt.who)]
            if not fields or any(same_field(name, attempt.situation()) for name in fields):
                attempt.use_if_better("expertise", self)


class Contacts(Knack):
    id = "advantage.contacts"
    name = "Contacts"
    summary = "Asking around takes you far less time."
    ruling = (
        "Gather Information takes half its Time rank, and is on offer in any task that is after information, "
        "unless it is tagged 'social' or 'stealth'."
    )
    cost = 1

    def attempting(self, attempt: Attempt) -> None:
        if attempt.action == "gather information" and attempt.time is not None:
            attempt.time //= 2
            attempt.credit(self)


class CunningApplication(Knack):
    id = "advantage.cunning-application"
    name = "Cunning Application"
    summary = "Do one skill's job with another. The swaps cost 1, 2, 3 ranks and so on."
    ruling = (
        "Each thing in its brackets is one swap, and it is priced at the ranks that they all need. Write a "
        "skill action of tasks, Well Informed, Sherlock Scan or a field of Expertise, and then the skill, as "
        "in 'Gather Information with Intimidation'. The better skill is used. The actions of a fight cannot "
        "be swapped."
    )
    cost = 1
    max_ranks = 0
    takes_details = True
    examples = ("Cunning Application (Manipulate with Prowess)",)

    def swaps(self) -> int:
        """Those named, or as many as its ranks pay for."""
        return max(len(self.details), int(((8 * self.ranks + 1) ** 0.5 - 1) / 2))

    def price(self, bought: list[Rule]) -> int:
        earlier = sum(rule.swaps() for rule in bought if isinstance(rule, CunningApplication))
        return max(self.ranks, sum(range(earlier + 1, earlier + self.swaps() + 1)))

    def _swapped(self) -> list[tuple[str, str]]:
        pairs = [tidy(detail).rpartition(" with ") for detail in self.details]
        return [(use, skill) for use, _, skill in pairs if use and skill in SKILLS]

    def is_idle(self) -> bool:
        return all(use in FIGHTING for use, _ in self._swapped())

    def recast(self, attempt: Attempt) -> None:
        for use, skill in self._swapped():
            field = use not in USES and attempt.trait == "expertise" and same_field(use, attempt.subject)
            if field or use == attempt.action:
                attempt.use_if_better(skill, self)


class EideticMemory(Knack):
    id = "advantage.eidetic-memory"
    name = "Eidetic Memory"
    summary = "You forget nothing, and can recall facts outside your fields."
    ruling = (
        "Recall Fact is on offer in any task that is after information, unless it is tagged 'social' or "
        "'stealth'. In one tagged 'memory' it is always on offer, and the +5 also goes on Resistance and "
        "Tenacity."
    )
    cost = 1

    def attempting(self, attempt: Attempt) -> None:
        recalling = attempt.action == "recall fact"
        if recalling and attempt.ranks is not None:
            _at_half(attempt, self)
        elif recalling or ("memory" in attempt.tags and attempt.trait in ("resistance", "tenacity")):
            attempt.favour(5, self)


class ImprovisedTools(Knack):
    id = "advantage.improvised-tools"
    name = "Improvised Tools"
    summary = "Makeshift tools serve you as well as proper ones."
    ruling = "With no Tool for a job, a hero is taken to be improvising, unless the place is bare."
    cost = 1

    def attempting(self, attempt: Attempt) -> None:
        if attempt.tools_need and attempt.tools == IMPROVISED:
            attempt.tools = PROPER
            attempt.credit(self)


class Inventor(Rule):
    id = "advantage.inventor"
    name = "Inventor"
    summary = "Build one-use powers in downtime; a second rank adds plot devices."
    ruling = (
        "In downtime, 'develop' a design and then 'create' it, each with Expertise at DC 21. A design is any "
        "traits worth up to your Expertise in points. You bring out one creation in a scene, as a fight "
        "opens or for no action in a task. A plot device is a project against a foe whom you have fought: at "
        "3 successes, they are Weakened in every fight until you beat them."
    )
    cost = 1
    max_ranks = 2
    takes_details = True
    examples = ("Inventor (Technology)",)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"invention: {mark.text}"


class JackOfAllTrades(Knack):
    id = "advantage.jack-of-all-trades"
    name = "Jack of All Trades"
    summary = "Use half your Expertise in fields that you never studied."
    ruling = "It also covers an Expertise approach that names no action."
    cost = 1

    def attempting(self, attempt: Attempt) -> None:
        if attempt.action in ("", "apply knowledge", "impress others", "perform task"):
            _at_half(attempt, self)


class Linguist(Knack):
    id = "advantage.linguist"
    name = "Linguist"
    summary = "Get by in strange languages with Expertise."
    ruling = (
        "Once in a task, for no action, roll Expertise against DC 21, or 31 with aliens. One degree cuts the "
        "-5 for a foreign language to -3, and each further one takes off 1 more."
    )
    cost = 1

    def attempting(self, attempt: Attempt) -> None:
        degrees = attempt.who.notes.get(self.key, 0)
        if degrees >= FLUENT:
            attempt.lift("foreign language", self)
        elif degrees > 0 and (penalty := attempt.penalties.get("foreign language")):
            attempt.penalties["foreign language"] = min(penalty, FLUENT - degrees)
            attempt.credit(self)


class SherlockScan(Rule):
    id = "advantage.sherlock-scan"
    name = "Sherlock Scan"
    summary = "Deduce facts about someone at a glance."
    ruling = (
        "It is offered once in a task with an opponent, as a move action. Each degree tells you who they "
        "are, what they want or their weak spot, and after those earns a question."
    )
    cost = 1


class Specialization(Knack):
    id = "advantage.specialization"
    name = "Specialization"
    summary = "+2 on one use of a skill in one situation, or +5 with a second rank."
    ruling = (
        "Name a skill or a skill action and a situation, or else a field of Expertise. It applies when a "
        "word of the situation is in a task's goal, approach or tags. It is not played in fights."
    )
    cost = 1
    max_ranks = 2
    takes_details = True
    examples = ("Specialization (Stealth in darkness)",)

    def _applies(self, detail: str, attempt: Attempt) -> bool:
        text = f" {' '.join(words_in(detail))} "
        named = [each for each in (*USES, *SKILLS) if f" {' '.join(words_in(each))} " in text]
        if not named:
            return attempt.trait == "expertise" and same_field(detail, attempt.subject)
        if not set(named) <= {attempt.action, attempt.trait}:
            return False
        rest = [word for word in text.split() if word not in " ".join(named).split()]
        return comes_up(" ".join(rest), attempt.situation()) if rest else attempt.action in named

    def is_idle(self) -> bool:
        return all(tidy(detail) in SKILLS for detail in self.details)

    def attempting(self, attempt: Attempt) -> None:
        if any(self._applies(detail, attempt) for detail in self.details):
            attempt.favour(5 if self.ranks > 1 else 2, self)


class WellInformed(Rule):
    id = "advantage.well-informed"
    name = "Well Informed"
    summary = "Roll Investigation to have heard of whoever you meet."
    ruling = (
        "It is rolled unasked, once for each person, when you first face them in a task or a fight. Anything "
        "but a 1 tells you what is public. One degree adds a foe's PL, two their powers, and three their "
        "stats. In a task, each degree is a fact or a question."
    )
    cost = 1
