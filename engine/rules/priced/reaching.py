"""Extras that matter only outside a fight: reaching other worlds."""

from engine.combat.hooks import SHEET, Rule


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
