"""Encourage: Aid by talk alone (L2197)."""

from typing import ClassVar, final

from engine.combat.decisions import STANDARD, Choice, Option
from engine.combat.forms import Form
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.traits import (
    ACCURACY,
    STATS,
)
from engine.rules.actions.aid import SOCIAL, TALKING, TEAMWORK, Aid, Assistance, expected_gain, in_touch
from engine.rules.reactions.rolls import (
    FIRST_SKILL,
    TRAIT_NAMES,
    rank_in,
)


@final
class Encourage(Assistance):
    id: ClassVar[str] = "advantage.encourage"
    name: ClassVar[str] = "Encourage"
    summary: ClassVar[str] = "Talk an ally up: a harder Aid that raises any one stat for a whole round."
    ruling: ClassVar[str] = (
        "It uses the best of your three social skills, and lasts to the end of your next turn."
    )
    cost: ClassVar[int] = 1
    lasting: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.can(STANDARD, TALKING) and not turn.actor.health.status.debilitated:
            for ally in turn.fight.friends(turn.chooser):
                if self.can_help(turn, ally, ACCURACY, None):
                    options += [self.option(ally, stat, STANDARD) for stat in range(len(STATS))]

    def option(self, ally: Combatant, trait: int, action: int) -> Option:
        option = Option(self, "encourage", ally, trait)
        option.action = action
        return option

    def can_help(self, turn: Turn, ally: Combatant, trait: int, form: Form | None) -> bool:
        return ally.standing() and turn.may_target(ally) and in_touch(turn.fight, turn.actor, ally)

    def trait_used(self, actor: Combatant, trait: int) -> int:
        return FIRST_SKILL + max(SOCIAL, key=lambda skill: actor.rescaled(skill, TALKING))

    def check(self, actor: Combatant, ally: Combatant, trait: int, form: Form | None = None) -> Check:
        skill = self.trait_used(actor, trait) - FIRST_SKILL
        check = actor.skill_check(skill, TALKING, 16 + rank_in(ally, trait), ally.rank)
        check.modifier = actor.rescaled(skill, TALKING)
        if Aid.id in actor.kit.mastered:
            check.add_circumstance(TEAMWORK)
        return check

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        ally = option.affected()[0]
        gain = expected_gain(self.check(choice.actor, ally, option.amount), ally, option.amount)
        prospect.shifts(ally, option.amount, gain, 1.5)

    def label(self, option: Option) -> str:
        return f"Encourage {option.affected()[0].name}'s {TRAIT_NAMES[option.amount]}"
