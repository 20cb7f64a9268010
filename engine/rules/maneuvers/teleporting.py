"""Teleport and Portal (L3343, L3353-3359)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import NO_DURATION
from engine.combat.decisions import FREE, Choice, Option
from engine.combat.field import BESIDE, Spot
from engine.combat.forms import Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.kit import Kit
from engine.combat.marks import begin, end
from engine.combat.movement import GATHERED, arm_length, arrive, may_go, nearest, stride
from engine.combat.prospect import Prospect
from engine.combat.state import TURN_END, TURN_START, Combatant, Fight, Mark
from engine.combat.terrain import aloft, barrier_on, floor_under
from engine.combat.turn import Turn
from engine.combat.ways import ANY_DIRECTION, PAST_OBSTACLES, PAST_TERRAIN, TELEPORT, TRACKED
from engine.rules.maneuvers.catching import foresee_fall
from engine.rules.maneuvers.contests import is_spare
from engine.rules.maneuvers.maneuvering import Maneuver, Maneuvering, can_maneuver
from engine.rules.maneuvers.moves import Move
from engine.rules.maneuvers.travel import chosen

TELEPORT_PRICES: Final = {"lateral": -2, "terrain only": -5, "open ground": -10, "identified": 10}
SHORTEST_PORTAL: Final = 10.0  # feet


@final
class Teleport(Maneuver):
    id: ClassVar[str] = "movement.teleport"
    name: ClassVar[str] = "Teleport"
    summary: ClassVar[str] = "Your moves are blinks, past walls and terrain and in any direction."
    ruling: ClassVar[str] = (
        "Lateral (-2 VP) keeps to one height. Walls stop Terrain Only (-5), and terrain slows "
        "Open Ground (-10) too. Identified (+10) takes you to a foe whom you have lost track of. "
        "You can build up a longer blink until your next move; out of thin air you fall when your turn ends."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Teleport",
        "Teleport (Lateral, Terrain Only)",
        "Teleport (Identified)",
    )
    cost: ClassVar[int] = 15
    takes_details: ClassVar[bool] = True
    universal: ClassVar[bool] = False

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.words = chosen(self, list(TELEPORT_PRICES), "Teleport (Lateral, Terrain Only)")
        if "terrain only" in self.words and "open ground" in self.words:
            raise RuleError("a Teleport is Terrain Only or Open Ground, but not both")

    def price(self, bought: list[Rule]) -> int:
        return self.cost + sum([change for word, change in TELEPORT_PRICES.items() if word in self.words])

    def equip(self, kit: Kit) -> None:
        kit.ways |= TELEPORT | (0 if "lateral" in self.words else ANY_DIRECTION)
        if "open ground" not in self.words:
            kit.ways |= PAST_TERRAIN | (0 if "terrain only" in self.words else PAST_OBSTACLES)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if not can_maneuver(turn) or is_spare(self, actor):
            return
        feet = stride(turn.fight, actor)
        if feet > 0.0 and any(foe.standing() and actor.spot.distance(foe.spot) > feet for foe in turn.foes()):
            self.add(turn, self.option("gather"), options)
        for foe in turn.foes():
            options += [
                each for each in (self.beside(turn, foe), self._homing(turn, foe)) if each is not None
            ]

    def _homing(self, turn: Turn, foe: Combatant) -> Option | None:
        """To someone whom it can name, but could not find with a Move (L3353)."""
        for move in turn.actor.kit.find(Move) if "identified" in self.words and foe.standing() else []:
            way = move.toward(turn, foe)
            if way is not None and way.spot is not None and not turn.allows(way):
                if way.spot.distance(foe.spot) <= turn.actor.health.close_reach:
                    option = self.option("home", None, foe.index)
                    option.spot = way.spot
                    option.text = foe.name
                    return self.priced(turn, option)
        return None

    def beside(self, turn: Turn, foe: Combatant) -> Option | None:
        """Into the air, next to someone who is up there."""
        fight = turn.fight
        actor = turn.actor
        if actor.kit.flies or not actor.kit.ways & ANY_DIRECTION or not foe.standing():
            return None
        span = actor.spot.distance(foe.spot)
        if span <= actor.health.close_reach or not aloft(fight, foe.spot) or not can_maneuver(turn):
            return None
        spot = foe.spot.toward(actor.spot, arm_length(actor))
        if actor.spot.distance(spot) > stride(fight, actor) or not may_go(fight, actor, spot):
            return None
        if barrier_on(fight, actor.spot, spot, actor) is not None:
            return None
        option = self.option("blink", foe)
        option.spot = spot
        return self.priced(turn, option)

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        actor = action.actor
        if option.spot is not None:
            arrive(action.fight, actor, option.spot, actor.spot.distance(option.spot))
            return
        before = actor.notes.get(GATHERED, 0)
        actor.notes[GATHERED] = round(stride(action.fight, actor))
        actor.travelled += actor.notes[GATHERED] - before
        action.fight.tell("gathers", actor, amount=actor.notes[GATHERED])

    def expects(
        self, fight: Fight, actor: Combatant, option: Option, prospect: Prospect, times: float
    ) -> None:
        if option.spot is not None and "movement.safe" not in actor.kit.ranks:
            foresee_fall(fight, actor, option.spot.z - floor_under(fight, option.spot), prospect, times)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        """Short blinks cover the ground as fast, so building up is for a ledge that one cannot reach."""
        actor = choice.actor
        foe = nearest(actor, choice.fight.foes(actor))
        if option.verb == "home":
            prospect.hinders(actor, -0.5)
        elif option.verb == "gather" and foe is not None and actor.kit.ways & ANY_DIRECTION:
            health = actor.health
            rise = abs(foe.spot.z - actor.spot.z)
            if rise > health.speed and rise > health.reach(health.status.shoots) and not actor.kit.flies:
                short = actor.spot.distance(foe.spot) > stride(choice.fight, actor)
                prospect.hinders(actor, -1.0 if short and not aloft(choice.fight, foe.spot) else 0.0)

    def label(self, option: Option) -> str:
        if option.verb == "home":
            return f"Teleport to wherever {option.text} is"
        if option.target is None:
            return "Build up a longer Teleport"
        return f"Teleport into the air beside {option.target.name}"


@final
class Portal(Maneuver):
    """Its zones are pairs of portals. Its mark is where the owner's last move began."""

    id: ClassVar[str] = "movement.portal"
    name: ClassVar[str] = "Portal"
    summary: ClassVar[str] = "Join the two ends of a move, made or not, with one pair of portals per rank."
    ruling: ClassVar[str] = (
        "Anyone's move takes a portal when that is the shorter way, and a ranged attack counts the distance "
        "through one. A new pair past your ranks closes the oldest."
    )
    cost: ClassVar[int] = 5
    max_ranks: ClassVar[int] = 0
    universal: ClassVar[bool] = False

    def equip(self, kit: Kit) -> None:
        kit.ways |= TRACKED

    def travels(self, fight: Fight, owner: Combatant, start: Spot) -> None:
        mark = owner.mark_of(self.key)
        if mark is None:
            mark = Mark(self, owner.index, TURN_END)
            mark.spot = start
            owner.marks.append(mark)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if is_spare(self, actor):
            return
        trail = actor.mark_of(self.key)
        if turn.own and trail is not None and trail.spot is not None:
            if trail.spot.distance(actor.spot) >= SHORTEST_PORTAL and turn.can(FREE, 0):
                option = Option(self, "portal behind")
                option.landing = trail.spot
                options.append(option)
        if turn.own and self._pairs(turn.fight, actor):
            options.append(Option(self, "close portals"))
        if can_maneuver(turn):
            for move in actor.kit.find(Move):
                for way in [move.toward(turn, foe) for foe in turn.foes() if foe.standing()]:
                    if way is not None and way.spot is not None and way.target is not None:
                        if way.spot.distance(actor.spot) >= SHORTEST_PORTAL:
                            option = self.option("portal", None, way.target.index)
                            option.landing = way.spot
                            option.text = way.target.name
                            self.add(turn, option, options)

    def _pairs(self, fight: Fight, owner: Combatant) -> list[Mark]:
        return [zone for zone in fight.zones if zone.source == owner.index and zone.rule.key == self.key]

    def perform(self, turn: Turn, option: Option) -> None:
        if option.action != FREE:
            Maneuver.perform(self, turn, option)
        elif option.landing is None:
            for zone in self._pairs(turn.fight, turn.actor):
                end(turn.fight, None, zone)
        else:
            self._open(turn.fight, turn.actor, option.landing)

    def carry_out(self, action: Maneuvering, option: Option) -> None:
        assert option.landing is not None
        action.actor.travelled += action.actor.spot.distance(option.landing)
        self._open(action.fight, action.actor, option.landing)

    def _open(self, fight: Fight, owner: Combatant, far: Spot) -> None:
        pairs = self._pairs(fight, owner)
        if pairs and len(pairs) >= owner.kit.ranks.get(self.key, 1):
            end(fight, None, pairs[0])
        zone = Mark(self, owner.index, TURN_START)
        zone.spot = owner.spot
        zone.toward = far
        fight.tell("portal", owner, amount=round(owner.spot.distance(far)))
        begin(fight, None, zone, NO_DURATION, FREE)

    def zone_links(self) -> bool:
        return True

    def zone_covers(self, zone: Mark, spot: Spot) -> bool:
        return any(mouth is not None and mouth.distance(spot) <= BESIDE for mouth in (zone.spot, zone.toward))

    def zone_span(
        self, fight: Fight, zone: Mark, actor: Combatant, form: Form, origin: Spot, spot: Spot, feet: float
    ) -> float:
        one, other = zone.spot, zone.toward
        assert one is not None and other is not None
        return min(
            feet, origin.distance(one) + other.distance(spot), origin.distance(other) + one.distance(spot)
        )

    def zone_turn(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        if self.key not in fight.combatants[zone.source].kit.ranks:
            end(fight, None, zone)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        """It is for the slower friends who are left behind."""
        actor = choice.actor
        start = option.landing
        if option.verb != "portal behind" or start is None:
            return
        for ally in choice.fight.friends(actor):
            foe = nearest(ally, choice.fight.foes(ally))
            if ally is not actor and ally.standing() and foe is not None and not ally.health.status.shoots:
                saved = (
                    ally.spot.distance(foe.spot) - ally.spot.distance(start) - actor.spot.distance(foe.spot)
                )
                if saved > ally.health.speed > 0.0:
                    prospect.hinders(ally, -min(2.0, saved / ally.health.speed / 2))

    def label(self, option: Option) -> str:
        if option.verb == "portal":
            return f"Open a portal towards {option.text}"
        return "Close your portals" if option.landing is None else "Leave a portal along your move"

    def mark_label(self, mark: Mark, source: str) -> str:
        return "" if mark.toward is None else f"{source}'s portals"
