"""Getting into a vehicle, working it, and getting at those inside (L1341, L1389-1395)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import NOBODY
from engine.combat.decisions import FREE, Choice, Option
from engine.combat.field import Spot
from engine.combat.forms import Attack
from engine.combat.hooks import Rule
from engine.combat.modes import FULL, NO_NEEDS, TOTAL
from engine.combat.odds import attack_odds
from engine.combat.prospect import Prospect
from engine.combat.state import NEUTRAL, Combatant, Fight
from engine.combat.turn import Turn
from engine.rules.gear.bodies import ABSENT, all_with, defend_itself, fitted, gear_of, owner_of, title_deed
from engine.rules.gear.cabins import (
    BELTED,
    DRIVEN,
    EASED,
    LEANING,
    LOCKED,
    MOVING,
    ROUGH,
    RUNNING,
    WEAVING,
    WINDOWS,
    cabin,
    controls,
    driver_of,
    occupants,
    park,
    refit_all,
    seats,
    speed_of,
    unseat,
)
from engine.rules.gear.crashes import drive, driving_check
from engine.rules.gear.fittings import Summonable
from engine.rules.gear.interiors import GET_OUT
from engine.rules.gear.riding import Aboard
from engine.rules.gear.vehicles import Vehicle, bring_out, cover_in, embark
from engine.rules.maneuvers.maneuvering import Maneuver, Maneuvering, can_maneuver
from engine.rules.objects.demolition import DEMOLITION
from engine.rules.objects.things import intact

HARD_DRIVING_DC: Final = 6
SHELTER: Final = 2.0  # turns that fighting from under Total Cover is worth
LABELS: Final = {
    "unlock": "Unlock {}",
    "lock": "Lock {}",
    "take wheel": "Take the controls of {}",
    "get in": "Get into {} as a passenger",
    "start": "Start {}",
    "brake": "Bring {} to a stop",
    "belt": "Strap in: Restrained, but +5 heroic in a crash",
    "unbelt": "Undo the seat belt",
    GET_OUT: "Get out of {}",
    "lean out": "Lean out of {}: free to attack, with Partial Cover",
    "lean in": "Duck back into {}",
    "weave": "Weave: full Defense for {}, but a rough ride",
    "steady": "Drive {} smoothly",
    "drive hard": "Drive {} hard, to lose less speed on starts and turns",
    "summon": "Summon {}",
}
STEPS_LEFT: Final = {"unlock": 2, "take wheel": 1, "start": 0, "summon": 0}


def _option(rule: Rule, verb: str, body: Combatant) -> Option:
    option = Option(rule, verb, None, body.index)
    option.text = LABELS[verb].replace("{}", body.name)
    return option


def _is_armed(fight: Fight, body: Combatant) -> bool:
    return intact(body) and any(rule.key == "effect.attack" for rule in gear_of(fight, body).upgrade.holds)


def _shoots(who: Combatant) -> bool:
    return any(attack.ranged and attack.ready(who) for attack in who.health.status.attacks)


def _foresee(fight: Fight, actor: Combatant, option: Option, prospect: Prospect) -> None:
    """An agent takes a vehicle for its weapons, and leaves one in which it cannot fight."""
    body = fight.combatants[option.amount]
    verb = option.verb
    gunner = actor is driver_of(fight, body) and _is_armed(fight, body) and _has_keys(fight, actor, body)
    if verb in STEPS_LEFT and driver_of(fight, body) in (None, actor):
        if any(rule.key == "effect.attack" for rule in gear_of(fight, body).upgrade.holds):
            grants = [text for mark in actor.marks for text in mark.traits or []] + controls(
                fight, body, actor
            )
            prospect.becomes(actor, actor.base.blueprint.variant(actor.slots, grants), 3.0, 1.0)
            prospect.hinders(actor, 0.4 * STEPS_LEFT[verb] - SHELTER)
    elif verb == "brake" and DRIVEN not in body.notes:
        prospect.hinders(actor, -0.4)
    elif (verb == "lean out" and not gunner and _shoots(actor)) or (
        verb == GET_OUT and not gunner and not _shoots(actor) and cabin(body).z < 6.0
    ):
        prospect.hinders(actor, -1.0)


def _has_keys(fight: Fight, who: Combatant, body: Combatant) -> bool:
    return who.side == owner_of(fight, body).side or RUNNING in body.notes


@final
class Boarding(Maneuver):
    id: ClassVar[str] = "scenery.boarding"
    name: ClassVar[str] = "Using a Vehicle"
    summary: ClassVar[str] = "Unlocking, getting in, starting, stopping and getting out are a maneuver each."
    ruling: ClassVar[str] = (
        "The owner's side has the keys. Anyone else can get into one that is unlocked, and drive it if it is "
        "left running. Leaning out is a free action. Every seat is in passenger space."
    )
    core: ClassVar[bool] = True
    scenic: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if not turn.fight.sides[NEUTRAL]:
            return
        for body in all_with(turn.fight, Vehicle.id):
            if turn.progress is None and turn.granted is None and not turn.peaceful:
                STEERING.offer_on(turn, body, options)
            if body.present() and can_maneuver(turn):
                for verb in self._verbs(turn.fight, turn.actor, body):
                    option = self.option(verb, None, body.index)
                    option.text = LABELS[verb].replace("{}", body.name)
                    self.add(turn, option, options)

    def _verbs(self, fight: Fight, actor: Combatant, body: Combatant) -> list[str]:
        mark = actor.mark_of(Aboard.id)
        keys = actor.side == owner_of(fight, body).side
        locked = LOCKED in body.notes
        driver = driver_of(fight, body)
        wheel = ["take wheel"] if driver is None or (driver.health.down and driver is not actor) else []
        if mark is None:
            if not intact(body) or MOVING in body.notes or actor.health.status.immobilized:
                return []
            if actor.spot.distance(cabin(body)) > actor.health.close_reach:
                return []
            if locked:
                return ["unlock"] if keys else []
            return wheel + ["get in"] if len(occupants(fight, body)) < 2 * seats(fight, body) else []
        if mark.source != body.index:
            return []
        verbs = wheel + ["unbelt" if mark.first & BELTED else "belt", GET_OUT]
        verbs += ["unlock" if locked else "lock"] if keys else []
        if not intact(body):
            return verbs
        if driver is actor and MOVING in body.notes:
            verbs.append("brake")
        if driver is actor and keys and RUNNING not in body.notes and not body.health.status.stunned:
            verbs.append("start")
        return verbs

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        fight = action.fight
        actor = action.actor
        body = fight.combatants[option.amount]
        verb = option.verb
        mark = actor.mark_of(Aboard.id)
        if verb == GET_OUT:
            body.notes.pop(LOCKED, 0)
            unseat(fight, body, actor, True)
        elif verb in ("unlock", "brake"):
            body.notes.pop(LOCKED if verb == "unlock" else MOVING, 0)
        elif verb in ("lock", "start"):
            body.notes[LOCKED if verb == "lock" else RUNNING] = 1
        elif mark is None:
            defend_itself(fight, body, actor, actor.spot, False)
            if actor.standing():
                embark(fight, body, actor, verb == "take wheel")
        elif verb == "take wheel":
            title_deed(body).second = actor.index
        else:
            mark.first ^= BELTED
        refit_all(fight, body)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        if option.verb != "unlock" or choice.actor.mark_of(Aboard.id) is None:
            _foresee(choice.fight, choice.actor, option, prospect)

    def suits(self, character: Character) -> bool:
        return False

    def label(self, option: Option) -> str:
        return option.text


@final
class Steering(Rule):
    """The free actions, and attacks on the windows."""

    def offer_on(self, turn: Turn, body: Combatant, options: list[Option]) -> None:
        fight = turn.fight
        actor = turn.actor
        mark = actor.mark_of(Aboard.id)
        verbs: list[str] = []
        if mark is None and actor is owner_of(fight, body) and title_deed(body).second == NOBODY:
            if fitted(fight, gear_of(fight, body), Summonable.id) and (intact(body) or body.out == ABSENT):
                verbs.append("summon")
        if mark is not None and mark.source == body.index:
            verbs.append("lean in" if mark.first & LEANING else "lean out")
            if mark.traits is not None:
                if len(occupants(fight, body)) > 1:
                    verbs.append("steady" if WEAVING in body.notes else "weave")
                verbs += ["drive hard"] if turn.standards + turn.moves > 0 and EASED not in body.notes else []
        elif intact(body) and intact(fight.combatants[body.notes[WINDOWS]]):
            if any(who.side != turn.chooser.side for who in occupants(fight, body)):
                first = len(options)
                DEMOLITION.offer_on(turn, fight.combatants[body.notes[WINDOWS]], options)
                for option in options[first:]:
                    option.seer = self
        if turn.can(FREE, NO_NEEDS):
            options += [_option(self, verb, body) for verb in verbs]

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        actor = turn.actor
        body = fight.combatants[option.amount]
        mark = actor.mark_of(Aboard.id)
        if option.verb == "summon":
            self._summon(fight, body, actor, actor.spot)
        elif option.verb == "drive hard":
            body.notes[ROUGH] = 1
            body.notes[EASED] = drive(fight, body, HARD_DRIVING_DC + speed_of(fight, body))
        elif option.verb in ("weave", "steady"):
            if not body.notes.pop(WEAVING, 0):
                body.notes[WEAVING] = 1
        elif mark is not None:
            mark.first ^= LEANING
            park(fight, body, cabin(body))

    def _summon(self, fight: Fight, body: Combatant, owner: Combatant, spot: Spot) -> None:
        absent = body.out == ABSENT
        body.out = ""
        body.notes.pop(MOVING, 0)
        body.notes[RUNNING] = 1
        park(fight, body, spot)
        if absent:
            bring_out(fight, body)
        embark(fight, body, owner, True)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        if not isinstance(option.form, Attack):
            _foresee(fight, choice.actor, option, prospect)
            return
        strike = DEMOLITION.first_strike(choice, option)
        if strike is None or not strike.damages():
            return
        body = fight.combatants[strike.target.marks[0].source]
        odds = attack_odds(strike)
        level = cover_in(fight, body)
        opens = (
            odds.any_tier() + 0.1 * odds.hit
            if level == TOTAL
            else 0.4 * odds.any_tier()
            if level == FULL
            else 0.0
        )
        for who in occupants(fight, body):
            if who.standing() and who.side != choice.chooser.side and who.spot.distance(body.spot) > 0.0:
                prospect.shields(who, -2.0 * opens)
                prospect.hinders(who, 0.2 * opens)

    def label(self, option: Option) -> str:
        return option.text

    def note(self, choice: Choice, option: Option) -> str:
        if option.verb != "drive hard":
            return ""
        body = choice.fight.combatants[option.amount]
        check = driving_check(
            choice.fight, body, choice.actor, HARD_DRIVING_DC + speed_of(choice.fight, body)
        )
        return f"{check.chance():.0%}; a rough ride for passengers"


STEERING: Final = Steering()
