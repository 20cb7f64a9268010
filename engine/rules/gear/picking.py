"""The Pick Up maneuver, which also passes things to allies (L920, L1269)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import Choice, Option
from engine.combat.movement import approach, arm_length, may_go, move, stride
from engine.combat.prospect import Prospect
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.turn import Turn
from engine.core.traits import STRENGTH
from engine.rules.gear.bodies import all_with, fitted, gear_of, owner_of
from engine.rules.gear.devices import (
    Device,
    can_disarm,
    foresee_use,
    pay_for_loss,
    user_of,
)
from engine.rules.gear.fittings import Immovable
from engine.rules.gear.handling import (
    KEPT_FOR,
    PASS,
    allies_in_reach,
    passed_to,
    receiver_of,
    take,
    walled_off,
)
from engine.rules.gear.options import Seizable
from engine.rules.maneuvers.carrying import Drag
from engine.rules.maneuvers.contests import is_loose
from engine.rules.maneuvers.loads import LIGHT, weight
from engine.rules.maneuvers.maneuvering import (
    Maneuver,
    Maneuvering,
    can_maneuver,
    in_arms_reach,
)
from engine.rules.objects.things import intact

FETCH: Final = "fetch"


@final
class PickUp(Maneuver):
    id: ClassVar[str] = "maneuver.pick-up"
    name: ClassVar[str] = "Pick Up"
    summary: ClassVar[str] = "Take up something in reach, or pass it to an ally. A device serves its holder."
    ruling: ClassVar[str] = (
        "It also takes a Take Away device from an enemy who is Down. One that belongs to an ally in reach is "
        "handed back, and a Disarm device of your own can be lent. An ordinary object must be a light load, "
        "and is then carried as with Drag."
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
        devices = all_with(fight, Device.id)
        for thing in fight.sides[NEUTRAL]:
            if thing not in devices and is_loose(thing) and in_arms_reach(turn, thing):
                if _can_heft(fight, actor, thing):
                    option = self.option("pick up", None, thing.index)
                    option.text = thing.name
                    self.add(turn, option, options)
                    allies = [ally for ally in allies_in_reach(fight, actor) if _can_heft(fight, ally, thing)]
                    self._offer_passes(turn, thing, allies, options)
        for body in devices:
            if user_of(fight, body) is actor and intact(body) and can_disarm(fight, body):
                self._offer_passes(turn, body, allies_in_reach(fight, actor), options)
            elif self._can_take(fight, actor, body):
                spot = (user_of(fight, body) or body).spot
                option = self.option("pick up", None, body.index)
                option.text = body.name
                if actor.spot.distance(spot) > actor.health.close_reach or walled_off(fight, actor, spot):
                    option.verb = FETCH
                    option.spot = approach(
                        fight, actor, actor.spot, spot, arm_length(actor), stride(fight, actor)
                    )
                    if option.spot.distance(actor.spot) < 1.0 or not may_go(fight, actor, option.spot):
                        continue
                self.add(turn, option, options)
                if option.spot is None and receiver_of(fight, actor, body) is actor:
                    self._offer_passes(turn, body, allies_in_reach(fight, actor), options)

    def _offer_passes(
        self, turn: Turn, thing: Combatant, allies: list[Combatant], options: list[Option]
    ) -> None:
        for ally in allies:
            option = self.option("pick up", None, thing.index)
            option.tag = f"{PASS} {ally.index} {thing.index}"
            option.text = thing.name
            option.manner = ally.name
            self.add(turn, option, options)

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        fight = action.fight
        body = fight.combatants[option.amount]
        if option.spot is not None:
            move(fight, action.actor, fight.field.inside(option.spot))
            return
        actor = action.actor
        ally = passed_to(fight, option)
        if body.mark_of(Device.id) is None:
            for drag in (ally or actor).kit.find(Drag)[:1]:
                drag.take_up(fight, ally or actor, body, True)
            return
        owner = owner_of(fight, body)
        if user_of(fight, body) is owner and owner.side != actor.side:
            pay_for_loss(fight, body, False)
        take(fight, actor, body, ally)

    def expects(
        self, fight: Fight, actor: Combatant, option: Option, prospect: Prospect, times: float
    ) -> None:
        body = fight.combatants[option.amount]
        if body.mark_of(Device.id) is None:
            return
        ally = passed_to(fight, option)
        if user_of(fight, body) is actor and ally is not owner_of(fight, body):
            return  # agents return what they have borrowed, and lend nothing
        if user_of(fight, body) is actor:
            foresee_use(fight, [body], actor, -times * KEPT_FOR, prospect)
        rounds = KEPT_FOR
        if option.spot is not None:
            # It is worth only what is left of the fight, once it has been there and back.
            trip = actor.spot.distance((user_of(fight, body) or body).spot) / max(1.0, actor.health.speed)
            rounds -= 0.5 + trip
            prospect.moves(actor, option.spot, times)
        if rounds > 0.0:
            foresee_use(fight, [body], ally or receiver_of(fight, actor, body), times * rounds, prospect)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        if isinstance(choice, Turn):
            self.weigh(choice, option, prospect)

    def suits(self, character: Character) -> bool:
        return False

    def label(self, option: Option) -> str:
        if option.tag.startswith(PASS):
            return f"Pass {option.text} to {option.manner}"
        return f"{'Go for' if option.verb == FETCH else 'Pick up'} {option.text}"


def _can_heft(fight: Fight, who: Combatant, thing: Combatant) -> bool:
    drags = who.kit.find(Drag)
    return any(
        drag.would_change(who, thing) and drag.load(fight, who, weight(thing)) <= LIGHT for drag in drags
    )
