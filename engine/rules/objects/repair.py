"""Repairing an object in the middle of a fight (L1608-1614), which is an extended action (L317-321)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import lift
from engine.combat.conditions import BRUISED, INJURY, OBJECT_DAMAGE, Condition
from engine.combat.decisions import STANDARD, Choice, Option, Roll
from engine.combat.field import wrecked
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.modes import EVERY_NEED
from engine.combat.state import Combatant, Fight
from engine.combat.targeting import can_target, range_penalty
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.measures import CUBIC_FEET, FEET
from engine.core.traits import EXPERTISE, QUICKNESS
from engine.core.words import tidy
from engine.rules.gear.training import Proficiency
from engine.rules.objects.demolition import Exposed, aim_point, zone_of
from engine.rules.objects.things import FIXTURE, Body, is_object
from engine.rules.skills.difficulty import set_dc
from engine.rules.skills.interaction import percent

# By severity: upkeep, Bruises, Breaches, Wrecked and Ruined.
DIFFICULTIES: Final = [0, 2, 5, 7, 10]
COMPLEX: Final = 5  # on the DC
WALL_SECTION: Final = 8  # the Volume rank of the damaged part of a wall
LONGEST: Final = 10  # actions. A longer job is not offered
CRAFTS: Final = ["engineer", "mechanic", "repair", "smith", "carpent", "mason", "architect", "handiwork"]
WORK: Final = "repair work"  # a note on the object: the rounds of work done, at Quickness 0
TRIED: Final = "fast repairs of"  # a note on whoever has tried


def repair_time(volume: int, function: int, severity: int, simple: bool) -> int:
    """As a Time rank."""
    return volume + (function // 2 + severity if simple else function + 2 * severity)


def actions_left(time: int, quickness: int, done: int = 0, round_time: int = 0) -> int:
    """Of an extended action, given the Time rank of a round and the rounds' worth of work done."""
    work = (1 << max(0, time - round_time)) - done
    return max(1, -(-work >> quickness) if quickness >= 0 else work << -quickness)


def work_kept(time: int, failure: int) -> int:
    """In rounds, after a check that failed by so many degrees."""
    return (1 << max(0, time)) >> failure


def _damage(thing: Combatant) -> list[Condition]:
    return [
        held
        for held in thing.health.conditions
        if held.kind is BRUISED or held.kind.tree == INJURY or held.kind in OBJECT_DAMAGE
    ]


def _severity(thing: Combatant) -> int:
    return max([0] + [1 + (held.kind.tier if held.kind in OBJECT_DAMAGE else 0) for held in _damage(thing)])


def _simple(thing: Combatant) -> bool:
    return not any(body.sort.intricate for body in thing.kit.find(Body))


def _time(fight: Fight, thing: Combatant) -> int:
    feet = FEET.at(thing.character.size)
    girth = max(1.0, feet / 6)
    volume = CUBIC_FEET.rank_of(max(1.0, feet) * girth * girth)
    if zone_of(fight, thing) is not None:
        volume = WALL_SECTION
    return repair_time(volume, max(0, max(thing.character.stats)), _severity(thing), _simple(thing))


def _craft_penalty(who: Combatant) -> int:
    """That of its best fitting Proficiency, or -1 if it has none."""
    penalties = [
        rule.penalty()
        for rule in who.kit.find(Proficiency)
        if any(craft in tidy(field) for field in rule.details for craft in CRAFTS)
    ]
    return min(penalties) if penalties else -1


def _is_fast(form: Form | None) -> bool:
    return form is not None and form.ranks("extra.fast") > 0


def _fallen(fight: Fight, thing: Combatant) -> bool:
    """A wall that has come down."""
    if thing.out != FIXTURE or not wrecked(thing.health):
        return False
    return not any(piece.body is thing for piece in fight.field.cover)


