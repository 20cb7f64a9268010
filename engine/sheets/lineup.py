"""An encounter built once, ready to start any number of fights."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from engine.combat.afflict import give
from engine.combat.character import Character
from engine.combat.conditions import BY_NAME, FROM_ATTACK, FROM_STORY, Cause
from engine.combat.decisions import Table
from engine.combat.field import Field, Spot
from engine.combat.state import HEROES, LETHALITIES, VILLAINS, Fight, Purse, Seat
from engine.rules.points.purse import ExtraEffort
from engine.sheets.build import SheetWorkshop, build
from engine.sheets.encounter import Encounter, Entry

SPACING = 5.0  # feet between neighbours
FILE_LENGTH = 12  # abreast, before a second row forms
MARGIN = 60.0  # from the starting places to the edge


@dataclass
class Member:
    name: str
    character: Character
    side: int
    spot: Spot
    entry: Entry


class Lineup:
    def __init__(self, encounter: Encounter, reserve: int = 0) -> None:
        self.encounter = encounter
        self.reserve = reserve
        self.may_strain = encounter.extra_effort and encounter.house_rules.allows(ExtraEffort)
        self.workshop = SheetWorkshop(encounter.house_rules)
        self.members = _members(encounter, HEROES) + _members(encounter, VILLAINS)
        _number_namesakes(self.members)
        cover = [piece.piece() for piece in encounter.cover]
        spots = [member.spot for member in self.members] + encounter.scenery_spots()
        width = 2 * max(abs(spot.x) for spot in spots)
        depth = 2 * max(abs(spot.y) for spot in spots)
        self.field = Field(
            max(width, encounter.width or width + 2 * MARGIN),
            max(depth, encounter.depth or depth + 2 * MARGIN),
            encounter.ceiling,
            cover,
        )

    def fight(self, table: Table) -> Fight:
        encounter = self.encounter
        villain_points = Purse(encounter.villain_points)
        players: dict[str | int, Seat] = {}
        lethality = LETHALITIES.index(encounter.lethality)
        fight = Fight(self.field, lethality, table, self.workshop, encounter.house_rules.off)
        for index, member in enumerate(self.members):
            if member.side == VILLAINS:
                seat = Seat(villain_points, False, False)
            else:
                player = member.entry.player or index
                seat = players.setdefault(player, Seat(Purse(encounter.hero_points), True, self.may_strain))
                seat.purse.reserve = min(self.reserve, encounter.hero_points)
            fight.seat(member.name, member.character, member.side, seat, self.field.inside(member.spot))
        for who, member in zip(fight.combatants, self.members, strict=True):
            for name in member.entry.conditions:
                kind = BY_NAME[name]
                # Dying and its kin are not cured by Recovery Points.
                give(fight, who, kind, Cause(FROM_ATTACK if kind.tier or kind.stacks else FROM_STORY))
            for name in member.entry.handicaps:
                give(fight, who, BY_NAME[name], Cause(FROM_STORY))
        for thing in encounter.surroundings:
            thing.stage(fight)
        encounter.stage_climate(fight)
        encounter.stage_opening(fight)
        encounter.stage_scenery(fight)
        return fight


def _members(encounter: Encounter, side: int) -> list[Member]:
    """The sides start as mirror images, so that neither seat is the better one."""
    entries = encounter.heroes if side == HEROES else encounter.villains
    total = sum(entry.count for entry in entries)
    abreast = ceil(total / max(1, ceil(total / FILE_LENGTH)))
    outward = -1 if side == HEROES else 1
    members: list[Member] = []
    for entry in entries:
        character = build(entry.played(), encounter.house_rules)
        for copy in range(entry.count):
            row, place = divmod(len(members), abreast)
            spot = Spot(
                outward * (encounter.distance / 2 + row * SPACING), ((abreast - 1) / 2 - place) * SPACING
            )
            if entry.at is not None:
                spot = Spot(entry.at[0], entry.at[1] - copy * SPACING, *entry.at[2:])
            members.append(Member(entry.name or character.name, character, side, spot, entry))
    return members


def _number_namesakes(members: list[Member]) -> None:
    counts = Counter(member.name for member in members)
    taken = set(counts)
    for member in members:
        if counts[member.name] > 1:
            number = next(n for n in range(1, 2 * len(members) + 1) if f"{member.name} {n}" not in taken)
            member.name = f"{member.name} {number}"
            taken.add(member.name)
