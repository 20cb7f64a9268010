"""Upgrades: traits that work only while their limits let them (L2838-2840, L451-467)."""

from __future__ import annotations

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, Choice, Option
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.marks import ACTION_NAMES
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.points.purse import TILL

UNSEEN_USE: Final = 0.3  # turns' worth, for having powers at hand that are not attacks
RELUCTANCE: Final = 0.7  # of a burden counts when putting it down, so that agents do not flip the switch


class Limit(Rule):
    """One limit of one upgrade. Its value is its `price`.

    It is in its owner's kit whether or not the upgrade is on, so it may override any hook. The usual
    limit keeps one number with `remember`, and reads it back with `recall` in `allows`.
    """

    met_at_first: ClassVar[bool] = True  # what `allows` says before anything has happened
    turns_off: ClassVar[bool] = False  # it cannot go with Locked
    locks: ClassVar[bool] = False
    watches: ClassVar[bool] = False  # it needs `sees`

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.upgrade = Upgrade()  # an empty one, until it is fitted
        self.note_key = ""

    def value(self, holds: list[Rule], character: Character) -> int:
        """Its price, for a limit that is worth less to some characters."""
        return self.price(holds)

    def brings(self) -> list[Rule]:
        """More rules, in force while the upgrade is."""
        return []

    def riders(self) -> list[Rule]:
        """Modifiers for each of the upgrade's powers."""
        return []

    def starts_met(self) -> bool:
        return self.met_at_first

    def manual(self, character: Character) -> bool:
        """Whether the upgrade waits to be switched on, because that has a price."""
        return False

    def burdens(self) -> bool:
        """Whether its owner may be better off with the upgrade off."""
        return False

    def primed(self, character: Character) -> bool:
        """Whether that price has been paid before the scene."""
        return False

    def action(self) -> int:
        """That it takes to switch the upgrade on."""
        return FREE

    def toll(self, owner: Combatant) -> int:
        """The Hero Points that it takes."""
        return 0

    def allows(self, owner: Combatant) -> bool:
        """Whether the upgrade may be on. Call `upgrade.review` whenever the answer may have changed."""
        return True

    def lends(self, owner: Combatant) -> bool:
        """Whether the upgrade's powers may be used, given that it is on."""
        return True

    def admits(self, fight: Fight, owner: Combatant, other: Combatant) -> bool:
        """Whether the upgrade works against this combatant."""
        return True

    def wakes(self, fight: Fight, owner: Combatant) -> None:
        """The scene has begun for the owner."""

    def activated(self, fight: Fight, owner: Combatant) -> None:
        """The owner has switched the upgrade on, and paid."""

    def switched(self, fight: Fight, owner: Combatant, on: bool) -> None:
        """The upgrade has come into force or gone out of it, for whatever reason."""

    def drawn_on(self, deed: Deed) -> None:
        """One of the upgrade's powers is being used."""

    def sees(self, owner: Combatant, deed: Deed) -> None:
        """Anyone is about to act, the owner included."""

    def span(self) -> float:
        """For agents: the rounds that one activation is good for."""
        return FOR_THE_SCENE

    def weigh(self, choice: Choice, prospect: Prospect, times: float) -> None:
        """For agents: the harm in having the upgrade on."""

    def aimless(self, character: Character) -> list[str]:
        """As `faults`, for a limit on targets."""
        if self.upgrade.only_powers(character, "Concealment"):
            return [f"{self.upgrade.title} is personal, so it has no target for {self.name} to limit."]
        return []

    def recall(self, owner: Combatant, what: str = "") -> int:
        return owner.notes.get(self.note_key + what, 0)

    def remember(self, fight: Fight, owner: Combatant, number: int, what: str = "") -> None:
        if number != self.recall(owner, what):
            owner.notes[self.note_key + what] = number
            self.upgrade.review(fight, owner)

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        if mark.text == "":
            for limit in holder.kit.find(Limit):
                limit.sees(holder, deed)


