"""Companions who are there only while their limits are met: a summons, a mecha (L3747-3749)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Choice, Option
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.movement import shake_marks
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.combat.terrain import barrier_on
from engine.combat.turn import Turn
from engine.rules.companions.arrays import arrays_of, follow_suit
from engine.rules.companions.bodies import hand_over
from engine.rules.companions.ties import (
    ACTIONS,
    ARRAYS,
    AWAY,
    BODY,
    IN_RESERVE,
    PLACE,
    companion_at,
    mates,
    present_mates,
    tied,
)
from engine.rules.containers.upgrades import Limit

KEEPER: Final = "called by"  # a note: the index of the companion who answers for its limits
RIDES: Final = "rides in"  # likewise, of the vehicle that it pilots
STEP_ASIDE: Final = 4.0  # feet


def rating_for(limit: int) -> int:
    """Each further 10 points of Power Rating take twice as much limit value as the last."""
    rating, step = 0, 1
    while limit >= 10 * step:
        limit -= 10 * step
        rating += 10
        step *= 2
    return -(rating + limit // step)


@final
class Presence(Limit):
    """The last limit of an upgrade that holds nothing but a companion, whose place is its rank less 1."""

    id: ClassVar[str] = "companion-modifier.limits"
    name: ClassVar[str] = "Limits"
    summary: ClassVar[str] = "The companion is there only while its limits are met, for a lower Power Rating."
    ruling: ClassVar[str] = (
        "The first Major companion with no limits meets them and pays for them, as for an upgrade worth the "
        "companion's share of the PP budget. It arrives beside them and acts on its own initiative. With "
        "Removable (Vehicle) they ride inside it, out of harm's way and unable to act on others, until it is "
        "Down."
    )
    max_ranks: ClassVar[int] = 0

    def describe(self) -> str:
        return ""

    def companion(self, fight: Fight, owner: Combatant) -> Combatant:
        return companion_at(fight, owner, self.ranks - 1)

    def fight_starts(self, fight: Fight, owner: Combatant) -> None:
        self.switched(fight, owner, self.upgrade.on(owner))

    def switched(self, fight: Fight, owner: Combatant, on: bool) -> None:
        who = self.companion(fight, owner)
        if on and who.out == AWAY:
            self._arrive(fight, owner, who)
        elif not on and who.out in ("", IN_RESERVE):
            for mate in mates(fight, who, BODY):
                if who.present() and mate.out == IN_RESERVE and tied(who, mate, ACTIONS):
                    hand_over(fight, who, mate)
            who.out = AWAY
            fight.tell("departs", who)
            shake_marks(fight, who)

    def _arrive(self, fight: Fight, owner: Combatant, who: Combatant) -> None:
        bodies = present_mates(fight, who, BODY)
        who.out = IN_RESERVE if any(tied(who, mate, ACTIONS) for mate in bodies) else ""
        if bodies:
            who.spot = bodies[0].spot
        elif owner.notes.get(RIDES, -1) == who.index:
            who.spot = owner.spot
        elif fight.round > 0:
            beside = fight.field.inside(Spot(owner.spot.x, owner.spot.y + STEP_ASIDE, owner.spot.z))
            who.spot = beside if barrier_on(fight, owner.spot, beside) is None else owner.spot
        if who.present():
            for mate in present_mates(fight, who, ARRAYS)[:1]:
                for array in arrays_of(mate):
                    follow_suit(fight, mate, who, array)
            fight.tell("arrives", who, target=owner)
            shake_marks(fight, who)

    def weigh(self, choice: Choice, prospect: Prospect, times: float) -> None:
        who = self.companion(choice.fight, choice.actor)
        if who.out in ("", AWAY) and not who.health.down:
            if times > 0.0:
                prospect.reinforces(choice.actor, who.character, FOR_THE_SCENE)
            else:
                prospect.removes(who, -times)


@final
class Called(Rule):
    """Holds a companion to the limits on whom it works against."""

    def describe(self) -> str:
        return ""

    def _admitted(self, fight: Fight, who: Combatant, other: Combatant) -> bool:
        if KEEPER not in who.notes or other.side == who.side:
            return True
        keeper = fight.combatants[who.notes[KEEPER]]
        for presence in keeper.kit.find(Presence):
            if presence.ranks - 1 == who.notes[PLACE]:
                return all(limit.admits(fight, keeper, other) for limit in presence.upgrade.limits)
        return True

    def forbids(self, turn: Turn, option: Option) -> bool:
        target = option.target
        return (
            target is not None and option.spot is None and not self._admitted(turn.fight, turn.actor, target)
        )

    def attacking(self, strike: Strike) -> None:
        if not self._admitted(strike.fight, strike.attacker, strike.target):
            strike.untouchable = True

    def acted(self, deed: Deed) -> None:
        if deed.option.attack is not None and KEEPER in deed.actor.notes:
            keeper = deed.fight.combatants[deed.actor.notes[KEEPER]]
            for presence in keeper.kit.find(Presence):
                if presence.ranks - 1 == deed.actor.notes[PLACE]:
                    for limit in presence.upgrade.limits:
                        limit.drawn_on(Deed(deed.fight, keeper, deed.option))

    def moved(self, fight: Fight, owner: Combatant) -> None:
        if KEEPER in owner.notes:
            pilot = fight.combatants[owner.notes[KEEPER]]
            if pilot.notes.get(RIDES, -1) == owner.index and pilot.present() and not owner.health.down:
                if owner.out in ("", "fled"):
                    pilot.spot, pilot.out = owner.spot, owner.out
                    shake_marks(fight, pilot)


def riding(fight: Fight, who: Combatant) -> bool:
    return RIDES in who.notes and fight.combatants[who.notes[RIDES]].standing()


@final
class Pilot(Rule):
    """A vehicle is Total Cover for those inside (L1387)."""

    def describe(self) -> str:
        return ""

    def forbids(self, turn: Turn, option: Option) -> bool:
        actor = turn.actor
        if not riding(turn.fight, actor):
            return False
        if option.spot is not None or (option.rule is not None and option.rule.group == "maneuver"):
            return True
        return any(who is not actor and who.index != actor.notes[RIDES] for who in option.affected())

    def defending(self, strike: Strike) -> None:
        if riding(strike.fight, strike.target):
            strike.untouchable = True

    def witness(self, owner: Combatant, deed: Deed) -> None:
        if deed.actor.side != owner.side and riding(deed.fight, owner):
            deed.spare(owner)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if riding(fight, owner):
            owner.spot = fight.combatants[owner.notes[RIDES]].spot
