"""The maneuvers that move a device from hand to hand: Disarm and Pick Up (L892, L920)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Choice, Option
from engine.combat.field import Spot
from engine.combat.forms import Form
from engine.combat.movement import approach, arm_length, may_go, move, stride
from engine.combat.prospect import Prospect
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.terrain import barrier_on, grounded
from engine.combat.turn import Turn
from engine.core.measures import FEET
from engine.core.traits import STRENGTH
from engine.rules.gear.bodies import all_with, fitted, gear_of, owner_of
from engine.rules.gear.devices import (
    GRIPS,
    MASS,
    Device,
    bundles,
    can_disarm,
    carried,
    foresee_use,
    hand_to,
    pay_for_loss,
    user_of,
)
from engine.rules.gear.fittings import Immovable
from engine.rules.gear.options import Seizable
from engine.rules.maneuvers.hurling import away_from, flight_end
from engine.rules.maneuvers.maneuvering import (
    Maneuver,
    Maneuvering,
    can_maneuver,
    form_in_use,
    in_arms_reach,
)
from engine.rules.maneuvers.manhandling import Manhandling
from engine.rules.objects.things import intact

FLING: Final = "fling"
FETCH: Final = "fetch"
KEPT_FOR: Final = 3.0  # rounds that a device is expected to stay with whoever takes it
LOST_FOR: Final = 2.0  # or to stay out of use, once flung


def _in_hand(fight: Fight, who: Combatant) -> list[list[Combatant]]:
    return bundles(fight, [body for body in carried(fight, who) if can_disarm(fight, body)])


def _receiver(fight: Fight, actor: Combatant, body: Combatant) -> Combatant:
    """An ally in reach is handed its own device back."""
    owner = owner_of(fight, body)
    near = actor.spot.distance(owner.spot) <= actor.health.close_reach
    return owner if near and owner.side == actor.side and owner.standing() else actor


def _take(fight: Fight, actor: Combatant, body: Combatant) -> None:
    receiver = _receiver(fight, actor, body)
    fight.tell("takes hold", receiver, body.name)
    hand_to(fight, body, receiver)


@final
class Disarm(Manhandling):
    id: ClassVar[str] = "maneuver.disarm"
    name: ClassVar[str] = "Disarm"
    summary: ClassVar[str] = (
        "Part a foe from its Removable (Disarm) devices, and keep them or fling them away."
    )
    ruling: ClassVar[str] = (
        "A flung device goes past its holder as far as your Strength sends 6 lb, within the field. One that "
        "belongs to an ally in reach is handed back."
    )
    scenic: ClassVar[bool] = True

    def would_change(self, actor: Combatant, foe: Combatant) -> bool:
        return foe.notes.get(GRIPS, 0) > 0

    def ways_on(self, fight: Fight, actor: Combatant, foe: Combatant, form: Form | None) -> list[Option]:
        options: list[Option] = []
        for bundle in _in_hand(fight, foe) if self.would_change(actor, foe) else []:
            for way in ("keep", FLING):
                option = self.option(self.key, foe, bundle[0].index)
                option.tag = f"{way} {option.amount}"
                option.text = " and ".join([gear_of(fight, body).upgrade.title for body in bundle])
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
                feet = FEET.at(actor.health.measure(STRENGTH) - MASS)
                spot = grounded(fight, flight_end(fight, foe.spot, away_from(actor.spot, foe.spot), feet))
                fight.tell("flung", body, amount=max(1, round(foe.spot.distance(spot))))
                hand_to(fight, body, None, spot)
            else:
                _take(fight, actor, body)

    def would_befall(self, who: Combatant) -> bool:
        return self.would_change(who, who)

    def befall(self, fight: Fight, who: Combatant, rank: int, points: int, origin: Spot | None) -> None:
        for bundle in _in_hand(fight, who)[:1]:
            for body in bundle:
                fight.tell("drops", who, body.name)
                hand_to(fight, body, None, grounded(fight, who.spot))

    def expects(
        self, fight: Fight, actor: Combatant, option: Option, prospect: Prospect, times: float
    ) -> None:
        foe = option.affected()[0]
        bundle = self._bundle(fight, option)
        flung = option.tag.startswith(FLING)
        if foe.standing():
            foresee_use(fight, bundle, foe, -times * (LOST_FOR if flung else KEPT_FOR), prospect)
        if not flung:
            foresee_use(fight, bundle, actor, times * KEPT_FOR, prospect)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        if isinstance(choice, Turn):
            self.weigh(choice, option, prospect)

    def suits(self, character: Character) -> bool:
        return False

    def swing(self, fight: Fight, owner: Combatant) -> int:
        return 0

    def label(self, option: Option) -> str:
        then = f"fling away {option.text}" if option.tag.startswith(FLING) else f"take {option.text}"
        return f"Disarm {option.affected()[0].name}" + (f", and {then}" if option.text else "")


@final
class PickUp(Maneuver):
    id: ClassVar[str] = "maneuver.pick-up"
    name: ClassVar[str] = "Pick Up"
    summary: ClassVar[str] = "Take a device that lies within reach. Its traits are yours while you hold it."
    ruling: ClassVar[str] = (
        "It also takes a Take Away device from an enemy who is Down. One that belongs to an ally in reach is "
        "handed back. Ordinary objects are moved with Launch and Drag instead."
    )
    scenic: ClassVar[bool] = True

    def _can_take(self, fight: Fight, actor: Combatant, body: Combatant) -> bool:
        gear = gear_of(fight, body)
        owner = owner_of(fight, body)
        user = user_of(fight, body)
        anchors = fitted(fight, gear, Immovable.id)
        if anchors and actor is not owner and actor.health.measure(STRENGTH) < owner.base.pl + 5 * anchors:
            return False
        if user is None or not intact(body):
            return intact(body)
        yielding = user.health.down and user.out != "fled" and user.side != actor.side
        return yielding and gear.seizable and fight.plays(Seizable.id)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        fight = turn.fight
        actor = turn.actor
        if not fight.sides[NEUTRAL] or turn.peaceful or not can_maneuver(turn):
            return
        for body in all_with(fight, Device.id):
            if self._can_take(fight, actor, body):
                spot = (user_of(fight, body) or body).spot
                option = self.option("pick up", None, body.index)
                option.text = body.name
                if actor.spot.distance(spot) > actor.health.close_reach or _walled_off(fight, actor, spot):
                    option.verb = FETCH
                    option.spot = approach(
                        fight, actor, actor.spot, spot, arm_length(actor), stride(fight, actor)
                    )
                    if option.spot.distance(actor.spot) < 1.0 or not may_go(fight, actor, option.spot):
                        continue
                self.add(turn, option, options)

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        fight = action.fight
        body = fight.combatants[option.amount]
        if option.spot is not None:
            move(fight, action.actor, fight.field.inside(option.spot))
            return
        if user_of(fight, body) is owner_of(fight, body):
            pay_for_loss(fight, body, False)
        _take(fight, action.actor, body)

    def expects(
        self, fight: Fight, actor: Combatant, option: Option, prospect: Prospect, times: float
    ) -> None:
        body = fight.combatants[option.amount]
        rounds = KEPT_FOR
        if option.spot is not None:
            # It is worth only what is left of the fight, once it has been there and back.
            trip = actor.spot.distance((user_of(fight, body) or body).spot) / max(1.0, actor.health.speed)
            rounds -= 0.5 + trip
            prospect.moves(actor, option.spot, times)
        if rounds > 0.0:
            foresee_use(fight, [body], _receiver(fight, actor, body), times * rounds, prospect)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        if isinstance(choice, Turn):
            self.weigh(choice, option, prospect)

    def suits(self, character: Character) -> bool:
        return False

    def label(self, option: Option) -> str:
        return f"{'Go for' if option.verb == FETCH else 'Pick up'} {option.text}"


def _walled_off(fight: Fight, actor: Combatant, spot: Spot) -> bool:
    return len(fight.zones) > 0 and barrier_on(fight, actor.spot, spot) is not None
