import gc
import pickle
import signal
import sys
from collections import Counter
from dataclasses import replace
from math import comb

import pytest

from adventures import ENCOUNTERS
from ai.lab import batches, stagings
from ai.lab.pool import WorkersLost
from ai.lab.precision import FEWEST, checkpoint_after, fights_needed, margin
from ai.lab.running import Cancelled, Watch, run_trial, run_trials, simulate
from ai.lab.simulate import Staging, play
from ai.lab.tally import Tally, wilson
from ai.lab.trial import Trial
from ai.lab.workers import Workers
from engine.combat.character import Character
from solo import library
from tests import builds

QUICK = Trial(builds.mirror(builds.FIGHTER | {"rank": "minion"}, distance=0), 5, "nearest", "nearest")
DUEL = Trial(builds.mirror(builds.FIGHTER, hero_points=20, villain_points=20), 3)


def timeless(tally):
    return replace(tally, seconds=0)


def seen(wins, fights, draws=0):
    return Tally(fights=fights, hero_wins=wins, villain_wins=fights - wins - draws, draws=draws)


@pytest.fixture
def alone():
    with Workers(1) as workers:
        yield workers


@pytest.fixture(scope="module")
def shared():
    with Workers(2) as workers:
        workers.start()
        yield workers


def test_a_run_that_moves_to_workers_halfway_misses_no_fight(monkeypatch):
    with Workers(2) as workers:
        monkeypatch.setattr(workers, "worth_using", lambda _: workers.seconds_alone > 0)
        run = run_trial(QUICK, workers, 40)
        assert workers.size == 2
    assert timeless(run.tally) == timeless(play(QUICK, range(40)))


def test_a_count_is_the_same_fights_however_it_is_shared_out(alone, shared):
    whole = timeless(play(DUEL, range(15)))
    runs = [run_trial(DUEL, workers, 15) for workers in (alone, shared)]
    assert [(timeless(run.tally), run.partial) for run in runs] == [(whole, False)] * 2
    assert timeless(simulate(DUEL, 15, jobs=2)) == whole


def test_a_precision_stops_at_the_first_checkpoint_that_meets_it_whatever_the_batches(
    alone, shared, monkeypatch
):
    tally = run_trial(QUICK, alone, precision=0.07).tally
    assert margin(tally) <= 0.07 < margin(play(QUICK, range(tally.fights - 50)))
    assert timeless(run_trial(QUICK, shared, precision=0.07).tally) == timeless(tally)
    monkeypatch.setattr(batches.Dealer, "_size", lambda _: 37)
    assert timeless(run_trial(QUICK, shared, precision=0.07).tally) == timeless(tally)


def test_a_count_caps_a_precision_and_progress_ends_at_the_total(alone):
    told = []
    run = run_trial(QUICK, alone, 30, 0.01, Watch(told.append))
    assert (run.tally.fights, run.partial) == (30, False)
    assert (told[0].done, told[-1].done, told[-1].expected) == (0, 30, 30)
    assert all(each.tally.fights == each.done for each in told)


def test_a_clean_sweep_is_not_called_precise_too_soon():
    assert margin(seen(100, 100)) == pytest.approx(0.037, abs=0.001)
    assert margin(seen(0, 150)) > 0.02 > margin(seen(0, 200))
    assert margin(seen(0, 200, draws=100)) == pytest.approx(margin(seen(100, 200)))


@pytest.mark.parametrize("chance", [0.005, 0.02, 0.06, 0.15, 0.5, 0.97])
def test_stopping_early_keeps_the_promise_of_the_precision(chance):
    """Exactly, over every way that the fights could go."""
    going, played, within, covered = {0: 1.0}, 0, 0.0, 0.0
    while going:
        step = checkpoint_after(played) - played
        played += step
        odds = [comb(step, won) * chance**won * (1 - chance) ** (step - won) for won in range(step + 1)]
        reached = Counter()
        for wins, weight in going.items():
            for won, share in enumerate(odds):
                reached[wins + won] += weight * share
        going = {wins: weight for wins, weight in reached.items() if margin(seen(wins, played)) > 0.05}
        for wins in reached.keys() - going.keys():
            low, high = wilson(wins, played)
            within += reached[wins] * (abs(wins / played - chance) <= 0.05)
            covered += reached[wins] * (low <= chance <= high)
    assert within >= 0.945 and covered >= 0.9


