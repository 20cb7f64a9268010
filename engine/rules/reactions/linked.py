"""Linked powers are used as one (L2710-2718), and Synchronized ones end as one (L3001)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, NO_UPKEEP
from engine.combat.deeds import Deed
from engine.combat.forms import Form, Power
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import end, lapse, left_by
from engine.combat.state import KEPT_UP, NEXT_TURN_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.core.words import tidy
from engine.rules.reactions.interrupts import Only, aside, choose_in

LINKED_TURN: Final = "linked"
WITH_THE_REST: Final = 1.25  # for agents: an attack brings its Linked powers along


def _forms(power: Power) -> list[Form]:
    return [form for forms in power.forms for form in forms]


@final
class Linked(Rule):
    id: ClassVar[str] = "extra.linked"
    name: ClassVar[str] = "Linked"
    summary: ClassVar[str] = "Use it in one action with another Linked power, or with one more for each rank."
    ruling: ClassVar[str] = (
        "Use the slowest power first, and you are then offered the others. A ranged one makes all your "
        "Linked powers ranged, and Reduced Range makes them all close. Two that both attack need different "
        "targets."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Injury Tree) Linked Defend",
        "Attack (Increased Range) Linked Aid Linked Defend",
    )
    cost: ClassVar[int] = 5
    max_ranks: ClassVar[int] = 0

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.power: Power | None = None

    def least_price(self) -> int:
        return self.cost * self.ranks

    def attach(self, power: Power, character: Character) -> None:
        self.power = power
        linked = [each for each in character.powers if each.whole.ranks(self.key)]
        shortened = any(each.whole.ranks("flaw.reduced-range") for each in linked)
        if shortened or any(each.whole.ranged for each in linked):
            for each in linked:
                for form in _forms(each):
                    if form.ranks(self.key):
                        form.ranged = not shortened

    def faults(self, character: Character) -> list[str]:
        power = self.power
        if power is None:
            return []
        for other in character.powers:
            if other.whole.ranks(self.key) and other.whole.effect.key != power.whole.effect.key:
                return []
        return [f"{power.name} needs a Linked power with a different effect, as in 'Attack Linked Defend'."]

    def attacking(self, strike: Strike) -> None:
        strike.weight *= WITH_THE_REST

    def finished(self, deed: Deed) -> None:
        first = deed.turn
        if (
            first is None
            or first.kind == LINKED_TURN
            or deed.form is None
            or deed.option.verb in ("set", "dispel")
        ):
            return
        actor = deed.actor
        used = [deed.form]
        only = Only(deed.option.action)
        if deed.option.attack is not None:
            only.struck = deed.option.affected().copy()
        # Only a reaction can be linked to a reaction, unless the whole action was readied.
        out_of_turn = deed.fight.reacting > 0 and first.kind != "readied"
        while actor.present() and not (deed.foiled and deed.form.ranks(Synchronized.id)):
            only.forms = [
                form
                for power in actor.character.powers
                for form in power.left_by(actor.health.status)
                if self._joins(form, used) and (form.ranks("extra.reaction") > 0 or not out_of_turn)
            ]
            turn = aside(LINKED_TURN, deed.fight, actor, only)
            turn.peaceful = first.peaceful
            option = choose_in(turn) if only.forms else None
            if option is None or option.form is None:
                return
            used.append(option.form)
            if option.attack is not None:
                only.struck += option.affected()
            turn.take(option)

    def _joins(self, form: Form, used: list[Form]) -> bool:
        if any(each.effect.key == form.effect.key for each in used):
            return False
        return all(each.ranks(self.key) >= len(used) for each in used + [form])

    def lasts(self, deed: Deed, holder: Combatant, mark: Mark) -> None:
        self._share_upkeep(deed.fight, deed.actor)

    def stopped(self, fight: Fight, mark: Mark, ended: bool) -> None:
        self._share_upkeep(fight, fight.combatants[mark.source])

    def _share_upkeep(self, fight: Fight, owner: Combatant) -> None:
        """The action that maintains the costliest maintains the rest."""
        kept = [
            (mark.form, mark)
            for _, mark in left_by(fight, owner)
            if mark.until == KEPT_UP
            and mark.form is not None
            and mark.form.ranks(self.key)
            and mark.form.upkeep != NO_UPKEEP
            and mark.upkeep in (mark.form.upkeep, FREE)
        ]
        if kept:
            costliest = max([form for form, _ in kept], key=lambda form: form.upkeep)
            for form, mark in kept:
                mark.upkeep = form.upkeep if form.name == costliest.name else FREE


def _bond(form: Form | None) -> "Synchronized | None":
    if form is not None:
        for rule in form.rules:
            if isinstance(rule, Synchronized):
                return rule
    return None


def unravel(fight: Fight, owner: Combatant, form: Form) -> None:
    """The power has been countered, and so have those that are Synchronized with it."""
    bond = _bond(form)
    if bond is not None:
        bond.stop_all(fight, owner, form, True)


@final
class Synchronized(Rule):
    """Its mark names, in its text, a power that has been used while the rest of its group have not."""

    id: ClassVar[str] = "flaw.synchronized"
    name: ClassVar[str] = "Synchronized"
    summary: ClassVar[str] = (
        "When one power of the group is countered, switched off or runs out, they all do."
    )
    ruling: ClassVar[str] = (
        "Each power takes a rank for every other in its group; name the group in brackets if you have "
        "several. A power that lasts takes hold at once, but ends with your next turn unless the rest have "
        "been used by then."
    )
    examples: ClassVar[tuple[str, ...]] = ("Defend (Synchronized) Linked Aid (Synchronized)",)
    cost: ClassVar[int] = -1
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.details) > 1:
            raise RuleError("Synchronized takes the name of one group, as in 'Synchronized [Armor]'")
        self.bond = tidy(self.details[0]) if self.details else ""
        self.power: Power | None = None

    def attach(self, power: Power, character: Character) -> None:
        self.power = power

    def objection(self, form: Form) -> str:
        return "" if _bond(form) is self else "a power is Synchronized with only one group"

    def _shares(self, form: Form | None) -> bool:
        other = _bond(form)
        return other is not None and other.bond == self.bond

    def _members(self, character: Character) -> list[Power]:
        return [power for power in character.powers if self._shares(power.whole)]

    def faults(self, character: Character) -> list[str]:
        others = len(self._members(character)) - 1
        if self.power is None or self.ranks <= others:
            return []
        return [
            f"{self.power.name} has Synchronized {self.ranks}, but {others} other powers share its group."
        ]

    def usable(self, owner: Combatant) -> bool:
        return self.active(owner)

    def active(self, owner: Combatant) -> bool:
        status = owner.health.status
        for power in self._members(owner.character):
            if power.nature & status.lost:
                return False
            for rule in power.whole.rules:
                if not isinstance(rule, Synchronized) and not rule.active(owner):
                    return False
        return True

    def used(self, deed: Deed) -> None:
        actor = deed.actor
        assert deed.form is not None
        waiting = [
            mark
            for mark in actor.marks
            if isinstance(mark.rule, Synchronized) and mark.rule.bond == self.bond
        ]
        names = {mark.text for mark in waiting}
        if all(
            power.name in names or power.name == deed.form.name for power in self._members(actor.character)
        ):
            actor.marks = [mark for mark in actor.marks if mark not in waiting]
        elif deed.form.name not in names:
            mark = Mark(self, actor.index, NEXT_TURN_END)
            mark.text = deed.form.name
            actor.marks.append(mark)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        self.stop_all(fight, holder, None, True)

    def stopped(self, fight: Fight, mark: Mark, ended: bool) -> None:
        owner = fight.combatants[mark.source]
        form = mark.form
        assert form is not None
        # A power that is still in effect on someone else has not stopped.
        for _, other in left_by(fight, owner):
            if other.form is not None and other.form.name == form.name and (ended or other.until == KEPT_UP):
                return
        self.stop_all(fight, owner, form, ended)

    def stop_all(self, fight: Fight, owner: Combatant, cause: Form | None, ended: bool) -> None:
        for holder, mark in left_by(fight, owner):
            form = mark.form
            if form is None or not self._shares(form) or (cause is not None and form.name == cause.name):
                continue
            if not ended:
                if mark.until == KEPT_UP:
                    lapse(fight, holder, mark)
            elif mark in (fight.zones if holder is None else holder.marks):
                fight.tell("unravels", owner, form.name)
                end(fight, holder, mark)

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{mark.text} is waiting for its Synchronized powers"
