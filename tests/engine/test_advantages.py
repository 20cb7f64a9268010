import pytest

from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Foe"
ANSWER = "turn: Basic attack at Hero"


def master(name):
    return Scene(sheet("Hero", stance=name, advantages=[name]))


@pytest.mark.rule("advantage.accurate-attack", "advantage.defensive-attack", "advantage.power-attack")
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


@pytest.mark.rule("advantage.active-defense", "advantage.stalwart-defense")
@pytest.mark.parametrize(("name", "swap"), [("Active Defense", 5), ("Stalwart Defense", -5)])
def test_the_advantage_raises_its_defending_stance_to_5(name, swap):
    scene = master(name)
    scene.turn("Foe", ANSWER, f"brace: {swap:+} Defense", dice=[16, 19])
    assert (scene.check("accuracy").dc, scene.check("resistance").modifier) == (21 + swap, 10 - swap)


@pytest.mark.rule("advantage.reckless-defense")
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


@pytest.mark.rule("advantage.improved-critical")
@pytest.mark.parametrize(
    ("ranks", "die", "critical"),
    [(1, 18, False), (1, 19, True), (4, 15, False), (4, 16, True), (5, 15, False)],
)
def test_improved_critical_widens_the_threat_range_as_far_as_16(ranks, die, critical):
    scene = Scene(sheet("Hero", advantages=[f"Improved Critical {ranks}"]))
    scene.turn("Hero", ATTACK, dice=[die, 10])
    # Failing by 1 becomes failing by 6.
    assert ("Staggered" if critical else "Dazed") in scene.conditions("Foe")


@pytest.mark.rule("advantage.improved-critical")
def test_improved_critical_gives_no_critical_success_on_the_check_itself():
    scene = Scene(sheet("Hero", advantages=["Improved Critical"]))
    scene.turn("Hero", ATTACK, dice=[19, 10])
    assert scene.offered("critical")
    assert not any("Hit cleaner" in label for label in scene.offered("critical"))
    assert scene.conditions("Foe")["Tagged"] == 2


@pytest.mark.rule("advantage.improved-initiative")
@pytest.mark.parametrize(("prowess", "ranks", "bonus"), [(8, 1, 13), (8, 3, 23), (0, 1, 10), (2, 2, 15)])
def test_improved_initiative_adds_5_a_rank_or_trades_the_first_for_power_level(prowess, ranks, bonus):
    scene = Scene(sheet("Hero", skills={"prowess": prowess}, advantages=[f"Improved Initiative {ranks}"]))
    scene.fight.order = []
    scene.turn("Hero", dice=[10, 1])
    assert scene.check("initiative").total(10) == 10 + bonus


def having(*advantages, **keys):
    return sheet("Hero", advantages=list(advantages), **keys)


@pytest.mark.rule("advantage.evasion")
@pytest.mark.parametrize(("ranks", "defense", "resistance"), [(1, 2, 0), (2, 2, 2), (3, 5, 2), (4, 5, 5)])
def test_evasion_helps_against_an_area_but_not_a_plain_attack(ranks, defense, resistance):
    scene = Scene(
        [having(f"Evasion {ranks}"), sheet("Pal")],
        sheet("Foe", powers={"Nova": "Attack (Burst Area)"}),
        distance=3,
    )
    scene.turn("Foe", "turn: Nova, catching", dice=[19, 19, 1])
    assert (scene.check("accuracy").dc, scene.check("resistance").circumstance) == (21 + defense, resistance)
    scene["Hero"].set_conditions([])
    scene.turn("Foe", "turn: Nova at Hero", dice=[1])
    assert scene.check("accuracy").dc == 21


def test_evasion_is_no_help_to_the_one_an_area_is_aimed_at():
    cone = sheet("Foe", powers={"Roar": "Attack (Cone Area)"})
    scene = Scene([having("Evasion"), sheet("Pal", advantages=["Evasion"])], cone, distance=30)
    scene.turn("Foe", "turn: Roar, catching Hero, Pal, centred on Pal", dice=[1, 1])
    assert [scene.check("accuracy", nth).dc for nth in (0, 1)] == [23, 21]


@pytest.mark.rule("advantage.improved-defense")
@pytest.mark.parametrize(("answer", "bonus"), [("turn: Defend", 2), ("turn: Defend Pal", 0)])
def test_improved_defense_is_for_oneself(answer, bonus):
    scene = Scene([having("Improved Defense"), sheet("Pal")])
    scene.turn("Hero", answer, dice=[15])
    assert scene.check("defend").total(15) == 25 + bonus


@pytest.mark.rule("advantage.improved-interpose")
def test_improved_interpose_saves_one_failure_a_round():
    scene = Scene([sheet("Ward"), having("Improved Interpose")], distance=3)
    for _ in range(2):
        scene.turn("Foe", "turn: Basic attack at Ward", "interpose: Interpose", dice=[11, 1, 19])
    assert (scene.conditions("Hero"), scene.conditions("Ward")) == ({"Tagged": 1}, {"Tagged": 1})


