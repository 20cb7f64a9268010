"""The Triggered extra: setting a power to go off later (L2804-2822)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import NOBODY
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.field import BESIDE, Spot
from engine.combat.forms import PERSONAL, Attack, Form, Power
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import NO_NEEDS
from engine.combat.movement import nearest
from engine.combat.prospect import Prospect
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import within_range
from engine.combat.turn import Turn
from engine.core.traits import PERCEPTION, STEALTH
from engine.core.words import tidy
from engine.rules.reactions.going_off import Fuse, Tripwire, go_off, set_off_by
from engine.rules.reactions.triggers import APPROACHED, ATTACKED, HIT, HURT, read_triggers

TIMER: Final = "timer"
TARGET_ACTS: Final = "target acts"
VARIABLE: Final = "variable"
WHEN: Final = {
    APPROACHED: "someone comes near",
    TIMER: "your next turn starts",
    ATTACKED: "they are attacked",
    HIT: "they are hit",
    HURT: "they fail to resist",
    TARGET_ACTS: "they next act",
}


@final
class Triggered(Rule):
    """Its zones hold whether a player set it, then whether a foe noticed it. `numbers` lists who looked."""

    id: ClassVar[str] = "extra.triggered"
    name: ClassVar[str] = "Triggered"
    summary: ClassVar[str] = "Set the power to go off later, by itself. You can have one waiting per rank."
    ruling: ClassVar[str] = (
        "Approached (the default) is set where you stand, and goes off on a foe who comes within 6 ft or, "
        "if the power is a helpful one, an ally. Timer, Attacked, Hit, Hurt and Target Acts are set on the "
        "target. Variable takes a rank, and lets you pick each time. The power's other choices are made as "
        "it goes off. Each foe has one Perception check to notice it. It cannot be set on a carried object."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Burst Area; Triggered [Approached])",
        "Attack (Increased Range; Triggered 3 [Variable])",
        "Defend (Triggered [Attacked])",
    )
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        named = read_triggers(self.name, self.details, list(WHEN) + [VARIABLE]) or [APPROACHED]
        if len(named) > 1:
            raise RuleError(
                "Triggered takes one trigger, or a rank more for any, as in 'Triggered 2 [Variable]'"
            )
        variable = tidy(named[0]) == VARIABLE
        self.triggers = list(WHEN) if variable else named
        self.room = ranks - 1 if variable else ranks

    def objection(self, form: Form) -> str:
        if _extra(form) is not self:
            return "a power has one Triggered, which can be 'Triggered 2 [Variable]'"
        if self.room < 1:
            return "a Variable trigger takes a rank of its own, as in 'Triggered 2 [Variable]'"
        if form.effect.reach == PERSONAL and self.triggers == [APPROACHED]:
            return "a personal power needs a trigger on its user, as in 'Triggered [Attacked]'"
        return ""

    def attach(self, power: Power, character: Character) -> None:
        if _extra(power.whole) is self:
            character.rules.append(Setting(power))

    def zone_witness(self, zone: Mark, deed: Deed) -> None:
        fight = deed.fight
        if deed.turn is None or zone not in fight.zones:
            return
        if zone.follows == NOBODY:
            if _would_trip(fight, zone, deed.actor):
                Tripwire(deed, zone).post(deed.actor)
            return
        target = fight.combatants[zone.follows]
        if zone.text != TARGET_ACTS:
            Fuse(deed, target, zone).watch()
        elif deed.actor is target and deed.option.action > 0:
            set_off_by(deed, zone, target)

    def zone_turn(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        owner = fight.combatants[zone.source]
        if zone not in fight.zones:
            return
        if zone.text == TIMER and (who is owner or not owner.present()):
            go_off(fight, zone, fight.combatants[zone.follows])
        elif who.side != owner.side and not zone.second and who.standing():
            _look(fight, zone, who, owner)

    def zone_moved(self, fight: Fight, zone: Mark, who: Combatant) -> None:
        if who.index == zone.follows and not who.present():
            fight.zones.remove(zone)

    def zone_foresee(self, fight: Fight, zone: Mark, who: Combatant, spot: Spot, prospect: Prospect) -> None:
        attack = zone.form
        if (
            zone.second
            and zone.follows == NOBODY
            and isinstance(attack, Attack)
            and _would_trip(fight, zone, who)
        ):
            if self.zone_covers(zone, spot) and not self.zone_covers(zone, who.spot):
                prospect.strikes(Strike(fight, fight.combatants[zone.source], who, attack, who.spot), 1.0)

    def mark_label(self, mark: Mark, source: str) -> str:
        if mark.form is None or not (mark.second or mark.first):
            return ""
        return f"{source}'s {mark.form.name}, set for when {WHEN[mark.text]}"


def _would_trip(fight: Fight, zone: Mark, who: Combatant) -> bool:
    assert zone.form is not None
    owner = fight.combatants[zone.source]
    return who.side == (owner.side if zone.form.effect.helpful else 1 - owner.side)


def _look(fight: Fight, zone: Mark, who: Combatant, owner: Combatant) -> None:
    looked = zone.numbers or []
    assert zone.spot is not None and zone.form is not None
    if who.index in looked or who.health.concealment(who.spot.distance(zone.spot)) > 0:
        return
    zone.numbers = looked + [who.index]
    check = who.skill_check(PERCEPTION, NO_NEEDS, 11 + owner.character.skills[STEALTH], owner.rank)
    check.best = 1
    roll = Roll("spot trigger", fight, who, check)
    roll.skill = PERCEPTION
    if roll.make() > 0:
        zone.second = 1
        fight.tell("spots trigger", who, f"{owner.name}'s {zone.form.name}")


@final
class Setting(Rule):
    """Lets the owner of a Triggered power set it."""

    def __init__(self, power: Power) -> None:
        super().__init__()
        self.key = Triggered.id
        self.power = power

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        for form in self.power.left_by(actor.health.status):
            extra = _extra(form)
            if (
                extra is not None
                and turn.can(form.action, form.needs)
                and form.ready(actor)
                and not turn.peaceful
            ):
                self._offer_form(turn, form, extra, options)
                return

    def _offer_form(self, turn: Turn, form: Form, extra: Triggered, options: list[Option]) -> None:
        fight = turn.fight
        actor = turn.actor
        latent = [zone for zone in fight.zones if isinstance(zone.rule, Triggered) and zone.form is not None]
        own = [
            zone
            for zone in latent
            if zone.source == actor.index and zone.form and zone.form.name == form.name
        ]
        helpful = form.effect.helpful or form.effect.reach == PERSONAL
        most = min(extra.room, 1 + form.ranks("extra.additional")) if helpful else extra.room
        if len(own) >= most:
            return
        taken = [
            zone.follows
            for zone in latent
            if zone in own or (helpful and zone.form and zone.form.effect.helpful)
        ]
        targets = (
            [actor]
            if form.effect.reach == PERSONAL
            else fight.friends(turn.chooser)
            if helpful
            else turn.foes()
        )
        for trigger in extra.triggers:
            if trigger == APPROACHED:
                if not any(zone.follows == NOBODY and extra.zone_covers(zone, actor.spot) for zone in own):
                    options.append(self._option(form, trigger, None))
                continue
            for who in targets:
                if who.standing() and who.index not in taken and (who is actor or turn.may_target(who)):
                    if within_range(fight, actor, form, who):
                        options.append(self._option(form, trigger, who))

    def _option(self, form: Form, trigger: str, target: Combatant | None) -> Option:
        option = form.option(self, "set", target, form.action)
        option.tag = trigger
        return option

    def perform(self, turn: Turn, option: Option) -> None:
        actor = turn.actor
        extra = None if option.form is None else _extra(option.form)
        assert extra is not None
        zone = Mark(extra, actor.index, SCENE_END, 1 if actor.seat.is_player else 0)
        zone.form = option.form
        zone.text = option.tag
        zone.spot = (option.target or actor).spot
        zone.size = BESIDE if option.target is None else 0.0
        zone.follows = NOBODY if option.target is None else option.target.index
        turn.fight.zones.append(zone)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        """A trap for a foe who has yet to close in, or help laid by for someone."""
        actor = choice.actor
        form = option.form
        foe = nearest(actor, choice.fight.foes(actor))
        if foe is None or form is None or actor.spot.distance(foe.spot) <= BESIDE * 2:
            return
        if isinstance(form, Attack):
            # It is set once the moving is done, or its owner would walk away from it.
            staying = isinstance(choice, Turn) and choice.moves == 0
            if option.target is None and staying and not foe.health.status.shoots:
                prospect.strikes(Strike(choice.fight, actor, foe, form, foe.spot), 0.7)
        elif form.effect.helpful and option.target is not None and option.tag in (ATTACKED, HIT, HURT):
            prospect.shields(option.target, 0.3)

    def label(self, option: Option) -> str:
        assert option.form is not None
        where = "here" if option.target is None else f"on {option.target.name}"
        return f"Set {option.form.title()} {where}, for when {WHEN[option.tag]}"


def _extra(form: Form) -> Triggered | None:
    for rule in form.rules:
        if isinstance(rule, Triggered):
            return rule
    return None