@final
class Upgrade(Rule):
    """Its bit of Combatant.slots is set while its owner wants it on and every limit allows that."""

    basic: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.title = ""
        self.bit = 0
        self.within = 0  # the bits of the slots and upgrades that hold it
        self.invested = 0  # in PP
        self.limits: list[Limit] = []
        self.holds: list[Rule] = []  # the effect, advantage, utility or boost of each of its traits
        self.has_powers = False
        self.has_others = False  # traits that are not powers
        self.in_array = False
        self.by_hand = False
        self.locked = False
        self.starts_on = True
        self.switch = ""  # the name of its instant action, and of its note

    def fit(self, limits: list[Limit], character: Character) -> None:
        self.limits = limits
        self.switch = f"upgrade {self.bit.bit_length()}"
        for at, limit in enumerate(limits):
            limit.upgrade = self
            limit.note_key = f"{self.switch} limit {at} "
        manual = [limit for limit in limits if limit.manual(character)]
        self.locked = any(limit.locks for limit in limits)
        self.by_hand = len(manual) > 0 and not self.locked
        self.starts_on = self.locked or all(limit.primed(character) for limit in manual)
        if self.starts_on and all(limit.starts_met() for limit in limits):
            character.default_slots |= self.bit

    def on(self, owner: Combatant) -> bool:
        """Whether its traits are in force."""
        bits = self.within | self.bit
        return owner.slots & bits == bits

    def may(self, owner: Combatant) -> bool:
        """Whether its limits would let it be on."""
        return all(limit.allows(owner) for limit in self.limits)

    def wanted(self, owner: Combatant) -> bool:
        return owner.notes.get(self.switch, 1 if self.starts_on else 0) == 1

    def provides(self, form: Form | None) -> bool:
        return form is not None and any(
            isinstance(gate, Gate) and gate.bit == self.bit for gate in form.gates
        )

    def powers(self, character: Character) -> list[Form]:
        """Those that it provides or improves, less any Enhance, which is used only through others."""
        forms = [power.whole for power in character.powers if self.provides(power.whole)]
        return [form for form in forms if form.effect.name != "Enhance"]

    def only_powers(self, character: Character, *effects: str) -> bool:
        """Whether all that it holds is powers with these effects."""
        forms = self.powers(character)
        return not self.has_others and len(forms) > 0 and all(form.effect.name in effects for form in forms)

    def cut(self, fight: Fight, owner: Combatant) -> None:
        """Switches it off. If switching it on has a price, that must be paid again."""
        if self.by_hand:
            owner.notes[self.switch] = 0
        self.review(fight, owner)

    def review(self, fight: Fight, owner: Combatant, aloud: bool = True) -> None:
        """Catches up with its limits."""
        if self.by_hand and self.in_array and owner.slots & self.within != self.within:
            owner.notes[self.switch] = 0  # (L457)
        should = self.wanted(owner) and self.may(owner)
        if should != (owner.slots & self.bit != 0):
            owner.slots ^= self.bit
            owner.refit()
            if aloud and owner.slots & self.within == self.within:
                fight.tell("comes on" if should else "goes off", owner, self.title)
        on = self.on(owner)
        felt = f"{self.switch} felt"
        if on != (felt in owner.notes):
            if on:
                owner.notes[felt] = 1
            else:
                del owner.notes[felt]
            for limit in self.limits:
                limit.switched(fight, owner, on)
            for inner in owner.kit.find(Upgrade):
                if inner.within & self.bit:
                    inner.review(fight, owner)

    def fight_starts(self, fight: Fight, owner: Combatant) -> None:
        """Also at the first turn of someone who joins later."""
        awake = f"{self.switch} awake"
        if awake in owner.notes:
            return
        owner.notes[awake] = 1
        for limit in self.limits:
            if limit.watches and not any(_is_watch(mark) for mark in owner.marks):
                owner.marks.append(Mark(limit, owner.index, SCENE_END))
            limit.wakes(fight, owner)
        self.review(fight, owner)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        self.fight_starts(fight, owner)

    def action(self) -> int:
        return max([FREE] + [limit.action() for limit in self.limits])

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if not turn.own or self.locked or self.switch in actor.used:
            return
        if actor.slots & self.within != self.within:
            return
        if self.wanted(actor):
            if self.on(actor) and self._burdensome() and turn.can(FREE, NO_NEEDS):
                options.append(self._option("deactivate"))
        elif self.may(actor) and turn.can(self.action(), NO_NEEDS):
            option = self._option("activate")
            option.action = self.action()
            price = 0
            for limit in self.limits:
                price += limit.toll(actor)
            if price:
                TILL.sell(turn.fight, actor, option, price, options)
            else:
                options.append(option)

    def _burdensome(self) -> bool:
        return any(limit.burdens() for limit in self.limits) or any(
            held.ranks < 0 or held.key.startswith("morph.") for held in self.holds
        )

    def _option(self, verb: str) -> Option:
        option = Option(self, verb, None, self.bit.bit_length())
        option.instant = self.switch
        return option

    def perform(self, turn: Turn, option: Option) -> None:
        actor = turn.actor
        actor.notes[self.switch] = 1 if option.verb == "activate" else 0
        if option.verb == "activate":
            if option.price:
                TILL.pay(turn.fight, actor, option)
            for limit in self.limits:
                limit.activated(turn.fight, actor)
        self.review(turn.fight, actor, False)

    def label(self, option: Option) -> str:
        return f"{option.verb.title()} {self.title}"

    def note(self, choice: Choice, option: Option) -> str:
        limits = ", ".join([limit.describe().partition(":")[0] for limit in self.limits])
        return f"{'instant' if option.action == FREE else ACTION_NAMES[option.action]} action; {limits}"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        actor = choice.actor
        on = option.verb == "activate"
        rounds = FOR_THE_SCENE
        for limit in self.limits:
            rounds = min(rounds, limit.span())
            limit.weigh(choice, prospect, 1.0 if on else -RELUCTANCE)
        prospect.switches(actor, actor.slots ^ self.bit, "", rounds)
        if any(
            held.key.startswith("effect.") and held.name not in ("Attack", "Enhance") for held in self.holds
        ):
            prospect.hinders(actor, -UNSEEN_USE if on else UNSEEN_USE)

    def describe(self) -> str:
        return (
            f"{self.title} has {'these limits' if len(self.limits) > 1 else 'this limit'}:"
            if self.limits
            else ""
        )


