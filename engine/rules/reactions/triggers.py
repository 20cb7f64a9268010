"""The closed list of things that a readied action, a Reaction power or a Triggered one can wait for."""

from typing import Final

from engine.combat.decisions import FREE
from engine.combat.deeds import Deed
from engine.combat.hooks import RuleError
from engine.combat.modes import CONTACT
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import MORE_MANEUVERS
from engine.core.words import tidy
from engine.rules.actions.attacks import origin_of
from engine.rules.reactions.interrupts import Errand

ATTACKED: Final = "attacked"
ALLY_ATTACKED: Final = "ally attacked"
FOE_ATTACKS: Final = "foe attacks"
FOE_ACTS: Final = "foe acts"
APPROACHED: Final = "approached"
HIT: Final = "hit"
TOUCHED: Final = "touched"
HURT: Final = "hurt"
TRIGGERS: Final = [ATTACKED, ALLY_ATTACKED, FOE_ATTACKS, FOE_ACTS, APPROACHED, HIT, TOUCHED, HURT]


def read_triggers(owner: str, details: list[str], known: list[str]) -> list[str]:
    triggers = [tidy(detail) for detail in details]
    for detail in details:
        if tidy(detail) not in known:
            names = [each.title() for each in known]
            raise RuleError(
                f"'{detail}' is not a trigger. Write one of {', '.join(names)}, as in '{owner} [{names[0]}]'",
                detail,
                names,
            )
    if len(set(triggers)) < len(triggers):
        raise RuleError(f"{owner} cannot take the same trigger twice")
    return triggers


class Lookout(Errand):
    """Watches one action of a foe for the moment at which it meets a trigger."""

    def __init__(self, deed: Deed, subject: Combatant, triggers: list[str]) -> None:
        super().__init__(deed)
        self.subject = subject
        self.triggers = triggers
        self.feet = deed.actor.spot.distance(subject.spot)
        self.due = False  # it has met one, but has not been answered

    def spring(self, ahead: bool) -> bool:
        """Reacts, ahead of the action or after it, and says whether anything was done."""
        raise NotImplementedError

    def watch(self) -> None:
        deed = self.deed
        actor = deed.actor
        turn = deed.turn
        if turn is None or actor.side != 1 - self.subject.side:
            return
        option = deed.option
        self.due = self._met() and turn.kind != MORE_MANEUVERS
        # A charge is met where it arrives.
        charging = origin_of(deed.fight, actor, option, actor.spot) is not actor.spot
        if self.due and not charging and self.spring(True):
            return
        if charging or option.spot is not None or self.subject in option.affected():
            self.post(self.subject)

    def _met(self) -> bool:
        option = self.deed.option
        triggers = self.triggers
        if FOE_ACTS in triggers and (option.action != FREE or option.form is not None):
            return True
        targeted = self.subject in option.affected() and self.deed.on_another()
        if option.attack is None:
            return (
                TOUCHED in triggers
                and targeted
                and option.rule is not None
                and option.rule.group == "maneuver"
            )
        if FOE_ATTACKS in triggers or (ATTACKED in triggers and targeted):
            return True
        return ALLY_ATTACKED in triggers and any(
            who is not self.subject and who.side == self.subject.side for who in option.affected()
        )

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        if mover is not self.deed.actor or holder is not mover or not mover.present():
            return
        feet = mover.spot.distance(self.subject.spot)
        health = self.subject.health
        limits = [health.close_reach, health.reach(health.status.shoots)]
        arrived = APPROACHED in self.triggers and any(feet <= limit < self.feet for limit in limits)
        if self.due or arrived:
            self.due = False
            self._answer(True)

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        if strike.target is not self.subject or strike.deed is not self.deed or strike.degrees <= 0:
            return
        triggers = self.triggers
        touched = strike.attack.delivery is CONTACT and not strike.attack.ranged
        if HIT in triggers or (TOUCHED in triggers and touched) or (HURT in triggers and strike.failed):
            self._answer(False)

    def _answer(self, ahead: bool) -> None:
        if self.deed.fight.reacting == 0 and self.spring(ahead):
            self.dismiss()
