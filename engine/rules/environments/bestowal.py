"""The Bestow Movement environment (L517)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import NOBODY
from engine.combat.decisions import Option
from engine.combat.field import BESIDE, Spot
from engine.combat.health import SLACK
from engine.combat.hooks import RuleError
from engine.combat.marks import end, put
from engine.combat.state import NEUTRAL, SCENE_END, Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.core.measures import FEET
from engine.rules.environments.environment import ABSENT, ADVANCED, Environment, Toll
from engine.rules.notation.reading import read

DRIFT: Final = 0.9  # the cosine within which a move keeps to a heading
INCHES: Final = 12


@final
class BestowMovement(Environment):
    """Its marks on combatants grant the utilities. A drifter's holds where it is and was, in inches."""

    id: ClassVar[str] = "environment.bestow-movement"
    name: ClassVar[str] = "Bestow Movement"
    summary: ClassVar[str] = (
        "Lends Movement utilities, up to its rank in Speed. Advanced: Speed is at least half its rank."
    )
    ruling: ClassVar[str] = (
        "The cap is on moves made off the ground. With Restricted, anyone in mid-air who cannot fly can only "
        "go on the way they were going, unless they have the ceiling or someone to push off from."
    )
    sample: ClassVar[str] = "Leaping"
    boon: ClassVar[bool] = True
    lingers: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.utilities = [word for word in self.words if not word.startswith("restricted")]
        self.drifting = len(self.utilities) < len(self.words)
        if not self.utilities:
            raise RuleError("name the utility that it gives, as in 'Basic Bestow Movement 4 (Leaping)'")
        self.grants: list[str] = []  # their ids
        for word in self.utilities:
            for trait in read(word, ("movement.",)):
                self.grants.append(trait.main.rule.id)

    def _lent(self, who: Combatant) -> list[str]:
        own = [rule.key for rule in who.base.rules]
        return [word for at, word in enumerate(self.utilities) if self.grants[at] not in own]

    def _mark(self, who: Combatant) -> Mark | None:
        for mark in who.marks:
            if mark.rule.key == self.key and mark.rule.details == self.details:
                return mark
        return None

    def _reaches(self, fight: Fight, who: Combatant) -> bool:
        for zone in fight.zones:
            rule = zone.rule
            if isinstance(rule, BestowMovement) and rule.details == self.details:
                if rule.rank_at(fight, zone, who.spot, who) != ABSENT:
                    return True
        return False

    def settle(self, fight: Fight, who: Combatant) -> None:
        mark = self._mark(who)
        if who.side == NEUTRAL or not self._reaches(fight, who):
            if mark is not None:
                end(fight, who, mark)
        elif mark is None and self._lent(who):
            mark = Mark(self, NOBODY, SCENE_END)
            mark.traits = self._lent(who)
            mark.numbers = _inches(who.spot) + _inches(who.spot)
            put(fight, who, mark)

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        if mark.numbers is not None and mark.numbers[:3] != _inches(holder.spot):
            mark.numbers = _inches(holder.spot) + mark.numbers[:3]

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        goal = option.landing or (option.spot if option.rule is not None and option.form is None else None)
        here = turn.actor.spot
        if not self.drifting or goal is None or mark.numbers is None or _braced(turn.fight, turn.actor):
            return False
        x, y, z = [inches / INCHES for inches in mark.numbers[3:]]
        was = Spot(x, y, z)
        if was.distance(here) < 0.5:
            return False
        return goal.along(was, here) - was.distance(here) < DRIFT * here.distance(goal)

    def zone_pace(self, fight: Fight, zone: Mark, who: Combatant, feet: float) -> float:
        rank = self.rank_at(fight, zone, who.spot, who)
        if rank == ABSENT or feet == 0.0:
            return feet
        if who.spot.z > SLACK and self._mark(who) is not None:
            feet = min(feet, FEET.at(rank))
        return max(feet, FEET.at(rank // 2)) if self.level == ADVANCED else feet

    def appraise(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot, toll: Toll) -> None:
        if self.rank_at(fight, zone, spot, who) != ABSENT:
            toll.grants += self._lent(who)


def _inches(spot: Spot) -> list[int]:
    return [round(spot.x * INCHES), round(spot.y * INCHES), round(spot.z * INCHES)]


def _braced(fight: Fight, who: Combatant) -> bool:
    if who.spot.z <= BESIDE or who.spot.z >= fight.field.ceiling - BESIDE:
        return True
    return any(
        other is not who and other.present() and other.spot.distance(who.spot) <= BESIDE
        for other in fight.combatants
    )
