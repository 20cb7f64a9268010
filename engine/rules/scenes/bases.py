"""A base's rooms and defences (L1409-1437, L3451-3683). adventures/traits/raids.py plays the break-ins."""

from engine.combat.hooks import JUDGED, Rule
from engine.combat.state import Combatant
from engine.rules.gear.homes import Gear
from engine.rules.gear.training import Workspace
from engine.rules.scenes.attempts import Attempt, Knack
from engine.rules.scenes.means import Amenity
from engine.rules.scenes.outfit import comes_up, same_field
from engine.rules.skills.difficulty import PROPER

PREMISES = "scenery.premises"
# The rooms that suit each skill, besides one named for it or for the field.
ROOMS = {
    "expertise": "laboratory lab workshop garage forge spellcasting",
    "investigation": "archive library laboratory lab records",
    "treatment": "infirmary hospital medical surgery",
    "prowess": "gym gymnasium",
}


def is_faster(limbo: Rule) -> bool:
    return not comes_up("slow slower", " ".join(limbo.details))


def fittings(owner: Combatant, base: Gear) -> list[Rule]:
    """Less any that a house rule has switched off."""
    return [rule for rule in owner.character.rules if rule.slot & base.upgrade.bit]


class AtHome(Knack):
    speaks_for = PREMISES

    def attempting(self, attempt: Attempt) -> None:
        assert isinstance(self.held, Gear)
        for rule in fittings(attempt.who, self.held) if attempt.downtime or "home" in attempt.tags else []:
            if isinstance(rule, Workspace) and self._suits(" ".join(rule.details), attempt):
                attempt.tools = PROPER
                attempt.favour(5 if rule.ranks >= 4 else 2 if rule.ranks >= 2 else 0, rule)
            elif isinstance(rule, TemporalLimbo) and is_faster(rule) and attempt.time is not None:
                attempt.haste += rule.ranks
                attempt.credit(rule)

    def _suits(self, room: str, attempt: Attempt) -> bool:
        named = comes_up(room or "workshop", f"{attempt.trait} {ROOMS.get(attempt.trait, '')}")
        return named or (attempt.trait == "expertise" and same_field(room, attempt.subject))


class Alarm(Amenity):
    id = "feature.alarm"
    name = "Alarm"
    summary = "Meddling with the object sets off a warning."
    ruling = (
        "When a foe tries to break into your base, each rank is -5 on their Hack. If they fail by three "
        "degrees it rings, and you catch them there. It is not played on a device or a vehicle."
    )
    designation = "DVI"
    cost = 2
    max_ranks = 0


class Concealed(Amenity):
    id = "feature.concealed"
    name = "Concealed"
    summary = "Takes a degree of Perception a rank to find or recognize."
    ruling = (
        "A foe must find your base before breaking in: Perception, with a degree for each rank. It is not "
        "played on a device."
    )
    designation = "DI"
    cost = 2
    max_ranks = 0


class HiddenCompartments(Amenity):
    id = "feature.hidden-compartments"
    name = "Hidden Compartments"
    summary = "Storage that takes a degree of Perception a rank to find."
    ruling = (
        "A foe who has broken into your base takes nothing, short of a degree of Perception for each rank. "
        "On you or your gear, they make your tools a step better where a task is tagged 'prisoner' or 'bare'."
    )
    designation = "CDVI"
    cost = 2
    max_ranks = 0

    def attempting(self, attempt: Attempt) -> None:
        if attempt.tools_need and attempt.tools != PROPER and attempt.tags & {"bare", "prisoner"}:
            attempt.tools = max(PROPER, attempt.tools - 1)
            attempt.credit(self)


class HoldingCells(Amenity):
    id = "feature.holding-cells"
    name = "Holding Cells"
    summary = "Rooms for prisoners, as stout as the outer walls."
    ruling = (
        "Captured foes are kept in your base. One can be questioned in any search for information, and an "
        "Enemy complication frees none who cannot Hack the base's locks."
    )
    designation = "R"
    cost = 2


class Secret(Amenity):
    id = "feature.secret"
    name = "Secret"
    summary = "Nobody knows what it really is, short of long research."
    ruling = (
        "A foe must research your base before breaking in, with one check for each try, until they reach a "
        "milestone for each rank."
    )
    designation = "I"
    cost = 2
    max_ranks = 0


class SecurityAlternative(Amenity):
    id = "feature.security-alternative"
    name = "Security (Alternative)"
    summary = "It opens to something other than a key."
    ruling = (
        "When a foe tries to break into your base or out of its cells, they lack the Proficiency for its "
        "locks, and so have no Expertise. It is not played on a device or a vehicle."
    )
    designation = "DVI"
    cost = 5


class SecurityEasy(Amenity):
    id = "feature.security-easy"
    name = "Security (Easy)"
    summary = "Its users pass one lock a rank as a free action."
    ruling = (
        "With a rank for each of your base's locks, you get in so fast that you act first against an "
        "intruder. It is not played on a vehicle. Any other time that it saves is yours to say."
    )
    status = JUDGED
    designation = "VI"
    cost = 1
    max_ranks = 0


class SecurityImproved(Amenity):
    id = "feature.security-improved"
    name = "Security (Improved)"
    summary = "Tampering with it takes one more degree a rank."
    ruling = (
        "When a foe tries to break into your base or out of its cells, each Hack needs one more degree a "
        "rank. It is not played on a device or a vehicle."
    )
    designation = "DVI"
    cost = 2
    max_ranks = 0


class SecurityLayered(Amenity):
    id = "feature.security-layered"
    name = "Security (Layered)"
    summary = "One more lock a rank to get past."
    ruling = (
        "When a foe tries to break into your base or out of its cells, they need one more Hack a rank. It is "
        "not played on a device or a vehicle."
    )
    designation = "DVI"
    cost = 5
    max_ranks = 0


class StasisChamber(Amenity):
    id = "feature.stasis-chamber"
    name = "Stasis Chamber"
    summary = "A room that keeps people asleep, and unchanged."
    ruling = "Captured foes sleep in it, and an Enemy complication cannot free them."
    designation = "R"
    cost = 5


class TemporalLimbo(Amenity):
    id = "feature.temporal-limbo"
    name = "Temporal Limbo"
    summary = "Time inside runs faster or slower, by a Time rank a rank."
    ruling = (
        "Time inside is faster, unless its brackets say Slower. Faster gives a downtime one more action a "
        "rank, up to 2, and speeds any task tagged 'home'. Slower keeps a prisoner in your cells from "
        "breaking out."
    )
    designation = "I"
    cost = 5
    max_ranks = 0
