"""The advantages that give maneuvers, or improve them."""

from typing import ClassVar, Final, final

from engine.combat.conditions import BRUISED, PRONE, Cause
from engine.combat.decisions import FREE, Choice, Option
from engine.combat.deeds import NO_REACTION, may_react
from engine.combat.modes import CONTACT, FULL_MOVEMENT
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import NEUTRAL
from engine.combat.strike import Strike
from engine.core.ranks import rank_against
from engine.rules.maneuvers.contests import is_spare, within_arms_reach
from engine.rules.maneuvers.forcing import WEAR_TRADED, choices_on, impose, trade_wear
from engine.rules.maneuvers.maneuvering import FAST_GRAB
from engine.rules.traits.advantages import Advantage

FAR_BELOW: Final = 2  # character ranks
WIDE_MISS: Final = 3  # degrees


@final
class DefensiveManhandle(Advantage):
    id: ClassVar[str] = "advantage.defensive-manhandle"
    name: ClassVar[str] = "Defensive Manhandle"
    summary: ClassVar[str] = (
        "While you Defend yourself, once a round a foe who misses you suffers a maneuver with no check."
    )
    ruling: ClassVar[str] = (
        "The foe must be in your reach. There is no limit on foes two ranks below you, and a miss by three "
        "degrees allows an advanced maneuver."
    )

    def weathered(self, strike: Strike) -> None:
        fight = strike.fight
        owner = strike.target
        foe = strike.attacker
        roll = strike.roll
        if roll is None or strike.degrees > 0 or strike.pending or fight.reacting or foe.side == owner.side:
            return
        if owner.mark_of("action.defend", owner.index) is None or not within_arms_reach(fight, owner, foe):
            return
        free = rank_against(owner.rank, foe.rank) - rank_against(foe.rank, owner.rank) >= FAR_BELOW
        if (self.key in owner.used and not free) or not may_react(
            owner, FREE, FULL_MOVEMENT, foe, strike.deed
        ):
            return
        fight.reacting += 1
        if impose(fight, owner, foe, roll.check.degrees(roll.natural) <= -WIDE_MISS) and not free:
            owner.used.append(self.key)
        fight.reacting -= 1


@final
class DefensiveRoll(Advantage):
    id: ClassVar[str] = "advantage.defensive-roll"
    name: ClassVar[str] = "Defensive Roll"
    summary: ClassVar[str] = (
        "When a Contact attack would Bruise you, take two tier 0 conditions fewer and suffer a maneuver."
    )
    ruling: ClassVar[str] = "An attacker who is out of reach can only Trip or Launch you."

    def resisted(self, strike: Strike) -> None:
        owner = strike.target
        foe = strike.attacker
        wear = min(WEAR_TRADED, strike.chosen_wear(strike.degrees, True))
        if not strike.bruises or strike.attack.delivery is not CONTACT or wear == 0 or foe.side == NEUTRAL:
            return
        if is_spare(self, owner):
            return
        choice = Choice("roll with it", strike.fight, owner, [NO_REACTION, Option(self, "roll", None, wear)])
        choice.strike = strike
        if choice.ask() is not NO_REACTION:
            strike.wear_spared += wear
            impose(strike.fight, foe, owner)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        assert choice.strike is not None
        owner = choice.actor
        prospect.imposes(owner, BRUISED, FOR_THE_SCENE, -float(option.amount * choice.strike.wear_factor()))
        if choices_on(choice.fight, choice.strike.attacker, owner):
            prospect.imposes(owner, PRONE, 1.0, 1.0)

    def label(self, option: Option) -> str:
        return "Roll with the blow"


@final
class DisruptiveAttack(Advantage):
    id: ClassVar[str] = "advantage.disruptive-attack"
    name: ClassVar[str] = "Disruptive Attack"
    summary: ClassVar[str] = "On a hit that Bruises, swap each two tier 0 conditions for a basic maneuver."
    ruling: ClassVar[str] = (
        "It needs no check. A foe who is out of your reach can only be Tripped or Launched."
    )

    def landing(self, strike: Strike, cause: Cause) -> None:
        if strike.target.side != strike.attacker.side:
            trade_wear(strike)


@final
class FastGrab(Advantage):
    id: ClassVar[str] = "advantage.fast-grab"
    name: ClassVar[str] = "Fast Grab"
    summary: ClassVar[str] = "After a close attack hits, your move action is enough for an advanced maneuver."

    def attacked(self, strikes: list[Strike]) -> None:
        for strike in strikes:
            if strike.degrees > 0 and not strike.attack.ranged and FAST_GRAB not in strike.attacker.used:
                strike.attacker.used.append(FAST_GRAB)


@final
class ImprovedGrab(Advantage):
    id: ClassVar[str] = "advantage.improved-grab"
    name: ClassVar[str] = "Improved Grab"
    summary: ClassVar[str] = "Hold one more foe per rank, and their weight does not pin you to the spot."
    examples: ClassVar[tuple[str, ...]] = ("Improved Grab", "Improved Grab 3")
    max_ranks: ClassVar[int] = 0


@final
class ImprovedHold(Advantage):
    id: ClassVar[str] = "advantage.improved-hold"
    name: ClassVar[str] = "Improved Hold"
    summary: ClassVar[str] = (
        "For a foe in your Grab, any maneuver takes a standard action, and only one at a time."
    )
