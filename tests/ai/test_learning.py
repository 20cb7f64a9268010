"""The position value, the price of points, and fitting both."""

import json
import random
from math import exp

import pytest

from ai.agents.utility import Utility
from ai.lab import sparring
from ai.lab.learning import NAMES, NUDGE, Samples, calibrated, generations, improved, self_play
from ai.valuation.points import price_of
from ai.valuation.position import win_chance
from ai.valuation.weights import BY_HAND, FITTED_FILE
from engine.combat.state import HEROES, VILLAINS
from engine.combat.turn import OWN_TURN, Turn
from tests import builds
from tests.scripted import Scene, sheet


def test_the_shipped_weights_are_plain_numbers_for_every_name():
    fitted = json.loads(FITTED_FILE.read_text(encoding="utf-8"))
    assert list(fitted) == list(BY_HAND) and fitted != BY_HAND
    assert all(isinstance(value, float) and value > 0 for value in fitted.values())


def test_the_chance_of_winning_follows_harm_and_points():
    scene = Scene()
    assert win_chance(scene.fight, HEROES) == 0.5
    scene.give("Foe", "Bruised", 3)
    ahead = win_chance(scene.fight, HEROES)
    assert ahead > 0.5 and win_chance(scene.fight, VILLAINS) == pytest.approx(1 - ahead)
    scene["Foe"].seat.purse.points = 60
    assert win_chance(scene.fight, HEROES) < ahead


def test_a_step_finds_a_weight_that_is_wrong_and_leaves_the_rest():
    rng = random.Random(1)
    samples = Samples()
    for _ in range(4000):
        usual, pull = rng.gauss(0, 0.4), rng.gauss(0, 0.4)
        samples.leads.append([usual] + [usual + (pull * NUDGE if name == "tier2" else 0) for name in NAMES])
        samples.won.append(rng.random() < 1 / (1 + exp(-2 * (usual + 0.5 * pull))))
    better = improved(BY_HAND, samples)
    assert better["tier2"] == pytest.approx(BY_HAND["tier2"] * exp(0.5), rel=0.1)
    assert better["slope"] == pytest.approx(2, rel=0.1)
    assert all(better[name] == BY_HAND[name] for name in NAMES if name != "tier2")


def test_fitting_repeats_exactly_and_predicts_better_than_a_coin():
    matches = [builds.mirror(builds.FIGHTER, hero_points=40, villain_points=40)]
    (first,), (second,) = generations(matches, [40]), generations(matches, [40])
    assert first == second != BY_HAND
    assert calibrated(self_play(matches, BY_HAND, [first], 60, 9))[0][1] < 0.6


def test_sparring_corrects_a_weight_that_loses_fights(monkeypatch):
    monkeypatch.setattr(sparring, "SPARSENESS", 1.0)  # for so few fights
    match = builds.mirror(builds.FIGHTER, count=2, hero_points=40, villain_points=80)
    tuned = sparring.sparred([match] * 6, BY_HAND | {"wear": 9.0}, 0)
    assert tuned["wear"] < 8 and tuned["boss"] == BY_HAND["boss"]


def test_the_last_points_are_the_dearest_and_all_grow_cheap_as_their_owner_fades():
    def price(points, hurt=False):
        scene = Scene(villain_points=points)
        if hurt:
            scene.give("Foe", "Wounded")
        return price_of(scene.fight, scene["Foe"], 30)

    assert price(30) > price(60) > price(200) and price(60, hurt=True) < price(60)


def test_hero_points_that_outlast_the_scene_are_kept_in_a_fight_that_is_going_well():
    scene = Scene(villains=sheet("Foe", pl=7), hero_points=300, distance=3)
    turn = Turn(OWN_TURN, scene.fight, scene["Hero"], 0, 0)
    assert Utility().explain(turn)[0].option.price == 40
    assert Utility(thrift=3.0).explain(turn)[0].option.price == 0
