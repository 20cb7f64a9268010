"""Treatment for the dying and the dead: Stabilize and Revive (L1962-1974)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import commit, give, lift, lift_kind
from engine.combat.conditions import (
    ADVENTURE,
    CRITICAL,
    DEAD,
    DURATIONS,
    DYING,
    INDEFINITE,
    SCENE,
    STABLE,
    TREATED,
    Cause,
    Condition,
)
from engine.combat.decisions import FULL_ACTION, Choice, Option
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.lethality import FAILURES_TO_DIE
from engine.combat.movement import shake_marks
from engine.combat.prospect import Prospect
from engine.combat.recovery import TURN_DC
from engine.combat.state import Combatant, Fight
from engine.core.checks import Check
from engine.core.traits import TREATMENT
from engine.rules.skills.care import Care, tools_of, workspace_of
from engine.rules.skills.difficulty import CRITICALLY_NEEDED, IMPROVISED, NEEDED, PROPER, set_dc
from engine.rules.skills.extras import TOOLS, WORKSPACE, lessened
from engine.rules.skills.interaction import mean_degrees


@final
class Stabilize(Care):
    id: ClassVar[str] = "skill-action.stabilize"
    name: ClassVar[str] = "Stabilize"
    summary: ClassVar[str] = (
        "Stop someone from dying, for now; spare degrees make it last, and undo failed checks."
    )
    ruling: ClassVar[str] = (
        "It is 10 harder without a medical Tool or Workspace, or 20 for someone Critical. Spare degrees buy "
        "Stable first. A Workspace that is carried saves one of them."
    )
    purpose: ClassVar[str] = "stabilize"
    saves_life: ClassVar[bool] = True

    def needed(self, fight: Fight, actor: Combatant, patient: Combatant, form: Form | None) -> bool:
        status = patient.health.status
        return patient.present() and (status.has(DYING) or status.has(CRITICAL)) and not status.has(STABLE)

    def _need(self, patient: Combatant) -> int:
        return CRITICALLY_NEEDED if patient.health.status.has(CRITICAL) else NEEDED

    def dc(self, fight: Fight, actor: Combatant, patient: Combatant, form: Form | None) -> int:
        need = self._need(patient)
        least = TURN_DC + (2 * patient.death_checks if need == CRITICALLY_NEEDED else 0)
        return set_dc(actor, least, TREATMENT, need - lessened(form, TOOLS), tools_of(actor))

    def settle(self, deed: Deed, patient: Combatant, check: Check, natural: int) -> None:
        if not check.succeeds(natural):
            return
        spare = (check.degrees(natural) - 1) // 2
        room = workspace_of(deed.actor)
        short = self._need(patient) - lessened(deed.form, WORKSPACE) - (1 if room == IMPROVISED else 0)
        short = 0 if room == PROPER else max(0, short)
        if spare >= short:
            spare -= short
            lift_kind(deed.fight, patient, TREATED)
            give(deed.fight, patient, STABLE, Cause(self.key))
        else:
            give(deed.fight, patient, TREATED, Cause(self.key))
        patient.death_failures = max(0, patient.death_failures - spare)

    def promise(
        self, choice: Choice, option: Option, patient: Combatant, check: Check, prospect: Prospect
    ) -> None:
        if not patient.health.status.has(TREATED):
            save_life(
                choice, patient, check.chance() * (1 + patient.death_failures) / FAILURES_TO_DIE, prospect
            )


LIFE: Final = 6.0  # turns


def save_life(choice: Choice, patient: Combatant, chance: float, prospect: Prospect) -> None:
    """Someone Down adds little to a fight, so an ally's life is put at some of the actor's own turns."""
    if patient.side != 1 - choice.chooser.side:
        prospect.hinders(choice.actor, -LIFE * chance)


REVIVE_DC: Final = 21
DIED_IN: Final = "died in"
# More notes on the dead.
EASED: Final = "revive eased"  # points off the DC
LAST_TRY: Final = "revive tried in"
ROUNDS_TRIED: Final = "revive rounds"
BEYOND: Final = "beyond"  # the Treatment ranks of the best medic to lose it
REVIVED: Final = "revived"


@final
class Revive(Care):
    id: ClassVar[str] = "skill-action.revive"
    name: ClassVar[str] = "Revive"
    summary: ClassVar[str] = "Bring back someone who has just died, with three degrees against DC 21."
    ruling: ClassVar[str] = (
        "The revived keep their other conditions, which become indefinite. In a fight only a Healing power "
        "can tend those, one for each action, worst first."
    )
    takes: ClassVar[int] = FULL_ACTION
    purpose: ClassVar[str] = "revive"
    saves_life: ClassVar[bool] = True

    def _untended(self, patient: Combatant) -> Condition | None:
        worst: Condition | None = None
        for held in patient.health.conditions if REVIVED in patient.notes and patient.present() else []:
            if held.cause.duration == INDEFINITE and held.cause.by_attack:
                if worst is None or held.kind.tier > worst.kind.tier:
                    worst = held
        return worst

    def needed(self, fight: Fight, actor: Combatant, patient: Combatant, form: Form | None) -> bool:
        if patient.out != "dead":
            return form is not None and self._untended(patient) is not None
        hopeless = BEYOND in patient.notes and actor.character.skills[TREATMENT] <= patient.notes[BEYOND]
        return DIED_IN in patient.notes and not hopeless and patient.notes.get(LAST_TRY) != fight.round

    def dc(self, fight: Fight, actor: Combatant, patient: Combatant, form: Form | None) -> int:
        held = self._untended(patient)
        if held is not None:
            return set_dc(actor, 6 + 5 * held.kind.tier, TREATMENT)
        return REVIVE_DC - patient.notes.get(EASED, 0)

    def adjust(self, fight: Fight, actor: Combatant, patient: Combatant, check: Check) -> None:
        if patient.out == "dead":
            idle = fight.round - patient.notes.get(DIED_IN, 0) - patient.notes.get(ROUNDS_TRIED, 0)
            check.modifier -= 5 * max(0, idle)
            check.best = 3
            check.worst = -2

    def settle(self, deed: Deed, patient: Combatant, check: Check, natural: int) -> None:
        fight = deed.fight
        notes = patient.notes
        degrees = check.degrees(natural)
        held = self._untended(patient)
        if held is not None:
            self._tend(fight, patient, held, degrees)
        elif degrees >= 3:
            self._raise(fight, patient)
        elif degrees <= -2:
            notes[BEYOND] = deed.actor.character.skills[TREATMENT]
            fight.tell("revival", patient, "lost")
        else:
            notes[LAST_TRY] = fight.round
            notes[ROUNDS_TRIED] = notes.get(ROUNDS_TRIED, 0) + 1
            notes[EASED] = notes.get(EASED, 0) + (5 if degrees == 2 else -5 if degrees < 0 else 0)
            fight.tell("revival", patient, "nearer" if degrees >= 0 else "further", REVIVE_DC - notes[EASED])

    def _raise(self, fight: Fight, patient: Combatant) -> None:
        for note in (DIED_IN, EASED, LAST_TRY, ROUNDS_TRIED, BEYOND):
            patient.notes.pop(note, 0)
        patient.notes[REVIVED] = 1
        patient.out = ""
        patient.death_failures = 0
        patient.death_checks = 0
        fight.tell("revival", patient, "back")
        kept = [held for held in patient.health.conditions if held.kind not in (DEAD, DYING, CRITICAL)]
        commit(
            fight, patient, [_lasting(held, INDEFINITE) if held.cause.by_attack else held for held in kept]
        )
        shake_marks(fight, patient)

    def _tend(self, fight: Fight, patient: Combatant, held: Condition, degrees: int) -> None:
        if degrees <= 0:
            return
        duration = ADVENTURE - (degrees - 1) // 2
        if duration < SCENE:
            lift(fight, patient, [held])
            return
        fight.tell("tended", patient, f"{held.kind.name} now ends with the {DURATIONS[duration]}")
        conditions = [
            _lasting(held, duration) if each is held else each for each in patient.health.conditions
        ]
        commit(fight, patient, conditions)

    def promise(
        self, choice: Choice, option: Option, patient: Combatant, check: Check, prospect: Prospect
    ) -> None:
        if patient.out == "dead":
            save_life(choice, patient, min(1.0, mean_degrees(check) / 3), prospect)


def _lasting(held: Condition, duration: int) -> Condition:
    return Condition(held.kind, held.cause.lasting(duration), held.count, held.progress)
