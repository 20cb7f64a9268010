"""An installation as the ground of a fight (L1409-1437)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import lift
from engine.combat.character import Character
from engine.combat.conditions import NOBODY, Condition
from engine.combat.decisions import MOVE, STANDARD, Choice, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.ending import can_answer
from engine.combat.field import Spot
from engine.combat.forms import Attack
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.movement import nearest
from engine.combat.prospect import Prospect
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.core.measures import FEET
from engine.rules.actions.defend import roll_guard
from engine.rules.environments.environment import Environment
from engine.rules.environments.regions import ANY_HEIGHT, within
from engine.rules.gear.actions import FIRED, GUNNERY
from engine.rules.gear.bodies import (
    Possession,
    attacks_named,
    fire,
    fitted,
    gear_of,
    level,
    mend,
    owner_of,
    possess,
    rank_name,
    shot,
    systems,
    title_deed,
    works_of,
)
from engine.rules.gear.buildings import Section, build_part, parts_of, plan, raise_part, side_of
from engine.rules.gear.fittings import Computer, Grounds, Intelligent
from engine.rules.gear.homes import INSTALLATION, Gear, size_rank
from engine.rules.gear.interiors import blockers, climates, hire, purge
from engine.rules.gear.occupancy import OCCUPANCY, Occupancy, receive
from engine.rules.gear.shelling import share_die, shelled, watch_for_areas
from engine.rules.gear.systems import Habitat, InstallationPower, WeaponSystems
from engine.rules.objects.demolition import zone_of
from engine.rules.objects.things import FIXTURE, intact, make_object
from engine.rules.objects.walls import LOCKED

PATIENCE: Final = 3  # the round from which agents would rather go out than wait
SPACING: Final = 4.0  # feet between the staff


@final
class Premises(Gear):
    """Holds an installation's features on its owner's sheet, where they do nothing for the owner."""

    id: ClassVar[str] = "scenery.premises"
    name: ClassVar[str] = "Premises"
    summary: ClassVar[str] = "An installation's features work only in a fight that takes place there."
    core: ClassVar[bool] = True
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.home = INSTALLATION
        self.trade = int(self.details[0]) if self.details else 0

    def describe(self) -> str:
        return f"{self.name}: {self.summary}"

    def manual(self, character: Character) -> bool:
        return True

    def allows(self, owner: Combatant) -> bool:
        return False


def grounds_of(fight: Fight, gear: Gear) -> float:
    """The feet of land round it (L3505)."""
    ranks = fitted(fight, gear, Grounds.id)
    return FEET.at(min(30, size_rank(gear.growth()) + 2 * ranks - 3)) if ranks else 0.0


def _widened(site: Mark, rule: Possession | Environment, feet: float) -> Mark:
    front = site.spot
    back = site.toward
    assert front is not None and back is not None
    zone = Mark(rule, NOBODY, SCENE_END, 0, ANY_HEIGHT)
    zone.spot = front.toward(back, -feet)
    zone.toward = back.toward(front, -feet)
    zone.size = site.size + feet
    return zone


def _site(core: Combatant, feet: float = 0.0) -> Mark:
    return _widened(title_deed(core), SITE, feet)


def make_installation(fight: Fight, owner: Combatant, gear: Gear, front: Spot, eastward: bool) -> Combatant:
    """The front door is at the spot, and the building lies east or west of it."""
    side = side_of(gear)
    back = Spot(front.x + (side if eastward else -side), front.y)
    pl = level(fight, owner, gear)
    works = works_of(fight, owner, gear, [])
    middle = front.toward(back, side / 2)
    core = make_object(
        fight,
        gear.upgrade.title,
        middle,
        pl - gear.trade,
        pl + gear.trade,
        "machine",
        rank_name(owner),
        more=works,
    )
    core.out = FIXTURE
    mark = possess(fight, SITE, core, owner, gear)
    mark.spot = front
    mark.toward = back
    mark.size = side / 2
    mark.numbers = [build_part(fight, core, part).index for part in plan(mark)]
    outdoors = any("grounds" in each.words for each in systems(fight, gear, Habitat))
    laid = [
        _widened(mark, rule, grounds_of(fight, gear) if outdoors else 0.0) for rule in climates(fight, core)
    ]
    site = _site(core)
    site.first = core.index
    fight.zones += laid + [_widened(mark, rule, 1.0) for rule in blockers(fight, core)] + [site]
    for at, who in enumerate(hire(fight, core)):
        row, place = divmod(at, max(1, int(side / SPACING) - 1))
        spot = front.toward(back, min(side - 1.0, side / 3 + row * SPACING))
        who.spot = fight.field.inside(
            Spot(spot.x, spot.y + (place + 1) // 2 * (SPACING if place % 2 else -SPACING))
        )
    for who in fight.combatants:
        receive(fight, core, who, False)
    return core


def _reach(fight: Fight, core: Combatant) -> Mark:
    return _site(core, grounds_of(fight, gear_of(fight, core)))


def _intruders(fight: Fight, core: Combatant) -> list[Combatant]:
    """Those whom its weapons can reach."""
    if not intact(core):
        return []
    reach = _reach(fight, core)
    return [foe for foe in fight.foes(owner_of(fight, core)) if foe.standing() and within(reach, foe.spot)]


def _thinks(fight: Fight, gear: Gear) -> bool:
    return fitted(fight, gear, Intelligent.id) + fitted(fight, gear, Computer.id) > 0


@final
class Site(Possession):
    """Its mark has the outline, and the parts in `numbers`. Its zone has the installation in `first`."""

    id: ClassVar[str] = "scenery.installation"
    name: ClassVar[str] = "Installation"
    summary: ClassVar[str] = "A square building, 30 ft a side before Growth, with two rooms and two windows."
    ruling: ClassVar[str] = (
        "It reaches the ceiling of the field. Its front door is locked, and the owner's side can unlock it "
        "from indoors or beside it with a move action. Its windows do not open. An area over a quarter of "
        "its floor attacks it as a whole too. Once that is Wrecked its features stop, but for its Personnel, "
        "Environment, Projection Blocker and Self-Repairing, and its walls' own immunities."
    )
    core: ClassVar[bool] = True

    def encloses(self, fight: Fight, body: Combatant, spot: Spot) -> bool:
        return within(_site(body), spot)

    def blast(self, fight: Fight, body: Combatant, attack: Attack, foe: Combatant) -> list[Combatant]:
        return shelled(fight, body, _reach(fight, body), attack, foe)

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        watch_for_areas(holder, mark, deed)

    def mark_after_roll(self, mark: Mark, roll: Roll) -> None:
        share_die(roll.roller, roll)

    def jolted(self, fight: Fight, thing: Combatant, mark: Mark, before: list[Condition]) -> None:
        for who in fight.combatants:
            receive(fight, thing, who)

    def zone_covers(self, zone: Mark, spot: Spot) -> bool:
        return False

    def zone_moved(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        receive(fight, fight.combatants[zone.first], who)

    def zone_turn(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        receive(fight, fight.combatants[zone.first], who)

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        gear = gear_of(fight, holder)
        if fight.round > 0:
            if _thinks(fight, gear):
                self._fire(fight, holder)
            if intact(holder):
                purge(fight, holder)
            self._repair(fight, holder, mark)
        holder.notes.pop(FIRED, 0)
        self._guard(fight, holder)

    def _fire(self, fight: Fight, core: Combatant) -> None:
        foe = nearest(core, _intruders(fight, core))
        for attack in attacks_named(core, WeaponSystems.name):
            strike = None if foe is None else shot(fight, core, attack, foe, foe.spot)
            if foe is not None and strike is not None and not (strike.immune or strike.untouchable):
                fight.tell("machine fires", core, attack.name, target=foe)
                owner = owner_of(fight, core)
                caught = self.blast(fight, core, attack, foe)
                wide = len(caught) > 1 and all(who.side != owner.side for who in caught)
                fire(fight, core, attack, foe, foe.spot, owner, caught if wide else None)
                return

    def _repair(self, fight: Fight, core: Combatant, mark: Mark) -> None:
        mend(fight, core, gear_of(fight, core))
        creates = intact(core) and any(power.whole.effect.name == "Create" for power in core.character.powers)
        for body, part in zip(parts_of(fight, core), plan(mark), strict=True):
            mend(fight, body, gear_of(fight, core))
            if creates and not intact(body):
                creates = False
                body.out = FIXTURE
                lift(fight, body, body.health.conditions)
            if intact(body) and zone_of(fight, body) is None:
                fight.tell("creation mended", body)
                raise_part(fight, body, part)

    def _guard(self, fight: Fight, core: Combatant) -> None:
        for power in core.character.powers if intact(core) else []:
            if power.name.startswith(InstallationPower.name) and power.whole.effect.name == "Defend":
                core.driver = owner_of(fight, core)
                guard = roll_guard(
                    self, fight, core, core, power.whole.option(self, "defend", core, STANDARD)
                )
                core.driver = None
                for body in parts_of(fight, core):
                    section = body.mark_of(Section.id)
                    if section is not None:
                        section.first = guard.first
                        section.second = guard.second
                return

    def menaces(self, fight: Fight, thing: Combatant, mark: Mark) -> bool:
        armed = _thinks(fight, gear_of(fight, thing)) and len(attacks_named(thing, WeaponSystems.name)) > 0
        return armed and any(can_answer(fight, thing, foe) for foe in _intruders(fight, thing))

    def offer_uses(self, turn: Turn, body: Combatant, mark: Mark, options: list[Option]) -> None:
        fight = turn.fight
        actor = turn.actor
        OCCUPANCY.offer_defiance(turn, body, options)
        if actor.side != fight.combatants[mark.source].side or turn.standards + turn.moves == 0:
            return
        indoors = actor.mark_of(Occupancy.id, body.index) is not None
        stations = sum([each.stations() for each in systems(fight, gear_of(fight, body), WeaponSystems)])
        if indoors and body.notes.get(FIRED, 0) < stations:
            GUNNERY.offer_from(turn, body, WeaponSystems.name, _intruders(fight, body), options)
        door = parts_of(fight, body)[0]
        zone = zone_of(fight, door)
        if zone is not None and zone.second & LOCKED and turn.can(MOVE, FULL_MOVEMENT):
            if indoors or actor.spot.distance(door.spot) <= actor.health.close_reach:
                option = Option(self, "unlock door", None, body.index)
                option.action = MOVE
                option.mark = zone
                options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        assert option.mark is not None
        option.mark.second &= ~LOCKED

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        core = fight.combatants[option.amount]
        indoors = self.encloses(fight, core, choice.actor.spot)
        apart = all(
            self.encloses(fight, core, foe.spot) != indoors
            for foe in fight.foes(choice.actor)
            if foe.standing()
        )
        shelling = len(attacks_named(core, WeaponSystems.name)) > 0 and len(_intruders(fight, core)) > 0
        if apart and (not indoors or (fight.round >= PATIENCE and not shelling)):
            prospect.hinders(choice.actor, -2.5)

    def label(self, option: Option) -> str:
        assert option.mark is not None
        return f"Unlock {option.mark.text}"


SITE: Final = Site()
