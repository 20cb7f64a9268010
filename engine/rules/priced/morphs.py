"""The morphs and immunities that matter only outside a fight (L3161-3165, L3273-3309)."""

from engine.combat.hooks import SHEET, Rule


class AgeImmunity(Rule):
    id = "immunity.age-immunity"
    name = "Age Immunity"
    summary = "The years do not tell on you. It is free."
    status = SHEET


class ShiftingAttire(Rule):
    id = "morph.shifting-attire"
    name = "Shifting Attire"
    summary = "Be wearing any clothes that you have with you or, at rank 2, any that you can imagine."
    examples = ("Shifting Attire 2",)
    status = SHEET
    cost = 1
    max_ranks = 2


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


class UtilityTransformation(Rule):
    id = "option.transform-utility-transformation"
    name = "Utility Transformation"
    summary = "Transform makes a change that matters to the story and not to the numbers."
    status = SHEET
