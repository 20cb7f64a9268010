"""Variable slots, and the configurations that they change between (L3049-3061)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Choice, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.hooks import SHEET, Rule, RuleError
from engine.combat.marks import end, put
from engine.combat.modes import NO_NEEDS, TOTAL
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.sight import concealment
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.rules.containers.arrays import ArraySlot
from engine.rules.containers.reading import parts, pick
from engine.rules.containers.slots import SlotModifier
from engine.rules.points.designs import NEVER_MIND, Design, Typing, own_designer
from engine.rules.points.purse import Surge

REFRESHING: Final = 20  # Hero Points on one surge
IN_PLAY_VALUES: Final = [2, 5, 10, 15, 20, 40]
WRITE: Final = "write"


@final
class Configuration(Rule):
    """One set of traits that a Variable slot can hold. It guards the powers among them."""

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.title = ""
        self.bit = 0  # none, if it was written in play
        self.keys: list[str] = []  # the ids of its effects, extras, advantages and utilities

    def describe(self) -> str:
        return ""

    def record(self) -> str:
        """The name of the note that it has been had."""
        return f"had {self.bit or ' '.join(sorted(self.keys))}"

    def active(self, owner: Combatant) -> bool:
        return owner.slots & self.bit != 0

    def usable(self, owner: Combatant) -> bool:
        return self.active(owner)


@final
class InPlay(SlotModifier):
    id: ClassVar[str] = "array-modifier.in-play"
    name: ClassVar[str] = "In Play"
    summary: ClassVar[str] = (
        "A limit on a Variable slot's VP: it can only copy traits that someone else there has."
    )
    ruling: ClassVar[str] = (
        "The slot starts empty. A configuration needs one character who has all of its traits, and who is in "
        "sight (2), in close range (5), has attacked you (10), has hit you (15), has hurt you (20) or is "
        "Down (40). 'In Play 10 (Retained)' is worth half, and needs that only the first time in a scene."
    )
    examples: ClassVar[tuple[str, ...]] = ("Variable (Wings [Flight], Claws [Attack (Brutal)]), In Play 2",)
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.level = max(2, ranks)
        self.retained = len(self.details) > 0 and pick(self, ["retained"], -1) == 0
        if self.level not in IN_PLAY_VALUES:
            raise RuleError("In Play is worth 2, 5, 10, 15, 20 or 40, as in 'In Play 5'")

    def surcharge(self, points: int) -> int:
        return 0

    def limit(self) -> int:
        return self.level // 2 if self.retained else self.level

    def weathered(self, strike: Strike) -> None:
        key = f"suffered {strike.attacker.index}"
        level = 20 if strike.failed else 15 if strike.degrees > 0 else 10
        strike.target.notes[key] = max(level, strike.target.notes.get(key, 0))

    def supplies(self, fight: Fight, owner: Combatant, configuration: Configuration) -> bool:
        if self.retained and configuration.record() in owner.notes:
            return True
        for other in fight.combatants:
            if other is not owner and self._draws_on(fight, owner, other):
                has = [rule.key for rule in other.character.rules]
                has += [rule.key for power in other.character.powers for rule in power.whole.rules]
                if all(key in has for key in configuration.keys):
                    return True
        return False

    def _draws_on(self, fight: Fight, owner: Combatant, other: Combatant) -> bool:
        if self.level == 2:
            return other.present() and concealment(fight, owner, owner.spot, other, other.spot) < TOTAL
        if self.level == 5:
            return other.present() and owner.spot.distance(other.spot) <= owner.health.close_reach
        if self.level == 40:
            return other.health.down and other.side != owner.side
        return owner.notes.get(f"suffered {other.index}", 0) >= self.level


@final
class Variable(SlotModifier):
    """Its mark grants the traits that were written in play, and holds the slot's bit."""

    id: ClassVar[str] = "array-modifier.variable"
    name: ClassVar[str] = "Variable"
    summary: ClassVar[str] = (
        "The slot's traits can be changed once a scene, and again after a surge of 20 points or more."
    )
    ruling: ClassVar[str] = (
        "It changes between the named configurations in its brackets, and starts on the first. Its points "
        "are those of the dearest, at on-the-fly prices, unless it is given more, as in 'Variable 30'. A "
        "player may also write new traits within those points, for the scene. New powers and utilities may "
        "have limits. Whether they fit its theme is yours to judge."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Variable (Wolf [Attack (Brutal), Speed +2], Hawk [Flight], Bear [Resistance +1])",
    )
    cost: ClassVar[int] = 3
    per: ClassVar[int] = 5
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if not self.details or not all(parts(detail)[1] for detail in self.details):
            raise RuleError(
                "list its configurations, as in 'Variable (Wolf [Attack (Brutal)], Hawk [Flight])'"
            )
        self.holder = ArraySlot()
        self.configurations: list[Configuration] = []
        self.changes = 1  # in a scene
        self.source: InPlay | None = None

    def surcharge(self, points: int) -> int:
        return self.cost * -(-points // self.per)

    def _key(self) -> str:
        return f"changes {self.holder.bit}"

    def _after(self, slots: int, bit: int) -> int:
        for configuration in self.configurations:
            slots &= ~configuration.bit
        return self.holder.after(slots) | bit

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        holder = self.holder
        if not turn.own or actor.notes.get(self._key(), 0) >= self.changes or holder.array in actor.used:
            return
        if not holder.within_reach(actor) or not turn.can(holder.action, NO_NEEDS):
            return
        for configuration in self.configurations:
            if not configuration.active(actor):
                if self.source is None or self.source.supplies(turn.fight, actor, configuration):
                    option = Option(self, "change", None, configuration.bit)
                    option.action = holder.action
                    option.text = configuration.title
                    options.append(option)
        if actor.attentive and turn.chooser is actor:
            source = self.source
            if source is None or source.retained or source.supplies(turn.fight, actor, Configuration()):
                options.append(Option(self, WRITE, None, holder.bit))

    def _written(self, owner: Combatant) -> Mark | None:
        for mark in owner.marks:
            if mark.first == self.holder.bit and mark.rule.key == self.key:
                return mark
        return None

    def _grants_besides(self, owner: Combatant) -> list[str]:
        written = self._written(owner)
        return [text for mark in owner.marks if mark is not written for text in mark.traits or []]

    def points(self, owner: Combatant) -> int:
        designer = own_designer(owner.base)
        return max(self.ranks, designer.room_in([parts(detail)[1] for detail in self.details]))

    def design(self, fight: Fight, owner: Combatant, words: str) -> Design:
        """Raises RuleError if the slot cannot hold these traits."""
        designer = own_designer(owner.base)
        bit = self.holder.bit
        emptied = owner.base.blueprint.variant(
            self._after(owner.slots, 0) & ~bit, self._grants_besides(owner)
        )
        design = designer.configuration(words, emptied, bit)
        if design.pp > self.points(owner):
            raise RuleError(
                f"that is worth {design.pp} points, and {self.holder.title} holds {self.points(owner)}"
            )
        if self.source is not None and not self.source.supplies(fight, owner, _as_configuration(design)):
            raise RuleError("nobody whom you can copy has all of that")
        return design

    def perform(self, turn: Turn, option: Option) -> None:
        actor = turn.actor
        if option.verb == WRITE:
            # Only looking, so it can be done again.
            turn.taken = [each for each in turn.taken or [] if each != option.identity()]
            option = Rewriting(turn.fight, actor, self).ask()
            if option is NEVER_MIND:
                return
            turn.spend(self.holder.action)
        actor.notes[self._key()] = actor.notes.get(self._key(), 0) + 1
        earlier = self._written(actor)
        if earlier is not None:
            end(turn.fight, actor, earlier)
        design = option.plan
        if isinstance(design, Design):
            actor.notes[_as_configuration(design).record()] = 1
            mark = Mark(self, actor.index, SCENE_END, self.holder.bit)
            mark.text = f"{self.holder.title}: {design.title}"
            mark.traits = design.traits
            put(turn.fight, actor, mark)
        else:
            actor.notes[f"had {option.amount}"] = 1
        self.holder.turn_to(turn.fight, actor, self._after(actor.slots, option.amount))
        self.holder.choose(actor)

    def label(self, option: Option) -> str:
        if option.verb == WRITE:
            return f"Write new traits for {self.holder.title}"
        return f"Change {self.holder.title} to {option.text}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return mark.text

    def note(self, choice: Choice, option: Option) -> str:
        if option.amount == self.holder.bit or option.plan is not None:
            held = f"up to {self.points(choice.actor)} points"
        else:
            held = next(parts(detail)[1] for detail in self.details if parts(detail)[0] == option.text)
        return f"{held}; changes left: {self.changes - choice.actor.notes.get(self._key(), 0)}"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        actor = choice.actor
        # An agent leaves alone what a player has written.
        if option.verb == "change" and self._written(actor) is None:
            slots = self._after(actor.slots, option.amount)
            prospect.switches(actor, slots, self.holder.array, FOR_THE_SCENE)

    # Surges are bought as actions, on rolls, and in answer to attacks.

    def _refresh(self, owner: Combatant, price: int) -> None:
        if price >= REFRESHING:
            owner.notes[self._key()] = 0

    def acted(self, deed: Deed) -> None:
        if isinstance(deed.option.rule, Surge):
            self._refresh(deed.actor, deed.option.price)

    def after_roll(self, roll: Roll) -> None:
        for option in roll.surges or []:
            self._refresh(roll.roller, option.price)

    def targeted(self, strike: Strike) -> None:
        strike.target.notes["spent before"] = strike.target.seat.purse.spent

    def weathered(self, strike: Strike) -> None:
        owner = strike.target
        spent = owner.seat.purse.spent
        self._refresh(owner, spent - owner.notes.pop("spent before", spent))


def _as_configuration(design: Design) -> Configuration:
    configuration = Configuration()
    configuration.keys = design.keys
    return configuration


@final
class Rewriting(Typing):
    def __init__(self, fight: Fight, actor: Combatant, variable: Variable) -> None:
        super().__init__("variable", fight, actor, [NEVER_MIND])
        self.variable = variable
        self.examples = ["Tusks: Attack (Brutal)", "Flight, Speed +2"]

    def option_for(self, words: str) -> Option:
        design = self.variable.design(self.fight, self.actor, words)
        option = Option(self.variable, "change")
        option.plan = design
        option.text = design.title
        return option


@final
class AdditionalChange(SlotModifier):
    id: ClassVar[str] = "array-modifier.additional-change"
    name: ClassVar[str] = "Additional Change"
    summary: ClassVar[str] = "Each rank changes a Variable slot once more in a scene, for 1 VP per 5 points."
    examples: ClassVar[tuple[str, ...]] = (
        "Variable (Claws [Attack (Brutal)], Wings [Flight]), Additional Change",
    )
    cost: ClassVar[int] = 1
    per: ClassVar[int] = 5
    max_ranks: ClassVar[int] = 0


@final
class BroadTheme(SlotModifier):
    id: ClassVar[str] = "array-modifier.broad-theme"
    name: ClassVar[str] = "Broad Theme"
    summary: ClassVar[str] = (
        "A Variable slot whose theme could explain nearly anything costs 2 VP more per 5 points."
    )
    status: ClassVar[str] = SHEET
    cost: ClassVar[int] = 2
    per: ClassVar[int] = 5


@final
class NarrowTheme(SlotModifier):
    id: ClassVar[str] = "array-modifier.narrow-theme"
    name: ClassVar[str] = "Narrow Theme"
    summary: ClassVar[str] = "A Variable slot whose theme explains few traits costs 1 VP less per 5 points."
    status: ClassVar[str] = SHEET
    cost: ClassVar[int] = -1
    per: ClassVar[int] = 5
