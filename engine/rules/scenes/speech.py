"""The Communications utilities that bear on tasks (L3063-3097)."""

from engine.combat.hooks import JUDGED, Rule, RuleError
from engine.core.checks import Check
from engine.core.words import tidy
from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from engine.rules.scenes.attempts import Attempt, Knack
from engine.rules.scenes.vocabulary import TALK
from engine.rules.skills.difficulty import PROPER

LANGUAGE_USES = ["speak", "read", "understand"]
TRANSLATE = "translate"
FOREIGN = "foreign language"
HALF_UNDERSTOOD = 2  # the penalty, with only one side of a conversation
# The tags of the creatures that each word stands for.
CREATURES = {
    "animal": {"animal"},
    "plant": {"plant"},
    "spirit": {"spirit"},
    "alien": {"alien"},
    "machine": {"machine", "computer"},
}


class Clarified(Knack):
    id = "communication.clarified-communication"
    name = "Clarified Communication"
    summary = "Listeners are lent the Senses utilities in its brackets, at the price of those."
    ruling = (
        "What listeners can make out by those senses is yours to say. Whichever they are, noise does not "
        "hinder your talk, and you have +2 with a crowd."
    )
    status = JUDGED
    examples = ("Clarified Communication (Piercing)",)
    takes_details = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if not self.details:
            raise RuleError(f"{self.name} needs some Senses utilities, as in '{self.examples[0]}'")
        self.lent = read(", ".join(self.details), ("sense.",))

    def price(self, bought: list[Rule]) -> int:
        return max(0, worth(self.lent))

    def attempting(self, attempt: Attempt) -> None:
        if attempt.trait in TALK:
            attempt.lift("noisy", self)
            if "crowd" in attempt.tags:
                attempt.favour(2, self)


class Comprehensive(Knack):
    id = "communication.comprehensive-communication"
    name = "Comprehensive Communication"
    summary = "You converse with one kind of creature that has no language, and more fully with each rank."
    ruling = (
        "Animals, Plants, Spirits, Aliens or Machines can be talked to with no penalty; any other word is "
        "taken for a kind of animal. In a search, they can be interviewed at DC 21, 16 or 11, by rank. It is "
        "not played in fights."
    )
    examples = ("Comprehensive Communication 2 (Animals)",)
    cost = 2
    max_ranks = 3
    takes_details = True

    def creatures(self) -> str:
        return tidy(self.details[0]) if self.details else "animals"

    def _reaches(self, attempt: Attempt) -> bool:
        tags = CREATURES.get(self.creatures().removesuffix("s"), CREATURES["animal"])
        return attempt.trait in TALK and bool(tags & attempt.tags)

    def recast(self, attempt: Attempt) -> None:
        if self._reaches(attempt):
            attempt.tags -= {"animal", "plant", "mindless", FOREIGN}
            attempt.credit(self)


class Encrypted(Knack):
    id = "communication.encrypted-communication"
    name = "Encrypted Communication"
    summary = "Eavesdroppers must crack your code, which is harder for each doubling of the ranks."
    ruling = (
        "Innuendo cannot go astray. A foe who is plotting against you between scenes rolls Expertise to "
        "break the code, by the book. If they ever do, you are paid 10 Hero Points a rank, villains know "
        "your stats for that adventure, and you change the code."
    )
    cost = 1
    max_ranks = 0

    def checking(self, attempt: Attempt, check: Check) -> None:
        if attempt.action == "innuendo":
            check.lowest_total = max(check.lowest_total, check.dc)
            attempt.credit(self)


class Interface(Knack):
    id = "communication.interface-communication"
    name = "Interface Communication"
    summary = "You read computers with no terminal, and at rank 2 write to them too."
    ruling = (
        "In a task tagged 'computer' you need no tools to read, nor at rank 2 for anything. Rank 2 also "
        "rolls your best interaction skill for Expertise there, and can talk to a mindless one."
    )
    cost = 2
    max_ranks = 2

    def recast(self, attempt: Attempt) -> None:
        if "computer" not in attempt.tags:
            return
        if self.ranks > 1 or attempt.trait == "investigation" or "information" in attempt.tags:
            attempt.tools = PROPER
        if self.ranks > 1:
            attempt.tags -= {"mindless"}
            for skill in (
                TALK
                if attempt.trait == "expertise"
                else ("expertise",) * (attempt.trait in TALK and "social" in attempt.tags)
            ):
                attempt.use_if_better(skill, self)


class Universal(Knack):
    id = "communication.universal-communication"
    name = "Universal Communication"
    summary = (
        "Every language: 2, 3 or 4 VP for one to three of Speak, Read and Understand; 2 more to Translate."
    )
    ruling = (
        "Speak and Understand lift the -5 on talk in a foreign language, and either alone leaves -2. Read "
        "lifts it for writing. Translate gives +2 with a foreign crowd."
    )
    examples = ("Universal Communication (Speak, Understand)", "Universal Communication (Speak, Translate)")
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

    def attempting(self, attempt: Attempt) -> None:
        wanted = {"speak", "understand"} if attempt.trait in TALK else {"read"}
        if FOREIGN not in attempt.penalties:
            return
        if wanted <= self.uses:
            attempt.lift(FOREIGN, self)
        elif wanted & self.uses:
            attempt.penalties[FOREIGN] = min(HALF_UNDERSTOOD, attempt.penalties[FOREIGN])
            attempt.credit(self)
        if TRANSLATE in self.uses and attempt.trait in TALK and "crowd" in attempt.tags:
            attempt.favour(2, self)
