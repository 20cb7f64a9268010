"""One action as it is carried out, and the reactions that it may provoke (L331)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from engine.combat.decisions import FULL_ACTION, MOVE, PASS, STANDARD, Choice, Option, plain
from engine.combat.state import Combatant, Fight

if TYPE_CHECKING:
    from engine.combat.turn import Turn

NO_REACTION: Final = plain(PASS, "Do nothing")


@final
class Deed:
    def __init__(self, fight: Fight, actor: Combatant, option: Option) -> None:
        self.fight = fight
        self.actor = actor
        self.option = option
        self.form = option.form
        self.turn: Turn | None = None
        self.foiled = False  # the whole action is lost
        self.spared: list[Combatant] | None = None  # targets who ignore it
        self.reactors: list[Combatant] | None = None  # each gets one reaction to it
        self.repeat = False  # it is happening again by itself
        self.succeeded = False  # on any target

    def spare(self, who: Combatant) -> None:
        self.spared = [who] if self.spared is None else self.spared + [who]

    def reaches(self, who: Combatant) -> bool:
        return who.present() and not self.foiled and (self.spared is None or who not in self.spared)

    def on_another(self) -> bool:
        """Whether it targets anyone but its actor. Moving towards someone does not."""
        option = self.option
        if option.spot is not None and option.targets is None and option.form is None:
            return False
        return any(who is not self.actor for who in option.affected())


def announce(deed: Deed) -> None:
    """Lets everyone react. Nobody reacts to a reaction, which is what keeps them from looping."""
    fight = deed.fight
    if fight.reacting:
        return
    if fight.zones:
        for zone in fight.zones.copy():
            zone.rule.zone_witness(zone, deed)
    for who in fight.combatants:
        if who.marks:
            for mark in who.marks.copy():
                mark.rule.mark_witness(who, mark, deed)
        for rule in who.kit.witnesses if who.attentive else who.kit.keen_witnesses:
            if who is not deed.actor and who.present() and not deed.foiled:
                rule.witness(who, deed)


def affect_each(deed: Deed) -> None:
    """Resolves a power on everyone that it was aimed at."""
    for target in deed.option.affected():
        if deed.reaches(target):
            affect(deed, target)


def affect(deed: Deed, target: Combatant) -> bool:
    assert deed.form is not None
    deed.option.resolving = target
    success = deed.form.effect.affect(deed, target)
    follow(deed, target, success)
    return success


def follow(deed: Deed, target: Combatant, success: bool) -> None:
    assert deed.form is not None
    deed.succeeded = deed.succeeded or success
    for rule in deed.form.followers:
        rule.affected(deed, target, success)


def may_react(who: Combatant, action: int, needs: int, against: Combatant, deed: Deed | None = None) -> bool:
    """Whether it is able to, and has the action to spend from its next turn."""
    status = who.health.facing(against.index).status
    if not status.can_react(needs) or status.influence >= 3 or not who.present():
        return False
    if deed is not None and (deed.fight.reacting or (deed.reactors is not None and who in deed.reactors)):
        return False
    for mark in who.marks:
        if mark.rule.mark_silences(who, mark, against):
            return False
    standard = status.has_standard and not who.owes_standard
    move = status.has_move and not who.owes_move
    if action == FULL_ACTION:
        return standard and move
    return standard if action == STANDARD else action != MOVE or move or standard


def ask_to_react(kind: str, who: Combatant, deed: Deed, options: list[Option]) -> Option | None:
    """Offers reactions, and pays for the one taken. Resolve it between `fight.reacting += 1` and `-= 1`."""
    if not options:
        return None
    choice = Choice(kind, deed.fight, who, [NO_REACTION] + options)
    choice.deed = deed
    option = choice.ask()
    if option is NO_REACTION:
        return None
    deed.reactors = [who] if deed.reactors is None else deed.reactors + [who]
    if option.instant:
        who.used.append(option.instant)
    owe(deed.fight, who, option.action)
    return option


def owe(fight: Fight, who: Combatant, action: int) -> None:
    """Takes a reaction's action from the next turn."""
    if action == MOVE and who.health.status.has_move and not who.owes_move:
        who.owes_move = True
    elif action >= MOVE:
        who.owes_standard = True
        who.owes_move = who.owes_move or action == FULL_ACTION
    else:
        return
    for rule in who.kit.reacted:
        rule.reacted(fight, who, action)