def _is_watch(mark: Mark) -> bool:
    return isinstance(mark.rule, Limit) and mark.rule.watches and mark.text == ""


@final
class Gate(Rule):
    """Stands among the modifiers of each power in an upgrade."""

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.upgrade = Upgrade()
        self.bit = 0

    def describe(self) -> str:
        return ""

    def active(self, owner: Combatant) -> bool:
        return owner.slots & self.bit != 0

    def usable(self, owner: Combatant) -> bool:
        return self.active(owner) and all(limit.lends(owner) for limit in self.upgrade.limits)

    def accepts(self, fight: Fight, owner: Combatant, target: Combatant) -> bool:
        return all(limit.admits(fight, owner, target) for limit in self.upgrade.limits)

    def attacking(self, strike: Strike) -> None:
        if not self.accepts(strike.fight, strike.attacker, strike.target):
            strike.untouchable = True

    def used(self, deed: Deed) -> None:
        # Nullify is limited by whose power it ends, and not by whom that is on.
        if deed.form is None or deed.form.effect.name != "Nullify":
            for who in deed.option.affected():
                if not self.accepts(deed.fight, deed.actor, who):
                    deed.spare(who)
        self.draw(deed)

    def draw(self, deed: Deed) -> None:
        for limit in self.upgrade.limits:
            limit.drawn_on(deed)


def gate_of(upgrade: Upgrade) -> Gate:
    gate = Gate()
    gate.upgrade = upgrade
    gate.bit = upgrade.bit
    return gate


def upgrades_of(owner: Combatant) -> list[Upgrade]:
    """On or off."""
    return owner.kit.find(Upgrade)