@final
class Repair(Rule):
    id: ClassVar[str] = "scenery.repair"
    name: ClassVar[str] = "Repair Object"
    summary: ClassVar[str] = (
        "Put in a standard action a round until the work is done, then pass an Expertise check to undo all "
        "of an object's damage."
    )
    ruling: ClassVar[str] = (
        "It takes a craft Proficiency, such as Engineering, or Healing with Affects Objects. It is offered "
        "when Quickness brings the job to 10 actions or fewer. Fast Healing takes one, once for each object. "
        "Anything with parts or workings is +5 DC. Everyone's work adds up, and whoever finishes it rolls. "
        "A wall that has fallen cannot be raised."
    )

    def offer_on(self, turn: Turn, thing: Combatant, options: list[Option]) -> None:
        fight = turn.fight
        actor = turn.actor
        if not 0 < _severity(thing) < len(DIFFICULTIES) or not is_object(thing) or _fallen(fight, thing):
            return
        if (
            not (thing.present() or thing.out == FIXTURE)
            or turn.only is not None
            or not fight.plays(self.key)
        ):
            return
        found: list[Option] = []
        exposed = Exposed(thing, aim_point(fight, thing, actor.spot))
        if _craft_penalty(actor) >= 0 and turn.can(STANDARD, EVERY_NEED):
            if (
                not actor.health.status.debilitated
                and actor.spot.distance(thing.spot) <= actor.health.close_reach
            ):
                found.append(Option(self, "repair", thing))
                found[-1].action = STANDARD
        for power in actor.character.powers:
            for form in power.left_by(actor.health.status) if power.whole.effect.name == "Healing" else []:
                if self._serves(turn, form, thing):
                    found.append(form.option(self, "repair", thing, form.action))
                    found[-1].handicap = max(0, range_penalty(fight, actor, form, actor.spot, thing.spot))
        exposed.close()
        for option in found:
            option.instant = option.instant or f"repair {thing.index}"  # once a round (L317)
            if option.instant not in actor.used and self._actions(fight, actor, option) <= LONGEST:
                options.append(option)

    def _serves(self, turn: Turn, form: Form, thing: Combatant) -> bool:
        actor = turn.actor
        if not (
            form.ranks("extra.affects-objects") and form.ready(actor) and turn.can(form.action, form.needs)
        ):
            return False
        if _is_fast(form) and actor.notes.get(f"{TRIED} {thing.index}", 0) > form.ranks("extra.effortless"):
            return False
        return can_target(turn.fight, actor, form, actor.spot, thing)

    def _actions(self, fight: Fight, actor: Combatant, option: Option) -> int:
        if _is_fast(option.form):
            return 1
        thing = option.affected()[0]
        return actions_left(_time(fight, thing), actor.health.measure(QUICKNESS), thing.notes.get(WORK, 0))

    def _check(self, actor: Combatant, option: Option) -> Check:
        thing = option.affected()[0]
        form = option.form
        dc = 1 + DIFFICULTIES[_severity(thing)] + (0 if _simple(thing) else COMPLEX)
        needs = EVERY_NEED if form is None else form.needs
        check = actor.skill_check(EXPERTISE, needs, set_dc(actor, dc, EXPERTISE))
        check.modifier += (
            -_craft_penalty(actor) if form is None else form.accuracy + form.force - option.handicap
        )
        check.best = 1
        return check

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        actor = turn.actor
        thing = option.affected()[0]
        if not 0 < _severity(thing) < len(DIFFICULTIES):
            return
        left = self._actions(fight, actor, option) - 1
        if left > 0:
            thing.notes[WORK] = thing.notes.get(WORK, 0) + (1 << max(0, actor.health.measure(QUICKNESS)))
            fight.tell("works on", actor, amount=left, target=thing)
            return
        roll = Roll("repair", fight, actor, self._check(actor, option))
        roll.skill = EXPERTISE
        roll.option = option
        roll.form = option.form
        degrees = roll.make()
        if _is_fast(option.form):
            actor.notes[f"{TRIED} {thing.index}"] = actor.notes.get(f"{TRIED} {thing.index}", 0) + 1
        if roll.check.succeeds(roll.natural):
            thing.notes.pop(WORK, 0)
            fight.tell("creation mended", thing)
            lift(fight, thing, _damage(thing))
        elif not _is_fast(option.form):
            thing.notes[WORK] = work_kept(_time(fight, thing), max(1, -degrees))

    def label(self, option: Option) -> str:
        means = "" if option.form is None else f" with {option.form.title()}"
        return f"Repair {option.affected()[0].name}{means}"

    def note(self, choice: Choice, option: Option) -> str:
        actions = self._actions(choice.fight, choice.actor, option)
        odds = f"{percent(self._check(choice.actor, option).chance())} to succeed"
        return odds if actions == 1 else f"{actions} actions of work, then {odds}"


REPAIR: Final = Repair()
