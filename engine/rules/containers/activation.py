"""Limits that put a price on switching an upgrade on, or on having it on (L2845-3003)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give, lift
from engine.combat.character import NO_STANCE, Character
from engine.combat.conditions import EPISODE, FATIGUE, TREE_NAMES, Cause, Condition, Kind, in_tree
from engine.combat.decisions import MOVE, Choice, Option, Roll
from engine.combat.hooks import Rule, RuleError
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import LASTING, SCENE_END, TURN_START, Combatant, Fight, Mark, Purse
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.traits import ACCURACY, FORCE, STATS
from engine.rules.containers.reading import condition_named, pick
from engine.rules.containers.upgrades import TOLL, Limit
from engine.rules.traits.boosts import Boost

PREPARED: Final = "stance.prepared"
SPANS: Final = ["round", "scene", "episode"]
FOCUSES: Final = ["attack", "maneuver", "aid", "defend"]
NOT_ACTIONS: Final = [
    "resistance",
    "tenacity",
    "initiative",
    "negate",
    "death",
    "consciousness",
    "footing",
    "squeeze",
]


class Priced(Limit):
    def manual(self, character: Character) -> bool:
        return True


class Burden(Priced):
    def burdens(self) -> bool:
        return True


@final
class Activation(Priced):
    id: ClassVar[str] = "limit.activation"
    name: ClassVar[str] = "Activation"
    summary: ClassVar[str] = (
        "Starts each scene off, and takes a move (1), standard (2) or full (3) action to start."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Activation [Move])",
        "Flight (Activation [Standard])",
    )
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 3
    takes_details: ClassVar[bool] = True
    turns_off: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        actions = ["move", "standard", "full"]
        self.steps = 1 + pick(self, actions, min(3, ranks) - 1, "action")
        if ranks not in (1, self.steps):
            raise RuleError("Activation is worth 1 as a move action, 2 as a standard and 3 as a full action")

    def price(self, bought: list[Rule]) -> int:
        return self.steps

    def action(self) -> int:
        return MOVE + self.steps - 1

    def primed(self, character: Character) -> bool:
        stance = character.default_stance
        return stance != NO_STANCE and character.stances[stance].key == PREPARED


def _other_purse(fight: Fight, owner: Combatant) -> Purse | None:
    foes = fight.foes(owner)
    return foes[0].seat.purse if foes else None


@final
class Complicating(Priced):
    """Remembers whether it has been activated, and the points that could still be bought off."""

    id: ClassVar[str] = "limit.complicating"
    name: ClassVar[str] = "Complicating"
    summary: ClassVar[str] = (
        "Its first use in a scene hands the other side as many points as were invested in it."
    )
    ruling: ClassVar[str] = (
        "They are Villain Points, good for any surge in this scene; a villain's go to the first hero. "
        "Whatever is unspent can be bought off on your turn, point for point."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Complicating)",)
    cost: ClassVar[int] = 10

    def switched(self, fight: Fight, owner: Combatant, on: bool) -> None:
        purse = _other_purse(fight, owner)
        points = self.upgrade.invested * self.ranks
        if on and purse is not None and points > 0 and not self.recall(owner):
            purse.points += points
            fight.tell("complicates", owner, self.upgrade.title, points)
            self.remember(fight, owner, 1)
            self.remember(fight, owner, points, "owed")

    def weigh(self, choice: Choice, prospect: Prospect, times: float) -> None:
        foes = choice.fight.foes(choice.actor)
        if foes and not self.recall(choice.actor):
            prospect.pays(foes[0], self.upgrade.invested * self.ranks * times)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        purse = _other_purse(turn.fight, turn.actor)
        owed = 0 if purse is None else min(purse.points, self.recall(turn.actor, "owed"))
        if turn.own and owed > 0:
            option = Option(self, "buy off")
            option.tag = self.note_key.strip()
            TOLL.sell(turn.fight, turn.actor, option, owed, options)

    def perform(self, turn: Turn, option: Option) -> None:
        purse = _other_purse(turn.fight, turn.actor)
        assert purse is not None
        TOLL.pay(turn.fight, turn.actor, option)
        purse.points -= option.price
        self.remember(turn.fight, turn.actor, 0, "owed")

    def label(self, option: Option) -> str:
        return f"Buy off the points that {self.upgrade.title} gave away"


@final
class Costly(Priced):
    """Its marks are receipts, each with the upgrade's title."""

    id: ClassVar[str] = "limit.costly"
    name: ClassVar[str] = "Costly"
    summary: ClassVar[str] = (
        "Takes its invested points in Hero Points for a scene, a quarter for a round, or four times for an "
        "episode."
    )
    ruling: ClassVar[str] = "Each rank is worth 10 and adds that price again. Fractions round up."
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Costly)", "Attack (Brutal 3; Costly [Round])")
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    turns_off: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.lasts_for = pick(self, SPANS, 1, "")

    def _paid(self, owner: Combatant) -> bool:
        return any(mark.rule.key == self.key and mark.text == self.upgrade.title for mark in owner.marks)

    def toll(self, owner: Combatant) -> int:
        quarters = self.upgrade.invested * self.ranks * [1, 4, 16][self.lasts_for]
        return 0 if self._paid(owner) else (quarters + 3) // 4

    def activated(self, fight: Fight, owner: Combatant) -> None:
        if not self._paid(owner):
            receipt = Mark(self, owner.index, [TURN_START, SCENE_END, LASTING][self.lasts_for])
            receipt.text = self.upgrade.title
            receipt.duration = self.lasts_for
            owner.marks.append(receipt)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if not self._paid(owner):
            self.upgrade.cut(fight, owner)

    def span(self) -> float:
        return FOR_THE_SCENE if self.lasts_for else 1.0

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{mark.text} is paid for this {SPANS[self.lasts_for]}"


