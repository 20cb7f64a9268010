"""Standard Immunities whose subject can be changed in play (L3255-3261)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, STANDARD, Choice, Option
from engine.combat.deeds import Deed, ask_to_react, may_react
from engine.combat.hooks import Rule
from engine.combat.marks import end, put
from engine.combat.modes import DESCRIPTOR_GROUPS, NO_NEEDS, subjects
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import strike_for
from engine.combat.turn import Turn
from engine.rules.traits.tags import TAG, rebuilt

TURNED_ASIDE: Final = [0.0, 0.2, 0.45, 1.0]  # of an attack, by the immunity's strength


class Changing(Rule):
    """The action that goes with one immunity. Its marks' `text` names that, and their tag its subject."""

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.title = ""
        self.subject = ""
        self.kin: list[str] = []
        self.strength = 0

    def fit(self, immunity: Rule, title: str, kin: list[str], character: Character) -> str:
        """Joins the character's rules, and returns the immunity's subject as it now is."""
        self.title = title
        self.kin = kin
        self.slot = immunity.slot
        self.nature = immunity.nature
        self.subject = next((each for each in kin if self._tag(each) in character.tags), kin[0])
        character.rules.append(self)
        return self.subject

    def describe(self) -> str:
        return ""

    def _tag(self, subject: str) -> str:
        return f"immunity {self.title} is to {subject}"

    def changes(self, threats: int, action: int) -> list[Option]:
        """To each other subject among these."""
        options: list[Option] = []
        for subject in self.kin:
            if subject != self.subject and bits_of(subject) & threats:
                option = Option(self, "change immunity")
                option.action = action
                option.text = subject
                option.tag = self._tag(subject)
                options.append(option)
        return options

    def _earlier(self, owner: Combatant) -> list[Mark]:
        return [mark for mark in owner.marks if isinstance(mark.rule, Changing) and mark.text == self.title]

    def change(self, fight: Fight, owner: Combatant, option: Option) -> None:
        for earlier in self._earlier(owner):
            end(fight, owner, earlier)
        mark = Mark(self, owner.index, SCENE_END)
        mark.text = self.title
        mark.traits = [TAG + option.tag]
        put(fight, owner, mark)
        fight.tell("adapts", owner, option.text.title())

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        owner = choice.actor
        prospect.becomes(owner, rebuilt(owner, [TAG + option.tag], self._earlier(owner)), FOR_THE_SCENE, 1.0)
        deed = choice.deed
        if deed is not None and deed.option.attack is not None:
            strike = strike_for(deed.fight, deed.actor, deed.option, owner, deed.actor.spot)
            prospect.strikes(strike, -TURNED_ASIDE[self.strength])

    def label(self, option: Option) -> str:
        return f"Change the immunity to {self.subject.title()} into one to {option.text.title()}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"an immunity changed to {(mark.traits or [''])[0].rpartition(' ')[2].title()}"


def bits_of(subject: str) -> int:
    return subjects(DESCRIPTOR_GROUPS.get(subject, [subject]))


@final
class AdaptiveImmunity(Changing):
    id: ClassVar[str] = "option.standard-immunity-adaptive-immunity"
    name: ClassVar[str] = "Adaptive Immunity"
    summary: ClassVar[str] = "For 3 more ranks, react once a scene to turn an immunity to what is coming."
    ruling: ClassVar[str] = (
        "Write Adaptive in the immunity's brackets. It is offered when a foe uses on you a power that it "
        "does not yet cover, and lasts for the scene."
    )

    def witness(self, owner: Combatant, deed: Deed) -> None:
        form = deed.form
        spent = f"adapted {self.title}"
        if form is None or deed.actor.side == owner.side or owner not in deed.option.affected():
            return
        if spent in owner.notes or self.key in owner.used or form.subjects & bits_of(self.subject):
            return
        if may_react(owner, FREE, NO_NEEDS, deed.actor, deed):
            options = self.changes(form.subjects, FREE)
            for each in options:
                each.instant = self.key
            option = ask_to_react("adapt", owner, deed, options)
            if option is not None:
                owner.notes[spent] = 1
                self.change(deed.fight, owner, option)


@final
class VariableImmunity(Changing):
    id: ClassVar[str] = "option.standard-immunity-variable-immunity"
    name: ClassVar[str] = "Variable Immunity"
    summary: ClassVar[str] = "For 3 more ranks, a standard action turns an immunity to another like subject."
    ruling: ClassVar[str] = (
        "Write Variable in the immunity's brackets. You are offered the subjects that someone else on the "
        "field attacks with, and every subject when there are hazards or environments."
    )

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.can(STANDARD, NO_NEEDS) and turn.only is None:
            threats = -1 if turn.fight.zones else 0
            for who in turn.fight.combatants:
                for power in who.character.powers if who is not turn.actor and who.present() else []:
                    threats |= power.whole.subjects
            options += self.changes(threats, STANDARD)

    def perform(self, turn: Turn, option: Option) -> None:
        self.change(turn.fight, turn.actor, option)

    def note(self, choice: Choice, option: Option) -> str:
        return "standard action"
