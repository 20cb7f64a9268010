"""Extras that matter only outside a fight: reaching other worlds, saving time, and keeping secrets."""

from engine.combat.hooks import MISSING, SHEET, Rule


class Astronomical(Rule):
    id = "extra.astronomical"
    name = "Astronomical"
    summary = "The power works between worlds: in one solar system, one galaxy, or anywhere, by rank."
    examples = ("Commune (Astronomical 2)",)
    status = SHEET
    cost = 1
    max_ranks = 3
    niche = True


class Dimensional(Rule):
    id = "extra.dimensional"
    name = "Dimensional"
    summary = "The power reaches another dimension, a family of them, or any, by rank."
    examples = ("Perceive (Dimensional [Dream Realm])",)
    status = SHEET
    cost = 1
    max_ranks = 3
    niche = True
    takes_details = True


class Secret(Rule):
    id = "extra.secret"
    name = "Secret"
    summary = "A Tactical sense needs a degree of Perception edge per rank to find the power."
    status = MISSING
    cost = 1
    max_ranks = 3


class SensoryLink(Rule):
    id = "extra.sensory-link"
    name = "Sensory Link"
    summary = "You can borrow the senses of one mind per rank that the power has reached."
    examples = ("Commune (Sensory Link)",)
    status = MISSING
    cost = 5
    max_ranks = 0
