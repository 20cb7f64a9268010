"""The passing of turns. `step` is the unit that play saves and replays."""

from engine.combat.decisions import STANDARD
from engine.combat.deeds import may_react, owe
from engine.combat.ending import stalemate, winner
from engine.combat.initiative import roll_initiative
from engine.combat.lethality import cling_to_life
from engine.combat.marks import keep_up, pass_moment
from engine.combat.modes import EVERY_NEED, NO_NEEDS
from engine.combat.movement import come_down
from engine.combat.objectives import close_round, pursued
from engine.combat.recovery import recover
from engine.combat.repute import MEASURED
from engine.combat.sieges import report_casualties
from engine.combat.state import DRAW, ROUND_END, TURN_END, TURN_START, UNDECIDED, WINNERS, Combatant, Fight
from engine.combat.tells import show_mending
from engine.combat.turn import ORDERS, OWN_TURN, POUNCE, Turn, attack_on


def run(fight: Fight) -> int:
    while fight.winner == UNDECIDED:
        step(fight)
    return fight.winner


def step(fight: Fight) -> None:
    """Rolls initiative, or plays one combatant's turn."""
    if not fight.order:
        for who in fight.combatants.copy():
            for rule in who.kit.fight_starts:
                rule.fight_starts(fight, who)
        fight.order = [who.index for who in roll_initiative(fight)]
        fight.tell(
            "order", None, ", ".join([fight.combatants[at].name for at in fight.order]) if fight.log else ""
        )
        _move_on(fight)
    else:
        actor = fight.combatants[fight.queue.pop()]
        _take_turn(fight, actor)
        hand_on(fight, actor)


def hand_on(fight: Fight, actor: Combatant) -> None:
    """What is left of a step once the actor has spent its actions."""
    if not actor.waiting:
        finish_turn(fight, actor)
    if fight.winner == UNDECIDED:
        fight.winner = winner(fight)
    _move_on(fight)


def _move_on(fight: Fight) -> None:
    if fight.winner == UNDECIDED and not fight.queue:
        next_round(fight)
    if fight.winner != UNDECIDED:
        report_casualties(fight)
        fight.tell("result", None, WINNERS[fight.winner], fight.round)


def next_round(fight: Fight) -> None:
    pass_moment(fight, None, ROUND_END)
    if pursued(fight):
        fight.winner = close_round(fight)
        if fight.winner != UNDECIDED:
            return
    if stalemate(fight):
        fight.winner = DRAW
        fight.tell("stalemate", None)
        for who in fight.combatants:
            for rule in who.kit.rules:
                rule.stalled(fight, who)
        return
    fight.round += 1
    fight.queue = fight.order[::-1]
    fight.tell("round", None, amount=fight.round)


def _take_turn(fight: Fight, actor: Combatant) -> None:
    if actor.present():
        fight.tell("turn", actor)
    resumed = actor.waiting
    if resumed:
        actor.waiting = False
    else:
        begin_turn(fight, actor)
    if actor.present():
        _act(fight, actor, resumed)
    elif actor.maintaining:
        keep_up(Turn(OWN_TURN, fight, actor, 0, 0))


def begin_turn(fight: Fight, actor: Combatant) -> None:
    if actor.standing():
        fight.turns += 1
    if actor.used:
        actor.used = []
    pass_moment(fight, actor, TURN_START)
    if not actor.present():
        return
    for rule in actor.kit.turn_starts:
        rule.turn_starts(fight, actor)
    if fight.zones:
        for zone in fight.zones.copy():
            zone.rule.zone_turn(fight, zone, actor)
    come_down(fight, actor)
    if actor.health.status.vulnerability[EVERY_NEED] >= 3:
        _invite_attacks(fight, actor)


def _invite_attacks(fight: Fight, helpless: Combatant) -> None:
    """Enemies may spend their next standard action on a Helpless target as its turn starts."""
    for foe in fight.foes(helpless):
        if foe.standing() and may_react(foe, STANDARD, NO_NEEDS, helpless):
            fight.reacting += 1
            pounced = attack_on(POUNCE, fight, foe, helpless)
            fight.reacting -= 1
            if pounced:
                owe(fight, foe, STANDARD)


def _act(fight: Fight, actor: Combatant, resumed: bool) -> None:
    status = actor.health.status
    standards = 1 if status.has_standard and not actor.owes_standard else 0
    turn = Turn(OWN_TURN, fight, actor, standards, 1 if status.has_move and not actor.owes_move else 0)
    if not resumed:
        _open(turn)
    if actor.health.status.influence >= 2:
        _obey(turn)
    turn.play()


def _open(turn: Turn) -> None:
    actor = turn.actor
    before = turn.standards + turn.moves
    for rule in actor.kit.turn_opens:
        rule.turn_opens(turn)
    if actor.marks:
        for mark in actor.marks.copy():
            mark.rule.mark_turn_opens(mark, turn)
    if actor.maintaining:
        keep_up(turn)
    # A turn whose actions have been touched can no longer be put off.
    turn.acted = turn.acted or turn.standards + turn.moves != before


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
    actor.repute.facts |= MEASURED
    actor.owes_standard = False
    actor.owes_move = False
    actor.travelled = 0.0
    if actor.marks:
        for mark in actor.marks.copy():
            if actor.present() and mark in actor.marks:
                mark.rule.mark_turn_ends(fight, actor, mark)
    if actor.present():
        come_down(fight, actor)
        if len(actor.kit.menders) > 0:
            show_mending(actor)
        recover(fight, actor)
        for rule in actor.kit.turn_ends:
            rule.turn_ends(fight, actor)
        if actor.health.status.held:
            cling_to_life(fight, actor)
    actor.pressure = 0
    pass_moment(fight, actor, TURN_END)
    if actor.health.down:
        actor.turns_down += 1
        actor.beaten = actor.turns_down >= actor.kit.grit
