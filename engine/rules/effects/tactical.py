"""Tactical Transformation: a change that makes someone's physical tasks easier or harder (L2542)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import SCENE
from engine.combat.decisions import NO_UPKEEP, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.marks import end, last
from engine.combat.state import KEPT_UP, LASTING, SCENE_END, Combatant, Fight, Mark
from engine.core.traits import TREATMENT
from engine.core.words import tidy

TASKS_ARE: Final = "physical tasks"
# The checks against set DCs that a change of body could justify.
TASKS: Final = ("difficult movement", "mitigate hazard", "repair", "revive", "speed recovery", "stabilize")


@final
class TacticalTransformation(Rule):
    """Its mark holds what it adds to the holder's set DCs."""

    id: ClassVar[str] = "option.transform-tactical-transformation"
    name: ClassVar[str] = "Tactical Transformation"
    summary: ClassVar[str] = "Transform moves a task's DC by up to half its points, as a move action."
    ruling: ClassVar[str] = (
        "It lowers an ally's DCs, or raises a foe's, for the scene: those of Difficult Movement, of "
        "mitigating a hazard, and of Repair Object, Revive, Speed Recovery and Stabilize. The odds shown "
        "leave it out. In a physical task, or one with a machine, a lock or a wall, it is a move action that "
        "lowers the set DCs of Expertise, Prowess and Strength."
    )

    def lay(self, deed: Deed, form: Form, target: Combatant, shift: int) -> None:
        """Changes of one kind do not stack."""
        for earlier in [mark for mark in target.marks if mark.rule.key == self.key]:
            end(deed.fight, target, earlier)
        mark = Mark(self, deed.actor.index, KEPT_UP, shift)
        deed.fight.tell("transformed", target, tasks_in_words(shift))
        last(deed, target, mark)
        outlast(mark, form, SCENE)

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        if roll.purpose in TASKS:
            roll.check.dc += mark.first

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"transformed by {source}: {tasks_in_words(mark.first)}"


TACTICAL: Final = TacticalTransformation()


def tasks_in_words(shift: int) -> str:
    return f"{TASKS_ARE} {abs(shift)} {'easier' if shift < 0 else 'harder'}"


def has_tasks(fight: Fight, who: Combatant) -> bool:
    """Whether it is at all likely to make one of those checks."""
    return who.standing() and (who.character.skills[TREATMENT] > 0 or len(fight.zones) > 0)


def adds_tactics(form: Form) -> bool:
    """Whether its Additional brings a tactical change along with a mechanical one."""
    for rule in form.rules:
        if rule.key == "extra.additional":
            return len(rule.details) < rule.ranks or "tactical" in [tidy(each) for each in rule.details]
    return False


def outlast(mark: Mark, form: Form, duration: int) -> None:
    """For a change that lasts longer than the usual round."""
    mark.duration = form.duration_for(duration)
    if form.upkeep == NO_UPKEEP and mark.duration >= SCENE:
        mark.until = SCENE_END if mark.duration == SCENE else LASTING
