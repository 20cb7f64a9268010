"""The maneuvers that are kept up from turn to turn, and Escape, which ends them (L894-926)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import choose_wear, commit, give, lift, pile
from engine.combat.attack import falter
from engine.combat.conditions import FROM_ATTACK, IMMOBILIZED, RESTRAINING, Cause, in_tree
from engine.combat.decisions import MOVE, STANDARD, Option, Roll
from engine.combat.hooks import Rule
from engine.combat.modes import FULL_MOVEMENT, subjects
from engine.combat.movement import shake_marks
from engine.combat.state import TURN_START, UNDECIDED, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.traits import PROWESS, STRENGTH
from engine.rules.maneuvers.maneuvering import ANY_MANEUVER, Maneuver, Maneuvering, Manhandling, in_arms_reach

MATERIAL: Final = subjects(["contact", "material"]) | ANY_MANEUVER
FROM_WEIGHT: Final = "maneuver.weight"
PIN_COST: Final = 2  # maneuvers, besides the one that made the Grab


def _lift_from(fight: Fight, who: Combatant, origin: str, source: int) -> None:
    held = who.health.conditions
    lift(fight, who, [each for each in held if each.cause.source == source and each.cause.origin == origin])


class Hold(Manhandling):
    """Sustained for as long as its maker can act and stays in range. Its conditions end with its mark."""

    def would_change(self, actor: Combatant, foe: Combatant) -> bool:
        return foe.mark_of(self.key, actor.index) is None

    def seize(self, action: Maneuvering, foe: Combatant) -> Cause:
        foe.marks.append(Mark(self, action.actor.index, TURN_START, action.roll.total()))
        return Cause(self.key, action.actor.index)

    def release(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        if mark in holder.marks:
            holder.marks.remove(mark)
        _lift_from(fight, holder, self.key, mark.source)

    def in_range(self, maker: Combatant, holder: Combatant) -> bool:
        return (
            maker.present()
            and holder.present()
            and maker.spot.distance(holder.spot) <= maker.health.longest_reach(False)
        )

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        if not self.in_range(fight.combatants[mark.source], holder):
            self.release(fight, holder, mark)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        maker = fight.combatants[mark.source]
        status = maker.health.status
        able = status.able[FULL_MOVEMENT] and not status.debilitated
        if fight.winner == UNDECIDED and able and self.in_range(maker, holder):
            holder.marks.append(mark)
        else:
            self.release(fight, holder, mark)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"Held by {source}'s {self.name}, until it is escaped or out of reach"


@final
class Disrupt(Hold):
    id: ClassVar[str] = "maneuver.disrupt"
    name: ClassVar[str] = "Disrupt"
    summary: ClassVar[str] = "Keep two tier 0 conditions of your choice on a foe in reach."

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        foe = option.affected()[0]
        cause = self.seize(action, foe)
        for pick in choose_wear(action.fight, action.actor, foe, 2, 2):
            assert pick.condition is not None
            give(action.fight, foe, pick.condition, cause, pick.amount)


@final
class Unbalance(Hold):
    id: ClassVar[str] = "maneuver.unbalance"
    name: ClassVar[str] = "Unbalance"
    summary: ClassVar[str] = "Keep a foe in reach Restrained."

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        foe = option.affected()[0]
        give(action.fight, foe, in_tree(RESTRAINING, 1), self.seize(action, foe))


def outweighs(who: Combatant, other: Combatant) -> bool:
    """Whether its weight, or its Strength in place of that, is more than the other can lift."""
    return max(who.character.mass, who.health.measure(STRENGTH)) > other.health.measure(STRENGTH) + 2


@final
class Grab(Hold):
    """Its marks hold the Prowess result that the holder's maneuvers must beat."""

    id: ClassVar[str] = "maneuver.grab"
    name: ClassVar[str] = "Grab"
    summary: ClassVar[str] = "A standard action: the foe is Restrained, and must beat your roll to maneuver."

    def subjects(self, option: Option) -> int:
        return MATERIAL if option.verb == self.key else 0

    def would_change(self, actor: Combatant, foe: Combatant) -> bool:
        if foe.mark_of(self.key, actor.index) is None:
            return True
        return outweighs(actor, foe) and foe.health.status.tiers[RESTRAINING] < 2

    def option(self, verb: str, target: Combatant | None = None, amount: int = 0) -> Option:
        option = Option(self, verb, target, amount)
        option.action = STANDARD if verb == self.key else MOVE
        return option

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.can(MOVE, FULL_MOVEMENT):
            for foe in turn.foes():
                self.offer_on(turn, foe, options)

    def offer_on(self, turn: Turn, foe: Combatant, options: list[Option]) -> None:
        grab = self.on(turn, foe)
        if grab is not None:
            options.append(grab)
        if foe.mark_of(self.key, turn.actor.index) is not None and in_arms_reach(turn, foe):
            options.append(self.option("squeeze", foe))
            if self._can_pin(turn, foe):
                options.append(self.option("pin", foe))

    def _can_pin(self, turn: Turn, foe: Combatant) -> bool:
        action = turn.progress
        if not isinstance(action, Maneuvering) or action.left < PIN_COST:
            return False
        first = action.roll.option
        if first is None or first.verb != self.key or first.target is not foe:
            return False
        return action.allowance.get(foe.index, 0) >= PIN_COST and self.would_change(turn.actor, foe)

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        foe = option.affected()[0]
        if option.verb == "squeeze":
            self._squeeze(action.fight, action.actor, foe)
        elif foe.mark_of(self.key, action.actor.index) is None:
            cause = self.seize(action, foe)
            give(action.fight, foe, in_tree(RESTRAINING, 1), cause)
            if outweighs(action.actor, foe):
                give(action.fight, foe, IMMOBILIZED, cause)
            if outweighs(foe, action.actor):
                give(action.fight, action.actor, IMMOBILIZED, Cause(FROM_WEIGHT, foe.index))
        else:
            if option.verb == "pin":
                action.left -= PIN_COST - 1
                action.allowance[foe.index] -= PIN_COST
            give(action.fight, foe, in_tree(RESTRAINING, 2), Cause(self.key, action.actor.index))

    def release(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        Hold.release(self, fight, holder, mark)
        _lift_from(fight, fight.combatants[mark.source], FROM_WEIGHT, holder.index)

    def _squeeze_strike(self, fight: Fight, actor: Combatant, foe: Combatant) -> Strike:
        strike = Strike(fight, actor, foe, actor.character.basic_attack(), actor.spot)
        strike.force += 5
        return strike

    def squeeze_check(self, fight: Fight, actor: Combatant, foe: Combatant) -> Check:
        strike = self._squeeze_strike(fight, actor, foe)
        check = strike.resistance_check(0)
        check.best = 1
        check.worst = -1
        if strike.immune or strike.untouchable:
            check.lowest_total = check.dc
        return check

    def chance(self, turn: Turn, option: Option) -> float:
        chance = Maneuver.chance(self, turn, option)
        if option.verb == "squeeze":
            chance *= 1.0 - self.squeeze_check(turn.fight, turn.actor, option.affected()[0]).chance()
        return chance

    def _squeeze(self, fight: Fight, actor: Combatant, foe: Combatant) -> None:
        if Roll("squeeze", fight, foe, self.squeeze_check(fight, actor, foe)).make() >= 0:
            return
        strike = self._squeeze_strike(fight, actor, foe)
        cause = Cause(FROM_ATTACK, actor.index, strike.duration())
        cause.subjects = strike.attack.subjects
        kind = choose_wear(fight, actor, foe, 1, 1)[0].condition
        assert kind is not None
        conditions = foe.health.conditions.copy()
        pile(conditions, kind, strike.wear_factor(), cause)
        fight.tell("gains", foe, kind.name, strike.wear_factor())
        commit(fight, foe, conditions)
        falter(fight, foe)

    def mark_impedes(self, fight: Fight, holder: Combatant, mark: Mark, moving: bool) -> int:
        if Escape.id in holder.kit.mastered:
            return 0
        maker = fight.combatants[mark.source]
        stronger = max(0, holder.health.measure(STRENGTH) - maker.health.measure(STRENGTH)) if moving else 0
        return max(0, maker.health.status.active_dc(mark.first) - 5 * stronger)

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        """Whoever moves brings the other along, but a grabber too weak to do so lets go."""
        maker = fight.combatants[mark.source]
        if self.in_range(maker, holder):
            return
        if not (maker.present() and holder.present()) or (mover is maker and outweighs(holder, maker)):
            self.release(fight, holder, mark)
            return
        dragged = holder if mover is maker else maker
        dragged.spot = mover.spot
        shake_marks(fight, dragged)

    def label(self, option: Option) -> str:
        verb = "Grab" if option.verb == self.key else option.verb.capitalize()
        return f"{verb} {option.affected()[0].name}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"Grabbed by {source}: maneuvers need {mark.first}"


@final
class LetGo(Rule):
    id: ClassVar[str] = "action.maneuver"
    name: ClassVar[str] = "Maneuver"
    summary: ClassVar[str] = "One Prowess check pays for one maneuver or more. A hold can be let go at will."
    universal: ClassVar[bool] = True
    core: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.own and turn.standards + turn.moves > 0:
            for foe in turn.foes():
                for at in range(len(foe.marks)):
                    mark = foe.marks[at]
                    if mark.source == turn.actor.index and isinstance(mark.rule, Hold):
                        option = Option(self, "release", foe, at)
                        option.mark = mark
                        options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        assert option.mark is not None and isinstance(option.mark.rule, Hold)
        option.mark.rule.release(turn.fight, option.affected()[0], option.mark)

    def label(self, option: Option) -> str:
        assert option.mark is not None
        return f"Let go of the {option.mark.rule.name} on {option.affected()[0].name}"


@final
class Escape(Maneuver):
    id: ClassVar[str] = "maneuver.escape"
    name: ClassVar[str] = "Escape"
    summary: ClassVar[str] = "End one hold on yourself or an ally, against 11 + the holder's Prowess."

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        for who in turn.fight.friends(actor):
            for at in range(len(who.marks)):
                mark = who.marks[at]
                if isinstance(mark.rule, Hold) and turn.can(MOVE, FULL_MOVEMENT):
                    if who is actor or (who.standing() and in_arms_reach(turn, who)):
                        option = self.option("escape" if who is actor else "free", who, at)
                        option.mark = mark
                        option.text = turn.fight.combatants[mark.source].name
                        options.append(option)

    def own_dc(self, fight: Fight, option: Option) -> int:
        if self.is_spared(option):
            return 0
        maker = fight.combatants[self.hold(option).source]
        return max(1, maker.health.status.active_dc(11 + maker.skill(PROWESS)))

    def is_spared(self, option: Option) -> bool:
        return option.verb == "escape" and self.key in option.affected()[0].kit.mastered

    def hold(self, option: Option) -> Mark:
        assert option.mark is not None
        return option.mark

    def chance(self, turn: Turn, option: Option) -> float:
        return 1.0 if turn.progress is not None else Maneuver.chance(self, turn, option)

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        who = option.affected()[0]
        mark = self.hold(option)
        assert isinstance(mark.rule, Hold)
        if mark not in who.marks:
            # It ended as the action began, so this maneuver is still to be spent.
            action.left += 1
            return
        action.fight.tell("escapes", who, mark.rule.name, target=action.fight.combatants[mark.source])
        mark.rule.release(action.fight, who, mark)

    def label(self, option: Option) -> str:
        hold = f"{option.text}'s {self.hold(option).rule.name}"
        return (
            f"Escape {hold}" if option.verb == "escape" else f"Free {option.affected()[0].name} from {hold}"
        )
