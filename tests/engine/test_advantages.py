import pytest

from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Foe"
ANSWER = "turn: Basic attack at Hero"


def master(name):
    return Scene(sheet("Hero", stance=name, advantages=[name]))


@pytest.mark.parametrize(
    ("name", "trade", "accuracy", "force"),
    [
        ("Accurate Attack", "+5 Accuracy", 15, 5),
        ("Power Attack", "-5 Accuracy", 5, 15),
        ("Defensive Attack", "-5 Force, +5 Defense", 10, 5),
        ("Reckless Defense", "+5 Force", 10, 15),
    ],
)
def test_the_advantage_raises_its_attacking_stance_to_5(name, trade, accuracy, force):
    scene = master(name)
    scene.turn("Hero", ATTACK, f"trade: {trade}", dice=[16, 19])
    assert (scene.check("accuracy").modifier, scene.check("resistance").dc) == (accuracy, 11 + force)
    assert "6" not in "".join(scene.offered("trade"))


@pytest.mark.parametrize(("name", "swap"), [("Active Defense", 5), ("Stalwart Defense", -5)])
def test_the_advantage_raises_its_defending_stance_to_5(name, swap):
    scene = master(name)
    scene.turn("Foe", ANSWER, f"brace: {swap:+} Defense", dice=[16, 19])
    assert (scene.check("accuracy").dc, scene.check("resistance").modifier) == (21 + swap, 10 - swap)


@pytest.mark.parametrize(("trade", "held"), [("+5 Accuracy", {"Tagged": 2}), ("+5 Force", {"Bruised": 2})])
def test_reckless_defense_at_5_takes_two_of_one_condition_and_none_of_the_other(trade, held):
    scene = master("Reckless Defense")
    scene.turn("Hero", ATTACK, f"trade: {trade}", dice=[1])
    assert scene.conditions("Hero") == held
    assert sum("+5" in label for label in scene.offered("trade")) == 2


@pytest.mark.parametrize("stance", [None, "Accurate Attack"])
def test_a_stance_advantage_does_nothing_outside_its_stance(stance):
    scene = Scene(sheet("Hero", stance=stance, advantages=["Power Attack"]))
    scene.turn("Hero", ATTACK, dice=[1])
    assert "5" not in "".join(scene.offered("trade"))


@pytest.mark.parametrize(
    ("ranks", "die", "critical"),
    [(1, 18, False), (1, 19, True), (4, 15, False), (4, 16, True), (5, 15, False)],
)
def test_improved_critical_widens_the_threat_range_as_far_as_16(ranks, die, critical):
    scene = Scene(sheet("Hero", advantages=[f"Improved Critical {ranks}"]))
    scene.turn("Hero", ATTACK, dice=[die, 10])
    # Failing by 1 becomes failing by 6.
    assert ("Staggered" if critical else "Dazed") in scene.conditions("Foe")


def test_improved_critical_gives_no_critical_success_on_the_check_itself():
    scene = Scene(sheet("Hero", advantages=["Improved Critical"]))
    scene.turn("Hero", ATTACK, dice=[19, 10])
    assert scene.offered("critical")
    assert not any("Hit cleaner" in label for label in scene.offered("critical"))
    assert scene.conditions("Foe")["Tagged"] == 2


@pytest.mark.parametrize(("prowess", "ranks", "bonus"), [(8, 1, 13), (8, 3, 23), (0, 1, 10), (2, 2, 15)])
def test_improved_initiative_adds_5_a_rank_or_trades_the_first_for_power_level(prowess, ranks, bonus):
    scene = Scene(sheet("Hero", skills={"prowess": prowess}, advantages=[f"Improved Initiative {ranks}"]))
    scene.fight.order = []
    scene.turn("Hero", dice=[10, 1])
    assert scene.check("initiative").total(10) == 10 + bonus
