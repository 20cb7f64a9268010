"""Companions with one set of actions between them (L3729-3731)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import FREE, FULL_ACTION, MOVE, PASS, STANDARD, Choice, Option, plain
from engine.combat.deeds import Deed
from engine.combat.field import BESIDE
from engine.combat.marks import left_by
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.movement import approach, may_go, move, stride
from engine.combat.prospect import Prospect
from engine.combat.state import KEPT_UP, Combatant, Fight
from engine.combat.turn import Turn, grant
from engine.rules.actions.turn_order import Delay
from engine.rules.companions.allowance import is_basic
from engine.rules.companions.modifiers import Modifier
from engine.rules.companions.ties import ACTIONS, BODY, count, present_mates, tally, tied
from engine.rules.companions.tracks import vigour

USE_THEM: Final = plain(PASS, "Act now")


@final
class SharedActions(Modifier):
    id: ClassVar[str] = "companion-modifier.shared-actions"
    name: ClassVar[str] = "Shared Actions"
    summary: ClassVar[str] = "The companion uses another's actions, for -5 Power Rating."
    ruling: ClassVar[str] = (
        "Each still has a turn, in which it may spend what the others have left, and so cannot wait. When "
        "one moves or acts on itself, the others may do the like at once. A reaction is owed by all."
    )
    tie: ClassVar[str] = ACTIONS
    rating: ClassVar[int] = -5

    def turn_opens(self, turn: Turn) -> None:
        fight, actor = turn.fight, turn.actor
        if tally(fight, actor, ACTIONS, "standard"):
            turn.standards = 0
        if tally(fight, actor, ACTIONS, "move"):
            turn.moves = 0
        waiting = [
            mate
            for mate in present_mates(fight, actor, ACTIONS)
            if mate.index in fight.queue and vigour(mate) > vigour(actor) and mate.health.status.has_standard
        ]
        if waiting and turn.standards > 0 and actor.health.influence is None:
            leave = plain("leave", "Leave the actions to {}", waiting[0])
            choice = Choice("leave actions", fight, actor, [USE_THEM, leave])
            choice.merits = [0.0, 1.0]
            if choice.ask() is leave:
                turn.standards = 0
                turn.moves = 0
        actor.notes["had standard"] = turn.standards
        actor.notes["had move"] = turn.moves

    def forbids(self, turn: Turn, option: Option) -> bool:
        return isinstance(option.rule, Delay) and len(present_mates(turn.fight, turn.actor, ACTIONS)) > 0

    def acted(self, deed: Deed) -> None:
        turn, actor, option = deed.turn, deed.actor, deed.option
        if turn is None or not turn.own:
            return
        if turn.standards < actor.notes.get("had standard", 0):
            count(deed.fight, actor, ACTIONS, "standard")
        if turn.moves < actor.notes.get("had move", 0):
            count(deed.fight, actor, ACTIONS, "move")
        if option.action != FREE and option.attack is None and not deed.on_another() and not is_basic(option):
            for mate in present_mates(deed.fight, actor, ACTIONS):
                if not tied(actor, mate, BODY) and mate.standing():
                    self._join_in(deed, mate)

    def _join_in(self, deed: Deed, mate: Combatant) -> None:
        rule = deed.option.rule
        status = mate.health.status
        if rule is None or not (status.has_standard or status.has_move):
            return
        alike = [each for each in mate.kit.actions if each.key == rule.key]
        moving = rule.group == "maneuver"
        standards = 1 if deed.option.action >= STANDARD and not moving and status.has_standard else 0
        turn = Turn("together", deed.fight, mate, standards, 1 - standards)
        turn.granted = alike + [self] if moving else alike
        turn.parent = deed.turn
        turn.peaceful = True
        grant(turn)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        """To go along, when nothing in the way would call for a check."""
        fight, actor = turn.fight, turn.actor
        if turn.kind != "together" or turn.parent is None or not turn.can(MOVE, FULL_MOVEMENT):
            return
        leader = turn.parent.actor
        option = Option(self, "go along")
        option.action = MOVE
        option.text = leader.name
        spot = option.spot = approach(fight, actor, actor.spot, leader.spot, BESIDE - 1, stride(fight, actor))
        if spot.distance(actor.spot) < 1.0 or not may_go(fight, actor, spot):
            return
        if not any(mark.rule.mark_impedes(fight, actor, mark, True) for mark in actor.marks):
            if not any(zone.rule.zone_impedes(fight, zone, actor, option) for zone in fight.zones):
                options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        assert option.spot is not None
        move(turn.fight, turn.actor, option.spot)

    def label(self, option: Option) -> str:
        return f"Go along with {option.text}"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        """Left behind, it could not take over the actions."""
        prospect.hinders(choice.actor, -0.5)

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        for _, mark in left_by(fight, owner):
            if mark.until == KEPT_UP and mark.upkeep in (STANDARD, FULL_ACTION):
                count(fight, owner, ACTIONS, "standard")
            if mark.until == KEPT_UP and mark.upkeep in (MOVE, FULL_ACTION):
                count(fight, owner, ACTIONS, "move")

    def reacted(self, fight: Fight, owner: Combatant, action: int) -> None:
        for mate in present_mates(fight, owner, ACTIONS):
            mate.owes_standard = mate.owes_standard or owner.owes_standard
            mate.owes_move = mate.owes_move or owner.owes_move
