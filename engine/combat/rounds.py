"""Initiative and the passing of turns. `step` is the unit that play saves and replays."""

from typing import Final

from engine.combat.decisions import Roll
from engine.combat.ending import stalemate, winner
from engine.combat.lethality import cling_to_life
from engine.combat.modes import EVERY_NEED, NO_NEEDS
from engine.combat.movement import come_down
from engine.combat.recovery import recover
from engine.combat.state import (
    DRAW,
    NEXT_TURN_END,
    ROUND_END,
    TURN_END,
    TURN_START,
    UNDECIDED,
    WINNERS,
    Combatant,
    Fight,
    Mark,
)
from engine.combat.turn import ORDERS, OWN_TURN, POUNCE, Turn, attack_on
from engine.core.checks import Check
from engine.core.traits import PROWESS

MOST_ROLL_OFFS: Final = 5  # typed dice could tie for ever


def run(fight: Fight) -> int:
    while fight.winner == UNDECIDED:
        step(fight)
    return fight.winner


def step(fight: Fight) -> None:
    """Rolls initiative, or plays one combatant's turn."""
    if not fight.order:
        fight.order = [who.index for who in _by_initiative(fight, fight.combatants, 0)]
        fight.tell(
            "order", None, ", ".join([fight.combatants[at].name for at in fight.order]) if fight.log else ""
        )
    else:
        _take_turn(fight, fight.combatants[fight.queue.pop()])
        fight.winner = winner(fight)
    if fight.winner == UNDECIDED and not fight.queue:
        _next_round(fight)
    if fight.winner != UNDECIDED:
        fight.tell("result", None, WINNERS[fight.winner], fight.round)


def _next_round(fight: Fight) -> None:
    _end_marks(fight, None, ROUND_END)
    if stalemate(fight):
        fight.winner = DRAW
        fight.tell("stalemate", None)
        return
    fight.round += 1
    fight.queue = fight.order[::-1]
    fight.tell("round", None, amount=fight.round)


def _initiative_check(who: Combatant) -> Check:
    check = who.skill_check(PROWESS, NO_NEEDS, 0)
    check.by_points = True
    check.dc = check.modifier
    for rule in who.kit.initiative:
        rule.initiative(who, check)
    return check


def _by_initiative(fight: Fight, group: list[Combatant], roll_offs: int) -> list[Combatant]:
    """Ties go to the higher modifier, and then to a roll-off."""
    scored: dict[int, list[Combatant]] = {}
    for who in group:
        roll = Roll("initiative", fight, who, _initiative_check(who))
        if roll_offs == 0:
            roll.make()
        else:
            roll.throw()
        scored.setdefault(roll.total() * 1000 + roll.check.modifier, []).append(who)
    order: list[Combatant] = []
    for score in sorted(scored)[::-1]:
        tied = scored[score]
        order += (
            tied
            if len(tied) == 1 or roll_offs == MOST_ROLL_OFFS
            else _by_initiative(fight, tied, roll_offs + 1)
        )
    return order


def _take_turn(fight: Fight, actor: Combatant) -> None:
    if actor.present():
        fight.tell("turn", actor)
    if actor.waiting:
        actor.waiting = False
    else:
        begin_turn(fight, actor)
    if actor.present():
        _act(fight, actor)
    if not actor.waiting:
        finish_turn(fight, actor)


def begin_turn(fight: Fight, actor: Combatant) -> None:
    if actor.standing():
        fight.turns += 1
    actor.instants = 0
    _end_marks(fight, actor, TURN_START)
    if not actor.present():
        return
    for rule in actor.kit.turn_starts:
        rule.turn_starts(fight, actor)
    come_down(fight, actor)
    if actor.health.status.vulnerability[EVERY_NEED] >= 3:
        _invite_attacks(fight, actor)


def _invite_attacks(fight: Fight, helpless: Combatant) -> None:
    """Enemies may spend their next standard action on a Helpless target as its turn starts."""
    for foe in fight.foes(helpless):
        status = foe.health.status
        if foe.standing() and status.has_standard and not foe.owes_standard:
            if attack_on(POUNCE, fight, foe, helpless):
                foe.owes_standard = True
                for rule in foe.kit.reacted:
                    rule.reacted(fight, foe)


def _act(fight: Fight, actor: Combatant) -> None:
    status = actor.health.status
    standards = 1 if status.has_standard and not actor.owes_standard else 0
    turn = Turn(OWN_TURN, fight, actor, standards, 1 if status.has_move else 0)
    if status.influence >= 2:
        _obey(turn)
    turn.play()


def _obey(turn: Turn) -> None:
    """Hands the move action, or from tier 3 every action, to the controller while it can give orders."""
    actor = turn.actor
    influence = actor.health.influence
    if influence is None or influence.cause.source < 0:
        return
    controller = turn.fight.combatants[influence.cause.source]
    if not controller.present() or controller.health.status.stunned:
        return
    tier = actor.health.status.influence
    actor.driver = controller
    orders = Turn(ORDERS, turn.fight, actor, turn.standards if tier >= 3 else 0, turn.moves)
    orders.peaceful = tier < 4
    turn.standards -= orders.standards
    turn.moves = 0
    turn.acted = True
    turn.fight.tell("obeys", actor, target=controller)
    orders.play()
    actor.driver = None


def finish_turn(fight: Fight, actor: Combatant) -> None:
    actor.owes_standard = False
    actor.travelled = 0.0
    if actor.present():
        come_down(fight, actor)
        recover(fight, actor)
        for rule in actor.kit.turn_ends:
            rule.turn_ends(fight, actor)
        if actor.health.status.held:
            cling_to_life(fight, actor)
    actor.pressure = 0
    _end_marks(fight, actor, TURN_END)
    if actor.health.down:
        actor.turns_down += 1
        actor.beaten = actor.turns_down >= actor.kit.grit


def _end_marks(fight: Fight, source: Combatant | None, moment: int) -> None:
    for holder in fight.combatants:
        at = len(holder.marks)
        while at > 0:
            at -= 1
            mark = holder.marks[at]
            if source is not None and mark.source != source.index:
                continue
            if mark.until == moment:
                holder.marks.pop(at)
                mark.rule.mark_ends(fight, holder, mark)
                at = min(at, len(holder.marks))
            elif mark.until == NEXT_TURN_END and moment == TURN_START:
                holder.marks[at] = Mark(mark.rule, mark.source, TURN_END, mark.first, mark.second)
