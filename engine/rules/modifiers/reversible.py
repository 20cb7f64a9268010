"""Reversible: taking a power's effects back (L2772)."""

from typing import ClassVar, final

from engine.combat.afflict import commit, pile, place
from engine.combat.character import Character
from engine.combat.conditions import FROM_ATTACK, KINDS, NOBODY, Cause
from engine.combat.decisions import Choice, Option
from engine.combat.deeds import Deed
from engine.combat.forms import Form, Power
from engine.combat.hooks import Rule
from engine.combat.marks import end, put
from engine.combat.prospect import Prospect
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.actions.attacks import roll_call
from engine.rules.modifiers.aiming import Handle, own_power
from engine.rules.modifiers.standing import (
    claim_maneuvers,
    conditions_from,
    foresee_undoing,
    marks_from,
    undo,
)


def _tally(who: Combatant) -> dict[int, int]:
    """Its conditions, counted by kind, duration and lethality, all in one number."""
    counts: dict[int, int] = {}
    for held in who.health.conditions:
        key = (held.kind.index * 8 + held.cause.duration) * 2 + (1 if held.cause.lethal else 0)
        counts[key] = counts.get(key, 0) + held.count
    return counts


def _flat(counts: dict[int, int]) -> list[int]:
    return [key for key, count in counts.items() for _ in range(count)]


@final
class Reversible(Rule):
    """Its marks list what a Healing power removed or, until `first` is set, what there was to remove."""

    id: ClassVar[str] = "extra.reversible"
    name: ClassVar[str] = "Reversible"
    summary: ClassVar[str] = "As a free action, take back what the power has done."
    ruling: ClassVar[str] = (
        "It takes back all of the power's work on a target, and a condition that it made worse goes "
        "entirely. A power that can affect several at once is taken back from everyone, unless Selective. An"
        " Exert's conditions and holds are taken back, but nobody is moved back. Bringing back a power that "
        "Nullify has ended is not played."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Reversible)", "Healing (Reversible)")
    cost: ClassVar[int] = 1

    def attach(self, power: Power, character: Character) -> None:
        Reversing().give(power, character)

    def landing(self, strike: Strike, cause: Cause) -> None:
        cause.power = strike.attack.name

    def used(self, deed: Deed) -> None:
        if deed.form is not None and deed.form.effect.name == "Healing" and own_power(deed):
            for who in deed.option.affected():
                mark = Mark(self, deed.actor.index, SCENE_END)
                mark.text = deed.form.name
                mark.numbers = _flat(_tally(who))
                put(deed.fight, who, mark)

    def affected(self, deed: Deed, target: Combatant, success: bool) -> None:
        if success:
            claim_maneuvers(deed, target)

    def idles(self, form: Form) -> bool:
        return form.effect.name == "Nullify"

    def finished(self, deed: Deed) -> None:
        for who in deed.option.affected():
            for mark in who.marks.copy():
                if mark.rule.key == self.key and mark.first == 0 and mark.numbers is not None:
                    mark.first = 1
                    for key in _flat(_tally(who)):
                        if key in mark.numbers:
                            mark.numbers.remove(key)
                    if not mark.numbers:
                        end(deed.fight, who, mark)


def _cures(source: Combatant, power: str, who: Combatant) -> list[Mark]:
    return [
        mark
        for mark in who.marks
        if mark.rule.key == Reversible.id and mark.source == source.index and mark.text == power
    ]


def _relapse(fight: Fight, who: Combatant, mark: Mark) -> None:
    end(fight, who, mark)
    conditions = who.health.conditions.copy()
    for key in sorted(set(mark.numbers or [])):
        kind = KINDS[key // 16]
        count = (mark.numbers or []).count(key)
        cause = Cause(FROM_ATTACK, NOBODY, key // 2 % 8)
        cause.lethal = key % 2 == 1
        if kind.stacks:
            pile(conditions, kind, count, cause)
        else:
            place(conditions, kind, cause)
        fight.tell("gains", who, kind.name, count)
    commit(fight, who, conditions)


@final
class Reversing(Handle):
    def _zones(self, fight: Fight, actor: Combatant) -> list[Mark]:
        return [zone for zone in fight.zones if zone.source == actor.index and self.runs(zone.form)]

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if not turn.own or self.power is None or actor.health.status.stunned:
            return
        touched = [
            who
            for who in turn.fight.combatants
            if who.present()
            and (
                conditions_from(actor, self.title, who)
                or marks_from(actor, self.title, who)
                or _cures(actor, self.title, who)
            )
        ]
        form = self.power.whole
        zoned = len(self._zones(turn.fight, actor)) > 0
        if form.spares_allies or not (form.aims or zoned):
            options += [self._option([who], 0) for who in touched]
        if zoned or (touched and form.aims and (len(touched) > 1 or not form.spares_allies)):
            options.append(self._option(touched, 1))

    def _option(self, group: list[Combatant], everywhere: int) -> Option:
        option = Option(self, "reverse", None, everywhere)
        option.tag = f"{self.title} {everywhere}"
        option.targets = group
        return option

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        fight.tell("reverses", turn.actor, self.title)
        for zone in self._zones(fight, turn.actor) if option.amount else []:
            end(fight, None, zone)
        for who in option.affected():
            undo(fight, turn.actor, self.title, who)
            for mark in _cures(turn.actor, self.title, who):
                _relapse(fight, who, mark)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        for who in option.affected():
            foresee_undoing(choice.actor, self.title, who, prospect)

    def label(self, option: Option) -> str:
        names = roll_call(option.affected())
        return f"Reverse {self.title}{f' on {names}' if names else ''}"

    def note(self, choice: Choice, option: Option) -> str:
        return "a free action"
