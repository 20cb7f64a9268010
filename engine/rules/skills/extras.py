"""Simple and Augmented: extras whose meaning depends on the effect (L2622, L2788)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import CONTACT, NO_NEEDS
from engine.core.words import tidy

AUGMENTED: Final = "extra.augmented"
MOST_AUGMENTED: Final = {"Create": 1, "Healing": 2}  # the other effects check their own
MOVEMENT: Final = "movement"
FOCUS: Final = "focus"
TOOLS: Final = "tools"
WORKSPACE: Final = "workspace"
REQUIREMENTS: Final = [MOVEMENT, FOCUS, TOOLS, WORKSPACE]
# These serve actions whose requirements are not the effect's own.
VARYING_NEEDS: Final = ("Aid", "Commune", "Concealment", "Discern", "Nullify", "Perceive")


@final
class Augmented(Rule):
    id: ClassVar[str] = "extra.augmented"
    name: ClassVar[str] = "Augmented"
    summary: ClassVar[str] = "Unlocks the greater use that some effects have."
    examples: ClassVar[tuple[str, ...]] = ("Healing (Augmented)",)
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0
    effects: ClassVar[tuple[str, ...]] = ("Bestow", "Concealment", "Create", "Defend", "Healing", "Nullify")
    goes_on: ClassVar[str] = "an effect that has a greater use"

    def objection(self, form: Form) -> str:
        most = MOST_AUGMENTED.get(form.effect.name, self.ranks)
        if self.ranks > most:
            return f"{form.effect.name} has no use for more than Augmented {most}"
        return super().objection(form)


@final
class Simple(Rule):
    id: ClassVar[str] = "extra.simple"
    name: ClassVar[str] = "Simple"
    summary: ClassVar[str] = (
        "Each rank lessens one requirement by a step: movement, focus, tools or workspace."
    )
    ruling: ClassVar[str] = (
        "Name a requirement for each rank; the last one named takes any further ranks. With none named, "
        "Healing sheds its tools first, and then any power sheds movement, and then focus. For Defend it "
        "lessens what guarding an ally takes: full movement and partial focus."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Simple 2 [Movement, Focus])", "Healing (Simple [Tools])")
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    rank_per_detail: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.named = [tidy(detail) for detail in self.details]
        for word in self.named:
            if word not in REQUIREMENTS:
                known = [each.title() for each in REQUIREMENTS]
                raise RuleError(
                    f"'{word}' is not a requirement, as in 'Simple 2 [Movement, Focus]'", word, known
                )
        if len(self.named) > ranks:
            raise RuleError(f"Simple needs a rank for each requirement, as in 'Simple {len(self.named)}'")

    def steps(self, form: Form) -> list[str]:
        """The requirement that each rank lessens."""
        if self.named:
            return self.named + [self.named[-1]] * (self.ranks - len(self.named))
        heals = form.effect.name == "Healing"
        usual = form.effect.needs if heals else form.needs
        usual = CONTACT.to_defend if form.effect.name == "Defend" else usual
        order = [MOVEMENT] * (usual // 3) + [FOCUS] * (usual % 3)
        if heals:
            order = [TOOLS] + order + [TOOLS, WORKSPACE, WORKSPACE]
        return (order + [MOVEMENT, FOCUS] * self.ranks)[: self.ranks]

    def objection(self, form: Form) -> str:
        if form.effect.name != "Healing" and (TOOLS in self.named or WORKSPACE in self.named):
            return f"{form.effect.name} needs no tools or workspace for Simple to lessen"
        if isinstance(form, Attack) and form.delivery.to_attack == NO_NEEDS:
            return f"an {form.delivery.name.title()} attack has no requirements for Simple to lessen"
        if form.effect.name in VARYING_NEEDS:
            return ""
        usual = form.delivery.to_attack if isinstance(form, Attack) else form.effect.needs
        usual = CONTACT.to_defend if form.effect.name == "Defend" else usual
        for requirement, left in (
            (MOVEMENT, usual // 3 + form.more_movement),
            (FOCUS, usual % 3 + form.more_focus),
        ):
            if left < 0:
                return f"{form.effect.name} has no more need of {requirement} for Simple to lessen"
        return ""

    def shape(self, form: Form, character: Character) -> None:
        steps = self.steps(form)
        form.more_movement -= steps.count(MOVEMENT)
        form.more_focus -= steps.count(FOCUS)


def lessened(form: Form | None, requirement: str) -> int:
    """The steps that a power's Simple takes off its need for tools or a workspace."""
    total = 0
    if form is not None:
        for rule in form.rules:
            if isinstance(rule, Simple):
                total += rule.steps(form).count(requirement)
    return total
