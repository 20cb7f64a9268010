"""Aggravated: a power that sets off its target's complications (L2582)."""

from typing import ClassVar, Final, final

from engine.combat.character import Trouble
from engine.combat.decisions import PASS, Choice, Option, Roll, plain
from engine.combat.deeds import Deed
from engine.combat.hooks import Rule
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.rules.complications import foresee_trouble, meaning, spring, worth
from engine.rules.modifiers.aiming import TARGETED
from engine.rules.points.purse import TILL
from engine.rules.reactions.opposites import is_nullify

LEAVE_IT: Final = plain(PASS, "Leave their complications alone")


def _trouble(option: Option) -> Trouble:
    assert option.target is not None
    return option.target.character.troubles[option.amount]


@final
class Aggravated(Rule):
    id: ClassVar[str] = "extra.aggravated"
    name: ClassVar[str] = "Aggravated"
    summary: ClassVar[str] = (
        "When it lands, pay what one of the target's complications is worth to set it off."
    )
    ruling: ClassVar[str] = (
        "Any complication on their sheet counts as relevant, once a scene. An attack need only hit, and an "
        "Environment need only be laid over a foe. Nullify sets off those of whoever it counters, and a "
        "helpful power those of an ally. A player's character is owed the usual Hero Points for it."
    )
    cost: ClassVar[int] = 20
    niche: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = (*TARGETED, "Environment", "Illusion")
    goes_on: ClassVar[str] = "a power that is used on another character"

    def struck(self, strike: Strike) -> None:
        if strike.degrees > 0 and strike.target.side != strike.attacker.side:
            self._provoke(strike.fight, strike.attacker, strike.target)

    def affected(self, deed: Deed, target: Combatant, success: bool) -> None:
        form = deed.form
        fight = deed.fight
        if not success or form is None or deed.option.attack is not None or is_nullify(form):
            return
        if form.effect.name != "Environment":
            self._provoke(fight, deed.actor, target)
            return
        zones = [zone for zone in fight.zones if zone.form is form and zone.source == deed.actor.index]
        for foe in fight.foes(deed.actor):
            if any(zone.rule.zone_covers(zone, foe.spot) for zone in zones):
                self._provoke(fight, deed.actor, foe)

    def after_roll(self, roll: Roll) -> None:
        if roll.form is not None and is_nullify(roll.form) and roll.opponent is not None:
            if roll.check.succeeds(roll.natural):
                self._provoke(roll.fight, roll.roller, roll.opponent)

    def _provoke(self, fight: Fight, actor: Combatant, target: Combatant) -> None:
        if target is actor or not target.standing():
            return
        sprung = target.notes.get(self.key, 0)
        options = [LEAVE_IT]
        for at, trouble in enumerate(target.character.troubles):
            if sprung >> at & 1 == 0:
                TILL.sell(
                    fight, actor, Option(self, "aggravate", target, at), worth(trouble, target), options
                )
        option = LEAVE_IT if len(options) == 1 else Choice("aggravate", fight, actor, options).ask()
        if option is not LEAVE_IT:
            TILL.pay(fight, actor, option)
            target.notes[self.key] = sprung | 1 << option.amount
            fight.tell("aggravates", actor, _trouble(option).name, option.price, target)
            spring(fight, target, _trouble(option))

    def label(self, option: Option) -> str:
        return f"Set off {_trouble(option).name}, for {option.price} points"

    def note(self, choice: Choice, option: Option) -> str:
        return meaning(_trouble(option), option.affected()[0])

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        foresee_trouble(_trouble(option), option.affected()[0], prospect)