@pytest.mark.parametrize("rate", [0.1, 0.3, 0.5])
def test_the_forecast_of_a_runs_length_is_near_the_truth(rate):
    stop = FEWEST
    while margin(seen(round(rate * stop), stop)) > 0.02:
        stop = checkpoint_after(stop)
    assert fights_needed(seen(round(rate * 400), 400), 0.02) == pytest.approx(stop, rel=0.1)


def after(fights, act):
    return Watch(lambda progress: act() if progress.done >= fights else None)


@pytest.mark.parametrize("where", ["alone", "shared"])
def test_cancelling_gives_the_first_fights_with_no_gap(where, request):
    asked = []
    watch = replace(after(5, lambda: asked.append(True)), cancelled=lambda: bool(asked))
    run = run_trial(QUICK, request.getfixturevalue(where), 10**7, watch=watch)
    assert run.partial and not run.trouble and run.tally.fights >= 5
    assert timeless(run.tally) == timeless(play(QUICK, range(run.tally.fights)))


@pytest.fixture
def ctrl_c():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_gives_a_partial_run(alone, ctrl_c, presses):
    run = run_trial(QUICK, alone, 10**7, watch=after(1, lambda: [ctrl_c() for _ in range(presses)]))
    assert (run.partial, run.tally.fights) == (True, 1)


def test_ctrl_c_in_the_last_batch_still_stops_the_caller(alone, ctrl_c):
    with pytest.raises(Cancelled) as stopped:
        run_trials([(QUICK, range(3))], alone, after(3, ctrl_c))
    assert stopped.value.tallies[0].fights == 3


def test_losing_the_workers_keeps_what_was_played(alone):
    def lose():
        raise WorkersLost("gone.")

    run = run_trial(QUICK, alone, 100, watch=after(1, lose))
    assert (run.partial, run.trouble, run.tally.fights) == (True, "gone.", 1)
    with pytest.raises(WorkersLost):
        run_trial(QUICK, alone, 100, watch=after(0, lose))


def test_many_trials_each_get_their_own_fights(alone, shared):
    orders = [(QUICK, range(20, 40)), (DUEL, range(0)), (DUEL, range(1, 9, 2)), (QUICK, range(3))]
    expected = [timeless(play(*order)) if order[1] else Tally() for order in orders]
    for workers in (alone, shared):
        assert [timeless(tally) for tally in run_trials(orders, workers)] == expected


def test_a_trial_is_built_once_until_memory_is_short_and_forgetting_changes_nothing(monkeypatch):
    built = []
    monkeypatch.setattr(stagings, "Staging", lambda trial: built.append(1) or Staging(trial))
    kept, trial = stagings.Stagings(), pickle.dumps(DUEL)
    cold, warm = kept.play(trial, range(3)), kept.play(trial, range(3))
    assert len(built) == 1
    monkeypatch.setattr(stagings, "BUDGET", -(10**9))
    assert timeless(kept.play(trial, range(3))) == timeless(cold) == timeless(warm)
    assert len(built) == 2


@pytest.mark.parametrize("name", sorted(file.stem for file in ENCOUNTERS.glob("*.yaml")))
def test_forgetting_lets_go_of_every_build(name):
    """One that stayed in some rule's cache would keep all that the AI had worked out about it."""
    kept, trial = stagings.Stagings(), pickle.dumps(Trial(library.encounter(name), 1))

    def builds_left():
        kept.play(trial, range(2))
        kept.forget()
        return sum(type(each) is Character for each in gc.get_objects())

    first = builds_left()
    assert builds_left() <= first


def test_forgetting_frees_nearly_all_that_fights_leave_behind():
    """It fails if a cache grows with the fights and `forget` does not know of it."""
    kept, trial = stagings.Stagings(), pickle.dumps(Trial(library.encounter("dockside"), 1))
    kept.play(trial, range(2))
    kept.forget()
    before = sys.getallocatedblocks()
    kept.play(trial, range(2, 6))
    gc.collect()
    grown = sys.getallocatedblocks() - before
    kept.forget()
    assert sys.getallocatedblocks() - before < grown / 10
