"""The Senses utilities that only change what a sense is (L3370-3449)."""

from typing import ClassVar, final

from engine.combat.character import Character
from engine.combat.hooks import JUDGED, SHEET, Rule
from engine.combat.senses import Sense
from engine.rules.senses.bought import SenseTrait


@final
class Accurate(SenseTrait):
    id: ClassVar[str] = "sense.accurate"
    name: ClassVar[str] = "Accurate"
    summary: ClassVar[str] = "You can choose targets with the sense."
    ruling: ClassVar[str] = (
        "Ordinary touch is Accurate only between two who are locked in a hold. To aim by touch otherwise, "
        "buy this for it. In tasks, a Ranged and Accurate sense makes up for what hinders sight."
    )
    examples: ClassVar[tuple[str, ...]] = ("Accurate (Hearing)", "Senses (Ranged [Touch], Accurate [Touch])")
    cost: ClassVar[int] = 2
    free_for: ClassVar[tuple[str, ...]] = ("vision",)

    def improve(self, sense: Sense) -> None:
        sense.accurate = True


@final
class Ranged(SenseTrait):
    id: ClassVar[str] = "sense.ranged"
    name: ClassVar[str] = "Ranged"
    summary: ClassVar[str] = "The sense reaches as far as your Scope, rather than 15 ft at most."
    examples: ClassVar[tuple[str, ...]] = ("Ranged (Smell)",)
    cost: ClassVar[int] = 1
    free_for: ClassVar[tuple[str, ...]] = ("vision", "hearing")

    def improve(self, sense: Sense) -> None:
        sense.ranged = True


@final
class Extended(SenseTrait):
    id: ClassVar[str] = "sense.extended"
    name: ClassVar[str] = "Extended"
    summary: ClassVar[str] = "+3 Scope a rank for one Ranged sense as far as your PL, and +1 a rank beyond."
    ruling: ClassVar[str] = "In tasks, it lifts the penalty for what is distant."
    examples: ClassVar[tuple[str, ...]] = ("Extended 2 (Vision)",)
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    requires: ClassVar[str] = "Ranged"

    def improve(self, sense: Sense) -> None:
        sense.extended += self.ranks


@final
class Circuitous(SenseTrait):
    id: ClassVar[str] = "sense.circuitous"
    name: ClassVar[str] = "Circuitous"
    summary: ClassVar[str] = "The sense takes the long way round solid objects; at rank 2 you can aim by it."
    ruling: ClassVar[str] = (
        "At rank 1 it is still Accurate along a straight line, and can Pinpoint round one."
    )
    examples: ClassVar[tuple[str, ...]] = ("Circuitous (Hearing)", "Circuitous 2 (Vision)")
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 2

    def improve(self, sense: Sense) -> None:
        sense.circuitous += self.ranks


@final
class Acute(SenseTrait):
    id: ClassVar[str] = "sense.acute"
    name: ClassVar[str] = "Acute"
    summary: ClassVar[str] = "The sense tells one person from another."
    ruling: ClassVar[str] = (
        "In a fight, it matters only against Sense-dependent powers and illusions. In tasks it is +2 to "
        "Perception of disguises, scents and tracks. "
        "What else it can tell apart is yours to say."
    )
    status: ClassVar[str] = JUDGED
    examples: ClassVar[tuple[str, ...]] = ("Acute (Smell)",)
    cost: ClassVar[int] = 1
    free_for: ClassVar[tuple[str, ...]] = ("vision", "hearing")

    def improve(self, sense: Sense) -> None:
        sense.acute = True


