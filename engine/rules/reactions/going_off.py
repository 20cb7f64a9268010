"""A Triggered power going off."""

from typing import final

from engine.combat.attack import make_attack
from engine.combat.decisions import FULL_ACTION, Choice
from engine.combat.deeds import Deed
from engine.combat.forms import Attack, Form
from engine.combat.state import Combatant, Fight, Mark
from engine.rules.actions.attacks import attack_option
from engine.rules.modifiers.areas import area_of
from engine.rules.reactions.interrupts import (
    Errand,
    Interruption,
    Only,
    aside,
    caught_by,
    has_reacted,
    reacted_to,
)
from engine.rules.reactions.triggers import Lookout


def set_off_by(deed: Deed, zone: Mark, target: Combatant) -> bool:
    """One action sets off one of an owner's triggers, and uses up its reaction (L2816)."""
    owner = deed.fight.combatants[zone.source]
    if zone not in deed.fight.zones or has_reacted(deed, owner):
        return False
    interruption = Interruption(deed)
    fired = go_off(deed.fight, zone, target)
    interruption.close()
    if fired:
        reacted_to(deed, owner)
    return fired


def go_off(fight: Fight, zone: Mark, target: Combatant) -> bool:
    """The owner stands in for the trigger, as it would be with no conditions, bonuses or stance (L2822)."""
    owner = fight.combatants[zone.source]
    form = zone.form
    assert form is not None
    spot, health, kit, marks, driver, gates = (
        owner.spot,
        owner.health,
        owner.kit,
        owner.marks,
        owner.driver,
        form.gates,
    )
    apart = target is not owner
    if apart:
        owner.spot, owner.health, owner.marks = target.spot, owner.character.unhurt(), []
        owner.kit = owner.kit_with(0)
        owner.driver = owner
    form.gates = []
    fight.reacting += 1
    try:
        return _release(fight, zone, form, owner, target)
    finally:
        fight.reacting -= 1
        form.gates = gates
        if apart:
            gained = owner.health.conditions
            owner.spot, owner.health, owner.kit, owner.driver = spot, health, kit, driver
            owner.marks = marks + owner.marks
            if gained:
                owner.set_conditions(health.conditions + gained)
            owner.refit()


def _release(fight: Fight, zone: Mark, form: Form, owner: Combatant, target: Combatant) -> bool:
    only = Only(FULL_ACTION)
    only.forms = [form]
    turn = aside("triggered", fight, owner, only)
    turn.granted = [form.effect]
    if isinstance(form, Attack):
        options = [attack_option(None, "attack", form, target)]
        area = area_of(form)
        if area is not None:
            start = options[0].spot = zone.spot or target.spot
            others = [who for who in fight.combatants if who is not owner and who is not target]
            others = [who for who in others if who.side != owner.side or not form.spares_allies]
            options[0].targets = [target] + caught_by(area, start, target.spot, others)
    else:
        options = [each for each in turn.options()[1:] if target in (each.affected() or [target])]
    if not options:
        return False
    fight.zones.remove(zone)
    fight.tell("trigger fires", owner, form.name)
    option = options[0] if len(options) == 1 else Choice("triggered", fight, owner, options).ask()
    deed = turn.doing = Deed(fight, owner, option)
    if option.rule is None:
        make_attack(deed)
    else:
        deed.turn = turn
        option.rule.perform(turn, option)
    return True


@final
class Tripwire(Errand):
    def __init__(self, deed: Deed, zone: Mark) -> None:
        super().__init__(deed)
        self.zone = zone
        self.start = deed.actor.spot

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        place = self.zone.spot
        start, self.start = self.start, mover.spot
        if place is None or not mover.present() or fight.reacting or start.distance(place) <= self.zone.size:
            return
        if place.distance(place.nearest_between(start, mover.spot)) <= self.zone.size:
            set_off_by(self.deed, self.zone, mover)


@final
class Fuse(Lookout):
    def __init__(self, deed: Deed, target: Combatant, zone: Mark) -> None:
        super().__init__(deed, target, [zone.text])
        self.zone = zone

    def spring(self, ahead: bool) -> bool:
        return set_off_by(self.deed, self.zone, self.subject)
