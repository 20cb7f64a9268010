"""The Fortunes that improve Edit Scene and Inspiration, which have no part in a fight (L3111-3147)."""

from engine.combat.hooks import MISSING, Rule
from engine.rules.points.luck import FORTUNE_COST


class AugmentedEdit(Rule):
    id = "fortune.augmented-edit"
    name = "Augmented Edit"
    summary = "A Luck check makes an Edit Scene surge free."
    status = MISSING
    cost = FORTUNE_COST


class AugmentedInspiration(Rule):
    id = "fortune.augmented-inspiration"
    name = "Augmented Inspiration"
    summary = "An Inspiration surge answers one more question for each degree of a Luck check."
    status = MISSING
    cost = FORTUNE_COST


class TemporalEdit(Rule):
    id = "fortune.temporal-edit"
    name = "Temporal Edit"
    summary = "An Edit Scene surge can be something that you went back in time to arrange."
    status = MISSING
    cost = FORTUNE_COST


class TemporalInspiration(Rule):
    id = "fortune.temporal-inspiration"
    name = "Temporal Inspiration"
    summary = "An Inspiration surge can ask about the past or the future."
    status = MISSING
    cost = FORTUNE_COST
