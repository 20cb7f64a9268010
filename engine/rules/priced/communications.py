"""The Communications utilities that are only a price (L3063-3097)."""

from engine.combat.hooks import SHEET, Rule
from engine.core.words import tidy
from engine.rules.notation.terms import only_term


class Link(Rule):
    id = "communication.communication-link"
    name = "Communication Link"
    summary = "You can talk to others on the same link, worldwide. Sensory Link adds 1 VP a rank."
    examples = ("Communication Link (Team Radio)", "Communication Link (Twins; Sensory Link)")
    status = SHEET
    cost = 1
    takes_details = True

    def price(self, bought: list[Rule]) -> int:
        terms = [only_term(detail) for detail in self.details]
        shared = [max(1, term.ranks or 1) for term in terms if tidy(term.name) == "sensory link"]
        return self.cost * self.ranks + sum(shared)


class Projected(Rule):
    id = "communication.projected-communication"
    name = "Projected Communication"
    summary = "You send messages across a city, a county, a country, a continent or a world, by rank."
    status = SHEET
    cost = 2
    max_ranks = 5


class Rapid(Rule):
    id = "communication.rapid-communication"
    name = "Rapid Communication"
    summary = "Your conversations go as fast as your Quickness."
    status = SHEET
    cost = 1


class Selective(Rule):
    id = "communication.selective-communication"
    name = "Selective Communication"
    summary = "Nobody overhears you without a special sense."
    status = SHEET
    cost = 2
