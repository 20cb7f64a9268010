"""Reaching captives, freeing them, and seeing them off the field."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import STANDARD, Choice, Option, Roll
from engine.combat.field import BESIDE
from engine.combat.hooks import Rule
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.movement import approach, move, nearest, stride
from engine.combat.objectives import (
    DC,
    FAILED,
    MET,
    NEEDED,
    objectives,
    pursued,
    settle,
    subjects_of,
    term,
)
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.traits import EXPERTISE, PROWESS
from engine.rules.maneuvers.carrying import FASTENED
from engine.rules.maneuvers.contests import within_arms_reach
from engine.rules.objectives.exits import Getaway, carrier_of, named

FREED: Final = 0.35  # of a rescue, for the freeing


def is_captive(who: Combatant) -> bool:
    return FASTENED in who.notes


def hold_captive(who: Combatant, side: int, dc: int) -> None:
    who.notes[FASTENED] = 1
    who.marks.append(Mark(FREEING, who.index, SCENE_END, side, dc))


def blocker_of(fight: Fight, zone: Mark, who: Combatant) -> Combatant | None:
    """The enemy that a freed captive dares not run from."""
    foe = nearest(who, fight.sides[1 - zone.first])
    return foe if foe is not None and foe.spot.distance(who.spot) <= BESIDE else None


@final
class Rescue(Getaway):
    id: ClassVar[str] = "objective.rescue"
    name: ClassVar[str] = "Rescue"
    summary: ClassVar[str] = "Win by freeing captives and getting them to the exit."
    ruling: ClassVar[str] = (
        "Once freed they can be carried. Otherwise they take two moves towards the exit as each round ends, "
        "unless they are Down or an enemy is beside them. It fails if too few are left alive."
    )

    def waiting(self, fight: Fight, zone: Mark) -> list[Combatant]:
        return [who for who in subjects_of(fight, zone) if who.present()]

    def bound_out(self, fight: Fight, zone: Mark, who: Combatant) -> bool:
        return who.side == zone.first and any(
            carrier_of(fight, each) is who for each in self.waiting(fight, zone)
        )

    def let_out(self, fight: Fight, zone: Mark) -> None:
        for who in subjects_of(fight, zone):
            if who.present() and not is_captive(who) and self.zone_covers(zone, who.spot):
                carrier = carrier_of(fight, who)
                if carrier is None or carrier.side == zone.first:
                    self.see_out(fight, zone, who)

    def round_ends(self, fight: Fight, zone: Mark) -> None:
        for who in self.waiting(fight, zone):
            if is_captive(who) or not who.standing() or carrier_of(fight, who) is not None:
                continue
            foe = blocker_of(fight, zone, who)
            spot = approach(fight, who, who.spot, self.exit_from(zone, who.spot), 0.0, stride(fight, who, 2))
            if foe is not None:
                fight.tell("cowers", who, target=foe)
            elif spot.distance(who.spot) >= 1.0:
                fight.tell("runs for it", who, zone.text, round(spot.distance(who.spot)))
                move(fight, who, fight.field.inside(spot))
                who.travelled = 0.0

    def judge(self, fight: Fight, zone: Mark) -> None:
        cast = subjects_of(fight, zone)
        out = self.got_out(fight, zone)
        if out >= term(zone, NEEDED):
            settle(fight, zone, MET, "rescued")
        elif out + len(self.waiting(fight, zone)) < term(zone, NEEDED):
            lost = [who for who in cast if not who.present() and not self.is_out(zone, who)]
            settle(fight, zone, FAILED, "past saving", lost[0])

    def progress(self, fight: Fight, zone: Mark) -> float:
        loose = [
            who
            for who in subjects_of(fight, zone)
            if self.is_out(zone, who) or (who.present() and not is_captive(who))
        ]
        return self.best_of(zone, [FREED + (1.0 - FREED) * self.way_gone(zone, who) for who in loose])

    def hangs_on(self, fight: Fight, zone: Mark, who: Combatant) -> float:
        if self.bound_out(fight, zone, who):
            return FREED / term(zone, NEEDED)
        return 0.5 / term(zone, NEEDED) if who in self.waiting(fight, zone) else 0.0

    def task(self, fight: Fight, zone: Mark) -> str:
        whom = named(subjects_of(fight, zone), term(zone, NEEDED), "captives")
        return f"free {whom}, and get them out {self.way_out(zone)}"

    def report(self, fight: Fight, zone: Mark) -> str:
        waiting = self.waiting(fight, zone)
        held = len([who for who in waiting if is_captive(who)])
        if len(subjects_of(fight, zone)) > 1 or not waiting:
            return f"{held} held, {len(waiting) - held} free, {self.got_out(fight, zone)} out"
        return "still held" if held else f"free, with {self.feet_left(zone, waiting[0].spot):.0f} ft to go"


@final
class Freeing(Rule):
    """Its mark is on a captive, and holds the side that would free it and the DC."""

    id: ClassVar[str] = "objective.free"
    name: ClassVar[str] = "Free a Captive"
    summary: ClassVar[str] = "A standard action frees a captive in reach."
    ruling: ClassVar[str] = "If the encounter sets a DC, it takes the better of Expertise and Prowess."
    universal: ClassVar[bool] = True
    core: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        fight = turn.fight
        if not pursued(fight) or not turn.can(STANDARD, FULL_MOVEMENT) or turn.only is not None:
            return
        for rule, zone in objectives(fight):
            if isinstance(rule, Rescue) and zone.first == turn.chooser.side:
                for who in rule.waiting(fight, zone):
                    if is_captive(who) and within_arms_reach(fight, turn.actor, who):
                        option = Option(self, "untie", who, term(zone, DC))
                        option.action = STANDARD
                        options.append(option)

    def _skill(self, actor: Combatant) -> int:
        return (
            EXPERTISE
            if actor.skill(EXPERTISE, FULL_MOVEMENT) > actor.skill(PROWESS, FULL_MOVEMENT)
            else PROWESS
        )

    def _check(self, actor: Combatant, option: Option) -> Check:
        check = actor.skill_check(self._skill(actor), FULL_MOVEMENT, option.amount)
        check.best = 1
        return check

    def chance(self, actor: Combatant, option: Option) -> float:
        return 1.0 if option.amount == 0 else self._check(actor, option).chance()

    def perform(self, turn: Turn, option: Option) -> None:
        who = option.affected()[0]
        if option.amount > 0:
            roll = Roll("untie", turn.fight, turn.actor, self._check(turn.actor, option))
            roll.skill = self._skill(turn.actor)
            roll.stakes = FREED / 2
            if roll.make() <= 0:
                return
        who.notes.pop(FASTENED, 0)
        who.marks = [mark for mark in who.marks if mark.rule.key != self.key]
        turn.fight.tell("unties", turn.actor, target=who)

    def suits(self, character: Character) -> bool:
        return False

    def label(self, option: Option) -> str:
        return f"Free {option.affected()[0].name}"

    def note(self, choice: Choice, option: Option) -> str:
        odds = f"{self.chance(choice.actor, option):.0%}: " if option.amount > 0 else ""
        return f"{odds}they can then run, or be carried"

    def mark_label(self, mark: Mark, source: str) -> str:
        return "held captive" + (f" (DC {mark.second} to free)" if mark.second else "")


FREEING: Final = Freeing()
