"""Movable: shifting a power's zone as a move action (L2720)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import NOBODY
from engine.combat.decisions import MOVE, Choice, Option
from engine.combat.field import BESIDE, Spot
from engine.combat.forms import Form, Power
from engine.combat.hooks import Rule
from engine.combat.marks import sweep
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.targeting import can_reach, range_penalty
from engine.combat.terrain import barriers
from engine.combat.turn import Turn
from engine.rules.actions.attacks import roll_call
from engine.rules.maneuvers.crossings import Undone
from engine.rules.modifiers.aiming import Handle, name_of

CREATE: Final = "Create"
EMPLACED: Final = (CREATE, "Environment", "Illusion")  # effects that put something on the field
UNHINDERED: Final = ("Environment", "Illusion")  # which walls do not bound
MOST_MOVED: Final = 3  # of a power's zones, the newest are offered


@final
class Movable(Rule):
    id: ClassVar[str] = "extra.movable"
    name: ClassVar[str] = "Movable"
    summary: ClassVar[str] = "As a move action, shift the power's zone or creation anywhere within range."
    ruling: ClassVar[str] = (
        "You centre it on someone within range, or put a wall just before them. It keeps its facing, and "
        "does nothing to those that it passes over. A Zone or a creation goes straight, and stops where its "
        "middle meets a wall, unless it is Phasing. An aura can be moved only to a willing bearer."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Ranged, Burst Area [Smaller], Zone, Movable)",
        "Create (Ranged, Augmented, Movable)",
    )
    cost: ClassVar[int] = 8

    def objection(self, form: Form) -> str:
        if form.ranks("extra.zone") or form.effect.name in EMPLACED:
            return ""
        return "Movable needs Zone, or an effect that puts something on the field"

    def attach(self, power: Power, character: Character) -> None:
        Moving().give(power, character)


def _plus(spot: Spot, start: Spot, end: Spot) -> Spot:
    return Spot(spot.x + end.x - start.x, spot.y + end.y - start.y, spot.z + end.z - start.z)


def _middle(zone: Mark) -> Spot:
    assert zone.spot is not None
    return (
        zone.spot
        if zone.toward is None
        else zone.spot.toward(zone.toward, zone.spot.distance(zone.toward) / 2)
    )


def _goal(fight: Fight, zone: Mark, actor: Combatant, who: Combatant) -> Spot:
    """Where its middle goes: on them or, if it is a wall, just this side of them. Walls may stop it short."""
    goal = who.spot
    if zone.toward is not None:
        goal = goal.toward(actor.spot, min(BESIDE / 2, goal.distance(actor.spot) / 2))
    form = zone.form
    if form is None or form.effect.name in UNHINDERED or zone.follows != NOBODY:
        return goal
    for barrier in barriers(fight, _middle(zone), goal):
        phases = form.ranks("extra.phasing") > 0 and not barrier.blocks_projections
        if barrier.zone is not zone and not phases and not barrier.admits >> actor.side & 1:
            return barrier.spot
    return goal


def _shift(zone: Mark, goal: Spot) -> None:
    assert zone.spot is not None
    middle = _middle(zone)
    zone.spot = goal if zone.toward is None else _plus(zone.spot, middle, goal)
    zone.toward = None if zone.toward is None else _plus(zone.toward, middle, goal)


def _together(fight: Fight, zone: Mark) -> list[Mark]:
    """One use of a power may leave several zones in one place, which move as one."""
    return [
        other
        for other in fight.zones
        if other.source == zone.source
        and name_of(other) == name_of(zone)
        and other.spot is not None
        and _middle(other).distance(_middle(zone)) == 0.0
    ]


def _foresee_all(fight: Fight, zone: Mark, prospect: Prospect) -> None:
    for who in fight.combatants:
        if who.present():
            zone.rule.zone_foresee(fight, zone, who, who.spot, prospect)


@final
class Moving(Handle):
    def offer(self, turn: Turn, options: list[Option]) -> None:
        fight = turn.fight
        actor = turn.actor
        if not fight.zones or turn.peaceful or not turn.can(MOVE, 0):
            return
        zones = [
            zone
            for zone in fight.zones
            if zone.source == actor.index and zone.spot is not None and self.runs(zone.form)
        ]
        zones = [zone for zone in zones if _together(fight, zone)[0] is zone]
        for zone in zones[-MOST_MOVED:]:
            for who in fight.combatants:
                if who.standing() and self._may_go(turn, zone, who):
                    option = Option(self, "shift", who, fight.zones.index(zone))
                    option.action = MOVE
                    option.mark = zone
                    option.text = f" {zones.index(zone) + 1}" if len(zones) > 1 else ""
                    options.append(option)

    def _may_go(self, turn: Turn, zone: Mark, who: Combatant) -> bool:
        form = zone.form
        actor = turn.actor
        assert form is not None
        goal = _goal(turn.fight, zone, actor, who)
        if not form.ranks(Movable.id) or _middle(zone).distance(goal) < 1.0 or who.index == actor.forbidden():
            return False
        if (zone.follows != NOBODY and who.side != actor.side) or (zone.toward is not None and who is actor):
            return False
        if range_penalty(turn.fight, actor, form, actor.spot, goal) != 0:
            return False
        # A wall does not stand in its own way.
        return form.effect.name == CREATE or can_reach(turn.fight, actor, form, actor.spot, goal)

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        who = option.target
        assert option.mark is not None and who is not None
        if option.mark not in fight.zones:
            return
        fight.tell("shifts zone", turn.actor, self.title, target=who)
        for zone in _together(fight, option.mark):
            _shift(zone, _goal(fight, zone, turn.actor, who))
            if zone.follows != NOBODY:
                zone.follows = who.index
            if zone.form is not None and zone.form.effect.name == CREATE:
                # What attacks on a created object are aimed at.
                fight.combatants[zone.first].spot = fight.field.inside(_middle(zone))
            sweep(fight, zone)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        assert option.mark is not None and option.target is not None
        for zone in _together(choice.fight, option.mark):
            _foresee_all(choice.fight, zone, Undone(prospect))
            spot, toward = zone.spot, zone.toward
            _shift(zone, _goal(choice.fight, zone, choice.actor, option.target))
            _foresee_all(choice.fight, zone, prospect)
            zone.spot, zone.toward = spot, toward

    def label(self, option: Option) -> str:
        return f"Shift {self.title}{option.text} to {roll_call(option.affected())}"

    def note(self, choice: Choice, option: Option) -> str:
        zone = option.mark
        assert zone is not None and option.target is not None
        spot, toward = zone.spot, zone.toward
        _shift(zone, _goal(choice.fight, zone, choice.actor, option.target))
        inside = [
            who for who in choice.fight.combatants if who.present() and zone.rule.zone_covers(zone, who.spot)
        ]
        zone.spot, zone.toward = spot, toward
        return f"it would cover {roll_call(inside)}" if inside else ""
