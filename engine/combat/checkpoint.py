"""Putting a fight back as it was, after looking ahead. Options and marks stay the same objects."""

from typing import final

from engine.combat.decisions import Option
from engine.combat.state import Combatant, Fight, Mark, Purse, Seat
from engine.combat.turn import Turn


def _copy_mark(source: Mark, to: Mark) -> Mark:
    to.rule = source.rule
    to.source = source.source
    to.until = source.until
    to.first = source.first
    to.second = source.second
    to.numbers = None if source.numbers is None else source.numbers.copy()
    to.text = source.text
    to.rounds = source.rounds
    to.duration = source.duration
    to.upkeep = source.upkeep
    to.form = source.form
    to.traits = None if source.traits is None else source.traits.copy()
    to.spot = source.spot
    to.toward = source.toward
    to.size = source.size
    to.follows = source.follows
    to.ignored_by = source.ignored_by
    return to


def _copy_combatant(source: Combatant, to: Combatant) -> Combatant:
    to.base = source.base
    to.character = source.character
    to.rank = source.rank
    to.spot = source.spot
    to.stance = source.stance
    to.more_stances = source.more_stances
    to.slots = source.slots
    to.health = source.health
    to.kit = source.kit
    to.marks = source.marks.copy()
    to.out = source.out
    to.beaten = source.beaten
    to.turns_down = source.turns_down
    to.driver = source.driver
    to.notes = source.notes.copy()
    to.used = source.used.copy()
    to.attentive = source.attentive
    to.maintaining = source.maintaining
    to.owes_standard = source.owes_standard
    to.owes_move = source.owes_move
    to.travelled = source.travelled
    to.waiting = source.waiting
    to.pressure = source.pressure
    to.pressed_by = source.pressed_by
    to.faltered = source.faltered
    to.death_checks = source.death_checks
    to.death_failures = source.death_failures
    to.quarry = source.quarry
    to.assailant = source.assailant
    to.repute.facts = source.repute.facts
    to.repute.traits = source.repute.traits
    _copy_seat(source.seat, to.seat)
    return to


def _copy_seat(source: Seat, to: Seat) -> None:
    to.surged_in = source.surged_in
    to.strained_in = source.strained_in
    to.faced_lethal = source.faced_lethal
    to.used_lethal = source.used_lethal
    to.purse.points = source.purse.points
    to.purse.reserve = source.purse.reserve
    to.purse.owed = source.purse.owed
    to.purse.spent = source.purse.spent


def _copy_fight(source: Fight, to: Fight) -> Fight:
    to.combatants = source.combatants
    to.sides = source.sides.copy()
    to.zones = source.zones.copy()
    to.notes = source.notes.copy()
    to.secretive = source.secretive
    to.reacting = source.reacting
    to.table = source.table
    to.log = source.log
    to.order = source.order.copy()
    to.queue = source.queue.copy()
    to.round = source.round
    to.turns = source.turns
    to.winner = source.winner
    return to


def copy_of(turn: Turn) -> Turn:
    """Of a combatant's own turn, between two of its actions."""
    other = Turn(turn.kind, turn.fight, turn.actor, turn.standards, turn.moves)
    other.acted = turn.acted
    other.spent = turn.spent
    other.taken = turn.taken
    return other


def copy_of_option(option: Option) -> Option:
    """One that can be taken without leaving its receipt on the original."""
    other = option.spread([])
    other.targets = option.targets
    other.handicap = option.handicap
    other.in_range = option.in_range
    other.manner = option.manner
    other.ease = option.ease
    other.plan = option.plan
    other.seer = option.seer
    other.spot = option.spot
    other.landing = option.landing
    other.mark = option.mark
    other.trade = option.trade
    other.price = option.price
    other.spare = option.spare
    other.active = option.active
    other.effort = option.effort
    return other


def _double(who: Combatant) -> Combatant:
    seat = Seat(Purse(0), False, False)
    return _copy_combatant(who, Combatant(who.index, who.name, who.base, who.side, seat, who.spot))


@final
class Checkpoint:
    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.was = _copy_fight(
            fight, Fight(fight.field, fight.lethality, fight.table, fight.workshop, fight.off)
        )
        self.doubles = [_double(who) for who in fight.combatants]
        self.marks = fight.zones + [mark for who in fight.combatants for mark in who.marks]
        self.old_marks = [_copy_mark(mark, Mark(mark.rule, 0, 0)) for mark in self.marks]

    def restore(self) -> None:
        _copy_fight(self.was, self.fight)
        for double in self.doubles:
            _copy_combatant(double, self.fight.combatants[double.index])
        for at in range(len(self.marks)):
            _copy_mark(self.old_marks[at], self.marks[at])