@final
class Distracting(Burden):
    id: ClassVar[str] = "limit.distracting"
    name: ClassVar[str] = "Distracting"
    summary: ClassVar[str] = (
        "You have a condition while it is on: worth 2 at tier 0, 5 at tier 1, and double for each tier more."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 3; Distracting [Vulnerable])",
        "Flight (Distracting [Impaired, Tagged])",
    )
    cost: ClassVar[int] = 5
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if not self.details or ranks > 1:
            raise RuleError("name its conditions, which set its value, as in 'Distracting (Vulnerable)'")
        self.kinds = [condition_named(detail) for detail in self.details]
        trees = [kind.tree if kind.tree >= 0 else -1 - kind.index for kind in self.kinds]
        if len(set(trees)) < len(trees):
            raise RuleError("the conditions of Distracting may not overlap")

    def price(self, bought: list[Rule]) -> int:
        return sum([5 << (kind.tier - 1) if kind.tier else 2 for kind in self.kinds])

    def _imposed(self, owner: Combatant) -> list[Condition]:
        return [held for held in owner.health.conditions if held.cause.origin == self._origin()]

    def _origin(self) -> str:
        return f"{self.key} {self.note_key}"

    def switched(self, fight: Fight, owner: Combatant, on: bool) -> None:
        if not on:
            lift(fight, owner, self._imposed(owner))
            return
        cause = Cause(self._origin(), owner.index)
        cause.locked = True
        cause.final = True
        for kind in self.kinds:
            if all(held.kind is not kind for held in self._imposed(owner)):
                give(fight, owner, kind, cause)

    def turn_opens(self, turn: Turn) -> None:
        self._reimpose(turn.fight, turn.actor)

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        self._reimpose(fight, owner)

    def _reimpose(self, fight: Fight, owner: Combatant) -> None:
        """Standing up, say, does not get rid of it."""
        if self.upgrade.on(owner):
            self.switched(fight, owner, True)

    def weigh(self, choice: Choice, prospect: Prospect, times: float) -> None:
        for kind in self.kinds:
            prospect.imposes(choice.actor, kind, FOR_THE_SCENE if kind.tier >= 3 else 2.0, times)


