"""The Communications utilities (L3063-3097)."""

from engine.combat.hooks import MISSING, SHEET, Rule, RuleError
from engine.core.words import tidy
from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from engine.rules.notation.terms import only_term

LANGUAGE_USES = ["speak", "read", "understand"]
TRANSLATE = "translate"


class Clarified(Rule):
    id = "communication.clarified-communication"
    name = "Clarified Communication"
    summary = "Listeners are lent the Senses utilities in its brackets, at the price of those."
    examples = ("Clarified Communication (Piercing)",)
    status = MISSING
    takes_details = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if not self.details:
            raise RuleError(f"{self.name} needs some Senses utilities, as in '{self.examples[0]}'")
        self.lent = read(", ".join(self.details), ("sense.",))

    def price(self, bought: list[Rule]) -> int:
        return max(0, worth(self.lent))


class Comprehensive(Rule):
    id = "communication.comprehensive-communication"
    name = "Comprehensive Communication"
    summary = "You converse with one kind of creature that has no language, and more fully with each rank."
    examples = ("Comprehensive Communication 2 (Animals)",)
    status = MISSING
    cost = 2
    max_ranks = 3
    takes_details = True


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


class Encrypted(Rule):
    id = "communication.encrypted-communication"
    name = "Encrypted Communication"
    summary = "Eavesdroppers must crack your code, which is harder for each doubling of the ranks."
    status = MISSING
    cost = 1
    max_ranks = 0


class Interface(Rule):
    id = "communication.interface-communication"
    name = "Interface Communication"
    summary = "You read computers with no terminal, and at rank 2 write to them too."
    status = MISSING
    cost = 2
    max_ranks = 2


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


class Universal(Rule):
    id = "communication.universal-communication"
    name = "Universal Communication"
    summary = (
        "Every language: 2, 3 or 4 VP for one to three of Speak, Read and Understand; 2 more to Translate."
    )
    examples = ("Universal Communication (Speak, Understand)", "Universal Communication (Speak, Translate)")
    status = MISSING
    cost = 2
    takes_details = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.uses = {tidy(detail) for detail in self.details} or {"speak"}
        known = [*LANGUAGE_USES, TRANSLATE]
        for use in sorted(self.uses - set(known)):
            raise RuleError(
                f"'{use}' is not a use of a language, as in '{self.examples[0]}'",
                use,
                list(map(str.title, known)),
            )
        if TRANSLATE in self.uses and "speak" not in self.uses:
            raise RuleError(f"Translate needs Speak, as in '{self.examples[1]}'")

    def price(self, bought: list[Rule]) -> int:
        return 1 + len(self.uses) + (TRANSLATE in self.uses)
