"""The Concealment effect (L2388-2396)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, Choice, Option, Roll
from engine.combat.deeds import Deed, affect_each
from engine.combat.ending import can_answer_next_turn
from engine.combat.forms import PERSONAL, Effect, Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import end, lapse, last
from engine.combat.modes import FULL, NONE, PARTIAL, PARTIAL_FOCUS, step
from engine.combat.movement import nearest
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.senses import VEIL_TYPES
from engine.combat.sight import Sighting, hidden
from engine.combat.state import KEPT_UP, Combatant, Fight, Mark
from engine.combat.targeting import accepts
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.traits import DEFENSE, STEALTH
from engine.core.words import tidy
from engine.rules.modifiers.aiming import admitted
from engine.rules.senses.modifiers import veil_of
from engine.rules.senses.seeking import main_attack
from engine.rules.skills.extras import AUGMENTED

ADDITIONAL: Final = "extra.additional"
ENDURING: Final = "enduring"
LEVEL_NAMES: Final = ["No", "Partial", "Full", "Total"]
# Among a combatant's instant actions, which are forgotten as its turn starts.
SHOWED_ITSELF: Final = "targeted another"
FADED: Final = "faded from view"


@final
class Concealment(Effect):
    """Its mark holds the level, and then bits of its types."""

    id: ClassVar[str] = "effect.concealment"
    name: ClassVar[str] = "Concealment"
    summary: ClassVar[str] = "Partial Concealment from vision, in any round in which you target nobody else."
    ruling: ClassVar[str] = (
        "Its type is Cloaking unless the brackets name another. One Augmented makes it Full, or with "
        "'Enduring' lets it outlast targeting someone, a step worse until your next turn; two do both. The "
        "action that gives you away still has the benefit. While it is on, its extras apply to Elude and the"
        " sneaking actions. 'Additional [Blending]' makes it that type as well, so a Clear sense must beat "
        "both."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Concealment (Blending)",
        "Concealment (Cloaking; Augmented 2)",
        "Concealment (Distracting; Enduring; Augmented)",
    )
    cost: ClassVar[int] = 10
    choices: ClassVar[tuple[str, ...]] = (
        "blending",
        "cloaking",
        "distracting",
        "medium",
        "overlap",
        "enduring",
    )
    action: ClassVar[int] = FREE
    reach: ClassVar[int] = PERSONAL
    needs: ClassVar[int] = PARTIAL_FOCUS
    upkeep: ClassVar[int] = FREE
    helpful: ClassVar[bool] = True
    basic: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        words = [tidy(detail) for detail in self.details]
        for word in words:
            if word not in self.choices:
                known = [each.title() for each in VEIL_TYPES]
                raise RuleError(
                    f"'{word}' is not a type of concealment, as in '{self.examples[0]}'", word, known
                )
        self.persists_first = ENDURING in words
        self.kinds = [word for word in words if word != ENDURING] or ["cloaking"]
        if len(self.kinds) > 1:
            raise RuleError("Concealment has one type. Diverse can add others, as in 'Diverse [Blending]'")

    def faults(self, character: Character) -> list[str]:
        ranks = 0 if self.power is None else self.power.whole.ranks(AUGMENTED)
        if self.power is not None and self.power.whole.aims:
            return ["Concealment is personal, so it takes no area and no splitting. Bestow can share it."]
        if ranks > 2:
            return ["Concealment can be Augmented only twice."]
        return ["Enduring Concealment needs Augmented."] if self.persists_first and ranks == 0 else []

    def refusal(self, modifier: Rule, form: Form) -> str:
        if modifier.key == ADDITIONAL:
            kinds = {tidy(each) for each in modifier.details if tidy(each) in VEIL_TYPES} - set(self.kinds)
            if len(kinds) != modifier.ranks:
                return "Additional needs another type for each rank, as in 'Additional [Blending]'"
        return modifier.objection(form)

    def persists(self, form: Form) -> bool:
        return form.ranks(AUGMENTED) >= (1 if self.persists_first else 2)

    def level(self, form: Form) -> int:
        return FULL if form.ranks(AUGMENTED) >= (2 if self.persists_first else 1) else PARTIAL

    def _mark(self, who: Combatant, form: Form) -> Mark:
        mark = Mark(self, who.index, KEPT_UP, self.level(form), VEIL_TYPES[self.kinds[0]])
        mark.form = form
        for rule in form.rules:
            for kind in rule.details if rule.key == ADDITIONAL else []:
                mark.second |= VEIL_TYPES.get(tidy(kind), 0)
        return mark

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        body = actor.mark_of("extra.independent")
        wearer = actor if body is None else turn.fight.combatants[body.source]
        for form in self.forms(actor.health.status):
            if turn.can(form.action, form.needs) and form.ready(actor) and not _wears(wearer, form):
                if (self.persists(form) or SHOWED_ITSELF not in wearer.used) and turn.chooser is actor:
                    if accepts(turn.fight, actor, form, wearer):
                        options.append(form.option(self, "conceal", wearer, form.action))

    def perform(self, turn: Turn, option: Option) -> None:
        assert option.form is not None
        if not self.persists(option.form):
            option.affected()[0].used.append(FADED)
        affect_each(turn.under_way())

    def affect(self, deed: Deed, target: Combatant) -> bool:
        form = deed.form
        assert form is not None
        if SHOWED_ITSELF in target.used and not self.persists(form):
            return False
        for held in target.marks.copy():
            if held.rule.key == self.key and held.form is not None and held.form.name == form.name:
                end(deed.fight, target, held)
        last(deed, target, self._mark(deed.actor, form))
        deed.fight.tell("concealed", target, LEVEL_NAMES[self.level(form)])
        return True

    def forbids(self, turn: Turn, option: Option) -> bool:
        return FADED in turn.actor.used and Deed(turn.fight, turn.actor, option).on_another()

    def acted(self, deed: Deed) -> None:
        if deed.on_another() and SHOWED_ITSELF not in deed.actor.used:
            deed.actor.used.append(SHOWED_ITSELF)

    def mark_acted(self, mark: Mark, deed: Deed) -> None:
        self.acted(deed)
        if deed.on_another() and mark.until == KEPT_UP and mark.form is not None:
            effect = mark.form.effect
            if isinstance(effect, Concealment) and not effect.persists(mark.form):
                deed.fight.tell("lapses", deed.actor, mark.form.name)
                lapse(deed.fight, deed.actor, mark)

    def mark_sighting(self, holder: Combatant, mark: Mark, sighting: Sighting) -> None:
        form = mark.form
        level = mark.first - (1 if SHOWED_ITSELF in holder.used else 0)
        if holder is not sighting.subject or form is None or level == NONE:
            return
        if form.spares_allies and sighting.observer.side == holder.side:
            return
        if admitted(sighting.fight, holder, form, sighting.observer):
            for kind in VEIL_TYPES.values():
                if mark.second & kind:
                    sighting.veils.append(veil_of(form, mark.source, level, kind))

    def label(self, option: Option) -> str:
        assert option.form is not None
        return f"Use {option.form.title()}"

    def note(self, choice: Choice, option: Option) -> str:
        assert option.form is not None
        level = self.level(option.form)
        catch = "" if self.persists(option.form) else ", but you can target nobody else this turn"
        return f"{LEVEL_NAMES[level]} Concealment, for +{step(level)} Defense{catch}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{LEVEL_NAMES[mark.first]} Concealment"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        who = option.target or choice.actor
        form = option.form
        foe = nearest(who, fight.foes(who))
        if form is None or foe is None or not isinstance(choice, Turn):
            return
        persists = self.persists(form)
        if not persists and choice.standards > 0 and can_answer_next_turn(fight, who, foe):
            return  # it would give up an attack
        before = hidden(fight, who, foe)
        who.marks.append(self._mark(who, form))
        gain = step(hidden(fight, who, foe)) - step(before)
        who.marks.pop()
        # It is of some use even if that foe needs no sight, and costs nothing.
        attack = main_attack(foe)
        points = max(1.0, float(gain if attack is not None and attack.needs_sight else 0))
        if who.mark_of(self.key) is None or gain > 0:
            prospect.shifts(who, DEFENSE, points, FOR_THE_SCENE if persists else 1.0)


def _wears(who: Combatant, form: Form) -> bool:
    for mark in who.marks:
        if mark.form is not None and mark.until == KEPT_UP and mark.form.title() == form.title():
            return True
    return False


def _worn(who: Combatant) -> Form | None:
    mark = who.mark_of(Concealment.id) if who.marks else None
    return None if mark is None else mark.form


def stealth_action(who: Combatant, usual: int) -> int:
    """The action that a Stealth action takes, with the extras of any Concealment in use."""
    form = _worn(who)
    return usual if form is None else max(FREE, usual - form.ranks("extra.reduced-action"))


def stealth_needs(who: Combatant, usual: int) -> int:
    """Likewise, its requirements."""
    form = _worn(who)
    return form.needs_for(usual) if form is not None and form.ranks("extra.simple") else usual


def stealth_roll(purpose: str, fight: Fight, who: Combatant, check: Check, option: Option) -> Roll:
    """Makes the check of a Stealth action, with the extras of any Concealment in use (L2396)."""
    roll = Roll(purpose, fight, who, check)
    roll.skill = STEALTH
    roll.option = option
    roll.form = _worn(who)
    roll.make()
    return roll
