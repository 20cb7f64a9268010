"""Conditions that last for a round, and shortening the ones that last longer."""

from typing import ClassVar, Final, final

from engine.combat.afflict import commit, lift
from engine.combat.conditions import DURATIONS, NOBODY, ROUND, Cause, Condition
from engine.combat.hooks import Rule
from engine.combat.state import NEXT_TURN_END, Combatant, Fight, Mark


@final
class RoundDuration(Rule):
    """Its marks hold the source of the conditions that end with them."""

    id: ClassVar[str] = "duration.round"
    name: ClassVar[str] = "Round Duration"
    summary: ClassVar[str] = "The effect ends with the next turn of whoever caused it."
    core: ClassVar[bool] = True

    def start(self, holder: Combatant, cause: Cause) -> None:
        timer = holder.index if cause.source == NOBODY else cause.source
        holder.marks.append(Mark(self, timer, NEXT_TURN_END, cause.source))

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        held = holder.health.conditions
        lift(
            fight,
            holder,
            [each for each in held if each.cause.duration == ROUND and each.cause.source == mark.first],
        )


ONE_ROUND: Final = RoundDuration()


def shorten(fight: Fight, who: Combatant, condition: Condition, only_once: bool) -> None:
    cause = condition.cause.lasting(condition.cause.duration - 1)
    cause.shortened = cause.shortened or only_once
    shorter = Condition(condition.kind, cause, condition.count, condition.progress)
    if cause.duration == ROUND:
        ONE_ROUND.start(who, cause)
    fight.tell("shortens", who, f"{condition.kind.name} now ends with the {DURATIONS[cause.duration]}")
    commit(fight, who, [shorter if held is condition else held for held in who.health.conditions])