@final
class Focused(Burden):
    id: ClassVar[str] = "limit.focused"
    name: ClassVar[str] = "Focused"
    summary: ClassVar[str] = "While it is on, every other kind of action is at -1 for each rank, worth 2."
    ruling: ClassVar[str] = (
        "The action that it spares is its own power or, if it holds none, the one in brackets: Attack (the "
        "default), Maneuver, Aid or Defend. Unless that is Maneuver, Speed, Strength and Quickness drop too."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Focused 2)",)
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.focus = FOCUSES[pick(self, FOCUSES, 0, "")]

    def _spares(self, purpose: str) -> bool:
        return purpose == self.focus and (len(self.details) > 0 or not self.upgrade.has_powers)

    def brings(self) -> list[Rule]:
        measures = [] if self._spares("maneuver") else ["speed", "strength", "quickness"]
        return [Boost(-self.ranks, [measure]) for measure in measures]

    def attacking(self, strike: Strike) -> None:
        if self.upgrade.on(strike.attacker) and not (
            self.upgrade.provides(strike.attack) or self._spares("attack")
        ):
            strike.accuracy -= self.ranks
            strike.force -= self.ranks

    def before_roll(self, roll: Roll) -> None:
        if roll.purpose == "accuracy" or roll.purpose in NOT_ACTIONS or not self.upgrade.on(roll.roller):
            return
        if not (self.upgrade.provides(roll.form) or self._spares(roll.purpose)):
            roll.check.modifier -= self.ranks

    def faults(self, character: Character) -> list[str]:
        holds = self.upgrade.holds
        actions = {held.name for held in holds if held.key.startswith("effect.") and held.name != "Enhance"}
        guards = [STATS[at] for at in range(len(STATS)) if at not in (ACCURACY, FORCE)]
        if len(actions) > 1 or any(isinstance(held, Boost) and held.trait in guards for held in holds):
            return [f"{self.upgrade.title} is Focused, so it may provide or improve only one kind of action."]
        return []


@final
class Tiring(Priced):
    id: ClassVar[str] = "limit.tiring"
    name: ClassVar[str] = "Tiring"
    summary: ClassVar[str] = (
        "A scene in which it was on leaves you a tier worse in one tree, for the episode."
    )
    ruling: ClassVar[str] = "The tree is Fatigue unless another is named."
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; Tiring)", "Flight (Tiring 2 [Weakening Tree])")
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 4
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.tree = pick(self, TREE_NAMES, FATIGUE, "tree")

    def _next(self, owner: Combatant) -> Kind:
        tier = 0
        for held in owner.health.conditions:
            if held.kind.tree == self.tree and held.cause.duration >= EPISODE:
                tier = max(tier, held.kind.tier)
        return in_tree(self.tree, min(4, max(self.ranks, tier + 1)))

    def switched(self, fight: Fight, owner: Combatant, on: bool) -> None:
        if on:
            self.remember(fight, owner, 1)

    def scene_ends(self, fight: Fight, owner: Combatant) -> None:
        if self.recall(owner):
            cause = Cause(self.key, duration=EPISODE)
            cause.final = True
            give(fight, owner, self._next(owner), cause)

    def weigh(self, choice: Choice, prospect: Prospect, times: float) -> None:
        """Only players have a next scene to think of."""
        if choice.actor.seat.is_player and not self.recall(choice.actor):
            prospect.imposes(choice.actor, self._next(choice.actor), 2.0, times)


@final
class Locked(Limit):
    id: ClassVar[str] = "limit.locked"
    name: ClassVar[str] = "Locked"
    summary: ClassVar[str] = "Always on, downside and all: worth 2 if that downside has rules, and else 1."
    examples: ClassVar[tuple[str, ...]] = ("Flight (Distracting [Tagged], Locked 2)",)
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 2
    locks: ClassVar[bool] = True

    def faults(self, character: Character) -> list[str]:
        upgrade = self.upgrade
        found = [f"be {limit.name}" for limit in upgrade.limits if limit.turns_off]
        found += ["be in an array"] if upgrade.in_array else []
        return [f"{upgrade.title} is Locked, so it cannot also {each}." for each in found]
