"""The AI's one currency. A fresh PL 10 Major is worth 100, and each condition leaves a share of that.

The weights are set by hand and checked in self-play: see docs/ai.md.
"""

from typing import Final, final

from engine.combat.character import Character
from engine.combat.conditions import FATIGUE, KINDS, SCENE, Kind
from engine.combat.forms import Attack
from engine.combat.health import Health, takes_down
from engine.combat.modes import FULL_MOVEMENT, step
from engine.combat.state import Combatant
from engine.combat.status import Status, bit
from engine.core.ranks import power_rating, power_value
from engine.core.traits import ACCURACY, DEFENSE, FORCE, RESISTANCE, TENACITY


@final
class Weights:
    def __init__(self) -> None:
        # The share of a combatant's worth that goes with one point of a stat.
        self.offense = 0.035
        self.defense = 0.025
        self.resistance = 0.035
        self.tenacity = 0.012
        self.measure = 0.003
        # The share that goes with losing an action, or with being one or two steps from Down.
        self.no_move = 0.05
        self.no_standard = 0.2
        self.tier1 = 0.06
        self.tier2 = 0.15
        self.down = 0.85
        # How much of a lasting effect's value a maneuver has, given that it can be undone.
        self.hold = 0.6
        self.stance_rounds = 2.5
        self.guard = 0.6  # of a round's incoming harm that Defend prevents, over the rounds it is kept up
        self.caution = 0.5  # of the harm dodged by standing somewhere safer; the rest falls on allies
        # The price of one point, as a share of a fresh combatant, with a full purse and an empty one.
        self.point_when_rich = 0.0026
        self.point_when_poor = 0.009
        self.negate = 0.55  # a Reroll after a bad Resistance check would have saved the rest


WEIGHTS: Final = Weights()


def _less(share: float, times: int) -> float:
    left = 1.0
    for _ in range(times):
        left *= 1.0 - share
    return left


def _offense(character: Character, status: Status, attack: Attack) -> float:
    """What is left of one attack, counting each extra as worth a point."""
    lost = character.stats[ACCURACY] - status.stats[ACCURACY] + character.stats[FORCE] - status.stats[FORCE]
    lost += status.penalty(attack.delivery.to_attack, character.stat_natures[ACCURACY] | attack.nature)
    lost += max(status.force_penalty, step(status.sapping(attack.nature))) + (2 if status.prone else 0)
    if attack.delivery.concealment:
        lost += step(status.obscured) + (20 if status.obscured >= 3 else 0)
    return _less(WEIGHTS.offense, lost + 20 - min(20, len(attack.rules)))


def _output(character: Character, status: Status) -> float:
    best = 0.0
    for attack in status.attacks:
        best = max(best, _offense(character, status, attack))
    return 0.0 if status.impotent else best


def _effect(character: Character, kind: Kind) -> float:
    """The share of worth that the condition's own penalties leave, read off the engine's Status for it."""
    if kind.index in character.ignores:
        return 1.0
    if kind.stacks:
        shares = [
            WEIGHTS.resistance,
            WEIGHTS.defense,
            WEIGHTS.offense * 0.7,
            WEIGHTS.offense * 0.7,
            WEIGHTS.tenacity,
        ]
        return 1.0 - (shares[kind.index] if kind.index < len(shares) else WEIGHTS.measure)
    status = character.status(bit(kind))
    share = max(0.05, _output(character, status) / _output(character, character.status(0)))
    exposed = max(status.defense_penalty(FULL_MOVEMENT), 2 if status.prone else 0)
    exposed += 4 * max(0, status.vulnerability[FULL_MOVEMENT] - 1)
    share *= _less(WEIGHTS.defense, character.stats[DEFENSE] - status.stats[DEFENSE] + exposed)
    share *= _less(WEIGHTS.resistance, character.stats[RESISTANCE] - status.stats[RESISTANCE] + status.injury)
    share *= _less(WEIGHTS.tenacity, character.stats[TENACITY] - status.stats[TENACITY])
    share *= _less(
        WEIGHTS.no_move, status.influence * 2 + (1 if status.immobilized or not status.has_move else 0)
    )
    share *= _less(WEIGHTS.tier2, 1 if status.tiers[FATIGUE] >= 2 else 0)
    return share * _less(
        WEIGHTS.no_standard, (0 if status.has_standard else 1) + (8 if status.influence >= 3 else 0)
    )


@final
class Profile:
    """What one build is worth, and what each condition does to that. Both lists go by Kind.index."""

    def __init__(self, character: Character) -> None:
        self.fresh = power_value(power_rating(character.pl, character.rank, character.advancements)) / 6
        self.effect = [_effect(character, kind) for kind in KINDS]
        self.keeps = [self.effect[kind.index] * (1.0 - _nearness(character, kind)) for kind in KINDS]


def _nearness(character: Character, kind: Kind) -> float:
    if takes_down(character, kind):
        return WEIGHTS.down
    if kind.tree < 0 or not takes_down(character, KINDS[kind.index + 3 - kind.tier], felt=True):
        return 0.0
    return WEIGHTS.tier1 if kind.tier == 1 else WEIGHTS.tier2


def profile(character: Character) -> Profile:
    known = character.memo
    if isinstance(known, Profile):
        return known
    made = Profile(character)
    character.memo = made
    return made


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


@final
class Standing:
    def __init__(self, character: Character, health: Health) -> None:
        own = profile(character)
        self.fresh = own.fresh
        self.worth = own.fresh
        for held in health.conditions:
            lasting = held.cause.duration >= SCENE and (held.cause.by_attack or held.kind.tier >= 3)
            share = own.keeps[held.kind.index] if lasting else max(0.5, own.effect[held.kind.index])
            for _ in range(held.count):
                self.worth *= share
        self.losses: list[Losses] = []


def standing(who: Combatant) -> Standing:
    known = who.health.memo
    if isinstance(known, Standing):
        return known
    made = Standing(who.character, who.health)
    who.health.memo = made
    return made


def worth(who: Combatant) -> float:
    return standing(who).worth


def cost_of(who: Combatant, kind: Kind) -> float:
    """What the penalties of one more condition would take from it."""
    return worth(who) * (1.0 - profile(who.character).effect[kind.index])