@pytest.mark.rule("advantage.improved-manhandle")
def test_improved_manhandle_lands_one_more_maneuver():
    # 16 earns two maneuvers, but beats DC 16 by only one degree.
    scene = Scene(having("Improved Manhandle"), sheet("Foe", skills={"prowess": 5}))
    scene.turn("Hero", "turn: Trip Foe", "maneuver: Unbalance Foe", dice=[16, 1])
    assert scene.conditions("Foe") == {"Prone": 1, "Restrained": 1}


@pytest.mark.rule("advantage.teamwork")
def test_teamwork_adds_5_to_aid():
    scene = Scene([having("Teamwork"), sheet("Pal")], distance=3)
    scene.turn("Hero", "turn: Aid Pal's Force", dice=[1])
    assert scene.check("aid").total(1) == 16


@pytest.mark.rule("advantage.prone-fighting")
def test_prone_fighting_ignores_the_penalties_and_stands_for_free():
    scene = Scene(having("Prone Fighting"))
    scene.give("Hero", "Prone", origin="story")
    scene.turn("Foe", "turn: Basic attack", dice=[1])
    assert scene.check("accuracy").dc == 21
    scene.turn("Hero", "turn: Basic attack", "turn: Spring", "turn: Back away", dice=[1, 1])
    assert (scene.check("accuracy").modifier, scene.conditions("Hero")) == (10, {})


@pytest.mark.rule("advantage.precise-attack")
@pytest.mark.parametrize(
    ("ranks", "level", "bonus"), [(1, "partial", 0), (1, "full", 5), (2, "full", 2), (3, "full", 0)]
)
@pytest.mark.parametrize("beats", ["Cover", "Concealment"])
def test_precise_attack_lessens_what_it_names(beats, ranks, level, bonus):
    hero = having(f"Precise Attack {ranks} ({beats})", powers={"Bolt": "Attack (Increased Range)"})
    scene = Scene(hero, distance=24, cover=[{"at": [9, 0], "level": level}] if beats == "Cover" else [])
    if beats == "Concealment":
        scene.give("Hero", "Obscured" if level == "partial" else "Unaware", origin="story")
    scene.turn("Hero", "turn: Bolt at Foe", dice=[1])
    assert scene.check("accuracy").dc == 21 + bonus


def lined_up(ranks, *places, rank="minion"):
    mob = [{"sheet": sheet(f"Thug{at}", rank=rank), "at": place} for at, place in enumerate(places)]
    return Scene({"sheet": having(f"Takedown {ranks}"), "at": [0, 0]}, mob)


@pytest.mark.rule("advantage.takedown")
def test_takedown_chains_through_adjacent_minions_until_it_misses():
    scene = lined_up(1, [3, 0], [3, 3], [0, 4], [3, -3], [-5, 0])
    scene.turn("Hero", "turn: attack at Thug0", "takedown: Thug1", "takedown: Thug2", dice=[11, 11, 1])
    assert scene.offered("takedown") == ["Stop there", *(f"Takedown: go on to Thug{at}" for at in (1, 2, 3))]
    assert [who.name for who in scene.fight.combatants if who.health.down] == ["Thug0", "Thug1"]


def test_takedown_needs_a_foe_three_ranks_below():
    scene = lined_up(1, [3, 0], [3, 3], rank="mundane")
    scene.turn("Hero", "turn: attack at Thug0", dice=[11, 1])
    assert scene["Thug0"].health.down
    assert scene.offered("takedown") == []


@pytest.mark.rule("advantage.takedown")
def test_a_second_rank_of_takedown_moves_up_to_one_speed_in_all():
    scene = lined_up(2, [3, 0], [25, 0], [45, 0])
    scene.turn("Hero", "turn: attack at Thug0", "takedown: Thug1", dice=[11, 11])
    assert scene["Hero"].spot.x == pytest.approx(20, abs=0.1)
    assert scene.offered("takedown", 1) == []


def test_evasion_counts_on_a_negate_check():
    bomber = sheet("Foe", powers={"Nova": "Attack (Burst Area)"})
    scene = Scene(having("Evasion 3"), bomber, distance=20, hero_points=30)
    scene.turn("Foe", "turn: Nova, catching", "negate: Negate", dice=[16, 19])
    assert scene.check("negate").total(19) == 34


def test_takedown_follows_from_felling_an_interposer():
    scene = lined_up(1, [3, 0], [3, 3], [0, 4])
    scene.turn("Hero", "turn: attack at Thug0", "interpose: Interpose", "takedown: Thug2", dice=[11, 15, 1])
    assert [who.name for who in scene.fight.combatants if who.health.down] == ["Thug1"]


def test_a_boss_takes_down_elites():
    mob = [sheet("One", rank="elite"), sheet("Two", rank="elite")]
    scene = Scene(having("Takedown", rank="boss"), mob, distance=3)
    scene.turn("Hero", "turn: attack at One", dice=[11, 1])
    assert scene.offered("takedown") == ["Stop there", "Takedown: go on to Two"]
