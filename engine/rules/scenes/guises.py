"""Changing how one looks, and how easy one is to notice (L2510, L2538, L2778, L2933, L3165, L3275-3277)."""

from engine.combat.hooks import JUDGED, Rule, RuleError
from engine.core.traits import PROWESS, SKILLS, STEALTH
from engine.core.words import tidy
from engine.rules.notation.pricing import skill_cost
from engine.rules.notation.reading import read_one
from engine.rules.notation.terms import only_term
from engine.rules.scenes.attempts import Attempt, Knack
from engine.rules.senses.modifiers import AdditionalSense
from engine.rules.skills.difficulty import PROPER

FORMS = {"single": 2, "few": 5, "narrow": 10, "broad": 15, "very broad": 20, "any": 25}  # VP
CIPHER_STEP = 5


def at_once(attempt: Attempt, rule: Rule) -> None:
    """A Disguise that takes no time and no kit."""
    attempt.time, attempt.extended, attempt.tools = None, False, PROPER
    attempt.credit(rule)


class Cipher(Knack):
    id = "immunity.cipher"
    name = "Cipher"
    summary = "Each rank is +5, in place of Investigation, to the DC to find out about you."
    ruling = (
        "Cipher 1, 2 and 3 are +5, +10 and +15, for 1, 2 and 4 VP. It sets the DC for Research Subject, Well "
        "Informed, a rival's Investigation, and a search for a Secret base."
    )
    examples = ("Cipher 2",)
    max_ranks = 0

    def price(self, bought: list[Rule]) -> int:
        return 1 << self.ranks - 1

    def resisting(self, attempt: Attempt) -> None:
        if attempt.trait == "investigation" and attempt.against:
            attempt.active_dc = max(attempt.active_dc, 11 + CIPHER_STEP * self.ranks)


class ShiftingBody(Knack):
    id = "morph.shifting-body"
    name = "Shifting Body"
    summary = "Alter your build, moving points among your looks, agility and physique."
    ruling = (
        "For each Stealth or Prowess check of a task, the other skill's points are moved into it. Its other "
        "trades are not played, nor is it in fights."
    )
    cost = 5

    def attempting(self, attempt: Attempt) -> None:
        if attempt.trait in ("prowess", "stealth") and not attempt.downtime:
            skills = attempt.who.character.skills
            points = sum(skill_cost(max(0, skills[each])) for each in (PROWESS, STEALTH))
            rank = own = skills[SKILLS.index(attempt.trait)]
            while own >= 0 and skill_cost(rank + 1) <= points:
                rank += 1
            if rank > own:
                attempt.bonus += rank - own
                attempt.credit(self)


class ShiftingForm(Knack):
    id = "morph.shifting-form"
    name = "Shifting Form"
    summary = "Look like something else of about your own size."
    ruling = (
        "The range of forms is Single, Few, Narrow, Broad, Very Broad or Any, for 2, 5, 10, 15, 20 or 25 VP. "
        "The forms go in its brackets, and Additional Sense may follow. It is a way past guards. A Disguise "
        "takes no time or tools, and has +2 with Narrow forms, or +5 with broader. What else a form is good "
        "for, and whether it is in your range, is yours to say."
    )
    status = JUDGED
    examples = ("Shifting Form (Narrow [Cats])", "Shifting Form (Any, Additional Sense [Hearing])")
    takes_details = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.senses = 0
        ranges = []
        for detail in self.details:
            word = tidy(only_term(detail).name)
            if word == tidy(AdditionalSense.name):
                self.senses += read_one(detail, "an extra", (AdditionalSense.id,)).cost()
            elif word in FORMS:
                ranges.append(word)
            else:
                known = [*map(str.title, FORMS), AdditionalSense.name]
                raise RuleError(f"'{word}' is not a range of forms, as in '{self.examples[0]}'", word, known)
        if len(ranges) > 1:
            raise RuleError(f"name one range of forms, as in '{self.examples[0]}'")
        self.forms = ranges[0] if ranges else "single"

    def price(self, bought: list[Rule]) -> int:
        return FORMS[self.forms] + self.senses

    def attempting(self, attempt: Attempt) -> None:
        if attempt.action == "disguise":
            at_once(attempt, self)
            attempt.circumstance += 5 if FORMS[self.forms] > FORMS["narrow"] else 2 * (self.forms == "narrow")


class CosmeticTransformation(Rule):
    id = "option.transform-cosmetic-transformation"
    name = "Cosmetic Transformation"
    summary = "Transform changes only how something looks, as an instant action."
    ruling = "With a Transform, a Disguise in a task takes no time or tools."


class DisguiseAppearance(Rule):
    id = "option.illusion-disguise-appearance"
    name = "Disguise Appearance"
    summary = "An Illusion can put on a disguise in an instant."
    ruling = "With an Illusion, a Disguise in a task takes no time or tools, and has +2."


class Noticeable(Knack):
    id = "limit.noticeable"
    name = "Noticeable"
    summary = "Anyone can see that it is on, and roughly what it does. It cannot be Subtle or Insidious."
    ruling = (
        "It is no use in a task that calls for stealth. In a fight, using its powers gives away a Stealth "
        "edge."
    )
    cost = 1

    def attempting(self, attempt: Attempt) -> None:
        held = [rule.name for rule in attempt.who.character.rules if rule.slot & self.slot == self.slot]
        used = self in attempt.power.whole.rules if attempt.power else attempt.means in held
        if used and attempt.means and "stealth" in attempt.tags:
            attempt.rule_out(f"{attempt.means} is too noticeable")


class Secret(Rule):
    id = "extra.secret"
    name = "Secret"
    summary = "A Tactical sense needs a degree of Perception edge per rank to find the power."
    ruling = (
        "A Tactical sense never finds it, since nobody has an edge as a scene opens. Nor do villains learn "
        "of it from a break-in or a broken code."
    )
    cost = 1
    max_ranks = 3
