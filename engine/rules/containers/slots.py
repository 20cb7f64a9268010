"""The modifiers of an array slot (L3033-3047)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import FREE, Choice, Option
from engine.combat.deeds import Deed, ask_to_react, may_react
from engine.combat.hooks import Rule, RuleError
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant
from engine.combat.strike import strike_for
from engine.rules.containers.arrays import ArraySlot
from engine.rules.containers.imagining import Imagined
from engine.rules.containers.reading import pick

DELAYS: Final = ["move", "standard", "full", "scene", "episode"]
DELAY_VALUES: Final = [2, 5, 10, 20, 40]


class SlotModifier(Rule):
    """Written among a slot's traits. Its `cost` is in VP, and is paid for each `per` points of the slot."""

    per: ClassVar[int] = 0  # 0 for a flat price

    def surcharge(self, points: int) -> int:
        return self.cost * self.ranks * (-(-points // self.per) if self.per else 1)

    def limit(self) -> int:
        """Its value, if it is a limit on the slot's VP."""
        return 0


@final
class Dynamic(SlotModifier):
    id: ClassVar[str] = "array-modifier.dynamic"
    name: ClassVar[str] = "Dynamic"
    summary: ClassVar[str] = "Only the slot's traits that are in use count against the array's value."
    ruling: ClassVar[str] = (
        "Each trait is switched by itself, and a power may be used with half of its extras."
    )
    examples: ClassVar[tuple[str, ...]] = ("Flight, Attack (Brutal 2), Dynamic",)
    cost: ClassVar[int] = 1


@final
class Flexible(SlotModifier):
    id: ClassVar[str] = "array-modifier.flexible"
    name: ClassVar[str] = "Flexible"
    summary: ClassVar[str] = (
        "Its powers may trade their extras for those of the array's other Flexible slots."
    )
    ruling: ClassVar[str] = (
        "A mix counts as the slot that its effect is from, and has no more points of extras than that. "
        "Up to 12 are offered for each power."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal, Battering), Flexible",)
    cost: ClassVar[int] = 1


@final
class Shiftable(SlotModifier):
    id: ClassVar[str] = "array-modifier.shiftable"
    name: ClassVar[str] = "Shiftable"
    summary: ClassVar[str] = "Its powers may move points from one of their extras to another."
    ruling: ClassVar[str] = (
        "Up to 12 ways are offered for each power, the most lopsided first. "
        "Up to 4 more spend the points of all the slot's other traits, and count as switching the array. "
        "Those traits cannot be given up in part."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Burst Area, Battering, Brutal), Shiftable",)
    cost: ClassVar[int] = 1


@final
class Reaction(SlotModifier):
    id: ClassVar[str] = "array-modifier.reaction"
    name: ClassVar[str] = "Reaction"
    summary: ClassVar[str] = "The array can be switched to this slot off your turn, for 1 VP per 10 points."
    ruling: ClassVar[str] = "It is offered when an enemy targets you, and is that round's one switch."
    examples: ClassVar[tuple[str, ...]] = ("Immunity (Major Defense; Physical), Reaction",)
    cost: ClassVar[int] = 1
    per: ClassVar[int] = 10

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.slots: list[ArraySlot] = []  # all those of its array that have it

    def witness(self, owner: Combatant, deed: Deed) -> None:
        if deed.actor.side == owner.side or owner not in deed.option.affected() or not deed.on_another():
            return
        ready = [
            slot
            for slot in self.slots
            if not slot.active(owner) and slot.action == FREE and slot.array not in owner.used
        ]
        if ready and may_react(owner, FREE, NO_NEEDS, deed.actor, deed):
            option = ask_to_react("swap", owner, deed, [slot.option(self) for slot in ready])
            if option is not None:
                self._slot(option).switch(deed.fight, owner)

    def _slot(self, option: Option) -> ArraySlot:
        return next(slot for slot in self.slots if slot.bit == option.amount)

    def label(self, option: Option) -> str:
        return self._slot(option).label(option)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        deed = choice.deed
        owner = choice.actor
        if deed is not None and deed.option.attack is not None:
            prospect.strikes(strike_for(deed.fight, deed.actor, deed.option, owner, deed.actor.spot), -1.0)
            was = Imagined(owner, self._slot(option).after(owner.slots))
            prospect.strikes(strike_for(deed.fight, deed.actor, deed.option, owner, deed.actor.spot), 1.0)
            was.restore()


@final
class Slow(SlotModifier):
    id: ClassVar[str] = "array-modifier.slow"
    name: ClassVar[str] = "Slow"
    summary: ClassVar[str] = (
        "A limit on the slot's VP: switching to it takes a Move (2), Standard (5) or Full (10) action, "
        "or waits for a new Scene (20) or Episode (40)."
    )
    ruling: ClassVar[str] = (
        "Slots of one array with the same limit value share one upgrade. A slot that waits for a new scene "
        "or episode is had by listing it first, or in a campaign by typing 'swap' between them."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 3), Slow (Move)",)
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.delay = pick(self, DELAYS, DELAY_VALUES.index(ranks) if ranks in DELAY_VALUES else 0, "action")
        if ranks not in (1, self.limit()):
            raise RuleError("Slow is worth 2, 5, 10, 20 or 40, by how slow it is, as in 'Slow (Standard)'")

    def surcharge(self, points: int) -> int:
        return 0

    def limit(self) -> int:
        return DELAY_VALUES[self.delay]


@final
class Synched(SlotModifier):
    id: ClassVar[str] = "array-modifier.synched"
    name: ClassVar[str] = "Synched"
    summary: ClassVar[str] = "While the slot is on, some of its points raise another array's value."
    ruling: ClassVar[str] = "Write the points and the other array, as in 'Synched 10 (Blasts)'."
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.details) != 1:
            raise RuleError("name the other array, as in 'Synched 10 (Blasts)'")


@final
class Combining(SlotModifier):
    id: ClassVar[str] = "array-modifier.combining"
    name: ClassVar[str] = "Combining"
    summary: ClassVar[str] = (
        "While the slot is on, it adds traits to each slot of another array, at that array's price."
    )
    ruling: ClassVar[str] = (
        "Write the other array and what its slots gain, as in 'Combining (Blasts, Brutal)'. "
        "One slot can be given something else: 'Combining (Blasts, Brutal, Net [Battering])'."
    )
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.details) < 2:
            raise RuleError(
                "name the other array and what its slots gain, as in 'Combining (Blasts, Brutal)'"
            )
