"""Areas that stay on the field: Cloud, Lingering and Zone (L2598, L2708, L2828)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import NO_DURATION, Cause
from engine.combat.decisions import FREE, NO_UPKEEP, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.field import Spot
from engine.combat.forms import Form, Power
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import end, last, put
from engine.combat.prospect import Prospect
from engine.combat.state import TURN_START, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.rules.maneuvers.crossings import crosses
from engine.rules.modifiers.aiming import LENDING, chosen, name_of
from engine.rules.modifiers.areas import Footprint, area_of
from engine.rules.modifiers.repetitions import Ceasing, kept_going, repeats
from engine.rules.modifiers.round_areas import Round
from engine.rules.modifiers.standing import (
    catches,
    covered,
    foresee_entry,
    foresee_undoing,
    laid,
    take,
    undo,
    way_in,
    way_past,
)
from engine.rules.objects.collateral import wear_scenery
from engine.rules.reactions.rolls import note_zone_check

ENTERING: Final = "Moving, jumping or being thrown through it counts as entering, but not teleporting past."


def _needs_area(rule: Rule, form: Form) -> str:
    area = area_of(form)
    if area is None or area.key == "option.area-touch":
        return f"{rule.name} needs an Area, and one other than Touch"
    return ""


@final
class Cloud(Round):
    id: ClassVar[str] = "option.area-cloud"
    name: ClassVar[str] = "Cloud Area"
    summary: ClassVar[str] = (
        "A 15 ft radius that hangs there: it affects newcomers, and repeats on your turn."
    )
    ruling: ClassVar[str] = (
        "Each further rank both widens it and makes it repeat longer: 1, 3, 7 times. Between repeats it "
        f"affects each newcomer once. {ENTERING} Where your clouds overlap, only the newest counts. "
        "[Sustained] makes it stop if you are Stunned, and lets you stop it for free."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Ranged, Cloud Area)",
        "Attack (Cloud Area 2 [Sustained])",
        "Healing (Cloud Area)",
    )
    other_words: ClassVar[tuple[str, ...]] = ("smaller", "automatic", "sustained")
    uneven: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.sustained = "sustained" in self.words
        if self.words.get("sustained", 0) + self.words.get("automatic", 0) > 1:
            raise RuleError("a Cloud is either Automatic or Sustained, as in 'Cloud Area [Sustained]'")

    def attach(self, power: Power, character: Character) -> None:
        if self.sustained:
            Ceasing.allow(power, character)

    def radius(self, reach: int) -> float:
        return self.size(-1)

    def spread(self, strike: Strike, option: Option) -> None:
        Round.spread(self, strike, option)
        if isinstance(option.plan, Footprint):
            strike.weight *= 1.3

    def finished(self, deed: Deed) -> None:
        zone = laid(deed, self, TURN_START)
        if zone is not None:
            zone.rounds = repeats(self.ranks)
            zone.upkeep = FREE if self.sustained else NO_UPKEEP
            put(deed.fight, None, zone)

    def _fills(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot) -> bool:
        if zone not in fight.zones or not catches(fight, zone, who, spot):
            return False
        for newer in fight.zones[fight.zones.index(zone) + 1 :]:
            if (
                newer.rule.key == self.key
                and newer.source == zone.source
                and catches(fight, newer, who, spot)
            ):
                return False
        return True

    def after_roll(self, roll: Roll) -> None:
        note_zone_check(roll)

    def zone_covers(self, zone: Mark, spot: Spot) -> bool:
        return covered(zone, spot)

    def zone_entry(self, fight: Fight, zone: Mark, who: Combatant, start: Spot, end: Spot) -> Spot | None:
        return None if zone.first >> who.index & 1 else way_in(fight, zone, who, start, end)

    def zone_moved(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        assert zone.form is not None
        if zone.first >> who.index & 1 == 0 and not zone.form.ranks(Zone.id):
            if self._fills(fight, zone, who, who.spot):
                take(fight, zone, who, False)

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        going = kept_going(fight, mark)
        mark.first = 0
        for who in fight.combatants:
            if going and mark.first >> who.index & 1 == 0 and self._fills(fight, mark, who, who.spot):
                take(fight, mark, who, True)
        if going:
            wear_scenery(fight, mark)
        if not going or mark.rounds == 0:
            end(fight, None, mark)

    def zone_foresee(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot, prospect: Prospect) -> None:
        if self._fills(fight, zone, who, spot) or crosses(fight, zone, who, spot):
            foresee_entry(fight, zone, who, prospect)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{source}'s {name_of(mark)}, a cloud that will repeat ({mark.rounds} more)"


@final
class Lingering(Rule):
    id: ClassVar[str] = "extra.lingering"
    name: ClassVar[str] = "Lingering"
    summary: ClassVar[str] = "Until your next turn, the area also affects whoever walks into it."
    ruling: ClassVar[str] = f"Nobody is affected twice. {ENTERING}"
    examples: ClassVar[tuple[str, ...]] = ("Attack (Cone Area, Lingering)",)
    cost: ClassVar[int] = 2

    def objection(self, form: Form) -> str:
        if form.ranks(Cloud.id) or form.ranks(Zone.id):
            return "a Cloud or a Zone already lingers"
        return _needs_area(self, form)

    def finished(self, deed: Deed) -> None:
        zone = laid(deed, self, TURN_START)
        if zone is not None:
            put(deed.fight, None, zone)

    def after_roll(self, roll: Roll) -> None:
        note_zone_check(roll)

    def zone_covers(self, zone: Mark, spot: Spot) -> bool:
        return covered(zone, spot)

    def zone_entry(self, fight: Fight, zone: Mark, who: Combatant, start: Spot, end: Spot) -> Spot | None:
        return None if zone.first >> who.index & 1 else way_in(fight, zone, who, start, end)

    def zone_moved(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        if zone.first >> who.index & 1 == 0 and catches(fight, zone, who, who.spot):
            take(fight, zone, who, False)

    def zone_foresee(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot, prospect: Prospect) -> None:
        if zone.first >> who.index & 1 == 0:
            if catches(fight, zone, who, spot) or crosses(fight, zone, who, spot):
                foresee_entry(fight, zone, who, prospect)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{source}'s {name_of(mark)}, lingering"


@final
class Zone(Rule):
    id: ClassVar[str] = "extra.zone"
    name: ClassVar[str] = "Zone"
    summary: ClassVar[str] = "The area lasts as long as the power, which holds only for those inside it."
    ruling: ClassVar[str] = (
        "An attack is made on each entry, and its conditions end on leaving. Zone [Lasting] is the 10 PP "
        f"form, whose effects stay with those who leave. {ENTERING}"
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Burst Area, Zone)",
        "Attack (Line Area, Zone [Lasting])",
        "Aid (Burst Area, Zone)",
    )
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.lasting = len(self.details) > 0 and chosen(self, ["lasting"]) == "lasting"

    def price(self, bought: list[Rule]) -> int:
        return 10 if self.lasting else 0

    def objection(self, form: Form) -> str:
        if form.duration == NO_DURATION and form.upkeep == NO_UPKEEP and form.effect.name not in LENDING:
            return f"Zone needs a power that lasts, and {form.effect.name} does not"
        return _needs_area(self, form)

    def landing(self, strike: Strike, cause: Cause) -> None:
        if strike.incidental and not self.lasting:
            cause.power = strike.attack.name

    def finished(self, deed: Deed) -> None:
        zone = laid(deed, self, TURN_START)
        if zone is None:
            return
        fight = deed.fight
        earlier = self._siblings(fight, zone)
        last(deed, None, zone)
        for other in earlier:
            if other.numbers == zone.numbers and other.size == zone.size and other.follows == zone.follows:
                if other.spot is not None and zone.spot is not None and other.spot.distance(zone.spot) < 1.0:
                    end(fight, None, other)

    def _siblings(self, fight: Fight, zone: Mark) -> list[Mark]:
        """The power's other zones, which act with it as one."""
        return [
            other
            for other in fight.zones
            if other is not zone
            and other.rule.key == self.key
            and other.source == zone.source
            and name_of(other) == name_of(zone)
        ]

    def _held_elsewhere(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot) -> bool:
        return any(catches(fight, other, who, spot) for other in self._siblings(fight, zone))

    def _was_in(self, fight: Fight, zone: Mark, who: Combatant) -> bool:
        return any(each.first >> who.index & 1 == 1 for each in [zone] + self._siblings(fight, zone))

    def after_roll(self, roll: Roll) -> None:
        note_zone_check(roll)

    def zone_covers(self, zone: Mark, spot: Spot) -> bool:
        return covered(zone, spot)

    def zone_entry(self, fight: Fight, zone: Mark, who: Combatant, start: Spot, end: Spot) -> Spot | None:
        if who.index == zone.follows:
            others = [other for other in fight.combatants if self._is_new(fight, zone, other)]
            return way_past(fight, zone, others, start, end)
        return None if self._was_in(fight, zone, who) else way_in(fight, zone, who, start, end)

    def _is_new(self, fight: Fight, zone: Mark, who: Combatant) -> bool:
        return who.present() and who.index != zone.follows and not self._was_in(fight, zone, who)

    def _brush(self, fight: Fight, zone: Mark, spot: Spot) -> None:
        """Its bearer is passing this spot. Those left behind are released once the move is over."""
        home = zone.spot
        zone.spot = spot
        for who in fight.combatants:
            if zone in fight.zones and self._is_new(fight, zone, who) and catches(fight, zone, who, who.spot):
                take(fight, zone, who, False)
        if zone.spot is spot:
            zone.spot = home

    def zone_moved(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        bit = 1 << who.index
        if who.index == zone.follows and not who.present():
            end(fight, None, zone)
        elif who.index == zone.follows and zone.spot is not None and zone.spot.distance(who.spot) > 0.0:
            self._brush(fight, zone, who.spot)
        elif catches(fight, zone, who, who.spot):
            if self._was_in(fight, zone, who):
                zone.first |= bit
            else:
                take(fight, zone, who, False)
        elif zone.first & bit:
            zone.first &= ~bit
            self._release(fight, zone, who)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        for who in fight.combatants:
            if mark.first >> who.index & 1:
                self._release(fight, mark, who)

    def _release(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        if self.lasting or not who.present():
            return
        for other in self._siblings(fight, zone):
            if catches(fight, other, who, who.spot):
                other.first |= 1 << who.index
                return
        undo(fight, fight.combatants[zone.source], name_of(zone), who)

    def zone_foresee(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot, prospect: Prospect) -> None:
        if catches(fight, zone, who, spot):
            if not self._was_in(fight, zone, who):
                foresee_entry(fight, zone, who, prospect)
        elif self.lasting and crosses(fight, zone, who, spot):
            foresee_entry(fight, zone, who, prospect)
        elif zone.first >> who.index & 1 and not (
            self.lasting or self._held_elsewhere(fight, zone, who, spot)
        ):
            foresee_undoing(fight.combatants[zone.source], name_of(zone), who, prospect)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{source}'s {name_of(mark)}, {'a zone' if mark.follows < 0 else 'an aura'}"
