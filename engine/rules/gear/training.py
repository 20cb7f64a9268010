"""The features that skills call for: proficiencies, tools and workspaces (L1305-1315)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Roll
from engine.combat.hooks import Rule
from engine.combat.kit import Kit
from engine.core.traits import SKILLS, TREATMENT
from engine.core.words import tidy
from engine.rules.gear.homes import Feature
from engine.rules.notation.terms import only_term
from engine.rules.skills.care import workspace_of
from engine.rules.skills.difficulty import LACKING

TOOL_PRICES: Final = [1, 2, 5, 10]
ANYTHING: Final = ["any", "anything", "any skill", "everything"]
MAKESHIFT: Final = "improvised"
INSTALLED: Final = "Installed"  # a detail of the Workspace that an installation lends its occupants


@final
class Proficiency(Feature):
    id: ClassVar[str] = "feature.proficiency"
    name: ClassVar[str] = "Proficiency"
    summary: ClassVar[str] = "Expertise covers one field a rank, or more at -5 for each doubling."
    ruling: ClassVar[str] = (
        "In a fight it counts for driving, and for Expertise edge over a foe whose tag it names. Each rank "
        "of Expertise brings 2 FP free. In tasks, 'Locks [Narrow]' has +5 on a low die and '[Specific]' +10, "
        "but only where the task uses that word."
    )
    examples: ClassVar[tuple[str, ...]] = ("Proficiency (Vehicles)", "Proficiency 2 (Law, Mutants)")
    designation: ClassVar[str] = "C"
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def penalty(self) -> int:
        """For spreading it over more fields than it has ranks (L3573)."""
        penalty = 0
        fields = self.ranks
        while fields < len(self.details):
            fields *= 2
            penalty += 5
        return penalty


@final
class Tool(Feature):
    id: ClassVar[str] = "feature.tool"
    name: ClassVar[str] = "Tool"
    summary: ClassVar[str] = (
        "Tools for anything (10 FP), a skill (5), a field of Expertise or one use of a skill (2), or one use "
        "of a field (1)."
    )
    ruling: ClassVar[str] = (
        "Put a single use in brackets after its skill or field. Improvised makes it a step cheaper, and +5 "
        "to set DCs. In a fight, only Treatment needs tools."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Tool (Treatment)",
        "Tool (Treatment [Stabilize])",
        "Tool (Any, Improvised)",
    )
    designation: ClassVar[str] = "CD"
    takes_details: ClassVar[bool] = True

    def price(self, bought: list[Rule]) -> int:
        uses = [only_term(each) for each in self.details if tidy(each) != MAKESHIFT]
        cheaper = 1 if len(uses) < len(self.details) else 0
        steps: list[int] = []
        for use in uses:
            name = tidy(use.name)
            if name in ANYTHING:
                steps.append(3)
            else:
                steps += [1 if name in SKILLS else 0] * len(use.details) or [2 if name in SKILLS else 1]
        return sum([TOOL_PRICES[max(0, step - cheaper)] for step in steps or [3]])


@final
class Workspace(Feature):
    id: ClassVar[str] = "feature.workspace"
    name: ClassVar[str] = "Workspace"
    summary: ClassVar[str] = "A room fitted out for one kind of work: +2 to it with two ranks, +5 with four."
    ruling: ClassVar[str] = (
        "In a fight only a medical one matters. An installation's serves the owner's side anywhere indoors, "
        "and any other counts as improvised. A base's also serves in downtime and in tasks tagged 'home': a "
        "library for Investigation, a lab or a workshop for Expertise."
    )
    examples: ClassVar[tuple[str, ...]] = ("Workspace 2 (Infirmary)",)
    designation: ClassVar[str] = "R"
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 4
    takes_details: ClassVar[bool] = True

    def faults(self, character: Character) -> list[str]:
        if INSTALLED in self.details:
            return ["A Workspace is installed by listing it under 'installations'."]
        return Feature.faults(self, character)

    def equip(self, kit: Kit) -> None:
        if INSTALLED in self.details:
            kit.mastered.add(self.key)

    def before_roll(self, roll: Roll) -> None:
        if roll.skill == TREATMENT and self.ranks >= 2 and workspace_of(roll.roller) != LACKING:
            roll.check.add_circumstance(5 if self.ranks >= 4 else 2)
