"""Treatment for the hurt: Aid Recovery and Speed Recovery (L1944-1954)."""

from typing import ClassVar, final

from engine.combat.conditions import (
    ADVENTURE,
    SCENE,
)
from engine.combat.decisions import MOVE, Choice, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.modes import step
from engine.combat.prospect import Prospect
from engine.combat.recovery import TURN_DC, can_heal, spend
from engine.combat.state import TURN_END, Combatant, Fight, Mark
from engine.core.checks import Check
from engine.core.traits import TREATMENT
from engine.rules.skills.care import Care, tools_of
from engine.rules.skills.difficulty import NEEDED, set_dc
from engine.rules.skills.extras import AUGMENTED, TOOLS, lessened
from engine.rules.skills.interaction import percent


def _tenacity_dc(who: Combatant) -> int:
    return max(TURN_DC, who.pressure)


@final
class AidRecovery(Care):
    """Its marks hold the degrees of success gathered."""

    id: ClassVar[str] = "skill-action.aid-recovery"
    name: ClassVar[str] = "Aid Recovery"
    summary: ClassVar[str] = (
        "As a move action, add 2 to someone's next Tenacity check, or 5 with three degrees."
    )
    takes: ClassVar[int] = MOVE
    purpose: ClassVar[str] = "aid recovery"

    def needed(self, fight: Fight, actor: Combatant, patient: Combatant, form: Form | None) -> bool:
        mark = patient.mark_of(self.key)
        if (
            not patient.present()
            or patient.index not in fight.order
            or (mark is not None and mark.first >= 3)
        ):
            return False
        rallies = patient.health.worst_tier < 3 or any(rule.rallies(patient) for rule in patient.kit.rallies)
        return rallies and can_heal(patient)

    def dc(self, fight: Fight, actor: Combatant, patient: Combatant, form: Form | None) -> int:
        return 6 + patient.health.tenacity

    def adjust(self, fight: Fight, actor: Combatant, patient: Combatant, check: Check) -> None:
        check.best = 3
        if patient is not actor and "advantage.teamwork" in actor.kit.ranks:
            check.add_circumstance(5)

    def settle(self, deed: Deed, patient: Combatant, check: Check, natural: int) -> None:
        degrees = check.degrees(natural)
        if degrees > 0:
            mark = patient.mark_of(self.key)
            if mark is None:
                mark = Mark(self, patient.index, TURN_END)
                patient.marks.append(mark)
            mark.first += degrees
            deed.fight.tell("steadied", patient, amount=self._bonus(mark))

    def _bonus(self, mark: Mark) -> int:
        return step(2 if mark.first >= 3 else 1)

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        if roll.purpose == "tenacity":
            roll.check.add_circumstance(self._bonus(mark))

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"Tended: +{self._bonus(mark)} on the next Tenacity check"

    def promise(
        self, choice: Choice, option: Option, patient: Combatant, check: Check, prospect: Prospect
    ) -> None:
        if patient.mark_of(self.key) is None:
            prospect.heals(patient, 2.5 * check.chance())


@final
class SpeedRecovery(Care):
    id: ClassVar[str] = "skill-action.speed-recovery"
    name: ClassVar[str] = "Speed Recovery"
    summary: ClassVar[str] = "Give a Recovery Point for each point that you beat their Tenacity DC less 5 by."
    ruling: ClassVar[str] = (
        "It is 10 harder without a medical Tool or Workspace. Only its use in a fight is played, which can "
        "be repeated."
    )
    purpose: ClassVar[str] = "speed recovery"

    def _longest(self, actor: Combatant, patient: Combatant, form: Form | None) -> int:
        """Augmented Healing reaches longer conditions, but only once a patient (L2488)."""
        if form is None or patient.notes.get(self.key, 0) > form.ranks("extra.effortless"):
            return SCENE
        return min(ADVENTURE, SCENE + form.ranks(AUGMENTED))

    def needed(self, fight: Fight, actor: Combatant, patient: Combatant, form: Form | None) -> bool:
        return patient.present() and can_heal(patient, self._longest(actor, patient, form))

    def dc(self, fight: Fight, actor: Combatant, patient: Combatant, form: Form | None) -> int:
        return set_dc(
            actor, _tenacity_dc(patient) - 5, TREATMENT, NEEDED - lessened(form, TOOLS), tools_of(actor)
        )

    def adjust(self, fight: Fight, actor: Combatant, patient: Combatant, check: Check) -> None:
        check.by_points = True

    def settle(self, deed: Deed, patient: Combatant, check: Check, natural: int) -> None:
        longest = self._longest(deed.actor, patient, deed.form)
        if any(
            held.cause.by_attack and SCENE < held.cause.duration <= longest
            for held in patient.health.conditions
        ):
            patient.notes[self.key] = patient.notes.get(self.key, 0) + 1
        if check.succeeds(natural) and check.success_points(natural) > 0:
            deed.fight.tell("treats", patient, amount=check.success_points(natural))
            spend(deed.fight, patient, check.success_points(natural), longest)

    def _mean_points(self, check: Check) -> float:
        return (
            sum([check.success_points(natural) for natural in range(1, 21) if check.succeeds(natural)]) / 20
        )

    def note(self, choice: Choice, option: Option) -> str:
        check = self.check(choice.fight, choice.actor, option.target or option.affected()[0], option)
        return (
            f"{percent(check.chance())} to succeed, about {round(self._mean_points(check))} Recovery Points"
        )

    def promise(
        self, choice: Choice, option: Option, patient: Combatant, check: Check, prospect: Prospect
    ) -> None:
        prospect.heals(patient, self._mean_points(check))
