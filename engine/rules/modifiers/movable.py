"""Movable: shifting a power's zone as a move action (L2720)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import NOBODY, Kind
from engine.combat.decisions import MOVE, Choice, Option
from engine.combat.field import Spot
from engine.combat.forms import Form, Power
from engine.combat.hooks import Rule
from engine.combat.marks import sweep
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import can_reach, range_penalty
from engine.combat.turn import Turn
from engine.rules.actions.attacks import roll_call
from engine.rules.modifiers.aiming import Handle

EMPLACED: Final = ("Create", "Environment", "Illusion")  # effects that put something on the field
MOST_MOVED: Final = 3  # of a power's zones, the newest are offered


@final
class Movable(Rule):
    id: ClassVar[str] = "extra.movable"
    name: ClassVar[str] = "Movable"
    summary: ClassVar[str] = "As a move action, shift the power's zone or creation anywhere within range."
    ruling: ClassVar[str] = (
        "You centre it on someone within range and not behind total cover. It keeps its shape and facing, "
        "and does nothing to those that it passes over. An aura can be moved only to a willing bearer."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Ranged, Burst Area [Smaller], Zone, Movable)",)
    cost: ClassVar[int] = 8

    def objection(self, form: Form) -> str:
        if form.ranks("extra.zone") or form.effect.name in EMPLACED:
            return ""
        return "Movable needs Zone, or an effect that puts something on the field"

    def attach(self, power: Power, character: Character) -> None:
        Moving().give(power, character)


def _shift(zone: Mark, spot: Spot) -> None:
    start = zone.spot
    toward = zone.toward
    if start is not None and toward is not None:
        zone.toward = Spot(
            toward.x + spot.x - start.x, toward.y + spot.y - start.y, toward.z + spot.z - start.z
        )
    zone.spot = spot


@final
class Undone(Prospect):
    """Counts what a zone would have done, had it stayed, against moving it."""

    def __init__(self, prospect: Prospect) -> None:
        self.prospect = prospect

    def strikes(self, strike: Strike, times: float) -> None:
        self.prospect.strikes(strike, -times)

    def imposes(self, who: Combatant, kind: Kind, rounds: float, times: float) -> None:
        self.prospect.imposes(who, kind, rounds, -times)

    def shifts(self, who: Combatant, stat: int, points: float, rounds: float) -> None:
        self.prospect.shifts(who, stat, -points, rounds)

    def hinders(self, who: Combatant, turns: float) -> None:
        self.prospect.hinders(who, -turns)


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
        assert form is not None and zone.spot is not None
        if not form.ranks(Movable.id) or zone.spot.distance(who.spot) < 1.0 or who.index == actor.forbidden():
            return False
        if zone.follows != NOBODY and who.side != actor.side:
            return False
        if range_penalty(turn.fight, actor, form, actor.spot, who.spot) != 0:
            return False
        return can_reach(turn.fight, actor, form, actor.spot, who.spot)

    def perform(self, turn: Turn, option: Option) -> None:
        zone = option.mark
        who = option.target
        assert zone is not None and who is not None
        if zone in turn.fight.zones:
            turn.fight.tell("shifts zone", turn.actor, self.title, target=who)
            _shift(zone, who.spot)
            if zone.follows != NOBODY:
                zone.follows = who.index
            sweep(turn.fight, zone)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        zone = option.mark
        assert zone is not None and option.target is not None
        _foresee_all(choice.fight, zone, Undone(prospect))
        spot, toward = zone.spot, zone.toward
        _shift(zone, option.target.spot)
        _foresee_all(choice.fight, zone, prospect)
        zone.spot, zone.toward = spot, toward

    def label(self, option: Option) -> str:
        return f"Shift {self.title}{option.text} onto {roll_call(option.affected())}"

    def note(self, choice: Choice, option: Option) -> str:
        zone = option.mark
        assert zone is not None and option.target is not None
        spot, toward = zone.spot, zone.toward
        _shift(zone, option.target.spot)
        inside = [
            who for who in choice.fight.combatants if who.present() and zone.rule.zone_covers(zone, who.spot)
        ]
        zone.spot, zone.toward = spot, toward
        return f"it would cover {roll_call(inside)}" if inside else ""