@final
class Vague(SenseTrait):
    id: ClassVar[str] = "sense.vague"
    name: ClassVar[str] = "Vague"
    summary: ClassVar[str] = "The sense gives only rough impressions, and refunds 1 VP."
    ruling: ClassVar[str] = (
        "In a fight, it matters only against Sense-dependent powers and illusions. In tasks, Perception is "
        "at -5 for vision and -2 for hearing."
    )
    examples: ClassVar[tuple[str, ...]] = ("Vague (Hearing)",)
    cost: ClassVar[int] = -1

    def improve(self, sense: Sense) -> None:
        sense.vague = True
        sense.acute = False

    def faults(self, character: Character) -> list[str]:
        rules = character.rules
        for rule in rules:
            if isinstance(rule, (Acute, Analytical, Informative)):
                if rule.sense_among(rules) == self.sense_among(rules):
                    return [f"A Vague sense cannot be {rule.name}."]
        return SenseTrait.faults(self, character)


@final
class Analytical(SenseTrait):
    id: ClassVar[str] = "sense.analytical"
    name: ClassVar[str] = "Analytical"
    summary: ClassVar[str] = "An Acute sense gives exact figures for what it picks up."
    ruling: ClassVar[str] = (
        "In tasks it is +2 to Perception, Investigation and Expertise with machines, traps, codes, tracks, "
        "substances and tiny things. An Informative scan that succeeds is +2 on your next check. "
        "The figures themselves are yours to say."
    )
    status: ClassVar[str] = JUDGED
    examples: ClassVar[tuple[str, ...]] = ("Analytical (Vision)",)
    cost: ClassVar[int] = 1
    requires: ClassVar[str] = "Acute"


@final
class Broad(SenseTrait):
    id: ClassVar[str] = "sense.broad"
    name: ClassVar[str] = "Broad"
    summary: ClassVar[str] = "The sense takes in a higher, lower or different band of its stimulus."
    examples: ClassVar[tuple[str, ...]] = ("Broad (Hearing; Higher)", "Broad (Hearing; Different [Radio])")
    status: ClassVar[str] = SHEET
    cost: ClassVar[int] = 1
    choices: ClassVar[tuple[str, ...]] = ("higher", "lower", "different")

    def price(self, bought: list[Rule]) -> int:
        return max(self.ranks, len([detail for detail in self.details if self.is_choice(detail)]))


@final
class Informative(SenseTrait):
    id: ClassVar[str] = "sense.informative"
    name: ClassVar[str] = "Informative"
    summary: ClassVar[str] = "A Detect sense can study a subject: 4 VP, 8 if Acute, 12 if Analytical."
    ruling: ClassVar[str] = (
        "Once in a task, for no action, scan the opponent's mind with Insight, or with Expertise whatever "
        "the sense detects there. It earns a question, or with Acute one for each degree."
    )
    examples: ClassVar[tuple[str, ...]] = ("Acute Informative Detect (Thoughts)",)
    cost: ClassVar[int] = 4
    requires: ClassVar[str] = "Detect"

    def precedence(self) -> int:
        return -1

    def price(self, bought: list[Rule]) -> int:
        if self.shares_with(bought, Analytical.name):
            return 3 * self.cost
        return self.cost * (2 if self.shares_with(bought, Acute.name) else 1)


@final
class Microscopic(SenseTrait):
    id: ClassVar[str] = "sense.microscopic"
    name: ClassVar[str] = "Microscopic"
    summary: ClassVar[str] = "Small subjects count as one Size rank nearer to human for each rank of Scope."
    ruling: ClassVar[str] = "It lifts the -2 in a task tagged 'tiny'."
    examples: ClassVar[tuple[str, ...]] = ("Microscopic (Vision)",)
    cost: ClassVar[int] = 2

    def improve(self, sense: Sense) -> None:
        sense.microscopic = True


@final
class PositionalAwareness(Rule):
    id: ClassVar[str] = "sense.positional-awareness"
    name: ClassVar[str] = "Positional Awareness"
    summary: ClassVar[str] = "You never lose track of bearings, distances or the time."
    status: ClassVar[str] = SHEET
    cost: ClassVar[int] = 1


