"""The advantages that spend points on allies (L2251, L2271)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import Condition
from engine.combat.decisions import FREE, STANDARD, Choice, Option, Roll, plain
from engine.combat.hooks import Rule
from engine.combat.marks import end
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import Prospect
from engine.combat.state import SCENE_END, TURN_START, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.traits import ACCURACY, RESISTANCE
from engine.rules.points.purse import KEEP_POINTS, TILL, penniless
from engine.rules.points.spending import Sponsor, is_repeat
from engine.rules.skills.interaction import can_interact

PER_RANK: Final = 10
GIFTS: Final = [10, 20, 40]


def _listeners(fight: Fight, speaker: Combatant) -> list[Combatant]:
    return [who for who in fight.friends(speaker) if who is not speaker and can_interact(fight, speaker, who)]


@final
class Inspire(Rule):
    """Its marks hold the heroic bonus."""

    id: ClassVar[str] = "advantage.inspire"
    name: ClassVar[str] = "Inspire"
    summary: ClassVar[str] = (
        "A standard action and 10 points a rank give your allies a +2 heroic bonus a rank for a round."
    )
    examples: ClassVar[tuple[str, ...]] = ("Inspire 3",)
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 5

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if not turn.can(STANDARD, NO_NEEDS) or penniless(actor) or actor.health.worst_tier >= 3:
            return
        allies = [who for who in _listeners(turn.fight, actor) if who.mark_of(self.key) is None]
        if not allies or is_repeat(self, actor):
            return
        for ranks in range(1, min(self.max_ranks, actor.kit.ranks[self.key]) + 1):
            option = Option(self, "inspire", None, 2 * ranks)
            option.action = STANDARD
            option.targets = allies
            TILL.sell(turn.fight, actor, option, PER_RANK * ranks, options)

    def perform(self, turn: Turn, option: Option) -> None:
        TILL.pay(turn.fight, turn.actor, option)
        for ally in option.affected():
            ally.marks.append(Mark(self, turn.actor.index, TURN_START, option.amount))
        turn.fight.tell("inspires", turn.actor, amount=option.amount)

    def changed(self, fight: Fight, owner: Combatant, before: list[Condition]) -> None:
        if owner.health.worst_tier >= 3:
            for ally in fight.friends(owner):
                mark = ally.mark_of(self.key, owner.index)
                if mark is not None:
                    end(fight, ally, mark)

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        roll.check.add_heroic(mark.first)

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        strike.heroic = max(strike.heroic, mark.first)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        for ally in option.affected():
            if ally.standing():
                prospect.shifts(ally, ACCURACY, option.amount, 1.0)
                prospect.shifts(ally, RESISTANCE, option.amount, 1.0)

    def label(self, option: Option) -> str:
        return f"Inspire: +{option.amount} heroic bonus for your allies"

    def note(self, choice: Choice, option: Option) -> str:
        return ", ".join([ally.name for ally in option.affected()])

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"inspired by {source} (+{mark.first} on a die of 10 or less)"


@final
class Leadership(Sponsor):
    """Its marks are on the allies whom the leader could pay for."""

    id: ClassVar[str] = "advantage.leadership"
    name: ClassVar[str] = "Leadership"
    summary: ClassVar[str] = "Your points can pay for your allies' surges, or be handed to them."
    ruling: ClassVar[str] = (
        "You make up what an ally lacks, and are asked first if the ally is an NPC. An active surge counts "
        "as the round's for you both."
    )
    cost: ClassVar[int] = 1

    def fight_starts(self, fight: Fight, owner: Combatant) -> None:
        for ally in fight.friends(owner):
            if ally.seat.purse is not owner.seat.purse and ally.mark_of(self.key, owner.index) is None:
                ally.marks.append(Mark(self, owner.index, SCENE_END, 1))

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        """For anyone who has joined since."""
        self.fight_starts(fight, owner)

    def holds(self, fight: Fight, who: Combatant, mark: Mark, key: str, active: bool) -> int:
        leader = fight.combatants[mark.source]
        status = leader.health.status
        if not leader.present() or not status.able[NO_NEEDS] or status.influence >= 3:
            return 0
        if self.key not in leader.kit.ranks or (active and leader.seat.surged_in == fight.round):
            return 0
        purse = leader.seat.purse
        return (
            purse.points - purse.reserve
            if purse.points > purse.reserve and can_interact(fight, leader, who)
            else 0
        )

    def agrees(self, fight: Fight, who: Combatant, mark: Mark, what: str, points: int, active: bool) -> bool:
        leader = fight.combatants[mark.source]
        if not who.seat.is_player:
            option = plain("sponsor", f"Pay for {who.name}: {what}")
            option.price = points
            choice = Choice("sponsor", fight, leader, [KEEP_POINTS, option])
            choice.merits = [0.0, 1.0]
            if choice.ask() is KEEP_POINTS:
                return False
        if active:
            leader.seat.surged_in = fight.round
        fight.tell("sponsors", leader, amount=points, target=who)
        return True

    def draw(self, fight: Fight, mark: Mark, points: int) -> None:
        fight.combatants[mark.source].seat.purse.points -= points

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        purse = actor.seat.purse
        if not turn.own or not turn.can(FREE, NO_NEEDS) or is_repeat(self, actor):
            return
        for ally in _listeners(turn.fight, actor):
            for points in GIFTS:
                if ally.seat.purse is not purse and points <= purse.points - purse.reserve:
                    options.append(Option(self, "give", ally, points))

    def perform(self, turn: Turn, option: Option) -> None:
        turn.actor.seat.purse.points -= option.amount
        option.affected()[0].seat.purse.points += option.amount

    def label(self, option: Option) -> str:
        return f"Give {option.amount} points to {option.affected()[0].name}"
