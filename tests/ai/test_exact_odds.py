"""The odds that `solo odds` and the AI use, against attacks that are really played."""

import random
from itertools import product

import pytest

from ai.lab.duel import plain_strike
from engine.combat.attack import resolve
from engine.combat.decisions import Table
from engine.combat.modes import DELIVERIES
from engine.combat.odds import attack_odds
from engine.combat.strike import Strike
from engine.core.dice import stream
from engine.core.traits import STATS
from engine.sheets.sheet import Sheet
from tests import builds


class Plain(Table):
    """Takes the first option, which for a critical hit is the Resistance DC."""

    def __init__(self, roll):
        self.next_die = roll

    def roll(self, request):
        return self.next_die()

    def choose(self, request):
        return request.options()[0]


def played(template, roll, conditions=()):
    """Whether it hit, and the degrees of failure."""
    fight, target = template.fight, template.target
    fight.table = Plain(roll)
    target.set_conditions(list(conditions))
    target.out = ""
    strike = Strike(fight, template.attacker, target, template.attack, template.attacker.spot)
    resolve(strike)
    return strike.degrees > 0, strike.failure


def shares(outcomes):
    hits = sum(hit for hit, _ in outcomes)
    tiers = [sum(failure == tier for _, failure in outcomes) for tier in (1, 2, 3, 4)]
    return [count / len(outcomes) for count in (hits, *tiers)]


def duel(attacker, defender, power="Power"):
    return plain_strike(Sheet.model_validate(attacker), Sheet.model_validate(defender), power)


def duellist(rng):
    """With only traits that call for no third die."""
    extras = [
        "Brutal 2",
        "Multiattack",
        "Dangerous 2",
        "Potent",
        "Accurate 2",
        "Penetrating 2",
        "Tracing",
        "Battering",
    ]
    ward = f"{rng.choice(['Minor', 'Major', 'Total'])} {rng.choice(['Defense', 'Resistance'])}"
    return builds.FIGHTER | {
        "rank": rng.choice(["minion", "mundane", "elite", "major", "major", "major", "boss"]),
        "stats": {stat: rng.randint(6, 14) for stat in STATS},
        "advantages": rng.sample(["Improved Critical 2", "Evasion", "Takedown"], 2),
        "powers": {
            "Power": f"{builds.attack(rng)[:-1]}; {', '.join(rng.sample(extras, rng.randint(0, 3)))})"
        },
        "utilities": [
            f"Immunity ({ward}; {rng.choice(list(DELIVERIES))})",
            *rng.sample(["Critical Immunity", "Flight"], 1),
        ],
    }


def test_two_even_fighters_by_hand():
    # 9 plain hits: each fails on 1-10, five faces to a degree. The critical adds a degree to those.
    odds = attack_odds(duel(builds.FIGHTER, builds.FIGHTER, "Basic attack"))
    assert odds.hit == pytest.approx(0.5)
    assert odds.tiers() == pytest.approx([45 / 400, 50 / 400, 5 / 400, 0])


@pytest.mark.parametrize("seed", range(60))
def test_the_odds_equal_play_on_every_pair_of_dice(seed):
    rng = random.Random(seed)
    strike = duel(duellist(rng), duellist(rng))
    odds = attack_odds(strike)
    outcomes = [played(strike, iter(dice).__next__) for dice in product(range(1, 21), repeat=2)]
    assert shares(outcomes) == pytest.approx([odds.hit, *odds.tiers()], abs=1e-12)


def test_the_odds_of_a_lethal_attack_match_sampled_play():
    attacker = builds.FIGHTER | {"advantages": ["Improved Critical 4"], "stats": {"accuracy": 15}}
    template = duel(attacker, builds.FIGHTER, "Basic attack")
    template.fight.lethality = 2
    odds = attack_odds(
        Strike(template.fight, template.attacker, template.target, template.attack, template.attacker.spot)
    )
    dice = stream(1, "dice")
    sampled = shares([played(template, lambda: dice.roll(20)) for _ in range(12_000)])
    assert odds.tier4 > 0.02
    assert sampled == pytest.approx([odds.hit, *odds.tiers()], abs=0.012)
