"""The Nullify effect (L2516-2520). Its use as a reaction is offered by the Counter action."""

from typing import ClassVar, final

from engine.combat.character import Character
from engine.combat.decisions import Choice, Option
from engine.combat.deeds import Deed, follow
from engine.combat.forms import Effect, Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import DESCRIPTORS, SOURCES, SUBJECTS
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant
from engine.combat.turn import Turn
from engine.core.words import tidy
from engine.rules.notation.reading import SYNONYMS
from engine.rules.reactions.dispelling import (
    dispel,
    dispel_label,
    dispel_note,
    end_workings,
    foresee_dispel,
    offer_dispels,
    workings,
)
from engine.rules.reactions.opposites import opposes


@final
class Nullify(Effect):
    id: ClassVar[str] = "effect.nullify"
    name: ClassVar[str] = "Nullify"
    summary: ClassVar[str] = (
        "Counter any action with extras, and end powers that share its source or descriptor."
    )
    ruling: ClassVar[str] = (
        "Write the source or descriptor that it ends, as in Nullify (Magic); with none, it only counters "
        "actions. It is close unless it has Increased Range, or the action is ranged by nature. With "
        "Augmented you target whoever is acting, and success stops the whole action, or the power on all "
        "its targets."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Nullify (Magic; Increased Range; Augmented)",
        "Nullify (Fire; Burst Area)",
        "Nullify (Technology; Multiattack; Diverse [Psionic])",
        "Nullify (Broad)",
    )
    choices: ClassVar[tuple[str, ...]] = tuple(SOURCES + DESCRIPTORS)
    fixed: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.words = [SYNONYMS.get(tidy(detail), tidy(detail)) for detail in self.details]
        for word in self.words:
            if word not in self.choices:
                raise RuleError(
                    f"'{word}' is not a source, a descriptor or a modifier, as in 'Nullify (Magic)'",
                    word,
                    [source.title() for source in SOURCES],
                )

    def make_form(self, name: str, subjects: int, rules: list[Rule]) -> Form:
        for word in self.words:
            subjects |= SUBJECTS[word]
        return Form(name, self, subjects, rules)

    def faults(self, character: Character) -> list[str]:
        form = None if self.power is None else self.power.whole
        if form is not None and len(self.words) > 1:
            return [f"{form.name}: Nullify has one source. Add others as in 'Diverse [Psionic]'."]
        if form is not None and form.ranks("extra.augmented") > 1:
            return [f"{form.name}: Nullify takes one rank of Augmented at most."]
        return []

    def refusal(self, modifier: Rule, form: Form) -> str:
        waits = form.ranks("extra.repeatable") + form.ranks("extra.triggered") > 0
        if modifier.key == "extra.persistent" and not waits:
            return "a Counter cannot be countered, so Persistent needs a Repeatable or Triggered Nullify"
        return modifier.objection(form)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        found = workings(turn.fight, turn.chooser.side) if turn.fight.plays("action.counter") else []
        if found:
            for form in self.forms(turn.actor.health.status):
                offer_dispels(self, turn, found, form, options)

    def perform(self, turn: Turn, option: Option) -> None:
        deed = turn.under_way()
        freed = dispel(deed)
        for target in option.affected():
            follow(deed, target, target in freed)

    def affect(self, deed: Deed, target: Combatant) -> bool:
        """A repetition goes for the first power on the target that it could end."""
        assert deed.form is not None
        for working in workings(deed.fight, deed.actor.side):
            if working.holder is target and opposes(deed.form, working.form):
                return end_workings(deed, [working])
        return False

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        foresee_dispel(choice, option, prospect)

    def label(self, option: Option) -> str:
        return dispel_label(option)

    def note(self, choice: Choice, option: Option) -> str:
        return dispel_note(choice, option)
