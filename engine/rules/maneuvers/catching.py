"""Catch: saving someone who is falling or has been launched (L888-890)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import NOBODY
from engine.combat.decisions import FREE, Choice, Option, plain
from engine.combat.deeds import NO_REACTION, owe
from engine.combat.field import Spot
from engine.combat.movement import shake_marks
from engine.combat.prospect import Prospect
from engine.combat.state import HEROES, NEUTRAL, Combatant, Fight
from engine.combat.terrain import aloft
from engine.combat.ways import GLIDING, HOVERING, Fall, Mover, ways_of
from engine.core.measures import FEET
from engine.rules.environments import hazards
from engine.rules.maneuvers.contests import is_a_thing
from engine.rules.maneuvers.holds import Carrying
from engine.rules.maneuvers.loads import LIGHT, load_of, weight
from engine.rules.maneuvers.saving import CANNOT, react, reaction_chance, reaction_price

CATCH_FORCE: Final = 4
FASTEST_FALL: Final = 5  # a Speed rank
MOST_CATCHES: Final = 6
EVENLY: Final = plain("share", "Share the impact evenly")
TAKE_IT: Final = plain("take", "Take all of it yourself")
LEAVE_IT: Final = plain("leave", "Let them take all of it")


def foresee_fall(fight: Fight, who: Combatant, feet: float, prospect: Prospect, times: float) -> None:
    rank = hazards.fall_rank(fight, who, feet)
    if rank > hazards.HARMLESS and not ways_of(who) & (GLIDING | HOVERING):
        strike = hazards.Falling(rank).strike(fight, who, rank)
        strike.degrees = 1
        prospect.strikes(strike, times)


def _guardians(who: Combatant, threatened: int = NOBODY) -> int:
    """The side that has a reason to catch it. For an object, that is whichever it is flying at."""
    if is_a_thing(who):
        return threatened
    return HEROES if who.side == NEUTRAL else who.side


@final
class Catch(Mover):
    """An option's amount is its DC, and its handicap the percentage of a turn that is at stake."""

    id: ClassVar[str] = "maneuver.catch"
    name: ClassVar[str] = "Catch"
    summary: ClassVar[str] = (
        "React to grab a light load that falls or flies past you; each maneuver takes 4 off the impact."
    )
    ruling: ClassVar[str] = (
        "You can catch an ally, a bystander, or an object hurled at your side, if its path comes within your "
        "reach. Every maneuver that the check earns goes on the Catch. What is left of the Force is split "
        "evenly, or all goes to one of you."
    )
    universal: ClassVar[bool] = True

    def sees_fall(self, fight: Fight, owner: Combatant, fall: Fall) -> None:
        who = fall.who
        rank = hazards.fall_rank(fight, who, fall.feet)
        if owner.side != _guardians(who) or rank <= hazards.HARMLESS:
            return
        dc = 1 + 2 * min(FASTEST_FALL, FEET.rank_of(fall.feet - 0.01))
        catches = self.attempt(fight, owner, who, who.spot, who.spot.at_height(fall.floor), dc, rank / 8)
        if catches:
            fall.broken = fall.caught = True
            for each, force in shares(fight, owner, who, rank - CATCH_FORCE * catches):
                hazards.suffer(fight, each, hazards.Falling(force))

    def attempt(
        self, fight: Fight, catcher: Combatant, who: Combatant, start: Spot, end: Spot, dc: int, stakes: float
    ) -> int:
        """Returns the Catch maneuvers applied, and 0 for none."""
        if catcher is who:
            return 0
        meeting = catcher.spot.nearest_between(start, end)
        if meeting.distance(catcher.spot) > catcher.health.close_reach or not catcher.standing():
            return 0
        price = reaction_price(fight, catcher, who, self.key)
        if price == CANNOT or load_of(catcher, weight(who)) > LIGHT or reaction_chance(catcher, dc) == 0.0:
            return 0
        option = Option(self, "catch", who, dc)
        option.action = price
        option.handicap = round(100 * stakes)
        if Choice("catch", fight, catcher, [NO_REACTION, option]).ask() is NO_REACTION:
            return 0
        owe(fight, catcher, price)
        catcher.used.append(self.key)
        total, catches = react(fight, catcher, max(1, dc), MOST_CATCHES)
        if total < dc:
            fight.tell("fumbles", catcher, self.name)
            return 0
        fight.tell("catches", catcher, target=who)
        who.spot = catcher.spot
        if aloft(fight, catcher.spot):
            for rule in catcher.kit.find(Carrying):
                rule.take_up(fight, catcher, who, True)
        shake_marks(fight, who)
        return catches

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        chance = reaction_chance(choice.actor, option.amount)
        who = option.affected()[0]
        prospect.hinders(choice.actor if is_a_thing(who) else who, -chance * max(0.1, option.handicap / 100))

    def label(self, option: Option) -> str:
        return f"Catch {option.affected()[0].name}"

    def note(self, choice: Choice, option: Option) -> str:
        price = "no action" if option.action == FREE else "your next move action"
        return f"{reaction_chance(choice.actor, option.amount):.0%}, for {price}"


def try_to_catch(
    fight: Fight, who: Combatant, start: Spot, end: Spot, dc: int, stakes: float, threatened: int = NOBODY
) -> tuple[Combatant | None, int]:
    """Lets each friend along a flight try, and says who caught it and with how many maneuvers."""
    side = _guardians(who, threatened)
    for other in fight.combatants:
        for rule in other.kit.find(Catch) if other.side == side else []:
            catches = rule.attempt(fight, other, who, start, end, dc, stakes)
            if catches:
                return other, catches
    return None, 0


def shares(fight: Fight, catcher: Combatant, who: Combatant, force: int) -> list[tuple[Combatant, int]]:
    """Who resists what is left of the impact, and at what Force."""
    if force <= hazards.HARMLESS:
        return []
    ways = [EVENLY, TAKE_IT, LEAVE_IT] if force > 1 else [TAKE_IT, LEAVE_IT]
    taken = Choice("impact", fight, catcher, ways[::-1] if is_a_thing(who) else ways).ask()
    if taken is EVENLY:
        return [(catcher, force - force // 2), (who, force // 2)]
    return [(catcher if taken is TAKE_IT else who, force)]
