"""Extras that let a power's own choices be made anew (L2628-2634, L2666, L2824).

engine/rules/notation/variety.py works out what they can be changed to.
"""

from typing import ClassVar, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, Choice, Option
from engine.combat.forms import Attack, Power
from engine.combat.hooks import Rule, RuleError
from engine.combat.kit import among
from engine.combat.marks import end, put
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import Prospect
from engine.combat.state import SCENE_END, Combatant, Mark
from engine.combat.turn import Turn
from engine.rules.traits.tags import MORE


class Varied(Rule):
    """Its marks rewrite a power that has been retuned, and have that power's name."""

    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.power: Power | None = None
        self.versions: list[Power] = []  # that are all on offer at once
        self.retunings: dict[str, str] = {}  # or else each new choice, and the power's text once it is made

    def attach(self, power: Power, character: Character) -> None:
        if self.retunings:
            self.power = power
            character.rules.append(self)

    def instant(self, power: Power) -> str:
        return ""

    def offer(self, turn: Turn, options: list[Option]) -> None:
        power = self.power
        if power is None or not turn.own or turn.standards + turn.moves == 0 or not turn.can(FREE, NO_NEEDS):
            return
        left = power.left_by(turn.actor.health.status)
        if power.whole.ready(turn.actor) and any(form.ranks(self.key) for form in left):
            for choice in self.retunings:
                option = Option(self, "retune")
                option.text = choice
                option.tag = f"{power.name}: {choice}"
                option.instant = self.instant(power)
                options.append(option)

    def _is_own(self, mark: Mark) -> bool:
        return isinstance(mark.rule, Varied) and self.power is not None and mark.text == self.power.name

    def _retuned(self, actor: Combatant, choice: str) -> str:
        """The power's new text, less any extras that are only lent to it."""
        assert self.power is not None
        grants = [text for mark in actor.marks for text in mark.traits or [] if not text.startswith(MORE)]
        for rule in among(actor.base.blueprint.variant(actor.slots, grants).rules, Varied):
            if rule.power is not None and rule.power.name == self.power.name and choice in rule.retunings:
                return rule.retunings[choice]
        return self.retunings[choice]

    def perform(self, turn: Turn, option: Option) -> None:
        assert self.power is not None
        actor = turn.actor
        retuned = self._retuned(actor, option.text)
        for earlier in [mark for mark in actor.marks if self._is_own(mark)]:
            end(turn.fight, actor, earlier)
        mark = Mark(self, actor.index, SCENE_END)
        mark.text = self.power.name
        mark.traits = [retuned]
        put(turn.fight, actor, mark)

    def label(self, option: Option) -> str:
        assert self.power is not None
        return f"Retune {self.power.name} to {option.text}"

    def note(self, choice: Choice, option: Option) -> str:
        return "free action"

    def suits(self, character: Character) -> bool:
        return self.power is not None and isinstance(self.power.whole, Attack)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        actor = choice.actor
        if isinstance(choice, Turn) and choice.standards > 0 and self.suits(actor.character):
            grants = [text for mark in actor.marks if not self._is_own(mark) for text in mark.traits or []]
            retuned = actor.base.blueprint.variant(actor.slots, grants + [self._retuned(actor, option.text)])
            prospect.becomes(actor, retuned, 2.0, 1.0)


@final
class Broad(Varied):
    id: ClassVar[str] = "extra.broad"
    name: ClassVar[str] = "Broad"
    summary: ClassVar[str] = (
        "One of the power's choices is made afresh, from the whole list, each time it is used."
    )
    ruling: ClassVar[str] = (
        "The choice is Condition Tree, Attack Mode, Delivery Mode, Area, one of the power's extras, or else "
        "the effect's own. Nothing dearer than the power as written can be chosen, nor a custom tree. Up to "
        "12 versions are offered side by side; with more, the power is retuned by a free action."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Broad [Condition Tree], Diverse 2 [Attack Mode, Delivery Mode])",
        "Attack (Cone Area; Broad [Area])",
    )
    cost: ClassVar[int] = 10
    versatile: ClassVar[bool] = True


@final
class Diverse(Varied):
    id: ClassVar[str] = "extra.diverse"
    name: ClassVar[str] = "Diverse"
    summary: ClassVar[str] = (
        "Each rank adds one alternative to a choice of the power's, picked each time it is used."
    )
    ruling: ClassVar[str] = (
        "Write the dearest option as the power's own. An extra's choice is written with it, as in "
        "'Diverse [Additional (Injury Tree)]'. Past 12 versions, the power is retuned by a free action."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Dazing Tree; Diverse 2 [Restraining Tree, Flash])",
        "Attack (Burst Area; Diverse [Line Area])",
    )
    cost: ClassVar[int] = 1
    versatile: ClassVar[bool] = True
    max_ranks: ClassVar[int] = 0
    rank_per_detail: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.details) != ranks:
            raise RuleError("name one option for each rank, as in 'Diverse 2 [Injury Tree, Flash]'")


@final
class VariableDescriptor(Varied):
    id: ClassVar[str] = "extra.variable-descriptor"
    name: ClassVar[str] = "Variable Descriptor"
    summary: ClassVar[str] = (
        "Change the power's descriptor once a round: within a close group, or at rank 2 a wide one."
    )
    ruling: ClassVar[str] = (
        "Rank 1 covers the group in its brackets, or else that of the power's descriptor: Elements, "
        "Emissions, Weapons, Toxins or Emotions. Rank 2 covers them all."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Flash/Energy; Fire; Variable Descriptor)",)
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 2

    def instant(self, power: Power) -> str:
        return f"descriptor of {power.name}"
