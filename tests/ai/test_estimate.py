"""The estimate. `python -m solo.refit` measures its errors."""

import subprocess
import sys
from dataclasses import replace

import pytest

from ai.agents.utility import Utility
from ai.lab.estimate import doubts, drift, estimate, limits
from ai.lab.estimate.answers import answer, guessed, updated
from ai.lab.estimate.matchups import staged
from ai.lab.estimate.model import SLACK, shipped
from ai.lab.running import Watch, simulate
from ai.lab.trial import Trial
from ai.lab.workers import Workers
from ai.valuation.weights import FITTED, Weights
from engine.sheets.encounter import Encounter
from engine.sheets.house_rules import HouseRules
from tests.scripted import sheet

BLAST = "Attack (Contact/Energy; Injury Tree; Ranged)"


def duel(hero=None, foe=None, count=1, **keys):
    sides = {
        "heroes": [{"sheet": hero or sheet("Hero")}],
        "villains": [{"sheet": foe or sheet("Foe"), "count": count}],
    }
    return Encounter.model_validate(sides | {"hero_points": 0, "extra_effort": False} | keys)


def chance(*arguments, **keys):
    return estimate(duel(*arguments, **keys)).hero_win


def test_a_mirror_match_is_even_and_inside_its_band():
    found = estimate(duel())
    assert found.low < 0.5 < found.high and abs(found.hero_win - 0.5) < 0.07
    assert found.unlike == []


def test_it_moves_the_way_that_a_gm_expects():
    """Not for a lone Mundane, which it overrates: see the limits in docs/estimate.md."""
    for chances in (
        [chance(foe=sheet("Foe", pl=pl)) for pl in range(6, 15)],
        [chance(foe=sheet("Foe", pl=8, rank="minion"), count=count) for count in (2, 4, 8, 16)],
        [chance(foe=sheet("Foe", rank=rank)) for rank in ("minion", "elite", "major", "boss")],
        [chance(hero_points=points) for points in (200, 100, 30, 0)],
        [chance(villain_points=points) for points in (0, 30, 100, 200)],
    ):
        assert chances == sorted(set(chances), reverse=True)


def test_an_area_is_worth_more_against_a_mob_than_against_one():
    def gain(**foes):
        heroes = [
            sheet("Hero", powers={"Blast": text}) for text in (BLAST[:-1] + ", Burst Area, Selective)", BLAST)
        ]
        area, single = (estimate(duel(hero, **foes)).log_odds for hero in heroes)
        return area - single

    assert gain(foe=sheet("Thug", rank="minion"), count=10) > gain() + 1


def test_names_count_for_nothing():
    assert chance(sheet("Kestrel"), sheet("Slick")) == chance()


def test_it_agrees_with_fights_that_it_has_not_seen():
    encounter = duel(foe=sheet("Foe", pl=11, stats={"accuracy": 13, "force": 9}))
    low, high = simulate(Trial(encounter, 1), 100).interval()
    found = estimate(encounter)
    assert found.low < high and low < found.high and found.hero_win < 0.5


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"objectives": {"heroes": {"hold out": 3}}}, "it has objectives"),
        ({"walls": {"start": [0, -5], "end": [0, 5]}}, "it has walls"),
        ({"house_rules": {"off": "surge.reroll"}}, "it has house rules"),
        ({"foe": sheet("Foe", tactics="ruthless")}, "ruthless"),
        ({"foe": sheet("Foe", pl=30)}, "a villain's PL is 30"),
        ({"foe": sheet("Foe", stats={"force": 25})}, "a stat and its owner's PL is 15"),
        ({"hero": sheet("Hero", rank="minion")}, "neither a Major nor an Elite"),
        ({"count": 150}, "the number of villains is 150"),
        ({"hero_points": 900}, "Hero Points is 900"),
        ({"foe": sheet("Foe", powers={"Bolt": "Attack (Triggered)"})}, "too little experience of Triggered"),
    ],
)
def test_it_says_why_an_encounter_is_unlike_its_training(keys, reason):
    encounter = duel(**keys)
    assert reason in "; ".join(doubts(encounter))
    guess = guessed(encounter)
    assert (guess.method, guess.low, guess.high) == ("guess", 0, 1) and 0 <= guess.hero_win <= 1


def test_what_changes_no_fight_is_no_reason():
    quiet = sheet("Hero", features=["Wealth"], advantages=["Eidetic Memory"])
    assert doubts(duel(quiet, house_rules={}, objectives={}, fiat="mitigate", name="Rooftop")) == []