@final
class Radius(SenseTrait):
    id: ClassVar[str] = "sense.radius"
    name: ClassVar[str] = "Radius"
    summary: ClassVar[str] = "The sense works all around you at once."
    ruling: ClassVar[str] = (
        "Fights have no facing. In tasks it is +2 to Watch, to Perception in a chase or a crowd, and to the "
        "DC to sneak past you. "
        "What else is behind you is yours to say."
    )
    status: ClassVar[str] = JUDGED
    examples: ClassVar[tuple[str, ...]] = ("Radius (Vision)",)
    cost: ClassVar[int] = 1
    free_for: ClassVar[tuple[str, ...]] = ("hearing",)


@final
class Rapid(SenseTrait):
    id: ClassVar[str] = "sense.rapid"
    name: ClassVar[str] = "Rapid"
    summary: ClassVar[str] = "You take things in faster with the sense."
    ruling: ClassVar[str] = (
        "It shortens Perception in tasks, and with vision Investigation of anything written."
    )
    examples: ClassVar[tuple[str, ...]] = ("Rapid 2 (Vision)",)
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0


@final
class Remote(SenseTrait):
    id: ClassVar[str] = "sense.remote"
    name: ClassVar[str] = "Remote"
    summary: ClassVar[str] = "You can use the sense from a distant place instead of your own."
    ruling: ClassVar[str] = (
        "It is a way to search in tasks, at 5 off the DC, and distance does not hinder you. It is not played "
        "in fights."
    )
    examples: ClassVar[tuple[str, ...]] = ("Remote (Vision)",)
    cost: ClassVar[int] = 10


@final
class Simultaneous(SenseTrait):
    id: ClassVar[str] = "sense.simultaneous"
    name: ClassVar[str] = "Simultaneous"
    summary: ClassVar[str] = "A Remote sense watches one more place per rank."
    ruling: ClassVar[str] = (
        "Each rank is +2 on an approach that is made with Remote, up to +5. The places are yours to say."
    )
    status: ClassVar[str] = JUDGED
    examples: ClassVar[tuple[str, ...]] = ("Simultaneous Remote (Vision)",)
    cost: ClassVar[int] = 5
    max_ranks: ClassVar[int] = 0
    requires: ClassVar[str] = "Remote"


@final
class Synesthetic(SenseTrait):
    id: ClassVar[str] = "sense.synesthetic"
    name: ClassVar[str] = "Synesthetic"
    summary: ClassVar[str] = "Senses that have this can swap their utilities."
    ruling: ClassVar[str] = (
        "In tasks, vision that has it is not hindered by darkness or fog, nor hearing by noise, if another "
        "sense has it too. It is not played in fights."
    )
    examples: ClassVar[tuple[str, ...]] = ("Senses (Synesthetic [Vision], Synesthetic [Hearing])",)
    cost: ClassVar[int] = 2


@final
class Tactical(SenseTrait):
    id: ClassVar[str] = "sense.tactical"
    name: ClassVar[str] = "Tactical"
    summary: ClassVar[str] = "An Informative sense also tells you a subject's powers."
    ruling: ClassVar[str] = (
        "As a fight opens, it scans each Elite or better foe whom the sense detects, and names their powers "
        "on a success. A scan in a task names the opponent's."
    )
    examples: ClassVar[tuple[str, ...]] = ("Tactical Informative Detect (Magic)",)
    cost: ClassVar[int] = 2
    requires: ClassVar[str] = "Informative"


@final
class Unified(SenseTrait):
    id: ClassVar[str] = "sense.unified"
    name: ClassVar[str] = "Unified"
    summary: ClassVar[str] = "The sense borrows the utilities of another of its type."
    ruling: ClassVar[str] = (
        "In tasks, it does the work of sight in darkness if its type of sense is Accurate and Ranged, and in "
        "fog too unless it is visual. It is not played in fights."
    )
    examples: ClassVar[tuple[str, ...]] = ("Unified Detect (Heat; Visual)",)
    cost: ClassVar[int] = 2
    choices: ClassVar[tuple[str, ...]] = ("with",)  # as in "Unified (Heat; With [Vision])"
