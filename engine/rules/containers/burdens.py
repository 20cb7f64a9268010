"""Limits that are a burden while the upgrade is on, or afterwards (L2885-3003)."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give, lift
from engine.combat.character import Character
from engine.combat.conditions import EPISODE, FATIGUE, TREE_NAMES, Cause, Condition, Kind, in_tree
from engine.combat.decisions import Choice, Option, Roll
from engine.combat.forms import Attack
from engine.combat.health import OUT_OF_RANGE, SLACK, Health
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import left_by
from engine.combat.modes import FULL
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import KEPT_UP, Combatant, Fight
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.measures import FEET
from engine.core.traits import ACCURACY, FORCE, SCOPE, STATS
from engine.rules.containers.activation import Priced
from engine.rules.containers.reading import condition_named, pick
from engine.rules.containers.upgrades import Limit
from engine.rules.effects.environment import DISMISS, MOVING
from engine.rules.modifiers.aiming import name_of
from engine.rules.traits.boosts import Boost

LONGEST_SHOT: Final = 5  # the worst penalty for range
# Effects that can be in use all the time, and the verbs of putting them up around their user.
ALWAYS_ON: Final = ("Concealment", "Environment", "Perceive", "Commune")
RAISINGS: Final = ("conceal", MOVING)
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


class Burden(Priced):
    def burdens(self) -> bool:
        return True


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
        "default), Maneuver, Aid or Defend. Unless that is Maneuver, Speed, Strength and Quickness drop too. "
        "Range drops for other ranged powers, and Scope for other attacks. Close reach stays as it is."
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
            health = strike.attacker.health
            attack = strike.attack
            feet = strike.origin.distance(strike.target.spot)
            if attack.delivery.concealment:
                blur = health.concealment(feet * self._shrinkage(health.measure(SCOPE) + 2))
                strike.concealment = max(strike.concealment, min(FULL, blur))
            if attack.ranged:
                usual = health.range_penalty(True, feet * attack.stretch)
                penalty = self._range_penalty(health, feet * attack.stretch)
                if usual != OUT_OF_RANGE:
                    strike.accuracy -= (LONGEST_SHOT if penalty == OUT_OF_RANGE else penalty) - usual

    def _shrinkage(self, rank: int) -> float:
        """How many times farther everything seems, to a distance of this rank once it is lowered."""
        return FEET.at(rank) / FEET.at(rank - self.ranks)

    def _range_penalty(self, health: Health, feet: float) -> int:
        for steps, penalty in ((0, 0), (1, 2), (2, LONGEST_SHOT)):
            if feet <= FEET.at(health.range - self.ranks + steps) + SLACK:
                return penalty
        return OUT_OF_RANGE

    def forbids(self, turn: Turn, option: Option) -> bool:
        form = option.form
        actor = turn.actor
        if form is None or not form.ranged or not self.upgrade.on(actor) or self.upgrade.provides(form):
            return False
        attacks = isinstance(form, Attack)
        if self._spares("attack" if attacks else option.verb):
            return False
        spots = [who.spot for who in option.affected()] if option.spot is None else [option.spot]
        for spot in spots:
            penalty = self._range_penalty(
                actor.health, (option.landing or actor.spot).distance(spot) * form.stretch
            )
            if penalty == OUT_OF_RANGE:
                return True
        return False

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
    ruling: ClassVar[str] = (
        "A Concealment or an Environment that is down is put up around you as your turn starts, at its usual"
        " cost. Any other power needs a limit with a downside, such as Distracting."
    )
    examples: ClassVar[tuple[str, ...]] = ("Flight (Distracting [Tagged], Locked 2)",)
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 2
    locks: ClassVar[bool] = True

    def faults(self, character: Character) -> list[str]:
        upgrade = self.upgrade
        found = [f"be {limit.name}" for limit in upgrade.limits if limit.turns_off]
        found += ["be in an array"] if upgrade.in_array else []
        faults = [f"{upgrade.title} is Locked, so it cannot also {each}." for each in found]
        forms = upgrade.powers(character)
        if faults or upgrade.has_others or any(limit.manual(character) for limit in upgrade.limits):
            return faults
        if forms and not any(form.effect.name in ALWAYS_ON for form in forms):
            return [f"{upgrade.title} does nothing until it is used, so it has no downside to be Locked."]
        return []

    def turn_opens(self, turn: Turn) -> None:
        """Whatever can be put up around its owner is, before anything else (L2923)."""
        actor = turn.actor
        for form in self.upgrade.powers(actor.character):
            kept = [mark for _, mark in left_by(turn.fight, actor) if mark.until == KEPT_UP]
            if form.effect.name in ALWAYS_ON and all(name_of(mark) != form.name for mark in kept):
                options: list[Option] = []
                form.effect.offer(turn, options)
                for option in options:
                    if option.target is actor and option.verb in RAISINGS and turn.allows(option):
                        turn.take(option)
                        break

    def forbids(self, turn: Turn, option: Option) -> bool:
        forms = self.upgrade.powers(turn.actor.character) if option.verb == DISMISS else []
        return any(form.name == option.tag for form in forms)
