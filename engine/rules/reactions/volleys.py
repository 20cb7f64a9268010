"""Reacting again and again with one action, by Multiattack or Sweeping."""

from typing import ClassVar, final

from engine.combat.decisions import FREE, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.state import TURN_START, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.rules.reactions.interrupts import Errand


class Volley(Rule):
    """Its marks hold how often the power that they name has been used as a reaction since the last turn."""

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{self.name}: {mark.text} can react again for free"


@final
class RapidResponse(Volley):
    id: ClassVar[str] = "option.multiattack-rapid-response"
    name: ClassVar[str] = "Rapid Response"
    summary: ClassVar[str] = "A readied Multiattack answers every trigger, at -1 more each time."
    ruling: ClassVar[str] = "Nullify and powers with Reaction can do the same, paying for only the first use."


@final
class WildSweep(Volley):
    id: ClassVar[str] = "option.sweeping-wild-sweep"
    name: ClassVar[str] = "Wild Sweep"
    summary: ClassVar[str] = (
        "A readied Sweeping power answers every trigger, and is +1 easier to resist each time."
    )
    ruling: ClassVar[str] = "So can a power with Reaction. One that has Multiattack too uses Rapid Response."


def volley_of(fight: Fight, form: Form | None) -> Volley | None:
    if form is None:
        return None
    if form.ranks("extra.multiattack") and fight.plays(RapidResponse.id):
        return RapidResponse()
    return WildSweep() if form.ranks("extra.sweeping") and fight.plays(WildSweep.id) else None


def _tally(who: Combatant, form: Form) -> Mark | None:
    for mark in who.marks:
        if isinstance(mark.rule, Volley) and mark.text == form.name:
            return mark
    return None


def earlier_uses(fight: Fight, who: Combatant, form: Form) -> int:
    mark = _tally(who, form)
    return 0 if mark is None or volley_of(fight, form) is None else mark.first


def count_use(fight: Fight, who: Combatant, form: Form) -> None:
    volley = volley_of(fight, form)
    mark = _tally(who, form)
    if mark is not None:
        mark.first += 1
    elif volley is not None:
        mark = Mark(volley, who.index, TURN_START, 1)
        mark.text = form.name
        who.marks.append(mark)


def make_free(option: Option) -> None:
    option.action = FREE
    option.instant = ""


@final
class Barrage(Errand):
    """Puts a volley's penalty on one reaction, and sees whether it bruises whoever provoked it."""

    def __init__(self, deed: Deed, who: Combatant, form: Form | None, earlier: int) -> None:
        super().__init__(deed)
        self.who = who
        self.form = form
        rapid = isinstance(volley_of(deed.fight, form), RapidResponse)
        self.penalty = earlier if rapid else 0
        self.easier = 0 if rapid else earlier
        self.bruised = False
        self.post(who)

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        if strike.attacker is self.who and strike.attack is self.form:
            strike.accuracy -= self.penalty
            strike.relieve(self.easier)

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        if roll.strike is None and roll.form is self.form and roll.roller is self.who:
            roll.check.modifier -= self.penalty
        elif roll.strike is None and roll.opponent is self.who:
            roll.check.modifier += self.easier

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        if strike.attacker is self.who and strike.target is self.deed.actor and strike.degrees > 0:
            self.bruised = self.bruised or strike.bruises
