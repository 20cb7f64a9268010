"""The modes of movement, and what each makes of something solid in the way (L3311-3363)."""

from typing import Final, final

from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.state import Combatant, Fight, Mark

# Bits of Kit.ways.
GROUND: Final = 1
FLIGHT: Final = 2
CLIMBING: Final = 4
CLINGING: Final = 8  # need not keep climbing
SWINGING: Final = 16
LEAPING: Final = 32
GLIDING: Final = 64
HOVERING: Final = 128
RISING: Final = 256  # can hover up and down
STABLE: Final = 512  # crosses what will not bear its weight, such as water
BURROWING: Final = 1024
TUNNELING: Final = 2048
TELEPORT: Final = 4096
ANY_DIRECTION: Final = 8192  # its Teleport is not lateral only
PAST_TERRAIN: Final = 16384  # ignores Impede Movement
PAST_OBSTACLES: Final = 32768  # ignores Restrict Movement and walls, as a projection
POISED: Final = 65536  # is Stable without moving
TRACKED: Final = 131072  # no mode: it has a rule that wants to hear of its moves
OOZING: Final = 262144  # fits through a small hole
SEEPING: Final = 524288  # and through a crack
PERMEATE: Final = PAST_TERRAIN | PAST_OBSTACLES


@final
class Barrier:
    """Something solid that a straight move runs into."""

    def __init__(self, zone: Mark, spot: Spot, top: float, resistance: int) -> None:
        self.zone = zone
        self.spot = spot  # on the line of the move, a little short of it
        self.top = top
        self.resistance = resistance
        self.blocks_projections = False
        self.admits = 0  # bits of the sides that it lets by, as a door does
        self.leaks = 0  # the ways that its gaps let through
        self.immune = 0  # the subjects that cannot burrow through it


def ways_of(who: Combatant) -> int:
    """The modes that it can use now."""
    return GROUND | who.kit.ways if who.health.status.able[FULL_MOVEMENT] else 0


def way_in_use(who: Combatant, floor: float = 0.0) -> int:
    """The one mode that its next move would go by, given the height of the ground beneath it."""
    ways = ways_of(who)
    if ways & TELEPORT:
        return TELEPORT
    if who.spot.z > floor:
        for way in (FLIGHT, SWINGING, GLIDING, HOVERING, CLIMBING):
            if ways & way:
                return way
    return GROUND


def slips_through(who: Combatant, barrier: Barrier) -> bool:
    if barrier.admits >> who.side & 1 or who.kit.ways & barrier.leaks or not barrier.zone.heeded_by(who):
        return True
    return who.kit.ways & PAST_OBSTACLES != 0 and not barrier.blocks_projections


def burrows_through(who: Combatant, barrier: Barrier) -> bool:
    kit = who.kit
    return (
        kit.ways & BURROWING != 0
        and barrier.resistance <= who.health.force
        and kit.burrows_by & ~barrier.immune != 0
    )


def passes(who: Combatant, barrier: Barrier) -> bool:
    return slips_through(who, barrier) or burrows_through(who, barrier)


@final
class Fall:
    """Someone on the way down, while there is still time to do something about it."""

    def __init__(self, who: Combatant, floor: float) -> None:
        self.who = who
        self.floor = floor
        self.feet = who.spot.z - floor
        self.eased = 0  # taken off the Force of the landing
        self.broken = False  # it does no harm at all
        self.caught = False  # and has already been put somewhere


class Mover(Rule):
    """A rule about getting around, with the hooks that only such rules need."""

    def travels(self, fight: Fight, owner: Combatant, start: Spot) -> None:
        """The owner, whose kit has the TRACKED bit, has moved itself from there."""

    def sees_fall(self, fight: Fight, owner: Combatant, fall: Fall) -> None:
        """Someone is falling, perhaps the owner."""

    def mark_bears(self, fight: Fight, holder: Combatant, mark: Mark, who: Combatant) -> bool:
        """Whether it keeps `who`, its holder or its source, from falling."""
        return False

    def zone_links(self) -> bool:
        """Whether its zones' `spot` and `toward` are no distance apart."""
        return False
