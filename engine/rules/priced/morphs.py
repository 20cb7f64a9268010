"""The morphs and immunities that matter only outside a fight (L3161-3165, L3273-3309)."""

from engine.combat.hooks import MISSING, SHEET, Rule, RuleError
from engine.core.words import tidy
from engine.rules.notation.reading import read_one
from engine.rules.notation.terms import only_term
from engine.rules.senses.modifiers import AdditionalSense

FORMS = {"single": 2, "few": 5, "narrow": 10, "broad": 15, "very broad": 20, "any": 25}  # VP


class AgeImmunity(Rule):
    id = "immunity.age-immunity"
    name = "Age Immunity"
    summary = "The years do not tell on you. It is free."
    status = SHEET


class Cipher(Rule):
    id = "immunity.cipher"
    name = "Cipher"
    summary = "Each rank is +5, in place of Investigation, to the DC to find out about you."
    ruling = "Cipher 1, 2 and 3 are +5, +10 and +15, for 1, 2 and 4 VP."
    examples = ("Cipher 2",)
    status = MISSING
    max_ranks = 0

    def price(self, bought: list[Rule]) -> int:
        return 1 << self.ranks - 1


class ShiftingAttire(Rule):
    id = "morph.shifting-attire"
    name = "Shifting Attire"
    summary = "Be wearing any clothes that you have with you or, at rank 2, any that you can imagine."
    examples = ("Shifting Attire 2",)
    status = SHEET
    cost = 1
    max_ranks = 2


class ShiftingBody(Rule):
    id = "morph.shifting-body"
    name = "Shifting Body"
    summary = "Alter your build, moving points among your looks, agility and physique."
    status = MISSING
    cost = 5


class ShiftingForm(Rule):
    id = "morph.shifting-form"
    name = "Shifting Form"
    summary = "Look like something else of about your own size."
    ruling = (
        "The range of forms is Single, Few, Narrow, Broad, Very Broad or Any, for 2, 5, 10, 15, 20 or 25 VP. "
        "The forms go in its brackets, and Additional Sense may follow."
    )
    examples = ("Shifting Form (Narrow [Cats])", "Shifting Form (Any, Additional Sense [Hearing])")
    status = MISSING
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


class ShiftingFeatures(Rule):
    id = "morph.shifting-features"
    name = "Shifting Features"
    summary = "Groom yourself in an instant and, at rank 2, change your coloring and small details."
    examples = ("Shifting Features 2",)
    status = SHEET
    cost = 1
    max_ranks = 2


class ShiftingVoice(Rule):
    id = "morph.shifting-voice"
    name = "Shifting Voice"
    summary = "Disguise and throw your voice; at rank 2 copy any voice, and at rank 3 any sound."
    ruling = "The ranks cost 1, 2 and 4 VP."
    examples = ("Shifting Voice 3",)
    status = SHEET
    max_ranks = 3

    def price(self, bought: list[Rule]) -> int:
        return 1 << min(self.ranks, self.max_ranks) - 1


class CosmeticTransformation(Rule):
    id = "option.transform-cosmetic-transformation"
    name = "Cosmetic Transformation"
    summary = "Transform changes only how something looks, as an instant action."
    status = MISSING


class UtilityTransformation(Rule):
    id = "option.transform-utility-transformation"
    name = "Utility Transformation"
    summary = "Transform makes a change that matters to the story and not to the numbers."
    status = SHEET
