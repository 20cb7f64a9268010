"""Moving a device from hand to hand, and the Disarm maneuver (L892)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Choice, Option
from engine.combat.field import Spot
from engine.combat.forms import Form
from engine.combat.movement import displace
from engine.combat.prospect import Prospect
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.terrain import barrier_on, grounded
from engine.combat.turn import Turn
from engine.core.measures import FEET
from engine.core.traits import STRENGTH
from engine.rules.gear.bodies import gear_of, owner_of
from engine.rules.gear.devices import (
    GRIPS,
    MASS,
    bundles,
    can_disarm,
    carried,
    foresee_use,
    hand_to,
)
from engine.rules.maneuvers.carrying import LADEN, Drag
from engine.rules.maneuvers.hurling import away_from, flight_end
from engine.rules.maneuvers.maneuvering import (
    Maneuvering,
    can_maneuver,
    form_in_use,
    in_arms_reach,
)
from engine.rules.maneuvers.manhandling import Manhandling

FLING: Final = "fling"
PASS: Final = "pass"  # begins the tag of an option, and the ally's index comes next
KEPT_FOR: Final = 3.0  # rounds that a device is expected to stay with whoever takes it
LOST_FOR: Final = 2.0  # or to stay out of use, once flung


def _in_hand(fight: Fight, who: Combatant) -> list[list[Combatant]]:
    found = bundles(fight, [body for body in carried(fight, who) if can_disarm(fight, body)])
    return found + [[fight.combatants[who.notes[LADEN]]]] if LADEN in who.notes else found


def _is_load(body: Combatant) -> bool:
    """An ordinary object that is being carried, rather than a device in use."""
    return body.mark_of(Drag.id) is not None


def _put_down(fight: Fight, body: Combatant, spot: Spot) -> None:
    mark = body.mark_of(Drag.id)
    rule = None if mark is None else mark.rule
    if mark is not None and isinstance(rule, Drag):
        rule.release(fight, body, mark)
        displace(fight, body, spot)
    else:
        hand_to(fight, body, None, spot)


def receiver_of(fight: Fight, actor: Combatant, body: Combatant) -> Combatant:
    """An ally in reach is handed its own device back."""
    owner = owner_of(fight, body)
    near = actor.spot.distance(owner.spot) <= actor.health.close_reach
    return owner if near and owner.side == actor.side and owner.standing() else actor


def allies_in_reach(fight: Fight, actor: Combatant) -> list[Combatant]:
    """The allies whom it could pass something to."""
    return [
        ally
        for ally in fight.sides[actor.side]
        if ally is not actor
        and ally.standing()
        and actor.spot.distance(ally.spot) <= actor.health.close_reach
        and not walled_off(fight, actor, ally.spot)
    ]


def passed_to(fight: Fight, option: Option) -> Combatant | None:
    return fight.combatants[int(option.tag.split()[1])] if option.tag.startswith(PASS) else None


def take(fight: Fight, actor: Combatant, body: Combatant, ally: Combatant | None = None) -> None:
    receiver = ally if ally is not None and ally.standing() else receiver_of(fight, actor, body)
    fight.tell("takes hold", receiver, body.name)
    hand_to(fight, body, receiver)


@final
class Disarm(Manhandling):
    id: ClassVar[str] = "maneuver.disarm"
    name: ClassVar[str] = "Disarm"
    summary: ClassVar[str] = (
        "Part a foe from its Removable (Disarm) devices, and keep them, pass them on or fling them away."
    )
    ruling: ClassVar[str] = (
        "A flung device goes past its holder as far as your Strength sends 6 lb, within the field. One that "
        "belongs to an ally in reach is handed back. It also takes an ordinary object from its carrier."
    )
    scenic: ClassVar[bool] = True

    def would_change(self, actor: Combatant, foe: Combatant) -> bool:
        return foe.notes.get(GRIPS, 0) > 0 or LADEN in foe.notes

    def ways_on(self, fight: Fight, actor: Combatant, foe: Combatant, form: Form | None) -> list[Option]:
        options: list[Option] = []
        for bundle in _in_hand(fight, foe) if self.would_change(actor, foe) else []:
            passes = [f"{PASS} {ally.index}" for ally in allies_in_reach(fight, actor)]
            for way in ["keep", FLING] + passes:
                option = self.option(self.key, foe, bundle[0].index)
                option.tag = f"{way} {option.amount}"
                option.text = " and ".join(
                    [body.name if _is_load(body) else gear_of(fight, body).upgrade.title for body in bundle]
                )
                ally = passed_to(fight, option)
                option.manner = "" if ally is None else ally.name
                options.append(option)
        return options

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.fight.sides[NEUTRAL] and turn.standards + turn.moves > 0:
            for foe in turn.foes():
                if self.would_change(turn.actor, foe) and in_arms_reach(turn, foe) and can_maneuver(turn):
                    for option in self.ways_on(turn.fight, turn.actor, foe, form_in_use(turn)):
                        self.add(turn, option, options)

    def _bundle(self, fight: Fight, option: Option) -> list[Combatant]:
        found = _in_hand(fight, option.affected()[0])
        named = [bundle for bundle in found if bundle[0].index == option.amount] or found
        return named[0] if named else []

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        fight = action.fight
        actor = action.actor
        foe = option.affected()[0]
        for body in self._bundle(fight, option):
            if option.tag.startswith(FLING):
                feet = FEET.at(
                    actor.health.measure(STRENGTH) - (body.character.mass if _is_load(body) else MASS)
                )
                spot = grounded(fight, flight_end(fight, foe.spot, away_from(actor.spot, foe.spot), feet))
                fight.tell("flung", body, amount=max(1, round(foe.spot.distance(spot))))
                _put_down(fight, body, spot)
            elif _is_load(body):
                taker = passed_to(fight, option) or actor
                _put_down(fight, body, grounded(fight, taker.spot))
                for drag in taker.kit.find(Drag)[:1]:
                    if drag.can_lift(fight, taker, body):
                        drag.take_up(fight, taker, body, True)
            else:
                take(fight, actor, body, passed_to(fight, option))

    def would_befall(self, who: Combatant) -> bool:
        return self.would_change(who, who)

    def befall(self, fight: Fight, who: Combatant, rank: int, points: int, origin: Spot | None) -> None:
        for bundle in _in_hand(fight, who)[:1]:
            for body in bundle:
                fight.tell("drops", who, body.name)
                _put_down(fight, body, grounded(fight, who.spot))

    def expects(
        self, fight: Fight, actor: Combatant, option: Option, prospect: Prospect, times: float
    ) -> None:
        foe = option.affected()[0]
        bundle = [body for body in self._bundle(fight, option) if not _is_load(body)]
        flung = option.tag.startswith(FLING)
        if foe.standing():
            foresee_use(fight, bundle, foe, -times * (LOST_FOR if flung else KEPT_FOR), prospect)
        if not flung:
            foresee_use(fight, bundle, passed_to(fight, option) or actor, times * KEPT_FOR, prospect)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        if isinstance(choice, Turn):
            self.weigh(choice, option, prospect)

    def suits(self, character: Character) -> bool:
        return False

    def swing(self, fight: Fight, owner: Combatant) -> int:
        return 0

    def label(self, option: Option) -> str:
        then = f"fling away {option.text}" if option.tag.startswith(FLING) else f"take {option.text}"
        if option.tag.startswith(PASS):
            then = f"pass {option.text} to {option.manner}"
        return f"Disarm {option.affected()[0].name}" + (f", and {then}" if option.text else "")


def walled_off(fight: Fight, actor: Combatant, spot: Spot) -> bool:
    return len(fight.zones) > 0 and barrier_on(fight, actor.spot, spot) is not None
