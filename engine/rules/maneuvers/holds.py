"""The maneuvers that are kept up from turn to turn, and Escape, which ends them (L894-926)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import choose_wear, give, lift
from engine.combat.conditions import BRUISED, RESTRAINING, Cause, in_tree
from engine.combat.decisions import Option
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.forms import Form
from engine.combat.health import OUT_OF_RANGE
from engine.combat.hooks import Rule
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.prospect import Prospect
from engine.combat.state import NEXT_TURN_END, TURN_START, UNDECIDED, Combatant, Fight, Mark
from engine.combat.targeting import range_penalty
from engine.combat.terrain import barrier_on
from engine.combat.turn import Turn
from engine.core.traits import PROWESS, STRENGTH
from engine.rules.maneuvers.maneuvering import (
    Maneuver,
    Maneuvering,
    can_maneuver,
    in_arms_reach,
)
from engine.rules.maneuvers.manhandling import Manhandling
from engine.rules.maneuvers.meddling import get_past

FROM_WEIGHT: Final = "maneuver.weight"
HOLD_ROUNDS: Final = 2.0  # that an agent expects one to last


def lift_from(fight: Fight, who: Combatant, origin: str, source: int) -> None:
    held = who.health.conditions
    lift(fight, who, [each for each in held if each.cause.source == source and each.cause.origin == origin])


class Hold(Manhandling):
    """Sustained for as long as its maker can act and stays in range. Its conditions end with its mark.

    A hazard's hold has its victim as its source, and the hazard's rank as its second number.
    """

    def would_change(self, actor: Combatant, foe: Combatant) -> bool:
        return foe.mark_of(self.key, actor.index) is None

    def seize(self, action: Maneuvering, foe: Combatant) -> Cause:
        mark = Mark(self, action.actor.index, TURN_START, action.total())
        mark.form = action.form
        foe.marks.append(mark)
        return Cause(self.key, action.actor.index)

    def engulf(self, fight: Fight, who: Combatant, rank: int) -> Cause:
        who.marks.append(Mark(self, who.index, NEXT_TURN_END, 11 + rank, rank))
        return Cause(self.key, who.index)

    def would_befall(self, who: Combatant) -> bool:
        earlier = who.mark_of(self.key, who.index)
        if earlier is not None:
            # It is still there, so the hold that it has goes on.
            earlier.until = NEXT_TURN_END
        return earlier is None

    def in_the_way(self, fight: Fight, holder: Combatant, mark: Mark, moving: bool) -> int:
        """The DC of a hold that interferes (L908-910)."""
        if Escape.id in holder.kit.mastered:
            return 0
        maker = fight.combatants[mark.source]
        strength = mark.second if maker is holder else maker.health.measure(STRENGTH)
        dc = mark.first if maker is holder else maker.health.status.active_dc(mark.first)
        return max(0, dc - 5 * max(0, holder.health.measure(STRENGTH) - strength)) if moving else dc

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        get_past(deed, mark)

    def release(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        if mark in holder.marks:
            holder.marks.remove(mark)
        lift_from(fight, holder, self.key, mark.source)

    def in_range(self, fight: Fight, maker: Combatant, holder: Combatant, form: Form | None) -> bool:
        if not (maker.present() and holder.present()):
            return False
        if form is not None:
            return range_penalty(fight, maker, form, maker.spot, holder.spot) != OUT_OF_RANGE
        if maker.spot.distance(holder.spot) > maker.health.longest_reach(False):
            return False
        return not fight.zones or barrier_on(fight, maker.spot, holder.spot) is None

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        if not self.in_range(fight, fight.combatants[mark.source], holder, mark.form):
            self.release(fight, holder, mark)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        maker = fight.combatants[mark.source]
        status = maker.health.status
        form = mark.form
        able = not status.debilitated and maker is not holder and fight.winner == UNDECIDED
        able = able and (status.able[FULL_MOVEMENT] if form is None else status.able[form.needs])
        if able and (form is None or form.active(maker)) and self.in_range(fight, maker, holder, form):
            holder.marks.append(mark)
        else:
            self.release(fight, holder, mark)

    def mark_label(self, mark: Mark, source: str) -> str:
        if mark.until != TURN_START and mark.second:
            return f"Caught in a hazard's {self.name}"
        return f"Held by {source}'s {self.name}, until it is escaped or out of reach"


class Carrying(Hold):
    """Drag, as those rules see it that it depends on."""

    def take_up(
        self, fight: Fight, actor: Combatant, who: Combatant, willing: bool, form: Form | None = None
    ) -> None:
        raise NotImplementedError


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

    def befall(self, fight: Fight, who: Combatant, rank: int, points: int, origin: Spot | None) -> None:
        give(fight, who, BRUISED, self.engulf(fight, who, rank), 2)

    def expects(
        self, fight: Fight, actor: Combatant, option: Option, prospect: Prospect, times: float
    ) -> None:
        prospect.imposes(option.affected()[0], BRUISED, HOLD_ROUNDS, 2 * times)


@final
class Unbalance(Hold):
    id: ClassVar[str] = "maneuver.unbalance"
    name: ClassVar[str] = "Unbalance"
    summary: ClassVar[str] = "Keep a foe in reach Restrained."

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        foe = option.affected()[0]
        give(action.fight, foe, in_tree(RESTRAINING, 1), self.seize(action, foe))

    def befall(self, fight: Fight, who: Combatant, rank: int, points: int, origin: Spot | None) -> None:
        give(fight, who, in_tree(RESTRAINING, 1), self.engulf(fight, who, rank))

    def expects(
        self, fight: Fight, actor: Combatant, option: Option, prospect: Prospect, times: float
    ) -> None:
        if not option.affected()[0].health.status.prone:
            prospect.imposes(option.affected()[0], in_tree(RESTRAINING, 1), HOLD_ROUNDS, times)


@final
class LetGo(Rule):
    id: ClassVar[str] = "action.maneuver"
    name: ClassVar[str] = "Maneuver"
    summary: ClassVar[str] = "One Prowess check pays for one maneuver or more. A hold can be let go at will."
    ruling: ClassVar[str] = (
        "The target makes one check against all that an action tries on it. Of its defenses, only immunities "
        "apply. Surges treat both checks as skill checks. Only the first maneuver may reach further at a "
        "penalty."
    )
    universal: ClassVar[bool] = True
    core: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.own and turn.standards + turn.moves > 0:
            for foe in turn.fight.combatants:
                for at in range(len(foe.marks)):
                    mark = foe.marks[at]
                    if (
                        mark.source == turn.actor.index
                        and foe is not turn.actor
                        and isinstance(mark.rule, Hold)
                    ):
                        option = Option(self, "release", foe, at)
                        option.mark = mark
                        options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        assert option.mark is not None and isinstance(option.mark.rule, Hold)
        option.mark.rule.release(turn.fight, option.affected()[0], option.mark)

    def label(self, option: Option) -> str:
        assert option.mark is not None
        if option.mark.rule.key == "maneuver.drag":
            return f"Put {option.affected()[0].name} down"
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
                if isinstance(mark.rule, Hold) and can_maneuver(turn):
                    maker = turn.fight.combatants[mark.source]
                    if maker is not who and maker.side == who.side:
                        continue
                    if who is actor or (who.standing() and in_arms_reach(turn, who)):
                        option = self.option("escape" if who is actor else "free", who, at)
                        option.mark = mark
                        option.text = "the hazard" if maker is who else maker.name
                        self.add(turn, option, options)

    def own_dc(self, fight: Fight, option: Option) -> int:
        if self.is_spared(option):
            return 0
        maker = fight.combatants[self.hold(option).source]
        if maker is option.target:
            return self.hold(option).first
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
        maker = action.fight.combatants[mark.source]
        action.fight.tell("breaks free" if maker is who else "escapes", who, mark.rule.name, target=maker)
        mark.rule.release(action.fight, who, mark)

    def expects(
        self, fight: Fight, actor: Combatant, option: Option, prospect: Prospect, times: float
    ) -> None:
        who = option.affected()[0]
        hold = self.hold(option)
        for held in who.health.conditions:
            if held.cause.source == hold.source and held.cause.origin == hold.rule.key:
                prospect.imposes(who, held.kind, HOLD_ROUNDS, -times * held.count)

    def label(self, option: Option) -> str:
        hold = f"{option.text}'s {self.hold(option).rule.name}"
        return (
            f"Escape {hold}" if option.verb == "escape" else f"Free {option.affected()[0].name} from {hold}"
        )
