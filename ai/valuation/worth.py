"""The AI's one currency. A fresh PL 10 Major is worth 100, and each condition leaves a share of that."""

from typing import Final, final

from ai.valuation.weights import SCALES, Weights
from engine.combat.character import Character
from engine.combat.conditions import EVERYBODY, FATIGUE, KINDS, SCENE, Kind
from engine.combat.forms import Attack
from engine.combat.health import Health, takes_down
from engine.combat.modes import FULL_MOVEMENT, step
from engine.combat.state import Combatant, Fight
from engine.combat.status import Status, bit
from engine.core.caches import emptied_by
from engine.core.ranks import power_rating, power_value
from engine.core.traits import ACCURACY, DEFENSE, FORCE, MEASURES, RESISTANCE, SKILLS, STATS, TENACITY

NOMINAL: Final = 10  # every stat of the build on which conditions are tried
MOST_EXTRAS: Final = 20
SHAPES_KEPT: Final = 5000
LOSSES_KEPT: Final = 100


def _less(share: float, times: int) -> float:
    left = 1.0
    for _ in range(times):
        left *= 1.0 - share
    return left


def _offense(weights: Weights, character: Character, status: Status, attack: Attack) -> float:
    """What is left of one attack, counting each extra as worth a point of Force."""
    aim = NOMINAL - status.stats[ACCURACY] + (2 if status.prone else 0)
    aim += status.penalty(attack.delivery.to_attack, character.stat_natures[ACCURACY] | attack.nature)
    if attack.delivery.concealment:
        aim += step(status.obscured) + (20 if status.obscured >= 3 else 0)
    force = NOMINAL - status.stats[FORCE] + max(status.force_penalty, step(status.sapping(attack.nature)))
    force += MOST_EXTRAS - min(MOST_EXTRAS, len(attack.rules))
    return _less(weights.accuracy, aim) * _less(weights.force, force)


def _output(weights: Weights, character: Character, status: Status) -> float:
    best = 0.0
    for attack in status.attacks:
        best = max(best, _offense(weights, character, status, attack))
    return 0.0 if status.impotent else best


def _effect(weights: Weights, character: Character, kind: Kind, output: float) -> float:
    """The share of worth that the condition's own penalties leave, read off the engine's Status for it."""
    if kind.index in character.ignores:
        return 1.0
    if kind.stacks:
        return 1.0 - (weights.stacks[kind.index] if kind.index < len(weights.stacks) else weights.measure)
    status = character.status(bit(kind))
    share = max(0.05, _output(weights, character, status) / output)
    exposed = max(status.defense_penalty(FULL_MOVEMENT), 2 if status.prone else 0)
    exposed += 4 * max(0, status.vulnerability[FULL_MOVEMENT] - 1)
    share *= _less(weights.defense, NOMINAL - status.stats[DEFENSE] + exposed)
    share *= _less(weights.resistance, NOMINAL - status.stats[RESISTANCE] + status.injury)
    share *= _less(weights.tenacity, NOMINAL - status.stats[TENACITY])
    share *= _less(
        weights.no_move, status.influence * 2 + (1 if status.immobilized or not status.has_move else 0)
    )
    share *= _less(weights.tier2, 1 if status.tiers[FATIGUE] >= 2 else 0)
    return share * _less(
        weights.no_standard, (0 if status.has_standard else 1) + (8 if status.influence >= 3 else 0)
    )


def _nearness(weights: Weights, character: Character, kind: Kind) -> float:
    if takes_down(character, kind):
        return weights.down
    if kind.tree < 0 or not takes_down(character, KINDS[kind.index + 3 - kind.tier], felt=True):
        return 0.0
    return weights.tier1 if kind.tier == 1 else weights.tier2


@final
class Profile:
    """What each condition leaves of a build's worth: its penalties alone, and in all. By Kind.index."""

    def __init__(self, weights: Weights, model: Character) -> None:
        self.weights = weights
        output = _output(weights, model, model.status(0))
        self.effect = [_effect(weights, model, kind, output) for kind in KINDS]
        self.keeps = [self.effect[kind.index] * (1.0 - _nearness(weights, model, kind)) for kind in KINDS]


_MODELS: Final[dict[str, Character]] = {}


def _forget_models() -> None:
    """Frees the builds on which conditions have been tried."""
    _MODELS.clear()
    SCALES.weights.profiles.clear()


