"""The Maneuver action: one Prowess check, which pays for one maneuver or several (L872-886)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import MOVE, Option, Roll
from engine.combat.hooks import TOTAL_WARD, Rule
from engine.combat.modes import FULL_MOVEMENT, subjects
from engine.combat.state import Combatant, Fight
from engine.combat.turn import MORE_MANEUVERS, Progress, Turn
from engine.core.checks import SKILL_CHECK, Check
from engine.core.ranks import rank_against
from engine.core.traits import DEFENSE, PROWESS, RESISTANCE

EXTRA_MANEUVERS_DC: Final = 16
ANY_MANEUVER: Final = 1 << 60  # a subject that no attack has
POSITIONAL: Final = subjects(["contact", "positional"]) | ANY_MANEUVER


class Maneuver(Rule):
    group: ClassVar[str] = "maneuver"
    universal: ClassVar[bool] = True

    def subjects(self, option: Option) -> int:
        """What immunities apply to it; 0 if the target has no say."""
        return 0

    def own_dc(self, fight: Fight, option: Option) -> int:
        """A DC that it sets whether or not anyone resists."""
        return 0

    def carry_out(self, action: "Maneuvering", option: Option) -> None:
        raise NotImplementedError

    def option(self, verb: str, target: Combatant | None = None, amount: int = 0) -> Option:
        option = Option(self, verb, target, amount)
        option.action = MOVE
        return option

    def dc(self, fight: Fight, actor: Combatant, option: Option) -> int:
        """The highest DC in its way, or 0 if it simply happens."""
        dc = self.own_dc(fight, option)
        for mark in actor.marks:
            dc = max(dc, mark.rule.mark_impedes(fight, actor, mark, option.spot is not None))
        for zone in fight.zones:
            dc = max(dc, zone.rule.zone_impedes(fight, zone, actor, option))
        target = option.target
        if target is not None and target is not actor and option.spot is None:
            for mark in target.marks:
                if fight.combatants[mark.source].side != actor.side:
                    dc = max(dc, mark.rule.mark_impedes(fight, target, mark, False))
        against = self.subjects(option)
        if against and option.target is not None:
            dc = max(dc, 11 + option.target.skill(PROWESS) + _ward(option.target, actor, DEFENSE, against))
        return dc

    def check(self, fight: Fight, actor: Combatant, option: Option) -> Check:
        dc = self.dc(fight, actor, option)
        opposed_by = option.target.rank if option.target is not None and self.subjects(option) else 0
        check = actor.skill_check(PROWESS, FULL_MOVEMENT, dc or EXTRA_MANEUVERS_DC, opposed_by)
        if option.target is not None and option.spot is None:
            check.modifier -= max(
                0, actor.health.range_penalty(False, actor.spot.distance(option.target.spot))
            )
        return check

    def chance(self, turn: Turn, option: Option) -> float:
        """That it works, given whatever has been rolled already."""
        actor = turn.actor
        action = turn.progress
        chance = 1.0
        if isinstance(action, Maneuvering):
            if option.target is not None and option.target.index in action.allowance:
                return 1.0
        elif self.dc(turn.fight, actor, option):
            chance = self.check(turn.fight, actor, option).chance()
        against = self.subjects(option)
        if against and option.target is not None:
            chance *= 1.0 - negating_check(option.target, actor, against).chance()
        return chance

    def perform(self, turn: Turn, option: Option) -> None:
        action = turn.progress
        if isinstance(action, Maneuvering):
            action.attempt(self, option)
            return
        for rule in turn.actor.kit.maneuvering:
            rule.maneuvers(turn.fight, turn.actor)
        roll = ManeuverRoll("maneuver", turn.fight, turn.actor, self.check(turn.fight, turn.actor, option))
        roll.option = option
        roll.skill = PROWESS
        roll.optional = self.dc(turn.fight, turn.actor, option) == 0
        roll.on_another = (
            option.target is not None and option.target is not turn.actor and option.spot is None
        )
        roll.make()
        action = Maneuvering(roll)
        action.attempt(self, option)
        action.go_on(turn)


@final
class ManeuverRoll(Roll):
    def outcome(self, natural: int) -> int:
        more = max(0, 1 + (self.check.total(natural) - EXTRA_MANEUVERS_DC) // 5)
        return self.check.result(natural) + more


@final
class Maneuvering(Progress):
    def __init__(self, roll: Roll) -> None:
        self.fight = roll.fight
        self.actor = roll.roller
        self.roll = roll
        self.allowance: dict[int, int] = {}  # maneuvers still allowed on each unwilling target
        impeded = 0
        for mark in self.actor.marks:
            impeded = max(impeded, mark.rule.mark_impedes(self.fight, self.actor, mark, False))
        if impeded >= EXTRA_MANEUVERS_DC:
            self.left = max(1, self.degrees(impeded))
        else:
            self.left = 1 + self.degrees(EXTRA_MANEUVERS_DC)

    def degrees(self, dc: int, opposed_by: int = 0) -> int:
        if self.roll.total() < dc:
            return 0
        return self.roll.check.against(dc, self.actor.rank, opposed_by).result(self.roll.natural)

    def beats(self, rule: Maneuver, option: Option) -> bool:
        dc = rule.dc(self.fight, self.actor, option)
        return dc == 0 or (self.roll.total() >= dc and not self.roll.check.doomed)

    def allows(self, option: Option) -> bool:
        rule = option.rule
        if not isinstance(rule, Maneuver):
            return True
        if (
            option.target is not None
            and rule.subjects(option)
            and self.allowance.get(option.target.index) == 0
        ):
            return False
        return self.beats(rule, option)

    def attempt(self, rule: Maneuver, option: Option) -> None:
        self.left -= 1
        if not self.beats(rule, option):
            self.fight.tell("fumbles", self.actor, rule.name)
        elif (
            option.target is None or not rule.subjects(option) or self._overcomes(rule, option, option.target)
        ):
            rule.carry_out(self, option)

    def _overcomes(self, rule: Maneuver, option: Option, target: Combatant) -> bool:
        """The target gets one check to negate everything that this action tries on it."""
        allowed = self.allowance.get(target.index, -1)
        if allowed < 0:
            allowed = self.degrees(rule.dc(self.fight, self.actor, option), target.rank)
            if "action.maneuver" in self.actor.kit.mastered:
                allowed += 1
            roll = Roll(
                "footing", self.fight, target, negating_check(target, self.actor, rule.subjects(option))
            )
            if roll.check.modifier >= TOTAL_WARD // 2 or roll.make() >= 0:
                self.fight.tell("shrugs", target, rule.name)
                allowed = 0
        self.allowance[target.index] = max(0, allowed - 1)
        return allowed > 0

    def go_on(self, parent: Turn) -> None:
        while self.left > 0 and self.actor.present():
            turn = Turn(MORE_MANEUVERS, self.fight, self.actor, 0, 1)
            turn.granted = self.actor.kit.maneuvers
            turn.progress = self
            turn.peaceful = parent.peaceful
            turn.parent = parent
            turn.play()
            if not turn.acted:
                return


def _ward(target: Combatant, actor: Combatant, stat: int, against: int) -> int:
    if not target.kit.wards:
        return 0
    ranks_above = rank_against(target.rank, actor.rank) - rank_against(actor.rank, target.rank)
    return target.kit.ward(stat, against, ranks_above, {})


def negating_check(target: Combatant, actor: Combatant, against: int) -> Check:
    modifier = target.rescaled(PROWESS) + _ward(target, actor, RESISTANCE, against)
    check = Check(SKILL_CHECK, modifier, 11 + actor.rescaled(PROWESS), target.rank, actor.rank)
    check.doomed = target.health.status.impotent and modifier < TOTAL_WARD // 2
    check.best = 1
    return check


class Manhandling(Maneuver):
    """A maneuver on a foe in close range."""

    def subjects(self, option: Option) -> int:
        return POSITIONAL

    def would_change(self, actor: Combatant, foe: Combatant) -> bool:
        raise NotImplementedError

    def on(self, turn: Turn, foe: Combatant) -> Option | None:
        actor = turn.actor
        if not in_arms_reach(turn, foe) or not self.would_change(actor, foe):
            return None
        option = self.option(self.key, foe)
        return option if turn.can(option.action, FULL_MOVEMENT) else None

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.standards + turn.moves > 0:
            for foe in turn.foes():
                option = self.on(turn, foe)
                if option is not None:
                    options.append(option)

    def swing(self, fight: Fight, owner: Combatant) -> int:
        return 2

    def label(self, option: Option) -> str:
        return f"{self.name} {option.affected()[0].name}"


def in_arms_reach(turn: Turn, other: Combatant) -> bool:
    health = turn.actor.health
    if health.status.debilitated or health.status.obscured >= 3 or not turn.may_target(other):
        return False
    feet = turn.actor.spot.distance(other.spot)
    # Reaching further costs a penalty, so it must be the first maneuver, before the check is rolled.
    return feet <= health.close_reach or (turn.progress is None and feet <= health.longest_reach(False))
