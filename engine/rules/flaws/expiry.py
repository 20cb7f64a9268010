"""Flaws that make a power's work run out early: Reduced Duration and Short (L2943, L2995)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import commit
from engine.combat.character import Character
from engine.combat.conditions import (
    EPISODE,
    KINDS,
    NO_TREE,
    ROUND,
    SCENE,
    Cause,
    Condition,
    Kind,
)
from engine.combat.decisions import NO_UPKEEP
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.marks import end, left_by
from engine.combat.state import NEXT_TURN_END, TURN_START, UNDECIDED, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.rules.flaws.uses import free_to_renew
from engine.rules.modifiers.aiming import LENDING, name_of

MOST_ROUNDS: Final = 5
FLEETING: Final = 0.35  # of the worth of a condition that lasts the scene


def _alike(first: Kind, second: Kind) -> bool:
    return first is second or (first.tree == second.tree and first.tree != NO_TREE)


class Expiry(Rule):
    """Times each hit by itself, so that a later one neither renews an earlier one nor ends with it.

    Its mark on the target holds the power's name, and the index of each condition that the hit left.
    """

    def timer(self, strike: Strike) -> Mark | None:
        raise NotImplementedError

    def expires(self, fight: Fight, condition: Condition) -> bool:
        return True

    def landing(self, strike: Strike, cause: Cause) -> None:
        cause.power = strike.attack.name

    def struck(self, strike: Strike) -> None:
        timer = self.timer(strike)
        if timer is not None and strike.landed:
            if timer.source < 0:
                timer.source = strike.target.index
            timer.text = strike.attack.name
            timer.numbers = [each.kind.index for each in strike.landed for _ in range(each.count)]
            strike.target.marks.append(timer)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        if mark.numbers is None:
            return
        later = [
            KINDS[index]
            for other in holder.marks
            if other.rule.key == self.key and other.text == mark.text
            for index in other.numbers or []
        ]
        conditions: list[Condition] = []
        for held in holder.health.conditions:
            left = held.count
            if held.cause.power == mark.text and self.expires(fight, held):
                left = min(left, len([kind for kind in later if _alike(kind, held.kind)]))
            if left < held.count:
                fight.tell("loses", holder, held.kind.name, held.count - left)
            if left:
                conditions.append(held if left == held.count else Condition(held.kind, held.cause, left))
        commit(fight, holder, conditions)


@final
class ReducedDuration(Expiry):
    id: ClassVar[str] = "flaw.reduced-duration"
    name: ClassVar[str] = "Reduced Duration"
    summary: ClassVar[str] = (
        "It lasts a step less per rank, so an attack's conditions end with your next turn."
    )
    ruling: ClassVar[str] = (
        "A round-long condition puts nobody out of the fight. A round cannot be reduced, so Transform takes "
        "it only for its longer changes: those to skills and features, and tactical ones."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Reduced Duration)",)
    cost: ClassVar[int] = -10
    max_ranks: ClassVar[int] = 4

    def objection(self, form: Form) -> str:
        effect = form.effect
        longest = EPISODE if effect.name == "Transform" or effect.name in LENDING else effect.duration
        if effect.fixed or longest + form.longer < ROUND:
            return f"{effect.name} has no duration left to reduce, since a round is the least"
        return ""

    def shape(self, form: Form, character: Character) -> None:
        form.longer -= self.ranks

    def attacking(self, strike: Strike) -> None:
        if strike.duration() == ROUND:
            strike.weight *= FLEETING

    def timer(self, strike: Strike) -> Mark | None:
        return Mark(self, strike.attacker.index, NEXT_TURN_END) if strike.duration() == ROUND else None

    def expires(self, fight: Fight, condition: Condition) -> bool:
        return condition.cause.duration == ROUND and not condition.cause.locked

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        super().mark_ends(fight, holder, mark)
        # Its round does not start while it is being maintained.
        kept_up = any(
            held.cause.power == mark.text and held.cause.locked for held in holder.health.conditions
        )
        if kept_up and fight.winner == UNDECIDED:
            mark.until = NEXT_TURN_END
            holder.marks.append(mark)


def _signature(mark: Mark) -> str:
    """Tells the lasting effects of a power apart, as far as can be. Each creation has a body of its own."""
    body = mark.first if mark.form is not None and mark.form.effect.name == "Create" else 0
    return f"{name_of(mark)} {mark.rule.key} {body}"


@final
class Short(Expiry):
    """For anything but conditions, its marks are on the user, in the order of the effects that they time."""

    id: ClassVar[str] = "flaw.short"
    name: ClassVar[str] = "Short"
    summary: ClassVar[str] = (
        "Whatever it does ends after five rounds, and a round sooner for each further rank."
    )
    ruling: ClassVar[str] = (
        "It ends as your turn starts, and each use has its own count. Someone whom it puts Down is out of "
        "the fight until then, and loses with the rest of their side."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal; Short 3)", "Create (Augmented; Short 2)")
    cost: ClassVar[int] = -2
    max_ranks: ClassVar[int] = MOST_ROUNDS

    def _rounds(self) -> int:
        return max(1, MOST_ROUNDS + 1 - self.ranks)

    def objection(self, form: Form) -> str:
        if free_to_renew(form):
            return "it can be used afresh for free each turn, so Short would not hinder it"
        lasting = form.duration >= SCENE or form.upkeep != NO_UPKEEP or form.effect.name in LENDING
        return "" if lasting else "only a power with maintenance or a scene duration can be Short"

    def attacking(self, strike: Strike) -> None:
        strike.weight *= min(1.0, 0.1 + 0.2 * self._rounds())

    def timer(self, strike: Strike) -> Mark | None:
        timer = Mark(self, strike.attacker.index, TURN_START)
        timer.rounds = self._rounds() - 1
        return timer

    def lasts(self, deed: Deed, holder: Combatant, mark: Mark) -> None:
        timer = Mark(self, deed.actor.index, TURN_START, holder.index)
        timer.rounds = self._rounds()
        timer.text = _signature(mark)
        deed.actor.marks.append(timer)

    def stopped(self, fight: Fight, mark: Mark, ended: bool) -> None:
        user = fight.combatants[mark.source]
        timers = [each for each in user.marks if each.rule.key == self.key and each.text == _signature(mark)]
        running = [
            holder or user for holder, each in left_by(fight, user) if _signature(each) == _signature(mark)
        ]
        for timer in timers[::-1] if ended else []:
            if fight.combatants[timer.first] in running:
                running.remove(fight.combatants[timer.first])
            else:
                user.marks.remove(timer)

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        if mark.numbers is not None or mark.rounds > 0:
            return
        for bearer, timed in left_by(fight, holder):
            if _signature(timed) == mark.text and (bearer or holder).index == mark.first:
                fight.tell("runs out", holder, name_of(timed))
                end(fight, bearer, timed)
                return
