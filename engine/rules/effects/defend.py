"""The Defend effect (L2438-2442)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import ROUND
from engine.combat.decisions import STANDARD, Choice, Option
from engine.combat.deeds import Deed, affect_each
from engine.combat.forms import Effect, Form
from engine.combat.hooks import RuleError
from engine.combat.kit import among
from engine.combat.marks import last
from engine.combat.prospect import Prospect
from engine.combat.state import KEPT_UP, NEUTRAL, TURN_START, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import can_target
from engine.combat.turn import Turn
from engine.core.words import tidy
from engine.rules.actions.attacks import roll_call
from engine.rules.actions.defend import UNUSED, apply_guard, guard_label, may_guard, roll_guard, tell_guard
from engine.rules.modifiers.aiming import beneficiaries
from engine.rules.reactions.answers import WITHSTAND, Answer, judge, withstood
from engine.rules.senses.seeking import main_attack, within_a_charge

AUGMENTED: Final = "extra.augmented"
SIDES: Final = ["defense", "resistance"]
TURNED_ASIDE: Final = 0.5  # of a round's attacks, by one Defend check
ANSWERED: Final = 0.25  # more, for each extra that makes something of them
KEEPS_AT_IT: Final = 0.75  # the chance that a foe attacks whom it last attacked


@final
class DefendEffect(Effect):
    """Its marks are those of the Defend action."""

    id: ClassVar[str] = "effect.defend"
    name: ClassVar[str] = "Defend"
    summary: ClassVar[str] = "The Defend action with extras. Augmented puts them on a passive defense too."
    ruling: ClassVar[str] = (
        "A guard that raised the DC to hit foils any attack that misses, and one that set a least Resistance "
        "result foils any that is resisted. Additional gives both from one high roll. One rank of Augmented "
        "covers Defense, or Resistance if you write that; two cover both. It makes Absorb, Consume, "
        "Counterstrike, Reciprocate, Redirect, Reflect and Withstand passive. It is never kept up for free."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Burst Area Selective Defend",
        "Defend (Accurate 2; Increased Range; Additional)",
        "Defend (Resistance; Augmented; Withstand)",
    )
    duration: ClassVar[int] = ROUND
    fixed: ClassVar[bool] = True
    helpful: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        for detail in self.details:
            if tidy(detail) not in SIDES:
                raise RuleError(
                    f"'{detail}' is not an extra, a flaw or a limit", detail, ["Defense", "Resistance"]
                )
        if len(self.details) > 1:
            raise RuleError("name one defense, or cover both with 'Defend (Augmented 2)'")
        self.resisting = [tidy(detail) for detail in self.details] == SIDES[1:]

    def faults(self, character: Character) -> list[str]:
        if self.power is None:
            return []
        form = self.power.whole
        ranks = form.ranks(AUGMENTED)
        found: list[str] = []
        if self.details and ranks == 0:
            found.append(f"naming {self.details[0]} does nothing without Augmented")
        if ranks > 2:
            found.append("Defend takes at most two ranks of Augmented")
        if ranks and not among(form.rules, Answer) and not form.ranks(WITHSTAND):
            found.append("Augmented needs an extra to make passive, such as Reflect or Withstand")
        if any(rule.key == "extra.additional" and (rule.details or rule.ranks > 1) for rule in form.rules):
            found.append("Defend has one more result to give, so write just 'Additional'")
        return [f"{form.name}: {fault}." for fault in found]

    def accepts(self, fight: Fight, owner: Combatant, target: Combatant) -> bool:
        return may_guard(fight, owner, target)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        for form in self.forms(actor.health.status):
            if not turn.can(form.action, form.needs) or not form.ready(actor):
                continue
            for ward in beneficiaries(turn.fight, actor, form):
                if may_guard(turn.fight, actor, ward) and (turn.only is None or ward is turn.only):
                    single = form.option(self, "guard", ward, form.action)
                    if (
                        can_target(turn.fight, actor, form, actor.spot, ward)
                        and self._held(actor, ward) is None
                    ):
                        options.append(single)
                    for rule in form.aims:
                        rule.aim(turn, single, actor.spot, options)

    def _held(self, actor: Combatant, ward: Combatant) -> Mark | None:
        for mark in ward.marks:
            if mark.source == actor.index and mark.rule.key == self.key and mark.form is not None:
                if self.power is not None and mark.form.name == self.power.name:
                    return mark
        return None

    def perform(self, turn: Turn, option: Option) -> None:
        affect_each(turn.under_way())

    def affect(self, deed: Deed, target: Combatant) -> bool:
        mark = roll_guard(self, deed.fight, deed.actor, target, deed.option)
        if not deed.reaches(target):
            return False
        earlier = self._held(deed.actor, target)
        if earlier is not None:
            target.marks.remove(earlier)
        last(deed, target, mark)
        if mark.until != KEPT_UP:
            mark.until = TURN_START
        tell_guard(deed.fight, deed.actor, target, mark)
        return True

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        apply_guard(mark, strike)
        form = mark.form
        if form is not None and not (mark.source == strike.target.index and form.ranks(AUGMENTED)):
            strike.wear_spared += withstood(strike.fight.combatants[mark.source], form)

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        if mark.form is not None:
            user = strike.fight.combatants[mark.source]
            judge(user, mark.form, strike, mark.first > UNUSED, mark.second > UNUSED)

    def _passive(self, owner: Combatant) -> Form | None:
        for form in self.forms(owner.health.status):
            if form.ranks(AUGMENTED) and form.active(owner):
                return form
        return None

    def defending(self, strike: Strike) -> None:
        form = self._passive(strike.target)
        if form is not None:
            strike.wear_spared += form.ranks(WITHSTAND)

    def weathered(self, strike: Strike) -> None:
        form = self._passive(strike.target)
        if form is not None:
            both = form.ranks(AUGMENTED) > 1
            judge(strike.target, form, strike, both or not self.resisting, both or self.resisting)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        form = option.form
        assert form is not None
        actor = choice.actor
        strikes_back = any(not rule.kindly for rule in among(form.rules, Answer)) and not form.ranks(
            AUGMENTED
        )
        company = any(ally is not actor and ally.standing() for ally in choice.fight.friends(actor))
        # A side that only stood guard would never win.
        if option.action >= STANDARD and not company and not strikes_back:
            return
        for ward in option.affected():
            guarded = any(mark.rule.key in (self.key, "action.defend") for mark in ward.marks)
            if ward.standing() and not guarded and ward.side != NEUTRAL:
                share = TURNED_ASIDE + (ANSWERED if strikes_back else 0.0)
                prospect.shields(ward, share)
                if company:
                    _foresee_siege(choice.fight, ward, share, prospect)

    def label(self, option: Option) -> str:
        assert option.form is not None
        return f"{option.form.title()}, guarding {roll_call(option.affected())}"

    def note(self, choice: Choice, option: Option) -> str:
        return "a high roll raises the DC to hit; a low one sets a least Resistance result"

    def mark_label(self, mark: Mark, source: str) -> str:
        return guard_label(mark)


def _foresee_siege(fight: Fight, ward: Combatant, share: float, prospect: Prospect) -> None:
    """Foes who have picked on the ward will likely keep at it, which is more than its share of attacks."""
    for foe in fight.foes(ward):
        attack = main_attack(foe) if foe.quarry == ward.index and foe.standing() else None
        if attack is not None and foe.health.status.has_standard and within_a_charge(foe, ward):
            prospect.strikes(Strike(fight, foe, ward, attack, ward.spot), -share * KEEPS_AT_IT)
