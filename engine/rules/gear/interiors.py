"""The features that work on the inside of a vehicle or an installation."""

import json
from typing import ClassVar, Final, final

from engine.combat.decisions import Option, Roll
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.marks import end
from engine.combat.state import SCENE_END, Combatant, Fight, Mark, Purse, Seat
from engine.combat.turn import Turn
from engine.core.checks import HEROIC_CAP, OTHER_CHECK, Check
from engine.core.traits import FORCE
from engine.rules.effects.environment import EnvironmentEffect
from engine.rules.environments.environment import Environment
from engine.rules.environments.hazards import Hazard, suffer
from engine.rules.environments.projections import BlockProjections
from engine.rules.gear.bodies import Possession, fitted, gear_of, owner_of, systems, title_deed
from engine.rules.gear.fittings import ProjectionBlocker
from engine.rules.gear.systems import STAFF_RANKS, Personnel, Purge
from engine.rules.reactions.dispelling import persistence, workings

GET_OUT: Final = "get out"


def is_inside(fight: Fight, body: Combatant, spot: Spot) -> bool:
    rule = title_deed(body).rule
    return isinstance(rule, Possession) and rule.encloses(fight, body, spot)


def climates(fight: Fight, body: Combatant) -> list[Environment]:
    """Those of its Environment feature (L3501)."""
    found: list[Environment] = []
    for power in body.character.powers:
        effect = power.whole.effect
        if isinstance(effect, EnvironmentEffect):
            found += [each for each in effect.made(body, power.whole, False) if fight.plays(each.key)]
    return found


def blockers(fight: Fight, body: Combatant) -> list[Environment]:
    ranks = fitted(fight, gear_of(fight, body), ProjectionBlocker.id)
    return [BlockProjections(body.character.pl, ["advanced" if ranks > 1 else "basic"])] if ranks else []


@final
class Purging(Hazard):
    """What a Purge does to someone who is made of the stuff."""

    name: ClassVar[str] = Purge.name
    notation: ClassVar[str] = "Attack (Dazing Tree)"


def purge(fight: Fight, body: Combatant) -> None:
    """A Counter on each lasting effect inside that it is made for (L3615)."""
    for system in systems(fight, gear_of(fight, body), Purge):
        for working in workings(fight, owner_of(fight, body).side):
            if working.form.subjects & system.bits and is_inside(fight, body, working.nearest(body)):
                dc = working.source.health.status.active_dc(working.check()[1]) + persistence(working.form)
                check = Check(OTHER_CHECK, body.character.stats[FORCE], dc, body.rank, working.source.rank)
                check.add_heroic(HEROIC_CAP)
                check.best = 1
                if Roll("purge", fight, body, check).make() > 0:
                    fight.tell("dispels", body, working.form.name, target=working.source)
                    for mark in working.marks:
                        end(fight, working.holder, mark)
        owner = owner_of(fight, body)
        for foe in fight.foes(owner):
            if system.word in foe.character.tags and foe.standing() and is_inside(fight, body, foe.spot):
                suffer(fight, foe, Purging(owner.base.stats[FORCE]))


def hire(fight: Fight, body: Combatant) -> list[Combatant]:
    """Brings in its Personnel, where it stands (L3555)."""
    gear = gear_of(fight, body)
    side = owner_of(fight, body).side
    hired: list[Combatant] = []
    for staff in systems(fight, gear, Personnel):
        sheet = {
            "name": "Staff",
            "pl": staff.level(body.character.pl),
            "rank": STAFF_RANKS[staff.promotions()],
            "measures": {"range": 1},
            "powers": {"Sidearm": "Attack (Ballistic; Ranged)"},
        }
        for _ in range(staff.head_count(gear)):
            name = f"{body.name} staff {len(hired) + 1}"
            who = fight.join(name, json.dumps(sheet), side, Seat(Purse(0), False, False), body.spot)
            who.marks.append(Mark(STAFF, body.index, SCENE_END))
            hired.append(who)
    return hired


@final
class Staff(Rule):
    """Its mark is on each of the Personnel, and its source is their object."""

    id: ClassVar[str] = "scenery.staff"
    name: ClassVar[str] = "Staff"
    summary: ClassVar[str] = "Personnel keep to their object, and whatever they try outside it fails."
    core: ClassVar[bool] = True

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        fight = turn.fight
        goal = option.spot if option.form is None else None
        if option.verb == "charge":
            goal = option.affected()[0].spot
        leaves = goal is not None and not is_inside(fight, fight.combatants[mark.source], goal)
        return leaves or option.verb in (GET_OUT, "flee")

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        fight = deed.fight
        if deed.actor is holder and deed.on_another():
            if not is_inside(fight, fight.combatants[mark.source], holder.spot):
                fight.tell("out of place", holder)
                deed.foiled = True


STAFF: Final = Staff()