emptied_by(_forget_models)


@final
class Shape:
    """All about a build that its Profile depends on. Many builds have the same, and so share one."""

    def __init__(self, character: Character) -> None:
        attacks = [
            (tier, form.needs, form.nature, form.delivery.name, len(form.rules))
            for power in character.powers
            for tier in range(len(power.forms))
            for form in power.forms[tier]
            if isinstance(form, Attack)
        ]
        self.key = repr((character.stat_natures, sorted(character.ignores), sorted(set(attacks))))
        self.profile: Profile | None = None
        self.losses: dict[
            int, list[Losses]
        ] = {}  # by the bits of the conditions that an attack could build on

    def fit(self, weights: Weights, character: Character) -> Profile:
        known = weights.profiles.get(self.key)
        if not isinstance(known, Profile):
            if len(_MODELS) >= SHAPES_KEPT:
                _MODELS.clear()
                weights.profiles.clear()
            if self.key not in _MODELS:
                numbers = [NOMINAL] * len(STATS)
                _MODELS[self.key] = character.likeness(
                    NOMINAL, numbers, [0] * len(MEASURES), [0] * len(SKILLS)
                )
            known = weights.profiles[self.key] = Profile(weights, _MODELS[self.key])
        self.profile = known
        self.losses = {}
        return known


def shape_of(character: Character) -> Shape:
    known = character.memo
    if isinstance(known, Shape):
        return known
    made = Shape(character)
    character.memo = made
    return made


def profile(character: Character) -> Profile:
    shape = shape_of(character)
    known = shape.profile
    return (
        known
        if known is not None and known.weights is SCALES.weights
        else shape.fit(SCALES.weights, character)
    )


def fresh_worth(character: Character) -> float:
    value = power_value(power_rating(character.pl, character.rank, character.advancements))
    weights = SCALES.weights
    for _ in range(abs(character.pl - NOMINAL)):
        value = value * weights.level if character.pl > NOMINAL else value / weights.level
    return value / 6 * weights.ranks[character.rank]


def is_last_hope(fight: Fight, who: Combatant) -> bool:
    """Whether nobody else on its side is standing."""
    for friend in fight.sides[who.side]:
        if friend is not who and friend.standing():
            return False
    return True


@final
class Losses:
    """The share of its worth that a target loses to each degree of failure against one attack."""

    def __init__(self, attack: Attack, case: int, shares: list[float]) -> None:
        self.attack = attack
        self.case = case
        self.tier1 = shares[0]
        self.tier2 = shares[1]
        self.tier3 = shares[2]
        self.tier4 = shares[3]
        self.lasting = 1.0  # unless the target soon throws such harm off


@final
class Standing:
    def __init__(self, character: Character, health: Health) -> None:
        own = profile(character)
        self.weights = own.weights
        self.fresh = fresh_worth(character)
        self.worth = self.fresh
        for held in health.conditions:
            share = own.keeps[held.kind.index]
            if held.cause.duration < SCENE or not (held.cause.by_attack or held.kind.tier >= 3):
                share = 1.0 - own.weights.brief * min(0.5, 1.0 - own.effect[held.kind.index])
            for _ in range(held.count):
                self.worth *= share
        self.losses = _shared_losses(character, health)


def _shared_losses(character: Character, health: Health) -> list[Losses]:
    """The share that an attack costs it depends only on the conditions that the attack could build on."""
    footholds = 0
    for held in health.conditions:
        if held.kind.tier > 0 and held.cause.by_attack:
            if held.cause.duration != SCENE or held.cause.against != EVERYBODY:
                return []
            footholds |= bit(held.kind)
    known = shape_of(character).losses
    losses = known.get(footholds)
    if losses is None or len(losses) > LOSSES_KEPT:
        losses = known[footholds] = []
    return losses


def _standing(character: Character, health: Health) -> Standing:
    known = health.memo
    if isinstance(known, Standing) and known.weights is SCALES.weights:
        return known
    made = Standing(character, health)
    health.memo = made
    return made


def standing(who: Combatant) -> Standing:
    return _standing(who.character, who.health)


def worth(who: Combatant) -> float:
    return standing(who).worth


def cost_of(who: Combatant, kind: Kind) -> float:
    """What the penalties of one more condition would take from it."""
    return worth(who) * (1.0 - profile(who.character).effect[kind.index])
