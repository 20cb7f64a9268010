"""Homing: a miss that comes round again (L2678-2684)."""

from typing import ClassVar, Final, final

from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.modes import TOTAL, step
from engine.combat.state import TURN_START, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import cover
from engine.core.checks import CIRCUMSTANCE_CAP
from engine.core.words import tidy
from engine.rules.modifiers.aiming import name_of, valid
from engine.rules.modifiers.areas import MISSILE, STAYING, Footprint, area_of
from engine.rules.modifiers.repetitions import (
    BURSTING,
    HOMING,
    TIMING,
    Repeating,
    again,
    credit,
    first_use,
    hurl,
    start,
    strike_of,
)

EXPLODING: Final = ("extra.area", "option.area-burst", "option.area-cylinder", "option.area-explosion")


@final
class Homing(Repeating):
    """Its marks hold the penalty on the first attack roll, then 1 for a missile that has yet to burst."""

    id: ClassVar[str] = "extra.homing"
    name: ClassVar[str] = "Homing"
    summary: ClassVar[str] = "A miss comes round again as your next turn starts; each rank doubles its tries."
    ruling: ClassVar[str] = (
        "Later tries keep the first one's range penalty. An area is a swarm: each shot chases its own "
        "target. With [Missile], a ranged Burst, Cylinder or Explosion chases the one that it is aimed at, "
        "and bursts round them when it hits or misses for the last time. "
        f"Total cover or concealment shakes it off. {TIMING}"
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Homing 2)",
        "Attack (Ranged, Homing [Sustained])",
        "Attack (Ranged, Burst Area, Homing [Missile])",
    )
    cost: ClassVar[int] = 10
    effects: ClassVar[tuple[str, ...]] = ("Attack",)
    other_words: ClassVar[tuple[str, ...]] = (MISSILE,)
    goes_on: ClassVar[str] = "an attack, whose Accuracy check it tries again"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.missile = MISSILE in [tidy(detail) for detail in self.details]

    def objection(self, form: Form) -> str:
        if self.missile and not (form.ranged and any(form.ranks(key) for key in EXPLODING)):
            return "a Homing missile needs a ranged Burst, Cylinder or Explosion"
        if self.missile and any(form.ranks(key) for key in STAYING):
            return "a Homing missile cannot be a Zone or Lingering"
        return super().objection(form)

    def _is_missile(self, deed: Deed) -> bool:
        return self.missile and not deed.repeat and isinstance(deed.option.plan, Footprint)

    def declare(self, strikes: list[Strike]) -> None:
        """A missile's quarry is rolled for first, since a miss puts off the rest."""
        for strike in strikes.copy():
            deed = strike.deed
            if deed is not None and self._is_missile(deed) and strike.target is deed.option.target:
                strikes.remove(strike)
                strikes.insert(0, strike)

    def attacking(self, strike: Strike) -> None:
        miss = max(0.0, min(1.0, (strike.hit_dc() - strike.accuracy_bonus() - 1) / 20))
        credit(strike, miss * (0.6 if self.ranks == 1 else 0.9))

    def _locked_on(self, strike: Strike) -> bool:
        """Whether it missed, and neither for want of seeing nor because someone took the target's place."""
        roll = strike.roll
        if roll is None or strike.degrees > 0 or roll.opponent is not strike.target:
            return False
        bonus = strike.defense_circumstance
        hidden = min(CIRCUMSTANCE_CAP, bonus) - min(CIRCUMSTANCE_CAP, bonus - step(strike.concealment))
        return not roll.check.dc - hidden <= roll.total() < roll.check.dc

    def struck(self, strike: Strike) -> None:
        deed = strike.deed
        roll = strike.roll
        if deed is None or roll is None or not first_use(deed) or not self._locked_on(strike):
            return
        missile = self._is_missile(deed)
        if deed.option.manner == BURSTING or (missile and strike.target is not deed.option.target):
            return
        mark = deed.option.mark if deed.repeat else None
        if mark is None:
            mark = self.mark_for(deed, TURN_START)
            mark.first = strike.handicap
            start(deed, strike.target, mark)
            if missile and mark in strike.target.marks:
                mark.second = 1
                for who in deed.option.affected():
                    if who is not strike.target:
                        deed.spare(who)
        strike.pending = mark.rounds > 0 and roll.check.degrees(roll.natural) > -2

    def repeat(self, fight: Fight, holder: Combatant, mark: Mark) -> bool:
        deed = again(fight, mark, holder, HOMING)
        origin = deed.actor.spot
        strike = strike_of(deed, holder, origin)
        strike.handicap = mark.first
        if TOTAL in (strike.concealment, cover(fight, deed.actor, strike.attack, origin, holder.spot)):
            fight.tell("loses lock", deed.actor, name_of(mark), target=holder)
            return False
        fight.tell("homes", deed.actor, name_of(mark), target=holder)
        chasing = hurl(deed, strike) is strike and deed.reaches(holder) and self._locked_on(strike)
        spent = mark in holder.marks and not (chasing and mark.rounds > 0)
        if mark.second and (strike.degrees > 0 or spent):
            _burst(fight, holder, mark)
        return chasing

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"chased by {source}'s {name_of(mark)} ({mark.rounds} more)"


def _burst(fight: Fight, quarry: Combatant, mark: Mark) -> None:
    """One attack on everyone else in a missile's area (L2680)."""
    form = mark.form
    area = None if form is None else area_of(form)
    if form is None or area is None:
        return
    maker = fight.combatants[mark.source]
    centre = quarry.spot
    fight.tell("bursts", maker, form.name, target=quarry)
    for who in fight.combatants:
        if who is quarry or (form.spares_allies and who.side != quarry.side):
            continue
        if area.covers(centre, centre, who.spot) and valid(fight, maker, form, who):
            if cover(fight, maker, form, centre, who.spot) != TOTAL:
                deed = again(fight, mark, who, BURSTING)
                deed.option.spot = centre
                strike = strike_of(deed, who, centre)
                strike.handicap = mark.first
                hurl(deed, strike)