def test_an_economy_does_not_make_every_power_strange():
    assert doubts(duel(sheet("Hero", powers={"Bolt": "Attack (Brutal)"}), economy="stones")) == [
        "it has an economy"
    ]


def test_a_rule_is_known_only_from_the_training():
    encounter = duel(sheet("Hero", utilities=["Flight"]))
    assert doubts(encounter) == []
    green = replace(shipped(), rules=["rule effect.attack"])
    assert limits.unlike(green, encounter, staged(encounter)[1]) == [
        "the model has too little experience of Flight"
    ]


def test_every_key_of_an_encounter_is_either_learnt_or_declined():
    assert sorted([*limits.LEARNT, *limits.UNLEARNT]) == sorted(Encounter.model_fields)


def test_it_simulates_only_what_is_unlike_its_training():
    strange = duel(foe=sheet("Foe", pl=30))
    with Workers(1) as workers:
        assert answer(duel(foe=sheet("Foe", pl=3)), 1, workers).method == "model"
        found = answer(strange, 1, workers)
        assert (found.method, found.hero_win, found.low) == ("simulation", 0, 0) and found.high < 0.11
        assert answer(strange, 1, workers, Watch(cancelled=lambda: True)).method == "guess"


def test_a_crowd_is_simulated_fewer_times():
    crowd = duel(foe=sheet("Foe", pl=30), count=59)
    with Workers(1) as workers:
        found = answer(crowd, 1, workers)
    assert (found.method, found.fights) == ("simulation", 40)


def test_a_few_fights_narrow_a_wide_band():
    with Workers(1) as workers:
        found, alone = answer(duel(), 1, workers), estimate(duel())
        assert answer(duel(), 1, workers, Watch(cancelled=lambda: True)).hero_win == alone.hero_win
    assert found.method == "model and fights" and 0 < found.fights <= 100
    assert found.low < found.hero_win < found.high < found.low + (alone.high - alone.low) * 0.7


def test_fights_outweigh_the_model_as_they_mount_up():
    none, few, many = (updated(2.0, 1.5, fights // 5, fights) for fights in (0, 10, 1000))
    assert none == pytest.approx([0.881, 0.622 - SLACK, 0.971 + SLACK], abs=0.01)  # the model's own band
    assert none[0] > few[0] > many[0] == pytest.approx(0.2, abs=0.01)


def test_play_needs_no_scientific_library():
    code = (
        "import sys; from ai.lab.estimate import estimate; from solo import library; "
        "estimate(library.encounter('landfall')); "
        "sys.exit(any(m in sys.modules for m in ('sklearn', 'scipy', 'numpy')))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


# Drift


def test_the_rules_and_the_ai_have_not_drifted_from_the_model(monkeypatch):
    monkeypatch.setattr("engine.core.dice.stream", None)  # so reshuffling the game's dice cannot matter
    changes = drift.changes(drift.recorded(), drift.observe())
    assert not changes, " ".join([*changes, drift.ADVICE])


@pytest.fixture
def one_probe(monkeypatch):
    probe = next(each for each in drift.probes() if each.name == "a duel with points")
    monkeypatch.setattr(drift, "probes", lambda: [probe])
    return probe, drift.observe()


@pytest.mark.parametrize(("off", "told"), [("surge.reroll", "end differently"), ("extra.battering", "odds")])
def test_a_changed_rule_is_drift(monkeypatch, one_probe, off, told):
    probe, before = one_probe
    monkeypatch.setattr(
        drift, "probes", lambda: [probe.model_copy(update={"house_rules": HouseRules(off=[off])})]
    )
    assert told in " ".join(drift.changes(before, drift.observe()))


def test_an_ai_that_plays_otherwise_is_drift(monkeypatch, one_probe):
    miser = Weights(FITTED.values | {"point": 0.05})
    monkeypatch.setattr(drift, "Utility", lambda: Utility(weights=miser))
    assert "end differently" in " ".join(drift.changes(one_probe[1], drift.observe()))


def test_a_changed_weight_is_drift_and_one_odd_fight_is_not():
    then, now = drift.recorded(), drift.recorded()
    for endings in now["endings"].values():
        endings[0] = "another way"
    assert drift.changes(then, now) == []
    now["weights"]["down"] += 0.01
    assert drift.changes(then, now) == ["The AI's weight 'down' has changed."]
